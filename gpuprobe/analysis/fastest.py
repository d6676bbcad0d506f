"""The fastest variant of a panel, or all those that the evidence cannot tell from it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from gpuprobe.analysis.contrasts import effect
from gpuprobe.analysis.panels import Panel
from gpuprobe.analysis.text import describe, spell
from gpuprobe.store.format import VariantRecord

_MOST_NAMED = 4


@dataclass(frozen=True, eq=False)
class Fastest:
    panel: Panel

    @cached_property
    def variants(self) -> Sequence[VariantRecord]:
        """The winner alone, or all that are tied. Empty if there is no contest, or no intervals."""
        panel = self.panel
        if not panel.is_contest or len(panel.measured) < len(panel.timed):
            return []
        first, *rivals = panel.timed
        # Each rival is a test: of many equal variants, one always reads lowest.
        return [first, *(r for r in rivals if not effect(panel, [(first, r)]).is_real(len(rivals)))]

    @cached_property
    def places(self) -> dict[int, str]:
        """A word for each of them, by its number."""
        return {each.id: "tied" if self.is_tie else "fastest" for each in self.variants}

    @property
    def is_tie(self) -> bool:
        return len(self.variants) > 1

    def sentence(self) -> str | None:
        """None if nothing competes."""
        panel, count = self.panel, len(self.panel.timed)
        if not panel.is_contest:
            return None
        if not self.variants:
            return "There are too few rounds to tell which variant is the fastest."
        if len(self.variants) == count:
            return f"No variant is the fastest: all {count:,} are tied within the noise."
        first = self.variants[0]
        if self.is_tie:
            low, high = (panel.timing(each).ratio for each in (first, self.variants[-1]))
            return (
                f"{len(self.variants):,} variants are tied for fastest, at {low:.3f}x to "
                f"{high:.3f}x the baseline's time: {self._tied()}."
            )
        name, timing = describe(panel.code(first)), panel.timing(first)
        time = f"{panel.stage} takes {timing.time_us:,.1f} µs"
        if first.baseline == first.id:
            return f"The fastest is the baseline, {name}: {time}."
        ratio = f"{timing.ratio:.3f}x ({timing.ratio_low:.3f} to {timing.ratio_high:.3f})"
        return f"The fastest is {name}: {time}, {ratio} the baseline's time."

    def _tied(self) -> str:
        """By their axes' values where those single them out, and else one by one."""
        panel, tied = self.panel, self.variants
        taken = {name: {each.values[name] for each in tied} for name in panel.axes}
        narrowed = {
            name: [value for value in values if value in taken[name]]
            for name, values in panel.axes.items()
            if len(taken[name]) < len(values)
        }
        alike = sum(all(v.values[name] in taken[name] for name in narrowed) for v in panel.timed)
        if alike == len(tied) and all(len(each) <= _MOST_NAMED for each in narrowed.values()):
            values = describe({name: ",".join(map(spell, each)) for name, each in narrowed.items()})
            free = ", ".join(spell(name) for name in panel.axes if name not in narrowed)
            return f"{values} with any {free}" if free else values
        names = "; ".join(describe(panel.code(each)) for each in tied[:_MOST_NAMED])
        return f"{names}; and {len(tied) - _MOST_NAMED:,} more" if tied[_MOST_NAMED:] else names
