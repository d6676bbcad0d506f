"""A host's arrays as textures, and its words as samplers."""

from collections.abc import Mapping, Sequence
from typing import Any, get_args, get_type_hints

import numpy as np

from gpuprobe.errors import InputError, Skip, unknown
from gpuprobe.model.fitting import FORMATLESS
from gpuprobe.model.plan import Array, Binding, Sampler, Texture
from gpuprobe.model.texels import PACKED, channels_of, sample_type_of

_AXES = {
    "1d": ("width",),
    "2d": ("height", "width"),
    "3d": ("depth", "height", "width"),
    "2d-array": ("layers", "height", "width"),
    "cube": (6, "side", "side"),
    "cube-array": ("cubes", 6, "side", "side"),
    "multisampled-2d": (4, "height", "width"),
}
_CHANNELS = {1: "r", 2: "rg", 4: "rgba"}
_ENDINGS = {
    "float": {
        **{"uint8": "8unorm", "int8": "8snorm", "uint16": "16unorm", "int16": "16snorm"},
        **{"float16": "16float", "float32": "32float"},
    },
    "uint": {f"uint{bits}": f"{bits}uint" for bits in (8, 16, 32)},
    "sint": {f"int{bits}": f"{bits}sint" for bits in (8, 16, 32)},
    "depth": {"float32": "32float", "uint16": "16unorm"},
}
"""Of the format that an array has, by the type that the shader samples and the array's own."""
_TEXTURE_OPTIONS = ("texels", "format")


def texel_of(binding: Binding) -> tuple[np.dtype[Any], int]:
    """The scalar type and the channel count that a texture has or, if it is open, may have."""
    if declared := _declared_format(binding):
        if not (channels := channels_of(declared)):
            raise Skip(f"{binding.name} is {declared}, a format that wgpu lacks")
        return channels
    dtype = {"uint": "u4", "sint": "i4", "depth": "f4"}.get(_sample_type(binding), "u1")
    return np.dtype(dtype), 1 if _sample_type(binding) == "depth" else 4


def shape_of(binding: Binding, width: int, height: int) -> tuple[int, ...]:
    """A shape that a texture may have, less its channels."""
    sizes: dict[object, int] = {"width": width, "height": height, "side": width, "cubes": 1, 6: 6}
    return tuple(sizes.get(axis, 4) for axis in _AXES[binding.layout["view_dimension"]])


def texture(name: str, binding: Binding, value: Any) -> Texture:
    """From an array, a list of mip levels, or a dict with one of those and a format."""
    options = value if isinstance(value, Mapping) else {"texels": value}
    for key in options:
        if key not in _TEXTURE_OPTIONS:
            raise InputError(f"{name}: {unknown('texture option', key, _TEXTURE_OPTIONS)}")
    dimension, given = binding.layout["view_dimension"], options.get("texels")
    listed: Sequence[Any] = given if isinstance(given, list | tuple) and given else [given]
    levels = [_level(name, dimension, each) for each in listed]
    texel_format = _format(name, binding, levels[0], options.get("format"))
    levels = [_in_format(name, each, texel_format) for each in levels]
    extents = [_extent(each) for each in levels]
    (layers, height, width), texel = extents[0], levels[0].shape[-1:]
    rows = [each.reshape(-1, *texel) for each in levels]
    data = np.concatenate(rows) if len(levels) > 1 else levels[0]
    size = width, height, texel_format, rows[0][0].nbytes
    made = Texture(*size, data, dimension, layers, len(levels))
    for number, (extent, wanted) in enumerate(zip(extents, made.extents, strict=True)):
        if extent != wanted:
            raise InputError(
                f"level {number} of {name} has the shape {listed[number].shape}: each level has "
                "half the size of the last, rounded down, and as many layers"
            )
    return made


def split_combined(value: Any) -> tuple[Any, dict[str, Any]]:
    """The one value of a combined sampler, as its texture's and its sampler's."""
    if not isinstance(value, Mapping):
        return value, {}
    own = {key: each for key, each in value.items() if key in _TEXTURE_OPTIONS}
    return own, {key: each for key, each in value.items() if key not in own}


def expected_texels(name: str, value: Any, like: Array, texel_format: str) -> Array:
    """What a texture should hold. For a normalized format, floats are as the shader sees them."""
    image = np.asarray(value)
    if like.shape == (*image.shape, 1):
        image = image[..., None]
    if image.shape != like.shape or image.dtype.kind not in "biuf":
        raise InputError(f"{name} is {image.dtype} {image.shape}, but its texture is {like.shape}")
    return _converted(name, image, like.dtype, texel_format)


