"""The 2D vector renderer as a workload: its inputs and axes."""

import re
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple
from weakref import WeakKeyDictionary

from gpuprobe.errors import InputError
from gpuprobe.model.device import DeviceInfo
from gpuprobe.model.plan import Plan, Program
from gpuprobe.workloads.protocol import Axis, Point
from gpuprobe.workloads.raster.encoding import Encoding, encode
from gpuprobe.workloads.raster.frame import Frame
from gpuprobe.workloads.raster.layout import MAX_CANVAS
from gpuprobe.workloads.raster.scene import Color, Scene, as_color
from gpuprobe.workloads.raster.scenes import load_scene
from gpuprobe.workloads.raster.stages import fine_stage, fixed_stages, own_integration, tuning_for
from gpuprobe.workloads.raster.strips import Strip

_NVIDIA = 0x10DE


class Size(NamedTuple):
    width: int
    height: int


def read_size(value: object, _: Path) -> Size:
    found = re.fullmatch(r"\s*([0-9]{1,9})\s*(?:[xX\u00d7]\s*([0-9]{1,9})\s*)?", str(value))
    size = Size(int(found[1]), int(found[2] or found[1])) if found else None
    if size is None or min(size) < 1 or max(size) > MAX_CANVAS:
        raise InputError(f"size = {value!r}: give N or WxH, in pixels from 1 to {MAX_CANVAS}")
    return size


def _read_canvas(value: object, folder: Path) -> Size | Strip:
    return value if isinstance(value, Strip) else read_size(value, folder)


def _read_background(value: str | Sequence[float], _: Path) -> Color:
    return Color(0, 0, 0, 0) if value == "transparent" else as_color(value)


class Raster:
    def __init__(self) -> None:
        self._encodings: WeakKeyDictionary[Scene, Encoding] = WeakKeyDictionary()

    def axes(self, device: DeviceInfo) -> Sequence[Axis]:
        software, nvidia = device.software, device.vendor_id == _NVIDIA
        balances = not software and {"subgroup", "subgroup-barrier"} <= device.features
        # Measured only on NVIDIA. A browser's rules would leave out the founding case, `aliased`.
        accumulates = nvidia and not device.is_web
        size, clips = 128 if software else 1600, ("auto", "none", "local", "buffer", "aliased")
        flatten = "balanced" if balances else "serial"
        # Barriers are dear in software, and so is compiling look-back.
        scan, each, lanes = ("reduce", 16, 64) if software else ("lookback", 4, 256)
        given, switch = partial(Axis, is_input=True), partial(Axis, choices=(False, True))
        return [
            given("scene", "paths", "A built-in's name or an SVG file.", parse=load_scene),
            given("size", size, "The canvas, N or WxH.", parse=_read_canvas),
            given("background", "white", "A CSS colour.", parse=_read_background),
            Axis("chunk", 16 if software else 4, "Pixels for each invocation.", (1, 2, 4, 8, 16)),
            Axis("tile", 16, "The side of the tile that one workgroup covers.", (16, 32)),
            Axis("clip", "auto", "Where the clip stack is kept.", clips),
            Axis("commands", "used", "The commands that have code.", ("used", "all")),
            Axis("alu", 0, "Extra dependent operations for each pixel.", bounds=(0, 16384)),
            Axis("live", 0, "Extra values held through the command loop.", bounds=(0, 512)),
            Axis("shared_pad", 0, "Unused bytes of workgroup memory.", bounds=(0, 1 << 20)),
            Axis("precision", "f32", "The type that colours are blended in.", ("f32", "f16")),
            switch(
                "accumulate", accumulates, "Lanes walk the segments, and add up areas by atomics."
            ),
            switch("unroll", True, "Per-pixel code is written out, not looped."),
            switch("broadcast", False, "One lane reads the commands for its subgroup."),
            switch("prefetch", nvidia, "The lanes first load a tile's commands into the cache."),
            switch("checks", False, "naga's runtime checks."),
            Axis("scan", scan, "How the elements are scanned.", ("lookback", "reduce")),
            Axis("scan_elements", each, "Elements for each invocation.", (1, 2, 4, 8, 16, 32)),
            Axis("scan_workgroup", lanes, "The scan's workgroup size.", (32, 64, 128, 256, 512)),
            Axis("flatten", flatten, "How curves' lines are shared out.", ("serial", "balanced")),
        ]

    def programs(self, p: Point, device: DeviceInfo) -> Mapping[str, Program]:
        encoding = self.encoded(p.scene)
        fine = fine_stage(p, encoding, own_integration(p, device))
        return fixed_stages(p, encoding, tuning_for(device)) | {"fine": fine}

    def plan(self, p: Point, device: DeviceInfo, demand: Mapping[str, int]) -> Plan:
        return Frame(p, self.encoded(p.scene), device, demand).plan()

    def encoded(self, scene: Scene) -> Encoding:
        # A builder may have drawn more since.
        if scene not in self._encodings or self._encodings[scene].draws != len(scene.items):
            self._encodings[scene] = encode(scene)
        return self._encodings[scene]
