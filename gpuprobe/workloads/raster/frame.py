"""One frame of the renderer as a plan: its buffers, their capacities, and its dispatches."""

import math
from collections.abc import Mapping

import numpy as np

from gpuprobe.model.device import DeviceInfo
from gpuprobe.model.plan import Buffer, Counter, Dispatch, Output, Plan
from gpuprobe.workloads.protocol import Point
from gpuprobe.workloads.raster import layout
from gpuprobe.workloads.raster.encoding import Encoding
from gpuprobe.workloads.raster.layout import ENTRY_BYTES, Count
from gpuprobe.workloads.raster.stages import WORKGROUP, clip_storage, fixed_stages, tuning_for
from gpuprobe.workloads.raster.strips import Strip, TooLarge

TOLERANCES = {"f32": 1, "f16": 4}
"""By how much, out of 255, a picture may differ from the baseline's."""
_MAX_WORKGROUPS = 65535
_MAX_SPREAD = 8
_VEC4_BYTES = 16


class Frame:
    def __init__(
        self, p: Point, encoding: Encoding, device: DeviceInfo, demand: Mapping[str, int]
    ) -> None:
        self.p, self.encoding, self.device = p, encoding, device
        self.tuning, self.clip = tuning_for(device), clip_storage(p, encoding)
        size = p.size
        whole = Strip(size.width, size.height, range(size.height))
        self.strip = size if isinstance(size, Strip) else whole
        self.width, self.height = self.strip.width, len(self.strip.rows)
        self.columns, self.rows = math.ceil(self.width / p.tile), math.ceil(self.height / p.tile)
        self.tiles = self.columns * self.rows
        self.blocks = math.ceil(self.columns / self.tuning.across)
        self.words = math.ceil(encoding.draws / 32)
        self.partitions = math.ceil(encoding.elements / (p.scan_workgroup * p.scan_elements))
        # A small scene's curves are spread over more subgroups, whose spare lanes share the work.
        spare = self.tuning.lanes // encoding.elements if p.flatten == "balanced" else 1
        self.spread = min(max(spare, 1), _MAX_SPREAD)
        self.limit = min(
            device.limits["max-storage-buffer-binding-size"], device.limits["max-buffer-size"]
        )
        self.room = self._capacities(demand)

    def plan(self) -> Plan:
        buffers = self.encoding.buffers | self._scratch() | {"config": self._config()}
        if max(buffer.size for buffer in buffers.values()) > self.limit:
            raise TooLarge(
                f"{self.p.scene} at {self.width}x{self.strip.height} needs more than the "
                f"{self.limit >> 20} MiB that {self.device.name} allows in one buffer",
                self.strip,
            )
        held: dict[Count, int | None] = dict(self.room.items())
        if self.clip not in ("buffer", "aliased"):
            held[Count.SPILLS] = None
        shape, atol = (self.height, self.width, 4), TOLERANCES[self.p.precision]
        return Plan(
            buffers,
            self._dispatches(buffers),
            [Output("image", "u1", shape, atol=atol, picture=True)],
            [Counter(c.name.lower(), "counters", c.value, most) for c, most in held.items()],
            maps=[Output("load", "u4", (self.rows, self.columns))],
            map_cell=self.p.tile,
            clears_itself=True,
        )

    def _capacities(self, demand: Mapping[str, int]) -> dict[Count, int]:
        """What an earlier frame asked for, or a guess that saves most scenes a second try."""
        encoding = self.encoding
        lines = 3 * encoding.elements + 16 * (self.width + self.height)
        guesses = {
            Count.LINES: min(lines, self.limit // layout.LINE.itemsize),
            Count.CELLS: min(8 * encoding.draws + 16 * self.tiles, self.limit // 16),
            Count.ENTRIES: min(2 * lines + 4 * self.tiles, self.limit * 3 // 4 // ENTRY_BYTES),
            Count.SPILLS: min(
                self.tiles * min(encoding.clip_depth, 2),
                self.limit // 8 // (self.p.tile**2 * ENTRY_BYTES),
            ),
        }
        room = {count: demand.get(count.name.lower(), guess) for count, guess in guesses.items()}
        room[Count.CELLS] += room[Count.CELLS] % 2  # They are cleared in pairs.
        return room

    def _scratch(self) -> dict[str, Buffer]:
        encoding, room = self.encoding, self.room
        level = self.p.tile**2 // min(self.p.chunk, 2)
        # With one entry more, for the levels that overflow.
        spills = room[Count.SPILLS] * level + 1 if encoding.clip_depth else 0
        entries = self.tiles + room[Count.ENTRIES] + (spills if self.clip == "aliased" else 0)
        sizes = {
            "counters": 2 * _VEC4_BYTES,
            "partitions": (1 + 4 * self.partitions) * _VEC4_BYTES,
            "states": encoding.elements * _VEC4_BYTES,
            "boxes": encoding.draws * _VEC4_BYTES,
            "grids": encoding.draws * layout.GRID.itemsize,
            "spans": self.words * (self.columns + self.rows + self.blocks) * 4,
            "lines": room[Count.LINES] * layout.LINE.itemsize,
            "cells": room[Count.CELLS] * layout.CELL.itemsize,
            "tiles": entries * ENTRY_BYTES,
            "spills": spills * ENTRY_BYTES if self.clip == "buffer" else 0,
            "load": self.tiles * 4,
            "image": self.width * self.height * 4,
        }
        # No binding may be smaller than one of its records.
        return {name: Buffer(size or 2 * _VEC4_BYTES) for name, size in sizes.items()}

    def _config(self) -> Buffer:
        scene, background, top = self.p.scene, self.p.background, self.strip.rows.start
        scale = min(self.width / scene.width, self.strip.height / scene.height)
        right, bottom = (math.ceil(side * scale - 1e-6) for side in (scene.width, scene.height))
        settings = {
            "background": np.multiply([*background[:3], 1], background.alpha),
            "canvas": (self.width, self.height),
            "view": np.clip((right, bottom - top), 0, (self.width, self.height)),
            "tiles": (self.columns, self.rows),
            "scale": scale,
            "top": top,
            "elements": self.encoding.elements,
            "spread": self.spread,
            "draws": self.encoding.draws,
            "line_capacity": self.room[Count.LINES],
            "cell_capacity": self.room[Count.CELLS],
            "entry_capacity": self.tiles + self.room[Count.ENTRIES],
            "spill_capacity": self.room[Count.SPILLS],
            "one": 1,
        }
        config = np.zeros(1, layout.CONFIG)
        for name, value in settings.items():
            config[name] = value
        return Buffer.of(config.view("u1"))

    def _dispatches(self, buffers: Mapping[str, Buffer]) -> list[Dispatch]:
        cleared = max(buffers["partitions"].size, buffers["cells"].size) / _VEC4_BYTES
        each_line = folded(self.room[Count.LINES] / WORKGROUP)
        grids = {
            "clear": folded(cleared / WORKGROUP),
            "bin": folded(self.words),
            "flatten": folded(self.encoding.elements * self.spread / WORKGROUP),
            "count": each_line,
            "coarse": (self.blocks, self.rows),
            "scatter": each_line,
        }
        each_partition = folded(self.partitions)
        fixed = fixed_stages(self.p, self.encoding, self.tuning)
        return [
            *(Dispatch(stage, grids.get(stage, each_partition)) for stage in fixed),
            Dispatch("fine", (self.columns, self.rows), repeatable=True),
        ]


def folded(workgroups: float) -> tuple[int, int]:
    """A grid of at least that many, as shaders/shared/grid.wgsl numbers them."""
    count = max(math.ceil(workgroups), 1)
    rows = math.ceil(count / _MAX_WORKGROUPS)
    return math.ceil(count / rows), rows
