"""One life of a back end, and what has been compiled and created in it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from msgspec import structs

from gpuprobe.backends import protocol as p
from gpuprobe.errors import GpuFailure, Skip
from gpuprobe.model.device import DriverReport
from gpuprobe.model.keys import digest
from gpuprobe.model.plan import Array, Program, whole_words
from gpuprobe.shader.wgsl.standard import standard_code

STARTING_S = 120.0
_SPACER = "spacer"
Pointers = Mapping[int, p.Range]


@dataclass(frozen=True)
class Answer:
    stamps: Array
    clocks: Sequence[p.Clocked]
    reads: Sequence[Array]
    """As bytes."""


class Connection:
    """Things are sent once, when the next commands run."""

    def __init__(self, backend: p.Backend, adapter: str | None) -> None:
        self.backend, self.timeout = backend, STARTING_S
        self.opened = backend.ask(p.Open(adapter), STARTING_S)
        self.pipelines: set[str] = set()
        self.things: dict[str, p.Thing] = {}
        """Each without its data."""
        self._unsent: list[p.Thing] = []

    def flush(self) -> None:
        if things := self._unsent:
            self._unsent = []
            awaited = {each.pipeline for each in things if isinstance(each, p.NewCall)}
            try:
                self.backend.ask(p.Create(things), self.timeout * max(1, len(awaited)))
            except (GpuFailure, Skip):
                self._forget({each.name for each in things})
                raise

    def start_compiling(self, programs: Iterable[Program]) -> None:
        if new := {each.key: each for each in programs if each.key not in self.pipelines}:
            pipelines = [pipeline_of(each, self.opened.device.is_web) for each in new.values()]
            self.backend.ask(p.Compile(pipelines), self.timeout)
            self.pipelines |= new.keys()

    def collect(self, programs: Sequence[Program]) -> dict[str, DriverReport | str]:
        """The outcome of at least one of them, by its key."""
        self.start_compiling(programs)
        return self.backend.ask(p.Collect([each.key for each in programs]), self.timeout).outcomes

    def create(self, thing: p.Thing) -> str:
        if thing.name not in self.things:
            is_buffer = isinstance(thing, p.NewBuffer)
            self.things[thing.name] = structs.replace(thing, data=None) if is_buffer else thing
            self._unsent.append(thing)
        return thing.name

    def buffer(
        self, name: str, size: int, data: Array | None = None, pointers: Pointers | None = None
    ) -> p.Range:
        """A buffer of whole words that starts with `data`, then zeros."""
        size = whole_words(size)
        if name not in self.things:
            content = None if data is None else _words(data)
            self.create(p.NewBuffer(name, size, content, {**(pointers or {})}))
        return p.Range(name, 0, size)

    def call(
        self,
        program: Program,
        resources: list[p.Range],
        grid: Sequence[int] | p.Range,
        push: bytes = b"",
        pointers: Pointers | None = None,
    ) -> str:
        self.start_compiling([program])
        indirect, direct = (grid, ()) if isinstance(grid, p.Range) else (None, (*map(int, grid),))
        parts = program.key, resources, direct, indirect, push, {**(pointers or {})}
        return self.create(p.NewCall(digest(parts), *parts))

    def run(
        self,
        *submissions: p.Submission,
        stamps: int = 0,
        reads: Sequence[p.Range] = (),
        more_s: float = 0,
    ) -> Answer:
        self.flush()
        ran = self.backend.ask(p.Run([*submissions], stamps, [*reads]), self.timeout + more_s)
        contents = [np.frombuffer(each.data, "u1") for each in ran.reads]
        return Answer(np.frombuffer(ran.stamps.data, "u8"), ran.clocks, contents)

    def renew(self, names: Sequence[str], spacer: int) -> None:
        """Makes these buffers and textures again, empty, in this order and after a spacer of so
        many bytes; and the calls that use them."""
        things = [self.things[name] for name in names]
        things += [each for each in self.free({_SPACER, *names}) if isinstance(each, p.NewCall)]
        self.buffer(_SPACER, min(spacer, self.opened.device.limits["max-buffer-size"]))
        for thing in things:
            self.create(thing)

    def free(self, names: set[str]) -> list[p.Thing]:
        """Also the things that bind these or hold their addresses, which it returns."""
        users = [each for each in self.things.values() if _uses(each, names)]
        names = names | {each.name for each in users}
        self._forget(names)
        self.pipelines -= names
        self.backend.ask(p.Free(sorted(names)), self.timeout)
        return users

    def _forget(self, names: set[str]) -> None:
        self._unsent = [each for each in self._unsent if each.name not in names]
        self.things = {name: each for name, each in self.things.items() if name not in names}


def _uses(thing: p.Thing, names: set[str]) -> bool:
    parts = [*thing.resources, thing.indirect] if isinstance(thing, p.NewCall) else []
    parts += thing.pointers.values() if isinstance(thing, p.NewCall | p.NewBuffer) else []
    return any(part and part.name in names for part in parts)


def pipeline_of(program: Program, is_web: bool) -> p.Pipeline:
    code = standard_code(program) if is_web else program.code
    return p.Pipeline(
        program.key,
        program.language,
        p.Blob(code.encode() if isinstance(code, str) else code),
        program.entry,
        [p.Slot(b.group, b.index, b.kind, dict(b.layout), b.count) for b in program.bindings],
        program.push_bytes,
        {name: float(value) for name, value in program.overrides.items()},
        program.checks,
        program.subgroup,
        program.workgroup_size[0],
    )


def _words(data: Array) -> p.Blob:
    content = np.ascontiguousarray(data).reshape(-1).view("u1")
    return p.Blob(np.pad(content, (0, -content.size % 4)) if content.size % 4 else content)
