"""Running one variant to a whole result: no buffer overflowed, and no loop was cut short."""

import threading
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from gpuprobe.errors import GpuFailure, GpuTimeout, WorkerDied
from gpuprobe.experiment.grids import grid_fault
from gpuprobe.experiment.jobs import job_of
from gpuprobe.measure.worker import Worker
from gpuprobe.model.device import DeviceInfo, DriverReport
from gpuprobe.model.plan import Array, Buffer, Counter, Indirect, Job, Output, Program
from gpuprobe.shader.instruments.any_language import instrumented
from gpuprobe.shader.instruments.census import CUT, PEAK, PROBE, PROBE_START
from gpuprobe.shader.wgsl.messages import locate
from gpuprobe.workloads.protocol import Point, Workload

_MOST_GROWTHS = 12


def report_of(worker: Worker, program: Program) -> DriverReport:
    """Compiles, with errors put in terms of the user's source."""
    try:
        return worker.report(program)
    except (GpuTimeout, WorkerDied):
        raise
    except GpuFailure as failure:
        raise GpuFailure(locate(str(failure), program)) from None


def read_output(worker: Worker, job: Job, output: Output) -> Array:
    return worker.read(job, output.resource, output.size).view(output.dtype).reshape(output.shape)


class Expectations:
    """Outputs' expected values as buffers. An array that many variants share is hashed once."""

    def __init__(self) -> None:
        self._latest: dict[str, Buffer] = {}

    def of(self, output: Output) -> Buffer:
        assert output.expected is not None
        latest = self._latest.get(output.resource)
        if latest is None or latest.data is not output.expected:
            latest = self._latest[output.resource] = Buffer.of(output.expected)
        return latest


class Planner:
    """Plans the variants of one input, and remembers how large their buffers had to be."""

    def __init__(self, workload: Workload, device: DeviceInfo) -> None:
        self._workload = workload
        self._device = device
        self._demand: dict[str, int] = {}
        self._planning = threading.Lock()

    def job(self, programs: Mapping[str, Program], point: Point) -> Job:
        with self._planning:
            plan = self._workload.plan(point, self._device, dict(self._demand))
        return job_of(programs, plan, self._device)

    def run(
        self,
        worker: Worker,
        programs: Mapping[str, Program],
        point: Point,
        probes: "Probes | None" = None,
    ) -> tuple[Job, dict[str, int]]:
        """Runs a frame, again with larger buffers while any overflows. Gives its counters.

        With `probes`, their builds stand in for the programs.
        """
        for _ in range(_MOST_GROWTHS):
            job = self.job(programs, point)
            if probes:
                job = probes.job(worker, job)
            counts = worker.run(job)
            overflowed = [
                counter.name
                for counter in job.plan.counters
                if counter.capacity is not None and counts[counter.name] > counter.capacity
            ]
            if not overflowed:
                _refuse_impossible_grids(worker, job)
                return job, counts
            with self._planning:
                for name in overflowed:
                    self._demand[name] = max(counts[name], self._demand.get(name, 0))
        raise GpuFailure(f"{overflowed[0]} still overflows after growing {_MOST_GROWTHS} times")


def _refuse_impossible_grids(worker: Worker, job: Job) -> None:
    for dispatch in job.plan.dispatches:
        if isinstance(grid := dispatch.workgroups, Indirect):
            counts = worker.read(job, grid.buffer, 4 * (grid.word + 3)).view("u4")[-3:]
            if fault := grid_fault(counts.tolist(), worker.info):
                raise GpuFailure(f"the indirect grid of {dispatch.stage} cannot have run: {fault}")


class Probes:
    """The instrumented builds of programs, which count live workgroups and notice cut loops."""

    def __init__(self, device: DeviceInfo) -> None:
        self._loop_limit = device.loop_limit
        self._builds: dict[str, Program | None] = {}

    def build(self, program: Program) -> Program | None:
        if program.key not in self._builds:
            # The costly part is the same for any checks and subgroup size.
            plain = replace(program, checks=False, subgroup=None)
            if plain.key not in self._builds:
                self._builds[plain.key] = instrumented(plain, canary=bool(self._loop_limit))
            build = self._builds[plain.key]
            options: dict[str, Any] = {"checks": program.checks, "subgroup": program.subgroup}
            self._builds[program.key] = build and replace(build, **options)
        return self._builds[program.key]

    def run(self, worker: Worker, job: Job) -> dict[str, int]:
        """Runs a frame of them, and gives each stage's peak count of live workgroups."""
        counts = worker.run(self.job(worker, job))
        self.refuse_cuts(worker, job, counts)
        # Only the builds of WGSL programs count their workgroups.
        return {stage: peak for stage in job.programs if (peak := counts.get(f"{PEAK} {stage}"))}

    def job(self, worker: Worker, job: Job) -> Job:
        """The same frame by the instrumented builds, with their counters added."""
        builds = {stage: self._usable(worker, each) for stage, each in job.programs.items()}
        probes = {stage: f"{PROBE} {stage}" for stage, build in builds.items() if build}
        start = Buffer.of(np.array(PROBE_START, "u4"))
        counters = [
            Counter(f"{word} {stage}", name, word)
            for stage, name in probes.items()
            for word in (PEAK, CUT)
        ]
        plan = replace(
            job.plan,
            resources={**job.plan.resources, **dict.fromkeys(probes.values(), start)},
            dispatches=[
                replace(each, bind={**each.bind, PROBE: f"{PROBE} {each.stage}"})
                for each in job.plan.dispatches
            ],
            counters=[*job.plan.counters, *counters],
        )
        programs = {stage: build or job.programs[stage] for stage, build in builds.items()}
        return Job(programs, plan)

    def refuse_cuts(self, worker: Worker, job: Job, counts: Mapping[str, int]) -> None:
        for stage in job.programs:
            if counts.get(f"{CUT} {stage}"):
                raise GpuFailure(
                    f"{worker.info.name} cut the loops of {stage} short, as it does after "
                    f"{self._loop_limit:,} iterations: give each invocation less work, or use a "
                    "newer Mesa"
                )

    def _usable(self, worker: Worker, program: Program) -> Program | None:
        build = self.build(program)
        try:
            if build:
                worker.report(build)
        except GpuFailure as failure:
            if self._loop_limit:
                raise GpuFailure(f"its loops cannot be checked for cuts: {failure}") from None
            return None
        return build
