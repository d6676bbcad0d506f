"""When a series has been sampled enough."""

import numpy as np

from gpuprobe.model.plan import Array
from gpuprobe.stats.estimates import Means
from gpuprobe.store.format import Stop

_FEWEST_ROUNDS = 12
"""Fewer, and an interval is often tight by luck."""
_ROUNDS_TO_LEAVE_EARLY = 20
_ROUNDS_TO_BE_SLOW = 5
_CLEARLY = 0.999


def default_margin(software: bool) -> float:
    """On hardware, enough for two sweeps to agree within 1%. A software GPU shares its cores."""
    return 0.03 if software else 0.004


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
