"""Works out a module's types, and its constant and override expressions."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import replace
from difflib import get_close_matches
from typing import Any

import numpy as np

from gpuprobe.errors import InputError
from gpuprobe.shader import layout
from gpuprobe.shader.layout import Type
from gpuprobe.shader.wgsl.declarations import Declaration, Module
from gpuprobe.shader.wgsl.functions import FUNCTIONS, bitcast
from gpuprobe.shader.wgsl.operators import BINARY, UNARY, as_type, constructed, shaped, unified
from gpuprobe.shader.wgsl.tokens import ShaderError, how_to_inject

_SHAPED = re.compile(r"vec([234])([iufh]?)|mat([234])x([234])([fh]?)")
_HANDLE = re.compile(r"texture_\w+|sampler(_comparison)?|acceleration_structure")
_NUMBER = re.compile(r"(0[xX][0-9a-fA-F.]+(?:[pP][+-]?\d+)?|[\d.]+(?:[eE][+-]?\d+)?)(l?[iufh])?")
_SUFFIXES = {"i": "i32", "u": "u32", "f": "f32", "h": "f16", "li": "i64", "lu": "u64", "lf": "f64"}
ABSTRACT_INT, ABSTRACT_FLOAT = Type("i32", 4, 4, "int"), Type("f32", 4, 4, "float")
"""With the names and sizes that they take on at run time."""


class Constants:
    """Evaluates on demand. Methods that take a token's index also return the index after it."""

    def __init__(self, module: Module, overrides: Mapping[str, Any]) -> None:
        self.module, self.tokens, self.texts = module, module.tokens, module.tokens.texts
        self.overrides = overrides
        self._known: dict[str, Any] = {}

    def type_of(self, declaration: Declaration) -> Type:
        """The type of a variable, a member or an override."""
        if self.texts[declaration.name_at + 1] == ":":
            return self._type(declaration.name_at + 2)[0]
        value = self._expression(self.tokens.expect(declaration.name_at + 1, "="))[0]
        abstract = {int: "int32", float: "float32"}
        dtype = abstract.get(type(value)) or np.asarray(value).dtype.name
        scalars = (layout.scalar(name) for name in ("bool", *_SUFFIXES.values()))
        if found := next((each for each in scalars if each and each.dtype == dtype), None):
            return found
        raise self.tokens.error(declaration.name_at, f"{declaration.name!r} needs a type")

    def value_of(self, declaration: Declaration) -> Any:
        """A constant's or an override's value; an alias's or a struct's type."""
        name = declaration.name
        if name not in self._known:
            self._known[name] = None
            try:
                self._known[name] = self._evaluate(declaration)
            except InputError:
                del self._known[name]
                raise
        if self._known[name] is None:
            raise self.tokens.error(declaration.name_at, f"{name!r} is defined by itself")
        return self._known[name]

    def attribute(self, declaration: Declaration, name: str, least: int = 0) -> list[int]:
        """An attribute's arguments, which are whole numbers."""
        if name not in declaration.attributes:
            raise self.tokens.error(declaration.name_at, f"{declaration.name!r} needs @{name}")
        at = declaration.attributes[name]
        values = self._arguments(at + 1)[0] or [None]
        return [self._whole(value, at, f"@{name}", least) for value in values]

    def _whole(self, value: Any, at: int, what: str, least: int) -> int:
        if not isinstance(value, int | np.integer) or value < least:
            raise self.tokens.error(at, f"{what} is {value}: give a whole number from {least} up")
        return int(value)

    def _evaluate(self, declaration: Declaration) -> Any:
        at, name = declaration.name_at + 1, declaration.name
        if declaration.keyword == "struct":
            return layout.struct(name, map(self._member, self.module.fields(declaration)))
        if declaration.keyword == "alias":
            return self._type(self.tokens.expect(at, "="))[0]
        if declaration.keyword not in ("const", "override"):
            raise self.tokens.error(at, f"{name!r} is used where a constant or a type is needed")
        if declaration.keyword == "override" and name in self.overrides:
            return self._overridden(declaration)
        declared = None
        if self.texts[at] == ":":
            declared, at = self._type(at + 1)
        if self.texts[at] != "=":
            raise self.tokens.error(at, f"{name!r} has no value: give it -a {name}=VALUE")
        value = self._expression(at + 1)[0]
        if declaration.keyword == "override":
            declared = self.type_of(declaration)
        with self._working_out(at):
            return as_type(declared, value) if declared else value

    def _overridden(self, declaration: Declaration) -> Any:
        name, declared = declaration.name, self.type_of(declaration)
        try:
            return override_value(name, declared, self.overrides[name])
        except InputError as error:
            raise InputError(f"{self.tokens.where(declaration.name_at)}: {error}") from None

    def _member(self, member: Declaration) -> tuple[str, Type, int, int]:
        of_type = self.type_of(member)
        size, align = (
            self.attribute(member, name, 1)[0] if name in member.attributes else natural
            for name, natural in (("size", of_type.size), ("align", of_type.align))
        )
        return member.name, of_type, size, align

    def _type(self, at: int) -> tuple[Type, int]:
        found = self._type_if_any(at)
        if not found:
            types = [each.name for each in self.module.all("struct") + self.module.all("alias")]
            known = [*types, "f32", "u32", "i32", "f16", "array", "atomic"]
            raise self._unknown(at, "type", known)
        return found

    def _type_if_any(self, at: int) -> tuple[Type, int] | None:
        name, after = self.texts[at], at + 1
        if declaration := self.module.declarations.get(name):
            is_type = declaration.keyword in ("struct", "alias")
            return (self.value_of(declaration), after) if is_type else None
        if plain := layout.scalar(name):
            return plain, after
        if _HANDLE.fullmatch(name):
            end = self.tokens.seek(after, ">") if self.texts[after] == "<" else at
            parameters = self.texts[after + 1 : end : 2]
            if parameters[:1] == ["{"]:  # A placeholder of the application's.
                raise self._unknown(after + 2, "format", [])
            if len(parameters) == 1:  # A sampled type, or an alias of one.
                parameters = [self._type(after + 1)[0].name]
            return Type(name, parameters=tuple(parameters)), end + 1
        shape = _SHAPED.fullmatch(name)
        if not shape and name not in ("array", "binding_array", "atomic"):
            return None
        count = None
        element = layout.scalar(_SUFFIXES.get(name[-1], "")) if shape else None
        if not element:
            element, after = self._type(self.tokens.expect(after, "<"))
            after += self.texts[after] == ","
            if name.endswith("array") and self.texts[after] != ">":
                value, after = self._expression(after, in_template=True)
                count = self._whole(value, at, "the array's length", 1)
                after += self.texts[after] == ","
            after = self.tokens.expect(after, ">")
        if shape and shape[1]:
            return layout.vector(element, int(shape[1])), after
        if shape:
            return layout.matrix(element, int(shape[3]), int(shape[4])), after
        if name == "binding_array":
            length = f", {count}" if count else ""
            return Type(f"{name}<{element.name}{length}>", element=element, count=count), after
        if name == "array":
            return layout.array(element, count), after
        return replace(element, name=f"atomic<{element.name}>"), after

    def _expression(self, at: int, above: int = 0, in_template: bool = False) -> tuple[Any, int]:
        with self._working_out(at):
            value, at = self._operand(at)
            while True:
                symbol, after = self.texts[at], at + 1
                if symbol == ">" and in_template:
                    return value, at
                if symbol == ">" and self.texts[after] in (">", "="):
                    symbol, after = symbol + self.texts[after], after + 1
                if symbol not in BINARY or BINARY[symbol][0] <= above:
                    return value, at
                try:
                    right, at = self._expression(after, BINARY[symbol][0], in_template)
                except ShaderError:
                    if (symbol, value) not in [("&&", False), ("||", True)]:
                        raise
                    # The rest does not count, and cannot mix the two operators without brackets.
                    return value, self.tokens.seek(after, ";", ",", ")", "]")
                value = BINARY[symbol][1](value, right)

    @contextmanager
    def _working_out(self, at: int) -> Iterator[None]:
        try:
            with np.errstate(divide="raise", invalid="raise", over="ignore"):
                yield
        except InputError:
            raise
        except (ArithmeticError, TypeError, LookupError, ValueError, RecursionError) as error:
            raise self.tokens.error(at, f"cannot work out this constant: {error}") from None

    def _operand(self, at: int) -> tuple[Any, int]:
        if self.texts[at] in UNARY:
            value, after = self._operand(at + 1)
            return UNARY[self.texts[at]](value), after
        value, at = self._primary(at)
        while self.texts[at] in (".", "["):
            if self.texts[at] == "[":
                value, at = value[self._expression(at + 1)[0]], self.tokens.skip(at)
            elif isinstance(value, dict):
                value, at = value[self.texts[at + 1]], at + 2
            else:
                lanes = [value["xyzwrgba".index(letter) % 4] for letter in self.texts[at + 1]]
                value, at = lanes if len(lanes) > 1 else lanes[0], at + 2
        return value, at

    def _primary(self, at: int) -> tuple[Any, int]:
        text, after = self.texts[at], at + 1
        declaration = self.module.declarations.get(text)
        if text == "(":
            return self._expression(after)[0], self.tokens.skip(at)
        if text in ("true", "false"):
            return text == "true", after
        if number := _NUMBER.fullmatch(text):
            return _literal(number[1], number[2]), after
        if declaration and declaration.keyword not in ("struct", "alias"):
            return self.value_of(declaration), after
        if text in FUNCTIONS and not declaration:
            arguments, after = self._arguments(after)
            return FUNCTIONS[text](*arguments), after
        if text == "bitcast" and not declaration:
            of_type, after = self._type(self.tokens.expect(after, "<"))
            [value], after = self._arguments(self.tokens.expect(after, ">"))
            return bitcast(of_type, value), after
        if re.fullmatch(r"array|vec\d|mat\dx\d", text) and self.texts[after] == "(":
            arguments, after = self._arguments(after)
            sizes = map(int, re.findall(r"\d", text))
            return unified(arguments if text == "array" else shaped(arguments, *sizes)), after
        if found := self._type_if_any(at):
            arguments, after = self._arguments(found[1])
            return constructed(found[0], arguments), after
        known = [each.name for each in self.module.all("const") + self.module.all("override")]
        raise self._unknown(at, "constant", known)

    def _unknown(self, at: int, kind: str, known: list[str]) -> ShaderError:
        name = self.texts[at]
        if not name.isidentifier():
            return self.tokens.unexpected(at, f"a {kind}")
        nearest = "".join(f"did you mean {each!r}? " for each in get_close_matches(name, known, 1))
        return self.tokens.error(at, f"unknown {kind} {name!r}: {nearest}{how_to_inject(name)}")

    def _arguments(self, at: int) -> tuple[list[Any], int]:
        values, at = [], self.tokens.expect(at, "(")
        while self.texts[at] != ")":
            value, at = self._expression(at)
            values.append(value)
            if self.texts[at] != ")":
                at = self.tokens.expect(at, ",")
        return values, at + 1


