"""Which variants probably share a fault that is slow to find, such as a hang or a race."""

import numpy as np

from gpuprobe.experiment.lattice import Row
from gpuprobe.model.plan import Array

_ANY = -1
_FEWEST = 2


class Suspects:
    """A pattern has the values that some faulty variants share, and no sound one has all of."""

    def __init__(self) -> None:
        self.faulty: list[Row] = []
        self.sound: list[Row] = []

    def among(self, rows: Array) -> Array:
        """For each row, whether it fits the pattern of several faulty ones."""
        fits = np.zeros(len(rows), bool)
        sound = np.array(self.sound, int).reshape(len(self.sound), rows.shape[1])
        patterns: list[tuple[Array, int]] = []
        for row in self.faulty:
            wider = [(np.where(each == row, each, _ANY), count + 1) for each, count in patterns]
            at = next((n for n, w in enumerate(wider) if not _fits(sound, w[0]).any()), None)
            if at is None:
                patterns.append((np.array(row), 1))
            else:
                patterns[at] = wider[at]
        for pattern, count in patterns:
            fits |= _fits(rows, pattern) & (count >= _FEWEST)
        return fits

    def risks(self, rows: Array) -> Array:
        """Zero for a row that is no suspect, and has one value at most that no sound one has. More
        for further such values, and most for those that a faulty one has."""
        risks = self.among(rows) * 2 - 1
        for axis, column in enumerate(rows.T):
            is_new = ~np.isin(column, [each[axis] for each in self.sound])
            risks += is_new * (1 + 2 * np.isin(column, [each[axis] for each in self.faulty]))
        return np.asarray(risks).clip(0)


def _fits(rows: Array, pattern: Array) -> Array:
    return np.asarray(((rows == pattern) | (pattern == _ANY)).all(axis=1))
