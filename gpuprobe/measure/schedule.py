"""What to time: each distinct piece of work once, in groups that are timed round by round."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from gpuprobe.measure.results import Trial
from gpuprobe.measure.worker import Worker
from gpuprobe.model.plan import FRAME, Job
from gpuprobe.store.format import Stop

_TWINS = 4


@dataclass(eq=False)
class Series:
    """One piece of work, sampled once a round."""

    worker: Worker
    job: Job
    stage: str
    variant: int
    twin: int = 0
    trials: list[Trial] = field(default_factory=list)
    """The variants that these samples stand for."""
    baseline: "Series | None" = None
    stop: Stop | None = None
    broken: bool = False


@dataclass(eq=False)
class Group:
    """Series that share their rounds."""

    series: list[Series]
    share: float
    """Of the time budget."""
    is_focus: bool = False
    is_breakdown: bool = False
    """Its series are of different stages, so they do not compete, and few rounds will do."""


def focus_of(trials: Sequence[Trial]) -> str:
    """The only stage whose program varies, or else the frame."""
    stages = dict.fromkeys(stage for trial in trials for stage in trial.programs)
    varying = [
        stage
        for stage in stages
        if len({stage in t.programs and t.programs[stage].key for t in trials}) > 1
    ]
    everywhere = all(stage in trial.programs for trial in trials for stage in varying)
    return varying[0] if len(varying) == 1 and everywhere else FRAME


def schedule(
    trials: Sequence[Trial], focus: str, worker_of: Callable[[Trial], Worker], second: Worker | None
) -> list[Group]:
    """The first trial is the baseline. `second` is another process, for one of its twins."""
    distinct: dict[tuple[Worker, str, str], Series] = {}
    by_stage: dict[str, dict[Series, None]] = {}
    baselines: dict[str, Series] = {}
    for trial in trials:
        assert trial.job
        job, worker = trial.job, worker_of(trial)
        trial.record.focus = focus
        is_one_stage = len(job.programs) == 1 and job.programs.keys() == trials[0].programs.keys()
        for stage in trial.record.stages:
            key = trial.record.stages[stage].work = job.history[job.span(stage)[1]]
            work = worker, key, FRAME if is_one_stage else stage
            series = distinct.setdefault(work, Series(worker, job, stage, trial.record.id))
            if trial is trials[0]:
                baselines[stage] = series
            series.baseline = baselines.get(stage)
            series.trials.append(trial)
            trial.record.stages[stage].timed_as = series.variant, series.stage
            by_stage.setdefault(stage, {})[series] = None

    def with_twins(stage: str) -> list[Series]:
        return [*by_stage[stage], *_twins(baselines[stage], focus, second)]

    groups = [Group(with_twins(focus), 1, is_focus=True)]
    if by_stage[FRAME].keys() - by_stage[focus].keys():
        groups.append(Group(with_twins(FRAME), 0.25))
    grouped = {series for group in groups for series in group.series}
    if rest := [series for series in distinct.values() if series not in grouped]:
        groups.append(Group(rest, 0.1, is_breakdown=True))
    groups[0].share -= sum(group.share for group in groups[1:])
    return groups


def _twins(baseline: Series, focus: str, second: Worker | None) -> list[Series]:
    """Copies of the baseline, compiled anew. Their ratios would be 1 but for noise."""
    twins = []
    for number, worker in enumerate([baseline.worker] * _TWINS + ([second] if second else []), 1):
        programs = {
            stage: replace(program, copy=number) if focus in (stage, FRAME) else program
            for stage, program in baseline.job.programs.items()
        }
        job = Job(programs, baseline.job.plan)
        twins.append(Series(worker, job, baseline.stage, baseline.variant, number, [], baseline))
    return twins
