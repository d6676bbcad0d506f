"""The control kernel: fixed work that shows the clock's drift, and keeps the clock up."""

import threading
from time import perf_counter, sleep

from gpuprobe.backends.wgpu.device import Device
from gpuprobe.backends.wgpu.passes import Call, encode_pass
from gpuprobe.measure.calibration import PAUSE_S
from gpuprobe.measure.kernels import device_kernel

_BURST_S = 0.001
"""Short, because checks queue behind a burst."""


class Control:
    def __init__(self, device: Device) -> None:
        self._device = device
        # About 2 ms on two cores of lavapipe, and 0.1 ms on the largest GPUs.
        workgroups, iterations = (64, 512) if device.info.software else (4096, 1024)
        sink = device.buffer(4)

        def call(workgroups: int, iterations: int) -> Call:
            pipeline = device.compile(device_kernel("control", "storage", ITERATIONS=iterations))
            return Call(pipeline, device.bind(pipeline, [sink]), (workgroups,))

        self.load = call(workgroups, iterations)
        self.marker = call(1, 0)
        self._heater: threading.Thread | None = None
        self._heated_s = 0.0
        self._stop = threading.Event()

    def heat(self) -> None:
        """Keeps the GPU busy in the background, so that its clock rises while shaders compile."""
        if not self._heater and not self._device.info.software:
            self._stop.clear()
            self._heated_s = 0.0
            self._heater = threading.Thread(target=self._burn, daemon=True)
            self._heater.start()

    def stop_heating(self, at_least_s: float) -> None:
        if self._heater:
            while self._heater.is_alive() and self._heated_s < at_least_s:
                self._heater.join(0.01)
            self._stop.set()
            self._heater.join()
            self._heater = None

    def _burn(self) -> None:
        rows = 1
        while not self._stop.is_set():
            started = perf_counter()
            burst = Call(self.load.pipeline, self.load.groups, (*self.load.workgroups, rows))
            with self._device.commands() as encoder:
                encode_pass(encoder, [burst])
            sleep(_BURST_S / 2)  # Waiting holds a lock that other threads' submissions need.
            self._device.wait()
            took = perf_counter() - started
            rows = max(1, rows + (1 if took < _BURST_S else -1))
            self._heated_s = self._heated_s + took if took < PAUSE_S else 0
