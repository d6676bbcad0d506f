"""Finding the machine's adapters and choosing one."""

import platform
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

import wgpu
from wgpu.backends.wgpu_native import _helpers
from wgpu.backends.wgpu_native.extras import set_instance_extras

from gpuprobe.errors import InputError, unknown

LAVAPIPE = "lavapipe"
_BEST_FIRST = {"DiscreteGPU": 0, "IntegratedGPU": 1, "CPU": 3}
_INSTANCES: tuple[dict[str, Any], ...] = (
    # No flags: the default ones put a validation pass before each indirect dispatch.
    {"backends": ["Vulkan", "Metal"], "flags": []},
    # On DX12 it is that pass which fills in `num_workgroups`. With no compiler named, wgpu takes
    # DXC where it finds it. wgpu-py would name FXC, which has no subgroups and no f16.
    {"backends": ["DX12"], "flags": ["ValidationIndirectCall"], "dx12_compiler": "Undefined"},
)


def find_adapters() -> dict[str, Any]:
    """Every adapter by a name of its own, the best first."""
    adapters = []
    for extras in _INSTANCES:
        _helpers._the_instance = None  # wgpu-py holds one at a time; each adapter keeps its own.
        set_instance_extras(**extras)
        adapters += wgpu.gpu.enumerate_adapters_sync()
    return named(adapters)


def driver_of(info: Mapping[str, Any]) -> str:
    """The driver's name and version. Metal states none, as it is a part of macOS."""
    if info["backend_type"] == "Metal":
        return f"macOS {platform.mac_ver()[0]} (Darwin {platform.release()})"
    return f"{info['vendor']} {info['description']}".strip()


def named(adapters: Sequence[Any]) -> dict[str, Any]:
    def rank(adapter: Any) -> tuple[int, bool]:
        # Vulkan first, as only it gives compiler statistics.
        info = adapter.info
        return _BEST_FIRST.get(info["adapter_type"], 2), info["backend_type"] != "Vulkan"

    seen: Counter[str] = Counter()
    names = {}
    for adapter in sorted(adapters, key=rank):
        device = adapter.info["device"]
        name = LAVAPIPE if device.startswith("llvmpipe") else device
        seen[name] += 1
        names[name if seen[name] == 1 else f"{name} #{seen[name]}"] = adapter
    return names


def choose(names: Sequence[str], wanted: str | None) -> str:
    """The name that is `wanted` or contains it; without a wish, the best."""
    if not names:
        raise InputError(
            "no GPU adapter was found: install your GPU's Vulkan driver, or the software one "
            "(on Debian and Ubuntu: apt install mesa-vulkan-drivers)"
        )
    if wanted is None or wanted == "wgpu":
        return names[0]
    if wanted in names:
        return wanted
    part = wanted.casefold().replace("llvmpipe", LAVAPIPE)
    matches = [name for name in names if part in name.casefold()]
    if not matches:
        raise InputError(unknown("device", wanted, names))
    if len({name.split(" #")[0] for name in matches}) > 1:
        raise InputError(f"device {wanted!r} could be any of: {', '.join(matches)}")
    return matches[0]
