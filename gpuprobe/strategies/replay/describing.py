"""A recorded dispatch in an experiment's terms. Its arrays are still named by their digests."""

from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np

from gpuprobe.errors import Skip
from gpuprobe.model.plan import Array
from gpuprobe.model.texels import PACKED, unpacked
from gpuprobe.recording.recorded import (
    BoundBuffer,
    BoundSampler,
    BoundTexture,
    Contents,
    Dispatch,
)
from gpuprobe.shader.wgsl.access import Access
from gpuprobe.strategies.replay.sources import Source
from gpuprobe.workloads.capture.dispatches import SavedDispatch, SavedTexture

_MAPPED_BYTES = 8 << 20
"""A mapped file stays open, and a process may have only a few hundred."""


class Arrays:
    """The recording's contents, and those that replaying makes of them."""

    def __init__(self, contents: Contents) -> None:
        self._contents = Contents(contents.folder, 2**63)

    def get(self, digest: str) -> Array:
        path = self._contents.path(digest)
        if path.stat().st_size < _MAPPED_BYTES:
            return np.fromfile(path, "u1")
        return np.asarray(np.memmap(path, mode="r"))

    def put(self, content: Array) -> str:
        digest = self._contents.put(content.data)
        assert digest
        return digest


def described(source: Source, dispatch: Dispatch, arrays: Arrays) -> SavedDispatch:
    """Each binding has its data, and what is written is expected to end as it did."""
    interface, at = source.interface, {(each.group, each.index): each for each in dispatch.bindings}
    fields: dict[str, dict[str, Any]] = {}
    buffers, written = {}, set()
    for binding in interface.program.bindings:
        name, bound = binding.name, at.get((binding.group, binding.index))
        fields[name] = {"group": binding.group, "binding": binding.index}
        if Access.WRITE in interface.variables[name].access:
            written.add(name)
        if isinstance(bound, BoundBuffer) and binding.kind == "buffer":
            buffers[name] = bound
        elif isinstance(bound, BoundSampler) and binding.kind == "sampler":
            fields[name]["sampler"] = _sampler(bound)
        elif isinstance(bound, BoundTexture) and binding.kind.endswith("texture"):
            texture = {key: getattr(bound, key) for key in SavedTexture.model_fields}
            fields[name] |= {"texture": texture, "data": _texels(bound, bound.before, arrays)}
            if name in written and bound.after:
                fields[name]["expected"] = _texels(bound, bound.after, arrays)
        else:
            raise Skip(f"nothing was recorded for {name}")
    for shared in _overlapping(buffers):
        owner = min(shared, key=lambda name: name not in written)
        start = min(each.offset for each in shared.values())
        size = max(each.offset + each.size for each in shared.values()) - start
        for name, each in shared.items():
            fields[name]["within"] = None if name == owner else owner
            if each.size < size:
                fields[name] |= {"offset": each.offset - start, "size": each.size}
        before = {each.offset - start: each.before for each in _by_size(shared)}
        fields[owner]["data"] = _joined(before, size, arrays)
        if owner in written:
            after = {each.offset - start: each.after or each.before for each in _by_size(shared)}
            fields[owner]["expected"] = _joined(after, size, arrays)
            fields[owner]["unordered"] = not source.appended.isdisjoint(shared)
    pushed = np.frombuffer(dispatch.immediates, "u1")
    return SavedDispatch.model_validate(
        {
            "workgroups": dispatch.workgroups,
            "workgroup_size": interface.program.workgroup_size,
            "immediates": arrays.put(pushed) if interface.push and pushed.size else None,
            "bindings": fields,
        }
    )


def _overlapping(buffers: Mapping[str, BoundBuffer]) -> Iterator[dict[str, BoundBuffer]]:
    """The bindings that share memory, or else each by itself."""
    shared: dict[str, BoundBuffer] = {}
    for name, bound in sorted(buffers.items(), key=lambda pair: (pair[1].buffer, pair[1].offset)):
        ends = [each.offset + each.size for each in shared.values() if each.buffer == bound.buffer]
        if shared and bound.offset >= max(ends, default=0):
            yield shared
            shared = {}
        shared[name] = bound
    if shared:
        yield shared


def _by_size(shared: Mapping[str, BoundBuffer]) -> list[BoundBuffer]:
    return sorted(shared.values(), key=lambda each: each.size)


def _joined(parts: Mapping[int, str], size: int, arrays: Arrays) -> str:
    """From the digest of the longest range at each offset."""
    if len(parts) == 1:
        return parts[0]
    contents = {offset: arrays.get(digest) for offset, digest in parts.items()}
    if sum(each.size for each in contents.values()) < size:
        raise Skip("the recording lacks a part of a buffer")
    whole = np.zeros(size, "u1")
    for offset, content in contents.items():
        whole[offset : offset + content.size] = content
    return arrays.put(whole)


def _texels(bound: BoundTexture, digest: str, arrays: Arrays) -> str:
    """A plan has the channels of a packed format apart."""
    if bound.format not in PACKED:
        return digest
    return arrays.put(unpacked(bound.format, arrays.get(digest)))


def _sampler(bound: BoundSampler) -> dict[str, object]:
    return {
        "filter": bound.mag_filter,
        "minify": bound.min_filter,
        "mipmap": bound.mipmap_filter,
        **dict(zip(("address", "address_v", "address_w"), bound.address_modes, strict=True)),
        "lod": bound.lod_clamp,
        "compare": bound.compare,
    }
