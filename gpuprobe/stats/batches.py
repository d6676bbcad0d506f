"""Timing by a coarse clock: how often to repeat a piece of work, and what a batch of it tells."""

import math
from typing import NamedTuple

from gpuprobe.model.device import WALL_STEP_NS, Calibration

WALL_BIAS = 0.01
"""A wait that is rounded to a poll is off by up to half a step, the same way every time."""
MOST_REPEATS, _MOST_APART, _MOST_GROWTH = 32_768, 1024, 16
_STEPS = 100
"""A sample spans this many of the clock's steps, so that rounding costs it 1% at most."""
_FEWEST_STEPS = {"timestamps": 10, "wall clock": 50}
"""Where a batch cannot grow. Stamps round either way by chance, which further samples even out."""
_LONGEST_US = 250_000
"""A phone's watchdog ends much longer submissions, and the device with them."""
_LONGEST_APART_US = 2_000_000
"""For work that would otherwise get no reading. Such a batch is many submissions."""
_LONG_SET_UP = 4
_ROOM = 1.25
"""So that a sample which comes out a little quicker need not be taken again."""


class Spans(NamedTuple):
    """Microseconds."""

    whole: float
    work: float
    """The part of it that is not set-up."""


class Batch(NamedTuple):
    """One is timed as a whole, and the time of its set-ups alone is taken off. If those are so long
    that their noise would drown the work, each repeat is stamped apart: any one then reads up to a
    step too much or too little, and their mean is right."""

    repeats: int = 1
    is_apart: bool = False

    def better(self, timer: Calibration, spans: Spans, is_new: bool) -> "Batch":
        """Itself, if it was enough or can be no more."""
        repeats, steps = self.repeats, _steps(timer, spans.work)
        set_up = _steps(timer, spans.whole - spans.work)
        may_part = is_new and timer.mode == "timestamps" and not self.is_apart
        if may_part and set_up > _LONG_SET_UP * max(steps, _FEWEST_STEPS[timer.mode]):
            return Batch(min(repeats, _MOST_APART), is_apart=True)
        short_by, longest_us, most = _STEPS / max(steps, 1), _LONGEST_US, MOST_REPEATS
        if self.is_apart:  # Their roundings add up to half a step times the root of their number.
            short_by, most = short_by**2 * repeats / 4, _MOST_APART
            longest_us = _LONGEST_APART_US if steps < 2 * _FEWEST_STEPS[timer.mode] else longest_us
        if not short_by > 1:
            return self
        # The first repeat's set-up is not in the batch, so its cost shows only with a second.
        room = longest_us / max(spans.whole, 1), _MOST_GROWTH if repeats > 1 else 2, most / repeats
        growth = min(_ROOM * short_by, *room)
        return self._replace(repeats=math.ceil(repeats * growth)) if growth >= _ROOM else self

    def time_us(self, timer: Calibration, spans: Spans) -> float:
        """NaN if the clock cannot tell it."""
        is_told = _steps(timer, spans.work) >= _FEWEST_STEPS[timer.mode]
        return spans.work / self.repeats if is_told else math.nan


def _steps(timer: Calibration, time_us: float) -> float:
    return 1000 * time_us / (timer.step_ns or WALL_STEP_NS)
