"""The purpose-made figures of one input on one device."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import PowerNorm
from matplotlib.ticker import FuncFormatter, PercentFormatter

from gpuprobe.analysis.panels import Panel
from gpuprobe.analysis.plots.style import COLOURS, GREY, compilers, finish, legend, look, plain
from gpuprobe.analysis.text import describe
from gpuprobe.compiler.occupancy import staircase
from gpuprobe.errors import InputError, unknown
from gpuprobe.model.plan import FRAME, Array
from gpuprobe.store.format import VariantRecord

_MOST_STAIRCASES = 6
_MOST_NAMED = 12
_MOST_DOTS = 4000


def stages(ax: Axes, panel: Panel, variants: Sequence[VariantRecord]) -> Axes:
    """Each stage alone, and the frame, which is measured and so need not be their sum."""
    chosen = {each.id for each in variants}
    timed = [each for each in panel.timed if each.id in chosen]
    if not timed:
        raise InputError(f"{panel.run.folder} has no times for those variants")
    if len(timed) > 3:
        ends = panel.baseline if panel.baseline.id in chosen else timed[0], timed[0], timed[-1]
        timed = list({each.id: each for each in ends}.values())
    names = [*dict.fromkeys(name for each in timed for name in each.stages if name != FRAME), FRAME]
    handles, height = [], 0.8 / len(timed)
    for number, variant in enumerate(timed):
        timings = [panel.timing(variant, name) for name in names]
        times = np.array([each.time_us for each in timings])
        errors = times * np.expm1([each.margin for each in timings])
        places = np.arange(len(names)) - 0.4 + (number + 0.5) * height
        bars = ax.barh(places, times, height, xerr=errors, color=COLOURS[number])
        if len(names) * len(timed) <= 2 * _MOST_NAMED:
            ax.bar_label(bars, fmt="{:,.1f}", padding=3, fontsize="x-small")
        handles.append(bars)
    ax.set_yticks(range(len(names)), [plain(name) for name in names])
    ax.invert_yaxis()
    ax.margins(x=0.15)
    ax.grid(axis="x", alpha=0.3)
    labels = [
        describe(panel.code(each)) + (" (baseline)" if each is panel.baseline else "")
        for each in timed
    ]
    ax.legend(handles, [plain(label) for label in labels], fontsize="small", loc="best")
    return finish(ax, [panel.title], "time (µs), with 95% intervals against the baseline", "stage")


def occupancy(ax: Axes, panel: Panel, variants: Sequence[VariantRecord]) -> Axes:
    """A staircase for each shape of workgroup, with the variants on it."""
    known = [(each, c) for each in variants if "occupancy" in (c := panel.columns(each))]
    if not known:
        why = panel.device.no_statistics or "its architecture is not known"
        raise InputError(f"{panel.device.name} has no occupancy to draw: {why}")
    shape_of = {
        v.id: (c["workgroup_size"], c["shared_bytes"], c["subgroup_size"]) for v, c in known
    }
    shapes = sorted(shape for shape, _ in Counter(shape_of.values()).most_common(_MOST_STAIRCASES))
    handles = []
    for number, shape in enumerate(shapes):
        steps = staircase(panel.device, *shape)
        if steps:
            registers, levels = zip((0, steps[0].occupancy), *steps, strict=True)
            ax.step(registers, levels, where="pre", color=look(number)["color"], alpha=0.6)
        spots = {(c["registers"], c["occupancy"]) for v, c in known if shape_of[v.id] == shape}
        handles += ax.plot(*zip(*spots, strict=True), linestyle="", zorder=3, **look(number))
    if rest := {(c["registers"], c["occupancy"]) for v, c in known if shape_of[v.id] not in shapes}:
        ax.plot(*zip(*rest, strict=True), ".", color=GREY)
    _name_spots(ax, panel, [variant for variant, _ in known])
    ax.set(xlim=(0, 1.3 * max(c["registers"] for _, c in known)), ylim=(0, 1.12))
    ax.yaxis.set_major_formatter(PercentFormatter(1))
    labels = [f"{size}, {lanes}, {shared:,} B" for size, shared, lanes in shapes]
    legend(ax, handles, labels, "workgroup, lanes, shared")
    across = f"registers of {plain(panel.pipeline)}{compilers([panel.device.name])}"
    return finish(ax, [panel.title], across, "predicted occupancy")


def _name_spots(ax: Axes, panel: Panel, variants: Sequence[VariantRecord]) -> None:
    """Names the variants nearest the baseline, by how they differ from it, where there is room."""
    widest = max(panel.columns(each)["registers"] for each in variants)
    named: list[tuple[int, float]] = []
    for variant in sorted(variants, key=panel.distance):
        x, y = (panel.columns(variant)[name] for name in ("registers", "occupancy"))
        if len(named) < _MOST_NAMED and all(
            abs(x - other_x) > widest / 2.5 or abs(y - other_y) > 0.05 for other_x, other_y in named
        ):
            named.append((x, y))
            own = panel.code(variant).items()
            words = describe({k: v for k, v in own if v != panel.baseline.values[k]}) or "baseline"
            ax.annotate(
                plain(words), (x, y), (4, 5), textcoords="offset points", fontsize="x-small"
            )


def samples(ax: Axes, panel: Panel, variants: Sequence[VariantRecord]) -> Axes:
    """Every sample over its series' median: drift shows as all of them moving together."""
    taken = panel.run.flagged_samples
    shared = [stage.timed_as[0] for v in variants for stage in v.stages.values() if stage.timed_as]
    rounds = taken.loc[taken["variant"].isin(set(shared)), "round"].unique()
    taken = taken[taken["round"].isin(rounds) & taken["variant"].isin({*shared, -1})]
    if taken.empty:
        raise InputError(f"{panel.run.folder} has no samples for those variants")
    usual = taken.groupby(["variant", "stage"], observed=True)["time_us"].transform("median")
    taken = taken.assign(relative=taken["time_us"] / usual)
    control, drifted = taken["role"] == "control", taken["drifted"]
    layers: list[tuple[str, Any, dict[str, Any]]] = [
        ("variants", ~control & ~drifted, {"color": COLOURS[4], "marker": ".", "alpha": 0.4}),
        ("drifted, and left out", ~control & drifted, {"color": GREY, "marker": "x", "alpha": 0.4}),
        ("control kernel", control, {"color": COLOURS[5], "marker": "d"}),
    ]
    handles, labels = [], []
    for label, chosen, style in layers:
        if len(dots := taken[chosen]):
            every = math.ceil(len(dots) / _MOST_DOTS)
            dots = dots.iloc[::every]
            handles += ax.plot(dots["at_s"], dots["relative"], linestyle="", markersize=3, **style)
            handles[-1].set_rasterized(True)
            labels.append(f"{label} (1 in {every})" if every > 1 else label)
    ax.axhline(1, color=GREY, linewidth=0.8)
    if taken["relative"].max() > 4 * taken["relative"].min():
        ax.set_yscale("log", base=2)
        ax.yaxis.set_major_formatter(FuncFormatter(lambda mark, _: f"{mark:g}"))
    legend(ax, handles, labels)
    return finish(ax, [panel.title], "time into the sweep (s)", "sample over its series' median")


