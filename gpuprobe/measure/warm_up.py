"""Brings a GPU to its working clock, and back to it after a pause."""

import math

import numpy as np

from gpuprobe.backends.protocol import PAUSE_S
from gpuprobe.measure.worker import Worker
from gpuprobe.model.device import Calibration

WARM_UP_S = 2.0
"""A low clock is steady too: an idle H200 holds it through up to this much dense work."""
_NUDGE_S = 0.1
_PATIENCE_S = 3.0
_SLOWER = 1.05


class WarmUp:
    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self._best_us = math.inf
        self._busy_at = -math.inf
        self._last_us = math.inf

    def before_round(self, timer: Calibration) -> None:
        if self._worker.info.software:
            return
        if self._worker.now() - self._busy_at > PAUSE_S:
            self._heat(WARM_UP_S, timer)
        deadline = self._worker.now() + _PATIENCE_S
        while self._last_us > self._best_us * _SLOWER and self._worker.now() < deadline:
            self._heat(_NUDGE_S, timer)
        # A clock that does not come back, as on a hot laptop, is the working clock from now on.
        slowed = self._last_us > self._best_us * _SLOWER
        self._best_us = self._last_us if slowed else min(self._best_us, self._last_us)

    def after_round(self, controls_us: list[float]) -> None:
        self._last_us = float(np.median(controls_us)) if controls_us else self._best_us
        self._busy_at = self._worker.now()

    def forget(self) -> None:
        """The worker was replaced, so nothing is known of the clock."""
        self._busy_at = -math.inf

    def _heat(self, seconds: float, timer: Calibration) -> None:
        """Heating that is already under way, as during compilation, counts."""
        self._worker.keep_busy()
        self._worker.rest(seconds)
        self.after_round([us for us, _ in self._worker.time([None] * 5, timer) if us > 0])
