"""A host's arrays, numbers and dicts, laid out in memory as a shader's type asks."""

import math
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from gpuprobe.errors import InputError, unknown
from gpuprobe.model.plan import Array, View
from gpuprobe.shader.layout import Type, round_up

_PADDED = "value"
"""The one field of an element that is followed by padding, as a vec3 in an array is."""
_PADDING = re.compile(r"_|pad|unused|reserved", re.IGNORECASE)


@dataclass(frozen=True)
class Link:
    """What a host put in the place of a pointer: a buffer's name, a View, or the data itself."""

    path: str
    type: Type
    value: Any


def pack(name: str, of_type: Type, value: Any, *, convert: bool = False) -> Array:
    """The value in the type's layout; padding is no part of the result's fields.

    An array must have the shader's scalar type, unless `convert`. Python's numbers take it.
    """
    return pack_with_links(name, of_type, value, convert=convert)[0]


def pack_with_links(
    name: str, of_type: Type, value: Any, *, convert: bool = False
) -> tuple[Array, dict[int, Link]]:
    """Pointers are left as zeros, and listed by their offsets."""
    is_plain = isinstance(value, np.ndarray) and not value.dtype.names
    if is_plain and not any(each.pointee for each in _within(of_type)):
        laid_out = _as_it_is(name, of_type, value, convert)
        if laid_out is not None:
            return laid_out, {}
    packed = np.zeros((), _dtype(of_type, _length(name, of_type, value)))
    links = _fill(name, of_type, packed, value, convert)
    return packed, {address - packed.ctypes.data: link for address, link in links.items()}


