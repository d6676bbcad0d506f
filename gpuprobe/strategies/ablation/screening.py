"""Sorts removals into idle and active, without letting any of them hang or corrupt the GPU."""

import math
import time
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

import numpy as np

from gpuprobe.errors import GpuFailure, GpuTimeout
from gpuprobe.measure.planner import overflowed
from gpuprobe.measure.reference import Reference
from gpuprobe.measure.results import Candidate
from gpuprobe.measure.runner import Runner
from gpuprobe.model.job import Job
from gpuprobe.model.plan import Array, Program
from gpuprobe.shader.instruments import fuel
from gpuprobe.shader.instruments.fuel import on_trial
from gpuprobe.strategies.ablation.removal import Effect, Removal, Subject

LONGER = "(--timeout gives it longer)"
_UNLIMITED = 1 << 31
_HEADROOM = 8
"""Times the intact shader's trips, which its gauge rounds down by up to a half."""
_LEAST_FUEL = 256
_AT_ONCE = 8
"""Trials whose builds compile side by side."""


class Screening:
    """Runs the intact variant once, to learn its output, its longest loops and what never runs."""

    def __init__(
        self,
        runner: Runner,
        intact: Candidate,
        subject: Subject,
        stages: Sequence[str],
        seconds: float = math.inf,
    ) -> None:
        """No trial starts after so many seconds of them."""
        self._steps, self._ablators, self._seconds = runner.steps, subject.ablators, seconds
        self._spent = 0.0
        self._out_of_time = f"{runner.device.name} had used up its {seconds:g} s {LONGER}"
        for frame in runner.attempts(intact):
            self._reference = Reference(frame.worker, frame.job)
            if self._reference.verdict.status != "wrong":
                break
        self._worker, self._job = frame.worker, Job(intact.programs, frame.job.plan)
        if (verdict := self._reference.verdict).status == "wrong":
            raise GpuFailure(f"the output is wrong with nothing removed: {verdict.reason}")
        if verdict.status == "unchecked":
            raise GpuFailure(f"nothing can be called idle: {verdict.reason}")
        traced = {
            n: on_trial(intact.programs[n], _UNLIMITED, traced=True) for n in self.at_risk(stages)
        }
        gauges, fault = self._run(traced)
        if fault:
            raise GpuFailure(
                "with nothing removed, the output depends on a race, on an index out of bounds "
                f"or on memory that was never written: {fault}"
            )
        self._fuel = {name: max(_LEAST_FUEL, _HEADROOM * g.trips) for name, g in gauges.items()}
        self._hazards = {name: self._ablators[name].hazard for name in traced}
        self._reached = {
            (name, block)
            for name, gauge in gauges.items()
            for block, ran in zip(self._ablators[name].blocks, gauge.reached, strict=True)
            if ran
        }

    def at_risk(self, cut: Iterable[str]) -> list[str]:
        """The first of these programs to run, and all that it may hand nonsense to."""
        names = [*map(self._job.program_name, self._job.stages)]
        return list(dict.fromkeys(names[min(map(names.index, cut)) :]))

    def screened(self, removals: Sequence[Removal]) -> dict[Removal, Removal]:
        """Each with its effect, or the reason why it has none. They are tried in this order."""
        done = {removal: self._untried(removal) for removal in removals}
        waiting = [each for each in removals if not (done[each].effect or done[each].reason)]
        if not waiting:
            return done
        with self._steps.step(f"sorting {len(waiting)} removals", len(waiting)) as advance:
            builds: dict[Removal, dict[str, Program]] = {}
            for at, removal in enumerate(waiting):
                start = time.monotonic()
                if self._spent < self._seconds:
                    if removal not in builds:
                        builds = {r: self._builds(r) for r in waiting[at : at + _AT_ONCE]}
                        self._worker.compile(p for each in builds.values() for p in each.values())
                    effect, reason = self._effect(builds[removal])
                else:
                    effect, reason = None, self._out_of_time
                done[removal] = replace(done[removal], effect=effect, reason=reason)
                self._spent += time.monotonic() - start
                advance(1)
        return done

    def _untried(self, removal: Removal) -> Removal:
        """Code that never runs is idle, and needs no trial."""
        if self._reached.isdisjoint((n, b) for n, piece in removal.pieces for b in piece.blocks):
            return replace(removal, runs=False, effect="idle")
        at_risk = self.at_risk(name for name, _ in removal.pieces)
        if hazard := next(filter(None, map(self._hazards.get, at_risk)), None):
            return replace(removal, runs=True, reason=f"it is not safe to run, with {hazard}")
        return replace(removal, runs=True)

    def _builds(self, removal: Removal) -> dict[str, Program]:
        at_risk = self.at_risk(name for name, _ in removal.pieces)
        return {name: on_trial(removal.programs[name], self._fuel[name]) for name in at_risk}

    def _effect(self, builds: Mapping[str, Program]) -> tuple[Effect | None, str | None]:
        try:
            gauges, change = self._run(builds)
        except GpuFailure as failure:
            return None if isinstance(failure, GpuTimeout) else "broken", str(failure)
        for name, gauge in gauges.items():
            if gauge.trips >= self._fuel[name]:
                return "endless", f"loops go on past {self._fuel[name]:,} trips"
        return ("active" if change else "idle"), change

    def _run(self, builds: Mapping[str, Program]) -> tuple[dict[str, fuel.Gauge], str | None]:
        """Gives each build's gauge, and how the output differs from the intact variant's."""
        job, change = self._job.with_programs(builds), None
        logs: dict[str, list[Array]] = {name: [] for name in builds}
        # A plan that clears itself finds what the last frame left, so resets are not idle.
        for again in (False, True) if len(job.plan.dispatches) > 1 else (False,):
            readback = self._worker.run(job, again)
            if overflows := overflowed(job, readback):
                raise GpuFailure(f"{overflows[0]} overflows")
            change = change or self._reference.judge(self._worker, job).reason
            for stage, log in readback.logs[fuel.LOG].items():
                logs[job.program_name(stage)].append(log)
        return {name: fuel.decode(np.max(each, axis=0)) for name, each in logs.items()}, change
