"""What holds in every run that gpuprobe wrote, finished or not, and so what analysis relies on.

Each function raises a ValueError that says what does not hold.
"""

import math
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, get_args

from pydantic import BaseModel

from gpuprobe.counts.records import Counts
from gpuprobe.model.plan import FRAME
from gpuprobe.store.format import GOOD, Manifest, Role, Value, VariantRecord
from gpuprobe.store.profiles import PROFILED, WHAT_IF

if TYPE_CHECKING:
    import pandas as pd

_LARGEST = 1e30
_FRACTIONS = ("lane_fill", "occupancy")
_LEAST_COUNTS = {
    **dict.fromkeys(["workgroup_size", "subgroup_size"], 1),
    **dict.fromkeys(["registers", "scratch_bytes", "shared_bytes", "instructions"], 0),
    **dict.fromkeys(["workgroups", "peak_workgroups", "predicted_workgroups"], 0),
    # Each of these is a difference of two counts in the compiler's listings.
    **dict.fromkeys(["fast_loads", "slow_loads", "spill_loads", "spill_stores"], -_LARGEST),
    "table_loads": -_LARGEST,
}
_COMES_WITH = {
    "occupancy": {"occupancy_limit", "registers", "shared_bytes", "subgroup_size"},
    "occupancy_limit": {"occupancy"},
    "predicted_workgroups": {"occupancy"},
    "subgroup_size": {"lane_fill", "workgroup_size"},
    "lane_fill": {"subgroup_size"},
}
_SAMPLE_RANGES = {
    "block": (0, 2**31),
    "round": (0, 2**31),
    "at_s": (-1e12, 1e12),
    "process": (0, 2**31),
    "replicate": (0, 2**31),
    "twin": (0, 2**31),
    "time_us": (0.001, 1e12),
}
_ABLATION_TYPES = {"removed": str, "step": str, "checks": bool}
_REMOVAL_TYPES = {
    **dict.fromkeys(["line", "within", "called_at", "effect", "of_stage"], str),
    **dict.fromkeys(["runs", "writes"], bool),
}
"""Each is there only if it is known."""


def check_keys(model: BaseModel, but: Sequence[str] = ()) -> None:
    """A key that was written and is gone must not be taken for its default."""
    if missing := type(model).model_fields.keys() - model.model_fields_set - {*but}:
        raise ValueError(f"the key {min(missing)} is missing")


def check_manifest(manifest: Manifest) -> None:
    experiment = manifest.experiment
    if not manifest.devices or any(name != each.name for name, each in manifest.devices.items()):
        raise ValueError("a device is missing, or has two names")
    if manifest.kind in ("sweep", "tune") and not manifest.timer:
        raise ValueError("a sweep has a timer, and this has none")
    gpus = manifest.fleet.gpus if manifest.fleet else []
    if any(each.device not in manifest.devices for each in gpus):
        raise ValueError("the device of a GPU is missing")
    for timer in [manifest.timer, *(each.timer for each in gpus)]:
        if timer and not 0 <= (timer.step_ns or 0) < 1e9:
            raise ValueError(f"no timer has steps of {timer.step_ns} ns")
    if "wgpu" not in manifest.libraries:
        raise ValueError("the version of wgpu is missing")
    for name, values in (experiment.inputs | experiment.axes).items():
        if not values:
            raise ValueError(f"{name} has no values")


def check_variants(manifest: Manifest, variants: Mapping[int, VariantRecord]) -> None:
    if manifest.complete and list(variants) != list(range(len(variants) or 1)):
        lost = next(number for number in range(len(variants) + 1) if number not in variants)
        raise ValueError(f"variant {lost} is missing")
    listed = {name: set(values) for name, values in manifest.experiment.axes.items()}
    for record in variants.values():
        try:
            _check_values(manifest, record, listed)
            _check_references(manifest, record, variants)
            if record.status in GOOD:
                _check_results(manifest, record)
            if record.status == "screened" and not (record.screened and FRAME in record.stages):
                raise ValueError("its screening is missing")
            for stage in record.stages.values():
                _check_columns(stage.columns)
        except ValueError as error:
            raise ValueError(f"variant {record.id}: {error}") from None


def check_profile(
    record: VariantRecord,
    counts: Mapping[str, Counts | None],
    records: Mapping[int, VariantRecord],
) -> None:
    if not (profile := record.profile):
        return
    check_keys(profile)
    if record.status not in PROFILED or record.baseline != record.id:
        raise ValueError(f"variant {record.id}: it cannot have been profiled")
    if not profile.stages or not {*profile.stages} <= counts.keys() - {FRAME}:
        raise ValueError(f"variant {record.id}: a stage of its profile is missing")
    if ceilings := profile.ceilings:
        rates = [ceilings.gop_per_s, *(ceilings.gb_per_s.values() or [0])]
        costs = [ceilings.dispatch_us, ceilings.workgroup_ns]
        if not all(1 / _LARGEST < each < _LARGEST for each in [*rates, *(c or 1 for c in costs)]):
            raise ValueError(f"variant {record.id}: no device has its ceilings")
    for columns in profile.columns.values():
        _check_columns(columns)
    for trial in profile.trials:
        check_keys(trial)
        sites = len(counted.sites) if (counted := counts.get(trial.stage)) else 0
        has_records = {trial.build, trial.against} <= {None, *records}
        has_sites = all(site < sites for site in trial.sites)
        if not (has_records and has_sites and trial.stage in profile.stages):
            raise ValueError(f"variant {record.id}: what its {trial.cause} refers to is missing")


