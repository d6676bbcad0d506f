"""A host's arrays as textures, and its words as samplers."""

import re
from collections.abc import Mapping
from typing import Any, get_args, get_type_hints

import numpy as np

from gpuprobe.errors import InputError, unknown
from gpuprobe.model.plan import Array, Binding, Sampler

_FORMAT = re.compile(r"(r|rg|rgba)(8|16|32)(unorm|snorm|uint|sint|float)")
_KINDS = {"unorm": "u", "snorm": "i", "uint": "u", "sint": "i", "float": "f"}
_CHANNELS = {1: "r", 2: "rg", 4: "rgba"}
_SAMPLED = {
    "float": {"uint8": "8unorm", "int8": "8snorm", "float16": "16float", "float32": "32float"},
    "uint": {f"uint{bits}": f"{bits}uint" for bits in (8, 16, 32)},
    "sint": {f"int{bits}": f"{bits}sint" for bits in (8, 16, 32)},
}


def texel_of(binding: Binding) -> tuple[np.dtype[Any], int]:
    """The scalar type and the channel count that a texture has; for a sampled one, may have."""
    if binding.layout["view_dimension"] != "2d":
        raise InputError(f"{binding.name} is a {binding.layout['view_dimension']} texture: only 2d")
    if binding.kind == "texture":
        return np.dtype({"uint": "u4", "sint": "i4"}.get(binding.layout["sample_type"], "u1")), 4
    parts = _FORMAT.fullmatch(binding.layout["format"])
    if not parts:
        raise InputError(
            f"{binding.name} is {binding.layout['format']}: use r, rg or rgba of 8, 16 or 32 bits"
        )
    return np.dtype(f"{_KINDS[parts[3]]}{int(parts[2]) // 8}"), len(parts[1])


def texels(binding: Binding, value: Any) -> tuple[Array, str]:
    """The value as (height, width, channels), and the texture's format."""
    name, (dtype, channels) = binding.name, texel_of(binding)
    if not isinstance(value, np.ndarray) or value.ndim not in (2, 3) or not value.size:
        given = f"has the shape {value.shape}" if isinstance(value, np.ndarray) else "is no array"
        raise InputError(f"{name} {given}: a texture is an array of (height, width, channels)")
    image = np.ascontiguousarray(np.atleast_3d(value))
    if binding.kind == "storage_texture":
        if (image.dtype, image.shape[2]) != (dtype, channels):
            raise InputError(
                f"{name} has {image.shape[2]} channels of {image.dtype}, but "
                f"{binding.layout['format']} needs {channels} of {dtype}"
            )
        return image, binding.layout["format"]
    formats = _SAMPLED[binding.layout["sample_type"].removeprefix("unfilterable-")]
    if image.dtype.name not in formats:
        raise InputError(f"{name} is {image.dtype}, but this texture needs {' or '.join(formats)}")
    if image.shape[2] not in _CHANNELS:
        raise InputError(f"{name} has {image.shape[2]} channels, but a texture has 1, 2 or 4")
    return image, _CHANNELS[image.shape[2]] + formats[image.dtype.name]


def expected_texels(name: str, value: Any, like: Array, texel_format: str) -> Array:
    """What a texture should hold. For a normalized format, floats are as the shader sees them."""
    image = np.atleast_3d(value)
    if image.shape != like.shape or image.dtype.kind not in "biuf":
        raise InputError(f"{name} is {image.dtype} {image.shape}, but its texture is {like.shape}")
    if texel_format.endswith("norm") and image.dtype.kind == "f":
        low = -1 if texel_format.endswith("snorm") else 0
        if image.max() > 2:
            raise InputError(
                f"{name} reaches {image.max():g}: give {like.dtype}, or floats up to 1"
            )
        image = np.rint(image.clip(low, 1) * np.iinfo(like.dtype).max)
    return image.astype(like.dtype)


def sampler(name: str, value: Any) -> Sampler:
    options = {"filter": value} if isinstance(value, str) else value
    if isinstance(value, Sampler):
        options = vars(value)
    if not isinstance(options, Mapping):
        raise InputError(f'{name} is a sampler: give "linear", "nearest" or a dict')
    choices = {key: get_args(hint) for key, hint in get_type_hints(Sampler).items()}
    for key, choice in options.items():
        if key not in choices:
            raise InputError(f"{name}: {unknown('sampler option', key, choices)}")
        if choice not in choices[key]:
            raise InputError(f"{name}: {unknown(key, choice, choices[key])}")
    return Sampler(**options)
