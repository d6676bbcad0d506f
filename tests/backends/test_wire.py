import io

import numpy as np
import pytest

from gpuprobe.backends import protocol as p
from gpuprobe.backends import wire


def sent(message):
    wire.write(stream := io.BytesIO(), message)
    return stream.getvalue()


def test_arrays_travel_beside_the_json():
    data = np.arange(1000, dtype="u4")
    content = sent(p.Create([p.NewBuffer("a", 4000, p.Blob(data)), p.NewBuffer("b", 4)]))
    assert len(content) < data.nbytes + 200
    first, second = wire.decode(wire.read(io.BytesIO(content)), p.AnyRequest).things
    assert (bytes(first.data.data), second) == (data.tobytes(), p.NewBuffer("b", 4))


def test_a_message_that_is_cut_short_is_the_end():
    content = sent(p.Ran(p.Blob(bytes(16)), [], []))
    assert all(wire.read(io.BytesIO(content[:length])) is None for length in range(len(content)))


@pytest.mark.parametrize(
    "text",
    [
        b'{"type": "Adapters", "names": [1]}',
        b'{"type": "Open", "adapter": null}',
        b'{"type": "Done", "run": "this"}',
        b"cos\nsystem\n",
    ],
)
def test_a_reply_is_held_to_its_type(text):
    with pytest.raises(ValueError):
        wire.decode([text], p.Reply)
