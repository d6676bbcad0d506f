"""The one way to measure: a batch of variants is compiled, checked and timed on one device."""

import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Literal

from gpuprobe.experiment.file import Experiment
from gpuprobe.experiment.jobs import programs_of
from gpuprobe.experiment.space import Space, Variant
from gpuprobe.measure.census import CensusTaker
from gpuprobe.measure.checking import Checker
from gpuprobe.measure.compiling import compiled
from gpuprobe.measure.executor import Readback
from gpuprobe.measure.planner import Planner
from gpuprobe.measure.pool import WorkerPool, share_out
from gpuprobe.measure.progress import Steps, so_many
from gpuprobe.measure.reference import Expectations
from gpuprobe.measure.results import FAULTS, Candidate, Result
from gpuprobe.measure.timing import timed
from gpuprobe.measure.worker import Worker
from gpuprobe.model.device import DeviceInfo
from gpuprobe.model.job import Job
from gpuprobe.model.keys import digest
from gpuprobe.model.plan import Array, Program, Sampler
from gpuprobe.shader.watchdog import time_limit
from gpuprobe.store.format import Settings, VariantRecord
from gpuprobe.store.recorder import Recorder

Depth = Literal["compile", "check", "time"]
_AHEAD = 64


@dataclass(frozen=True, eq=False)
class Frame:
    """One that has just run."""

    worker: Worker
    job: Job
    readback: Readback

    def outputs(self) -> dict[str, Array]:
        kept = [*self.job.plan.outputs, *self.job.plan.maps]
        return {each.resource: self.worker.output(self.job, each) for each in kept}


class Runner:
    def __init__(
        self, experiment: Experiment, pool: WorkerPool, steps: Steps | None = None
    ) -> None:
        self.experiment, self.pool, self.steps = experiment, pool, steps or Steps()
        self.workload = experiment.workload
        self._expectations = Expectations()
        pool.set_timeout(experiment.settings.timeout)

    @property
    def device(self) -> DeviceInfo:
        return self.pool.device

    @cached_property
    def space(self) -> Space:
        return Space(self.experiment, self.device)

    @cached_property
    def _census(self) -> CensusTaker:
        return CensusTaker(self.device)

    def prepare(self, variant: Variant) -> Candidate:
        """Generates a variant and plans it once, so that a user's mistake shows before it runs."""
        return self._planned(self._generated(variant))

    def prepare_all(self, variants: Sequence[Variant]) -> Iterator[Candidate]:
        """In order. A kernel's compiler is another process, so several can run at once."""
        if not getattr(self.workload, "has_compiler", False):
            yield from map(self.prepare, variants)
            return
        with ThreadPoolExecutor(os.cpu_count()) as threads:
            for at in range(0, len(variants), _AHEAD):
                generated = threads.map(self._generated, variants[at : at + _AHEAD])
                yield from map(self._planned, [*generated])

    def _generated(self, variant: Variant) -> Candidate:
        try:
            with time_limit(self.experiment.settings.timeout):
                return Candidate(variant, programs_of(self.workload, variant.point, self.device))
        except FAULTS as fault:
            return Candidate(variant, fault=fault)

    def _planned(self, generated: Candidate) -> Candidate:
        variant, programs = generated.variant, generated.programs
        if generated.fault or not self.device.executes:
            return generated
        try:
            job = Planner(self.workload, self.device).job(variant, programs)
        except FAULTS as fault:
            return Candidate(variant, fault=fault)
        expected = [
            self._expectations.of(o).key for o in job.plan.outputs if o.expected is not None
        ]
        memory = {
            (name, resource.key): resource.size
            for name, resource in job.plan.resources.items()
            if not isinstance(resource, Sampler)
        }
        return Candidate(variant, programs, None, digest(job.key, *expected), memory)

    def start_compiling(self, candidate: Candidate) -> None:
        """Gives a head start to a variant of the batch that is to be measured next."""
        if not candidate.fault:
            self.worker_of(candidate).start_compiling(candidate.programs.values())

    def run(self, candidate: Candidate) -> Frame:
        """One frame, unchecked."""
        return next(self.attempts(candidate))

    def attempts(self, candidate: Candidate) -> Iterator[Frame]:
        """A frame of each plan in turn. Where loops can be cut, the builds that notice it run."""
        if candidate.fault:
            raise candidate.fault
        worker, census = self.worker_of(candidate), self._census
        worker.release()
        builds = census.usable(worker, candidate.programs) if self.device.loop_limit else {}
        planner = Planner(self.workload, self.device)
        programs = {**candidate.programs, **builds}
        for job, readback in planner.attempts(worker, candidate.variant, programs):
            census.uncut(readback)
            yield Frame(worker, job, readback)

    def unmeasured(self, candidate: Candidate, recorder: Recorder) -> Result:
        device, values = self.device, candidate.variant.values
        record = VariantRecord(
            id=recorder.number(device.name, values),
            device=device.name,
            values=values,
            status="ok" if device.executes else "compiled",
            fingerprint=candidate.fingerprint,
        )
        result = Result(candidate, record)
        return result.failing(candidate.fault) if candidate.fault else result

    def group(
        self, depth: Depth, recorder: Recorder | None = None, any_output: bool = False
    ) -> "Group":
        return Group(self, depth, recorder or Recorder(), any_output)

    def worker_of(self, candidate: Candidate) -> Worker:
        return self.pool.worker_for(candidate.variant.point.subgroup)


