"""One open device: compiles programs, submits commands and reads buffers."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, pairwise
from typing import Any
from weakref import WeakKeyDictionary

import wgpu
from wgpu.backends.wgpu_native import _api as native

from gpuprobe.backends import protocol
from gpuprobe.backends.wgpu.layer import Layer
from gpuprobe.backends.wgpu.layer.logical import Address, Capture, CubeView
from gpuprobe.backends.wgpu.layouts import DerivedLayout, Layout, SpirvLayout
from gpuprobe.backends.wgpu.opening import open_device
from gpuprobe.backends.wgpu.swap import STUB, swap_for
from gpuprobe.model.device import DriverReport
from gpuprobe.model.features import SPIRV

_STAGING_BYTES = 1 << 20


@dataclass(frozen=True)
class Pipeline:
    handle: Any
    layout: Layout
    report: DriverReport


class Device:
    def __init__(self, name: str, adapter: Any, layer: Layer) -> None:
        self.handle, self.info = open_device(name, adapter, layer)
        self.queue = self.handle.queue
        self._layer = layer
        self._layouts: dict[str, Layout] = {}
        self._addresses: WeakKeyDictionary[Any, Address] = WeakKeyDictionary()
        self.queries = None
        if "timestamp-query" in self.info.features:
            # One set serves all, since Metal allows few.
            count = protocol.MOST_STAMPS
            self.queries = self.handle.create_query_set(type="timestamp", count=count)
            self._resolved = self.handle.create_buffer(
                size=8 * count, usage="QUERY_RESOLVE|COPY_SRC"
            )

    @property
    def timestamp_period(self) -> float:
        """Nanoseconds per tick."""
        return float(native.libf.wgpuQueueGetTimestampPeriod(self.queue._internal))

    def compile(self, program: protocol.Pipeline) -> Pipeline:
        layout, capture = self._layout(program), Capture(program.subgroup, program.width)
        if isinstance(layout, SpirvLayout):
            capture.swap = swap_for(program, layout.places)
            stage = {"module": self._module(STUB, checks=False)}
        else:
            stage = {
                "module": self._module(program.code.data, program.checks),
                "entry_point": program.entry,
                "constants": dict(program.overrides),
            }
        with self._layer.asking(capture):
            given = layout.handle if layout else "auto"
            handle = self.handle.create_compute_pipeline(layout=given, compute=stage)
        layout = layout or DerivedLayout(self.handle, program.bindings, handle)
        if capture.swap and capture.result is None:
            raise wgpu.GPUValidationError("SPIR-V runs only on Vulkan, with gpuprobe's layer")
        if capture.result:
            raise wgpu.GPUValidationError(
                f"the driver refused the SPIR-V module, with the VkResult {capture.result}"
            )
        return Pipeline(handle, layout, capture.report)

    def _layout(self, program: protocol.Pipeline) -> Layout | None:
        """Variants mostly have the same one, and can then share their bind groups."""
        is_atomic = any(slot.layout.get("access") == "atomic" for slot in program.bindings)
        if is_atomic and program.language != SPIRV:
            return None
        parts = program.bindings, program.push_bytes
        key = repr((parts, program.language))
        if key not in self._layouts:
            if program.language == SPIRV:
                self._layouts.setdefault(key, SpirvLayout(self.handle, *parts, self._layer))
            else:
                self._layouts.setdefault(key, Layout(self.handle, *parts))
        return self._layouts[key]

    def _module(self, wgsl: bytes | memoryview, checks: bool) -> Any:
        """wgpu-py has no way to leave naga's runtime checks out, so this calls its library."""
        ffi, lib = native.ffi, native.lib
        # An error's traceback keeps this frame, and Python can crash as it collects a lent view.
        source, code = ffi.new("WGPUShaderSourceWGSL *"), ffi.from_buffer(bytes(wgsl))
        source.chain.sType = lib.WGPUSType_ShaderSourceWGSL
        source.code = {"data": code, "length": len(code)}
        descriptor = ffi.new("WGPUShaderModuleDescriptor *")
        descriptor.nextInChain = ffi.addressof(source, "chain")
        both = (
            lib.WGPUShaderRuntimeChecks_BoundsChecks | lib.WGPUShaderRuntimeChecks_ForceLoopBounding
        )
        module = native.libf.wgpuDeviceCreateShaderModuleTrusted(
            self.handle._internal, descriptor, both if checks else 0
        )
        return native.GPUShaderModule("", module, self.handle)

    def buffer(self, size: int, data: memoryview | None = None) -> Any:
        """A buffer for any use, that starts with `data`. Both are of whole words."""
        usage = "STORAGE|UNIFORM|INDIRECT|COPY_SRC|COPY_DST"
        with self._layer.asking(Address()) as address:
            buffer = self.handle.create_buffer(size=size, usage=usage)
        self._addresses[buffer] = address
        if data:
            self.queue.write_buffer(buffer, 0, data)
        return buffer

    def address(self, buffer: Any) -> int:
        """Where shaders find one of those. It needs the feature bufferDeviceAddress."""
        if not (get := self._addresses[buffer].get):
            raise wgpu.GPUValidationError(f"{self.info.name} gives buffers no addresses")
        return get()

    def cube_view(self, is_array: bool) -> AbstractContextManager[object]:
        """Makes a view of a texture's layers that of a cube, which wgpu allows no storage image."""
        return self._layer.asking(CubeView(is_array))

    @contextmanager
    def commands(self) -> Iterator[Any]:
        """An encoder that is submitted at the end of the block."""
        encoder = self.handle.create_command_encoder()
        yield encoder
        self.queue.submit([encoder.finish()])

    def wait(self) -> None:
        self.handle._poll_wait()

    def read(self, stamps: int, parts: Sequence[tuple[Any, int, int]]) -> list[memoryview]:
        """Once all submitted work is done: that many timestamps, then each part of a buffer."""
        if stamps:
            self.wait()  # Resolved any sooner, stamps may be stale on Metal and early on lavapipe.
        ends = [*accumulate((size for _, _, size in parts), initial=8 * stamps)]
        size = max(ends[-1], 4)
        staging = self._staging if size <= self._staging.size else self._new_staging(size)
        with self.commands() as encoder:
            if stamps:
                encoder.resolve_query_set(self.queries, 0, stamps, self._resolved, 0)
                encoder.copy_buffer_to_buffer(self._resolved, 0, staging, 0, 8 * stamps)
            for (buffer, offset, length), start in zip(parts, ends, strict=False):
                encoder.copy_buffer_to_buffer(buffer, offset, staging, start, length)
        mapping = staging.map_async("READ_NOSYNC", 0, size)
        self.wait()
        mapping.sync_wait()
        content = staging.read_mapped()
        staging.unmap()
        return [content[start:end] for start, end in pairwise([0, *ends])]

    @cached_property
    def _staging(self) -> Any:
        """For small reads, which take less time than the driver does to allocate one."""
        return self._new_staging(_STAGING_BYTES)

    def _new_staging(self, size: int) -> Any:
        return self.handle.create_buffer(size=size, usage="COPY_DST|MAP_READ")
