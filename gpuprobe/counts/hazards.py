"""Races on workgroup memory, and indices out of bounds. A false one would fail a right kernel."""

from collections.abc import Iterator, Sequence
from itertools import count

import numpy as np

from gpuprobe.counts import runs
from gpuprobe.counts.exchanges import Touches, exchanges
from gpuprobe.counts.records import Hazard
from gpuprobe.counts.sample import updates, writes
from gpuprobe.model.plan import Array
from gpuprobe.model.trace import Site, Trace


def hazards(
    trace: Trace, lanes: int, variables: Sequence[Touches] | None = None
) -> tuple[Hazard, ...]:
    """One for each line that overruns and each pair of lines that race, in the order of sites."""
    waits = any(site.kind == "barrier" and site.operation == "subgroup" for site in trace.sites)
    together = max(lanes, trace.subgroup_size or 1) if waits else 1
    found = [
        Hazard("out-of-bounds", (site,), at, length)
        for site, at, length in trace.overruns
        if trace.sites[site].operation != "select"  # It is evaluated also where it is not chosen.
    ]
    if not _locks(trace.sites):
        for touches in exchanges(trace) if variables is None else variables:
            found += _races(trace.sites, touches, together)
    first: dict[object, Hazard] = {}
    for hazard in sorted(found, key=lambda hazard: (hazard.index is None, hazard.sites)):
        ends = (trace.sites[index] for index in hazard.sites)
        places = frozenset((end.file, end.line, end.kind, end.variable) for end in ends)
        first.setdefault((hazard.cause, places), hazard)
    return tuple(sorted(first.values(), key=lambda hazard: hazard.sites))


def _locks(sites: Sequence[Site]) -> bool:
    """Whether it may order workgroup memory by atomics and fences, which a trace cannot follow."""
    fenced = {site.parent for site in sites if site.operation == "fence"}
    waiting = {
        site.parent for site in sites if site.kind == "barrier" and site.operation != "fence"
    }
    atomics = any(site.kind == "atomic" and site.space == "workgroup" for site in sites)
    return atomics and not fenced <= waiting


def _races(program: Sequence[Site], touches: Touches, together: int) -> Iterator[Hazard]:
    """Two lanes race if one writes a cell that the other touches. So many lanes count as one."""
    sites = [program[index] for index in touches.sites]
    contested = touches.written & (touches.owner < 0)
    if all(site.kind == "atomic" for site in sites) or not contested.any():
        return
    # What is never read may hold anything.
    read = touches.offset(np.flatnonzero(touches.reads[touches.site]))
    contested &= np.isin(touches.offset(touches.cells), read)
    sizes = runs.lengths(touches.cells, len(touches.site))
    rows = np.flatnonzero(np.repeat(contested, sizes))
    if not len(rows):
        return
    cell = np.repeat(np.arange(len(sizes)), sizes)[rows]
    site, lane, value = touches.site[rows], touches.lane(rows), touches.value(rows)
    kept = np.flatnonzero(~_reads_own(sites, cell, site, lane, value))
    kept = kept[np.argsort(runs.joined(cell, site)[kept], kind="stable")]

    # From here on, an entry is all that one site does to one cell.
    entries = runs.starts(cell[kept], site[kept])
    low, high = runs.bounds(lane[kept], entries)
    least, most = runs.bounds(value[kept], entries)
    cell, site, offset = (each[kept[entries]] for each in (cell, site, touches.offset(rows)))
    stores = np.array([each.kind == "store" for each in sites])[site]
    conflicts = np.array(
        [[_conflict(sites, a, b) for b in range(len(sites))] for a in range(len(sites))]
    )
    clashes = (low // together != high // together) & (least != most)
    a = np.arange(len(entries))
    for ahead in count():
        a = a[a + ahead < len(cell)]
        a = a[cell[a] == cell[a + ahead]]
        if not len(a):
            return
        b = a + ahead
        apart = np.minimum(low[a], low[b]) // together != np.maximum(high[a], high[b]) // together
        alike = np.minimum(least[a], least[b]) == np.maximum(most[a], most[b])
        if ahead:  # Of a store that races with itself, the bounds tell no more than that.
            alike |= clashes[a] | clashes[b]
        racing = a[apart & conflicts[site[a], site[b]] & ~(stores[a] & stores[b] & alike)]
        _, firsts = np.unique(runs.joined(site[racing], site[racing + ahead]), return_index=True)
        for one in racing[firsts]:
            ends = [one, one + ahead] if writes(sites[site[one]]) else [one + ahead, one]
            lanes = low[ends[0]], high[ends[1]]
            if lanes[0] // together == lanes[1] // together:
                lanes = high[ends[0]], low[ends[1]]
            yield Hazard(
                "race",
                tuple(touches.sites[site[ends]].tolist()),
                invocations=tuple(map(int, lanes)),
                offset=int(offset[one]),
            )


def _conflict(sites: Sequence[Site], first: int, second: int) -> bool:
    """Atomics never race with each other. Nor does a load with a later atomic that it only
    prepares: the guess of a compare-exchange, or a look whether a maximum would change."""
    a, b = sites[min(first, second)], sites[max(first, second)]
    prepares = a.kind == "load" and updates(b) and b.operation not in ("add", "sub")
    return (writes(a) or writes(b)) and not prepares and not a.kind == b.kind == "atomic"


def _reads_own(sites: Sequence[Site], cell: Array, site: Array, lane: Array, value: Array) -> Array:
    """Which rows load what the lane itself has stored, where all store the same. A load
    that its block follows with a store, as in `x += 1`, is none of them."""
    wrote = np.array([writes(each) for each in sites])[site]
    plain = np.array([each.kind == "store" for each in sites])[site]
    values = np.where(plain, value.astype(np.int64), -1 - np.arange(len(cell)))
    firsts = runs.starts(cell[wrote])
    agreed = cell[wrote][firsts[np.equal(*runs.bounds(values[wrote], firsts))]]
    last_store = {each.parent: at for at, each in enumerate(sites) if writes(each)}
    early = np.array([last_store.get(each.parent, -1) > at for at, each in enumerate(sites)])
    who = runs.joined(cell, lane)
    own: Array = ~wrote & ~early[site] & np.isin(cell, agreed) & np.isin(who, who[wrote])
    return own


def describe(hazard: Hazard, sites: Sequence[Site]) -> str:
    site, other = sites[hazard.sites[0]], sites[hazard.sites[-1]]
    if hazard.cause == "out-of-bounds":
        words = f"{site.file}:{site.line} {_verb(site)} {site.variable} out of bounds"
        if hazard.index is None or hazard.length is None:
            return words
        signed = hazard.index - (1 << 32) if hazard.index >> 31 else hazard.index
        return f"{words}, at index {signed} of {hazard.length}"
    one, two = hazard.invocations
    here, there = (f"{each.file}:{each.line}" for each in (site, other))
    who = f"{here} races with itself" if here == there else f"{here} and {there} race"
    return (
        f"{who} on {site.variable}: invocation {one} {_verb(site)} byte {hazard.offset} and "
        f"invocation {two} {_verb(other)} it, with no workgroup barrier between them"
    )


def _verb(site: Site) -> str:
    return "writes" if writes(site) else "reads"
