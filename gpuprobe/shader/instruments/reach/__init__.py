"""A build that records how far into each buffer's arrays the code indexes, and who writes."""

from gpuprobe.model.plan import Program
from gpuprobe.shader.instruments.reach import spirv, wgsl
from gpuprobe.shader.instruments.reach.log import (
    ESCAPED,
    LOG,
    POINTED,
    UNSIZED_BINDINGS,
    Probe,
    Reach,
    decode,
)

__all__ = ["ESCAPED", "LOG", "POINTED", "UNSIZED_BINDINGS", "Probe", "Reach", "build", "decode"]


def build(program: Program, pointed: int = 1) -> tuple[Program, list[Probe]]:
    """No device checks what is reached by address, so it is held to `pointed` elements."""
    return wgsl.build(program) if program.language == "wgsl" else spirv.build(program, pointed)
