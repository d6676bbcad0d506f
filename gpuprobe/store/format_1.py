"""Finds lost lines in runs of format 1, which did not number them, by what a whole run is like.

Each function raises a ValueError that says what is missing.
"""

import hashlib
import math
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from gpuprobe.store.format import Manifest, VariantRecord

if TYPE_CHECKING:
    import pandas as pd

_FEWEST_CONTROLS = 3


def check_variants(
    manifest: Manifest, variants: Mapping[int, VariantRecord], lines: Sequence[VariantRecord]
) -> None:
    if manifest.complete and not _has_every_variant(manifest, [*variants.values()]):
        raise ValueError(f"the variants after {len(variants) - 1} are missing")
    with_outputs = {line.id for line in lines if line.outputs or manifest.kind == "check"}
    for number in with_outputs:
        record = variants[number]
        if record.status == "ok" and record.baseline == number and not record.outputs:
            raise ValueError(f"variant {number}: its outputs are missing")


def check_samples(manifest: Manifest, samples: "pd.DataFrame") -> None:
    """A variant that reached its margin skips rounds, so its own lost samples may not show."""
    if samples.empty or not _always_reads(manifest):
        return
    blocks = samples.groupby("round")["block"].first()
    if blocks.index[-1] >= len(blocks):
        raise ValueError("a whole round is missing")
    # A sweep may have ended in the middle of a round. Resuming it began new blocks.
    least_later = blocks[::-1].cummin()[::-1].shift(-1).fillna(0 if manifest.complete else math.inf)
    samples = samples[samples["round"].isin(blocks.index[least_later <= blocks.cummax()])]
    controls = (samples["role"] == "control").groupby(samples["round"]).sum()
    if (controls < _FEWEST_CONTROLS).any():
        raise ValueError(f"a line of round {controls.idxmin()} is missing")

    # Rounds time the same series if they are of one block, and their twins of one stage.
    twins = samples[samples["role"] == "twin"].groupby("round")["stage"].first().cat.codes
    series = samples[samples["role"] != "control"]
    series = series.assign(twinned=series["round"].map(twins).fillna(-1))
    series["nth"] = series.groupby(["block", "twinned"])["round"].rank("dense")
    spans = series.groupby(["block", "twinned", "variant", "stage", "twin"], observed=True)["nth"]
    table = spans.agg(["min", "max", "nunique"]).reset_index()
    # Every series is in the first of them, and a twin skips none.
    gaps = table[(table["min"] > 1) | ((table["twin"] > 0) & (table["nunique"] < table["max"]))]
    if len(gaps):
        raise ValueError(f"a sample of variant {gaps['variant'].iloc[0]} is missing")


def _always_reads(manifest: Manifest) -> bool:
    """Other timers may fail to read, which leaves the same gap as a lost line."""
    on_vulkan = all(each.backend == "Vulkan" for each in manifest.devices.values())
    return on_vulkan and manifest.timer is not None and manifest.timer.is_direct


def _has_every_variant(manifest: Manifest, records: Sequence[VariantRecord]) -> bool:
    experiment = manifest.experiment
    if manifest.kind == "ablate":
        return {*experiment.axes.get("removed", ())} <= {r.values["removed"] for r in records}
    combinations = math.prod(map(len, (experiment.inputs | experiment.axes).values()))
    if len(records) == combinations * len(manifest.devices):
        return True
    # Some were pruned. Which, only the fingerprint tells, as `where` is a stranger's code.
    listing = repr([(record.values, record.fingerprint or "") for record in records])
    return hashlib.sha256(listing.encode()).hexdigest()[:16] == manifest.fingerprint
