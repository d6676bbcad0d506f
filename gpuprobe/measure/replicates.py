"""Draws anew whatever holds still from one sample to the next, but not from one run to the next.

On hardware, a time depends on where the buffers lie, and on where the driver keeps its scratch
memory, which moves only when the device is opened again. So a replicate is a stretch of rounds on
one opening of the device, within which the buffers move as often as there is time for.
"""

import random
from collections.abc import Collection
from contextlib import suppress

from gpuprobe.errors import GpuFailure
from gpuprobe.measure.worker import Worker
from gpuprobe.model.job import Job

_MOST_SPACER = 16 << 20
_DRIVER_SPACER = 256 << 20, 384 << 20
"""Larger than the blocks that wgpu takes from the driver, so that its size gets through."""
_ROUNDS_PER_COST = 2
"""Rounds take up to this many times as long as the moves between them."""
_USUAL_OPENING_S = 0.15


class Replicates:
    """For a hardware GPU. On a software one, each round is a replicate."""

    def __init__(self, worker: Worker, longest_s: float) -> None:
        self._worker, self._longest_s = worker, longest_s
        self._rng = random.Random()  # Seeded, every run would draw the same luck.
        self.opening_s = _USUAL_OPENING_S
        self._is_first = True
        self._ends_at = self._moves_at = self._move_s = 0.0

    def begin(self, jobs: Collection[Job]) -> None:
        if not self._is_first:
            spacer = self._rng.randrange(*_DRIVER_SPACER, 2 << 20)
            self.opening_s = self._move(jobs, spacer, reopen=True)
        self._is_first, now = False, self._worker.now()
        self._ends_at = now + min(_ROUNDS_PER_COST * self.opening_s, self._longest_s)
        self._moves_at = now + _ROUNDS_PER_COST * self._move_s

    def before_round(self, jobs: Collection[Job]) -> None:
        if self._worker.now() > self._moves_at:
            spacer = self._rng.randrange(256, _MOST_SPACER, 256)
            self._move_s = self._move(jobs, spacer, reopen=False)
            self._moves_at = self._worker.now() + _ROUNDS_PER_COST * self._move_s

    def is_over(self) -> bool:
        return self._worker.now() >= self._ends_at

    def _move(self, jobs: Collection[Job], spacer: int, reopen: bool) -> float:
        started = self._worker.now()
        with suppress(GpuFailure):  # The rounds will find the cause.
            self._worker.relocate(jobs, spacer, reopen)
        return self._worker.now() - started
