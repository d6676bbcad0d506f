"""The census in WGSL."""

from dataclasses import replace

from gpuprobe.model.plan import Program
from gpuprobe.shader.instruments.census.log import CENSUS, CUT, LIVE, PEAK, TRIPS, with_census_log
from gpuprobe.shader.instruments.logs import wgsl_declaration
from gpuprobe.shader.wgsl.builtins import local_index
from gpuprobe.shader.wgsl.reflect import Shader

_ENTER = f"""
    if gpuprobe_first {{
        atomicMax(&{CENSUS}[{PEAK}], atomicAdd(&{CENSUS}[{LIVE}], 1u) + 1u);
    }}"""
# A driver that limits loops has one budget for all of an invocation's. Once that is spent, every
# loop ends after one trip, so a last loop of two trips shows a cut anywhere before it. The count
# comes from memory, or the compiler would unroll the loop.
_CANARY = f"""
    var gpuprobe_trips = atomicLoad(&{CENSUS}[{TRIPS}]);
    while gpuprobe_trips > 0u {{
        gpuprobe_trips -= 1u;
    }}
    if gpuprobe_trips != 0u {{
        atomicStore(&{CENSUS}[{CUT}], 1u);
    }}"""
# The count is never zero here. But an atomic whose result goes unused may land after the workgroup
# has retired and its successor has counted itself in, which overstates the peak.
_LEAVE = f"""
    workgroupBarrier();
    if gpuprobe_first {{
        if atomicSub(&{CENSUS}[{LIVE}], 1u) == 0u {{
            atomicStore(&{CENSUS}[{PEAK}], 0u);
        }}
    }}"""


def with_census(program: Program, *, canary: bool = True) -> Program:
    """The WGSL program with its entry point wrapped, and the log bound."""
    shader = Shader.of(program)
    tokens, entry = shader.tokens, shader.entry
    parameters = list(shader.module.fields(entry))
    index, added = local_index(shader)
    declared = added + ", ".join(tokens.source(each.start, each.stop) for each in parameters)
    edits = [(each.start, each.name_at, "") for each in parameters]
    edits.append((entry.start, entry.name_at + 1, "fn gpuprobe_entry"))
    logged = with_census_log(program)
    leave = _CANARY + _LEAVE if canary else _LEAVE
    wrapper = f"""
{wgsl_declaration(logged)}
{tokens.source(entry.start, entry.name_at + 1)}({declared}) {{
    let gpuprobe_first = {index} == 0u;{_ENTER}
    gpuprobe_entry({", ".join(each.name for each in parameters)});{leave}
}}
"""
    return replace(logged, code=tokens.edited(edits) + wrapper)
