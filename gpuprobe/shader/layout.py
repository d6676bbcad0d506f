"""Types, and how they lie in memory by WGSL's rules."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field

import numpy as np

_SCALARS = {
    "bool": "bool",
    **{"i8": "int8", "u8": "uint8", "i16": "int16", "u16": "uint16"},
    **{"i32": "int32", "u32": "uint32", "i64": "int64", "u64": "uint64"},
    **{"f16": "float16", "f32": "float32", "f64": "float64"},
}


@dataclass(frozen=True)
class Type:
    """A scalar; a sequence of elements (vector, matrix, array); a struct; or a handle."""

    name: str
    size: int = 0
    """Its bytes, with a runtime-sized array taken as empty."""
    align: int = 1
    dtype: str | None = None
    """A scalar's NumPy type."""
    element: "Type | None" = None
    count: int | None = None
    """How many elements it has; None for a runtime-sized array."""
    stride: int = 0
    members: Mapping[str, tuple[int, "Type"]] = field(default_factory=dict)
    """A struct's members, each with its offset."""
    parameters: tuple[str, ...] = ()
    """A texture's template list; for a device address, what the shader does through it."""
    row_major: bool = False
    """A matrix that lies the other way round: the source's m[i][j] is part i of element j."""
    pointee: Callable[[], "Type"] | None = field(default=None, compare=False, repr=False)
    """What a device address points to. It is read on demand, since it may lead back here."""

    @property
    def dtypes(self) -> frozenset[str]:
        """The types of all the scalars in it."""
        if self.element:
            return self.element.dtypes
        inner = (dtype for _, member in self.members.values() for dtype in member.dtypes)
        return frozenset([self.dtype] if self.dtype else inner)

    @property
    def tail(self) -> tuple[int, "Type"] | None:
        """The runtime-sized array that it is or ends with, and that array's offset."""
        offset, last = list(self.members.values())[-1] if self.members else (0, self)
        return (offset, last) if last.element and last.count is None else None


def round_up(size: int, multiple: int) -> int:
    return -(-size // multiple) * multiple


def scalar(name: str) -> Type | None:
    if name not in _SCALARS:
        return None
    size = 4 if name == "bool" else np.dtype(_SCALARS[name]).itemsize
    return Type(name, size, size, _SCALARS[name])


def vector(element: Type, count: int) -> Type:
    size, align = count * element.size, round_up(count, 2) * element.size
    name = f"vec{count}<{element.name}>"
    return Type(name, size, align, element=element, count=count, stride=element.size)


def array(element: Type, count: int | None, name: str | None = None) -> Type:
    stride = round_up(element.size, element.align)
    name = name or f"array<{element.name}{'' if count is None else f', {count}'}>"
    size = stride * (count or 0)
    return Type(name, size, element.align, element=element, count=count, stride=stride)


def scalars_of(dtype: str) -> Type:
    """A runtime-sized array of one of NumPy's types."""
    size = np.dtype(dtype).itemsize
    return array(Type(dtype, size, size, dtype), None)


def matrix(element: Type, columns: int, rows: int) -> Type:
    return array(vector(element, rows), columns, f"mat{columns}x{rows}<{element.name}>")


def struct(name: str, members: Iterable[tuple[str, Type, int, int]]) -> Type:
    """Lays out members, each given as its name, type, size and alignment."""
    placed, end, widest = {}, 0, 1
    for member, member_type, size, align in members:
        placed[member] = (round_up(end, align), member_type)
        end, widest = round_up(end, align) + size, max(widest, align)
    # In naga, unlike in the standard, @align pads a struct but does not raise its own alignment.
    natural = max((member_type.align for _, member_type in placed.values()), default=1)
    return Type(name, round_up(end, widest), natural, members=placed)
