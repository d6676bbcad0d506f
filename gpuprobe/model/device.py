"""What a worker tells about its device and its pipelines, as plain data."""

import os
import sys
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

COMPILER_THREADS = os.cpu_count() or 1
"""How many programs a worker compiles at once."""


@dataclass(frozen=True)
class Launch:
    """How to start a worker so that it sees one driver."""

    env: Mapping[str, str] = field(default_factory=dict)
    prefix: tuple[str, ...] = ()
    """The command that starts Python, such as another dynamic loader with its options."""
    python: str = sys.executable
    executes: bool = True
    """False for an offline target, which only compiles."""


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
    """The adapter's name, or an offline target's."""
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

    @property
    def is_lavapipe(self) -> bool:
        """Lavapipe has one subgroup size for each process, chosen as it starts."""
        return self.adapter.startswith("llvmpipe")


class Reading(NamedTuple):
    """One sample."""

    time_us: float
    """NaN where the clock gave none."""
    cores: float | None = None
    """On a software GPU: the processor time that it took, over its elapsed time."""


@dataclass(frozen=True)
class DriverReport:
    """What the driver's compiler said about one pipeline."""

    subgroup_size: int | None = None
    statistics: Mapping[str, float] = field(default_factory=dict)
    assembly: str | None = None
    intermediate: str | None = None
    """The compiler's last form before the assembly, which still tells what each load reads."""
