"""A module's sites, each with its instruction."""

from dataclasses import replace
from typing import Any, NamedTuple

from gpuprobe.model.plan import Program
from gpuprobe.model.trace import Kind, Operations, Site
from gpuprobe.shader.by_program import by_program
from gpuprobe.shader.dependence import Result, with_sources
from gpuprobe.shader.spirv.accesses import Accesses
from gpuprobe.shader.spirv.codes import CHAINS, Op, Scope
from gpuprobe.shader.spirv.constants import scalar_type
from gpuprobe.shader.spirv.debug import with_lines
from gpuprobe.shader.spirv.effects import Effects
from gpuprobe.shader.spirv.flow import Code, Flow, structure
from gpuprobe.shader.spirv.joins import is_from_slang
from gpuprobe.shader.spirv.members import narrowed
from gpuprobe.shader.spirv.operations import Arithmetic
from gpuprobe.shader.spirv.places import Place, Places
from gpuprobe.shader.spirv.stretches import Stretches
from gpuprobe.shader.spirv.words import Instruction, accessed, result_id

_MEMORIES = {0x100: "workgroup", 0x40: "storage", 0x800: "texture"}
"""By their bits in a barrier's semantics."""
_BARRIERS = (Op.ControlBarrier, Op.MemoryBarrier)
_UNWRITTEN = (Op.Line, Op.NoLine, Op.Variable, Op.Phi, Op.LoopMerge, Op.SelectionMerge)
_FREE = (Op.Branch, Op.Return, Op.Unreachable, *CHAINS)
"""Their lines are often those of a brace or a declaration."""


class Spot(NamedTuple):
    label: int
    at: int
    """The instruction's place in that block."""
    place: Place | None = None


