"""The Vulkan calls that the layer intercepts. Every other call goes straight to the driver."""

import threading
from collections.abc import Callable
from ctypes import addressof, byref, c_char_p, c_uint32, c_void_p, cast
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from gpuprobe.backends.wgpu.layer import queries
from gpuprobe.backends.wgpu.layer import vulkan as vk
from gpuprobe.model.device import DriverReport, VulkanFacts

_INTERFACE_VERSION = 2
_INSTANCE_CALLS = (
    b"vkEnumeratePhysicalDevices",
    b"vkEnumerateDeviceExtensionProperties",
    b"vkGetPhysicalDeviceProperties2",
    b"vkCreateDevice",
)


@dataclass
class Capture:
    """One thread's request for its next compute pipeline, and the answer."""

    subgroup: int | None
    width: int
    report: DriverReport = field(default_factory=DriverReport)


class _Thread(threading.local):
    capture: Capture | None = None


class Hooks:
    """The layer as the loader sees it. The loader keeps its addresses, so it is never freed."""

    def __init__(self) -> None:
        self.thread = _Thread()
        self.facts: dict[tuple[int, int], VulkanFacts] = {}
        self._instance: queries.Lookup
        self._devices: dict[int, tuple[queries.Lookup, VulkanFacts]] = {}
        self._callbacks: list[Any] = []

        self.negotiate = self._export(vk.signature(1), self._negotiate)
        self._device_hooks = {
            b"vkGetDeviceProcAddr": self._export(vk.GetProcAddr, self._device_function),
            b"vkCreateComputePipelines": self._export(vk.CreateComputePipelines, self._compile),
        }
        self._instance_hooks = {
            b"vkGetInstanceProcAddr": self._export(vk.GetProcAddr, self._instance_function),
            b"vkCreateInstance": self._export(vk.signature(3), self._create_instance),
            b"vkEnumeratePhysicalDevices": self._export(vk.signature(3), self._enumerate),
            b"vkCreateDevice": self._export(vk.signature(4), self._create_device),
            **self._device_hooks,
        }

    def _export(self, signature: Any, function: Callable[..., Any]) -> int | None:
        self._callbacks.append(signature(function))
        return cast(self._callbacks[-1], c_void_p).value

    def _negotiate(self, address: int) -> int:
        interface = vk.NegotiateLayerInterface.from_address(address)
        interface.version = min(interface.version, _INTERFACE_VERSION)
        interface.getInstanceProcAddr = self._instance_hooks[b"vkGetInstanceProcAddr"]
        interface.getDeviceProcAddr = self._device_hooks[b"vkGetDeviceProcAddr"]
        return vk.SUCCESS

    def _instance_function(self, instance: int | None, name: bytes) -> int | None:
        return self._instance_hooks.get(name) or (self._instance(name) if instance else None)

    def _device_function(self, device: int, name: bytes) -> int | None:
        return self._device_hooks.get(name) or self._devices[device][0](name)

    def _create_instance(self, info: int, allocator: int, instance: int) -> Any:
        below = vk.GetProcAddr(_take_link(info, vk.LayerInstanceCreateInfo).getInstanceProcAddr)
        result = vk.signature(3)(below(None, b"vkCreateInstance"))(info, allocator, instance)
        if result == vk.SUCCESS:
            # Look them up now: later the loader answers with the top of the chain, this layer.
            lookup = partial(below, c_void_p.from_address(instance).value)
            known = {name: lookup(name) for name in _INSTANCE_CALLS}
            self._instance = lambda name: known.get(name) or lookup(name)
        return result

    def _enumerate(self, instance: int, count: int, devices: int | None) -> Any:
        function = vk.signature(3)(self._instance(b"vkEnumeratePhysicalDevices"))
        result = function(instance, count, devices)
        if devices and result >= vk.SUCCESS:
            for physical in (c_void_p * c_uint32.from_address(count).value).from_address(devices):
                self.facts.setdefault(*queries.device_facts(self._instance, physical or 0))
        return result

    def _create_device(self, physical: int, address: int, allocator: int, device: int) -> Any:
        link = _take_link(address, vk.LayerDeviceCreateInfo)
        info = _copy(vk.DeviceCreateInfo, address)
        added = queries.extensions(self._instance, physical) & vk.EXTENSION_FEATURES.keys()
        names = sorted({*info.ppEnabledExtensionNames[: info.enabledExtensionCount], *added})
        info.enabledExtensionCount = len(names)
        info.ppEnabledExtensionNames = (c_char_p * len(names))(*names)
        kinds = [vk.EXTENSION_FEATURES[name] for name in added]
        chained = [kind() for kind in kinds if not vk.find(info.pNext, kind)]
        for features in chained:
            features.pNext, info.pNext = info.pNext, addressof(features)
        for kind in kinds:
            for feature in vk.members(kind):
                setattr(vk.find(info.pNext, kind), feature, True)

        create = vk.signature(4)(self._instance(b"vkCreateDevice"))
        result = create(physical, byref(info), allocator, device)
        if result == vk.SUCCESS:
            # Two drivers for one GPU share its IDs: the one that was opened has the last word.
            ids, facts = queries.device_facts(self._instance, physical)
            self.facts[ids] = facts
            handle = c_void_p.from_address(device).value or 0
            self._devices[handle] = partial(vk.GetProcAddr(link.getDeviceProcAddr), handle), facts
        return result

    def _compile(
        self, device: int, cache: int, count: int, infos: int, allocator: int, pipelines: Any
    ) -> Any:
        lookup, facts = self._devices[device]
        create = vk.CreateComputePipelines(lookup(b"vkCreateComputePipelines"))
        capture = self.thread.capture
        if capture is None or count != 1:
            return create(device, cache, count, infos, allocator, pipelines)

        info = _copy(vk.ComputePipelineCreateInfo, infos)
        if facts.reports_statistics:
            info.flags |= vk.CAPTURE_STATISTICS | vk.CAPTURE_INTERNAL_REPRESENTATIONS
        if capture.subgroup in facts.pinnable_sizes and len(facts.pinnable_sizes) > 1:
            pin = vk.RequiredSubgroupSize(
                pNext=info.stage.pNext, requiredSubgroupSize=capture.subgroup
            )
            info.stage.pNext = addressof(pin)
            info.stage.flags &= ~vk.ALLOW_VARYING_SUBGROUP_SIZE
            if capture.width % pin.requiredSubgroupSize == 0:
                # Without this, Turnip takes 128 to mean 64 or 128, as suits its registers.
                info.stage.flags |= vk.REQUIRE_FULL_SUBGROUPS
        result = create(device, cache, count, byref(info), allocator, pipelines)
        if result == vk.SUCCESS and facts.reports_statistics:
            capture.report = queries.pipeline_report(lookup, device, pipelines[0])
        return result


def _take_link(create_info: int, kind: Any) -> Any:
    """This layer's link to the one below. The chain moves on, so that that one finds its own."""
    chain = vk.find(create_info, kind, function=vk.LAYER_LINK_INFO)
    link = vk.LayerLink.from_address(chain.pLayerInfo)
    chain.pLayerInfo = link.pNext
    return link


def _copy(kind: Any, address: int) -> Any:
    """A structure of the caller's, to change without touching the original."""
    return kind.from_buffer_copy(kind.from_address(address))
