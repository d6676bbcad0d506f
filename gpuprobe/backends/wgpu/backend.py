"""All that a worker process can be asked to do."""

from collections.abc import Collection, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from functools import cached_property

import wgpu

from gpuprobe.backends.wgpu.adapters import choose, find_adapters
from gpuprobe.backends.wgpu.device import Device
from gpuprobe.backends.wgpu.layer import Layer
from gpuprobe.errors import GpuFailure
from gpuprobe.measure.calibration import Calibration
from gpuprobe.measure.capabilities import probed
from gpuprobe.measure.comparison import Comparer
from gpuprobe.measure.control import Control
from gpuprobe.measure.executor import Executor
from gpuprobe.measure.software_timer import SoftwareTimer
from gpuprobe.measure.timer import Timer, Work
from gpuprobe.model.device import DeviceInfo, DriverReport, Reading
from gpuprobe.model.plan import Array, Buffer, Job, Program


class Service:
    def __init__(self) -> None:
        self._layer = Layer()
        self._adapters = find_adapters()

    def adapters(self) -> list[str]:
        return list(self._adapters)

    def open(self, wanted: str | None, executes: bool) -> DeviceInfo:
        name = choose(self.adapters(), wanted)
        self._device = Device(name, self._adapters[name], self._layer)
        self._executor = Executor(self._device)
        if executes:
            # Their kernels compile while the probes' do.
            early = ThreadPoolExecutor()
            self._control = early.submit(Control, self._device).result
            self._comparer = early.submit(Comparer, self._device).result
        return probed(self._device, executes)

    def start_compiling(self, programs: Sequence[Program]) -> None:
        for program in programs:
            self._executor.pipeline(program)

    def compile(
        self, programs: Sequence[Program]
    ) -> Iterator[tuple[str, DriverReport | GpuFailure]]:
        """Each program's key and outcome, as it is done."""
        keys = {self._executor.pipeline(program): program.key for program in programs}
        for done in as_completed(keys):
            try:
                yield keys[done], done.result().report
            except (wgpu.GPUError, wgpu.GPUPipelineError) as error:
                yield keys[done], GpuFailure(str(error))

    def run(self, job: Job) -> dict[str, int]:
        return self._executor.run(job)

    def read(self, job: Job, resource: str, size: int | None) -> Array:
        return self._executor.load(job).memory[resource].read(size)

    def equal(self, job: Job, name: str, expected: Buffer, tolerance: int) -> bool:
        memory = self._executor.load(job).memory[name]
        return self._comparer().equal(name, memory, expected, tolerance)

    def calibration(self) -> Calibration:
        return self._timer.self_test(self._control().load)

    def heat(self) -> None:
        self._control().heat()

    def stop_heating(self, at_least_s: float) -> None:
        self._control().stop_heating(at_least_s)

    def time(
        self, stages: Sequence[tuple[Job, str] | None], cold: bool, timer: Calibration
    ) -> list[Reading]:
        """A sample of each job's stage; None stands for the control kernel."""
        self._control().stop_heating(0)
        control = Work("control", [self._control().load])
        works = [self._executor.work(*each, cold) if each else control for each in stages]
        return self._timer.time(works, timer)

    def release(self, keep: Collection[str]) -> None:
        self._executor.release(keep)

    @cached_property
    def _timer(self) -> Timer:
        kind = SoftwareTimer if self._device.info.software else Timer
        return kind(self._device, self._control().marker)
