"""Runs an application until its recording is to end."""

import re
import select
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from pathlib import Path
from time import monotonic, sleep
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


class _Interruptions:
    count = 0

    def shield(self, work: Callable[[], str]) -> str:
        """Runs it in a thread. Playwright can bear neither Ctrl-C nor a notebook's event loop."""
        with ThreadPoolExecutor(1) as thread:
            running = thread.submit(work)
            while not running.done():
                try:
                    sleep(_POLL_S / 4)
                except KeyboardInterrupt:
                    self.count += 1
        return running.result()


class _Application(Protocol):
    runtime: str

    def wait(self, seconds: float) -> str | None: ...
    def seems_finished(self) -> str | None: ...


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
    receiver, interruptions = Receiver(contents, submissions), _Interruptions()

    def run() -> str:
        with ExitStack() as stack:
            stack.enter_context(receiver.listening())
            if in_browser:
                application = _open_page(stack, source, query, receiver, browser, visible)
            else:
                application = stack.enter_context(running_script(Path(source), arguments, receiver))
            ending = _await_ending(application, receiver, interruptions, seconds, visible)
            with receiver.lock:
                receiver.ending = ending
            _drain(application, receiver, interruptions)
            return application.runtime

    runtime = interruptions.shield(run)
    if receiver.failure:
        raise InputError(f"cannot keep the capture's data: {receiver.failure}")
    with receiver.lock:
        tally = receiver.tally
        notes = [*receiver.notes, *(f"left out: {n} {what}" for what, n in tally.left_out.items())]
        caught = tally.kernels, tally.recorded(), contents
        return Recording(*caught, in_browser, runtime, receiver.adapter, receiver.ending, notes)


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
    stack: ExitStack,
    source: str | Path,
    query: str,
    receiver: Receiver,
    wanted: str | None,
    visible: bool,
) -> _Application:
    try:
        from gpuprobe.recording.page import running_page
    except ModuleNotFoundError as error:
        how = "`pip install playwright`, or gpuprobe's extra `capture`; no browser is downloaded"
        raise InputError(f"capturing a page needs {error.name}: {how}") from None
    browser = find_browser(wanted)
    if browser.name == "firefox":
        raise InputError("capturing a page needs Chrome, Chromium or Edge, and not Firefox")
    if isinstance(source, Path):
        origin = stack.enter_context(serving_folder(source.parent))
        source = f"{origin}/{quote(source.name, errors='surrogateescape')}{query}"
    return stack.enter_context(running_page(source, receiver, browser, visible))


def _await_ending(
    application: _Application,
    receiver: Receiver,
    interruptions: _Interruptions,
    seconds: float | None,
    visible: bool,
) -> str:
    if visible:
        print("Recording. Press Enter here, or close the page, to end.", file=sys.stderr)
    start, process = monotonic(), psutil.Process()
    most_memory = process.memory_info().rss + _MOST_MEMORY
    while True:
        ending = application.wait(_POLL_S)
        if interruptions.count or receiver.failure:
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


def _drain(application: _Application, receiver: Receiver, interruptions: _Interruptions) -> None:
    """Waits for the data of what was caught, unless Ctrl-C comes again."""
    earlier = interruptions.count
    while receiver.tally.waiting and interruptions.count == earlier and not receiver.failure:
        if application.wait(_POLL_S) or monotonic() - receiver.worked_at > _DRAIN_S:
            return


def _pressed_enter() -> bool:
    """Without a thread, which would go on to swallow a line that is meant for something else."""
    if sys.platform == "win32":
        import msvcrt

        return bool(msvcrt.kbhit() and msvcrt.getwch() == "\r")
    with suppress(OSError, ValueError, TypeError):  # There is no real input, as in a notebook.
        return bool(select.select([sys.stdin], [], [], 0)[0] and sys.stdin.readline())
    return False
