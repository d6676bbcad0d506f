"""A run in which a variant is measured several times, and in several ways."""

from collections.abc import Iterable
from typing import Any

from gpuprobe.store.format import StageRecord, VariantRecord
from gpuprobe.store.recorder import Recorder
from gpuprobe.store.writer import RunWriter

_TRACE = {"counts", "files", "uncounted"}


class Journal(Recorder):
    """What is known of a variant outlasts its later records, so that Ctrl-C loses nothing."""

    def __init__(self, stored: Iterable[VariantRecord], *others: Any) -> None:
        """`others` are for the recorder that this is mixed with."""
        super().__init__(*others)
        self.records = {each.id: each for each in stored}

    def add_variant(self, record: VariantRecord) -> None:
        old = self.records.get(record.id)
        if old and record.status in ("ok", "screened"):
            kept = old if old.stop and not record.stop and old.status == "ok" else record
            stages = {
                name: _traced(stage, record.stages.get(name), old.stages.get(name))
                for name, stage in kept.stages.items()
            }
            screened = record.screened or old.screened
            record = kept.model_copy(update={"stages": stages, "screened": screened})
        self.records[record.id] = record
        super().add_variant(record)

    def add_screened(self, record: VariantRecord) -> None:
        is_good = record.status == "ok"
        self.add_variant(record.model_copy(update={"status": "screened"}) if is_good else record)


class WrittenJournal(Journal, RunWriter):
    pass


def _traced(stage: StageRecord, *others: StageRecord | None) -> StageRecord:
    traced = next((each for each in others if each and (each.counts or each.uncounted)), stage)
    return stage.model_copy(update=traced.model_dump(include=_TRACE))
