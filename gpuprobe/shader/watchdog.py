"""Ends a user's template, condition or macro that runs for too long, or takes too much memory.

These run in the caller's process, where nothing can kill them. So whatever repeats in them calls
`tick`, which works in any thread and on any system.
"""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from contextvars import ContextVar
from dataclasses import dataclass
from time import monotonic
from typing import NoReturn

from gpuprobe.errors import InputError

_DEFAULT_TIMEOUT_S = 60.0
_MOST_BYTES = 512 << 20
_INTERVAL_S = 0.02
"""Between looks at the memory in use. An ordinary template is done before the first."""


class _Runaway(BaseException):
    """Not an Exception: code that passes over one bad variant would wait again for the next."""


@dataclass
class _Watch:
    name: str
    seconds: float
    started: float
    next_look: float
    first_bytes: int | None = None


_timeout: ContextVar[float | None] = ContextVar("timeout", default=None)
_watch: ContextVar[_Watch | None] = ContextVar("watch", default=None)


@contextmanager
def time_limit(seconds: float) -> Iterator[None]:
    """Gives that long to each thing that this thread watches inside. One that runs away ends the
    whole block with an InputError."""
    token = _timeout.set(seconds)
    try:
        yield
    except _Runaway as runaway:
        raise InputError(str(runaway)) from None
    finally:
        _timeout.reset(token)


@contextmanager
def watched(name: object) -> Iterator[None]:
    """Holds the block to the time limit, by default a minute. Messages call it `name`."""
    seconds, now = _timeout.get(), monotonic()
    with nullcontext() if seconds else time_limit(_DEFAULT_TIMEOUT_S):
        token = _watch.set(_Watch(str(name), seconds or _DEFAULT_TIMEOUT_S, now, now + _INTERVAL_S))
        try:
            yield
        finally:
            _watch.reset(token)


def tick() -> None:
    watch = _watch.get()
    if watch is None or (now := monotonic()) < watch.next_look:
        return
    if now - watch.started > watch.seconds:
        refuse(
            f"still runs after the timeout of {watch.seconds:g} s: "
            "make its loops and recursion shorter, or raise `timeout`"
        )
    import psutil  # Loaded on demand, as few runs ever come here.

    used = psutil.Process().memory_info().rss
    watch.first_bytes, watch.next_look = watch.first_bytes or used, now + _INTERVAL_S
    if used - watch.first_bytes > _MOST_BYTES:
        refuse(f"takes more than {_MOST_BYTES >> 20} MiB of memory: make its loops shorter")


def refuse(fault: str) -> NoReturn:
    """Ends what is being watched."""
    watch = _watch.get()
    assert watch
    raise _Runaway(f"{watch.name}: {fault}")
