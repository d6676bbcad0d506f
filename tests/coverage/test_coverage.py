from dataclasses import replace

import numpy as np
import pytest
from bench import Bench, variants
from raster import model

from gpuprobe.errors import Skip
from gpuprobe.experiment.jobs import programs_of
from gpuprobe.workloads.coverage.workload import TOLERANCE, Coverage
from gpuprobe.workloads.raster.geometry import Path
from gpuprobe.workloads.raster.scene import Scene

WIDTH, HEIGHT = 75, 52
SLIVERS = [
    {"subgroup": 4, "grouping": "direct", "block": 16},
    {"subgroup": 8, "grouping": "direct", "block": 32, "lanes_per_line": 4},
    {"subgroup": 16, "grouping": "direct", "block": 8, "chunk": 4},
    {"subgroup": 4, "grouping": "bins", "block": 32},
    {"subgroup": 8, "grouping": "bins", "block": 16, "lanes_per_line": 2},
    {"subgroup": 16, "grouping": "bins", "block": 8, "chunk": 4},
]


def tangle(seed):
    """Polygons that cross themselves, with corners on tiles' and pixels' borders and far away."""
    rng, scene = np.random.default_rng(seed), Scene(WIDTH, HEIGHT)

    def polygon():
        corners = rng.uniform(-20, (WIDTH + 20, HEIGHT + 20), (rng.integers(3, 9), 2))
        grid = rng.choice([16, 16, 1, 2**-10], corners.shape)
        reach = rng.choice([1, 40], (len(corners), 1), p=[0.9, 0.1])
        return Path.polygon((corners / grid).round() * grid * reach)

    def fill():
        scene.fill(polygon(), rng.uniform((0, 0, 0, 0.3), 1), rng.choice(["nonzero", "evenodd"]))

    for _ in range(4):
        fill()
        scene.stroke(Path.circle(*rng.uniform(0, HEIGHT, 3)), rng.random(3), rng.uniform(0.2, 4))
        with scene.clip(polygon(), "evenodd"):
            fill()
    return scene


def shapes():
    """Outlines that never cross within a pixel, so that exact areas give the model's picture."""
    scene = Scene(WIDTH, HEIGHT)
    nested = [Path.rect(3.5, 4.25, 44.5, 43.75), Path.rect(16, 16, 16, 16)]
    scene.fill(Path.join(nested), "teal", "evenodd")
    scene.fill(Path.join(Path.rect(50 + n, 2 + n, 40, 25 - 2 * n) for n in (0, 5.5)), "navy")
    scene.fill(Path.polygon([(-300, 9), (70, 30.3), (16, 48)]), (1, 0.5, 0, 0.6))
    with scene.clip(Path.polygon([(32, -9), (80, 32), (32, 64)])):
        scene.fill(Path.polygon([(20, 33.1), (90, 31.2), (60, 900)]), "crimson")
    scene.stroke(Path.polygon([(0, 0), (64, 48)], closed=False), "black", 1.5)
    return scene


@pytest.fixture(scope="module")
def bench():
    with Bench(Coverage()) as opened:
        yield opened


def draw(bench, scene, **axes):
    return bench.run(scene=scene, size=f"{WIDTH}x{HEIGHT}", **axes)


@pytest.fixture(scope="module")
def from_segments(bench):
    scenes = [tangle(seed) for seed in range(3)]
    return [(scene, draw(bench, scene).outputs["image"].astype(int)) for scene in scenes]


@pytest.mark.parametrize("axes", SLIVERS, ids=lambda axes: "-".join(map(str, axes.values())))
def test_slivers_give_the_models_picture_and_that_of_segments(bench, from_segments, axes):
    picture = draw(bench, shapes(), method="slivers", **axes).outputs["image"]
    assert model.errors(picture, model.draw(shapes(), WIDTH, HEIGHT)).max() < 5
    for scene, expected in from_segments:
        picture = draw(bench, scene, method="slivers", **axes).outputs["image"]
        assert np.abs(picture - expected).max() <= TOLERANCE


@pytest.mark.parametrize("grouping", ["direct", "bins"])
def test_the_pool_grows_to_hold_a_sliver_for_each_pixel_of_an_edge(bench, grouping):
    scene = Scene(WIDTH, HEIGHT)
    for _ in range(20):
        scene.fill(Path.rect(2.5, 1.5, 10, 44), (0, 0, 0, 0.1))
    counters = draw(bench, scene, method="slivers", grouping=grouping).counters
    slivers = 20 * 2 * 45
    assert slivers / 16 <= counters["blocks"] < slivers / 4
    assert counters["blocks"] * 1.2 < bench.read("pool", "u4")[1]


def test_slivers_beyond_the_devices_buffers_are_skipped(bench):
    (variant,) = variants(bench.workload, bench.device, method=["slivers"])
    with pytest.raises(Skip, match="with slivers"):
        bench.workload.plan(variant.point, bench.device, {"sliver_entries": 1 << 30})


def test_an_empty_scene_takes_no_block(bench):
    result = draw(bench, Scene(WIDTH, HEIGHT), method="slivers")
    assert result.counters["blocks"] == 0
    assert (result.outputs["image"] == 255).all()


def test_only_slivers_need_subgroups(bench):
    device = replace(bench.device, features=frozenset())
    overrides = {"scene": [shapes()], "method": ["segments", "slivers"]}
    segments, slivers = variants(bench.workload, device, **overrides)
    assert programs_of(bench.workload, segments.point, device)
    with pytest.raises(Skip, match="subgroup"):
        programs_of(bench.workload, slivers.point, device)
