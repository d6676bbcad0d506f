"""A quick look at many variants: each is compiled, checked, and timed a few times."""

import math
from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from itertools import groupby
from statistics import median

from gpuprobe.errors import GpuFailure
from gpuprobe.measure.census import CensusTaker
from gpuprobe.measure.checking import Checker
from gpuprobe.measure.compiling import compiled
from gpuprobe.measure.planner import Planner
from gpuprobe.measure.pool import share_out
from gpuprobe.measure.results import Candidate, Result
from gpuprobe.measure.runner import Runner
from gpuprobe.measure.schedule import focus_of
from gpuprobe.measure.worker import Worker
from gpuprobe.model.job import Job
from gpuprobe.model.plan import FRAME, Program
from gpuprobe.store.recorder import Recorder

_CUTS, _SOFTWARE_CUTS = (1.5, 1.2, 1.1, 1.05), (4, 2, 1.5, 1.25)
"""After each round, a variant is dropped if it is so many times as slow as the best."""
_NEW_ANCHOR = 1.1
"""Each change of anchor adds an error to all later ratios. But a slow one wastes time."""
_QUICK_US = 20_000
_PATIENCE = 10
_RUN_SHARE, _COMPILE_SHARE, _LEAST_S = 1 / 30, 1 / 15, 1.0
"""A variant has hung once it has taken so many times as long as most do, and this of the budget."""
_MOST_HELD, _MOST_BYTES = 256, 2 << 30


class _NoCensus(CensusTaker):
    def peaks(self, worker: Worker, job: Job) -> dict[str, int]:
        return {}


