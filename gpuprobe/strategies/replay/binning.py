"""Finds the bins of an output that is filled through an array of atomic counters."""

from collections.abc import Iterator, Mapping

import numpy as np

from gpuprobe.measure.reference import untouched
from gpuprobe.model.job import Job
from gpuprobe.model.plan import Array, Output
from gpuprobe.workloads.capture.bins import Bins, rows_of

_NO_BIN = -1


def bins_of(
    job: Job, output: Output, is_written: Array | None, actual: Mapping[str, Array]
) -> Array | None:
    """The bin of each row, by the first guess that the replay bears out. `is_written` has an
    element for each equal part of the output."""
    assert output.expected is not None
    rows = rows_of(output.expected)
    if not rows.ndim or rows.nbytes != output.expected.nbytes:
        return None
    parts = np.ones(len(rows), bool) if is_written is None else is_written
    used = np.asarray(parts.reshape(len(rows), -1).any(axis=1))
    for counters in job.plan.outputs:
        assert counters.expected is not None
        ends = [rows_of(each) for each in (untouched(job, counters), counters.expected)]
        if counters.unordered or ends[0].dtype.kind not in "iu":
            continue
        low, high = np.sort([each.reshape(-1).astype("i8") for each in ends], axis=0)
        for labels in _guesses(low[low < high], high[low < high], used):
            if not Bins(output, labels).are_mixed_up(actual[output.resource]):
                return labels
    return None


def _guesses(low: Array, high: Array, used: Array) -> Iterator[Array]:
    """From the range of tickets that each counter handed out."""
    if low.size < 2:
        return
    [places], counts = np.nonzero(used), high - low
    labels = np.full(len(used), _NO_BIN, "i4")
    if places.size and places.size % counts.sum() == 0:
        # The bins lie in the order of their counters, with as many rows for each ticket.
        labels[places] = np.repeat(np.arange(low.size), counts * (places.size // counts.sum()))
        yield labels
    if (low[1:] >= high[:-1]).all() and not used[high[-1] :].any():
        # Each ticket is a row, though not all of them were written.
        labels[places] = np.searchsorted(high, places, "right")
        yield labels
