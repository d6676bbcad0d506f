"""Keeps a device busy from a thread, in bursts short enough for other work to get between them."""

import threading
from dataclasses import replace
from time import perf_counter, sleep

from gpuprobe.backends.protocol import PAUSE_S, Pass
from gpuprobe.backends.wgpu.commands import Call, encode
from gpuprobe.backends.wgpu.device import Device

_BURST_S = 0.001


class Busy:
    def __init__(self, device: Device, call: Call) -> None:
        self._busy_s = 0.0
        self._stop = threading.Event()
        self._thread = threading.Thread(target=self._burn, args=[device, call], daemon=True)
        self._thread.start()

    def end(self, after_s: float) -> float:
        while self._thread.is_alive() and self._busy_s < after_s:
            self._thread.join(0.01)
        self._stop.set()
        self._thread.join()
        return self._busy_s

    def _burn(self, device: Device, call: Call) -> None:
        rows = 1
        while not self._stop.is_set():
            started = perf_counter()
            burst = replace(call, workgroups=(call.workgroups[0], rows))
            with device.commands() as encoder:
                encode(encoder, [Pass(["burst"])], {"burst": burst}, None)
            sleep(_BURST_S / 2)  # Waiting holds a lock that other threads' submissions need.
            device.wait()
            took = perf_counter() - started
            rows = max(1, rows + (1 if took < _BURST_S else -1))
            self._busy_s = self._busy_s + took if took < PAUSE_S else 0
