"""Times groups of series in shuffled rounds, until their intervals are tight or time is up."""

import random
from collections.abc import Sequence
from itertools import groupby
from time import monotonic, time

import numpy as np

from gpuprobe.errors import GpuFailure
from gpuprobe.measure import stopping
from gpuprobe.measure.pool import WorkerPool
from gpuprobe.measure.progress import Advance
from gpuprobe.measure.schedule import Group, Series
from gpuprobe.measure.warm_up import WarmUp
from gpuprobe.measure.worker import Worker
from gpuprobe.model.device import Reading
from gpuprobe.stats.drift import drifted_rounds
from gpuprobe.stats.estimates import FEWEST_FOR_INTERVAL, paired_ratios
from gpuprobe.store.format import Role, Sample, Settings
from gpuprobe.store.writer import RunWriter

_SAMPLES_PER_CONTROL = 32
_LARGE_ROUND = 24
_EXTRA_BASELINES = 4
"""The baseline's noise is in every ratio, so in a large round it pays to sample it more."""
_QUICK_US = 500
"""Code that is cold in a GPU's caches costs a microsecond, which matters below this."""
_SAMPLE_US, _MOST_PASSES = 150, 4
"""Each pass has a microsecond of jitter, so a sample of quick work is the mean of a few."""
_MOST_ROUNDS = 1000
_MOST_BREAKDOWN_ROUNDS = 12
_MOST_BROKEN_ROUNDS = 5
_CONTROL = -1


def take_turns(blocks: Sequence["Block"], pace: WarmUp, advance: Advance) -> None:
    """Interleaves the blocks' rounds, so that all of them see the same clock."""
    waiting = list(blocks)
    while waiting:
        block = min(waiting, key=lambda each: each.spent_s / each.budget_s)
        pace.before_round()
        started = monotonic()
        if (controls_us := block.take_round()) is None:
            pace.forget()
        else:
            pace.after_round(controls_us)
        took = monotonic() - started
        block.spent_s += took
        advance(took)
        if block.is_done():
            block.finish()
            waiting.remove(block)


