"""The changes that traces show: of hazards, and of what a kernel wastes."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, takewhile

from gpuprobe.analysis.compare.changes import Change, Verdict
from gpuprobe.analysis.compare.matching import Match, match_stages, same_work
from gpuprobe.analysis.results import Results
from gpuprobe.analysis.rises import Rise, Spending, is_counted, rises
from gpuprobe.counts.novelty import Counted, new_hazards
from gpuprobe.counts.records import Counts
from gpuprobe.counts.sample import updates
from gpuprobe.model.plan import FRAME
from gpuprobe.store.format import StageRecord, VariantRecord

_LEAST = {
    "uncoalesced": 0.02,
    "bank-conflicts": 0.02,
    "load-path": 0.1,
    "atomic-contention": 0.1,
    "divergence": 0.25,
}
"""The share of the modelled cost from which each counts. Any `if` brings a little divergence."""
_SURE = 1.2
"""A trade is known to be a bad one only if the model makes it that much slower in all."""

Stages = tuple[list[StageRecord], list[StageRecord]]
"""The old and the new ones that do the same part of the work."""


def count_changes(match: Match, same_data: bool) -> tuple[list[Change], list[str]]:
    changes: dict[tuple[Verdict, str], Change] = {}  # What many variants share is one change.
    uncompared = 0
    for pair in match.pairs:
        old, new = pair
        if not old.status == new.status == "ok" or same_work(old, new):
            continue
        parts = _parts(old, new)
        traced = [each for each in parts if all(s.counts for s in chain(*each))]
        counted = [each for each in traced if all(map(is_counted, chain(*each)))]
        uncompared += any(_may_differ(each) for each in parts if each not in counted)
        found = _lost(parts), _hazards(match, traced), _waste(match, pair, counted, same_data)
        for verdict, detail in chain(*found):
            change = Change(verdict, "counts", detail, match.name, new.values)
            changes.setdefault((verdict, detail), change)
    note = (
        f"The counts of {uncompared:,} changed variants were not compared in full, as one run "
        "lacks them. `gpuprobe check -o RUN` counts more than a sweep does."
    )
    return [*changes.values()], [note] if uncompared else []


def work_change(match: Match, old: VariantRecord, new: VariantRecord, stage: str) -> float | None:
    """The logarithm of what a stage of `new` spends over what it did, if both were counted."""
    parts = [
        (olds, news)
        for olds, news in filter(_may_differ, _parts(old, new))
        if stage == FRAME or news == [new.stages[stage]]
    ]
    olds, news = ([each for part in parts for each in part[side]] for side in range(2))
    if not all(map(is_counted, olds + news)):
        return None
    counted = _counts_of(match.old, olds), _counts_of(match.new, news)
    before, after = (sum(Spending(each).loads.values()) for each in counted)
    is_one_vendor = len({each.vendor.name for each in chain(*counted)}) == 1
    return math.log(after / before) if before * after and is_one_vendor else None


def _parts(old: VariantRecord, new: VariantRecord) -> list[Stages]:
    """Stage by stage, unless work may have moved between stages."""
    stages = match_stages(old, new)
    olds, news = [*stages.paired.values(), *stages.removed], [*stages.paired, *stages.added]
    if stages.added or stages.removed:
        return [([old.stages[name] for name in olds], [new.stages[name] for name in news])]
    return [([old.stages[a]], [new.stages[b]]) for a, b in zip(olds, news, strict=True)]


def _may_differ(part: Stages) -> bool:
    olds, news = ([each.work for each in side] for side in part)
    return olds != news or None in news


def _lost(parts: Sequence[Stages]) -> Iterator[tuple[Verdict, str]]:
    for olds, news in parts:
        if any(each.counts for each in olds):
            for why in filter(None, (each.uncounted for each in news if not each.counts)):
                yield "inconclusive", f"it can no longer be traced: {why}"


def _hazards(match: Match, parts: Sequence[Stages]) -> Iterator[tuple[Verdict, str]]:
    old = _counted(match.old, [each for olds, _ in parts for each in olds])
    new = _counted(match.new, [each for _, news in parts for each in news])
    yield from (("regression", words) for words in new_hazards(old, new))
    yield from (("improvement", f"gone: {words}") for words in new_hazards(new, old))


def _waste(
    match: Match,
    pair: tuple[VariantRecord, VariantRecord],
    parts: Sequence[Stages],
    same_data: bool,
) -> Iterator[tuple[Verdict, str]]:
    olds = [_counts_of(match.old, each) for each, _ in parts]
    news = [_counts_of(match.new, each) for _, each in parts]
    if len(rows := dict.fromkeys(each.vendor.name for each in chain(*olds, *news))) > 1:
        if match.same_device:
            yield "inconclusive", f"it was counted for {', then for '.join(rows)}"
        return
    old_bytes, new_bytes = (sum(c.distinct_bytes or 0 for c in chain(*s)) for s in (olds, news))
    scale = 1 if same_data or not old_bytes * new_bytes else new_bytes / old_bytes
    worse, better, least = list[Rise](), list[Rise](), min(_LEAST.values())
    before = after = 0.0
    for old_part, new_part, stages in zip(olds, news, parts, strict=True):
        old, new = Spending(old_part, scale), Spending(new_part)
        up = rises(old, _sure(new, match.new, pair[1], stages[1]), least)
        down = rises(new, _sure(old, match.old, pair[0], stages[0]), least)
        if up or down:
            worse, better = worse + up, better + down
            before, after = before + old.duration, after + new.duration
    # A fix may cost a little of one thing to save much of another.
    is_trade = sum(each.share for each in better) > sum(each.share for each in worse) / 3
    for rise in filter(_counts, worse):
        if not is_trade or after > _SURE * before:
            yield "regression", f"{rise.cause}: {rise.words}"
        elif after > before:
            gains = ", ".join(each.cause for each in better)
            yield "inconclusive", f"{rise.cause}: {rise.words}; but less {gains}"
    for rise in filter(_counts, better if after < before else []):
        yield "improvement", f"{rise.cause}: it was {rise.words}"


def _sure(
    spent: Spending, run: Results, variant: VariantRecord, stages: Sequence[StageRecord]
) -> Spending:
    """Less the waste that may be there by chance. A stage without counts may have atomics."""

    def is_after_atomics(stage: StageRecord) -> bool:
        earlier = map(run.counts, takewhile(lambda e: e is not stage, variant.stages.values()))
        return any(not each or any(map(updates, each.sites)) for each in earlier)

    after = map(is_after_atomics, stages)
    return replace(spent, excused=[*map(Counts.by_chance, spent.stages, after)])


def _counts(rise: Rise) -> bool:
    return rise.cause in _LEAST and rise.share >= _LEAST[rise.cause]


def _counts_of(run: Results, stages: Sequence[StageRecord]) -> list[Counts]:
    return [counts for counts, _ in _counted(run, stages)]


def _counted(run: Results, stages: Sequence[StageRecord]) -> list[Counted]:
    return [(counts, run.sources(each)) for each in stages if (counts := run.counts(each))]
