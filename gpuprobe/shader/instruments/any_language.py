"""The instrumented build of a program, in whichever language it is."""

from gpuprobe.model.plan import Program
from gpuprobe.shader.instruments import census as instrument


def instrumented(program: Program, *, canary: bool = True) -> Program | None:
    """Only WGSL's counts workgroups, so without the canary the others have no such build."""
    if program.language == "wgsl":
        return instrument.instrumented(program, canary=canary)
    # Loaded on demand, since the GLSL reader brings a preprocessor with it.
    from gpuprobe.shader import glsl, spirv_words

    with_canary = glsl.with_canary if program.language == "glsl" else spirv_words.with_canary
    return with_canary(program) if canary else None
