"""The code that a run executed. If two variants ran the same, their equal outputs say nothing."""

from collections.abc import Iterator
from functools import cache

from gpuprobe.model.plan import Array, Program
from gpuprobe.shader.dependence import closure
from gpuprobe.shader.spirv.codes import Op
from gpuprobe.shader.spirv.flow import Flow, mentioned
from gpuprobe.shader.spirv.words import Instruction
from gpuprobe.shader.wgsl.removals import Ablator

_LITERALS = (Op.Constant, Op.SpecConstant, Op.SpecConstantTrue, Op.SpecConstantFalse)


def executed(program: Program, reached: Array) -> object:
    """Something to compare. `reached` is from the fuel instrument's traced build of the program."""
    code = _wgsl(program, reached) if program.language == "wgsl" else _spirv(program, reached)
    return program.workgroup_size, [*code]


def _wgsl(program: Program, reached: Array) -> Iterator[object]:
    ablator = Ablator(program)
    shader = ablator.shader
    texts, declarations = shader.tokens.texts, shader.module.declarations
    idle = (block for block, ran in zip(ablator.blocks, reached, strict=True) if not ran)
    skipped = {at for block in idle for at in range(block.open, block.close)}
    names = [shader.entry.name]
    for name in names:
        own = declarations[name]
        tokens = [texts[at] for at in range(own.start, own.stop) if at not in skipped]
        names += [each for each in dict.fromkeys(tokens) if each in declarations.keys() - names]
        yield tokens
        if own.keyword == "override":
            yield shader.constants.value_of(own).item()


def _spirv(program: Program, reached: Array) -> Iterator[object]:
    """Ids differ between compilations, so this is the opcodes and the constants' values."""
    flow = Flow(program)
    ran = {label for label, has_run in zip(flow.traced, reached, strict=True) if has_run}
    blocks = (label for label, guard in flow.guards.items() if guard in ran)
    code = [each for _, _, each in flow.instructions(blocks) if each[0] != Op.Line]
    declared = {at: each for at, each in flow.definitions.items() if at not in flow.homes}

    def parts(at: int) -> set[int]:
        each = declared[at]
        is_plain = each[0] in (*_LITERALS, Op.TypeInt, Op.TypeFloat, Op.String)
        return set() if is_plain else {*each[1:]} & declared.keys()

    @cache
    def constants(at: int) -> list[Instruction]:
        """Those that a constant, type or variable is made from."""
        found = map(declared.__getitem__, closure([at], parts))
        return sorted((each[0], *each[3:]) for each in found if each[0] in _LITERALS)

    for each in code:
        yield each[0], sorted(map(constants, declared.keys() & mentioned([each])))
