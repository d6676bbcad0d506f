"""One variant as plain data: its programs, resources, dispatches and outputs.

Workloads write these, and worker processes execute them. Equal resources are uploaded once and
shared between variants; equal programs are compiled once.
"""

import hashlib
import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, fields, is_dataclass
from functools import cached_property
from typing import Any, Literal

import numpy as np
from numpy.typing import DTypeLike, NDArray

Array = NDArray[Any]
POISON = 0xFFA5FFA5
"""What outputs hold before a check: NaN as f32 and as f16, and an unlikely integer or colour."""


def digest(*parts: object) -> str:
    """A short name for some content, the same in every process. Of an array, only its bytes."""
    hashed = hashlib.sha256()
    for part in parts:
        if isinstance(part, np.ndarray):
            hashed.update(np.ascontiguousarray(part).reshape(-1).view("u1").data)
        else:
            hashed.update(repr(part).encode())
    return hashed.hexdigest()[:16]


def _key(of: Any) -> str:
    """A digest of all of a dataclass's fields, so that one added later cannot be forgotten."""
    parts = [_identity(getattr(of, each.name)) for each in fields(of) if each.compare]
    return digest((type(of).__name__, parts))


def _identity(value: Any) -> object:
    if value is None or isinstance(value, str | bytes | int | float):
        return value
    if isinstance(value, np.ndarray):
        return value.dtype, value.shape, digest(value)
    if is_dataclass(value):
        return getattr(value, "key", None) or _key(value)
    if isinstance(value, Mapping):
        return [(name, _identity(value[name])) for name in sorted(value)]
    if isinstance(value, frozenset):
        return sorted(value)
    return [*map(_identity, value)] if isinstance(value, Sequence) else value


@dataclass(frozen=True)
class Binding:
    """A resource variable that a shader declares."""

    name: str
    group: int
    index: int
    kind: Literal["buffer", "texture", "storage_texture", "sampler"]
    layout: Mapping[str, str]
    """WebGPU's layout entry for that kind, such as {"type": "read-only-storage"}."""

    @property
    def writable(self) -> bool:
        if self.kind == "storage_texture":
            return self.layout["access"] != "read-only"
        return self.layout.get("type") == "storage"


@dataclass(frozen=True)
class Program:
    """All that a driver needs to compile one compute pipeline."""

    code: str | bytes
    bindings: tuple[Binding, ...]
    workgroup_size: tuple[int, int, int]
    shared_bytes: int = 0
    """Workgroup memory that the code declares. wgpu does not hold it to the device's limit."""
    language: Literal["wgsl", "glsl", "spirv"] = "wgsl"
    entry: str = "main"
    overrides: Mapping[str, float] = field(default_factory=dict)
    features: frozenset[str] = frozenset()
    """wgpu features that the code needs, such as "subgroup" and "shader-f16"."""
    checks: bool = True
    """Whether naga adds its bounds checks and loop counters."""
    subgroup: int | None = None
    """The subgroup size to pin, or None for the driver's choice."""
    fixed: bool = False
    """Not under study: the `subgroup` and `checks` axes, and ablation, leave it alone."""
    copy: int = 0
    """Tells twins apart: each copy is compiled to a pipeline of its own."""
    origins: Sequence[str] = field(default=(), compare=False, repr=False)
    """For each line of the code, the "file:line" of the template that made it."""

    @cached_property
    def key(self) -> str:
        return _key(self)


@dataclass(frozen=True, eq=False)
class Buffer:
    """A buffer of `size` bytes that starts with `data`, then zeros.

    If a program may write it, it is restored before every frame, untimed.
    """

    size: int
    data: Array | None = None

    @classmethod
    def of(cls, data: Array) -> "Buffer":
        return cls(data.nbytes, data)

    @cached_property
    def key(self) -> str:
        return _key(self)


@dataclass(frozen=True, eq=False)
class Texture:
    """A 2D texture. `data` is (height, width, channels), and is restored as a Buffer's is."""

    width: int
    height: int
    format: str
    texel_bytes: int
    data: Array | None = None

    @property
    def size(self) -> int:
        return self.width * self.height * self.texel_bytes

    @cached_property
    def key(self) -> str:
        return _key(self)


@dataclass(frozen=True)
class Sampler:
    filter: Literal["nearest", "linear"] = "linear"
    address: Literal["clamp-to-edge", "repeat", "mirror-repeat"] = "clamp-to-edge"

    @property
    def key(self) -> str:
        return _key(self)


