"""Sorts removals into idle and active, without letting any of them hang or corrupt the GPU."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from gpuprobe.errors import GpuFailure
from gpuprobe.measure.planner import overflowed
from gpuprobe.measure.reference import Reference
from gpuprobe.measure.results import Candidate
from gpuprobe.measure.runner import Runner
from gpuprobe.model.job import Job
from gpuprobe.model.plan import Array, Program
from gpuprobe.shader.instruments import fuel
from gpuprobe.shader.wgsl.removals import Ablator, Piece
from gpuprobe.shader.wgsl.workgroup_memory import poisoned

Effect = Literal["idle", "active", "endless", "broken"]
_UNLIMITED = 1 << 31
_HEADROOM = 8
"""Times the intact shader's trips, which its gauge rounds down by up to a half."""
_LEAST_FUEL = 256


@dataclass(frozen=True, eq=False)
class Removal:
    words: str
    pieces: Sequence[tuple[str, Piece]]
    """Each with the name of its program."""
    programs: Mapping[str, Program]
    within: "Removal | None" = None
    """For a statement, the body that it is part of."""
    runs: bool = True
    """Whether the intact shader ever reaches the code on this input."""
    effect: Effect = "idle"
    reason: str | None = None


class Screening:
    """Runs the intact variant once, to learn its output, its longest loops and what never runs."""

    def __init__(self, runner: Runner, intact: Candidate) -> None:
        self._steps, programs = runner.steps, intact.programs
        self.ablators = {s: Ablator(p) for s, p in programs.items() if p.language == "wgsl"}
        frame = runner.run(intact)
        self._worker, self._job = frame.worker, Job(programs, frame.job.plan)
        self._reference = Reference(frame.worker, frame.job)
        if (verdict := self._reference.verdict).status == "wrong":
            raise GpuFailure(f"the output is wrong with nothing removed: {verdict.reason}")
        if verdict.status == "unchecked":
            raise GpuFailure(f"nothing can be called idle: {verdict.reason}")
        traced = {name: _safe(programs[name], _UNLIMITED, traced=True) for name in self.ablators}
        gauges, fault = self._run(traced)
        if fault:
            raise GpuFailure(
                "with nothing removed, the output depends on a race, on an index out of bounds "
                f"or on workgroup memory that was never written: {fault}"
            )
        self._fuel = {name: max(_LEAST_FUEL, _HEADROOM * g.trips) for name, g in gauges.items()}
        self._reached = {
            block
            for name, gauge in gauges.items()
            for block, ran in zip(self.ablators[name].blocks, gauge.reached, strict=True)
            if ran
        }

    def at_risk(self, cut: Iterable[str]) -> list[str]:
        """The first of these programs to run, and all that it may hand nonsense to."""
        names = [*map(self._job.program_name, self._job.stages)]
        return list(dict.fromkeys(names[min(map(names.index, cut)) :]))

    def removal(self, words: str, pieces: Sequence[tuple[str, Piece]]) -> Removal:
        programs = dict(self._job.programs)
        for name in {name for name, _ in pieces}:
            edits = [edit for of, piece in pieces if of == name for edit in piece.edits]
            programs[name] = self.ablators[name].without(edits)
        runs = any(block in self._reached for _, piece in pieces for block in piece.blocks)
        return Removal(words, pieces, programs, runs=runs)

    def screened(self, removals: Sequence[Removal]) -> list[Removal]:
        """Each with its effect. Code that never runs is idle, and needs no trial."""
        builds = {removal: self._builds(removal) for removal in removals if removal.runs}
        if not builds:
            return list(removals)
        programs = {p.key: p for each in builds.values() for p in each.values()}
        words, done = f"sorting {len(builds)} removals", {}
        with self._steps.step(words, len(programs) + len(builds)) as advance:
            self._worker.compile(programs.values(), lambda: advance(1))
            for removal, build in builds.items():
                effect, reason = self._effect(build)
                done[removal] = replace(removal, effect=effect, reason=reason)
                advance(1)
        return [done.get(each, each) for each in removals]

    def _builds(self, removal: Removal) -> dict[str, Program]:
        at_risk = self.at_risk(name for name, _ in removal.pieces)
        return {n: _safe(removal.programs[n], self._fuel[n]) for n in at_risk if n in self._fuel}

    def _effect(self, builds: Mapping[str, Program]) -> tuple[Effect, str | None]:
        try:
            gauges, change = self._run(builds)
        except GpuFailure as failure:
            return "broken", str(failure)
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


def _safe(program: Program, trips: int, traced: bool = False) -> Program:
    """A removal may leave workgroup memory unwritten. Luck must not make it look idle or finite."""
    return poisoned(fuel.build(program, trips, traced=traced))
