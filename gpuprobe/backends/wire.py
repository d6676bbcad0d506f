"""Messages on a stream of bytes: the number of parts, their lengths, the JSON, then its blobs."""

import struct
from typing import IO, Any

import msgspec

from gpuprobe.backends.protocol import Blob, Message

Parts = list[bytes]


def write(stream: IO[bytes], message: Message) -> None:
    blobs: list[memoryview] = []

    def set_aside(blob: Blob) -> int:
        blobs.append(blob.data)
        return len(blobs)

    parts = [memoryview(msgspec.json.encode(message, enc_hook=set_aside)), *blobs]
    stream.write(struct.pack(f"<{1 + len(parts)}Q", len(parts), *(each.nbytes for each in parts)))
    stream.writelines(parts)
    stream.flush()


def read(stream: IO[bytes]) -> Parts | None:
    """The next message, or None once the other side is gone."""
    try:
        (count,) = struct.unpack("<Q", stream.read(8))
        lengths = struct.unpack(f"<{count}Q", stream.read(8 * count))
    except struct.error:
        return None
    parts = [stream.read(length) for length in lengths]
    return parts if tuple(map(len, parts)) == lengths else None


def decode(parts: Parts, kind: Any) -> Any:
    """Raises ValueError unless the message is of that kind, in every field."""
    return msgspec.json.decode(parts[0], type=kind, dec_hook=lambda _, place: Blob(parts[place]))
