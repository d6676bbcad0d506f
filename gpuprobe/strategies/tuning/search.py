"""Which variants to try next. It is asked and told, and knows nothing of devices or of time."""

import math
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np

from gpuprobe.experiment.lattice import Lattice, Row, as_rows
from gpuprobe.model.plan import Array
from gpuprobe.strategies.tuning.surrogate import Surrogate
from gpuprobe.strategies.tuning.suspects import Suspects

_FEWEST_TO_LEARN = 6
_LEARNT_FROM = 192
"""Half of them the fastest. Fitting takes the cube of this."""
_STRANGERS, _MUTANTS, _PARENTS = 768, 768, 8
_FIRST_DRAW, _LARGEST_DRAW, _VAIN_DRAWS = 1 << 15, 1 << 20, 24
_MOST_FEATURES = 24
_DARING = 2.0
_CLOSE = 0.3
"""Differences count in full up to about this logarithm of the best time, and less beyond."""


class Share(NamedTuple):
    """One of so many parts of a space, each of which is spread all over it."""

    number: int
    of: int

    def has(self, row: Row) -> bool:
        # The hash of whole numbers is the same in every process. Its lowest bits are poorly mixed.
        return (hash(row) >> 16) % self.of == self.number


class Search:
    def __init__(self, lattice: Lattice, seed: int = 0, share: Share | None = None) -> None:
        """It learns from all that it is told, but asks only for variants of its share."""
        self.lattice, self._share = lattice, share
        self.ratios: dict[Row, float] = {}
        """Each one's time, in any one unit. Infinite if it is of no use."""
        self.hangs, self.hazards = Suspects(), Suspects()
        self._rng = np.random.default_rng(seed)
        self._first: list[Row] = []
        self._pending: dict[Row, None] = {}
        self._stock: list[Row] = []
        """Allowed rows, in a random order."""
        self._has_drawn_all, self._draw, self._vain_draws = False, _FIRST_DRAW, 0
        self._features = [*map(_features, lattice.sizes, lattice.is_ordered)]
        widths = [each.shape[1] for each in self._features]
        self._surrogate = Surrogate(np.repeat(np.arange(len(widths)), widths))

    @property
    def is_over(self) -> bool:
        """Whether there is nothing more to ask for, or nothing that can be found."""
        return not (self._stock or self._first) and (
            self._has_drawn_all or self._vain_draws >= _VAIN_DRAWS
        )

    def ask(self, count: int, is_wary: bool = False) -> list[Row]:
        """Up to so many new variants. Earlier ones need not have been told yet.

        If it is wary, it gives those that are least likely to hang.
        """
        first = self._new(self._first)
        rows, self._first = first[:count], first[count:]
        self._pending |= dict.fromkeys(rows)
        pool = self._new(self._strangers() + self._mutants())
        array = self.lattice.array(pool)
        risks = self.hazards.among(array) + (self.hangs.risks(array) if is_wary else 0)
        pool = as_rows(array[risks == risks.min(initial=risks.max(initial=0))])
        if pool and self._has_learnt():
            pool = [*self._pending, *pool]
            taken, wanted = len(self._pending), count - len(rows)
            places = self._surrogate.choose(self._encoded(pool), taken, wanted, _DARING)
            pool = [pool[at] for at in places]
        rows += pool[: count - len(rows)]
        self._pending |= dict.fromkeys(rows)
        return rows

    def tell(self, row: Row, ratio: float) -> None:
        self._pending.pop(row, None)
        self.ratios[row] = ratio

    def take_back(self, rows: Sequence[Row]) -> None:
        """They were not tried, and may be given again."""
        self._pending = {row: None for row in self._pending if row not in rows}
        self._stock += rows

    def prefer(self, rows: Sequence[Row]) -> None:
        """Those that are allowed come next."""
        self._first += as_rows(self.lattice.allowed(self.lattice.array(rows)))

    def leaders(self) -> list[Row]:
        """Those that work, the fastest first; but last of all, those that may have a hazard."""
        rows = sorted((r for r, each in self.ratios.items() if each < math.inf), key=self._ratio)
        order = np.argsort(self.hazards.among(self.lattice.array(rows)), kind="stable")
        return [rows[at] for at in order]

    def expected(self, rows: Sequence[Row]) -> Array:
        """The logarithm of each one's time over the best: as it was told, or else a guess."""
        best, guesses = min(self.ratios.values()), np.zeros(len(rows))
        if self._has_learnt():
            guesses = _CLOSE * np.expm1(self._surrogate.predict(self._encoded(rows))[0])
        told = np.log([self.ratios.get(row, math.nan) / best for row in rows])
        return np.where(np.isnan(told), np.maximum(guesses, 0), told)

    def _ratio(self, row: Row) -> float:
        return self.ratios[row]

    def _new(self, rows: Iterable[Row]) -> list[Row]:
        rows = filter(self._share.has, rows) if self._share else rows
        return [r for r in dict.fromkeys(rows) if r not in self.ratios and r not in self._pending]

    def _strangers(self) -> list[Row]:
        """From all over the space. A strict `where` takes ever larger draws."""
        rows, self._stock = self._new(self._stock[:_STRANGERS]), self._stock[_STRANGERS:]
        if not (self._has_drawn_all or self._stock):
            drawn, is_whole = self.lattice.draw(self._draw, self._rng)
            self._has_drawn_all = is_whole and len(drawn) <= _FIRST_DRAW
            self._stock = self._new(as_rows(drawn[:_FIRST_DRAW]))
            self._vain_draws = 0 if self._stock else self._vain_draws + 1
            if len(drawn) < _STRANGERS:
                self._draw = min(4 * self._draw, _LARGEST_DRAW)
            rows = [*dict.fromkeys(rows + self._stock[:_STRANGERS])]
        if self._has_drawn_all or self._draw > _FIRST_DRAW:  # These are too scarce to pass over.
            self._stock = [*dict.fromkeys(self._stock + rows)]
        return rows

    def _mutants(self) -> list[Row]:
        """The leaders with a few values changed: to the next one, to any, or to another's."""
        if not len(parents := self.lattice.array([*islice(self.leaders(), _PARENTS)])):
            return []
        rng, sizes = self._rng, np.array(self.lattice.sizes, int)
        rows, others = (parents[rng.integers(len(parents), size=_MUTANTS)] for _ in range(2))
        stepped = np.clip(rows + rng.choice([-1, 1], rows.shape), 0, sizes - 1)
        ways = [stepped, rng.integers(sizes, size=rows.shape), others]
        changed = np.choose(rng.integers(len(ways), size=rows.shape), ways)
        rows = np.where(rng.random(rows.shape) * len(sizes) < 3, changed, rows)
        return as_rows(self.lattice.allowed(rows))

    def _has_learnt(self) -> bool:
        rows = sorted(self.ratios, key=self._ratio)
        times = np.log([*map(self._ratio, rows)])
        if (works := np.isfinite(times)).sum() < _FEWEST_TO_LEARN:
            return False
        # What is of no use counts as slow, but not as the slowest: the best often lie beside it.
        scores = np.log1p((times - times[0]) / _CLOSE)
        scores[~works] = np.quantile(scores[works], 0.75)
        half = _LEARNT_FROM // 2
        places = [*range(len(rows))[:half], *half + self._rng.permutation(len(rows[half:]))[:half]]
        self._surrogate.fit(self._encoded([rows[at] for at in places]), scores[places])
        return True

    def _encoded(self, rows: Sequence[Row]) -> Array:
        columns = self.lattice.array(rows).T
        return np.hstack([each[at] for each, at in zip(self._features, columns, strict=True)])


def _features(size: int, is_ordered: bool) -> Array:
    """A row for each value. Two rows are further apart the less their values have in common."""
    if not is_ordered and size <= _MOST_FEATURES:
        return np.eye(size) / 2
    steps = max(min(size - 1, _MOST_FEATURES), 1)
    ramps: Array = np.clip(np.linspace(0, steps, size)[:, None] - np.arange(steps), 0, 1)
    return ramps / math.sqrt(steps)
