"""When a series, and a whole block of them, has been sampled enough."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto

import numpy as np

from gpuprobe.model.plan import Array
from gpuprobe.stats.estimates import FEWEST_FOR_INTERVAL, Means
from gpuprobe.store.format import Settings, Stop

_FEWEST_ROUNDS = 12
"""Fewer, and an interval is often tight by luck."""
_ROUNDS_TO_LEAVE_EARLY = 20
_ROUNDS_TO_BE_SLOW = 5
_CLEARLY = 0.999
_MOST_ROUNDS = 1000
_MOST_BREAKDOWN_ROUNDS = 12


class Purpose(Enum):
    FOCUS = auto()
    """The stage under study, which gets the budget that the others leave."""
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

    @classmethod
    def of(
        cls, purpose: Purpose, purposes: Iterable[Purpose], settings: Settings, software: bool
    ) -> "StoppingRule":
        share = _SHARES.get(purpose) or 1 - sum(_SHARES.get(each, 0) for each in purposes)
        # On hardware, enough for two sweeps to agree within 1%. A software GPU shares its cores.
        margin = settings.margin or (0.03 if software else 0.004)
        best = settings.best and purpose is not Purpose.BREAKDOWN
        return cls(purpose, settings.budget * share, margin, best)

    def must_end(self, rounds: int, spent_s: float) -> bool:
        fewest = FEWEST_FOR_INTERVAL if self.purpose is Purpose.FOCUS else 1
        most = _MOST_BREAKDOWN_ROUNDS if self.purpose is Purpose.BREAKDOWN else _MOST_ROUNDS
        half_a_round_s = spent_s / max(rounds, 1) / 2
        return rounds >= most or (rounds >= fewest and spent_s + half_a_round_s >= self.budget_s)

    @staticmethod
    def next_look(rounds: int) -> int:
        """Judging takes about as long as a round, and frequent looks favour lucky moments."""
        return rounds + 1 + rounds // 12

    def verdicts(self, ratios: Means, contenders: Array) -> list[Stop | None]:
        return verdicts(ratios, contenders, self.margin, self.best)


def verdicts(ratios: Means, contenders: Array, target: float, best: bool) -> list[Stop | None]:
    """Why each series can stop, or None if it should go on. `contenders` marks the non-twins."""
    tight = (ratios.margin() <= np.log1p(target)) & (ratios.count >= _FEWEST_ROUNDS)
    slow = np.zeros_like(tight)
    judged = contenders & (ratios.count >= _ROUNDS_TO_BE_SLOW)
    if best and judged.any():
        margin = ratios.margin(_CLEARLY)
        fastest = np.min((ratios.mean + margin)[judged])
        slow = judged & (ratios.mean - margin > fastest + 2 * target)
    # Stopping each series as soon as it looks tight would favour the lucky ones, so they wait for
    # each other, and leave one by one only once they have many samples.
    if not (tight | slow | ~contenders).all():
        tight &= ratios.count >= _ROUNDS_TO_LEAVE_EARLY
    return ["tight" if t else "slow" if s else None for t, s in zip(tight, slow, strict=True)]
