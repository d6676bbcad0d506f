"""The renderer's pictures, against exact areas and the independent model."""

from contextlib import ExitStack
from functools import partial
from pathlib import Path as FilePath
from typing import get_args

import numpy as np
import pytest
from bench import Bench
from raster import model, random_scenes
from scipy import ndimage

from gpuprobe.errors import GpuFailure
from gpuprobe.workloads.raster import layout
from gpuprobe.workloads.raster.geometry import Path, Pen, Transform
from gpuprobe.workloads.raster.scene import Blend, LinearGradient, RadialGradient, Scene, Stroke
from gpuprobe.workloads.raster.scenes import load_scene
from gpuprobe.workloads.raster.workload import Raster

# With these, one fine shader serves every scene.
SHARED = {"chunk": 4, "clip": "buffer", "commands": "all"}


@pytest.fixture(scope="module")
def bench():
    with Bench(Raster()) as bench:
        yield bench


@pytest.fixture
def draw(bench):
    def draw(scene, **values):
        values = SHARED | {"size": f"{scene.width}x{scene.height}"} | values
        return bench.run(scene=scene, **values).outputs["image"].astype(int)

    return draw


@pytest.fixture(params=[False, True], ids=["per pixel", "accumulated"])
def draw_both(draw, request):
    return partial(draw, accumulate=request.param)


def errors(picture, scene):
    return model.errors(picture, model.draw(scene, *picture.shape[1::-1]))


def area_in_pixel(corners, x, y):
    """A convex polygon, cut by each of the pixel's sides in turn."""
    for axis, sign, at in [(0, 1, x), (0, -1, x + 1), (1, 1, y), (1, -1, y + 1)]:
        kept = []
        for a, b in zip(corners, [*corners[1:], *corners[:1]], strict=True):
            da, db = sign * (a[axis] - at), sign * (b[axis] - at)
            kept += [a] * int(da >= 0) + ([a + (b - a) * da / (da - db)] if da * db < 0 else [])
        corners = kept
    xs, ys = np.reshape(corners, (-1, 2)).T
    return abs(xs @ np.roll(ys, 1) - ys @ np.roll(xs, 1)) / 2


@pytest.mark.parametrize("seed", range(6))
def test_a_triangle_has_its_exact_area_in_every_pixel(draw_both, seed):
    scene = Scene(37, 35)
    corners = random_scenes.points(np.random.default_rng(seed), scene, 3)
    scene.fill(Path.polygon(corners), "black")
    exact = [[area_in_pixel(list(corners), x, y) for x in range(37)] for y in range(35)]
    alpha = draw_both(scene, background="transparent")[..., 3]
    assert np.abs(alpha - 255 * np.array(exact)).max() < 0.52


@pytest.mark.parametrize("seed", range(15))
@pytest.mark.parametrize("kind", random_scenes.KINDS)
def test_random_scenes_match_the_model(draw_both, kind, seed):
    scene = kind(np.random.default_rng(seed))
    picture, expected = draw_both(scene), model.draw(scene, scene.width, scene.height)
    error = model.errors(picture, expected)
    assert error.mean() < 2
    assert (error > 64).mean() < 0.007
    # Away from edges there is no excuse: a leak of winding or a lost layer shows here.
    around = ndimage.maximum_filter(expected, (5, 5, 1)) - ndimage.minimum_filter(
        expected, (5, 5, 1)
    )
    assert error[around.max(axis=-1) < 1].max(initial=0) < 1.5


@pytest.mark.parametrize("name", ["paths", "clips", "paints"])
def test_built_in_scenes_match_the_model(draw, name):
    scene = load_scene(name, FilePath())
    error = errors(draw(scene, size=320), scene)
    assert error.mean() < 2
    assert (error > 64).mean() < 0.002


@pytest.mark.parametrize("nudge", [0, 1e-5, -1e-5])
def test_edges_and_corners_on_tile_borders_leak_nothing(draw_both, nudge):
    rng, scene = np.random.default_rng(1), Scene(320, 96)
    for _ in range(60):
        corners = rng.integers(-1, (22, 8), (3, 2)) * 16 + rng.integers(-1, 2, (3, 2)) * nudge
        scene.fill(Path.polygon(corners), (*rng.random(3), 0.3))
    assert errors(draw_both(scene), scene).max() < 3


