"""Runs the variants of one input, and holds their outputs to the baseline's."""

import math
from collections.abc import Mapping
from dataclasses import replace

from gpuprobe.errors import WorkerDied
from gpuprobe.measure.census import CensusTaker
from gpuprobe.measure.planner import Planner
from gpuprobe.measure.reference import Reference
from gpuprobe.measure.results import Result
from gpuprobe.measure.worker import Worker
from gpuprobe.model.job import Job
from gpuprobe.model.plan import FRAME, Indirect
from gpuprobe.store.format import StageRecord
from gpuprobe.store.outputs import keep
from gpuprobe.store.recorder import Recorder


class Checker:
    """The first variant that is not wrong in itself becomes the reference for the rest."""

    def __init__(self, planner: Planner, recorder: Recorder, any_output: bool) -> None:
        """With `any_output`, another output than the reference's is only noted as a reason."""
        self.reference: Reference | None = None
        self._planner, self._recorder, self._any_output = planner, recorder, any_output
        self._attempt = 0
        """The reference's. Where any output will do, no verdict can choose among the plans."""

    def check(self, result: Result, worker: Worker, census: CensusTaker) -> Result:
        try:
            return self._check(result, worker, census)
        except WorkerDied:  # Something else may have killed it.
            return self._check(result, worker, census)

    def _check(self, result: Result, worker: Worker, census: CensusTaker) -> Result:
        candidate, earlier = result.candidate, self.reference
        attempts = self._planner.attempts(worker, candidate.variant, candidate.programs)
        for attempt, (job, readback) in enumerate(attempts):  # noqa: B007
            kept = () if earlier else job.plan.maps
            maps = {each.resource: worker.output(job, each).tolist() for each in kept}
            reference = earlier or Reference(worker, job)
            verdict = earlier.judge(worker, job) if earlier else reference.verdict
            follows = earlier and self._any_output
            if attempt == self._attempt if follows else verdict.status != "wrong":
                break
        remarks = [words for status, words in job.plan.remarks if status == verdict.status]
        # After the comparison, as it overwrites the outputs; before its verdict, as a cut loop
        # explains a wrong one.
        stages = _stages(job, result.record.stages, census.peaks(worker, job))
        result = replace(result, job=job, readback=readback).noting(
            status="ok" if earlier and self._any_output else verdict.status,
            reason="; ".join(filter(None, [verdict.reason, *remarks])) or None,
            stages=stages,
            counters=readback.counters,
            bytes_moved=job.plan.bytes_moved,
            operations=job.plan.operations,
        )
        if verdict.status != "wrong":
            self.reference, self._attempt = reference, attempt
        if earlier or not result.is_good:
            return result
        outputs = {
            each.resource: keep(
                each,
                reference.contents[each.resource],
                reference.standards[each.resource].tolerance.slack,
                each.resource in reference.self_judged,
                self._recorder.add_file,
            )
            for each in job.plan.outputs
        }
        return result.noting(outputs=outputs, maps=maps, map_cell=job.plan.map_cell)


def _stages(
    job: Job, programs: Mapping[str, StageRecord], peaks: Mapping[str, int]
) -> dict[str, StageRecord]:
    """From each program's record to each stage's."""
    stages = {}
    for name, dispatch in job.stages.items():
        record = programs[job.program_name(name)]
        columns = dict(record.columns)
        if not isinstance(dispatch.workgroups, Indirect):
            columns["workgroups"] = math.prod(map(int, dispatch.workgroups))
        if name in peaks:
            columns["peak_workgroups"] = peaks[name]
        stages[name] = record.model_copy(update={"columns": columns})
    return stages | {FRAME: StageRecord()}
