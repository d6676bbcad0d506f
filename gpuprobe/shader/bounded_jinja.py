"""Jinja for use under the watchdog: what repeats ticks, and no one step can be huge."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import wraps
from typing import Any

from jinja2 import Template, nodes
from jinja2.runtime import Context
from jinja2.sandbox import SandboxedEnvironment

from gpuprobe.shader.watchdog import refuse, tick

_MOST_ITEMS = 1 << 24
"""In one text or list: far more than any shader has characters."""
_MOST_BITS = 1 << 16
_SHORT_RANGE = 1 << 12
_PADDING = {"center", "ljust", "rjust", "zfill", "expandtabs", "indent", "batch", "slice", "round"}
"""Filters and methods whose work grows with a number that they are given."""
_WIDTH = re.compile(r"[%:][-+ #<>^]*(?:\d*\.)?(\d{8,18})")
"""In a format, a width or a precision that may be too large."""


class BoundedEnvironment(SandboxedEnvironment):
    # Jinja also leaves these alone as it folds constants.
    intercepted_binops = frozenset(["*", "**", "%"])

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.globals["range"] = lambda *bounds: _watched_range(range(*bounds))
        del self.globals["lipsum"]  # It writes any amount in one call, and none of it is code.
        self.filters |= {name: _padding(self.filters[name]) for name in _PADDING & {*self.filters}}
        self.filters["format"] = _formatting(self.filters["format"])
        self.filters["gpuprobe_ticking"] = _ticking

    @staticmethod
    def concat(pieces: Iterable[str]) -> str:
        kept, length = [], 0
        for piece in pieces:
            kept.append(piece)
            length += len(piece)
            if length > _MOST_ITEMS:
                refuse(f"writes more than {_MOST_ITEMS:,} characters: make its loops shorter")
        return "".join(kept)

    def call(self, context: Context, function: Any, /, *arguments: Any, **options: Any) -> Any:
        tick()
        if getattr(function, "__name__", None) in _PADDING:
            _check_numbers([*arguments, *options.values()])
        return super().call(context, function, *arguments, **options)

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        match operator, left, right:
            case "**", int(), int() if abs(left) > 1:
                _check_bits((left.bit_length() - 1) * right)
            case "*", int(), int():
                _check_bits(left.bit_length() + right.bit_length())
            case "*", str() | list() | tuple(), int():
                _check_numbers([len(left) * max(right, 0)])
            case "*", int(), str() | list() | tuple():
                _check_numbers([len(right) * max(left, 0)])
            case "%", str(), _:
                _check_format(left)
        return super().call_binop(context, operator, left, right)

    def wrap_str_format(self, value: Any) -> Callable[..., str] | None:
        if method := super().wrap_str_format(value):
            _check_format(value.__self__)
        return method

    def get_template(self, *arguments: Any, **options: Any) -> Template:
        tick()  # A file may include itself.
        return super().get_template(*arguments, **options)

    def _parse(self, source: str, name: str | None, filename: str | None) -> nodes.Template:
        tree = super()._parse(source, name, filename)
        for loop in list(tree.find_all(nodes.For)):
            loop.iter = nodes.Filter(loop.iter, "gpuprobe_ticking", [], [], None, None)
            loop.iter.set_lineno(loop.lineno).set_environment(self)
        return tree


class _LongRange(Sequence[int]):
    """A range that ticks even while `sum` or `list` runs through it."""

    def __init__(self, numbers: range) -> None:
        self._numbers = numbers

    def __len__(self) -> int:
        return len(self._numbers)

    def __getitem__(self, index: Any) -> Any:
        tick()
        found = self._numbers[index]
        return _watched_range(found) if isinstance(found, range) else found

    def __contains__(self, value: object) -> bool:
        # Python's own looks for anything but an int one item at a time.
        whole = isinstance(value, int | float) and value % 1 == 0
        return whole and int(value) in self._numbers  # type: ignore[call-overload]


def _watched_range(numbers: range) -> Sequence[int]:
    return _LongRange(numbers) if numbers[_SHORT_RANGE:] else numbers


def _ticking(items: Iterable[Any]) -> Iterator[Any]:
    for item in items:
        tick()
        yield item


def _padding(function: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(function)
    def checked(value: Any, *arguments: Any, **options: Any) -> Any:
        _check_numbers([*arguments, *options.values()])
        return function(value, *arguments, **options)

    return checked


def _formatting(function: Callable[..., Any]) -> Callable[..., Any]:
    def checked(text: Any, *arguments: Any, **options: Any) -> Any:
        _check_format(str(text))
        return function(text, *arguments, **options)

    return checked


def _check_format(text: str) -> None:
    _check_numbers(map(int, _WIDTH.findall(text)))


def _check_numbers(sizes: Iterable[Any]) -> None:
    if any(isinstance(size, int) and abs(size) > _MOST_ITEMS for size in sizes):
        refuse(f"makes a text or a list of more than {_MOST_ITEMS:,} items: make it smaller")


def _check_bits(bits: int) -> None:
    if bits > _MOST_BITS:
        refuse(f"works out a number of more than {_MOST_BITS:,} bits: make it smaller")
