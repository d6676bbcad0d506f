"""From a stage's counts to the causes that they point to. A healthy kernel has none."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from gpuprobe.counts.costs import Part, duration, parts, savings
from gpuprobe.counts.idle import UNDERFILLED, Idle
from gpuprobe.counts.lines import mean
from gpuprobe.counts.records import Counts, SiteCounts
from gpuprobe.counts.sample import updates, writes

_FEW_WORKGROUPS = 8
"""Too few to occupy even a small GPU."""
_LONG_CYCLES = 250
"""A subgroup with less to do takes no longer than its dispatch does."""


@dataclass(frozen=True)
class Suspect:
    cause: str
    sites: tuple[int, ...]
    """The one to cite comes first. The shape of a grid or a workgroup has none."""
    file: str | None
    line: int | None
    evidence: str
    share: float
    """Of the modelled cost."""
    speedup: float | None
    """The model's, if this alone were fixed. None where it depends on the size of the GPU."""


def suspects(counts: Counts, least: float = 0.15) -> list[Suspect]:
    """The largest first. Each would gain at least that much once the others were fixed, so that
    one fault does not hide another."""
    every = parts(counts)
    total = sum(part.cycles for part in every)
    now = [(part.unit, part.cycles) for part in every]
    healthy = [(part.unit, part.cycles) for part in every if not part.cause]
    found = []
    for cause, sites, own in _groups(counts, every):
        share = sum(part.cycles for part in own) / total
        alone = duration([*healthy, *((part.unit, part.cycles) for part in own)])
        if alone < (1 + least) * duration(healthy) or share < least / 5:
            continue
        without = duration([*now, *((unit, -cycles) for unit, cycles in savings(own))])
        cited = counts.sites[sites[0]] if sites else None
        file, line = (cited.file, cited.line) if cited else (None, None)
        words = _evidence(counts, cause, sites)
        found.append(Suspect(cause, sites, file, line, words, share, duration(now) / without))
    found.sort(key=lambda suspect: -suspect.share)
    if 0 < counts.workgroups <= _FEW_WORKGROUPS and _is_long(counts, healthy):
        plural = "s" if counts.workgroups > 1 else ""
        words = f"the grid has only {counts.workgroups} workgroup{plural}, with much to do in each"
        found.append(Suspect("small-grid", (), None, None, words, 0, None))
    return found