def check_samples(
    manifest: Manifest, samples: "pd.DataFrame", variants: Mapping[int, VariantRecord]
) -> None:
    is_control = samples["role"] == "control"
    possible = {name: samples[name].between(*ends) for name, ends in _SAMPLE_RANGES.items()}
    possible["cores"] = samples["cores"].isna() | samples["cores"].between(0, 1e6)
    # A GPU may have joined since the manifest of an unfinished run was read.
    gpus = len(manifest.fleet.gpus) if manifest.fleet else 1
    possible["gpu"] = samples["gpu"].between(0, gpus - 1 if manifest.complete else 2**31)
    possible["role"] = samples["role"].isin(get_args(Role))
    possible["twin"] &= (samples["twin"] > 0) == (samples["role"] == "twin")
    possible["variant"] = (
        samples["variant"].isin(variants).where(~is_control, samples["variant"] == -1)
    )
    for name, rows in possible.items():
        if not rows.all():
            row = int(rows.to_numpy().argmin())
            raise ValueError(f"line {row + 2}: {name} cannot be {samples[name].iloc[row]}")
    own = samples.loc[samples["role"] == "variant", ["variant", "stage"]].drop_duplicates()
    sampled = set(own.itertuples(index=False, name=None))
    for record in variants.values():
        for name, stage in record.stages.items():
            if record.status == "ok" and record.stop and stage.timed_as not in sampled:
                raise ValueError(f"the samples of {name} in variant {record.id} are missing")


def _check_values(
    manifest: Manifest, record: VariantRecord, listed: Mapping[str, set[Value]]
) -> None:
    experiment, values = manifest.experiment, record.values
    names = experiment.inputs.keys() | experiment.axes.keys()
    if missing := names - values.keys():
        raise ValueError(f"it has no value of {min(missing)}")
    if manifest.kind == "ablate":
        types = _ABLATION_TYPES | {n: kind for n, kind in _REMOVAL_TYPES.items() if n in values}
        for name, kind in types.items():
            if not isinstance(values.get(name), kind):
                raise ValueError(f"its {name} is missing, or is no {kind.__name__}")
    elif others := values.keys() - names - ({WHAT_IF} if manifest.kind == "profile" else set()):
        raise ValueError(f"the manifest lacks its axis {min(others)}")
    for name, value in values.items():
        # Inputs are not held to their lists, as each target may have its own default.
        is_listed = name not in listed or value in listed[name]
        if not is_listed or (isinstance(value, float) and not math.isfinite(value)):
            raise ValueError(f"the manifest does not list its {name} = {value!r}")


def _check_references(
    manifest: Manifest, record: VariantRecord, variants: Mapping[int, VariantRecord]
) -> None:
    if record.device not in manifest.devices:
        raise ValueError(f"the manifest lacks its device {record.device!r}")
    shared = [stage.timed_as[0] for stage in record.stages.values() if stage.timed_as]
    for number in [record.baseline, *shared]:
        if number is not None and number not in variants:
            raise ValueError(f"it refers to variant {number}, which is missing")
    for name, rows in record.maps.items():
        if len({len(row) for row in rows}) != 1 or not rows[0]:
            raise ValueError(f"its map {name} is no rectangle")


def _check_results(manifest: Manifest, record: VariantRecord) -> None:
    """Of a variant that ran or compiled."""
    ran = record.status == "ok"
    if ran != manifest.devices[record.device].executes:
        raise ValueError(f"its status cannot be {record.status} on {record.device}")
    if record.baseline is None:
        raise ValueError("its baseline is missing")
    has_frame = ran and WHAT_IF not in record.values
    if not record.stages.keys() - {FRAME} or has_frame != (FRAME in record.stages):
        raise ValueError("a stage is missing")
    if ran and manifest.timer and manifest.complete and not record.stop:
        raise ValueError("the line that ends its timing is missing")
    if (record.stop or record.focus is not None) and record.focus not in record.stages:
        raise ValueError("the stage under study is missing")
    if record.focus and not (manifest.timer and all(s.timed_as for s in record.stages.values())):
        raise ValueError("it was timed, but its timer or a stage's timed_as is missing")


def _check_columns(columns: Mapping[str, Value]) -> None:
    for name, value in columns.items():
        if not _is_possible(name, value):
            raise ValueError(f"{name} cannot be {value!r}")
        if name in _COMES_WITH and (missing := _COMES_WITH[name] - columns.keys()):
            raise ValueError(f"a stage has {name}, but {min(missing)} is missing")


def _is_possible(column: str, value: Value) -> bool:
    if column in _LEAST_COUNTS:
        return isinstance(value, int) and _LEAST_COUNTS[column] <= value < _LARGEST
    if column in _FRACTIONS:
        return not isinstance(value, str) and 1 / _LARGEST < value <= 1
    return isinstance(value, str) or abs(value) < _LARGEST
