"""A back end at the other end of a link."""

import os
import queue
import re
import signal
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress
from time import monotonic, sleep
from typing import cast

from gpuprobe.backends import protocol as p
from gpuprobe.backends import wire
from gpuprobe.backends.browser.channel import Channel
from gpuprobe.backends.browser.guarded import Guarded
from gpuprobe.backends.browser.link import Link
from gpuprobe.backends.browser.replies import Describe, Lost, Unseen, most_bytes, reply_to
from gpuprobe.backends.last_words import last_words
from gpuprobe.backends.process import raising_failure
from gpuprobe.errors import DeviceGone, Disturbed, GpuTimeout, InputError, WorkerDied
from gpuprobe.escapes import printable

TICK_S = 0.1
_CAUSE = re.compile(r"(?::FATAL:\S*\] |^(?=\w*Error\b))(.*)", re.MULTILINE)
"""Chromium's or node's, neither of which ends its log with it."""


class Remote(ABC):
    """One life of it, which begins with the first Open."""

    def __init__(self, link: Link) -> None:
        self.ended = False
        self._link = link
        self._channel: Channel | None = None
        self._asked: list[p.Message] = []
        """Those whose replies are still to come."""

    def ask(self, request: p.Request[p.R], timeout: float) -> p.R:
        try:
            reply = self._exchange(request, timeout)
        except BaseException:  # After Ctrl-C too, as the next reply would be to this request.
            self.close()
            raise
        if isinstance(reply, Unseen):
            raise Disturbed("the page was hidden or frozen during a measurement")
        return cast(p.R, raising_failure(reply))

    def now(self) -> float:
        return monotonic() - self._link.away_s

    def close(self) -> None:
        self.ended = True
        if self._channel:
            self._channel.close()

    def _exchange(self, request: p.Message, timeout: float) -> p.Message:
        sent = request
        if isinstance(request, p.Open):
            # Only now may a page be replaced, since nothing that the last one held is needed.
            if not self._channel or self._channel.is_closed:
                self._channel, self._asked = self._await_page(timeout), []
            sent = Describe([*filter(None, os.environ.get("GPUPROBE_WITHOUT", "").split(","))])
        channel = self._channel
        assert channel
        channel.send(sent, most_bytes(request))
        self._asked.append(request)
        if isinstance(request, p.Compile | p.Free | p.KeepBusy):
            return p.Done()  # They have nothing to tell, so they cost no round trip.
        while True:
            reply = self._next_reply(channel, self._asked.pop(0), timeout)
            if isinstance(reply, Lost):
                raise self._loss(reply)
            if not self._asked:
                return reply

    def _next_reply(self, channel: Channel, request: p.Message, timeout: float) -> p.Message:
        parts = None if channel.is_closed else self._await_reply(channel, timeout)
        offence = channel.offence
        if parts is not None:
            try:
                return reply_to(request, parts)
            except (ValueError, RecursionError) as error:
                offence = printable(str(error)[:200])
        if offence:
            raise DeviceGone(f"the page was cut off, as it broke the protocol with {offence}")
        raise self._departure()

    def _loss(self, loss: Lost) -> Exception:
        return WorkerDied(f"the device was lost: {loss.words}".removesuffix(": "))

    @abstractmethod
    def _await_page(self, timeout: float) -> Channel: ...

    @abstractmethod
    def _await_reply(self, channel: Channel, timeout: float) -> wire.Parts | None: ...

    @abstractmethod
    def _departure(self) -> Exception:
        """What it means that the other end has closed the link."""


class Started(Remote):
    """A browser or node that gpuprobe starts, and treats as it does wgpu's process."""

    def __init__(self, name: str, start: Callable[[str], Guarded]) -> None:
        """`start` is given the address to open. Returns at once."""
        super().__init__(link := Link())
        try:
            self._name, self._program = name, start(link.address)
        except BaseException:
            link.close()
            raise

    def close(self) -> None:
        super().close()
        self._program.close()
        self._link.close()

    def _await_page(self, timeout: float) -> Channel:
        deadline = monotonic() + timeout
        while not (channel := self._link.accept(TICK_S)):
            if self._program.status is not None:
                raise self._departure()
            if monotonic() > deadline:
                raise InputError(f"{self._name} did not open gpuprobe's page in {timeout:g} s")
        return channel

    def _await_reply(self, channel: Channel, timeout: float) -> wire.Parts | None:
        with suppress(queue.Empty):
            return channel.replies.get(timeout=timeout)
        raise GpuTimeout(f"no answer from {self._name} in {timeout:g} s")

    def _departure(self) -> Exception:
        for _ in range(10):
            if (status := self._program.status) is not None:
                how = f"exit status {status}"
                if status - 128 in signal.valid_signals():
                    how = str(signal.strsignal(status - 128))
                log = self._program.log()
                words = printable(last_words(cause[1] if (cause := _CAUSE.search(log)) else log))
                return WorkerDied(f"{self._name} ended ({how}): {words}".removesuffix(": "))
            sleep(TICK_S)
        return WorkerDied(f"the page in {self._name} crashed")
