"""The default tolerance: how far another order of operations may move each float of an output.

It is learnt from runs on slightly moved inputs. docs/checking.md gives the rules in words.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from gpuprobe.model.plan import Array
from gpuprobe.model.structs import floats
from gpuprobe.model.tolerance import widened


class _Precision(NamedTuple):
    rounding: float
    """The relative error that reordering explains. For f32, that of 30,000 terms added in turn."""
    nudge: float
    """How far inputs are moved. Far beyond rounding, or a long sum would not notice."""
    roughest: float
    """Relative noise above this is no rounding, but a step or chaos."""


_PRECISIONS = {
    "float16": _Precision(2**-8, 2**-5, 2**-6),
    "float32": _Precision(2**-16, 2**-11, 2**-11),
    "float64": _Precision(2**-40, 2**-28, 2**-30),
}
PAIRS = 3
"""Of runs. The two of a pair have their inputs moved in opposite ways."""
_LEAST_NUDGE_ULPS = 4
_NOISE_FACTOR = 3
_UNLUCKY = 16
"""The largest of three random draws is too small by this factor about once in 10,000."""
_RARE = 0.01
_OF_THE_CHANGE = 2**-8
_MOST_COMPONENTS = 16
_SAMPLED_ROWS = 4096


def nudge_size(inputs: Iterable[Array], outputs: Iterable[Array]) -> float | None:
    """The relative step for these arrays; None unless both sides have floats."""
    least = [_LEAST_NUDGE_ULPS * np.finfo(v.dtype).eps for a in inputs for v in floats(a).values()]
    wanted = [_PRECISIONS[v.dtype.name].nudge for a in outputs for v in floats(a).values()]
    return float(max(*least, *wanted)) if least and wanted else None


def nudged(data: Array, size: float, rng: np.random.Generator) -> tuple[Array, Array]:
    """Two copies, with each float moved by a random part of `size`, one way and the other."""
    up, down = data.copy(), data.copy()
    for rising, falling in zip(floats(up).values(), floats(down).values(), strict=True):
        kind, info = f"i{rising.itemsize}", np.finfo(rising.dtype)
        most = int(size / float(info.eps))
        steps = rng.integers(-most, most, rising.shape, kind, endpoint=True)
        # Whole numbers may be counts or indices; and what is below a power of two stays below it.
        fraction = rising.view(kind) & ((1 << info.nmant) - 1)
        with np.errstate(invalid="ignore"):
            steps *= np.abs(rising - np.rint(rising)) > 0
        steps *= (fraction >= most) & (fraction < (1 << info.nmant) - most)
        rising.view(kind)[...] += steps
        falling.view(kind)[...] -= steps
    return up, down


class Response:
    """What moving the inputs did to an array of floats. Each figure is the largest seen."""

    def __init__(self, centre: Array, start: Array | None, size: float) -> None:
        """`start` is what the array held before the run, if it is changed in place."""
        self.centre, self._start, self._size = centre, start, size
        self.slope, self.change_slope, self.noise, self.jump = np.zeros(
            (4, *centre.shape), centre.dtype
        ).reshape(4, -1)

    @np.errstate(all="ignore")
    def add(self, ends: tuple[Array, Array], starts: tuple[Array, Array] | None) -> None:
        up, down = ((each - self.centre).reshape(-1) for each in ends)
        self.slope = np.fmax(self.slope, self._slope(up, down))
        self.noise = np.fmax(self.noise, np.abs(up + down))
        self.jump = np.fmax(self.jump, np.fmax(np.abs(up), np.abs(down)))
        if starts and self._start is not None:
            given_up, given_down = ((each - self._start).reshape(-1) for each in starts)
            slope = self._slope(up - given_up, down - given_down)
            self.change_slope = np.fmax(self.change_slope, slope)

    def _slope(self, up: Array, down: Array) -> Array:
        # The smaller side, as a branch that flips does so on one side only.
        slope: Array = np.minimum(np.abs(up), np.abs(down)) * (2 / self._size)
        return np.nan_to_num(slope, copy=False, posinf=0)


@dataclass(frozen=True, eq=False)
class Evidence:
    """What the baseline did to one output: as it is, and with moved inputs."""

    responses: dict[str, Response]

    @classmethod
    def of(cls, content: Array, start: Array | None, size: float) -> "Evidence":
        starts = _wide(start) if start is not None else {}
        return cls({n: Response(v, starts.get(n), size) for n, v in _wide(content).items()})

    def add(self, ends: Iterable[Array], starts: Iterable[Array] | None) -> None:
        up, down = map(_wide, ends)
        given = [*map(_wide, starts or ())]
        for name, response in self.responses.items():
            before = (given[0][name], given[1][name]) if given else None
            response.add((up[name], down[name]), before)


def slack(expected: Array, start: Array | None = None, evidence: Evidence | None = None) -> Array:
    """An array like `expected`, in which each float is how far that one may be off."""
    allowed = np.zeros(expected.shape, expected.dtype)
    starts = floats(start) if start is not None else {}
    for (name, values), target in zip(
        floats(expected).items(), floats(allowed).values(), strict=True
    ):
        response = evidence.responses[name] if evidence else Response(widened(values), None, 1)
        with np.errstate(all="ignore"):
            found = _slack(values, starts.get(name), response)
            target[...] = np.nan_to_num(found, posinf=0).reshape(values.shape)
    return allowed


def _slack(values: Array, start: Array | None, response: Response) -> Array:
    precision, info = _PRECISIONS[values.dtype.name], np.finfo(values.dtype)
    # A short last axis holds the components of vectors, each with a scale of its own.
    has_components = values.ndim > 1 and values.shape[-1] <= _MOST_COMPONENTS
    shape = -1, values.shape[-1] if has_components else 1
    expected = widened(values).reshape(shape)
    magnitude = np.nan_to_num(np.abs(expected), posinf=0)

    # A sum that cancels carries the rounding of its terms, whose size the slope tells.
    slope = _pooled(response.slope.reshape(shape))
    scale = np.maximum(magnitude, slope)
    allowed = precision.rounding * scale
    typical = _typical(magnitude)
    noise = response.noise.reshape(shape)
    noise = np.where(noise <= precision.roughest * np.maximum(scale, typical), noise, 0)

    # Terms may also cancel against constants, as in 1 + tanh(x), which no slope shows. Small values
    # then have the rounding of typical ones. That is granted where the baseline needs it, or
    # where the inputs tell nothing.
    seen = np.fmax(noise, np.abs(response.centre.reshape(shape) - expected))
    needed = _NOISE_FACTOR * np.where(seen > allowed, seen, 0).max(axis=0)
    floor = np.minimum(precision.rounding * typical, np.where(slope.any(axis=0), needed, np.inf))
    allowed = np.maximum(allowed, floor)

    if start is not None:
        before = widened(start).reshape(shape)
        change = np.nan_to_num(np.abs(expected - before), posinf=0)
        change = np.maximum(change, _typical(change))
        change = np.maximum(change, _pooled(response.change_slope.reshape(shape)))
        last_bits = 2 * info.eps * np.maximum(magnitude, np.abs(before))
        allowed = np.fmin(allowed, last_bits + max(_OF_THE_CHANGE, precision.rounding) * change)
    allowed = np.maximum(allowed, _NOISE_FACTOR * _pooled(noise, 2))

    # The few values that sit on a threshold may fall either way.
    jump = response.jump.reshape(shape)
    on_edge = np.isfinite(2 * jump) & (jump > allowed + precision.nudge * _UNLUCKY * scale)
    on_edge &= on_edge.mean(axis=0) <= _RARE
    allowed = np.where(on_edge, 2 * jump, allowed)
    # GPUs may flush what is below the smallest normal float32.
    return np.asarray(allowed + max(info.smallest_subnormal, np.finfo("f4").tiny))


def _pooled(estimates: Array, most: float = _UNLUCKY) -> Array:
    """Raises estimates that chance left small towards their component's median."""
    usual = np.median(_sampled(estimates), axis=0)
    return np.asarray(np.maximum(estimates, np.minimum(usual, most * estimates)))


def _typical(magnitudes: Array) -> Array:
    """Each component's usual magnitude, which neither a sentinel nor a huge majority can raise."""
    typical = np.zeros(magnitudes.shape[1], magnitudes.dtype)
    for index, column in enumerate(_sampled(magnitudes).T):
        if (distinct := np.unique(column[column > 0])).size:
            low, median = np.quantile(distinct, [0.05, 0.5], method="lower")
            typical[index] = min(median, max(1, 64 * low))
    return typical


def _sampled(rows: Array) -> Array:
    if len(rows) <= _SAMPLED_ROWS:
        return rows
    return rows[np.random.default_rng(0).integers(len(rows), size=_SAMPLED_ROWS)]


def _wide(array: Array) -> dict[str, Array]:
    return {name: widened(values) for name, values in floats(array).items()}
