"""A device as the runner sees it: a back end that is replaced when it dies or hangs."""

from collections.abc import Callable, Collection, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import replace
from typing import TypeVar

from gpuprobe.backends.launch import Launch
from gpuprobe.backends.protocol import PAUSE_S, Backend, KeepBusy, ListAdapters, Rest
from gpuprobe.backends.registry import start_backend
from gpuprobe.errors import DeviceGone, Disturbed, GpuFailure, GpuTimeout, WorkerDied
from gpuprobe.measure.capabilities import examined
from gpuprobe.measure.connection import STARTING_S, Connection
from gpuprobe.measure.control import Control
from gpuprobe.measure.executor import Executor, Readback
from gpuprobe.measure.software_timer import SoftwareTimer
from gpuprobe.measure.timer import Timer
from gpuprobe.measure.work import Reading, Work
from gpuprobe.model.device import Calibration, DeviceInfo, DriverReport
from gpuprobe.model.job import Job
from gpuprobe.model.plan import Array, Buffer, Output, Program
from gpuprobe.shader.wgsl.messages import locate

T = TypeVar("T")
_DEFAULT_TIMEOUT_S = 60.0
_MOST_DISTURBANCES = 10
_IDENTITY = "adapter", "driver", "runtime", "runtime_version"


def adapter_names() -> list[str]:
    """The machine's adapters, the best first."""
    with closing(start_backend(None, Launch())) as backend:
        return backend.ask(ListAdapters(), STARTING_S).names


class _Life:
    """All that is lost when a device is closed, or its back end ends."""

    def __init__(
        self, backend: Backend, device: str | None, executes: bool, info: DeviceInfo | None
    ) -> None:
        try:
            self.connection = Connection(backend, device)
            # After a crash, Chromium may fall back to a software GPU without a word.
            new = self.connection.opened.device
            if info and any(getattr(new, key) != getattr(info, key) for key in _IDENTITY):
                raise DeviceGone(f"the device was {info.title}, and came back as {new.title}")
            self.control = Control(self.connection)
            if executes:
                self.connection.start_compiling(self.control.programs)
            self.info = info or examined(self.connection, executes)
        except Exception:
            backend.close()
            raise
        self.executor = Executor(self.connection)
        self.timer = (SoftwareTimer if self.info.software else Timer)(self.connection, self.control)


