"""Which names a kernel's files know, so that an axis that changes nothing is refused."""

import ast
import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import chain, islice, product
from pathlib import Path

from gpuprobe.errors import InputError, Skip, unknown
from gpuprobe.model.values import Value
from gpuprobe.shader.interface import Interface
from gpuprobe.shader.languages import language_of
from gpuprobe.shader.templates import survey
from gpuprobe.workloads.kernel.host import HOOKS

_MOST_READINGS = 200


class Names:
    def __init__(
        self,
        shader: Path,
        host: Path | None,
        table: Mapping[str, Sequence[Value]],
        read: Callable[..., Interface],
    ) -> None:
        self._shader, self._host, self._table, self._read = shader, host, table, read

    @cached_property
    def words(self) -> set[str]:
        """Every word in the shader's files."""
        return set(re.findall(r"\w+", self._survey[1]))

    def check_used(self, inputs: Collection[str]) -> None:
        known = self._survey[0] | self._host_names()
        # Without its host file, a kernel is only compiled, and the sizes of its inputs go unused.
        judged = self._table.keys() - (set() if self._host else set(inputs))
        if self._host and not self._host.is_file():
            return
        readable = False
        for interface in self._variants():
            readable = True
            known |= interface.overrides.keys()
            known |= {name for name in judged if name.removesuffix("_") in known}
            if judged <= known:
                return
        if readable:
            name = next(name for name in self._table if name in judged - known)
            raise InputError(self._unused(name, known, "input" if name in inputs else "axis"))

    def _unused(self, name: str, known: set[str], kind: str) -> str:
        files = " and ".join(path.name for path in (self._shader, self._host) if path)
        if name in self.words:
            hint = f"declare it as an `override`, or write {{{{ {name} }}}} in the shader"
        else:
            hint = unknown("name", name, sorted({*known, "subgroup", "checks"})).partition(": ")[2]
        return f"the {kind} {name!r} changes nothing in {files}: {hint}"

    @cached_property
    def _survey(self) -> tuple[set[str], str]:
        if language_of(self._shader) == "spirv":
            return set(), self._shader.read_bytes().decode("ascii", "replace")
        return survey(self._shader)

    def _variants(self) -> Iterator[Interface]:
        """Enough variants to meet every override, though a template may hide some from most."""
        first = {name: values[0] for name, values in self._table.items()}
        one_changed = ({**first, n: v} for n, values in self._table.items() for v in values[1:])
        every = (dict(zip(self._table, row, strict=True)) for row in product(*self._table.values()))
        for values in islice(chain([first], one_changed, every), _MOST_READINGS):
            with suppress(InputError, Skip):  # The sweep reports these.
                yield self._read(**{"subgroup": "native", "checks": True, **values})

    def _host_names(self) -> set[str]:
        """What the host file may read from `p`: anything, if it hands `p` to other files."""
        if not self._host:
            return set()
        try:
            nodes = list(ast.walk(ast.parse(self._host.read_bytes())))
        except (SyntaxError, ValueError, OSError):
            return set(self._table)  # Running it will say what is wrong.
        functions = [node for node in nodes if isinstance(node, ast.FunctionDef | ast.Lambda)]
        own = {getattr(node, "name", "") for node in functions}
        parameters = {each.arg for node in functions for each in node.args.args}
        points = {node.args.args[0].arg for node in functions if _is_hook(node)}
        names = set()
        for node in nodes:
            match node:
                case ast.Attribute(value=ast.Name(id=owner)) if owner in parameters:
                    names.add(node.attr)
                case ast.Call() if getattr(node.func, "id", None) not in {*own, "print"}:
                    arguments = [*node.args, *(each.value for each in node.keywords)]
                    if any(getattr(each, "id", None) in points for each in arguments):
                        return set(self._table)
                case ast.ImportFrom() if {each.name for each in node.names} & {*HOOKS, "*"}:
                    return set(self._table)
        return set(self._table) if "__dict__" in names else names & self._table.keys()


def _is_hook(node: ast.FunctionDef | ast.Lambda) -> bool:
    return getattr(node, "name", "") in HOOKS and bool(node.args.args)
