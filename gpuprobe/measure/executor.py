"""Runs jobs on a device, sharing the pipelines and memory that they have in common."""

from collections.abc import Collection
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from gpuprobe.backends.wgpu.device import Device, Pipeline
from gpuprobe.backends.wgpu.memory import BufferMemory, Memory, TextureMemory
from gpuprobe.backends.wgpu.passes import Call, encode_pass
from gpuprobe.measure.timer import Work
from gpuprobe.model.device import COMPILER_THREADS
from gpuprobe.model.plan import POISON, Buffer, Dispatch, Indirect, Job, Program, Sampler, Texture

_CACHE_BYTES = 128 << 20
"""More than the last-level cache of today's GPUs."""


@dataclass(frozen=True)
class Loaded:
    memory: dict[str, Memory]
    calls: list[Call]
    written: list[str]


class Executor:
    def __init__(self, device: Device) -> None:
        self.device = device
        self._compilers = ThreadPoolExecutor(COMPILER_THREADS)
        self._pipelines: dict[str, Future[Pipeline]] = {}
        self.release(())

    def release(self, keep: Collection[str]) -> None:
        """Frees all memory, and all pipelines but those with the given keys."""
        self._pipelines = {key: each for key, each in self._pipelines.items() if key in keep}
        self._memory: dict[tuple[str, str, bool], Memory] = {}
        self._loaded: dict[str, Loaded] = {}
        self._calls: dict[str, Call] = {}
        self._poison: Any = None
        self._ballast: Any = None
        self._state: str | None = None
        """The entry of Job.history whose results are in memory now."""

    def pipeline(self, program: Program) -> Future[Pipeline]:
        """Compiles in the background, in the order asked."""
        if program.key not in self._pipelines:
            self._pipelines[program.key] = self._compilers.submit(self.device.compile, program)
        return self._pipelines[program.key]

    def load(self, job: Job) -> Loaded:
        if job.key not in self._loaded:
            bound = [pair for dispatch in job.plan.dispatches for pair in job.bound(dispatch)]
            storage = {name for binding, name in bound if binding.kind == "storage_texture"}
            memory = {
                name: self._allocate(name, resource, name in storage)
                for name, resource in job.plan.resources.items()
                if not isinstance(resource, Sampler)
            }
            calls = [self._call(job, dispatch, memory) for dispatch in job.plan.dispatches]
            written = sorted({name for binding, name in bound if binding.writable})
            self._loaded[job.key] = Loaded(memory, calls, written)
        return self._loaded[job.key]

    def run(self, job: Job) -> dict[str, int]:
        """One frame from a clean slate, so that no other variant's results can pass for its own."""
        loaded = self.load(job)
        outputs = {output.resource for output in job.plan.outputs}
        self._state = None
        with self.device.commands() as encoder:
            for name in outputs.union(loaded.written):
                memory = loaded.memory[name]
                if name in outputs and memory.resource.data is None:
                    memory.fill(encoder, self._poison_of(memory.size))
                else:
                    memory.restore(encoder)
            encode_pass(encoder, loaded.calls)
        counters = job.plan.counters
        words = self.device.gather(
            [(loaded.memory[c.buffer].handle, 4 * c.word, 4) for c in counters]
        )
        return {c.name: int(word) for c, word in zip(counters, words.view("u4"), strict=True)}

    def work(self, job: Job, stage: str, cold: bool) -> Work:
        """A stage, with the untimed steps that bring memory to the state that it starts from."""
        start, end = job.span(stage)
        calls = self.load(job).calls[start:end]
        return Work(f"{job.history[end]}:{start}", calls, partial(self._set_up, job, stage, cold))

    def _set_up(self, job: Job, stage: str, cold: bool, encoder: Any) -> None:
        loaded, (start, end) = self.load(job), job.span(stage)
        repeatable = all(dispatch.repeatable for dispatch in job.plan.dispatches[start:end])
        if not (repeatable and start > 0 and self._state == job.history[start]):
            # An output without data passed its check from poison, so it needs no start.
            outputs = {output.resource for output in job.plan.outputs}
            for name in loaded.written:
                memory = loaded.memory[name]
                if memory.resource.data is not None or not (
                    job.plan.clears_itself or name in outputs
                ):
                    memory.restore(encoder)
            if start > 0:
                encode_pass(encoder, loaded.calls[:start])
        self._state = job.history[start] if repeatable else None
        if cold:
            self._ballast = self._ballast or [self.device.buffer(_CACHE_BYTES) for _ in range(2)]
            encoder.copy_buffer_to_buffer(self._ballast[0], 0, self._ballast[1], 0, _CACHE_BYTES)

    def _allocate(self, name: str, resource: Buffer | Texture, storage: bool) -> Memory:
        key = name, resource.key, storage
        if key not in self._memory:
            if isinstance(resource, Buffer):
                self._memory[key] = BufferMemory(self.device, resource)
            else:
                self._memory[key] = TextureMemory(self.device, resource, storage)
        return self._memory[key]

    def _call(self, job: Job, dispatch: Dispatch, memory: dict[str, Memory]) -> Call:
        key = job.history[job.span(dispatch.stage)[1]]
        if key not in self._calls:
            pipeline = self.pipeline(job.programs[dispatch.stage]).result()
            resources = [
                self._sampler(resource)
                if isinstance(resource := job.plan.resources[name], Sampler)
                else memory[name].bindable
                for _, name in job.bound(dispatch)
            ]
            groups, grid = self.device.bind(pipeline, resources), dispatch.workgroups
            if isinstance(grid, Indirect):
                call = Call(pipeline, groups, indirect=(memory[grid.buffer].handle, 4 * grid.word))
            else:
                call = Call(pipeline, groups, grid)
            self._calls[key] = call
        return self._calls[key]

    def _sampler(self, sampler: Sampler) -> Any:
        return self.device.handle.create_sampler(
            mag_filter=sampler.filter,
            min_filter=sampler.filter,
            address_mode_u=sampler.address,
            address_mode_v=sampler.address,
        )

    def _poison_of(self, size: int) -> Any:
        if self._poison is None or self._poison.size < size:
            self._poison = self.device.buffer(size, np.full(size // 4, POISON, "u4"))
        return self._poison
