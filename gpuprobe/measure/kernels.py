"""The small kernels with which gpuprobe examines a device."""

from functools import cache

from gpuprobe.bundled import SHADERS
from gpuprobe.model.plan import Binding, Program


@cache
def device_kernel(name: str, *buffers: str, **overrides: int) -> Program:
    """A kernel of shaders/device. `buffers` has the binding type of each of its buffers."""
    bindings = tuple(
        Binding(f"buffer{index}", 0, index, "buffer", {"type": kind})
        for index, kind in enumerate(buffers)
    )
    code = (SHADERS / "device" / f"{name}.wgsl").read_text(encoding="utf-8")
    return Program(code, bindings, (128, 1, 1), overrides=overrides, checks=False)
