"""What `capture` found, as it is kept beside the experiments."""

from dataclasses import dataclass
from typing import Literal

SUMMARY = "capture.json"
Agreement = Literal["exactly", "within rounding", "as GPUs differ"]
"""The closest first."""


@dataclass(frozen=True)
class KernelRecord:
    name: str
    label: str
    """The application's own name for it."""
    variables: list[str]
    """Those that it binds, which tell kernels apart where labels do not."""
    experiment: str | None
    """The name of its file, if it has one."""
    share: float | None
    time_us: float | None
    """Of all its dispatches together."""
    dispatches: int
    empty: int
    """Further dispatches, of no workgroups."""
    sampled: int
    """The dispatches that were not only counted."""
    replayed: int
    """Of those, the ones that gave the application's output."""
    agreement: Agreement | None
    """Of the least close of those."""
    represented: int
    """The replayed dispatches, with the later ones like them that were only counted."""
    unordered: list[str]
    """The outputs that are compared in any order."""
    is_idle: bool
    """It changed nothing, so its output proves nothing."""
    reason: str | None
    """Why the first that did not replay did not."""
