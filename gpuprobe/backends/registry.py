"""Which back end a device's name stands for."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from gpuprobe.backends.launch import Launch
from gpuprobe.backends.process import Process
from gpuprobe.backends.protocol import Backend


def _browser(wanted: str | None, launch: Launch) -> Backend:
    from gpuprobe.backends.browser.browsers import find_browser, start_browser
    from gpuprobe.backends.browser.remote import Started

    found = find_browser(wanted)
    return Started(found.path.name, lambda address: start_browser(found, address, launch.env))


def _dawn(adapter: str | None, launch: Launch) -> Backend:
    from gpuprobe.backends.browser.dawn import start_dawn
    from gpuprobe.backends.browser.remote import Started

    return Started("Dawn", lambda address: start_dawn(address, adapter, launch.env))


def _link(place: str | None, launch: Launch) -> Backend:
    from gpuprobe.backends.browser.visitor import Visitor

    return Visitor(place)


WEB = {"browser": _browser, "dawn": _dawn, "link": _link}
"""Each takes what follows its name and a colon."""
BACKENDS: dict[str | None, Callable[[Launch], Backend]] = {
    None: lambda launch: Process("gpuprobe.backends.wgpu.server", launch),
}
"""By the name that `--device` gives. Any other name is that of one of wgpu's adapters."""
_early: list[Backend] = []


def is_web(device: str | None) -> bool:
    return (device or "").partition(":")[0].lower() in WEB


@contextmanager
def started_early(device: str | None = None) -> Iterator[None]:
    """Starts wgpu's process, for the next that asks for one with no special launch."""
    if not is_web(device or os.environ.get("GPUPROBE_DEVICE")):
        _early.append(BACKENDS[None](Launch()))
    try:
        yield
    finally:
        while _early:
            _early.pop().close()


def start_backend(device: str | None, launch: Launch) -> Backend:
    if device and is_web(device):
        kind, _, choice = device.partition(":")
        return WEB[kind.lower()](choice or None, launch)
    name = device if device in BACKENDS else None
    if _early and name is None and launch == Launch():
        return _early.pop()
    return BACKENDS[name](launch)
