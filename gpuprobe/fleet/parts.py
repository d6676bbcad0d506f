"""A part of a run, and how one GPU performs it."""

import threading
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import Future, wait
from queue import SimpleQueue
from typing import Protocol

from gpuprobe.errors import DeviceGone
from gpuprobe.experiment.file import Experiment
from gpuprobe.fleet.gpus import Gpu, Model
from gpuprobe.measure.runner import Runner
from gpuprobe.store.devices import FleetRecord, GpuRecord, TimerRecord
from gpuprobe.store.relay import Entry

Send = Callable[[Entry], None]
Part = Callable[[Runner, Send], None]
Take = Callable[[Sequence[Entry]], None]
PULSE_S = 0.2
_ENDING_S = 2


class Fleet(Protocol):
    """GPUs, and whatever finds a free one."""

    models: Sequence[Model]
    record: FleetRecord
    failed: dict[str, str]
    """The adapters or targets that cannot be used at all, each with its message."""

    def run(self, model: Model, part: Part, is_timed: bool, take: Take) -> None:
        """On a GPU of that model. `take` is called at every pulse, and may raise to end the part.

        A GpuFailure says that the part is to be done elsewhere. The GPU gets no further work,
        unless it is the last.
        """

    def count(self, model: Model) -> int:
        """How many parts it can now run at once."""


def performed(
    part: Part, experiment: Experiment, gpu: Gpu, is_timed: bool
) -> Generator[list[Entry], None, None]:
    """What has been recorded since the last pulse. Closing this ends the work."""
    entries, ended = SimpleQueue[Entry](), Future[None]()

    def work() -> None:
        try:
            if pool.device.driver != gpu.device.driver or pool.device.adapter != gpu.device.adapter:
                raise DeviceGone(f"it is now {pool.device.adapter}, with {pool.device.driver}")
            timer = TimerRecord.of(pool.timer) if is_timed else None
            place = {"host": gpu.host, "adapter": gpu.device.name, "machine": gpu.machine}
            entries.put(GpuRecord(device=gpu.device.name, timer=timer, **place))
            # Its own workload, since a host file's caches are not made for several runners.
            part(Runner(experiment.unloaded(), pool), entries.put)
            ended.set_result(None)
        except BaseException as error:
            ended.set_exception(error)

    pool = gpu.open()
    try:
        # A daemon, as nothing can end a user's code that hangs.
        threading.Thread(target=work, daemon=True).start()
        is_done = False
        while not is_done:
            is_done = bool(wait([ended], PULSE_S).done)
            yield [entries.get() for _ in range(entries.qsize())]
        ended.result()
    finally:
        pool.close()
        wait([ended], _ENDING_S)
