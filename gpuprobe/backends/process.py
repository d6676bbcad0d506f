"""A back end in a child process, which a driver may crash or hang without harm."""

import os
import queue
import signal
import subprocess
import sys
import tempfile
import threading
from contextlib import suppress
from pathlib import Path
from time import monotonic
from typing import cast

from gpuprobe.backends import wire
from gpuprobe.backends.last_words import last_words
from gpuprobe.backends.launch import Launch
from gpuprobe.backends.protocol import Failure, Message, R, Reply, Request
from gpuprobe.errors import GpuFailure, GpuTimeout, InputError, Skip, WorkerDied


def raising_failure(reply: Message) -> Message:
    if isinstance(reply, Failure):
        fault = Skip if reply.is_lacking else GpuFailure
        raise (InputError if reply.is_bad_input else fault)(reply.words)
    return reply


class Process:
    def __init__(self, module: str, launch: Launch) -> None:
        """Returns at once, while Python starts up and runs that module."""
        self._answers: queue.SimpleQueue[wire.Parts | None] = queue.SimpleQueue()
        self._log = tempfile.TemporaryFile()  # noqa: SIM115
        environment = {
            "NODEVICE_SELECT": "1",  # Mesa's device-selection layer only adds noise.
            **os.environ,
            "PYTHONPATH": os.pathsep.join(str(Path(entry).absolute()) for entry in sys.path),
            "OPENBLAS_NUM_THREADS": "1",
            **launch.env,
        }
        # Not multiprocessing, whose children run the user's script again. In a session of its
        # own, so that Ctrl-C reaches only the parent, which then ends it.
        self._child = subprocess.Popen(
            [*launch.prefix, launch.python, "-P", "-m", module],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._log,
            env=environment,
            start_new_session=True,
        )
        threading.Thread(target=self._listen, daemon=True).start()

    @property
    def ended(self) -> bool:
        return self._log.closed

    def ask(self, request: Request[R], timeout: float) -> R:
        assert self._child.stdin
        with suppress(OSError, ValueError):  # A dead process shows below, with its last words.
            wire.write(self._child.stdin, request)
        return cast(R, raising_failure(wire.decode(self._next_answer(timeout), Reply)))

    def now(self) -> float:
        return monotonic()

    def close(self) -> None:
        assert self._child.stdin
        self._child.kill()
        self._child.wait()
        self._log.close()
        with suppress(OSError):
            self._child.stdin.close()

    def _next_answer(self, timeout: float) -> wire.Parts:
        try:
            answer = self._answers.get(timeout=timeout)
        except queue.Empty:
            self.close()
            raise GpuTimeout(f"no answer from the driver in {timeout:g} s") from None
        if answer is None:
            cause = self._cause_of_death()
            self.close()
            raise WorkerDied(cause)
        return answer

    def _cause_of_death(self) -> str:
        status = self._child.wait()
        how = signal.strsignal(-status) if status < 0 else f"exit status {status}"
        log = ""
        with suppress(ValueError):  # Closed if another thread ended the worker.
            self._log.seek(0)
            log = self._log.read().decode(errors="replace")
        return f"the worker process ended ({how}): {last_words(log)}".removesuffix(": ")

    def _listen(self) -> None:
        assert self._child.stdout
        with self._child.stdout as stream:
            while (answer := wire.read(stream)) is not None:
                self._answers.put(answer)
        self._answers.put(None)
