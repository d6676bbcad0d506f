"""What only running a shader can tell about a device."""

from dataclasses import replace

import numpy as np

from gpuprobe.backends.protocol import Pass, Submission
from gpuprobe.measure.connection import Connection
from gpuprobe.measure.kernels import device_kernel
from gpuprobe.model.device import DeviceInfo

LAVAPIPE_SUBGROUPS = (4, 8, 16)
_LONG_LOOP = 200_000
# AMD, Intel and Qualcomm choose a size for each pipeline, so one shader speaks for no other.
_VARYING_VENDORS = {0x1002, 0x8086, 0x5143}


def examined(connection: Connection, executes: bool) -> DeviceInfo:
    info = replace(connection.opened.device, executes=executes)
    if executes and "subgroup" in info.features:
        builtin, lanes = _ask(connection, "lanes", 0, "subgroup")
        info = replace(info, subgroup_builtin=builtin, subgroup_lanes=lanes)
    if executes and info.software:
        _, done = _ask(connection, "loop_limit", _LONG_LOOP)
        info = replace(info, loop_limit=done if done < _LONG_LOOP else None)
    return replace(info, subgroup_sizes=_subgroup_sizes(info))


def _subgroup_sizes(info: DeviceInfo) -> tuple[int, ...]:
    if info.is_lavapipe and info.subgroup_lanes and not info.is_web:
        return LAVAPIPE_SUBGROUPS
    if info.vulkan and info.vulkan.pinnable_sizes and not info.is_web:
        return info.vulkan.pinnable_sizes
    only = info.subgroup_lanes or (info.vulkan and info.vulkan.subgroup_size)
    return (only,) if only and info.vendor_id not in _VARYING_VENDORS else ()


def _ask(connection: Connection, kernel: str, question: int, *features: str) -> list[int]:
    answer = connection.buffer(kernel, 8, np.array([question, 0], "u4"))
    program = replace(device_kernel(kernel, "storage"), features=frozenset(features))
    call = connection.call(program, [answer], (1,))
    [words] = connection.run(Submission([Pass([call])]), reads=[answer]).reads
    return list(words.view("u4").tolist())
