"""When a series, and a whole block of them, has been sampled enough."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum, auto

import numpy as np

from gpuprobe.model.plan import Array
from gpuprobe.stats.estimates import FEWEST_FOR_INTERVAL, Means
from gpuprobe.store.format import Settings, Stop

FEWEST_OPENINGS = 8
_FEWEST_REPLICATES = 12
"""With fewer replicates than these, an interval is often tight by luck. An opening has many
rounds, whose own spread guards against that."""
_ROUNDS_TO_LEAVE_EARLY = 20
_REPLICATES_TO_BE_SLOW = 5
_CLEARLY = 0.999
_MOST_ROUNDS = 5000
_STRAGGLERS, _STRAGGLERS_MARGIN = 0.25, 3
"""A few variants, such as those that spill, could take ten times as long as all the rest."""
_AGREEMENT, _DISAGREEING = 5 / 3, 0.02
"""They may stop once only this share of all ratios would be so many margins from another run's."""
_FIRST_ROUNDS = 4
_WIDEST_FACTOR = 3.5
"""Student's t for the fewest openings, with room for an error that comes out large."""
_USUAL_ROUNDS, _MOST_REPEATS = 20, 32
_LEVEL_SHARE = 2 / 3
"""A time's interval may be half as wide again as a ratio's."""


class Purpose(Enum):
    FOCUS = auto()
    """The stage under study, which has most of the budget."""
    FRAME = auto()
    BREAKDOWN = auto()
    """The other stages. They do not compete, so few rounds will do."""


_SHARES = {Purpose.FRAME: 0.25, Purpose.BREAKDOWN: 0.1}


