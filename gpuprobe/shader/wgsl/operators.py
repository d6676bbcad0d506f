"""WGSL's operators and functions on constants.

Python's numbers stand for abstract values and NumPy's for concrete ones, since they mix by the
same rule: the concrete type wins.
"""

import operator
from collections.abc import Callable
from typing import Any

import numpy as np


def _divide(a: Any, b: Any) -> Any:
    whole = np.result_type(a, b).kind in "iu"
    return (a - _remainder(a, b)) // b if whole else a / b


def _remainder(a: Any, b: Any) -> Any:
    return _abstract(np.fmod)(a, b)


def _abstract(function: Callable[..., Any]) -> Callable[..., Any]:
    """The function, made to give an abstract result for abstract arguments."""

    def call(*arguments: Any) -> Any:
        result = np.asarray(function(*arguments))[()]
        concrete = any(isinstance(each, np.generic | np.ndarray) for each in arguments)
        return result if concrete else result.item()

    return call


def _shift(function: Callable[[Any, Any], Any]) -> Callable[[Any, Any], Any]:
    return lambda a, b: function(a, int(b) if np.ndim(b) == 0 else b)


def _on_bits(function: Callable[[int], int]) -> Callable[[Any], Any]:
    return lambda x: np.vectorize(lambda v: function(int(v) % 2**32))(x).astype(np.result_type(x))


UNARY: dict[str, Callable[[Any], Any]] = {
    "-": operator.neg,
    "~": operator.invert,
    "!": np.logical_not,
}

BINARY: dict[str, tuple[int, Callable[[Any, Any], Any]]] = {
    "||": (1, operator.or_),
    "&&": (2, operator.and_),
    "|": (3, operator.or_),
    "^": (4, operator.xor),
    "&": (5, operator.and_),
    "==": (6, operator.eq),
    "!=": (6, operator.ne),
    "<": (6, operator.lt),
    "<=": (6, operator.le),
    ">": (6, operator.gt),
    ">=": (6, operator.ge),
    "<<": (7, _shift(operator.lshift)),
    ">>": (7, _shift(operator.rshift)),
    "+": (8, operator.add),
    "-": (8, operator.sub),
    "*": (9, operator.mul),
    "/": (9, _divide),
    "%": (9, _remainder),
}
"""Each operator's precedence and meaning."""

_SAME_IN_NUMPY = (
    "abs ceil floor round trunc sign sqrt pow exp exp2 log log2 sin cos tan dot all any"
)
_FUNCTIONS: dict[str, Callable[..., Any]] = {
    **{name: getattr(np, name) for name in _SAME_IN_NUMPY.split()},
    "min": np.minimum,
    "max": np.maximum,
    "clamp": lambda x, low, high: np.minimum(np.maximum(x, low), high),
    "select": lambda no, yes, condition: np.where(condition, yes, no),
    "countOneBits": _on_bits(int.bit_count),
    "countLeadingZeros": _on_bits(lambda x: 32 - x.bit_length()),
    "countTrailingZeros": _on_bits(lambda x: (x & -x).bit_length() - 1 if x else 32),
    "firstLeadingBit": _on_bits(lambda x: x.bit_length() - 1),
    "firstTrailingBit": _on_bits(lambda x: (x & -x).bit_length() - 1),
}
FUNCTIONS = {name: _abstract(function) for name, function in _FUNCTIONS.items()}
