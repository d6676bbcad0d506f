"""Lets an attached Android phone reach a port on this machine's loopback as its own."""

import atexit
import re
import shutil
import subprocess
from collections.abc import Iterator

_TIMEOUT_S = 15


def reverse_port(port: int) -> Iterator[str]:
    """Until this process ends. Tells what it did for each phone; nothing, without adb."""
    if not (adb := shutil.which("adb")):
        return
    _, listing = _run(adb, "devices")
    for serial, state in re.findall(r"^(\S+)\t(.+?)\s*$", listing, re.MULTILINE):
        if state != "device":
            yield f"adb cannot use {serial} ({state}): allow USB debugging on it, and start again"
            continue
        reverse = adb, "-s", serial, "reverse"
        succeeded, said = _run(*reverse, f"tcp:{port}", f"tcp:{port}")
        if succeeded:
            atexit.register(_run, *reverse, "--remove", f"tcp:{port}")
            yield f"adb: the address below also works on {serial}"
        else:
            yield f"adb could not lend the port to {serial}: {said.strip()}"


def _run(*command: str) -> tuple[bool, str]:
    try:
        done = subprocess.run(
            command,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            errors="replace",
            timeout=_TIMEOUT_S,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        return False, str(error)
    return not done.returncode, done.stdout + done.stderr
