"""Sorts removals into idle and active, without letting any of them hang or corrupt the GPU."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from gpuprobe.errors import GpuFailure
from gpuprobe.measure.execution import Planner, Probes, report_of
from gpuprobe.measure.progress import Steps
from gpuprobe.measure.reference import Reference
from gpuprobe.measure.worker import Worker
from gpuprobe.model.plan import FRAME, Array, Buffer, Job, Program
from gpuprobe.shader.instruments.fuel import GAUGE, fuelled
from gpuprobe.shader.wgsl.removals import Ablator, Piece
from gpuprobe.shader.wgsl.workgroup_memory import poisoned
from gpuprobe.workloads.protocol import Point, Workload

Effect = Literal["idle", "active", "endless", "broken"]
_UNLIMITED = 1 << 31
_HEADROOM = 8
"""Times the intact shader's trips, which its gauge rounds down by up to a half."""
_LEAST_FUEL = 256


@dataclass(eq=False)
class Removal:
    words: str
    pieces: Sequence[tuple[str, Piece]]
    """Each with its stage."""
    programs: Mapping[str, Program]
    within: "Removal | None" = None
    """For a statement, the body that it is part of."""
    runs: bool = True
    """Whether the intact shader ever reaches the code on this input."""
    effect: Effect = "idle"
    reason: str | None = None


class Screening:
    """Runs the intact variant once, to learn its output, its longest loops and what never runs."""

    def __init__(
        self, worker: Worker, workload: Workload, point: Point, programs: Mapping[str, Program]
    ) -> None:
        self._worker = worker
        self.ablators = {s: Ablator(p) for s, p in programs.items() if p.language == "wgsl"}
        for program in programs.values():
            report_of(worker, program)
        self._job, _ = Planner(workload, worker.info).run(worker, programs, point)
        self._reference = Reference(worker, self._job)
        Probes(worker.info).run(worker, self._job)
        if (verdict := self._reference.verdict).status == "wrong":
            raise GpuFailure(f"the output is wrong with nothing removed: {verdict.reason}")
        if verdict.status == "unchecked":
            raise GpuFailure(f"nothing can be called idle: {verdict.reason}")
        traced = {s: _safe(programs[s], _UNLIMITED, traced=True) for s in self.ablators}
        gauges, fault = self._run(traced)
        if fault:
            raise GpuFailure(
                "with nothing removed, the output depends on a race, on an index out of bounds "
                f"or on workgroup memory that was never written: {fault}"
            )
        self._fuel = {s: max(_LEAST_FUEL, _HEADROOM * int(gauge[0])) for s, gauge in gauges.items()}
        self._reached = {
            block
            for stage, gauge in gauges.items()
            for block, ran in zip(self.ablators[stage].blocks, gauge[1:], strict=True)
            if ran
        }

    def at_risk(self, cut: Iterable[str]) -> list[str]:
        """The first of these stages, and all that it may hand nonsense to."""
        stages = [dispatch.stage for dispatch in self._job.plan.dispatches]
        return stages[min(map(stages.index, cut)) :]

    def removal(self, words: str, pieces: Sequence[tuple[str, Piece]]) -> Removal:
        programs = dict(self._job.programs)
        for stage in {stage for stage, _ in pieces}:
            edits = [edit for of, piece in pieces if of == stage for edit in piece.edits]
            programs[stage] = self.ablators[stage].without(edits)
        runs = any(block in self._reached for _, piece in pieces for block in piece.blocks)
        return Removal(words, pieces, programs, runs=runs)

    def sort(self, removals: Sequence[Removal], steps: Steps) -> None:
        """Sets each one's effect. Code that never runs is idle, and needs no trial."""
        builds = {removal: self._builds(removal) for removal in removals if removal.runs}
        if not builds:
            return
        programs = {p.key: p for each in builds.values() for p, _ in each.values()}
        with steps.step(f"sorting {len(builds)} removals", len(programs) + len(builds)) as advance:
            self._worker.compile(programs.values(), lambda: advance(1))
            for removal, build in builds.items():
                removal.effect, removal.reason = self._effect(build)
                advance(1)

    def _builds(self, removal: Removal) -> dict[str, tuple[Program, int]]:
        at_risk = self.at_risk(stage for stage, _ in removal.pieces)
        return {s: _safe(removal.programs[s], self._fuel[s]) for s in at_risk if s in self._fuel}

    def _effect(self, builds: Mapping[str, tuple[Program, int]]) -> tuple[Effect, str | None]:
        try:
            gauges, change = self._run(builds)
        except GpuFailure as failure:
            return "broken", str(failure)
        for stage, gauge in gauges.items():
            if gauge[0] >= self._fuel[stage]:
                return "endless", f"loops go on past {self._fuel[stage]:,} trips"
        return ("active" if change else "idle"), change

    def _run(
        self, builds: Mapping[str, tuple[Program, int]]
    ) -> tuple[dict[str, Array], str | None]:
        """Gives each build's gauge, and how the output differs from the intact variant's."""
        worker, plan = self._worker, self._job.plan
        gauges = {f"{GAUGE} {stage}": Buffer(4 * words) for stage, (_, words) in builds.items()}
        dispatches = [
            replace(each, bind={**each.bind, GAUGE: f"{GAUGE} {each.stage}"})
            for each in plan.dispatches
        ]
        job = Job(
            {**self._job.programs, **{stage: build for stage, (build, _) in builds.items()}},
            replace(plan, resources={**plan.resources, **gauges}, dispatches=dispatches),
        )
        for build, _ in builds.values():
            report_of(worker, build)
        worker.run(job)
        change = self._change(job)
        if len(dispatches) > 1:
            # A plan that clears itself finds what the last frame left, so resets are not idle.
            worker.time([(job, FRAME)])
            later = self._change(job)
            change = change or later
        read = {stage: worker.read(job, f"{GAUGE} {stage}").view("u4") for stage in builds}
        return read, change

    def _change(self, job: Job) -> str | None:
        worker = self._worker
        for counter in job.plan.counters:
            count = worker.read(job, counter.buffer, 4 * counter.word + 4).view("u4")[-1]
            if counter.capacity is not None and count > counter.capacity:
                raise GpuFailure(f"{counter.name} overflows")
        return self._reference.judge(worker, job).reason


def _safe(program: Program, fuel: int, traced: bool = False) -> tuple[Program, int]:
    """A removal may leave workgroup memory unwritten. Luck must not make it look idle or finite."""
    build, words = fuelled(program, fuel, traced=traced)
    return poisoned(build), words
