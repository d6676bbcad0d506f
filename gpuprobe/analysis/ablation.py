"""An ablation's run, as a ranking of what each piece of code costs."""

import math
import re
from collections.abc import Iterator, Mapping
from typing import Any

import pandas as pd

from gpuprobe.analysis.answer import run_notes
from gpuprobe.analysis.results import Results
from gpuprobe.analysis.text import aligned, describe, spell
from gpuprobe.compiler.savings import savings
from gpuprobe.model.plan import FRAME
from gpuprobe.store.format import VariantRecord

_STATISTICS = {
    "slow_loads": "slow loads",
    "scratch_bytes": "scratch",
    "occupancy": "occupancy",
    "registers": "registers",
    "instructions": "instructions",
    "fast_loads": "fast loads",
}
_VALUES = ["removed", "line", "effect", "runs", "within", "step", "checks", "of_stage"]
_TIMES = ["saved", "saved_low", "saved_high", "saved_us", "intact_us", "noise_floor"]
_HEADINGS = {
    "idle": "Idle on this input: the output is the same without it",
    "active": "Active: the output changes without it",
}


def costs(run: Results) -> pd.DataFrame:
    """A row for each removal, the costliest first.

    `saved` is the share of the intact variant's time; each statistic has its `_change` too.
    """
    rows = {(row["variant"], row["stage"]): row for row in run.table.to_dict("records")}
    removals = [_cost(each, rows) for each in run.variants.values() if "effect" in each.values]
    removals.sort(key=lambda each: (each.get("saved", -math.inf), each["gain"]), reverse=True)
    changes = [f"{name}_change" for name in _STATISTICS]
    columns = ["variant", "device", *_VALUES, *_TIMES, *_STATISTICS, *changes, "reason"]
    return pd.DataFrame(removals).reindex(columns=columns)


def _cost(record: VariantRecord, rows: Mapping[Any, Mapping[Any, Any]]) -> dict[str, Any]:
    cost = {**record.values, "variant": record.id, "device": record.device, "reason": record.reason}
    timed, intact = (rows.get((v, record.focus or FRAME), {}) for v in (record.id, record.baseline))
    if record.status == "ok" and pd.notna(timed.get("ratio")):
        cost |= {
            "saved": 1 - timed["ratio"],
            "saved_low": 1 - timed["ratio_high"],
            "saved_high": 1 - timed["ratio_low"],
            "saved_us": intact["time_us"] - timed["time_us"],
            "intact_us": intact["time_us"],
            "noise_floor": timed["noise_floor"],
        }
    stage = record.values.get("of_stage")
    compiled, intact = (rows.get((v, stage), {}) for v in (record.id, record.baseline))
    for name in _STATISTICS if record.status != "skipped" else ():
        if pd.notna(compiled.get(name)) and pd.notna(intact.get(name)):
            cost |= {name: compiled[name], f"{name}_change": compiled[name] - intact[name]}
    known = {name: intact[name] for name in _STATISTICS if name in cost}
    return cost | {"gain": savings(known, compiled)}


def ablation_answer(run: Results) -> str:
    table, experiment = costs(run), run.manifest.experiment
    variant = {n: values[0] for n, values in experiment.inputs.items() if n not in _VALUES}
    paragraphs = []
    for device in run.manifest.devices:
        paragraphs.append(f"{experiment.name} on {device}, {describe(variant)}".rstrip(", "))
        rows = table[table["device"] == device].to_dict("records")
        paragraphs += ["\n".join(lines) for lines in _paragraphs(rows, experiment.inputs)]
    return "\n\n".join(filter(None, [*paragraphs, "\n".join(run_notes(run))])) + "\n"


def _paragraphs(rows: list[Any], inputs: Mapping[str, list[Any]]) -> Iterator[list[str]]:
    measured = [row for row in rows if any(pd.notna(row[n]) for n in ("saved", *_STATISTICS))]
    bodies = [row for row in measured if row["step"] == "bodies"]
    mixed = len(inputs.get("checks", ())) > 1
    yield list(_findings(bodies)) if rows else ["It has no branches or stores to take out."]
    for effect, heading in _HEADINGS.items():
        if same := [row for row in bodies if row["effect"] == effect]:
            yield [heading, *_table(same, mixed)]
    for body in bodies:
        if parts := [row for row in measured if row["within"] == body["removed"]]:
            heading = f"Statements of `{_words(body)}` ({body['line']})"
            yield [heading, *_table(parts, mixed, with_effect=True)]
    if others := [row for row in rows if not any(row is each for each in measured)]:
        yield ["Not measured", *(_not_measured(row) for row in others)]
    yield list(_method(measured, mixed))


