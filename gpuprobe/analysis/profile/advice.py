"""What to change about a cause: one sentence, in the kernel's own names and numbers."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from gpuprobe.analysis.profile import layouts
from gpuprobe.compiler.occupancy import REGISTERS, SHARED_MEMORY
from gpuprobe.counts.costs import cost, parts
from gpuprobe.counts.records import Counts

_OFTEN = 3
"""A five-point stencil, which the caches serve well, asks for less."""
_UNCHECKED = (
    "once no index can be out of bounds, build it without checks, as -a checks=false does (wgpu's "
    "create_shader_module_trusted, or Vulkan without robustBufferAccess)"
)


def advice(
    cause: str,
    counts: Counts | None,
    sites: Sequence[int],
    columns: Mapping[str, Any] | None = None,
) -> str:
    """`sites` are in the counts, the worst first. `columns` are the compiler's statistics."""
    own = _of_site(cause, counts, sites) if counts and sites else None
    return own or _of_kernel(cause, counts, columns or {})


def _of_site(cause: str, counts: Counts, sites: Sequence[int]) -> str | None:
    site = counts.sites[sites[0]]
    name, lanes, here = f"`{site.variable}`", counts.vendor.lanes, f"at line {site.line}"
    match cause:
        case "uncoalesced":
            return layouts.for_sectors(counts, site)
        case "bank-conflicts":
            return layouts.for_banks(counts, site)
        case "atomic-contention" if site.space == "workgroup":
            return (
                f"Combine the lanes' values for {name} in a register or by a subgroup operation "
                "first, or keep several copies of it and merge them at the end."
            )
        case "atomic-contention":
            now = f", not {site.repeats:,.0f} times" if (site.repeats or 0) >= 2 else ""
            return (
                f"Gather the updates to {name} in workgroup memory or by a subgroup operation, so "
                f"that a workgroup updates each address once{now}."
            )
        case "divergence" if _is_one_lane(counts, sites[0]):
            return (
                f"One invocation does the work {here} alone: share it among the workgroup's, and "
                "combine their results by a tree or a subgroup operation."
            )
        case "divergence":
            return (
                f"Sort or renumber the work so that each {lanes} neighbouring invocations go the "
                f"same way {here}, or move what the arms share out of the branch."
            )
        case "imbalance":
            return (
                f"Split the items that take the loop {here} far more than {site.trips or 0:,.0f} "
                "trips among several invocations, or sort the items by length."
            )
        case "barriers" if site.needless:
            return (
                f"Remove the barrier {here}, or move it out of its loop, unless with other data an "
                "invocation reads there what another wrote."
            )
        case "barriers":
            return (
                f"Put {counts.workgroup_size} values in workgroup memory at once, one from each "
                f"invocation, so that the barrier {here} serves them all."
            )
        case "slow-arithmetic" if site.operation == "pow":
            exponent = f"as its exponent was always {site.operand:g}" if site.operand else ""
            return f"Write the power {here} as a product, {exponent or 'if its exponent is whole'}."
        case "slow-arithmetic":
            divisor = f", which was always {site.operand:,.0f}," if site.operand else ""
            return (
                f"Make the divisor {here}{divisor} a constant of the pipeline, so that it "
                "compiles to a product or a shift, or divide once and step from there."
            )
        case "spills":
            return (
                f"Index {name} only by constants, so that it can stay in registers, or move it to "
                "workgroup memory."
            )
        case "load-path" if site.space in ("uniform", "constant"):
            return (
                f"Put {name} in a read-only storage buffer or in workgroup memory, which can serve "
                "different indices at once."
            )
        case "load-path":
            return (
                f"Bind {name} read-only, and move what the kernel writes there to another buffer."
            )
        case "idle-code":
            return (
                f"Put the code {here} behind a constant or a macro, and leave it out of the "
                "pipeline for inputs like this one."
            )
        case "runtime-checks" if site.kind == "loop":
            return f"Unroll the loop {here} in the source or, {_UNCHECKED}."
        case "runtime-checks":
            return f"Access {name} in wider elements or, {_UNCHECKED}."
        case "race" if len({counts.sites[each].line for each in sites}) > 1:
            other = counts.sites[sites[-1]].line
            return (
                f"Put a workgroup barrier between the accesses to {name} {here} and at line "
                f"{other}, or make it atomic."
            )
        case "race":
            return (
                f"Let only one invocation write each element of {name} {here}, with a workgroup "
                "barrier between that and any other's access, or make it atomic."
            )
        case "out-of-bounds":
            return f"Guard the index into {name} {here}, or make the array longer."
    return None


