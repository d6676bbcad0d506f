"""Whether a device has the features that a program needs.

Features have wgpu's names, as "shader-f16", or Vulkan's, as "shaderInt8". The rest are named here.
"""

import math
from collections.abc import Iterable
from typing import TYPE_CHECKING

from gpuprobe.model.device import DeviceInfo

if TYPE_CHECKING:  # A back end's process starts sooner without NumPy.
    from gpuprobe.model.plan import Program

SPIRV = "spirv"
"""The device takes SPIR-V."""
STORAGE_16 = frozenset(
    {"storageBuffer16BitAccess", "uniformAndStorageBuffer16BitAccess", "storagePushConstant16"}
)
"""Where f16 can be kept. Off Vulkan, "shader-f16" includes them."""
_OPERATIONS = "basic vote arithmetic ballot shuffle shuffle-relative clustered quad partitioned"
SUBGROUP_OPERATIONS = [f"subgroup-{kind}" for kind in _OPERATIONS.split()]
"""In the order of Vulkan's bits."""
UNKNOWN = "unknown "
"""Starts the name of a need that gpuprobe cannot ask a device about."""
_MATRICES = "cooperative matrices of "
_LAVAPIPE_MATRIX_LANES = 8
"""With 4 it offers no matrices. With 16 it offers them, and crashes."""
_SCOPES = {1: "device", 2: "workgroup", 3: "subgroup", 5: "queue-family"}


def spirv_version(minor: int) -> str:
    return f"spirv-1.{minor}"


def matrices(scope: int, **shape: object) -> str:
    """Names cooperative matrices: those of a product, or only some of its sizes and types.

    A device may give a size as "16n", for any multiple of 16.
    """
    fields = {**shape, "scope": _SCOPES.get(scope, scope)}
    return _MATRICES + " ".join(f"{key}={value}" for key, value in fields.items())


def why_not(program: "Program", device: DeviceInfo) -> str | None:
    """What keeps the device from running the program, as words to follow the program's name."""
    if program.language == SPIRV and (cause := _why_no_spirv(device)):
        return (
            f"is SPIR-V or compiles to it, and {device.name} runs only WGSL: {cause}. "
            "`gpuprobe compile --target` takes every language"
        )
    lacking = sorted(program.features - device.features)
    if "immediates" in lacking and device.is_web:
        return f"has push constants, which {device.name} lacks: put them in a var<uniform>"
    if unknown := [each.removeprefix(UNKNOWN) for each in lacking if each.startswith(UNKNOWN)]:
        return f"needs {' and '.join(unknown)}, which gpuprobe cannot enable"
    if plain := [each for each in lacking if not each.startswith(_MATRICES)]:
        plural = "s" if len(plain) > 1 else ""
        return f"needs the feature{plural} {', '.join(plain)}, which {device.name} lacks"
    return _why_no_matrices(program, device)


def can_drop_checks(program: "Program", device: DeviceInfo) -> bool:
    """SPIR-V's only checks are the driver's robust access, which not every driver can turn off."""
    if device.is_web:
        return False
    return program.language != SPIRV or "pipelineRobustness" in device.features


def _why_no_spirv(device: DeviceInfo) -> str | None:
    if device.is_web:
        return "WebGPU has no other language"
    if device.backend != "Vulkan":
        return f"it is driven through {device.backend}, not Vulkan"
    if not device.vulkan:
        return device.no_statistics
    return None if SPIRV in device.features else "GPUPROBE_WITHOUT turns SPIR-V off"


def _why_no_matrices(program: "Program", device: DeviceInfo) -> str | None:
    if not (needs := _shapes(program.features)):
        return None
    offers = _shapes(device.features)
    invocations = str(math.prod(program.workgroup_size))
    usable = [each for each in offers.values() if each.get("invocations") in (None, invocations)]
    for name, need in needs.items():
        if not any(_fits(need, offer) for offer in usable):
            sizes = sorted({"{m}x{n}x{k}".format_map(each) for each in usable}) or ["none"]
            return (
                f"needs {name}, which {device.name} lacks: its sizes are {', '.join(sizes)}, and "
                "`gpuprobe devices --json` lists their types"
            )
    lanes = program.subgroup or (device.vulkan and device.vulkan.subgroup_size)
    if device.is_lavapipe and lanes != _LAVAPIPE_MATRIX_LANES:
        return f"has cooperative matrices, which lavapipe lacks with subgroups of {lanes}"
    if lanes and program.workgroup_size[0] % lanes:
        return (
            f"has cooperative matrices, so its workgroup's size along x must be a multiple of the "
            f"subgroup's {lanes} lanes, and is {program.workgroup_size[0]}"
        )
    return None


def _shapes(features: Iterable[str]) -> dict[str, dict[str, str]]:
    """A product comes before its operands, since it has more to say."""
    names = sorted((e for e in features if e.startswith(_MATRICES)), key=lambda e: (-len(e), e))
    return {
        name: dict(field.split("=") for field in name.removeprefix(_MATRICES).split())
        for name in names
    }


def _fits(need: dict[str, str], offer: dict[str, str]) -> bool:
    def fits(key: str, wanted: str) -> bool:
        given = offer.get(key, "")
        is_step = key in ("m", "n", "k") and given.endswith("n")
        return int(wanted) % int(given[:-1]) == 0 if is_step else wanted == given

    return all(fits(*field) for field in need.items())
