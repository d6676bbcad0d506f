"""What a module's instructions change: the variables that they write, and the loops they steer."""

from collections.abc import Iterable, Iterator
from functools import cached_property

from gpuprobe.shader.dependence import Flows, closure
from gpuprobe.shader.spirv.codes import ATOMIC_UPDATES, CHAINS, CONSTANTS, STORES, Op, Storage
from gpuprobe.shader.spirv.cuts import Site
from gpuprobe.shader.spirv.flow import Body, Flow, mentioned
from gpuprobe.shader.spirv.joins import is_from_slang
from gpuprobe.shader.spirv.words import Instruction, accessed, result_id

ADDRESSED = 0
"""Stands for all memory behind device addresses, where a variable's id would."""
_PARTS = {*CHAINS, Op.ImageTexelPointer, Op.CopyObject, Op.Image, Op.SampledImage, Op.Load}
_FOLDED = {Op.CompositeConstruct, *range(Op.ConvertFToU, Op.FMod + 1)}
_FOLDED |= {*range(Op.ShiftRightLogical, Op.Not + 1)}
_VALUES: dict[int, slice] = {
    **dict.fromkeys([Op.Load, Op.CompositeExtract], slice(3, 4)),
    **dict.fromkeys([Op.VectorShuffle, Op.CompositeInsert], slice(3, 5)),
    **dict.fromkeys([Op.Variable, Op.ArrayLength], slice(0)),
    Op.ExtInst: slice(5, None),
}
"""The operands that a result is made of, where others are literals."""


class Effects:
    def __init__(self, flow: Flow) -> None:
        self._flow = flow
        self.calls = {
            (at, place): each
            for at, place, each in flow.instructions()
            if each[0] == Op.FunctionCall
        }
        self._arguments: dict[int, list[int]] = {}
        for function, parameters in flow.parameters.items():
            for n, parameter in enumerate(parameters, 4):
                self._arguments[parameter] = [c[n] for c in self.calls.values() if c[3] == function]
        self.stores = {
            (at, place): self.variables(accessed(each))
            for at, place, each in flow.instructions()
            if each[0] in (*STORES, *ATOMIC_UPDATES)
        }
        """The variables that each may write."""

    def at(self, site: Site) -> Instruction:
        return self._flow.code[site[0]][site[1]]

    @cached_property
    def declarations(self) -> dict[Site, int]:
        """The stores that give a local variable its first value or, in Slang, only pass one on."""
        flow, is_slang = self._flow, is_from_slang(self._flow)
        loops = {body.head for body in flow.bodies if body.is_loop}
        found: dict[Site, int] = {}
        for site in self.stores:
            op, variable, value, *_ = self.at(site)
            if op == Op.Store and flow.is_local(variable):
                jump, target, *_ = *flow.code[site[0]][-1], None
                is_passed_on = jump != Op.Branch or target in loops or flow.is_copy(value)
                if is_passed_on if is_slang else variable not in found.values():
                    found[site] = variable
        return found

    @cached_property
    def removable(self) -> list[Site]:
        """The instructions that are there for their effect. Later code needs what is declared."""
        flow, declaring = self._flow, self.declarations
        return [
            (at, place)
            for at, place, each in flow.instructions(flow.live - flow.continuing)
            if each[0] in (Op.ControlBarrier, Op.MemoryBarrier)
            or ((at, place) in self.stores and (at, place) not in declaring)
            or (
                each[0] == Op.FunctionCall
                and (flow.type_of(each[2])[0] == Op.TypeVoid or each[2] not in flow.used)
            )
        ]

    def steps(self, loop: Body, choices: Iterable[int] = ()) -> set[Site]:
        """The stores in a loop that decide whether it goes on, or where these blocks branch to."""
        flow, exits = self._flow, self._flow.exits(loop)
        inner = (body for body in flow.bodies if body.blocks < loop.blocks)
        deciding = {*exits, *choices, *(b.header for b in inner if not b.blocks.isdisjoint(exits))}

        def sources(value: int) -> set[int]:
            if flow.definitions.get(value, (0,))[0] == Op.Variable:
                return {self.at(s)[2] for s, of in self.declarations.items() if of == value}
            return mentioned([flow.definitions[value]]) if value in flow.homes else set()

        ends = (flow.code[label][-1] for label in deciding)
        steering = closure(
            (e[1] for e in ends if e[0] in (Op.BranchConditional, Op.Switch)), sources
        )
        return {
            site
            for site, variables in self.stores.items()
            if site[0] in loop.blocks
            and any(map(self._is_own, variables & steering))
            and site not in self.declarations
        }

    def is_constant(self, value: int) -> bool:
        """Whether it is, once calls are inlined and variables that are set once are seen through.

        No value has the id 0, which stands for any other source."""
        definitions = self._flow.definitions

        def sources(each: int) -> Iterable[int]:
            op, _, _, *operands = definitions.get(each, (0, 0, 0))
            if op == Op.Variable and self._flow.is_local(each):
                stores = [self.at(site) for site, of in self.stores.items() if each in of]
                return stores[0][2:3] if [s[:2] for s in stores] == [(Op.Store, each)] else [0]
            if op in (Op.Load, Op.CompositeExtract):
                return operands[:1]
            if op in _FOLDED:
                return operands
            return () if op in CONSTANTS else self._arguments.get(each, [0])

        return 0 not in closure([value], sources)

    def flows(self) -> Flows:
        flow = self._flow
        yield from ((given, parameter) for parameter, given in self._arguments.items())
        for site, variables in self.stores.items():
            yield from ((mentioned([self.at(site)]), variable) for variable in variables)
        for at, _, each in flow.instructions():
            if each[0] == Op.ReturnValue:
                yield each[1:], flow.blocks[at].function
            elif result_id(each):
                yield each[_VALUES.get(each[0], slice(3, None))], each[2]

    def entry_calls(self, function: int) -> Iterator[Site]:
        """Where the entry point calls a function, itself or through others."""
        for site in (site for site, call in self.calls.items() if call[3] == function):
            caller = self._flow.blocks[site[0]].function
            yield from [site] if caller == self._flow.entry else self.entry_calls(caller)

    def _is_own(self, variable: int) -> bool:
        own = (Storage.Function, Storage.Private, Storage.Workgroup)
        return variable != ADDRESSED and self._flow.definitions[variable][3] in own

    def variables(self, pointer: int) -> set[int]:
        """Those that a pointer or an image may be a part of."""
        flow = self._flow
        if flow.type_of(pointer)[::2] == (Op.TypePointer, Storage.PhysicalStorageBuffer):
            return {ADDRESSED}

        def wholes(part: int) -> Iterable[int]:
            op, _, _, *operands = flow.definitions[part]
            if op in (Op.Phi, Op.Select):
                return operands[::2] if op == Op.Phi else operands[1:]
            return operands[:1] if op in _PARTS else self._arguments.get(part, ())

        return {
            each for each in closure([pointer], wholes) if flow.definitions[each][0] == Op.Variable
        }
