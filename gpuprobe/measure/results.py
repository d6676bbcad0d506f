"""A variant on its way through a sweep, and the record that it leaves."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from gpuprobe.compiler.statistics import columns
from gpuprobe.errors import GpuFailure, GpuTimeout, Skip
from gpuprobe.experiment.file import Experiment
from gpuprobe.experiment.jobs import programs_of
from gpuprobe.experiment.space import Variant, expand
from gpuprobe.measure.execution import Expectations, Planner, report_of
from gpuprobe.measure.pool import subgroup_size
from gpuprobe.measure.worker import Worker
from gpuprobe.model.device import DeviceInfo
from gpuprobe.model.plan import Job, Program, Sampler, digest
from gpuprobe.shader.watchdog import time_limit
from gpuprobe.shader.wgsl.tokens import ShaderError
from gpuprobe.store.format import ExperimentRecord, StageRecord, Status, VariantRecord
from gpuprobe.store.writer import RunWriter
from gpuprobe.workloads.protocol import Workload

_SUFFIXES = {"wgsl": "wgsl", "glsl": "comp", "spirv": "spv"}


@dataclass(eq=False)
class Trial:
    variant: Variant
    record: VariantRecord
    programs: dict[str, Program] = field(default_factory=dict)
    memory: dict[tuple[str, str], int] = field(default_factory=dict)
    """The size of each resource, by its name and key."""
    fingerprint: str = ""
    job: Job | None = None
    """What was checked, and is timed."""

    @property
    def alive(self) -> bool:
        return self.record.status in ("ok", "compiled")

    def fail(self, failure: Exception) -> None:
        self.record.status = "timeout" if isinstance(failure, GpuTimeout) else "failed"
        self.record.reason = str(failure)

    @contextmanager
    def attempt(self) -> Iterator[None]:
        """What goes wrong with this variant inside the block is its result, not the sweep's end."""
        try:
            yield
        except Skip as skip:
            self.record.status, self.record.reason = "skipped", str(skip)
        except (GpuFailure, ShaderError) as failure:
            self.fail(failure)

    def record_compilation(self, worker: Worker, writer: RunWriter) -> None:
        for stage, program in self.programs.items():
            source = writer.add_text(program.code, _SUFFIXES[program.language])
            record = self.record.stages[stage] = StageRecord(source=source)
            report = report_of(worker, program)
            size = subgroup_size(worker, program.subgroup, report.subgroup_size)
            invocations = math.prod(program.workgroup_size)
            record.statistics = dict(report.statistics)
            record.columns = {"workgroup_size": invocations}
            record.columns |= columns(worker.info, program, report)
            if size:
                fill = invocations / (size * math.ceil(invocations / size))
                record.columns |= {"subgroup_size": size, "lane_fill": fill}
            if report.assembly:
                record.assembly = writer.add_text(report.assembly, "asm")


def prepare_all(experiment: Experiment, device: DeviceInfo) -> tuple[ExperimentRecord, list[Trial]]:
    with time_limit(experiment.settings.timeout):
        record, variants = expand(experiment, device)
        expectations = Expectations()
        return record, [
            _prepare(experiment.workload, variant, device, expectations) for variant in variants
        ]


def forecast(experiment: Experiment, device: DeviceInfo) -> Iterator[dict[str, object]]:
    """What a sweep would do with each variant. Nothing is compiled or run."""
    seen = set()
    for trial in prepare_all(experiment, device)[1]:
        record, work = trial.record, (trial.variant.input, trial.fingerprint)
        status = record.status if not trial.alive else "duplicate" if work in seen else "planned"
        seen.add(work)
        yield {**record.values, "status": status, "reason": record.reason}


def _prepare(
    workload: Workload, variant: Variant, device: DeviceInfo, expectations: Expectations
) -> Trial:
    """Generates a variant and plans it once, so that a user's mistake shows before any timing."""
    status: Status = "ok" if device.executes else "compiled"
    record = VariantRecord(id=variant.id, device=device.name, values=variant.values, status=status)
    trial = Trial(variant, record)
    with trial.attempt():
        trial.programs = programs_of(workload, variant.point, device)
        if device.executes:
            job = Planner(workload, device).job(trial.programs, variant.point)
            outputs = job.plan.outputs
            expected = [expectations.of(each).key for each in outputs if each.expected is not None]
            trial.fingerprint = digest(job.key, *expected)
            record.fingerprint = trial.fingerprint
            trial.memory = {
                (name, resource.key): resource.size
                for name, resource in job.plan.resources.items()
                if not isinstance(resource, Sampler)
            }
    return trial
