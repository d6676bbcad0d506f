"""The control kernel: fixed work that shows the clock's drift, and keeps the clock up."""

from gpuprobe.measure.connection import Connection
from gpuprobe.measure.kernels import device_kernel
from gpuprobe.measure.work import Call
from gpuprobe.model.plan import Program

_DESKTOP_VENDORS = {0x10DE, 0x1002}


class Control:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        # About 2 ms on two cores of lavapipe, and 0.1 ms on the largest GPUs.
        device = connection.opened.device
        self._workgroups, iterations = (64, 512) if device.software else (4096, 1024)
        if device.is_web and not device.software and device.vendor_id not in _DESKTOP_VENDORS:
            self._workgroups = 512  # It may be a phone, which should not be heated for nothing.
        self.programs = [device_kernel("control", "storage", ITERATIONS=n) for n in (iterations, 0)]

    def load(self, rows: int = 1) -> Call:
        return self._call(self.programs[0], (self._workgroups, rows))

    def marker(self) -> Call:
        """As little work as can be: some drivers do not stamp an empty pass."""
        return self._call(self.programs[1], (1,))

    def _call(self, program: Program, grid: tuple[int, ...]) -> Call:
        resources = [self._connection.buffer("control", 4)]
        return Call(self._connection.call(program, resources, grid), program, resources)
