"""Whether code got slower between two runs, which are two processes at two moments."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import fmean, median_low

from gpuprobe.analysis.compare.changes import Change, Verdict
from gpuprobe.analysis.compare.counted import work_change
from gpuprobe.analysis.compare.levels import Level, has_processor_time, levels
from gpuprobe.analysis.compare.matching import Match, match_stages, same_work
from gpuprobe.model.plan import FRAME
from gpuprobe.model.values import Value
from gpuprobe.stats.estimates import FEWEST_FOR_INTERVAL
from gpuprobe.stats.student import student
from gpuprobe.store.format import VariantRecord

FALSE_ALARMS = 0.01
"""The chance that unchanged code is called slower anywhere in a whole comparison."""
MISSES = 0.05
"""The chance that code which is slower by the threshold is called unchanged."""
_FEWER_CORES = 0.75
_AS_BUSY = 0.9
_AS_MUCH_WORK = 0.01


@dataclass(frozen=True)
class Allowance:
    """What differs between processes and no single run can show. docs/ci.md has the trials."""

    own: float
    """The standard deviation of one series' change."""
    common: float
    """That of a change which all series share."""
    reach: float
    """The machine's part of a slowdown is at most so many times the control's."""
    trusted: float
    """It is at least the control's, up to this much: a processor's clock moves all code alike."""
    has_neighbours: bool
    """Whether other programs can slow a whole run in ways that the control does not feel."""


HARDWARE = Allowance(own=0.002, common=0.001, reach=1, trusted=0, has_neighbours=False)
SOFTWARE = Allowance(own=0.01, common=0.01, reach=1.5, trusted=0.05, has_neighbours=True)


@dataclass(frozen=True)
class Shift:
    """The change in one piece of work's time, as a logarithm."""

    variant: Mapping[str, Value]
    stage: str
    size: float
    control: float
    rounding: float
    """The most of `size` that the timer's step can account for."""
    own: float
    common: float
    """With `own`, variances."""
    freedom: float
    gap: float
    """How far the samples of the two runs lie clear of each other, with the sign of the change."""
    same_work: bool
    work: float | None
    """The change that its counts show, where that is known and of use."""
    fewer_cores: bool

    def margin(self, chance: float, variance: float | None = None) -> float:
        spread = math.sqrt(self.own + self.common if variance is None else variance)
        return student(self.freedom, 1 - 2 * chance) * spread


def time_changes(match: Match, threshold: float) -> tuple[list[Change], list[str]]:
    if not match.is_timed:
        return [], []
    sides = (match.old, match.old_device.name), (match.new, match.name)
    processor_time = all(has_processor_time(*each) for each in sides)
    allowance = SOFTWARE if match.new_device.software or match.old_device.software else HARDWARE
    olds, news = (levels(*each, processor_time) for each in sides)
    changes, seen, decided_by_frame, fused = [], set(), set(), set()
    groups: dict[tuple[int | None, str], list[Shift]] = defaultdict(list)
    for old, new in match.pairs:
        if not old.status == new.status == "ok":
            continue
        stages, frame_decides = _stages_to_time(old, new)
        if frame_decides:
            decided_by_frame.add(new.baseline)
        if match_stages(old, new).removed:
            fused.add(new.baseline)
        for stage, old_stage in (stages | {FRAME: FRAME}).items():
            keys = old.stages[old_stage].timed_as, new.stages[stage].timed_as
            if all(keys) and keys in seen:
                continue
            seen.add(keys)
            before, after = keys[0] and olds.get(keys[0]), keys[1] and news.get(keys[1])
            is_needed = stage != FRAME or frame_decides
            if before and after and _can_tell(before, after, is_needed):
                same = _is_same(old, new, old_stage, stage)
                shift = _shift(new.values, stage, same, before, after, allowance)
                if allowance.has_neighbours:
                    shift = replace(shift, work=0 if same else work_change(match, old, new, stage))
                groups[new.baseline, stage].append(shift)
            elif is_needed:
                detail = "too few samples to compare"
                changes.append(
                    Change("inconclusive", "time", detail, match.name, new.values, stage)
                )
    if not groups:
        return changes, []

    # Each shift is tried by itself and against its group, and each group as a whole.
    chance = FALSE_ALARMS / sum(2 * len(group) + 1 for group in groups.values())
    # By the clock alone, a busy core slows a software GPU's long passes far more than the control.
    is_steady = match.same_setup and (processor_time or allowance is HARDWARE)
    judge = _Judge(match, math.log1p(threshold), chance, allowance, is_steady)
    for (baseline, stage), group in groups.items():
        # The frame gets few rounds. Where every changed stage is judged, it need not settle too.
        is_spare = stage == FRAME and baseline not in decided_by_frame
        found = judge.changes(group)
        if stage != FRAME and baseline in fused:
            found = map(_in_doubt, found)
        changes += [each for each in found if not (is_spare and each.verdict == "inconclusive")]
    control = math.exp(fmean(shift.control for group in groups.values() for shift in group))
    notes = [f"The control kernel took {control:.3f}x its old time."]
    if processor_time:
        notes.append(
            "Times are processor time, which other programs on the machine do not stretch."
        )
    if not is_steady:
        why = "Without processor time" if match.same_setup else "With those differences"
        notes.append(f"{why}, a change of time that all variants share proves nothing.")
    return changes, notes


