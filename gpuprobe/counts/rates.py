"""What one request at a site costs, in cycles of one core, and which part of that is waste.

The figures roughly fit the times of benchmarks/causes/ on an H200. Other GPUs are taken to have
the same proportions.
"""

import math
from collections.abc import Iterator
from typing import Literal

from gpuprobe.counts.records import Counts, SiteCounts
from gpuprobe.counts.sample import BUFFERS, updates, writes

Unit = Literal["arithmetic", "cache", "memory"]
"""These work at the same time. The first cache also holds workgroup memory."""
Rate = tuple[Unit, float, str | None]
"""A unit's cycles, with their cause if they are waste."""

_FLOATING, _INTEGER, _BLOCK = 0.15, 0.2, 0.1
_ISSUED = 4
"""Instructions in a cycle."""
_SPECIAL, _POWER, _DIVISION = 2.0, 3.5, 6.0
_CHEAP = 0.5
"""The shift or the product that could take a costly operation's place."""
_LAUNCH = 2.0
_BARRIER = 1.25
_MANY_BARRIERS = 32
_FETCH = 2.0
"""A sector from memory. Looking up a cache line, or a turn of the banks, takes one cycle."""
_WRITE = 1.0
"""Each sector of each store goes on to the second cache."""
_CONSTANT = 4.0
"""Each further address of a request to the constant cache."""
CORES = 100
_QUEUE = 2.0 * CORES
"""All cores wait while one cache line is updated."""
_SCATTERED = 1.5
"""Sectors over the fewest."""
_COMBINED = ("add", "sub", "min", "max", "and", "or", "xor")
"""Compilers make one atomic of a subgroup's, where they can see that the address is the same."""


def rates(counts: Counts, site: SiteCounts) -> Iterator[Rate]:
    vendor = counts.vendor
    wide = vendor.lanes / 32
    if site.kind == "block":
        floating, integer, _ = site.operations
        yield "arithmetic", wide * (_BLOCK + _FLOATING * floating + _INTEGER * integer), None
        if site is counts.sites[0]:
            yield "arithmetic", _LAUNCH, None
    elif site.kind == "barrier" and site.operation not in ("subgroup", "fence"):
        alone = counts.workgroup_size <= vendor.lanes
        wasted = site.needless or _hands_over_little(counts)
        yield "arithmetic", 0 if alone else _BARRIER, "barriers" if wasted else None
    elif site.kind == "costly":
        full, least = (wide * max(site.size, 1) * each for each in _costly(site))
        yield "arithmetic", least, None
        yield "arithmetic", full - least, "slow-arithmetic"
    elif site.space in BUFFERS and site.sectors:
        yield from _buffer_rates(counts, site)
    elif site.space == "workgroup" and site.ways and site.fewest_ways:
        passes = max(min(vendor.lanes, counts.workgroup_size) / vendor.banks, 1)
        yield "cache", passes * site.fewest_ways, None
        yield "cache", passes * (site.ways - site.fewest_ways), "bank-conflicts"
        if site.collisions and not _is_combined(site):
            yield "cache", passes * (site.collisions - site.ways), "atomic-contention"
    elif site.space in ("uniform", "constant") and site.addresses:
        yield "arithmetic", _BLOCK, None
        if vendor.serial_constants:
            yield "cache", _CONSTANT * (site.addresses - 1), "load-path"
    elif site.space == "private":
        # Lanes' copies are interleaved, so each distinct index is in a cache line of its own.
        yield "cache", site.addresses or 1, None
    elif site.space and site.kind != "barrier":
        size = site.size if site.collective else site.size * site.executions / site.requests
        yield "cache", max(size / vendor.cache_line, 1), None
        if site.space != "workgroup":
            yield "memory", _WRITE * size / 32, None


