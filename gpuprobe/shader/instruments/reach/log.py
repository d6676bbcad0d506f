"""What the reach instrument logs: a word for strays, then two for each array in a buffer."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from gpuprobe.model.plan import Array

LOG = "gpuprobe_reach"
POINTED = "*"
"""Stands for all arrays that are reached through a device address."""
UNSIZED_BINDINGS = 16
"""The length to which an unsized array of bindings is held."""
STRAYS = 0
CAUGHT, ESCAPED = 1, 2


class Probe(NamedTuple):
    """One array in a buffer. A binding has several if its types or their arrays are several."""

    binding: str
    stride: int
    length: int | None = None
    """None for a runtime-sized array."""


class Reach(NamedTuple):
    bytes: dict[str, int]
    """How long each runtime-sized array would have to be. For POINTED, in elements."""
    overruns: dict[str, float]
    """For each binding with a fixed array that is too short, how many times as long it must be."""
    writers: dict[str, int]
    """How many invocations stored to each, not counting atomics."""
    strays: int
    """The worst index that no length would mend: 0 for none, CAUGHT for one that is negative or
    past a buffer's fixed array, or ESCAPED for one outside an array that nothing checks, such as
    one in workgroup memory."""


def words(probe: int) -> tuple[int, int]:
    """The words for a probe's length and for its writers."""
    return 2 * probe + 1, 2 * probe + 2


def blank(probes: Sequence[Probe]) -> list[int]:
    return [0] * (1 + 2 * len(probes))


def decode(log: Array, probes: Sequence[Probe]) -> Reach:
    needed, writers = Counter[str](), Counter[str]()
    overruns: dict[str, float] = {}
    for at, (binding, stride, fixed) in enumerate(probes):
        length, count = log[[*words(at)]].tolist()
        if not fixed:
            needed[binding] = max(needed[binding], length * stride)
        elif length > fixed:
            overruns[binding] = max(overruns.get(binding, 0), length / fixed)
        writers[binding] = max(writers[binding], count)
    strays = int(log[STRAYS]) | (CAUGHT if overruns else 0)
    return Reach(dict(needed), overruns, dict(writers), min(strays, ESCAPED))
