"""Which of two changes to a pipeline is the greater gain, going by its statistics alone."""

from collections.abc import Mapping
from typing import Any

RANKED = ("slow_loads", "scratch_bytes", "occupancy", "registers", "instructions", "fast_loads")
_MORE_IS_BETTER = ("occupancy", "fast_loads")


def savings(before: Mapping[str, Any], after: Mapping[str, Any]) -> tuple[float, ...]:
    """Sorts as the gain does. All zeros if nothing changed."""
    gains = {
        name: float(after[name] - before[name]) * (1 if name in _MORE_IS_BETTER else -1)
        if name in before and name in after
        else 0
        for name in RANKED
    }
    # Dropping loads along with their code says less than speeding up the rest.
    return max(gains["fast_loads"], 0), *gains.values()
