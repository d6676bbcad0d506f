"""Copies of what is bound, which leave the GPU in pieces, through staging buffers."""

from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

from gpuprobe.backends.protocol import ROW_ALIGNMENT
from gpuprobe.model.texels import PACKED, channels_of
from gpuprobe.recording.objects import Range, View
from gpuprobe.recording.recorded import Contents
from gpuprobe.shader.layout import round_up

PIECE_BYTES = 32 << 20
STAGING_BYTES = 2 * PIECE_BYTES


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
    """Rows of one layer of a texture, or a run of a buffer's bytes as a single row."""

    width: int
    """In bytes."""
    start: int
    """Its first row or, in a buffer, byte."""
    rows: int = 1
    level: int = 0
    layer: int = 0

    @property
    def pitch(self) -> int:
        return round_up(self.width, ROW_ALIGNMENT)

    @property
    def size(self) -> int:
        return self.pitch * self.rows

    def unpadded(self, staged: bytes, offset: int) -> memoryview:
        rows = np.frombuffer(staged, "u1", self.size, offset).reshape(self.rows, -1)
        return np.ascontiguousarray(rows[:, : self.width]).reshape(-1).data


def is_loaded(view: View) -> bool:
    """Copies cannot read depth and stencil in general, so a shader loads them, as words."""
    return view.resource.format.startswith(("depth", "stencil"))


def format_of(view: View) -> str:
    if not is_loaded(view):
        return view.format
    return (
        "r32uint" if view.aspect == "stencil-only" or view.format == "stencil8" else "depth32float"
    )


def extent_of(view: View, level: int) -> tuple[int, int, range]:
    """A level's width, height and layers. Depth and samples count as layers."""
    texture, layers = view.resource, view.layers
    if texture.dimension == "3d":
        layers = range(max(texture.depth_or_array_layers >> level, 1))
    elif texture.sample_count > 1:
        layers = range(texture.sample_count)
    return max(texture.width >> level, 1), max(texture.height >> level, 1), layers


def size_of(bound: Range | View) -> int:
    """Raises Unreadable unless it can be read."""
    if isinstance(bound, Range):
        if not 0 < round_up(bound.size, 4) <= bound.resource.size - bound.offset:
            raise Unreadable("it binds bytes that are not in whole words of their buffer")
        return bound.size
    if (bound.resource.sample_count > 1 and not is_loaded(bound)) or bound.swizzle != "rgba":
        raise Unreadable("it binds multisampled or swizzled colours, which cannot be copied")
    extents = [extent_of(bound, each) for each in bound.levels]
    if not (texels := sum(width * height * len(layers) for width, height, layers in extents)):
        raise Unreadable("it binds an empty view of a texture")
    return texels * _texel_bytes(bound)


def pieces_of(bound: Range | View) -> Iterator[Piece]:
    if isinstance(bound, Range):
        for start in range(0, bound.size, PIECE_BYTES):
            yield Piece(min(PIECE_BYTES, bound.size - start), bound.offset + start)
        return
    for level in bound.levels:
        width, height, layers = extent_of(bound, level)
        row = width * _texel_bytes(bound)
        step = PIECE_BYTES // round_up(row, ROW_ALIGNMENT)
        for layer in layers:
            for top in range(0, height, step):
                yield Piece(row, top, min(step, height - top), level, layer)


def _texel_bytes(view: View) -> int:
    name = format_of(view)
    if name in PACKED:
        return 4
    if not (channels := channels_of(name)):
        raise Unreadable(f"it binds a texture of the format {name[:40]}, which cannot be read")
    return channels[0].itemsize * channels[1]
