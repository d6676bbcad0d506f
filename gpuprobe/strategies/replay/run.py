"""Replays and times each kernel of a recording, and saves it as an experiment."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import replace

import numpy as np

from gpuprobe.errors import GpuTimeout
from gpuprobe.measure.pool import WorkerPool
from gpuprobe.measure.progress import Advance, Steps
from gpuprobe.measure.results import FAULTS
from gpuprobe.model.job import Job
from gpuprobe.model.plan import FRAME, Sampler
from gpuprobe.recording.recorded import Recording
from gpuprobe.store.captures import KernelRecord
from gpuprobe.strategies.replay.choosing import chosen
from gpuprobe.strategies.replay.describing import Arrays, described
from gpuprobe.strategies.replay.judging import Judge, Replayed
from gpuprobe.strategies.replay.sources import Source, sources_of
from gpuprobe.strategies.replay.totals import totalled
from gpuprobe.strategies.replay.writing import Writer

_UNFIT = *FAULTS, ValueError, LookupError, ArithmeticError, RecursionError, FileNotFoundError
"""Also what a recording that makes no sense leads to. It fails one kernel, and not the capture."""
_BATCH_JOBS, _BATCH_BYTES = 32, 512 << 20
_FEWEST_ROUNDS, _MOST_ROUNDS, _ROUNDS_S = 2, 5, 0.2
"""A share needs no interval, so a batch is timed only briefly."""
_LONG_S = 2.0


def replay(
    recording: Recording, pool: WorkerPool, writer: Writer, steps: Steps
) -> list[KernelRecord]:
    """The costliest first. If it is cut short, only whole experiments stay."""
    sources = sources_of(recording, writer.folder)
    try:
        kernels = [*_kernels(sources, recording, pool, writer, steps)]
    except BaseException:
        for source in sources:
            if not source.path.with_suffix(".toml").exists():
                source.path.unlink(missing_ok=True)
        raise
    whole = sum(each.time_us or 0 for each in kernels)
    kernels = [replace(k, share=k.time_us / whole) if k.time_us else k for k in kernels]
    return sorted(kernels, key=lambda each: -(each.time_us or 0))


def _kernels(
    sources: list[Source], recording: Recording, pool: WorkerPool, writer: Writer, steps: Steps
) -> Iterator[KernelRecord]:
    arrays = Arrays(recording.contents)
    judges: dict[Source, Judge | str] = {}
    for source in sources:
        try:
            source.save()
            judges[source] = Judge(source, arrays, pool.main, recording)
        except _UNFIT as fault:
            judges[source] = str(fault)
    # All first, as a compiler would take cores from a software GPU that is being timed.
    programs = [
        p for each in judges.values() if isinstance(each, Judge) for p in each.programs.values()
    ]
    with steps.step("compiling the kernels", len(programs)) as advance:
        pool.main.compile(programs, lambda: advance(1))
    with steps.step(f"replaying them on {pool.device.title}", len(recording.dispatches)) as advance:
        for source in sources:
            judge = judges.pop(source)  # It holds arrays.
            outcomes: dict[int, Replayed | str]
            if isinstance(judge, str):
                outcomes = dict.fromkeys(source.dispatches, judge)
            else:
                outcomes = dict(_outcomes(source, judge, arrays, pool, advance))
            ran = {n: each for n, each in outcomes.items() if isinstance(each, Replayed)}
            path = writer.write(source, chosen(source, ran), arrays) if ran else None
            yield totalled(source, outcomes, path)


def _outcomes(
    source: Source, judge: Judge, arrays: Arrays, pool: WorkerPool, advance: Advance
) -> Iterator[tuple[int, Replayed | str]]:
    """Of each dispatch that was kept: how it replayed, or why it could not."""
    batch: dict[int, tuple[Job, Replayed]] = {}
    hang = None
    for number, dispatch in source.dispatches.items():
        advance(1)
        if dispatch.missing or not all(dispatch.workgroups or ()):
            continue
        if hang:
            yield number, hang
            continue
        try:
            recorded = described(source, dispatch, arrays)
            try:
                batch[number] = judge.replayed(recorded)
            except FAULTS as fault:  # Another device may well run it.
                hang = str(fault) if isinstance(fault, GpuTimeout) else None
                yield number, Replayed(recorded, str(fault))
        except _UNFIT as fault:
            yield number, str(fault)
        if len(batch) == _BATCH_JOBS or _size(batch) > _BATCH_BYTES:
            yield from _timed(batch, pool)
            batch = {}
    yield from _timed(batch, pool)


def _size(batch: Mapping[int, tuple[Job, Replayed]]) -> int:
    held = [pair for job, _ in batch.values() for pair in job.plan.resources.items()]
    return sum(
        {(n, each.key): each.size for n, each in held if not isinstance(each, Sampler)}.values()
    )


def _timed(
    batch: Mapping[int, tuple[Job, Replayed]], pool: WorkerPool
) -> Iterator[tuple[int, Replayed]]:
    worker, works = pool.main, [(job, FRAME) for job, _ in batch.values()]
    samples: list[list[float]] = [[] for _ in works]
    spent_s = 0.0
    for rounds in range(1, _MOST_ROUNDS + 1) if batch else ():
        try:
            pool.warm_up.before_round(pool.timer)
            started = worker.now()
            controls = [] if pool.device.software else [None]
            readings = [us for us, _ in worker.time([*works, *controls], pool.timer)]
        except FAULTS:
            pool.warm_up.forget()
            break
        pool.warm_up.after_round([us for us in readings[len(works) :] if us > 0])
        for own, time_us in zip(samples, readings, strict=False):
            own += [time_us] if 0 < time_us < math.inf else []
        spent_s += worker.now() - started
        if spent_s > _ROUNDS_S and (rounds >= _FEWEST_ROUNDS or spent_s > _LONG_S):
            break
    worker.release()
    for (number, (_, replayed)), own in zip(batch.items(), samples, strict=True):
        median = float(np.quantile(own, 0.5, method="lower")) if own else None
        yield number, replace(replayed, time_us=median)
