"""Carries what is recorded of one part of a run to the run's folder, which may be elsewhere."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from time import monotonic
from typing import NamedTuple

from gpuprobe.store.devices import GpuRecord
from gpuprobe.store.format import Sample, VariantRecord
from gpuprobe.store.recorder import Recorder
from gpuprobe.store.writer import RunWriter, text_name


class File(NamedTuple):
    name: str
    content: bytes


Entry = GpuRecord | VariantRecord | File | list[Sample]
"""A part's first is its GPU."""


class Relay(Recorder):
    """Hands everything on at once. Its numbers are its own, but for those of `stored`."""

    def __init__(self, send: Callable[[Entry], None], stored: Iterable[VariantRecord] = ()) -> None:
        super().__init__()
        self._send, self._started, self._sent = send, monotonic(), set[str]()
        self._continue_from(stored)

    def seconds_in(self) -> float:
        return monotonic() - self._started

    def add_variant(self, record: VariantRecord) -> None:
        self._send(record)

    def add_round(self, samples: Iterable[Sample]) -> None:
        self._send([*samples])
        super().add_round(samples)

    def add_text(self, text: str | bytes, suffix: str) -> str:
        if (name := text_name(text, suffix)) not in self._sent:
            self.add_file(name, text.encode() if isinstance(text, str) else text)
            self._sent.add(name)
        return name

    def add_file(self, name: str, content: bytes) -> None:
        self._send(File(name, content))


class Merger:
    """Gives one part's entries the run's numbers. Its blocks and rounds stay its own, and so do
    its twins, each of which is another pipeline than any other part's."""

    def __init__(self, writer: RunWriter, device: str, twins: Iterator[int]) -> None:
        self._writer, self._device = writer, device
        self._ids: dict[int, int] = {}
        self._blocks = defaultdict[int, int](writer.new_block)
        self._twins = defaultdict(twins.__next__, {0: 0})
        self._gpu, self._started_s = 0, 0.0

    def add(self, entry: Entry) -> None:
        writer = self._writer
        match entry:
            case GpuRecord():
                self._gpu, self._started_s = self._enrolled(entry), writer.seconds_in()
            case VariantRecord():
                self._ids[entry.id] = writer.number(self._device, entry.values)
                writer.add_variant(self._renumbered(entry))
            case File(name, content):
                if not (writer.folder / name).exists():  # Each is named by its content.
                    writer.add_file(name, content)
            case _:
                writer.add_round([*map(self._sample, entry)])

    def _enrolled(self, gpu: GpuRecord) -> int:
        fleet = self._writer.manifest.fleet
        assert fleet
        gpu = gpu.model_copy(update={"device": self._device})
        places = [(each.device, each.host, each.adapter) for each in fleet.gpus]
        if (place := (gpu.device, gpu.host, gpu.adapter)) not in places:
            fleet.gpus.append(gpu)
            places.append(place)
            self._writer.save_manifest()
        known = fleet.gpus[number := places.index(place)]
        if gpu.timer and known.timer and gpu.timer.coarseness > known.timer.coarseness:
            known.timer = gpu.timer
            self._writer.save_manifest()
        return number

    def _id(self, own: int) -> int:
        return self._ids.get(own, own)

    def _renumbered(self, record: VariantRecord) -> VariantRecord:
        stages = {
            name: stage.model_copy(update={"timed_as": (self._id(as_[0]), as_[1])})
            for name, stage in record.stages.items()
            if (as_ := stage.timed_as)
        }
        return record.model_copy(
            update={
                "id": self._id(record.id),
                "device": self._device,
                "gpu": self._gpu,
                "baseline": None if record.baseline is None else self._id(record.baseline),
                "stages": record.stages | stages,
            }
        )

    def _sample(self, sample: Sample) -> Sample:
        return sample._replace(
            block=self._blocks[sample.block],
            round=self._writer.next_round,
            at_s=round(self._started_s + sample.at_s, 3),
            twin=self._twins[sample.twin],
            variant=self._id(sample.variant),
            gpu=self._gpu,
        )
