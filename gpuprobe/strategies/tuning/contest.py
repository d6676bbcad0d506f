"""The search on one input: what `Search` proposes is screened, recorded, and told to it."""

import math
import os
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from statistics import median_low

import numpy as np

from gpuprobe.experiment.lattice import Row, as_rows
from gpuprobe.measure.results import Candidate, Result
from gpuprobe.measure.runner import Runner
from gpuprobe.measure.screening import Screener
from gpuprobe.model.values import Value, describe
from gpuprobe.store.format import VariantRecord
from gpuprobe.strategies.inspection import inspected
from gpuprobe.strategies.tuning.journal import Journal
from gpuprobe.strategies.tuning.search import Search, Share

_FIRST_BATCH, _LARGEST_BATCH, _SOFTWARE_BATCH = 8, 16, 4
TRACING_SHARE, _SCREENINGS_PER_TRACE = 0.08, 8
_HANGING_SHARE = 0.15
"""While hangs have taken more of the time, the search keeps to what is probably safe."""
_HOPELESS = 200
"""If so many have all failed for one reason, no value is the cause."""
_NEAR, _HANDED_ON = 4096, 8


def batch_size(tried: int, cores: int = os.cpu_count() or 1) -> int:
    """A small batch learns from more results, which counts at first. A large one uses all cores."""
    return max(_FIRST_BATCH, min(tried // 4, cores, _LARGEST_BATCH))


class Contest:
    def __init__(
        self,
        runner: Runner,
        journal: Journal,
        inputs: Mapping[str, Value],
        share: Share | None = None,
    ) -> None:
        self.runner, self.journal, self.inputs = runner, journal, inputs
        self.lattice = lattice = runner.space.lattice(inputs)
        # A resumed search must not draw the same variants again.
        self.search = Search(
            lattice, runner.experiment.settings.seed + 1 + max(journal.records, default=-1), share
        )
        self.screener = Screener(runner, journal, self._others)
        self.variant_s = 0.0
        """What it takes to screen one."""
        self.fingerprints: dict[Row, str | None] = {}
        self._traces_s: list[float] = []
        self._reasons = Counter[str | None]()
        self._baseline, self._is_settled = lattice.row(runner.space.record.baseline), False
        for record in journal.records.values():
            if inputs.items() <= record.values.items():
                self.learn(record)
                if record.baseline == record.id:
                    self._baseline, self._is_settled = lattice.row(record.values), True

    @property
    def is_over(self) -> bool:
        is_hopeless = len(self._reasons) == 1 and self._reasons.total() >= _HOPELESS
        return self.search.is_over or (is_hopeless and not self.screener.baseline)

    @property
    def tracing_s(self) -> float:
        """What it takes to look for races in one."""
        return median_low(self._traces_s[-3:] or [_SCREENINGS_PER_TRACE * self.variant_s])

    def follow(self, earlier: Sequence["Contest"]) -> None:
        """Starts from the leaders on other inputs."""
        for each in earlier:
            self.search.prefer(each.search.leaders()[:_HANDED_ON])

    def run(self, ends_at: Callable[[], float], show: Callable[[str], None]) -> None:
        """A GPU's next batch is chosen early, and compiles while this one is checked and timed."""
        now, is_software = self.runner.pool.main.now, self.runner.device.software
        started, ran = now(), 0
        self._start(ends_at())
        batch, lost_s = list[Candidate](), 0.0
        while (batch or not self.is_over) and now() < ends_at():
            show(self.progress())
            size = _SOFTWARE_BATCH if is_software else batch_size(len(self.search.ratios))
            is_wary = lost_s > _HANGING_SHARE * (now() - started)
            batch = batch or self.prepare(self.search.ask(size, is_wary))
            following = [] if is_software else self.prepare(self.search.ask(size, is_wary))
            before, results = now(), self.screen(batch, ends_at(), following)
            if results and results[-1].record.status == "timeout":
                untried = [*batch[len(results) :], *following]
                self.search.take_back([self.lattice.row(e.variant.values) for e in untried])
                following, lost_s = [], lost_s + now() - before
            if not ran:  # It may take seconds, which the finals could not spare.
                before = now()
                self.runner.pool.warm_up.before_round(self.runner.pool.timer)
                started += now() - before
            ran += sum(bool(each.job) for each in results)
            spent_s, traced_s = now() - started, sum(self._traces_s)
            self.variant_s, batch = (spent_s - traced_s - lost_s) / max(ran, 1), following
            if traced_s + self.tracing_s < TRACING_SHARE * spent_s:
                self.vet_leader(ends_at())

    def prepare(self, rows: Sequence[Row]) -> list[Candidate]:
        variants = (
            self.runner.space.variant({**self.inputs, **self.lattice.values(r)}) for r in rows
        )
        return [*self.runner.prepare_all([*filter(None, variants)])]

    def screen(
        self, batch: Sequence[Candidate], ends_at: float, meanwhile: Sequence[Candidate] = ()
    ) -> list[Result]:
        results = self.screener.screen(batch, ends_at, meanwhile)
        for result in results:
            self.journal.add_screened(result.record)
            self.learn(result.record)
        return results

    def vet_leader(self, ends_at: float) -> None:
        """A race seldom shows in the output. Left alone, one would lead the search astray."""
        tried = None
        while (
            rows := self.search.leaders()[:1]
        ) != tried and self.runner.pool.main.now() < ends_at:
            self.vet(tried := rows, ends_at)

    def vet(self, rows: Sequence[Row], ends_at: float) -> None:
        if rows := [row for row in rows if row not in self.search.hazards.sound]:
            for result in self.screen(self.prepare(rows), ends_at):
                if result.is_good and self.screener.baseline:
                    self.journal.add_screened(self.traced(self.screener.baseline, result).record)

    def traced(self, baseline: Result, result: Result) -> Result:
        """Wrong now, if it has a race or an overrun that the baseline lacks."""
        now, row = self.runner.pool.main.now, self.lattice.row(result.record.values)
        started, is_baseline = now(), result.record.id == baseline.record.id
        self.runner.pool.set_timeout(2 * self.screener.patience_s())
        # As after a sweep's timing, which passes over the stages that the two share.
        both = [baseline.noting(stop="budget"), result][: 1 if is_baseline else 2]
        found = inspected(self.runner, self.journal, both)[-1].record
        self._traces_s.append(now() - started)
        hazards = self.search.hazards
        if found.status == "ok":
            hazards.sound += [row, self.lattice.row(baseline.record.values)]
        else:
            hazards.faulty.append(row)
            self.search.tell(row, math.inf)
        return result.noting(status=found.status, reason=found.reason, stages=found.stages)

    def learn(self, record: VariantRecord) -> None:
        row, works = self.lattice.row(record.values), record.status in ("ok", "screened")
        if record.screened or not works:
            self.search.tell(row, record.screened if works and record.screened else math.inf)
        self._reasons[record.reason] += 1
        self.fingerprints[row] = record.fingerprint
        if works or record.status == "timeout":
            (self.search.hangs.sound if works else self.search.hangs.faulty).append(row)

    def _start(self, ends_at: float) -> None:
        """With the baseline, to whose output the others are held; or else with the nearest."""
        is_shared = any(each.gpu is not None for each in self.journal.records.values())
        # A baseline that other GPUs are using must not be given up for want of time.
        self.screen(
            self.prepare([self._baseline]), math.inf if is_shared and self._is_settled else ends_at
        )
        if not self.screener.baseline:
            drawn = as_rows(self.lattice.draw(_NEAR, np.random.default_rng(0))[0])
            rows = [*self.lattice.neighbours(self._baseline, 1), *drawn]
            steps = np.abs(self.lattice.array(rows) - self._baseline).sum(axis=1)
            self.search.prefer([rows[at] for at in steps.argsort(kind="stable")[:_FIRST_BATCH]])
        elif not (leaders := [row for row in self.search.leaders()[:1] if row != self._baseline]):
            return
        elif is_shared:
            # Its ratio may be another GPU's, and its luck would grow with each start from it.
            self.screen(self.prepare(leaders), ends_at)
        else:
            # An earlier sitting's is the anchor, so that old ratios and new can be compared.
            for result in self.screener.screen(self.prepare(leaders), ends_at):
                if result.is_good:
                    self.screener.anchor_to(result, self.search.ratios[leaders[0]])

    def _others(self) -> list[Candidate]:
        drawn = as_rows(self.lattice.draw(_NEAR, np.random.default_rng(0))[0][:_LARGEST_BATCH])
        return self.prepare([*self.lattice.neighbours(self._baseline, 1), *drawn])

    def progress(self) -> str:
        listed = self.runner.space.record.inputs
        work = describe({name: each for name, each in self.inputs.items() if listed[name][1:]})
        words = f"{len(self.search.ratios):,} tried" + (work and f" on {work}")
        for row in self.search.leaders()[:1]:
            speed = f"{1 / self.search.ratios[row]:.2f}x the baseline's speed"
            return f"{words}; best so far, at about {speed}: {describe(self.lattice.values(row))}"
        reasons = "".join(f": {reason}" for reason, _ in self._reasons.most_common(1))
        return f"{words}; none works yet{reasons}"