def issued(counts: Counts, site: SiteCounts) -> float:
    """Roughly the machine instructions of one request."""
    if site.kind == "block":
        floating, integer, _ = site.operations
        if site.opens and site.parent is not None and counts.sites[site.parent].kind == "loop":
            integer = max(integer - 2, 0)  # Unrolling takes the counter and its test away.
        launch = _LAUNCH * (site is counts.sites[0])
        return _ISSUED * (launch + _BLOCK + _FLOATING * floating + _INTEGER * integer)
    if site.kind == "costly":
        return site.size * (_ISSUED * _DIVISION if _costly(site)[0] == _DIVISION else 2)
    return 2 * (site.instructions or 1)  # An address or a condition, and what uses it.


def _buffer_rates(counts: Counts, site: SiteCounts) -> Iterator[Rate]:
    vendor, size = counts.vendor, counts.vendor.sector / 32
    sectors, fewest, lines = site.sectors or 1, site.fewest_sectors or 1, site.cache_lines or 1
    fetched, needed = site.fetched_sectors or 0, site.needed_sectors or 0
    cause = "uncoalesced" if _is_scattered(counts, site) else None
    if updates(site) and (site.repeats or 1) >= 2:
        cause = "atomic-contention"
    least = min(lines, math.ceil(fewest * vendor.sector / vendor.cache_line))
    yield "cache", least, None
    yield "cache", lines - least, cause
    yield "memory", _FETCH * size * needed, None
    yield "memory", _FETCH * size * (fetched - needed), cause
    if writes(site):
        yield "memory", _WRITE * size * fewest, None
        yield "memory", _WRITE * size * (sectors - fewest), cause
    if site.collisions and not _is_combined(site):
        yield "memory", _WRITE * (site.collisions - 1), "atomic-contention"
    if site.queue and site.repeats:
        combined = (site.collisions or 1) if _is_combined(site) else 1
        each = _QUEUE * site.queue / combined / site.requests
        # One update of an address from each workgroup is as few as there can be.
        once = each / max(site.repeats / combined, 1)
        yield "memory", once, None
        yield "memory", each - once, "atomic-contention"


def _hands_over_little(counts: Counts) -> bool:
    """Whether a workgroup waits far more often than a tree does, for a value or two each time."""
    shared = [site for site in counts.sites if site.space == "workgroup"]
    waits = sum(site.executions for site in shared if site.kind == "barrier")
    stores = sum(site.executions for site in shared if writes(site))
    many = waits >= _MANY_BARRIERS * counts.workgroups * counts.workgroup_size
    return many and stores * _MANY_BARRIERS <= waits


def _is_scattered(counts: Counts, site: SiteCounts) -> bool:
    """A row that is merely not aligned is not, nor what costs no more than a row of words."""
    sectors, fewest = site.sectors or 1, site.fewest_sectors or 1
    lanes, sector = counts.vendor.lanes, counts.vendor.sector
    is_row = site.stride is not None and site.stride * lanes <= fewest * sector
    if sectors <= lanes * 4 / sector or (is_row and sectors <= fewest + 1):
        return False
    return sectors >= _SCATTERED * fewest and not _is_appended(counts, site)


def _is_appended(counts: Counts, site: SiteCounts) -> bool:
    """Whether it goes to the slots that one counter hands out.

    A software GPU's threads take those in turns, by chance, which scatters a subgroup's slots.
    """
    counters = (counts.sites[index] for index in site.follows)
    return (site.stride or 0) < counts.vendor.sector and any(
        each.addresses == 1 and each.executions > each.requests >= site.requests
        for each in counters
    )


def _is_combined(site: SiteCounts) -> bool:
    return site.offset is not None and site.operation in _COMBINED


def _costly(site: SiteCounts) -> tuple[float, float]:
    """Its cycles, and the fewest that the same result could take."""
    if site.operation in ("/", "%") and "int" in site.dtype:
        return _CHEAP if site.doubles else _DIVISION, _CHEAP
    if site.operation == "pow":
        return _POWER, _POWER if (site.operand or 0) % 1 else _CHEAP
    return _SPECIAL, _SPECIAL
