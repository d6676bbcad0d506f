"""Turns jobs into a back end's commands. Jobs share the memory that they have in common."""

import random
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from gpuprobe.backends.protocol import Command, NewSampler, Pass, Range, Submission, Transfer
from gpuprobe.errors import GpuFailure, Skip
from gpuprobe.measure.connection import Connection
from gpuprobe.measure.kernels import device_kernel
from gpuprobe.measure.memory import Memory, allocate, located
from gpuprobe.measure.work import Call, Work, in_passes
from gpuprobe.model.fitting import fitted
from gpuprobe.model.job import Job
from gpuprobe.model.keys import digest
from gpuprobe.model.plan import (
    FRAME,
    Array,
    Buffer,
    Copy,
    Dispatch,
    Indirect,
    Output,
    Sampler,
    Step,
    View,
)

_CACHE_BYTES = 128 << 20
"""More than the last-level cache of today's GPUs."""


@dataclass(frozen=True)
class Readback:
    """The small things that are read after every frame."""

    counters: dict[str, int]
    grids: dict[str, list[int]]
    """Those of the stages that are dispatched indirectly."""
    logs: dict[str, dict[str, Array]]
    """By the instrument's binding, then by stage."""


@dataclass(frozen=True)
class Loaded:
    memory: dict[str, Memory]
    steps: list[Call | Transfer]
    written: list[str]

    @property
    def names(self) -> set[str]:
        calls = {step.name for step in self.steps if isinstance(step, Call)}
        return calls | {each.whole.name for each in self.memory.values()}