def _is_one_lane(counts: Counts, branch: int) -> bool:
    arms = [site for site in counts.sites if site.parent == branch and site.executions]
    return bool(arms) and all(arm.packed and arm.executions == arm.requests for arm in arms)


def rereading(counts: Counts) -> str | None:
    """Where it loads from one buffer far more than it must move, at a good part of its cost."""
    asked, spent = Counter[str](), Counter[str]()
    loads = {n: s for n, s in enumerate(counts.sites) if s.kind == "load" and s.fewest_sectors}
    for site in loads.values():
        sectors = (site.fewest_sectors or 0) * site.requests * (site.instructions or 1)
        asked[site.variable] += round(sectors * counts.vendor.sector)
    for part in (part for part in parts(counts) if part.site in loads):
        spent[loads[part.site].variable] += round(part.cycles)
    [(name, size)] = asked.most_common(1) or [("", 0)]
    times = size / (counts.distinct_bytes or math.inf)
    if times < _OFTEN or spent[name] < cost(counts) / 5:
        return None
    site = max((s for s in loads.values() if s.variable == name), key=lambda s: s.requests)
    return (
        f"It reads the same data over and over: loads from `{name}`, as at {site.file}:"
        f"{site.line}, ask for {times:,.1f} times all that it must move. Let each invocation use a "
        "value for several results, or keep what a workgroup shares in workgroup memory."
    )


def _of_kernel(cause: str, counts: Counts | None, columns: Mapping[str, Any]) -> str:
    fewer_values = "Keep fewer values alive at once, by less unrolling or smaller local arrays"
    match cause:
        case "underfilled-subgroups" if counts:
            size, lanes = counts.workgroup_size, counts.vendor.lanes
            return (
                f"Make the workgroup a multiple of {lanes} invocations, such as "
                f"{max(size + -size % lanes, 64)} in place of {size}, and shrink the grid to match."
            )
        case "small-grid" if counts:
            return (
                f"Split the work of these {counts.workgroups * counts.workgroup_size:,} "
                "invocations among many more, and combine the results by atomics or a second pass."
            )
        case "occupancy":
            ways = {REGISTERS: fewer_values, SHARED_MEMORY: _shrinking(counts)}
            way = ways.get(columns.get("occupancy_limit", ""), "Change the workgroup's size")
            return f"{way}: {hint}." if (hint := columns.get("occupancy_hint")) else f"{way}."
        case "spills":
            what = f"{spilled:,} bytes" if (spilled := columns.get("scratch_bytes")) else "values"
            return f"{fewer_values}, until the {what} in scratch memory fit in registers."
        case "zeroing":
            return (
                "Declare only the workgroup memory that is used, or turn zeroing off, as the "
                "experiment's zero_workgroup_memory = false does (wgpu's "
                "zero_initialize_workgroup_memory)."
            )
    return "Find the code that brings it with `gpuprobe ablate`."


def _shrinking(counts: Counts | None) -> str:
    shared = [site for site in counts.sites if site.space == "workgroup"] if counts else []
    if not (site := max(shared, key=lambda each: each.extent or 0, default=None)):
        return "Declare less workgroup memory"
    return f"Cut the {site.extent or 0:,} bytes of `{site.variable}` to what is needed at one time"