class Worker:
    """One thread at a time may use it. Any thread may close it."""

    def __init__(
        self, device: str | None = None, launch: Launch | None = None, name: str | None = None
    ) -> None:
        """Returns at once: the back end starts up while the caller does something else."""
        self.timeout = _DEFAULT_TIMEOUT_S
        self._device, self._name, self._launch = device, name, launch or Launch()
        self._outcomes: dict[str, DriverReport | GpuFailure] = {}
        self._info: DeviceInfo | None = None
        self._closed = self._is_busy = False
        self._start()

    def close(self) -> None:
        self._closed = True
        self._backend.close()

    def now(self) -> float:
        return self._backend.now()

    @property
    def info(self) -> DeviceInfo:
        if self._info is None:
            info = self._again_if_killed(lambda life: life.info)
            selector = self._device if info.is_web else None
            self._info = replace(info, name=self._name or info.name, selector=selector)
        return self._info

    def test_timer(self) -> Calibration:
        return self._undisturbed(lambda: self._again_if_killed(lambda life: life.timer.self_test()))

    def start_compiling(self, programs: Iterable[Program]) -> None:
        """Gives `compile` a head start, which is also where a failure shows."""
        # Not again after a crash, which one of these may have caused.
        if not self._backend.ended:
            with suppress(GpuFailure):
                unknown = [each for each in programs if each.key not in self._outcomes]
                self._life().connection.start_compiling(unknown)

    def compile(self, programs: Iterable[Program], tick: Callable[[], None] = lambda: None) -> None:
        """Compiles in parallel. Each program's outcome is then at hand through `report`."""
        waiting = {each.key: each for each in programs if each.key not in self._outcomes}

        def done(key: str, outcome: DriverReport | GpuFailure) -> None:
            self._outcomes[key] = outcome
            del waiting[key]
            tick()

        def collect(some: Sequence[Program]) -> None:
            for key, said in self._life().connection.collect(some).items():
                done(key, GpuFailure(locate(said, waiting[key])) if isinstance(said, str) else said)

        while waiting:
            at_once = self._life().connection.opened.compilers
            try:
                collect([*waiting.values()])
            except GpuTimeout as timeout:
                # Each thread has been on its program for the whole wait.
                for key in list(waiting)[:at_once]:
                    done(key, GpuTimeout(f"the compiler hung: {timeout}"))
            except WorkerDied:
                # Any program in hand may be the cause, so each is tried by itself.
                for key, program in list(waiting.items())[:at_once]:
                    try:
                        collect([program])
                    except GpuFailure as failure:
                        done(key, failure)

    def restore(self, programs: Iterable[Program]) -> None:
        """Compiles again, and waits for, those that were lost with a back end."""
        held = self._life().connection.pipelines
        lost = {each.key: each for each in programs if each.key not in held}
        for key in lost:
            if isinstance(self._outcomes.get(key), DriverReport):
                del self._outcomes[key]
        self.compile(lost.values())

    def report(self, program: Program) -> DriverReport:
        """Raises the compiler's error, in terms of the user's source."""
        self.compile([program])
        outcome = self._outcomes[program.key]
        if isinstance(outcome, GpuFailure):
            raise outcome.with_traceback(None)
        return outcome

    def run(self, job: Job, again: bool = False) -> Readback:
        """Runs one frame: from a clean slate or, with `again`, as a timed frame starts."""
        self.compile(job.programs.values())
        for program in job.programs.values():
            self.report(program)
        return self._life().executor.run(job, again)

    def read(self, job: Job, resource: str, size: int | None = None) -> Array:
        """A resource's bytes, as the last run left them."""
        return self._life().executor.read(job, resource, size)

    def output(self, job: Job, output: Output) -> Array:
        return self.read(job, output.resource, output.size).view(output.dtype).reshape(output.shape)

    def equal(self, job: Job, output: Output, expected: Buffer, tolerance: int = 0) -> bool:
        """Whether the last run left each byte of an output within a tolerance."""
        return self._life().executor.equal(job, output, expected, tolerance)

    def time(
        self, stages: Sequence[tuple[Job, str] | None], timer: Calibration, cold: bool = False
    ) -> list[Reading]:
        """A sample of each job's stage; None stands for the control kernel."""
        self.rest(0)
        life = self._life()
        control = Work("control", [life.control.load()])
        works = {s: life.executor.work(*s, cold) if s else control for s in dict.fromkeys(stages)}
        return self._undisturbed(lambda: life.timer.time([works[each] for each in stages], timer))

    def keep_busy(self) -> None:
        """Loads a hardware GPU until the next timing, so that its clock rises or stays up."""

        def load(life: _Life) -> None:
            call = life.control.load()
            life.connection.flush()
            life.connection.backend.ask(KeepBusy(call.name), self.timeout)

        if not self.info.software:
            self._again_if_killed(load)
            self._is_busy = True

    def rest(self, after_s: float) -> float:
        """Ends that once it has gone on for so long, and tells for how long it has."""
        if not self._is_busy:
            return 0
        self._is_busy, timeout = False, self.timeout + after_s
        ended = self._again_if_killed(
            lambda life: life.connection.backend.ask(Rest(after_s), timeout)
        )
        return ended.busy_s

    def unload(self, job: Job) -> None:
        """Frees the memory that only this job needs."""
        self._life().executor.unload(job)

    def release(self, keep: Collection[str] | None = None) -> None:
        """Frees all memory. Given the keys of programs to keep, also the other pipelines."""

        def free(life: _Life) -> None:
            names = set(life.connection.things)  # A call that keeps it busy holds its own.
            if keep is not None:
                names |= life.connection.pipelines - {
                    *keep,
                    *(p.key for p in life.control.programs),
                }
            life.connection.free(names)
            life.executor = Executor(life.connection)

        self._again_if_killed(free)
        if keep is not None:
            self._outcomes = {key: each for key, each in self._outcomes.items() if key in keep}

    def reopen(self) -> None:
        """Drops all that the device holds. Returns at once, while it is opened anew."""
        self.rest(0)
        self._start(None if self._backend.ended else self._backend)

    def load(self, jobs: Collection[Job], spacer: int = 0) -> None:
        """Has the device hold these jobs. A spacer comes before all that they need, which includes
        the driver's scratch memory if the device is new."""
        life = self._life()
        life.connection.renew([], spacer)
        life.connection.flush()
        self.keep_busy()
        life.connection.start_compiling(each for job in jobs for each in job.programs.values())
        life.executor.load_all(jobs)

    def move(self, job: Job, spacer: int) -> None:
        """Puts all buffers and textures elsewhere, after a spacer of so many bytes."""
        self._life().executor.move(job, spacer)

    def forget_state(self) -> None:
        if not self._backend.ended:
            self._life().executor.forget_state()

    def _start(self, backend: Backend | None = None) -> None:
        if self._launch.through_tint and not backend:
            from gpuprobe.measure.tint import ThroughTint  # Nothing else needs its imports.

            backend = ThroughTint(self._launch)
        self._backend = backend or start_backend(self._device, self._launch)
        starter = ThreadPoolExecutor(1)
        self._started = starter.submit(
            _Life, self._backend, self._device, self._launch.executes, self._info
        )
        self._has_started = False
        starter.shutdown(wait=False)

    def _life(self) -> _Life:
        if self._closed:
            raise InterruptedError("the worker was closed")
        if self._has_started and self._backend.ended:
            self._start()
        self._started.exception()
        self._has_started = True  # A failure to start is raised once, before another try.
        life = self._started.result()
        life.connection.timeout = self.timeout
        return life

    def _undisturbed(self, timing: Callable[[], T]) -> T:
        for _ in range(_MOST_DISTURBANCES):
            with suppress(Disturbed):
                return timing()
            self.forget_state()
            self.keep_busy()  # The pause may have been long, and the clock have fallen.
            self.rest(2 * PAUSE_S)
        raise DeviceGone(f"the page was hidden or frozen in {_MOST_DISTURBANCES} timings in a row")

    def _again_if_killed(self, action: Callable[[_Life], T]) -> T:
        try:
            return action(self._life())
        except WorkerDied:
            return action(self._life())