def laid_over(name: str, of_type: Type, content: Array) -> Array:
    """A view of bytes that are in the type's layout, less those beyond its reach."""
    offset, tail = of_type.tail or (0, None)
    length = max((content.size - offset) // tail.stride, 1) if tail else 0
    while len(of_type.members) == 1 and of_type.tail:  # The struct is only a wrapper.
        [(_, of_type)] = of_type.members.values()
    # NumPy's types cannot be as large as its arrays.
    is_array = of_type.tail and not of_type.members
    shape, dtype = ((length,), _dtype(of_type, 1)) if is_array else ((), _dtype(of_type, length))
    if content.size < (least := math.prod(shape) * dtype.itemsize):
        raise InputError(f"{name} has {content.size:,} bytes, but {of_type.name} needs {least:,}")
    laid_out = np.ndarray(shape, dtype, content)
    return laid_out[:, 0] if is_array else laid_out


def unpadded(packed: Array) -> Array:
    """An array of vec3 as (n, 3); anything else as it is."""
    is_padded = packed.dtype.names == (_PADDED,) and packed.dtype[0].itemsize < packed.itemsize
    return unpadded(packed[_PADDED]) if is_padded else packed


def _within(of_type: Type) -> Iterator[Type]:
    yield of_type
    if of_type.element:
        yield from _within(of_type.element)
    for _, member in of_type.members.values():
        yield from _within(member)


def _dtype(of_type: Type, length: int) -> np.dtype[Any]:
    """NumPy's description of a type whose runtime-sized array, if any, has this length."""
    if of_type.members:
        offsets, members = zip(*of_type.members.values(), strict=True)
        formats = [_dtype(member, length) for member in members]
        size = of_type.size
        if of_type.tail:
            # Padding after more than one element would count as further ones.
            least = round_up(offsets[-1] + of_type.tail[1].stride, of_type.align)
            size = max(least, offsets[-1] + formats[-1].itemsize)
        return _record(list(of_type.members), formats, list(offsets), size)
    if not of_type.element:
        return np.dtype(of_type.dtype)
    element = _dtype(of_type.element, length)
    if element.itemsize < of_type.stride:
        element = _record([_PADDED], [element], [0], of_type.stride)
    return np.dtype((element, (of_type.count or length,)))


def _record(names: list[str], formats: list[Any], offsets: list[int], size: int) -> np.dtype[Any]:
    return np.dtype({"names": names, "formats": formats, "offsets": offsets, "itemsize": size})


def _as_it_is(name: str, of_type: Type, value: Array, convert: bool) -> Array | None:
    """A plain array that already has the type's layout, with its padding if there is any."""
    # Bytes may stand for anything with words in it: packed colours, or structs packed by hand.
    as_bytes = value.dtype == np.uint8 and (len(of_type.dtypes) > 1 or "uint32" in of_type.dtypes)
    if not as_bytes:
        if len(of_type.dtypes) > 1 or any(each.row_major for each in _within(of_type)):
            return None
        value = _scalars(name, of_type, value, convert)
    offset, tail = of_type.tail or (0, None)
    length = (value.nbytes - offset) // tail.stride if tail else 0
    layout = _dtype(of_type, max(length, 1))
    whole = np.zeros(0, layout)
    # Uniforms are often padded to 16 bytes by habit, or lack their struct's last padding.
    spare = (
        of_type.members and not tail and round_up(value.nbytes, 16) == round_up(of_type.size, 16)
    )
    fits = value.nbytes == layout.itemsize or (spare and value.nbytes >= _extent(of_type))
    padded_vectors = whole.dtype.names == (_PADDED,) and not as_bytes
    has_padding = value.shape[-1:] == (whole.itemsize // value.itemsize,) and (
        value.ndim > 1 or _scalar_count(of_type) > 1
    )
    if not fits or (padded_vectors and not has_padding):
        return None
    if not whole.dtype.names:
        return np.ascontiguousarray(value)
    content = value.tobytes().ljust(layout.itemsize, b"\0")
    return np.ndarray((), layout, content)


def _extent(of_type: Type) -> int:
    return max(offset + member.size for offset, member in of_type.members.values())


def _scalar_count(of_type: Type) -> int:
    if of_type.element:
        return (of_type.count or 1) * _scalar_count(of_type.element)
    return sum(_scalar_count(member) for _, member in of_type.members.values()) or 1


def _length(name: str, of_type: Type, value: Any) -> int:
    """How many elements the value has for the type's runtime-sized array."""
    if not of_type.tail:
        return 0
    if of_type.members:
        last = list(of_type.members)[-1]
        return _length(f"{name}.{last}", of_type.tail[1], _members(name, of_type, value)[last])
    assert of_type.element
    return _count(name, of_type.element, value)


def _count(name: str, element: Type, value: Any) -> int:
    """How many of these elements a value holds, going by its longest member."""
    repeats = 1
    while element.element and not is_address(element, value):
        repeats, element = repeats * (element.count or 1), element.element
    if is_address(element, value):
        return len(value) if isinstance(value, list | tuple) else 1
    if not element.members:
        return math.ceil(_array(name, value).size / repeats)
    given = _members(name, element, value)
    counts = (_count(f"{name}.{key}", element.members[key][1], given[key]) for key in given)
    return math.ceil(max(counts) / repeats)


def _members(name: str, struct: Type, value: Any) -> Mapping[str, Any]:
    """A value for each member of a struct, but for those that are named as padding."""
    while isinstance(value, list) and value and all(isinstance(row, list) for row in value):
        value = [each for row in value for each in row]
    if isinstance(value, np.ndarray | np.void) and value.dtype.names:
        value = {key: value[key] for key in value.dtype.names}
    elif isinstance(value, list | tuple) and value and all(isinstance(v, Mapping) for v in value):
        value = {key: [each.get(key) for each in value] for key in value[0]}
    if not isinstance(value, Mapping):
        members = ", ".join(f"{key}: {each.name}" for key, (_, each) in struct.members.items())
        given = f"{value.nbytes} bytes of {value.dtype}" if isinstance(value, np.ndarray) else value
        raise InputError(
            f"{name} is made of {struct.name} {{ {members} }}, {struct.size} bytes, which "
            f"{str(given)[:40]} does not fit: give a dict of its members"
        )
    for key in value:
        if key not in struct.members and not _PADDING.match(str(key)):
            raise InputError(f"{name}: {unknown(f'member of {struct.name}', key, struct.members)}")
    for key in struct.members:
        if key not in value and not _PADDING.match(key):
            raise InputError(f"{name} lacks its member {key!r}")
    return {key: value[key] for key in struct.members if key in value}


def _fill(name: str, of_type: Type, target: Array, value: Any, convert: bool) -> dict[int, Link]:
    """Gives the pointers that it met, by their addresses in this process."""
    declared, is_transposed = of_type, False
    while of_type.element and not is_address(of_type, value):
        if of_type.element.size < of_type.stride:
            target = target[_PADDED]
        is_transposed, of_type = is_transposed or of_type.row_major, of_type.element
    if is_address(of_type, value):
        return _links(name, of_type, target[..., 0] if of_type.element else target, value)
    if of_type.members:
        links: dict[int, Link] = {}
        for key, member in _members(name, of_type, value).items():
            links |= _fill(f"{name}.{key}", of_type.members[key][1], target[key], member, convert)
        return links
    if is_transposed:
        target = target.swapaxes(-1, -2)
    scalars = _scalars(name, declared, value, convert)
    # Flat data for padded vectors could be meant with its padding or without.
    is_padded = "vec3" in declared.name and declared.stride > 3 * of_type.size
    if is_padded and scalars.shape[-1:] != (3,):
        raise InputError(
            f"{name} has the shape {scalars.shape}, but {declared.name} needs (..., 3), "
            "or (..., 4) with its padding"
        )
    # A member of many structs may be given once for all.
    if scalars.size != target.size and ("." not in name or scalars.size != _scalar_count(declared)):
        wanted = f"a multiple of {_scalar_count(declared)}" if declared.tail else f"{target.size:,}"
        raise InputError(f"{name} has {scalars.size:,} values, but {declared.name} needs {wanted}")
    target[...] = np.resize(scalars, target.shape)
    return {}


def is_address(of_type: Type, value: Any) -> bool:
    """Whether it is a pointer, or an integer of as many bits that is given a buffer's name."""
    if of_type.pointee:
        return True
    given = value if isinstance(value, list | tuple) else [value]
    can_be = of_type.dtype == "uint64" or of_type.name == "vec2<u32>"
    return can_be and any(isinstance(each, str | View) for each in given)


def _links(name: str, of_type: Type, target: Array, value: Any) -> dict[int, Link]:
    """An array of pointers takes a list, or one value for all. None is the null pointer."""
    is_list = target.ndim > 0 and isinstance(value, list | tuple)
    while is_list and 0 < len(value) < target.size and all(isinstance(v, list) for v in value):
        value = [each for row in value for each in row]
    if is_list and len(value) != target.size:
        raise InputError(f"{name} has {len(value):,} values, for {target.size:,} pointers")
    links = {}
    for number, index in enumerate(np.ndindex(target.shape)):
        path, each = (f"{name}[{number}]", value[number]) if is_list else (name, value)
        if each is not None:
            links[target[*index, ...].ctypes.data] = Link(path, of_type, each)
    return links


def _array(name: str, value: Any) -> Array:
    try:
        array = np.asarray(value)
    except ValueError:
        raise InputError(f"{name} has rows of different lengths") from None
    if array.dtype.kind not in "biuf":
        raise InputError(f"{name} is {str(value)[:40]!r}: give numbers or a NumPy array")
    if not array.size:
        raise InputError(f"{name} is empty, and a binding cannot be")
    return array


def _scalars(name: str, of_type: Type, value: Any, convert: bool) -> Array:
    """The value as an array of the type's one kind of scalar."""
    [dtype] = of_type.dtypes
    array = _array(name, value)
    if array.dtype == dtype:
        return array
    if isinstance(value, np.ndarray) and value.ndim and array.dtype != bool and not convert:
        raise InputError(
            f"{name} is {array.dtype}, but the shader declares {of_type.name}: give {dtype}, "
            f"as with .astype(np.{dtype})"
        )
    with np.errstate(all="ignore"):
        converted = array.astype(dtype)
    # Whole numbers may wrap where the shader's own arithmetic would, but nothing may be cut off.
    wraps = convert and array.dtype.kind != "f"
    if converted.dtype.kind != "f" and not wraps and (converted != array).any():
        raise InputError(f"{name} is {of_type.name} and cannot hold {array[converted != array][0]}")
    return converted
