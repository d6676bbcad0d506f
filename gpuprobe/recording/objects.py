"""The application's WebGPU objects, as far as a recording needs them, from the calls that make
them. Any of this may raise one of MALFORMED, since a page can say what it likes."""

import itertools
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

import msgspec
from msgspec import Struct

from gpuprobe.recording.recorded import BoundSampler, Count, Kernel
from gpuprobe.shader.wgsl.constants import Constants
from gpuprobe.shader.wgsl.declarations import Module
from gpuprobe.shader.wgsl.tokens import Tokens

MALFORMED = (LookupError, TypeError, ValueError, AttributeError, ArithmeticError, RecursionError)
_WRITING = {"write", "read_write", "atomic"}
_numbers = itertools.count()


class Call(Struct, array_like=True):
    """In `args`, {"$": id} stands for an object."""

    target: int
    method: str
    args: list[Any] = []
    result: int = 0
    place: Count = 0
    """On its encoder's tape."""


class Resource(Struct, kw_only=True, rename="camel", eq=False):
    id: int
    usage: Count
    number: int
    """Unlike its id, unique among all frames and workers."""
    writes: int = 0
    """Goes up whenever it may have changed."""


class Buffer(Resource, kw_only=True):
    size: Count

    @property
    def is_storage(self) -> bool:
        return bool(self.usage & 0x80)

    is_drawable = is_storage


class Texture(Resource, kw_only=True):
    width: Count
    height: Count
    depth_or_array_layers: Count
    mip_level_count: Count
    sample_count: Count
    dimension: str
    format: str

    @property
    def is_storage(self) -> bool:
        return bool(self.usage & 0x08)

    @property
    def is_drawable(self) -> bool:
        """Whether a render pass can write it."""
        return bool(self.usage & 0x18)


@dataclass(frozen=True)
class Range:
    resource: Buffer
    offset: int
    size: int


@dataclass(frozen=True)
class View:
    resource: Texture
    format: str
    dimension: str
    aspect: str
    swizzle: str
    levels: range
    layers: range


Bindable = Range | View | BoundSampler | None
"""None for what was not seen being made, such as a video's frame."""


@dataclass(frozen=True)
class Group:
    entries: Mapping[int, Bindable]
    dynamic: list[int]
    """The bindings that take dynamic offsets, in their order."""


@dataclass(frozen=True)
class Pipeline:
    kernel: Kernel
    writes: Mapping[tuple[int, int], bool] | None
    """Whether it may write each binding that it uses; None if its code cannot be read."""
    dynamic: Mapping[int, list[int]]
    """For each group of a layout that was stated, the bindings that take dynamic offsets."""


