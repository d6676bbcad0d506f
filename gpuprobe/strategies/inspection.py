"""Which variants of a batch are traced, and what their races and overruns mean for them."""

import math
import os
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from gpuprobe.counts.novelty import new_hazards
from gpuprobe.errors import GpuFailure
from gpuprobe.measure.counting import Counting, works
from gpuprobe.measure.progress import Advance
from gpuprobe.measure.results import Candidate, Result
from gpuprobe.measure.runner import Runner
from gpuprobe.measure.tracing import Tracer
from gpuprobe.model.job import varying_stages
from gpuprobe.model.plan import FRAME, Program
from gpuprobe.store.recorder import Recorder

_FEW_VARIANTS = 8
_ALLOWANCE_S, _SOFTWARE_ALLOWANCE_S = 0.3, 2.0
"""After this, a sweep begins to trace only those variants that it must."""
_PATIENCE = 8
"""A few variants get so many times as long, so that two small sweeps have the same counts."""
_FEW_STAGES = 4
_AT_ONCE = max((os.cpu_count() or 1) // 2, 2)
"""Their builds compile in parallel."""
_GLANCE_US = 100_000
"""The most that the samples of a glance may take together."""
_MOST_TIED = 3
_TIED = 1.03
_MOST_SENTENCES = 3


def early_builds(runner: Runner, tracer: Tracer, batch: Sequence[Candidate]) -> Iterator[Program]:
    """Those that a few variants will be traced with. They can compile while those are checked and
    timed, but for a software GPU, which has no core to spare."""
    programs = [each.programs for each in batch if not each.fault]
    if programs[_FEW_VARIANTS:] or runner.device.software or not runner.device.executes:
        return
    varying = varying_stages([{name: p.key for name, p in each.items()} for each in programs])
    for each in programs:
        for name in each.keys() & varying if len(each) > _FEW_STAGES else each:
            with suppress(Exception):  # Tracing it will find the cause.
                yield tracer.build(each[name])


def start_likely_builds(runner: Runner, tracer: Tracer, checked: Sequence[Result]) -> None:
    """Of many variants, a glance tells which will be traced. A large build takes a driver a second,
    and can compile while they are timed."""
    if checked[_FEW_VARIANTS:] and not runner.device.software and runner.pool.timer.is_direct:
        with suppress(GpuFailure):  # The rounds will find the cause.
            if rough := _glanced_at(runner, checked):
                counting = Counting(Recorder(), False, tracer)
                inspection = _Inspection(runner, counting, rough[0], _wanted(rough, True))
                inspection.start_next(rough, runner.pool.main.now() + _ALLOWANCE_S)


def _glanced_at(runner: Runner, checked: Sequence[Result]) -> list[Result]:
    """With ratios from two samples of each, unless those would take long."""
    worker, timer = runner.pool.main, runner.pool.timer
    frames = [(each.job, FRAME) for each in checked if each.job for _ in range(2)]
    runner.pool.warm_up.before_round(timer)  # Or the heating so far would not count.
    if worker.time(frames[:1], timer)[0].time_us * len(frames) > _GLANCE_US:
        return []
    times = [each.time_us for each in worker.time(frames, timer)]
    worker.keep_busy()
    return [
        replace(each.noting(focus=FRAME), ratios={FRAME: us / (min(times[:2]) or math.inf)})
        for each, us in zip(checked, map(min, times[::2], times[1::2]), strict=True)
    ]


def inspected(
    runner: Runner, recorder: Recorder, results: Sequence[Result], tracer: Tracer | None = None
) -> list[Result]:
    """The results with their counts. One with a hazard that the baseline lacks is now wrong."""
    ran = [each for each in results if each.job and each.record.status in ("ok", "wrong")]
    baseline = next((each for each in ran if each.record.baseline == each.record.id), None)
    if not baseline:  # It failed while it was timed, and so nothing has a ratio.
        return [*results]
    is_timed = baseline.record.stop is not None
    chosen = [each for each in ran if each.is_good or not is_timed]
    is_patient = _is_short(baseline) and not (is_timed and chosen[_FEW_VARIANTS:])
    counting = Counting(recorder, is_patient, tracer or Tracer())
    inspection = _Inspection(runner, counting, baseline, _wanted(chosen, is_timed))
    with runner.steps.step("looking for races and overruns", len(chosen)) as advance:
        (inspection.trace_some if is_timed else inspection.trace_all)(chosen, advance)
    return [inspection.judged(each) if each in ran else each for each in results]


def _is_short(result: Result) -> bool:
    return len(works(result)) <= _FEW_STAGES


def _wanted(results: Sequence[Result], is_timed: bool) -> set[str]:
    """The work to trace. Of a long frame, a sweep leaves out what cannot tell variants apart."""
    each_does = [{*works(each).values()} for each in results]
    is_whole = not is_timed or _is_short(results[0])
    return set.union(*each_does) - (set() if is_whole else set.intersection(*each_does))


@dataclass(frozen=True)
class _Inspection:
    runner: Runner
    counting: Counting
    baseline: Result
    wanted: Collection[str]

    def trace_all(self, results: Sequence[Result], advance: Advance) -> None:
        for first in range(0, len(results), _AT_ONCE):
            self._trace(results[first : first + _AT_ONCE], advance)

    def trace_some(self, timed: Sequence[Result], advance: Advance) -> None:
        """The baseline and the fastest that stands, whatever it takes; others while time allows."""
        allowance_s = _SOFTWARE_ALLOWANCE_S if self.runner.device.software else _ALLOWANCE_S
        allowance_s *= 1 if timed[_FEW_VARIANTS:] else _PATIENCE
        ends_at = self.runner.pool.main.now() + allowance_s
        while started := self.start_next(timed, ends_at):
            self._trace(started, advance)

    def start_next(self, timed: Sequence[Result], ends_at: float) -> list[Result]:
        """Those to trace together next, whose builds are now compiling."""
        counting, by_time, started = self.counting, sorted(timed, key=_ratio), []
        wishes = [self.baseline, *_by_worth(self.baseline, by_time)]
        needed = self.baseline, next((e for e in by_time if self.judged(e).is_good), None)
        waiting = [each for each in wishes if counting.untried(each, self.wanted)]
        if early := [each for each in waiting if counting.has_started(each, self.wanted)]:
            waiting = [each for each in waiting if each in early or each in needed]
        for each in sorted(waiting, key=lambda each: each not in needed)[:_AT_ONCE]:
            # Making a large build takes time too.
            if each in needed or self.runner.pool.main.now() <= ends_at:
                counting.start(each, self.runner.worker_of(each.candidate), self.wanted)
                started.append(each)
        return started

    def judged(self, result: Result) -> Result:
        counted, failures = self.counting.counted, self.counting.failures
        own, usual = works(result), works(self.baseline)
        known = [counted[work] for work in usual.values() if work in counted]
        mine = [counted[work] for work in own.values() if work in counted]
        status, reasons = result.record.status, [result.record.reason]
        if result is self.baseline:
            if found := new_hazards([], mine):
                reasons.append(f"the baseline itself is unsafe: {_listed(found)}")
        elif found := new_hazards(known, mine):
            status = "wrong"
            reasons.append(_listed(found))
            if failures.keys() & usual.values():
                reasons.append("the baseline could not be traced, and may have the same fault")
        for why in dict.fromkeys(failures[work] for work in own.values() if work in failures):
            reasons.append(f"not checked for races and overruns: {why}")
        reason = "; ".join(filter(None, reasons)) or None
        return self.counting.noted(result).noting(status=status, reason=reason)

    def _trace(self, results: Sequence[Result], advance: Advance) -> None:
        workers = {each: self.runner.worker_of(each.candidate) for each in results}
        self.counting.trace(workers, self.wanted)
        advance(len(results))


def _by_worth(baseline: Result, by_time: Sequence[Result]) -> list[Result]:
    """Those that may tie for fastest. Then the baseline's neighbours, on which `explain` weighs its
    suspects, with the largest effects first. Then the rest."""

    def is_neighbour(result: Result) -> bool:
        return len(result.record.values.items() - baseline.record.values.items()) == 1

    tied = [each for each in by_time[:_MOST_TIED] if _ratio(each) <= _TIED * _ratio(by_time[0])]
    near = sorted(filter(is_neighbour, by_time), key=lambda each: -abs(math.log(_ratio(each))))
    return [each for each in dict.fromkeys([*tied, *near, *by_time]) if each is not baseline]


def _ratio(result: Result) -> float:
    ratio = result.ratios.get(result.record.focus or "", math.nan)
    return ratio if ratio > 0 else math.inf


def _listed(sentences: Sequence[str]) -> str:
    more = len(sentences[_MOST_SENTENCES:])
    return "; ".join([*sentences[:_MOST_SENTENCES], *([f"and {more:,} more"] if more else [])])
