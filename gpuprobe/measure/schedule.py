"""What to time: each distinct piece of work once, in blocks that are timed round by round."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

from gpuprobe.measure.results import Candidate, Result
from gpuprobe.measure.stopping import Purpose
from gpuprobe.measure.worker import Worker
from gpuprobe.model.job import Job, varying_stages
from gpuprobe.model.plan import FRAME

_TWINS, _SOFTWARE_TWINS = 2, 4
"""Equal pipelines differ far more on a software GPU."""


@dataclass(frozen=True, eq=False)
class Series:
    """One piece of work, sampled once a round."""

    worker: Worker
    job: Job
    stage: str
    variant: int
    scratch: int
    """The most bytes of scratch memory that a program of its job takes for each invocation."""
    twin: int = 0

    @property
    def work(self) -> str:
        return self.job.history[self.job.span(self.stage)[1]]


@dataclass(frozen=True, eq=False)
class Schedule:
    focus: str
    series: Mapping[Result, Mapping[str, Series]]
    """The one that stands for each stage of each variant."""
    blocks: Mapping[Purpose, Mapping[Series, Series | None]]
    """The series that share their rounds, each with its baseline."""


def schedule(
    results: Sequence[Result],
    others: Sequence[Candidate],
    worker_of: Callable[[Result], Worker],
    second: Worker | None,
) -> Schedule:
    """The first result is the baseline's. `second` is another process, for one of its twins.

    A result without a frame is a what-if build of one stage, which is then under study.
    """
    distinct: dict[tuple[Worker, str, str], Series] = {}
    series: dict[Result, dict[str, Series]] = {}
    for result in results:
        assert result.job
        series[result] = {}
        scratch = 0 if worker_of(result).info.software else _scratch(result)
        is_one_stage = len(result.job.plan.dispatches) == 1
        is_one_stage &= result.record.stages.keys() == results[0].record.stages.keys()
        for stage in result.record.stages:
            new = Series(worker_of(result), result.job, stage, result.record.id, scratch)
            key = new.worker, new.work, FRAME if is_one_stage else stage
            series[result][stage] = distinct.setdefault(key, new)
    baselines = series[results[0]]
    alone = [stage for each in series.values() if FRAME not in each for stage in each]
    focus = alone[0] if alone else focus_of(results, others)

    def block(stage: str, varied: str) -> dict[Series, Series | None]:
        timed = [each[stage] for each in series.values() if stage in each]
        return dict.fromkeys(timed + _twins(baselines[stage], varied, second), baselines[stage])

    studied = [block(stage, stage) for stage in dict.fromkeys([focus, *alone])]
    blocks = {Purpose.FOCUS: {timed: of for each in studied for timed, of in each.items()}}
    if not blocks[Purpose.FOCUS].keys() >= {s[FRAME] for s in series.values() if FRAME in s}:
        blocks[Purpose.FRAME] = block(FRAME, focus)
    taken = {each for block in blocks.values() for each in block}
    if rest := {s: baselines.get(s.stage) for s in distinct.values() if s not in taken}:
        blocks[Purpose.BREAKDOWN] = rest
    return Schedule(focus, series, blocks)


def _scratch(result: Result) -> int:
    """Where the driver does not tell, it is taken to be some, and the same in all variants."""
    stages = (each for name, each in result.record.stages.items() if name != FRAME)
    return max(int(each.columns.get("scratch_bytes", 1)) for each in stages)


def focus_of(results: Sequence[Result], others: Sequence[Candidate]) -> str:
    """The only stage whose program varies, or else the frame."""
    candidates = [*(each.candidate for each in results), *(c for c in others if not c.fault)]
    varying = varying_stages([{n: p.key for n, p in c.programs.items()} for c in candidates])
    stages = {
        tuple(stage for stage in job.stages if job.program_name(stage) in varying)
        for job in (each.job for each in results if each.job)
    }
    first = stages.pop()
    return first[0] if len(varying) == len(first) == 1 and not stages else FRAME


def _twins(baseline: Series, focus: str, second: Worker | None) -> list[Series]:
    """Copies of the baseline, compiled anew. Their ratios would be 1 but for noise."""
    job, count = baseline.job, _SOFTWARE_TWINS if baseline.worker.info.software else _TWINS
    workers = [baseline.worker] * count + ([second] if second else [])
    names = list(job.programs) if focus == FRAME else [job.program_name(focus)]
    return [
        replace(
            baseline,
            worker=worker,
            job=job.with_programs({name: replace(job.programs[name], copy=twin) for name in names}),
            twin=twin,
        )
        for twin, worker in enumerate(workers, 1)
    ]
