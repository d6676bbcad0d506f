"""Builds of a program with one cost taken away. They may compute nonsense."""

from collections.abc import Sequence

from gpuprobe.model.plan import Program
from gpuprobe.shader.by_program import by_program
from gpuprobe.shader.what_if import spirv, wgsl
from gpuprobe.shader.what_if.edits import Edit


def edited(program: Program, edits: Sequence[Edit]) -> Program:
    """Raises Uneditable if that cannot be done."""
    return _edited(program, tuple(edits)) if edits else program


@by_program
def _edited(program: Program, edits: tuple[Edit, ...]) -> Program:
    edit = wgsl.edited if program.language == "wgsl" else spirv.edited
    return edit(program, edits)
