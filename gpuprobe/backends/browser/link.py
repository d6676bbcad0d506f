"""The server that a page connects to. It serves only that page, to those with its secret."""

import logging
import queue
import secrets
import socket
import threading
from contextlib import suppress
from http import HTTPStatus
from ipaddress import ip_address
from pathlib import Path
from typing import Self
from urllib.parse import urlsplit

from websockets.http11 import Request, Response
from websockets.sync.server import ServerConnection, serve

from gpuprobe.backends.browser.channel import PIECE_BYTES, Channel
from gpuprobe.errors import InputError

_PAGE = Path(__file__).with_name("page")
_FILES = {"": (_PAGE / "page.html", "text/html")} | {
    each.name: (each, "text/javascript") for each in _PAGE.glob("*.mjs")
}
_HEADERS = {
    "Cache-Control": "no-store",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; connect-src 'self'; style-src 'unsafe-inline'; "
        "frame-ancestors 'none'"
    ),
    # With these two, browsers give the page a finer clock.
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Embedder-Policy": "require-corp",
}
_LOOPBACK = "127.0.0.1"
_UNHEARD = logging.Logger("link", logging.CRITICAL + 1)
"""A stranger's failed handshake is nothing to print."""


class Link:
    def __init__(self, host: str = _LOOPBACK, port: int = 0) -> None:
        """Anywhere but on loopback, it speaks only TLS."""
        self.is_local = _is_loopback(host)
        self._names = {host.lower(), *(("localhost", _LOOPBACK) if self.is_local else ())}
        self._scheme = "http" if self.is_local else "https"
        self._secret = secrets.token_urlsafe(16)
        self._arrivals: queue.SimpleQueue[Channel] = queue.SimpleQueue()
        self.away_s = 0.0
        """For how long its pages have been waited for."""
        self._latest: Channel | None = None
        self.fingerprint = context = None
        if not self.is_local:
            from gpuprobe.backends.browser.certificate import tls_for

            context, self.fingerprint = tls_for(host)
        try:
            family = socket.AF_INET6 if ":" in host else socket.AF_INET
            listener = socket.create_server((host, port), family=family)
        except OSError as error:
            raise InputError(f"cannot listen on {host}, port {port}: {error.strerror}") from None
        self.port: int = listener.getsockname()[1]
        name = f"[{host}]" if ":" in host else host
        self.address = f"{self._scheme}://{name}:{self.port}/{self._secret}/"
        self._server = serve(
            self._take,
            sock=listener,
            ssl=context,
            process_request=self._vet,
            compression=None,
            max_size=PIECE_BYTES,
            ping_interval=None,
            server_header=None,
            logger=_UNHEARD,
        )
        threading.Thread(target=self._server.serve_forever, daemon=True).start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._hang_up()
        self._server.shutdown()

    @property
    def has_had_page(self) -> bool:
        return self._latest is not None

    def recall(self) -> None:
        """Takes the page from whoever accepted it. If it is still there, it connects again."""
        if self._arrivals.empty():
            self._hang_up()

    def accept(self, timeout: float) -> Channel | None:
        """The next page to connect, if one does in time."""
        with suppress(queue.Empty):
            while (channel := self._arrivals.get(timeout=timeout)).is_closed:
                pass
            return channel
        return None

    def _vet(self, connection: ServerConnection, request: Request) -> Response | None:
        """The answer to anything but a rightful request for the socket."""
        secret, _, name = request.path.removeprefix("/").partition("/")
        host, origin = (", ".join(request.headers.get_all(each)) for each in ("Host", "Origin"))
        is_own = origin == f"{self._scheme}://{host}"
        if not (
            secrets.compare_digest(secret.encode(errors="replace"), self._secret.encode())
            and _name_in(host) in self._names  # On any port, as it may be forwarded.
            and (is_own or not (origin or name == "socket"))
        ):
            return connection.respond(HTTPStatus.FORBIDDEN, "Use the link that gpuprobe printed.\n")
        if name == "socket":
            # One page at a time. It gives way to another only when it is no longer heard from.
            is_taken = self._latest and self._latest.is_heard
            return connection.respond(HTTPStatus.CONFLICT, "In use.\n") if is_taken else None
        if name not in _FILES:
            return connection.respond(HTTPStatus.NOT_FOUND, "Not found.\n")
        path, kind = _FILES[name]
        response = connection.respond(HTTPStatus.OK, path.read_text(encoding="utf-8"))
        del response.headers["Content-Type"]
        response.headers.update({"Content-Type": f"{kind}; charset=utf-8", **_HEADERS})
        return response

    def _take(self, connection: ServerConnection) -> None:
        self._hang_up()
        self._latest = channel = Channel(connection)
        self._arrivals.put(channel)
        channel.listen()

    def _hang_up(self) -> None:
        if self._latest:
            self._latest.close()


def _is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ip_address(host).is_loopback
    return host.lower() == "localhost"


def _name_in(authority: str) -> str | None:
    with suppress(ValueError):
        return urlsplit(f"//{authority}").hostname
    return None