Resource = Buffer | Texture | Sampler


@dataclass(frozen=True)
class Indirect:
    """Workgroup counts that an earlier dispatch wrote: three words of a buffer."""

    buffer: str
    word: int = 0


@dataclass(frozen=True)
class Dispatch:
    """One stage of a frame: the program of that name, run once."""

    stage: str
    workgroups: tuple[int, ...] | Indirect
    bind: Mapping[str, str] = field(default_factory=dict)
    """The resource for each shader variable. A variable left out takes the one of its name."""
    repeatable: bool = False
    """Running it again does the same work, so its samples need not rerun the stages before it."""


@dataclass(frozen=True, eq=False)
class Output:
    """A resource whose first bytes are checked. Unless it has data, it is poisoned beforehand."""

    resource: str
    dtype: DTypeLike
    shape: tuple[int, ...]
    expected: Array | None = field(default=None, compare=False)
    """What it must hold; by default, what the baseline leaves in it."""
    atol: float = 0
    rtol: float = 0
    rounding: bool = False
    """In place of those two: floats may differ by what another order of operations explains."""
    picture: bool = False
    """It is (height, width, 4) bytes of premultiplied RGBA, and the run keeps the baseline's."""
    unordered: bool = False
    """Its rows may come in any order, as those of an append buffer do."""

    @property
    def size(self) -> int:
        return math.prod(self.shape) * np.dtype(self.dtype).itemsize


@dataclass(frozen=True)
class Counter:
    """A word that the shaders count in, read back and recorded after the check.

    A count above `capacity` means that a buffer overflowed. The output is then thrown away, and
    the workload is asked for a new plan with that count as its demand.
    """

    name: str
    buffer: str
    word: int
    capacity: int | None = None


Agreement = Callable[[Mapping[str, Array], Mapping[str, Array]], Mapping[str, bool | str]]
"""From all outputs and their expected values, to a verdict on each output that it has one on:
true, false, or words for what is wrong."""


@dataclass(frozen=True)
class Plan:
    resources: Mapping[str, Resource]
    dispatches: Sequence[Dispatch]
    outputs: Sequence[Output]
    counters: Sequence[Counter] = ()
    maps: Sequence[Output] = ()
    """Small 2D arrays that cover the picture, such as each tile's load. The run keeps the
    baseline's; they are not checked."""
    clears_itself: bool = False
    """The dispatches clear what they need to, so buffers without data are not zeroed for them."""
    bytes_moved: float | None = None
    operations: float | None = None
    """With `bytes_moved`, the work of one frame, for throughput."""
    map_cell: int | None = None
    """The side, in the picture's pixels, of each cell of the maps."""
    agrees: Agreement | None = field(default=None, compare=False)
    """A comparison of the workload's own, which replaces the tolerances."""


FRAME = "frame"
"""The stage that every variant has: all of its dispatches in one pass."""


@dataclass(frozen=True, eq=False)
class Job:
    """A plan with its programs: all that a worker needs to run one variant."""

    programs: Mapping[str, Program]
    plan: Plan

    def bound(self, dispatch: Dispatch) -> list[tuple[Binding, str]]:
        """Each binding of a dispatch, with the name of its resource."""
        bindings = self.programs[dispatch.stage].bindings
        return [(binding, dispatch.bind.get(binding.name, binding.name)) for binding in bindings]

    @cached_property
    def history(self) -> list[str]:
        """Item n names the first n dispatches. Equal names mean equal work and equal results."""
        keys = [digest(self.plan.clears_itself)]
        for dispatch in self.plan.dispatches:
            names, grid = [name for _, name in self.bound(dispatch)], dispatch.workgroups
            if isinstance(grid, Indirect):
                names.append(grid.buffer)
            resources = [(name, self.plan.resources[name].key) for name in names]
            program = self.programs[dispatch.stage]
            keys.append(digest((keys[-1], program.key, resources, grid, dispatch.repeatable)))
        return keys

    def span(self, stage: str) -> tuple[int, int]:
        """The range of dispatches that a stage is."""
        stages = [dispatch.stage for dispatch in self.plan.dispatches]
        if stage == FRAME:
            return 0, len(stages)
        return stages.index(stage), stages.index(stage) + 1

    @cached_property
    def key(self) -> str:
        """Covers all but `expected` and `agrees`, which only judge what a worker gives."""
        return _key(self)
