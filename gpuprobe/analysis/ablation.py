"""An ablation's answer: the largest effect, and then a ranking."""

import re
import shlex
from collections.abc import Iterator, Mapping
from typing import Any

import pandas as pd

from gpuprobe.analysis.answer import run_notes
from gpuprobe.analysis.removals import STATISTICS, VALUES, costs
from gpuprobe.analysis.results import Results
from gpuprobe.analysis.text import aligned, describe, spell
from gpuprobe.compiler.savings import LOAD_PATH
from gpuprobe.shader.pieces import STORES

_TOP, _FEW = 10, 3
_NOTABLE = 0.2
"""The gain from cached reads that gets a sentence: a tenth of the loads."""
_HEADINGS = {
    "idle": "Idle on this input: the output is the same without it",
    "active": "Active: the output changes without it",
    "unsorted": "Not known to be idle or active",
    "output": "Outputs: all that only feeds them goes with them",
}


def ablation_answer(run: Results, everything: bool = False) -> str:
    table, experiment = costs(run), run.manifest.experiment
    variant = {n: values[0] for n, values in experiment.inputs.items() if n not in VALUES}
    paragraphs = []
    for name, device in run.devices.items():
        paragraphs.append(f"{experiment.name} on {device.title}, {describe(variant)}".rstrip(", "))
        rows = table[table["device"] == name].to_dict("records")
        paragraphs += ["\n".join(lines) for lines in _paragraphs(run, rows, everything)]
    notes = "\n".join([*_unsorted(run), *run_notes(run)])
    return "\n\n".join(filter(None, [*paragraphs, notes])) + "\n"


def _paragraphs(run: Results, rows: list[Any], everything: bool) -> Iterator[list[str]]:
    measured = [row for row in rows if any(pd.notna(row[n]) for n in ("saved", *STATISTICS))]
    others = [row for row in rows if not any(row is each for each in measured)]
    listed = [row for row in measured if everything or pd.notna(row["saved"]) or row["gain"] > 0]
    top, few = (None, None) if everything else (_TOP, _FEW)
    bodies = [row for row in listed if row["step"] == "bodies"]
    mixed, shown = len(run.manifest.experiment.inputs.get("checks", ())) > 1, 0
    yield (
        list(_findings(measured)) if rows else ["It has no branches, loops or stores to take out."]
    )
    for kind in dict.fromkeys(map(_kind, bodies[:top])):
        same = [row for row in bodies[:top] if _kind(row) == kind]
        yield [_HEADINGS[kind], *_table(same, mixed)]
        shown += len(same)
    for body in bodies:
        if parts := [row for row in listed if row["within"] == body["removed"]][:few]:
            yield [f"Statements of {_cited(body)}", *_table(parts, mixed, with_effect=True)]
            shown += len(parts)
    if others:
        yield ["Not measured", *map(_not_measured, others[:few])]
    method = list(_method(measured, mixed))
    if left := len(rows) - shown - len(others[:few]):
        command = shlex.join(["gpuprobe", "show", str(run.folder)])
        method.append(
            f"`{command}` lists all {len(rows):,} removals, with the {left:,} left out here."
        )
    yield method


def _kind(row: Mapping[str, Any]) -> str:
    if row["is_output"]:
        return "output"
    return str(row["effect"]) if pd.notna(row["effect"]) else "unsorted"


def _findings(measured: list[Any]) -> Iterator[str]:
    rows = [row for row in measured if not row["is_output"]]
    # A statement leads only where its body is the whole shader.
    bodies = {row["removed"] for row in rows if row["step"] == "bodies"}
    rows = [row for row in rows if row["within"] not in bodies]
    is_timed = any(pd.notna(row["saved"]) for row in measured)
    saving = [row for row in rows if (_is_significant(row) if is_timed else row["gain"] > 0)]
    if saving:
        yield f"The largest effect: without {_cited(saving[0])}, {_saving(saving[0])}."
    elif measured:
        what = "time" if is_timed else "anything"
        yield f"No removal that keeps the outputs was seen to save {what}."
    if idle := next((row for row in saving if row["effect"] == "idle"), None):
        if idle is saving[0]:
            yield "Idle code has a cost: the output is the same without that."
        else:
            yield f"Idle code has a cost: without {_cited(idle)}, {_saving(idle)}."
    elif is_timed and any(row["effect"] == "idle" for row in rows):
        yield "No idle code was seen to cost time; the intervals say how much it still might."
    for row in rows:
        if row["removed"].startswith(STORES) and row["shares"].get(LOAD_PATH, 0) >= _NOTABLE:
            never = ", though none runs on this input" if row["runs"] is False else ""
            stores = _words(row).removeprefix("all ")
            yield f"The {stores} cost the cached reads{never}: without them, {_load_path(row)}."
            if pd.notna(row["line"]):
                called = f" The entry point gets there from {row['called_at']}."
                yield f"They are at {row['line']}.{called if pd.notna(row['called_at']) else ''}"


