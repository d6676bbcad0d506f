"""What the records of two variants say about each of the usual suspects, taken alone."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from typing import Any

from gpuprobe.analysis.contrasts import effect, extrapolated
from gpuprobe.analysis.explain.counted import ARITHMETIC, LOAD_PATH, UNDERFILL, counted_clues
from gpuprobe.analysis.explain.findings import Clue
from gpuprobe.analysis.panels import Panel, is_ordered
from gpuprobe.analysis.text import describe
from gpuprobe.compiler.occupancy import REGISTERS, WORKGROUP_SIZE
from gpuprobe.compiler.savings import recompiled
from gpuprobe.model.plan import FRAME
from gpuprobe.store.format import VariantRecord

OCCUPANCY = "register-limited occupancy"
OTHER_OCCUPANCY = "occupancy with another limit"
SPILLS = "spills"
LONGER = "much longer code"
GRID = "a grid too small for the chip"
DRIFT = "clock drift"
OCCUPANCIES = (OCCUPANCY, OTHER_OCCUPANCY)

ALU, SHARED_PAD = "alu", "shared_pad"
"""Axes of these names are meant to add only arithmetic, and only unused workgroup memory."""
SWITCHES = {"checks": "runtime checks", "zero_workgroup_memory": "zeroing of workgroup memory"}
"""Each of these axes changes one cost and nothing else, so it is a direct test of that."""

_FEWEST_ROUNDS = 5
_NEARBY_STEPS = 2
_LONGER, _MUCH_LONGER = 1.02, 2
_CODE_BYTES = "Binary Size"
"""NVIDIA's driver gives this, and no count of instructions."""
_SOFTWARE = "a software GPU says nothing about this on hardware"


@dataclass(frozen=True, eq=False)
class Case:
    """Two variants that differ in one axis. Without times, `slow` is the one under suspicion."""

    panel: Panel
    axis: str
    fast: VariantRecord
    slow: VariantRecord

    @cached_property
    def size(self) -> float:
        """The logarithm of the slowdown; NaN without times."""
        return math.log(self.panel.timing(self.slow).ratio / self.panel.timing(self.fast).ratio)

    @property
    def stage(self) -> str | None:
        """The pipeline under study. A frame of several is none."""
        return None if self.panel.stage == FRAME else self.panel.stage

    def narrowed(self) -> "Case":
        """For a difference between frames, the same in the stage that holds most of it."""
        panel, (fast, slow) = self.panel, (self.fast, self.slow)
        gaps = {
            name: panel.timing(slow, name).time_us - panel.timing(fast, name).time_us
            for name in slow.stages
            if panel.timing(slow, name).ratio / panel.timing(fast, name).ratio > 1
        }
        holding = [name for name in gaps if name != FRAME and gaps[name] > gaps.get(FRAME, 0) / 2]
        if self.stage or not holding:
            return self
        return replace(self, panel=replace(panel, chosen_stage=max(holding, key=gaps.__getitem__)))

    @cached_property
    def columns(self) -> tuple[Mapping[str, Any], Mapping[str, Any]]:
        if self.stage is None:
            return {}, {}
        return self.panel.columns(self.fast, self.stage), self.panel.columns(self.slow, self.stage)

    @cached_property
    def counted(self) -> dict[str, Clue]:
        return counted_clues(self.panel, (self.fast, self.slow), self.stage, self.size)

    @property
    def is_only_padding(self) -> bool:
        return self.axis == SHARED_PAD and not recompiled(*self.columns)

    @property
    def is_traced(self) -> bool:
        return any(clue.state != "unknown" for clue in self.counted.values())

    @cached_property
    def clues(self) -> dict[str, Clue]:
        found = {name: clue for name, find in _FINDERS.items() if (clue := find(self))}
        for name, clue in self.counted.items():
            if name not in found or (name != ARITHMETIC and found[name].state != "moved"):
                found[name] = clue
        return _switch(self) | found | _longer(self, found)

    @property
    def moved(self) -> list[str]:
        return [name for name, clue in self.clues.items() if clue.state == "moved"]

    @cached_property
    def trend(self) -> float:
        """What the axis's gentlest step nearby leads us to expect of this one; inf without any."""
        panel, axis, pair = self.panel, self.axis, (self.fast, self.slow)
        if math.isnan(self.size) or not is_ordered(panel.axes[axis]):
            return math.inf
        low, high = sorted(panel.axes[axis].index(each.values[axis]) for each in pair)
        values = panel.axes[axis][max(low - _NEARBY_STEPS, 0) : high + _NEARBY_STEPS + 1]
        nearby = (panel.beside(self.fast, axis, value) for value in values)
        line = [each for each in nearby if each and panel.timing(each).margin >= 0]
        rising = float(self.slow.values[axis]) > float(self.fast.values[axis])
        steps = {
            extrapolated(panel, axis, step, pair) + effect(panel, [step]).margin: step
            for step in pairwise(line if rising else line[::-1])
            if step[0] is not self.fast or step[1] is not self.slow
        }
        for expected in sorted(steps):
            # Where something else gets better, a gentle step may hide growing work.
            if not Case(panel, axis, *reversed(steps[expected])).worse_resources:
                return expected
        return math.inf

    @property
    def worse_resources(self) -> bool:
        found = (find(self) for name, find in _FINDERS.items() if name != ARITHMETIC)
        return any(clue and clue.state == "moved" for clue in found)

    def both(self, column: str) -> tuple[Any, Any] | None:
        fast, slow = self.columns
        return (fast[column], slow[column]) if column in fast and column in slow else None

    def change(self, column: str, style: str = "{:,}") -> str:
        fast, slow = (style.format(each[column]) for each in self.columns)
        return f"{fast} in both" if fast == slow else f"{fast} -> {slow}"

    def unknown(self, what: str) -> Clue:
        if self.panel.device.software:
            return Clue("unknown", _SOFTWARE)
        if self.stage is None:
            return Clue("unknown", "no one stage holds most of the difference")
        return Clue("unknown", f"{self.panel.device.name} does not report {what}")


