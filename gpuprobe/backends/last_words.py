"""Why a worker ended: what it writes as it fails, and how its parent finds that in its log.

This imports nothing but the standard library, since importing anything else may be what fails.
"""

import os
import re
import sys
import threading
import traceback
from pathlib import Path
from typing import Any, NoReturn

_MARK = "gpuprobe's worker failed: "
_CAUSES = (
    re.compile(f"{_MARK}(.*)"),
    # Rust says where it panicked, then why on as many lines as it takes.
    re.compile(r"panicked at [^\n]*\n(.*?)(?=^note: |^stack backtrace:|^thread '|\Z)", re.S | re.M),
    re.compile(r"^(.*)\Z", re.M),
)
_LONGEST = 1000


def die_of_uncaught_errors() -> None:
    """In any thread, and in the layer's callbacks, which would return as if all were well."""

    def unraisable(event: Any) -> None:
        if "ctypes callback" in (event.err_msg or ""):
            _die_of(event.exc_value)
        sys.__unraisablehook__(event)

    sys.excepthook = lambda kind, error, frames: _die_of(error)
    threading.excepthook = lambda event: _die_of(event.exc_value or event.exc_type())
    sys.unraisablehook = unraisable


def die(cause: str) -> NoReturn:
    """Ends at once: Python's own exit would wait for threads that are stuck in a driver."""
    try:
        print(f"\n{_MARK}{_one_line(cause)}", file=sys.stderr, flush=True)
    finally:
        os._exit(1)


def last_words(log: str) -> str:
    """The cause of a worker's end, on one line, from all that it and its driver wrote."""
    found = next(filter(None, (pattern.search(log.strip()) for pattern in _CAUSES)))
    return _one_line(found[1])


def _die_of(error: BaseException) -> NoReturn:
    cause = type(error).__name__
    try:
        if frames := traceback.extract_tb(error.__traceback__):
            place = Path(*Path(frames[-1].filename).parts[-2:]).as_posix()
            cause += f" at {place}:{frames[-1].lineno}"
        cause += f": {error}".removesuffix(": ")
    finally:  # Without memory, even that may fail.
        die(cause)


def _one_line(text: str) -> str:
    return " ".join(text.split())[:_LONGEST]
