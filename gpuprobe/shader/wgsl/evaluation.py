"""The sites in WGSL's expressions, and in statements without braces."""

import re
from dataclasses import replace

from gpuprobe.model.trace import Kind, Operations
from gpuprobe.shader.wgsl.arithmetic import concrete, scalar_of
from gpuprobe.shader.wgsl.constants import Constants
from gpuprobe.shader.wgsl.expressions import Expression, Scope, operation
from gpuprobe.shader.wgsl.spots import Spot, Spots

ADDED = "gpuprobe_"
"""Starts the names of functions that the user did not write. They have no sites."""
_TEXTURE = re.compile(r"texture(?:(Load|Sample|Gather)|(Store)|Atomic)(\w*)")


class Evaluation:
    def __init__(self, found: Spots, constants: Constants) -> None:
        self._found, self._tokens, self._texts = found, constants.tokens, constants.texts
        self.scope = Scope(constants)

    def simple(self, at: int, stop: int) -> None:
        """A statement without braces, up to its semicolon."""
        keyword, scope = self._texts[at], self.scope
        self._found.covers(at, stop)
        self._found.simple.append(range(at, stop))
        if keyword in ("let", "var", "const"):
            name = self._tokens.seek(at, ">") + 1 if self._texts[at + 1] == "<" else at + 1
            if value := scope.declare(keyword, name):
                self.value(value)
        elif self._texts[at : at + 2] == ["break", "if"]:
            self.branch(Spot(at, stop + 1, scope.parse(at + 2)), "break if")
        elif keyword == "_" or (keyword == "return" and stop > at + 1):
            self.value(scope.parse(at + 1 + (keyword == "_")))
        elif at < stop and keyword not in ("return", "break", "continue", "const_assert"):
            target = scope.operand(at)
            if target.stop < stop:
                self._assignment(target, stop)
            else:
                self.value(target)

    def branch(self, spot: Spot, keyword: str) -> int:
        assert spot.expression
        self._found.covers(spot.start, self.value(spot.expression).stop)
        return self._found.add("branch", spot, operation=keyword)

    def _assignment(self, target: Expression, stop: int) -> None:
        symbol, whole = self._texts[target.stop], Spot(target.start, stop, target)
        self._address(target)
        if symbol == "=":
            value = self.value(self.scope.parse(target.stop + 1))
            self._access("store", replace(whole, carrier=value))
            return
        self._access("load", whole)
        if symbol in ("++", "--"):
            self._found.charge(Operations(integer=1))
        else:
            value = self.value(self.scope.parse(target.stop + (3 if symbol == ">" else 1)))
            self._work(operation(">>" if symbol == ">" else symbol[:-1], target, value))
        self._access("store", whole)

    def value(self, expression: Expression) -> Expression:
        """Adds the sites of an expression, in the order in which they run."""
        operands = expression.operands
        if expression.is_constant:
            pass
        elif expression.form in ("name", "part"):
            self._address(expression)
            if not expression.is_pointer:
                self._access(
                    "load", Spot(expression.start, expression.stop, expression, expression)
                )
        elif expression.name in ("&&", "||"):
            self._short_circuit(expression)
        else:
            first = len(self._found.sites)
            for position, each in enumerate(operands):
                if expression.name == "select" and position == 2:
                    self._found.mark_loads(first, "select")
                self.value(each)
            self._work(expression)
            if expression.form == "builtin":
                self._builtin(expression)
            elif expression.form == "call" and not expression.name.startswith(ADDED):
                self._found.calls.append((expression, self._found.block))
        return expression

    def _address(self, expression: Expression) -> None:
        """What it takes to find a place, without reading it."""
        if expression.form == "part":
            self._address(expression.operands[0])
            for index in expression.operands[1:]:
                self.value(index)
        elif expression.form != "name":
            self.value(expression)

    def _short_circuit(self, expression: Expression) -> None:
        (left, right), block = expression.operands, self._found.block
        if self.scope.value(left) is not None:
            if self.scope.value(expression) is None:
                self.value(right)
            return
        spot = Spot(expression.start, expression.stop, self.value(left))
        branch = self._found.add("branch", spot, left.stop, operation=expression.name)
        self._found.open(Spot(right.start, right.stop, right), branch, opens=True)
        with self._found.unless_plain(branch, block):
            self.value(right)
        self._found.block = block

    def _work(self, expression: Expression) -> None:
        if any(expression.work):
            self._found.charge(expression.work)
        if count := expression.work.costly:
            spot = Spot(expression.start, expression.stop, expression, expression.operands[-1])
            at = expression.operands[0].stop if expression.form == "operator" else None
            dtype = scalar_of(expression.type).dtype or ""
            self._found.add("costly", spot, at, operation=expression.name, size=count, dtype=dtype)

    def _builtin(self, call: Expression) -> None:
        name, operands, whole = call.name, call.operands, Spot(call.start, call.stop, call)
        if name.endswith("Barrier"):
            self._barrier(whole, name.removesuffix("Barrier"))
        elif name == "workgroupUniformLoad":
            self._barrier(replace(whole, carrier=call), "workgroup")
            self._access("load", replace(whole, expression=operands[0], carrier=call))
            self._barrier(replace(whole, carrier=call), "workgroup")
        elif name.startswith("atomic"):
            how = name.removeprefix("atomic").replace("ExchangeWeak", "-exchange").lower()
            carrier = operands[-1] if operands[1:] else call
            self._access("atomic", replace(whole, expression=operands[0], carrier=carrier), how)
        elif found := _TEXTURE.fullmatch(name):
            kind: Kind = "load" if found[1] else "store" if found[2] else "atomic"
            texture = next(each for each in operands if "texture" in each.type.name)
            self._found.add(
                kind,
                replace(whole, expression=texture),
                operation=found[3].lower() if kind == "atomic" else "",
                space="texture",
                variable=texture.place.variable if texture.place else "",
                offset=0,
            )

    def _barrier(self, spot: Spot, memory: str) -> None:
        self._found.add(
            "barrier", spot, operation=memory, space=memory if memory == "workgroup" else None
        )

    def _access(self, kind: Kind, spot: Spot, how: str = "") -> None:
        assert spot.expression
        place, of_type = spot.expression.place, concrete(spot.expression.type)
        if not place or place.space == "texture":
            return
        if place.steps or place.space not in ("private", "constant"):
            self._found.add(
                kind,
                spot,
                operation=how,
                space=place.space,
                variable=place.variable,
                size=of_type.size,
                element=place.steps[-1].stride if place.steps else 0,
                dtype=min(of_type.dtypes) if len(of_type.dtypes) == 1 else "",
                type=of_type.name,
                extent=None if place.whole.tail else place.whole.size,
                offset=None if place.steps else place.offset,
            )