class LocalConstants(Constants):
    """Inside a function, whose own constants hide the module's."""

    def __init__(self, outer: Constants, values: Mapping[str, Any]) -> None:
        super().__init__(outer.module, outer.overrides)
        self._outer, self._values = outer, values

    def value_of(self, declaration: Declaration) -> Any:
        return self._outer.value_of(declaration)

    def value_at(self, at: int, above: int) -> Any:
        return self._expression(at, above)[0]

    def type_at(self, at: int) -> tuple[Type, int] | None:
        return self._type_if_any(at)

    def _primary(self, at: int) -> tuple[Any, int]:
        name = self.texts[at]
        if name not in self._values:
            return super()._primary(at)
        if self._values[name] is None:
            raise self.tokens.error(at, f"the value of {name!r} is not known")
        return self._values[name], at + 1


def literal_type(text: str) -> Type | None:
    if number := _NUMBER.fullmatch(text):
        abstract = ABSTRACT_INT if type(_literal(number[1], None)) is int else ABSTRACT_FLOAT
        return layout.scalar(_SUFFIXES.get(number[2], "")) or abstract
    return layout.scalar("bool") if text in ("true", "false") else None


def override_value(name: str, of_type: Type, given: Any) -> Any:
    """The value in the override's type. wgpu would round or wrap one that does not fit."""
    with suppress(ValueError, OverflowError, TypeError), np.errstate(all="ignore"):
        number = _spelled(given) if isinstance(given, str) else given
        value = np.dtype(of_type.dtype).type(number)
        if np.isfinite(value) and (value.dtype.kind == "f" or value == number):
            return as_type(of_type, value)
    raise InputError(f"override {name}: {of_type.name} cannot be {given!r}")


def _spelled(text: str) -> Any:
    """A define is text, such as `2`, `-0.50` or `8u`."""
    if text in ("true", "false"):
        return text == "true"
    if not (number := _NUMBER.fullmatch(text.removeprefix("-"))):
        raise ValueError(text)
    return _literal(number[1], None) * (-1 if text.startswith("-") else 1)


def _literal(digits: str, suffix: str | None) -> Any:
    value: float
    try:
        value = int(digits, 0)
    except ValueError:
        value = float.fromhex(digits) if "x" in digits.lower() else float(digits)
    concrete = layout.scalar(_SUFFIXES.get(suffix or "", ""))
    return constructed(concrete, [value]) if concrete else value
