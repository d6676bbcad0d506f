"""What one instruction asks of the memory that serves it: sectors, banks and collisions."""

import numpy as np

from gpuprobe.counts import runs
from gpuprobe.counts.instructions import Instruction
from gpuprobe.counts.sample import BUFFERS, Requests, updates
from gpuprobe.counts.vendors import BANK_BYTES, Vendor
from gpuprobe.model.plan import Array
from gpuprobe.model.trace import Site

_ENOUGH_ROWS = 4096
"""For finding the distance that most lanes keep."""
_CHEAPER = 1.25
"""A request that is only unaligned, or at an edge, is within this of the mean."""


def figures(instruction: Instruction, site: Site, vendor: Vendor) -> dict[str, Array]:
    """Fields of SiteCounts, for each request."""
    requests = instruction.requests
    # Sorting moves no row out of its request.
    keys = np.sort(runs.joined(requests.number, instruction.offsets))
    new = runs.changes(keys)
    addresses = requests.count(new)
    found = {"addresses": addresses}
    if updates(site):
        found["collisions"] = _longest(new, requests.starts)
    if site.space in BUFFERS:
        found["sectors"] = requests.count(runs.changes(keys // vendor.sector))
        found["cache_lines"] = requests.count(runs.changes(keys // vendor.cache_line))
        found["fewest_sectors"] = -(-addresses * len(instruction.used) // vendor.sector)
    if site.space == "workgroup":
        found["ways"], found["fewest_ways"] = _ways(instruction, site, vendor)
    return found


def _ways(instruction: Instruction, site: Site, vendor: Vendor) -> tuple[Array, Array]:
    """The banks serve as many lanes at once as their width has room for: half of a subgroup for
    64 bits, a quarter for 128. Each such phase takes a turn for each word of its busiest bank."""
    requests, width = instruction.requests, max(instruction.width, BANK_BYTES)
    slots = vendor.banks * BANK_BYTES // width
    lanes = np.full(len(requests), slots, np.uint32)
    if width > BANK_BYTES and site.kind == "load":
        lanes[_paired(requests, instruction.offsets)] *= 2
    new = runs.changes(requests.number, requests.lane // lanes[requests.number])
    words = runs.distinct(runs.joined(runs.numbered(new), instruction.offsets // width))
    banks = np.sort(words >> 32 << 32 | words & slots - 1)
    turns = _longest(runs.changes(banks), runs.starts(banks >> 32))
    phases = requests.count(new)
    return np.add.reduceat(turns, np.cumsum(phases) - phases), phases


def _paired(requests: Requests, offsets: Array) -> Array:
    """Whether each lane of a request reads what its neighbour does, or each what the next but one
    does. A phase then serves twice as many."""
    paired = np.zeros(len(requests), bool)
    for bit in (1, 2):
        apart = np.zeros(len(offsets), bool)
        for ahead in range(1, bit + 1):
            together = requests.number[ahead:] == requests.number[:-ahead]
            partners = together & (requests.lane[ahead:] ^ requests.lane[:-ahead] == bit)
            apart[ahead:] |= partners & (offsets[ahead:] != offsets[:-ahead])
        paired |= requests.count(apart) == 0
    return paired


def _longest(new: Array, groups: Array) -> Array:
    """The longest run in each group, given the rows that start runs and groups."""
    firsts = np.flatnonzero(new)
    return np.maximum.reduceat(runs.lengths(firsts, len(new)), np.searchsorted(firsts, groups))


def stride(instruction: Instruction, costs: Array | None) -> int | None:
    """`costs` are each request's. Where one call of a function wastes, the others do not count."""
    number, offsets = instruction.requests.number, instruction.offsets
    if costs is not None:
        is_costly = (_CHEAPER * costs >= costs.mean())[number]
        number, offsets = number[is_costly], offsets[is_costly]
    steps = np.diff(offsets[:_ENOUGH_ROWS].astype(np.int64))
    return _usual(steps[np.diff(number[:_ENOUGH_ROWS]) == 0])


def step(instruction: Instruction, trips: int = 0, lanes: int = 0) -> int | None:
    """The bytes from an access to that of so many trips later and lanes on, if most agree."""
    requests, head = instruction.requests, slice(_ENOUGH_ROWS)
    keys = runs.joined(requests.workgroup[head], requests.context[head]) << 12 | requests.lane[head]
    _, now, later = np.intersect1d(keys + (trips << 12) + lanes, keys, return_indices=True)
    return _usual(instruction.offsets[later].astype(np.int64) - instruction.offsets[now])


def _usual(steps: Array) -> int | None:
    if not len(steps):
        return None
    steps = np.sort(np.abs(steps))
    middle = steps[len(steps) // 2]
    return int(middle) if np.mean(steps == middle) >= 2 / 3 else None


def contention(
    instruction: Instruction, vendor: Vendor, weights: Array, kept: float
) -> tuple[int, float]:
    """An atomic's `queue` and `repeats`, from that share of its events.

    A request updates the distinct words of a sector in one turn. Only those cache lines count in
    which two of the sampled workgroups met on an address.
    """
    requests = instruction.requests
    keys = np.sort(runs.joined(requests.number, instruction.offsets))
    sectors = runs.starts(keys // vendor.sector)
    turns = _longest(runs.changes(keys), sectors) / kept
    workgroup, line = (
        requests.workgroup[sectors],
        runs.halves(keys[sectors])[1] // vendor.cache_line,
    )

    pairs = np.sort(runs.joined(requests.workgroup, instruction.offsets))
    firsts = runs.starts(pairs)
    addresses = np.sort(runs.halves(pairs[firsts])[1])
    common = np.isin(line, addresses[~runs.changes(addresses)] // vendor.cache_line)
    _, queue = np.unique(line[common], return_inverse=True)
    queues = np.bincount(queue, (turns * weights[workgroup])[common])

    # An address that was seen once stands for as many as were thinned out.
    once = int(np.count_nonzero(runs.lengths(firsts, len(pairs)) == 1))
    repeats = len(pairs) / kept / (len(firsts) - once + once / kept)
    return round(float(queues.max(initial=0))), repeats
