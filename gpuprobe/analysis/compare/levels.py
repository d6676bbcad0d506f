"""How long each series of one run took, and how far another run of the same code might read."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from gpuprobe.analysis.results import Results
from gpuprobe.analysis.timings import SERIES, numbered, rounding_us
from gpuprobe.model.plan import Array
from gpuprobe.stats.estimates import replicated_means, variance_between

_BORROWED_FREEDOM = 8
"""A series' own spread is blended with its stage's usual one, as if from so many more samples."""
_STRETCHES = 4
_FEWEST_CALM = 6
_SLOW = 0.9


@dataclass(frozen=True)
class Level:
    """Logarithms of times, and variances of such logarithms."""

    time: float
    control: float
    """The control kernel, in this series' rounds."""
    sampling: float
    freedom: float
    """Of `sampling`."""
    pipeline: float
    """Between twins, beyond their sampling: where a driver happened to put a pipeline."""
    moment: float
    """Between stretches of the run, for all series alike. Another run is one more such stretch."""
    rounding: float
    """The share of the time by which the timer's step can move it."""
    fastest: float
    slow: float
    """Its fastest sample, and the one that nine in ten are within."""
    cores: float
    control_cores: float
    replicates: int


def has_processor_time(run: Results, device: str) -> bool:
    cores = run.samples_on(device)["cores"]
    return bool(len(cores)) and bool((cores > 0).all())


def levels(run: Results, device: str, processor_time: bool) -> dict[tuple[int, str], Level]:
    samples, is_replicated = run.samples_on(device), run.is_replicated(device)
    if processor_time:  # What disturbs a round leaves this alone, so no round is left out.
        samples = samples.assign(log=np.log(samples["time_us"] * samples["cores"]))
    else:
        samples = samples[~samples["drifted"]]
        samples = samples.assign(log=np.log(samples["time_us"]))
    is_control = samples["role"] == "control"
    controls, samples = samples[is_control].groupby("round"), samples[~is_control]
    if samples.empty:
        return {}
    groups = samples.groupby(SERIES, observed=True)
    table = groups.agg(cores=("cores", "max"), fastest=("log", "min"))
    table = table.assign(slow=groups["log"].quantile(_SLOW)).reset_index().astype({"stage": str})
    control_times = controls["log"].median()
    if processor_time:
        samples = _calm(samples, control_times)
        groups = samples.groupby(SERIES, observed=True)
    series, log = groups.ngroup().to_numpy(), samples["log"].to_numpy()
    means = replicated_means(series, numbered(samples, series).replicates, log, len(table))

    def in_its_rounds(by_round: "pd.Series[float]") -> Array:
        return samples["round"].map(by_round).groupby(series).median().to_numpy()

    table["time"], table["replicates"] = means.mean, means.count
    table["rounding"] = rounding_us(run.manifest.timer_of(device)) / np.exp(means.mean)
    table["control"] = control_times.median() if processor_time else in_its_rounds(control_times)
    table["control_cores"] = in_its_rounds(controls["cores"].min())

    spread = pd.Series(means.error**2 * means.count)
    usual = spread.groupby(table["stage"]).transform("mean").fillna(spread.mean())
    own = np.where(spread.isna(), 0, means.freedom)
    borrowed = min(_BORROWED_FREEDOM, own.sum())
    table["freedom"] = own + borrowed
    table["sampling"] = (own * spread.fillna(0) + borrowed * usual) / table["freedom"] / means.count
    # Borrowing must not hide that one series, such as one that spills, varies more than the rest.
    table["sampling"] = np.fmax(table["sampling"], means.error**2)
    table["pipeline"] = _between_twins(table, is_replicated)
    departures = samples["log"] - means.mean[series]
    moments = departures.groupby(samples["block"]).agg(_between_stretches)
    table["moment"] = 0 if is_replicated else moments.reindex(groups["block"].last()).to_numpy()
    variants = table[table["twin"] == 0].set_index(["variant", "stage"])
    fields = variants[list(Level.__annotations__)].itertuples(index=False)
    return {key: Level(*figures) for key, figures in zip(variants.index, fields, strict=True)}


def _calm(samples: pd.DataFrame, controls: "pd.Series[float]") -> pd.DataFrame:
    """The faster half of each series, as if all rounds had had the processor's typical clock.

    The control kernel shows that clock. It does not show the neighbours with whom a virtual machine
    shares its caches and cores, but those only ever slow a sample.
    """
    clock = samples["round"].map(controls - controls.median()).fillna(0)
    samples = samples.assign(log=samples["log"] - clock)
    logs = samples.groupby(SERIES, observed=True)["log"]
    return samples[
        logs.rank(method="first") <= np.maximum(logs.transform("size") / 2, _FEWEST_CALM)
    ]


def _between_twins(table: pd.DataFrame, is_replicated: bool) -> float:
    copies = (each for _, each in table.dropna(subset="sampling").groupby(["variant", "stage"]))
    found = [
        variance_between(each["time"].to_numpy(), each["sampling"].to_numpy(), is_replicated)
        for each in copies
        if len(each) > 1
    ]
    return float(np.mean(found)) if found else 0


def _between_stretches(departures: "pd.Series[float]") -> float:
    """Of one block's samples from their series' means, in the order taken."""
    stretches = np.array_split(departures.to_numpy(), min(_STRETCHES, len(departures)))
    return float(np.var([np.median(each) for each in stretches], ddof=1)) if stretches[1:] else 0
