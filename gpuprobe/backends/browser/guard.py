"""Runs a command until its own stdin closes, then ends all that it started and removes a folder.

That pipe closes however the parent ends, even by SIGKILL. Arguments: the folder, then the command.
"""

import os
import shutil
import signal
import subprocess
import sys
import threading
import time
from contextlib import suppress


def _end(child: subprocess.Popen[bytes]) -> None:
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/T", "/F", "/PID", str(child.pid)], capture_output=True)
    else:
        with suppress(OSError):
            os.killpg(child.pid, signal.SIGKILL)


def _remove(folder: str) -> None:
    """A process that is being killed may still write there, or on Windows hold a file."""
    for _ in range(50):
        shutil.rmtree(folder, ignore_errors=True)
        if not os.path.lexists(folder):
            return
        time.sleep(0.1)


def main(folder: str, *command: str) -> None:
    def watch_parent() -> None:
        os.read(0, 1)
        _end(child)

    try:
        child = subprocess.Popen(command, stdin=subprocess.DEVNULL, start_new_session=True)
        signal.signal(signal.SIGTERM, lambda *_: _end(child))
        threading.Thread(target=watch_parent, daemon=True).start()
        status = child.wait()
        _end(child)
    finally:
        _remove(folder)
    sys.exit(128 - status if status < 0 else status)


if __name__ == "__main__":
    main(*sys.argv[1:])
