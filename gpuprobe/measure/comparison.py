"""Tells on the GPU that an output is as expected, which saves reading it back."""

from typing import Any

import numpy as np

from gpuprobe.backends.wgpu.device import Device
from gpuprobe.backends.wgpu.memory import Memory
from gpuprobe.backends.wgpu.passes import Call, encode_pass
from gpuprobe.measure.kernels import device_kernel
from gpuprobe.model.plan import Buffer


class Comparer:
    def __init__(self, device: Device) -> None:
        self._device = device
        self._expected: dict[str, tuple[str, Any]] = {}
        """For each output, the content that was last expected: its key and its buffer."""
        readable = "read-only-storage"
        self._pipeline = device.compile(device_kernel("differ", readable, readable, "storage"))

    def equal(self, name: str, memory: Memory, expected: Buffer, tolerance: int) -> bool:
        """Whether each byte is within the tolerance."""
        device = self._device
        if self._expected.get(name, ("",))[0] != expected.key:
            assert expected.data is not None
            content = memory.laid_out(expected.data)
            self._expected[name] = expected.key, device.buffer(content.nbytes, content)
        uploaded = self._expected[name][1]
        words = uploaded.size // 4
        comparison = device.buffer(12, np.array([words, tolerance, 0], "u4"))
        with device.commands() as encoder:
            groups = device.bind(self._pipeline, [memory.contents(encoder), uploaded, comparison])
            encode_pass(encoder, [Call(self._pipeline, groups, (min(words // 2048 + 1, 65535),))])
        return not device.read(comparison).view("u4")[2]
