"""`--device all`: the adapters of this machine, each with a thread."""

import platform
import threading
from collections.abc import Sequence
from contextlib import closing
from queue import SimpleQueue

from gpuprobe.errors import DeviceGone, GpuFailure, InputError
from gpuprobe.experiment.file import Experiment
from gpuprobe.fleet.gpus import Gpu, Model, found_on, models_of
from gpuprobe.fleet.parts import Part, Take, performed
from gpuprobe.measure.worker import adapter_names
from gpuprobe.model.device import ALL, WGPU
from gpuprobe.store.devices import FleetRecord


class Adapters:
    def __init__(self, experiment: Experiment) -> None:
        # With no adapter at all, opening the best one gives the message.
        gpus, self.failed = found_on(platform.node(), adapter_names() or [WGPU])
        if not gpus:
            raise InputError("; ".join(self.failed.values()))
        self.models: Sequence[Model] = models_of(gpus)
        self.record = FleetRecord(cluster=None, device=ALL, gpus=[], notes=[])
        self._experiment, self._lock = experiment, threading.Lock()
        self._free = {each.identity: SimpleQueue[Gpu]() for each in gpus}
        self._retired: list[Gpu] = []
        for gpu in gpus:
            self._free[gpu.identity].put(gpu)

    def count(self, model: Model) -> int:
        return sum(each not in self._retired for each in model.gpus)

    def run(self, model: Model, part: Part, is_timed: bool, take: Take) -> None:
        free = self._free[model.gpus[0].identity]
        gpu = free.get()
        try:
            take([])
            with closing(performed(part, self._experiment, gpu, is_timed)) as pulses:
                for entries in pulses:
                    take(entries)
        except (GpuFailure, DeviceGone) as failure:
            with self._lock:
                if self.count(model) > 1:
                    self._retired.append(gpu)
            raise GpuFailure(f"{gpu} failed: {failure}") from None
        finally:
            if gpu not in self._retired:
                free.put(gpu)
