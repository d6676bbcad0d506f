"""A SPIR-V binary as a list of instructions, to read and to edit."""

import struct
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from operator import indexOf, itemgetter
from typing import Any

from gpuprobe.shader.spirv.codes import (
    COMPUTE,
    NO_RESULT,
    TYPES,
    UNTYPED,
    VULKAN_MEMORY_MODEL,
    Decoration,
    Op,
    Scope,
    Storage,
)

MAGIC = 0x07230203
HEADER_WORDS = 5
Instruction = tuple[int, ...]
"""An opcode, then its operands."""

_STRING_DECORATIONS = (Op.DecorateString, Op.MemberDecorateString)
_SECTIONS = (
    *([op] for op in (Op.Capability, Op.Extension, Op.ExtInstImport, Op.MemoryModel)),
    [Op.EntryPoint],
    [Op.ExecutionMode, Op.ExecutionModeId],
    [Op.String, Op.SourceExtension, Op.Source, Op.SourceContinued],
    [Op.Name, Op.MemberName],
    [Op.ModuleProcessed],
    [*range(Op.Decorate, Op.GroupMemberDecorate + 1), Op.DecorateId, *_STRING_DECORATIONS],
)
"""In a module's order. Types, constants and variables follow, and then the functions."""
_SECTION = {op: n for n, section in enumerate(_SECTIONS) for op in section}


def text(words: Instruction) -> str:
    """The string that these operands start with."""
    return struct.pack(f"<{len(words)}I", *words).partition(b"\0")[0].decode(errors="replace")


def string(value: str) -> Instruction:
    """A string's operands."""
    data = value.encode(errors="replace")
    return struct.unpack(f"<{len(data) // 4 + 1}I", data + bytes(4 - len(data) % 4))


def after_string(words: Instruction) -> Instruction:
    """The operands after the string that these start with."""
    return words[next(n for n, word in enumerate(words, 1) if word < 1 << 24) :]


def result_id(instruction: Instruction) -> int | None:
    if instruction[0] in NO_RESULT:
        return None
    return instruction[1 if instruction[0] in UNTYPED else 2]


def result_type(instruction: Instruction) -> int | None:
    return None if instruction[0] in NO_RESULT or instruction[0] in UNTYPED else instruction[1]


def accessed(access: Instruction) -> int:
    """The pointer or image of a load, a store or an atomic; of a copy, its target."""
    return access[1 if access[0] in NO_RESULT else 3]


def redirected(access: Instruction, old: int, new: int) -> Instruction:
    """With another pointer in place of one of its own."""
    at = access.index(old, 1 if access[0] in NO_RESULT else 3)
    return (*access[:at], new, *access[at + 1 :])


