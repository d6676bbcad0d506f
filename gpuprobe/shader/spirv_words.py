"""A SPIR-V binary as instructions, and the canary added to it."""

from dataclasses import replace
from enum import IntEnum
from itertools import count

import numpy as np

from gpuprobe.model.plan import Program
from gpuprobe.shader.instruments.census import CUT, PROBE, PROBE_START, TRIPS, with_probe

MAGIC = 0x07230203
_HEADER_WORDS = 5
_BOUND = 3
Instruction = tuple[int, ...]
"""An opcode, then its operands."""


class Op(IntEnum):
    Name, MemberName, EntryPoint, ExecutionMode, Capability = 5, 6, 15, 16, 17
    TypeVoid, TypeBool, TypeInt, TypeFloat, TypeVector, TypeMatrix, TypeImage = range(19, 26)
    TypeSampler, TypeSampledImage, TypeArray, TypeRuntimeArray, TypeStruct = range(26, 31)
    TypePointer, TypeFunction, Constant = 32, 33, 43
    SpecConstantTrue, SpecConstantFalse, SpecConstant, SpecConstantComposite = range(48, 52)
    Function, FunctionEnd, FunctionCall, Variable, Load, Store = 54, 56, 57, 59, 61, 62
    AccessChain, Decorate, MemberDecorate, ISub, INotEqual = 65, 71, 72, 130, 171
    LoopMerge, SelectionMerge, Label, Branch, BranchConditional = range(246, 251)
    Return = 253


class Decoration(IntEnum):
    SpecId, Block, BufferBlock, RowMajor, ArrayStride, MatrixStride, BuiltIn = 1, 2, 3, 4, 6, 7, 11
    NonWritable, NonReadable, Binding, DescriptorSet, Offset = 24, 25, 33, 34, 35


class Storage(IntEnum):
    UniformConstant, Uniform, Workgroup, Function, PushConstant, StorageBuffer = 0, 2, 4, 7, 9, 12


def decode(code: bytes) -> list[Instruction]:
    words, at, instructions = np.frombuffer(code, "<u4").tolist(), _HEADER_WORDS, []
    if words[0] != MAGIC:
        raise ValueError("it does not start with SPIR-V's magic number")
    while at < len(words):
        length, opcode = divmod(words[at], 1 << 16)
        if not 0 < length <= len(words) - at:
            raise ValueError("it is cut short")
        instructions.append((opcode, *words[at + 1 : at + length]))
        at += length
    return instructions


def text(words: Instruction) -> str:
    return np.array(words, "<u4").tobytes().partition(b"\0")[0].decode()


def with_canary(program: Program) -> Program:
    """As WGSL's instrumented build, less the count of workgroups."""
    assert isinstance(program.code, bytes)
    probed, old = with_probe(program, PROBE), decode(program.code)
    header = np.frombuffer(program.code, "<u4", _HEADER_WORDS).tolist()
    ids, declared = count(header[_BOUND]), list[Instruction]()

    def declare(op: Op, *operands: int) -> int:
        """A type, of which there may be only one."""
        for each in old:
            if each[0] == op and each[2:] == operands:
                return each[1]
        declared.append((op, next(ids), *operands))
        return declared[-1][1]

    void, boolean, uint = declare(Op.TypeVoid), declare(Op.TypeBool), declare(Op.TypeInt, 32, 0)
    signature = declare(Op.TypeFunction, void)
    word = declare(Op.TypePointer, Storage.StorageBuffer, uint)
    local = declare(Op.TypePointer, Storage.Function, uint)
    number = [next(ids) for _ in PROBE_START]
    block, pointer, probe, main = (next(ids) for _ in range(4))
    declared += [(Op.Constant, uint, each, value) for value, each in enumerate(number)]
    declared += [
        (Op.TypeStruct, block, *[uint] * len(number)),
        (Op.TypePointer, pointer, Storage.StorageBuffer, block),
        (Op.Variable, pointer, probe, Storage.StorageBuffer),
    ]
    decorations: list[Instruction] = [
        (Op.Decorate, block, Decoration.Block),
        (Op.Decorate, probe, Decoration.DescriptorSet, 0),
        (Op.Decorate, probe, Decoration.Binding, probed.bindings[-1].index),
        *((Op.MemberDecorate, block, n, Decoration.Offset, 4 * n) for n in range(len(number))),
    ]
    entry = next(e[2] for e in old if e[0] == Op.EntryPoint and text(e[3:]) == program.entry)
    trips, source, start, flag, left, more, fewer, last, cut = (next(ids) for _ in range(9))
    head, test, step, after, report, done = (next(ids) for _ in range(6))
    # fmt: off
    wrapper: list[Instruction] = [
        (Op.Function, void, main, 0, signature), (Op.Label, next(ids)),
        (Op.Variable, local, trips, Storage.Function), (Op.FunctionCall, void, next(ids), entry),
        # trips = probe[TRIPS]
        (Op.AccessChain, word, source, probe, number[TRIPS]), (Op.Load, uint, start, source),
        (Op.Store, trips, start), (Op.Branch, head),
        # while trips != 0: trips -= 1
        (Op.Label, head), (Op.LoopMerge, after, step, 0), (Op.Branch, test),
        (Op.Label, test), (Op.Load, uint, left, trips),
        (Op.INotEqual, boolean, more, left, number[0]), (Op.BranchConditional, more, step, after),
        (Op.Label, step), (Op.ISub, uint, fewer, left, number[1]), (Op.Store, trips, fewer),
        (Op.Branch, head),
        # if trips != 0: probe[CUT] = 1
        (Op.Label, after), (Op.Load, uint, last, trips),
        (Op.INotEqual, boolean, cut, last, number[0]),
        (Op.SelectionMerge, done, 0), (Op.BranchConditional, cut, report, done),
        (Op.Label, report), (Op.AccessChain, word, flag, probe, number[CUT]),
        (Op.Store, flag, number[1]), (Op.Branch, done),
        (Op.Label, done), (Op.Return,), (Op.FunctionEnd,),
    ]
    # fmt: on
    new: list[Instruction] = []
    for each in old:
        if Op.TypeVoid <= each[0] <= Op.TypeFunction:
            new, decorations = new + decorations, []
        elif each[0] == Op.Function:
            new, declared = new + declared, []
        elif each[0] == Op.EntryPoint and each[2] == entry:
            each = (*each[:2], main, *each[3:])
        elif each[0] == Op.ExecutionMode and each[1] == entry:
            each = (each[0], main, *each[2:])
        new.append(each)
    header[_BOUND] = next(ids)
    words = [w for each in new + wrapper for w in (len(each) << 16 | each[0], *each[1:])]
    return replace(probed, code=np.array(header + words, "<u4").tobytes())
