"""Where a module's pointers point: into which variable, and at which of its bytes."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from gpuprobe.shader.layout import Type
from gpuprobe.shader.spirv.codes import Decoration, Op, Storage
from gpuprobe.shader.spirv.constants import Constants
from gpuprobe.shader.spirv.flow import Flow
from gpuprobe.shader.spirv.rewrite import Rewrite
from gpuprobe.shader.spirv.types import ARRAYS, Types
from gpuprobe.shader.spirv.usage import Usage
from gpuprobe.shader.spirv.words import Instruction

APART = 1 << 26
"""The bytes between buffers that count as one variable, such as those in an array of bindings."""
_BUFFERS = ((Op.Variable, Storage.Uniform), (Op.Variable, Storage.StorageBuffer))
_PARTS = (Op.AccessChain, Op.InBoundsAccessChain, Op.CopyObject)


class Step(NamedTuple):
    """An index that may vary, or be out of bounds."""

    depth: int
    """Its place among the indices."""
    stride: int
    outer: Instruction
    """The type that it indexes."""


@dataclass(frozen=True)
class Place:
    """What a pointer points to, by one chain from its root."""

    pointer: int
    root: int
    """A variable, a parameter or a device address."""
    storage: int
    indices: Instruction
    offset: int
    """From the root, without the steps."""
    steps: tuple[Step, ...]
    type: Type

    def reached(self, rewrite: Rewrite, code: list[Instruction], steps: Iterable[Step]) -> int:
        """The offset after these steps. For an address, it is its low word."""
        offset, uint = rewrite.number(self.offset % 2**32), rewrite.uint
        if self.storage == Storage.PhysicalStorageBuffer:
            offset = rewrite.emit(code, Op.IAdd, uint, offset, rewrite.words(code, self.root)[0])
        for step in steps:
            index = rewrite.as_uint(code, self.indices[step.depth])
            part = rewrite.emit(code, Op.IMul, uint, index, rewrite.number(step.stride))
            offset = rewrite.emit(code, Op.IAdd, uint, offset, part)
        return offset


def rooted(flow: Flow, pointer: int) -> tuple[int, Instruction]:
    """A pointer's root, and all the indices that lead from there."""
    indices = Instruction()
    while (made := flow.definitions[pointer])[0] in _PARTS:
        pointer, indices = made[3], made[4:] + indices
    return pointer, indices


class Places:
    def __init__(self, flow: Flow) -> None:
        module, self._flow = flow.module, flow
        constants = Constants(module, flow.definitions)
        self.types = Types(
            flow.definitions, module.names(), module.decorations(), constants, Usage(module)
        )

    def of(self, pointer: int) -> Place:
        flow, types = self._flow, self.types
        root, indices = rooted(flow, pointer)
        offset, steps, member = 0, list[Step](), types.marks[None]
        for depth, (outer, index) in enumerate(flow.steps((Op.AccessChain, 0, 0, root, *indices))):
            value = -1 if (known := types.constants.known(index)) is None else known
            if outer[0] == Op.TypeStruct:
                member = types.marks[outer[1], value]
                offset += self._offset(outer[1], value)
                continue
            is_bindings = not depth and flow.definitions[root][::3] in _BUFFERS
            stride = APART if is_bindings else self._stride(outer, member)
            length = types.length(outer[1]) if outer[0] in ARRAYS else outer[3]
            if 0 <= value < (length or value + 1):
                offset += value * stride
            else:
                steps.append(Step(depth, stride, outer))
        _, _, storage, pointee = flow.type_of(pointer)
        return Place(
            pointer, root, storage, indices, offset, (*steps,), types.data(pointee, member)
        )

    def _offset(self, struct: int, member: int) -> int:
        if Decoration.Offset in (marks := self.types.marks[struct, member]):
            return marks[Decoration.Offset]
        return member and [*self.types.data(struct).members.values()][member][0]

    def _stride(self, outer: Instruction, member: Mapping[int, int]) -> int:
        if outer[0] == Op.TypeVector and Decoration.RowMajor in member:
            return member[Decoration.MatrixStride]
        found = self.types.data(outer[1], member)
        return found.element.stride if found.row_major and found.element else found.stride