def _resident_waves(columns: Mapping[str, Any]) -> float | None:
    """How many subgroups the chip holds at once."""
    if not {"workgroups", "predicted_workgroups", "subgroup_size"} <= columns.keys():
        return None
    waves = math.ceil(columns["workgroup_size"] / columns["subgroup_size"])
    return float(min(columns["workgroups"], columns["predicted_workgroups"]) * waves)


def _is_grid_bound(columns: Mapping[str, Any]) -> bool:
    return bool(columns.get("workgroups", math.inf) < columns.get("predicted_workgroups", 0))


def _lost_waves(case: Case) -> float:
    fast, slow = map(_resident_waves, case.columns)
    if not (fast and slow):
        fast, slow = (each["occupancy"] for each in case.columns)
    return math.log(fast / slow)


def _occupancy(case: Case) -> Clue:
    registers, occupancy, slow = case.both("registers"), case.both("occupancy"), case.columns[1]
    if case.panel.device.software or not registers:
        return case.unknown("registers")
    words = f"registers {case.change('registers')}"
    if not occupancy:
        if registers[1] <= registers[0]:
            return Clue("still", words)
        return Clue("unknown", f"{words}, on an architecture whose occupancy is not known")
    words += f", occupancy {case.change('occupancy', '{:.0%}')}"
    if occupancy[1] >= occupancy[0]:
        return Clue("still", words)
    if slow["occupancy_limit"] != REGISTERS:
        return Clue("still", f"{words}, but the limit is {slow['occupancy_limit']}")
    if _is_grid_bound(slow) or _lost_waves(case) <= 0:
        return Clue("still", f"{words}, but the grid is too small to reach that limit")
    hint = f" ({slow['occupancy_hint']})" if "occupancy_hint" in slow else ""
    return Clue("moved", words + hint, _lost_waves(case))


