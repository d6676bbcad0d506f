"""Times checked variants against their baseline."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from gpuprobe.errors import GpuFailure
from gpuprobe.measure.pool import WorkerPool, share_out
from gpuprobe.measure.progress import Advance, Steps, so_many
from gpuprobe.measure.replicates import HardwareReplicates, Replicates
from gpuprobe.measure.results import Candidate, Result
from gpuprobe.measure.rounds import Block
from gpuprobe.measure.schedule import Schedule, Series, schedule
from gpuprobe.measure.stopping import Purpose, StoppingRule
from gpuprobe.measure.worker import Worker
from gpuprobe.model.plan import FRAME
from gpuprobe.store.format import Settings
from gpuprobe.store.recorder import Recorder


def timed(
    results: Sequence[Result],
    others: Sequence[Candidate],
    pool: WorkerPool,
    recorder: Recorder,
    settings: Settings,
    steps: Steps,
) -> list[Result]:
    """The first result is the baseline's. The caller records those that it gets back."""

    def worker_of(result: Result) -> Worker:
        return pool.worker_for(result.candidate.variant.point.subgroup)

    plan = schedule(results, others, worker_of, pool.second_for(worker_of(results[0])))
    scheduled = {result: _scheduled(result, plan) for result in results}
    for result in scheduled.values():
        recorder.add_variant(result.record)
    share_out(plan.blocks[Purpose.FOCUS], lambda s: s.worker, lambda *share: _ready(pool, *share))
    blocks = [
        Block(
            series,
            StoppingRule.of(purpose, plan.blocks, settings, pool.device.software),
            pool,
            recorder,
            settings,
        )
        for purpose, series in plan.blocks.items()
    ]
    with steps.step(f"timing {so_many(len(results))}", settings.budget) as advance:
        _take_turns(blocks, pool, advance)
    block_of = {series: block for block in blocks for series in block.stops}
    return [_finished(scheduled[each], plan.series[each], block_of) for each in results]


def _scheduled(result: Result, plan: Schedule) -> Result:
    stages = {
        name: result.record.stages[name].model_copy(
            update={"timed_as": (series.variant, series.stage), "work": series.work}
        )
        for name, series in plan.series[result].items()
    }
    return result.noting(focus=plan.focus if FRAME in stages else min(stages), stages=stages)


def _finished(
    result: Result, series: Mapping[str, Series], block_of: Mapping[Series, Block]
) -> Result:
    focus = series[str(result.record.focus)]
    result = result.noting(stop=block_of[focus].stops[focus])
    for each in series.values():
        if fault := block_of[each].faults.get(each):
            return result.failing(fault)
    return replace(result, ratios={name: block_of[s].ratios[s] for name, s in series.items()})


def _ready(pool: WorkerPool, worker: Worker, share: list[Series]) -> None:
    """Gets every compilation out of the way, also those that wait for a first dispatch."""
    twins = [series.job for series in share if series.twin]
    with suppress(GpuFailure):  # The rounds will find the cause.
        worker.compile(program for job in twins for program in job.programs.values())
        for job in twins:
            worker.run(job)
        if worker.info.software:
            worker.time([None], pool.timer)


def _take_turns(blocks: Sequence[Block], pool: WorkerPool, advance: Advance) -> None:
    """Interleaves the blocks' rounds, so that all of them see the same clock and replicates."""
    waiting, clock = list(blocks), pool.main.now
    budget_s = sum(block.rule.budget_s for block in blocks)
    replicates = Replicates() if pool.device.software else HardwareReplicates(pool.main, budget_s)

    def charge(among: Sequence[Block], seconds: float) -> None:
        shares = [each.rule.budget_s for each in among]
        for block, share in zip(among, shares, strict=True):
            block.spent_s += seconds * share / sum(shares)

    while waiting:
        pool.warm_up.before_round(pool.timer)
        started = clock()
        block = replicates.next_turn(waiting)
        charge(waiting, clock() - started)
        pool.warm_up.before_round(pool.timer)  # Opening may have been a long pause.
        turn = clock()
        if (controls_us := block.take_round(replicates.current)) is None:
            pool.warm_up.forget()
        else:
            pool.warm_up.after_round(controls_us)
        charge([block], clock() - turn)
        advance(clock() - started)
        if block.is_done():
            block.finish()
            waiting.remove(block)
            charge(waiting, min(block.spent_s - block.rule.budget_s, 0))  # They get what is left.
