"""Recorded bytes, as the arrays that a shader or a texture makes of them."""

from pathlib import Path

import numpy as np

from gpuprobe.errors import InputError
from gpuprobe.model.plan import Array, Texture
from gpuprobe.model.texels import channels_of
from gpuprobe.shader.interface import Variable
from gpuprobe.workloads.capture.dispatches import SavedTexture
from gpuprobe.workloads.kernel.packing import laid_over

_LONGEST_HEADER = 1 << 20
"""A struct of many members has a longer one than NumPy reads by default."""


def read_array(path: Path) -> Array:
    try:
        array = np.load(path, max_header_size=_LONGEST_HEADER)
    except (OSError, ValueError, EOFError, MemoryError) as error:
        why = "there is no such file" if not path.exists() else f"it is no .npy file: {error}"
        raise InputError(f"{path}: {why}") from None
    if not isinstance(array, np.ndarray) or not array.size:
        raise InputError(f"{path}: give one array that is not empty, as numpy.save writes it")
    return array


def bytes_of(array: Array) -> Array:
    return np.ascontiguousarray(array).reshape(-1).view("u1")


def merged(mask: Array, chosen: Array, other: Array) -> Array:
    """`chosen` where the mask is true. It has an element for each equal part of their bytes."""
    each_byte = np.repeat(mask.reshape(-1) != 0, -(-other.nbytes // mask.size))[: other.nbytes]
    return np.ndarray(
        other.shape, other.dtype, np.where(each_byte, *map(bytes_of, (chosen, other)))
    )


def as_declared(name: str, array: Array, variable: Variable) -> Array:
    """The array's bytes, whatever its own type: one kernel's floats are another's vectors."""
    is_wide = array.itemsize == 8 and not array.dtype.names
    if is_wide and not any(np.dtype(each).itemsize == 8 for each in variable.type.dtypes):
        raise InputError(f"{name} is {array.dtype}, but the shader declares {variable.type.name}")
    content = laid_over(name, variable.type, bytes_of(array))
    return content.view("f4") if variable.holds_floats else content


def as_texture(name: str, array: Array, saved: SavedTexture) -> Texture:
    """Its data is (layers, height, width, channels), or with mip levels (texels, channels)."""
    if not (texel := channels_of(saved.format)):
        raise InputError(f"{name} is {saved.format}, a format that gpuprobe cannot fill")
    (dtype, channels), content = texel, bytes_of(array)
    head = saved.width, saved.height, saved.format, dtype.itemsize * channels
    tail = saved.dimension, saved.layers, saved.levels
    if content.size != (size := Texture(*head, None, *tail).size):
        raise InputError(f"{name} has {content.size:,} bytes, but its texture {size:,}")
    layers = () if saved.dimension in ("1d", "2d") else (saved.layers,)
    shape = (-1,) if saved.levels > 1 else (*layers, saved.height, saved.width)
    return Texture(*head, content.view(dtype).reshape(*shape, channels), *tail)
