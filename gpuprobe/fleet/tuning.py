"""`tune` on a fleet.

Equal GPUs search in legs. In each, every GPU starts from what the run knows, and tries only
variants of its own share. One of them then holds the finals.
"""

import math
import random
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from time import monotonic, time

from gpuprobe.errors import GpuFailure
from gpuprobe.fleet.gpus import Model
from gpuprobe.fleet.parts import Part, Send
from gpuprobe.fleet.sharing import SharedRun
from gpuprobe.measure.runner import Runner
from gpuprobe.model.values import describe
from gpuprobe.store.format import VariantRecord
from gpuprobe.store.relay import Relay
from gpuprobe.strategies.tuning import run as tuning
from gpuprobe.strategies.tuning.contest import Contest
from gpuprobe.strategies.tuning.journal import Journal
from gpuprobe.strategies.tuning.search import Share
from gpuprobe.strategies.tuning.status import Status

_FINALS_SHARE, _MOST_FINALS_S = 0.3, 60
_MOST_LEGS, _STARTS_PER_LEG = 8, 4
"""A leg lasts at least so many times as long as it takes a GPU to get going."""
_LATE_SHARE = 0.25
_TOLD_IN_ALL, _FEWEST_TOLD = 50_000, 512
"""Records that go to all GPUs together before a leg, and to each one for an input."""
_RETURN_S = 0.3
_SCOUTING_SHARE = 0.4
"""Where there are several models, so that a slow one leaves the others time."""


@dataclass(frozen=True)
class _Deadline:
    """For another machine, which may get it late, or whose clock may be behind."""

    seconds: float
    at: float

    @classmethod
    def of(cls, ends_at: float) -> "_Deadline":
        return cls(seconds := ends_at - monotonic() - _RETURN_S, time() + seconds)

    def by(self, runner: Runner) -> float:
        """On the clock of the runner's back end."""
        return runner.pool.main.now() + min(self.at - time(), self.seconds)


class _RelayedJournal(Journal, Relay):
    pass


_Task = Callable[[Runner, Journal, float], None]


def share_tuning(run: SharedRun, ends_at: float, cut_at: float) -> None:
    """Both are by `monotonic`. Raises CutOff if a GPU is still at work at `cut_at`."""

    def take_turn(turn: Sequence[Model]) -> None:
        turns_left = len(run.turns) - run.turns.index([*turn])
        own_end = monotonic() + (ends_at - monotonic()) / turns_left
        tune = partial(_tune, run, starts_s, own_end, cut_at)
        run.at_once(tune, turn, meanwhile=partial(_show, status, run, turn))

    def scouting(model: Model) -> Part:
        share = _SCOUTING_SHARE / len(run.turns) if run.models[1:] else 1
        own_end = monotonic() + share * (ends_at - monotonic())
        return _part(partial(_scout, run.folder), _news(run, model), own_end)

    starts_s = run.scout(scouting, cut_at)
    with run.recording(), Status(run.steps.shown, lambda: ends_at - monotonic()) as status:
        status.show(f"searching, recording in {run.folder}", True)
        run.in_turns(take_turn)
        for model, space in run.spaces.items():
            tuning.refuse_if_empty(space, run.records(model))


def _tune(
    run: SharedRun, starts_s: Mapping[Model, float], ends_at: float, cut_at: float, model: Model
) -> None:
    start_s = starts_s[model]
    left_s, inputs = ends_at - monotonic(), len(run.spaces[model].inputs())
    finals_s = max(min(_FINALS_SHARE * left_s, _MOST_FINALS_S * inputs), 2 * start_s)
    legs = min(math.floor((left_s - finals_s) / (_STARTS_PER_LEG * start_s)), _MOST_LEGS)
    has_searched = False
    for legs_left in range(max(legs, left_s - finals_s > 2 * start_s), 0, -1):
        known, gpus = run.records(model), run.fleet.count(model)
        # Without a baseline, each GPU would choose its own.
        if gpus < 2 or sum(each.baseline == each.id for each in known) < inputs:
            break
        leg_end = monotonic() + (ends_at - finals_s - monotonic()) / legs_left
        late = leg_end + _LATE_SHARE * finals_s
        search = partial(_leg, run, model, _news(run, model), leg_end, late)
        run.at_once(search, [Share(number, gpus) for number in range(gpus)])
        has_searched = True
        if len(run.records(model)) == len(known):
            break
    finals = partial(_finals, has_searched)
    run.perform(model, lambda: _part(finals, _news(run, model), ends_at), cut_at)


