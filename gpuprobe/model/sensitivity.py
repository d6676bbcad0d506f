"""Moving a kernel's inputs a little, and what that does to its outputs."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from gpuprobe.model.plan import Array
from gpuprobe.model.structs import floats
from gpuprobe.model.tolerance import widened

_NUDGES = {"float16": 2**-5, "float32": 2**-11, "float64": 2**-28}
"""By the output's type. Far beyond rounding, or a long sum would not notice."""
_LEAST_NUDGE_ULPS = 4
_LONG = 64


def nudge_size(inputs: Iterable[Array], outputs: Iterable[Array]) -> float | None:
    """The relative step for these arrays; None unless both sides have floats."""
    least = [_LEAST_NUDGE_ULPS * np.finfo(v.dtype).eps for a in inputs for v in floats(a).values()]
    wanted = [_NUDGES[v.dtype.name] for a in outputs for v in floats(a).values()]
    return float(max(*least, *wanted)) if least and wanted else None


def nudged(data: Array, size: float, rng: np.random.Generator) -> tuple[Array, Array]:
    """Two copies, with each float moved by a random part of `size`, one way and the other."""
    up, down = data.copy(), data.copy()
    for rising, falling in zip(floats(up).values(), floats(down).values(), strict=True):
        kind, info = f"i{rising.itemsize}", np.finfo(rising.dtype)
        most, ones = int(size / float(info.eps)), (1 << info.nmant) - 1
        steps = rng.integers(-most, most, rising.shape, kind, endpoint=True)
        with np.errstate(invalid="ignore"):
            fraction = np.abs(rising - np.rint(rising))
        if rising.size >= _LONG and not fraction.any():  # Whole numbers throughout are data.
            steps *= rising != 0
        else:
            # Those among fractions may be counts or flags. And a fraction may scale an index, so
            # what is below a power of two stays below it.
            room = np.minimum(rising.view(kind) & ones, ~rising.view(kind) & ones) * (fraction > 0)
            steps = steps.clip(-room, room)
        rising.view(kind)[...] += steps
        falling.view(kind)[...] -= steps
    return up, down


@dataclass(frozen=True, eq=False)
class Response:
    """Of one array of floats, flattened. Each figure is the largest that any pair of runs gave."""

    centre: Array
    """With the inputs as they are."""
    slope: Array
    """How far it moves, over the relative step."""
    change_slope: Array
    """The same for its difference from the input that it is a small change of."""
    noise: Array
    """How far it is from moving equally both ways."""
    jump: Array

    @classmethod
    def still(cls, values: Array) -> "Response":
        centre = widened(values).reshape(-1)
        return cls(centre, *[np.zeros_like(centre)] * 4)

    @np.errstate(all="ignore")
    def with_pair(self, ends: Sequence[Array], moves: Sequence[Array], size: float) -> "Response":
        """`ends` are its values in the two runs; `moves`, how far that input was moved, if any."""

        def slope(up: Array, down: Array) -> Array:
            # The smaller side, as a branch that flips does so on one side only.
            return np.asarray(np.nan_to_num(np.minimum(abs(up), abs(down)) * (2 / size), posinf=0))

        up, down = (widened(each).reshape(-1) - self.centre for each in ends)
        own = slope(up - moves[0].reshape(-1), down - moves[1].reshape(-1)) if moves else 0
        return Response(
            self.centre,
            np.fmax(self.slope, slope(up, down)),
            np.fmax(self.change_slope, own),
            np.fmax(self.noise, abs(up + down)),
            np.fmax(self.jump, np.fmax(abs(up), abs(down))),
        )