def _other_occupancy(case: Case) -> Clue | None:
    """Not a usual suspect, so it is named only when it moves."""
    occupancy, slow = case.both("occupancy"), case.columns[1]
    if case.panel.device.software or not occupancy:
        return None
    if occupancy[1] >= occupancy[0] or slow["occupancy_limit"] == REGISTERS:
        return None
    if _is_grid_bound(slow) or _lost_waves(case) <= 0:
        return None
    if slow["occupancy_limit"] == WORKGROUP_SIZE and _underfill(case).state == "moved":
        return None  # One cause, and one cure.
    words = f"occupancy {case.change('occupancy', '{:.0%}')}, limited by {slow['occupancy_limit']}"
    return Clue("moved", words, _lost_waves(case))


def _spills(case: Case) -> Clue:
    titles = {"scratch_bytes": "bytes of scratch", "spill_loads": "loads from scratch"}
    known = {column: found for column in titles if (found := case.both(column))}
    if case.panel.device.software or not known:
        return case.unknown("spills")
    words = ", ".join(f"{titles[column]} {case.change(column)}" for column in known)
    grew = any(slow > fast for fast, slow in known.values())
    return Clue("moved", words, math.inf) if grew else Clue("still", words)


def _load_path(case: Case) -> Clue:
    fast_loads, slow_loads = case.both("fast_loads"), case.both("slow_loads")
    if case.panel.device.software or not (fast_loads and slow_loads):
        return case.unknown("its loads")
    words = f"fast loads {case.change('fast_loads')}, slow loads {case.change('slow_loads')}"
    fill = case.both("lane_fill")
    # Narrow workgroups make loads uniform. That is not the better code, unless times say so.
    if fill and fill[0] < fill[1] and math.isnan(case.size):
        return Clue("still", f"{words}, but more lanes are in use")
    # Loads that come or go are other work. Only those that change sides are another path.
    if fast_loads[1] < fast_loads[0] and slow_loads[1] > slow_loads[0]:
        return Clue("moved", words, math.inf)
    tables = case.both("table_loads")
    if tables and tables[1] > tables[0] and not _has_more_loads(case):
        words = f"reads of a constant array by a variable index {case.change('table_loads')}"
        return Clue("moved", words, math.inf)
    return Clue("still", words)


def _has_more_loads(case: Case) -> bool:
    """From buffers, as code has that is unrolled further."""
    fast, slow = (each["fast_loads"] + each["slow_loads"] for each in case.columns)
    return bool(slow > fast)


def _underfill(case: Case) -> Clue:
    if not (fill := case.both("lane_fill")):
        return case.unknown("its subgroup size")
    words = f"lanes in use {case.change('lane_fill', '{:.0%}')}"
    if fill[1] >= fill[0]:
        return Clue("still", words)
    slow = case.columns[1]
    words += f" (workgroups of {slow['workgroup_size']}, subgroups of {slow['subgroup_size']})"
    return Clue("moved", words, math.log(fill[0] / fill[1]))


def _grid(case: Case) -> Clue:
    slow, (fast_waves, slow_waves) = case.columns[1], map(_resident_waves, case.columns)
    if math.isnan(case.size):
        return Clue("unknown", "nothing was timed")
    if case.panel.device.software or not (fast_waves and slow_waves):
        return case.unknown("the size of the chip or of this grid")
    words = f"{slow['workgroups']:,} workgroups, and room for {slow['predicted_workgroups']:,}"
    if not _is_grid_bound(slow):
        return Clue("still", words)
    words += f"; subgroups in flight {fast_waves:,.0f} -> {slow_waves:,.0f}"
    if slow_waves >= fast_waves:
        return Clue("still", words)
    return Clue("moved", words, math.log(fast_waves / slow_waves))


