"""The findings of a timed panel: effects, cliffs, interactions and the ALU load's slope."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations

import numpy as np

from gpuprobe.analysis.contrasts import (
    LARGE,
    Contrast,
    Pair,
    Pairing,
    effect,
    extrapolated,
    interaction,
)
from gpuprobe.analysis.explain.causes import with_suspects
from gpuprobe.analysis.explain.clues import ALU, Case
from gpuprobe.analysis.explain.findings import Finding
from gpuprobe.analysis.fastest import Fastest
from gpuprobe.analysis.panels import Panel, is_ordered
from gpuprobe.analysis.text import describe

MOST_FOR_AN_AXIS = 8
_CLIFF = math.log(1.15)
_STEEPER = 3
_CHUNK = "chunk"


def timed_findings(panel: Panel) -> tuple[list[Finding], list[str]]:
    """The findings, the weightiest axis first, and notes on what was left out."""
    pairings = [Pairing(panel, axis, panel.measured) for axis in panel.axes]
    contrasts = {pairing.axis: pairing.contrasts() for pairing in pairings}
    tests = sum(map(len, contrasts.values()))
    fastest, notes = _fastest(panel)
    by_axis = []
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
            bound = f"{max(each.effect.bound for each in tried):.1%}"
            notes.append(
                f"No effect of {axis} stands out from the noise. Its mean is within {bound}."
            )
    effects = [each for _, found in sorted(by_axis, key=lambda pair: -pair[0]) for each in found]
    return [*fastest, *effects, *interactions, *_slopes(panel)], notes


def _real(pairing: Pairing, contrasts: Sequence[Contrast], tests: int) -> list[Contrast]:
    real = [each for each in contrasts if each.effect.is_real(tests)]
    # Small steps can add up.
    if pairing.ordered and len(contrasts) > 1 and all(abs(c.effect.size) < LARGE for c in real):
        whole = pairing.between((pairing.values[0], pairing.values[-1]))
        real += [each for each in whole if each.effect.is_real(tests)]
    return real


def _fastest(panel: Panel) -> tuple[list[Finding], list[str]]:
    """A finding if the baseline is beaten, and else a note."""
    fastest = Fastest(panel)
    if not (text := fastest.sentence()):
        return [], []
    if not fastest.variants or panel.baseline.id in fastest.places:
        return [], [text]
    if fastest.is_tie:
        return [Finding("tie", text, tied=[panel.code(each) for each in fastest.variants])], []
    (winner,) = fastest.variants
    timing = panel.timing(winner)
    ratios = timing.ratio, timing.ratio_low, timing.ratio_high
    return [Finding("fastest", text, None, None, None, *ratios, at=panel.code(winner))], []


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
        if found := interaction(contrasts[axis], [other]):
            contrast, (start, end) = found.contrast, found.contrast.names
            both = ", but ".join(f"{size} at {describe(at)}" for at, size in found.ends)
            text = f"{axis} and {other} interact: against {start}, {end} takes {both}."
            ends = axis, contrast.start, contrast.end
            yield Finding("interaction", text, *ends, *found.spread.ratios, other_axis=other)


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
