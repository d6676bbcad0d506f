"""What a panel comes to: the change to make, what it gains, and the evidence."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from gpuprobe.analysis.columns import worth_showing
from gpuprobe.analysis.contrasts import effect
from gpuprobe.analysis.explain.findings import Finding
from gpuprobe.analysis.fastest import Fastest
from gpuprobe.analysis.panels import Panel, Timing, is_ordered
from gpuprobe.analysis.text import describe, spell
from gpuprobe.analysis.winners import preferred
from gpuprobe.model.plan import FRAME
from gpuprobe.store.format import BAD, VariantRecord

_MOST_CAUSES = 3
_COMPILED = "registers", "occupancy", "scratch_bytes", "spill_loads", "shared_bytes"


@dataclass(frozen=True)
class Recommendation:
    title: str
    headline: str
    gain: str = ""
    causes: Sequence[Finding] = ()
    """Those that bear on it, and have a suspect that the run supports."""
    notes: Sequence[str] = ()


def recommend(panel: Panel, findings: Sequence[Finding]) -> Recommendation | None:
    """None if nothing competes."""
    if not (verdict := (fastest := Fastest(panel)).sentence()):
        differences = [each for each in findings if each.kind == "difference"]
        if panel.timed or not differences:
            return None
        gain = "Nothing was timed, so this is about the code alone."
        return Recommendation(panel.title, differences[0].text, gain, _telling(differences))
    if not fastest.variants:
        return Recommendation(panel.title, verdict, "Give the run a larger --budget.")
    if panel.baseline.id in fastest.places:
        headline = f"Keep {describe(panel.code(panel.baseline))}: nothing is shown to be faster."
        gain, notes = (
            verdict if fastest.is_tie else _lead(panel),
            [*_caveats(panel, panel.baseline)],
        )
        return Recommendation(panel.title, headline, gain, _telling(findings), notes)
    winner, why = _among_equals(panel, fastest.variants)
    old, new = panel.code(panel.baseline), panel.code(winner)
    steps = [f"{spell(n)} from {spell(old[n])} to {spell(new[n])}" for n in new if new[n] != old[n]]
    causes = _telling(each for each in findings if _leads_to(panel, winner, each))
    notes = [*_compiler_lines(panel, winner)]
    if not causes:
        notes.append("The run does not show why it is faster. `gpuprobe profile` may.")
    if fastest.is_tie:
        notes.append(f"{verdict} {why}")
    notes += _caveats(panel, winner)
    return Recommendation(
        panel.title, f"Change {', '.join(steps)}.", _gain(panel, winner), causes, notes
    )


def _among_equals(panel: Panel, tied: Sequence[VariantRecord]) -> tuple[VariantRecord, str]:
    """A further change would only follow the noise. But a search has named its winner already."""
    if panel.run.manifest.kind == "tune":
        return preferred(panel)[0], "`gpuprobe export` gives this one."
    return min(tied, key=panel.distance), "This one of them changes least."


def _telling(findings: Iterable[Finding]) -> list[Finding]:
    """The first for each axis and cause."""
    firsts: dict[object, Finding] = {}
    for each in findings:
        if names := {one.name for one in each.suspects if one.verdict == "supported"}:
            firsts.setdefault((each.axis, frozenset(names)), each)
    return [*firsts.values()][:_MOST_CAUSES]


def _lead(panel: Panel) -> str:
    best, second = panel.timed[:2]
    own = {n: v for n, v in panel.code(second).items() if v != best.values[n]}
    return (
        f"{panel.stage} takes {panel.timing(best).time_us:,.1f} µs. The next fastest, with "
        f"{describe(own)}, takes {effect(panel, [(best, second)])} as long."
    )


def _gain(panel: Panel, winner: VariantRecord) -> str:
    def speed(timing: Timing) -> str:
        gain, low, high = 1 / timing.ratio, 1 / timing.ratio_high, 1 / timing.ratio_low
        digits = 3 if gain < 1.1 else 2
        return f"{gain:.{digits}f}x as fast ({low:.{digits}f} to {high:.{digits}f})"

    timing, frame = panel.timing(winner), panel.timing(winner, FRAME)
    times = f"{timing.time_us:,.1f} µs in place of {panel.timing(panel.baseline).time_us:,.1f}"
    words = f"That makes {panel.stage} {speed(timing)}: {times}."
    is_a_part = panel.stage != FRAME and len(winner.stages) > 2 and frame.margin > 0
    return f"{words} The whole frame is {speed(frame)}." if is_a_part else words


def _leads_to(panel: Panel, winner: VariantRecord, finding: Finding) -> bool:
    """Whether it is about a step on the way from the baseline to the winner, and that step pays."""
    if finding.axis is None:
        return False
    values, ends = panel.axes[finding.axis], (finding.start, finding.end)
    # Without a value it is a difference of code, whose better end comes first.
    fast, slow = ends if (finding.value or 2) > 1 else ends[::-1]
    old, new = (each.values[finding.axis] for each in (panel.baseline, winner))
    if not is_ordered(values):
        return (slow, fast) == (old, new)
    places = [values.index(each) for each in (old, slow, fast, new) if each is not None]
    return places in (sorted(places), sorted(places, reverse=True))


def _compiler_lines(panel: Panel, winner: VariantRecord) -> Iterator[str]:
    old, new = panel.columns(panel.baseline), panel.columns(winner)
    changes = [
        f"{column.title} {column.style.format(old[name])} -> {column.style.format(new[name])}"
        for name, column in worth_showing([old, new]).items()
        if name in _COMPILED and name in old.keys() & new.keys() and old[name] != new[name]
    ]
    if changes:
        yield f"The compiler's figures change too: {', '.join(changes)}."


def _caveats(panel: Panel, chosen: VariantRecord) -> Iterator[str]:
    if chosen.reason:
        yield f"Of that variant: {chosen.reason}."
    if panel.baseline.values.get("checks") and chosen.values.get("checks") is False:
        yield "Without runtime checks, no index may ever be out of bounds. A browser keeps its own."
    if faulty := sum(each.status in BAD for each in panel.tried):
        yield f"Left out as wrong, unchecked, failed or hung: {faulty:,} of the variants."
    if panel.device.software:
        yield "These are the times of a software GPU. Hardware may well choose otherwise."
