"""The arithmetic of timestamps, and the verdict on a timer's self-test."""

import numpy as np

from gpuprobe.model.device import Calibration
from gpuprobe.model.plan import Array

_AGREEMENT = 0.25
"""Wide enough for a busy host; a wrong period or a late stamp misses by much more."""
_LEAST_JITTER_NS = 5000
"""A GPU's own is a microsecond."""
_JITTER_PER_QUARTILES = 1.7
"""The width of uniform noise, over the interquartile range of a difference of two draws."""


def spans_us(stamps: Array, period_ns: float) -> Array:
    """Microseconds from the first of each pair of stamps to the second; NaN if one is missing."""
    begin, end = stamps.astype("u8").reshape(-1, 2).T
    return np.where((begin > 0) & (end > 0), (end - begin).view("i8") * period_ns / 1000, np.nan)


def durations_us(stamps: Array, period_ns: float) -> Array:
    """NaN also where the clock stood still or ran backwards."""
    spans = spans_us(stamps, period_ns)
    return np.where(spans > 0, spans, np.nan)


def calibrate(
    period_ns: float,
    short: Array,
    long: Array,
    long_wall_us: Array,
    overhead_us: float = 0,
    may_jitter: bool = False,
) -> Calibration:
    """Judges the pairs of stamps around many short passes, and a few long ones.

    `overhead_us` is what the wall clock reads for no work. A browser `may_jitter` its stamps.
    """
    long_us = durations_us(long, period_ns)
    if np.isnan(long_us).mean() > 0.2:
        return Calibration("wall clock", period_ns, note="timestamps read zero or run backwards")
    # Where that overhead is a wait for the next poll, a long pass may have had any part of it.
    ratios = long_us / np.clip(long_us, np.maximum(long_wall_us - overhead_us, 1), long_wall_us + 1)
    # The wall clock also counts whatever delayed the host, so the best agreement is the truest.
    ratio = float(np.nanquantile(ratios, 0.75))
    if abs(ratio - 1) > _AGREEMENT:
        note = f"timestamps read {ratio:.3g} times the wall clock"
        return Calibration("wall clock", period_ns, None, ratio, note)
    step_ns = _step_ns(period_ns, short, long)
    if may_jitter and step_ns < _LEAST_JITTER_NS:
        step_ns = max(step_ns, _jitter_ns(period_ns, short))
    coarse = "coarse timestamps: quick stages are timed in batches" if step_ns > 1000 else None
    return Calibration("timestamps", period_ns, step_ns, ratio, coarse)


def _step_ns(period_ns: float, short: Array, long: Array) -> float:
    ticks = np.concatenate([short, long]).astype("u8")
    gaps = np.diff(np.unique(ticks[ticks > 0]))
    # A clock that stands still over a whole pass steps by its smallest gap, round number or not.
    stood_still = np.any(spans_us(short, period_ns) == 0)
    return float(gaps.min() if stood_still else np.gcd.reduce(gaps)) * period_ns


def _jitter_ns(period_ns: float, short: Array) -> float:
    """Noise that is added to stamps hides their step. Equal passes then read far apart."""
    spans = spans_us(short, period_ns)
    spans = spans[~np.isnan(spans)]
    quartiles_us = np.ptp(np.quantile(spans, [0.25, 0.75])) if len(spans) else 0
    jitter_ns = float(1000 * _JITTER_PER_QUARTILES * quartiles_us)
    return jitter_ns if jitter_ns > _LEAST_JITTER_NS else 0