def _can_tell(before: Level, after: Level, is_needed: bool) -> bool:
    """A round or two have only a borrowed spread, which is not worth a false alarm on the side."""
    are_enough = is_needed or min(before.replicates, after.replicates) >= FEWEST_FOR_INTERVAL
    return are_enough and math.isfinite(before.sampling + after.sampling)


def _in_doubt(change: Change) -> Change:
    if change.verdict != "regression":
        return change
    detail = f"{change.detail}, but it may do the work of a stage that is gone"
    return replace(change, verdict="inconclusive", detail=detail)


def _stages_to_time(old: VariantRecord, new: VariantRecord) -> tuple[dict[str, str], bool]:
    """The stages to compare beside the frame, with their old names; and whether it must settle."""
    stages = match_stages(old, new)
    changed = {a: b for a, b in stages.paired.items() if not _is_same(old, new, b, a)}
    studied = {a: b for a, b in stages.paired.items() if a == new.focus or b == old.focus}
    is_explained = same_work(old, new) or bool(changed)
    is_rebuilt = bool(stages.added or stages.removed)
    return studied | changed, new.focus in (None, FRAME) or is_rebuilt or not is_explained


def _is_same(old: VariantRecord, new: VariantRecord, old_stage: str, stage: str) -> bool:
    """Whether a stage is known to do the same work. Without its key, only the variant's tells."""
    key = new.stages[stage].work if stage != FRAME else None
    return same_work(old, new) or (key is not None and key == old.stages[old_stage].work)


def _shift(
    variant: Mapping[str, Value], stage: str, same: bool, a: Level, b: Level, allowance: Allowance
) -> Shift:
    own = a.sampling + b.sampling + max(a.pipeline + b.pipeline, allowance.own**2)
    own += (a.rounding**2 + b.rounding**2) / 3  # Each time lies anywhere within its step.
    common = max(a.moment + b.moment, allowance.common**2)
    # Welch and Satterthwaite's, with the other variances taken as known.
    doubt = a.sampling**2 / a.freedom + b.sampling**2 / b.freedom
    return Shift(
        variant,
        stage,
        size=b.time - a.time,
        control=b.control - a.control if math.isfinite(b.control - a.control) else 0,
        rounding=a.rounding + b.rounding,
        own=own,
        common=common,
        freedom=own**2 / doubt if doubt else math.inf,
        gap=max(b.fastest - a.slow, 0) - max(a.fastest - b.slow, 0),
        same_work=same,
        work=None,
        fewer_cores=b.cores < _FEWER_CORES * a.cores
        and b.control_cores > _AS_BUSY * a.control_cores,
    )


def _is_apart(shift: Shift, sign: int) -> bool:
    return sign * shift.gap > max(sign * shift.control, 0)


