"""One experiment on one device, from its variants to a run folder."""

import os
import platform
import re
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import UTC, datetime
from importlib.metadata import version
from itertools import groupby
from pathlib import Path

from gpuprobe.errors import GpuFailure
from gpuprobe.experiment.file import Experiment
from gpuprobe.measure.calibration import Calibration
from gpuprobe.measure.checking import Checker
from gpuprobe.measure.pool import WorkerPool, share_out
from gpuprobe.measure.progress import Steps
from gpuprobe.measure.results import Trial, prepare_all
from gpuprobe.measure.rounds import Block, take_turns
from gpuprobe.measure.schedule import Series, focus_of, schedule
from gpuprobe.measure.warm_up import WarmUp
from gpuprobe.measure.worker import Worker
from gpuprobe.model.device import DeviceInfo
from gpuprobe.model.plan import digest
from gpuprobe.store.format import ExperimentRecord, Kind, Manifest, VariantRecord
from gpuprobe.store.writer import RunWriter

COHORT_VARIANTS = 256
COHORT_BYTES = 2 << 30
"""A larger sweep is taken a cohort at a time, each with the baseline, to bound its memory."""


def conduct(
    experiment: Experiment,
    pool: WorkerPool,
    folder: Path,
    kind: Kind = "sweep",
    resume: bool = False,
    steps: Steps | None = None,
) -> None:
    """Compiles and checks every variant and, unless the kind is "check", times it."""
    timed, steps = kind != "check", steps or Steps()
    pool.set_timeout(experiment.settings.timeout)
    device = pool.device
    with ThreadPoolExecutor(1) as meanwhile:
        timer = meanwhile.submit(_test_timer_and_heat, pool.main) if timed else None
        record, trials = prepare_all(experiment, device)
    manifest = new_manifest(kind, record, {device.name: device}, trials)
    manifest.timer = timer.result() if timer else None
    with RunWriter(folder, manifest, resume) as writer:
        if timed:
            steps.say(f"recording in {folder}")
        sweep = Sweep(experiment, pool, writer, steps, timed)
        for _, same_input in groupby(trials, lambda trial: trial.variant.input):
            sweep.take_input(list(same_input))


def _test_timer_and_heat(worker: Worker) -> Calibration:
    """From here on a GPU is kept busy, so that it is warm once its shaders are compiled."""
    calibration = worker.calibration
    worker.heat()
    return calibration


def new_manifest(
    kind: Kind, record: ExperimentRecord, devices: Mapping[str, DeviceInfo], trials: Sequence[Trial]
) -> Manifest:
    libraries = {name: version(name) for name in ("gpuprobe", "wgpu", "numpy")}
    return Manifest(
        kind=kind,
        created=datetime.now(UTC),
        experiment=record,
        devices=dict(devices),
        libraries=libraries | {"python": platform.python_version()},
        machine=_machine(),
        fingerprint=digest([(trial.record.values, trial.fingerprint) for trial in trials]),
    )


def _machine() -> str:
    listing = Path("/proc/cpuinfo")
    names = re.findall(r"model name\s*: (.*)", listing.read_text()) if listing.exists() else []
    return f"{names[0] if names else platform.processor()}, {os.cpu_count()} cores"


class Sweep:
    def __init__(
        self, experiment: Experiment, pool: WorkerPool, writer: RunWriter, steps: Steps, timed: bool
    ) -> None:
        self._experiment = experiment
        self._pool = pool
        self._writer = writer
        self._steps = steps
        self._timed = timed
        self._pace = WarmUp(pool.main)

    def take_input(self, trials: list[Trial]) -> None:
        earlier = dict(self._writer.variants)
        for trial in trials:
            if trial.record.id in earlier and earlier[trial.record.id].status != "ok":
                trial.record = earlier[trial.record.id]
            elif not trial.alive:
                self._writer.add_variant(trial.record)
        runnable = sorted((t for t in trials if t.alive), key=lambda t: not t.variant.is_baseline)
        waiting = [trial for trial in runnable if not _is_finished(earlier.get(trial.record.id))]
        if not waiting:
            return
        if waiting[0] is not runnable[0]:  # A resumed sweep needs its baseline again.
            waiting.insert(0, runnable[0])
        focus = focus_of(runnable)
        checker = Checker(self._experiment, self._pool, self._writer, self._steps)
        for cohort in _cohorts(waiting):
            if self._timed:
                self._pool.main.heat()
            checker.check(cohort)
            others = [trial for trial in cohort if trial.alive and trial is not checker.baseline]
            if self._timed and checker.baseline:
                budget_s = self._experiment.settings.budget * len(cohort) / len(waiting)
                self._time([checker.baseline, *others], checker, focus, budget_s)
            for trial in others:
                trial.job = None

    def _time(self, trials: list[Trial], checker: Checker, focus: str, budget_s: float) -> None:
        second = self._pool.second_for(checker.worker_of(trials[0]))
        groups = schedule(trials, focus, checker.worker_of, second)
        for trial in trials:
            self._writer.add_variant(trial.record)
        share_out(groups[0].series, lambda series: series.worker, self._ready)
        with self._steps.step(f"timing {len(trials)} variants", budget_s) as advance:
            shared = self._pool, self._writer, self._experiment.settings
            blocks = [Block(group, budget_s * group.share, *shared) for group in groups]
            take_turns(blocks, self._pace, advance)
        for series in groups[0].series:
            for trial in series.trials:
                trial.record.stop = series.stop
        for trial in trials:
            self._writer.add_variant(trial.record)

    def _ready(self, worker: Worker, share: list[Series]) -> None:
        """Gets every compilation out of the way, also those that wait for a first dispatch."""
        worker.calibration = self._pool.main.calibration  # All must time in the same way.
        twins = [series.job for series in share if series.twin]
        with suppress(GpuFailure):  # The rounds will find the cause.
            worker.compile(program for job in twins for program in job.programs.values())
            for job in twins:
                worker.run(job)
            if worker.info.software:
                worker.time([None])


def _is_finished(record: VariantRecord | None) -> bool:
    return record is not None and record.stop is not None


def _cohorts(trials: Sequence[Trial]) -> Iterator[list[Trial]]:
    cohort: list[Trial] = []
    memory: dict[tuple[str, str], int] = {}
    for trial in trials:
        grown = memory | trial.memory
        too_large = len(grown) > len(memory) and sum(grown.values()) > COHORT_BYTES
        if len(cohort) == COHORT_VARIANTS or (len(cohort) > 1 and too_large):
            yield cohort
            cohort, grown = [], trial.memory
        cohort.append(trial)
        memory = grown
    yield cohort
