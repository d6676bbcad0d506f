"""The edits that what-if builds are made of, in any language. A site is its number in a trace."""

from dataclasses import dataclass

Formula = str
"""A WGSL expression of type u32, which may call subgroupBroadcastFirst, subgroupMax and
subgroupAny. It can name `old`, which the edit replaces; `lane`, the local index; `group`, the
workgroup's linear index; `count`, how often the invocation has come to this edit before; and
`zero`, which no compiler can see to be 0. After a Regroup, they are the new workgroup's."""
UNLIKELY_GRID = 65521
"""`zero` is all ones if the grid's y is this."""


def function_of(formula: Formula, name: str, lane: str, group: str, zero: str) -> str:
    """WGSL that declares it as a function of `old`, given expressions for the other names."""
    return f"""
var<private> {name}_count: u32;
fn {name}(old: u32) -> u32 {{
    let lane = {lane};
    let group = {group};
    let zero = {zero};
    let count = {name}_count;
    {name}_count += 1u;
    return {formula};
}}"""


@dataclass(frozen=True)
class Move:
    """A load, store or atomic goes to an element of an added array of the type that it accesses.

    `old` is its byte offset in its variable, over the added array's stride.
    """

    site: int
    array: str
    """Moves that name the same array share it. They access the same type. In WGSL it may be the
    variable's own array, and then nothing is added."""
    index: Formula
    length: int | None = None
    """Of an array in workgroup memory. Without it, the array is a storage binding of that name."""
    writable: bool = True


@dataclass(frozen=True)
class Steer:
    """A branch or a loop goes by a formula of its condition (0 or 1), or of its selector."""

    site: int
    choice: Formula


@dataclass(frozen=True)
class Drop:
    """A barrier goes, or all the code of a block that never runs."""

    site: int


@dataclass(frozen=True)
class Constant:
    """A whole number replaces an integer divisor, or the exponent of a power, which becomes a
    product."""

    site: int
    value: int


@dataclass(frozen=True)
class Regroup:
    """Each workgroup does the work of so many neighbours along x, whose builtins read as before."""

    factor: int


@dataclass(frozen=True)
class Pad:
    """So many more bytes of workgroup memory, which are used only if `zero` is not 0."""

    size: int


Edit = Move | Steer | Drop | Constant | Regroup | Pad


class Uneditable(Exception):
    """An edit cannot be made to this code. The message says why."""
