"""Times work with timestamp queries, in batches if they are coarse, or by the wall clock."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from time import perf_counter
from typing import Any

import numpy as np

from gpuprobe.backends.wgpu.device import Device
from gpuprobe.backends.wgpu.passes import Call, Stamps, encode_pass
from gpuprobe.measure.calibration import Calibration, calibrate, durations_us
from gpuprobe.model.device import Reading
from gpuprobe.model.plan import Array

_PASSES_PER_READ = 1024
_PASSES_PER_SUBMIT = 16
"""Few enough that the GPU works while Python encodes, and that no watchdog sees a long batch."""
_MOST_REPEATS = 4096
_LONG_PASS_US = 8_000
_LONGEST_PASS_US = 150_000


@dataclass(frozen=True)
class Work:
    key: str
    calls: Sequence[Call]
    set_up: Callable[[Any], None] = lambda encoder: None
    """Encodes the untimed steps that come before each sample."""


class Timer:
    def __init__(self, device: Device, marker: Call) -> None:
        """`marker` is as little work as can be: some drivers do not stamp an empty pass."""
        self._device = device
        self._marker = marker
        self._repeats: dict[str, int] = {}
        if "timestamp-query" in device.info.features:
            # One set serves all, since Metal allows few.
            count = 2 * _PASSES_PER_READ
            self._queries = device.handle.create_query_set(type="timestamp", count=count)
            self._resolved = device.handle.create_buffer(
                size=8 * count, usage="QUERY_RESOLVE|COPY_SRC"
            )
            self._period = device.timestamp_period

    def time(self, works: Sequence[Work], calibration: Calibration) -> list[Reading]:
        """One sample of each work, in order."""
        if not calibration.is_direct:
            return [Reading(self._batch(work, calibration)) for work in works]
        return [Reading(float(us)) for us in durations_us(self._stamps(works), self._period)]

    def _encode_stamped(self, encoder: Any, work: Work, index: int) -> None:
        encode_pass(encoder, work.calls, Stamps(self._queries, 2 * index + 1, 2 * index))

    def _overhead(self, work: Work) -> Sequence[Call]:
        """Calls that cost what the driver adds to the work's."""
        return ()

    def _stamps(self, works: Sequence[Work]) -> Array:
        """The ticks before and after one pass of each work."""
        if len(works) > _PASSES_PER_READ:
            head, tail = works[:_PASSES_PER_READ], works[_PASSES_PER_READ:]
            return np.concatenate([self._stamps(head), self._stamps(tail)])
        for first in range(0, len(works), _PASSES_PER_SUBMIT):
            with self._device.commands() as encoder:
                for index, work in enumerate(works[first : first + _PASSES_PER_SUBMIT], first):
                    work.set_up(encoder)
                    self._encode_stamped(encoder, work, index)
        return self._read_stamps(2 * len(works))

    def _batch(self, work: Work, calibration: Calibration) -> float:
        """The time that the work adds to its set-up, over enough repeats for a coarse clock."""
        span = partial(self._span, work, stamped=calibration.mode == "timestamps")
        with self._device.commands() as encoder:
            work.set_up(encoder)
        repeats = self._repeats.get(work.key, 1)
        while True:
            # A coarse clock may not move at all over a set-up that is empty.
            added = span(repeats, work.calls) - np.nan_to_num(span(repeats, self._overhead(work)))
            if added >= calibration.shortest_us or repeats >= _MOST_REPEATS:
                self._repeats[work.key] = repeats
                return float(added) / repeats if added > 0 else math.nan
            repeats *= 2

    def _span(self, work: Work, repeats: int, calls: Sequence[Call], stamped: bool) -> float:
        encoder = self._device.handle.create_command_encoder()
        encode_pass(encoder, [self._marker], Stamps(self._queries, end=0) if stamped else None)
        for _ in range(repeats):
            work.set_up(encoder)
            if calls:
                encode_pass(encoder, calls)
        encode_pass(encoder, [self._marker], Stamps(self._queries, end=1) if stamped else None)
        commands = encoder.finish()
        self._device.wait()
        started = perf_counter()
        self._device.queue.submit([commands])
        if stamped:
            return float(durations_us(self._read_stamps(2), self._period)[0])
        self._device.wait()
        return (perf_counter() - started) * 1e6

    def _read_stamps(self, count: int) -> Array:
        # Resolved any sooner, stamps may be stale on Metal and early on lavapipe.
        self._device.wait()
        with self._device.commands() as encoder:
            encoder.resolve_query_set(self._queries, 0, count, self._resolved, 0)
        return self._device.read(self._resolved, 8 * count).view("u8")

    def self_test(self, load: Call) -> Calibration:
        """`load` is steady work on a row of workgroups, which more rows make longer."""
        if "timestamp-query" not in self._device.info.features:
            return Calibration("wall clock", note="the device has no timestamp queries")

        def walled(works: Sequence[Work]) -> tuple[Array, float]:
            started = perf_counter()
            return self._stamps(works), (perf_counter() - started) * 1e6

        short = Work("short", [self._marker])
        self._stamps([short, Work("first", [load])])
        overhead = min(walled([short])[1] for _ in range(5))
        shorts, rows = self._stamps([short] * 64), 1
        while True:
            # More workgroups, not more dispatches: encoding those would add to the wall clock.
            long = Work("long", [Call(load.pipeline, load.groups, (*load.workgroups, rows))])
            took = walled([long])[1]
            last = took > _LONGEST_PASS_US or rows >= 1 << 15
            if last or took > max(_LONG_PASS_US, 10 * overhead):
                stamps, walls = zip(*(walled([long]) for _ in range(5)), strict=True)
                busy = np.maximum(np.array(walls) - overhead, 1)
                result = calibrate(self._period, shorts, np.concatenate(stamps), busy)
                # A busy host also disagrees with the timestamps, but less so on a longer pass.
                if last or result.mode == "timestamps":
                    return result
            rows *= 2
