"""Which rounds the control kernel shows to have run at another speed than the rest."""

import numpy as np

from gpuprobe.model.plan import Array
from gpuprobe.stats.estimates import FEWEST_FOR_INTERVAL

_LEAST_TOLERANCE = 0.02
"""Ratios of neighbouring passes move by less than this across a GPU's whole clock range."""
_SIGMA_PER_MEDIAN_STEP = 1.05
"""For normal noise, the standard deviation over the median gap between two samples."""


def drifted_rounds(rounds: Array, control_us: Array) -> Array:
    """The rounds to leave out, from one block's control samples in the order taken."""
    if len(rounds) < 2:
        return rounds[:0]
    levels = np.log(control_us)
    numbers, starts = np.unique(rounds, return_index=True)
    medians = np.array([np.median(each) for each in np.split(levels, starts[1:])])
    # Disturbances only ever slow a device, so its own speed is near the fast end.
    reference = np.quantile(medians, 0.25, method="lower")
    noise = _SIGMA_PER_MEDIAN_STEP * np.median(np.abs(np.diff(levels)))
    # One sample is noisier than a median, but it alone shows a change late in a round.
    worst = np.maximum.reduceat(np.abs(levels - reference), starts)
    departure = np.maximum(np.abs(medians - reference), worst / 2)
    # On a machine that never settles, the calmest third stands, with wide intervals.
    calmest = np.sort(departure)[: max(len(departure) // 3, FEWEST_FOR_INTERVAL)]
    tolerance = max(_LEAST_TOLERANCE, 3 * noise, calmest[-1])
    drifted: Array = numbers[departure > tolerance]
    return drifted
