"""WGSL as a browser takes it. Programs are kept as naga takes them."""

import re

from gpuprobe.model.plan import Program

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
