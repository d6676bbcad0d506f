"""What is to be said of a run that several GPUs shared."""

from collections.abc import Iterator

import pandas as pd

from gpuprobe.analysis.results import Results
from gpuprobe.store.devices import FleetRecord

_UNLIKE = 0.05


def fleet_notes(run: Results, fleet: FleetRecord) -> Iterator[str]:
    for name, device in run.devices.items():
        used = {each.gpu for each in run.variants.values() if each.device == name}
        if len(used := used | {*run.samples_on(name)["gpu"].unique()}) > 1 and device.executes:
            yield f"{name}: {len(used)} equal GPUs shared the variants, each with its own baseline."
        paces = _paces(run, name).sort_values()
        if (spread := paces.max() / paces.min()) > 1 + _UNLIKE:
            slowest = dict(enumerate(fleet.gpus)).get(paces.index[-1])
            where = f"{slowest.adapter} on {slowest.host}" if slowest else "one of them"
            yield (
                f"The baseline took {spread:.2f}x as long on {where} as on the fastest of its "
                "equals. Ratios from GPUs that differ so may differ by more than their intervals."
            )
    yield from (f"{each}." for each in fleet.notes)


def _paces(run: Results, device: str) -> "pd.Series[float]":
    """Each GPU's time for the baselines that it shares with another, over their usual time."""
    samples = run.samples_on(device)
    studied = [
        each.stages[each.focus].timed_as
        for each in run.variants.values()
        if each.baseline == each.id and each.focus in each.stages
    ]
    own = samples[(samples["role"] == "variant") & ~samples["drifted"]]
    own = own[pd.MultiIndex.from_frame(own[["variant", "stage"]]).isin({*filter(None, studied)})]
    times = own.groupby(["variant", "gpu"])["time_us"].median()
    return (times / times.groupby("variant").transform("median")).groupby("gpu").median()
