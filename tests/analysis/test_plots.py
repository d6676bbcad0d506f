import numpy as np
import pytest
from analysis.synthetic import RECORDED, write_run
from matplotlib import pyplot

import gpuprobe

pytestmark = pytest.mark.filterwarnings("error")


@pytest.fixture(autouse=True)
def drawn():
    """Some faults show only when a figure is rendered."""
    yield
    for number in pyplot.get_fignums():
        pyplot.figure(number).canvas.draw()
    pyplot.close("all")


@pytest.fixture
def model():
    def time(chunk, clip, alu):
        return None if (chunk, clip) == (4, "on") else 100 / chunk + 10 * (clip == "on") + alu

    return write_run("run", {"chunk": [1, 4, 2], "clip": ["off", "on"], "alu": [0, 50]}, time)


@pytest.mark.parametrize(("where", "alu"), [({}, 0), ({"alu": 50}, 50)])
def test_lines_hold_the_other_axes_and_show_the_intervals(model, where, alu):
    ax = model.plot(x="chunk", hue="clip", **where)
    rows = model.summary().query("stage == 'main' and clip == 'off' and alu == @alu")
    rows = rows.sort_values("chunk")
    line, (low, _), _ = ax.containers[0]
    assert line.get_xydata().tolist() == rows[["chunk", "time_us"]].to_numpy().tolist()
    assert low.get_ydata() == pytest.approx(rows["time_us"] * rows["ratio_low"] / rows["ratio"])
    assert f"alu={alu}" in ax.get_title("left") and "µs" in ax.get_ylabel()


def test_a_heat_map_leaves_a_failed_variant_blank(model):
    grid = model.plot.heatmap("chunk", "clip").images[0].get_array().filled(np.nan)
    np.testing.assert_allclose(grid, [[1, 0.5, 0.25], [1.1, 0.6, np.nan]], rtol=0.01)


def test_variants_lie_on_their_staircase():
    ax = gpuprobe.load(RECORDED / "growing").plot.occupancy()
    stairs, spots = (line.get_xydata() for line in ax.lines)
    assert len(spots) == 3
    for registers, occupancy in spots:
        assert stairs[np.searchsorted(stairs[:, 0], registers), 1] == occupancy


def test_figures_of_the_renderer(rendered, founding):
    times = rendered.summary().query("baseline")["time_us"]
    assert [bar.get_width() for bar in rendered.plot.stages().patches][: len(times)] == list(times)
    legend = rendered.plot.samples().get_legend()
    assert "control kernel" in [text.get_text() for text in legend.get_texts()]
    cells, picture = rendered.plot.load().images
    assert cells.get_extent() == [0, 112, 80, 0] and picture.get_extent() == [0, 100, 70, 0]
    assert founding.plot(y="fast_loads").patches[2].get_height() == 0


@pytest.mark.parametrize(
    ("side", "with_picture", "extent", "unit"),
    [
        (15, True, [0, 105, 75, 0], "pixels"),
        (None, True, [0, 100, 70, 0], "pixels"),
        (15, False, [0, 105, 75, 0], "pixels"),
        (None, False, [0, 7, 5, 0], "cells"),
    ],
)
def test_a_map_has_its_recorded_cells_or_is_stretched(rendered, side, with_picture, extent, unit):
    run = gpuprobe.load(rendered.folder)
    for variant in run.results.variants.values():
        variant.map_cell = side
        if not with_picture:
            variant.outputs = {}
    ax = run.plot.load()
    assert ax.images[0].get_extent() == extent and ax.get_xlabel() == f"x ({unit})"


def test_what_cannot_be_drawn_is_refused_by_name(rendered, founding):
    for draw, words in [
        (lambda: rendered.plot(x="clips"), "did you mean 'clip'"),
        (lambda: rendered.plot(y="time"), "did you mean 'time_us'"),
        (lambda: rendered.plot(clip="local"), "unknown value of clip"),
        (rendered.plot.occupancy, "lavapipe has no occupancy"),
        (lambda: founding.plot(y="time_us"), "has no time_us"),
        (founding.plot.samples, "has no samples"),
    ]:
        with pytest.raises(gpuprobe.InputError, match=words):
            draw()


def test_values_are_not_read_as_mathematics_or_markup():
    values = [r"$\nonsense$", "_hidden", "<b>bold</b>"]
    run = write_run("run", {"a": values, "b": values})
    assert len(run.plot(x="a", hue="b").get_legend().get_texts()) == 3
    run.plot.heatmap("a", "b")
    for shown in (run, gpuprobe.compare(run, write_run("new", {"a": values}, lambda a: 200))):
        assert "&lt;b&gt;bold" in shown._repr_html_() and "<b>bold" not in shown._repr_html_()
