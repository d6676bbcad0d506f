"""Runs an application until its recording is to end."""

import re
import select
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from importlib.metadata import version
from pathlib import Path
from time import monotonic
from typing import Protocol
from urllib.parse import quote, urlsplit
from urllib.request import url2pathname

import psutil

from gpuprobe.backends.browser.browsers import find_browser
from gpuprobe.errors import InputError
from gpuprobe.recording.receiver import Receiver
from gpuprobe.recording.recorded import Contents, Recording
from gpuprobe.recording.script import running_script
from gpuprobe.recording.servers import serving_folder
from gpuprobe.recording.tally import MOST_WAITING

_POLL_S = 0.1
_DRAIN_S = 30
"""How long the next of the data that was asked for may take, after the end."""
_MOST_MEMORY = MOST_WAITING + (2 << 30)


class _Application(Protocol):
    def wait(self, seconds: float) -> str | None: ...
    @property
    def seems_finished(self) -> Callable[[], str | None]: ...


def record(
    target: str,
    contents: Contents,
    *,
    arguments: Sequence[str] = (),
    seconds: float | None = None,
    submissions: int | None = None,
    visible: bool = False,
    browser: str | None = None,
) -> Recording:
    """`target` is an address, a page or a script. Only submissions that dispatch are counted."""
    source, query = _located(target)
    in_browser = is_page(target)
    if in_browser and arguments:
        raise InputError(f"a page takes no arguments: give it a query, as in {target}?name=value")
    if not in_browser and (visible or browser):
        raise InputError(f"{target} is a Python program, so it runs in no browser")
    receiver = Receiver(contents, submissions)
    with ExitStack() as stack:
        interruptions = stack.enter_context(_interruptions())
        stack.enter_context(receiver.listening())
        application: _Application
        if in_browser:
            if isinstance(source, Path):
                origin = stack.enter_context(serving_folder(source.parent))
                source = f"{origin}/{quote(source.name, errors='surrogateescape')}{query}"
            application, runtime = _open_page(stack, source, receiver, browser, visible)
        else:
            application = stack.enter_context(running_script(Path(source), arguments, receiver))
            runtime = f"wgpu-py {version('wgpu')}"
        if visible:
            print("Recording. Press Enter here, or close the page, to end.", file=sys.stderr)
        ending = _await_ending(application, receiver, interruptions, seconds, visible)
        with receiver.lock:
            receiver.ending = ending
        _drain(application, receiver, interruptions)
    if receiver.failure:
        raise InputError(f"cannot keep the capture's data: {receiver.failure}")
    with receiver.lock:
        notes = list(receiver.notes)
        if receiver.refused:
            notes.append(f"left out: {receiver.refused} submission(s) that the device refused")
        caught = receiver.tally.kernels, receiver.tally.recorded()
    return Recording(*caught, contents, in_browser, runtime, receiver.adapter, ending, notes)


def is_page(target: str) -> bool:
    source, _ = _located(target)
    return isinstance(source, str) or source.suffix.lower() != ".py"


def _located(target: str) -> tuple[str | Path, str]:
    """An address, or a file and its query."""
    if target.lower().startswith(("http://", "https://")):
        return target, ""
    name, query = target, ""
    if parts := re.fullmatch(r"(.*?\.x?html?)([?#].*)", target, re.I):
        name, query = parts.groups()
    path = Path(url2pathname(urlsplit(name).path) if name.startswith("file:") else name)
    path = path.expanduser().absolute()
    path = path / "index.html" if path.is_dir() else path
    kinds = "give a page (.html), a wgpu-py program (.py), or an address with http:// or https://"
    if not path.is_file():
        raise InputError(f"there is no file {path}: {kinds}")
    if path.suffix.lower() not in (".html", ".htm", ".xhtml", ".py"):
        raise InputError(f"cannot run {target}: {kinds}")
    return path, query


def _open_page(
    stack: ExitStack, address: str, receiver: Receiver, wanted: str | None, visible: bool
) -> tuple[_Application, str]:
    try:
        from gpuprobe.recording.page import running_page
    except ModuleNotFoundError as error:
        how = "`pip install playwright`, or gpuprobe's extra `capture`; no browser is downloaded"
        raise InputError(f"capturing a page needs {error.name}: {how}") from None
    browser = find_browser(wanted)
    if browser.name == "firefox":
        raise InputError(
            "capturing a page needs Chrome, Chromium or Edge: Firefox cannot be driven"
        )
    page = stack.enter_context(running_page(address, receiver, browser, visible))
    return page, f"{browser.name.title()} {page.version}"


def _await_ending(
    application: _Application,
    receiver: Receiver,
    interruptions: list[int],
    seconds: float | None,
    visible: bool,
) -> str:
    start, process = monotonic(), psutil.Process()
    most_memory = process.memory_info().rss + _MOST_MEMORY
    while True:
        ending = application.wait(_POLL_S)
        if interruptions or receiver.failure:
            return "it was interrupted"
        if ending := receiver.ending or ending:
            return ending
        if process.memory_info().rss > most_memory:
            return f"the recording took over {_MOST_MEMORY >> 30} GiB of memory"
        if seconds is not None and monotonic() - start >= seconds:
            return f"{seconds:g} s had passed"
        if visible and _pressed_enter():
            return "Enter was pressed"
        if seconds is None and not visible and (ending := application.seems_finished()):
            return ending


def _drain(application: _Application, receiver: Receiver, interruptions: list[int]) -> None:
    """Waits for the data of what was caught, unless Ctrl-C comes again."""
    earlier = len(interruptions)
    while receiver.tally.waiting and len(interruptions) == earlier and not receiver.failure:
        if application.wait(_POLL_S) or monotonic() - receiver.heard_at > _DRAIN_S:
            return


@contextmanager
def _interruptions() -> Iterator[list[int]]:
    """Grows with each Ctrl-C, which would otherwise strike in the midst of Playwright."""
    caught: list[int] = []
    with ExitStack() as stack:
        if threading.current_thread() is threading.main_thread():
            usual = signal.signal(signal.SIGINT, lambda number, _: caught.append(number))
            stack.callback(signal.signal, signal.SIGINT, usual)
        yield caught


def _pressed_enter() -> bool:
    """Without a thread, which would go on to swallow a line that is meant for something else."""
    if sys.platform == "win32":
        import msvcrt

        return bool(msvcrt.kbhit() and msvcrt.getwch() == "\r")
    with suppress(OSError, ValueError, TypeError):  # There is no real input, as in a notebook.
        return bool(select.select([sys.stdin], [], [], 0)[0] and sys.stdin.readline())
    return False