class Group:
    """Variants of one input, measured batch by batch against the first of them that passes."""

    def __init__(self, runner: Runner, depth: Depth, recorder: Recorder, any_output: bool) -> None:
        """With `any_output`, a variant is timed even if its output is not the baseline's."""
        self._runner, self._depth, self._recorder = runner, depth, recorder
        self._checker = Checker(Planner(runner.workload, runner.device), recorder, any_output)
        self._baseline: Result | None = None

    def measure(
        self,
        batch: Sequence[Candidate],
        budget_s: float | None = None,
        others: Sequence[Candidate] = (),
        finish: Callable[[list[Result]], list[Result]] = list,
        meanwhile: Sequence[Program] = (),
        settle: Callable[[Settings], Settings] = lambda settings: settings,
        preview: Callable[[list[Result]], None] = lambda results: None,
    ) -> list[Result]:
        """Records each variant's result, and gives them in the same order.

        `others` stand for the other batches, so that all agree on which stage is under study.
        `finish` may amend the results, the baseline's among them, before their last records.
        The programs of `meanwhile` compile in the background, for the caller's later use.
        `settle` may amend the settings at the moment that timing starts.
        `preview` is first shown the results that are to be timed, the baseline's first.
        """
        runner, census = self._runner, CensusTaker(self._runner.device)
        results = {each: runner.unmeasured(each, self._recorder) for each in batch}
        for result in results.values():
            if not result.is_good:
                self._recorder.add_variant(result.record)
        runnable = [each for each in batch if not each.fault]
        if not runnable:
            return [*results.values()]
        if self._depth == "time":
            runner.pool.get_ready_to_time()
        self._compile(runnable, census, meanwhile)
        results |= self._examine([results[each] for each in runnable], census)
        if not (baseline := self._baseline):
            return [*results.values()]
        results = recorded = {baseline.candidate: baseline} | results
        if self._depth == "time":
            preview(good := [each for each in results.values() if each.is_good])
            settings = runner.experiment.settings
            settings = settle(settings.model_copy(update={"budget": budget_s or settings.budget}))
            done = timed(good, others, runner.pool, self._recorder, settings, runner.steps)
            results = results | {each.candidate: each for each in done}
        results = {each.candidate: each for each in finish([*results.values()])}
        for candidate, result in results.items():
            if result.record != recorded[candidate].record:
                self._recorder.add_variant(result.record)
        return [results[each] for each in batch]

    def time_beside(
        self, checked: Result, builds: Mapping[Candidate, Job], settings: Settings
    ) -> list[Result]:
        """Times a variant that has run, whatever its output, and then what-if builds of its
        stages. Those are not checked: it is for the caller to know that they are safe."""
        runner, worker = self._runner, self._runner.worker_of(checked.candidate)
        worker.start_compiling(each for build in builds for each in build.programs.values())
        results = [checked]
        for candidate, job in builds.items():
            result = compiled(runner.unmeasured(candidate, self._recorder), worker, self._recorder)
            results.append(replace(result, job=job))
        results = [each.noting(baseline=checked.record.id) for each in results]
        results = timed(results, (), runner.pool, self._recorder, settings, runner.steps)
        for result in results:
            self._recorder.add_variant(result.record)
        return results

    def _compile(
        self, batch: Sequence[Candidate], census: CensusTaker, meanwhile: Sequence[Program]
    ) -> None:
        runner = self._runner
        kept = self._baseline.candidate.programs.values() if self._baseline else []
        target = "" if runner.device.executes else f" for {runner.device.name}"
        with runner.steps.step(f"compiling {so_many(len(batch))}{target}", len(batch)) as advance:

            def compile_share(worker: Worker, share: list[Candidate]) -> None:
                real = {p.key: p for each in share for p in each.programs.values()}.values()
                worker.release(keep=[program.key for program in [*real, *kept]])
                worker.start_compiling(real)
                if self._depth != "compile":
                    # These are not waited for: they go on compiling during the first checks.
                    worker.start_compiling([*map(census.build, real), *meanwhile])
                worker.compile(real, lambda: advance(len(share) / len(real)))

            share_out(batch, runner.worker_of, compile_share)

    def _examine(self, results: list[Result], census: CensusTaker) -> Mapping[Candidate, Result]:
        """Takes the compiler's report on each variant and, if they are to run, checks them."""
        runner, runs, done = self._runner, self._depth != "compile", {}
        steps = runner.steps if runs else Steps()
        with steps.step(f"checking {so_many(len(results))}", len(results)) as advance:

            def examine_share(worker: Worker, share: list[Result]) -> None:
                share = [compiled(each, worker, self._recorder) for each in share]
                if runs:  # In a few requests, and not in one for each.
                    good = (each.candidate.programs for each in share if each.is_good)
                    worker.compile(census.build(p) for each in good for p in each.values())
                for result in share:
                    if runs:
                        result = result.then(
                            partial(self._checker.check, worker=worker, census=census)
                        )
                    done[result.candidate] = self._recorded(result)
                    advance(1)

            def worker_of(result: Result) -> Worker:
                return runner.worker_of(result.candidate)

            waiting = list(results)
            while waiting and not (self._baseline or self._checker.reference):
                examine_share(worker_of(waiting[0]), [waiting.pop(0)])
            share_out(waiting, worker_of, examine_share)
        return done

    def _recorded(self, result: Result) -> Result:
        if result.is_good and not self._baseline:
            self._baseline = result = result.noting(baseline=result.record.id)
        elif self._baseline:
            result = result.noting(baseline=self._baseline.record.id)
        self._recorder.add_variant(result.record)
        return result
