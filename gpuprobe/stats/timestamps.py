"""The arithmetic of timestamps, and the verdict on a timer's self-test."""

import numpy as np

from gpuprobe.model.device import Calibration
from gpuprobe.model.plan import Array

_AGREEMENT = 0.25
"""Wide enough for a busy host; a wrong period or a late stamp misses by much more."""
_JITTERY, _MOST_JITTER_US = 0.05, 2000
"""Stamps that run backwards more rarely, or further, are faults and not noise."""


def spans_us(stamps: Array, period_ns: float) -> Array:
    """Microseconds from the first of each pair of stamps to the second; NaN if one is missing."""
    begin, end = stamps.astype("u8").reshape(-1, 2).T
    return np.where((begin > 0) & (end > 0), (end - begin).view("i8") * period_ns / 1000, np.nan)


def durations_us(stamps: Array, period_ns: float) -> Array:
    """NaN also where the clock stood still or ran backwards."""
    spans = spans_us(stamps, period_ns)
    return np.where(spans > 0, spans, np.nan)


def calibrate(
    period_ns: float, short: Array, long: Array, long_wall_us: Array, overhead_us: float = 0
) -> Calibration:
    """Judges the pairs of stamps around many short passes, and a few long ones.

    `overhead_us` is what the wall clock reads for no work.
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
    coarse = "coarse timestamps: quick stages are timed in batches" if step_ns > 1000 else None
    return Calibration("timestamps", period_ns, step_ns, ratio, coarse)


def _step_ns(period_ns: float, short: Array, long: Array) -> float:
    ticks = np.concatenate([short, long]).astype("u8")
    gaps, spans = np.diff(np.unique(ticks[ticks > 0])), spans_us(short, period_ns)
    # A clock that stands still over a whole pass steps by its smallest gap, round number or not.
    step_ns = float(gaps.min() if np.any(spans == 0) else np.gcd.reduce(gaps)) * period_ns
    # Noise that is added to stamps hides their step, but has some passes end before they begin.
    spans = spans[abs(spans) < _MOST_JITTER_US]
    is_jittery = np.sum(spans < 0) > _JITTERY * len(spans)
    return max(step_ns, 1000 * float(np.ptp(spans)) / 2) if is_jittery else step_ns
