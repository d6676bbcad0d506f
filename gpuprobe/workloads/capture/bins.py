"""Outputs whose order is free only within each bin, as after the scatter of a counting sort."""

from collections.abc import Mapping, Sequence

import numpy as np

from gpuprobe.errors import InputError
from gpuprobe.model.ordering import in_order
from gpuprobe.model.plan import Array, Output
from gpuprobe.model.tolerance import Tolerance

_ROUNDING = 1e-4
"""Only to tell rows apart. The output's usual check judges their values."""


class Bins:
    def __init__(self, output: Output, labels: Array) -> None:
        """`labels` has the bin of each row."""
        assert output.expected is not None
        self.name, self._labels, self._expected = output.resource, labels, rows_of(output.expected)
        if labels.dtype.kind not in "iu" or labels.shape != self._expected.shape[:1]:
            raise InputError(f"{self.name}: `bins` needs a whole number for each row of the output")
        self._tolerance = Tolerance(output.atol, max(output.rtol, _ROUNDING), unordered=True)

    def are_mixed_up(self, actual: Array) -> bool:
        """Whether the right rows are there, but not each in its bin."""
        rows, expected = rows_of(actual), self._expected
        return not self._agree(*map(self._labelled, (rows, expected))) and self._agree(
            rows, expected
        )

    def _agree(self, rows: Array, expected: Array) -> bool:
        return not self._tolerance.mismatch(self.name, rows, in_order(expected))

    def _labelled(self, rows: Array) -> Array:
        table = np.empty(len(rows), [("bin", "i8"), ("row", rows.dtype, rows.shape[1:])])
        table["bin"], table["row"] = self._labels, rows
        return table


def misplaced(binned: Sequence[Bins], actual: Mapping[str, Array], _: object) -> dict[str, str]:
    """A plan's `agrees`. It leaves any other fault to the usual check."""
    return {
        each.name: f"{each.name} has the right values, but some in the wrong bin, by its `bins`"
        for each in binned
        if each.are_mixed_up(actual[each.name])
    }


def rows_of(array: Array) -> Array:
    """Libraries wrap an array in a struct."""
    while not array.ndim and len(names := array.dtype.names or ()) == 1:
        array = array[names[0]]
    return array
