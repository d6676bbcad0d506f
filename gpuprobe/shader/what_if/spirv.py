"""What-if edits in SPIR-V. Every instruction keeps its line."""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce

from gpuprobe.model.plan import Binding, Program
from gpuprobe.shader.dependence import closure
from gpuprobe.shader.instruments.logs import free_slot
from gpuprobe.shader.layout import round_up
from gpuprobe.shader.spirv.codes import CHAINS, BuiltIn, Decoration, Mode, Op, Storage
from gpuprobe.shader.spirv.cuts import cut
from gpuprobe.shader.spirv.effects import Effects
from gpuprobe.shader.spirv.entry import drop, keep_only
from gpuprobe.shader.spirv.flow import Flow, mentioned
from gpuprobe.shader.spirv.joins import with_defaults
from gpuprobe.shader.spirv.needs import features_of
from gpuprobe.shader.spirv.places import Place, Places
from gpuprobe.shader.spirv.rewrite import Rewrite
from gpuprobe.shader.spirv.sites import Sites
from gpuprobe.shader.spirv.snippets import Snippets
from gpuprobe.shader.spirv.words import Instruction, redirected
from gpuprobe.shader.what_if.edits import (
    UNLIKELY_GRID,
    Constant,
    Drop,
    Edit,
    Formula,
    Move,
    Pad,
    Regroup,
    Steer,
    Uneditable,
    function_of,
)

_ZERO = f"select(0u, ~0u, gpuprobe_grid_y == {UNLIKELY_GRID}u)"
_ROW = "(gpuprobe_workgroup_y + gpuprobe_grid_y * gpuprobe_workgroup_z)"
_GROUP = f"gpuprobe_workgroup_x + gpuprobe_grid_x * {_ROW}"
_PAD = """
    if {zero} != 0u {{
        atomicStore(&gpuprobe_padding[gpuprobe_lane % {words}u], gpuprobe_workgroup_x);
        workgroupBarrier();
        if atomicLoad(&gpuprobe_padding[gpuprobe_grid_x % {words}u]) == 1u {{
            return;
        }}
    }}
    gpuprobe_entry();"""
_REGROUPED: dict[int, str] = {
    BuiltIn.NumWorkgroups: "old * {factor}u",
    BuiltIn.WorkgroupId: "old * {factor}u + gpuprobe_lane % ({x}u * {factor}u) / {x}u",
    BuiltIn.LocalInvocationId: "old % {x}u",
    BuiltIn.LocalInvocationIndex: "old % {x}u + old / ({x}u * {factor}u) * {x}u",
}
"""What the first component of each reads as."""


def edited(program: Program, edits: Sequence[Edit]) -> Program:
    editor = _Editor(program)
    for edit in edits:
        editor.apply(edit)
    made, bodies = editor.finish(), editor.dropped
    if bodies:
        flow = Flow(with_defaults(made))
        gone = [body for body in flow.bodies if body.head in bodies]
        effects = [each for each in Effects(flow).removable if each[0] in bodies]
        made = replace(made, code=cut(flow, gone, effects).finish())
    return _without_unused_memory(made)


