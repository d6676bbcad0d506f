"""WGSL as a browser takes it. Programs are kept as naga takes them."""

import re
from dataclasses import replace

from gpuprobe.model.plan import Program
from gpuprobe.shader.layout import Type
from gpuprobe.shader.wgsl.declarations import Declaration
from gpuprobe.shader.wgsl.reflect import Shader

_OWN_RULE = re.compile(r"(?<!@)\bdiagnostic\s*\(\s*\w+\s*,\s*subgroup_uniformity")


def standard_code(program: Program) -> str:
    """Every line keeps its number."""
    assert isinstance(program.code, str)
    # Dawn would give twins one pipeline, since it knows a module by its text.
    code = f"{program.code}\n// copy {program.copy}" if program.copy else program.code
    if "subgroup" not in program.features:
        return code
    # gpuprobe's additions may hide from Tint that lanes stay together. The user's own code is held
    # to the rule, as their page would hold it.
    is_excused = "gpuprobe_" in code and not _OWN_RULE.search(code)
    excuse = "diagnostic(off, subgroup_uniformity);" if is_excused else ""
    return f"enable subgroups;{excuse}{code}"


def with_standard_layout(program: Program) -> Program:
    """By the standard, a member's @align is also its struct's. naga, which gpuprobe's reader
    follows, must be told so wherever that struct is itself a member."""
    if not isinstance(program.code, str) or "align" not in program.code:
        return program
    shader = Shader.of(program)
    module, constants = shader.module, shader.constants

    def of_member(member: Declaration) -> int:
        if "align" in member.attributes:
            return constants.attribute(member, "align", 1)[0]
        return of_type(constants.type_of(member))

    def of_type(each: Type) -> int:
        if each.name.startswith("array") and each.element:
            return of_type(each.element)
        members = module.fields(module.declarations[each.name]) if each.members else ()
        return max(map(of_member, members), default=each.align)

    edits = [
        (member.start, member.start, f"@align({of_member(member)}) ")
        for struct in module.all("struct")
        for member in module.fields(struct)
        if "align" not in member.attributes and of_member(member) > constants.type_of(member).align
    ]
    return replace(program, code=shader.tokens.edited(edits)) if edits else program
