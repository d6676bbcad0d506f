"""The reach instrument for WGSL: each index goes through a function that notes it."""

from collections.abc import Iterator
from dataclasses import replace

from gpuprobe.model.plan import Program
from gpuprobe.shader.instruments.logs import wgsl_declaration, with_log
from gpuprobe.shader.instruments.reach.log import CAUGHT, LOG, STRAYS, Probe, blank, words
from gpuprobe.shader.layout import Type
from gpuprobe.shader.wgsl.access import Access, access_at, mentions
from gpuprobe.shader.wgsl.reflect import Shader
from gpuprobe.shader.wgsl.tokens import Edit, Tokens

_NOTE = """
var<private> gpuprobe_length_{probe}: u32;
var<private> gpuprobe_wrote_{probe}: bool;
fn gpuprobe_note_{probe}(index: u32, is_store: bool) -> u32 {{
    if index >= 0x80000000u {{
        atomicMax(&{log}[{strays}], {caught}u);
    }} else if index >= gpuprobe_length_{probe} {{
        gpuprobe_length_{probe} = max(index + 1u, atomicMax(&{log}[{length}], index + 1u));
    }}
    if is_store && !gpuprobe_wrote_{probe} {{
        gpuprobe_wrote_{probe} = true;
        atomicAdd(&{log}[{writers}], 1u);
    }}
    return index;
}}
"""


def build(program: Program) -> tuple[Program, list[Probe]]:
    shader = Shader.of(program)
    tokens, notes = shader.tokens, ""
    probes: list[Probe] = []
    edits: list[Edit] = []
    for name, of_type in shader.resources().items():
        if of_type.name.startswith("binding_array"):
            continue
        used = [at for at in mentions(shader, name) if access_at(tokens, at)]
        if any(tokens.texts[at - 1] == "&" and tokens.texts[at + 1] not in ".[" for at in used):
            continue  # What is done through a pointer to all of it cannot be followed.
        for at in used:
            is_store = Access.WRITE in access_at(tokens, at) and tokens.texts[at - 1] != "&"
            for bracket, array in _indexed(tokens, at + 1, of_type):
                if (probe := Probe(name, array.stride, array.count)) not in probes:
                    probes.append(probe)
                first, close = bracket + 1, tokens.closing[bracket]
                edits.append((first, first, f"gpuprobe_note_{probes.index(probe)}(u32("))
                edits.append((close, close, f"), {str(is_store).lower()})"))
    for at in range(len(probes)):
        length, writers = words(at)
        notes += _NOTE.format(
            probe=at, log=LOG, strays=STRAYS, caught=CAUGHT, length=length, writers=writers
        )
    logged = with_log(program, LOG, blank(probes))
    return replace(logged, code=tokens.edited(edits) + notes + wgsl_declaration(logged)), probes


def _indexed(tokens: Tokens, at: int, of_type: Type) -> Iterator[tuple[int, Type]]:
    """Each array that the members and indices from here on go through, with its bracket."""
    if tokens.texts[at] == "." and tokens.texts[at + 1] in of_type.members:
        yield from _indexed(tokens, at + 2, of_type.members[tokens.texts[at + 1]][1])
    elif tokens.texts[at] == "[" and of_type.element and of_type.name.startswith("array"):
        yield at, of_type
        yield from _indexed(tokens, tokens.skip(at), of_type.element)
