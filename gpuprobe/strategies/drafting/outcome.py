"""What a kernel did with one set of guesses, and how much that is like real work."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import numpy as np

from gpuprobe.model.plan import Array
from gpuprobe.model.structs import members
from gpuprobe.model.tolerance import is_poison
from gpuprobe.shader.instruments.reach import ESCAPED, POINTED

_STRAY_COSTS = (0, 0.3, 2)
"""For none, an index that the device catches, and one that could crash the kernel."""


class Change(NamedTuple):
    """What became of one output, in values."""

    size: int
    written: int
    telling: int
    """Those that show work: they are finite, and not a zero that replaced poison."""
    distinct: int

    @classmethod
    def of(cls, content: Array, before: Array, was_poisoned: bool) -> "Change":
        size, written, telling = 0, 0, []
        for after, start in zip(members(content).values(), members(before).values(), strict=True):
            is_new = (after != start) & ~is_poison(after)
            is_telling = is_new & np.isfinite(after) & ((after != 0) | (not was_poisoned))
            size, written = size + after.size, written + int(is_new.sum())
            telling.append(after[is_telling].astype("f8"))
        values = np.concatenate(telling)
        return cls(size, written, values.size, len(np.unique(values[:: values.size // 1024 | 1])))


@dataclass(frozen=True)
class Outcome:
    fault: str | None = None
    outputs: Mapping[str, Array] = field(default_factory=dict)
    changes: Mapping[str, Change] = field(default_factory=dict)
    needed: Mapping[str, int] = field(default_factory=dict)
    """The length that each runtime-sized array would need, if the code indexed it."""
    shares: Mapping[str, float] = field(default_factory=dict)
    """That over the length that it has; likewise for each fixed array that is too short."""
    extent: float = 0
    """The most values that it reached in any resource, over the draft's number of elements."""
    writers: Mapping[str, int] = field(default_factory=dict)
    strays: int = 0
    """As in Reach."""
    reached: Array = field(default_factory=lambda: np.ones(1, bool))
    """Whether each block of code ran."""
    trips: int = 0
    is_endless: bool = False

    @property
    def ran(self) -> bool:
        return not (self.fault or self.is_endless)

    @property
    def works(self) -> bool:
        return self.ran and any(each.telling for each in self.changes.values())

    @property
    def clears(self) -> bool:
        """Whether zeros are all that it is meant to write."""
        writes = any(each.written for each in self.changes.values())
        return self.ran and writes and bool(self.reached.all())

    @property
    def overruns(self) -> dict[str, float]:
        return {name: each for name, each in self.shares.items() if each > 1}

    @property
    def is_unsafe(self) -> bool:
        """Whether the kernel could crash, if no instrument held its indices."""
        return self.strays == ESCAPED or POINTED in self.overruns

    @property
    def is_whole(self) -> bool:
        """Nothing is left to look for."""
        is_sound = self.works and not (self.overruns or self.strays or self._overlap)
        return is_sound and self.is_rich and min(self._density) > 0.9 and self.extent > 0.9

    @property
    def is_rich(self) -> bool:
        """Whether its outputs are varied enough for equal ones to be no accident."""
        return self.works and self._variety > 0.9

    def score(self, overrun_cost: float) -> float:
        if not self.ran:
            return -math.inf
        density, shares = np.array(self._density), np.array([*self.shares.values(), 1])
        work = 2 * np.mean(density > 0) + np.sqrt(density).mean() + self._variety
        used = min(self.extent, 1) ** 0.25 + 0.3 * np.mean(shares.clip(max=1) ** 0.25)
        overrun = overrun_cost * np.sum(1 + np.log2(shares[shares > 1]))
        faults = overrun + _STRAY_COSTS[self.strays] + self._overlap
        return float(work + used + self.reached.mean() - faults - math.log2(self.trips + 1) / 100)

    @cached_property
    def _density(self) -> list[float]:
        """For each output, the share of what was reached that shows work."""
        return [
            min(each.telling / each.size / min(self.shares.get(name, 1), 1), 1)
            for name, each in self.changes.items()
        ]

    @property
    def _variety(self) -> float:
        """From 0, if all are the same, to 1 for 16 distinct values or as many as there can be."""
        scores = (math.log(c.distinct + 1, min(c.size, 16) + 1) for c in self.changes.values())
        return min(max(scores), 1)

    @property
    def _overlap(self) -> float:
        """With more writers than values written, invocations race for the same elements."""
        ratios = [self.writers.get(n, 0) / c.written for n, c in self.changes.items() if c.written]
        worst = max(ratios, default=0)
        return 0.3 + math.log2(worst) / 10 if worst > 1.1 else 0
