"""The few structures and functions of Vulkan and its loader that the layer uses, for ctypes.

Names are those of vulkan_core.h and vk_layer.h. Handles are plain integers.
"""

from collections.abc import Callable
from ctypes import (
    CFUNCTYPE,
    POINTER,
    Array,
    Structure,
    Union,
    byref,
    c_char,
    c_char_p,
    c_double,
    c_int32,
    c_int64,
    c_size_t,
    c_uint32,
    c_uint64,
    c_void_p,
)
from typing import Any

SUCCESS = 0
COMPUTE_STAGE = 0x20
CAPTURE_STATISTICS = 0x40
CAPTURE_INTERNAL_REPRESENTATIONS = 0x80
ALLOW_VARYING_SUBGROUP_SIZE = 0x1
REQUIRE_FULL_SUBGROUPS = 0x2
LAYER_LINK_INFO = 0

EXECUTABLE_PROPERTIES = b"VK_KHR_pipeline_executable_properties"
SUBGROUP_SIZE_CONTROL = b"VK_EXT_subgroup_size_control"

Text = c_char * 256


def _plain(**fields: Any) -> Any:
    return type("Plain", (Structure,), {"_fields_": list(fields.items())})


def _chained(stype: int, **fields: Any) -> Any:
    """A structure that starts with sType and pNext. Calling it with keywords fills in sType."""

    def fill(self: Structure, **values: Any) -> None:
        Structure.__init__(self, stype, **values)

    layout = [("sType", c_int32), ("pNext", c_void_p), *fields.items()]
    return type("Chained", (Structure,), {"_fields_": layout, "STYPE": stype, "__init__": fill})


def _words(names: str) -> dict[str, Any]:
    return dict.fromkeys(names.split(), c_uint32)


Base = _chained(0)

# The loader's side.
GetProcAddr = CFUNCTYPE(c_void_p, c_void_p, c_char_p)
NegotiateLayerInterface = _chained(
    1, version=c_uint32, getInstanceProcAddr=c_void_p, getDeviceProcAddr=c_void_p
)
# An instance's link has another function in third place, which the layer does not read.
LayerLink = _plain(pNext=c_void_p, getInstanceProcAddr=c_void_p, getDeviceProcAddr=c_void_p)
LayerInstanceCreateInfo = _chained(47, function=c_int32, pLayerInfo=c_void_p)
LayerDeviceCreateInfo = _chained(48, function=c_int32, pLayerInfo=c_void_p)

# Physical devices.
ExtensionProperties = _plain(extensionName=Text, specVersion=c_uint32)
Properties2 = _chained(
    1000059001, **_words("apiVersion driverVersion vendorID deviceID"), unread=c_uint64 * 101
)
DriverProperties = _chained(
    1000196000, driverID=c_int32, driverName=Text, driverInfo=Text, conformanceVersion=c_uint32
)
SubgroupProperties = _chained(
    1000094000, **_words("subgroupSize supportedStages supportedOperations quadOperations")
)
SubgroupSizeControlProperties = _chained(
    1000225000,
    **_words("minSubgroupSize maxSubgroupSize maxComputeWorkgroupSubgroups requiredStages"),
)
VENDOR_PROPERTIES = {
    b"VK_NV_shader_sm_builtins": _chained(1000154001, **_words("shaderSMCount shaderWarpsPerSM")),
    b"VK_AMD_shader_core_properties": _chained(
        1000185000,
        **_words(
            "shaderEngineCount shaderArraysPerEngineCount computeUnitsPerShaderArray "
            "simdPerComputeUnit wavefrontsPerSimd wavefrontSize sgprsPerSimd minSgprAllocation "
            "maxSgprAllocation sgprAllocationGranularity vgprsPerSimd minVgprAllocation "
            "maxVgprAllocation vgprAllocationGranularity"
        ),
    ),
    b"VK_AMD_shader_core_properties2": _chained(
        1000227000, **_words("shaderCoreFeatures activeComputeUnitCount")
    ),
    b"VK_ARM_shader_core_builtins": _chained(
        1000497001, shaderCoreMask=c_uint64, **_words("shaderCoreCount shaderWarpsPerCore")
    ),
}

# Devices.
DeviceCreateInfo = _chained(
    3,
    flags=c_uint32,
    queueCreateInfoCount=c_uint32,
    pQueueCreateInfos=c_void_p,
    enabledLayerCount=c_uint32,
    ppEnabledLayerNames=c_void_p,
    enabledExtensionCount=c_uint32,
    ppEnabledExtensionNames=POINTER(c_char_p),
    pEnabledFeatures=c_void_p,
)
EXTENSION_FEATURES = {
    EXECUTABLE_PROPERTIES: _chained(1000269000, pipelineExecutableInfo=c_uint32),
    SUBGROUP_SIZE_CONTROL: _chained(
        1000225002, **_words("subgroupSizeControl computeFullSubgroups")
    ),
}
"""A driver that has one of these extensions has all of its features."""

# Pipelines.
ShaderStageCreateInfo = _chained(
    18, flags=c_uint32, stage=c_uint32, module=c_uint64, pName=c_void_p, pSpecialization=c_void_p
)
ComputePipelineCreateInfo = _chained(
    29,
    flags=c_uint32,
    stage=ShaderStageCreateInfo,
    layout=c_uint64,
    basePipelineHandle=c_uint64,
    basePipelineIndex=c_int32,
)
RequiredSubgroupSize = _chained(1000225001, requiredSubgroupSize=c_uint32)
PipelineInfo = _chained(1000269001, pipeline=c_uint64)
ExecutableProperties = _chained(
    1000269002, stages=c_uint32, name=Text, description=Text, subgroupSize=c_uint32
)
ExecutableInfo = _chained(1000269003, pipeline=c_uint64, executableIndex=c_uint32)


class StatisticValue(Union):
    """A statistic's `format` is the index of the member that holds it."""

    _fields_ = (("b32", c_uint32), ("i64", c_int64), ("u64", c_uint64), ("f64", c_double))


Statistic = _chained(1000269004, name=Text, description=Text, format=c_int32, value=StatisticValue)
InternalRepresentation = _chained(
    1000269005, name=Text, description=Text, isText=c_uint32, dataSize=c_size_t, pData=c_void_p
)


def signature(pointers: int) -> Any:
    """The type of a function that takes so many pointers and returns a VkResult."""
    return CFUNCTYPE(c_int32, *[c_void_p] * pointers)


CreateComputePipelines = CFUNCTYPE(
    c_int32, c_void_p, c_uint64, c_uint32, c_void_p, c_void_p, POINTER(c_uint64)
)


def members(structure: Any) -> list[str]:
    """The names of a chained structure's own fields."""
    return [name for name, _ in structure._fields_[2:]]


def find(address: int | None, kind: Any, **fields: int) -> Any:
    """The first structure of that kind, with those values, in a pNext chain; or None."""
    while address:
        base = Base.from_address(address)
        if base.sType == kind.STYPE:
            found = kind.from_address(address)
            if all(getattr(found, name) == value for name, value in fields.items()):
                return found
        address = base.pNext
    return None


def listed(function: Callable[..., int], kind: Any, *arguments: Any) -> Array[Any]:
    """Vulkan's way to list things: one call for their number, and another to fill them in."""
    count = c_uint32()
    if function(*arguments, byref(count), None) != SUCCESS:
        count.value = 0
    items: Array[Any] = (kind * count.value)(*(kind() for _ in range(count.value)))
    if items and function(*arguments, byref(count), items) != SUCCESS:
        return (kind * 0)()  # type: ignore[no-any-return]
    return items
