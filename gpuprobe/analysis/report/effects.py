"""Each axis's effect as one figure, in HTML so that it fits any width."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from gpuprobe.analysis.axis_costs import AxisCost
from gpuprobe.analysis.contrasts import Contrast
from gpuprobe.analysis.text import spell

_LEAST_SPAN = math.log(1.2)
"""So that noise does not fill the figure."""
_MOST_TICKS = 5
_TICKS = [(0.9, 0.95, 1.05, 1.1), (0.8, 0.9, 1.1, 1.2), (0.6, 0.8, 1.25, 1.5)]


class Span(NamedTuple):
    """In percent of the figure's width."""

    left: float
    width: float


class Row(NamedTuple):
    value: str
    words: str
    place: float
    interval: Span | None = None
    pairs: Span | None = None
    """From the least effect in any pair of variants to the greatest."""
    look: str = "start"


@dataclass(frozen=True)
class Effects:
    costs: Sequence[AxisCost]
    low: float
    high: float
    """The ends of the scale, as logarithms."""

    @classmethod
    def of(cls, costs: Sequence[AxisCost]) -> "Effects":
        shown = [contrast for each in costs for contrast in each.shown]
        ends = [0, *(end for each in shown for end in (*_interval(each), *_extremes(each)))]
        low, high = min(ends), max(ends)
        room = max(0.04 * (high - low), (_LEAST_SPAN - high + low) / 2)
        return cls(costs, low - room, high + room)

    def place(self, size: float) -> float:
        return round(100 * (size - self.low) / (self.high - self.low), 2)

    def ticks(self) -> list[tuple[str, float]]:
        powers = ([base**n for n in range(-9, 10) if n] for base in (2, 4, 10, 100))
        ladders = [[*each] for each in _TICKS if self.high - self.low < 2.5 * math.log(each[-1])]
        inside = (
            [each for each in [1, *ladder] if self.low < math.log(each) < self.high]
            for ladder in [*ladders, *powers]
        )
        chosen = next((each for each in inside if len(each) <= _MOST_TICKS), [1])
        return [(f"{each:.3g}x", self.place(math.log(each))) for each in chosen]

    def rows(self, cost: AxisCost) -> Iterator[Row]:
        """The value that the others are held against, in its place among numbers."""
        rows = [Row(spell(cost.start), "", self.place(0))]
        for each in cost.shown:
            size, words = each.effect.size, f"{math.exp(each.effect.size):.3f}x"
            look = ("slower" if size > 0 else "faster") if cost.is_real(each) else "noise"
            spans = self._span(*_interval(each)), self._span(*_extremes(each))
            rows.append(Row(spell(each.end), words, self.place(size), *spans, look))
        order = [*map(spell, cost.pairing.values)]
        yield from sorted(rows, key=lambda r: order.index(r.value)) if cost.is_ordered else rows

    def _span(self, low: float, high: float) -> Span:
        return Span(self.place(low), round(self.place(high) - self.place(low), 2))


def _interval(contrast: Contrast) -> tuple[float, float]:
    size, margin = contrast.effect.size, contrast.effect.margin
    return (size - margin, size + margin) if margin >= 0 else (size, size)


def _extremes(contrast: Contrast) -> tuple[float, float]:
    logs = contrast.panel.log_ratios
    sizes = [logs[end.id] - logs[start.id] for start, end in contrast.pairs]
    return min(sizes), max(sizes)
