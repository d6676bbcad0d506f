"""A build that is safe to run whatever was cut from it, and that tells which of its blocks ran."""

from dataclasses import replace
from typing import NamedTuple

from gpuprobe.model.plan import Array, Program
from gpuprobe.shader.instruments.logs import wgsl_declaration, with_log
from gpuprobe.shader.wgsl.removals import Ablator
from gpuprobe.shader.wgsl.statements import LOOPS
from gpuprobe.shader.wgsl.tokens import Edit

LOG = "gpuprobe_gauge"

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


class Gauge(NamedTuple):
    trips: int
    """The most loop trips of any invocation, rounded down to a power of two."""
    reached: Array
    """If blocks were traced: whether each ran, in the order of Ablator.blocks."""


def build(program: Program, fuel: int, *, traced: bool = False) -> Program:
    """The checked program whose loops all end after `fuel` trips in all, a power of two."""
    ablator = Ablator(program)
    edits: list[Edit] = []
    for word, block in enumerate(ablator.blocks, 1):
        code = f"atomicStore(&{LOG}[{word}], 1u);" if traced else ""
        if block.owner and block.owner.keyword in LOOPS:
            code += "if gpuprobe_dry() { break; }"
        edits.append((block.open + 1, block.open + 1, code))
    logged = with_log(program, LOG, [0] * (1 + len(ablator.blocks) if traced else 1))
    code = ablator.shader.tokens.edited(edits) + _TANK.format(fuel=fuel, gauge=LOG)
    return replace(logged, code=code + wgsl_declaration(logged), checks=True)


def decode(log: Array) -> Gauge:
    return Gauge(int(log[0]), log[1:] > 0)
