"""HTTP on loopback: what the receiver and a page's folder have in common, and that folder."""

import secrets
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from socketserver import TCPServer
from typing import Any


class _Server(ThreadingHTTPServer):
    request_queue_size = 128
    server_bind = TCPServer.server_bind  # HTTPServer's looks up the host's name, which may hang.

    def handle_error(self, *_: Any) -> None:
        """A browser drops connections all the time."""


class QuietHandler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def log_message(self, *_: Any, **__: Any) -> None:
        pass


@contextmanager
def serving(handler: type[BaseHTTPRequestHandler]) -> Iterator[int]:
    """Gives the port."""
    with _Server(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield server.server_address[1]
        finally:
            server.shutdown()


@contextmanager
def serving_folder(folder: Path) -> Iterator[str]:
    """Gives its origin. The host's name is a secret, so no other site or user can read it, and
    browsers take every name under localhost for loopback."""
    host = f"{secrets.token_hex(16)}.localhost"

    class Handler(QuietHandler, SimpleHTTPRequestHandler):
        def __init__(self, *given: Any) -> None:
            super().__init__(*given, directory=str(folder))

        def send_head(self) -> Any:
            given = self.headers.get("Host", "").partition(":")[0]
            if secrets.compare_digest(given.encode(), host.encode()):
                return super().send_head()
            return self.send_error(HTTPStatus.FORBIDDEN)

    # Modules and WebAssembly need their types, which a system's own table may have wrong.
    Handler.extensions_map = dict.fromkeys([".js", ".mjs", ".cjs"], "text/javascript")
    Handler.extensions_map[".wasm"] = "application/wasm"
    with serving(Handler) as port:
        yield f"http://{host}:{port}"
