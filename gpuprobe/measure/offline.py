"""One experiment through compilers for GPUs that are not there."""

from collections.abc import Sequence
from contextlib import ExitStack, closing
from pathlib import Path

from gpuprobe.compiler.targets import launch
from gpuprobe.errors import GpuFailure, InputError
from gpuprobe.experiment.file import Experiment
from gpuprobe.measure.pool import share_out
from gpuprobe.measure.progress import Steps
from gpuprobe.measure.results import Trial, prepare_all
from gpuprobe.measure.runner import new_manifest
from gpuprobe.measure.worker import Worker
from gpuprobe.store.format import ExperimentRecord
from gpuprobe.store.writer import RunWriter


def compile_for(
    experiment: Experiment, targets: Sequence[str], folder: Path, steps: Steps | None = None
) -> None:
    """Writes one run for all targets. One that is missing or crashes does not stop the others."""
    with ExitStack() as stack:
        workers: dict[str, Worker] = {}
        failed: dict[str, str] = {}
        for name in dict.fromkeys(targets):
            try:
                workers[name] = stack.enter_context(closing(Worker(launch=launch(name), name=name)))
            except InputError as error:
                failed[name] = str(error)
        trials: list[Trial] = []
        records: list[ExperimentRecord] = []
        for name, worker in workers.items():
            worker.timeout = experiment.settings.timeout
            try:
                device = worker.info
                if device.no_statistics:
                    raise InputError(device.no_statistics)
            except (GpuFailure, InputError) as error:
                failed[name] = f"the target {name} cannot be used: {error}"
                continue
            record, prepared = prepare_all(experiment, device)
            records.append(record)
            trials += prepared
        if not records:
            raise InputError("; ".join(failed.values()) or "name at least one target")

        devices = {name: worker.info for name, worker in workers.items() if name not in failed}
        manifest = new_manifest("compile", _merged(records), devices, trials)
        manifest.failed_devices = failed
        for number, trial in enumerate(trials):
            trial.record.id = number
        words = f"compiling {len(trials)} variants"
        with RunWriter(folder, manifest) as writer, (steps or Steps()).step(words, 1) as advance:

            def compile_share(worker: Worker, share: list[Trial]) -> None:
                programs = {p.key: p for t in share if t.alive for p in t.programs.values()}
                worker.compile(programs.values(), lambda: advance(1 / len(programs) / len(devices)))
                baselines: dict[int, int] = {}
                for trial in sorted(share, key=lambda each: not each.variant.is_baseline):
                    with trial.attempt():
                        if trial.alive:
                            trial.record_compilation(worker, writer)
                            baselines.setdefault(trial.variant.input, trial.record.id)
                    trial.record.baseline = baselines.get(trial.variant.input)
                    writer.add_variant(trial.record)

            share_out(trials, lambda trial: workers[trial.record.device], compile_share)


def _merged(records: Sequence[ExperimentRecord]) -> ExperimentRecord:
    """Targets differ in what subgroup = "all" means, and so in its first value."""
    first = records[0]
    axes = {
        name: list(dict.fromkeys(value for record in records for value in record.axes[name]))
        for name in first.axes
    }
    baseline = {
        name: value
        for name, value in first.baseline.items()
        if all(record.baseline[name] == value for record in records)
    }
    return first.model_copy(update={"axes": axes, "baseline": baseline})
