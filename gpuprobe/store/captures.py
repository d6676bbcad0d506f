"""What `capture` found, as it is kept beside the experiments."""

from dataclasses import dataclass

SUMMARY = "capture.json"


@dataclass(frozen=True)
class KernelRecord:
    name: str
    label: str
    """The application's own name for it."""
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
    exact: int
    """Of those, the ones that gave its very bits."""
    unordered: list[str]
    """The outputs that are compared in any order."""
    is_idle: bool
    """It changed nothing, so its output proves nothing."""
    reason: str | None
    """Why the first that did not replay did not."""
