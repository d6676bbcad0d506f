"""WGSL as a browser takes it. Programs are kept as naga takes them."""

import re

from gpuprobe.model.plan import Program

_OWN_RULE = re.compile(r"(?<!@)\bdiagnostic\s*\(\s*\w+\s*,\s*subgroup_uniformity")


def standard_code(program: Program) -> str:
    """Every line keeps its number."""
    assert isinstance(program.code, str)
    if "subgroup" not in program.features:
        return program.code
    # gpuprobe's additions may hide from Tint that lanes stay together. The user's own code is held
    # to the rule, as their page would hold it.
    is_excused = "gpuprobe_" in program.code and not _OWN_RULE.search(program.code)
    excuse = "diagnostic(off, subgroup_uniformity);" if is_excused else ""
    return f"enable subgroups;{excuse}{program.code}"
