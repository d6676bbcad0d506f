"""Messages between a worker and its parent. Large things cross once, and then go by their key."""

import io
import pickle
import struct
from dataclasses import replace
from typing import IO, Any

from gpuprobe.model.plan import Buffer, Job, Output, Plan, Program, Texture

_LENGTH = struct.Struct("<Q")
_received: dict[str, object] = {}
"""In a worker, what it has been sent."""


def write(stream: IO[bytes], message: bytes) -> None:
    stream.write(_LENGTH.pack(len(message)))
    stream.write(message)
    stream.flush()


def read(stream: IO[bytes]) -> bytes | None:
    """The next message, or None once the other process is gone."""
    header = stream.read(_LENGTH.size)
    if len(header) < _LENGTH.size:
        return None
    (length,) = _LENGTH.unpack(header)
    message = stream.read(length)
    return message if len(message) == length else None


def pack(request: object, sent: set[str]) -> bytes:
    """A pickle for a worker. `sent` holds the keys that it knows, and gains the new ones."""

    class Pickler(pickle.Pickler):
        def reducer_override(self, part: Any) -> Any:
            # Expected values go as a Buffer of their own, not with every job.
            if isinstance(part, Output) and part.expected is not None:
                return replace(part, expected=None).__reduce__()
            if isinstance(part, Plan) and part.agrees:
                return replace(part, agrees=None).__reduce__()
            if not isinstance(part, Job | Program | Buffer | Texture):
                return NotImplemented
            if part.key in sent:
                return _recall, (part.key,)
            sent.add(part.key)
            unneeded = {"origins": ()} if isinstance(part, Program) else {}
            return _remember, (type(part), vars(part) | unneeded)

    packed = io.BytesIO()
    Pickler(packed).dump(request)
    return packed.getvalue()


def forget() -> None:
    _received.clear()


def _remember(kind: type, fields: dict[str, Any]) -> object:
    part: object = object.__new__(kind)
    _received[fields["key"]] = part
    vars(part).update(fields)
    return part


def _recall(key: str) -> object:
    return _received[key]
