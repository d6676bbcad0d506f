"""What each axis costs, in a line for each."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from gpuprobe.analysis.contrasts import LARGE, Contrast, Effect, Pairing, interaction
from gpuprobe.analysis.panels import Panel
from gpuprobe.analysis.text import spell
from gpuprobe.model.values import Value

_MOST_VALUES = 6
_STRONG = 0.5
"""A dependence is worth a mention from this share of the axis's largest effect."""


@dataclass(frozen=True, eq=False)
class AxisCost:
    """Each value of an axis against one of them, which is the baseline's if that can be."""

    pairing: Pairing
    contrasts: Sequence[Contrast]
    tests: int
    """How many contrasts all axes have."""

    @property
    def start(self) -> Value:
        return self.contrasts[0].start

    @property
    def is_ordered(self) -> bool:
        return self.pairing.ordered

    @cached_property
    def shown(self) -> Sequence[Contrast]:
        if self.is_ordered or len(self.contrasts) <= _MOST_VALUES:
            return _some(self.contrasts)
        return _some(sorted(self.contrasts, key=lambda each: each.effect.size))

    @cached_property
    def dependence(self) -> str | None:
        return _dependence(self.contrasts, self.tests) if self.contrasts else None

    def is_real(self, contrast: Contrast) -> bool:
        return contrast.effect.is_real(self.tests)


def costs_of(panel: Panel) -> list[AxisCost]:
    """Empty if no variants compete."""
    if not panel.is_contest:
        return []
    # A baseline has its interval, of no width, from the first round on.
    has_intervals = any(panel.timing(each).margin > 0 for each in panel.measured)
    variants = panel.measured if has_intervals else panel.timed
    pairings = [Pairing(panel, axis, variants) for axis in panel.axes]
    contrasts = {each: each.against_baseline() for each in pairings}
    tests = sum(map(len, contrasts.values()))
    return [AxisCost(pairing, found, tests) for pairing, found in contrasts.items()]


def axis_costs(panel: Panel) -> list[str]:
    """A heading, and then the lines. Empty if no variants compete."""
    if not (costs := costs_of(panel)):
        return []
    return [f"What each axis costs {panel.stage}, all else being equal:", *map(_line, costs)]


def _line(cost: AxisCost) -> str:
    axis = spell(cost.pairing.axis)
    if not cost.contrasts:
        return f"{axis}: no two timed variants differ in it alone"
    line = f"{axis}, against {spell(cost.start)}: {_costs(cost)}"
    paired = {cost.start, *(each.end for each in cost.contrasts)}
    if unpaired := [spell(value) for value in cost.pairing.values if value not in paired]:
        which = f"{len(unpaired):,} values" if unpaired[_MOST_VALUES:] else ", ".join(unpaired)
        line += f"; no pair for {which}"
    return line


def _costs(cost: AxisCost) -> str:
    contrasts, shown = cost.contrasts, cost.shown
    if all(each.is_same_work for each in contrasts):
        return "no effect, as the work is the same"
    real = {*filter(cost.is_real, contrasts)}
    of_many = f"{len(shown)} of {len(contrasts):,} values, " if contrasts[len(shown) :] else ""
    if any(math.isnan(each.effect.margin) for each in contrasts):
        return f"{_ratios(shown)} ({of_many}too few rounds to tell from noise)"
    if not real:
        if cost.dependence:
            return f"no effect on average, but {cost.dependence}"
        bound = max(each.effect.bound for each in contrasts)
        return f"no effect beyond the noise (within {bound:.1%})"
    margin = math.expm1(max(each.effect.margin for each in shown))
    parts = [_ratios(each for each in shown if each in real)]
    if slight := _ratios(each for each in shown if each not in real):
        parts.append(f"within the noise, {slight}")
    text = f"{'; '.join(filter(None, parts))} ({of_many}±{margin:.1%})"
    return f"{text}; {cost.dependence}" if cost.dependence else text


def _some(contrasts: Sequence[Contrast]) -> Sequence[Contrast]:
    """Of many: the cheapest, the dearest, both ends, and then those between."""
    if len(contrasts) <= _MOST_VALUES:
        return contrasts
    last = len(contrasts) - 1
    by_size = sorted(range(last + 1), key=lambda place: contrasts[place].effect.size)
    wanted = [by_size[0], by_size[-1], 0, last, last // 2, last // 4, last - last // 4, *by_size]
    return [contrasts[place] for place in sorted([*dict.fromkeys(wanted)][:_MOST_VALUES])]


def _ratios(contrasts: Iterable[Contrast]) -> str:
    return ", ".join(f"{_ratio(each.effect)} at {spell(each.end)}" for each in contrasts)


def _ratio(effect: Effect) -> str:
    ratio = math.exp(effect.size)
    return f"{ratio:.3f}x" if abs(effect.size) < LARGE or ratio < 0.1 else f"{ratio:.2f}x"


def _dependence(contrasts: Sequence[Contrast], tests: int) -> str | None:
    """On the one axis that changes the effect most, or else on several together."""
    least = max(LARGE, _STRONG * max(abs(each.effect.size) for each in contrasts))
    others = [name for name in contrasts[0].panel.axes if name != contrasts[0].axis]
    singly = (interaction(contrasts, [name], least, tests) for name in others)
    found = max(filter(None, singly), key=lambda each: each.spread.size, default=None)
    if not found and others[1:]:
        # Single pairs spread more widely than means do.
        found = interaction(contrasts, others, 2 * least, tests)
    if not found:
        return None
    (at, low), (_, high) = found.ends
    which = "other axes" if len(at) > 1 else spell(*at)
    where = f" at {spell(found.contrast.end)}" if contrasts[1:] else ""
    return f"depends on {which} ({_ratio(low)} to {_ratio(high)}{where})"
