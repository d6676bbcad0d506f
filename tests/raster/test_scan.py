"""The scan over the elements, against a sequential model."""

from dataclasses import replace

import numpy as np
import pytest
from bench import Bench

from gpuprobe.workloads.raster import stages
from gpuprobe.workloads.raster.geometry import Path, Transform
from gpuprobe.workloads.raster.layout import MAX_CANVAS, Element
from gpuprobe.workloads.raster.scene import Color, Draw, Scene, Stroke
from gpuprobe.workloads.raster.workload import Raster

SIZE = 4096


class ScanOnly(Raster):
    def programs(self, p, device):
        programs = list(super().programs(p, device).items())
        return dict(programs[: [name for name, _ in programs].index("scan") + 1])

    def plan(self, p, device, demand):
        plan = super().plan(p, device, demand)
        dispatches = plan.dispatches[: len(self.programs(p, device))]
        return replace(plan, dispatches=dispatches, outputs=plan.maps, counters=[])


@pytest.fixture(scope="module")
def bench():
    # More threads than cores, so that workgroups stall while others wait for them.
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("LP_NUM_THREADS", "8")
        with Bench(ScanOnly()) as bench:
            yield bench


def random_scene(elements):
    """Of about that many elements: short paths, and some that span several partitions."""
    rng, scene = np.random.default_rng(elements), Scene(SIZE, SIZE)
    transform = Transform()
    while elements > 0:
        count = min(int(rng.choice([0, 3, 40, 5000], p=[0.1, 0.6, 0.28, 0.02])), elements)
        if rng.random() < 0.3:
            transform = Transform().translate(2000, 2000).rotate(rng.uniform(0, 360))
        stroke = Stroke(rng.choice([2, 10]), "round") if rng.random() < 0.3 else None
        path = Path.polygon(rng.normal(0, 9, (count, 2)).cumsum(axis=0))
        scene.items.append(Draw(path, Color(0, 0, 0), transform, stroke=stroke))
        elements -= count + 2
    return scene


def check(bench, scene, **values):
    bench.run(scene=scene, size=SIZE, **values)
    encoding = bench.workload.encoded(scene)
    tags = encoding.buffers["elements"].data[: encoding.elements].astype(int)
    marks = [tags & bit > 0 for bit in (Element.TRANSFORM, Element.STYLE, Element.DRAW)]
    states = np.column_stack([tags & Element.POINTS, *marks]).cumsum(axis=0)
    assert np.array_equal(bench.read("states", "u4").reshape(-1, 4), states)

    boxes = bench.read("boxes", "u4").reshape(-1, 4).astype(int)
    for draw, box in zip(scene.items, boxes, strict=False):
        if len(points := draw.transform.apply(draw.path.points)):
            margin = 1.2 * draw.stroke.width / 2 if draw.stroke else 0
            low, high = points.min(axis=0) - margin, points.max(axis=0) + margin
            spare = np.append(low.clip(0) - (MAX_CANVAS - box[:2]), box[2:] - high.clip(0))
            assert (np.abs(spare - 0.5) < 0.501).all()
        else:
            assert not box.any()


@pytest.mark.parametrize("elements", [0, 1, 1021, 1025, 30_000, 1_000_000])
@pytest.mark.parametrize("method", ["lookback", "reduce"])
def test_states_and_boxes_match_the_model(bench, method, elements):
    check(bench, random_scene(elements), scan=method)


@pytest.mark.parametrize("method", ["lookback", "reduce"])
def test_more_partitions_than_a_workgroup_sees_at_once(bench, method):
    check(bench, random_scene(20_000), scan=method, scan_workgroup=32, scan_elements=1)


def test_look_back_is_right_when_no_other_workgroup_is_ever_heard(bench, monkeypatch):
    monkeypatch.setattr(stages, "SPINS", 0)
    check(bench, random_scene(12_000), scan="lookback", scan_workgroup=64, scan_elements=8)