@dataclass
class Objects:
    """Those of one frame, worker or process, by their ids."""

    known: dict[int, Any] = field(default_factory=dict)

    def __getitem__(self, reference: Any) -> Any:
        return self.known.get(reference["$"])

    def make(self, call: Call) -> None:
        given = (call.args[0] if call.args else None) or {}
        made: object
        match call.method:
            case "createBuffer" | "createTexture" | "getCurrentTexture":
                kind = Buffer if call.method == "createBuffer" else Texture
                ours = {"id": call.result, "number": next(_numbers), "writes": 0}
                made = msgspec.convert({**given, **ours}, kind)
            case "createView":
                made = _view(self.known[call.target], given)
            case "createSampler":
                made = _sampler(given)
            case "createShaderModule":
                code = given["code"]
                made = bytes(code) if isinstance(code, list) else str(code), given.get("label")
            case "createComputePipeline" | "createComputePipelineAsync":
                made = self._pipeline(given)
            case "createBindGroupLayout":
                buffers = {whole(e["binding"]): e.get("buffer") or {} for e in given["entries"]}
                made = sorted(at for at, each in buffers.items() if each.get("hasDynamicOffset"))
            case "createPipelineLayout":
                made = {
                    at: each and self[each] for at, each in enumerate(given["bindGroupLayouts"])
                }
            case "getBindGroupLayout":
                made = self.known[call.target].dynamic.get(whole(call.args[0]))
            case "createBindGroup":
                bound = {
                    whole(e["binding"]): self._bindable(e["resource"]) for e in given["entries"]
                }
                made = Group(bound, self[given["layout"]] or [])
            case _:
                return
        self.known[call.result] = made

    def note_writes(self, value: Any) -> None:
        """Counts every buffer and texture among some arguments as changed."""
        if isinstance(value, dict) and "$" in value:
            if isinstance(found := self[value], Resource):
                found.writes += 1
        elif isinstance(value, dict | list):
            for each in value.values() if isinstance(value, dict) else value:
                self.note_writes(each)

    def _bindable(self, given: Any) -> Bindable:
        found = self[given.get("buffer", given)]
        if isinstance(found, Buffer):
            offset = whole(given.get("offset", 0))
            return Range(found, offset, whole(given.get("size", found.size - offset)))
        if isinstance(found, Texture):
            return _view(found, {})
        return found if isinstance(found, View | BoundSampler) else None

    def _pipeline(self, given: Any) -> Pipeline:
        stage = given["compute"]
        code, module_label = self[stage["module"]]
        entry = str(stage["entryPoint"]) if stage.get("entryPoint") else None
        overrides = {str(k): float(v) for k, v in dict(stage.get("constants") or {}).items()}
        label = str(given.get("label") or module_label or "")
        writes = _writes(code, entry) if isinstance(code, str) else None
        dynamic = self[layout] if isinstance(layout := given.get("layout"), dict) else {}
        return Pipeline(Kernel(code, entry, overrides, label), writes, dynamic)


def whole(given: Any) -> int:
    """As WebGPU takes a number: less its fraction."""
    if not 0 <= (number := int(float(given or 0))) < 2**53:
        raise ValueError(f"{number} is out of range")
    return number


def _view(texture: Texture, given: Any) -> View:
    count = 1 if texture.dimension == "3d" else texture.depth_or_array_layers
    dimension = str(given.get("dimension") or ("2d-array" if count > 1 else texture.dimension))
    level, layer = whole(given.get("baseMipLevel")), whole(given.get("baseArrayLayer"))
    rest = count - layer if dimension.endswith("array") else 6 if dimension == "cube" else 1
    return View(
        texture,
        str(given.get("format") or texture.format),
        dimension,
        str(given.get("aspect") or "all"),
        str(given.get("swizzle") or "rgba"),
        range(texture.mip_level_count)[level:32][: whole(given.get("mipLevelCount")) or None],
        range(count)[layer:][: whole(given.get("arrayLayerCount")) or rest],
    )


def _sampler(given: Any) -> BoundSampler:
    filters = (str(given.get(f"{each}Filter", "nearest")) for each in ("mag", "min", "mipmap"))
    u, v, w = (str(given.get(f"addressMode{each}", "clamp-to-edge")) for each in "UVW")
    magnifying, minifying, mipmap = filters
    clamp = float(given.get("lodMinClamp", 0)), float(given.get("lodMaxClamp", 32))
    compare = str(given["compare"]) if given.get("compare") else None
    return BoundSampler(0, 0, magnifying, minifying, mipmap, (u, v, w), clamp, compare)


@lru_cache(maxsize=16)
def _writes(code: str, entry: str | None) -> dict[tuple[int, int], bool] | None:
    try:
        module = Module(Tokens(code, ()))
        constants, found = Constants(module, {}), {}
        for each in module.used_by(module.entry_point(entry)):
            if "binding" in each.attributes:
                group, index = (constants.attribute(each, a)[0] for a in ("group", "binding"))
                words = module.tokens.texts[each.name_at + 2 : each.stop]
                is_alias = not each.qualifiers and words[0] in module.declarations
                access = each.qualifiers or words
                found[group, index] = is_alias or not _WRITING.isdisjoint(access)
    except MALFORMED:
        return None
    return found
