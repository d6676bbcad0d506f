"""The `ui` workload: what cooperative culling saves over every pixel reading every item."""

import math
from collections.abc import Mapping, Sequence
from functools import lru_cache

import numpy as np

from gpuprobe.bundled import SHADERS
from gpuprobe.errors import Skip
from gpuprobe.model.device import DeviceInfo
from gpuprobe.model.plan import (
    Array,
    Buffer,
    Counter,
    Dispatch,
    Output,
    Plan,
    Program,
    Resource,
    Texture,
)
from gpuprobe.shader.programs import template_program
from gpuprobe.workloads.protocol import Axis, Point
from gpuprobe.workloads.raster.layout import wgsl_struct
from gpuprobe.workloads.raster.workload import read_size
from gpuprobe.workloads.ui.board import board
from gpuprobe.workloads.ui.items import ITEM, PICTURE, Interface, Kind

TILE = 8
MOST_ITEMS = 100_000


class Ui:
    def __init__(self) -> None:
        self._resources = lru_cache(maxsize=1)(lambda *work: _resources(self.interface(*work)))

    def axes(self, device: DeviceInfo) -> Sequence[Axis]:
        size = 80 if device.software else 1600
        return [
            Axis("items", 1000, "How many items to draw.", bounds=(0, MOST_ITEMS), is_input=True),
            Axis("size", size, "The canvas, N or WxH.", is_input=True, parse=read_size),
            Axis("cull", "none", "How a tile's items are compacted.", ("none", "scan", "ballot")),
            Axis("checks", False),
        ]

    def programs(self, p: Point, device: DeviceInfo) -> Mapping[str, Program]:
        if p.cull == "none" and device.loop_limit and p.items >= device.loop_limit:
            raise Skip(f"{device.name} cuts a loop over {device.loop_limit:,} items or more")
        layout = {"picture": PICTURE, "kinds": Kind, "item_struct": wgsl_struct("Item", ITEM)}
        variables = {"cull": p.cull, "tile": TILE, **layout}
        return {"draw": template_program(SHADERS / "ui/draw.wgsl", variables)}

    def plan(self, p: Point, device: DeviceInfo, demand: Mapping[str, int]) -> Plan:
        width, height = p.size
        tiles = math.ceil(width / TILE), math.ceil(height / TILE)
        return Plan(
            self._resources(p.items, width, height),
            [Dispatch("draw", tiles, repeatable=True)],
            [Output("image", "u1", (height, width, 4), picture=True)],
            [Counter("item_loads_per_tile", "loads", 0)],
            clears_itself=True,
        )

    def interface(self, items: int, width: int, height: int) -> Interface:
        return board(items, width, height)


def _resources(ui: Interface) -> dict[str, Resource]:
    return {
        "frame": Buffer.of(np.array([*ui.background, len(ui.items)], np.uint32)),
        "items": Buffer(max(ui.items.nbytes, ITEM.itemsize), ui.items),
        "glyphs": _texture(ui.glyphs, "r8unorm"),
        "pictures": _texture(ui.pictures, "rgba8unorm"),
        "image": Texture(ui.width, ui.height, "rgba8unorm", 4),
        "loads": Buffer.of(np.zeros(1, np.uint32)),
    }


def _texture(texels: Array, texel_format: str) -> Texture:
    height, width, channels = texels.shape
    return Texture(width, height, texel_format, channels, texels)
