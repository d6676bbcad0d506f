"""A run's samples, boiled down to a time, a ratio and an interval for each series."""

import math
from collections.abc import Mapping

import numpy as np
import pandas as pd

from gpuprobe.model.plan import FRAME, Array
from gpuprobe.stats.batches import WALL_BIAS
from gpuprobe.stats.drift import drifted_rounds
from gpuprobe.stats.estimates import Means, Samples, levels, paired_ratios, twin_noise
from gpuprobe.store.devices import TimerRecord
from gpuprobe.store.format import VariantRecord

SERIES = ["variant", "stage", "twin"]
TIMING_COLUMNS = ["time_us", "ratio", "ratio_low", "ratio_high", "noise_floor", "rounds"]
_LASTING = 0.003
"""The margin for what outlasts a sweep. An H100's pace moves by up to 0.8% over minutes, which
code that waits for memory does not feel, and that moves ratios by up to this much."""


def drifted(samples: pd.DataFrame) -> "pd.Series[bool]":
    """Whether each sample is of a round that ran at another speed than the rest of its block."""
    controls = samples[samples["role"] == "control"]
    flagged = [
        drifted_rounds(block["round"].to_numpy(), block["time_us"].to_numpy())
        for _, block in controls.groupby("block")
    ]
    return samples["round"].isin(np.concatenate([[], *flagged]))


def timings(
    samples: pd.DataFrame,
    variants: Mapping[int, VariantRecord],
    timer: TimerRecord | None,
    is_replicated: bool = False,
) -> pd.DataFrame:
    """A row for each series of the steady samples: SERIES, then TIMING_COLUMNS."""
    steady = samples[(samples["role"] != "control") & ~samples["drifted"]]
    groups = steady.groupby(SERIES, observed=True)
    table = groups["process"].first().reset_index().astype({"stage": str})
    taken = numbered(steady, groups.ngroup().to_numpy())
    baseline_of = _baseline_series(table, variants)
    times, ratios = levels(taken, len(table)), paired_ratios(taken, baseline_of)

    # Through the ratio, so that times and ratios agree, also between blocks at different clocks.
    through_ratio = times.mean[baseline_of] + ratios.mean
    table["time_us"] = np.exp(np.where(ratios.count > 0, through_ratio, times.mean))
    hidden, table["noise_floor"] = _noise(table, ratios, baseline_of, is_replicated)
    rounding = rounding_us(timer) / table["time_us"].to_numpy()
    lasting = _LASTING if is_replicated else 0
    lasting = math.hypot(lasting, WALL_BIAS if timer and timer.mode == "wall clock" else 0)
    margin = np.sqrt(ratios.margin() ** 2 + hidden**2 + rounding**2 + lasting**2)
    margin[baseline_of == np.arange(len(table))] = 0
    table["ratio"] = np.exp(ratios.mean)
    table["ratio_low"] = np.exp(ratios.mean - margin)
    table["ratio_high"] = np.exp(ratios.mean + margin)
    table["rounds"] = np.where(ratios.count > 0, ratios.rounds, times.rounds)
    return table[SERIES + TIMING_COLUMNS]


def rounding_us(timer: TimerRecord | None) -> float:
    """How far the timer's step can move a time, however many samples are taken."""
    return timer.step_ns / 2000 if timer and timer.step_ns and timer.is_direct else 0


def numbered(samples: pd.DataFrame, series: Array) -> Samples:
    replicates = samples.groupby(["block", "replicate"]).ngroup().to_numpy()
    return Samples(series, samples["round"].to_numpy(), replicates, samples["time_us"].to_numpy())


def _baseline_series(table: pd.DataFrame, variants: Mapping[int, VariantRecord]) -> Array:
    keys = list(table[SERIES].itertuples(index=False, name=None))
    numbers = {key: number for number, key in enumerate(keys)}

    def baseline(variant: int, stage: str) -> int:
        chosen = variants[variant].baseline if variant in variants else None
        record = variants[chosen].stages.get(stage) if chosen is not None else None
        return numbers.get((*record.timed_as, 0), -1) if record and record.timed_as else -1

    return np.array([baseline(variant, stage) for variant, stage, _ in keys], int)


def _noise(
    table: pd.DataFrame, ratios: Means, baseline_of: Array, is_replicated: bool
) -> tuple[Array, Array]:
    """Each series' hidden margin and noise floor, from its baseline's twins."""
    hidden, floor = np.zeros(len(table)), np.full(len(table), np.nan)
    process, variant = table["process"].to_numpy(), table["variant"].to_numpy()
    is_twin, elsewhere = table["twin"].to_numpy() > 0, process != process[baseline_of]
    for baseline in np.unique(baseline_of[is_twin & (baseline_of >= 0)]):
        paired = baseline_of == baseline
        for foreign in (False, True):
            twins = paired & is_twin & (elsewhere == foreign)
            margin, noise = twin_noise(ratios.mean[twins], ratios.error[twins], is_replicated)
            # A variant in another process has both kinds of noise.
            affected = paired & (elsewhere | (not foreign))
            floor[affected] = np.fmax(floor[affected], noise)
            if table["stage"].iloc[baseline] == FRAME:
                # Stages without twins of their own borrow the frame's margin.
                same_input = (baseline_of >= 0) & (variant[baseline_of] == variant[baseline])
                twinless = same_input & ~np.isin(baseline_of, baseline_of[is_twin])
                affected |= twinless & (elsewhere | (not foreign))
            hidden[affected] = np.maximum(hidden[affected], margin)
    return hidden, floor