class Screener:
    """For the variants of one input. The first that passes is the baseline.

    Every batch is timed against the same anchor, so that a drifting clock favours none.
    """

    def __init__(
        self, runner: Runner, recorder: Recorder, others: Callable[[], Sequence[Candidate]]
    ) -> None:
        """`others` gives variants that stand for all, to show which stage is under study."""
        self.others: Sequence[Candidate] = ()
        self.baseline: Result | None = None
        self.baseline_us = self._baseline_s = 0.0
        self._runner, self._recorder, self._others = runner, recorder, others
        self._checker = Checker(Planner(runner.workload, runner.device), recorder, False)
        self._anchor: Result | None = None
        self._best, self._stage = math.inf, ""
        self._checks_s: deque[float] = deque(maxlen=64)
        self._compiles_s: deque[float] = deque(maxlen=8)
        self._held: list[Candidate] = []

    def screen(
        self, batch: Sequence[Candidate], ends_at: float, meanwhile: Sequence[Candidate] = ()
    ) -> list[Result]:
        """The results in order, until time is up or one hangs: the caller may now choose better.

        One that passed has a `screened` ratio. Those of `meanwhile` compile in the background.
        """
        runner, results = self._runner, list[Result]()
        runner.pool.get_ready_to_time()
        self._make_room(batch)
        started = runner.pool.main.now()
        self._compile(batch, meanwhile, ends_at)
        self._compiles_s.append(runner.pool.main.now() - started)
        for candidate in batch:
            if results and runner.pool.main.now() > ends_at:
                break
            results.append(result := self._checked(candidate, ends_at))
            if result.record.status in ("timeout", "failed") and not candidate.fault:
                has_hung = result.record.status == "timeout"
                passed = [each.candidate for each in results if each.is_good]
                self._compile([*passed, *([] if has_hung else batch[len(results) :])], (), ends_at)
                if has_hung:
                    break
        timed = self._timed([each for each in results if each.is_good])
        runner.pool.main.keep_busy()
        return [timed.get(each, each) for each in results]

    def anchor_to(self, result: Result, ratio: float) -> None:
        self._anchor, self._best = result.noting(screened=ratio), ratio

    def patience_s(self) -> float:
        """For any one step of the baseline, or of a variant that is like those so far."""
        limits = self._limit(self._compiles_s, _COMPILE_SHARE), self._limit(self._checks_s, 0)
        return max(*limits, self._baseline_s)

    def _limit(self, usual_s: Sequence[float], share: float, ends_at: float = 0) -> float:
        file = self._runner.experiment.file
        share = 1 / 4 if "timeout" in file.model_fields_set else share
        least_s = max(share * file.budget, _LEAST_S)
        if not self.baseline:  # Were it given up, the others would be held to another's output.
            least_s = max(least_s, (ends_at - self._runner.pool.main.now()) / 2)
        return round(min(max(_PATIENCE * median(usual_s or [0]), least_s), file.timeout), 1)

    def _make_room(self, batch: Sequence[Candidate]) -> None:
        """Seldom, since all data must then be uploaded again."""
        self._held += batch
        memory = {key: size for each in self._held for key, size in each.memory.items()}
        if len(self._held) > _MOST_HELD or sum(memory.values()) > _MOST_BYTES:
            self._held = [*batch, *(e.candidate for e in (self.baseline, self._anchor) if e)]
            for worker in self._runner.pool.workers:
                worker.release(keep={p.key for e in self._held for p in e.programs.values()})

    def _compile(
        self, batch: Sequence[Candidate], meanwhile: Sequence[Candidate], ends_at: float
    ) -> None:
        def compile_share(worker: Worker, share: list[Candidate]) -> None:
            worker.timeout = self._limit(self._compiles_s, _COMPILE_SHARE, ends_at)
            worker.start_compiling(_programs_for(worker, [*share, *meanwhile], runner))
            worker.compile(_programs_for(worker, share, runner))
            worker.restore(_programs_for(worker, share, runner))  # After a crash or a hang.

        runner, anchors = self._runner, [self._anchor.candidate] if self._anchor else []
        runnable = [each for each in [*anchors, *batch] if not each.fault]
        share_out(runnable, runner.worker_of, compile_share)

    def _checked(self, candidate: Candidate, ends_at: float) -> Result:
        device, result = self._runner.device, self._runner.unmeasured(candidate, self._recorder)
        if candidate.fault:
            return result
        worker = self._runner.worker_of(candidate)
        result, started = compiled(result, worker, self._recorder), worker.now()
        worker.timeout = self._limit(self._checks_s, _RUN_SHARE, ends_at)
        check = partial(self._checker.check, worker=worker)
        census = CensusTaker(device) if device.loop_limit else _NoCensus(device)
        checked = result.then(partial(check, census=_NoCensus(device) if self.baseline else census))
        if checked.record.status == "wrong" and device.loop_limit and self.baseline:
            checked = result.then(partial(check, census=census))  # Its loops may have been cut.
        if checked.is_good:
            self._checks_s.append(worker.now() - started)
            if not self.baseline:
                self.baseline = checked.noting(screened=1, baseline=checked.record.id)
                self._anchor, self._baseline_s = self.baseline, self._checks_s[-1]
        return checked.noting(baseline=self.baseline.record.id) if self.baseline else checked

    def _timed(self, results: Sequence[Result]) -> Mapping[Result, Result]:
        """Other work on the machine only ever adds time, so the quickest sample counts."""
        if not (results and (anchor := self._anchor) and anchor.record.screened):
            return {}
        if not self._stage:
            self.others = self._others() if len(anchor.candidate.programs) > 1 else ()
            self._stage = focus_of([anchor], self.others)
        self._runner.pool.set_timeout(self.patience_s())
        least: dict[Result, float] = defaultdict(lambda: math.inf)
        done = {each: each.failing(GpuFailure("the timer gave no reading")) for each in results}
        going = [each for each in results if each.record.id != anchor.record.id]
        ratios = dict.fromkeys({*results} - {*going}, anchor.record.screened)
        for cut in (*(_SOFTWARE_CUTS if self._runner.device.software else _CUTS), 0):
            is_quick = 0 < self.baseline_us * anchor.record.screened < _QUICK_US
            half = len(going) // 2
            turn = [anchor, *going[:half], anchor, *going[half:]] if is_quick else going
            for each, reading in self._round([*turn, anchor]):
                if isinstance(reading, GpuFailure):
                    done[each] = each.failing(reading)
                    going = [other for other in going if other is not each]
                    ratios.pop(each, None)
                elif reading > 0:
                    least[each] = min(least[each], reading)
            if anchor in least:
                self.baseline_us = least[anchor] / anchor.record.screened
                ratios |= {e: least[e] / self.baseline_us for e in going if e in least}
            best = min([self._best, anchor.record.screened, *ratios.values()])
            if not (going := [each for each in going if ratios.get(each, 0) <= cut * best]):
                break
        done |= {each: each.noting(screened=ratio) for each, ratio in ratios.items()}
        self._best = best
        if ratios and min(ratios.values()) * _NEW_ANCHOR < anchor.record.screened:
            self._anchor = done[min(ratios, key=lambda each: ratios[each])]
        return done

    def _round(self, turn: Sequence[Result]) -> Iterable[tuple[Result, float | GpuFailure]]:
        """After a crash or a hang, each is tried alone."""
        runner = self._runner
        for worker, group in groupby(turn, lambda each: runner.worker_of(each.candidate)):
            share = [*group]
            jobs = [each.job for each in share if each.job]
            stages = [(job, self._stage if self._stage in job.stages else FRAME) for job in jobs]
            with suppress(GpuFailure):
                readings = worker.time(stages, runner.pool.timer, runner.experiment.settings.cold)
                yield from zip(share, (each.time_us for each in readings), strict=True)
                continue
            for each, stage in zip(share, stages, strict=True):
                try:
                    yield each, worker.time([stage], runner.pool.timer)[0].time_us
                except GpuFailure as failure:
                    yield each, failure


def _programs_for(worker: Worker, candidates: Iterable[Candidate], runner: Runner) -> list[Program]:
    own = (each for each in candidates if not each.fault and runner.worker_of(each) is worker)
    return [program for each in own for program in each.programs.values()]
