"""Whether a plan's resources fit a program's bindings, and both fit the device."""

from collections import Counter
from itertools import combinations

from gpuprobe.errors import InputError, Skip, unknown
from gpuprobe.model.device import DeviceInfo
from gpuprobe.model.fitting import FORMATLESS
from gpuprobe.model.job import Job
from gpuprobe.model.plan import (
    Binding,
    Buffer,
    Program,
    Resource,
    Sampler,
    Texture,
    View,
    whole_words,
)
from gpuprobe.model.texels import channels_of

_RESOURCE_OF = {
    "buffer": Buffer,
    "texture": Texture,
    "storage_texture": Texture,
    "sampler": Sampler,
}


def check_bindings(stage: str, program: Program, device: DeviceInfo) -> None:
    """All that can be told without a plan."""
    kinds = Counter[str]()
    for binding in program.bindings:
        # For SPIR-V the layer makes the arrays, without wgpu's help.
        if binding.count is not None and program.language == "wgsl":
            kind = "buffer" if binding.kind == "buffer" else "texture"
            _require(device, f"{kind}-binding-array", f"the array of bindings {binding.name}")
        else:
            kinds[_kind(binding)] += binding.count or 1
        if (declared := binding.layout.get("format", "f32")) not in FORMATLESS:
            if not channels_of(declared):
                raise Skip(f"{binding.name} is {declared}, a format that wgpu lacks")
            _check_format(binding, declared, device)
    for kind, count in kinds.items():
        limit = f"max-{kind.replace(' ', '-')}-per-shader-stage"
        within(device, limit, count, f"{kind} in {stage}")


def check_bound(job: Job, stage: str, device: DeviceInfo) -> None:
    program, bound = job.program(stage), job.bound(stage)
    for binding in program.bindings:
        count = sum(each is binding for each, _ in bound)
        if not count or (binding.count != 0 and count != (binding.count or 1)):
            raise InputError(f"{stage} binds {count} resources to {binding.name}")
    for binding, view in bound:
        name, wanted = view.resource, _RESOURCE_OF[binding.kind]
        if not isinstance(resource := resource_of(job, name), wanted):
            raise InputError(f"{stage} binds {name}, which must be a {wanted.__name__}")
        if isinstance(resource, Buffer):
            use = "uniform" if binding.layout["type"] == "uniform" else "storage"
            size = size_of(job, view, device.limits[f"min-{use}-buffer-offset-alignment"])
            within(device, f"max-{use}-buffer-binding-size", size, f"bytes of {name}")
            if binding.count is not None and program.language == "wgsl" and view != View(name):
                raise InputError(f"{view} is in an array of bindings, which takes whole buffers")
        elif isinstance(resource, Texture):
            _check_texture(name, binding, resource, device)
    _check_formats(job, stage)
    _check_sharing(job, stage)
    if device.is_web:
        _check_overlaps(job, stage, device)


def check_pointers(job: Job, device: DeviceInfo) -> None:
    if job.pointees and len(job.plan.dispatches) > 1:
        raise InputError("a plan with pointers must be a single dispatch")
    for name, holder in job.plan.resources.items():
        if isinstance(holder, Buffer):
            within(device, "max-buffer-size", holder.size, f"bytes of {name}")
            for each in holder.pointers.values():
                target = resource_of(job, each.resource)
                if not isinstance(target, Buffer) or not 0 <= each.offset <= target.size:
                    raise InputError(
                        f"{name} points at byte {each.offset} of {each.resource}, which has none"
                    )


def size_of(job: Job, view: View, alignment: int) -> int:
    """Of a view of a buffer, which must lie within it."""
    if not isinstance(buffer := resource_of(job, view.resource), Buffer):
        raise InputError(f"{view.resource} must be a Buffer")
    whole = whole_words(buffer.size)
    size = whole - view.offset if view.size is None else view.size
    if view.offset < 0 or size <= 0 or size % 4 or view.offset + size > whole:
        raise InputError(f"{view} is not whole words of a buffer of {buffer.size:,} bytes")
    if view.offset % alignment:
        raise Skip(f"{view} must start at a multiple of {alignment} bytes")
    return size


def resource_of(job: Job, name: str) -> Resource:
    if name not in job.resources:
        raise InputError(unknown("resource", name, job.plan.resources))
    return job.resources[name]


