"""Timing by a coarse clock: how often to repeat a piece of work, and what a batch of it tells.

`whole_us` is the time of the batch, and `idle_us` that of the same without the work.
"""

import math

from gpuprobe.model.device import WALL_STEP_NS, Calibration

STEPS_PER_SAMPLE = 100
"""A sample spans this many of the clock's steps, so that rounding costs it 1% at most."""
WALL_BIAS = 0.01
"""A wait that is rounded to a poll is off by up to half a step, the same way every time."""
_FEWEST_STEPS = {"timestamps": 10, "wall clock": 50}
"""Where a batch cannot grow. Stamps round either way by chance, which further samples even out."""
_LONGEST_US = 250_000
"""A phone's watchdog ends much longer submissions, and the device with them."""
_MOST_REPEATS, _MOST_GROWTH = 8192, 16
_ROOM = 1.25
"""So that a sample which comes out a little quicker need not be taken again."""


def more_repeats(timer: Calibration, repeats: int, whole_us: float, idle_us: float) -> int:
    """No more than before, if those were enough or there can be no more."""
    steps = _steps(timer, whole_us - idle_us)
    if not steps < STEPS_PER_SAMPLE:
        return repeats
    # The first repeat's set-up is not in the batch, so its cost shows only with a second.
    wanted = _ROOM * STEPS_PER_SAMPLE / max(steps, 1)
    room = _LONGEST_US / max(whole_us, 1)
    growth = min(wanted, room, _MOST_GROWTH if repeats > 1 else 2, _MOST_REPEATS / repeats)
    return math.ceil(repeats * growth) if growth >= _ROOM else repeats


def time_of_batch(timer: Calibration, repeats: int, whole_us: float, idle_us: float) -> float:
    """NaN if the clock cannot tell it."""
    added_us = whole_us - idle_us
    return added_us / repeats if _steps(timer, added_us) >= _FEWEST_STEPS[timer.mode] else math.nan


def _steps(timer: Calibration, time_us: float) -> float:
    return 1000 * time_us / (timer.step_ns or WALL_STEP_NS)
