"""Running single variants, with no run folder: for `render`, tests and benchmarks."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

import numpy as np

from gpuprobe.experiment.file import Experiment
from gpuprobe.experiment.jobs import programs_of
from gpuprobe.experiment.space import expand
from gpuprobe.measure.execution import Planner, Probes, read_output, report_of
from gpuprobe.measure.pool import WorkerPool
from gpuprobe.measure.warm_up import WARM_UP_S
from gpuprobe.measure.worker import Worker
from gpuprobe.model.device import DeviceInfo
from gpuprobe.model.plan import FRAME, Array, Job
from gpuprobe.workloads.protocol import Workload


@dataclass(frozen=True)
class Result:
    outputs: dict[str, Array]
    counters: dict[str, int]


class Bench:
    def __init__(
        self, workload: Workload, subgroup: int | None = None, device: str | None = None
    ) -> None:
        self.workload = workload
        self.pool = WorkerPool(device)
        self._fixed = {"subgroup": subgroup} if subgroup else {}
        self._last: tuple[Worker, Job] | None = None
        self._warm = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.pool.close()

    @property
    def device(self) -> DeviceInfo:
        return self.pool.device

    def run(self, **values: Any) -> Result:
        """One frame. Axes that are left out take their defaults."""
        worker, job, counters = self._frame(values, None)
        outputs = [*job.plan.outputs, *job.plan.maps]
        result = Result(
            {each.resource: read_output(worker, job, each) for each in outputs}, counters
        )
        if self._canaries:
            self._canaries.run(worker, job)
        return result

    def output(self, **values: Any) -> Array:
        """A frame's first output. Where loops can be cut, only the builds that notice it run."""
        worker, job, counters = self._frame(values, self._canaries)
        if self._canaries:
            self._canaries.refuse_cuts(worker, job, counters)
        return read_output(worker, job, job.plan.outputs[0])

    def read(self, resource: str, dtype: str = "u1") -> Array:
        """A resource as the last frame left it."""
        assert self._last
        worker, job = self._last
        return worker.read(job, resource).view(dtype)

    def time(self, rounds: int = 0, **values: Any) -> dict[str, float]:
        """Each stage's and the frame's median time, in microseconds."""
        self.pool.main.heat()
        self.run(**values)
        assert self._last
        worker, job = self._last
        stages = [*job.programs, FRAME]
        worker.stop_heating(WARM_UP_S / 20 if self._warm else WARM_UP_S)
        self._warm = True
        rounds = rounds or (5 if self.device.software else 60)
        times = worker.time([(job, stage) for stage in stages] * rounds)
        worker.heat()
        medians = np.nanmedian(np.reshape(times, (rounds, -1)), axis=0)
        return dict(zip(stages, medians.tolist(), strict=True))

    @cached_property
    def _canaries(self) -> Probes | None:
        return Probes(self.device) if self.device.loop_limit else None

    def _frame(
        self, values: dict[str, Any], probes: Probes | None
    ) -> tuple[Worker, Job, dict[str, int]]:
        overrides = {name: [value] for name, value in (self._fixed | values).items()}
        _, (variant,) = expand(Experiment("bench", self.workload, overrides=overrides), self.device)
        worker = self.pool.worker_for(variant.point.subgroup)
        programs = programs_of(self.workload, variant.point, self.device)
        if self._last:
            self._last[0].release()
        builds = [(probes and probes.build(each)) or each for each in programs.values()]
        worker.compile(builds)
        for build in builds:
            report_of(worker, build)
        planner = Planner(self.workload, self.device)
        job, counters = planner.run(worker, programs, variant.point, probes)
        self._last = worker, job
        return worker, job, counters
