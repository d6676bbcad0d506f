"""A stored run as plain tables."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

import pandas as pd

from gpuprobe.analysis.timings import TIMING_COLUMNS, drifted, timings
from gpuprobe.model.device import DeviceInfo
from gpuprobe.model.job import varying_stages
from gpuprobe.model.plan import FRAME
from gpuprobe.store.format import BAD, COLUMNS, GOOD, StageRecord, Value, VariantRecord
from gpuprobe.store.reader import StoredRun


class Results(StoredRun):
    @property
    def inputs(self) -> list[str]:
        return list(self.manifest.experiment.inputs)

    @property
    def axes(self) -> list[str]:
        return list(self.manifest.experiment.axes)

    @cached_property
    def devices(self) -> dict[str, DeviceInfo]:
        return {name: each.as_info() for name, each in self.manifest.devices.items()}

    @property
    def is_profile(self) -> bool:
        """One whose kernel failed, or which was interrupted, reads as a sweep of one variant."""
        return any(each.profile for each in self.variants.values())

    def is_replicated(self, device: str) -> bool:
        """Whether its replicates drew anew the luck that lasts for many rounds."""
        return self.manifest.format > 1 and not self.manifest.devices[device].software

    @cached_property
    def flagged_samples(self) -> pd.DataFrame:
        """The samples, with a column that marks those of drifted rounds."""
        return self.samples.assign(drifted=drifted(self.samples))

    def samples_on(self, device: str) -> pd.DataFrame:
        """The flagged samples of those blocks that timed its variants."""
        samples = self.flagged_samples
        if len(self.devices) == 1:
            return samples
        own = samples["variant"].isin([n for n, r in self.records.items() if r.device == device])
        return samples[samples["block"].isin(samples.loc[own, "block"])]

    @cached_property
    def timings(self) -> pd.DataFrame:
        timer_of = self.manifest.timer_of
        tables = [
            timings(self.samples_on(name), self.records, timer_of(name), self.is_replicated(name))
            for name in self.devices
        ]
        return pd.concat([each for each in tables if len(each)] or tables[:1], ignore_index=True)

    @cached_property
    def table(self) -> pd.DataFrame:
        """A row for each variant and stage. Shared between callers, so not to be changed."""
        rows = pd.DataFrame(self._rows())
        return rows.reindex(
            columns=list(dict.fromkeys([*self.inputs, *self.axes, *COLUMNS, *rows]))
        )

    @property
    def exit_status(self) -> int:
        statuses = {record.status for record in self.variants.values()}
        if self.manifest.failed_devices:
            return 2
        if self.manifest.kind == "tune":  # There, only an input without a winner is a fault.
            records = self.variants.values()
            won = {self.place_of(each) for each in records if each.status in ("ok", "screened")}
            lost = (each for each in records if self.place_of(each) not in won)
            return 1 if any(each.status in BAD for each in lost) else 0 if won else 3
        if statuses & {*BAD}:
            return 1
        stages = [stage for each in self.variants.values() for stage in each.stages.values()]
        if self.is_profile and not any(stage.counts for stage in stages):
            return 3
        return 0 if statuses & {*GOOD} else 3

    def place_of(self, record: VariantRecord) -> tuple[Value, ...]:
        """Its device and input."""
        return record.device, *(record.values[name] for name in self.inputs)

    def _rows(self) -> Iterator[dict[Any, Any]]:
        timed = self.timings[self.timings["twin"] == 0]
        series = zip(timed["variant"], timed["stage"], strict=True)
        times = dict(zip(series, timed[TIMING_COLUMNS].to_dict("records"), strict=True))
        # A variant that never ran has a row for each stage too, so that filtering keeps it in view.
        usual = dict.fromkeys(stage for each in self.variants.values() for stage in each.stages)
        for record in self.variants.values():
            stages = record.stages if record.status in GOOD else usual or [FRAME]
            for name in stages:
                stage = record.stages.get(name) or StageRecord()
                row: dict[Any, Any] = {**stage.columns, "device": record.device, "stage": name}
                row |= {"status": record.status, "reason": record.reason, "variant": record.id}
                row["baseline"] = record.baseline == record.id
                row["runtime"] = self.manifest.devices[record.device].runtime
                if record.status == "ok" and stage.timed_as:
                    row |= times.get(stage.timed_as, {})
                if record.screened and name in record.stages:
                    row["screened_ratio"] = record.screened
                if name == FRAME:
                    row = record.counters | row | _throughput(record, row.get("time_us"))
                yield row | record.values


def studied_pipeline(records: Sequence[VariantRecord]) -> str:
    """Of one input's variants: the focus, or else the last stage whose code varies, or the last."""
    stages = [name for name in records[0].stages if name != FRAME]
    if records[0].focus in stages:
        return str(records[0].focus)
    # A stage that a variant lacks counts as the same in it.
    code = [
        {name: (s.source, *s.columns.items()) for name, s in (records[0].stages | r.stages).items()}
        for r in records
    ]
    varying = [name for name in varying_stages(code) if name in stages]
    return (varying or stages or [FRAME])[-1]


def _throughput(record: VariantRecord, time_us: float | None) -> dict[str, float]:
    amounts = {"gb_per_s": record.bytes_moved, "gop_per_s": record.operations}
    return {name: amount / time_us / 1000 for name, amount in amounts.items() if amount and time_us}
