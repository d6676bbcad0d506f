"""Which of two changes to a pipeline is the greater gain, going by its statistics alone."""

from collections.abc import Mapping
from typing import Any

_SAME_CODE = 0.05

LOAD_PATH = "load_path"
_WEIGHTS = {
    "scratch_bytes": 1,
    "spill_loads": 0.5,
    "occupancy": -1,
    "registers": 1,
    # These two cost only where their code runs, and the others cost everywhere.
    "instructions": 0.5,
    "slow_loads": 0.25,
}
_LOAD_PATH_WEIGHT = 2
"""Losing the cache has made whole shaders two to three times slower."""


def savings(before: Mapping[str, Any], after: Mapping[str, Any]) -> dict[str, float]:
    """The weighted share of each statistic that is saved. Their sum is the gain."""
    known = before.keys() & after.keys()
    shares = {
        name: weight * (before[name] - after[name]) / max(before[name], after[name])
        for name, weight in _WEIGHTS.items()
        if name in known and before[name] != after[name]
    }
    if moved := loads_made_fast(before, after):
        shares[LOAD_PATH] = (
            _LOAD_PATH_WEIGHT * moved / (before["fast_loads"] + before["slow_loads"])
        )
    return shares


def loads_made_fast(before: Mapping[str, Any], after: Mapping[str, Any]) -> int:
    """Loads that go with their code are other work. Only those that change sides count here."""
    if not {"fast_loads", "slow_loads"} <= before.keys() & after.keys():
        return 0
    gained = after["fast_loads"] - before["fast_loads"]
    return int(max(min(gained, before["slow_loads"] - after["slow_loads"]), 0))


def recompiled(before: Mapping[str, Any], padded: Mapping[str, Any]) -> str | None:
    """What else padding with workgroup memory did to the code, if anything. A compiler that sees
    the occupancy fall may spend the registers that this frees, which can win the time back."""
    for name, title in {"registers": "registers", "scratch_bytes": "bytes of scratch"}.items():
        old, new = before.get(name, 0), padded.get(name, 0)
        if abs(new - old) > _SAME_CODE * old:
            return f"the padding also takes {title} from {old:,} to {new:,}"
    return None
