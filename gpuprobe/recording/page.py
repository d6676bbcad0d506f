"""Runs a page in an installed browser, with the hook in every frame and worker."""

import base64
import os
import re
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import urlsplit

from playwright.sync_api import (
    BrowserContext,
    ConsoleMessage,
    Error,
    Response,
    Worker,
    sync_playwright,
)

from gpuprobe.backends.browser.browsers import Browser, webgpu_flags
from gpuprobe.errors import InputError
from gpuprobe.recording.activity import Activity
from gpuprobe.recording.receiver import Receiver

_SOFTWARE_CANVAS = [
    "--enable-features=Vulkan",
    "--use-vulkan=swiftshader",
    "--use-angle=swiftshader",
]
"""Without these or a GPU, a page loses its device as soon as it draws."""
_BARRIERS = re.compile(r"content-security-policy:|(permissions|feature)-policy:.*sync-xhr", re.I)
"""Headers that keep the hook from the receiver."""


class Page:
    def __init__(self, context: BrowserContext, receiver: Receiver, name: str) -> None:
        assert context.browser
        self.runtime = f"{name.title()} {context.browser.version.partition('.')[0]}"
        self._context, self._receiver = context, receiver
        self._has_crashed = False
        self._tools = context.browser.new_browser_cdp_session()
        self._tools.on("Fetch.requestPaused", self._revise)
        kinds = [
            {"resourceType": each, "requestStage": "Response"} for each in ("Document", "Other")
        ]
        self._tools.send("Fetch.enable", {"patterns": kinds})
        self._activity = Activity(context, self._tools, receiver)
        context.add_init_script(receiver.page_hook)
        context.on("response", self._note_response)
        context.on("weberror", lambda thrown: receiver.note(f"the page threw {thrown.error}"))
        context.on("console", self._note_console)
        self._tab = context.pages[0]
        self._tab.on("crash", lambda _: setattr(self, "_has_crashed", True))
        self._tab.on("worker", self._check_worker)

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
        return self._activity.seems_finished()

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

    def _note_response(self, response: Response) -> None:
        path = urlsplit(response.url).path
        if response.status >= 400 and path != "/favicon.ico":
            self._receiver.note(f"the page asked for {path}, and got {response.status}")

    def _note_console(self, message: ConsoleMessage) -> None:
        kind, text = message.type, message.text
        is_refusal = kind == "warning" and " - While " in text
        if is_refusal or (kind == "error" and not text.startswith("Failed to load resource")):
            self._receiver.note(f"the page's console said: {text}")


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
            logged = re.findall(r"(?:ERROR|FATAL):\S* (.*)", error.message)
            said = logged or error.message.splitlines()
            raise InputError(f"{browser.path} did not start: {' '.join(said[:2])}") from None
        try:
            page = Page(context, receiver, browser.name)
            page.open(address)
            yield page
        finally:
            with suppress(Error):
                context.close()
