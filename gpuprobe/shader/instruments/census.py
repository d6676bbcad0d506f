"""A second build of a program, which counts its live workgroups and notices cut loops."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count

from gpuprobe.model.plan import Binding, Program
from gpuprobe.shader.wgsl.declarations import Declaration
from gpuprobe.shader.wgsl.reflect import Shader

PROBE = "gpuprobe_probe"
LIVE, PEAK, CUT, TRIPS = range(4)
PROBE_START = (0, 0, 0, 2)
"""The probe's words before a dispatch."""

_ENTER = f"""
    if gpuprobe_first {{
        atomicMax(&{PROBE}[{PEAK}], atomicAdd(&{PROBE}[{LIVE}], 1u) + 1u);
    }}"""
# A driver that limits loops has one budget for all of an invocation's. Once that is spent, every
# loop ends after one trip, so a last loop of two trips shows a cut anywhere before it. The count
# comes from memory, or the compiler would unroll the loop.
_CANARY = f"""
    var gpuprobe_trips = atomicLoad(&{PROBE}[{TRIPS}]);
    while gpuprobe_trips > 0u {{
        gpuprobe_trips -= 1u;
    }}
    if gpuprobe_trips != 0u {{
        atomicStore(&{PROBE}[{CUT}], 1u);
    }}"""
# The count is never zero here. But an atomic whose result goes unused may land after the workgroup
# has retired and its successor has counted itself in, which overstates the peak.
_LEAVE = f"""
    workgroupBarrier();
    if gpuprobe_first {{
        if atomicSub(&{PROBE}[{LIVE}], 1u) == 0u {{
            atomicStore(&{PROBE}[{PEAK}], 0u);
        }}
    }}"""


def instrumented(program: Program, *, canary: bool = True) -> Program:
    """The WGSL program with its entry point wrapped, and the probe bound."""
    shader = Shader.of(program)
    tokens, entry = shader.tokens, shader.entry
    parameters = list(shader.module.fields(entry))
    index, added = local_index(shader)
    declared = added + ", ".join(tokens.source(each.start, each.stop) for each in parameters)
    edits = [(each.start, each.name_at, "") for each in parameters]
    edits.append((entry.start, entry.name_at + 1, "fn gpuprobe_entry"))
    probe = with_probe(program, PROBE)
    wrapper = f"""
{probe_declaration(probe.bindings[-1], len(PROBE_START))}
{tokens.source(entry.start, entry.name_at + 1)}({declared}) {{
    let gpuprobe_first = {index} == 0u;{_ENTER}
    gpuprobe_entry({", ".join(each.name for each in parameters)});{_CANARY * canary}{_LEAVE}
}}
"""
    return replace(probe, code=tokens.edited(edits) + wrapper)


def with_probe(program: Program, name: str) -> Program:
    """The program with one more binding: a writable buffer, at a free slot of the first group."""
    taken = {each.index for each in program.bindings if each.group == 0}
    slot = next(index for index in count() if index not in taken)
    probe = Binding(name, 0, slot, "buffer", {"type": "storage"})
    return replace(program, bindings=(*program.bindings, probe))


def probe_declaration(probe: Binding, words: int) -> str:
    place = f"@group({probe.group}) @binding({probe.index})"
    return f"{place} var<storage, read_write> {probe.name}: array<atomic<u32>, {words}>;"


def local_index(shader: Shader) -> tuple[str, str]:
    """How the entry point gets local_invocation_index, and a first parameter to add for that.

    A builtin may be taken only once, so the parameter is empty if the entry point has it already.
    """
    if taken := _local_index(shader, list(shader.module.fields(shader.entry))):
        return taken, ""
    return "gpuprobe_index", "@builtin(local_invocation_index) gpuprobe_index: u32, "


def _local_index(shader: Shader, parameters: Sequence[Declaration]) -> str | None:
    texts = shader.tokens.texts
    for each in parameters:
        if "builtin" in each.attributes:
            if texts[each.attributes["builtin"] + 2] == "local_invocation_index":
                return each.name
            continue
        struct = shader.module.declarations.get(shader.constants.type_of(each).name)
        if struct and (member := _local_index(shader, list(shader.module.fields(struct)))):
            return f"{each.name}.{member}"
    return None
