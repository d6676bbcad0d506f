"""Traces what-if builds before they are timed: each must be safe, and lose just one cost."""

import math
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple

from gpuprobe.counts.costs import waste
from gpuprobe.counts.counting import count
from gpuprobe.counts.lines import of_sites
from gpuprobe.counts.records import Counts
from gpuprobe.experiment.bindings import check_bound
from gpuprobe.experiment.jobs import check_program
from gpuprobe.measure.results import FAULTS
from gpuprobe.measure.tracing import Tracer
from gpuprobe.measure.worker import Worker
from gpuprobe.model.job import Job
from gpuprobe.model.plan import Dispatch, Indirect, Program
from gpuprobe.model.trace import ACCESSES, Trace
from gpuprobe.shader.what_if.edits import Steer, Uneditable
from gpuprobe.store.profiles import Trial
from gpuprobe.strategies.profiling.subject import COST_LEFT, Subject, WhatIf

_HEADROOM, _LEAST_FUEL = 8, 1 << 12
_RESTRUCTURED = ("slow-arithmetic", "small-grid")
"""The counts of these builds need not show a gain."""

Place = tuple[str, int, int | str]


class Attempt(NamedTuple):
    subject: Subject
    what_if: WhatIf
    trial: Trial | None = None
    """The suspect whose cost must go."""


@dataclass(frozen=True, eq=False)
class Build:
    what_if: WhatIf
    job: Job
    null: "Build | None" = None
    null_share: float = 1
    """The requests at its edits, over the kernel's for as much work."""


class Vetter:
    def __init__(self, worker: Worker, subjects: Sequence[Subject]) -> None:
        self._worker = worker
        trips = max((each.trace.most_trips for each in subjects), default=0)
        fuel = max(1 << (_HEADROOM * trips).bit_length(), _LEAST_FUEL)
        self._tracer = Tracer(fuel, like=[each.trace for each in subjects])
        self._traces = {(each.stage, frozenset[object]()): each.trace for each in subjects}

    def vetted(self, attempts: Sequence[Attempt]) -> list[Build | str]:
        """Each one's build, or why it cannot be believed. They compile side by side."""
        jobs = [self._started(each) for each in attempts]
        return [
            job if isinstance(job, str) else self._vetted(attempt, job)
            for attempt, job in zip(attempts, jobs, strict=True)
        ]

    def _started(self, attempt: Attempt) -> Job | str:
        subject, what_if, _ = attempt
        try:
            job = what_if.job(subject)
            program = job.program(subject.stage)
            check_program(subject.stage, program, subject.device)
            check_bound(job, subject.stage, subject.device)
        except (Uneditable, *FAULTS) as fault:
            return f"no build with {what_if.change} could be made: {fault}"
        if (subject.stage, what_if.course) not in self._traces:
            with suppress(*FAULTS):  # Tracing will find the cause.
                traced = _to_trace(subject, job).program(subject.stage)
                self._worker.start_compiling([self._tracer.build(traced)])
        self._worker.start_compiling([program])
        return job

    def _vetted(self, attempt: Attempt, job: Job) -> Build | str:
        subject, what_if, trial = attempt
        stage, program = subject.stage, job.program(subject.stage)
        try:
            self._worker.report(program)
            if (course := (stage, what_if.course)) not in self._traces:
                traced = _to_trace(subject, job)
                self._traces[course] = self._tracer.trace(self._worker, traced, [stage])[stage]
        except FAULTS as fault:
            return f"with {what_if.change}, {fault}"
        trace = self._traces[course]
        is_guarded = all(_is_guarded(program, trace.sites[e.site].space) for e in trace.overruns)
        # A lane that is made to go on past its own end may well pass that of an array.
        may_stray = subject.trace.overruns or any(isinstance(e, Steer) for e in what_if.edits)
        if not is_guarded and what_if.null and program.language == "wgsl":
            # Its null build gets the checks too, and so tells what they cost.
            checked = replace(what_if, checks=True)
            return self.vetted([Attempt(subject, checked, trial)])[0]
        if trace.overruns and not (is_guarded and may_stray):
            return f"with {what_if.change}, an index is out of bounds"
        before, after = _work(subject.trace, what_if.repeats), _work(trace)
        moved = sum(abs(after[place] - done) for place, done in before.items())
        if moved > what_if.slack * before.total() + 0.5:
            return f"with {what_if.change}, it does other work"
        if not (trial and trial.sites and what_if.course) or trial.cause in _RESTRUCTURED:
            return Build(what_if, job)
        return self._if_cheaper(attempt, trial, job, trace)

    def _if_cheaper(self, attempt: Attempt, trial: Trial, job: Job, trace: Trace) -> Build | str:
        subject, what_if, _ = attempt
        old, width = subject.counts, subject.device.subgroup_lanes
        if what_if.null and width and width < old.vendor.lanes:  # A target's are wider.
            old = count(subject.trace, replace(old.vendor, lanes=width))
        new = count(trace, old.vendor)
        lines = {(old.sites[n].file, old.sites[n].line) for n in trial.sites}

        def wasted(counts: Counts) -> float:
            cycles = waste(counts).get(trial.cause, {}).items()
            return sum(
                c for n, c in cycles if (counts.sites[n].file, counts.sites[n].line) in lines
            )

        def lanes(counts: Counts) -> float:
            """Of the code that takes the decisions: for a loop, that is its body."""
            own = {n for n, s in enumerate(counts.sites) if (s.file, s.line) in lines}
            loops = {n for n in own if counts.sites[n].kind == "loop"}
            bodies = (n for n, s in enumerate(counts.sites) if s.parent in loops)
            return of_sites(counts, [*own, *bodies]).active_lanes or 1

        if wasted(new) > COST_LEFT * wasted(old) > 0:
            return f"with {what_if.change}, the cost stays"
        if not what_if.null:
            return Build(what_if, job)
        null = replace(what_if, change=f"a null edit for {what_if.change}", edits=what_if.null)
        null_job = null.job(subject)
        self._worker.start_compiling([null_job.program(subject.stage)])
        return Build(what_if, job, Build(null, null_job), min(lanes(old) / lanes(new), 1))


def _to_trace(subject: Subject, job: Job) -> Job:
    """With a grid that is known, or the build would first be run as it is, to learn that."""
    *earlier, last = job.plan.dispatches
    assert isinstance(last, Dispatch)
    if isinstance(last.workgroups, Indirect):
        last = replace(last, workgroups=subject.trace.grid)
    program = replace(job.programs[last.program], checks=subject.program.checks)
    plan = replace(job.plan, dispatches=[*earlier, last])
    return Job({**job.programs, last.program: program}, plan)


def _is_guarded(program: Program, space: str | None) -> bool:
    return program.checks and (program.language == "wgsl" or space in ("storage", "uniform"))


def _work(trace: Trace, repeats: int = 1) -> Counter[Place]:
    """How often the whole grid runs each arm, loop body and indexed access. Edits renumber sites,
    so these go by line."""
    scale = repeats * math.prod(trace.grid) / max(len(trace.workgroups), 1)
    done, arms = Counter[Place](), Counter[int]()
    for site, executions in zip(trace.sites, trace.executions, strict=True):
        times = round(scale * int(executions.sum()))
        if site.opens and site.parent is not None:
            arms[site.parent] += 1
            owner = trace.sites[site.parent]
            done[owner.file, owner.line, arms[site.parent]] += times
        elif site.kind in ACCESSES and site.offset is None:
            done[site.file, site.line, site.kind] += times
    return done
