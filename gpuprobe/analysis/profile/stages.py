"""All that a run knows of each profiled stage."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from gpuprobe.analysis.panels import Panel
from gpuprobe.analysis.profile.advice import rereading
from gpuprobe.counts.costs import cost
from gpuprobe.counts.lines import lines
from gpuprobe.counts.records import Counts, LineCounts
from gpuprobe.model.ceilings import Bound, bound
from gpuprobe.store.profiles import ProfileRecord


@dataclass(frozen=True)
class Stage:
    name: str
    columns: Mapping[str, Any]
    counts: Counts | None
    uncounted: str | None
    sources: Mapping[str, str]
    time_us: float | None
    """None on a software GPU, whose times tell nothing of any hardware."""
    bound: Bound | None
    weight: float = 1
    """Its part of all the stages' time or, without times, of their counted cost."""

    @cached_property
    def lines(self) -> list[LineCounts]:
        return lines(self.counts) if self.counts else []

    @cached_property
    def rereading(self) -> str | None:
        is_at_ceiling = self.bound and self.bound.at_ceiling
        return rereading(self.counts) if self.counts and not is_at_ceiling else None


def stages_of(panel: Panel, profile: ProfileRecord) -> list[Stage]:
    """The weightiest first."""
    stages = [_stage(panel, name, profile) for name in profile.stages]
    sizes = [each.time_us or 0 for each in stages]
    if not all(sizes):
        sizes = [cost(each.counts) if each.counts else 0 for each in stages]
    total = sum(sizes) or 1
    stages = [replace(each, weight=size / total) for each, size in zip(stages, sizes, strict=True)]
    return sorted(stages, key=lambda each: -each.weight)


def _stage(panel: Panel, name: str, profile: ProfileRecord) -> Stage:
    run, record = panel.run, panel.baseline.stages[name]
    counts, timed = run.counts(record), panel.timing(panel.baseline, name).time_us
    time_us, limit = timed if timed > 0 and not panel.device.software else None, None
    if time_us and profile.ceilings and counts:
        work = counts.distinct_bytes, counts.operations, counts.workgroups
        limit = bound(time_us, profile.ceilings, *work, cold=run.manifest.experiment.settings.cold)
    columns = profile.columns.get(name, {}) if profile.target else record.columns
    return Stage(name, columns, counts, record.uncounted, run.sources(record), time_us, limit)
