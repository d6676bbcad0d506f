"""A device as its users see it: a worker process that is replaced when it dies or hangs."""

from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from typing import Any, TypeVar

from gpuprobe.backends.process import Process
from gpuprobe.errors import GpuFailure, GpuTimeout, WorkerDied
from gpuprobe.measure.calibration import Calibration
from gpuprobe.model.device import COMPILER_THREADS, DeviceInfo, DriverReport, Launch, Reading
from gpuprobe.model.plan import Array, Buffer, Job, Program

T = TypeVar("T")
_DEFAULT_TIMEOUT_S = 60.0
_STARTING_S = 120.0


def adapter_names() -> list[str]:
    """The machine's adapters, the best first."""
    process = Process(Launch())
    try:
        process.send("adapters")
        return list(process.receive(_STARTING_S))
    finally:
        process.end()


class Worker:
    def __init__(
        self, device: str | None = None, launch: Launch | None = None, name: str | None = None
    ) -> None:
        """Returns at once: the process starts up while the caller does something else."""
        self.timeout = _DEFAULT_TIMEOUT_S
        self._device = device
        self._name = name
        self._launch = launch or Launch()
        self._outcomes: dict[str, DriverReport | GpuFailure] = {}
        self._closed = False
        self._start()

    def close(self) -> None:
        self._closed = True
        self._process.end()

    @cached_property
    def info(self) -> DeviceInfo:
        info = self._again_if_killed(self._open)
        return replace(info, name=self._name or info.name)

    @cached_property
    def calibration(self) -> Calibration:
        calibration: Calibration = self._again_if_killed(lambda: self._ask("calibration"))
        return calibration

    def start_compiling(self, programs: Iterable[Program]) -> None:
        """Gives `compile` a head start, which is also where a failure shows."""
        # Not again after a crash, which one of these may have caused.
        if not self._process.ended:
            with suppress(GpuFailure):
                self._ask("start_compiling", [p for p in programs if p.key not in self._outcomes])

    def compile(self, programs: Iterable[Program], tick: Callable[[], None] = lambda: None) -> None:
        """Compiles in parallel. Each program's outcome is then at hand through `report`."""
        waiting = {each.key: each for each in programs if each.key not in self._outcomes}

        def done(item: tuple[str, DriverReport | GpuFailure]) -> None:
            self._outcomes[item[0]] = item[1]
            del waiting[item[0]]
            tick()

        while waiting:
            self._open()
            try:
                self._ask("compile", list(waiting.values()), on_item=done)
            except GpuTimeout as timeout:
                # Each thread has been on its program for the whole wait.
                for key in list(waiting)[:COMPILER_THREADS]:
                    done((key, GpuTimeout(f"the compiler hung: {timeout}")))
            except WorkerDied:
                # Any program in hand may be the cause, so each is tried by itself.
                for key, program in list(waiting.items())[:COMPILER_THREADS]:
                    try:
                        self._ask("compile", [program], on_item=done)
                    except GpuFailure as failure:
                        done((key, failure))

    def report(self, program: Program) -> DriverReport:
        self.compile([program])
        outcome = self._outcomes[program.key]
        if isinstance(outcome, GpuFailure):
            raise outcome.with_traceback(None)
        return outcome

    def run(self, job: Job) -> dict[str, int]:
        """Runs one frame from a clean slate, and gives its counters."""
        return dict(self._ask("run", job))

    def read(self, job: Job, resource: str, size: int | None = None) -> Array:
        """A resource's bytes, as the last run left them."""
        content: Array = self._ask("read", job, resource, size)
        return content

    def equal(self, job: Job, resource: str, expected: Buffer, tolerance: int = 0) -> bool:
        """Whether the last run left each byte of a resource within a tolerance."""
        return bool(self._ask("equal", job, resource, expected, tolerance))

    def time(self, stages: Sequence[tuple[Job, str] | None], cold: bool = False) -> list[float]:
        """A sample, in microseconds, of each job's stage; None stands for the control kernel."""
        return [reading.time_us for reading in self.readings(stages, cold)]

    def readings(self, stages: Sequence[tuple[Job, str] | None], cold: bool) -> list[Reading]:
        # Every stage has been seen to end within the timeout, but there may be many.
        return list(
            self._ask(
                "time", stages, cold, self.calibration, timeout=self.timeout + 5 * len(stages)
            )
        )

    def heat(self) -> None:
        """Loads a hardware GPU until the next timing, so that its clock rises or stays up."""
        self._again_if_killed(lambda: self._ask("heat"))

    def stop_heating(self, at_least_s: float) -> None:
        self._again_if_killed(lambda: self._ask("stop_heating", at_least_s))

    def release(self, keep: Collection[str] | None = None) -> None:
        """Frees the worker's memory. Given the keys of programs to keep, also other pipelines."""
        keep = set(self._outcomes if keep is None else keep)
        self._again_if_killed(lambda: self._ask("release", keep))
        self._process.sent.clear()
        self._outcomes = {key: each for key, each in self._outcomes.items() if key in keep}

    def _start(self) -> None:
        self._process = Process(self._launch)
        self._process.send("open", self._device, self._launch.executes)
        self._opened: DeviceInfo | None = None

    def _open(self) -> DeviceInfo:
        if self._closed:
            raise InterruptedError("the worker was closed")
        if self._process.ended:
            self._start()
        if self._opened is None:
            try:
                self._opened = self._process.receive(_STARTING_S)
            except Exception:
                self._process.end()
                raise
        return self._opened

    def _ask(self, method: str, *arguments: Any, **options: Any) -> Any:
        self._open()
        self._process.send(method, *arguments)
        return self._process.receive(**{"timeout": self.timeout, **options})

    @staticmethod
    def _again_if_killed(action: Callable[[], T]) -> T:
        try:
            return action()
        except WorkerDied:
            return action()
