"""Which blocks each program's traced build logs.

Compiling hooks takes several times as long as the code around them: minutes for Vello's fine shader
on lavapipe. But large shaders run little of their code, so their first build logs nothing, and
tells what the next must log.
"""

from collections.abc import Collection, Iterable, Sequence
from functools import cache
from typing import NamedTuple

from gpuprobe.model.plan import Program
from gpuprobe.model.trace import Site, Trace
from gpuprobe.shader.instruments import fuel, trace
from gpuprobe.shader.instruments.trace.log import Layout, Omitted

LARGE = 150
"""In blocks to log, once calls are inlined. Below this, a second build costs more than it saves.
From two fifths of it on, loops are kept from being unrolled, which would copy their hooks."""


class Build(NamedTuple):
    program: Program
    layout: Layout
    omitted: Omitted

    @property
    def weight(self) -> int:
        return _inlined_blocks(self.layout.sites, self.omitted.uncounted)


class Builds:
    def __init__(self, fuel: int | None, counts: bool, like: Iterable[Trace]) -> None:
        self._fuel, self._counts = fuel, counts
        self._builds: dict[object, Build] = {}
        seen = (pair for each in like for pair in zip(each.sites, each.ran, strict=True))
        self._busy = {_place(site) for site, ran in seen if ran and site.kind == "block"}

    def __contains__(self, program: Program) -> bool:
        return _key(program) in self._builds

    def of(self, program: Program, missed: Collection[int] = ()) -> Build:
        """From now on it also logs the `missed` blocks."""
        if (key := _key(program)) not in self._builds:
            self._builds[key] = self._first(program)
        omitted = self._builds[key].omitted
        if not omitted.idle.isdisjoint(missed):
            omitted = omitted._replace(idle=omitted.idle.difference(missed))
            self._builds[key] = self._make(program, omitted)
        return self._builds[key]

    def _first(self, program: Program) -> Build:
        sites = trace.sites(program)
        blocks = frozenset(Layout(sites).numbers)
        sharing = {site.parent for site in sites if site.space == "workgroup"}
        omitted = Omitted(uncounted=frozenset() if self._counts else blocks - sharing)
        weight = _inlined_blocks(sites, omitted.uncounted)
        omitted = omitted._replace(unrolling=weight > 0.4 * LARGE)
        if weight > LARGE:
            idle = frozenset(at for at in blocks if _place(sites[at]) not in self._busy)
            omitted = omitted._replace(idle=idle)
        return self._make(program, omitted)

    def _make(self, program: Program, omitted: Omitted) -> Build:
        is_informed = bool(self._fuel) and 0 not in omitted.idle
        built = trace.build(program, omitted._replace(calls=is_informed))
        built = fuel.on_trial(built, self._fuel) if self._fuel else built
        return Build(built, Layout(trace.sites(program)), omitted)


def _key(program: Program) -> object:
    return program.key, tuple(program.origins)


def _place(block: Site) -> tuple[str, int, bool]:
    return block.file, block.line, block.parent is None


def _inlined_blocks(sites: Sequence[Site], uncounted: Collection[int]) -> int:
    firsts = [at for at, site in enumerate(sites) if site.opens and site.parent is None]
    ends = dict(zip(firsts, [*firsts[1:], len(sites)], strict=True))

    @cache
    def blocks_from(first: int) -> int:
        blocks = (at for at in range(first, ends[first]) if sites[at].kind == "block")
        return sum((at not in uncounted) + sum(map(blocks_from, sites[at].calls)) for at in blocks)

    return max(map(blocks_from, firsts))
