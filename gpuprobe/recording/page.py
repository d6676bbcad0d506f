"""Runs a page in an installed browser, with the hook in every frame and worker."""

import base64
import os
import re
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from tempfile import TemporaryDirectory
from time import monotonic
from typing import Any
from urllib.parse import urlsplit

from playwright.sync_api import BrowserContext, Error, Request, Response, Worker, sync_playwright

from gpuprobe.backends.browser.browsers import Browser, webgpu_flags
from gpuprobe.errors import InputError
from gpuprobe.recording.receiver import Receiver

QUIET_S = 2
"""A page that has done nothing for so long has finished."""
ANIMATION_S = 10
"""An animation has shown all its kernels once it has had no new one for so long."""
PATIENCE_S = 30
"""The same for any other page, which may have to compile a model."""
_BUSY_SHARE = 0.1
"""Of one core, in all of the browser's processes. Idle, it takes a hundredth."""
_LARGE_DOWNLOAD = 100_000
"""Bytes that may be a part of a model, rather than an answer to polling."""
_SOFTWARE_CANVAS = [
    "--enable-features=Vulkan",
    "--use-vulkan=swiftshader",
    "--use-angle=swiftshader",
]
"""Without these or a GPU, a page loses its device as soon as it draws."""
_BARRIERS = re.compile(r"content-security-policy:|(permissions|feature)-policy:.*sync-xhr", re.I)
"""Headers that keep the hook from the receiver."""


class Page:
    def __init__(self, context: BrowserContext, receiver: Receiver) -> None:
        assert context.browser
        self.version = context.browser.version.partition(".")[0]
        self._context, self._receiver = context, receiver
        self._downloads: dict[Request, bool] = {}
        """Whether each is large."""
        self._has_crashed = False
        self._tools = context.browser.new_browser_cdp_session()
        self._tools.on("Fetch.requestPaused", self._revise)
        kinds = [
            {"resourceType": each, "requestStage": "Response"} for each in ("Document", "Other")
        ]
        self._tools.send("Fetch.enable", {"patterns": kinds})
        context.add_init_script(receiver.page_hook)
        context.on("request", self._note_request)
        context.on("requestfinished", self._note_end)
        context.on("requestfailed", self._note_end)
        context.on("response", self._note_response)
        context.on("weberror", lambda thrown: receiver.note(f"the page threw {thrown.error}"))
        context.on("console", self._note_console)
        self._tab = context.pages[0]
        self._tab.on("crash", lambda _: setattr(self, "_has_crashed", True))
        self._tab.on("worker", self._check_worker)
        self._polled_at = self._busy_at = self._loading_at = monotonic()
        self._processor_s = 0.0

    def open(self, address: str) -> None:
        try:
            response = self._tab.goto(address, wait_until="commit")
        except Error as error:
            cause = error.message.splitlines()[0].removeprefix("Page.goto: ").partition(" at ")[0]
            raise InputError(f"cannot open {address}: {cause}") from None
        if response and response.status >= 400:
            raise InputError(f"cannot open {address}: its server answered {response.status}")

    def wait(self, seconds: float) -> str | None:
        """Returns why it has ended, if it has."""
        with suppress(Error, IndexError):
            self._context.pages[0].wait_for_timeout(seconds * 1000)
        if self._has_crashed:
            return "the page crashed"
        return None if self._context.pages else "the page was closed"

    def seems_finished(self) -> str | None:
        """A page has no end, so this goes by what it does."""
        now, receiver = monotonic(), self._receiver
        tally = receiver.tally
        if now > self._polled_at + QUIET_S / 4:
            with suppress(Error):
                processes = self._tools.send("SystemInfo.getProcessInfo")["processInfo"]
                used = sum(each["cpuTime"] for each in processes)
                if abs(used - self._processor_s) > _BUSY_SHARE * (now - self._polled_at):
                    self._busy_at = now
                self._polled_at, self._processor_s = now, used
        if self._downloads:
            self._busy_at = now
        if any(self._downloads.values()):
            self._loading_at = now
        if now - max(self._busy_at, receiver.heard_at) > QUIET_S * (1 if tally.dispatches else 3):
            return (
                None
                if tally.waiting and now - receiver.heard_at < PATIENCE_S
                else "the page fell idle"
            )
        is_animation = tally.dispatches and now - receiver.animated_at < QUIET_S
        patience = ANIMATION_S if is_animation else PATIENCE_S
        news_at = receiver.dispatched_at if receiver.most_submissions else tally.novel_at
        if now - max(news_at, self._loading_at) > patience and (is_animation or not tally.waiting):
            return f"the page ran no new kernel for {patience} s"
        return None

    def _revise(self, paused: dict[str, Any]) -> None:
        """Playwright's init scripts miss workers, whose scripts are of the kind "Other"."""
        request, given = {"requestId": paused["requestId"]}, paused.get("responseHeaders", [])
        lines = [f"{each['name']}:{each['value']}".lower() for each in given]
        headers = [
            each for each, line in zip(given, lines, strict=True) if not _BARRIERS.match(line)
        ]
        status = paused.get("responseStatusCode")
        response = {**request, "responseCode": status, "responseHeaders": headers}
        is_script = any(re.match(r"content-type:.*(java|ecma)script", line) for line in lines)
        with suppress(Error):  # The page no longer wants it.
            if paused["resourceType"] == "Other" and status == 200 and is_script:
                found = self._tools.send("Fetch.getResponseBody", request)
                body = found["body"].encode()
                hooked = self._receiver.hooked(
                    base64.b64decode(body) if found["base64Encoded"] else body
                )
                response["body"] = base64.b64encode(hooked).decode()
                self._tools.send("Fetch.fulfillRequest", response)
            elif headers != given:
                self._tools.send("Fetch.continueResponse", response)
            else:
                self._tools.send("Fetch.continueRequest", request)

    def _check_worker(self, worker: Worker) -> None:
        with suppress(Error):
            if not worker.evaluate("Symbol.for('gpuprobe') in self"):
                self._receiver.note(f"the worker {worker.url} could not be watched")

    def _note_request(self, request: Request) -> None:
        is_endless = request.resource_type in ("media", "eventsource")
        if not is_endless and not request.url.startswith(self._receiver.address):
            self._downloads[request] = False

    def _note_end(self, request: Request) -> None:
        if self._downloads.pop(request, False):
            self._loading_at = monotonic()

    def _note_response(self, response: Response) -> None:
        path, size = urlsplit(response.url).path, response.headers.get("content-length", "")
        if response.request in self._downloads and re.fullmatch("[0-9]{1,18}", size):
            self._downloads[response.request] = int(size) > _LARGE_DOWNLOAD
        if response.status >= 400 and path != "/favicon.ico":
            self._receiver.note(f"the page asked for {path}, and got {response.status}")

    def _note_console(self, message: Any) -> None:
        is_refusal = message.type == "warning" and " - While " in message.text
        is_error = message.type == "error" and not message.text.startswith(
            "Failed to load resource"
        )
        if is_refusal or is_error:
            self._receiver.note(f"the page's console said: {message.text}")


