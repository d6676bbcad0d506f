"""The changes that need no clock: of status and of the compiled code."""

from collections.abc import Iterator, Mapping
from typing import Any

from gpuprobe.analysis.compare.changes import Change, Verdict
from gpuprobe.analysis.compare.matching import Match, match_stages, same_work
from gpuprobe.compiler.occupancy import REGISTERS
from gpuprobe.store.format import BAD, GOOD, VariantRecord

Columns = Mapping[str, Any]
_SPILLS = ("scratch_bytes", "spill_stores", "spill_loads")
_LOADS = ("fast_loads", "slow_loads")


def status_changes(match: Match) -> Iterator[Change]:
    for old, new in match.pairs:
        if old.status == new.status == "unchecked" and not same_work(old, new):
            detail = "it changed, and is unchecked in both runs"
            yield Change("inconclusive", "status", detail, match.name, new.values)
        if old.status == new.status or {old.status, new.status} <= {*GOOD, "screened"}:
            continue
        verdict: Verdict = "inconclusive"
        if new.status in (*GOOD, "screened"):
            verdict = "improvement"
        elif new.status in BAD or (old.status in GOOD and match.same_device):
            verdict = "regression"
        detail = f"{old.status} -> {new.status}" + (f": {new.reason}" if new.reason else "")
        yield Change(verdict, "status", detail, match.name, new.values)


def compiler_changes(match: Match) -> Iterator[Change]:
    seen = set()
    for old, new in match.pairs:
        if old.status not in GOOD or new.status not in GOOD:
            continue
        for stage, verdict, detail in _variant_changes(match, old, new):
            record = new.stages.get(stage) or old.stages[stage]
            # A stage that many variants share is one change, not many.
            if (change := (stage, record.source, record.assembly, detail)) in seen:
                continue
            seen.add(change)
            if not match.same_compiler:
                verdict, detail = "inconclusive", f"{detail}, with another compiler"
            yield Change(verdict, "compiler", detail, match.name, new.values, stage)


def _variant_changes(
    match: Match, old: VariantRecord, new: VariantRecord
) -> Iterator[tuple[str, Verdict, str]]:
    stages = match_stages(old, new)
    has_statistics = any("registers" in each.columns for each in old.stages.values())
    if not match.same_device:
        if has_statistics and not (match.is_timed or same_work(old, new)):
            yield next(iter(new.stages)), "inconclusive", "its statistics cannot be compared"
        return
    for stage, old_stage in stages.paired.items():
        before, after = old.stages[old_stage].columns, new.stages[stage].columns
        if new.status == "compiled" and "registers" not in before:
            yield stage, "inconclusive", "the old run has no compiler statistics"
        yield from ((stage, *each) for each in _statistics_changes(before, after))
    # A new stage may be a part of any old one, so it is held to the worst of them.
    worst = {
        name: max(each.columns.get(name, 0) for each in old.stages.values()) for name in _SPILLS
    }
    for stage in stages.added if has_statistics else []:
        for verdict, detail in _spill_changes(worst, new.stages[stage].columns):
            if verdict == "regression":
                yield stage, verdict, f"a new stage, with {detail}"
    if (has_statistics or new.status == "compiled") and not match.is_timed:
        for stage in [*stages.added, *stages.removed]:
            age = "new" if stage in stages.added else "old"
            yield stage, "inconclusive", f"it is in the {age} run only, and no frame was timed"


def _statistics_changes(old: Columns, new: Columns) -> Iterator[tuple[Verdict, str]]:
    judged = ("registers", "occupancy", "lane_fill", *_SPILLS, *_LOADS)
    if lost := [name for name in judged if old.get(name) and name not in new]:
        yield "inconclusive", f"the new run does not tell {', '.join(lost)}"
    if lanes := _rise(old, new, "lane_fill"):
        step = f"lanes in use {old['lane_fill']:.0%} -> {new['lane_fill']:.0%}"
        detail = f"{step}, {_words(old, new, 'workgroup_size', 'subgroup_size')}"
        yield "regression" if lanes < 0 else "improvement", detail
    yield from _occupancy_changes(old, new)
    yield from _spill_changes(old, new)
    yield from _load_changes(old, new)


def _occupancy_changes(old: Columns, new: Columns) -> Iterator[tuple[Verdict, str]]:
    if not (rise := _rise(old, new, "occupancy")):
        return
    # Fewer subgroups in flight are no loss if they hold more invocations, and the reverse.
    busy = new["occupancy"] * new["lane_fill"] - old["occupancy"] * old["lane_fill"]
    if _rise(old, new, "workgroup_size") and busy * rise <= 0:
        return
    parts = [
        f"occupancy {old['occupancy']:.0%} -> {new['occupancy']:.0%}",
        _words(old, new, "registers", "shared_bytes", "workgroup_size", "subgroup_size"),
    ]
    if rise < 0 and new["occupancy_limit"] != REGISTERS:
        parts.append(f"limited by {new['occupancy_limit']}")
    yield "regression" if rise < 0 else "improvement", ", ".join(filter(None, parts))


def _spill_changes(old: Columns, new: Columns) -> Iterator[tuple[Verdict, str]]:
    if rise := next(filter(None, (_rise(old, new, name) for name in _SPILLS)), 0):
        detail = _words(old, new, *_SPILLS)
        yield ("regression", f"new spills: {detail}") if rise > 0 else ("improvement", detail)


def _load_changes(old: Columns, new: Columns) -> Iterator[tuple[Verdict, str]]:
    fast, slow, lanes = (_rise(old, new, name) for name in (*_LOADS, "lane_fill"))
    if fast * slow >= 0:  # Fewer fast loads alone are only less code.
        return
    detail = _words(old, new, *_LOADS)
    if fast > 0:
        if lanes >= 0:
            yield "improvement", detail
    elif lanes <= 0 or not _rise(old, new, "workgroup_size"):
        yield "regression", f"lost fast loads: {detail}"
    elif old["workgroup_size"] > 1:  # A lone invocation's loads are all uniform, and so scalar.
        yield "inconclusive", f"more lanes are in use, but it lost fast loads: {detail}"


def _rise(old: Columns, new: Columns, name: str) -> float:
    return float(new[name] - old[name]) if name in old and name in new else 0


def _words(old: Columns, new: Columns, *names: str) -> str:
    changed = (name for name in names if _rise(old, new, name))
    return ", ".join(f"{name} {old[name]:,} -> {new[name]:,}" for name in changed)
