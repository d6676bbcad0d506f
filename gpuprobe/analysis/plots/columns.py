"""A column of the summary against one axis, or against two."""

from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.colors import LogNorm
from matplotlib.ticker import FuncFormatter, NullFormatter

from gpuprobe.analysis.panels import Panel, is_ordered
from gpuprobe.analysis.plots.style import compilers, finish, legend, look, plain, ticks, title_of
from gpuprobe.analysis.text import describe
from gpuprobe.errors import InputError, unknown

_TIMES = ("time_us", "ratio")
_MOST_WRITTEN_CELLS = 150
_MOST_WRITTEN_BARS = 16
_MOST_BARS = 120


def against(ax: Axes, panel: Panel, rows: pd.DataFrame, x: str, y: str, hue: str | None) -> Axes:
    """Lines along three numbers or more, and otherwise bars. Times come with their intervals."""
    rows, title = _slice(panel, rows, [x, hue] if hue else [x], y)
    values, levels = _values(rows, x), _values(rows, hue) if hue else [None]
    ordered = is_ordered(values) and len(values) > 2
    handles: list[Any] = []
    for number, level in enumerate(levels):
        line = rows[rows[hue] == level] if hue else rows
        line = line.sort_values(x) if ordered else line
        heights, errors = line[y].to_numpy(float), None
        if y in _TIMES:
            ends = line[["ratio_low", "ratio_high"]].to_numpy(float).T / line["ratio"].to_numpy()
            errors = heights * np.abs(ends - 1)
        if ordered:
            places = line[x].to_numpy(float)
            handles.append(ax.errorbar(places, heights, errors, capsize=3, **look(number)))
        elif len(rows) > _MOST_BARS:
            places = pd.Index(values).get_indexer(line[x])
            handles.append(ax.errorbar(places, heights, errors, ls="", ms=2, **look(number)))
        else:
            width = 0.8 / len(levels)
            places = pd.Index(values).get_indexer(line[x]) - 0.4 + (number + 0.5) * width
            colour = look(number)["color"]
            handles.append(ax.bar(places, heights, width, yerr=errors, color=colour, capsize=2))
            if errors is None and len(rows) <= _MOST_WRITTEN_BARS:  # Or zero looks like a gap.
                ax.bar_label(handles[-1], fmt=_short, padding=2, fontsize="small")
    if not ordered:
        places_, labels = ticks(values)
        slant: dict[str, Any] = {"rotation": 30, "ha": "right"} if len("".join(labels)) > 50 else {}
        ax.set_xticks(places_, labels, **slant)
    elif len(values) <= 12:
        steps = np.diff(np.log(values if min(values) > 0 else []))
        if len(steps) > 1 and np.allclose(steps, steps[0]):
            ax.set_xscale("log")
            ax.minorticks_off()
        ax.set_xticks(values, [plain(value) for value in values])
    ax.set_ylim(0, 1.05 * ax.get_ylim()[1])
    ax.grid(axis="y", alpha=0.3)
    if hue:
        legend(ax, handles, levels, hue)
    y_label = f"{title_of(y)}, with 95% intervals" if y in _TIMES else title_of(y)
    return finish(ax, title, plain(x), y_label)


def heatmap(ax: Axes, panel: Panel, rows: pd.DataFrame, x: str, y: str, value: str) -> Axes:
    """Cells of variants that did not run stay blank."""
    rows, title = _slice(panel, rows, [x, y], value)
    across, up = _values(rows, x), _values(rows, y)
    places = pd.Index(up).get_indexer(rows[y]), pd.Index(across).get_indexer(rows[x])
    grid = np.full((len(up), len(across)), np.nan)
    grid[places] = rows[value]
    norm = LogNorm() if value in _TIMES else None
    image = ax.imshow(grid, cmap="cividis", norm=norm, origin="lower", aspect="auto")
    bar = ax.figure.colorbar(image, ax=ax, label=title_of(value))
    if norm:
        marks = np.geomspace(np.nanmin(grid), np.nanmax(grid), 5)
        bar.set_ticks(list(marks))
        bar.formatter = FuncFormatter(lambda mark, _: _short(mark))
        bar.minorformatter = NullFormatter()
        bar.minorticks_off()
    if grid.size <= _MOST_WRITTEN_CELLS:
        margins = np.sqrt(rows["ratio_high"] / rows["ratio_low"]) - 1
        for row, column, number, margin in zip(*places, rows[value], margins, strict=True):
            text = _short(number) + (f"\n±{margin:.1%}" if value in _TIMES and margin > 0 else "")
            colour = "black" if np.asarray(image.norm(number)) > 0.55 else "white"
            ax.text(column, row, text, ha="center", va="center", color=colour, fontsize="small")
    ax.set_xticks(*ticks(across))
    ax.set_yticks(*ticks(up))
    return finish(ax, title, plain(x), plain(y))


def _slice(
    panel: Panel, rows: pd.DataFrame, shown: list[str], column: str
) -> tuple[pd.DataFrame, list[str]]:
    """One row for each point, and a title. What is not shown stays at the baseline's value, since
    an average over other variants would be the time of none."""
    run = panel.run
    names = ["device", *run.inputs, *run.axes]
    for name in shown:
        if name not in names:
            raise InputError(unknown("axis", name, names))
    if len(set(shown)) < len(shown):
        raise InputError(f"{shown[0]} is given twice: name two different axes")
    numbers = list(rows.select_dtypes("number").dropna(axis=1, how="all"))
    if column not in rows or (column not in numbers and rows[column].notna().any()):
        raise InputError(unknown("column of numbers", column, numbers))
    rows = rows[rows[column].notna()]
    if rows.empty:
        raise InputError(f"{run.folder} has no {column} for those variants")
    stages = rows["stage"].unique().tolist()
    stage = next((each for each in (panel.stage, panel.pipeline) if each in stages), stages[-1])
    rows = rows[rows["stage"] == stage]
    held, usual = {}, {"device": panel.device.name} | panel.baseline.values
    for name in (name for name in names if name not in shown):
        present = rows[name].unique().tolist()
        held[name] = usual[name] if usual[name] in present else present[0]
        rows = rows[rows[name] == held[name]]
    device = f" on {held.pop('device')}" if "device" in held else ""
    return rows, [f"{stage}{device}{compilers(rows['device'].unique())}", describe(held)]


def _values(rows: pd.DataFrame, name: str) -> list[Any]:
    values = rows[name].unique().tolist()
    return sorted(values) if is_ordered(values) else values


def _short(number: float) -> str:
    return f"{number:,.0f}" if abs(number) >= 100 else f"{number:.3g}"
