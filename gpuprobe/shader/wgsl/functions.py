"""WGSL's built-in functions on constants."""

from collections.abc import Callable
from typing import Any

import numpy as np

from gpuprobe.shader.layout import Type
from gpuprobe.shader.wgsl.operators import (
    BINARY,
    Function,
    by_lane,
    dot,
    scalars,
    unified,
)

_SAME_IN_NUMPY = """ceil floor round trunc sqrt pow exp exp2 log log2 radians degrees
    sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh"""


def _of_floats(function: Function) -> Function:
    return by_lane(lambda *given: function(*(float(x) if type(x) is int else x for x in given)))


def _of_bits(function: Callable[[str], int]) -> Function:
    """The function takes the bits as text, the highest first."""

    def call(value: Any) -> Any:
        dtype = value.dtype if isinstance(value, np.integer) else np.dtype("i4")
        width = 8 * dtype.itemsize
        result = function(f"{int(value) % 2**width:0{width}b}") % 2**width
        return np.asarray(result, "u8").astype(dtype)

    return by_lane(call)


def _first_leading_bit(value: Any) -> Any:
    highest = _of_bits(lambda bits: len(bits.lstrip("0")) - 1)
    return highest(~value if value < 0 else value)


def _clamp(value: Any, low: Any, high: Any) -> Any:
    return np.minimum(np.maximum(value, low), high)


def _length(vector: Any) -> Any:
    return _of_floats(np.sqrt)(dot(scalars(vector), scalars(vector)))


def _cross(a: list[Any], b: list[Any]) -> list[Any]:
    return [a[i - 2] * b[i - 1] - a[i - 1] * b[i - 2] for i in range(3)]


def _packed_dot(byte: str, result: str) -> Function:
    def call(*words: Any) -> Any:
        a, b = (np.array([word], "<u4").view(byte).astype(result) for word in words)
        return a @ b

    return call


def _concrete(value: Any) -> Any:
    """The lanes of a value. An abstract integer may stand for either sign."""
    lanes = np.array(scalars(value))
    abstract = {"int64": "u4" if lanes.min() >= 2**31 else "i4", "float64": "f4"}
    is_abstract = not isinstance(scalars(value)[0], np.number)
    return lanes.astype(abstract[lanes.dtype.name]) if is_abstract else lanes


def bitcast(of_type: Type, value: Any) -> Any:
    lanes = _concrete(value).view((of_type.element or of_type).dtype)
    return [*lanes] if of_type.element else lanes[0]


def _extract_bits(value: Any, offset: Any, count: Any) -> Any:
    [word], above = _concrete(value), 32 - int(offset) - int(count)
    return word << above >> (32 - int(count)) if count else word & 0


def _insert_bits(value: Any, bits: Any, offset: Any, count: Any) -> Any:
    (word, new), mask = _concrete(unified([value, bits])), (1 << int(count)) - 1 << int(offset)
    return np.asarray(int(word) & ~mask | int(new) << int(offset) & mask).astype(word.dtype)


def _pack(byte: str) -> Function:
    return lambda lanes: _concrete(lanes).astype(byte).view("<u4")[0]


def _select(no: Any, yes: Any, condition: Any) -> Any:
    return by_lane(lambda a, b, which: b if which else a)(*unified([no, yes]), condition)


FUNCTIONS: dict[str, Function] = {
    **{name: _of_floats(getattr(np, name)) for name in _SAME_IN_NUMPY.split()},
    "fract": _of_floats(lambda x: x - np.floor(x)),
    "fma": _of_floats(lambda a, b, c: a * b + c),
    "inverseSqrt": _of_floats(lambda x: 1 / np.sqrt(x)),
    "saturate": _of_floats(lambda x: _clamp(x, 0, 1)),
    "step": _of_floats(lambda edge, x: np.heaviside(x - edge, 1)),
    "mix": _of_floats(lambda a, b, share: a * (1 - share) + b * share),
    "ldexp": _of_floats(lambda x, power: x * 2.0 ** int(power)),
    "abs": by_lane(np.abs),
    "sign": by_lane(np.sign),
    "min": by_lane(np.minimum),
    "max": by_lane(np.maximum),
    "clamp": by_lane(_clamp),
    "select": _select,
    "all": lambda value: all(scalars(value)),
    "any": lambda value: any(scalars(value)),
    "dot": dot,
    "dot4I8Packed": _packed_dot("i1", "i4"),
    "dot4U8Packed": _packed_dot("u1", "u4"),
    "pack4xI8": _pack("i1"),
    "pack4xU8": _pack("u1"),
    "extractBits": by_lane(_extract_bits),
    "insertBits": by_lane(_insert_bits),
    "cross": _cross,
    "length": _length,
    "distance": lambda a, b: _length(BINARY["-"][1](a, b)),
    "normalize": lambda vector: BINARY["/"][1](vector, _length(vector)),
    "countOneBits": _of_bits(lambda bits: bits.count("1")),
    "countLeadingZeros": _of_bits(lambda bits: len(bits) - len(bits.lstrip("0"))),
    "countTrailingZeros": _of_bits(lambda bits: len(bits) - len(bits.rstrip("0"))),
    "reverseBits": _of_bits(lambda bits: int(bits[::-1], 2)),
    "firstLeadingBit": by_lane(_first_leading_bit),
    "firstTrailingBit": _of_bits(lambda bits: bits[::-1].find("1")),
}
