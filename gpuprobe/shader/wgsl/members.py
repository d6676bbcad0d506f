"""Compilers load only those parts of a struct, a matrix or a vector that are used. This makes the
code say so."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache

from gpuprobe.shader.dependence import closure
from gpuprobe.shader.layout import Type
from gpuprobe.shader.wgsl.builtins import builtin
from gpuprobe.shader.wgsl.declarations import Declaration, Module
from gpuprobe.shader.wgsl.expressions import Expression
from gpuprobe.shader.wgsl.reflect import Shader
from gpuprobe.shader.wgsl.spots import Spot, Spots
from gpuprobe.shader.wgsl.statements import LOOPS, Statement
from gpuprobe.shader.wgsl.tokens import Edit

_Path = tuple[str, ...]
"""The way to a part, such as `.place` and `[2]`."""
_Part = tuple[int, int, _Path]
"""The tokens of a value, and a part of it."""
_USED = (0, 0, ())
_COMPONENTS = {letter: f"[{n % 4}]" for n, letter in enumerate("xyzwrgba")}
_GUARDS = frozenset(["&&", "||", "else", "select", *LOOPS])
"""What follows these in a statement may not run just once, or may be out of bounds by right."""


def narrowed(shader: Shader, functions: Sequence[Declaration], found: Spots) -> Iterator[Edit]:
    loads = _Loads(shader.module, found, _Uses(shader.module, functions, found))
    group, _ = builtin(shader, "workgroup_id")
    for site, spot in zip(found.sites, found.spots, strict=True):
        is_memory = site.kind == "load" and site.space in ("storage", "uniform", "workgroup")
        if is_memory and (value := spot.carrier) and value is spot.expression and value.place:
            # Any edit has the program read again, so a vector stays whole if that wastes no sector.
            is_common = all(_is_common(step.at, group) for step in value.place.steps)
            by_component = site.space == "workgroup" or (site.space == "storage" and not is_common)
            yield from loads.narrowed(spot, by_component)


def _is_common(index: Expression, group: str) -> bool:
    """Whether it is plainly the same in a whole workgroup, whose id has that name."""
    if index.is_constant:
        return True
    if index.form == "name" and (place := index.place) and not place.steps:
        return place.space == "uniform" or place.variable == group
    return index.form in ("part", "operator") and all(_is_common(e, group) for e in index.operands)


class _Loads:
    def __init__(self, module: Module, found: Spots, uses: "_Uses") -> None:
        self._tokens, self._spots, self._uses = module.tokens, found.spots, uses
        self._effects = [call.stop for call, _ in found.calls]
        """Where each call ends that may change a variable, or let others change it."""
        sites = zip(found.sites, found.spots, strict=True)
        self._effects += [spot.stop for site, spot in sites if site.kind in ("atomic", "barrier")]

    def narrowed(self, load: Spot, by_component: bool) -> Iterator[Edit]:
        value, statement = load.expression, load.statement
        assert value and value.place and statement
        leaves = [*_leaves(value.type, by_component)]
        used = {each for each in leaves if self._uses.is_used((value.start, value.stop, each))}
        # A vector that nothing uses may still race, or be out of bounds.
        if len(used) == len(leaves) or not (used or value.type.members):
            return
        source, pieces, done = self._tokens.source, list[str](), value.start
        if self._may_go_first(value, statement):
            for index in (step.at for step in value.place.steps if step.at.start > value.start):
                name, text = f"gpuprobe_at_{index.start}", source(index.start, index.stop)
                yield statement.start, statement.start, f"let {name} = {text}; "
                pieces, done = [*pieces, source(done, index.start), name], index.stop
        elif not self._may_repeat(value):
            return
        whole = f"({''.join(pieces)}{source(done, value.stop)})"

        def built(of_type: Type, path: _Path) -> str:
            own = {each for each in leaves if each[: len(path)] == path}
            if own <= used or not own & used:
                return (whole if own <= used else f"{value.type.name}()") + "".join(path)
            parts = (built(part, (*path, step)) for step, part in _parts(of_type, by_component))
            return f"{of_type.name}({', '.join(parts)})"

        yield value.start, value.stop, f" {built(value.type, ())}"

    def _may_go_first(self, value: Expression, statement: Statement) -> bool:
        """Whether its indices may be worked out before the statement."""
        before = self._tokens.texts[statement.start : value.start]
        if not _GUARDS.isdisjoint(before) or before.count("[") > before.count("]"):
            return False
        is_first = before[:1] in (["let"], ["var"]) and before.index("=") == len(before) - 1
        return is_first or not any(statement.start < at <= value.stop for at in self._effects)

    def _may_repeat(self, value: Expression) -> bool:
        """Whether its indices are plain arithmetic."""
        ends = (*self._effects, *(spot.stop for spot in self._spots))
        return not any(value.start < at < value.stop for at in ends)


def _parts(of_type: Type, by_component: bool) -> list[tuple[str, Type]]:
    if by_component and of_type.element and of_type.name.startswith(("vec", "mat")):
        return [(f"[{n}]", of_type.element) for n in range(of_type.count or 0)]
    return [(f".{name}", member) for name, (_, member) in of_type.members.items()]


def _leaves(of_type: Type, by_component: bool) -> Iterator[_Path]:
    if not (parts := _parts(of_type, by_component)):
        yield ()
    for step, part in parts:
        yield from ((step, *rest) for rest in _leaves(part, by_component))


class _Uses:
    """Follows a part through swizzles, declarations and calls. It goes by names and not by their
    scopes, and so may find too many."""

    def __init__(self, module: Module, functions: Sequence[Declaration], found: Spots) -> None:
        self._module, self._tokens, self._functions = module, module.tokens, functions
        self._calls = defaultdict[str, list[Expression]](list)
        self._arguments: dict[tuple[int, int], tuple[str, int]] = {}
        """By its tokens, the function that each is given to, and its position."""
        for call, _ in found.calls:
            self._calls[call.name].append(call)
            for n, each in enumerate(call.operands):
                self._arguments[each.start, each.stop] = call.name, n
        self._copies = cache(self._copies_of)

    def is_used(self, part: _Part) -> bool:
        return _USED in closure([part], self._following)

    def _following(self, part: _Part) -> Iterator[_Part]:
        (start, stop, path), texts = part, self._tokens.texts
        if not path:
            yield _USED
        elif texts[stop] == ".":
            name = texts[stop + 1]
            if path[0] == f".{name}":
                yield start, stop + 2, path[1:]
            for n in (n for n, letter in enumerate(name) if _COMPONENTS.get(letter) == path[0]):
                yield start, stop + 2, (f"[{n}]",) if name[1:] else ()
        elif texts[stop] == "[":
            index = "".join(texts[stop + 1 : self._tokens.closing[stop]]).rstrip("iu")
            if not index.isdigit() or path[0] == f"[{index}]":
                yield start, self._tokens.skip(stop), path[1:]
        elif (copies := self._copies(start, stop)) is None:
            yield _USED
        else:
            yield from ((*each, path) for each in copies)

    def _copies_of(self, start: int, stop: int) -> list[tuple[int, int]] | None:
        """Where a value turns up again, if it is only handed on."""
        tokens, texts = self._tokens, self._tokens.texts
        if (start, stop) in self._arguments:
            name, n = self._arguments[start, stop]
            function = self._module.declarations[name]
            parameter = [*self._module.fields(function)][n]
            return self._mentions(parameter.name, self._module.body(function), function.stop)
        if (texts[start - 1], texts[stop]) == ("(", ")"):
            is_call = texts[start - 2].isidentifier() or texts[start - 2] == ">"
            return None if is_call else [(start - 1, stop + 1)]
        if texts[stop] != ";":
            return None
        if texts[start - 1] == "return":
            [function] = (each for each in self._functions if each.start < start < each.stop)
            return [(call.start, call.stop) for call in self._calls[function.name]]
        head = next(at for at in range(start, 0, -1) if texts[at - 1] in (";", "{", "}"))
        is_declared = texts[head] in ("let", "var") and texts[head + 2] in (":", "=")
        if is_declared and texts.index("=", head) == start - 1:
            return self._mentions(texts[head + 1], stop, tokens.seek(stop, "}"))
        return None

    def _mentions(self, name: str, start: int, stop: int) -> list[tuple[int, int]]:
        found = self._tokens.find(name, start, stop)
        return [(at, at + 1) for at in found if self._tokens.texts[at - 1] != "."]
