"""Times work with timestamp queries, in batches if they are coarse, or by the wall clock."""

import math
from collections.abc import Sequence

import numpy as np

from gpuprobe.backends.protocol import MOST_STAMPS, Command, Pass, Submission, Transfer
from gpuprobe.measure.connection import Answer, Connection
from gpuprobe.measure.control import Control
from gpuprobe.measure.work import Call, Reading, Work, in_passes
from gpuprobe.model.device import Calibration
from gpuprobe.model.plan import Array
from gpuprobe.stats.timestamps import calibrate, durations_us

_PASSES_PER_SUBMIT = 16
"""Few enough that the GPU works while more are encoded, and that no watchdog sees a long batch."""
_MOST_REPEATS = 4096
_LONG_PASS_US = 8_000
_LONGEST_PASS_US = 150_000
_PATIENCE_S = 5
"""For each piece of work, beyond the timeout. All have been seen to end, but there may be many."""


class Timer:
    def __init__(self, connection: Connection, control: Control) -> None:
        self._connection, self._control = connection, control
        self._period = connection.opened.period_ns
        self._repeats: dict[str, int] = {}

    def time(self, works: Sequence[Work], calibration: Calibration) -> list[Reading]:
        """One sample of each work, in order."""
        if not calibration.is_direct:
            return [Reading(self._batch(work, calibration)) for work in works]
        most = MOST_STAMPS // 2
        stamps = [self._run(works[at : at + most]).stamps for at in range(0, len(works), most)]
        return [*map(Reading, durations_us(np.concatenate(stamps), self._period).tolist())]

    def _stamped(self, work: Work, index: int) -> list[Command]:
        """The work between two timestamps. A marker stands in at an end that is a copy."""
        commands = in_passes(work.steps)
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
            submissions[-1].commands += work.set_up() + self._stamped(work, index)
        more_s = _PATIENCE_S * len(works)
        return self._connection.run(*submissions, stamps=2 * len(works), more_s=more_s)

    def _batch(self, work: Work, calibration: Calibration) -> float:
        """The time that the work adds to its set-up, over enough repeats for a coarse clock."""
        stamped = calibration.mode == "timestamps"
        self._connection.run(Submission(work.set_up()))
        repeats = self._repeats.get(work.key, 1)
        while True:
            whole = self._span(work, repeats, work.steps, stamped)
            # A coarse clock may not move at all over a set-up that is empty.
            added = whole - np.nan_to_num(self._span(work, repeats, self._overhead(work), stamped))
            if added >= calibration.shortest_us or repeats >= _MOST_REPEATS:
                self._repeats[work.key] = repeats
                return float(added) / repeats if added > 0 else math.nan
            repeats *= 2

    def _span(
        self, work: Work, repeats: int, steps: Sequence[Call | Transfer], stamped: bool
    ) -> float:
        commands: list[Command] = [self._marker(0 if stamped else None)]
        for _ in range(repeats):
            commands += work.set_up() + in_passes(steps)
        commands.append(self._marker(1 if stamped else None))
        submission = Submission(commands, clocked=True)
        answer = self._connection.run(submission, stamps=2 * stamped, more_s=_PATIENCE_S)
        if stamped:
            return float(durations_us(answer.stamps, self._period)[0])
        return answer.clocks[0].wall_us

    def self_test(self) -> Calibration:
        if "timestamp-query" not in self._connection.opened.device.features:
            return Calibration("wall clock", note="the device has no timestamp queries")

        def walled(work: Work) -> tuple[Array, float]:
            answer = self._run([work], clocked=True)
            return answer.stamps, answer.clocks[0].wall_us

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
                busy = np.maximum(np.array(walls) - overhead, 1)
                result = calibrate(self._period, shorts, np.concatenate(stamps), busy)
                # A busy host also disagrees with the timestamps, but less so on a longer pass.
                if last or result.mode == "timestamps":
                    return result
            rows *= 2
