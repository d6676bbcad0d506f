"""What a page may answer to each request. Nothing that it sends is trusted."""

import re
from typing import Annotated, Any

from msgspec import Meta
from msgspec.structs import astuple

from gpuprobe.backends import protocol as p
from gpuprobe.backends import wire
from gpuprobe.escapes import printable
from gpuprobe.model.device import DriverReport
from gpuprobe.model.web_device import AdapterInfo, web_device

_JSON_BYTES = 4 << 20
_LONGEST_WORDS = 4000
_LONGEST_S = 1e6
_Name = Annotated[str, Meta(pattern=r"\A[a-zA-Z0-9_-]{1,80}\Z")]
_NEEDED_LIMITS = re.findall(
    r"\S+",
    """maxBindGroups maxBufferSize maxComputeInvocationsPerWorkgroup maxComputeWorkgroupSizeX
    maxComputeWorkgroupSizeY maxComputeWorkgroupSizeZ maxComputeWorkgroupStorageSize
    maxComputeWorkgroupsPerDimension maxStorageBufferBindingSize maxStorageBuffersPerShaderStage
    maxTextureArrayLayers maxTextureDimension1D maxTextureDimension2D maxTextureDimension3D
    maxUniformBufferBindingSize minStorageBufferOffsetAlignment minUniformBufferOffsetAlignment""",
)


class Describe(p.Message):
    """In place of Open: a page has one adapter, and knows nothing of gpuprobe's terms."""

    without: list[str]


class Described(p.Message):
    runtime: str
    version: str
    about: AdapterInfo
    features: Annotated[list[_Name], Meta(max_length=256)]
    limits: Annotated[dict[_Name, Annotated[int, Meta(ge=0, le=2**53)]], Meta(max_length=256)]


class Lost(p.Message):
    """In place of any reply: the page's device is."""

    words: str
    was_hidden: bool = False


class Unseen(p.Message):
    """In place of Ran: the commands ran, but the page was hidden or frozen meanwhile."""


_REPLIES: dict[type, Any] = {
    p.Open: Described,
    p.Collect: p.Compiled,
    p.Run: p.Ran | Unseen,
    p.Rest: p.Rested,
}


def most_bytes(request: p.Message) -> int:
    """Of its reply."""
    return _JSON_BYTES + (sum(_sizes(request)) if isinstance(request, p.Run) else 0)


def reply_to(request: p.Message, parts: wire.Parts) -> p.Message:
    """Raises ValueError unless this is a reply to that very request."""
    kind = _REPLIES.get(type(request), p.Done) | p.Failure | Lost
    reply: p.Message = wire.decode(parts, kind)
    match request, reply:
        case _, p.Failure() | Lost():
            reply.words = " ".join(_words(reply.words).split())
        case _, Described(runtime, version, about, features, limits):
            if lacking := [name for name in _NEEDED_LIMITS if not limits.get(name)]:
                raise ValueError(f"a device without the limit {lacking[0]}")
            # How many it compiles at once is unknown, so only the first is blamed for a hang.
            return p.Opened(web_device(runtime, version, about, features, limits), 1.0, compilers=1)
        case p.Collect(names), p.Compiled(outcomes):
            if not outcomes or outcomes.keys() - set(names):
                raise ValueError("the outcomes of other pipelines than those asked for")
            for name, said in outcomes.items():
                outcomes[name] = _words(said) if isinstance(said, str) else DriverReport()
        case p.Run(submissions), p.Ran(stamps, clocks, reads):
            if [each.data.nbytes for each in (stamps, *reads)] != _sizes(request):
                raise ValueError("other amounts of data than were asked for")
            times_us = [time for each in clocks for time in astuple(each)]
            if len(clocks) != sum(each.clocked for each in submissions) or not all(
                0 <= each / 1e6 < _LONGEST_S for each in times_us
            ):
                raise ValueError("times that cannot be those asked for")
        case _, p.Rested(busy_s) if not 0 <= busy_s < _LONGEST_S:
            raise ValueError("a time that cannot be")
    return reply


def _sizes(run: p.Run) -> list[int]:
    return [8 * run.stamps, *(each.size for each in run.reads)]


def _words(text: str) -> str:
    return printable(text[:_LONGEST_WORDS])
