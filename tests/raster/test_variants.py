"""Every axis changes the code and not the picture; and buffers that overflow are grown."""

from dataclasses import replace
from pathlib import Path as FilePath
from types import SimpleNamespace

import numpy as np
import pytest
from bench import Bench
from raster import random_scenes

from gpuprobe.errors import InputError, Skip
from gpuprobe.workloads.raster.frame import TOLERANCES
from gpuprobe.workloads.raster.geometry import Path
from gpuprobe.workloads.raster.scene import Scene
from gpuprobe.workloads.raster.strips import TooLarge, draw_in_strips
from gpuprobe.workloads.raster.workload import Raster, read_size

BASELINE = {"chunk": 4, "clip": "buffer", "size": "100x90"}
KINDS = [random_scenes.strokes, random_scenes.fills, random_scenes.gradients, random_scenes.blends]


@pytest.fixture(scope="module")
def scene():
    rng, scene = np.random.default_rng(0), Scene(100, 90)
    scene.items += random_scenes.layers(rng, depth=3).items
    for kind in KINDS:
        with scene.layer(opacity=0.6):
            scene.items += kind(rng).items
    return scene


@pytest.fixture(scope="module")
def bench():
    with Bench(Raster()) as bench:
        yield bench


@pytest.fixture(scope="module")
def expected(bench, scene):
    return image(bench, scene)


def image(bench, scene, **values):
    return bench.run(scene=scene, **BASELINE | values).outputs["image"].astype(int)


def point(device, **values):
    axes = Raster().axes(device)
    return SimpleNamespace(
        **{a.name: a.read(values.get(a.name, a.default), FilePath()) for a in axes}
    )


@pytest.mark.parametrize(
    "values",
    [
        {"chunk": 1, "clip": "aliased", "alu": 19},
        {"chunk": 2, "clip": "local", "live": 9},
        {"chunk": 8, "shared_pad": 1001, "prefetch": True},
        {"chunk": 16, "tile": 32, "clip": "aliased"},
        {"unroll": False, "broadcast": True, "checks": True},
        {"precision": "f16", "commands": "all"},
        {"accumulate": True, "chunk": 1, "clip": "aliased", "prefetch": True},
        {"accumulate": True, "chunk": 8, "unroll": False, "broadcast": True, "checks": True},
        {"accumulate": True, "chunk": 16},
        {"accumulate": True, "chunk": 4, "tile": 32},
        {"scan": "lookback", "flatten": "balanced"},
    ],
    ids=str,
)
def test_variants_give_the_same_picture(bench, scene, expected, values):
    difference = np.abs(image(bench, scene, **values) - expected).max()
    assert difference <= TOLERANCES[values.get("precision", "f32")]


@pytest.mark.parametrize("subgroup", [4, 16])
def test_subgroup_techniques_hold_at_other_sizes(bench, subgroup):
    plain = {"scene": "uneven", "size": 96, "chunk": 2}
    expected = bench.run(**plain)
    result = bench.run(**plain, subgroup=subgroup, flatten="balanced", broadcast=True)
    assert result.counters == expected.counters
    assert np.abs(result.outputs["image"] - expected.outputs["image"].astype(int)).max() <= 1


def test_defaults_need_no_features_and_only_webgpus_limits(monkeypatch, scene, expected):
    monkeypatch.setenv("GPUPROBE_WITHOUT", "subgroup,subgroup-barrier,shader-f16,limits")
    with Bench(Raster()) as bench:
        assert np.array_equal(image(bench, scene), expected)
        with pytest.raises(Skip, match="subgroup"):
            image(bench, scene, flatten="balanced")


class Cramped(Raster):
    """Starts with next to no room."""

    def plan(self, p, device, demand):
        least = dict.fromkeys(["lines", "cells", "entries", "spills"], 2)
        return super().plan(p, device, least | dict(demand))


