"""What is known of a device, its timer and its pipelines, as plain data."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

WALL_STEP_NS = 50_000.0
"""The jitter of submitting and waiting, which is what limits the wall clock."""
WGPU = "wgpu"
ALL = "all"
"""The value of `--device` for every adapter."""


@dataclass(frozen=True)
class VulkanFacts:
    """What the Vulkan layer read from the physical device."""

    driver_id: int
    subgroup_size: int
    pinnable_sizes: tuple[int, ...]
    """The subgroup sizes that a compute pipeline can require, or the only one that there is."""
    max_subgroups: int | None
    """The most subgroups in a workgroup whose subgroup size is pinned."""
    reports_statistics: bool
    compute_units: int | None = None
    """Multiprocessors, compute units or shader cores, where the driver tells."""
    properties: Mapping[str, int] = field(default_factory=dict)
    """Vendor extensions' figures that occupancy needs, by their Vulkan names."""


@dataclass(frozen=True)
class DeviceInfo:
    name: str
    """The adapter's name, with the runtime's unless that is wgpu; or an offline target's."""
    adapter: str
    driver: str
    backend: str
    vendor_id: int
    device_id: int
    software: bool
    features: frozenset[str]
    limits: Mapping[str, int]
    """WebGPU's limits, as in "max-compute-workgroup-storage-size"."""
    executes: bool = True
    vulkan: VulkanFacts | None = None
    no_statistics: str | None = None
    """Why pipelines come without compiler statistics, if they do."""
    subgroup_builtin: int | None = None
    """What a shader reads from the subgroup size builtin, when no size is asked for."""
    subgroup_lanes: int | None = None
    """How many lanes were really active in that shader's subgroups."""
    subgroup_sizes: tuple[int, ...] = ()
    """Every size that the `subgroup` axis can ask for."""
    loop_limit: int | None = None
    """The iterations after which the driver silently ends an invocation's loops, if it does."""
    runtime: str = WGPU
    """What implements WebGPU: "wgpu", "Dawn", or a browser by its name."""
    runtime_version: str = ""
    """Empty for wgpu, whose version is among a run's libraries."""
    selector: str | None = None
    """The value of `--device` that leads to this runtime, unless it is wgpu."""

    @property
    def is_web(self) -> bool:
        """Whether it runs what a page could: standard WGSL, always with runtime checks and zeroed
        workgroup memory."""
        return self.runtime != WGPU

    @property
    def title(self) -> str:
        """Its name and its runtime's."""
        return f"{self.name.removesuffix(f' under {self.runtime}')} under {self.runtime}"

    @property
    def is_lavapipe(self) -> bool:
        """Lavapipe has one subgroup size for each process, chosen as it starts."""
        return self.adapter.startswith("llvmpipe")


@dataclass(frozen=True)
class Calibration:
    mode: Literal["timestamps", "wall clock"]
    period_ns: float | None = None
    step_ns: float | None = None
    """Of the clock that is used: its step, or its jitter if that is more."""
    wall_ratio: float | None = None
    """A long pass by timestamps, over the same pass by the wall clock."""
    note: str | None = None
    """Why timestamps are not used, or are batched."""

    @property
    def is_direct(self) -> bool:
        """Whether the two stamps of a single pass make a sample."""
        return self.mode == "timestamps" and self.note is None


@dataclass(frozen=True)
class DriverReport:
    """What the driver's compiler said about one pipeline."""

    subgroup_size: int | None = None
    statistics: Mapping[str, float] = field(default_factory=dict)
    assembly: str | None = None
    intermediate: str | None = None
    """The compiler's last form before the assembly, which still tells what each load reads."""


def device_options(selector: str | None) -> list[str]:
    """For a command that is suggested. What follows a colon is left out: in a stranger's run it
    could name a program."""
    return ["--device", selector.partition(":")[0]] if selector else []
