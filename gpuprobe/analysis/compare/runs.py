"""Compares two runs."""

import math
from collections.abc import Iterator, Sequence

from gpuprobe.analysis.compare.changes import VERDICTS, Change, Comparison
from gpuprobe.analysis.compare.counted import count_changes
from gpuprobe.analysis.compare.exact import compiler_changes, status_changes
from gpuprobe.analysis.compare.matching import Match, match, match_stages
from gpuprobe.analysis.compare.outputs import output_changes
from gpuprobe.analysis.compare.times import time_changes
from gpuprobe.analysis.results import Results
from gpuprobe.compiler.targets import caveat
from gpuprobe.errors import InputError
from gpuprobe.store.format import BAD, GOOD


def compare(old: Results, new: Results, threshold: float) -> Comparison:
    if not 0 < threshold < math.inf:
        raise InputError(f"threshold = {threshold}: give a fraction above zero, such as 0.05")
    matches = match(old, new)
    changes, notes = list(_gaps(old, new, matches)), list(_unmatched(old, new, matches))
    for each in matches:
        timed, remarks = time_changes(each, threshold)
        outputs = [*output_changes(each)]
        counted, uncounted = count_changes(each, same_data=not outputs)
        changes += [*status_changes(each), *outputs, *counted, *compiler_changes(each), *timed]
        notes += [*each.differences(), *_other_stages(each), *uncounted, *remarks]
        if words := caveat(each.name):
            notes.append(f"{each.name}: {words}.")
    changes.sort(key=lambda each: (VERDICTS.index(each.verdict), -(each.ratio or math.inf)))
    return Comparison(changes, notes, sum(len(each.pairs) for each in matches), threshold)


def _gaps(old: Results, new: Results, matches: Sequence[Match]) -> Iterator[Change]:
    """What keeps the comparison from being whole, and new variants that do not work."""
    pairs = [pair for each in matches for pair in each.pairs]
    if not any(before.status in GOOD and after.status in GOOD for before, after in pairs):
        yield Change("inconclusive", "coverage", "no variant ran in both runs on a like device")
    for age, run, other in (("old", old, new), ("new", new, old)):
        if other.manifest.timer and not run.manifest.timer:
            yield Change("inconclusive", "coverage", f"the {age} run has no times to compare")
        if not run.manifest.complete:
            yield Change("inconclusive", "coverage", f"the {age} run is incomplete")
        for device, message in run.manifest.failed_devices.items():
            yield Change("inconclusive", "coverage", f"in the {age} run, {message}", device)
    kept = {before.id for before, _ in pairs}
    for record in old.variants.values():
        if record.id not in kept and record.status in GOOD:
            detail = "it is in the old run only"
            yield Change("inconclusive", "coverage", detail, record.device, record.values)
    matched = {after.id for _, after in pairs}
    for record in new.variants.values():
        # Two searches try other variants, and expect some to be of no use.
        if record.id not in matched and record.status in BAD and new.manifest.kind != "tune":
            detail = f"new, and {record.status}: {record.reason}"
            yield Change("regression", "status", detail, record.device, record.values)


def _other_stages(match: Match) -> list[str]:
    notes = []
    for old, new in match.pairs:
        if old.status in GOOD and new.status in GOOD:
            stages = match_stages(old, new)
            notes += [f"The stage {b} is now {a}." for a, b in stages.paired.items() if a != b]
            notes += [f"The stage {name} is new." for name in stages.added]
            notes += [f"The stage {name} is gone." for name in stages.removed]
    return list(dict.fromkeys(notes))


def _unmatched(old: Results, new: Results, matches: Sequence[Match]) -> Iterator[str]:
    pairs = [pair for each in matches for pair in each.pairs]
    for age, run in (("old", old), ("new", new)):
        if alone := len(run.variants) - len(pairs):
            devices = ", ".join(run.manifest.devices)
            yield f"{alone:,} variants are in the {age} run only ({devices})."
    if still := sum(
        before.status == after.status and after.status in BAD for before, after in pairs
    ):
        yield f"{still:,} variants fail in both runs."
