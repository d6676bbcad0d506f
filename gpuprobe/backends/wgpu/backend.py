"""The protocol's requests, answered with wgpu."""

import gc
import os
import re
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from functools import cache
from itertools import islice
from time import perf_counter, process_time
from typing import Any

import wgpu

from gpuprobe.backends import protocol as p
from gpuprobe.backends.wgpu.adapters import choose, find_adapters
from gpuprobe.backends.wgpu.busy import Busy
from gpuprobe.backends.wgpu.commands import Call, encode
from gpuprobe.backends.wgpu.device import Device, Pipeline
from gpuprobe.backends.wgpu.lavapipe import processor_time, spread_compute_threads
from gpuprobe.backends.wgpu.layer import Layer
from gpuprobe.backends.wgpu.layouts import Layout
from gpuprobe.backends.wgpu.textures import Texture, new_texture
from gpuprobe.model.device import DriverReport

_COMPILERS = os.cpu_count() or 1
_LACK = re.compile(r"are not allowed on a texture|does not support|not supported by format")
"""wgpu tells what a device can do with a texture's format only by these errors."""


class WgpuBackend:
    def __init__(self) -> None:
        self._layer = Layer()
        self._adapters = find_adapters()
        self._compilers = ThreadPoolExecutor(_COMPILERS)
        self._pipelines: dict[str, Future[Pipeline]] = {}
        self._things: dict[str, Any] = {}
        self._busy: Busy | None = None
        self._shading: list[int] | None = None
        gc.freeze()  # So that later collections are quick.

    def answer(self, request: p.AnyRequest) -> p.Reply:
        match request:
            case p.ListAdapters():
                return p.Adapters(list(self._adapters))
            case p.Open(adapter):
                name = choose(list(self._adapters), adapter)
                self._pipelines, self._things = {}, {}
                self._device = Device(name, self._adapters[name], self._layer)
                gc.collect()  # The last one is part of a cycle, and holds much memory.
                self._shading = None
                return p.Opened(self._device.info, self._device.timestamp_period, _COMPILERS)
            case p.Compile(pipelines):
                for each in pipelines:
                    self._pipelines[each.name] = self._compilers.submit(self._device.compile, each)
            case p.Collect(names):
                return self._collect(names)
            case p.Create(things):
                return self._create_all(things)
            case p.Free(names):
                for name in names:
                    self._things.pop(name, None)
                    self._pipelines.pop(name, None)
            case p.Run():
                return self._run(request)
            case p.KeepBusy(call):
                self._busy = self._busy or Busy(self._device, self._things[call])
            case p.Rest(after_s):
                busy, self._busy = self._busy, None
                return p.Rested(busy.end(after_s) if busy else 0)
        return p.Done()

    def _collect(self, names: Sequence[str]) -> p.Compiled:
        futures = {self._pipelines[name]: name for name in names}
        outcomes: dict[str, DriverReport | str] = {}
        for future in wait(futures, return_when=FIRST_COMPLETED).done:
            try:
                outcomes[futures[future]] = future.result().report
            except (wgpu.GPUError, wgpu.GPUPipelineError) as error:
                outcomes[futures[future]] = str(error)
        return p.Compiled(outcomes)

    def _create_all(self, things: Sequence[p.Thing]) -> p.Done | p.Failure:
        bind = cache(self._bind)  # Only for now: a name may come to mean another buffer.
        for thing in things:
            try:
                self._things[thing.name] = self._create(thing, bind)
            except wgpu.GPUValidationError as error:
                if not _LACK.search(words := str(error).strip().splitlines()[-1].strip()):
                    raise
                of = f"this use of {thing.format}" if isinstance(thing, p.NewTexture) else "this"
                return p.Failure(f"{self._device.info.name} lacks {of}: {words}", is_lacking=True)
        return p.Done()

    def _create(self, thing: p.Thing, bind: Callable[..., list[Any]]) -> Any:
        match thing:
            case p.NewBuffer(_, size, data, pointers):
                content = self._with_addresses(data.data, pointers) if data else None
                return self._device.buffer(size, content)
            case p.NewTexture():
                return new_texture(self._device, thing)
            case p.NewSampler(_, filtering, minify, mipmap, address, (lowest, highest), compare):
                return self._device.handle.create_sampler(
                    mag_filter=filtering,
                    min_filter=minify,
                    lod_min_clamp=lowest,
                    lod_max_clamp=highest,
                    mipmap_filter=mipmap,
                    compare=compare,
                    **{f"address_mode_{axis}": address[n] for n, axis in enumerate("uvw")},
                )
        pipeline = self._pipelines[thing.pipeline].result()
        groups, grid = bind(pipeline.layout, *thing.resources), thing.indirect
        indirect = (self._things[grid.name], grid.offset) if grid else None
        push = self._with_addresses(memoryview(thing.push), thing.pointers)
        return Call(pipeline, groups, thing.workgroups, indirect, bytes(push))

    def _with_addresses(self, data: memoryview, pointers: Mapping[int, p.Range]) -> memoryview:
        if pointers:
            data = memoryview(bytearray(data))
        for offset, target in pointers.items():
            address = self._device.address(self._things[target.name]) + target.offset
            data[offset : offset + 8] = address.to_bytes(8, "little")
        return data

    def _bind(self, layout: Layout, *parts: p.Range) -> list[Any]:
        each = map(self._bindable, parts)
        resources = [
            next(each) if slot.count is None else [*islice(each, slot.count)]
            for slot in layout.slots
        ]
        return layout.bind(resources)

    def _bindable(self, part: p.Range) -> Any:
        thing = self._things[part.name]
        if part.size:
            return {"buffer": thing, "offset": part.offset, "size": part.size}
        return thing.view if isinstance(thing, Texture) else thing

    def _run(self, run: p.Run) -> p.Ran:
        device, clocks = self._device, []
        for submission in run.submissions:
            encoder = device.handle.create_command_encoder()
            encode(encoder, submission.commands, self._things, device.queries)
            commands = [encoder.finish()]
            if not submission.clocked:
                device.queue.submit(commands)
                continue
            device.wait()
            before = self._clocks()
            device.queue.submit(commands)
            device.wait()
            spans = (now - then for now, then in zip(self._clocks(), before, strict=True))
            clocks.append(p.Clocked(*(max(span, 0) * 1e6 for span in spans)))
        reads = [(self._things[each.name], each.offset, each.size) for each in run.reads]
        stamps, *contents = device.read(run.stamps, reads)
        return p.Ran(p.Blob(stamps), clocks, [*map(p.Blob, contents)])

    def _clocks(self) -> tuple[float, float, float]:
        if self._shading is None:  # Not on opening, when its threads may not have their names yet.
            self._shading = spread_compute_threads() if self._device.info.is_lavapipe else []
        return perf_counter(), process_time(), processor_time(self._shading)
