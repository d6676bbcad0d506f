"""Runs drafts on a device, in builds that end whatever their data and that log what they did."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from gpuprobe.experiment.file import Experiment, ExperimentFile
from gpuprobe.measure.executor import Readback
from gpuprobe.measure.pool import WorkerPool
from gpuprobe.measure.reference import Reference, Verdict, untouched
from gpuprobe.measure.results import FAULTS
from gpuprobe.measure.runner import Runner
from gpuprobe.model.device import DeviceInfo
from gpuprobe.model.plan import Program
from gpuprobe.model.values import Value
from gpuprobe.shader.instruments import fuel, reach
from gpuprobe.strategies.drafting.draft import Draft
from gpuprobe.strategies.drafting.executed import executed
from gpuprobe.strategies.drafting.files import host_text, used_inputs
from gpuprobe.strategies.drafting.instructions import rolled
from gpuprobe.strategies.drafting.outcome import Change, Outcome
from gpuprobe.workloads.kernel.workload import Kernel
from gpuprobe.workloads.protocol import Point

LITTLE_FUEL, MOST_FUEL = 1 << 12, 1 << 15
"""The loop trips after which an invocation is taken never to end. A bad guess burns them all."""
_NOT_THE_KERNELS = ("subgroup", "checks")

Table = Mapping[str, list[Value]]


class _Build(NamedTuple):
    program: Program
    traced: Program
    """That whose blocks the gauge tells of."""
    probes: list[reach.Probe]
    fuel: int

    @classmethod
    def of(cls, program: Program, pointed: int, trips: int) -> "_Build":
        if program.language == "wgsl":
            built, probes = reach.build(fuel.build(program, trips, traced=True))
            return cls(built, program, probes, trips)
        # The other way round, since the fuel instrument would mend stray indices unseen.
        probed, probes = reach.build(rolled(program), pointed)
        return cls(fuel.build(probed, trips, traced=True), probed, probes, trips)


class _Guarded(Kernel):
    trials: "Trials"

    def programs(self, p: Point, device: DeviceInfo) -> Mapping[str, Program]:
        programs = super().programs(p, device)
        return {name: self.trials.guarded(each) for name, each in programs.items()}

    def forget_host(self) -> None:
        with suppress(AttributeError):
            del self._feeder


class Checked(NamedTuple):
    values: Mapping[str, Value]
    status: str
    reason: str | None
    outcome: Outcome
    """Without its outputs."""
    code: object = None
    """As `executed` gives it."""


class Trials:
    """Keeps the readings and builds of one shader, so that a further guess costs only its run."""

    def __init__(self, pool: WorkerPool, folder: Path) -> None:
        self._pool, self._host = pool, folder / "host.py"
        self._runners: dict[str, tuple[_Guarded, Runner]] = {}
        self._builds: dict[tuple[str, int, int], _Build] = {}
        self.fuel = LITTLE_FUEL
        self._pointed = 0

    def guarded(self, program: Program) -> Program:
        if (key := (program.key, self._pointed, self.fuel)) not in self._builds:
            self._builds[key] = _Build.of(program, self._pointed, self.fuel)
        return self._builds[key].program

    def attempt(self, draft: Draft) -> Outcome:
        """One frame of the baseline."""
        runner = self._runner(draft, {}, {})
        try:
            frame = runner.run(candidate := runner.prepare(next(iter(runner.space))))
        except FAULTS as fault:
            return Outcome(str(fault))
        job, outputs = frame.job, frame.outputs()
        changes = {}
        for each in job.plan.outputs:
            was_poisoned = getattr(job.plan.resources[each.resource], "data", None) is None
            before = untouched(job, each)
            changes[each.resource] = Change.of(outputs[each.resource], before, was_poisoned)
        outcome = _logged(draft, self._build(candidate.programs), frame.readback)
        most = max(each.written for each in changes.values()) / draft.size.of("count", draft.n)
        return replace(outcome, outputs=outputs, changes=changes, extent=max(most, outcome.extent))

    def check(self, draft: Draft, axes: Table, inputs: Table | None = None) -> Iterator[Checked]:
        """Checks the draft with these values, and its first for everything else.

        Unlike a runner's group, it compiles each variant once, and only when it is asked for.
        """
        runner = self._runner(draft, axes, inputs or {})
        for _, same in groupby(runner.space, lambda variant: variant.input):
            reference = None
            for variant in same:
                try:
                    frame = runner.run(candidate := runner.prepare(variant))
                    build = self._build(candidate.programs)
                    outcome = _logged(draft, build, frame.readback)
                    if outcome.is_endless:
                        verdict = Verdict("unchecked")
                    elif reference:
                        verdict = reference.judge(frame.worker, frame.job)
                    else:
                        verdict = (reference := Reference(frame.worker, frame.job)).verdict
                except FAULTS as fault:
                    yield Checked(variant.values, "failed", str(fault), Outcome(str(fault)))
                else:
                    code = executed(build.traced, outcome.reached) if axes else None
                    yield Checked(variant.values, verdict.status, verdict.reason, outcome, code)

    def _build(self, programs: Mapping[str, Program]) -> _Build:
        [program] = programs.values()
        return next(
            each
            for each in self._builds.values()
            if (each.program.code, each.program.overrides) == (program.code, program.overrides)
        )

    def _runner(self, draft: Draft, axes: Table, inputs: Table) -> Runner:
        table = {**used_inputs(draft), **draft.axes}
        first = {name: each[:1] for name, each in table.items() if name not in _NOT_THE_KERNELS}
        inputs = {name: each for name, each in {**first, **inputs}.items() if name not in axes}
        self._host.write_text(host_text(draft), encoding="utf-8")
        self._pointed = draft.length(reach.POINTED) if reach.POINTED in draft.guesser.tails else 1
        if (key := repr((inputs, axes))) not in self._runners:
            source = draft.source
            kernel = _Guarded(
                source.path,
                self._host,
                inputs=inputs,
                axes=axes,
                entry=source.entry,
                defines=source.defines,
                include=source.include,
            )
            kernel.trials = self
            file = ExperimentFile(inputs=inputs, axes=dict(axes))
            experiment = Experiment(name="init", file=file, given=kernel)
            self._runners[key] = kernel, Runner(experiment, self._pool)
        kernel, runner = self._runners[key]
        kernel.forget_host()
        return runner


def _logged(draft: Draft, build: _Build, readback: Readback) -> Outcome:
    [gauge] = map(fuel.decode, readback.logs[fuel.LOG].values())
    [found] = (reach.decode(log, build.probes) for log in readback.logs[reach.LOG].values())
    needed, values = {}, [0]
    for name, tails in draft.guesser.tails.items():
        if size := found.bytes.get(name):
            needed[name] = size if name == reach.POINTED else -(-size // tails[0].stride)
            values.append(min(needed[name], draft.length(name)) * -(-tails[0].stride // 4))
    shares = {name: each / draft.length(name) for name, each in needed.items()}
    return Outcome(
        needed=needed,
        shares=shares | found.overruns,
        extent=max(values) / draft.size.of("count", draft.n),
        writers=found.writers,
        strays=found.strays,
        reached=gauge.reached,
        trips=gauge.trips,
        is_endless=gauge.trips >= build.fuel,
    )
