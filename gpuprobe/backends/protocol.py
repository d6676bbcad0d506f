"""All that a back end does: describe its device, compile, create, run commands and read back.

It knows nothing of jobs, checks or rounds. Every message is JSON, with its arrays beside it as
blobs (wire.py), so a back end need not be Python, nor be trusted.
"""

from typing import Any, Generic, Literal, Protocol, TypeVar

from msgspec import Struct

from gpuprobe.model.device import DeviceInfo, DriverReport

MOST_STAMPS = 2048
"""In one Run."""
ROW_ALIGNMENT = 256
"""In a buffer, each row of a texture starts at a multiple of this."""


class Blob:
    """Bytes that travel beside a message's JSON."""

    def __init__(self, data: Any) -> None:
        self.data = memoryview(data)


class Message(Struct, tag=True, omit_defaults=True, forbid_unknown_fields=True):
    pass


class Range(Struct, array_like=True, frozen=True):
    """Part of a buffer; or, with a size of zero, a texture or a sampler."""

    name: str
    offset: int = 0
    size: int = 0


# Things to create. Their names follow from their content, so each crosses once.


class NewBuffer(Message):
    name: str
    size: int
    data: Blob | None = None
    pointers: dict[int, Range] = {}
    """At each of these offsets, the device's address of a range replaces eight bytes of `data`."""


class Level(Struct, array_like=True):
    """A mip level's size, and where it lies in a buffer that it is copied to or from."""

    layers: int
    height: int
    width: int
    offset: int
    pitch: int
    """The bytes from one row to the next."""


class NewTexture(Message):
    name: str
    dimension: str
    """As a plan's Texture has it."""
    format: str
    levels: list[Level]
    storage: bool


class NewSampler(Message):
    name: str
    filter: str
    minify: str
    mipmap: str
    address: tuple[str, str, str]
    lod: tuple[float, float]
    compare: str | None


class NewCall(Message):
    """A pipeline with its resources and its grid, ready to be put in a pass."""

    name: str
    pipeline: str
    resources: list[Range]
    """One for each of the pipeline's bindings, or for each element of one that is an array."""
    workgroups: tuple[int, ...] = ()
    indirect: Range | None = None
    push: bytes = b""
    pointers: dict[int, Range] = {}
    """Those in `push`, as in a NewBuffer."""


Thing = NewBuffer | NewTexture | NewSampler | NewCall


class Slot(Struct):
    """An entry of a bind group's layout, in WebGPU's words."""

    group: int
    index: int
    kind: str
    layout: dict[str, str]
    """A storage texture that declares no format has "f32", "i32" or "u32" for one."""
    count: int | None = None
    """The length of an array of bindings; 0 if the code leaves it open."""


class Pipeline(Struct):
    name: str
    language: Literal["wgsl", "spirv"]
    code: Blob
    entry: str
    bindings: list[Slot]
    push_bytes: int
    overrides: dict[str, float]
    checks: bool
    subgroup: int | None
    width: int
    """The workgroup's size along x."""


# Commands.


class Pass(Message):
    calls: list[str]
    begin: int | None = None
    end: int | None = None
    """With `begin`, the timestamps that it writes."""
    primers: dict[int, int] = {}
    """The calls in these places are first dispatched empty, between this timestamp and the next."""


class Transfer(Message):
    source: Range
    target: Range


class Clear(Message):
    buffer: str


Command = Pass | Transfer | Clear


class Submission(Struct):
    commands: list[Command]
    clocked: bool = False
    """Run it alone, and note how long that takes by the host's clocks."""


# Replies.


class Done(Message):
    pass


class Adapters(Message):
    names: list[str]
    """The best first."""


class Opened(Message):
    device: DeviceInfo
    period_ns: float
    """Of a timestamp's tick."""
    compilers: int
    """How many pipelines it compiles at once."""


class Compiled(Message):
    outcomes: dict[str, DriverReport | str]
    """A report, or the compiler's error."""


class Clocked(Struct):
    wall_us: float
    processor_us: float
    shading_us: float = 0
    """The part of that in which a software GPU ran shaders, where it can be told."""


class Ran(Message):
    stamps: Blob
    """Eight bytes each, in ticks."""
    clocks: list[Clocked]
    reads: list[Blob]


class Rested(Message):
    busy_s: float
    """How long it had been busy without a pause."""


class Failure(Message):
    """In place of any reply. The back end goes on working."""

    words: str
    is_bad_input: bool = False
    is_lacking: bool = False
    """The device cannot do it, although its features and limits do not say so."""


Reply = Done | Adapters | Opened | Compiled | Ran | Rested | Failure
R = TypeVar("R", bound=Message)


# Requests, each with the type of its reply.


class Request(Message, Generic[R]):
    pass


class ListAdapters(Request[Adapters]):
    pass


class Open(Request[Opened]):
    """Opening a device again drops all that the last one held."""

    adapter: str | None


class Compile(Request[Done]):
    """Starts on these, in order, and replies at once."""

    pipelines: list[Pipeline]


class Collect(Request[Compiled]):
    """Waits for one of these pipelines, and gives all of them that are done."""

    names: list[str]


class Create(Request[Done]):
    things: list[Thing]


class Free(Request[Done]):
    names: list[str]
    """Of things and pipelines."""


class Run(Request[Ran]):
    submissions: list[Submission]
    stamps: int = 0
    """How many timestamps they write, numbered from 0."""
    reads: list[Range] = []


class KeepBusy(Request[Done]):
    """Runs a call over and over in the background, with more rows of workgroups as it has time."""

    call: str


class Rest(Request[Rested]):
    """Ends that, once the device has been busy for so long without a pause."""

    after_s: float


AnyRequest = ListAdapters | Open | Compile | Collect | Create | Free | Run | KeepBusy | Rest
PAUSE_S = 1.0
"""After a pause this long, a GPU may have lowered its clock."""


class Backend(Protocol):
    @property
    def ended(self) -> bool: ...

    def ask(self, request: Request[R], timeout: float) -> R:
        """Raises InputError, Skip or GpuFailure for a Failure. After GpuTimeout or WorkerDied, it
        has ended."""

    def now(self) -> float:
        """The seconds by which pauses and budgets are measured."""

    def close(self) -> None: ...
