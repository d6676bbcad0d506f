"""The arithmetic of timestamps, and the verdict on a timer's self-test."""

import numpy as np

from gpuprobe.model.device import Calibration
from gpuprobe.model.plan import Array

_AGREEMENT = 0.25
"""Wide enough for a busy host; a wrong period or a late stamp misses by much more."""


def durations_us(stamps: Array, period_ns: float) -> Array:
    """Microseconds between each pair of stamps; NaN where they cannot be a reading."""
    begin, end = stamps.astype("u8").reshape(-1, 2).T
    valid = (begin > 0) & (end > begin)
    return np.where(valid, (end - begin).astype("f8") * period_ns / 1000, np.nan)


def calibrate(period_ns: float, short: Array, long: Array, long_wall_us: Array) -> Calibration:
    """Judges the pairs of stamps around many short passes, and a few long ones."""
    ratios = durations_us(long, period_ns) / long_wall_us
    if np.isnan(ratios).mean() > 0.2:
        return Calibration("wall clock", period_ns, note="timestamps read zero or run backwards")
    ticks = np.concatenate([short, long]).astype("u8")
    gaps = np.diff(np.unique(ticks[ticks > 0]))
    # A clock that stands still over a whole pass steps by its smallest gap, round number or not.
    stood_still = np.any((short[0::2] == short[1::2]) & (short[0::2] > 0))
    step_ns = float(gaps.min() if stood_still else np.gcd.reduce(gaps)) * period_ns
    # The wall clock also counts whatever delayed the host, so the best agreement is the truest.
    ratio = float(np.nanquantile(ratios, 0.75))
    if abs(ratio - 1) > _AGREEMENT:
        note = f"timestamps read {ratio:.3g} times the wall clock"
        return Calibration("wall clock", period_ns, step_ns, ratio, note)
    coarse = "coarse timestamps: quick stages are timed in batches" if step_ns > 1000 else None
    return Calibration("timestamps", period_ns, step_ns, ratio, coarse)