def _findings(bodies: list[Any]) -> Iterator[str]:
    idle = [row for row in bodies if row["effect"] == "idle"]
    if costly := next(filter(_is_significant, idle), None):
        removed = _words(costly)
        yield f"Idle code has a cost: removing `{removed}` saves {costly['saved']:.0%} of the time."
    elif any(pd.notna(row["saved"]) for row in idle):
        yield "No idle code was seen to cost time; the intervals say how much it still might."
    for row in bodies:
        freed = row["fast_loads_change"] > 0 > row["slow_loads_change"]
        if freed and row["removed"].startswith("all stores to "):
            fast, slow = (_before_and_after(row, name) for name in ("fast_loads", "slow_loads"))
            never = "" if row["runs"] else ", though none runs on this input"
            yield (
                f"The {row['removed'].removeprefix('all ')} cost the cached reads{never}: without "
                f"them, fast loads go from {fast} and slow loads from {slow}."
            )
            yield f"They are at {row['line']}."


def _words(row: Mapping[str, Any]) -> str:
    """Less the number that tells equal code apart, as its line does that here."""
    return spell(re.sub(r" #\d+$", "", row["removed"]))


def _is_significant(row: Mapping[str, Any]) -> bool:
    return bool(row["saved_low"] > 0 and not row["saved"] <= row["noise_floor"])


def _before_and_after(row: Mapping[str, Any], name: str) -> str:
    return f"{row[name] - row[f'{name}_change']:.0f} to {row[name]:.0f}"


def _table(rows: list[Any], mixed: bool, with_effect: bool = False) -> Iterator[str]:
    cells = [_cells(row, mixed, with_effect) for row in rows]
    if len({each["stage"] for each in cells}) == 1:
        cells = [each | {"stage": ""} for each in cells]
    lines = list(aligned(cells))
    for line, removed in zip(lines, ["removed", *map(_words, rows)], strict=True):
        yield f"{line:{len(lines[0])}}  {removed}"


def _cells(row: Mapping[str, Any], mixed: bool, with_effect: bool) -> dict[str, str]:
    cells = {}
    if pd.notna(row["saved"]):
        cells["time saved"] = f"{row['saved']:.1%}"
        if pd.notna(row["saved_low"]):
            cells["95% interval"] = f"{row['saved_low']:.1%} to {row['saved_high']:.1%}"
        cells["checks"] = spell(row["checks"]) if mixed else ""
    for name, title in _STATISTICS.items():
        if pd.notna(change := row[f"{name}_change"]):
            cells[title] = f"{change:+{_style(name)}}" if change else "="
    cells["effect"] = row["effect"] if with_effect else ""
    runs = "yes" if row["runs"] else "never"
    cells["runs"] = runs if row["effect"] == "idle" else ""
    cells["stage"] = spell(row["of_stage"]) if pd.notna(row["of_stage"]) else "several"
    lines = row["line"].split(", ") if pd.notna(row["line"]) else [""]
    cells["line"] = f"{lines[0]} +{len(lines) - 1}" if len(lines) > 1 else lines[0]
    return cells


def _not_measured(row: Mapping[str, Any]) -> str:
    where = f"{row['line']}: " if pd.notna(row["line"]) else ""
    why = row["reason"] if pd.notna(row["reason"]) else "no samples, and no statistics of one stage"
    return f"  {where}without `{_words(row)}` ({row['effect']}): {why}"


def _method(measured: list[Any], mixed: bool) -> Iterator[str]:
    # In reverse, so that of the rows with one baseline, those of the first step stand.
    rows = sorted(measured, key=lambda row: -row["variant"])
    for checks, row in {row["checks"]: row for row in rows if pd.notna(row["saved"])}.items():
        noise = f", noise floor {row['noise_floor']:.1%}" if pd.notna(row["noise_floor"]) else ""
        yield f"Intact, with checks={spell(checks)}: {row['intact_us']:,.1f} µs{noise}."
    for (stage, checks), row in {(row["of_stage"], row["checks"]): row for row in rows}.items():
        before = [
            f"{title} {row[name] - row[f'{name}_change']:{_style(name)}}"
            for name, title in _STATISTICS.items()
            if pd.notna(row[name])
        ]
        if before:
            which = f"{stage}, with checks={spell(checks)}" if mixed else stage
            yield f"Intact {which}: {', '.join(before)}."
    if mixed:
        yield "Code that runs may guard an index, so its removal is timed with checks on."


def _style(statistic: str) -> str:
    return ".0%" if statistic == "occupancy" else ".0f"
