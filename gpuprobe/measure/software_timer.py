"""Timing on a software GPU, whose stamps, threads and compiler all share the host's cores."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from statistics import median

from gpuprobe.backends.protocol import Command, Pass, Submission
from gpuprobe.measure.connection import Connection
from gpuprobe.measure.control import Control
from gpuprobe.measure.timer import Timer
from gpuprobe.measure.work import Call, Reading, Work, in_passes
from gpuprobe.model.device import Calibration
from gpuprobe.stats.timestamps import durations_us

_COMPILING = 4
"""The quickest compilation, one that the cache has, takes about ten times an empty dispatch."""


class SoftwareTimer(Timer):
    """Lavapipe from Mesa 22 compiles some shaders anew, with their uniforms as constants, each
    time that they are bound. An empty dispatch before the real one takes that out of a sample."""

    def __init__(self, connection: Connection, control: Control) -> None:
        super().__init__(connection, control)
        self._recompiled: dict[str, bool] = {}

    def time(self, works: Sequence[Work], calibration: Calibration) -> list[Reading]:
        if not calibration.is_direct:
            return super().time(works, calibration)
        return [self._with_cores(work) for work in works]

    def _with_cores(self, work: Work) -> Reading:
        """Other programs stretch the elapsed time, but not the processor time."""
        recompiled = {call.name for call in self._recompiled_calls(work)}
        commands, stamps = self._stamped(in_passes(work.steps), 0), 2
        for each in (each for each in commands if isinstance(each, Pass)):
            for place, name in enumerate(each.calls):
                if name in recompiled:
                    each.primers[place], stamps = stamps, stamps + 2
        timed = Submission(commands, clocked=True)
        answer = self._connection.run(Submission(work.set_up()), timed, stamps=stamps)
        whole_us, *compiling = durations_us(answer.stamps, self._period)
        time_us = float(whole_us - sum(compiling))
        # A whole process's time has its compiler's in it, and a page can read neither.
        [clocks] = answer.clocks
        processor_us = clocks.shading_us or (0 if recompiled else clocks.processor_us)
        return Reading(time_us, processor_us / time_us if processor_us else None)

    def _stamped(self, commands: list[Command], index: int) -> list[Command]:
        # Lavapipe writes a pass's first stamp late, once a thread is free. The end of the pass
        # before is on time, as a barrier follows it.
        commands = [self._marker(end=2 * index), *commands]
        if not isinstance(last := commands[-1], Pass):
            commands.append(last := self._marker())
        last.end = 2 * index + 1
        return commands

    def _overhead(self, work: Work) -> Sequence[Call]:
        return [*map(self._empty, self._recompiled_calls(work))]

    def _recompiled_calls(self, work: Work) -> list[Call]:
        if self._connection.opened.device.is_web:  # It has no stamps inside a pass.
            return []
        return [step for step in work.steps if isinstance(step, Call) and self._is_recompiled(step)]

    def _is_recompiled(self, call: Call) -> bool:
        program = call.program
        if program.key not in self._recompiled:
            has_uniforms = any(each.layout.get("type") == "uniform" for each in program.bindings)
            # The first dispatches may compile for any driver.
            self._recompiled[program.key] = bool(has_uniforms or program.push_bytes) and all(
                self._empty_dispatch_us(call) > _COMPILING * self._usual_us for _ in range(3)
            )
        return self._recompiled[program.key]

    @cached_property
    def _usual_us(self) -> float:
        return median(self._empty_dispatch_us(self._control.marker()) for _ in range(5))

    def _empty_dispatch_us(self, call: Call) -> float:
        submission = Submission([Pass([self._empty(call).name])], clocked=True)
        return self._connection.run(submission).clocks[0].processor_us

    def _empty(self, call: Call) -> Call:
        name = self._connection.call(call.program, call.resources, (0,), call.push)
        return replace(call, name=name)
