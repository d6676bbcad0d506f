"""Copies of what is bound, which leave the GPU in pieces, through staging buffers."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from gpuprobe.backends.protocol import ROW_ALIGNMENT
from gpuprobe.model.texels import PACKED, channels_of
from gpuprobe.recording.objects import Range, View
from gpuprobe.recording.recorded import Contents
from gpuprobe.shader.layout import round_up

PIECE_BYTES = 32 << 20
LARGEST_PIECE = 128 << 20
"""A layer of a depth texture cannot be cut up. Every device allows buffers of twice this."""


class Unreadable(Exception):
    """Why a dispatch's data cannot be kept."""


@dataclass(eq=False)
class Snapshot:
    size: int
    lost: str = ""
    digest: str = ""
    _data: bytearray = field(default_factory=bytearray)

    def extend(self, data: memoryview, contents: Contents) -> None:
        if not self.lost:
            self._data += data
        if len(self._data) == self.size:
            self.digest = contents.put(self._data) or ""
            self.abandon("" if self.digest else "the capture had reached its limit of data")

    def abandon(self, why: str) -> None:
        self.lost, self._data = why, bytearray()


@dataclass(frozen=True)
class Piece:
    source: dict[str, Any]
    """Where it starts, as WebGPU says that of a buffer or a texture."""
    width: int
    """The bytes of each row. A buffer has one."""
    rows: int = 1
    texels: int = 0
    """In each row."""

    @property
    def pitch(self) -> int:
        return round_up(self.width, ROW_ALIGNMENT)

    @property
    def size(self) -> int:
        return self.pitch * self.rows

    def copy_to(self, staging: int, offset: int) -> tuple[str, list[Any]]:
        """An encoder's method, and its arguments."""
        if not self.texels:
            source = self.source["buffer"], self.source["offset"]
            return "copyBufferToBuffer", [*source, {"$": staging}, offset, round_up(self.width, 4)]
        target = {"buffer": {"$": staging}, "offset": offset, "bytesPerRow": self.pitch}
        return "copyTextureToBuffer", [self.source, target, [self.texels, self.rows, 1]]

    def unpadded(self, staged: bytes, offset: int) -> memoryview:
        rows = np.frombuffer(staged, "u1", self.size, offset).reshape(self.rows, -1)
        return np.ascontiguousarray(rows[:, : self.width]).reshape(-1).data


def format_of(view: View) -> str:
    if view.aspect == "stencil-only" or view.format == "stencil8":
        return "r8uint"
    return view.format.removesuffix("-stencil8")


def extent_of(view: View, level: int) -> tuple[int, int, range]:
    """A level's width, height and layers."""
    texture = view.resource
    depth = range(max(texture.depth_or_array_layers >> level, 1))
    layers = depth if texture.dimension == "3d" else view.layers
    return max(texture.width >> level, 1), max(texture.height >> level, 1), layers


def size_of(bound: Range | View) -> int:
    """Raises Unreadable unless WebGPU can copy it."""
    if isinstance(bound, Range):
        if bound.offset + round_up(bound.size, 4) > bound.resource.size or not bound.size:
            raise Unreadable("it binds bytes that are not in whole words of their buffer")
        return bound.size
    if bound.resource.sample_count > 1 or bound.swizzle != "rgba":
        raise Unreadable("it binds a multisampled or swizzled texture, which cannot be copied")
    texel_bytes, extents = _texel_bytes(bound), [extent_of(bound, each) for each in bound.levels]
    if not extents or not bound.layers:
        raise Unreadable("it binds an empty view of a texture")
    if _is_indivisible(bound) and extents[0][0] * extents[0][1] * texel_bytes > LARGEST_PIECE:
        raise Unreadable("it binds a depth texture that is too large to copy")
    return sum(width * height * len(layers) for width, height, layers in extents) * texel_bytes


def pieces_of(bound: Range | View) -> Iterator[Piece]:
    resource = {"$": bound.resource.id}
    if isinstance(bound, Range):
        for start in range(0, bound.size, PIECE_BYTES):
            size = min(PIECE_BYTES, bound.size - start)
            yield Piece({"buffer": resource, "offset": bound.offset + start}, size)
        return
    for level in bound.levels:
        width, height, layers = extent_of(bound, level)
        row = width * _texel_bytes(bound)
        step = height if _is_indivisible(bound) else PIECE_BYTES // round_up(row, ROW_ALIGNMENT)
        source = {"texture": resource, "mipLevel": level, "aspect": bound.aspect}
        for layer in layers:
            for top in range(0, height, step):
                rows = min(step, height - top)
                yield Piece({**source, "origin": [0, top, layer]}, row, rows, width)


def _is_indivisible(view: View) -> bool:
    return view.resource.format.startswith(("depth", "stencil"))


def _texel_bytes(view: View) -> int:
    name = format_of(view)
    if name in PACKED or name == "rgb9e5ufloat":
        return 4
    if not (channels := channels_of(name)):
        raise Unreadable(f"it binds a texture of the format {name[:40]}, which cannot be read")
    return channels[0].itemsize * channels[1]
