"""What one version of a kernel spends more on than another, by the cost that its counts model."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, repeat

from gpuprobe.analysis.profile.advice import advice
from gpuprobe.counts.costs import Part, duration, parts
from gpuprobe.counts.rates import Unit
from gpuprobe.counts.records import Counts
from gpuprobe.counts.suspects import suspects
from gpuprobe.store.format import StageRecord

ARITHMETIC, TRAFFIC, BARRIERS = WORK = "arithmetic", "traffic", "waiting"
"""What is spent and is no waste. The rest goes by the names of causes."""
_WORSE = 1.25
"""Samples of equal work differ by less."""

Loads = dict[tuple[str, Unit], float]


@dataclass(frozen=True)
class Rise:
    cause: str
    share: float
    """The cycles that it adds, over those that both versions spend."""
    slowdown: float
    """What those would do to the time. Little, if they can hide behind another unit's."""
    words: str
    file: str | None = None
    line: int | None = None
    advice: str | None = None


@dataclass(frozen=True, eq=False)
class Spending:
    """That of some stages together."""

    stages: Sequence[Counts]
    scale: float = 1
    """Brings it to another size of data."""
    excused: Sequence[Collection[int]] = ()
    """For each stage, the sites whose waste is left out."""

    @cached_property
    def loads(self) -> Loads:
        found: Loads = defaultdict(float)
        for counts, excused in zip(self.stages, chain(self.excused, repeat(())), strict=False):
            for part in parts(counts):
                if part.blamed not in excused or not part.cause:
                    found[_name(counts, part), part.unit] += part.cycles * self.scale
        return dict(found)

    def cycles(self, *names: str) -> float:
        return sum(cycles for (name, _), cycles in self.loads.items() if name in names)

    @property
    def duration(self) -> float:
        return _duration(self.loads)


def is_counted(stage: StageRecord) -> bool:
    """Counts that come with a reason for having none hold only the hazards."""
    return bool(stage.counts and not stage.uncounted)


def rises(before: Spending, after: Spending, least: float) -> list[Rise]:
    """Those with at least that share, the largest first."""
    common = {key: min(cycles, before.loads.get(key, 0)) for key, cycles in after.loads.items()}
    if not (total := sum(common.values())):
        return []
    growth = max(after.cycles(*WORK) / (before.cycles(*WORK) or 1), 1)
    found = []
    for name in dict.fromkeys(name for name, _ in after.loads):
        old, new = before.cycles(name), after.cycles(name)
        # Waste that only grows with the work is no new fault.
        if (share := (new - old) / total) >= least and (
            name in WORK or new > _WORSE * growth * old
        ):
            own = {key: cycles for key, cycles in after.loads.items() if key[0] == name}
            slowdown = _duration(common | own) / _duration(common)
            found.append(_worded(Rise(name, share, slowdown, ""), before, after))
    return sorted(found, key=lambda each: -each.share)


def _duration(loads: Loads) -> float:
    return duration((unit, cycles) for (_, unit), cycles in loads.items())


def _name(counts: Counts, part: Part) -> str:
    if part.cause:
        return part.cause
    if counts.sites[part.site].kind == "barrier":
        return BARRIERS
    return ARITHMETIC if part.unit == "arithmetic" else TRAFFIC


def _worded(rise: Rise, before: Spending, after: Spending) -> Rise:
    name = rise.cause
    if name in WORK:
        return _in_general(rise, before, after)
    known = {each.evidence for counts in before.stages for each in suspects(counts, 0)}
    alike = [(s, counts) for counts in after.stages for s in suspects(counts, 0) if s.cause == name]
    if not alike:
        return _in_general(rise, before, after)
    worst, counts = max(alike, key=lambda pair: (pair[0].evidence not in known, pair[0].share))
    words = f"{worst.file}:{worst.line}, {worst.evidence}" if worst.line else worst.evidence
    cure = advice(name, counts, worst.sites)
    return replace(rise, words=words, file=worst.file, line=worst.line, advice=cure)


def _in_general(rise: Rise, before: Spending, after: Spending) -> Rise:
    old, new = before.cycles(rise.cause), after.cycles(rise.cause)
    return replace(rise, words=f"{new / old:,.2f}x by the counts" if old else "the other has none")
