from dataclasses import replace

import numpy as np
import pytest
from bench import Bench
from scipy.ndimage import map_coordinates

from gpuprobe.errors import Skip
from gpuprobe.experiment.jobs import programs_of
from gpuprobe.workloads.protocol import Point
from gpuprobe.workloads.ui.board import board
from gpuprobe.workloads.ui.items import PICTURE, Kind
from gpuprobe.workloads.ui.workload import Ui

CULLS = ["none", "scan", "ballot"]


def model(ui):
    """Each item in turn over the whole canvas, in float64, rounded to bytes after each."""
    canvas = np.tile(np.array(ui.background, float), (ui.height, ui.width, 1))
    y, x = np.indices((ui.height, ui.width)) + 0.5
    for (left, top, right, bottom), kind, packed, radius, source in ui.items.tolist():
        rgba, (v, u) = np.array([packed], "<u4").view("u1"), divmod(source, 1 << 16)
        color, width, height = rgba[:3].astype(float), right - left, bottom - top
        if kind == Kind.GLYPH:
            texels = ui.glyphs[v : v + int(height), u : u + int(width), 0] / 255
            coverage = map_coordinates(texels, [y - top - 0.5, x - left - 0.5], order=0)
        else:
            # A rounded quad is all that lies within the radius of a smaller quad.
            radius = width / 2 if kind == Kind.CIRCLE else radius
            dx = np.maximum(left + radius - x, x - right + radius)
            dy = np.maximum(top + radius - y, y - bottom + radius)
            distance = np.where((dx > 0) & (dy > 0), np.hypot(dx, dy), np.maximum(dx, dy))
            coverage = (radius + 0.5 - distance).clip(0, 1)
        if kind == Kind.IMAGE:
            step = PICTURE / max(width, height, 1)
            offsets = np.array([y - (top + bottom) / 2, x - (left + right) / 2])
            places = offsets * step + (PICTURE - 1) / 2
            planes = ui.pictures[v : v + PICTURE, u : u + PICTURE, :3].transpose(2, 0, 1)
            color = np.dstack(
                [map_coordinates(each, places, float, order=1, mode="nearest") for each in planes]
            )
        canvas = (canvas + (color - canvas) * coverage[..., None] * rgba[3] / 255).round()
    return canvas


class Heap(Ui):
    """The board's items thrown on one another, and over the edges, so that order matters."""

    def interface(self, items, width, height):
        ui, rng = board(items, 400, 400), np.random.default_rng(items)
        heap = rng.permutation(ui.items)
        places = rng.integers(-12, [width + 4, height + 4], (items, 2))
        heap["box"] += np.tile(places - np.floor(heap["box"][:, :2]), 2)
        heap["color"] = rng.integers(0, 1 << 32, items)
        return replace(ui, width=width, height=height, items=heap)


class Layers(Ui):
    """Every item covers every tile, so that every batch survives whole."""

    def interface(self, items, width, height):
        ui = Heap().interface(items, width, height)
        ui.items["box"], ui.items["kind"] = (-20, -20, width + 20, height + 20), Kind.QUAD
        ui.items["color"] = ui.items["color"] & 0xFFFFFF | 40 << 24
        return ui


@pytest.fixture(scope="module")
def bench():
    with Bench(Ui()) as opened:
        yield opened


@pytest.mark.parametrize(
    ("workload", "items", "width", "height"),
    [
        (Ui, 0, 9, 9),
        (Ui, 1, 1, 1),
        (Ui, 100, 75, 75),
        (Heap, 63, 21, 21),
        (Heap, 65, 40, 17),
        (Heap, 400, 27, 35),
        (Layers, 128, 12, 8),
    ],
)
def test_all_variants_draw_the_models_picture_alike(bench, workload, items, width, height):
    bench.workload, size = workload(), f"{width}x{height}"
    expected = model(bench.workload.interface(items, width, height))
    first, *others = (
        bench.run(items=items, size=size, cull=cull, subgroup=subgroup).outputs["image"]
        for subgroup in (4, 8, 16)
        for cull in CULLS
    )
    assert all(np.array_equal(first, other) for other in others)
    errors = np.abs(first[..., :3] - expected)
    assert errors.max() <= 3
    assert errors.mean() < 1
    assert (first[..., 3] == 255).all()


def test_culling_loads_each_item_once_for_a_tile_and_not_for_each_pixel(bench):
    bench.workload = Ui()
    loads = [bench.run(items=333, size=24, cull=cull).counters for cull in CULLS]
    assert [each["item_loads_per_tile"] for each in loads] == [64 * 333, 333, 333]


def test_only_the_walk_meets_the_loop_limit_and_only_the_ballot_needs_subgroups(bench):
    def programs(cull, items, **facts):
        point = Point(items=items, cull=cull, subgroup="native", checks=False)
        return programs_of(Ui(), point, replace(bench.device, **facts))

    with pytest.raises(Skip, match="cuts a loop"):
        programs("none", 70_000, loop_limit=65_535)
    with pytest.raises(Skip, match="subgroup"):
        programs("ballot", 10, features=frozenset())
    assert programs("scan", 70_000, loop_limit=65_535, features=frozenset())


@pytest.mark.parametrize(("width", "height"), [(1600, 1600), (900, 300)])
def test_the_board_is_seeded_has_every_kind_and_fits_the_canvas(width, height):
    ui = board(1200, width, height)
    assert len(ui.items) == 1200
    assert set(ui.items["kind"]) == set(Kind)
    assert ui.items.tobytes() == board(1200, width, height).items.tobytes()
    assert ui.items.tobytes() != board(1200, width, height, seed=1).items.tobytes()
    assert ui.items["box"].min() >= 0
    assert (ui.items["box"][:, 2:] <= [width, height]).all()
