"""What a workgroup, and the whole grid, must move to and from a buffer."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from gpuprobe.counts import runs
from gpuprobe.counts.instructions import WIDEST, Instruction
from gpuprobe.counts.vendors import Vendor
from gpuprobe.model.plan import Array

_FIRST_CACHE = 32 << 10


class Use(NamedTuple):
    instruction: Instruction
    base: int
    """Where its variable starts in the buffer."""
    kept: float
    """The share of its events that the trace has."""


class Traffic(NamedTuple):
    sectors: float
    """The distinct ones that each sampled workgroup must fetch, summed."""
    used: float
    """The share of their bytes that it accesses."""
    distinct_bytes: float
    """Of the whole grid."""


def traffic(uses: Sequence[Use], vendor: Vendor, weights: Array) -> Traffic:
    """Of all reads of one buffer, or all writes.

    Bytes that several sampled workgroups touch are common to the grid, and count once. The others
    count for each workgroup and trip that the sample stands for, up to the range that they span.
    """
    grain = math.gcd(WIDEST, *(edge for use in uses for edge in _edges(use.instruction.used)))
    parts = []
    for instruction, base, _ in uses:
        chunks = runs.distinct(runs.joined(instruction.requests.workgroup, instruction.offsets))
        parts += [chunks + base + byte for byte in instruction.used if byte % grain == 0]
    grains = runs.distinct(np.concatenate(parts))
    sectors = int(np.count_nonzero(runs.changes(grains // vendor.sector)))

    sizes = [len(use.instruction.offsets) * len(use.instruction.used) for use in uses]
    thinning = sum(size / use.kept for size, use in zip(sizes, uses, strict=True)) / sum(sizes)
    workgroup, offset = runs.halves(grains)
    used = len(grains) * grain / (sectors * vendor.sector)
    if thinning > 1:  # What was thinned out may lie in the gaps.
        low, high = runs.bounds(offset, runs.starts(workgroup))
        used = max(used, min(len(grains) * grain * thinning / (high - low + grain).sum(), 1))
    offset, workgroup = runs.halves(np.sort(runs.joined(offset, workgroup)))
    firsts = runs.starts(offset)
    alone = runs.lengths(firsts, len(offset)) == 1
    scaled = np.where(alone, weights[workgroup[firsts]] * thinning, 1).sum() * grain
    span = offset[-1] - offset[0] + grain
    # What is small stays in a core's cache for the next workgroup.
    fetched = sectors * len(firsts) / len(grains) if span <= _FIRST_CACHE else sectors
    return Traffic(fetched, used, min(scaled, span))


def _edges(used: set[int]) -> set[int]:
    """Where its stretches start and end."""
    return used ^ {byte + 1 for byte in used}
