"""The default tolerance: how far another order of operations may move each float of an output.

docs/checking.md gives the rules in words.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from gpuprobe.model.plan import Array
from gpuprobe.model.sensitivity import Response
from gpuprobe.model.structs import floats
from gpuprobe.model.tolerance import widened


class _Precision(NamedTuple):
    rounding: float
    """The relative error that reordering explains. For f32, that of 30,000 terms added in turn."""
    roughest: float
    """Relative noise above this is no rounding, but a step or chaos."""


_PRECISIONS = {
    "float16": _Precision(2**-8, 2**-6),
    "float32": _Precision(2**-16, 2**-11),
    "float64": _Precision(2**-40, 2**-30),
}
_NOISE_FACTOR = 3
_UNLUCKY = 16
"""The largest of three random draws is too small by this factor about once in 10,000."""
_RARE = 0.01
_GAP = 1e4
_MOST_COMPONENTS = 16
_SAMPLED_ROWS = 4096
_SAMPLED_COPIES = 16


@dataclass(frozen=True, eq=False)
class Evidence:
    """What is known of how the baseline computes one output."""

    responses: Mapping[str, Response] = field(default_factory=dict)
    """By member."""
    inputs: Sequence[Array] = ()
    """All the floats that it is given."""
    is_partial: bool = True
    """Whether much of its data is not floats, and so was not moved."""
    origin: Array | None = None
    """What the output held before, or an input that it is a small change of."""


def slack(expected: Array, evidence: Evidence | None = None) -> Array:
    """An array like `expected`, in which each float is how far that one may be off.

    One that is negative may jump that far, so long as few of them do.
    """
    evidence = evidence or Evidence()
    allowed = np.zeros(expected.shape, expected.dtype)
    origins = floats(evidence.origin) if evidence.origin is not None else {}
    for name, values in floats(expected).items():
        response = evidence.responses.get(name) or Response.still(values)
        with np.errstate(all="ignore"):
            if _is_copy(values, evidence.inputs):
                found = 2 * np.finfo(values.dtype).eps * np.abs(values)
            else:
                found = _slack(values, origins.get(name), response, evidence)
            floats(allowed)[name][...] = np.nan_to_num(found, posinf=0).reshape(values.shape)
    return allowed


def _slack(values: Array, origin: Array | None, response: Response, evidence: Evidence) -> Array:
    precision, info = _PRECISIONS[values.dtype.name], np.finfo(values.dtype)
    # A short last axis holds the components of vectors, each with a scale of its own.
    has_components = values.ndim > 1 and values.shape[-1] <= _MOST_COMPONENTS
    shape = -1, values.shape[-1] if has_components else 1
    expected, eps = widened(values).reshape(shape), float(info.eps)
    magnitude = np.nan_to_num(np.abs(expected), posinf=0)
    slope = _pooled(response.slope.reshape(shape))
    # What is only the residue of a cancellation says nothing of the usual size.
    typical, reaches_zero = _typical(np.where(magnitude > precision.rounding * slope, magnitude, 0))
    if typical.any():
        is_residue = (typical == 0) & slope.any(axis=0)
        typical = np.where(is_residue, typical[typical > 0].min(), typical)

    # A sum that cancels carries the rounding of its terms, whose size the slope tells. Where that
    # would be much of the result, it gets only the rounding of as many terms as it can have.
    terms = sum(each.size for each in evidence.inputs) / values.size
    modest = precision.roughest / 2 * np.maximum(magnitude, typical)
    of_terms = np.minimum(
        precision.rounding * slope, np.maximum(modest, 2 * eps * terms**0.5 * slope)
    )
    allowed = np.maximum(precision.rounding * magnitude, of_terms)
    scale, noise = np.maximum(magnitude, slope), response.noise.reshape(shape)
    noise = np.where(noise <= precision.roughest * np.maximum(scale, typical), noise, 0)

    # Terms may also cancel against constants, as in 1 + tanh(x), which no slope shows. Small values
    # then have the rounding of typical ones. That is granted where the baseline needs it, where
    # the inputs tell little, and to zeros.
    seen = np.fmax(noise, np.abs(response.centre.reshape(shape) - expected))
    needed = _NOISE_FACTOR * np.where(seen > allowed, seen, 0).max(axis=0)
    floor = precision.rounding * typical
    is_untold = (magnitude == 0) | evidence.is_partial | ~slope.any(axis=0)
    most = np.where(reaches_zero, min(8, precision.roughest / precision.rounding), 1) * floor
    allowed = np.maximum(allowed, np.maximum(np.minimum(needed, most), is_untold * floor))

    if origin is not None:
        before = widened(origin).reshape(shape)
        change = np.nan_to_num(np.abs(expected - before), posinf=0)
        change = np.maximum(change, _typical(change)[0])
        change = np.maximum(change, _pooled(response.change_slope.reshape(shape)))
        # Each term that is added straight to the old value is rounded to that value's last bit.
        bit = eps * np.maximum(magnitude, np.abs(before))
        allowed = np.fmin(allowed, 2 * bit + np.minimum(16 * bit, change / 16) + change / 256)
    allowed = np.maximum(allowed, _NOISE_FACTOR * _pooled(noise, 2))

    # Whole numbers may be indices or counts, of which the next is another.
    are_whole = ((expected == np.rint(expected)) & (magnitude < 0.25 / eps)).all(axis=0)
    allowed = np.where(are_whole, np.minimum(allowed, 0.5), allowed)
    # GPUs may flush what is below the smallest normal float32.
    allowed += max(info.smallest_subnormal, np.finfo("f4").tiny)

    # The few values that sit on a threshold may fall either way.
    jump = response.jump.reshape(shape)
    on_edge = np.isfinite(2 * jump) & (jump > allowed + _UNLUCKY * precision.roughest * scale)
    return np.where(on_edge & (on_edge.mean(axis=0) <= _RARE), -2 * jump, allowed)


def _is_copy(values: Array, inputs: Sequence[Array]) -> bool:
    """Whether the values are the inputs' own, as after a sort or a gather, and not by chance."""
    sample = np.unique(_sampled(values.reshape(-1)))
    sample = sample[np.isfinite(sample) & (sample != np.rint(sample))]
    sample = sample[:: sample.size // _SAMPLED_COPIES | 1]

    def are_given(numbers: Array) -> bool:
        return all(any((each == number).any() for each in inputs) for number in numbers)

    is_enough = sample.size >= _SAMPLED_COPIES // 2
    return is_enough and are_given(sample) and not are_given(np.nextafter(sample, np.inf))


def _pooled(estimates: Array, most: float = _UNLUCKY) -> Array:
    """Raises estimates that chance left small towards their component's median."""
    usual = np.median(_sampled(estimates), axis=0)
    return np.asarray(np.maximum(estimates, np.minimum(usual, most * estimates)))


def _typical(magnitudes: Array) -> tuple[Array, Array]:
    """Each component's usual magnitude, and whether its values range down to nearly nothing.

    Neither a sentinel nor a majority of huge values can raise it.
    """
    typical, lows = np.zeros((2, magnitudes.shape[1]), magnitudes.dtype)
    for index, column in enumerate(_sampled(magnitudes).T):
        if (distinct := np.unique(column[column > 0])).size:
            is_far_above = distinct[1:] / _GAP > np.maximum(distinct[:-1], 1)
            distinct = distinct[: 1 + np.argmax(np.append(is_far_above, True))]
            lows[index], median = np.quantile(distinct, [0.05, 0.5], method="lower")
            typical[index] = min(median, max(1, 64 * lows[index]))
    return typical, lows < typical / 4


def _sampled(rows: Array) -> Array:
    if len(rows) <= _SAMPLED_ROWS:
        return rows
    return rows[np.random.default_rng(0).integers(len(rows), size=_SAMPLED_ROWS)]
