"""Which grids of workgroups a device can run."""

import math
from collections.abc import Iterable, Sequence
from numbers import Integral

from gpuprobe.errors import InputError, Skip
from gpuprobe.model.device import DeviceInfo

MOST_WORKGROUPS = 2**32 - 1
"""No API states a limit on a whole grid. Lavapipe counts it in 32 bits and silently runs only the
remainder, and nothing would tell if another driver did the same."""


def grid_fault(counts: Sequence[int], device: DeviceInfo) -> str | None:
    """Why the device cannot be trusted to run all of this grid, if it cannot.

    An empty grid has no fault: it is how an indirect dispatch finds that there is nothing to do.
    """
    counts = [int(count) for count in counts]  # NumPy's integers would overflow.
    total, longest = math.prod(counts), device.limits["max-compute-workgroups-per-dimension"]
    if total > MOST_WORKGROUPS:
        return (
            f"{' x '.join(f'{count:,}' for count in counts)} workgroups are more than the "
            f"{MOST_WORKGROUPS:,} that a driver can count: give each workgroup more to do"
        )
    if total and max(counts) > longest:
        return f"{max(counts):,} workgroups in a row; the limit of {device.name} is {longest:,}"
    return None


def check_grid(stage: str, grid: object, device: DeviceInfo) -> None:
    """Refuses a direct dispatch that no device can run, and skips one that this one cannot."""
    counts = list(grid) if isinstance(grid, Iterable) else []
    whole = all(isinstance(count, Integral) and int(count) > 0 for count in counts)
    if not (whole and 1 <= len(counts) <= 3):
        raise InputError(
            f"{stage} is dispatched with {grid!r} workgroups: "
            "give a tuple of one to three whole numbers above 0"
        )
    if fault := grid_fault(counts, device):
        if math.prod(map(int, counts)) > MOST_WORKGROUPS:
            raise InputError(f"{stage}: {fault}")
        raise Skip(fault)
