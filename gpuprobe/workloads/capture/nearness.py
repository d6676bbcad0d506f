"""Whether two GPUs' outputs of one and the same kernel differ by no more than GPUs may."""

import re

import numpy as np

from gpuprobe.model.ordering import in_order
from gpuprobe.model.plan import Array, Output, Program
from gpuprobe.model.structs import members
from gpuprobe.model.tolerance import is_poison

_APPROXIMATE = re.compile(r"\b(a?(sin|cos|tan)h?|atan2|exp2?|log2?|pow)\s*\(")
_NEAR = 2**-7
"""WGSL lets a sine be off by 2^-11, and a kernel may add up many."""
_FEW = 0.01
"""Near a pole or a threshold, such an error can grow to any size."""


def is_near(program: Program, output: Output, actual: Array) -> bool:
    """This is far too loose to judge an edit by."""
    expected = output.expected
    assert expected is not None
    if output.unordered:
        actual, expected = in_order(actual), in_order(expected)
    approximates = not isinstance(program.code, str) or _APPROXIMATE.search(program.code)
    for own, wanted in zip(members(actual).values(), members(expected).values(), strict=True):
        if (is_poison(own) != is_poison(wanted)).any():
            return False
        own, wanted = (each[~is_poison(wanted)] for each in (own, wanted))
        if _far(own, wanted, output.atol) > (_FEW * own.size if approximates else 0):
            return False
    return True


@np.errstate(all="ignore")
def _far(actual: Array, expected: Array, atol: float) -> int:
    if expected.dtype.kind != "f":
        return int(np.count_nonzero(np.abs(actual.astype("i8") - expected) > atol))
    sizes = np.abs(expected[np.isfinite(expected) & (expected != 0)])
    usual = float(np.median(sizes)) if sizes.size else 0
    close = np.isclose(actual.astype("f8"), expected, _NEAR, _NEAR * usual, equal_nan=True)
    return int(np.count_nonzero(~close))
