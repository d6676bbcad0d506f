"""`--device link`: a browser that the user points at gpuprobe, such as a phone's.

The link lasts as long as the process, and a page connects again by itself whenever a back end is
replaced. So the user opens it once.
"""

import queue
import socket
import sys
from contextlib import suppress
from functools import cache
from ipaddress import ip_address
from urllib.parse import urlsplit

import segno

from gpuprobe.backends import status, wire
from gpuprobe.backends.browser.adb import reverse_port
from gpuprobe.backends.browser.channel import BEAT_S, Channel
from gpuprobe.backends.browser.link import Link
from gpuprobe.backends.browser.remote import TICK_S, Remote
from gpuprobe.backends.browser.replies import Lost
from gpuprobe.backends.protocol import Message, Open
from gpuprobe.errors import DeviceGone, GpuTimeout, InputError, WorkerDied
from gpuprobe.escapes import printable

_PATIENCE_S = 900
"""For the user to open the page, or to bring it back."""
_OPENING_S = 30
_RECONNECTING_S = 3
_BRIEF_S = 1
_RESUME = "--resume finishes a sweep or a search"


class _Departed(DeviceGone):
    pass


class Visitor(Remote):
    def __init__(self, place: str | None) -> None:
        """`place` is where to listen: HOST, HOST:PORT or :PORT."""
        super().__init__(link_at(place))
        self._shown: tuple[str, int] | None = None
        self._link.recall()

    def _exchange(self, request: Message, timeout: float) -> Message:
        if not isinstance(request, Open):
            return super()._exchange(request, timeout)
        with suppress(GpuTimeout, WorkerDied):  # These would be charged to a variant.
            while True:
                with suppress(_Departed):  # Nothing is lost yet, so the next page will do.
                    return super()._exchange(request, min(timeout, _OPENING_S))
        raise DeviceGone(f"the browser's GPU no longer works: restart the browser, and {_RESUME}")

    def _await_page(self, timeout: float) -> Channel:
        for tick in range(round(_PATIENCE_S / TICK_S)):
            if self.ended:
                raise InterruptedError("the worker was closed")
            if channel := self._link.accept(TICK_S):
                return channel
            self._link.away_s += TICK_S
            if tick == round(_RECONNECTING_S / TICK_S) and self._link.has_had_page:
                _invite(self._link)
        raise DeviceGone(f"no browser opened the link in {_PATIENCE_S // 60} minutes")

    def _await_reply(self, channel: Channel, timeout: float) -> wire.Parts | None:
        """Only the time for which the page is visible and answering counts against a shader."""
        first_beat, away_s = channel.beats, 0.0
        while (channel.beats - first_beat - 1) * BEAT_S < timeout:
            with suppress(queue.Empty):
                parts = channel.replies.get(timeout=TICK_S)
                if status.progress != self._shown:
                    self._shown = status.progress
                    channel.show(*self._shown)
                return parts
            if channel.is_heard and not channel.is_hidden:
                continue
            if away_s <= _BRIEF_S < away_s + TICK_S:
                _say("the page is hidden or asleep: bring it to the front to go on")
            away_s += TICK_S
            self._link.away_s += TICK_S
            if away_s > _PATIENCE_S:
                raise DeviceGone(f"the page was away for {_PATIENCE_S // 60} minutes; {_RESUME}")
        raise GpuTimeout(f"no answer from the browser's GPU in {timeout:g} s")

    def _loss(self, loss: Lost) -> Exception:
        if loss.was_hidden:  # So no variant is to blame.
            return DeviceGone(f"the browser took the GPU from the page while hidden; {_RESUME}")
        return super()._loss(loss)

    def _departure(self) -> Exception:
        return _Departed(f"the page was closed or reloaded, or its connection broke; {_RESUME}")


@cache
def link_at(place: str | None) -> Link:
    try:
        parts = urlsplit(f"//{place or ''}")
        host, port = parts.hostname or "127.0.0.1", parts.port or 0
        if parts.netloc != (place or ""):
            raise ValueError
    except ValueError:
        raise InputError(f"--device link:{place}: write link:HOST or link:HOST:PORT") from None
    if host in ("0.0.0.0", "::"):
        raise InputError(f"--device link:{place}: name one address: {', '.join(_addresses())}")
    link = Link(host, port)
    if link.is_local:
        for words in reverse_port(link.port):
            _say(words)
    _invite(link)
    return link


def _addresses() -> list[str]:
    import psutil

    cards = psutil.net_if_addrs().values()
    found = [each.address for card in cards for each in card if each.family == socket.AF_INET]
    return sorted(found, key=lambda each: ip_address(each).is_loopback)


def _invite(link: Link) -> None:
    _say(f"open this in the browser that is to be timed:\n\n  {link.address}\n")
    with suppress(UnicodeError):
        segno.make(link.address).terminal(sys.stderr, compact=True)
    if link.fingerprint:
        _say(f"the browser will warn of a certificate whose SHA-256 is {link.fingerprint}")


def _say(words: str) -> None:
    print(printable(words), file=sys.stderr, flush=True)
