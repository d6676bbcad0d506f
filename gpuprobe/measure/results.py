"""A variant before it is measured, and after."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from gpuprobe.errors import GpuFailure, GpuTimeout, Skip
from gpuprobe.experiment.space import Variant
from gpuprobe.measure.executor import Readback
from gpuprobe.model.job import Job
from gpuprobe.model.plan import Program
from gpuprobe.shader.wgsl.tokens import ShaderError
from gpuprobe.store.format import GOOD, Status, VariantRecord

FAULTS = Skip, GpuFailure, ShaderError
"""What is the result of one variant, and not the end of a run."""


def status_of(fault: Exception) -> Status:
    if isinstance(fault, Skip):
        return "skipped"
    return "timeout" if isinstance(fault, GpuTimeout) else "failed"


@dataclass(frozen=True, eq=False)
class Candidate:
    """A variant with its programs, or with the fault that rules it out."""

    variant: Variant
    programs: Mapping[str, Program] = field(default_factory=dict)
    fault: Exception | None = None
    fingerprint: str | None = None
    """A digest of its programs and data."""
    memory: Mapping[tuple[str, str], int] = field(default_factory=dict)
    """The size of each resource, by its name and key."""


@dataclass(frozen=True, eq=False)
class Result:
    """Each step of measuring gives a new one."""

    candidate: Candidate
    record: VariantRecord
    job: Job | None = None
    """What was checked, and is timed."""
    readback: Readback | None = None
    ratios: Mapping[str, float] = field(default_factory=dict)
    """Each timed stage's time over the baseline's."""

    @property
    def is_good(self) -> bool:
        return self.record.status in GOOD

    def noting(self, **fields: Any) -> "Result":
        return replace(self, record=self.record.model_copy(update=fields))

    def failing(self, fault: Exception) -> "Result":
        return self.noting(status=status_of(fault), reason=str(fault))

    def then(self, step: Callable[["Result"], "Result"]) -> "Result":
        """The result after a further step, which one that has failed does not take."""
        try:
            return step(self) if self.is_good else self
        except FAULTS as fault:
            return self.failing(fault)
