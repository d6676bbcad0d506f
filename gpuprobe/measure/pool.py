"""The worker processes of one device."""

import os
from collections import defaultdict
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import replace
from functools import cached_property
from typing import Self, TypeVar

from gpuprobe.backends.launch import Launch
from gpuprobe.compiler.targets import launch
from gpuprobe.measure.warm_up import WarmUp
from gpuprobe.measure.worker import Worker
from gpuprobe.model.device import Calibration, DeviceInfo
from gpuprobe.model.values import Value

T = TypeVar("T")
_BITS_PER_LANE = 32


class WorkerPool:
    """One worker, but for lavapipe, which needs a process for each subgroup size."""

    def __init__(
        self, device: str | None = None, target: str | None = None, through_tint: bool = False
    ) -> None:
        """Of an adapter, or of an offline target. Returns at once, while the worker starts."""
        if target:
            self.main = Worker(
                launch=replace(launch(target), through_tint=through_tint), name=target
            )
        else:
            self.main = Worker(device or os.environ.get("GPUPROBE_DEVICE"))
        self.warm_up = WarmUp(self.main)
        self.workers = [self.main]
        self._by_size: dict[Value, Worker] = {}
        self._second: Worker | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        for worker in self.workers:
            worker.close()

    @property
    def device(self) -> DeviceInfo:
        return self.main.info

    @cached_property
    def timer(self) -> Calibration:
        """The main worker's, since all must time in the same way."""
        return self.main.test_timer()

    def get_ready_to_time(self) -> Calibration:
        """Tests the timer, then keeps a GPU busy, so that it is warm by the first round."""
        timer = self.timer
        self.main.keep_busy()
        return timer

    def set_timeout(self, seconds: float) -> None:
        for worker in self.workers:
            worker.timeout = seconds

    def worker_for(self, subgroup: Value) -> Worker:
        device = self.device
        other_sizes = set(device.subgroup_sizes) - {device.subgroup_lanes}
        if not (device.is_lavapipe and device.subgroup_lanes and subgroup in other_sizes):
            return self.main
        if subgroup not in self._by_size:
            self._by_size[subgroup] = self._start(int(subgroup))
        return self._by_size[subgroup]

    def second_for(self, worker: Worker) -> Worker | None:
        """Another process like this one, where variants in several processes are compared."""
        if not self._by_size:
            return None
        lanes = worker.info.subgroup_lanes
        if not self._second or self._second.info.subgroup_lanes != lanes:
            self._second = self._start(lanes or 0)
        self._second.release(keep=())
        return self._second

    def _start(self, lanes: int) -> Worker:
        # Mesa's cache does not tell widths apart, and code of another width crashes.
        env = {
            "LP_NATIVE_VECTOR_WIDTH": str(lanes * _BITS_PER_LANE),
            "MESA_SHADER_CACHE_DISABLE": "1",
        }
        worker = Worker(self.device.name, Launch(env))
        worker.timeout = self.main.timeout
        self.workers.append(worker)
        return worker


def share_out(
    items: Iterable[T],
    worker_of: Callable[[T], Worker],
    task: Callable[[Worker, list[T]], None],
) -> None:
    """Has all workers do a task at once, each on its own items."""
    shares: dict[Worker, list[T]] = defaultdict(list)
    for item in items:
        shares[worker_of(item)].append(item)
    if len(shares) == 1:
        task(*shares.popitem())
        return
    with ThreadPoolExecutor(max(len(shares), 1)) as pool:
        try:
            for done in as_completed([pool.submit(task, *share) for share in shares.items()]):
                done.result()
        except BaseException:
            for worker in shares:  # Or leaving the pool would wait for the other tasks.
                worker.close()
            raise
