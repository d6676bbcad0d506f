"""Runs a wgpu-py program in a child process, with the hook in place."""

import os
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path

from gpuprobe.recording.receiver import HOOKS, Receiver

_GRACE_S = 2


@dataclass
class Script:
    child: subprocess.Popen[bytes]
    runtime: str

    def wait(self, seconds: float) -> str | None:
        """Returns why it has ended, if it has."""
        try:
            status = self.child.wait(seconds)
        except subprocess.TimeoutExpired:
            return None
        return f"the program failed with exit status {status}" if status else "the program ended"

    def seems_finished(self) -> None:
        """It ends by itself."""


@contextmanager
def running_script(path: Path, arguments: Sequence[str], receiver: Receiver) -> Iterator[Script]:
    command = [sys.executable, str(path), *arguments]
    # Other users can read a command line, but not an environment.
    environment = {"NODEVICE_SELECT": "1", **os.environ, "GPUPROBE_RECEIVER": receiver.address}
    paths = str(HOOKS), os.environ.get("PYTHONPATH")
    environment["PYTHONPATH"] = os.pathsep.join(filter(None, paths))
    # What it prints goes to stderr, since stdout is for the answer.
    with subprocess.Popen(command, env=environment, stdout=2) as child:
        script = Script(child, f"wgpu-py {version('wgpu')}")
        try:
            yield script
        finally:
            child.terminate()
            if not script.wait(_GRACE_S):
                child.kill()
