"""A WGSL program's sites as they are found, each with the tokens that it is made of."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any

from gpuprobe.model.trace import Kind, Operations, Site
from gpuprobe.shader.wgsl.expressions import Expression
from gpuprobe.shader.wgsl.statements import Statement
from gpuprobe.shader.wgsl.tokens import UNNAMED, Tokens


@dataclass(frozen=True)
class Spot:
    """Where a site stands."""

    start: int
    stop: int
    """Its tokens. A block's are statements, up to the end of its braces, or an expression. A loop's
    are the whole statement, and so are a branch's, from its own `if` on."""
    expression: Expression | None = None
    """An access's place, or its texture; a branch's or a loop's condition or selector; a costly
    operation; the call of a barrier; a block that is an expression."""
    carrier: Expression | None = None
    """A value that is at hand when the site runs: what is loaded or stored, an atomic's last
    operand or else its result, a right operand. Without one, the site is a whole statement."""
    statement: Statement | None = None
    """The one that it is or stands in."""


class Spots:
    def __init__(self, tokens: Tokens) -> None:
        self._tokens = tokens
        self.sites: list[Site] = []
        self.spots: list[Spot] = []
        self.calls: list[tuple[Expression, int]] = []
        """Each call of a function of the user's, with the block that it lies in."""
        self.simple: list[range] = []
        """The tokens of each statement without braces."""
        self.block = 0
        self.statement: Statement | None = None
        """With the block, where the next site will be."""

    def add(self, kind: Kind, spot: Spot, at: int | None = None, **facts: Any) -> int:
        file, line = self._origin(spot.start if at is None else at)
        self.sites.append(Site(kind, file, line, **{"parent": self.block, **facts}))
        self.spots.append(replace(spot, statement=self.statement))
        return len(self.sites) - 1

    def open(self, spot: Spot, owner: int | None, opens: bool = False) -> None:
        at = spot.start - (spot.start == spot.stop)
        self.block = self.add("block", spot, at, parent=owner, opens=opens)

    def charge(self, work: Operations, *lines: int) -> None:
        site = self.sites[self.block]
        work = Operations(*map(sum, zip(site.operations, work, strict=True)))
        lines = site.lines + tuple(each for each in lines if each not in site.lines)
        self.sites[self.block] = replace(site, operations=work, lines=lines)

    def mark_loads(self, first: int, operation: str) -> None:
        for at, site in enumerate(self.sites[first:], first):
            if site.kind == "load":
                self.sites[at] = replace(site, operation=operation)

    def covers(self, start: int, stop: int) -> None:
        firsts = {self._tokens.line(at): at for at in range(start, stop)}
        file, origins = self.sites[self.block].file, map(self._origin, firsts.values())
        self.charge(Operations(), *dict.fromkeys(n for each, n in origins if each == file))

    @contextmanager
    def unless_plain(self, first: int, instead: int) -> Iterator[None]:
        """Takes back the sites from `first` on, if the block that ends them holds only arithmetic.
        That goes to another block. Each block costs a traced build time to compile."""
        block, calls = self.block, len(self.calls)
        yield
        if block == len(self.sites) - 1 and calls == len(self.calls):
            self.block, plain = instead, self.sites[block]
            lines = plain.lines if plain.file == self.sites[instead].file else ()
            self.charge(plain.operations, *lines)
            del self.sites[first:], self.spots[first:]

    def _origin(self, at: int) -> tuple[str, int]:
        if not self._tokens.origins:
            return UNNAMED, self._tokens.line(at)
        file, _, line = self._tokens.where(at).rpartition(":")
        return file, int(line)
