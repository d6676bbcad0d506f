"""What-if builds that change which code runs, and on which lanes."""

import math
from collections.abc import Iterator, Sequence

import numpy as np

from gpuprobe.compiler.architectures import architecture
from gpuprobe.shader.what_if.edits import Constant, Drop, Formula, Pad, Regroup, Steer
from gpuprobe.strategies.profiling.subject import Subject, WhatIf

_RANK = "((((lane + group * 1031u) * 0x9E3779B1u) >> 16u) * 0x85EBCA6Bu)"
_LEADERS = f"(subgroupMax(({_RANK} & 0xFFFF0000u) | (old & 0xFFFFu)) & 0xFFFFu)"
"""The choice of one active lane, which differs from subgroup to subgroup. So all code runs as often
as it did, on average."""
_BY_CHANCE = 0.6
"""That average is over few subgroups in a sample."""
_ROOMY = 64
"""Invocations in a workgroup that no GPU finds too small."""
_LARGEST = 256
_FULL_GRID = 1 << 18
"""Invocations that fill a large GPU, for one that does not tell."""
_FEWEST_SPLITS = 6
"""With a sixth of the room, every core may have work."""
_FEWER_WORKGROUPS = 0.75


def uniform(subject: Subject, sites: Sequence[int]) -> Iterator[WhatIf]:
    null = f"(({_LEADERS} & zero) | old)"
    yield _steered("each subgroup taking one way", dict.fromkeys(sites, (_LEADERS, null)))


def balanced(subject: Subject, sites: Sequence[int]) -> Iterator[WhatIf]:
    every = subject.counts.sites

    def counted(loop: int) -> tuple[Formula, Formula]:
        # A mean that is no whole number is reached over sixteen workgroups.
        trips = f"(({round(16 * (every[loop].trips or 0))}u + group % 16u) / 16u)"
        is_once = subject.trace.executions[loop].max() == 1
        more = f"u32(count < {trips})" if is_once else f"u32(count % ({trips} + 1u) < {trips})"
        return f"(old & zero) | {more}", f"({more} & zero) | old"

    loops = [n for n in sites if every[n].kind == "loop"]
    yield _steered("the mean number of trips in every lane", {n: counted(n) for n in loops}, 0.2)
    exits = [
        n
        for n, site in enumerate(every)
        if site.kind == "branch" and site.parent is not None and every[site.parent].parent in loops
    ]
    yield from uniform(subject, [*loops, *exits])


def without_barriers(subject: Subject, sites: Sequence[int]) -> Iterator[WhatIf]:
    yield WhatIf("no barrier there", tuple(map(Drop, sites)))


def cheapened(subject: Subject, sites: Sequence[int]) -> Iterator[WhatIf]:
    """Each divisor becomes the one that was seen most, and a whole power a square."""
    edits, names = [], set()
    for n in sites:
        site, events = subject.counts.sites[n], subject.trace.events.get(n)
        if events is None or events.value is None or not len(events.value):
            continue
        values, times = np.unique(events.value.astype("u4"), return_counts=True)
        if site.operation != "pow" and 0 < (divisor := int(values[times.argmax()])) < 1 << 31:
            edits.append(Constant(n, divisor))
            names.add("constant divisors")
        elif site.operation == "pow" and not (values.view("f4") % 1).any():
            edits.append(Constant(n, 2))
            names.add("products for powers")
    if edits:
        yield WhatIf(" and ".join(sorted(names)), tuple(edits))


def regrouped(subject: Subject, sites: Sequence[int] = ()) -> Iterator[WhatIf]:
    """Only where invocations know nothing of each other."""
    counts, program, across = subject.counts, subject.program, subject.trace.grid[0]
    cooperates = program.shared_bytes or any("subgroup" in each for each in program.features)
    if cooperates or any(site.kind == "barrier" for site in counts.sites):
        return
    size, lanes = counts.workgroup_size, counts.vendor.lanes

    def fitness(factor: int) -> tuple[float, float]:
        total = size * factor
        return round(total / (total + -total % lanes), 1), -abs(math.log(total / _ROOMY))

    # The workgroups that are left over must be too few to matter.
    factors = [f for f in range(2, _LARGEST // size + 1) if across % f <= across / 50]
    if factor := max(factors, key=fitness, default=None):
        yield WhatIf(
            f"workgroups of {size * factor}",
            (Regroup(factor),),
            is_exact=across % factor == 0,
            slack=_BY_CHANCE,
        )


def repeated(subject: Subject, sites: Sequence[int] = ()) -> Iterator[WhatIf]:
    """As many copies of the work as fill the chip, and as there are trips to share out."""
    counts = subject.counts
    room = subject.columns.get("predicted_workgroups", _FULL_GRID // counts.workgroup_size)
    trips = max((site.trips or 0 for site in counts.sites), default=0)
    repeats = int(min(room // counts.workgroups, trips))
    if repeats >= _FEWEST_SPLITS and subject.trace.grid[2] == 1:
        change = f"the work shared among {repeats * counts.workgroups:,} workgroups"
        yield WhatIf(change, repeats=repeats, slack=_BY_CHANCE)


def padded(subject: Subject) -> Iterator[WhatIf]:
    """Fewer workgroups on each core, to learn whether more would help."""
    core, vulkan = architecture(subject.device), subject.device.vulkan
    room, used = subject.columns.get("predicted_workgroups"), subject.program.shared_bytes
    if not (core and room and vulkan and vulkan.compute_units):
        return
    if fewer := int(_FEWER_WORKGROUPS * room / vulkan.compute_units):
        size = core.shared_bytes // fewer // core.shared_step * core.shared_step
        if (more := size - core.shared_reserved - used) > 0:
            yield WhatIf("less occupancy still", (Pad(more),), is_exact=True)


def _steered(
    change: str, choices: dict[int, tuple[Formula, Formula]], slack: float = _BY_CHANCE
) -> WhatIf:
    edits, null = (tuple(Steer(n, each[i]) for n, each in choices.items()) for i in range(2))
    return WhatIf(change, edits, null, slack=slack)
