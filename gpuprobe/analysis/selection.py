"""Picking variants out of a run, and finding their code."""

from collections.abc import Mapping
from typing import Any

import pandas as pd

from gpuprobe.analysis.panels import panels
from gpuprobe.analysis.results import Results
from gpuprobe.analysis.text import describe, spell
from gpuprobe.errors import InputError, unknown
from gpuprobe.model.plan import FRAME
from gpuprobe.model.values import SWITCH, listed


def select(run: Results, wanted: Mapping[str, Any]) -> pd.DataFrame:
    """The summary's rows that have, for each name, the wanted value or one of several."""
    rows, defaults = run.table, run.manifest.experiment.defaults
    names = [*run.inputs, *run.axes, *defaults, "device", "stage", "status", "variant"]
    for name, given in wanted.items():
        if name not in names:
            raise InputError(f"{run.folder}: " + unknown("axis", name, names))
        column = pd.Series(defaults[name], rows.index) if name in defaults else rows[name]
        values = listed(given)
        if column.dtype == bool:
            values = [SWITCH.get(str(value).lower(), value) for value in values]
        if not column.isin(values).any():
            present = [spell(value) for value in column.unique().tolist()]
            raise InputError(f"{run.folder}: " + unknown(f"value of {name}", values[0], present))
        rows = rows[column.isin(values)]
    return rows


def listings(run: Results, rows: pd.DataFrame, assembly: bool) -> list[tuple[str, str]]:
    """A title and the text of each distinct shader, or its assembly, among some rows.

    Of a variant's stages it takes the one under study, or else the last.
    """
    studied = {each.id: panel.pipeline for panel in panels(run) for each in panel.variants}
    titles: dict[str, str] = {}
    for number, stages in rows[rows["stage"] != FRAME].groupby("variant")["stage"]:
        record = run.variants[int(str(number))]
        compiled = [stage for stage in stages if stage in record.stages]
        for stage in [studied[record.id]] if studied.get(record.id) in compiled else compiled[-1:]:
            found = record.stages[str(stage)]
            if not found.source:
                raise InputError(
                    f"{run.folder} was kept without its code: run it again to see that"
                )
            if file := found.assembly if assembly else found.source:
                titles.setdefault(file, f"{stage} on {record.device}: {describe(record.values)}")
    if not titles:
        why = (
            "its driver gives none (most offline targets give it)"
            if assembly
            else "none was compiled"
        )
        raise InputError(f"{run.folder} has no {'assembly' if assembly else 'shader'} there: {why}")
    for file in titles:
        if file.endswith(".spv"):
            raise InputError(f"that shader is SPIR-V, not text: see {run.folder / file}")
    return [(title, run.text(file)) for file, title in titles.items()]
