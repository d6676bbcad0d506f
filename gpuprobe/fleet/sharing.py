"""One run that a fleet shares: has its parts performed, and merges what they record."""

import math
import threading
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from time import monotonic
from typing import TypeVar

from gpuprobe.errors import GpuFailure, InputError
from gpuprobe.experiment.file import Experiment
from gpuprobe.experiment.space import Space
from gpuprobe.fleet.gpus import Model, as_in, in_turns
from gpuprobe.fleet.parts import Fleet, Part, Take
from gpuprobe.measure.manifest import new_manifest
from gpuprobe.measure.progress import Steps
from gpuprobe.model.values import Value
from gpuprobe.store.devices import GpuRecord
from gpuprobe.store.format import GOOD, MANIFEST, Kind, VariantRecord
from gpuprobe.store.recorder import Recorder
from gpuprobe.store.relay import Entry, Merger
from gpuprobe.store.writer import refuse_other_fleet, resumable
from gpuprobe.strategies.grid import merged_record
from gpuprobe.strategies.tuning.journal import WrittenJournal
from gpuprobe.strategies.tuning.run import CutOff

T = TypeVar("T")
_TRIES = 4
"""Of one part. It may be the part that brings its nodes down."""


class SharedRun:
    """Any thread may use it."""

    def __init__(
        self,
        kind: Kind,
        fleet: Fleet,
        experiment: Experiment,
        folder: Path,
        resume: bool,
        steps: Steps,
    ) -> None:
        self.kind, self.fleet, self.folder, self.steps = kind, fleet, folder, steps
        self.models, self._resume = fleet.models, resume
        self._is_timed = kind in ("sweep", "tune")
        self._lock, self._fatal = threading.RLock(), list[BaseException]()
        self._records: dict[int, VariantRecord] = {}
        self._twins = count(1)
        self._scouted: dict[Model, list[Entry]] = defaultdict(list)
        if resume and (folder / MANIFEST).exists():
            earlier = resumable(folder, kind)
            refuse_other_fleet(earlier, fleet.record)
            try:
                self.models = as_in(earlier.manifest, fleet.models)
            except InputError as error:
                raise InputError(f"cannot resume {folder}: {error}") from None
            self._records = earlier.variants
            self._twins = count(1 + max(earlier.samples["twin"], default=0))
        self.spaces = {each: Space(experiment, each.device) for each in self.models}
        self.turns = in_turns(self.models)
        for words in [*fleet.record.notes, *map(self._described, self.models)]:
            steps.say(words)

    def records(self, model: Model) -> list[VariantRecord]:
        with self._lock:
            return [each for each in self._records.values() if each.device == model.device.name]

    def record(self, model: Model, values: Mapping[str, Value]) -> VariantRecord | None:
        """While it is recording. The variant gets a number, so it must come to be recorded."""
        with self._lock:
            return self._records.get(self._journal.number(model.device.name, values))

    def scout(self, part: Callable[[Model], Part], ends_at: float = math.inf) -> dict[Model, float]:
        """One GPU of each model goes ahead, to find the baselines that all will use. So most of a
        user's mistakes show before there is a folder. Gives the seconds that each took."""
        seconds = {}

        def go_ahead(model: Model) -> None:
            def taker() -> Take:
                self._scouted[model].clear()
                return self._scouted[model].extend

            started = monotonic()
            self._try(model, lambda: part(model), taker, ends_at, _TRIES)
            seconds[model] = monotonic() - started

        self.in_turns(lambda turn: self.at_once(go_ahead, turn))
        return seconds

    @contextmanager
    def recording(self, enrol: Callable[[Recorder], None] = lambda _: None) -> Iterator[None]:
        """After the scouts. `enrol` may number the variants."""
        gpu = self._scouted[self.models[0]][0]
        assert isinstance(gpu, GpuRecord)
        record = merged_record([each.record for each in self.spaces.values()])
        devices = [each.device for each in self.models]
        manifest = new_manifest(self.kind, record, devices, None, self.fleet.failed)
        manifest.timer, manifest.fleet = gpu.timer, self.fleet.record
        with WrittenJournal(self._records.values(), self.folder, manifest, self._resume) as journal:
            self._journal, self._records = journal, journal.records
            fleet = journal.manifest.fleet
            assert fleet
            notes = [*dict.fromkeys(fleet.notes + self.fleet.record.notes)]
            fleet.notes = self.fleet.record.notes = notes
            enrol(journal)
            for model, entries in self._scouted.items():
                self._merging(model)(entries)
            try:
                yield
            except GpuFailure as failure:
                again = "; --resume goes on with the run" if self._is_timed else ""
                raise GpuFailure(f"{failure}{again}") from None
            finally:
                journal.save_manifest()  # With its notes, however it ends.

    def perform(
        self, model: Model, part: Callable[[], Part], ends_at: float = math.inf, tries: int = _TRIES
    ) -> None:
        """`part` gives what is still to do, for each try. Raises CutOff at `ends_at`."""
        self._try(model, part, lambda: self._merging(model), ends_at, tries)

    def in_turns(self, task: Callable[[Sequence[Model]], None]) -> None:
        """Each turn has the models that do not disturb each other. All get theirs."""
        failures = []
        for turn in self.turns:
            try:
                task(turn)
            except GpuFailure as failure:
                failures.append(failure)
        if failures:
            raise failures[0]

    def at_once(
        self,
        task: Callable[[T], object],
        items: Sequence[T],
        most: int = 0,
        meanwhile: Callable[[], None] = lambda: None,
    ) -> None:
        """A GpuFailure or a CutOff waits for the other tasks. All else ends every part."""
        with ThreadPoolExecutor(max(most or len(items), 1)) as threads:
            try:
                tasks = [threads.submit(task, each) for each in items]
                waiting = set(tasks)
                while waiting:
                    done, waiting = wait(waiting, 1, FIRST_EXCEPTION)
                    for each in done:
                        if not isinstance(each.exception(), GpuFailure | CutOff):
                            each.result()
                    meanwhile()
            except BaseException as error:
                self._fatal.append(error)
                threads.shutdown(wait=False, cancel_futures=True)
                raise self._fatal[0] from None
        for each in tasks:
            each.result()

    def _try(
        self,
        model: Model,
        part: Callable[[], Part],
        taker: Callable[[], Take],
        ends_at: float,
        tries: int,
    ) -> None:
        def watched(entries: Sequence[Entry]) -> None:
            take(entries)
            if self._fatal:
                raise InterruptedError
            if monotonic() > ends_at:
                raise CutOff

        for tries_left in reversed(range(tries)):
            try:
                take = taker()
                self.fleet.run(model, part(), self._is_timed, watched)
                return
            except GpuFailure as failure:
                if not self.fleet.count(model):
                    raise
                self._note(str(failure))
                if not tries_left:
                    raise

    def _merging(self, model: Model) -> Take:
        merger = Merger(self._journal, model.device.name, self._twins)

        def take(entries: Sequence[Entry]) -> None:
            with self._lock:
                for entry in entries:
                    if not isinstance(entry, VariantRecord) or _may_replace(
                        self.record(model, entry.values), entry
                    ):
                        merger.add(entry)

        return take

    def _note(self, words: str) -> None:
        with self._lock:
            if words not in self.fleet.record.notes:
                self.fleet.record.notes.append(words)
                self.steps.say(words)

    def _described(self, model: Model) -> str:
        number, hosts = self.fleet.count(model), len({each.host for each in model.gpus})
        what = f"{number} x" if model.device.executes else f"{number} cores for"
        return f"using {what} {model.device.name}" + (f", on {hosts} nodes" if hosts > 1 else "")


def _may_replace(known: VariantRecord | None, new: VariantRecord) -> bool:
    """A quick look does not clear a variant that another GPU has found to be wrong."""
    if known and known.baseline == known.id and known.status in (*GOOD, "screened"):
        _hold_to_baseline(known, new)
    return not (known and known.status == "wrong" and new.status == "screened")


def _hold_to_baseline(known: VariantRecord, new: VariantRecord) -> None:
    """Ratios from two GPUs can be compared only if they are to the same code."""
    if new.status not in (*GOOD, "screened"):
        raise GpuFailure(f"the baseline, which passed before, is now {new.status}: {new.reason}")
    if [each.source for each in new.stages.values()] != [e.source for e in known.stages.values()]:
        raise GpuFailure("its compiler makes other code of the baseline than the first GPU's did")
