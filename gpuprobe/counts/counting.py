"""The counts of a trace, as a vendor's GPU would run it."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import fields
from itertools import pairwise
from typing import Any

import numpy as np

from gpuprobe.counts import memory, runs
from gpuprobe.counts.barriers import needless
from gpuprobe.counts.exchanges import exchanges
from gpuprobe.counts.hazards import hazards
from gpuprobe.counts.instructions import Instruction, instructions
from gpuprobe.counts.records import Counts, SiteCounts
from gpuprobe.counts.sample import (
    BUFFERS,
    Requests,
    by_subgroup,
    is_addressed,
    reads,
    updates,
    weights,
    writes,
)
from gpuprobe.counts.traffic import Use, traffic
from gpuprobe.counts.vendors import Vendor
from gpuprobe.model.plan import Array, View
from gpuprobe.model.trace import Site, Trace

_OUTER = (*BUFFERS, "uniform", "texture")
_DIGITS = 4


def count(trace: Trace, vendor: Vendor) -> Counts:
    counter = _Counter(trace, vendor)
    inside = defaultdict(list)
    for index, site in enumerate(trace.sites):
        inside[site.parent].append(index)
    for index, site in enumerate(trace.sites):
        if site.kind == "block":
            counter.block(index, inside[index])
    for index, site in enumerate(trace.sites):
        if site.opens and site.parent is not None and trace.sites[site.parent].kind == "loop":
            counter.loop(site.parent, index)
    distinct = [counter.traffic(group) for group in counter.by_resource()]
    variables = exchanges(trace)
    for index, could_go in needless(trace, variables).items():
        counter.found[index]["needless"] = could_go
    for touches in variables:
        for index, unwritten in touches.unwritten_reads().items():
            counter.found[index]["reads_unwritten"] = unwritten

    sites = tuple(map(_record, trace.sites, counter.found))
    return Counts(
        vendor,
        workgroups=math.prod(trace.grid),
        sampled=len(trace.workgroups),
        workgroup_size=math.prod(trace.workgroup_size),
        sites=sites,
        hazards=hazards(trace, vendor.lanes, variables),
        requested_bytes=sum(_moved(site) for site in sites if site.space in _OUTER),
        distinct_bytes=None if None in distinct else round(sum(filter(None, distinct))),
        shared_bytes=sum(_moved(site) for site in sites if site.space == "workgroup"),
        operations=_operations(sites),
        subgroup_size=trace.subgroup_size,
        workgroup_width=trace.workgroup_size[0] if max(trace.workgroup_size[1:]) > 1 else None,
    )


def _record(site: Site, found: dict[str, Any]) -> SiteCounts:
    """Rounded, so that the order of a sum's terms does not show."""
    for name, value in found.items():
        if isinstance(value, float) and name != "operand":
            found[name] = round(float(value), _DIGITS)
    return SiteCounts(**{each.name: getattr(site, each.name) for each in fields(Site)}, **found)


def _operations(sites: Sequence[SiteCounts]) -> int:
    """Counters and indices hide behind floating work, or go when a compiler unrolls."""
    integer = sum(site.executions * site.operations.integer for site in sites)
    return max(integer, sum(site.executions * sum(site.operations) for site in sites) - integer)


def _moved(site: SiteCounts) -> int:
    times = site.requests if site.collective else site.executions
    return times * site.size * (reads(site) + writes(site))