def within(device: DeviceInfo, limit: str, amount: int, what: str) -> None:
    if amount > device.limits[limit]:
        raise Skip(f"{amount:,} {what}; the limit of {device.name} is {device.limits[limit]:,}")


def _kind(binding: Binding) -> str:
    """As the device's limits name it."""
    if binding.kind == "buffer":
        return "uniform buffers" if binding.layout["type"] == "uniform" else "storage buffers"
    return {"texture": "sampled textures", "sampler": "samplers"}.get(
        binding.kind, "storage textures"
    )


def _require(device: DeviceInfo, feature: str, what: str) -> None:
    if feature not in device.features:
        raise Skip(f"{what} needs the feature {feature}, which {device.name} lacks")


def _check_format(binding: Binding, texel_format: str, device: DeviceInfo) -> None:
    what = f"{binding.name}, in {texel_format},"
    if texel_format.startswith("r") and texel_format.endswith(("16unorm", "16snorm")):
        _require(device, "texture-format16bit-norm", what)
    if texel_format == "bgra8unorm" and binding.kind == "storage_texture":
        _require(device, "bgra8unorm-storage", what)
    filtered = binding.layout.get("sample_type") == "float" and texel_format.endswith("32float")
    if filtered and "float32-filterable" not in device.features:
        raise Skip(f"this device cannot filter the float32 texture {binding.name}")


def _check_texture(name: str, binding: Binding, texture: Texture, device: DeviceInfo) -> None:
    dimension = binding.layout["view_dimension"]
    if texture.dimension != dimension:
        raise InputError(
            f"{name} is a {texture.dimension} texture, and {binding.name} a {dimension}"
        )
    _check_format(binding, texture.format, device)
    space = dimension if dimension in ("1d", "3d") else "2d"
    side = max(texture.width, texture.height, texture.layers if space == "3d" else 1)
    within(device, f"max-texture-dimension-{space}", side, f"texels across {name}")
    if space == "2d":
        within(device, "max-texture-array-layers", texture.layers, f"layers of {name}")
    is_flat = binding.kind == "storage_texture" or dimension in ("1d", "multisampled-2d")
    if texture.levels > (most := 1 if is_flat else side.bit_length()):
        raise InputError(f"{name} has {texture.levels} mip levels, and {binding.name} takes {most}")


def _check_formats(job: Job, stage: str) -> None:
    first: dict[str, Texture] = {}
    for binding, view in job.bound(stage):
        texture = job.resources[view.resource]
        if binding.kind == "storage_texture" and isinstance(texture, Texture):
            other = first.setdefault(binding.name, texture).format
            if other != texture.format:
                raise InputError(
                    f"{binding.name} takes one format, not {other} and {texture.format}"
                )


def _check_sharing(job: Job, stage: str) -> None:
    """WebGPU lets one dispatch bind a resource that it may write in one way only."""
    is_spirv, bound = job.program(stage).language == "spirv", job.bound(stage)

    def way(binding: Binding) -> tuple[object, ...]:
        # All of SPIR-V's storage can be bound as writable, whatever the code does with it.
        if is_spirv and _kind(binding).startswith("storage"):
            return True, _kind(binding)
        return binding.writable, _kind(binding), binding.layout.get("access")

    first: dict[str, Binding] = {}
    for binding, view in bound:
        other = first.setdefault(view.resource, binding)
        if way(other) != way(binding) and (way(other)[0] or way(binding)[0]):
            alike = "storage" if is_spirv else "writable storage with the same access"
            raise InputError(
                f"{view.resource} is bound to {other.name} and to {binding.name}, which wgpu "
                f"forbids: make both {alike}, or give each its own data"
            )


def _check_overlaps(job: Job, stage: str, device: DeviceInfo) -> None:
    """wgpu lets writable bindings overlap, and the standard does not."""

    def span(view: View) -> range:
        is_buffer = isinstance(job.resources[view.resource], Buffer)
        return range(view.offset, view.offset + (size_of(job, view, 4) if is_buffer else 1))

    written = [(binding, view) for binding, view in job.bound(stage) if binding.writable]
    for (one, a), (other, b) in combinations(written, 2):
        if a.resource == b.resource and (a.offset in span(b) or b.offset in span(a)):
            raise Skip(
                f"{one.name} and {other.name} are both writable and overlap in {a.resource}, which "
                f"{device.runtime} forbids: use one variable for both"
            )
