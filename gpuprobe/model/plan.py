"""One variant as plain data: its programs, resources, dispatches and outputs.

Workloads write these, and worker processes execute them. Equal resources are uploaded once and
shared between variants; equal programs are compiled once.
"""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

import numpy as np
from numpy.typing import DTypeLike, NDArray

from gpuprobe.model.keys import key_of

Array = NDArray[Any]
POISON = 0xFFA5FFA5
"""What outputs hold before a check: NaN as f32 and as f16, and an unlikely integer or colour."""


def whole_words(size: int) -> int:
    """The bytes that a device gives a buffer of that size."""
    return max(4, size + -size % 4)


@dataclass(frozen=True)
class Binding:
    """A resource variable that a shader declares."""

    name: str
    group: int
    index: int
    kind: Literal["buffer", "texture", "storage_texture", "sampler"]
    layout: Mapping[str, str]
    """WebGPU's layout entry for that kind, such as {"type": "read-only-storage"}."""
    log: tuple[int, ...] | None = None
    """If an instrument added it: its words before a dispatch. Each stage gets a log of its own."""
    count: int | None = None
    """The length of an array of bindings; 0 if it is as long as the plan makes it."""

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
    push_bytes: int = 0
    """The size of its push constants."""
    language: Literal["wgsl", "spirv"] = "wgsl"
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
    listing: tuple[str, str] | None = field(default=None, compare=False, repr=False)
    """For compiled code: the source text that a run keeps, and its file suffix."""
    export: tuple[str | bytes, str] | None = field(default=None, compare=False, repr=False)
    """The user's own source with this variant's values filled in, and its language."""
    sources: Mapping[str, str] = field(default_factory=dict, compare=False, repr=False)
    """The text of each file that its lines cite, as the user wrote it."""

    @cached_property
    def key(self) -> str:
        return key_of(self)


@dataclass(frozen=True)
class Pointer:
    """The device's address of a byte in a buffer. Only a plan of one dispatch may have these."""

    resource: str
    offset: int = 0
    writable: bool = True


@dataclass(frozen=True, eq=False)
class Buffer:
    """A buffer of `size` bytes that starts with `data`, then zeros.

    If a program may write it, it is restored before every frame, untimed.
    """

    size: int
    data: Array | None = None
    pointers: Mapping[int, Pointer] = field(default_factory=dict)
    """What stands in place of the eight bytes of `data` at each of these offsets."""

    @classmethod
    def of(cls, data: Array) -> "Buffer":
        return cls(data.nbytes, data)

    @cached_property
    def key(self) -> str:
        return key_of(self)


@dataclass(frozen=True, eq=False)
class Texture:
    """`data` is (height, width, channels), and is restored as a Buffer's is.

    Layers follow each other in it, and so do mip levels, each with all of its layers.
    """

    width: int
    height: int
    format: str
    texel_bytes: int
    data: Array | None = None
    dimension: str = "2d"
    """Or "1d", "3d", "2d-array", "cube", "cube-array" or "multisampled-2d"."""
    layers: int = 1
    """Also a 3D texture's depth, all the faces of cubes, or the samples of each texel."""
    levels: int = 1

    @property
    def extents(self) -> list[tuple[int, int, int]]:
        """The layers, height and width of each level."""
        return [
            (
                max(self.layers >> level, 1) if self.dimension == "3d" else self.layers,
                max(self.height >> level, 1),
                max(self.width >> level, 1),
            )
            for level in range(self.levels)
        ]

    @property
    def size(self) -> int:
        return sum(map(math.prod, self.extents)) * self.texel_bytes

    @cached_property
    def key(self) -> str:
        return key_of(self)


Comparison = Literal[
    "never", "less", "equal", "less-equal", "greater", "not-equal", "greater-equal", "always"
]
Address = Literal["clamp-to-edge", "repeat", "mirror-repeat"]


@dataclass(frozen=True)
class Sampler:
    filter: Literal["nearest", "linear"] = "linear"
    address: Address = "clamp-to-edge"
    mipmap: Literal["nearest", "linear", None] = None
    """The filter between levels; by default, the same as within them."""
    compare: Literal[Comparison, None] = None
    minify: Literal["nearest", "linear", None] = None
    """The filter above level 0. This and the next two are by default as `filter` and `address`."""
    address_v: Literal[Address, None] = None
    address_w: Literal[Address, None] = None
    lod: tuple[float, float] | None = None
    """The lowest and the highest level."""

    @property
    def filters(self) -> bool:
        return "linear" in (self.filter, self.minify, self.mipmap)

    @property
    def key(self) -> str:
        return key_of(self)


Resource = Buffer | Texture | Sampler


@dataclass(frozen=True)
class Indirect:
    """Workgroup counts that an earlier dispatch wrote: three words of a buffer."""

    buffer: str
    word: int = 0


@dataclass(frozen=True)
class View:
    """A resource or, of a buffer, `size` bytes from `offset`; by default, all of the rest."""

    resource: str
    offset: int = 0
    size: int | None = None

    @classmethod
    def of(cls, given: "str | View") -> "View":
        return cls(given) if isinstance(given, str) else given


@dataclass(frozen=True)
class Dispatch:
    """One stage of a frame: a program, run once."""

    stage: str
    workgroups: tuple[int, ...] | Indirect
    bind: Mapping[str, str | View | Sequence[str | View]] = field(default_factory=dict)
    """The resource for each shader variable, or a list for an array of bindings. A variable left
    out takes the one of its name."""
    repeatable: bool = False
    """Running it again does the same work, so its samples need not rerun the stages before it."""
    program: str = ""
    """By default, the one of the stage's name. Many stages may run one program."""
    push: bytes | str = b""
    """The program's push constants, or the name of a Buffer whose data they are."""


@dataclass(frozen=True)
class Copy:
    """A step of a frame that copies all of `source` to `target`. Both are buffers."""

    source: str | View
    target: str | View


Step = Dispatch | Copy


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
    dispatches: Sequence[Step]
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
    remarks: Sequence[tuple[str, str]] = field(default=(), compare=False)
    """Words to add to the check's verdict, each after the status that they are for."""


FRAME = "frame"
"""The stage that every variant has: all of its dispatches in one pass."""
