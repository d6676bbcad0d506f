"""The traced build of SPIR-V: calls of the hooks, and indices that stay within their arrays."""

from collections import defaultdict
from dataclasses import replace
from functools import partial, reduce

from gpuprobe.model.plan import Program
from gpuprobe.shader.dependence import closure
from gpuprobe.shader.instruments.trace import hooks, log
from gpuprobe.shader.spirv.codes import DONT_UNROLL, SHARED, Decoration, Op, Storage
from gpuprobe.shader.spirv.guards import hazard
from gpuprobe.shader.spirv.places import Place, Step
from gpuprobe.shader.spirv.rewrite import Rewrite, after_prologue
from gpuprobe.shader.spirv.sites import Sites
from gpuprobe.shader.spirv.snippets import Snippets
from gpuprobe.shader.spirv.words import Instruction, redirected

_MAIN = """
    gpuprobe_context = gpuprobe_start(
        gpuprobe_lane, gpuprobe_workgroup_x, gpuprobe_workgroup_y, gpuprobe_workgroup_z);
    gpuprobe_entry();
    gpuprobe_finish();
"""


def build(program: Program, omitted: log.Omitted) -> Program:
    found, binding = Sites.of(program), log.binding(program)
    rewrite = Rewrite(found.flow)
    snippets = Snippets(rewrite)
    snippets.define(f"@group(0) @binding({binding.index}) var {binding.name}: array<atomic<u32>>;")
    snippets.define("var<private> gpuprobe_context: u32;")
    snippets.define(hooks.source(program, found.sites, omitted))
    tracer = _Tracer(found, rewrite, snippets)
    skipping = _skipping_calls(found, omitted)
    for label in found.stretches.first:
        rewrite.code[label] = tracer.traced(label, makes_calls=label not in skipping)
    snippets.wrap_entry(_MAIN)
    bindings = (*program.bindings, binding)
    return replace(program, code=rewrite.finish(), bindings=bindings, checks=True)


def _skipping_calls(found: Sites, omitted: log.Omitted) -> set[int]:
    """The idle blocks that can. Without fuel, nothing that might never end may follow them."""
    flow, stretches = found.flow, found.stretches
    idle = {at for at, first in stretches.first.items() if found.blocks.get(first) in omitted.idle}
    if 0 in omitted.idle or not idle or hazard(flow):
        return set()
    if omitted.calls:
        return idle
    if any(site.kind == "atomic" for site in found.sites):  # Another workgroup may wait for it.
        return set()
    endless = {
        at
        for at, _, (op, *_) in flow.instructions()
        if op in (Op.LoopMerge, Op.ControlBarrier) or (op == Op.FunctionCall and at not in idle)
    }
    last = (at for at in idle if flow.blocks[at].function == flow.entry)
    return {at for at in last if endless.isdisjoint(closure([at], stretches.targets.__getitem__))}


