"""The figures and pictures that suit a panel, as data URLs."""

import base64
import io
import warnings
from collections.abc import Callable, Iterator
from functools import partial

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from PIL import Image

from gpuprobe.analysis.explain.findings import Section
from gpuprobe.analysis.panels import Panel, is_ordered
from gpuprobe.analysis.plots import columns, figures
from gpuprobe.analysis.plots.style import SIZE
from gpuprobe.errors import InputError

_MOST_HUES = 8
_LARGEST_PICTURE = (1200, 1200)


def figures_of(panel: Panel, section: Section) -> Iterator[tuple[str, str]]:
    """Each figure's caption and URL. What a run has no data for is left out."""
    for caption, draw in _drawings(panel, section):
        if url := drawn(draw):
            yield caption, url


def drawn(draw: Callable[[Axes], Axes]) -> str | None:
    figure = Figure(figsize=SIZE, layout="constrained")
    try:
        draw(figure.subplots())
    except InputError:
        return None
    file = io.BytesIO()
    # The browser sets the text, so it does not matter which glyphs matplotlib's font has.
    with matplotlib.rc_context({"svg.fonttype": "none"}), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        figure.savefig(file, format="svg", dpi=130, metadata={"Date": None, "Creator": None})
    return _url("image/svg+xml", file)


def picture_of(panel: Panel) -> str | None:
    if (pixels := figures.picture(panel)) is None:
        return None
    image, file = Image.fromarray(pixels), io.BytesIO()
    image.thumbnail(_LARGEST_PICTURE)
    image.save(file, "png")
    return _url("image/png", file)


def _drawings(panel: Panel, section: Section) -> Iterator[tuple[str, Callable[[Axes], Axes]]]:
    table = panel.run.table
    rows = table[table["variant"].isin([each.id for each in panel.variants])]
    # The axes that the findings put first.
    axes = list(dict.fromkeys([*(f.axis for f in section.findings if f.axis), *panel.axes]))
    # A line takes three numbers. The figure of the axes has told all that fewer would.
    curves = [name for name in axes if is_ordered(panel.axes[name]) and panel.axes[name][2:]]
    x = next(iter(curves if panel.timed else axes), "")
    hue = next((name for name in axes if name != x and len(panel.axes[name]) <= _MOST_HUES), None)
    against = partial(columns.against, panel=panel, rows=rows, x=x, hue=hue)
    if panel.run.manifest.kind == "tune":  # Its few finalists fill no grid.
        yield "Search", partial(figures.search, panel=panel)
    elif panel.timed:
        if curves:
            yield "Time", partial(against, y="time_us")
        if found := next((each for each in section.findings if each.other_axis), None):
            grid = partial(columns.heatmap, panel=panel, rows=rows, value="ratio")
            yield "Two axes", partial(grid, x=found.axis, y=found.other_axis)
    elif axes:
        for caption, column in {"Registers": "registers", "Fast loads": "fast_loads"}.items():
            if _varies(panel, column):
                yield caption, partial(against, y=column)
    if len(panel.baseline.stages) > 2:
        yield "Stages", partial(figures.stages, panel=panel, variants=panel.variants)
    if _varies(panel, "occupancy"):
        yield "Occupancy", partial(figures.occupancy, panel=panel, variants=panel.variants)
    yield "Samples", partial(figures.samples, panel=panel, variants=panel.variants)
    yield "Load", partial(figures.load, panel=panel, name=None)


def _varies(panel: Panel, column: str) -> bool:
    return len({panel.columns(each).get(column) for each in panel.variants}) > 1


def _url(kind: str, file: io.BytesIO) -> str:
    return f"data:{kind};base64,{base64.b64encode(file.getvalue()).decode()}"
