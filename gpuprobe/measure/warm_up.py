"""Brings a GPU to its working clock, and back to it after a pause."""

import math
from pathlib import Path

import numpy as np
from platformdirs import user_state_path

from gpuprobe.backends.protocol import PAUSE_S
from gpuprobe.caching import keep_if_possible
from gpuprobe.measure.worker import Worker
from gpuprobe.model.device import Calibration
from gpuprobe.model.keys import digest

WARM_UP_S = 2.0
"""A low clock is steady too: an idle H200 holds it through up to this much dense work."""
_NUDGE_S = 0.1
_PATIENCE_S = 3.0
_SLOWER = 1.05
_SAME = 0.02


class WarmUp:
    """The control kernel's time tells the clock. What it is when warm is kept between runs."""

    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self._best_us = self._last_us = math.inf
        self._busy_at = self._ready_at = -math.inf
        self._patience_s, self._trust = _PATIENCE_S, 1.0
        """How long it may yet heat, and how much more each second of rounds allows. On a phone
        that throttles, heating is what slows the clock."""

    def before_round(self, timer: Calibration) -> None:
        if self._worker.info.software:
            return
        if self._best_us == math.inf:
            self._start(timer)
        elif self._worker.now() - self._busy_at > PAUSE_S:
            self._patience_s = max(self._patience_s, _PATIENCE_S * self._trust)
            self._heat(0, timer)
        deadline = self._worker.now() + self._patience_s
        while self._last_us > self._best_us * _SLOWER and self._worker.now() < deadline:
            self._heat(_NUDGE_S, timer)
        # A clock that does not come back, as on a hot laptop, is the working clock from now on.
        slowed = self._last_us > self._best_us * _SLOWER
        self._best_us = self._last_us if slowed else min(self._best_us, self._last_us)
        self._patience_s = max(deadline - self._worker.now(), 0)
        self._trust /= 2 if slowed else 1
        self._ready_at = self._worker.now()

    def after_round(self, controls_us: list[float]) -> None:
        earned_s = self._trust * (self._worker.now() - self._ready_at)
        self._patience_s = min(self._patience_s + earned_s, _PATIENCE_S)
        self._note(controls_us)

    def _note(self, controls_us: list[float]) -> None:
        self._last_us = float(np.median(controls_us)) if controls_us else self._best_us
        self._busy_at = self._worker.now()

    def forget(self) -> None:
        """The worker was replaced, so nothing is known of the clock."""
        self._busy_at = -math.inf

    def _start(self, timer: Calibration) -> None:
        """Heating that is already under way, as during compilation, counts."""
        device = self._worker.info
        note = (
            user_state_path("gpuprobe")
            / "clocks"
            / digest(device.adapter, device.driver, timer.mode)
        )
        busy_s = self._heat(0, timer)
        if busy_s < WARM_UP_S and not abs(self._last_us / _warm_us(note) - 1) < _SAME:
            busy_s += self._heat(WARM_UP_S - busy_s, timer)
        if busy_s >= WARM_UP_S:
            keep_if_possible(note, str(self._last_us).encode())

    def _heat(self, seconds: float, timer: Calibration) -> float:
        self._worker.keep_busy()
        busy_s = self._worker.rest(seconds)
        self._note([us for us, _ in self._worker.time([None] * 5, timer) if us > 0])
        return busy_s


def _warm_us(note: Path) -> float:
    try:
        return float(note.read_text()) or math.nan
    except (OSError, ValueError):
        return math.nan
