"""Compilers load only those parts of a struct, a matrix or a vector that are used, and the column
of a row-major matrix number by number. This makes a module say so."""

import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from gpuprobe.model.plan import Program
from gpuprobe.shader.dependence import closure
from gpuprobe.shader.spirv.codes import CHAINS, SHARED, Decoration, Op, Storage
from gpuprobe.shader.spirv.flow import Flow, mentioned
from gpuprobe.shader.spirv.places import rooted
from gpuprobe.shader.spirv.resources import resources_of
from gpuprobe.shader.spirv.rewrite import Rewrite
from gpuprobe.shader.spirv.words import Instruction

_Path = tuple[int | None, ...]
"""The indices of a part. None is one that varies."""
_Part = tuple[int, _Path]
"""A value or a pointer, and a part of it."""
_USED = (0, ())
_ALIGNED = 2
_MEMORIES = (*SHARED, Storage.PhysicalStorageBuffer)


def narrowed(program: Program) -> Program:
    flow = Flow(program)
    loads = _Loads(flow, rewrite := Rewrite(flow))
    for label, at, each in [*flow.instructions()][::-1]:
        if each[0] == Op.Load and flow.type_of(each[3])[2] in _MEMORIES:
            rewrite.code[label][at : at + 1] = loads.narrowed(each)
    return replace(program, code=rewrite.finish()) if rewrite.code != flow.code else program


class _Loads:
    def __init__(self, flow: Flow, rewrite: Rewrite) -> None:
        self._flow, self._rewrite, self._uses = flow, rewrite, _Uses(flow)
        self._marks = flow.module.decorations()
        self._uniforms = {e.variable for e in resources_of(flow.module) if e.kind == "uniform"}

    def narrowed(self, load: Instruction) -> list[Instruction]:
        flow, rewrite, code = self._flow, self._rewrite, list[Instruction]()
        root, indices = rooted(flow, load[3])
        # A uniform buffer has no sectors to save, so its vectors stay whole.
        by_component = root not in self._uniforms
        leaves = [*self._leaves(load[1], by_component)]
        used = {each for each in leaves if self._uses.is_used((load[2], each))}

        def built(of_type: int, path: Instruction, is_row_major: bool, offset: int) -> int | None:
            """None if the old load will do. The true offset is as aligned as this one, or more."""
            own = {each for each in leaves if each[: len(path)] == path}
            if not own & used:  # Slang copies a struct member by member.
                return rewrite.zero(of_type)
            op, parts = flow.definitions[of_type][0], self._parts(of_type, by_component)
            if own <= used and not (is_row_major and parts and op == Op.TypeVector):
                return self._load(code, load, of_type, path, offset) if path else None
            values = []
            for n, part in enumerate(parts):
                marks = self._marks[of_type, n]
                step = marks.get(Decoration.Offset) or n * self._scalar_size(of_type)
                lies_across = is_row_major or Decoration.RowMajor in marks
                values.append(built(part, (*path, n), lies_across, math.gcd(offset, step)))
            return rewrite.emit(code, Op.CompositeConstruct, of_type, *filter(None, values))

        value = built(load[1], (), self._is_row_major(root, indices), 0)
        return [*code, (Op.CopyObject, *load[1:3], value)] if value else [load]

    def _load(
        self, code: list[Instruction], whole: Instruction, of_type: int, path: Instruction, at: int
    ) -> int:
        rewrite, (_, _, _, base, *how) = self._rewrite, whole
        if sum(how[:1]) & _ALIGNED:
            how[1] = math.gcd(how[1], at)
        storage = Storage(self._flow.type_of(base)[2])
        pointer = rewrite.place(code, storage, of_type, base, *map(rewrite.number, path))
        if Decoration.NonUniform in self._marks[base]:
            rewrite.module.add((Op.Decorate, pointer, Decoration.NonUniform))
        return rewrite.emit(code, Op.Load, of_type, pointer, *how)

    def _parts(self, of_type: int, by_component: bool) -> Instruction:
        match self._flow.definitions[of_type]:
            case (Op.TypeStruct, _, *members):
                return (*members,)
            case (Op.TypeVector | Op.TypeMatrix, _, element, count) if by_component:
                return (element,) * count if self._rewrite.has_constants(element) else ()
        return ()

    def _leaves(self, of_type: int, by_component: bool) -> Iterator[Instruction]:
        if not (parts := self._parts(of_type, by_component)):
            yield ()
        for n, part in enumerate(parts):
            yield from ((n, *rest) for rest in self._leaves(part, by_component))

    def _scalar_size(self, of_type: int) -> int:
        while (made := self._flow.definitions[of_type])[0] in (Op.TypeVector, Op.TypeMatrix):
            of_type = made[2]
        return made[2] // 8 if made[0] in (Op.TypeInt, Op.TypeFloat) else 0

    def _is_row_major(self, root: int, indices: Instruction) -> bool:
        return any(
            Decoration.RowMajor in self._marks[outer[1], self._flow.definitions[index][3]]
            for outer, index in self._flow.steps((Op.AccessChain, 0, 0, root, *indices))
            if outer[0] == Op.TypeStruct
        )


class _Uses:
    """Follows a part through copies, swizzles, local variables and calls."""

    def __init__(self, flow: Flow) -> None:
        self._flow, self._users = flow, defaultdict(list)
        for label, _, each in flow.instructions():
            for value in mentioned([each]):
                self._users[value].append((flow.blocks[label].function, each))

    def is_used(self, part: _Part) -> bool:
        return _USED in closure([part], self._following)

    def _following(self, part: _Part) -> Iterator[_Part]:
        flow, (value, path) = self._flow, part
        if not value or flow.type_of(value)[::2] == (Op.TypePointer, Storage.PhysicalStorageBuffer):
            yield _USED
            return
        for function, each in self._users[value]:
            op, _, result, *operands = *each, 0
            if op in (Op.Load, Op.CopyObject, Op.CopyLogical):
                if operands[0] == value:
                    yield result, path
            elif op in (Op.CompositeExtract, *CHAINS) and operands[0] == value:
                indices = self._path(each[4:]) if op in CHAINS else each[4:]
                if _overlap(indices, path):
                    yield result, path[len(indices) :]
            elif op == Op.VectorShuffle:
                both = [(v, n) for v in each[3:5] for n in range(flow.type_of(v)[3])]
                taken = ((n, both[at]) for n, at in enumerate(each[5:]) if at < len(both))
                yield from (
                    (result, (n,)) for n, (v, at) in taken if v == value and _overlap((at,), path)
                )
            elif op == Op.CompositeConstruct and flow.type_of(result)[0] == Op.TypeStruct:
                yield from ((result, (n, *path)) for n, e in enumerate(operands) if e == value)
            elif op == Op.FunctionCall:
                passed = zip(each[4:], flow.parameters[each[3]], strict=True)
                yield from ((parameter, path) for given, parameter in passed if given == value)
            elif op == Op.ReturnValue:
                calls = (e for _, e in self._users[function] if e[0] == Op.FunctionCall)
                yield from ((call[2], path) for call in calls)
            elif op not in (Op.Store, Op.CompositeExtract):
                yield _USED
            elif op == Op.Store and each[2] == value:
                root, indices = rooted(flow, each[1])
                yield (root, self._path(indices) + path) if flow.is_local(root) else _USED

    def _path(self, indices: Instruction) -> _Path:
        made = (self._flow.definitions[each] for each in indices)
        return (*(each[3] if each[0] == Op.Constant else None for each in made),)


def _overlap(one: _Path, other: _Path) -> bool:
    return all(a == b or None in (a, b) for a, b in zip(one, other, strict=False))
