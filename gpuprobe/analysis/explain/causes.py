"""Sums up the suspects of a finding, and finds what separates variants that were not timed."""

import math
from collections import Counter
from dataclasses import replace

from gpuprobe.analysis.contrasts import Contrast
from gpuprobe.analysis.explain.clues import SPILLS, Case
from gpuprobe.analysis.explain.counted import LOAD_PATH, UNDERFILL
from gpuprobe.analysis.explain.findings import Finding
from gpuprobe.analysis.explain.suspects import weigh
from gpuprobe.analysis.text import describe

_PRECEDENCE = {UNDERFILL: 2, LOAD_PATH: 1, SPILLS: 1}
"""Among differences that are equally constant."""


def with_suspects(finding: Finding, whole: Case) -> Finding:
    case = whole.narrowed()
    suspects = weigh(case)
    supported = [each.name for each in suspects if each.verdict == "supported"]
    open_ = [
        each.name for each in suspects if each.verdict == "untested" and each.name in case.moved
    ]
    fast, slow = (describe({case.axis: each.values[case.axis]}) for each in (case.fast, case.slow))
    at = {name: value for name, value in case.panel.code(case.fast).items() if name != case.axis}
    where = f"From {fast} to {slow}" + (f" at {describe(at)}" if at else "")
    if case is not whole and len(case.slow.stages) > 2:
        where += f", mostly in {case.stage}"
    unfelt = [name for name in open_ if not case.clues[name].is_felt]
    cause = f"{where} ({math.exp(case.size):.2f}x), "
    if math.isnan(case.size):
        cost = "on hardware" if case.panel.device.software else "in time"
        cause, supported = f"{where}; what that costs {cost} is not known.", case.moved
    elif supported:
        cause += f"the evidence points to: {'; '.join(supported)}."
    elif unfelt:
        cause += f"the counts point to: {'; '.join(unfelt)}. Only hardware can confirm that."
    elif open_:
        cause += f"no cause is shown. Still open: {'; '.join(open_)}."
    elif case.panel.device.software and case.is_traced:
        cause += "the counts do not explain it: a software GPU has costs of its own."
    else:
        cause += "no cause is shown."
    found = (case.clues[name].rise for name in supported)
    advice = [rise.advice for rise in found if rise and rise.advice]
    return replace(finding, at=at, cause=cause, advice=advice, suspects=suspects)


def difference(contrast: Contrast) -> Finding | None:
    """What the compiler made worse at one end of a contrast, if anything."""
    panel = contrast.panel
    cases = [
        case
        for pair in sorted(contrast.pairs, key=lambda pair: panel.distance(pair[0]))
        for case in (Case(panel, contrast.axis, *pair), Case(panel, contrast.axis, *pair[::-1]))
        if case.moved
    ]
    if not cases:
        return None
    counts = Counter(name for case in cases for name in case.moved)
    # The most constant difference, on the pair that shows it most purely.
    loads = {n: max(_loads(case, n) for case in cases if n in case.moved) for n in counts}
    main = max(counts, key=lambda name: (counts[name], _PRECEDENCE.get(name, 0), loads[name]))
    case = min((case for case in cases if main in case.moved), key=lambda case: len(case.moved))
    alike = sum(
        main in c.moved and c.slow.values[c.axis] == case.slow.values[c.axis] for c in cases
    )
    ends = case.fast.values[case.axis], case.slow.values[case.axis]
    better, worse = (describe({case.axis: value}) for value in ends)
    text = f"What separates {worse} from {better} is {main}"
    text += f", in {alike:,} of {len(contrast.pairs):,} pairs." if contrast.pairs[1:] else "."
    if others := [name for name in case.moved if name != main]:
        text += f" With it comes: {'; '.join(others)}."
    reverse = Case(panel, case.axis, case.slow, case.fast)
    if prices := [f"{name} ({reverse.clues[name].words})" for name in reverse.moved]:
        text += f" In return, {better} has {'; '.join(prices)}: only times can weigh the two."
    return with_suspects(Finding("difference", text, case.axis, *ends), case)


def _loads(case: Case, suspect: str) -> float:
    """How many loads it adds or slows down, which weighs spills against the load path. The
    counts weigh their own suspects."""
    if rise := case.clues[suspect].rise:
        return rise.share
    counts = case.both("spill_loads" if suspect == SPILLS else "fast_loads")
    if suspect not in (SPILLS, LOAD_PATH):
        return 0
    return abs(counts[1] - counts[0]) if counts else math.inf