@pytest.mark.parametrize("count", [1, 2, 3, 5, 7, 11, 700])
def test_accumulating_any_number_of_segments_gives_the_same_areas(draw, count):
    """Their number decides how they are cut into parts, and rounding must not add up."""
    rng, scene = np.random.default_rng(count), Scene(48, 32)
    for _ in range(4):
        scene.fill(Path.polygon(rng.uniform(-4, 52, (count + 2, 2))), (*rng.random(3), 0.5))
        scene.fill(Path.rect(-9, -9, 99, 99), (1, 1, 1, 0.1))  # A command without segments.
    assert np.abs(draw(scene, accumulate=True) - draw(scene)).max() <= 1


@pytest.mark.parametrize("flatten", ["serial", "balanced"])
def test_outlines_close_to_the_last_bit(bench, flatten):
    rng, scene = np.random.default_rng(2), Scene(1000, 1000)
    with scene.transformed(Transform().translate(400, 400).rotate(10).scale(1.1, 0.7)):
        for kind in [random_scenes.fills, random_scenes.strokes, random_scenes.cusps] * 60:
            for item in kind(rng).items:
                item.transform = scene.transform @ item.transform
                scene.items.append(item)
    count = bench.run(scene=scene, size=1000, flatten=flatten, **SHARED).counters["lines"]
    lines = bench.read("lines")[: count * layout.LINE.itemsize].view(layout.LINE)
    starts, ends = (np.column_stack([lines["draw"], lines[end]]) for end in ("start", "end"))
    assert count > 10_000
    assert np.array_equal(starts[np.lexsort(starts.T)], ends[np.lexsort(ends.T)])


@pytest.mark.parametrize("mode", get_args(Blend))
def test_each_blend_mode_matches_the_model(draw, mode):
    rng, scene = np.random.default_rng(3), Scene(24, 24)
    colors = [(0, 0, 0), (1, 1, 1), (0.5, 0.5, 0.5), *rng.uniform(0.1, 0.9, (9, 4))]
    with scene.layer():
        for index, color in enumerate(colors):
            scene.fill(Path.rect(2 * index, 0, 2, 24), color)
        with scene.layer(blend=mode, opacity=0.9):
            for index, color in enumerate(colors):
                scene.fill(Path.rect(0, 2 * index, 24, 2), color)
    assert errors(draw(scene), scene).max() < 1.5


def test_a_clip_that_covers_everything_still_isolates_a_blend(draw):
    scene = Scene(64, 64)
    scene.fill(Path.rect(0, 0, 64, 64), "red")
    with scene.clip(Path.rect(-9, -9, 99, 99)), scene.layer(blend="multiply"):
        scene.fill(Path.rect(-9, -9, 99, 99), "blue")
    assert (draw(scene) == (0, 0, 255, 255)).all()


