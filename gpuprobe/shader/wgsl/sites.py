"""Finds the sites of a WGSL program, as a compiler would leave them.

Code that a constant condition rules out has none, and a value's unused parts are not loaded.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import lru_cache

from gpuprobe.model.plan import Program
from gpuprobe.model.trace import Site
from gpuprobe.shader.dependence import with_sources
from gpuprobe.shader.wgsl.declarations import Declaration
from gpuprobe.shader.wgsl.evaluation import Evaluation
from gpuprobe.shader.wgsl.members import narrowed
from gpuprobe.shader.wgsl.pointers import with_copies
from gpuprobe.shader.wgsl.reflect import Shader
from gpuprobe.shader.wgsl.spots import Spot, Spots
from gpuprobe.shader.wgsl.statements import JUMPS, LOOPS, Block, Statement, exits_of, function_body
from gpuprobe.shader.wgsl.swizzles import swizzles_spelled_out
from gpuprobe.shader.wgsl.values import Values

__all__ = ["Sites", "Spot"]


class Sites:
    """The spots are tokens of `shader`, whose code has the program's lines but may differ."""

    def __init__(self, program: Program) -> None:
        self.shader = Shader.of(program)
        if edits := [*swizzles_spelled_out(self.shader)]:
            self.shader = Shader.of(replace(program, code=self.shader.tokens.edited(edits)))
        self._constant: set[tuple[str, int]] = set()
        """The parameters that get a constant from every call, by function and position."""
        self.functions: list[Declaration]
        """Those that have sites, in their order."""
        self.spots: list[Spot]
        self._find()
        while copied := with_copies(program, self.shader, (call for call, _ in self.calls)):
            program, self.shader = copied, Shader.of(copied)
            self._find()
        if edits := [*narrowed(self.shader, self.functions, self._found)]:
            self.shader = Shader.of(replace(program, code=self._tokens.edited(edits)))
            self._constant |= self._constant_parameters()  # This often saves a further pass.
            self._find()
        while more := self._constant_parameters() - self._constant:
            self._constant |= more
            self._find()
        values = Values(self.shader.module, self.functions, self._found)
        self.sites: list[Site] = [*with_sources(self.sites, values.flows(), values.inputs())]

    @staticmethod
    def of(program: Program) -> "Sites":
        """Shared, since a program is built on many times. Do not change it."""
        overrides = tuple(program.overrides.items())
        return _shared(program.code, program.entry, overrides, tuple(program.origins))

    def _constant_parameters(self) -> set[tuple[str, int]]:
        given = [((c.name, n), each) for c, _ in self.calls for n, each in enumerate(c.operands)]
        return dict(given).keys() - {parameter for parameter, e in given if not e.is_constant}

    def _find(self) -> None:
        module, self._tokens = self.shader.module, self.shader.tokens
        self._texts, self._found = self._tokens.texts, Spots(self._tokens)
        self._evaluation = Evaluation(self._found, self.shader.constants)
        self.sites, self.spots, self.calls = self._found.sites, self._found.spots, self._found.calls
        self.functions = [self.shader.entry]
        firsts = {}
        for function in self.functions:  # It grows as calls are found.
            firsts[function.name], known = len(self.sites), len(self.calls)
            with self._inner_scope():
                for n, each in enumerate(module.fields(function)):
                    is_constant = (function.name, n) in self._constant
                    self._evaluation.scope.declare_parameter(each, is_constant)
                self._body(function_body(module, function), None)
            for call, _ in self.calls[known:]:
                if module.declarations[call.name] not in self.functions:
                    self.functions.append(module.declarations[call.name])
        for call, block in self.calls:
            site = self.sites[block]
            self.sites[block] = replace(site, calls=(*site.calls, firsts[call.name]))

    @contextmanager
    def _inner_scope(self) -> Iterator[None]:
        outer, self._evaluation.scope = self._evaluation.scope, self._evaluation.scope.inner()
        yield
        self._evaluation.scope = outer

    def _body(self, body: Block, owner: int | None) -> None:
        self._found.open(Spot(body.open + 1, body.close), owner, opens=True)
        self._statements(body, owner)

    def _statements(self, body: Block, owner: int | None) -> bool:
        """Whether they always end in a jump."""
        with self._inner_scope():
            may_jump = jumps = False
            for each in body.statements:
                self._found.statement = each
                if each.keyword == "continuing":
                    self._found.open(Spot(each.blocks[0].open + 1, each.blocks[0].close), owner)
                elif jumps:
                    continue
                elif may_jump:
                    self._found.open(Spot(each.start, body.close), owner)
                block = self._found.block
                jumps, may_jump = self._walk(each, owner), any(exits_of([each]))
                self._found.block = block
        return jumps

    def _walk(self, statement: Statement, owner: int | None) -> bool:
        at = self.shader.module.attributes(statement.start)[1]
        if statement.keyword in ("{", "continuing"):
            return self._statements(statement.blocks[0], owner)
        if statement.keyword == "if":
            return self._if(statement, owner)
        if statement.keyword == "switch":
            self._switch(statement, at, owner)
        elif statement.keyword in LOOPS:
            with self._inner_scope():
                self._loop(statement, at)
        else:
            self._evaluation.simple(at, statement.stop - 1)
        return statement.keyword in JUMPS

    def _if(self, statement: Statement, owner: int | None) -> bool:
        branch = None
        for arm in statement.blocks:
            self._found.statement, at = (
                statement,
                arm.heading + (self._texts[arm.heading] == "else"),
            )
            test = self._evaluation.scope.parse(at + 1) if self._texts[at] == "if" else None
            holds = self._evaluation.scope.value(test) if test else True
            if holds and branch is None:
                return self._statements(arm, owner)
            if holds:
                self._body(arm, branch)
                break
            if test and holds is None:
                if branch is not None:
                    self._found.open(Spot(at, statement.stop, test), branch, opens=True)
                branch = self._evaluation.branch(Spot(at, statement.stop, test), "if")
                self._body(arm, branch)
        return False

    def _switch(self, statement: Statement, at: int, owner: int | None) -> None:
        selector = self._evaluation.scope.parse(at + 1)
        known, cases = self._evaluation.scope.value(selector), {}
        for arm in statement.blocks if known is not None else ():
            label = arm.heading + (self._texts[arm.heading] == "case")
            while self._texts[label] not in (":", "{"):
                case = (
                    None if self._texts[label] == "default" else self._evaluation.scope.parse(label)
                )
                cases[self._evaluation.scope.value(case) if case else "default"] = arm
                label = case.stop if case else label + 1
                label += self._texts[label] == ","
        if cases and None not in cases:
            self._statements(cases.get(known, cases["default"]), owner)
            return
        branch = self._evaluation.branch(Spot(at, statement.stop, selector), "switch")
        for arm in statement.blocks:
            self._body(arm, branch)

    def _loop(self, statement: Statement, at: int) -> None:
        [body], test, update = statement.blocks, None, range(0)
        if statement.keyword == "for":
            first = self._tokens.seek(at + 2, ";")
            self._evaluation.simple(at + 2, first)
            second = self._tokens.seek(first + 1, ";")
            test = self._evaluation.scope.parse(first + 1) if second > first + 1 else None
            update = range(second + 1, self._tokens.closing[at + 1])
        elif statement.keyword == "while":
            test = self._evaluation.scope.parse(at + 1)
        loop = self._found.add("loop", Spot(at, statement.stop, test), operation=statement.keyword)
        self._body(body, loop)
        self._found.statement = statement
        if test:
            self._found.open(Spot(test.start, test.stop, test), loop)
            with self._found.unless_plain(self._found.block, loop + 1):
                self._found.covers(test.start, self._evaluation.value(test).stop)
        if update:
            self._found.open(Spot(update.start, update.stop), loop)
            with self._found.unless_plain(self._found.block, loop + 1):
                self._evaluation.simple(update.start, update.stop)


@lru_cache(maxsize=16)
def _shared(
    code: str, entry: str, overrides: tuple[tuple[str, float], ...], origins: tuple[str, ...]
) -> Sites:
    return Sites(
        Program(code, (), (1, 1, 1), entry=entry, overrides=dict(overrides), origins=origins)
    )
