"""What browsers say of their adapters."""

import pytest

from gpuprobe.counts.vendors import vendor
from gpuprobe.model.web_device import AdapterInfo, web_device


@pytest.mark.parametrize(
    ("about", "name", "is_software"),
    [
        (AdapterInfo("google", "swiftshader"), "SwiftShader", True),
        (AdapterInfo("mesa", "software", "llvmpipe-llvm-23-"), "lavapipe", True),
        (AdapterInfo("microsoft", "warp"), "WARP", True),
        (AdapterInfo(is_fallback=True), "an unnamed GPU", True),
        (AdapterInfo(), "an unnamed GPU", False),
        (AdapterInfo("qualcomm", "adreno-7xx"), "Qualcomm adreno-7xx", False),
        (AdapterInfo("apple", "apple", "apple", "apple"), "Apple", False),
        (AdapterInfo("nvidia", "hopper", "0x2335", "NVIDIA H200"), "NVIDIA H200", False),
        (AdapterInfo("nvidia", "hopper", "nvidia-h200", "NVIDIA: 580.1"), "NVIDIA H200", False),
        (AdapterInfo(description="a\x1b[2J\nb" + "c" * 500), "a[2Jb" + "c" * 75, False),
    ],
)
def test_the_name_has_the_real_adapter_and_the_runtime(about, name, is_software):
    device = web_device("Chrome", "150", about, [], {})
    assert (device.title, device.software) == (f"{name} under Chrome", is_software)


def test_features_limits_and_the_vendor_get_gpuprobes_names():
    limits = {"maxTextureDimension2D": 8192, "maxComputeWorkgroupSizeX": 256}
    device = web_device("Chrome", "150", AdapterInfo("qualcomm"), ["subgroups"], limits)
    assert device.features == {"subgroup"}
    assert device.limits["max-texture-dimension-2d"] == 8192
    assert device.limits["max-compute-workgroup-size-x"] == 256
    assert vendor(device).name == "Adreno"
