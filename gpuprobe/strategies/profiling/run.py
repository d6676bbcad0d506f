"""Checks one variant, traces and counts its stages, and tries their suspects: `profile`."""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from time import monotonic

from gpuprobe.counts.counting import count
from gpuprobe.counts.vendors import vendor
from gpuprobe.errors import InputError, unknown
from gpuprobe.measure.manifest import new_manifest
from gpuprobe.measure.planner import Planner
from gpuprobe.measure.results import FAULTS
from gpuprobe.measure.runner import Runner
from gpuprobe.measure.tracing import Tracer
from gpuprobe.measure.worker import Worker
from gpuprobe.model.job import Job
from gpuprobe.model.plan import Indirect, Program
from gpuprobe.model.trace import Trace
from gpuprobe.shader.watchdog import time_limit
from gpuprobe.store.profiles import ProfileRecord
from gpuprobe.store.writer import RunWriter
from gpuprobe.strategies.choosing import chosen_variant
from gpuprobe.strategies.inspection import early_builds
from gpuprobe.strategies.profiling.large_locals import without_idle_arrays
from gpuprobe.strategies.profiling.subject import Subject
from gpuprobe.strategies.profiling.timed import Timing, heaviest
from gpuprobe.strategies.profiling.untimed import compiled_for, untimed

_FEW_BLOCKS = 16
"""Such a stage is quick to trace. A large one takes a driver seconds to compile."""


def profile(
    runner: Runner,
    target: Runner | None,
    folder: Path,
    stage: str | None = None,
    row: str | None = None,
) -> None:
    """`row` names the GPU to count for, and `target` has its compiler, if that is installed."""
    device, tracer = runner.device, Tracer()
    timer = None if device.software else runner.pool.get_ready_to_time()
    with time_limit(runner.experiment.settings.timeout):
        record, variant = chosen_variant(runner, [device], "a profile")
    candidate = runner.prepare(variant)
    if stage and not candidate.fault:
        planned = Planner(runner.workload, device).job(variant, candidate.programs).stages
        if stage not in planned:
            raise InputError(unknown("stage", stage, planned))
    worker = runner.worker_of(candidate)
    with RunWriter(folder, new_manifest("profile", record, [device], timer)) as writer:
        runner.steps.say(f"recording in {folder}")
        group = runner.group("check", writer)
        runnable, left_out = without_idle_arrays(runner, tracer, candidate)
        builds = [*early_builds(runner, tracer, [runnable])]
        [kernel] = group.measure([runnable], meanwhile=builds)
        if not (job := kernel.job):
            return
        stages = [stage] if stage else _chosen_stages(job)
        heavy = stages if device.software else heaviest(runner, kernel, stages)
        programs = {name: candidate.programs[job.program_name(name)] for name in stages}
        columns = compiled_for(target, variant, programs) if target else {}
        started = monotonic()
        with runner.steps.step("tracing", 1):
            wanted = [each for each in stages if each in heavy or _is_small(tracer, programs[each])]
            traces = dict(_traces(tracer, worker, job, wanted))
        tracing_s, subjects, records = monotonic() - started, [], dict(kernel.record.stages)
        for name, trace in traces.items():
            fields: dict[str, object] = {"uncounted": trace}
            if isinstance(trace, Trace):
                known = columns.get(name, {}) if row else records[name].columns
                lanes = int(known.get("subgroup_size", 0 if row else device.subgroup_lanes or 0))
                counts = count(trace, vendor(row or device, lanes or None))
                subjects.append(Subject(name, job, trace, counts, known, device, left_out))
                files = writer.add_sources(programs[name].sources)
                fields = {"counts": writer.add_counts(counts), "files": files}
            records[name] = records[name].model_copy(update=fields)
        kernel = kernel.noting(stages=records, baseline=kernel.record.id)
        if device.software:
            trials = [each for s in subjects for each in untimed(s, target, variant)]
            ceilings = None
        else:
            kernel, trials, ceilings = Timing(runner, group, kernel).run(subjects, heavy, tracing_s)
        found = ProfileRecord(
            stages=stages, trials=trials, ceilings=ceilings, target=row, columns=columns
        )
        writer.add_variant(kernel.noting(profile=found).record)


def _is_small(tracer: Tracer, program: Program) -> bool:
    with suppress(*FAULTS):
        return tracer.weight(program) <= _FEW_BLOCKS
    return False


def _chosen_stages(job: Job) -> list[str]:
    """Of the stages that run one program, one with the largest grid stands for all."""

    def size(stage: str) -> float:
        grid = job.stages[stage].workgroups
        return math.inf if isinstance(grid, Indirect) else math.prod(map(int, grid))

    alike = ([s for s in job.stages if job.program_name(s) == name] for name in job.programs)
    chosen = {max(each, key=size) for each in alike}
    return [stage for stage in job.stages if stage in chosen]


def _traces(
    tracer: Tracer, worker: Worker, job: Job, stages: Sequence[str]
) -> Iterator[tuple[str, Trace | str]]:
    """Each stage's trace, or why it has none. One that fails leaves the others."""
    try:
        yield from tracer.trace(worker, job, stages).items()
    except FAULTS as fault:
        if len(stages) == 1:
            yield stages[0], str(fault)
            return
        for stage in stages:
            yield from _traces(tracer, worker, job, [stage])