class _Editor:
    def __init__(self, program: Program) -> None:
        self._program, self._found = program, Sites.of(program)
        self._flow, self._rewrite = self._found.flow, Rewrite(self._found.flow)
        self._snippets = Snippets(self._rewrite)
        self._new = {label: [[each] for each in code] for label, code in self._flow.code.items()}
        """The code in place of each instruction, which ends with what became of that."""
        self._arrays: dict[str, tuple[int, int]] = {}
        """The variable and the type of the elements of each that was added."""
        self.dropped: set[int] = set()
        """The blocks that are still to be emptied."""

    def apply(self, edit: Edit) -> None:
        if isinstance(edit, Regroup):
            return self._regroup(edit.factor)
        if isinstance(edit, Pad):
            return self._pad(edit.size // 4)
        site, (label, at, place) = self._found.sites[edit.site], self._found.spots[edit.site]
        code, stretches = self._new[label][at], self._found.stretches
        owner = site.parent
        if isinstance(edit, Move | Constant):  # The last of several counts.
            code[:] = [self._flow.code[label][at]]
        match edit:
            case Move() if place and not site.collective:
                self._move(edit, code, place)
            case Move():
                raise Uneditable("it accesses a texture or a cooperative matrix")
            case Steer(_, choice) if site.kind == "loop":
                for test in (test for test, head in stretches.tests.items() if head == label):
                    self._steer(test, choice, self._found.leaves_if_true(test))
            case Steer(_, choice):
                self._steer(label, choice, False)
            case Drop() if site.kind == "barrier":
                code.clear()
            case Drop() if site.opens and owner and self._found.sites[owner].kind == "loop":
                self.apply(Steer(owner, "0u"))  # Its test may have effects.
            case Drop():
                self.dropped |= {each for each, first in stretches.first.items() if first == label}
            case Constant(_, value):
                self._constant(code, value)
        return None

    def finish(self) -> Program:
        self._snippets.keep_names()
        for label, pieces in self._new.items():
            code = [each for piece in pieces for each in piece]
            # A header's merge instruction comes just before its branch.
            *inner, end = code
            inner.sort(key=lambda each: each[0] in (Op.SelectionMerge, Op.LoopMerge))
            self._rewrite.code[label] = [*inner, end]
        return replace(self._program, code=self._rewrite.finish())

    def _formula(self, code: list[Instruction], formula: Formula, old: int) -> int:
        name = f"gpuprobe_if_{self._rewrite.module.bound}"
        self._snippets.define(function_of(formula, name, "gpuprobe_lane", _GROUP, _ZERO))
        return self._snippets.call(code, name, old)

    def _move(self, move: Move, code: list[Instruction], place: Place) -> None:
        rewrite, access = self._rewrite, code.pop()
        element = self._flow.type_of(place.pointer)[3]
        stride = round_up(place.type.size, place.type.align)
        storage = Storage.Workgroup if move.length else Storage.StorageBuffer
        is_plain = place.type.dtype or (place.type.element and place.type.name.startswith("vec"))
        fits = is_plain and place.type.dtypes <= {"int32", "uint32", "float32"}
        stays = (place.storage == Storage.Workgroup) == (storage == Storage.Workgroup)
        stays &= self._found.sites[move.site].space in ("storage", "workgroup", "address")
        if not fits and not (stays and (is_plain or place.type.members)):
            raise Uneditable(f"a {place.type.name} cannot be moved there")
        if move.array not in self._arrays:
            self._arrays[move.array] = self._array(move, element, stride), element
        array, declared = self._arrays[move.array]
        if declared != element:
            raise Uneditable("its accesses are of different types")
        # A compiler cannot cancel a multiplication against a division, as it may have overflowed.
        sizes = [place.offset, *(step.stride for step in place.steps)]
        is_address = place.storage == Storage.PhysicalStorageBuffer
        unit = 1 if is_address or any(size % stride for size in sizes) else stride
        steps = [step._replace(stride=step.stride // unit) for step in place.steps]
        offset = replace(place, offset=place.offset // unit).reached(rewrite, code, steps)
        old = self._snippets.value(code, f"offset / {stride // unit}u", offset=offset)
        indices = [rewrite.number(0), self._formula(code, move.index, old)][bool(move.length) :]
        pointer = rewrite.place(code, storage, element, array, *indices)
        # What it said of its old place's alignment need not hold.
        access = access[: 4 if access[0] == Op.Load else 3 if access[0] == Op.Store else None]
        code.append(redirected(access, place.pointer, pointer))

    def _array(self, move: Move, element: int, stride: int) -> int:
        if move.length:
            return self._rewrite.module.add_shared(element, move.length)
        layout = {"type": "storage" if move.writable else "read-only-storage"}
        added = Binding(move.array, 0, free_slot(self._program), "buffer", layout)
        self._program = replace(self._program, bindings=(*self._program.bindings, added))
        buffer = self._rewrite.module.add_buffer(0, added.index, element, stride)
        if not move.writable:
            self._rewrite.module.add((Op.Decorate, buffer, Decoration.NonWritable))
        return buffer

    def _steer(self, label: int, choice: Formula, is_negated: bool) -> None:
        code, of_type = self._new[label][-1], self._flow.type_of(self._flow.code[label][-1][1])
        op, chooser, *targets = code.pop()
        if op == Op.Switch and of_type[2] != 32:
            raise Uneditable("its selector does not have 32 bits")
        [old] = self._rewrite.words(code, chooser, of_type[1])
        if is_negated:
            old = self._snippets.value(code, "1u - old", old=old)
        new = self._formula(code, choice, old)
        if op != Op.Switch:
            new = self._snippets.value(code, f"new {'==' if is_negated else '!='} 0u", new=new)
        code.append((op, new, *targets))

    def _constant(self, code: list[Instruction], value: int) -> None:
        rewrite, (op, of_type, result, *operands) = self._rewrite, code.pop()
        if op == Op.ExtInst:
            factors = [operands[2]] * value
            power = reduce(lambda a, b: rewrite.emit(code, Op.FMul, of_type, a, b), factors)
            code.append((Op.CopyObject, of_type, result, power))
            return
        _, scalar, bits, _ = self._found.arithmetic.scalar(operands[1])
        divisor = rewrite.declare(Op.Constant, scalar, *(value, 0)[: 1 + (bits > 32)])
        if (vector := self._flow.type_of(operands[1]))[0] == Op.TypeVector:
            divisor = rewrite.declare(Op.ConstantComposite, vector[1], *[divisor] * vector[3])
        code.append((op, of_type, result, operands[0], divisor))

    def _regroup(self, factor: int) -> None:
        flow, rewrite, (x, y, z) = self._flow, self._rewrite, self._program.workgroup_size
        places = self._found.accesses.places
        for label, at, each in flow.instructions():
            if each[0] != Op.Load or flow.type_of(each[3])[2] != Storage.Input:
                continue
            place = places.of(each[3])
            formula = _REGROUPED.get(places.types.marks[place.root].get(Decoration.BuiltIn, 0))
            if formula and place.steps:
                raise Uneditable("it indexes a built-in")
            if formula and not place.offset:
                code = self._new[label][at] = []
                loaded = rewrite.emit(code, Op.Load, each[1], each[3])
                old = rewrite.words(code, loaded, each[1])[0]
                new = self._formula(code, formula.format(x=x, factor=factor), old)
                scalar = self._found.arithmetic.scalar(each[2])[1]
                new = rewrite.emit(code, Op.Bitcast, scalar, new)
                is_vector = scalar != each[1]
                end = (Op.CompositeInsert, new, loaded, 0) if is_vector else (Op.CopyObject, new)
                code.append((end[0], *each[1:3], *end[1:]))
        # The built-in constant keeps its value, and no longer overrules the execution mode.
        rewrite.module.instructions[:] = [
            (*each[:3], x * factor, y, z)
            if each[:3:2] == (Op.ExecutionMode, Mode.LocalSize)
            else each
            for each in rewrite.module.instructions
            if (each[0], *each[2:]) != (Op.Decorate, Decoration.BuiltIn, BuiltIn.WorkgroupSize)
        ]
        self._program = replace(self._program, workgroup_size=(x * factor, y, z))

    def _pad(self, words: int) -> None:
        self._snippets.define(f"var<workgroup> gpuprobe_padding: array<atomic<u32>, {words}>;")
        self._snippets.wrap_entry(_PAD.format(zero=_ZERO, words=words))


def _without_unused_memory(program: Program) -> Program:
    """Also with the features that it now needs."""
    flow = Flow(program)
    module, types = flow.module, Places(flow).types
    keep_only(module, program.entry)
    chains = {each[2]: each[3] for each in module.all(*CHAINS)}
    used = mentioned(each for _, _, each in flow.instructions() if each[0] not in CHAINS)
    used = closure(used, lambda each: [chains[each]] if each in chains else [])
    drop(module, {*chains, *module.variables(Storage.Workgroup)} - used)
    return replace(
        program,
        code=module.encode(),
        shared_bytes=types.shared_bytes(module.variables(Storage.Workgroup)),
        features=program.features | features_of(module, types.constants.value),
    )