def test_clips_deeper_than_the_coarse_stage_looks(draw):
    scene = Scene(96, 96)
    with ExitStack() as stack:
        stack.enter_context(scene.clip(Path.polygon([(0, 0), (96, 0), (0, 96)])))
        for level in range(100):
            stack.enter_context(scene.clip(Path.rect(level // 10, -9, 200, 200)))
        scene.fill(Path.rect(-9, -9, 200, 200), "blue")
    assert errors(draw(scene), scene).max() < 1.5


def test_a_large_group_and_an_empty_clip(draw):
    rng, scene = np.random.default_rng(4), Scene(80, 80)
    with scene.layer(opacity=0.5):
        for x, y in rng.integers(0, 75, (300, 2)):
            scene.fill(Path.rect(x, y, 5, 5), rng.random(3))
    with scene.clip(Pen().path()):
        scene.fill(Path.rect(0, 0, 80, 80), "red")
    assert errors(draw(scene), scene).max() < 1.5


@pytest.mark.parametrize("focus", [(50, 32), (52, 32), (60, 32)], ids=["inside", "on", "outside"])
def test_a_focus_near_its_circle(draw, focus):
    scene = Scene(64, 64)
    paint = RadialGradient([(0, "red"), (1, "blue")], (32, 32), 20, focus)
    scene.fill(Path.rect(0, 0, 64, 64), paint)
    assert (errors(draw(scene), scene) > 2).mean() < 0.01


def test_hard_gradient_edges_and_seams_are_antialiased(draw):
    stops = [(0, "black"), (0.5, "black"), (0.5, "white"), (1, "white")]
    scene = Scene(16, 1)
    scene.fill(Path.rect(0, 0, 16, 1), LinearGradient(stops, (0.5, 0), (8.5, 0), spread="repeat"))
    assert np.abs(draw(scene)[0, :, 0] - [128, 0, 0, 0, 128, 255, 255, 255] * 2).max() <= 1


def test_a_gradient_shorter_than_a_pixel_is_antialiased(draw):
    scene = Scene(3, 1)
    paint = LinearGradient([(0, "black"), (1, "white")], (1.25, 0), (1.251, 0))
    scene.fill(Path.rect(0, 0, 3, 1), paint)
    assert np.abs(draw(scene)[0, :, 0] - [0, 191, 255]).max() <= 1


@pytest.mark.parametrize("flatten", ["serial", "balanced"])
def test_a_clipped_miter_ends_at_its_limit(draw, flatten):
    scene = Scene(64, 40)
    there_and_back = Pen().move(4, 20).line(14, 20).line(4, 20).path()
    scene.stroke(there_and_back, "black", Stroke(12, "miter-clip", miter_limit=6))
    expected = np.zeros((40, 64))
    expected[14:26, 4:50] = 255
    assert (draw(scene, flatten=flatten, background="transparent")[..., 3] == expected).all()


def test_the_builds_that_notice_cut_loops_draw_the_same(bench, draw):
    scene = random_scenes.strokes(np.random.default_rng(0))
    picture = bench.run(scene=scene, size=f"{scene.width}x{scene.height}", **SHARED).outputs[
        "image"
    ]
    assert np.abs(picture - draw(scene)).max() <= 1


def test_a_tile_past_the_loop_limit_is_never_drawn_in_part(bench):
    scene = Scene(16, 16)
    scene.fill(Path.join([Path.rect(2, 2, 9, 9)] * 40_000), "black")
    if bench.device.loop_limit:
        with pytest.raises(GpuFailure, match="cut the loops"):
            bench.run(scene=scene, size=16, **SHARED).outputs["image"]
    else:
        assert (
            bench.run(scene=scene, size=16, **SHARED).outputs["image"][2:11, 2:11, 0] == 0
        ).all()


@pytest.mark.parametrize(("cap", "area"), [("butt", 0), ("round", np.pi * 100), ("square", 400)])
def test_a_dot_is_its_caps(draw, cap, area):
    scene = Scene(40, 40)
    scene.stroke(Pen().move(20, 20).close().move(3, 3).path(), "black", Stroke(20, cap=cap))
    assert draw(scene, background="transparent")[..., 3].sum() / 255 == pytest.approx(
        area, rel=0.01
    )


def test_a_handle_all_but_on_its_end_point_does_not_turn_the_cap(draw):
    curved, straight = Scene(64, 64), Scene(64, 64)
    curved.stroke(Pen().move(10, 50).cubic(10.0001, 50, 50, 10, 50.0001, 10).path(), "black", 12)
    straight.stroke(Pen().move(10, 50).line(50, 10).path(), "black", 12)
    assert np.abs(draw(curved) - draw(straight)).max() <= 1


def test_map_coordinates_keep_their_detail(draw):
    scene = Scene(48, 48)
    with scene.transformed(Transform().scale(4).translate(-5e7, -3e7)):
        scene.fill(Path.polygon(np.add([(1.1, 2), (11, 3.3), (4, 10.7)], (5e7, 3e7))), "black")
    assert errors(draw(scene), scene).max() < 3


def test_huge_geometry_ends_and_leaves_the_rest_alone(draw_both):
    rng, scene = np.random.default_rng(5), Scene(48, 48)
    for scale in (1e-30, 1, 1e9):
        with scene.transformed(Transform().scale(scale)):
            for width in (1e-30, 1, 1e9):
                pen = Pen().move(5, 5).cubic(*rng.uniform(-1e9, 1e9, 6)).line(9, 9).path()
                scene.stroke(pen, "red", Stroke(width, "round", "round"))
                scene.fill(pen, "red")
    scene.fill(Path.rect(-1e9, -1e9, 2e9, 1e9 + 24), "blue")
    assert (draw_both(scene)[:24] == (0, 0, 255, 255)).all()


@pytest.mark.parametrize("size", ["1", "33x7", "4x50"])
def test_an_empty_scene_is_its_background(draw, size):
    picture = draw(Scene(5, 5), size=size, background="#ff000080")
    assert (picture == (128, 0, 0, 128)).all()


def test_nothing_shows_beyond_the_scenes_rectangle(draw):
    scene = Scene(10, 10)
    scene.fill(Path.rect(-99, -99, 999, 999), "black")
    picture = draw(scene, size="50x21")
    assert (picture[:, :21, 0] == 0).all()
    assert (picture[:, 21:] == 255).all()


def test_what_an_opaque_fill_hides_is_not_shaded(bench):
    scene = random_scenes.strokes(np.random.default_rng(0))
    scene.fill(Path.rect(-99, -99, 999, 999), "blue")
    result = bench.run(scene=scene, size=f"{scene.width}x{scene.height}", **SHARED)
    assert (result.outputs["load"] == 1).all()
