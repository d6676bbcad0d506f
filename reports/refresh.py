"""Rewrites the tables of README.md, and draws figure.png, from the runs in this folder.

A table follows a comment that says what is in it: `<!-- RUN | STAGE | ROWS | COLUMNS -->`, where
ROWS is a pandas query, and COLUMNS come after the axes that vary and the times.
"""

import re
from pathlib import Path

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

import gpuprobe
from gpuprobe.analysis.plots.style import COLOURS, finish, look
from gpuprobe.analysis.text import spell

HERE = Path(__file__).parent
TABLE = re.compile(r"^(<!-- (.*) -->\n)(?:\|.*\n)*", re.MULTILINE)
CLIPS = {
    "none": "no clip code",
    "buffer": "clip stack in its own buffer",
    "aliased": "clip stack in the command buffer",
}


def rows_of(run: gpuprobe.Run, stage: str, query: str) -> pd.DataFrame:
    rows = run.summary().query("stage == @stage and status in ('ok', 'compiled')")
    return rows.query(query) if query else rows


def ratio(row: pd.Series) -> str:
    if row.baseline:
        return "1"
    return f"{row.ratio:.3f} ±{(row.ratio_high / row.ratio_low) ** 0.5 - 1:.1%}"


def cell(column: str, value: object) -> str:
    if pd.isna(value):
        return ""
    if column == "occupancy":
        return f"{value:.0%}"
    return f"{value:,.0f}" if isinstance(value, float) else spell(value)


def table(description: str) -> str:
    name, stage, query, columns = (part.strip() for part in description.split("|"))
    run = gpuprobe.load(HERE / name)
    rows, experiment = rows_of(run, stage, query), run.manifest.experiment
    keys = [k for k in ["device", *experiment.inputs, *experiment.axes] if rows[k].nunique() > 1]
    shown = rows[keys + columns.split()]
    cells = pd.DataFrame({key: [cell(key, each) for each in shown[key]] for key in shown})
    if run.manifest.kind == "sweep":
        software = rows_of(gpuprobe.load(HERE / "lavapipe" / experiment.name), stage, query)
        beside = rows[keys].merge(software, how="left", on=keys, validate="1:1")
        cells[f"{stage}, µs"] = [f"{each:,.1f}" for each in rows.time_us]
        cells["ratio"] = [ratio(row) for _, row in rows.iterrows()]
        cells["on lavapipe"] = [ratio(row) if row.ratio > 0 else "" for _, row in beside.iterrows()]
    lines = [cells.columns, ["---"] * cells.shape[1], *cells.to_numpy()]
    return "".join(f"| {' | '.join(line)} |\n" for line in lines)


def with_current_tables(page: str) -> str:
    return TABLE.sub(lambda found: found[1] + table(found[2]), page)


def draw_load_paths(ax: Axes) -> None:
    run = gpuprobe.load(HERE / "targets" / "fine")
    rows = rows_of(run, "fine", "device == 'adreno-640'").set_index("clip").loc[list(CLIPS)]
    labels = [f"{CLIPS[clip]}\n{row.occupancy:.0%} occupancy" for clip, row in rows.iterrows()]
    cached = ax.barh(labels, rows.fast_loads, 0.6, color=COLOURS[0])
    uncached = ax.barh(labels, rows.slow_loads, 0.6, rows.fast_loads, color=COLOURS[5])
    for bars, words in [(cached, "cached"), (uncached, "uncached")]:
        counts = [f"{n} {words}" if n > 3 else str(n or "") for n in map(int, bars.datavalues)]
        ax.bar_label(bars, counts, label_type="center", color="white")
    ax.invert_yaxis()
    ax.locator_params("x", integer=True)
    title = [
        "A store that never runs uncaches every read",
        "Adreno 640, by Mesa's compiler, no GPU",
    ]
    finish(ax, title, "buffer reads in the fine stage's assembly", "")


def draw_occupancy(ax: Axes) -> None:
    run = gpuprobe.load(HERE / "gpu" / "occupancy")
    levers = {"more registers": "shared_pad == 0", "unused workgroup memory": "live == 0"}
    for number, (lever, query) in enumerate(levers.items()):
        rows = rows_of(run, "fine", f"chunk == 4 and {query}")
        ax.plot(100 * rows.occupancy, rows.time_us, label=lever, **look(number))
    ax.legend(title="occupancy lowered by", frameon=False, alignment="left")
    ax.set(xlim=0, ylim=(0, 1.08 * ax.get_ylim()[1]))
    title = ["Half the occupancy can go before time rises", *run.manifest.devices]
    finish(ax, title, "occupancy (%)", "fine stage (µs)")


def figure() -> Figure:
    both = Figure(figsize=(10, 3.4), layout="constrained")
    left, right = both.subplots(1, 2)
    draw_load_paths(left)
    draw_occupancy(right)
    return both


if __name__ == "__main__":
    readme = HERE / "README.md"
    readme.write_text(with_current_tables(readme.read_text("utf-8")), "utf-8")
    figure().savefig(HERE / "figure.png", dpi=130)
