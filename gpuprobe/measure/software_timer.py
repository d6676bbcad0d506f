"""Timing on a software GPU, whose stamps, threads and compiler all share the host's cores."""

from collections.abc import Sequence
from dataclasses import replace
from time import process_time
from typing import Any

from gpuprobe.backends.wgpu.device import Device
from gpuprobe.backends.wgpu.passes import Call, Stamps, encode_pass
from gpuprobe.measure.calibration import Calibration, durations_us
from gpuprobe.measure.timer import Timer, Work
from gpuprobe.model.device import Reading

_COMPILING_US = 2000
"""An empty dispatch takes a tenth of this, and the quickest compilation several times as much."""


class SoftwareTimer(Timer):
    """Lavapipe from Mesa 22 compiles some shaders anew, with their uniforms as constants, each
    time that they are bound. An empty dispatch before the real one takes that out of a sample."""

    def __init__(self, device: Device, marker: Call) -> None:
        super().__init__(device, marker)
        self._recompiled: dict[str, bool] = {}

    def time(self, works: Sequence[Work], calibration: Calibration) -> list[Reading]:
        if not calibration.is_direct:
            return super().time(works, calibration)
        return [self._with_cores(work) for work in works]

    def _with_cores(self, work: Work) -> Reading:
        """Other programs stretch the elapsed time, but not the processor time."""
        places = [index for index, call in enumerate(work.calls) if self._is_recompiled(call)]
        primers = {at: Stamps(self._queries, 2 * n + 1, 2 * n) for n, at in enumerate(places, 1)}
        with self._device.commands() as encoder:
            work.set_up(encoder)
        encoder = self._device.handle.create_command_encoder()
        self._encode_stamped(encoder, work, 0, primers)
        processor_us = self._processor_us(encoder)
        whole_us, *compiling = durations_us(self._read_stamps(2 + 2 * len(primers)), self._period)
        time_us = float(whole_us - sum(compiling))
        # A compiler has one core at most, so under load this takes off too much.
        return Reading(time_us, None if primers else processor_us / time_us)

    def _encode_stamped(
        self, encoder: Any, work: Work, index: int, primers: dict[int, Stamps] | None = None
    ) -> None:
        # Lavapipe writes a pass's first stamp late, once a thread is free. The end of the pass
        # before is on time, as a barrier follows it.
        encode_pass(encoder, [self._marker], Stamps(self._queries, end=2 * index))
        encode_pass(encoder, work.calls, Stamps(self._queries, end=2 * index + 1), primers)

    def _overhead(self, work: Work) -> Sequence[Call]:
        return [_empty(call) for call in work.calls if self._is_recompiled(call)]

    def _is_recompiled(self, call: Call) -> bool:
        program = call.pipeline.program
        if program.key not in self._recompiled:
            has_uniforms = any(each.layout.get("type") == "uniform" for each in program.bindings)
            # The first dispatches may compile for any driver.
            self._recompiled[program.key] = has_uniforms and all(
                self._empty_dispatch_us(call) > _COMPILING_US for _ in range(3)
            )
        return self._recompiled[program.key]

    def _empty_dispatch_us(self, call: Call) -> float:
        encoder = self._device.handle.create_command_encoder()
        encode_pass(encoder, [_empty(call)])
        return self._processor_us(encoder)

    def _processor_us(self, encoder: Any) -> float:
        commands = encoder.finish()
        self._device.wait()
        started = process_time()
        self._device.queue.submit([commands])
        self._device.wait()
        return (process_time() - started) * 1e6


def _empty(call: Call) -> Call:
    return replace(call, workgroups=(0,), indirect=None)
