"""Chooses the builds that are timed, and turns their times into each suspect's gain."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from gpuprobe.compiler.savings import loads_made_fast, recompiled
from gpuprobe.shader.what_if.edits import Pad
from gpuprobe.store.profiles import Trial
from gpuprobe.strategies.profiling.subject import WhatIf

Columns = Mapping[str, Any]
_MOST_TOGETHER = 4
_OF_THE_COMPILER = "idle-code", "load-path", "runtime-checks", "occupancy"
_WORTH_FIXING = 1.15
_MATTERS, _SLOWER = 1.05, 1.08
_MOSTLY_DISPATCH = 1 / 3
_MORE_OCCUPANCY, GOOD_OCCUPANCY = 1.25, 0.5


class Timed(NamedTuple):
    record: int
    ratio: float
    """Its time over the kernel's."""
    columns: Columns


@dataclass(frozen=True)
class Floor:
    """Shares of the kernel's time that no change can take away."""

    dispatch: float = 0
    ceiling: float = 0


def companions(believed: Mapping[int, WhatIf], most_inexact: int) -> list[int]:
    """Those that can be made together. Two costs may each hide the other, so that only the kernel
    without both, against the kernel without one, shows what the other is."""
    chosen: dict[int, WhatIf] = {}
    for n, each in sorted(believed.items(), key=lambda item: item[1].checks is not False):
        stands_alone = each.checks or each.repeats > 1 or Pad in _targets(each)
        clashes = any(_targets(each) & _targets(other) for other in chosen.values())
        inexact = sum(o.drops_zeroing or not o.is_exact for o in [each, *chosen.values()])
        if not (stands_alone or clashes or inexact > most_inexact):
            chosen[n] = each
    return [*chosen][:_MOST_TOGETHER]


def doubted(trial: Trial, why: str) -> Trial:
    """Without a build, the counts' estimate stands if there is one. Spills are a fact."""
    if trial.cause == "spills" and trial.share is None:
        return trial
    return trial.model_copy(update={"doubt": why, "share": trial.share if trial.speedup else None})


def less_symptoms(trials: Sequence[Trial], before: Columns, without_idle: Columns) -> list[Trial]:
    """Low occupancy and spills that go with the idle code are its doing, and it gets their rank."""
    gone = _improved(before, without_idle).keys() - {"load-path"}
    is_clear = without_idle.get("scratch_bytes") == 0
    cured = [each for each in trials if each.cause in gone and (is_clear or not each.sites)]
    shares = [each.share for each in cured if each.share]
    share = max(shares) if shares and len(shares) == len(cured) else None
    return [
        each.model_copy(update={"share": share}) if share and each.cause == "idle-code" else each
        for each in trials
        if each not in cured
    ]


def alone(
    trial: Trial, what_if: WhatIf, timed: Timed, kernel: Columns, floor: Floor
) -> dict[str, Any]:
    """The trial's fields that follow from its own build."""
    fields = {"build": timed.record, "change": what_if.change, "measured": True}
    left = timed.ratio
    if what_if.repeats > 1:
        if floor.dispatch > _MOSTLY_DISPATCH:
            return {"doubt": "so short a dispatch cannot tell", "speedup": None, "share": None}
        # Copies share their data, so a cache may let them beat the ceiling of the work itself.
        left = max(floor.dispatch + (left - floor.dispatch) / what_if.repeats, floor.ceiling)
    elif Pad in _targets(what_if):
        return _with_more_occupancy(trial, timed, kernel)
    elif left > _SLOWER and not what_if.null:
        doubt = f"with {what_if.change} it takes {left:.2f}x as long, which hides any gain"
        return {"doubt": doubt, "speedup": None, "share": None}
    elif trial.cause in _OF_THE_COMPILER:
        fields["evidence"] = borne_out(trial, kernel, timed.columns) or trial.evidence
    return fields | {"speedup": 1 / left}


def less_null(timed: Timed, null: Timed, share: float) -> dict[str, Any]:
    """The edits' own cost is what the null build adds, and falls with the requests that pay it."""
    left = timed.ratio - (null.ratio - 1) * share
    left = min(max(left, timed.ratio / null.ratio), max(timed.ratio, timed.ratio / null.ratio))
    return {"speedup": 1 / left, "against": null.record}


def unhidden(trials: Sequence[Trial], without: Timed, all_but: Sequence[Timed]) -> list[Trial]:
    """`without` has none of these suspects' costs, and each of `all_but` has one of them."""
    gains = [each.ratio / without.ratio for each in all_but]
    real = [
        trial
        for trial, gain in zip(trials, gains, strict=True)
        if (own := trial.speedup or 0) >= _MATTERS or (gain >= _MATTERS and own * _MATTERS >= 1)
    ]
    done = []
    for trial, gain in zip(trials, gains, strict=True):
        others = tuple(dict.fromkeys(t.cause for t in real if t.measured and t is not trial))
        fields: dict[str, Any] = {}
        if trial.measured and others and gain >= _WORTH_FIXING * max(trial.speedup or 1, 1):
            fields = {"later_speedup": gain, "hidden_by": others}
        elif trial.doubt and gain >= _WORTH_FIXING:
            rest = " and ".join(dict.fromkeys(t.cause for t in trials if t is not trial))
            fields = {"doubt": f"{trial.doubt}; in a build without {rest}, it gains {gain:.2f}x"}
        done.append(trial.model_copy(update=fields))
    return done


def borne_out(trial: Trial, before: Columns, after: Columns) -> str | None:
    """Its evidence with the statistics that got better by enough to matter, if any did."""
    words = " and ".join(_improved(before, after).values())
    return f"{trial.evidence}; without that, {words}" if words else None


def _improved(before: Columns, after: Columns) -> dict[str, str]:
    """In words, by cause."""
    known, found = before.keys() & after.keys(), {}
    if "occupancy" in known and (new := after["occupancy"]) >= _WORTH_FIXING * before["occupancy"]:
        found["occupancy"] = f"occupancy goes from {before['occupancy']:.0%} to {new:.0%}"
    for name, title in {"spill_loads": "spill loads", "scratch_bytes": "bytes of scratch"}.items():
        if name in known and after[name] < before[name] / _WORTH_FIXING:
            found["spills"] = f"{title} go from {before[name]:,} to {after[name]:,}"
    if loads := loads_made_fast(before, after):
        found["load-path"] = f"{loads} loads take the fast path"
    return found


def _with_more_occupancy(trial: Trial, padded: Timed, kernel: Columns) -> dict[str, Any]:
    """Part of the time is taken to be in inverse proportion to occupancy."""
    now, less = kernel["occupancy"], padded.columns.get("occupancy", 1)
    if less >= now:
        return {"doubt": "padding did not lower it"}
    if padded.ratio < _MATTERS and (side_effect := recompiled(kernel, padded.columns)):
        return {"doubt": f"{side_effect}, which may hide its cost"}
    waiting = min(max((padded.ratio - 1) / (now / less - 1), 0), 1)
    more = min(max(_MORE_OCCUPANCY * now, GOOD_OCCUPANCY), 1)
    evidence = f"{trial.evidence}; padded down to {less:.0%}, it takes {padded.ratio:.2f}x as long"
    return {"speedup": 1 / (1 - waiting * (1 - now / more)), "evidence": evidence}


def _targets(what_if: WhatIf) -> set[object]:
    return {getattr(edit, "site", type(edit)) for edit in what_if.edits}
