"""Which back end a device's name stands for."""

from collections.abc import Callable

from gpuprobe.backends.launch import Launch
from gpuprobe.backends.process import Process
from gpuprobe.backends.protocol import Backend

BACKENDS: dict[str | None, Callable[[Launch], Backend]] = {
    None: lambda launch: Process("gpuprobe.backends.wgpu.server", launch),
}
"""By the name that `--device` gives. Any other name is that of one of wgpu's adapters."""


def start_backend(device: str | None, launch: Launch) -> Backend:
    return BACKENDS.get(device, BACKENDS[None])(launch)
