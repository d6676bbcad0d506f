"""What a recorder caught. All of it comes from the application, so it is untrusted."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

Count = Annotated[int, Meta(ge=0, lt=2**53)]
Digest = str
"""The name of some bytes among the Contents."""


class Kernel(Struct, frozen=True):
    """All compute pipelines with the same code, entry point and overrides."""

    code: str | bytes
    """WGSL, or SPIR-V."""
    entry: str | None = None
    overrides: dict[str, float] = {}
    label: str = ""


class Bound(Struct, frozen=True):
    group: Count
    index: Count


class BoundBuffer(Bound, frozen=True):
    buffer: Count
    """Tells the application's buffers apart."""
    offset: Count
    """With the dynamic offset added."""
    size: Count
    before: Digest
    """Those `size` bytes."""
    after: Digest | None = None
    """Empty if the dispatch could not write them."""


class BoundTexture(Bound, frozen=True):
    """A view, as if it were all of a texture."""

    format: str
    dimension: str
    width: Count
    height: Count
    layers: Count
    """Also a 3D texture's depth."""
    levels: Count
    before: Digest
    """Level after level, each with all of its layers, and with no padding after rows."""
    after: Digest | None = None


class BoundSampler(Bound, frozen=True):
    mag_filter: str = "nearest"
    min_filter: str = "nearest"
    mipmap_filter: str = "nearest"
    address_modes: tuple[str, str, str] = ("clamp-to-edge",) * 3
    lod_clamp: tuple[float, float] = (0, 32)
    compare: str | None = None


class Dispatch(Struct, frozen=True):
    kernel: Count
    """Its place among the recording's kernels."""
    workgroups: tuple[Count, Count, Count] | None
    """For an indirect dispatch, what the buffer held, which is unknown if its data is missing."""
    bindings: tuple[BoundBuffer | BoundTexture | BoundSampler, ...] = ()
    """Those that the entry point does not use may be here too."""
    immediates: bytes = b""
    missing: str = ""
    """Why its data was not kept, if it was not. Then it has no bindings."""
    count: int = 1
    """Itself, and the later dispatches like it that were only counted."""


class Contents:
    """The bytes of buffers and textures, on disk, each once."""

    def __init__(self, folder: Path, limit: int) -> None:
        self.folder, self.limit, self.used = folder, limit, 0

    def put(self, data: bytes | bytearray | memoryview) -> str | None:
        """Their digest, or None if they would take more than the limit."""
        name, size = hashlib.sha256(data).hexdigest()[:32], memoryview(data).nbytes
        if not self.path(name).exists():
            if self.used + size > self.limit:
                return None
            self.path(name).write_bytes(data)
            self.used += size
        return name

    def path(self, name: str) -> Path:
        return self.folder / name


@dataclass(frozen=True)
class Recording:
    kernels: Sequence[Kernel]
    dispatches: Sequence[Dispatch]
    """In order. With their counts, all that ran."""
    contents: Contents
    in_browser: bool
    runtime: str
    """Such as "Chromium 156" or "wgpu-py 0.33"."""
    adapter: str
    ending: str
    """Why it ended, such as "the program ended"."""
    notes: Sequence[str] = ()
    """What the user should know: the application's errors, and what could not be watched."""
