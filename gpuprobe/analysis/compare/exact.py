"""The changes that need no clock: of status and of the compiled code."""

from collections.abc import Iterator, Mapping
from typing import Any

from gpuprobe.analysis.compare.changes import Change, Verdict
from gpuprobe.analysis.compare.matching import Match
from gpuprobe.compiler.occupancy import REGISTERS
from gpuprobe.store.format import VariantRecord

GOOD = ("ok", "compiled")
BAD = ("unchecked", "wrong", "failed", "timeout")


def status_changes(match: Match) -> Iterator[Change]:
    for old, new in match.pairs:
        if old.status == new.status or {old.status, new.status} <= {*GOOD}:
            continue
        verdict: Verdict = "inconclusive"
        if new.status in GOOD:
            verdict = "improvement"
        elif new.status in BAD or (old.status in GOOD and match.same_device):
            verdict = "regression"
        detail = f"{old.status} -> {new.status}" + (f": {new.reason}" if new.reason else "")
        yield Change(verdict, "status", detail, match.name, new.values)


def compiler_changes(match: Match) -> Iterator[Change]:
    if not match.same_device:
        return
    seen = set()
    for old, new in match.pairs:
        for stage in _compiled_in_both(old, new):
            before, after = old.stages[stage], new.stages[stage]
            for verdict, detail in _statistics_changes(before.columns, after.columns):
                # A stage that many variants share is one change, not many.
                if (change := (before.source, after.source, after.assembly, detail)) in seen:
                    continue
                seen.add(change)
                if not match.same_compiler:
                    verdict, detail = "inconclusive", f"{detail}, with another compiler"
                yield Change(verdict, "compiler", detail, match.name, new.values, stage)


def _compiled_in_both(old: VariantRecord, new: VariantRecord) -> list[str]:
    good = old.status in GOOD and new.status in GOOD
    return [stage for stage in new.stages if good and stage in old.stages]


def _statistics_changes(
    old: Mapping[str, Any], new: Mapping[str, Any]
) -> Iterator[tuple[Verdict, str]]:
    def rise(column: str) -> float:
        return float(new[column] - old[column]) if column in old and column in new else 0

    def words(*columns: str) -> str:
        return ", ".join(f"{name} {old[name]:,} -> {new[name]:,}" for name in columns if rise(name))

    if "registers" in old and "registers" not in new:
        yield "inconclusive", "the new run has no compiler statistics"
    if rise("occupancy"):
        worse = rise("occupancy") < 0
        step = f"occupancy {old['occupancy']:.0%} -> {new['occupancy']:.0%}"
        causes = words("registers", "shared_bytes", "workgroup_size", "subgroup_size")
        limit = f"limited by {new['occupancy_limit']}" * (
            new["occupancy_limit"] != REGISTERS and worse
        )
        yield (
            "regression" if worse else "improvement",
            ", ".join(filter(None, [step, causes, limit])),
        )
    if spills := rise("scratch_bytes") or rise("spill_stores"):
        detail = words("scratch_bytes", "spill_stores", "spill_loads")
        yield ("regression", f"new spills: {detail}") if spills > 0 else ("improvement", detail)
    # Fewer fast loads alone are only less code.
    if rise("fast_loads") * rise("slow_loads") < 0:
        detail, lost = words("fast_loads", "slow_loads"), rise("fast_loads") < 0
        yield ("regression", f"lost fast loads: {detail}") if lost else ("improvement", detail)
