"""Compilers load only those members of a struct that are used. This makes a module say so."""

import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import compress, count

from gpuprobe.model.plan import Program
from gpuprobe.shader.dependence import closure
from gpuprobe.shader.spirv.codes import CHAINS, SHARED, Decoration, Op, Storage
from gpuprobe.shader.spirv.flow import Flow, mentioned
from gpuprobe.shader.spirv.rewrite import Rewrite
from gpuprobe.shader.spirv.words import Instruction

_Part = tuple[int, int | None]
"""A value or a pointer, and one of its members or else all."""
_USED = (0, None)
_ALIGNED = 2
_MEMORIES = (*SHARED, Storage.PhysicalStorageBuffer)


def narrowed(program: Program) -> Program:
    flow = Flow(program)
    uses, rewrite, marks = _Uses(flow), Rewrite(flow), flow.module.decorations()
    for label, at, each in [*flow.instructions()][::-1]:
        if each[0] != Op.Load or (storage := flow.type_of(each[3])[2]) not in _MEMORIES:
            continue
        if (struct := flow.type_of(each[2]))[0] != Op.TypeStruct:
            if not uses.is_used((each[2], None)):  # Slang copies a struct member by member.
                rewrite.code[label][at] = (Op.CopyObject, *each[1:3], rewrite.zero(each[1]))
            continue
        used = [uses.is_used((each[2], n)) for n in range(len(struct[2:]))]
        if all(used):
            continue
        code, parts, how = list[Instruction](), [*map(rewrite.zero, struct[2:])], [*each[4:]]
        for n in compress(count(), used):
            if sum(how[:1]) & _ALIGNED:
                how[1] = math.gcd(each[5], marks[struct[1], n][Decoration.Offset])
            pointer = rewrite.place(
                code, Storage(storage), struct[2 + n], each[3], rewrite.number(n)
            )
            parts[n] = rewrite.emit(code, Op.Load, struct[2 + n], pointer, *how)
        rewrite.code[label][at : at + 1] = [*code, (Op.CompositeConstruct, *each[1:3], *parts)]
    return replace(program, code=rewrite.finish()) if rewrite.code != flow.code else program


class _Uses:
    """Follows a member through copies, local variables and calls."""

    def __init__(self, flow: Flow) -> None:
        self._flow, self._users = flow, defaultdict(list)
        for label, _, each in flow.instructions():
            for value in mentioned([each]):
                self._users[value].append((flow.blocks[label].function, each))

    def is_used(self, part: _Part) -> bool:
        return _USED in closure([part], self._following)

    def _following(self, part: _Part) -> Iterator[_Part]:
        flow, (value, member) = self._flow, part
        if not value or flow.type_of(value)[::2] == (Op.TypePointer, Storage.PhysicalStorageBuffer):
            yield _USED
            return
        for function, each in self._users[value]:
            op, _, result, *operands = *each, 0
            if op in (Op.Load, Op.CopyObject, Op.CopyLogical):
                yield result, member
            elif op in (Op.CompositeExtract, *CHAINS) and operands[0] == value:
                index = self._index(operands[1]) if op in CHAINS else operands[1]
                if member is None or index in (member, None):
                    yield result, None
            elif op == Op.CompositeConstruct and flow.type_of(result)[0] == Op.TypeStruct:
                yield from ((result, n) for n, given in enumerate(operands) if given == value)
            elif op == Op.FunctionCall:
                passed = zip(each[4:], flow.parameters[each[3]], strict=True)
                yield from ((parameter, member) for given, parameter in passed if given == value)
            elif op == Op.ReturnValue:
                calls = (e for _, e in self._users[function] if e[0] == Op.FunctionCall)
                yield from ((call[2], member) for call in calls)
            elif op not in (Op.Store, Op.CompositeExtract):
                yield _USED
            elif op == Op.Store and each[2] == value:
                yield self._stored(each[1], member)

    def _stored(self, pointer: int, member: int | None) -> _Part:
        while (made := self._flow.definitions[pointer])[0] in CHAINS:
            pointer, member = made[3], self._index(made[4])
        return (pointer, member) if self._flow.is_local(pointer) else _USED

    def _index(self, value: int) -> int | None:
        op, *operands = self._flow.definitions[value]
        return operands[2] if op == Op.Constant else None
