"""Two values of one axis, compared over the pairs of variants that differ in nothing else."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, pairwise
from statistics import NormalDist, median

from gpuprobe.analysis.panels import Panel, is_ordered
from gpuprobe.analysis.text import describe
from gpuprobe.model.values import Value
from gpuprobe.stats.estimates import CONFIDENCE
from gpuprobe.store.format import VariantRecord

Pair = tuple[VariantRecord, VariantRecord]
LARGE = math.log(1.05)
"""From this size on, an effect is worth explaining."""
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

    @property
    def bound(self) -> float:
        """The largest change, as a fraction, that the interval allows."""
        return math.expm1(abs(self.size) + self.margin)

    def __str__(self) -> str:
        digits = 3 if self.margin < 0.02 and self.size < 1 else 2
        ratio, low, high = (f"{each:.{digits}f}" for each in self.ratios)
        return f"{ratio}x ({low} to {high})"


def _size(panel: Panel, pairs: Sequence[Pair]) -> float:
    logs = panel.log_ratios
    return sum(logs[end.id] - logs[start.id] for start, end in pairs) / len(pairs)


def effect(panel: Panel, pairs: Sequence[Pair]) -> Effect:
    """The mean effect of going from the first of each pair to the second."""
    floors = []
    # Variants that were timed as one share their error, and one on both sides cancels.
    shares: dict[object, float] = defaultdict(float)
    for pair in pairs:
        start, end = map(panel.timing, pair)
        floors.append(max(start.noise_floor, end.noise_floor))
        shares[pair[0].stages[panel.stage].timed_as] -= start.margin
        shares[pair[1].stages[panel.stage].timed_as] += end.margin
    # Every ratio carries the baseline's error, which no number of pairs averages out. How much of
    # an interval that is, is not known, so a mean is no surer than the ratios on either side of it.
    ends = sum(share for share in shares.values() if share > 0)
    starts = -sum(share for share in shares.values() if share < 0)
    margin, floor = max(math.hypot(*shares.values()), starts, ends) / len(pairs), median(floors)
    start_size, end_size = (each.values.get("subgroup") for each in pairs[0])
    if panel.device.is_lavapipe and start_size != end_size:
        # Each size has a process, whose luck is the same in all pairs and does not average out.
        margin = max(margin, floor)
    return Effect(_size(panel, pairs), margin, floor)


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
    def is_same_work(self) -> bool:
        """Whether the two of each pair were timed as one."""
        stage = self.panel.stage
        return all(a.stages[stage].timed_as == b.stages[stage].timed_as for a, b in self.pairs)

    @property
    def names(self) -> tuple[str, str]:
        return describe({self.axis: self.start}), describe({self.axis: self.end})


class Pairing:
    """The contrasts of one axis, among some of a panel's variants."""

    def __init__(self, panel: Panel, axis: str, variants: Sequence[VariantRecord]) -> None:
        self.panel, self.axis = panel, axis
        self.ordered = is_ordered(panel.axes[axis])
        others = panel.keys([name for name in panel.axes if name != axis])
        self._at: dict[Value, dict[tuple[Value, ...], VariantRecord]] = defaultdict(dict)
        for each in variants:
            self._at[each.values[axis]][others[each.id]] = each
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
        if len(self.values) <= _MOST_VALUES_FOR_ALL_PAIRS:
            return list(self.between(*combinations(self._baseline_first(), 2)))
        return self.against_baseline()

    def against_baseline(self) -> list[Contrast]:
        """Each value against the baseline's or, if that is in no pair, the first that is."""
        sharing = Counter(key for variants in self._at.values() for key in variants)
        for start in self._baseline_first():
            if any(sharing[key] > 1 for key in self._at[start]):
                return list(self.between(*((start, end) for end in self.values if end != start)))
        return []

    def _baseline_first(self) -> list[Value]:
        return sorted(self.values, key=lambda value: value != self.panel.reference[self.axis])


@dataclass(frozen=True)
class Interaction:
    """A contrast whose effect differs between two settings of other axes."""

    contrast: Contrast
    ends: Sequence[tuple[Mapping[str, Value], Effect]]
    """Those settings, each with the effect there. The smaller comes first."""

    @property
    def spread(self) -> Effect:
        (_, low), (_, high) = self.ends
        noise = math.hypot(low.margin, high.margin), math.hypot(low.floor, high.floor)
        return Effect(high.size - low.size, *noise)


def interaction(
    contrasts: Sequence[Contrast], others: Sequence[str], least: float = LARGE, searches: int = 1
) -> Interaction | None:
    """Of one axis's contrasts, the one that depends most on some other axes, if any really does.

    `searches` is how many such questions are asked of the run.
    """
    if not contrasts:
        return None
    panel, axis = contrasts[0].panel, contrasts[0].axis
    level_of = panel.keys(others)
    rest_of = panel.keys([name for name in panel.axes if name not in (axis, *others)])
    found, tests = [], 0
    for contrast in contrasts:
        levels: dict[tuple[Value, ...], dict[tuple[Value, ...], Pair]] = defaultdict(dict)
        for pair in contrast.pairs:
            levels[level_of[pair[0].id]][rest_of[pair[0].id]] = pair
        # Only settings of the rest that all levels have, or their effects would be mixed in.
        common = set.intersection(*map(set, levels.values()))
        if common and len(levels) > 1:
            tests += math.comb(len(levels), 2)
            pairs = {
                at: [each[key] for key in each if key in common] for at, each in levels.items()
            }
            low, *_, high = sorted(pairs, key=lambda at: _size(panel, pairs[at]))
            ends = [
                (dict(zip(others, at, strict=True)), effect(panel, pairs[at])) for at in (low, high)
            ]
            found.append(Interaction(contrast, ends))
    real = [i for i in found if i.spread.size >= least and i.spread.is_real(tests * searches)]
    return max(real, key=lambda each: each.spread.size, default=None)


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
