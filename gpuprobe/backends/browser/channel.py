"""One page's WebSocket, whose binary messages carry wire.py's stream of bytes in pieces.

Text goes beside that: from the page a heartbeat, and to it the progress to show.
"""

import io
import json
import queue
import socket
import threading
from contextlib import suppress
from time import monotonic
from typing import Any

from websockets.exceptions import ConnectionClosed
from websockets.sync.server import ServerConnection

from gpuprobe.backends import wire
from gpuprobe.backends.protocol import Message

PIECE_BYTES = 1 << 20
BEAT_S = 0.5
_SILENT_S = 5.0
_TOO_BIG = 1009


class Channel(io.RawIOBase):
    def __init__(self, connection: ServerConnection) -> None:
        self.replies: queue.SimpleQueue[wire.Parts | None] = queue.SimpleQueue()
        """They end with None."""
        self.offence: str | None = None
        """What the page did that no page of gpuprobe's would."""
        self.beats = 0
        """The heartbeats of a visible page that had been sent all that there was to send."""
        self.is_closed = self.is_hidden = self._is_sending = False
        self._connection, self._heard_at = connection, monotonic()
        self._outgoing: queue.SimpleQueue[Message | str | None] = queue.SimpleQueue()
        self._allowances: queue.SimpleQueue[int] = queue.SimpleQueue()
        self._piece = memoryview(b"")

    @property
    def is_heard(self) -> bool:
        return not self.is_closed and monotonic() - self._heard_at < _SILENT_S

    def send(self, request: Message, most_bytes: int) -> None:
        """Allows one reply of that size. Returns at once, even if the page has stopped reading."""
        self._allowances.put(most_bytes)
        self._outgoing.put(request)

    def show(self, words: str, percent: int) -> None:
        self._outgoing.put(json.dumps([words, percent]))

    def close(self) -> None:
        """Without a handshake, which a frozen page would not answer."""
        self.is_closed = True
        self._outgoing.put(None)
        self.replies.put(None)
        with suppress(OSError):
            socket.socket.shutdown(self._connection.socket, socket.SHUT_RDWR)

    def listen(self) -> None:
        """Until it is closed."""
        threading.Thread(target=self._talk, daemon=True).start()
        stream = io.BufferedReader(self)
        try:
            while stream.peek(1) and (parts := wire.read(stream, self._allowances.get_nowait())):
                self.replies.put(parts)
        except queue.Empty:
            self.offence = "a reply to nothing"
        except ValueError as error:
            self.offence = str(error)
        except ConnectionClosed as closing:
            if closing.sent and closing.sent.code == _TOO_BIG:
                self.offence = f"a piece of more than {PIECE_BYTES:,} bytes"
        finally:
            self.close()

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        while not self._piece:
            message = self._connection.recv()
            self._heard_at = monotonic()
            if isinstance(message, str):
                self.is_hidden = message != "visible"
                self.beats += not (self.is_hidden or self._is_sending)
            else:
                self._piece = memoryview(message)
        count = min(len(buffer), len(self._piece))
        buffer[:count], self._piece = self._piece[:count], self._piece[count:]
        return count

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        piece = memoryview(data)[:PIECE_BYTES]
        self._connection.send(piece)
        return len(piece)

    def _talk(self) -> None:
        stream = io.BufferedWriter(self, PIECE_BYTES)
        with suppress(ConnectionClosed):
            while (message := self._outgoing.get()) is not None:
                self._is_sending = True
                if isinstance(message, str):
                    self._connection.send(message)
                else:
                    wire.write(stream, message)
                self._is_sending = False