def _saving(row: Mapping[str, Any]) -> str:
    """The time or else the statistics that fall, the weightiest first."""
    if pd.notna(row["saved"]):
        return f"the time falls by {row['saved']:.0%}"
    shares = row["shares"]
    names = [name for name in sorted(shares, key=shares.get, reverse=True) if shares[name] > 0]
    if LOAD_PATH in names:
        names.remove("slow_loads")
    phrases = [
        _load_path(row)
        if name == LOAD_PATH
        else f"{STATISTICS[name]} {_go(name)} {_change(row, name)}"
        for name in names[:_FEW]
    ]
    return "; ".join(phrases)


def _go(statistic: str) -> str:
    return "go" if STATISTICS[statistic].endswith("s") else "goes"


def _load_path(row: Mapping[str, Any]) -> str:
    return f"fast loads go {_change(row, 'fast_loads')} and slow loads {_change(row, 'slow_loads')}"


def _unsorted(run: Results) -> Iterator[str]:
    """Why removals that were measured have no effect."""
    records = [r for r in run.variants.values() if "effect" not in r.values]
    reasons = (r.reason for r in records if r.status == "compiled" and r.reason)
    some = " of all removals" if any("runs" in r.values for r in run.variants.values()) else ""
    for reason in dict.fromkeys(reasons):
        yield f"This cannot say{some} what is idle: {reason}."


def _cited(row: Mapping[str, Any]) -> str:
    return f"`{_words(row)}`" + (f" ({_line(row)})" if _line(row) else "")


def _line(row: Mapping[str, Any]) -> str:
    lines = row["line"].split(", ") if pd.notna(row["line"]) else [""]
    return f"{lines[0]} +{len(lines) - 1}" if len(lines) > 1 else lines[0]


def _words(row: Mapping[str, Any]) -> str:
    """Less the number that tells equal code apart, as its line does that here."""
    return spell(re.sub(r" #\d+$", "", row["removed"]))


def _is_significant(row: Mapping[str, Any]) -> bool:
    return bool(row["saved_low"] > 0 and not row["saved"] <= row["noise_floor"])


def _change(row: Mapping[str, Any], name: str) -> str:
    before, style = row[name] - row[f"{name}_change"], _style(name)
    return f"from {before:{style}} to {row[name]:{style}}"


def _table(rows: list[Any], mixed: bool, with_effect: bool = False) -> Iterator[str]:
    cells = [_cells(row, mixed, with_effect) for row in rows]
    same = {title for title in STATISTICS.values() if all(c[title] in ("=", "") for c in cells)}
    if len({each["stage"] for each in cells}) == 1:
        same.add("stage")
    cells = [each | dict.fromkeys(same, "") for each in cells]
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
    for name, title in STATISTICS.items():
        change = row[f"{name}_change"]
        cells[title] = "" if pd.isna(change) else f"{change:+{_style(name)}}" if change else "="
    cells["effect"] = row["effect"] if with_effect and pd.notna(row["effect"]) else ""
    runs = "yes" if row["runs"] else "never"
    cells["runs"] = runs if row["effect"] == "idle" else ""
    cells["stage"] = spell(row["of_stage"]) if pd.notna(row["of_stage"]) else "several"
    cells["line"] = _line(row)
    return cells


def _not_measured(row: Mapping[str, Any]) -> str:
    where = f"{row['line']}: " if pd.notna(row["line"]) else ""
    why = row["reason"] if pd.notna(row["reason"]) else "no samples, and no statistics of one stage"
    effect = f" ({row['effect']})" if pd.notna(row["effect"]) else ""
    return f"  {where}without `{_words(row)}`{effect}: {why}"


def _method(measured: list[Any], mixed: bool) -> Iterator[str]:
    # In reverse, so that of the rows with one baseline, those of the first step stand.
    rows = sorted(measured, key=lambda row: -row["variant"])
    for checks, row in {row["checks"]: row for row in rows if pd.notna(row["saved"])}.items():
        noise = f", noise floor {row['noise_floor']:.1%}" if pd.notna(row["noise_floor"]) else ""
        yield f"Intact, with checks={spell(checks)}: {row['intact_us']:,.1f} µs{noise}."
    for (stage, checks), row in {(row["of_stage"], row["checks"]): row for row in rows}.items():
        before = [
            f"{title} {row[name] - row[f'{name}_change']:{_style(name)}}"
            for name, title in STATISTICS.items()
            if pd.notna(row[name])
        ]
        if before:
            which = f"{stage}, with checks={spell(checks)}" if mixed else stage
            yield f"Intact {which}: {', '.join(before)}."
    if mixed:
        yield "Code that runs may guard an index, so its removal is timed with checks on."


def _style(statistic: str) -> str:
    return ".0%" if statistic == "occupancy" else ".0f"
