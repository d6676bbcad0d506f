"""A device as a browser or Dawn describes it, in the terms that the rest of gpuprobe has."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from gpuprobe.model.device import DeviceInfo
from gpuprobe.model.features import STORAGE_16

_VENDORS = {
    "amd": ("AMD", 0x1002),
    "apple": ("Apple", 0x106B),
    "arm": ("Arm", 0x13B5),
    "intel": ("Intel", 0x8086),
    "nvidia": ("NVIDIA", 0x10DE),
    "qualcomm": ("Qualcomm", 0x5143),
}
_SOFTWARE = {
    "swiftshader": "SwiftShader",
    "llvmpipe|lavapipe": "lavapipe",
    r"\bwarp\b|basic.render": "WARP",
}
_BACKENDS = {"vulkan": "Vulkan", "metal": "Metal", "d3d12": "D3D12", "d3d11": "D3D11"}
_FEATURES = {
    "subgroups": {"subgroup"},
    "shader-f16": {"shader-f16", *STORAGE_16},
    "texture-formats-tier1": {"texture-formats-tier1", "texture-format16bit-norm"},
}
_WORD_START = re.compile(r"(?<=[a-z])(?=[A-Z\d])")
_LONGEST_WORDS = 80


@dataclass(frozen=True)
class AdapterInfo:
    """WebGPU's GPUAdapterInfo. A browser may leave any of it empty."""

    vendor: str = ""
    architecture: str = ""
    device: str = ""
    description: str = ""
    is_fallback: bool = False
    type: str = ""
    backend: str = ""
    driver: str = ""
    """These three only with Chromium's developer features."""


def web_device(
    runtime: str,
    version: str,
    about: AdapterInfo,
    features: Iterable[str],
    limits: Mapping[str, int],
) -> DeviceInfo:
    """Features and limits are those of the open device, as JavaScript names them."""
    runtime, words = _printable(runtime), " ".join(map(str, vars(about).values())).casefold()
    vendor, vendor_id = _VENDORS.get(about.vendor.casefold(), (about.vendor, 0))
    is_id = re.fullmatch(r"0x[\da-fA-F]{1,8}", about.device)
    # Chromium falls back to SwiftShader without a word, and need not call it a fallback.
    software = next((name for sign, name in _SOFTWARE.items() if re.search(sign, words)), None)
    named, driver = about.description, about.driver
    if about.device and not is_id and about.device != about.vendor:
        # Dawn under node gives the name as "nvidia-h200", and the driver as the description.
        named, driver = about.device.replace("-", " "), about.description
        named = named if software else named.upper()
    # Safari has the vendor's name in every field.
    named, family = ("" if each == about.vendor else each for each in (named, about.architecture))
    adapter = _printable(named) or _printable(f"{vendor} {family}") or "an unnamed GPU"
    return DeviceInfo(
        name=f"{software or adapter} under {runtime}",
        adapter=adapter,
        driver=_printable(driver),
        backend=_BACKENDS.get(about.backend.casefold(), "WebGPU"),
        vendor_id=vendor_id,
        device_id=int(about.device, 16) if is_id else 0,
        software=bool(software)
        or about.is_fallback
        or "software" in about.architecture
        or about.type.casefold() == "cpu",
        features=frozenset(name for each in features for name in _FEATURES.get(each, {each})),
        limits={"max-immediate-size": 0}
        | {_WORD_START.sub("-", name).lower(): limit for name, limit in limits.items()},
        no_statistics=f"{runtime} gives no compiler statistics",
        runtime=runtime,
        runtime_version=_printable(version),
    )


def _printable(text: str) -> str:
    """These words come from a page, and go into every table."""
    return " ".join("".join(filter(str.isprintable, text)).split())[:_LONGEST_WORDS]
