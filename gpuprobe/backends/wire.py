"""Messages on a stream of bytes: the number of parts, their lengths, the JSON, then its blobs."""

import math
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


def read(stream: IO[bytes], most_bytes: float = math.inf) -> Parts | None:
    """The next message, or None once the other side is gone. Raises ValueError for a larger one,
    before reading it."""
    try:
        (count,) = struct.unpack("<Q", stream.read(8))
        if not 0 < 8 * count <= most_bytes:
            raise ValueError(f"a message of {count:,} parts")
        lengths = struct.unpack(f"<{count}Q", stream.read(8 * count))
    except struct.error:
        return None
    if sum(lengths) > most_bytes:
        raise ValueError(f"a message of {sum(lengths):,} bytes, where {most_bytes:,} are allowed")
    parts = [stream.read(length) for length in lengths]
    return parts if tuple(map(len, parts)) == lengths else None


def decode(parts: Parts, kind: Any) -> Any:
    """Raises ValueError unless the message is of that kind, in every field."""

    def blob_at(_: type, place: object) -> Blob:
        if type(place) is not int or not 0 < place < len(parts):
            raise ValueError("a blob that is not there")
        return Blob(parts[place])

    return msgspec.json.decode(parts[0], type=kind, dec_hook=blob_at)
