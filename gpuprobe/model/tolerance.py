"""When two arrays count as the same output."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from gpuprobe.model.ordering import in_order, paired
from gpuprobe.model.plan import POISON, Array
from gpuprobe.model.structs import members

_ANY_ROUNDING = 1e-5


@dataclass(frozen=True, eq=False)
class Tolerance:
    atol: float = 0
    rtol: float = 0
    slack: Array | None = None
    """In place of those two for floats: how far each may be off, as rounding.slack gives it."""
    unordered: bool = False

    def mismatch(self, name: str, actual: Array, expected: Array) -> str | None:
        """Words for how `actual` is too far off, or None. If unordered, `expected` is in order."""
        if not self.unordered:
            return next(self._faults(name, actual, expected), None)
        actual = in_order(actual)
        if next(self._faults(name, actual, expected), None):
            return next(self._faults(f"{name}, sorted", paired(actual, expected), expected), None)
        return None

    def is_permutation(self, actual: Array, expected: Array) -> bool:
        """Whether two outputs differ in their order, and in nothing else."""
        # The slack of one place says nothing about another's.
        loose = Tolerance(self.atol, self.rtol if self.slack is None else _ANY_ROUNDING)
        if not loose.mismatch("", actual, expected):
            return False
        return not replace(loose, unordered=True).mismatch("", actual, in_order(expected))

    def _faults(self, name: str, actual: Array, expected: Array) -> Iterator[str]:
        slacks = members(self.slack) if self.slack is not None else {}
        wanted = members(expected)
        for member, values in members(actual).items():
            should = wanted[member]
            allowed = self._allowed(should, slacks.get(member))
            agrees = _agrees(values, should, np.abs(allowed))
            if (on_edge := np.less(allowed, 0)).any():
                # Rounding tips a few of those on a threshold. A wrong comparison tips many.
                tipped = on_edge & ~_agrees(values, should, np.abs(allowed) / 16)
                if tipped.sum() > 1 + on_edge.sum() // 8:
                    agrees &= ~tipped
            if agrees.all():
                continue
            first = tuple(map(int, np.unravel_index(np.argmin(agrees), agrees.shape)))
            margin = np.broadcast_to(allowed, agrees.shape)[first]
            found = "was never written" if is_poison(values[first]) else f"is {values[first]!s}"
            yield (
                f"{name}{member}: {agrees.size - np.count_nonzero(agrees):,} of {agrees.size:,} "
                f"values differ; {list(first)} {found}, expected {should[first]!s}"
                + (f" ± {margin:.2g}" if margin > 0 else "")
            )

    def _allowed(self, expected: Array, slack: Array | None) -> Array | float:
        if expected.dtype.kind != "f":
            return self.atol
        if slack is not None:
            return slack
        with np.errstate(all="ignore"):
            return self.atol + self.rtol * np.abs(widened(expected)) if self.rtol else self.atol


def _agrees(actual: Array, expected: Array, allowed: Array | float) -> Array:
    agrees: Array = np.asarray(actual == expected)
    if agrees.all():
        return agrees
    if actual.dtype.kind != "f":
        # Unsigned, so that nothing overflows or is rounded.
        distance = np.maximum(actual, expected) - np.minimum(actual, expected)
        return np.asarray(distance.view(f"u{distance.itemsize}") <= allowed)
    with np.errstate(all="ignore"):
        agrees |= (np.abs(widened(actual) - expected) <= allowed) & np.isfinite(expected)
    if not agrees.all():
        agrees |= np.isnan(actual) & np.isnan(expected) & (is_poison(actual) <= is_poison(expected))
    return agrees


def widened(floats: Array) -> Array:
    return floats.astype(np.promote_types(floats.dtype, "f4"), copy=False)


def poison(dtype: np.dtype[np.generic], shape: tuple[int, ...]) -> Array:
    """An output that nothing has written."""
    words = np.full(dtype.itemsize * int(np.prod(shape)) // 4 + 1, POISON, "u4")
    return np.ndarray(shape, dtype, words)


def is_poison(values: Array) -> Array:
    """Never for integers of under four bytes, which may well have that value."""
    if values.itemsize < 4 and values.dtype.kind != "f":
        return np.zeros(values.shape, bool)
    bits = values.view(f"u{values.itemsize}")
    return np.asarray(bits == poison(bits.dtype, ()))
