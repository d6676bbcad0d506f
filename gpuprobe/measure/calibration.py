"""The timer's self-test and its arithmetic, apart from any device."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from gpuprobe.model.plan import Array

STEPS_PER_SAMPLE = 100
"""A sample spans this many of the clock's steps, so that rounding costs it 1% at most."""
WALL_STEP_NS = 50_000.0
"""The jitter of submitting and waiting, which is what limits the wall clock."""
PAUSE_S = 1.0
"""After a pause this long, a GPU may have lowered its clock."""
_AGREEMENT = 0.25
"""Wide enough for a busy host; a wrong period or a late stamp misses by much more."""


@dataclass(frozen=True)
class Calibration:
    mode: Literal["timestamps", "wall clock"]
    period_ns: float | None = None
    step_ns: float | None = None
    wall_ratio: float | None = None
    """A long pass by timestamps, over the same pass by the wall clock."""
    note: str | None = None
    """Why timestamps are not used, or are batched."""

    @property
    def is_direct(self) -> bool:
        """Whether the two stamps of a single pass make a sample."""
        return self.mode == "timestamps" and self.note is None

    @property
    def shortest_us(self) -> float:
        """Where samples are not direct, the least that a batch must take."""
        step = self.step_ns if self.mode == "timestamps" and self.step_ns else WALL_STEP_NS
        return STEPS_PER_SAMPLE * step / 1000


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
