"""Starting, asking and ending one worker process."""

import os
import pickle
import queue
import signal
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from gpuprobe.backends import wire
from gpuprobe.backends.last_words import last_words
from gpuprobe.errors import GpuTimeout, WorkerDied
from gpuprobe.model.device import Launch


class Process:
    def __init__(self, launch: Launch) -> None:
        self.sent: set[str] = set()
        self._answers: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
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
            [*launch.prefix, launch.python, "-P", "-m", "gpuprobe.backends.wgpu.server"],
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

    def send(self, method: str, *arguments: Any) -> None:
        """Calls a method of the worker's Service. `receive` must follow."""
        assert self._child.stdin
        with suppress(OSError):  # A dead worker shows in `receive`, with its last words.
            wire.write(self._child.stdin, wire.pack((method, arguments), self.sent))

    def receive(self, timeout: float, on_item: Callable[[Any], None] = lambda item: None) -> Any:
        """The method's result, after its items if it yields. Each may take up to `timeout`."""
        while True:
            kind, value = self._next_answer(timeout)
            if kind == "error":
                raise value
            if kind == "result":
                return value
            on_item(value)

    def end(self) -> None:
        assert self._child.stdin
        self._child.kill()
        self._child.wait()
        self._log.close()
        with suppress(OSError):
            self._child.stdin.close()

    def _next_answer(self, timeout: float) -> Any:
        try:
            answer = self._answers.get(timeout=timeout)
        except queue.Empty:
            self.end()
            raise GpuTimeout(f"no answer from the driver in {timeout:g} s") from None
        if answer is None:
            cause = self._cause_of_death()
            self.end()
            raise WorkerDied(cause)
        return pickle.loads(answer)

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
