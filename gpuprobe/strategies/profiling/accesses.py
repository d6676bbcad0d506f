"""What-if builds that send accesses elsewhere."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

import numpy as np

from gpuprobe.counts.records import SiteCounts
from gpuprobe.counts.vendors import BANK_BYTES
from gpuprobe.model.keys import digest
from gpuprobe.model.plan import Array, Buffer, Copy, View
from gpuprobe.shader.wgsl.reflect import Shader
from gpuprobe.shader.what_if.edits import Formula, Move
from gpuprobe.strategies.profiling.subject import COST_LEFT, Subject, WhatIf

_SCRATCH_ELEMENTS = 1 << 18
"""Enough for every invocation in flight to have its own, and few enough to stay in a cache."""
_UNFOLDED_BYTES, _FOLDED_BYTES = 8192, 2048
"""Of workgroup memory for local arrays: so little that it takes little occupancy."""
_FEW_EVENTS = 2048


def contiguous(subject: Subject, sites: Sequence[int]) -> Iterator[WhatIf]:
    """Neighbouring lanes use neighbouring elements of the same buffer."""
    chosen = {n: subject.counts.sites[n] for n in sites}
    views = {n: view for n, s in chosen.items() if (view := subject.view(s.variable))}
    if not all(n in views and _length(site) for n, site in chosen.items()):
        return
    kinds = " and ".join(sorted({f"{site.kind}s" for site in chosen.values()}))
    writable = {each.name for each in subject.program.bindings if each.writable}
    indices = {n: _transposed(subject, n) or _gathered(subject, s) for n, s in chosen.items()}
    arrays, bind = {}, dict[str, View | Copy]()
    for n, site in chosen.items():
        # A browser lets no two writable bindings overlap.
        is_apart = subject.device.is_web and site.variable in writable
        arrays[n] = (is_apart and _own_array(subject, site)) or _array(site)
        if arrays[n] == _array(site):
            bind[arrays[n]] = Copy(views[n], f"copy for {arrays[n]}") if is_apart else views[n]
    moves = tuple(
        Move(n, arrays[n], indices[n], writable=site.variable in writable)
        for n, site in chosen.items()
    )
    # An exchange between lanes can cost as much as the sectors that it saves.
    null = tuple(replace(each, index=f"(({each.index}) & zero) | old") for each in moves)
    is_costly = any("subgroup" in each.index for each in moves)
    yield WhatIf(f"the {kinds} made contiguous", moves, null if is_costly else (), bind)


def _own_array(subject: Subject, site: SiteCounts) -> str | None:
    """In WGSL: the variable or its only member, if that is an array of what the site accesses."""
    path, of_type = site.variable, Shader.of(subject.program).resources()[site.variable]
    if len(of_type.members) == 1:
        [(name, (_, of_type))] = of_type.members.items()
        path = f"{path}.{name}"
    return path if of_type.element and of_type.element.name == site.type else None


def _transposed(subject: Subject, n: int) -> Formula | None:
    """If that saves sectors. Each element has a place of its own, so what is reused still is."""
    site, vendor, events = subject.counts.sites[n], subject.counts.vendor, subject.trace.events[n]
    step = (site.stride or 0) // _stride(site)
    if events.offset is None or not 1 < step < _length(site):
        return None
    rows, old = _length(site) // step, events.offset[:_FEW_EVENTS].astype(int) // _stride(site)
    rows -= rows % vendor.lanes if rows > 8 * vendor.lanes else 0

    subgroups = events.lane // vendor.lanes

    def sectors(elements: Array) -> int:
        request = (e[: len(old)] for e in (events.workgroup, events.context, subgroups))
        return len(np.unique([*request, elements * _stride(site) // vendor.sector], axis=1).T)

    saves = sectors(old % step * rows + old // step) <= COST_LEFT * sectors(old)
    return f"old % {step}u * {rows}u + old / {step}u" if saves else None


def _gathered(subject: Subject, site: SiteCounts) -> Formula:
    """The subgroups' first lanes spread over what all the lanes did."""
    counts, lanes = subject.counts, subject.counts.vendor.lanes
    if site.executions <= counts.workgroups * counts.workgroup_size:
        return f"((old & zero) + group * {counts.workgroup_size}u + lane) % {_length(site)}u"
    start = f"subgroupBroadcastFirst(old) & {-lanes % 2**32}u"
    return f"min(({start}) + lane % {lanes}u, {_length(site) - 1}u)"


