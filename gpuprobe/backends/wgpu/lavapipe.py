"""The threads on which lavapipe runs compute shaders, as Linux shows them."""

import os
import sys
import time
from contextlib import suppress
from itertools import groupby, pairwise
from pathlib import Path


def spread_compute_threads() -> list[int]:
    """Gives each of them cores of its own, and returns their ids.

    Linux may otherwise wake two on one core, for seconds on end and in one process only. Its
    dispatches then take twice as long as those of the others.
    """
    threads: list[int] = []
    if sys.platform == "linux":
        cores = sorted(os.sched_getaffinity(0))
        with suppress(OSError):  # A thread may end at any time.
            for pool in _compute_pools():
                for place, thread in enumerate(pool):
                    os.sched_setaffinity(thread, cores[place % len(cores) :: len(pool)])
                threads += pool
    return threads


def processor_time(threads: list[int]) -> float:
    """The seconds for which these have run, or 0 if one has ended."""
    with suppress(OSError):
        # The clock that pthread_getcpuclockid would name, had Python started the thread.
        return sum(time.clock_gettime(~thread << 3 | 6) for thread in threads)
    return 0


def _compute_pools() -> list[list[int]]:
    """They have no name, but are started right after as many named threads, which rasterize."""

    def rasterizes(thread: Path) -> bool:
        return (thread / "comm").read_bytes().startswith(b"llvmpipe-")

    by_age = Path("/proc/self/task").iterdir()
    runs = [(key, [int(each.name) for each in run]) for key, run in groupby(by_age, rasterizes)]
    return [after[: len(run)] for (is_named, run), (_, after) in pairwise(runs) if is_named]
