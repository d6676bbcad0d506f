"""The findings of a timed panel: effects, cliffs, interactions and the ALU load's slope."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations

import numpy as np

from gpuprobe.analysis.explain.causes import with_suspects
from gpuprobe.analysis.explain.clues import ALU, Case
from gpuprobe.analysis.explain.contrasts import (
    Contrast,
    Effect,
    Pair,
    Pairing,
    effect,
    extrapolated,
)
from gpuprobe.analysis.explain.findings import Finding
from gpuprobe.analysis.panels import Panel, is_ordered
from gpuprobe.analysis.text import describe
from gpuprobe.model.values import Value

LARGE = math.log(1.05)
"""An effect of this size has its suspects weighed."""
MOST_FOR_AN_AXIS = 8
_CLIFF = math.log(1.15)
_STEEPER = 3
_CHUNK = "chunk"


def timed_findings(panel: Panel) -> tuple[list[Finding], list[str]]:
    """The findings, the weightiest axis first, and notes on what was left out."""
    measured = [each for each in panel.timed if panel.timing(each).margin >= 0]
    pairings = [Pairing(panel, axis, measured) for axis in panel.axes]
    contrasts = {pairing.axis: pairing.contrasts() for pairing in pairings}
    tests = sum(map(len, contrasts.values()))
    by_axis, notes = [], []
    for pairing in pairings:
        real = _real(pairing, contrasts[pairing.axis], tests)
        largest = sorted(real, key=lambda each: -abs(each.effect.size))[:MOST_FOR_AN_AXIS]
        if len(largest) < len(real):
            notes.append(f"{pairing.axis} has {len(real) - len(largest):,} smaller effects too.")
        if largest:
            found = [_finding(each, contrasts[pairing.axis]) for each in real if each in largest]
            by_axis.append((abs(largest[0].effect.size), found))
    interactions = list(_interactions(panel, contrasts))
    for axis, tried in contrasts.items():
        if not tried:
            notes.append(f"No two variants with intervals differ in {axis} alone.")
        elif all(found[0].axis != axis for _, found in by_axis):
            most = max(abs(each.effect.size) + each.effect.margin for each in tried)
            bound = f"{math.expm1(most):.1%}"
            notes.append(
                f"No effect of {axis} stands out from the noise. Its mean is within {bound}."
            )
    effects = [each for _, found in sorted(by_axis, key=lambda pair: -pair[0]) for each in found]
    return [*_fastest(panel), *effects, *interactions, *_slopes(panel)], notes


def _real(pairing: Pairing, contrasts: Sequence[Contrast], tests: int) -> list[Contrast]:
    real = [each for each in contrasts if each.effect.is_real(tests)]
    # Small steps can add up.
    if pairing.ordered and len(contrasts) > 1 and all(abs(c.effect.size) < LARGE for c in real):
        whole = pairing.between((pairing.values[0], pairing.values[-1]))
        real += [each for each in whole if each.effect.is_real(tests)]
    return real


def _fastest(panel: Panel) -> Iterator[Finding]:
    best, baseline = panel.timed[0], panel.baseline
    if not panel.timing(baseline).ratio > 0:
        return
    gain = effect(panel, [(baseline, best)])
    if gain.is_real(len(panel.timed)):
        text = (
            f"The fastest is {describe(panel.code(best))}: {panel.stage} takes "
            f"{panel.timing(best).time_us:,.1f} µs, {gain} the baseline's time."
        )
        yield Finding("fastest", text, None, None, None, *gain.ratios, at=panel.code(best))


def _finding(contrast: Contrast, steps: Sequence[Contrast]) -> Finding:
    panel, whole, (start, end) = contrast.panel, contrast.effect, contrast.names
    text = f"{end} takes {whole} the time of {start}"
    if len(contrast.pairs) > 1:
        text += f", on average over {len(contrast.pairs):,} pairs"
    ends = contrast.axis, contrast.start, contrast.end
    finding = Finding("effect", f"{text}.", *ends, *whole.ratios)
    if abs(whole.size) < LARGE:
        return finding

    def is_typical(pair: Pair) -> bool:
        own = effect(panel, [pair])
        return own.size / whole.size > 0.5 and own.is_real()

    nearest = sorted(contrast.pairs, key=lambda pair: panel.distance(pair[0]))
    largest = max(nearest, key=lambda pair: effect(panel, [pair]).size / whole.size)
    pair = next(filter(is_typical, nearest), largest)
    if (before := _before_cliff(contrast, steps, pair)) is not None:
        text += f": a cliff, after {before.effect.ratios[0]:.2f}x from {' to '.join(before.names)}."
        finding = replace(finding, kind="cliff", text=text)
    fast, slow = pair if whole.size > 0 else reversed(pair)
    return with_suspects(finding, Case(panel, contrast.axis, fast, slow))


def _before_cliff(contrast: Contrast, steps: Sequence[Contrast], pair: Pair) -> Contrast | None:
    """The step that leads up to this one from its fast side, if this one is far steeper."""
    panel, axis, size = contrast.panel, contrast.axis, contrast.effect.size
    if abs(size) < _CLIFF or not is_ordered(panel.axes[axis]) or contrast not in steps:
        return None
    place = steps.index(contrast) + (-1 if size > 0 else 1)
    if not 0 <= place < len(steps):
        return None
    before = steps[place]
    start, end = (panel.beside(pair[0], axis, value) for value in (before.start, before.end))
    if not (start and end and panel.timing(start).ratio > 0 and panel.timing(end).ratio > 0):
        return None
    expected = extrapolated(panel, axis, (start, end), pair) + effect(panel, [(start, end)]).margin
    return before if abs(effect(panel, [pair]).size) > _STEEPER * expected else None


def _interactions(panel: Panel, contrasts: dict[str, list[Contrast]]) -> Iterator[Finding]:
    """For two axes, the contrast of one that depends most on the other."""
    for axis, other in combinations(panel.axes, 2):
        if ALU in (axis, other):  # It dilutes every ratio. Its slopes say the same more plainly.
            continue
        spreads, tests = [], 0
        for contrast in contrasts[axis]:
            levels = _by_level(contrast, other)
            tests += math.comb(len(levels), 2)
            if len(levels) > 1:
                (low, a), *_, (high, b) = sorted(levels.items(), key=lambda each: each[1].size)
                noise = math.hypot(a.margin, b.margin), math.hypot(a.floor, b.floor)
                spreads.append((Effect(b.size - a.size, *noise), contrast, (low, a), (high, b)))
        real = [each for each in spreads if each[0].size >= LARGE and each[0].is_real(tests)]
        if real:
            spread, contrast, *ends = max(real, key=lambda each: each[0].size)
            start, end = contrast.names
            both = ", but ".join(f"{size} at {describe({other: level})}" for level, size in ends)
            text = f"{axis} and {other} interact: against {start}, {end} takes {both}."
            yield Finding("interaction", text, axis, contrast.start, contrast.end, *spread.ratios)


def _by_level(contrast: Contrast, other: str) -> dict[Value, Effect]:
    """The contrast at each value of another axis, over the settings of the rest that all have."""
    rest = [name for name in contrast.panel.axes if name not in (contrast.axis, other)]
    levels: dict[Value, dict[tuple[Value, ...], Pair]] = defaultdict(dict)
    for pair in contrast.pairs:
        levels[pair[0].values[other]][tuple(pair[0].values[name] for name in rest)] = pair
    common = set.intersection(*map(set, levels.values()))
    return {
        level: effect(contrast.panel, [pair for key, pair in pairs.items() if key in common])
        for level, pairs in levels.items()
        if common
    }


def _slopes(panel: Panel) -> Iterator[Finding]:
    if ALU not in panel.axes or not is_ordered(panel.axes[ALU]):
        return
    for through in (panel.line(panel.baseline, _CHUNK) or [panel.baseline])[:MOST_FOR_AN_AXIS]:
        line = [each for each in panel.line(through, ALU) if panel.timing(each).margin >= 0]
        if len(line) < 2 or not effect(panel, [(line[0], line[-1])]).is_real():
            continue
        loads = np.array([each.values[ALU] for each in line], float)
        times = np.array([panel.timing(each).time_us for each in line])
        margins = times * [panel.timing(each).margin for each in line]
        weights = (loads - loads.mean()) / np.sum((loads - loads.mean()) ** 2)
        slope, margin = float(weights @ times), float(np.linalg.norm(weights * margins))
        at = {name: value for name, value in panel.code(through).items() if name != ALU}
        text = (
            f"Each ALU operation adds {slope:,.4g} µs ({slope - margin:,.4g} to "
            f"{slope + margin:,.4g}), {slope / times[0]:.2%} of the time at {ALU}={loads[0]:g}"
        )
        ends = line[0].values[ALU], line[-1].values[ALU]
        text += f", with {describe(at)}." if at else "."
        yield Finding("slope", text, ALU, *ends, slope, slope - margin, slope + margin, at)
