"""What a sweep ends with: for each input, its axes' costs, a table, and all that qualifies it."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain, islice

import pandas as pd

from gpuprobe.analysis.axis_costs import axis_costs
from gpuprobe.analysis.fastest import Fastest
from gpuprobe.analysis.fleet import fleet_notes
from gpuprobe.analysis.panels import Panel, panels
from gpuprobe.analysis.ranking import Ranking, Rows
from gpuprobe.analysis.results import Results
from gpuprobe.analysis.text import describe
from gpuprobe.compiler.targets import caveat
from gpuprobe.model.plan import FRAME
from gpuprobe.store.format import GOOD, VERSION, VariantRecord

_NAMED_FAULTS = 3
_END_ROUNDS, _SLOWED = 3, 1.1
_FATES = {
    "wrong": "was wrong",
    "unchecked": "could not be checked",
    "failed": "failed",
    "timeout": "timed out",
}


def answer(run: Results, table: pd.DataFrame | None = None, most: int | None = None) -> str:
    """`table` is some of the run's rows; `most` is how many of the fastest variants to list."""
    table = run.table if table is None else table
    rows = {(row["variant"], row["stage"]): row for row in table.to_dict("records")}
    sections: dict[str, list[VariantRecord]] = defaultdict(list)
    for record in (run.variants[number] for number in table["variant"].unique()):
        work = describe({name: record.values[name] for name in run.inputs})
        title = f"{run.manifest.experiment.name} on {run.devices[record.device].title}"
        sections[title + (work and f", {work}")].append(record)
    panel_of = {each.id: panel for panel in panels(run) for each in panel.variants}
    paragraphs = [
        [title, *_section(run, each, panel_of, rows, most)] for title, each in sections.items()
    ]
    return "\n\n".join("\n".join(each) for each in [*paragraphs, [*run_notes(run)]] if each) + "\n"


def run_notes(run: Results) -> Iterator[str]:
    manifest, samples = run.manifest, run.flagged_samples
    if drifted := samples.loc[samples["drifted"], "round"].nunique():
        yield f"{drifted} of {samples['round'].nunique()} rounds drifted, and were left out."
    for name, device in run.devices.items():
        which = f"{name}: " if manifest.fleet else ""
        if not device.software:
            gpus = run.samples_on(name).groupby("gpu")
            notes = (_heating_note(own[own["role"] == "control"]) for _, own in gpus)
            yield from (which + each for each in islice(chain(*notes), 1))
        if device.executes and (timer := manifest.timer_of(name)) and timer.note:
            yield f"{which}Timed by {timer.mode} ({timer.note})."
    if manifest.fleet:
        yield from fleet_notes(run, manifest.fleet)
    for name, device in run.devices.items():
        if not device.executes:
            tint = f", from Tint's SPIR-V (Dawn {device.runtime_version})" if device.is_web else ""
            yield f"{name}: {caveat(name)} ({device.driver}){tint}"
    yield from manifest.failed_devices.values()
    if not manifest.complete:
        can_resume = manifest.kind == "sweep" and manifest.format == VERSION
        yield "This run is incomplete." + (" --resume finishes it." if can_resume else "")


def _heating_note(controls: pd.DataFrame) -> Iterator[str]:
    rounds = controls.groupby("round")["time_us"].median()
    first, last = rounds.head(_END_ROUNDS).median(), rounds.tail(_END_ROUNDS).median()
    if last > _SLOWED * first:
        steady = controls.loc[~controls["drifted"], "time_us"].median()
        yield (
            f"The device slowed by {last / first:.2f}x during the run, as one does that heats. "
            f"These times are from when it had slowed by {max(steady / first, 1):.2f}x."
        )


def _section(
    run: Results,
    records: Sequence[VariantRecord],
    panel_of: Mapping[int, Panel],
    rows: Rows,
    most: int | None,
) -> Iterator[str]:
    good = [record for record in records if record.status in GOOD]
    if good and run.manifest.kind == "check":
        yield f"ok: {len(good)} of {len(records)} variants"
    elif len(good) == len(records) == 1 and run.manifest.kind == "compile":
        yield from Ranking(good, run.axes, rows).figures()
        return
    elif good:
        ranking = Ranking(good, run.axes, rows)
        # What is said of the rows holds for those that were selected.
        panel = replace(panel_of[good[0].id], variants=good, chosen_stage=ranking.stage)
        if costs := axis_costs(panel):
            yield "\n  ".join(costs) + "\n"
        yield from ranking.lines(most, Fastest(panel))
    if good and good[0].baseline in run.variants:
        yield from _baseline_lines(run, run.variants[good[0].baseline], rows)
    if run.manifest.kind == "sweep" and run.manifest.format > 1:
        yield from _tracing_note(good)
    faults = defaultdict(list)
    for record in records:
        if record.reason or record.status not in GOOD:
            faults[record.status, record.reason or "no reason is recorded"].append(
                _code(run, record)
            )
    for (status, reason), names in faults.items():
        which = "; ".join(names) if len(names) <= _NAMED_FAULTS else f"{len(names)} variants"
        yield f"{status} ({which}): {reason}" if which else f"{status}: {reason}"


def _tracing_note(good: Sequence[VariantRecord]) -> Iterator[str]:
    untraced = [
        {name for name, s in each.stages.items() if not (s.counts or s.uncounted)} - {FRAME}
        for each in good
    ]
    if any(untraced):
        shared = set.intersection(*untraced)
        where = f"{sum(each == shared for each in untraced):,} of these {len(good):,} variants"
        if shared:
            where += ", and only in stages that differ between them"
        if all(each.stages.keys() - shared == {FRAME} for each in good):
            where = "no stage"
        yield f"Races and overruns were sought in {where}: `gpuprobe check` seeks them in all."


def _baseline_lines(run: Results, baseline: VariantRecord, rows: Rows) -> Iterator[str]:
    experiment = run.manifest.experiment

    def is_wanted(record: VariantRecord) -> bool:
        return experiment.baseline.items() <= (experiment.defaults | record.values).items()

    if not is_wanted(baseline):
        rivals = (e for e in run.variants.values() if run.place_of(e) == run.place_of(baseline))
        status = next((each.status for each in rivals if is_wanted(each)), "skipped")
        wanted, fate = describe(experiment.baseline), _FATES.get(status, "did not run")
        yield f"The baseline ({wanted}) {fate}: {_code(run, baseline)} stands in."
    times = {stage: rows.get((baseline.id, stage), {}).get("time_us") for stage in baseline.stages}
    if len(times) > 2 and all(pd.notna(time_us) for time_us in times.values()):
        yield "* baseline, µs: " + ", ".join(f"{stage} {us:,.1f}" for stage, us in times.items())
    elif run.manifest.kind != "check":
        yield "* baseline"


def _code(run: Results, record: VariantRecord) -> str:
    return describe({name: record.values[name] for name in run.axes})
