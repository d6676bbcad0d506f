"""Runs the traced builds of a job's programs, for a trace of each stage."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from itertools import takewhile

from gpuprobe.errors import GpuFailure, InputError, Skip
from gpuprobe.experiment.bindings import check_bindings
from gpuprobe.measure.worker import Worker
from gpuprobe.model.job import Job
from gpuprobe.model.plan import Array, Dispatch, Indirect, Program, Sampler, Texture
from gpuprobe.model.trace import Overrun, Site, Trace
from gpuprobe.shader.instruments.trace.builds import Build, Builds
from gpuprobe.shader.instruments.trace.log import CUT, LOG
from gpuprobe.shader.instruments.trace.sample import Sample

_MOST_RUNS, _STAGES_AT_ONCE = 6, 16
_MOST_LOST = 0.02
"""Some paths are taken or not by the luck of timing, as where a workgroup tires of waiting for
another. If so few invocations take one that the last run did not, it is not worth another build,
unless the trace is to show that the code is safe."""


class Untraceable(GpuFailure):
    """The message says why there is no trace."""


class Tracer:
    def __init__(
        self, fuel: int | None = None, counts: bool = True, like: Iterable[Trace] = ()
    ) -> None:
        """With fuel, an invocation's loops end after so many trips in all, a power of two. Without
        `counts`, only blocks that use workgroup memory are logged: enough to find hazards. Traces
        of code with the same lines save large programs their first build."""
        self._fuel, self._builds = fuel, Builds(fuel, counts, like)

    def build(self, program: Program) -> Program:
        """The one that would run next."""
        return self._built(program).program

    def has_built(self, program: Program) -> bool:
        return program in self._builds

    def weight(self, program: Program) -> int:
        """How many blocks it may have to log, once calls are inlined."""
        return self._built(program).weight

    def survey(self, worker: Worker, job: Job, stages: Collection[str]) -> None:
        """Runs the first builds of large programs, and starts to compile their second. If this is
        done for many jobs before any is traced, those compile side by side."""
        new = [stage for stage in stages if 0 in self._built(job.program(stage)).omitted.idle]
        self._traces(worker, job, new, runs=1)
        worker.start_compiling(self.build(job.program(stage)) for stage in stages)

    def trace(
        self, worker: Worker, job: Job, stages: Collection[str] | None = None
    ) -> dict[str, Trace]:
        """It runs whole frames. If the worker holds the job, its memory has their results."""
        stages, traces = [*(job.stages if stages is None else stages)], dict[str, Trace]()
        for first in range(0, len(stages), _STAGES_AT_ONCE):
            traces |= self._traces(worker, job, stages[first : first + _STAGES_AT_ONCE])
        if failed := [stage for stage in stages if stage not in traces]:
            raise Untraceable(f"{failed[0]} does other work each time that it runs")
        return {stage: traces[stage] for stage in stages}

    def _traces(
        self, worker: Worker, job: Job, stages: Collection[str], runs: int = _MOST_RUNS
    ) -> dict[str, Trace]:
        samples, traces = self._first_samples(worker, job, stages), {}
        with _unloading(worker) as loaded:
            for run in takewhile(lambda _: samples, range(runs)):
                idle = {stage: self._built(job.program(stage)).omitted.idle for stage in samples}
                loaded.append(traced := self._with_logs(job, samples))
                for stage, words in self._logs(worker, traced, samples).items():
                    program, sample = job.program(stage), samples[stage]
                    missed = sample.ran(words) & idle[stage]
                    if missed and (not run or self._fuel or sample.lost(words) > _MOST_LOST):
                        self._built(program, missed)
                    elif sample.is_enough(words):
                        found = _as_bound(samples.pop(stage).decode(words), job, stage)
                        lanes = _subgroup_size(worker, self.build(program))
                        traces[stage] = replace(found, subgroup_size=lanes)
                    else:
                        samples[stage] = sample.thinned(words)
        return traces

    def _first_samples(
        self, worker: Worker, job: Job, stages: Collection[str]
    ) -> dict[str, Sample]:
        programs = {stage: job.program(stage) for stage in stages}
        try:
            for stage, program in programs.items():
                check_bindings(stage, self.build(program), worker.info)
        except Skip as skip:
            raise Untraceable(f"a trace takes one more binding: {skip}") from None
        worker.start_compiling(map(self.build, programs.values()))
        grids = _grids(worker, job, stages)
        return {
            stage: Sample.first(self._built(each).layout, grids[stage], each.workgroup_size)
            for stage, each in programs.items()
        }

    def _built(self, program: Program, missed: Collection[int] = ()) -> Build:
        try:
            return self._builds.of(program, missed)
        except (InputError, RecursionError) as error:
            raise Untraceable(f"its code cannot be followed: {error}") from None

    def _with_logs(self, job: Job, samples: Mapping[str, Sample]) -> Job:
        names = {stage: f"{LOG} {stage}" for stage in samples}
        steps = [
            replace(step, program=names[step.stage], bind={**step.bind, LOG: names[step.stage]})
            if isinstance(step, Dispatch) and step.stage in names
            else step
            for step in job.plan.dispatches
        ]
        resources = {names[stage]: each.buffer() for stage, each in samples.items()}
        plan = replace(job.plan, resources={**job.plan.resources, **resources}, dispatches=steps)
        programs = {**job.programs, **{n: self.build(job.program(s)) for s, n in names.items()}}
        used = {each.program or each.stage for each in steps if isinstance(each, Dispatch)}
        return Job({name: programs[name] for name in used}, plan)

    def _logs(self, worker: Worker, traced: Job, stages: Collection[str]) -> dict[str, Array]:
        try:
            worker.run(traced)
            logs = {stage: worker.read(traced, f"{LOG} {stage}").view("u4") for stage in stages}
        except (GpuFailure, Skip) as failure:
            raise Untraceable(f"its traced build failed: {failure}") from None
        if cut := [stage for stage, words in logs.items() if words[CUT]]:
            raise Untraceable(self._why_cut(worker, cut[0]))
        return logs

    def _why_cut(self, worker: Worker, stage: str) -> str:
        limit = worker.info.loop_limit
        if self._fuel and not (limit and limit <= self._fuel):
            return f"the loops of {stage} take more than {self._fuel:,} trips"
        return f"{worker.info.name} cuts the loops of {stage} short: give each invocation less work"


@contextmanager
def _unloading(worker: Worker) -> Iterator[list[Job]]:
    jobs: list[Job] = []
    try:
        yield jobs
    except KeyboardInterrupt:
        jobs.clear()  # The worker may be busy for minutes yet.
        raise
    finally:
        for job in jobs:
            worker.unload(job)


def _subgroup_size(worker: Worker, built: Program) -> int | None:
    if not any("subgroup" in feature for feature in built.features):
        return None
    return built.subgroup or worker.report(built).subgroup_size or worker.info.subgroup_lanes


def _grids(worker: Worker, job: Job, stages: Collection[str]) -> dict[str, tuple[int, int, int]]:
    given = {stage: job.stages[stage].workgroups for stage in stages}
    found = worker.run(job).grids if any(isinstance(g, Indirect) for g in given.values()) else {}
    grids = {s: [*(found[s] if isinstance(g, Indirect) else g), 1, 1] for s, g in given.items()}
    return {stage: (int(x), int(y), int(z)) for stage, (x, y, z, *_) in grids.items()}


def _as_bound(found: Trace, job: Job, stage: str) -> Trace:
    """With what only the plan knows: the sizes of buffers and texels."""
    views = {
        binding.name: replace(view, size=view.size or resource.size - view.offset)
        for binding, view in reversed(job.bound(stage))
        if not isinstance(resource := job.resources[view.resource], Sampler)
    }

    def sized(site: Site) -> Site:
        if site.space in ("private", "constant", "workgroup") or site.variable not in views:
            return site
        view = views[site.variable]
        resource = job.resources[view.resource]
        size = resource.texel_bytes if isinstance(resource, Texture) else site.size
        return replace(site, size=size, extent=site.extent or view.size)

    sites = [*map(sized, found.sites)]
    fixed = [  # A constant offset needs no hook.
        Overrun(at, None, None)
        for at, site in enumerate(sites)
        if site.space == "storage" and site.offset is not None and not site.collective
        if found.ran[at] and site.extent and site.offset + site.size > site.extent
    ]
    return replace(found, sites=sites, overruns=[*found.overruns, *fixed], views=views)
