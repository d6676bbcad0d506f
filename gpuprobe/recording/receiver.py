"""Where the hooks send their calls and data. Only what knows the secret in its address is heard."""

import json
import re
import secrets
import threading
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from http import HTTPStatus
from pathlib import Path
from time import monotonic

import msgspec

from gpuprobe.recording.objects import MALFORMED, Call
from gpuprobe.recording.realm import Realm
from gpuprobe.recording.recorded import Contents
from gpuprobe.recording.servers import QuietHandler, serving
from gpuprobe.recording.snapshots import STAGING_BYTES
from gpuprobe.recording.tally import Tally

HOOKS = Path(__file__).with_name("hooks")
_MOST_NOTES = 10
_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
"""Libraries that are built from C++ colour their logs as for a terminal."""
_PROLOGUE = re.compile(
    rb"""(?:\xef\xbb\xbf)?(?:\#![^\n]*\n)?
    (?:(?:\s|//[^\n]*|/\*.*?\*/)*+(?:"use\ strict"|'use\ strict'))?""",
    re.S | re.X,
)
"""What means something only at the start of a script."""


class Receiver:
    def __init__(self, contents: Contents, most_submissions: int | None = None) -> None:
        self.tally = Tally(contents)
        self.address = self.adapter = ""
        self.failure: OSError | None = None
        """Such as a full disk."""
        self.notes: dict[str, None] = {}
        self.submissions, self.most_submissions = 0, most_submissions
        self.ending = ""
        """Once there is one, it takes only the data that it has asked for."""
        self.heard_at = self.worked_at = monotonic()
        """When any message last came, and when a dispatch or its data did."""
        self.animated_at = float("-inf")
        self.lock = threading.Lock()
        self._realms: dict[str, Realm] = defaultdict(lambda: Realm(self.tally))

    @cached_property
    def page_hook(self) -> str:
        page, webgpu, watched = (
            (HOOKS / name).read_text().rstrip().removesuffix(";")
            for name in ("page.js", "webgpu.js", "watched.json")
        )
        return f";({page})({json.dumps(self.address)}, {watched}, {webgpu});"

    def hooked(self, script: bytes) -> bytes:
        """A worker's script, which now runs the hook first."""
        prologue = _PROLOGUE.match(script)
        assert prologue
        return prologue[0] + self.page_hook.encode() + script[prologue.end() :]

    def note(self, text: str) -> None:
        if len(self.notes) < _MOST_NOTES:
            self.notes[" ".join(_COLOUR.sub("", text[:400]).split())] = None

    @contextmanager
    def listening(self) -> Iterator[None]:
        secret, receiver = secrets.token_urlsafe(24), self

        class Handler(QuietHandler):
            def do_POST(self) -> None:
                given, *path = self.path.removeprefix("/").split("/")
                length = self.headers.get("Content-Length", "")
                if not secrets.compare_digest(given.encode(), secret.encode()):
                    return self.send_error(HTTPStatus.FORBIDDEN)
                if not re.fullmatch("[0-9]{1,12}", length) or int(length) > STAGING_BYTES:
                    receiver.note("a message from the program was too long, and is left out")
                    return self.send_error(HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
                reply = msgspec.json.encode(receiver.answer(path, self.rfile.read(int(length))))
                self.send_response(HTTPStatus.OK)
                self.send_header("Access-Control-Allow-Origin", "*")
                self.send_header("Content-Length", str(len(reply)))
                self.end_headers()
                self.wfile.write(reply)
                return None

        with serving(Handler) as port:
            self.address = f"http://127.0.0.1:{port}/{secret}"
            yield

    def answer(self, path: list[str], body: bytes) -> object:
        with self.lock:
            try:
                match path:
                    case ["calls", realm]:
                        return self._hear(self._realms[realm], body)
                    case ["data", realm, staging]:
                        self._realms[realm].receive(int(staging), body)
                        self.worked_at = monotonic()
                    case ["script"]:
                        return self.hooked(body).decode(errors="replace")
                    case ["animating"]:
                        self.animated_at = monotonic()
                    case ["closing"]:
                        self.ending = "the page closed itself"
                    case ["service-worker"]:
                        self.note("a service worker used WebGPU, which cannot be recorded there")
            except MALFORMED:
                self.note("a message from the program made no sense, and is left out")
            except OSError as error:
                self.failure = error
            finally:
                self.heard_at = monotonic()
        return None

    def _hear(self, realm: Realm, body: bytes) -> object:
        """The hook waits for the answer to its last call."""
        reply = None
        for call in msgspec.json.decode(body, type=list[Call]):
            earlier = self.tally.dispatches
            with suppress(*MALFORMED):  # WebGPU refuses such a call too.
                if call.method == "adapter":
                    self.adapter = str(call.args[0])[:200].strip()
                elif not self.ending:
                    reply = realm.hear(call)
            if self.tally.dispatches > earlier:
                self.worked_at = monotonic()
                self.submissions += 1
                if self.submissions == self.most_submissions:
                    self.ending = f"{self.submissions} submission(s) were recorded"
        return reply
