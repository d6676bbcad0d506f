"""An experiment's `where`, asked of one variant or of many at once."""

import operator
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import reduce
from typing import Any

import numpy as np
from jinja2 import StrictUndefined, TemplateError, meta, nodes

from gpuprobe.errors import InputError, unknown
from gpuprobe.model.plan import Array
from gpuprobe.model.values import Value
from gpuprobe.shader.bounded_jinja import BoundedEnvironment
from gpuprobe.shader.watchdog import time_limit, watched

# fmt: off
_OPERATORS: Mapping[str, Callable[[Any, Any], Any]] = {
    "+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv,
    "//": operator.floordiv, "%": operator.mod, "**": operator.pow,
    "eq": operator.eq, "ne": operator.ne, "lt": operator.lt, "lteq": operator.le,
    "gt": operator.gt, "gteq": operator.ge,
}
# fmt: on
_EXACT = 2**53


class Condition:
    def __init__(self, text: str, known: Mapping[str, object], file: str, timeout: float) -> None:
        self._place, self._timeout = f"{file}: where {text!r}", timeout
        sandbox = BoundedEnvironment(undefined=StrictUndefined)
        try:
            with watched(self._place):
                self._expression = sandbox.compile_expression(text, undefined_to_none=False)
                template = sandbox.parse("{{ " + text + " }}")
                self.names = meta.find_undeclared_variables(template)
        except (TemplateError, RecursionError) as error:
            raise InputError(f"{self._place}: {error}") from None
        if strangers := self.names - known.keys():
            raise InputError(f"{self._place}: {unknown('axis', min(strangers), known)}")
        self.parts = [*_conjuncts(next(template.find_all(nodes.Output)).nodes[0])]
        """All of these hold where it does."""

    def holds(self, values: Mapping[str, Value]) -> bool:
        try:
            with time_limit(self._timeout), watched(self._place):
                return bool(self._expression({name: values[name] for name in self.names}))
        except InputError:
            raise
        except Exception as error:
            raise InputError(f"{self._place}: {str(error) or type(error).__name__}") from None


def column_of(values: list[Value]) -> Array:
    """Values as `holds_in` takes them."""
    are_numbers = all(not isinstance(each, str) and abs(each) < _EXACT for each in values)
    return np.array(values, float if are_numbers else object)


def names_in(part: nodes.Expr) -> set[str]:
    return {each.name for each in nodes.Output([part]).find_all(nodes.Name)}


def holds_in(part: nodes.Expr, columns: Mapping[str, Array]) -> Array | None:
    """For each row of the columns, a thousand times as fast as Jinja. None if it takes Jinja."""
    with suppress(TypeError, ArithmeticError, nodes.Impossible), np.errstate(all="ignore"):
        return _evaluated(part, columns).astype(bool)
    return None


def _conjuncts(node: nodes.Expr) -> Iterator[nodes.Expr]:
    if isinstance(node, nodes.And):
        yield from (*_conjuncts(node.left), *_conjuncts(node.right))
    else:
        yield node


def _evaluated(node: nodes.Expr, columns: Mapping[str, Array]) -> Array:
    def of(inner: nodes.Expr) -> Array:
        return _evaluated(inner, columns)

    match node:
        case nodes.Name() if node.name in columns:
            return columns[node.name]
        case nodes.Const() if isinstance(node.value, Value):
            return column_of([node.value])
        case nodes.And():
            return np.where(of(node.left).astype(bool), of(node.right), of(node.left))
        case nodes.Or():
            return np.where(of(node.left).astype(bool), of(node.left), of(node.right))
        case nodes.Not():
            return np.array(of(node.node).astype(bool) == 0, float)
        case nodes.Neg():
            return np.asarray(-of(node.node))
        case nodes.BinExpr():
            left, right = of(node.left), of(node.right)
            if left.dtype == right.dtype == float:
                result: Array = _OPERATORS[node.operator](left, right)
                if not (np.isfinite(result) & (np.abs(result) >= _EXACT)).any():
                    return result
        case nodes.Filter(name="abs", node=nodes.Expr() as inner):
            return np.asarray(np.abs(of(inner)))
        case nodes.Filter(
            name="min" | "max", node=nodes.List(items=[_, *_] as items), args=[], kwargs=[]
        ):
            return reduce(np.minimum if node.name == "min" else np.maximum, map(of, items))
        case nodes.Test(name="divisibleby", args=[divisor]):
            return of(nodes.Not(nodes.Mod(node.node, divisor)))
        case nodes.Compare():
            lefts = [node.expr, *(each.expr for each in node.ops)]
            each = (_compared(of(a), b, of) for a, b in zip(lefts, node.ops, strict=False))
            return np.array(reduce(operator.and_, each), float)
    raise nodes.Impossible


def _compared(left: Array, operand: nodes.Operand, of: Callable[[nodes.Expr], Array]) -> Any:
    if operand.op in _OPERATORS:
        return _OPERATORS[operand.op](left, of(operand.expr))
    if not isinstance(operand.expr, nodes.List | nodes.Tuple):
        raise nodes.Impossible
    equal = (left == of(item) for item in operand.expr.items)
    return reduce(operator.or_, equal, np.array([False])) == (operand.op == "in")