def _leg(
    run: SharedRun,
    model: Model,
    news: Sequence[VariantRecord],
    ends_at: float,
    cut_at: float,
    share: Share,
) -> None:
    """What a GPU leaves undone is shared out anew in the next leg, or left to the last GPU."""
    with suppress(GpuFailure, tuning.CutOff):
        run.perform(model, lambda: _part(partial(_search, share), news, ends_at), cut_at, 1)


def _show(status: Status, run: SharedRun, models: Sequence[Model]) -> None:
    lines = []
    for model in models:
        records, experiment = run.records(model), run.spaces[model].record
        words = f"{len(records):,} tried on {model.device.name}"
        good = [each for each in records if each.screened and each.status in ("ok", "screened")]
        if best := min(good, key=lambda each: each.screened or 1, default=None):
            varied = {n for n, each in experiment.inputs.items() if each[1:]} | {*experiment.axes}
            values = describe({name: each for name, each in best.values.items() if name in varied})
            speed = f"{1 / (best.screened or 1):.2f}x the baseline's speed"
            words += f"; best so far, at about {speed}: {values}"
        lines.append(words)
    status.show(". ".join(lines))


def _news(run: SharedRun, model: Model) -> list[VariantRecord]:
    """What a GPU starts from. Of a long search: the baselines, the leaders, the latest and a sample
    of the rest. A poor variant may then be tried twice."""
    inputs, by_input = run.spaces[model].record.inputs, defaultdict(list)
    for record in (records := run.records(model)):
        by_input[tuple(map(record.values.get, inputs))].append(record)
    news = {each.id: each for each in sorted(records, key=lambda each: each.id)[-1:]}
    for own in by_input.values():
        half = max(_TOLD_IN_ALL // (len(by_input) * len(model.gpus)), _FEWEST_TOLD) // 2
        own.sort(key=lambda each: 0 if each.baseline == each.id else each.screened or math.inf)
        others = random.Random(len(own)).sample(own[half:], min(len(own[half:]), half))
        news |= {each.id: each for each in [*own[:half], *others]}
    return [*news.values()]


def _part(task: _Task, news: Sequence[VariantRecord], ends_at: float) -> Part:
    return partial(_on_a_gpu, task, news, _Deadline.of(ends_at))


def _on_a_gpu(
    task: _Task, known: Sequence[VariantRecord], deadline: _Deadline, runner: Runner, send: Send
) -> None:
    own = [each.model_copy(update={"device": runner.device.name}) for each in known]
    task(runner, _RelayedJournal(own, send, own), deadline.by(runner))


def _scout(folder: Path, runner: Runner, journal: Journal, ends_at: float) -> None:
    tuning.refuse_mistakes(runner, folder, [*journal.records.values()])
    _search(None, runner, journal, ends_at)


def _search(share: Share | None, runner: Runner, journal: Journal, ends_at: float) -> None:
    """Without a share, only until each input has its baseline."""

    def end_of(contest: Contest, own_end: float) -> float:
        return -math.inf if contest.screener.baseline and not share else own_end

    now = runner.pool.main.now
    with tuning.contests_on(runner, journal, share) as contests:
        for done, contest in enumerate(contests):
            own_end = now() + (ends_at - now()) / len(contests[done:])
            contest.follow(contests[:done])
            contest.run(partial(end_of, contest, own_end), lambda words: None)


def _finals(has_searched: bool, runner: Runner, journal: Journal, ends_at: float) -> None:
    with tuning.contests_on(runner, journal) as contests:
        tuning.hold(contests, ends_at, Status(False, lambda: 0), has_searched)