def conflict_free(subject: Subject, sites: Sequence[int]) -> Iterator[WhatIf]:
    counts, change = subject.counts, "the lanes in different banks"
    lanes, worst = counts.vendor.lanes, counts.sites[sites[0]]
    row = max(counts.vendor.banks * BANK_BYTES // _stride(worst), 1)
    step = (worst.stride or 0) // _stride(worst)
    if step > 1 and step % 2 == 0:
        # This adds no instruction to a loop, but garbles the data, so nothing may depend on that.
        skew = f"old + lane % {lanes}u"
        moves = _in_workgroup(subject, sites, skew, "old", lambda length: length + lanes)
        yield WhatIf(change, moves, slack=0)
    row = step if step and step % row == 0 else row
    padded = f"old + old / {row}u"
    yield WhatIf(change, _in_workgroup(subject, sites, padded, padded, lambda n: n + n // row))
    own = f"(old & zero) | (lane % {lanes}u)"
    yield WhatIf(change, _in_workgroup(subject, sites, own, "old", lambda n: max(n, lanes)))


def spread(subject: Subject, sites: Sequence[int]) -> Iterator[WhatIf]:
    """Each lane's atomics go to an address of its own."""
    counts, worst = subject.counts, subject.counts.sites[sites[0]]
    invocations, change = counts.workgroup_size, "the atomics spread over many addresses"
    retries = worst.operation == "compare-exchange"
    sites = subject.accesses(worst.variable) if retries else sites
    slack = math.inf if retries else WhatIf.slack
    if worst.space == "workgroup":
        moves = _in_workgroup(
            subject, sites, "(old & zero) | lane", "old", lambda n: max(n, invocations)
        )
        yield WhatIf(change, moves, slack=slack)
        return
    index = f"((old & zero) + group * {invocations}u + lane) % {_SCRATCH_ELEMENTS}u"
    hot = round(worst.executions / counts.workgroups / (worst.repeats or 1))
    if hot < invocations and not retries:
        # A workgroup that gathers its updates must still pass them on, once for each address.
        index = f"select({index}, lane, lane < {hot}u && count == 0u)"
    # What an atomic returns may be a place in a list, which must be as near and as safe.
    tickets = np.arange(_SCRATCH_ELEMENTS) % max(int(worst.executions) // 2, 1)
    scratch = Buffer.of(tickets.astype(worst.dtype or "u4"))
    moves = tuple(Move(n, _array(counts.sites[n]), index) for n in sites)
    yield WhatIf(change, moves, bind={each.array: scratch for each in moves}, slack=slack)


def read_only(subject: Subject, sites: Sequence[int]) -> Iterator[WhatIf]:
    """Loads come from a read-only storage buffer: a copy, or zeros in place of a constant table."""
    moves, bind = [], dict[str, View | Buffer | Copy]()
    for n in sites:
        site = subject.counts.sites[n]
        name, view = _array(site), subject.view(site.variable)
        if not (site.extent and (view or site.space == "constant")):
            return
        moves.append(Move(n, name, "old", writable=False))
        # Loads of any type share one copy, so that each still finds what another has fetched.
        bind[name] = Copy(view, f"copy of {site.variable}") if view else Buffer(site.extent)
    every, variables = subject.counts.sites, {subject.counts.sites[n].variable for n in sites}
    is_exact = all(isinstance(each, Copy) for each in bind.values()) and not any(
        subject.trace.ran[n] and site.kind != "load" and site.variable in variables
        for n, site in enumerate(every)
    )
    change = "the loads from a read-only storage buffer"
    yield WhatIf(change, tuple(moves), bind=bind, is_exact=is_exact)


def out_of_scratch(subject: Subject, sites: Sequence[int]) -> Iterator[WhatIf]:
    """Local arrays go to workgroup memory, which is nearly as quick as registers. Large ones are
    folded to fit, since indices made constant would let a compiler drop the work."""
    chosen, invocations = {n: subject.counts.sites[n] for n in sites}, subject.counts.workgroup_size
    size = invocations * sum({_array(s): s.extent or 0 for s in chosen.values()}.values())

    def moved(n: int, folds: bool) -> Move:
        rows, row = _length(chosen[n]), "old"
        if folds:
            rows = 1 << max(_FOLDED_BYTES // invocations // _stride(chosen[n]), 2).bit_length() - 1
            row = f"old % {rows}u"
        return Move(n, _array(chosen[n]), f"{row} * {invocations}u + lane", rows * invocations)

    for folds in (False, True) if size <= _UNFOLDED_BYTES else (True, False):
        yield WhatIf("the local arrays in workgroup memory", tuple(moved(n, folds) for n in sites))


def shrunk(subject: Subject, variable: str, size: int) -> WhatIf:
    """A variable in workgroup memory has only so many bytes."""
    sites = {n: subject.counts.sites[n] for n in subject.accesses(variable)}
    moves = tuple(Move(n, _array(s), "old", -(-size // _stride(s))) for n, s in sites.items())
    return WhatIf(f"{variable} cut to the {size:,} bytes in use", moves)


def _in_workgroup(
    subject: Subject,
    sites: Sequence[int],
    index: Formula,
    of_others: Formula,
    length: Callable[[int], int],
) -> tuple[Move, ...]:
    """All accesses to these sites' variables move, or both copies would take up memory."""
    every, moves = subject.counts.sites, []
    for variable in dict.fromkeys(every[n].variable for n in sites):
        own = [n for n in subject.accesses(variable) if every[n].space == "workgroup"]
        types = len({every[n].type for n in own})
        for n in own:
            formula, size = index if n in sites else of_others, length(_length(every[n]))
            if types > 1:  # Each type needs an array, and all must fit in the room of one.
                size = 1 << max(size // types, 1).bit_length() - 1
                formula = f"({formula}) % {size}u"
            moves.append(Move(n, _array(every[n]), formula, size))
    return tuple(moves)


def _array(site: SiteCounts) -> str:
    return f"gpuprobe_moved_{digest(site.variable, site.type)[:8]}"


def _length(site: SiteCounts) -> int:
    """The elements that fit, the last of which needs no padding."""
    return ((site.extent or 0) - site.size) // _stride(site) + 1


def _stride(site: SiteCounts) -> int:
    """In an array of what it accesses. Three scalars take the room of four."""
    scalar = np.dtype(site.dtype or "u4").itemsize
    return 4 * scalar if site.size == 3 * scalar and "vec" in site.type else max(site.size, 1)
