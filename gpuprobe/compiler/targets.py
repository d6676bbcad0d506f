"""Offline targets: Mesa's Vulkan drivers on top of shims that stand in for the kernel's.

Such a driver believes that its GPU is there and compiles for it, but executes nothing.
"""

import os
import sys
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_cache_path

from gpuprobe.backends.launch import Launch
from gpuprobe.errors import InputError, unknown


@dataclass(frozen=True)
class MesaDriver:
    name: str
    manifest: str
    shim: str
    selector: str | None
    """The environment variable that tells the shim which chip to be."""


@dataclass(frozen=True)
class Target:
    gpu: str
    driver: MesaDriver
    chip: str = ""
    note: str = ""


TURNIP = MesaDriver("Turnip", "freedreno", "freedreno", "FD_GPU_ID")
RADV = MesaDriver("RADV", "radeon", "amdgpu", "AMDGPU_GPU_ID")
NVK = MesaDriver("NVK", "nouveau", "nouveau", "NOUVEAU_CHIPSET")
HONEYKRISP = MesaDriver("Honeykrisp", "asahi", "asahi", None)
ANV = MesaDriver("ANV", "intel", "intel", "INTEL_STUB_GPU_PLATFORM")

TARGETS: Mapping[str, Target] = {
    "adreno-640": Target(
        "Adreno 640", TURNIP, "630", "compiled as the 630, the nearest that Mesa's shim offers"
    ),
    "adreno-660": Target("Adreno 660", TURNIP, "660"),
    "adreno-740": Target("Adreno 740", TURNIP, "740"),
    "adreno-830": Target("Adreno 830", TURNIP, "830"),
    "gcn5": Target("Radeon RX Vega 64", RADV, "vega10"),
    "rdna2": Target("Radeon RX 6800", RADV, "navi21"),
    "rdna3": Target("Radeon RX 7900", RADV, "navi31"),
    "rdna4": Target("Radeon RX 9070", RADV, "gfx1201"),
    "nvidia-turing": Target("GeForce RTX 20", NVK, "164"),
    "nvidia-ampere": Target("GeForce RTX 30", NVK, "172"),
    "apple-m1": Target("Apple M1", HONEYKRISP, note="it gives no assembly"),
    "intel-gen9": Target("Skylake graphics", ANV, "skl"),
    "intel-xe": Target("Tiger Lake Iris Xe", ANV, "tgl"),
    "intel-arc": Target("Arc A series", ANV, "dg2"),
    "intel-xe2": Target("Lunar Lake Arc", ANV, "lnl"),
}


def cache() -> Path:
    """Where `gpuprobe targets install` unpacks Debian's packages."""
    return user_cache_path("gpuprobe") / "mesa"


def caveat(name: str) -> str | None:
    """The line to show beside a target's figures. None for a device that is not a target."""
    target = TARGETS.get(name)
    if target is None:
        return None
    compiler = f"figures of Mesa's {target.driver.name} compiler, not of the vendor's own"
    return "; ".join(filter(None, [compiler, target.note]))


def locate(driver: MesaDriver) -> tuple[list[Path], Path] | None:
    """The driver's manifests and its shim: in $GPUPROBE_MESA if set, else the cache or /usr."""
    own = os.environ.get("GPUPROBE_MESA")
    for prefix in [Path(own).expanduser().absolute()] if own else [cache() / "usr", Path("/usr")]:
        manifests = sorted(prefix.glob(f"share/vulkan/icd.d/{driver.manifest}_icd*.json"))
        name = f"lib{driver.shim}_noop_drm_shim.so"
        shims = [*prefix.glob(f"lib*/{name}"), *prefix.glob(f"lib/*-linux-gnu/{name}")]
        if manifests and shims:
            return manifests, shims[0]
    return None


def launch(name: str) -> Launch:
    """How to start a worker whose only GPU is that target."""
    if name not in TARGETS:
        raise InputError(unknown("target", name, TARGETS))
    target = TARGETS[name]
    found = locate(target.driver)
    if found is None:
        raise InputError(f"the target {name} is not installed: {remedy(target.driver)}")
    manifests, shim = found
    drivers = os.pathsep.join(map(str, manifests))
    env = {
        "VK_DRIVER_FILES": drivers,
        "VK_ICD_FILENAMES": drivers,  # its name in older loaders
        "MESA_SHADER_CACHE_DISABLE": "true",
        "NODEVICE_SELECT": "1",
    }
    if target.driver.selector:
        env[target.driver.selector] = target.chip

    # The shim goes by its bare name, since a list of preloads is split at spaces.
    libraries = os.pathsep.join(filter(None, [str(shim.parent), os.environ.get("LD_LIBRARY_PATH")]))
    if loader := next(shim.parent.glob("ld-linux*"), None):
        # These drivers come with a C library, perhaps a newer one, which needs its own loader.
        # Python finds its libraries by its real path, and its virtual environment by its name.
        options = ("--library-path", libraries, "--preload", shim.name, "--argv0", sys.executable)
        return Launch(env, (str(loader), *options), os.path.realpath(sys.executable), False)
    return Launch({**env, "LD_LIBRARY_PATH": libraries, "LD_PRELOAD": shim.name}, executes=False)


def remedy(driver: MesaDriver) -> str:
    """What would install a driver that was not found."""
    if own := os.environ.get("GPUPROBE_MESA"):
        return f"GPUPROBE_MESA={own} lacks {driver.name} or lib{driver.shim}_noop_drm_shim.so"
    return f"run `gpuprobe targets install{' --intel' if driver is ANV else ''}`"
