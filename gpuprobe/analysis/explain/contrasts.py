"""Two values of one axis, compared over the pairs of variants that differ in nothing else."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, pairwise
from statistics import NormalDist, fmean, median

from gpuprobe.analysis.panels import Panel, is_ordered
from gpuprobe.analysis.text import describe
from gpuprobe.model.values import Value
from gpuprobe.stats.estimates import CONFIDENCE
from gpuprobe.store.format import VariantRecord

Pair = tuple[VariantRecord, VariantRecord]
_MOST_VALUES_FOR_ALL_PAIRS = 5


@dataclass(frozen=True)
class Effect:
    """A logarithm of a ratio of times."""

    size: float
    margin: float
    floor: float

    def is_real(self, tests: int = 1) -> bool:
        """Whether it stands out from the noise floor, and from chance among so many tests."""
        quantile, tail = NormalDist().inv_cdf, (1 - CONFIDENCE) / 2
        margin = self.margin * quantile(tail / tests) / quantile(tail)
        return abs(self.size) > margin and not abs(self.size) <= self.floor

    @property
    def ratios(self) -> tuple[float, float, float]:
        """The ratio, and the ends of its interval."""
        size, margin = self.size, self.margin
        return math.exp(size), math.exp(size - margin), math.exp(size + margin)

    def __str__(self) -> str:
        digits = 3 if self.margin < 0.02 and self.size < 1 else 2
        ratio, low, high = (f"{each:.{digits}f}" for each in self.ratios)
        return f"{ratio}x ({low} to {high})"


def effect(panel: Panel, pairs: Sequence[Pair]) -> Effect:
    """The mean effect of going from the first of each pair to the second."""
    sizes, floors = [], []
    # Variants that were timed as one share their error, and one on both sides cancels.
    shares: dict[object, float] = defaultdict(float)
    for pair in pairs:
        start, end = map(panel.timing, pair)
        sizes.append(math.log(end.ratio / start.ratio))
        floors.append(max(start.noise_floor, end.noise_floor))
        shares[pair[0].stages[panel.stage].timed_as] -= start.margin
        shares[pair[1].stages[panel.stage].timed_as] += end.margin
    margin, floor = math.hypot(*shares.values()) / len(pairs), median(floors)
    start_size, end_size = (each.values.get("subgroup") for each in pairs[0])
    if panel.device.is_lavapipe and start_size != end_size:
        # Each size has a process, whose luck is the same in all pairs and does not average out.
        margin = max(margin, floor)
    return Effect(fmean(sizes), margin, floor)


@dataclass(frozen=True, eq=False)
class Contrast:
    panel: Panel
    axis: str
    start: Value
    end: Value
    pairs: Sequence[Pair]

    @cached_property
    def effect(self) -> Effect:
        return effect(self.panel, self.pairs)

    @property
    def names(self) -> tuple[str, str]:
        return describe({self.axis: self.start}), describe({self.axis: self.end})


class Pairing:
    """The contrasts of one axis, among some of a panel's variants."""

    def __init__(self, panel: Panel, axis: str, variants: Sequence[VariantRecord]) -> None:
        self.panel, self.axis = panel, axis
        self.ordered = is_ordered(panel.axes[axis])
        others = [name for name in panel.axes if name != axis]
        self._at: dict[Value, dict[tuple[Value, ...], VariantRecord]] = defaultdict(dict)
        for each in variants:
            self._at[each.values[axis]][tuple(each.values[name] for name in others)] = each
        self.values = [value for value in panel.axes[axis] if value in self._at]

    def between(self, *ends: Sequence[Value]) -> Iterator[Contrast]:
        """The contrast for each start and end that have variants in common."""
        for start, end in ends:
            at_start, at_end = self._at[start], self._at[end]
            if pairs := [(each, at_end[key]) for key, each in at_start.items() if key in at_end]:
                yield Contrast(self.panel, self.axis, start, end, pairs)

    def contrasts(self) -> list[Contrast]:
        """Each step along an ordered axis. Of other values, each against the baseline's, and
        against the rest if they are few."""
        if self.ordered:
            return list(self.between(*pairwise(self.values)))
        reference = self.panel.baseline.values[self.axis]
        values = sorted(self.values, key=lambda value: value != reference)
        if len(values) <= _MOST_VALUES_FOR_ALL_PAIRS:
            return list(self.between(*combinations(values, 2)))
        return list(self.between(*((values[0], value) for value in values[1:])))


def extrapolated(panel: Panel, axis: str, known: Pair, wanted: Pair) -> float:
    """The size of effect that one step of an ordered axis leads us to expect of another.

    It is the larger of what a straight line and a power law give, so that neither work that
    grows with the axis nor work that is divided by it looks sudden.
    """
    x0, x1, x2, x3 = (float(each.values[axis]) for each in (*known, *wanted))
    t0, t1, t2, t3 = (panel.timing(each).ratio for each in (*known, *wanted))
    linear = math.log1p(abs((t1 - t0) / (x1 - x0) * (x3 - x2)) / min(t2, t3))
    if min(x0, x1, x2, x3) <= 0:
        return linear
    return max(linear, abs(math.log(t1 / t0) / math.log(x1 / x0) * math.log(x3 / x2)))
