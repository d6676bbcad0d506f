"""Times work with timestamp queries, in batches if they are coarse, or by the wall clock."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from gpuprobe.backends.protocol import MOST_STAMPS, Command, Pass, Submission, Transfer
from gpuprobe.measure.connection import Answer, Connection
from gpuprobe.measure.control import Control
from gpuprobe.measure.work import Call, Reading, Work, in_passes
from gpuprobe.model.device import WALL_STEP_NS, Calibration
from gpuprobe.model.plan import Array
from gpuprobe.stats.batches import MOST_REPEATS, Batch, Spans
from gpuprobe.stats.timestamps import calibrate, durations_us, spans_us

_PASSES_PER_SUBMIT = 16
"""Few enough that the GPU works while more are encoded, and that no watchdog sees a long batch."""
_BATCHES_PER_RUN = 64
"""Enough that a link's latency does not count."""
_LONG_PASS_US = 8_000
_LONGEST_PASS_US = 150_000
_PATIENCE_S = 5
"""For each piece of work, beyond the timeout. All have been seen to end, but there may be many."""


class Timer:
    def __init__(self, connection: Connection, control: Control) -> None:
        self._connection, self._control = connection, control
        self._period = connection.opened.period_ns
        self._batches: dict[str, Batch] = {}
        self._sized: set[str] = set()

    def time(self, works: Sequence[Work], calibration: Calibration) -> list[Reading]:
        """One sample of each work, in order."""
        if not calibration.is_direct:
            return [*map(Reading, self._in_batches(works, calibration))]
        most = MOST_STAMPS // 2
        stamps = [self._run(works[at : at + most]).stamps for at in range(0, len(works), most)]
        return [*map(Reading, durations_us(np.concatenate(stamps), self._period).tolist())]

    def _stamped(self, commands: list[Command], index: int) -> list[Command]:
        """Between two timestamps. A marker stands in at an end that is no pass."""
        if not isinstance(first := commands[0], Pass):
            commands.insert(0, first := self._marker())
        if not isinstance(last := commands[-1], Pass):
            commands.append(last := self._marker())
        first.begin, last.end = 2 * index, 2 * index + 1
        return commands

    def _marker(self, end: int | None = None) -> Pass:
        return Pass([self._control.marker().name], end=end)

    def _overhead(self, work: Work) -> Sequence[Call]:
        """Calls that cost what the driver adds to the work's."""
        return ()

    def _run(self, works: Sequence[Work], clocked: bool = False) -> Answer:
        submissions = []
        for index, work in enumerate(works):
            if index % _PASSES_PER_SUBMIT == 0:
                submissions.append(Submission([], clocked))
            submissions[-1].commands += work.set_up() + self._stamped(in_passes(work.steps), index)
        more_s = _PATIENCE_S * len(works)
        return self._connection.run(*submissions, stamps=2 * len(works), more_s=more_s)

    def _in_batches(self, works: Sequence[Work], calibration: Calibration) -> list[float]:
        """The time that each work adds to its set-up, over enough repeats for a coarse clock."""
        times: dict[int, float] = {}
        while waiting := [n for n in range(len(works)) if n not in times]:
            batches = {n: self._batches.get(works[n].key, Batch()) for n in waiting}
            for n, spans in self._take(works, batches, calibration.mode == "timestamps").items():
                key, batch = works[n].key, batches[n]
                if (better := batch.better(calibration, spans, key not in self._sized)) != batch:
                    self._batches[key] = better
                else:
                    times[n] = batch.time_us(calibration, spans)
                    self._sized.add(key)
        return [times[n] for n in range(len(works))]

    def _take(
        self, works: Sequence[Work], batches: Mapping[int, Batch], stamped: bool
    ) -> dict[int, Spans]:
        """The first of these batches, and as many after it as can share its round trip."""
        chosen: dict[int, int] = {}
        for n, batch in batches.items():
            is_full = len(chosen) == _BATCHES_PER_RUN or sum(chosen.values()) > MOST_REPEATS
            if chosen and (batch.is_apart or is_full):
                break
            if batch.is_apart:
                stamps = self._run([works[n]] * batch.repeats).stamps
                [whole] = spans_us(stamps[[0, -1]], self._period)
                return {n: Spans(float(whole), float(spans_us(stamps, self._period).sum()))}
            chosen[n] = batch.repeats
        spans = self._spans([(works[n], repeats) for n, repeats in chosen.items()], stamped)
        return dict(zip(chosen, spans, strict=True))

    def _spans(self, batches: Sequence[tuple[Work, int]], stamped: bool) -> list[Spans]:
        """Each work is repeated with its set-up, and then that is repeated alone."""
        submissions, places = [], list[int]()
        for n, (work, repeats) in enumerate(batches):
            submissions.append(Submission(work.set_up()))
            spans = [_repeated(work, each, repeats) for each in (work.steps, self._overhead(work))]
            if spans[1] or not stamped:  # Whatever else the one has, so must the other.
                spans = [[self._marker(), *each, self._marker()] for each in spans]
            for place, commands in enumerate(filter(None, spans), 2 * n):
                commands = self._stamped(commands, len(places)) if stamped else commands
                submissions.append(Submission(commands, clocked=not stamped))
                places.append(place)
        stamps, more_s = 2 * len(places) if stamped else 0, _PATIENCE_S * len(batches)
        answer = self._connection.run(*submissions, stamps=stamps, more_s=more_s)
        walls, times = [each.wall_us for each in answer.clocks], np.zeros(2 * len(batches))
        times[places] = spans_us(answer.stamps, self._period) if stamped else walls
        return [Spans(whole, whole - idle) for whole, idle in times.reshape(-1, 2).tolist()]

    def self_test(self) -> Calibration:
        found = Calibration("wall clock", note="the device has no timestamp queries")
        if "timestamp-query" in self._connection.opened.device.features:
            found = self._test_stamps()
        return found if found.mode == "timestamps" else replace(found, step_ns=self._wall_step())

    def _wall_step(self) -> float:
        """A browser learns by polling that work is done, so its shortest wait may be one step."""
        if not self._connection.opened.device.is_web:
            return WALL_STEP_NS
        waits = self._connection.run(*[Submission([self._marker()], clocked=True)] * 9).clocks
        return max(1000 * sorted(each.wall_us for each in waits)[-3], WALL_STEP_NS)

    def _test_stamps(self) -> Calibration:
        def walled(work: Work) -> tuple[Array, float]:
            answer = self._run([work], clocked=True)
            return answer.stamps, answer.clocks[0].wall_us

        device = self._connection.opened.device
        may_jitter = device.is_web and not device.software
        short = Work("short", [self._control.marker()])
        self._run([short, Work("first", [self._control.load()])])
        overhead = min(walled(short)[1] for _ in range(5))
        shorts, rows = self._run([short] * 64).stamps, 1
        while True:
            # More workgroups, not more dispatches: those would add to the wall clock.
            long = Work("long", [self._control.load(rows)])
            took = walled(long)[1]
            last = took > _LONGEST_PASS_US or rows >= 1 << 15
            if last or took > max(_LONG_PASS_US, 10 * overhead):
                stamps, walls = zip(*(walled(long) for _ in range(5)), strict=True)
                longs = np.concatenate(stamps), np.array(walls)
                result = calibrate(self._period, shorts, *longs, overhead, may_jitter)
                # A busy host also disagrees with the timestamps, but less so on a longer pass.
                if last or result.mode == "timestamps":
                    return result
            rows *= 2


def _repeated(work: Work, steps: Sequence[Call | Transfer], repeats: int) -> list[Command]:
    """With the work's set-up between them."""
    commands = in_passes(steps)
    for _ in range(repeats - 1):
        commands += work.set_up() + in_passes(steps)
    return commands