class Block:
    """The rounds of one group. It leaves in each series why it stopped."""

    def __init__(
        self, group: Group, budget_s: float, pool: WorkerPool, writer: RunWriter, settings: Settings
    ) -> None:
        self.budget_s, self.spent_s = budget_s, 0.0
        self._group, self._pool, self._writer, self._settings = group, pool, writer, settings
        self._number = writer.next_block
        writer.next_block += 1
        self._shuffler = random.Random(f"{settings.seed} {self._number}")
        self._places = {series: place for place, series in enumerate(group.series)}
        self._taken = np.empty((0, 3))
        """The series' place, the round and the time of every sample."""
        self._rounds = self._broken_rounds = self._next_look = 0
        self._may_warm = not (pool.device.software or settings.cold)
        self._may_warm &= pool.main.calibration.is_direct
        self._passes = 1 + self._may_warm
        """For each sample. Of several, the first only warms the caches."""

    def take_round(self) -> list[float] | None:
        """Gives the control's times, or None if a worker failed and the round was dropped."""
        samples, taken, number = [], [], self._writer.next_round
        order = self._order()
        for worker, each in groupby(order, lambda one: one.worker if one else self._pool.main):
            turn = list(each)
            at_s = round(time() - self._writer.manifest.created.timestamp(), 3)
            try:
                readings = self._read(worker, turn)
            except GpuFailure as failure:
                self._find_culprits(worker, [series for series in turn if series], failure)
                return None
            place = self._number, number, at_s, self._pool.workers.index(worker)
            for series, (time_us, cores) in zip(turn, readings, strict=True):
                if time_us > 0:
                    reading = round(time_us, 3), cores and round(cores, 4)
                    samples.append(Sample(*place, *_identity(series), *reading))
                    taken.append((self._places[series] if series else _CONTROL, number, time_us))
        self._writer.add_round(samples)
        self._taken = np.concatenate([self._taken, np.reshape(taken, (-1, 3))])
        self._rounds += 1
        if self._rounds == 1 and self._may_warm:
            self._choose_passes([each.time_us for each in samples if each.role != "control"])
        return [sample.time_us for sample in samples if sample.role == "control"]

    def is_done(self) -> bool:
        group = self._group
        fewest = FEWEST_FOR_INTERVAL if group.is_focus else 1
        most = _MOST_BREAKDOWN_ROUNDS if group.is_breakdown else _MOST_ROUNDS
        next_round_s = self.spent_s / max(self._rounds, 1)
        spent = self._rounds >= fewest and self.spent_s + next_round_s / 2 >= self.budget_s
        must_end = spent or self._rounds >= most
        # Judging takes about as long as a round, and frequent looks favour lucky moments.
        if self._rounds < self._next_look and not must_end:
            return False
        self._next_look = self._rounds + 1 + self._rounds // 12
        self._judge()
        return must_end or all(each.stop or each.twin or each.broken for each in group.series)

    def finish(self) -> None:
        sampled = set(self._taken[:, 0])
        for series, place in self._places.items():
            series.stop = series.stop or "budget"
            if place not in sampled:
                _drop(series, GpuFailure(f"the timer gave no reading for {series.stage}"))

    def _order(self) -> list[Series | None]:
        """A round's series, shuffled, with None for the control kernel."""
        # Baselines and their twins stay for as long as any other series does.
        order: list[Series | None] = [
            series
            for series in self._group.series
            if not series.broken and (not series.stop or series.twin or series.baseline is series)
        ]
        if len(order) >= _LARGE_ROUND and not self._group.is_breakdown:
            order += [each for each in order if each and each.baseline is each] * _EXTRA_BASELINES
        self._shuffler.shuffle(order)
        stretches = max(2, len(order) // _SAMPLES_PER_CONTROL)
        for place in np.linspace(len(order), 0, stretches + 1).astype(int):
            order.insert(place, None)
        return order

    def _read(self, worker: Worker, turn: Sequence[Series | None]) -> list[Reading]:
        stages = [(series.job, series.stage) if series else None for series in turn]
        passes = [stage for stage in stages for _ in range(self._passes)]
        readings = worker.readings(passes, self._settings.cold)
        if self._passes == 1:
            return readings
        times = np.reshape([reading.time_us for reading in readings], (-1, self._passes))
        return [Reading(time_us) for time_us in times[:, 1:].mean(axis=1).tolist()]

    def _choose_passes(self, times_us: list[float]) -> None:
        """The same for every series, so that all are measured alike."""
        if min(times_us, default=0) > _QUICK_US:
            self._passes = 1
        elif times_us:
            self._passes = 1 + int(np.clip(_SAMPLE_US // np.median(times_us), 1, _MOST_PASSES))

    def _judge(self) -> None:
        places, rounds, time_us = self._taken.T
        control, everyone = places == _CONTROL, self._group.series
        steady = ~control & ~np.isin(rounds, drifted_rounds(rounds[control], time_us[control]))
        baseline_of = np.array([self._places[s.baseline] if s.baseline else -1 for s in everyone])
        ratios = paired_ratios(
            places[steady].astype(int), rounds[steady].astype(int), time_us[steady], baseline_of
        )
        contenders = np.array([not (each.twin or each.broken) for each in everyone])
        software = self._pool.device.software
        margin = self._settings.margin or stopping.default_margin(software)
        best = self._settings.best and not self._group.is_breakdown
        stops = stopping.verdicts(ratios, contenders, margin, best)
        for series, stop in zip(everyone, stops, strict=True):
            series.stop = stop

    def _find_culprits(self, worker: Worker, turn: list[Series], failure: GpuFailure) -> None:
        """After a crash or a hang, tries each series alone in the worker's next process."""
        for series in turn:
            try:
                self._read(worker, [series])
            except GpuFailure as alone:
                _drop(series, alone)
        self._broken_rounds += not any(series.broken for series in turn)
        if self._broken_rounds == _MOST_BROKEN_ROUNDS:
            raise GpuFailure(f"the device keeps failing, and no variant is the cause: {failure}")


def _drop(series: Series, failure: GpuFailure) -> None:
    series.broken = True
    for trial in series.trials:
        if trial.alive:
            trial.fail(failure)


def _identity(series: Series | None) -> tuple[Role, int, int, str]:
    if series is None:
        return "control", 0, _CONTROL, "control"
    return "twin" if series.twin else "variant", series.twin, series.variant, series.stage
