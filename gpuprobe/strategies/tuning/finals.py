"""The leaders of a search, measured from scratch, and then the winner's neighbours.

The fastest of many rough times is partly the luckiest. None of them counts here.
"""

import math
from collections.abc import Sequence

import numpy as np

from gpuprobe.experiment.lattice import Row
from gpuprobe.measure.results import Result
from gpuprobe.store.format import Settings
from gpuprobe.strategies.tuning.contest import Contest

_FINALISTS, _RIVALS, _NEIGHBOURS, _REACH = 8, 3, 24, 3
_CLOSE = 1.3
"""No error of screening is so large, that one which read this much slower would be the fastest."""
_ROUNDS, _BASELINE_SAMPLES, _ROUND_S = 5, 5, 0.02
"""A pass needs so many rounds. The baseline has twins."""
_FIRST_SHARE = 0.4
_NEVER_TIGHT = 1e-5


class Finals:
    def __init__(self, contest: Contest) -> None:
        self._contest, self._search = contest, contest.search
        self._group = contest.runner.group("time", contest.journal)
        self._now = contest.runner.pool.main.now
        self._baseline: Result | None = None

    def needed_s(self) -> float:
        """For the leaders as they stand, and the nearest neighbours."""
        if not (leaders := self._finalists()):
            return 0
        near = self._contest.lattice.neighbours(leaders[0], 1)[:_NEIGHBOURS]
        rows = [*leaders, *leaders[:_RIVALS], *near]
        guesses = [
            self._search.ratios.get(row, 2 * self._search.ratios[leaders[0]]) for row in rows
        ]
        return (
            self._contest.tracing_s
            + 2 * self._fixed_s()
            + sum(self._cost_s(each) for each in guesses if each < math.inf)
        )

    def run(self, shared: Sequence[Row], ends_at: float) -> Row | None:
        """Gives the winner. `shared` are measured on every input."""
        contest = self._contest
        contest.vet_leader((self._now() + ends_at) / 2 - contest.tracing_s)
        left_s = ends_at - self._now()
        if not (leaders := self._finalists()) or not contest.screener.baseline:
            return None
        if 4 * self._fixed_s() > left_s:  # There is no time for two passes.
            wishes = [*leaders[:_RIVALS], *shared, *self._neighbours(leaders[0])]
            ranked = self._measure(wishes, shared, ends_at, True)
        else:
            wishes = [*leaders[:1], *shared, *leaders]
            ranked = self._measure(wishes, shared, self._now() + _FIRST_SHARE * left_s, False)
            ranked = ranked or self._finalists()
            near = self._neighbours(ranked[0]) if ranked else []
            ranked = self._measure([*ranked[:2], *near, *ranked[:_RIVALS]], (), ends_at, True)
        return next(iter(ranked), None)

    def _finalists(self) -> list[Row]:
        """Of variants that are the same work, only the first."""
        distinct: dict[str | None, Row] = {}
        for row in self._search.leaders():
            distinct.setdefault(self._contest.fingerprints[row], row)
        leaders, ratios = [*distinct.values()][:_FINALISTS], self._search.ratios
        return [row for row in leaders if ratios[row] < _CLOSE * ratios[leaders[0]]]

    def _neighbours(self, row: Row) -> list[Row]:
        return self._contest.lattice.neighbours(row, _REACH)[:_NEIGHBOURS]

    def _fixed_s(self) -> float:
        rounds_s = _ROUNDS * (
            _BASELINE_SAMPLES * self._contest.screener.baseline_us / 1e6 + _ROUND_S
        )
        return rounds_s + 4 * self._contest.variant_s + self._contest.tracing_s

    def _cost_s(self, ratio: float) -> float:
        """Its check takes a second build."""
        rounds_s = _ROUNDS * ratio * self._contest.screener.baseline_us / 1e6
        return rounds_s + 2 * self._contest.variant_s

    def _affordable(self, wishes: Sequence[Row], needed: Sequence[Row], left_s: float) -> list[Row]:
        rows, best = [*dict.fromkeys(wishes)], min(self._search.ratios.values())
        if not rows or best == math.inf:
            return []
        ratios, chosen = best * np.exp(self._search.expected(rows)), []
        left_s -= self._fixed_s()
        for row, ratio in zip(rows, ratios, strict=True):
            if ratio < math.inf and (self._cost_s(ratio) < left_s or row in (rows[0], *needed)):
                chosen.append(row)
                left_s -= self._cost_s(ratio)
        return chosen

    def _measure(
        self, wishes: Sequence[Row], needed: Sequence[Row], ends_at: float, is_last: bool
    ) -> list[Row]:
        """As many as there is time for. Gives those that stand, the fastest first."""
        contest, baseline = self._contest, self._contest.screener.baseline
        assert baseline
        rows = self._affordable(wishes, needed, ends_at - self._now())
        own = contest.lattice.row(baseline.record.values)
        batch = contest.prepare([row for row in rows if row != own])

        def settled(settings: Settings) -> Settings:
            budget = max(ends_at - self._now() - contest.tracing_s, 1e-3)
            # Time that is left over sharpens the result, unless all variants have been tried.
            margin = _NEVER_TIGHT if is_last and not contest.is_over else settings.margin
            budget = min(budget, Settings().budget) if contest.is_over else budget
            return settings.model_copy(update={"budget": budget, "margin": margin, "best": True})

        contest.runner.pool.set_timeout(2 * contest.screener.patience_s())
        batch = batch if self._baseline else [baseline.candidate, *batch]
        results = self._group.measure(batch, others=contest.screener.others, settle=settled)
        for result in results:
            contest.learn(result.record)
        good = [each for each in results if each.is_good]
        self._baseline = self._baseline or next(iter(good), None)
        ranked = sorted(good, key=lambda each: each.ratios.get(each.record.focus or "", math.inf))
        while ranked and self._baseline and self._row(ranked[0]) not in self._search.hazards.sound:
            contest.journal.add_variant(
                (traced := contest.traced(self._baseline, ranked[0])).record
            )
            ranked = ranked if traced.is_good else ranked[1:]
        return [*map(self._row, ranked)]

    def _row(self, result: Result) -> Row:
        return self._contest.lattice.row(result.record.values)
