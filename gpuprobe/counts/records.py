"""What is counted of a stage, as plain data. Every sum is scaled from the sample to the grid."""

from dataclasses import dataclass
from typing import Literal

from gpuprobe.counts.vendors import Vendor
from gpuprobe.model.trace import Site


@dataclass(frozen=True)
class SiteCounts(Site):
    """A request is one execution by a subgroup. A figure is None where it has no meaning, or
    where the sample has no event to take it from."""

    executions: int = 0
    requests: int = 0
    packed: bool = False
    """Of a block: only a workgroup's first so many invocations run it, as in `if i < n`."""

    instructions: float | None = None
    """Of an access: several for a wide one, and a part of one if it merges with its neighbours.
    The next figures are for each request of such an instruction."""
    stride: int | None = None
    """The bytes between neighbouring lanes of its costlier requests, if most are equally far
    apart."""
    stride_y: int | None = None
    """Likewise between invocations that are neighbours in y."""
    sectors: float | None = None
    fewest_sectors: float | None = None
    """As many as would hold the same bytes side by side."""
    cache_lines: float | None = None
    fetched_sectors: float | None = None
    """Its share of the distinct sectors that its workgroup touches: those that miss the cache."""
    needed_sectors: float | None = None
    """As many as would hold the bytes of those that the workgroup uses."""
    ways: float | None = None
    """The turns that the banks of workgroup memory take."""
    fewest_ways: float | None = None
    addresses: float | None = None
    """The distinct ones."""
    collisions: float | None = None
    """Of an atomic: the most lanes on one address."""
    queue: int | None = None
    """Of an atomic on a buffer: the updates of the busiest cache line that workgroups share,
    which wait for each other across the whole grid."""
    repeats: float | None = None
    """How often a workgroup updates each of the addresses that it updates."""
    reads_unwritten: bool | None = None
    """Of an access to workgroup memory: it may read what nothing has written yet."""

    needless: bool | None = None
    """Of a barrier: every traced exchange stays in order if all such go, or leave their loops."""
    operand: float | None = None
    """Of a costly site: its divisor or exponent, if only one was seen."""
    doubles: bool = False
    """Its divisor climbs through the powers of two, as in a tree, which unrolling can fold."""

    trips: float | None = None
    """Of a loop: the mean, each time that an invocation reaches it."""
    most_trips: float | None = None
    """The largest such mean of any one invocation."""
    is_repeated: bool = False
    """Some invocation reaches it more than once."""
    lane_imbalance: float | None = None
    """The trips of a subgroup's slowest lane over those of its average lane."""
    subgroup_imbalance: float | None = None
    """Those of a workgroup's slowest subgroup over those of its average subgroup."""
    workgroup_imbalance: float | None = None
    """Those of the slowest workgroup over those of the average one."""


@dataclass(frozen=True)
class LineCounts:
    file: str
    line: int
    executions: int
    active_lanes: float | None
    """From 0 to 1."""
    sectors_per_request: float | None
    fewest_sectors: float | None
    bank_ways: float | None
    fewest_ways: float | None
    collisions: float | None = None
    trips: float | None = None
    lane_imbalance: float | None = None
    subgroup_imbalance: float | None = None
    barriers: float | None = None
    """For each workgroup."""


@dataclass(frozen=True)
class Hazard:
    cause: Literal["race", "out-of-bounds"]
    sites: tuple[int, ...]
    """Of a race: the write, and the access that nothing orders it with."""
    index: int | None = None
    length: int | None = None
    """An index that was out of bounds, and the length of its array."""
    invocations: tuple[int, ...] = ()
    """Two that race, by their local indices, in the order of `sites`."""
    offset: int | None = None
    """The byte of the variable that they race for."""


@dataclass(frozen=True)
class Counts:
    vendor: Vendor
    workgroups: int
    sampled: int
    """The workgroups that were traced."""
    workgroup_size: int
    sites: tuple[SiteCounts, ...]
    """In the order of the program's sites."""
    hazards: tuple[Hazard, ...] = ()
    requested_bytes: int = 0
    """What the invocations read from buffers and textures, and write to them."""
    distinct_bytes: int | None = None
    """The same with each byte read once and written once: what the kernel must move."""
    shared_bytes: int = 0
    """What they read from workgroup memory and write to it."""
    operations: int = 0
    """Floating and costly ones, or integer ones if those are more."""
    subgroup_size: int | None = None
    """If the kernel uses subgroups: the size that it was traced with."""
    workgroup_width: int | None = None
    """In x, if the workgroup has more than one row."""

    def __post_init__(self) -> None:
        """Counts also come from run folders, and all that reads them relies on this."""
        for index, site in enumerate(self.sites):
            is_placed = site.parent is None or site.parent < index
            is_placed &= all(0 <= each < len(self.sites) for each in site.follows)
            if not is_placed or (site.executions and not (site.requests and self.workgroups)):
                raise ValueError(f"site {index} cannot have been counted so")
        if any(each.cause == "race" and len(each.invocations) != 2 for each in self.hazards):
            raise ValueError("a race takes two invocations")

    def by_chance(self, after_atomics: bool) -> set[int]:
        """The sites whose counts may depend on the order in which atomics happen to run: its own
        or, with `after_atomics`, those of the stages that made its data.

        An atomic that one lane runs for all moves them together, but may give them other data.
        """
        per_lane = {n for n, site in enumerate(self.sites) if site.executions > site.requests}
        return {
            index
            for index, site in enumerate(self.sites)
            if site.operation == "compare-exchange"
            or per_lane.intersection(site.follows)
            or (site.indirect and (site.follows or after_atomics))
        }

    @property
    def caveat(self) -> str | None:
        if self.subgroup_size in (None, self.vendor.lanes):
            return None
        return (
            f"The kernel uses subgroups and was traced with {self.subgroup_size} lanes in each. "
            f"Lines whose work depends on that would count differently with {self.vendor.lanes}."
        )
