"""A program and its scratch folder, neither of which outlives this process."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from gpuprobe.backends.browser import guard


class Guarded:
    def __init__(
        self, command: Sequence[str | Path], folder: Path, env: Mapping[str, str] | None = None
    ) -> None:
        """Returns at once. The program's temporary files also go in the folder."""
        self._log = tempfile.TemporaryFile()  # noqa: SIM115
        self._guard = subprocess.Popen(
            [sys.executable, "-I", "-S", guard.__file__, folder, *command],
            stdin=subprocess.PIPE,
            stdout=self._log,
            stderr=self._log,
            env={"NODEVICE_SELECT": "1", **os.environ, "TMPDIR": str(folder), **(env or {})},
            start_new_session=True,  # Ctrl-C reaches only this process.
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )

    @property
    def status(self) -> int | None:
        """None while it runs. After a signal, 128 and its number."""
        return self._guard.poll()

    def log(self) -> str:
        """All that it has printed."""
        with suppress(ValueError):  # Closed if another thread ended it.
            self._log.seek(0)
            return self._log.read().decode(errors="replace")
        return ""

    def close(self) -> None:
        assert self._guard.stdin
        # A byte as well, since a forked process may hold the pipe open.
        with suppress(OSError, ValueError), self._guard.stdin as pipe:
            pipe.write(b".")
        self._guard.wait()
        self._log.close()