@dataclass(frozen=True)
class _Judge:
    match: Match
    threshold: float
    chance: float
    allowance: Allowance
    is_steady: bool
    """Whether the control kernel shows all that the machine did to the times."""

    def changes(self, group: Sequence[Shift]) -> Iterator[Change]:
        """`group` is one stage of the variants of one input."""
        usual = median_low(shift.size for shift in group)
        if len(group) > 1:
            # Together they show a slowdown that each alone is too noisy for.
            works = [shift.work for shift in group if shift.work is not None]
            whole = replace(
                group[0],
                variant={name: group[0].variant[name] for name in self.match.new.inputs},
                size=fmean(shift.size for shift in group),
                control=fmean(shift.control for shift in group),
                gap=fmean(shift.gap for shift in group),
                work=fmean(works) if works else None,
                own=fmean(shift.own for shift in group) / len(group),
            )
            if self._is_slower(whole):
                yield self._change("regression", whole, f", on average over {len(group)} variants")
        for shift in group:
            if not self._is_slower(shift) and self._stands_out(shift, usual):
                against = f", where other variants took {math.exp(usual):.3f}x"
                yield self._change("regression", shift, against)
            else:
                yield self._change(*self._verdict(shift))

    def _range(self, shift: Shift) -> tuple[float, float]:
        """The least and the most of a shift that can be the code's."""
        return (
            shift.size - self.allowance.reach * max(shift.control, 0),
            shift.size - min(shift.control, self.allowance.trusted),
        )

    def _is_the_codes(self, shift: Shift, sign: int) -> bool:
        """Whether a slowdown (1) or a gain (-1) cannot be put down to neighbours.

        They can halve a run's speed, so the counts decide where they are plain. Failing that: code
        that neighbours slow is mostly still fast now and then.
        """
        if not self.allowance.has_neighbours:
            return True
        if shift.work is not None and not _AS_MUCH_WORK < sign * shift.work < self.threshold:
            return sign * shift.work > _AS_MUCH_WORK
        return _is_apart(shift, sign)

    def _bar(self, shift: Shift, variance: float | None = None) -> float:
        """What a change must exceed to count: the threshold, however it was rounded, and chance."""
        return max(self.threshold + shift.rounding, shift.margin(self.chance, variance))

    def _is_slower(self, shift: Shift) -> bool:
        is_beyond = self._range(shift)[0] > self._bar(shift)
        return self.is_steady and is_beyond and self._is_the_codes(shift, 1)

    def _stands_out(self, shift: Shift, usual: float) -> bool:
        """Whether it slowed against the other variants, which the machine slowed as much."""
        if not self.match.same_device or (shift.same_work and not self.is_steady):
            return False
        # The second test keeps a variant from blame when the others got faster.
        return (
            shift.size - usual > self._bar(shift, 2 * shift.own)
            and shift.size - shift.control > self.threshold
            and self._is_the_codes(shift, 1)
        )

    def _verdict(self, shift: Shift) -> tuple[Verdict, Shift, str]:
        (least, most), beyond = self._range(shift), self._bar(shift)
        if self._is_slower(shift):
            remark = ", although its code and data are the same" if shift.same_work else ""
            return "regression", shift, remark
        if not self.is_steady:
            if shift.same_work and abs(shift.size) <= beyond:
                return "unchanged", shift, ""
            return "inconclusive", shift, ", which the machine may explain"
        is_faster = -max(most, shift.size) > beyond
        if is_faster and self._is_the_codes(shift, -1):
            return "improvement", shift, ""
        if shift.same_work:
            return "unchanged", shift, ""
        if shift.fewer_cores:
            return "inconclusive", shift, ", and it kept fewer cores busy"
        if is_faster and (shift.work or 0) > self.threshold:
            return "inconclusive", shift, ", although its counts show more work"
        if most + shift.margin(MISSES) < self.threshold:
            return "unchanged", shift, ""
        if shift.work is not None and shift.work <= _AS_MUCH_WORK:
            is_shown = least > self.threshold and _is_apart(shift, 1)
            return "inconclusive" if is_shown else "unchanged", shift, ", with no more work counted"
        return "inconclusive", shift, ""

    def _change(self, verdict: Verdict, shift: Shift, remark: str) -> Change:
        (least, most), margin = self._range(shift), shift.margin(MISSES)
        most = max(most, shift.size)  # An interval that is shown holds its ratio.
        ratio, low, high = map(math.exp, (shift.size, least - margin, most + margin))
        detail = f"{ratio:.3f}x ({low:.3f} to {high:.3f}){remark}"
        place = self.match.name, shift.variant, shift.stage
        return Change(verdict, "time", detail, *place, ratio, low, high)
