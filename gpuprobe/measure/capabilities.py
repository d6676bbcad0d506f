"""What only running a shader can tell about a device."""

from dataclasses import replace

import numpy as np

from gpuprobe.backends.wgpu.device import Device
from gpuprobe.backends.wgpu.passes import Call, encode_pass
from gpuprobe.measure.kernels import device_kernel
from gpuprobe.model.device import DeviceInfo

LAVAPIPE_SUBGROUPS = (4, 8, 16)
_LONG_LOOP = 200_000
# AMD, Intel and Qualcomm choose a size for each pipeline, so one probe speaks for no other shader.
_VARYING_VENDORS = {0x1002, 0x8086, 0x5143}


def probed(device: Device, executes: bool) -> DeviceInfo:
    info = replace(device.info, executes=executes)
    if executes and "subgroup" in info.features:
        builtin, lanes = _ask(device, "lanes", 0)
        info = replace(info, subgroup_builtin=builtin, subgroup_lanes=lanes)
    if executes and info.software:
        _, done = _ask(device, "loop_limit", _LONG_LOOP)
        info = replace(info, loop_limit=done if done < _LONG_LOOP else None)
    return replace(info, subgroup_sizes=_subgroup_sizes(info))


def _subgroup_sizes(info: DeviceInfo) -> tuple[int, ...]:
    if info.is_lavapipe and info.subgroup_lanes:
        return LAVAPIPE_SUBGROUPS
    if info.vulkan and info.vulkan.pinnable_sizes:
        return info.vulkan.pinnable_sizes
    only = info.subgroup_lanes or (info.vulkan and info.vulkan.subgroup_size)
    return (only,) if only and info.vendor_id not in _VARYING_VENDORS else ()


def _ask(device: Device, kernel: str, question: int) -> list[int]:
    pipeline = device.compile(device_kernel(kernel, "storage"))
    answer = device.buffer(8, np.array([question, 0], "u4"))
    with device.commands() as encoder:
        encode_pass(encoder, [Call(pipeline, device.bind(pipeline, [answer]), (1,))])
    return [int(word) for word in device.read(answer).view("u4")]
