"""Gives each of lavapipe's compute threads cores of its own.

Linux may otherwise wake two of them on one core, for seconds on end and in one process only. Its
dispatches then take twice as long as those of the others.
"""

import os
import sys
from contextlib import suppress
from itertools import groupby, pairwise
from pathlib import Path


def spread_lavapipe() -> None:
    if sys.platform != "linux":
        return
    cores = sorted(os.sched_getaffinity(0))
    with suppress(OSError):  # A thread may end at any time.
        for pool in _compute_pools():
            for place, thread in enumerate(pool):
                os.sched_setaffinity(thread, cores[place % len(cores) :: len(pool)])


def _compute_pools() -> list[list[int]]:
    """They have no name, but are started right after as many named threads, which rasterize."""

    def rasterizes(thread: int) -> bool:
        return Path(f"/proc/self/task/{thread}/comm").read_text().startswith("llvmpipe-")

    threads = sorted(map(int, os.listdir("/proc/self/task")))
    runs = [(is_named, [*run]) for is_named, run in groupby(threads, rasterizes)]
    return [after[: len(run)] for (is_named, run), (_, after) in pairwise(runs) if is_named]
