"""The census in GLSL."""

import re
from dataclasses import replace

from gpuprobe.model.plan import Program
from gpuprobe.shader.instruments.census.log import CENSUS, CUT, START, TRIPS, with_census_log


def with_canary(program: Program) -> Program:
    """As WGSL's build, less the count of workgroups: naga's GLSL has no atomics."""
    logged = with_census_log(program)
    assert isinstance(program.code, str)
    renamed = re.sub(r"(?m)^\s*#\s*version.*", r"\g<0>\n#define main gpuprobe_entry", program.code)
    wrapper = f"""
#undef main
layout(set = 0, binding = {logged.bindings[-1].index}) buffer GpuprobeCensus {{
    uint {CENSUS}[{len(START)}];
}};
void main() {{
    gpuprobe_entry();
    uint gpuprobe_trips = {CENSUS}[{TRIPS}];
    while (gpuprobe_trips > 0u) gpuprobe_trips -= 1u;
    if (gpuprobe_trips != 0u) {CENSUS}[{CUT}] = 1u;
}}
"""
    return replace(logged, code=renamed + wrapper)
