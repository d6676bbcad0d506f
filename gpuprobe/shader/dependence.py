"""Which sites follow values from memory. It goes by variables and not by their order, and so may
find too many."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple, TypeVar

from gpuprobe.model.trace import Site

T = TypeVar("T")
Flows = Iterable[tuple[Iterable[object], object]]
"""Values, and one that is made of them. Each language names values in its own way."""


class Result(NamedTuple):
    """What a load or an atomic gives."""

    site: int


def closure(starts: Iterable[T], following: Callable[[T], Iterable[T]]) -> set[T]:
    found = set(starts)
    waiting = [*found]
    while waiting:
        new = set(following(waiting.pop())) - found
        found |= new
        waiting += new
    return found


def with_sources(
    sites: Sequence[Site], flows: Flows, inputs: Sequence[Iterable[object]]
) -> Iterator[Site]:
    """`inputs` has the values that make each site's address or condition."""
    users = defaultdict[object, list[object]](list)
    for sources, made in flows:
        for source in sources:
            users[source].append(made)

    def made_of(*starts: object) -> set[object]:
        return closure(starts, users.__getitem__)

    atomics = {n: made_of(Result(n)) for n, site in enumerate(sites) if site.kind == "atomic"}
    data = made_of(*(Result(n) for n, site in enumerate(sites) if _reads_data(site)))
    for site, own in zip(sites, map(set, inputs), strict=True):
        follows = tuple(n for n, reached in atomics.items() if own & reached)
        yield replace(site, follows=follows, indirect=bool(own & data)) if own else site


def _reads_data(site: Site) -> bool:
    is_element = site.space in ("storage", "address") and site.offset is None
    return site.kind == "load" and (is_element or site.space == "texture")