def search(ax: Axes, panel: Panel) -> Axes:
    """What `tune` read for each variant, in the order tried, and the best so far."""
    works = {n: each for n, each in enumerate(panel.tried, 1) if each.status in ("ok", "screened")}
    if not (ratios := {n: each.screened for n, each in works.items() if each.screened}):
        raise InputError(f"{panel.run.folder} has no search to draw: `tune` makes one")
    places, heights = np.array([*ratios.items()]).T
    handles = ax.plot(places, heights, ".", color=COLOURS[4], rasterized=len(places) > _MOST_DOTS)
    handles += ax.step(places, np.minimum.accumulate(heights), where="post", color=COLOURS[5])
    ax.set_yscale("log", base=2)
    ax.yaxis.set_major_formatter(FuncFormatter(lambda mark, _: f"{mark:.3g}"))
    ax.grid(axis="y", alpha=0.3)
    legend(ax, handles, ["a variant", "the best so far"])
    return finish(ax, [panel.title], "variants tried", "rough time over the baseline's")


def load(ax: Axes, panel: Panel, name: str | None) -> Axes:
    """One of the workload's maps, over a grey copy of the picture."""
    maps, side = panel.baseline.maps, panel.baseline.map_cell
    if not maps:
        raise InputError(f"{panel.run.folder} has no map of its load to draw")
    if name is not None and name not in maps:
        raise InputError(unknown("map", name, maps))
    name = name or next(iter(maps))
    grid, under = np.array(maps[name]), picture(panel)
    height, width = grid.shape if under is None else under.shape[:2]
    # The last cells may hang over the picture's edge. Cells of no known size are stretched to it.
    rows, columns = grid.shape
    extent = (0, columns * side, rows * side, 0) if side else (0, width, height, 0)
    # A few cells have most of the load, and would leave the rest one colour.
    norm = PowerNorm(0.5, vmin=0)
    image = ax.imshow(grid, cmap="viridis", norm=norm, extent=extent, interpolation="nearest")
    if under is not None:
        # Drawn on top and faintly, so that the colours stay close to those of the bar.
        ax.imshow(under.mean(axis=2), cmap="gray", alpha=0.35, extent=(0, width, height, 0))
    cell = f"{side}x{side} pixels" if side else "cell"
    ax.figure.colorbar(image, ax=ax, label=f"{plain(name)}, for each {cell}")
    unit = "pixels" if side or under is not None else "cells"
    return finish(ax, [panel.title], f"x ({unit})", f"y ({unit})", width=44)


def picture(panel: Panel) -> Array | None:
    """The baseline's picture over white, as RGB bytes."""
    for output in panel.baseline.outputs.values():
        if output.file and output.file.endswith(".png"):
            pixels = panel.run.array(output.file)
            # The colours are premultiplied.
            over_white = pixels[..., :3] + (255 - pixels[..., 3:].astype("u2"))
            return np.asarray(over_white.clip(max=255), "u1")
    return None
