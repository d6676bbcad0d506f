"""A device and its timer as a run stores them.

These repeat the model's fields on purpose: the model may change, and the format may not.
"""

from typing import Literal, Self

from pydantic import BaseModel, TypeAdapter, field_serializer

from gpuprobe.model.device import Calibration, DeviceInfo


class VulkanRecord(BaseModel):
    driver_id: int
    subgroup_size: int
    pinnable_sizes: tuple[int, ...]
    max_subgroups: int | None
    reports_statistics: bool
    compute_units: int | None = None
    properties: dict[str, int] = {}


class DeviceRecord(BaseModel):
    name: str
    adapter: str
    driver: str
    backend: str
    vendor_id: int
    device_id: int
    software: bool
    features: frozenset[str]
    limits: dict[str, int]
    executes: bool = True
    vulkan: VulkanRecord | None = None
    no_statistics: str | None = None
    subgroup_builtin: int | None = None
    subgroup_lanes: int | None = None
    subgroup_sizes: tuple[int, ...] = ()
    loop_limit: int | None = None
    runtime: str = "wgpu"
    runtime_version: str = ""
    selector: str | None = None

    @classmethod
    def of(cls, device: DeviceInfo) -> Self:
        return cls.model_validate(device, from_attributes=True)

    def as_info(self) -> DeviceInfo:
        return TypeAdapter(DeviceInfo).validate_python(self.model_dump())

    @field_serializer("features", when_used="json")
    def _in_order(self, features: frozenset[str]) -> list[str]:
        return sorted(features)


class TimerRecord(BaseModel):
    mode: Literal["timestamps", "wall clock"]
    period_ns: float | None = None
    step_ns: float | None = None
    wall_ratio: float | None = None
    note: str | None = None

    @classmethod
    def of(cls, timer: Calibration) -> Self:
        return cls.model_validate(timer, from_attributes=True)

    @property
    def is_direct(self) -> bool:
        return Calibration(**self.model_dump()).is_direct

    @property
    def coarseness(self) -> tuple[bool, bool, float]:
        return self.mode == "wall clock", not self.is_direct, self.step_ns or 0


class GpuRecord(BaseModel):
    device: str
    """The run's name for all GPUs of its model."""
    host: str
    adapter: str
    """Its own name on that host."""
    machine: str
    timer: TimerRecord | None


class FleetRecord(BaseModel):
    """Of a run that several GPUs may share."""

    cluster: str | None
    device: str | None
    """These two are as the command gave them."""
    gpus: list[GpuRecord]
    """Those that took part. Variants and samples name them by their place."""
    notes: list[str]
    """What was left out or lost, and why."""

    @property
    def options(self) -> list[str]:
        """For a command that is suggested, which must not lead to a stranger's address."""
        return ["--cluster", "ADDRESS"] if self.cluster else ["--device", "all"]