@dataclass
class Module:
    """Edit `instructions` freely. Nothing is cached, so keep what a lookup gives."""

    version: tuple[int, int]
    generator: int
    bound: int
    instructions: list[Instruction]

    @classmethod
    def decode(cls, code: bytes) -> "Module":
        order = ">" if code[:4] == MAGIC.to_bytes(4, "big") else "<"
        words = struct.unpack_from(f"{order}{len(code) // 4}I", code)
        if words[:1] != (MAGIC,):
            raise ValueError("it does not start with SPIR-V's magic number")
        at, instructions = HEADER_WORDS, []
        while at < len(words) and (length := words[at] >> 16):
            instructions.append((words[at] & 0xFFFF, *words[at + 1 : at + length]))
            at += length
        if 4 * at != len(code):
            raise ValueError("it is cut short")
        return cls((words[1] >> 16, words[1] >> 8 & 0xFF), words[2], words[3], instructions)

    def encode(self) -> bytes:
        words = [MAGIC, self.version[0] << 16 | self.version[1] << 8, self.generator, self.bound, 0]
        for each in self.instructions:
            words.append(len(each) << 16 | each[0])
            words += each[1:]
        return struct.pack(f"<{len(words)}I", *words)

    def copy(self) -> "Module":
        return Module(self.version, self.generator, self.bound, self.instructions.copy())

    def all(self, *ops: int) -> list[Instruction]:
        return [each for each in self.instructions if each[0] in ops]

    def definitions(self) -> dict[int, Instruction]:
        """The instruction that gives each id."""
        return {made: each for each in self.instructions if (made := result_id(each))}

    def names(self) -> dict[Any, str]:
        """By id, or by a struct's id and a member's index."""
        # The first counts: after `const uint stride = N;`, glslang calls N `stride` too.
        found: dict[Any, str] = {each[1]: text(each[2:]) for each in self.all(Op.Name)[::-1]}
        return found | {each[1:3]: text(each[3:]) for each in self.all(Op.MemberName)}

    def decorations(self) -> dict[Any, dict[int, int]]:
        """Keyed as `names` is: each decoration's first operand, or 0. Empty for any other key."""
        found: dict[Any, dict[int, int]] = defaultdict(dict)
        for _, target, decoration, *value in self.all(Op.Decorate):
            found[target][decoration] = sum(value[:1])
        for _, target, member, decoration, *value in self.all(Op.MemberDecorate):
            found[target, member][decoration] = sum(value[:1])
        for _, group, *targets in self.all(Op.GroupDecorate):
            for target in targets:
                found[target] |= found[group]
        for _, group, *pairs in self.all(Op.GroupMemberDecorate):
            for pair in zip(pairs[::2], pairs[1::2], strict=True):
                found[pair] |= found[group]
        return found

    def variables(self, storage: int) -> list[int]:
        return [each[2] for each in self.all(Op.Variable) if each[3] == storage]

    def entry_points(self) -> dict[str, int]:
        """The function of each compute entry point."""
        return {text(each[3:]): each[2] for each in self.all(Op.EntryPoint) if each[1] == COMPUTE}

    def functions(self, entry: str | None = None) -> dict[int, range]:
        """Each function's indices in `instructions`; with an entry point, only those it reaches."""
        spans, start = {}, 0
        for at, each in enumerate(self.instructions):
            if each[0] == Op.Function:
                start = at
            elif each[0] == Op.FunctionEnd:
                spans[self.instructions[start][2]] = range(start, at + 1)
        if entry is None:
            return spans
        reached = [self.entry_points()[entry]]
        for function in reached:
            body = map(self.instructions.__getitem__, spans[function])
            reached += {each[3] for each in body if each[0] == Op.FunctionCall} - {*reached}
        return {function: span for function, span in spans.items() if function in reached}

    def origins(self) -> Iterator[str | None]:
        """For each instruction, the "file:line" of the last OpLine in its function."""
        files, origin = {each[1]: text(each[2:]) for each in self.all(Op.String)}, None
        for each in self.instructions:
            if each[0] == Op.Line:
                origin = f"{files[each[1]]}:{each[2]}"
            elif each[0] in (Op.NoLine, Op.FunctionEnd):
                origin = None
            yield origin

    def new_id(self) -> int:
        self.bound += 1
        return self.bound - 1

    def add(self, *instructions: Instruction) -> None:
        """Puts each at the end of its section. A function is appended to `instructions`."""
        for new in instructions:
            section, ops = _SECTION.get(new[0]), map(itemgetter(0), self.instructions)
            if section is None:
                at = indexOf(ops, Op.Function)
            else:
                later = (_SECTION.get(op, len(_SECTIONS)) > section for op in ops)
                at = indexOf(later, True)
            while self.instructions[at - 1][0] == Op.Line:  # It belongs to what follows.
                at -= 1
            self.instructions.insert(at, new)

    def require(self, *instruction: int) -> None:
        """Adds a capability or an extension, unless the module has it."""
        if instruction not in self.instructions:
            self.add(instruction)

    def declare(self, op: Op, *operands: int) -> int:
        """The id of a type or constant, added unless it is there. Leave the result id out:
        `declare(Op.TypeInt, 32, 0)`, `declare(Op.ConstantTrue, boolean)`."""
        at = 1 if op in TYPES else 2
        end = indexOf(map(itemgetter(0), self.instructions), Op.Function)
        for each in self.instructions[:end]:
            if each[0] == op and each[1:at] + each[at + 1 :] == operands:
                return each[at]
        made = self.new_id()
        self.add((op, *operands[: at - 1], made, *operands[at - 1 :]))
        return made

    def uint(self, value: int) -> int:
        return self.declare(Op.Constant, self.declare(Op.TypeInt, 32, 0), value)

    def atomic_scope(self) -> int:
        """The constant for the widest scope that needs no feature of its own."""
        is_vulkans = self.all(Op.MemoryModel)[0][2] == VULKAN_MEMORY_MODEL
        return self.uint(Scope.QueueFamily if is_vulkans else Scope.Device)

    def add_variable(self, pointee: int, storage: int, *initializer: int) -> int:
        """A global variable, which every entry point may use."""
        pointer, variable = self.declare(Op.TypePointer, storage, pointee), self.new_id()
        self.add((Op.Variable, pointer, variable, storage, *initializer))
        self.list_in_interface(variable, storage)
        return variable

    def list_in_interface(self, variable: int, storage: int) -> None:
        if storage == Storage.Input or self.version >= (1, 4):
            self.instructions[:] = [
                (*each, variable) if each[0] == Op.EntryPoint else each
                for each in self.instructions
            ]

    def built_in(self, wanted: int, of_type: int) -> tuple[int, int]:
        """Its type, by default this one, and its variable, which may be listed only once."""
        marks, [listing] = self.decorations(), self.all(Op.EntryPoint)
        for variable in after_string(listing[3:]):
            if marks[variable].get(Decoration.BuiltIn) == wanted:
                defined = self.definitions()
                return defined[defined[variable][1]][3], variable
        variable = self.add_variable(of_type, Storage.Input)
        self.add((Op.Decorate, variable, Decoration.BuiltIn, wanted))
        return of_type, variable

    def add_shared(self, element: int, length: int) -> int:
        """An array in workgroup memory. Its type is its own, as another may have a stride."""
        self.add((Op.TypeArray, array := self.new_id(), element, self.uint(length)))
        return self.add_variable(array, Storage.Workgroup)

    def add_buffer(self, group: int, index: int, element: int, stride: int) -> int:
        """A storage buffer that holds `struct { element[] }`. Its element n is
        `(Op.AccessChain, pointer, result, buffer, uint(0), n)`, in `Storage.StorageBuffer`."""
        if self.version < (1, 3):
            self.require(Op.Extension, *string("SPV_KHR_storage_buffer_storage_class"))
        array, block = self.new_id(), self.new_id()
        self.add((Op.TypeRuntimeArray, array, element), (Op.TypeStruct, block, array))
        buffer = self.add_variable(block, Storage.StorageBuffer)
        self.add(
            (Op.Decorate, array, Decoration.ArrayStride, stride),
            (Op.Decorate, block, Decoration.Block),
            (Op.MemberDecorate, block, 0, Decoration.Offset, 0),
            (Op.Decorate, buffer, Decoration.DescriptorSet, group),
            (Op.Decorate, buffer, Decoration.Binding, index),
        )
        return buffer
