"""A run, cut into the sets of variants that can be held against each other."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from gpuprobe.analysis.results import Results, studied_pipeline
from gpuprobe.analysis.text import describe
from gpuprobe.analysis.timings import SERIES, TIMING_COLUMNS
from gpuprobe.model.device import DeviceInfo
from gpuprobe.model.values import Value
from gpuprobe.store.format import GOOD, VariantRecord


class Timing(NamedTuple):
    """TIMING_COLUMNS of one series. NaN where it is not known."""

    time_us: float = math.nan
    ratio: float = math.nan
    ratio_low: float = math.nan
    ratio_high: float = math.nan
    noise_floor: float = math.nan
    rounds: float = 0

    @property
    def margin(self) -> float:
        """Half the width of the interval, as a logarithm."""
        return math.log(self.ratio_high / self.ratio_low) / 2


@dataclass(frozen=True, eq=False)
class Panel:
    """The variants that ran or compiled for one input on one device."""

    run: Results
    device: DeviceInfo
    inputs: Mapping[str, Value]
    variants: Sequence[VariantRecord]
    timings: Mapping[tuple[int, str], Timing]
    chosen_stage: str | None = None

    @property
    def title(self) -> str:
        work = describe(self.inputs)
        title = f"{self.run.manifest.experiment.name} on {self.device.title}"
        return title + (work and f", {work}")

    @cached_property
    def baseline(self) -> VariantRecord:
        return next((each for each in self.variants if each.baseline == each.id), self.variants[0])

    @cached_property
    def tried(self) -> list[VariantRecord]:
        """All of its input and device, whatever became of them."""
        own = (each for each in self.run.variants.values() if each.device == self.device.name)
        return [each for each in own if self.inputs.items() <= each.values.items()]

    @cached_property
    def reference(self) -> Mapping[str, Value]:
        """The values of the variant that the ratios are against, even if it is not among these."""
        if (number := self.baseline.baseline) is None:
            return self.baseline.values
        return self.run.variants.get(number, self.baseline).values

    @cached_property
    def axes(self) -> dict[str, list[Value]]:
        """The axes that vary here. Numbers are in rising order."""
        found = {
            name: list(dict.fromkeys(each.values[name] for each in self.variants))
            for name in self.run.axes
        }
        return {
            name: sorted(values) if is_ordered(values) else values
            for name, values in found.items()
            if len(values) > 1
        }

    @cached_property
    def stage(self) -> str:
        """The stage under study: the sweep's focus, or else the last one whose code varies."""
        return self.chosen_stage or self.baseline.focus or self.pipeline

    @cached_property
    def pipeline(self) -> str:
        """Like `stage`, but never the frame, which has no code or statistics."""
        return studied_pipeline(self.variants)

    @cached_property
    def timed(self) -> list[VariantRecord]:
        """The variants that have a ratio, the fastest first."""
        known = [each for each in self.variants if self.timing(each).ratio > 0]
        return sorted(known, key=lambda each: self.timing(each).ratio)

    @property
    def is_contest(self) -> bool:
        """Whether several variants were timed at the same work, which an ablation's do not do."""
        return self.run.manifest.kind in ("sweep", "tune") and len(self.timed) > 1

    @cached_property
    def measured(self) -> list[VariantRecord]:
        """The timed variants that have an interval too."""
        return [each for each in self.timed if self.timing(each).margin >= 0]

    @cached_property
    def log_ratios(self) -> dict[int, float]:
        """Each variant's, by its number. NaN where it has none."""
        return {each.id: math.log(self.timing(each).ratio) for each in self.variants}

    @cached_property
    def noise_floor(self) -> float:
        """The highest of any variant; NaN if there were too few rounds."""
        floors = (self.timing(each).noise_floor for each in self.timed)
        return max((floor for floor in floors if floor >= 0), default=math.nan)

    def timing(self, variant: VariantRecord, stage: str | None = None) -> Timing:
        record = variant.stages.get(stage or self.stage)
        return (
            self.timings.get(record.timed_as, Timing()) if record and record.timed_as else Timing()
        )

    def columns(self, variant: VariantRecord, stage: str | None = None) -> Mapping[str, Any]:
        record = variant.stages.get(stage or self.pipeline)
        return record.columns if record else {}

    def code(self, variant: VariantRecord) -> dict[str, Value]:
        """The variant's value of each axis that varies."""
        return {name: variant.values[name] for name in self.axes}

    def keys(self, axes: Sequence[str]) -> Mapping[int, tuple[Value, ...]]:
        """Each variant's values of some axes, by its number."""
        columns = [self._values[name] for name in axes]
        rows = zip(*columns, strict=True) if columns else [()] * len(self.variants)
        return dict(zip((each.id for each in self.variants), rows, strict=True))

    def beside(self, variant: VariantRecord, axis: str, value: Value) -> VariantRecord | None:
        """The variant that differs from this one in that axis alone."""
        return self._by_code.get(tuple((self.code(variant) | {axis: value}).values()))

    def line(self, variant: VariantRecord, axis: str) -> list[VariantRecord]:
        """All the variants along an axis through this one."""
        found = (self.beside(variant, axis, value) for value in self.axes.get(axis, ()))
        return [each for each in found if each]

    def distance(self, variant: VariantRecord) -> int:
        """In how many axes a variant differs from the baseline."""
        return sum(variant.values[name] != self.baseline.values[name] for name in self.axes)

    @cached_property
    def _values(self) -> dict[str, list[Value]]:
        return {name: [each.values[name] for each in self.variants] for name in self.axes}

    @cached_property
    def _by_code(self) -> dict[tuple[Value, ...], VariantRecord]:
        return {tuple(self.code(each).values()): each for each in self.variants}


def panels(run: Results, statuses: Sequence[str] = GOOD) -> list[Panel]:
    timed = run.timings[run.timings["twin"] == 0]
    timings = {
        (variant, stage): Timing(*figures)
        for variant, stage, _, *figures in timed[SERIES + TIMING_COLUMNS].itertuples(index=False)
    }
    groups: dict[tuple[str, tuple[Value, ...]], list[VariantRecord]] = defaultdict(list)
    inputs = run.inputs
    for record in run.variants.values():
        if record.status in statuses:
            groups[record.device, tuple(record.values[name] for name in inputs)].append(record)
    return [
        Panel(run, run.devices[name], dict(zip(inputs, work, strict=True)), each, timings)
        for (name, work), each in groups.items()
    ]


def is_ordered(values: Sequence[object]) -> bool:
    return all(isinstance(value, int | float) and not isinstance(value, bool) for value in values)