def sampler(name: str, binding: Binding, value: Any, can_filter: bool) -> Sampler:
    options = {"filter": value} if isinstance(value, str) else value
    if isinstance(value, Sampler):
        options = {key: each for key, each in vars(value).items() if each}
    if not isinstance(options, Mapping):
        raise InputError(f'{name} is a sampler: give "linear", "nearest" or a dict')
    choices = {key: get_args(hint) for key, hint in get_type_hints(Sampler).items() if key != "lod"}
    for key, choice in options.items():
        if key not in choices:
            raise InputError(f"{name}: {unknown('sampler option', key, choices)}")
        if choice not in choices[key]:
            raise InputError(f"{name}: {unknown(key, choice, filter(None, choices[key]))}")
    compares = binding.layout["type"] == "comparison"
    if options.get("compare") and not compares:
        raise InputError(f"{name} is given `compare`, but the shader does not compare with it")
    defaults: dict[str, Any] = {
        "filter": "linear" if can_filter else "nearest",
        "compare": "less" if compares else None,
    }
    chosen: dict[str, Any] = {key: each for key, each in options.items() if each}
    made = Sampler(**defaults | chosen)
    if made.filters and not can_filter:
        raise InputError(f'{name} samples integers, which cannot be filtered: give "nearest"')
    return made


def _declared_format(binding: Binding) -> str | None:
    declared = binding.layout.get("format")
    return None if declared in FORMATLESS else declared


def _sample_type(binding: Binding) -> str:
    """Of a texture that declares no format."""
    sampled = binding.layout.get("sample_type") or FORMATLESS[binding.layout["format"]]
    return sampled.removeprefix("unfilterable-")


def _level(name: str, dimension: str, value: Any) -> Array:
    """With an axis for its channels."""
    axes = _AXES[dimension]
    is_array = isinstance(value, np.ndarray)
    if is_array and value.ndim - len(axes) in (0, 1) and value.size:
        sizes = dict(zip(axes, value.shape, strict=False))
        wanted = tuple(sizes[axis] if isinstance(axis, str) else axis for axis in axes)
        if value.shape[: len(axes)] == wanted:
            return np.ascontiguousarray(value).reshape(*wanted, -1)
    given = f"has the shape {value.shape}" if is_array else "is no array"
    kind = "texture" if dimension == "2d" else f"{dimension} texture"
    raise InputError(
        f"{name} {given}: a {kind} is an array of ({', '.join(map(str, axes))}, channels)"
    )


def _extent(level: Array) -> tuple[int, int, int]:
    *_, height, width = 1, *level.shape[:-1]
    return level[..., 0].size // (height * width), height, width


def _format(name: str, binding: Binding, image: Array, named: str | None) -> str:
    if declared := _declared_format(binding):
        if named not in (None, declared):
            raise InputError(f"{name} is given as {named}, but the shader declares {declared}")
        texel_of(binding)
        return declared
    sampled = _sample_type(binding)
    if named:
        if not channels_of(str(named)) or sample_type_of(named) != sampled:
            raise InputError(f"{name}: {named!r} is no uncompressed format of {sampled} texels")
        return named
    endings, channels = _ENDINGS[sampled], {1: "depth"} if sampled == "depth" else _CHANNELS
    if image.dtype.name not in endings:
        raise InputError(f"{name} is {image.dtype}, but this texture needs {' or '.join(endings)}")
    if image.shape[-1] not in channels:
        counts = "depth texture has 1" if sampled == "depth" else "texture has 1, 2 or 4"
        raise InputError(f"{name} has {image.shape[-1]} channels, but a {counts}")
    return channels[image.shape[-1]] + endings[image.dtype.name]


def _in_format(name: str, image: Array, texel_format: str) -> Array:
    dtype, channels = channels_of(texel_format) or (image.dtype, 0)
    if texel_format in PACKED and image.shape[-1] == channels:
        return _converted(name, image, dtype, texel_format)
    if (image.dtype, image.shape[-1]) != (dtype, channels):
        raise InputError(
            f"{name} has {image.shape[-1]} channels of {image.dtype}, but "
            f"{texel_format} needs {channels} of {dtype}"
        )
    if texel_format == "depth32float" and not ((image >= 0) & (image <= 1)).all():
        raise InputError(f"{name} is a depth texture: give values from 0 to 1")
    return image


def _converted(name: str, image: Array, dtype: np.dtype[Any], texel_format: str) -> Array:
    """As a shader's store leaves these values."""
    bits = PACKED.get(texel_format)
    if dtype.kind == "f":
        return (np.maximum(image, 0) if bits else image).astype(dtype)
    most = (1 << np.array(bits)) - 1 if bits else np.iinfo(dtype).max
    if "norm" in texel_format and image.dtype.kind == "f":
        if image.max() > 2:
            raise InputError(f"{name} reaches {image.max():g}: give {dtype}, or floats up to 1")
        image = np.rint(image.clip(-1 if "snorm" in texel_format else 0, 1) * most)
    return (image.clip(0, most) if bits else image).astype(dtype)
