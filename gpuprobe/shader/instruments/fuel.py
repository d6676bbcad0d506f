"""A build that is safe to run whatever was cut from it, and that tells which of its blocks ran."""

from dataclasses import replace

from gpuprobe.model.plan import Program
from gpuprobe.shader.instruments.census import probe_declaration, with_probe
from gpuprobe.shader.wgsl.removals import Ablator
from gpuprobe.shader.wgsl.statements import LOOPS
from gpuprobe.shader.wgsl.tokens import Edit

GAUGE = "gpuprobe_gauge"
"""Its first word is the most loop trips of any invocation, rounded down to a power of two. If
blocks are traced, a word for each follows, which is 1 if it ran."""

_TANK = """
var<private> gpuprobe_burnt: u32;
fn gpuprobe_dry() -> bool {{
    if gpuprobe_burnt == {fuel}u {{
        return true;
    }}
    gpuprobe_burnt += 1u;
    if (gpuprobe_burnt & (gpuprobe_burnt - 1u)) == 0u {{
        atomicMax(&{gauge}[0], gpuprobe_burnt);
    }}
    return false;
}}
"""


def fuelled(program: Program, fuel: int, *, traced: bool = False) -> tuple[Program, int]:
    """The checked program whose loops all end after `fuel` trips in all, a power of two.

    Also gives the words in its gauge. Blocks are in the order of Ablator.blocks.
    """
    ablator = Ablator(program)
    edits: list[Edit] = []
    for word, block in enumerate(ablator.blocks, 1):
        code = f"atomicStore(&{GAUGE}[{word}], 1u);" * traced
        if block.owner and block.owner.keyword in LOOPS:
            code += "if gpuprobe_dry() { break; }"
        edits.append((block.open + 1, block.open + 1, code))
    probed, words = with_probe(program, GAUGE), 1 + traced * len(ablator.blocks)
    code = ablator.shader.tokens.edited(edits) + _TANK.format(fuel=fuel, gauge=GAUGE)
    code += probe_declaration(probed.bindings[-1], words)
    return replace(probed, code=code, checks=True), words
