"""What each GPU architecture has room for. docs/occupancy.md gives the sources."""

import re
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase

from gpuprobe.compiler.dialects import NVIDIA_PROPRIETARY
from gpuprobe.model.device import DeviceInfo

NVIDIA, AMD, INTEL, QUALCOMM = 0x10DE, 0x1002, 0x8086, 0x5143
KIB = 1024


@dataclass(frozen=True)
class Architecture:
    """One core: the part of a chip that holds whole workgroups, such as an SM or a compute unit."""

    name: str
    wave: str
    """The vendor's word for subgroups."""
    partitions: int
    """Schedulers, each with its own wave slots and register file."""
    waves: int
    """Wave slots of a partition."""
    shared_bytes: int
    shared_step: int
    register_file: int | None = None
    """Of a partition, in registers times lanes. None where every wave has registers of its own."""
    register_step: int = 1
    """Registers times lanes are handed out in multiples of this."""
    max_registers: int = 0
    max_workgroups: int | None = None
    shared_sizes: tuple[int, ...] = ()
    """The only sizes of shared memory that a workgroup can get, if not every step is possible."""
    shared_reserved: int = 0
    """What each workgroup takes beyond its own shared memory."""
    shared_is_minimum: bool = False
    """The driver may offer more shared memory than `shared_bytes`, by an unknown amount."""
    single_waves_are_free: bool = False
    """Workgroups of one wave need no barrier, so `max_workgroups` does not count them."""
    paired_without_shared: bool = False
    """Two cores act as one for workgroups that have no shared memory."""
    paired_with_shared: bool = False
    """They do for the others too, and then pool their shared memory."""
    whole_workgroups: bool = True
    """False where waves start as slots come free, one on each partition at a time."""
    devices: str = ""
    """Patterns for the device IDs, in hexadecimal."""


def _nvidia(name: str, warps: int, workgroups: int, shared_kib: int, devices: str) -> Architecture:
    step, reserved = (256, 0) if name in ("Volta", "Turing") else (128, KIB)
    return Architecture(
        *(name, "warps", 4, warps // 4, shared_kib * KIB, step),
        register_file=16384,
        register_step=256,
        max_registers=255,
        max_workgroups=workgroups,
        shared_reserved=reserved,
        devices=devices,
    )


def _adreno(name: str, vec4_registers: int, devices: str) -> Architecture:
    return Architecture(
        *(name, "waves", 2, 8, 32 * KIB, KIB),
        register_file=vec4_registers * 64,
        max_registers=48,
        whole_workgroups=False,
        devices=devices,
    )


def _intel(name: str, engines: int, threads: int, shared_kib: int, devices: str) -> Architecture:
    sizes = (0, 1, 2, 4, 8, 16, 32, 64, *((24, 48, 96, 128) if name == "Xe2" else ()))
    return Architecture(
        *(name, "threads", engines, threads, shared_kib * KIB, KIB),
        shared_sizes=tuple(size * KIB for size in sizes),
        devices=devices,
    )


ARCHITECTURES = {
    NVIDIA: (
        _nvidia("Volta", 64, 32, 96, "1d[89a-f]?"),
        _nvidia("Turing", 32, 16, 64, "1[ef]?? 21[89a-f]?"),
        _nvidia("Ampere GA100", 64, 32, 164, "20[89a-f]?"),
        _nvidia("Ampere", 48, 16, 100, "22[0-3]? 2[45]??"),
        _nvidia("Hopper", 64, 32, 228, "23[0-7]?"),
        _nvidia("Ada", 48, 24, 100, "26[89a-f]? 2[78]??"),
        _nvidia("Blackwell GB100", 64, 32, 228, "29??"),
        _nvidia("Blackwell", 48, 24, 100, "2b[89a-f]? 2[c-f]??"),
    ),
    QUALCOMM: (
        _adreno("Adreno 630", 96, "6010[5-9]?? 60[23]00?? 60[48]????"),
        _adreno("Adreno 660", 64, "6020[13]?? 60305?? 60[569]????"),
        _adreno("Adreno 740", 96, "703???? 430[35]????"),
        _adreno("Adreno 830", 96, "4401???? 440500??"),
        _adreno("Adreno 840", 128, "440[37]???? 44050a??"),
    ),
    INTEL: (
        _intel("Gen9", 8, 7, 64, "19?? 59?? 3e?? 87?? 9b??"),
        _intel("Xe-LP", 16, 7, 128, "9a?? 4c?? 46?? 49?? a7??"),
        _intel("Xe-HPG", 16, 8, 128, "56?? 7d?? b6??"),
        _intel("Xe2", 8, 8, 128, "64?? e2??"),
    ),
}

# The shim gives every NVIDIA chip one made-up ID.
_NVIDIA_TARGETS = {"nvidia-turing": "Turing", "nvidia-ampere": "Ampere"}


def architecture(device: DeviceInfo) -> Architecture | None:
    """The device's architecture, as its driver lets shaders use it. None if it is not known."""
    if device.vulkan is None:
        return None
    if device.vendor_id == AMD:
        return _amd(device)
    for row in ARCHITECTURES.get(device.vendor_id, ()):
        if _NVIDIA_TARGETS.get(device.name) == row.name or any(
            fnmatchcase(f"{device.device_id:x}", pattern) for pattern in row.devices.split()
        ):
            return _as_nvidia_vulkan(row) if device.vulkan.driver_id == NVIDIA_PROPRIETARY else row
    return None


def _as_nvidia_vulkan(row: Architecture) -> Architecture:
    """NVIDIA's Vulkan driver gives a Hopper SM 48 KiB of shared memory in all, not CUDA's 228.

    That is measured. Other chips have at least as much, since one workgroup may ask for it all.
    """
    return replace(
        row,
        shared_bytes=48 * KIB,
        shared_step=256,
        shared_reserved=0,
        shared_is_minimum=row.name != "Hopper",
    )


def _amd(device: DeviceInfo) -> Architecture | None:
    """AMD's drivers state their cores' sizes, in VK_AMD_shader_core_properties."""
    stated = device.vulkan.properties if device.vulkan else {}
    simds, waves = stated.get("simdPerComputeUnit"), stated.get("wavefrontsPerSimd")
    name = {(4, 8): "GCN", (4, 10): "GCN", (2, 20): "RDNA 1", (2, 16): "RDNA"}.get(
        (simds or 0, waves or 0)
    )
    if not (name and simds and waves):
        return None
    return Architecture(
        *(name, "waves", simds, waves, 64 * KIB, KIB if name == "RDNA" else 512),
        register_file=stated["vgprsPerSimd"] * 64,
        register_step=stated["vgprAllocationGranularity"] * 64,
        max_registers=stated["maxVgprAllocation"],
        max_workgroups=16,
        single_waves_are_free=True,
        paired_without_shared=name != "GCN",
        paired_with_shared=name != "GCN" and _is_mesa_before(device, 25, 3),
    )


def _is_mesa_before(device: DeviceInfo, *version: int) -> bool:
    stated = re.search(r"Mesa (\d+)\.(\d+)", device.driver)
    return stated is not None and tuple(map(int, stated.groups())) < version
