"""The loops that decide whether invocations reach a barrier together.

Tint refuses a shader unless it can prove that they do. So what is added to these loops must not
make their ends depend on anything that may differ between invocations, such as a private variable.
"""

from collections.abc import Iterator
from functools import cache

from gpuprobe.shader.wgsl.access import Access, access_at
from gpuprobe.shader.wgsl.declarations import declares_local
from gpuprobe.shader.wgsl.reflect import Shader
from gpuprobe.shader.wgsl.statements import LOOPS, Block, Statement, function_body

_BARRIERS = {"workgroupBarrier", "storageBarrier", "textureBarrier", "workgroupUniformLoad"}


def uniform_loops(shader: Shader) -> set[int]:
    """By their first tokens. It goes by names and not by their order, and so may find too many."""
    if _BARRIERS.isdisjoint(shader.tokens.texts):
        return set()
    found = _Slice(shader)
    while found.grow():
        pass
    return {each.start for each in found.statements if each.keyword in LOOPS}


class _Slice:
    """The barriers, with all statements that lead to them or give values to those that do."""

    def __init__(self, shader: Shader) -> None:
        self._module, self._tokens, self._texts = shader.module, shader.tokens, shader.tokens.texts
        functions = [each for each in shader.used if each.keyword == "fn"]
        self._bodies = {each.name: function_body(shader.module, each) for each in functions}
        self._waiting = set(_BARRIERS)
        """With the functions that call them."""
        self._names: dict[str, set[str]] = {}
        """For each function that has a part in it, the names that do."""
        self.statements: set[Statement] = set()
        self._sets, self._declarations = cache(self._is_set), cache(self._declared)

    def grow(self) -> bool:
        before = len(self.statements), len(self._waiting)
        for name, body in self._bodies.items():
            if not self._waiting.isdisjoint(self._texts[body.open : body.close]):
                self._waiting.add(name)
                self._names.setdefault(name, set())
            blocks = body.blocks() if name in self._names else ()
            for each in reversed([each for block in blocks for each in block.statements]):
                if each not in self.statements and self._has_part(each, body):
                    for statement in (each, *each.parent.owners()):
                        self._add(statement, name)
        return before != (len(self.statements), len(self._waiting))

    def _has_part(self, statement: Statement, body: Block) -> bool:
        if statement.keyword in ("break", "continue"):
            ends = LOOPS if statement.keyword == "continue" else ("switch", *LOOPS)
            left = next((each for each in statement.parent.owners() if each.keyword in ends), None)
            return left in self.statements
        names = self._names[body.function.name]
        return statement.keyword == "return" or any(
            self._texts[at] in self._waiting or (self._texts[at] in names and self._sets(at, body))
            for at in _own_tokens(statement)
        )

    def _is_set(self, at: int, body: Block) -> bool:
        """Of a local name. Whoever gets a pointer may write through it."""
        texts, declared = self._texts, self._declarations(self._texts[at], body)
        if not declared or texts[at - 1] == ".":
            return False
        is_pointer = any(texts[n + 2] in ("ptr", "&") for n in declared)
        return is_pointer or at in declared or Access.WRITE in access_at(self._tokens, at)

    def _declared(self, name: str, body: Block) -> list[int]:
        return [
            at
            for at in self._tokens.find(name, body.heading, body.close)
            if declares_local(self._texts, at) or (at < body.open and self._texts[at + 1] == ":")
        ]

    def _add(self, statement: Statement, function: str) -> None:
        self.statements.add(statement)
        mentioned = {self._texts[at] for at in _own_tokens(statement)}
        self._names[function] |= mentioned
        for name in mentioned & self._bodies.keys():
            parameters = self._module.fields(self._bodies[name].function)
            self._names.setdefault(name, set()).update(each.name for each in parameters)


def _own_tokens(statement: Statement) -> Iterator[int]:
    """Those outside its blocks."""
    at = statement.start
    for block in statement.blocks:
        yield from range(at, block.open)
        at = block.close + 1
    yield from range(at, statement.stop)
