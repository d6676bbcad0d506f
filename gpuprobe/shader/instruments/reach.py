"""A build that records how far into each runtime-sized array the code indexes."""

from collections.abc import Sequence
from dataclasses import replace

from gpuprobe.model.plan import Array, Program
from gpuprobe.shader.instruments.logs import wgsl_declaration, with_log
from gpuprobe.shader.wgsl.access import mentions
from gpuprobe.shader.wgsl.reflect import Shader
from gpuprobe.shader.wgsl.tokens import Edit

LOG = "gpuprobe_reach"

# An index below zero is left out, since no length would mend it.
_NOTE = f"""
fn gpuprobe_note(word: u32, index: u32) -> u32 {{
    if index < 0x80000000u && index >= atomicLoad(&{LOG}[word]) {{
        atomicMax(&{LOG}[word], index + 1u);
    }}
    return index;
}}
"""


def build(program: Program, arrays: Sequence[str]) -> Program:
    """`arrays` are bindings that are such an array, or end in one."""
    shader = Shader.of(program)
    tokens, types = shader.tokens, shader.resources()
    edits: list[Edit] = []
    for word, name in enumerate(arrays):
        if name not in types:
            continue
        path = [".", [*types[name].members][-1], "["] if types[name].members else ["["]
        for at in mentions(shader, name):
            if tokens.texts[at + 1 : at + 1 + len(path)] == path:
                first, close = at + len(path) + 1, tokens.closing[at + len(path)]
                edits += [(first, first, f"gpuprobe_note({word}u, u32("), (close, close, "))")]
    logged = with_log(program, LOG, [0] * max(len(arrays), 1))
    return replace(logged, code=tokens.edited(edits) + _NOTE + wgsl_declaration(logged))


def decode(log: Array, arrays: Sequence[str]) -> dict[str, int]:
    """The length that each array would need."""
    return dict(zip(arrays, log.tolist(), strict=False))