class Sites:
    def __init__(self, program: Program) -> None:
        self.flow = flow = Flow(narrowed(with_lines(program)))
        places = Places(flow)
        self._constants = places.types.constants
        self.stretches = stretches = Stretches(flow, self._constants)
        effects = Effects(flow)
        self.arithmetic = Arithmetic(flow, effects, self._constants, program)
        self.accesses = Accesses(flow, effects, places, self.arithmetic, program)
        self._callers = {call[3]: Spot(*site) for site, call in effects.calls.items()}
        self.sites: list[Site] = []
        self.spots: list[Spot] = []
        self.blocks: dict[int, int] = {}
        """The site of each stretch, by its first block."""
        self._constructs: dict[int, int] = {}
        """The site of the loop or the branch that each arm and each loop's header starts."""
        self._around = {
            label: body.head
            for body in flow.bodies
            if body.head in stretches.loops or self._is_branch(body.header)
            for label in body.blocks
        }
        for label, first in stretches.first.items():
            if label in stretches.loops:
                self._loop(label)
            if label == first and not self._is_filler(label):
                self._block(label)
            if first in self.blocks:
                self._inside(label, self.blocks[first])
        self._sum_up()
        code = [flow.code[label][at] for label, at, _ in self.spots]
        results = (([Result(n)], each[2]) for n, each in enumerate(code) if result_id(each))
        inputs = [*map(self._inputs, self.sites, self.spots)]
        self.sites = [*with_sources(self.sites, [*results, *effects.flows()], inputs)]

    @staticmethod
    @by_program
    def of(program: Program) -> "Sites":
        return Sites(program)

    def _inputs(self, site: Site, spot: Spot) -> Instruction:
        if site.kind == "branch":
            return self.flow.code[spot.label][-1][1:2]
        if site.kind == "loop":
            tests = (at for at, head in self.stretches.tests.items() if head == spot.label)
            return (*(self.flow.code[at][-1][1] for at in tests),)
        if not (place := spot.place):
            return ()
        is_variable = self.flow.definitions[place.root][0] == Op.Variable
        return place.indices if is_variable else (place.root, *place.indices)

    def _add(self, kind: Kind, spot: Spot, parent: int | None, **more: Any) -> int:
        file, line = self._origin(spot)
        self.sites.append(Site(kind, file, line, parent, **more))
        self.spots.append(spot)
        return len(self.sites) - 1

    def _origin(self, spot: Spot) -> tuple[str, int]:
        """Code without a line, such as a compiler's library, has that of a call of it."""
        block = self.flow.blocks[spot.label]
        if origin := block.origins[spot.at] or next(filter(None, block.origins), None):
            file, _, line = origin.rpartition(":")
            return file, int(line)
        call = self._callers.get(block.function)
        return self._origin(call) if call else ("", 0)

    def _is_branch(self, label: int) -> bool:
        return bool(self.stretches.targets[label][1:]) and label not in self.stretches.tests

    def _is_filler(self, label: int) -> bool:
        """Whether Slang made it up: the way out of a loop, or an `else` that only moves values."""
        flow, header = self.flow, self.flow.dominators.get(label)
        if not header or not is_from_slang(flow) or flow.code[header][-1][3:4] != (label,):
            return False
        *code, end = (each for each in flow.code[label] if each[0] != Op.Line)
        merge = structure(flow.code[header])
        ends = header in self.stretches.tests or end[1:] == merge
        moves = (e[0] in (Op.Load, Op.Store) and flow.is_local(accessed(e)) for e in code)
        return end[0] == Op.Branch and ends and merge[:1] not in ((), (label,)) and all(moves)

    def _loop(self, head: int) -> None:
        parent = self.blocks[self.stretches.first[self.flow.dominators[head]]]
        self._constructs[head] = self._add("loop", Spot(head, -2), parent)

    def _block(self, label: int) -> None:
        flow, stretches = self.flow, self.stretches
        before, around = flow.dominators.get(label), self._around.get(label)
        loop = stretches.loop_of.get(label)
        if label == loop:  # Unless its test comes first.
            tests = (at for at, head in stretches.tests.items() if head == loop)
            opens = all(loop in stretches.targets[at] for at in tests)
        elif before in stretches.tests:
            opens = label == flow.code[before][-1][2 + self.leaves_if_true(before)]
        else:
            opens = not before or label == around
        parent = self._constructs.get(around or 0)
        self.blocks[label] = self._add("block", Spot(label, -1), parent, opens=opens)

    def leaves_if_true(self, test: int) -> bool:
        return self.flow.code[test][-1][2] == self.stretches.loops[self.stretches.tests[test]].merge

    def _inside(self, label: int, block: int) -> None:
        for at, each in enumerate(code := self.flow.code[label]):
            for kind, place, fields in self.accesses.of(each):
                self._add(kind, Spot(label, at, place), block, **fields)
            if each[0] in _BARRIERS:
                memory = self._orders(each, code)
                space = memory if memory == "workgroup" else None
                self._add("barrier", Spot(label, at), block, operation=memory, space=space)
            elif name := self.arithmetic.costly(each):
                dtype = scalar_type(self.arithmetic.scalar(each[2])).dtype
                size = self.arithmetic.of(each).costly
                self._add("costly", Spot(label, at), block, operation=name, size=size, dtype=dtype)
        if self._is_branch(label):
            keyword = "switch" if code[-1][0] == Op.Switch else "if"
            branch = self._add("branch", Spot(label, -1), block, operation=keyword)
            arms = {*self.stretches.targets[label]} - {*structure(code)}
            self._constructs |= dict.fromkeys(arms - self.stretches.loops.keys(), branch)

    def _orders(self, barrier: Instruction, block: Code) -> str:
        if barrier[0] == Op.MemoryBarrier:
            return "fence"
        if self._constants.value(barrier[1]) == Scope.Subgroup:
            return "subgroup"
        # A fence beside it may say what it orders.
        stated = [self._constants.value(each[-1]) for each in block if each[0] == Op.MemoryBarrier]
        stated.append(self._constants.value(barrier[-1]))
        named = (name for bit, name in _MEMORIES.items() if any(each & bit for each in stated))
        return next(named, "workgroup")

    def _sum_up(self) -> None:
        """Gives each block site the operations, lines and calls of its whole stretch."""
        spots: dict[int, list[Spot]] = {site: [] for site in self.blocks.values()}
        for label, at, each in self.flow.instructions(self.stretches.first):
            if each[0] not in _UNWRITTEN and self.stretches.first[label] in self.blocks:
                spots[self.blocks[self.stretches.first[label]]].append(Spot(label, at))
        for site, own in spots.items():
            code = [self.flow.code[label][at] for label, at, _ in own]
            origins = [self._origin(s) for s, e in zip(own, code, strict=True) if e[0] not in _FREE]
            file, line = origins[0] if origins else self._origin(own[0])
            called = (self.flow.starts[each[3]] for each in code if each[0] == Op.FunctionCall)
            self.sites[site] = replace(
                self.sites[site],
                file=file,
                line=line,
                operations=Operations(*map(sum, zip(*map(self.arithmetic.of, code), strict=True))),
                lines=(*sorted({number for name, number in origins if name == file}),),
                calls=(*(self.blocks[each] for each in called if each in self.blocks),),
            )