class _Tracer:
    """Takes each block after those that dominate it."""

    def __init__(self, found: Sites, rewrite: Rewrite, snippets: Snippets) -> None:
        self._found, self._flow = found, found.flow
        self._rewrite, self._snippets = rewrite, snippets
        self._sites_at = defaultdict(list)
        for site, (label, at, _) in enumerate(found.spots):
            if found.sites[site].kind != "block":
                self._sites_at[label, at].append(site)
        self._contexts: dict[int, int] = {}
        """By the first block of a function or of a loop."""
        self._records: dict[int | None, int] = {}
        """By a block's site."""
        self._passed: dict[int, int] = defaultdict(
            partial(rewrite.module.add_variable, rewrite.uint, Storage.Private)
        )
        """For a parameter that is a pointer, a variable with its offset."""
        self._code: list[Instruction] = []

    def traced(self, label: int, makes_calls: bool) -> list[Instruction]:
        old, stretches = self._flow.code[label], self._found.stretches
        start, first = after_prologue(old), self._flow.starts[self._flow.blocks[label].function]
        code = self._code = [*old[:start]]
        if label == first:
            self._contexts[label] = self._snippets.value(code, "gpuprobe_context")
        elif label in stretches.loops:
            outer = stretches.loop_of.get(self._flow.dominators[label], first)
            self._contexts[label] = self._trip(label, self._contexts[outer])
        context = self._contexts[stretches.loop_of.get(label, first)]
        if (block := self._found.blocks.get(label)) is not None:
            self._records[block] = self._snippets.call(code, hooks.hook(block), context)
        for at, each in enumerate(old[start:], start):
            for site in self._sites_at.get((label, at), ()):
                each = self._hooked(site, each)
            if each[0] == Op.FunctionCall:
                if not makes_calls:
                    if self._flow.type_of(each[2])[0] != Op.TypeVoid:
                        code.append((Op.CopyObject, *each[1:3], self._rewrite.zero(each[1])))
                    continue
                self._before_call(each, context)
            # A driver would take minutes over unrolled or flattened hooks.
            if each[0] in (Op.LoopMerge, Op.SelectionMerge):
                each = (*each[:3], DONT_UNROLL) if each[0] == Op.LoopMerge else (*each[:2], 0)
            code.append(each)
        return code

    def _trip(self, head: int, outer: int) -> int:
        """Counts a loop's trips, and gives the context of each."""
        flow, rewrite, later = self._flow, self._rewrite, self._rewrite.module.new_id()
        inside = self._found.stretches.loops[head].blocks
        parents = [at for at, code in flow.code.items() if head in flow.targets(code)]
        pairs = (w for at in parents for w in (later if at in inside else rewrite.number(0), at))
        trip = rewrite.emit(self._code, Op.Phi, rewrite.uint, *pairs)
        self._code.append((Op.IAdd, rewrite.uint, later, trip, rewrite.number(1)))
        return self._snippets.value(self._code, "gpuprobe_loop(outer) + n", outer=outer, n=trip)

    def _before_call(self, call: Instruction, context: int) -> None:
        flow, salt = self._flow, self._rewrite.number(hooks.salt(call[2]))
        self._snippets.run(self._code, "gpuprobe_context = outer + salt", outer=context, salt=salt)
        for parameter, argument in zip(flow.parameters[call[3]], call[4:], strict=True):
            if (of_type := flow.type_of(argument))[0] == Op.TypePointer and of_type[2] in SHARED:
                offset, _ = self._guarded(self._found.accesses.places.of(argument))
                self._code.append((Op.Store, self._passed[parameter], offset))

    def _hooked(self, number: int, each: Instruction) -> Instruction:
        site, place = self._found.sites[number], self._found.spots[number].place
        offset = value = self._rewrite.number(site.offset or 0)
        if place and site.offset is None:
            offset, pointer = self._guarded(place)
            each = redirected(each, place.pointer, pointer)
        if "value" in log.fields(site) and each[0] != Op.CopyMemory and not site.collective:
            given = each[2 if each[0] == Op.Store else -1]
            mixed = partial(self._snippets.value, self._code, "gpuprobe_loop(a) + b")
            value = reduce(lambda a, b: mixed(a=a, b=b), self._rewrite.words(self._code, given))
        if hooks.has_hook(site):
            self._snippets.call(
                self._code, hooks.hook(number), self._records[site.parent], offset, value
            )
        return each

    def _guarded(self, place: Place) -> tuple[int, int]:
        """Its offset, and a pointer to it whose indices are within bounds."""
        rewrite, code, indices = self._rewrite, self._code, [*place.indices]
        lengths = {step: self._length(place, step) for step in place.steps}
        offset = place.reached(rewrite, code, [s for s, length in lengths.items() if not length])
        if (
            self._flow.definitions[place.root][0] == Op.FunctionParameter
            and place.storage in SHARED
        ):
            start = rewrite.emit(code, Op.Load, rewrite.uint, self._passed[place.root])
        else:
            start = rewrite.number(self._found.accesses.starts.get(place.root, 0))
        offset = rewrite.emit(code, Op.IAdd, rewrite.uint, offset, start)
        for step, length in lengths.items():
            if length:
                index = rewrite.as_uint(code, indices[step.depth])
                given = offset, index, rewrite.number(step.stride), length
                offset = self._snippets.call(code, "gpuprobe_step", *given)
                indices[step.depth], _ = rewrite.within(code, index, length)
        if not any(lengths.values()):
            return offset, place.pointer
        of_type = self._flow.definitions[place.pointer][1]
        pointer = rewrite.emit(code, Op.AccessChain, of_type, place.root, *indices)
        if Decoration.NonUniform in self._found.accesses.places.types.marks[place.pointer]:
            rewrite.module.add((Op.Decorate, pointer, Decoration.NonUniform))
        return offset, pointer

    def _length(self, place: Place, step: Step) -> int | None:
        """Only the last member of a bound buffer has one that its type does not state."""
        flow, rewrite = self._flow, self._rewrite
        if step.outer[0] != Op.TypeRuntimeArray or place.storage not in SHARED or not step.depth:
            return rewrite.length(self._code, step.outer)
        block, (*before, member) = place.root, place.indices[: step.depth]
        if before:  # An array of bindings.
            of_type = flow.definitions[flow.type_of(block)[3]][2]
            block = rewrite.place(self._code, Storage(place.storage), of_type, block, *before)
            if Decoration.NonUniform in self._found.accesses.places.types.marks[place.pointer]:
                rewrite.module.add((Op.Decorate, block, Decoration.NonUniform))
        member = flow.definitions[member][3]
        return rewrite.emit(self._code, Op.ArrayLength, rewrite.uint, block, member)