@pytest.mark.parametrize("clip", ["buffer", "aliased"])
def test_every_buffer_grows_from_nothing(bench, monkeypatch, scene, expected, clip):
    monkeypatch.setattr(bench, "workload", Cramped())
    assert np.abs(image(bench, scene, clip=clip) - expected).max() <= 1


class Small(Raster):
    """As if the device's buffers held 24 KiB."""

    def plan(self, p, device, demand):
        limits = {**device.limits, "max-storage-buffer-binding-size": 24 << 10}
        return super().plan(p, replace(device, limits=limits), demand)


def test_a_frame_too_large_for_the_device_is_drawn_in_strips(bench, monkeypatch):
    rng, scene = np.random.default_rng(1), Scene(100, 100)
    scene.items += random_scenes.gradients(rng).items + random_scenes.strokes(rng).items
    expected = image(bench, scene, size="120x130")
    monkeypatch.setattr(bench, "workload", Small())
    with pytest.raises(TooLarge, match="120x130"):
        image(bench, scene, size="120x130")
    whole = draw_in_strips(lambda size: image(bench, scene, size=size), "120x130")
    assert np.abs(whole - expected).max() <= 1
    with pytest.raises(TooLarge):
        draw_in_strips(lambda size: image(bench, scene, size=size), 4000)


def test_a_count_past_32_bits_is_not_taken_for_a_small_one(bench):
    scene = Scene(1, 1)
    for _ in range(2**16 + 1):  # With 2**16 tiles each
        scene.fill(Path.rect(0, 0, 1, 1), (0, 0, 0, 0.5))
    with pytest.raises(TooLarge):
        bench.run(scene=scene, size=4096, chunk=4)


def test_a_frame_owes_nothing_to_the_one_before(bench, scene, expected):
    bench.sample(rounds=2, scene=scene, **BASELINE)
    assert np.abs(bench.read("image") - expected.ravel()).max() <= 1


@pytest.mark.parametrize(("clip", "depth"), [("none", 1), ("local", 17)])
def test_a_clip_stack_too_small_for_the_scene_is_skipped(bench, clip, depth):
    with pytest.raises(Skip, match=f"{depth} deep"):
        bench.run(scene=random_scenes.layers(np.random.default_rng(0), depth), clip=clip)


def test_the_clip_axis_alone_decides_on_the_clip_code(bench):
    def code(**values):
        return Raster().programs(point(bench.device, **values), bench.device)["fine"].code

    assert "case PUSH" not in code(clip="none", commands="all")
    assert "case RADIAL" in code(clip="none", commands="all")
    for clip in ("local", "buffer", "aliased"):
        assert "case PUSH" in code(clip=clip)
        assert "case RADIAL" not in code(clip=clip)


def test_fine_axes_leave_the_other_stages_alone(bench):
    def rest(**values):
        raster, p = Raster(), point(bench.device, **values)
        *fixed, _ = raster.programs(p, bench.device).values()
        return [each.key for each in [*fixed, *raster.plan(p, bench.device, {}).resources.values()]]

    assert rest(chunk=1, clip="aliased", alu=5, live=3) == rest(chunk=8, clip="none")


def test_many_draws_keep_their_order(bench):
    rng, scene, expected = np.random.default_rng(2), Scene(300, 40), np.full((40, 300, 3), 255)
    for x, y, *rgb in rng.integers(0, (300, 40, 256, 256, 256), (5000, 5)):
        scene.fill(Path.rect(x, y, 3, 3), np.divide(rgb, 255))
        expected[y : y + 3, x : x + 3] = rgb
    assert np.array_equal(image(bench, scene, size="300x40")[..., :3], expected)


@pytest.mark.parametrize("size", [0, -4, 16385, "5x", "3x0", 2.5, True, "1e3"])
def test_a_bad_size_is_refused(size):
    with pytest.raises(InputError, match="give N or WxH"):
        read_size(size, FilePath())