class _Counter:
    def __init__(self, trace: Trace, vendor: Vendor) -> None:
        self.trace, self.vendor, self.weights = trace, vendor, weights(trace)
        self.found: list[dict[str, Any]] = [{} for _ in trace.sites]
        self.instructions: dict[int, list[Instruction]] = defaultdict(list)
        self.kept: dict[int, float] = {}
        """The share of each site's events that the trace has."""

    def total(self, values: Array) -> float:
        """Over the grid, of a row of values for each sampled workgroup."""
        return float((values.sum(axis=1) * self.weights).sum())

    def block(self, index: int, inside: list[int]) -> None:
        executions, events = self.trace.executions[index], self.trace.events.get(index)
        total = self.total(executions)
        requests = self.total(by_subgroup(executions, self.vendor.lanes))
        if events is not None and events.whole.any():
            block = Requests(events, events.whole, self.vendor.lanes, self.weights)
            # Lanes that run it in different trips need more requests than the busiest one has.
            requests = max(requests, total / block.active)
            self.found[index]["packed"] = block.packed
            self.kept |= dict.fromkeys(inside, len(block.lane) / int(executions.sum()))
            self.accesses(inside, block)
        for each in (index, *(at for at in inside if self.trace.sites[at].kind != "block")):
            self.found[each] |= {"executions": round(total), "requests": round(requests)}
            if self.trace.sites[each].kind == "costly":
                self.found[each] |= self.operands(each)

    def accesses(self, inside: list[int], block: Requests) -> None:
        sums: dict[int, dict[str, float]] = defaultdict(lambda: defaultdict(float))
        costs: dict[int, Array | None] = {}
        for made in instructions(self.trace, inside, block, self.vendor):
            each = memory.figures(made, self.trace.sites[min(made.sites)], self.vendor)
            figures = {name: made.requests.mean(values) for name, values in each.items()}
            for index, parts in made.sites.items():
                self.instructions[index].append(made)
                costs.setdefault(index, each.get("sectors", each.get("ways")))
                for name, value in {"instructions": 1, **figures}.items():
                    sums[index][name] += value * parts / len(made.sites)
        for index, summed in sums.items():
            site, first = self.trace.sites[index], self.instructions[index][0]
            number = summed["instructions"]
            found = self.found[index]
            found |= {name: value / number for name, value in summed.items()}
            found |= {"instructions": number, "stride": memory.stride(first, costs[index])}
            across, down, _ = self.trace.workgroup_size
            if down > 1:
                found["stride_y"] = memory.step(first, lanes=across)
            if updates(site) and site.space in BUFFERS:
                contended = memory.contention(first, self.vendor, self.weights, self.kept[index])
                found["queue"], found["repeats"] = contended

    def operands(self, index: int) -> dict[str, Any]:
        values, dtype = self.trace.events[index].value, self.trace.sites[index].dtype
        if values is None or dtype not in ("float32", "int32", "uint32"):
            return {}
        seen = runs.distinct(values).astype(np.uint32).view(dtype).tolist()
        if len(seen) == 1 and abs(seen[0]) < 1 << 32:
            return {"operand": float(seen[0])}
        return {"doubles": len(seen) > 3 and all(2 * a == b for a, b in pairwise(seen))}

    def loop(self, index: int, body: int) -> None:
        arrivals, trips = self.trace.executions[index], self.trace.executions[body]
        loop, inner = self.found[index], self.found[body]
        if not loop["executions"]:
            return
        loop["trips"] = inner["executions"] / loop["executions"]
        loop["most_trips"] = float((trips / np.maximum(arrivals, 1)).max())
        loop["is_repeated"] = bool(arrivals.max() > 1)
        if not inner["executions"]:
            return
        loop["lane_imbalance"] = max(inner["requests"] / loop["requests"] / loop["trips"], 1.0)
        subgroups = by_subgroup(trips, self.vendor.lanes)
        arrived = by_subgroup(arrivals, self.vendor.lanes) > 0
        slowest = subgroups.max(axis=1, keepdims=True)
        loop["subgroup_imbalance"] = self.total(slowest * arrived) / self.total(subgroups)
        mean = self.total(slowest) / self.total(arrived.max(axis=1, keepdims=True))
        loop["workgroup_imbalance"] = float(slowest.max() / mean)

    def view(self, index: int) -> View:
        name = self.trace.sites[index].variable
        return self.trace.views.get(name) or View(name)

    def by_resource(self) -> list[list[int]]:
        """The sites that read each buffer or texture, and those that write it."""
        groups = defaultdict(list)
        for index, site in enumerate(self.trace.sites):
            for way in (reads, writes):
                if site.space in _OUTER and way(site) and self.found[index]["executions"]:
                    groups[self.view(index).resource, way].append(index)
        return list(groups.values())

    def traffic(self, group: list[int]) -> float | None:
        """Notes what each site fetches, and gives their distinct bytes."""
        uses = {
            id(made): Use(made, self.view(index).offset, self.kept[index])
            for index in group
            for made in self.instructions[index]
        }
        sites = {
            index: _record(self.trace.sites[index], dict(self.found[index])) for index in group
        }
        # Where the addresses are not known, all that is bound may be touched.
        unseen = [site for index, site in sites.items() if not self.instructions[index]]
        bound = max((site.extent or 0 for site in sites.values()), default=0)
        if any(not is_addressed(site) for site in unseen) and not bound:
            return None
        distinct = sum(_moved(site) / (1 + updates(site)) for site in unseen)
        if uses:
            found = traffic(list(uses.values()), self.vendor, self.weights)
            self.fetches(sites, found.sectors, found.used)
            distinct += found.distinct_bytes
        return min(distinct, bound) if unseen and bound else distinct

    def fetches(self, sites: dict[int, SiteCounts], distinct: float, used: float) -> None:
        """Shares a buffer's distinct sectors out among the sites that ask for them."""
        asked = {
            index: site.sectors * site.instructions * len(self.instructions[index][0].requests)
            for index, site in sites.items()
            if site.sectors and site.instructions
        }
        for index in asked:
            site, first = sites[index], self.instructions[index][0]
            misses, share = min(distinct / sum(asked.values()), 1), used
            # Thinning hides that a lane finds in the next trips what it fetched in this one.
            step = memory.step(first, trips=1) if self.kept[index] < 1 else None
            if step is not None and step < self.vendor.sector:
                misses = min(misses, step / self.vendor.sector)
                share = max(share, len(first.used) / max(step, len(first.used)))
            fetched = (site.sectors or 0) * misses
            self.found[index] |= {"fetched_sectors": fetched, "needed_sectors": fetched * share}
