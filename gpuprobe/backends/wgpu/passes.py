"""Encoding compute passes.

This calls wgpu-native directly: through wgpu-py, encoding a pass takes longer than a fast GPU
takes to run it. Mistakes are still reported, when the encoder is finished.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from wgpu.backends.wgpu_native._ffi import ffi, lib

from gpuprobe.backends.wgpu.device import Pipeline


@dataclass(frozen=True)
class Call:
    """A pipeline with its resources and its grid, ready to be put in a compute pass."""

    pipeline: Pipeline
    groups: Sequence[Any]
    workgroups: tuple[int, ...] = ()
    indirect: tuple[Any, int] | None = None
    """In place of `workgroups`, a buffer and the offset at which it holds them."""


@dataclass(frozen=True)
class Stamps:
    """Where in a query set a pass writes its timestamps."""

    queries: Any
    end: int
    begin: int = lib.WGPU_QUERY_SET_INDEX_UNDEFINED


def encode_pass(
    encoder: Any,
    calls: Sequence[Call],
    stamps: Stamps | None = None,
    primers: Mapping[int, Stamps] | None = None,
) -> None:
    """The calls whose places are in `primers` are first dispatched empty, between those stamps."""
    descriptor = ffi.new("WGPUComputePassDescriptor *")
    if stamps:
        fields = [ffi.NULL, stamps.queries._internal, stamps.begin, stamps.end]
        descriptor.timestampWrites = _kept_alive = ffi.new("WGPUPassTimestampWrites *", fields)
    compute = lib.wgpuCommandEncoderBeginComputePass(encoder._internal, descriptor)
    for place, call in enumerate(calls):
        lib.wgpuComputePassEncoderSetPipeline(compute, call.pipeline.handle._internal)
        for index, group in enumerate(call.groups):
            lib.wgpuComputePassEncoderSetBindGroup(compute, index, group._internal, 0, ffi.NULL)
        if primers and (primer := primers.get(place)):
            queries = primer.queries._internal
            lib.wgpuComputePassEncoderWriteTimestamp(compute, queries, primer.begin)
            lib.wgpuComputePassEncoderDispatchWorkgroups(compute, 0, 1, 1)
            lib.wgpuComputePassEncoderWriteTimestamp(compute, queries, primer.end)
        if call.indirect:
            buffer, offset = call.indirect
            lib.wgpuComputePassEncoderDispatchWorkgroupsIndirect(compute, buffer._internal, offset)
        else:
            lib.wgpuComputePassEncoderDispatchWorkgroups(compute, *(*call.workgroups, 1, 1)[:3])
    lib.wgpuComputePassEncoderEnd(compute)
    lib.wgpuComputePassEncoderRelease(compute)