def _is_long(counts: Counts, healthy: Sequence[tuple[str, float]]) -> bool:
    subgroups = -(-counts.workgroup_size // counts.vendor.lanes)
    return sum(cycles for _, cycles in healthy) / counts.workgroups / subgroups > _LONG_CYCLES


def _groups(counts: Counts, every: Sequence[Part]) -> list[tuple[str, tuple[int, ...], list[Part]]]:
    """The waste that one change would remove, and its sites."""
    wasted: dict[int | None, float] = defaultdict(float)
    for part in every:
        if part.cause:
            wasted[part.blamed] += part.cycles
    groups, idle = defaultdict(list), Idle(counts)
    for part in every:
        if part.cause:
            groups[part.cause, _subject(idle, part, wasted)].append(part)
    found = []
    for (cause, subject), own in groups.items():
        blamed = {part.blamed for part in own if part.blamed is not None}
        sites = sorted(blamed, key=lambda at: (at != subject, -round(wasted[at]), at))
        found.append((cause, tuple(sites), own))
    return found


def _subject(idle: Idle, part: Part, wasted: Mapping[int | None, float]) -> object:
    if part.blamed is None or part.cause in ("barriers", "slow-arithmetic"):
        return None
    site = idle.sites[part.blamed]
    if part.cause == "divergence":
        return _outermost(idle, part.blamed, wasted)
    if part.cause == "imbalance":
        return part.blamed
    # One layout of a workgroup's array serves its loads and its stores.
    return site.variable, site.space != "workgroup" and writes(site)


def _outermost(idle: Idle, branch: int, wasted: Mapping[int | None, float]) -> int:
    """The first of a chain of `else if` or of early returns, or of any nest of branches that all
    diverge."""
    *_, outer = None, *idle.blame(idle.sites[branch].parent or 0)
    if outer is None or outer == UNDERFILLED or idle.sites[outer].kind != "branch":
        return branch
    diverges = wasted.get(outer, 0) > wasted[branch] / 5
    return _outermost(idle, outer, wasted) if diverges else branch


def _evidence(counts: Counts, cause: str, indices: Sequence[int]) -> str:
    lanes = counts.vendor.lanes
    if cause == "underfilled-subgroups":
        room = -(-counts.workgroup_size // lanes) * lanes
        size = counts.workgroup_size
        return f"a workgroup of {size} leaves {room - size} of its subgroups' {room} lanes idle"
    every = [counts.sites[index] for index in indices]
    site = every[0]
    here = [each for each in every if (each.line, each.kind) == (site.line, site.kind)]
    invocations = counts.workgroups * counts.workgroup_size
    what = f"{_accesses(site)} {site.variable}"

    def figure(name: str) -> str:
        return _number(mean(here, name))

    match cause:
        case "uncoalesced":
            fewest = figure("fewest_sectors")
            return f"{what} touch {figure('sectors')} sectors a request, where {fewest} would do"
        case "bank-conflicts":
            fewest = figure("fewest_ways")
            return f"{what} take {figure('ways')} turns of the banks, where {fewest} would do"
        case "load-path":
            return f"{what} ask for {figure('addresses')} addresses, which are served one by one"
        case "atomic-contention":
            words = f"{what} put {figure('collisions')} of {lanes} lanes on one address"
            return f"{words}, and {site.queue:,} updates on one cache line" if site.queue else words
        case "barriers":
            each = sum(one.executions for one in every) / invocations
            if all(one.needless for one in every):
                return f"a workgroup waits at {_number(each)} barriers that order no traced access"
            return f"a workgroup waits at {_number(each)} barriers, and passes little on at each"
        case "slow-arithmetic":
            like = [one for one in every if (one.operation == "pow") == (site.operation == "pow")]
            each = sum(one.executions * one.size for one in like) / invocations
            name = "powers" if site.operation == "pow" else "integer divisions"
            return f"an invocation works out {_number(each)} {name}"
        case "divergence":
            return _divergence(counts, indices)
    return _imbalance(site)


def _divergence(counts: Counts, branches: Sequence[int]) -> str:
    arms = [(at, site) for at, site in enumerate(counts.sites) if site.parent in branches]
    parents = {site.parent for site in counts.sites}
    nests = {counts.sites[branch].parent for branch in branches}
    arms = [(at, site) for at, site in arms if at not in nests and site.opens and site.requests]
    if not any(site.calls or sum(site.operations) or at in parents for at, site in arms):
        return "the lanes that leave here sit idle while the rest go on"
    active = sum(site.executions for _, site in arms) / sum(site.requests for _, site in arms)
    return f"its arms run with {_number(active)} of {counts.vendor.lanes} lanes active"


def _imbalance(loop: SiteCounts) -> str:
    ratios = {
        "lane of a subgroup": loop.lane_imbalance or 1,
        "subgroup of a workgroup": loop.subgroup_imbalance or 1,
        "workgroup": loop.workgroup_imbalance or 1,
    }
    worst = max(ratios, key=ratios.__getitem__)
    most = "" if loop.is_repeated else f" and up to {_number(loop.most_trips)}"
    return (
        f"the loop makes {_number(loop.trips)} trips on average{most}; the slowest {worst} makes "
        f"{_number(ratios[worst])} times as many as the average one"
    )


def _accesses(site: SiteCounts) -> str:
    if updates(site):
        return "atomics on"
    return "stores to" if writes(site) else "loads from"


def _number(value: float | None) -> str:
    return f"{value or 0:,.1f}".removesuffix(".0")