@dataclass(frozen=True)
class StoppingRule:
    purpose: Purpose
    budget_s: float
    margin: float
    best: bool
    software: bool
    is_strict: bool = True
    """Whether the user set the margin, which then holds for every series of the focus."""

    @classmethod
    def of(
        cls, purpose: Purpose, purposes: Iterable[Purpose], settings: Settings, software: bool
    ) -> "StoppingRule":
        share = _SHARES.get(purpose) or 1 - sum(_SHARES.get(each, 0) for each in purposes)
        # On hardware, enough for two sweeps to agree within 1%. A software GPU shares its cores.
        margin = settings.margin or (0.03 if software else 0.006)
        best = settings.best and purpose is not Purpose.BREAKDOWN
        is_strict = bool(settings.margin) and purpose is Purpose.FOCUS
        return cls(purpose, settings.budget * share, margin, best, software, is_strict)

    def must_end(self, rounds: int, replicates: int, spent_s: float) -> bool:
        if self.purpose is Purpose.BREAKDOWN and (
            rounds >= _FEWEST_REPLICATES and replicates >= FEWEST_OPENINGS
        ):
            return True
        fewest = FEWEST_FOR_INTERVAL if self.purpose is Purpose.FOCUS or not self.software else 1
        is_spent = spent_s * (1 + 0.5 / max(replicates, 1)) >= self.budget_s
        return replicates >= fewest and (is_spent or rounds >= _MOST_ROUNDS)

    def next_look(self, rounds: int) -> int:
        """Judging takes time, and frequent looks favour lucky moments."""
        return rounds + 1 + rounds // 8

    def rounds_wanted(self, loose: Means | None, rounds_per_opening: float) -> int:
        """How many rounds the next opening should have, for the series that are not yet tight."""
        if loose is None or not np.isfinite(loose.within).any():
            return _FIRST_ROUNDS
        with np.errstate(all="ignore"):
            spread, each = loose.within**2 * loose.rounds, loose.rounds / loose.count
            # Enough for the fewest replicates to be tight, if their rounds' noise were all.
            enough = spread * (_WIDEST_FACTOR / self.margin) ** 2 / FEWEST_OPENINGS
            # The more that replicates differ, the less a further round of one is worth (Cochran).
            between = (loose.error**2 - loose.within**2) * loose.rounds / (each - 1)
            worth = np.sqrt(rounds_per_opening * np.maximum(spread / between - 1, 0))
        return int(np.clip(np.nanmax(np.fmin(enough, worth)) + 1, 2, _MOST_ROUNDS))

    def repeats(self, ratios: Means, jitters: Array, costs_s: Array, is_baseline: Array) -> Array:
        """How many samples each series of quick work should have in a round.

        A round costs the host more than a sample does. So a series that jitters gets as many as
        it takes to be tight with the rest, if the budget allows.
        """
        if self.purpose is Purpose.BREAKDOWN:
            return np.ones(len(jitters), int)
        # Where rounds differ by far more than jitter, it is more rounds that help.
        least = _USUAL_ROUNDS * (self.margin / _WIDEST_FACTOR) ** 2
        allowed = np.fmax(least, ratios.within**2 * ratios.rounds / 3)
        others = allowed[(costs_s > 0) & ~is_baseline]
        allowed[is_baseline] = others.min() if others.size else least
        # The baseline's jitter is in every ratio, so the more there are, the less it may have.
        share = 1 / (1 + np.sqrt(max(others.size, 1)))
        wanted = np.nan_to_num(jitters) / allowed / np.where(is_baseline, share, 1 - share)
        wanted = np.minimum(wanted, _MOST_REPEATS)
        spent_s = np.nansum(wanted * costs_s) * _USUAL_ROUNDS
        affordable = self.budget_s / 2 / max(spent_s, self.budget_s / 2)
        repeats: Array = np.maximum(np.rint(wanted * affordable), 1).astype(int)
        return repeats

    def watched(self, ratios: Means, levels: Means, is_baseline: Array) -> Means:
        """What must be tight: each ratio and, on hardware, the time that they are ratios of."""
        if self.software:
            return ratios
        errors = {
            name: np.where(is_baseline, _LEVEL_SHARE * getattr(levels, name), getattr(ratios, name))
            for name in ("error", "within")
        }
        return replace(ratios, **errors)

    def verdicts(self, ratios: Means, contenders: Array, by_opening: Array) -> list[Stop | None]:
        """Why each series can stop, or None if it should go on.

        `contenders` are the non-twins, and `by_opening` those whose replicates are openings.
        """
        enough = ratios.count >= np.where(by_opening, FEWEST_OPENINGS, _FEWEST_REPLICATES)
        tight = enough & (ratios.margin() <= np.log1p(self.margin))
        slow = np.zeros_like(tight)
        judged = contenders & (ratios.count >= _REPLICATES_TO_BE_SLOW)
        if self.best and judged.any():
            margin = ratios.margin(_CLEARLY)
            fastest = np.min((ratios.mean + margin)[judged])
            slow = judged & (ratios.mean - margin > fastest + 2 * self.margin)
        # Stopping each series as soon as it looks tight would favour the lucky ones, so they wait
        # for each other, and leave one by one only once they have many samples. None waits for the
        # series that need openings, unless it is one of them.
        for peers in (by_opening, ~by_opening):
            if not (tight | slow | ~contenders)[peers].all():
                tight &= ~peers | (ratios.rounds >= _ROUNDS_TO_LEAVE_EARLY)
        wide = contenders & ~tight & ~slow
        is_near = enough & (ratios.margin() <= _STRAGGLERS_MARGIN * self.margin)
        are_few = wide.sum() <= _STRAGGLERS * contenders.sum() and is_near[wide].all()
        if self.is_strict or not are_few or not self._would_agree(ratios.error[contenders & ~slow]):
            wide[:] = False
        reasons: list[tuple[Stop, Array]] = [("tight", tight), ("slow", slow), ("wide", wide)]
        return [next((stop for stop, of in reasons if of[n]), None) for n in range(len(tight))]

    def _would_agree(self, errors: Array) -> bool:
        chances = [math.erfc(_AGREEMENT * self.margin / 2 / each) for each in errors if each > 0]
        return sum(chances) <= _DISAGREEING * len(errors)
