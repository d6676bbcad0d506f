"""Keeps what is worked out from the last few programs, since each is built on many times."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TypeVar

from gpuprobe.model.plan import Program

T = TypeVar("T")


@dataclass(frozen=True)
class _Known:
    key: str
    cited: Hashable
    program: Program = field(compare=False)


def by_program(function: Callable[..., T]) -> Callable[..., T]:
    """For a function of a program and of hashable values. What it gives must not be changed."""
    kept = lru_cache(16)(lambda known, *more: function(known.program, *more))

    def shared(program: Program, *more: Hashable) -> T:
        cited = program.listing, *program.origins, *program.sources.items()
        return kept(_Known(program.key, cited, program), *more)

    return shared
