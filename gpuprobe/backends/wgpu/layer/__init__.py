"""A Vulkan layer under wgpu, for what WebGPU lacks: subgroup sizes, statistics and assembly.

It sees only the creation of instances, devices and compute pipelines, so the statistics are those
of the very pipeline that is timed, and nothing of it runs while that pipeline does.
"""

import ctypes
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from gpuprobe.backends.wgpu.layer.hooks import Capture, Hooks
from gpuprobe.model.device import VulkanFacts

_NAME = "VK_LAYER_GPUPROBE_statistics"
_LIBRARY = Path(__file__).with_name("entry.so")


class Layer:
    """Make it before wgpu's instance exists. Where it cannot work, it does nothing and says why."""

    def __init__(self) -> None:
        self._hooks, self._fault = _load()

    def facts(self, vendor_id: int, device_id: int) -> VulkanFacts | None:
        """What the layer read from that device, once wgpu has listed its adapters."""
        return self._hooks.facts.get((vendor_id, device_id))

    def why_no_statistics(self, vendor_id: int, device_id: int) -> str | None:
        facts = self.facts(vendor_id, device_id)
        if facts is None:
            return self._fault or "the device is not driven through Vulkan with gpuprobe's layer"
        if not facts.reports_statistics:
            return "the driver lacks VK_KHR_pipeline_executable_properties"
        return None

    @contextmanager
    def capture(self, subgroup: int | None = None, width: int = 1) -> Iterator[Capture]:
        """Report on the compute pipeline that this thread creates meanwhile.

        `subgroup` is required of the driver if it is one of the device's pinnable sizes. Unless
        it divides `width`, the workgroup's size along x, drivers may give another all the same:
        compare it with the report's.
        """
        self._hooks.thread.capture = capture = Capture(subgroup, width)
        try:
            yield capture
        finally:
            self._hooks.thread.capture = None


def manifest_folder() -> Path:
    """The loader looks for the library from the manifest only if its path has the system's own
    separator, so Windows has a manifest of its own."""
    return _LIBRARY.with_name("windows") if sys.platform == "win32" else _LIBRARY.parent


@cache
def _load() -> tuple[Hooks, str | None]:
    """The process's one set of hooks, and why the loader will not get them, if it won't."""
    hooks = Hooks()
    if "layer" in os.environ.get("GPUPROBE_WITHOUT", "").split(","):
        return hooks, "GPUPROBE_WITHOUT turns the Vulkan layer off"
    if not _LIBRARY.exists():
        return hooks, (
            "gpuprobe was installed without its Vulkan layer, which needs a C compiler: "
            "install one, then reinstall gpuprobe with --no-cache-dir"
        )
    try:
        library = ctypes.CDLL(str(_LIBRARY))
    except OSError as error:
        return hooks, f"gpuprobe's Vulkan layer does not load: {error}"
    ctypes.c_void_p.in_dll(library, "gpuprobe_negotiate").value = hooks.negotiate

    # Every loader knows VK_LAYER_PATH, but it hides the system's layers, which a user may want.
    wanted = ("VK_INSTANCE_LAYERS", "VK_LOADER_LAYERS_ENABLE", "VK_ADD_LAYER_PATH")
    adding = any(map(os.environ.get, wanted)) and not os.environ.get("VK_LAYER_PATH")
    _append("VK_ADD_LAYER_PATH" if adding else "VK_LAYER_PATH", str(manifest_folder()))
    _append("VK_INSTANCE_LAYERS", _NAME)
    return hooks, None


def _append(variable: str, value: str) -> None:
    os.environ[variable] = os.pathsep.join(filter(None, [os.environ.get(variable), value]))