@contextmanager
def running_page(
    address: str, receiver: Receiver, browser: Browser, visible: bool
) -> Iterator[Page]:
    with ExitStack() as stack:
        # With a profile on disk, a page has room to cache its model.
        profile = stack.enter_context(
            TemporaryDirectory(prefix="gpuprobe-", ignore_cleanup_errors=True)
        )
        playwright = stack.enter_context(sync_playwright())
        # A public site may not reach loopback. This lets it reach the receiver, and nothing else.
        reachable = f"--ip-address-space-overrides={urlsplit(receiver.address).netloc}=public"
        flags = webgpu_flags()
        if sys.platform == "linux" and _SOFTWARE_CANVAS[0] not in flags:
            flags += _SOFTWARE_CANVAS
        try:
            context = playwright.chromium.launch_persistent_context(
                profile,
                executable_path=browser.path,
                args=[*flags, reachable, "--disable-quic"],
                headless=not visible,
                no_viewport=visible,
                bypass_csp=True,
                accept_downloads=False,
                chromium_sandbox=not (hasattr(os, "geteuid") and os.geteuid() == 0),
                handle_sigint=False,
            )
        except Error as error:
            said = re.findall(r"\[err\] (.*)", error.message) or error.message.splitlines()
            raise InputError(f"{browser.path} did not start: {' '.join(said[:3])}") from None
        try:
            page = Page(context, receiver)
            page.open(address)
            yield page
        finally:
            with suppress(Error):
                context.close()
