"""The renderer's speed on one device, against Vello's.

    python benchmarks/renderer.py SCENES [--device NAME]

SCENES is a folder with tiger.svg, paper.svg, boston.svg, paths30k.svgz and hawaii.svg. On a
software GPU the PyPI package `vello` runs side by side, if it is installed.
"""

import argparse
import importlib.util
import os
import statistics
import time
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

import gpuprobe
from gpuprobe.measure.pool import WorkerPool
from gpuprobe.model.plan import FRAME, Buffer, Dispatch, Output, Plan
from gpuprobe.shader.programs import wgsl_program
from gpuprobe.strategies.single import run_one
from gpuprobe.workloads.raster.frame import folded
from gpuprobe.workloads.raster.geometry import POINTS_PER_VERB, Transform
from gpuprobe.workloads.raster.scene import Scene
from gpuprobe.workloads.raster.scenes import load_scene
from gpuprobe.workloads.raster.strips import TooLarge
from gpuprobe.workloads.raster.workload import Raster

# Vello 0.10's own shaders on an NVIDIA H200, by timestamps: the frame and the fine stage, in µs.
VELLO_ON_H200 = {
    ("tiger.svg", 1600): (468, 86),
    ("tiger.svg", 4096): (1536, 407),
    ("paper.svg", 1600): (258, 73),
    ("boston.svg", 1600): (344, 119),
    ("paths30k.svgz", 1600): (663, 232),
    ("hawaii.svg", 1600): (717, 214),
}
FLOOR = """
@group(0) @binding(0) var<storage, read_write> image: array<vec4u>;

@compute @workgroup_size(256)
fn main(@builtin(global_invocation_id) id: vec3u, @builtin(num_workgroups) count: vec3u) {
    let index = id.y * count.x * 256u + id.x;
    if index < arrayLength(&image) {
        image[index] = vec4u(0xffffffffu);
    }
}
"""


class WithFloor(Raster):
    """A scene named "floor" gets a kernel that only writes the canvas."""

    def programs(self, p, device):
        return {"floor": wgsl_program(FLOOR)} if is_floor(p) else super().programs(p, device)

    def plan(self, p, device, demand):
        if not is_floor(p):
            return super().plan(p, device, demand)
        pixels = p.size.width * p.size.height
        return Plan(
            {"image": Buffer(4 * pixels)},
            [Dispatch("floor", folded(pixels / 1024), repeatable=True)],
            [Output("image", "u4", (pixels,))],
        )


def is_floor(p):
    return p.scene.name == "floor"


def tenfold(scene):
    """Ten copies, each shifted by less than a path's size."""
    shifts = [Transform(e=x, f=y) for x, y in np.random.default_rng(0).uniform(-8, 8, (10, 2))]
    items = [replace(i, transform=shift @ i.transform) for shift in shifts for i in scene.items]
    return Scene(scene.width, scene.height, f"{scene} x 10", items)


def table(header, rows):
    for row in [header, ["---"] * len(header), *rows]:
        print("|", " | ".join(f"{c:,.1f}" if isinstance(c, float) else str(c) for c in row), "|")
    print()


def wall_time(call, repeats=3):
    def once():
        start = time.perf_counter()
        call()
        return time.perf_counter() - start

    return statistics.median(once() for _ in range(repeats))


def vello_scene(vello, scene, size):
    """The wrapper has no even-odd rule, which neither of the scenes drawn with it uses."""
    built, fit = vello.Scene(), Transform().scale(size / max(scene.width, scene.height))
    for draw in scene.items:
        path = vello.BezPath()
        verbs = (path.move_to, path.line_to, path.quad_to, path.cubic_to, path.close_path)
        ends = np.cumsum(POINTS_PER_VERB[draw.path.verbs])
        for verb, points in zip(draw.path.verbs, np.split(draw.path.points, ends), strict=False):
            verbs[verb](*points.flat)
        color, transform = vello.Color(*draw.paint), vello.Affine(list(fit @ draw.transform))
        if pen := draw.stroke:
            cap, join = getattr(vello.Cap, pen.cap.title()), getattr(vello.Join, pen.join.title())
            built.stroke(
                path, color, vello.Stroke(pen.width, cap, join, pen.miter_limit), transform
            )
        else:
            built.fill(path, color, transform)
    return built


def stage_times(pool, **values):
    with TemporaryDirectory() as folder:
        options = {"device": pool.device.name, "budget": 2, "progress": False}
        run = gpuprobe.sweep(WithFloor(), output=folder, **options, **values)
        if run.exit_status:
            raise SystemExit(str(run))
        return dict(run.summary()[["stage", "time_us"]].to_numpy())


def side_by_side(pool, scenes, size=1600):
    """The wrapper has only a wall clock and returns pixels, so ours are read back too."""
    os.environ["WGPU_BACKEND"] = "vulkan"
    import vello

    renderer, white, rows = vello.Renderer(), vello.Color(1, 1, 1), []
    for name in ("tiger.svg", "paths30k.svgz"):
        built = vello_scene(vello, scenes[name], size)

        def draw(built=built):
            return renderer.render_to_rgba(built, size, size, white)

        picture = np.frombuffer(draw(), "u1")
        theirs = wall_time(draw)
        ours = stage_times(pool, scene=scenes[name], size=size)[FRAME] / 1e6
        frame = run_one(Raster(), pool, scene=scenes[name], size=size)
        ours += wall_time(frame.outputs)
        difference = np.abs(frame.outputs()["image"].ravel().astype(int) - picture).mean()
        rows.append([name, theirs * 1e3, ours * 1e3, theirs / ours, f"{difference:.2f}"])
    table(["scene", "wrapper, ms", "gpuprobe, ms", "times as fast", "mean difference"], rows)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenes", type=Path)
    parser.add_argument("--device")
    arguments = parser.parse_args()
    scenes = {name: load_scene(name, arguments.scenes) for name, _ in VELLO_ON_H200}
    with WorkerPool(arguments.device) as pool:
        print(f"{pool.device.name} ({pool.device.driver}); median times in µs\n")
        times = {
            case: stage_times(pool, scene=scenes[case[0]], size=case[1]) for case in VELLO_ON_H200
        }
        floors = {
            n: stage_times(pool, scene=Scene(1, 1, "floor"), size=n)["floor"] for n in (1600, 4096)
        }
        if "H200" in pool.device.name:
            rows = []
            for case, (frame, fine) in VELLO_ON_H200.items():
                own = times[case][FRAME], times[case]["fine"]
                rows.append([*case, own[0], frame, frame / own[0], own[1], fine, fine / own[1]])
            against = ["Vello's", "times as fast"]
            table(["scene", "canvas", "frame", *against, "fine", *against], rows)
        rows = [
            [
                *case,
                floors[case[1]],
                *(f"{t:,.0f} ({t / floors[case[1]]:.1f})" for t in own.values()),
            ]
            for case, own in times.items()
        ]
        print("Each stage, and in brackets its multiple of the floor:\n")
        table(["scene", "canvas", "floor", *times["tiger.svg", 1600]], rows)

        try:
            many = stage_times(pool, scene=tenfold(scenes["paths30k.svgz"]), size=1600)[FRAME]
            few = times["paths30k.svgz", 1600][FRAME]
            print(f"300,000 paths: {many:,.0f} µs, {many / few:.1f} times 30,000\n")
        except TooLarge as refusal:
            print(f"{refusal}; `render` draws it in strips\n")
        if pool.device.software and importlib.util.find_spec("vello"):
            side_by_side(pool, scenes)


if __name__ == "__main__":
    main()
