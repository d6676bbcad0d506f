"""Traces the stages of checked variants, and records their counts. Equal work is traced once."""

from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from functools import partial

from gpuprobe.counts.counting import count
from gpuprobe.counts.novelty import Counted
from gpuprobe.counts.vendors import vendor
from gpuprobe.measure.results import FAULTS, Result
from gpuprobe.measure.tracing import Tracer
from gpuprobe.measure.worker import Worker
from gpuprobe.model.job import Job
from gpuprobe.store.recorder import Recorder

_HEAVY = 40
"""Logging more blocks takes a software GPU's compiler over a second."""
_TOO_HEAVY = "it is too large to count quickly on a software GPU"
_Step = Callable[[Tracer, Worker, Result, list[str]], None]


def works(result: Result) -> dict[str, str]:
    """For each stage, a name that is the same wherever its trace would be."""
    job = _job(result)
    return {stage: job.history[job.span(stage)[1]] for stage in job.stages}


class Counting:
    def __init__(self, recorder: Recorder, is_patient: bool, tracer: Tracer) -> None:
        """Without patience, a stage that would be slow to count is only searched for hazards."""
        self._recorder, self._is_patient = recorder, is_patient
        self._whole, self._for_hazards = tracer, Tracer(counts=False)
        self.counted: dict[str, Counted] = {}
        self.failures: dict[str, str] = {}
        """Both by the name of the work."""
        self._fields: dict[str, dict[str, str | None]] = {}

    def untried(self, result: Result, wanted: Collection[str]) -> list[str]:
        """The stages that do some of this work, for which there is no outcome yet."""
        return [
            s for s, work in works(result).items() if work in wanted and work not in self._fields
        ]

    def start(self, result: Result, worker: Worker, wanted: Collection[str]) -> None:
        """Makes the traced builds, which then compile in the background."""
        self._take(self._start, result, worker, wanted)

    def has_started(self, result: Result, wanted: Collection[str]) -> bool:
        programs = map(_job(result).program, self.untried(result, wanted))
        return all(map(self._whole.has_built, programs))

    def trace(self, workers: Mapping[Result, Worker], wanted: Collection[str]) -> None:
        """Takes each step for all of the results, so that their builds compile side by side."""
        for step in (self._start, self._survey, self._count):
            for result, worker in workers.items():
                self._take(step, result, worker, wanted)

    def noted(self, result: Result) -> Result:
        """With the outcome for each stage whose work was traced, in whichever variant."""
        fields = {stage: self._fields.get(work) for stage, work in works(result).items()}
        stages = result.record.stages.items()
        return result.noting(stages={n: s.model_copy(update=fields.get(n)) for n, s in stages})

    def _take(self, step: _Step, result: Result, worker: Worker, wanted: Collection[str]) -> None:
        stages = self.untried(result, wanted)
        light = [each for each in stages if not self._is_heavy(worker, _job(result), each)]
        heavy = [each for each in stages if each not in light]
        self._attempt(partial(step, self._whole, worker, result), result, light)
        self._attempt(partial(step, self._for_hazards, worker, result), result, heavy)

    def _is_heavy(self, worker: Worker, job: Job, stage: str) -> bool:
        if worker.info.software and not self._is_patient:
            with suppress(Exception):  # The first step will find the cause.
                return self._whole.weight(job.program(stage)) > _HEAVY
        return False

    def _attempt(
        self, step: Callable[[list[str]], None], result: Result, stages: list[str]
    ) -> None:
        """One stage that cannot be traced leaves the others."""
        try:
            if stages:
                step(stages)
        except OSError:
            raise
        except Exception as fault:  # Code that defeats the tracer must not cost a sweep its times.
            if len(stages) == 1:
                why = str(fault) if isinstance(fault, FAULTS) else f"gpuprobe failed: {fault!r}"
                self.failures[work := works(result)[stages[0]]] = why
                self._fields[work] = {"uncounted": why}
                return
            for stage in stages:
                self._attempt(step, result, [stage])

    def _start(self, tracer: Tracer, worker: Worker, result: Result, stages: list[str]) -> None:
        worker.start_compiling([tracer.build(_job(result).program(each)) for each in stages])

    def _survey(self, tracer: Tracer, worker: Worker, result: Result, stages: list[str]) -> None:
        tracer.survey(worker, _job(result), stages)

    def _count(self, tracer: Tracer, worker: Worker, result: Result, stages: list[str]) -> None:
        for stage, trace in tracer.trace(worker, _job(result), stages).items():
            work, texts = works(result)[stage], _job(result).program(stage).sources
            lanes = int(result.record.stages[stage].columns.get("subgroup_size", 0))
            counts = count(trace, vendor(worker.info, lanes or None))
            self.counted[work] = counts, texts
            self._fields[work] = {
                "counts": self._recorder.add_counts(counts),
                "files": self._recorder.add_sources(texts),
                "uncounted": None if tracer is self._whole else _TOO_HEAVY,
            }


def _job(result: Result) -> Job:
    assert result.job
    return result.job
