"""The counts of each line of the source, from those of its sites."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from gpuprobe.counts.rates import issued
from gpuprobe.counts.records import Counts, LineCounts, SiteCounts
from gpuprobe.counts.sample import writes


def lines(counts: Counts) -> list[LineCounts]:
    """Those that have code, in order."""
    by_line = defaultdict(list)
    for index, site in enumerate(counts.sites):
        for line in site.lines if site.kind == "block" else [site.line]:
            by_line[site.file, line].append(index)
    return [of_sites(counts, by_line[place], place) for place in sorted(by_line) if place[1] > 0]


def of_sites(
    counts: Counts, indices: Iterable[int], place: tuple[str, int] | None = None
) -> LineCounts:
    """Reads and writes are averaged apart, and the figures are of those that waste more."""
    sites = [counts.sites[index] for index in indices]
    blocks = [site for site in sites if site.kind == "block"] or sites
    slots = counts.vendor.lanes * sum(site.requests for site in blocks)
    loop = max(sites, key=lambda site: (site.trips or 0) * site.requests)
    barriers = [site.executions for site in sites if site.kind == "barrier"]
    invocations = max(counts.workgroups * counts.workgroup_size, 1)
    return LineCounts(
        *(place or (sites[0].file, sites[0].line)),
        max(site.executions for site in sites),
        sum(site.executions for site in blocks) / slots if slots else None,
        *_worse(sites, "sectors", "fewest_sectors"),
        *_worse(sites, "ways", "fewest_ways"),
        collisions=mean(sites, "collisions"),
        trips=loop.trips,
        lane_imbalance=loop.lane_imbalance,
        subgroup_imbalance=loop.subgroup_imbalance,
        barriers=sum(barriers) / invocations if barriers else None,
    )


def active_lanes(counts: Counts) -> float | None:
    """Of a whole stage: the mean over its machine instructions, from 0 to 1."""
    weights = [(issued(counts, site), site) for site in counts.sites if site.requests]
    slots = counts.vendor.lanes * sum(weight * site.requests for weight, site in weights)
    return sum(weight * site.executions for weight, site in weights) / slots if slots else None


def mean(sites: Iterable[SiteCounts], figure: str) -> float | None:
    """Over the requests of those accesses that have it."""
    known = [
        (getattr(site, figure), site.requests * (site.instructions or 0))
        for site in sites
        if getattr(site, figure) is not None
    ]
    total = sum(requests for _, requests in known)
    return round(sum(value * requests for value, requests in known) / total, 4) if total else None


def _worse(
    sites: Sequence[SiteCounts], figure: str, fewest: str
) -> tuple[float | None, float | None]:
    sides = [[site for site in sites if writes(site) == side] for side in (False, True)]
    pairs = [(mean(side, figure), mean(side, fewest)) for side in sides]
    return max(pairs, key=lambda pair: ((pair[0] or 0) / (pair[1] or 1), pair[0] or 0))
