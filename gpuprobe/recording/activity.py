"""A page has no end, so whether it has finished is judged by what it does."""

from contextlib import suppress
from time import monotonic

from playwright.sync_api import BrowserContext, CDPSession, Error, Request, Response

from gpuprobe.recording.receiver import Receiver

QUIET_S = 2
"""A page that has done nothing for so long has finished."""
ANIMATION_S = 10
"""An animation has shown all its kernels once it has had no new one for so long."""
PATIENCE_S = 30
"""The same for any other page, which may have to compile a model."""
_BUSY_SHARE = 0.1
"""Of one core, in all of the browser's processes. Idle, it takes a hundredth."""
_DOWNLOAD_DIGITS = 6
"""From 100 kB on, it may be a part of a model, rather than an answer to polling."""
_LONGEST_REQUEST_S, _LONGEST_WAIT_S, _LONGEST_DOWNLOAD_S = 10, 300, 1800


class Activity:
    def __init__(self, context: BrowserContext, tools: CDPSession, receiver: Receiver) -> None:
        self._tools, self._receiver = tools, receiver
        self._requests: dict[Request, float] = {}
        """Those under way, with the time when each began."""
        self._downloads: set[Request] = set()
        self._polled_at = self._busy_at = self._news_at = monotonic()
        self._processor_s = 0.0
        context.on("request", self._note_request)
        context.on("response", self._note_response)
        context.on("requestfinished", self._note_end)
        context.on("requestfailed", self._note_end)

    def seems_finished(self) -> str | None:
        now, receiver, tally = monotonic(), self._receiver, self._receiver.tally
        if (passed := now - self._polled_at) < QUIET_S / 4:
            return None
        self._polled_at = now
        is_animation = tally.dispatches and now - receiver.animated_at < QUIET_S
        if tally.waiting and not is_animation and now - receiver.worked_at < _LONGEST_WAIT_S:
            self._news_at += passed  # The GPU is at work, or the recording is.
        # Some requests never end.
        if any(now - self._requests[each] < _LONGEST_DOWNLOAD_S for each in self._downloads):
            self._busy_at = self._news_at = now
        is_asking = any(now - began < _LONGEST_REQUEST_S for began in self._requests.values())
        if self._processor_time() > _BUSY_SHARE * passed or is_asking:
            self._busy_at = now
        quiet = now - max(self._busy_at, receiver.heard_at)
        if quiet > (PATIENCE_S if tally.waiting else QUIET_S if tally.dispatches else 3 * QUIET_S):
            return "the page fell idle"
        news_at = receiver.worked_at if receiver.most_submissions else tally.novel_at
        self._news_at = max(self._news_at, news_at)
        patience = ANIMATION_S if is_animation else PATIENCE_S
        if now - self._news_at > patience:
            return f"the page ran no new kernel for {patience} s"
        return None

    def _processor_time(self) -> float:
        """Since the last call. A process that has ended counts as work."""
        earlier = self._processor_s
        with suppress(Error):
            processes = self._tools.send("SystemInfo.getProcessInfo")["processInfo"]
            self._processor_s = sum(each["cpuTime"] for each in processes)
        return abs(self._processor_s - earlier)

    def _note_request(self, request: Request) -> None:
        is_endless = request.resource_type in ("media", "eventsource")
        if not is_endless and not request.url.startswith(self._receiver.address):
            self._requests[request] = monotonic()

    def _note_response(self, response: Response) -> None:
        is_large = len(response.headers.get("content-length", "")) >= _DOWNLOAD_DIGITS
        if is_large and response.request in self._requests:
            self._downloads.add(response.request)

    def _note_end(self, request: Request) -> None:
        self._requests.pop(request, None)
        if request in self._downloads:
            self._downloads.remove(request)
            self._news_at = monotonic()
