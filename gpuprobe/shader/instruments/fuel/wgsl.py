"""Fuel in WGSL: a loop that finds none breaks."""

from dataclasses import replace

from gpuprobe.model.plan import Program
from gpuprobe.shader.instruments.logs import wgsl_declaration, with_log
from gpuprobe.shader.wgsl.removals import Ablator
from gpuprobe.shader.wgsl.statements import LOOPS
from gpuprobe.shader.wgsl.tokens import Edit
from gpuprobe.shader.wgsl.uniformity import uniform_loops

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


def with_fuel(program: Program, log: str, fuel: int, traced: bool) -> Program:
    ablator = Ablator(program)
    uniform, edits = uniform_loops(ablator.shader), list[Edit]()
    for word, block in enumerate(ablator.blocks, 1):
        code = f"atomicStore(&{log}[{word}], 1u);" if traced else ""
        if block.owner and block.owner.start in uniform:
            # Invocations must leave it together, so it ends by a count of its own in each call.
            trips, body = f"gpuprobe_trips_{word}", ablator.shader.module.body(block.function) + 1
            edits.append((body, body, f"var {trips} = 0u;"))
            code += f"_ = gpuprobe_dry(); if {trips} == {fuel}u {{ break; }} {trips}++;"
        elif block.owner and block.owner.keyword in LOOPS:
            code += "if gpuprobe_dry() { break; }"
        edits.append((block.open + 1, block.open + 1, code))
    logged = with_log(program, log, [0] * (1 + len(ablator.blocks) if traced else 1))
    code = ablator.shader.tokens.edited(edits) + _TANK.format(fuel=fuel, gauge=log)
    return replace(logged, code=code + wgsl_declaration(logged), checks=True)
