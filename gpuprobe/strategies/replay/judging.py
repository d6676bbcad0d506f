"""Runs one recorded dispatch again, and holds it to what the application computed."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np

from gpuprobe.experiment.jobs import job_of, programs_of
from gpuprobe.experiment.space import NATIVE
from gpuprobe.measure.census import CensusTaker
from gpuprobe.measure.reference import Reference, untouched
from gpuprobe.measure.worker import Worker
from gpuprobe.model.job import Job
from gpuprobe.model.plan import Array, Output, Texture
from gpuprobe.model.structs import members
from gpuprobe.model.tolerance import poison
from gpuprobe.recording.recorded import Recording
from gpuprobe.shader.wgsl.access import Access
from gpuprobe.store.captures import Agreement
from gpuprobe.strategies.replay.binning import bins_of
from gpuprobe.strategies.replay.describing import Arrays
from gpuprobe.strategies.replay.sources import Source
from gpuprobe.workloads.capture.arrays import bytes_of, merged
from gpuprobe.workloads.capture.dispatches import SavedDispatch
from gpuprobe.workloads.capture.feeding import Feeder, wired
from gpuprobe.workloads.capture.nearness import is_near
from gpuprobe.workloads.kernel.resources import StatedTolerance
from gpuprobe.workloads.protocol import Point


@dataclass(frozen=True)
class Replayed:
    dispatch: SavedDispatch
    """With what the replay has shown: which parts are written, and whose order is free."""
    fault: str | None = None
    agreement: Agreement = "within rounding"
    does_work: bool = True
    """Whether a kernel that did nothing would fail."""
    time_us: float | None = None


class Judge:
    """Of one kernel's dispatches."""

    def __init__(
        self, source: Source, arrays: Arrays, worker: Worker, recording: Recording
    ) -> None:
        own = worker.info
        self._is_foreign = (recording.adapter, recording.in_browser) != (own.adapter, own.is_web)
        self._source, self._arrays, self._worker = source, arrays, worker
        self._feeder = Feeder(arrays.get, StatedTolerance())
        self._zeroes = own.is_web or recording.in_browser
        point = Point(subgroup=NATIVE, checks=True, zero_workgroup_memory=self._zeroes)
        self.programs = programs_of(source.workload, point, own)

    def replayed(self, recorded: SavedDispatch) -> tuple[Job, Replayed]:
        """The job that ran, and how it did. What is only written starts as poison, since a buffer
        that the application reuses may hold the right answer already."""
        users = wired(self._source.interface, recorded)[1]
        blank = [name for name, each in users.items() if each.access == Access.WRITE]
        dispatch = recorded.amended({name: {"data": None} for name in blank})
        self._worker.run(job := self._job(dispatch))
        actual, is_exact, does_work = self._outputs(job), True, False
        for output in job.plan.outputs:
            name, after = output.resource, output.expected
            assert after is not None
            if name in blank and (before := recorded.bindings[name].data):
                mask = self._written(job, output, actual[name], before)
                does_work |= bool(mask.any())
                if not mask.all():
                    actual[name] = merged(mask, actual[name], after)
                    dispatch = dispatch.amended({name: {"written": self._arrays.put(mask)}})
            else:
                does_work |= not _same(untouched(job, output), after)
            is_exact &= _same(actual[name], after)
        found = Replayed(dispatch, None, "exactly") if is_exact else self._inexact(dispatch, actual)
        dispatch = found.dispatch if found.fault else self._binned(job, found.dispatch, actual)
        return job, replace(found, dispatch=dispatch, does_work=does_work)

    def _binned(
        self, job: Job, dispatch: SavedDispatch, actual: Mapping[str, Array]
    ) -> SavedDispatch:
        """If any order would do, a scatter that ignored its keys would pass."""
        for output in job.plan.outputs:
            if output.unordered and output.resource in self._source.appended:
                written = dispatch.bindings[output.resource].written
                mask = self._arrays.get(written) if written else None
                if (labels := bins_of(job, output, mask, actual)) is not None:
                    bins = {"bins": self._arrays.put(labels)}
                    dispatch = dispatch.amended({output.resource: bins})
        return dispatch

    def _inexact(self, dispatch: SavedDispatch, first: Mapping[str, Array]) -> Replayed:
        """By the check that edits will get."""
        job, faults = self._checked(dispatch, first)
        if faults and self._source.may_have_atomics:
            unordered = dispatch.amended({name: {"unordered": True} for name in faults})
            if not self._checked(unordered, first)[1]:
                return Replayed(unordered)
        if not faults:
            return Replayed(dispatch)
        if self._worker.info.loop_limit:
            CensusTaker(self._worker.info).peaks(self._worker, job)  # Raises if loops were cut.
        program, outputs = self._source.interface.program, job.plan.outputs
        if self._is_foreign and all(is_near(program, o, first[o.resource]) for o in outputs):
            return Replayed(dispatch, agreement="as GPUs differ")
        self._worker.run(job)
        again, fault = self._outputs(job), next(iter(faults.values()))
        if varying := [name for name in faults if not _same(again[name], first[name])]:
            fault = f"{varying[0]} differs from run to run ({faults[varying[0]]})"
        if self._source.may_have_atomics:
            fault += "; it may hang on the order of its atomics"
        if program.shared_bytes and not self._zeroes:
            fault += "; it may count on zeros in workgroup memory, which wgpu-py does not give"
        return Replayed(dispatch, fault)

    def _checked(
        self, dispatch: SavedDispatch, first: Mapping[str, Array]
    ) -> tuple[Job, dict[str, str]]:
        """Runs it once more. A kernel with a race may well be right in one run of the two."""
        self._worker.run(job := self._job(dispatch))
        reference = Reference(self._worker, job)
        return job, {
            name: fault
            for actual in (reference.contents, first)
            for name, each in reference.standards.items()
            if (fault := each.tolerance.mismatch(name, actual[name], each.values))
        }

    def _job(self, dispatch: SavedDispatch) -> Job:
        [stage] = self.programs
        plan = self._feeder.plan(self._source.interface, stage, dispatch, dispatch.workgroups)
        return job_of(self.programs, plan, self._worker.info)

    def _outputs(self, job: Job) -> dict[str, Array]:
        return {each.resource: self._worker.output(job, each) for each in job.plan.outputs}

    def _written(self, job: Job, output: Output, actual: Array, before: str) -> Array:
        """For each scalar or texel, whether the replay or the application wrote it."""
        assert output.expected is not None
        now, after = bytes_of(actual), bytes_of(output.expected)
        differs = now != poison(now.dtype, now.shape)
        differs |= self._arrays.get(before)[: after.size] != after
        resource = job.resources[output.resource]
        scalar = min(each.itemsize for each in members(actual).values())
        part = resource.texel_bytes if isinstance(resource, Texture) else scalar
        return np.asarray(differs.view(f"V{part}") != np.zeros((), f"V{part}"))


def _same(one: Array, other: Array) -> bool:
    return np.array_equal(bytes_of(one), bytes_of(other))
