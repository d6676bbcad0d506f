"""What a sample of one dispatch's workgroups did, whatever the language and the device."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from gpuprobe.model.plan import Array, View

Kind = Literal["block", "branch", "loop", "barrier", "load", "store", "atomic", "costly"]
Space = Literal["storage", "uniform", "workgroup", "private", "constant", "texture", "address"]
ACCESSES = ("load", "store", "atomic")
OUTSIDE = 0xFFFFFFFF
"""The offset of an access with an index out of bounds."""


class Operations(NamedTuple):
    """For one invocation, in scalars. A multiply-add is two; work on constants alone is none."""

    floating: int = 0
    integer: int = 0
    costly: int = 0
    """Those of the block's costly sites, which are in neither of the others."""


@dataclass(frozen=True)
class Site:
    """A place in a program. A block is code that an invocation runs all of, or none of.

    Every other site lies in a block, and runs as often. Sites are known by their place in a list,
    where a parent comes before its children.
    """

    kind: Kind
    file: str
    line: int
    parent: int | None = None
    """The block that it lies in. For a block, the innermost branch or loop of its function."""
    operation: str = ""
    """A branch's is if, switch, && or ||. An atomic's is load, store, add, sub, min, max, and, or,
    xor, exchange or compare-exchange. A barrier's is the memory that it orders: workgroup, storage
    or texture; or subgroup if only a subgroup waits, or fence if none does. A costly site's
    is /, % or a function. A load's is select if its value may be thrown away there."""
    space: Space | None = None
    """A function's own variables are private. They and constants are sites only where an index
    is not constant. A barrier that orders workgroup memory has that space."""
    variable: str = ""
    """What is accessed: for a resource, the name of its Binding."""
    size: int = 0
    """The bytes that one invocation accesses. For a costly site, its scalars."""
    element: int = 0
    """The bytes that its last varying index steps by: more than `size`, if it takes a member."""
    dtype: str = ""
    """NumPy's name for the scalars that are accessed or computed, if all are of one type."""
    type: str = ""
    """A name for the type that is accessed."""
    extent: int | None = None
    """The variable's bytes. A trace also has those of a buffer, as it was bound."""
    collective: bool = False
    """A whole subgroup makes this access together, and `size` is that of all of it."""
    offset: int | None = None
    """An access's offset, if it is always the same. A texture's is 0, and means nothing."""
    opens: bool = False
    """This block is the first of a function, of an arm or of a loop's body: it runs once for each
    call or trip. A loop's condition and the code after a `break` are further blocks."""
    operations: Operations = Operations()  # noqa: RUF009
    lines: tuple[int, ...] = ()
    """All lines of `file` on which a block has code."""
    calls: tuple[int, ...] = ()
    """The first blocks of the functions that a block calls."""
    follows: tuple[int, ...] = ()
    """The atomics on whose results its address or its condition may depend."""
    indirect: bool = False
    """That may depend on elements that were read from a buffer or a texture."""


class Events(NamedTuple):
    """Columns, in the order of workgroup, context and lane. A block's sites share their rows."""

    workgroup: Array
    """Its place in Trace.workgroups."""
    lane: Array
    """The local invocation index."""
    context: Array
    """A hash of the calls and the loop trips that led here. Lanes of one subgroup with the same
    context run together, as one request. The innermost loop's next trip has the next number."""
    whole: Array
    """Whether all events of that context were kept. These are a fair sample. The others are further
    early accesses to workgroup memory, and are only good for finding races."""
    offset: Array | None = None
    """An access's bytes from the start of its variable, or OUTSIDE."""
    interval: Array | None = None
    """For workgroup memory: how many barriers that order it came before."""
    value: Array | None = None
    """For a plain store to workgroup memory: a hash of what was stored. For a scalar integer
    division, remainder or `pow`: the bits of its right operand."""


class Overrun(NamedTuple):
    site: int
    at: int | None
    """An index that was out of bounds there, with the array's length. Of an invocation's overruns
    only the last is noted in such detail."""
    length: int | None


@dataclass(frozen=True, eq=False)
class Trace:
    sites: Sequence[Site]
    grid: tuple[int, int, int]
    workgroup_size: tuple[int, int, int]
    workgroups: Array
    """The sampled ones, as rising linear indices with x fastest: the first, the last, and one
    from each equal stretch between them."""
    executions: Sequence[Array]
    """For each site, exactly how often each [sampled workgroup, lane] ran it."""
    events: Mapping[int, Events]
    """For each site. Where there would be too many, runs of eight contexts are kept."""
    ran: Array
    """For each site, whether any invocation of the whole grid ran it."""
    overruns: Sequence[Overrun] = ()
    """From the whole grid too."""
    most_trips: int = 0
    """Of all its loops together, for any invocation of the whole grid."""
    views: Mapping[str, View] = field(default_factory=dict)
    """What each resource variable is bound to, with its size. Several may share a buffer."""
    subgroup_size: int | None = None
    """If the program uses subgroups: the size that it ran with, on which its work may depend."""
