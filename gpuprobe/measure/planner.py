"""Runs a variant to a whole result: no buffer overflowed, and no grid was impossible."""

import threading
from collections.abc import Iterator, Mapping

from gpuprobe.errors import GpuFailure
from gpuprobe.experiment.grids import grid_fault
from gpuprobe.experiment.jobs import job_of, programs_of
from gpuprobe.experiment.space import Variant
from gpuprobe.measure.executor import Readback
from gpuprobe.measure.worker import Worker
from gpuprobe.model.device import DeviceInfo
from gpuprobe.model.job import Job
from gpuprobe.model.plan import Array, Program
from gpuprobe.workloads.protocol import Point, Retrying, Workload

_MOST_GROWTHS = 12


class Planner:
    """Plans the variants of one input, and remembers how large their buffers had to be."""

    def __init__(self, workload: Workload, device: DeviceInfo) -> None:
        self._workload = workload
        self._device = device
        self._demand: dict[str, int] = {}
        self._planning = threading.Lock()

    def job(self, variant: Variant, programs: Mapping[str, Program]) -> Job:
        with self._planning:
            plan = self._workload.plan(variant.point, self._device, dict(self._demand))
        return job_of(programs, plan, self._device)

    def run(
        self, worker: Worker, variant: Variant, programs: Mapping[str, Program]
    ) -> tuple[Job, Readback]:
        """Runs a frame, again with larger buffers while any overflows."""
        for _ in range(_MOST_GROWTHS):
            job = self.job(variant, programs)
            readback = worker.run(job)
            if not (overflows := overflowed(job, readback)):
                for stage, grid in readback.grids.items():
                    if fault := grid_fault(grid, self._device):
                        raise GpuFailure(f"the indirect grid of {stage} cannot have run: {fault}")
                return job, readback
            with self._planning:
                for name in overflows:
                    self._demand[name] = max(readback.counters[name], self._demand.get(name, 0))
        raise GpuFailure(f"{overflows[0]} still overflows after growing {_MOST_GROWTHS} times")

    def attempts(
        self, worker: Worker, variant: Variant, programs: Mapping[str, Program]
    ) -> Iterator[tuple[Job, Readback]]:
        """Runs a frame, and one of each other plan that the caller goes on to ask for."""
        device = self._device

        def outputs_of(workload: Workload, point: Point) -> dict[str, Array]:
            own = programs_of(workload, point, device)
            worker.run(job := job_of(own, workload.plan(point, device, {}), device))
            return {each.resource: worker.output(job, each) for each in job.plan.outputs}

        yield self.run(worker, variant, programs)
        if isinstance(self._workload, Retrying):
            plans = self._workload.other_plans(variant.point, device, outputs_of)
            while True:
                with self._planning:
                    if not (plan := next(plans, None)):
                        return
                job = job_of(programs, plan, device)
                yield job, worker.run(job)


def overflowed(job: Job, readback: Readback) -> list[str]:
    return [
        counter.name
        for counter in job.plan.counters
        if counter.capacity is not None and readback.counters[counter.name] > counter.capacity
    ]
