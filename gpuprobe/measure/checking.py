"""Compiles the variants of one input, and holds their outputs to the baseline's."""

import math
from collections.abc import Sequence

from gpuprobe.compiler.statistics import columns
from gpuprobe.errors import WorkerDied
from gpuprobe.experiment.file import Experiment
from gpuprobe.measure.execution import Planner, Probes, read_output
from gpuprobe.measure.pool import WorkerPool, share_out
from gpuprobe.measure.progress import Steps
from gpuprobe.measure.reference import Reference
from gpuprobe.measure.results import Trial
from gpuprobe.measure.worker import Worker
from gpuprobe.model.plan import FRAME, Indirect, Job
from gpuprobe.store.format import StageRecord
from gpuprobe.store.outputs import keep
from gpuprobe.store.writer import RunWriter


class Checker:
    def __init__(
        self, experiment: Experiment, pool: WorkerPool, writer: RunWriter, steps: Steps
    ) -> None:
        self.baseline: Trial | None = None
        self._experiment = experiment
        self._pool = pool
        self._writer = writer
        self._steps = steps
        self._planner = Planner(experiment.workload, pool.device)
        self._reference: Reference | None = None

    def worker_of(self, trial: Trial) -> Worker:
        return self._pool.worker_for(trial.variant.point.subgroup)

    def check(self, trials: Sequence[Trial]) -> None:
        """Records each trial's outcome. The first that passes becomes the baseline."""
        probes = Probes(self._pool.device)
        with self._steps.step(f"compiling {len(trials)} variants", 1) as advance:

            def compile_share(worker: Worker, share: list[Trial]) -> None:
                real = {p.key: p for trial in share for p in trial.programs.values()}.values()
                kept = self.baseline.programs.values() if self.baseline else []
                worker.release(keep=[program.key for program in [*real, *kept]])
                worker.start_compiling(real)
                # These are not waited for: they go on compiling during the first checks.
                worker.start_compiling(filter(None, map(probes.build, real)))
                worker.compile(real, lambda: advance(len(share) / len(trials) / len(real)))

            share_out(trials, self.worker_of, compile_share)

        with self._steps.step(f"checking {len(trials)} variants", len(trials)) as advance:

            def check_share(worker: Worker, share: list[Trial]) -> None:
                for trial in share:
                    with trial.attempt():
                        try:
                            self._check(worker, trial, probes)
                        except WorkerDied:  # Something else may have killed it.
                            self._check(worker, trial, probes)
                    trial.record.baseline = self.baseline.record.id if self.baseline else None
                    self._writer.add_variant(trial.record)
                    advance(1)

            waiting = list(trials)
            while waiting and not self._reference:
                check_share(self.worker_of(waiting[0]), [waiting.pop(0)])
            share_out(waiting, self.worker_of, check_share)

    def _check(self, worker: Worker, trial: Trial, probes: Probes) -> None:
        record = trial.record
        trial.record_compilation(worker, self._writer)
        job, record.counters = self._planner.run(worker, trial.programs, trial.variant.point)
        record.stages[FRAME] = StageRecord()
        record.bytes_moved, record.operations = job.plan.bytes_moved, job.plan.operations
        maps = (
            {}
            if self._reference
            else {m.resource: read_output(worker, job, m) for m in job.plan.maps}
        )
        reference = self._reference or Reference(worker, job)
        verdict = reference.judge(worker, job) if self._reference else reference.verdict
        # After the comparison, as it overwrites the outputs; before its verdict, as a cut loop
        # explains a wrong one.
        self._record_workgroups(worker, trial, job, probes)
        record.reason = verdict.reason
        if verdict.status != "wrong":
            self._reference = reference
        if verdict.reason and not (self.baseline and self._experiment.times_changed_outputs):
            record.status = verdict.status
            return
        trial.job = job
        if not self.baseline:
            self.baseline = trial
            record.map_cell = job.plan.map_cell
            record.maps = {name: each.tolist() for name, each in maps.items()}
            for each in job.plan.outputs:
                name = each.resource
                if name in reference.contents:
                    record.outputs[name] = keep(
                        each,
                        reference.contents[name],
                        reference.standards[name].tolerance.slack,
                        name in reference.self_judged,
                        self._writer.add_file,
                    )

    def _record_workgroups(self, worker: Worker, trial: Trial, job: Job, probes: Probes) -> None:
        peaks = probes.run(worker, job)
        for dispatch in job.plan.dispatches:
            stage, program = trial.record.stages[dispatch.stage], job.programs[dispatch.stage]
            if not isinstance(dispatch.workgroups, Indirect):
                stage.columns["workgroups"] = math.prod(dispatch.workgroups)
            if dispatch.stage in peaks and (build := probes.build(program)):
                # If counting moved the occupancy, the count is not that of the timed pipeline.
                counted = columns(worker.info, build, worker.report(build))
                if counted.get("occupancy") == stage.columns.get("occupancy"):
                    stage.columns["peak_workgroups"] = peaks[dispatch.stage]