def _arithmetic(case: Case) -> Clue:
    fast, slow, panel = case.fast, case.slow, case.panel
    if math.isnan(case.size):
        return Clue("unknown", "nothing was timed")
    if case.axis == ALU and is_ordered(panel.axes[ALU]):
        if (added := float(slow.values[ALU]) - float(fast.values[ALU])) > 0:
            return Clue("moved", f"the slower does {added:g} more operations", math.inf)
        return Clue("still", "the slower does fewer operations")
    if case.is_only_padding:
        return Clue("still", "the padding adds no arithmetic")
    if fast.operations and slow.operations and slow.operations > fast.operations:
        growth = slow.operations / fast.operations
        if (slow.bytes_moved or 1) / (fast.bytes_moved or 1) < math.sqrt(growth):
            return Clue("moved", f"the host counts {growth:.2f}x the operations", math.log(growth))
    if free := _free_arithmetic(case):
        return Clue(
            "still", f"{free} costs the slower variant nothing, so it waits on other things"
        )
    if case.trend < case.size / 4:
        words = f"another step of {case.axis} puts more work at {math.exp(case.trend):.2f}x at most"
        return Clue("still", words, case.trend)
    if ARITHMETIC in case.counted:
        return case.counted[ARITHMETIC]
    # A longer program may or may not execute more, so it stays a rival without being a cause.
    if (length := _code_growth(case)) and length >= _LONGER:
        words = f"the code is {length:.2f}x as long, and how much of it runs is not known"
        return Clue("unknown", words, min(math.log(length), case.trend))
    return Clue("unknown", "how many operations each executes is not known")


def _free_arithmetic(case: Case) -> str | None:
    """The next value of the ALU load, if it slows the faster variant and not the slower."""
    panel = case.panel
    values = panel.axes.get(ALU, [])
    if not (values and is_ordered(values)) or case.slow.values[ALU] == values[-1]:
        return None
    more = values[values.index(case.slow.values[ALU]) + 1]
    fast, slow = (panel.beside(each, ALU, more) for each in (case.fast, case.slow))
    if not (fast and slow and panel.timing(fast).ratio > 0 and panel.timing(slow).ratio > 0):
        return None
    on_fast, on_slow = effect(panel, [(case.fast, fast)]), effect(panel, [(case.slow, slow)])
    # As shares of the faster variant's time.
    cost_slow = math.expm1(on_slow.size + on_slow.margin) * math.exp(case.size)
    hidden = on_fast.is_real() and cost_slow < math.expm1(on_fast.size) / 2
    return describe({ALU: more}) if hidden and not on_slow.is_real() else None


def _code_growth(case: Case) -> float | None:
    stages = [each.stages.get(case.stage or FRAME) for each in (case.fast, case.slow)]
    fast, slow = case.both("instructions") or (s and s.statistics.get(_CODE_BYTES) for s in stages)
    return slow / fast if fast and slow else None


def _longer(case: Case, others: Mapping[str, Clue]) -> dict[str, Clue]:
    """Nearly any cause lengthens the code, so without times it is named only for want of one."""
    lengths = case.both("instructions")
    if not (math.isnan(case.size) and lengths and lengths[1] >= _MUCH_LONGER * lengths[0]):
        return {}
    if case.axis in SWITCHES or any(clue.state == "moved" for clue in others.values()):
        return {}
    return {LONGER: Clue("moved", f"instructions {case.change('instructions')}")}


def _switch(case: Case) -> dict[str, Clue]:
    if case.axis not in SWITCHES or not case.slow.values[case.axis]:
        return {}
    words = "nothing else differs between the two"
    if math.isnan(case.size):
        if (_code_growth(case) or 0) < _LONGER:
            return {}
        words = f"the code is {_code_growth(case):.2f}x as long"
    return {SWITCHES[case.axis]: Clue("moved", words, math.inf)}


def _drift(case: Case) -> Clue:
    if math.isnan(case.size):
        return Clue("unknown", "nothing was timed")
    rounds = min(case.panel.timing(each).rounds for each in (case.fast, case.slow))
    if rounds < _FEWEST_ROUNDS:
        return Clue("unknown", f"only {rounds:.0f} steady rounds")
    return Clue("still", f"it holds over {rounds:.0f} shuffled rounds, paired within each")


_FINDERS: dict[str, Callable[[Case], Clue | None]] = {
    OCCUPANCY: _occupancy,
    OTHER_OCCUPANCY: _other_occupancy,
    SPILLS: _spills,
    LOAD_PATH: _load_path,
    UNDERFILL: _underfill,
    ARITHMETIC: _arithmetic,
    GRID: _grid,
    DRIFT: _drift,
}