class Executor:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._memory: dict[str, Memory] = {}
        self._loaded: dict[Job, Loaded] = {}
        self._steps: dict[str, Call | Transfer] = {}
        self._state: str | None = None
        """The entry of Job.history whose results are in memory now."""

    def run(self, job: Job, again: bool = False) -> Readback:
        """One frame from a clean slate, so that no other variant's results can pass for its own.

        With `again`, it starts as a timed frame does, from what the last one left.
        """
        loaded = self.load(job)
        commands = self._set_up(job, FRAME, cold=False) if again else self._clean_slate(job)
        self._state = None

        def words(resource: str, first: int, count: int) -> Range:
            return loaded.memory[resource].part(View(resource, 4 * first, 4 * count))

        counters = {each.name: words(each.buffer, each.word, 1) for each in job.plan.counters}
        grids = {
            stage: words(grid.buffer, grid.word, 3)
            for stage, dispatch in job.stages.items()
            if isinstance(grid := dispatch.workgroups, Indirect)
        }
        logs = {
            (binding.name, stage): loaded.memory[view.resource].whole
            for stage in job.stages
            for binding, view in job.bound(stage)
            if binding.log is not None
        }
        parts = [*counters.values(), *grids.values(), *logs.values()]
        answer = self._connection.run(Submission(commands + in_passes(loaded.steps)), reads=parts)
        read = (each.view("u4") for each in answer.reads)
        readback = Readback(
            {name: int(next(read)[0]) for name in counters},
            {stage: next(read).tolist() for stage in grids},
            {name: {} for name, _ in logs},
        )
        for name, stage in logs:
            readback.logs[name][stage] = next(read)
        return readback

    def read(self, job: Job, resource: str, size: int | None) -> Array:
        memory = self.load(job).memory[resource]
        size = memory.resource.size if size is None else size
        commands, contents = memory.contents(size)
        [content] = self._connection.run(Submission(commands), reads=[contents]).reads
        return memory.unpadded(content)[:size]

    def equal(self, job: Job, output: Output, expected: Buffer, tolerance: int) -> bool:
        """Whether each byte is within the tolerance. Telling that on the GPU saves reading it."""
        assert expected.data is not None
        connection, memory = self._connection, self.load(job).memory[output.resource]
        commands, actual = memory.contents(output.size)
        name = f"expected {expected.key} {actual.size}"
        data = None if name in connection.things else memory.laid_out(expected.data)
        words = actual.size // 4
        question = np.array([words, tolerance, 0], "u4")
        answer = connection.buffer("comparison", question.nbytes)
        call = connection.call(
            device_kernel("differ", "read-only-storage", "read-only-storage", "storage"),
            [actual, connection.buffer(name, actual.size, data), answer],
            [min(words // 2048 + 1, 65535)],
        )
        start = connection.buffer(digest(question), question.nbytes, question)
        commands += [Transfer(start, answer), Pass([call])]
        return not connection.run(Submission(commands), reads=[answer]).reads[0].view("u4")[2]

    def work(self, job: Job, stage: str, cold: bool) -> Work:
        """A stage, with the untimed steps that bring memory to the state that it starts from."""
        start, end = job.span(stage)
        steps = self.load(job).steps[start:end]
        return Work(f"{job.history[end]}:{start}", steps, partial(self._set_up, job, stage, cold))

    def forget_state(self) -> None:
        """The next sample of a repeatable stage first runs the stages before it again."""
        self._state = None

    def move(self, job: Job, spacer: int) -> None:
        """Puts all memory elsewhere, and runs a frame of one job, after which none of it is new
        to the caches."""
        loaded = self.load(job)
        memory = random.sample([*self._memory.values()], len(self._memory))
        self._connection.renew([each.whole.name for each in memory], spacer)
        commands = [each.restore() for each in memory if each.resource.data is not None]
        commands += self._set_up(job, FRAME, cold=False) + in_passes(loaded.steps)
        self._state = None
        self._connection.run(Submission(commands))

    def unload(self, job: Job) -> None:
        """Frees what no other job needs."""
        if loaded := self._loaded.pop(job, None):
            names = loaded.names.difference(*(each.names for each in self._loaded.values()))
            self._steps = {}
            self._memory = {n: each for n, each in self._memory.items() if n not in names}
            self._connection.free({n for n in self._connection.things if n.split()[0] in names})

    def _clean_slate(self, job: Job) -> list[Command]:
        loaded, outputs = self.load(job), {output.resource for output in job.plan.outputs}
        commands = [
            memory.poison()
            if name in outputs and memory.resource.data is None
            else memory.restore()
            for name, memory in loaded.memory.items()
            if name in outputs or name in loaded.written
        ]
        return commands + self._fence(job)

    def _set_up(self, job: Job, stage: str, cold: bool) -> list[Command]:
        loaded, (start, end) = self.load(job), job.span(stage)
        steps, commands = job.plan.dispatches[start:end], []
        repeatable = all(isinstance(step, Dispatch) and step.repeatable for step in steps)
        if not (repeatable and start > 0 and self._state == job.history[start]):
            # An output without data passed its check from poison, so it needs no start.
            outputs = {output.resource for output in job.plan.outputs}
            for name in loaded.written:
                memory = loaded.memory[name]
                needs_start = not (job.plan.clears_itself or name in outputs)
                if needs_start or memory.resource.data is not None:
                    commands.append(memory.restore())
            commands += self._fence(job) + in_passes(loaded.steps[:start])
        self._state = job.history[start] if repeatable else None
        if cold:
            ballast = (self._connection.buffer(f"ballast {n}", _CACHE_BYTES) for n in range(2))
            commands.append(Transfer(*ballast))
        return commands

    def load(self, job: Job) -> Loaded:
        if job not in self._loaded:
            self.load_all([job])
        return self._loaded[job]

    def load_all(self, jobs: Iterable[Job]) -> None:
        """In one request, which costs more than most jobs' own share of it."""
        try:
            loaded = {job: self._laid_out(job) for job in jobs}
            self._connection.flush()
        except (GpuFailure, Skip):
            self._steps = {}
            raise
        self._loaded |= loaded

    def _laid_out(self, job: Job) -> Loaded:
        bound = [pair for stage in job.stages for pair in job.bound(stage)]
        memory = allocate(self._connection, job, self._memory)
        copies = [step for step in job.plan.dispatches if isinstance(step, Copy)]
        written = {view.resource for binding, view in bound if binding.writable}
        written |= {View.of(copy.target).resource for copy in copies}
        written |= {name for name, writable in job.pointees.items() if writable}
        for step, key in zip(job.plan.dispatches, job.history[1:], strict=True):
            if key not in self._steps:
                self._steps[key] = self._step(job, step, memory)
        return Loaded(memory, [self._steps[key] for key in job.history[1:]], sorted(written))

    def _step(self, job: Job, step: Step, memory: Mapping[str, Memory]) -> Call | Transfer:
        def part(given: str | View) -> Range:
            view = View.of(given)
            if isinstance(each := job.resources[view.resource], Sampler):
                filters = each.filter, each.minify or each.filter, each.mipmap or each.filter
                u, v, w = each.address, each.address_v, each.address_w
                how = *filters, (u, v or u, w or u), each.lod or (0, 32), each.compare
                return Range(self._connection.create(NewSampler(each.key, *how)))
            return memory[view.resource].part(view)

        if isinstance(step, Copy):
            return Transfer(part(step.source), part(step.target))
        program, given = fitted(job, step.stage), step.workgroups
        resources = [part(view) for _, view in job.bound(step.stage)]
        grid: Sequence[int] | Range = (
            part(View(given.buffer, 4 * given.word, 12)) if isinstance(given, Indirect) else given
        )
        push, pointers = job.pushed(step.stage)
        targets = located(pointers, {name: memory[name].whole.name for name in job.pointees})
        name = self._connection.call(program, resources, grid, push, targets)
        return Call(name, program, resources, push)

    def _fence(self, job: Job) -> list[Command]:
        """Binds each buffer that is reached by its address. Otherwise wgpu would put no barrier
        around its use, and would zero it before it is first read back."""
        if not job.pointees:
            return []
        memory, fence = self.load(job).memory, device_kernel("fence", "storage")
        most = self._connection.opened.device.limits["max-storage-buffer-binding-size"] & -4
        parts = [Range(memory[n].whole.name, 0, min(memory[n].size, most)) for n in job.pointees]
        return [Pass([self._connection.call(fence, [each], [1]) for each in parts])]
