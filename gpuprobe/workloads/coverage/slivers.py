"""The renderer's frame with slivers in the place of its segments."""

import math
from collections.abc import Mapping
from dataclasses import replace
from functools import cache

import numpy as np

from gpuprobe.bundled import SHADERS
from gpuprobe.errors import Skip
from gpuprobe.model.device import DeviceInfo
from gpuprobe.model.plan import Buffer, Counter, Dispatch, Plan, Program
from gpuprobe.shader.programs import template_program
from gpuprobe.workloads.protocol import Point
from gpuprobe.workloads.raster import layout
from gpuprobe.workloads.raster.frame import folded
from gpuprobe.workloads.raster.stages import WORKGROUP, fine_stage, tuning_for
from gpuprobe.workloads.raster.strips import TooLarge
from gpuprobe.workloads.raster.workload import Raster

TILE = 16
"""A sliver has four bits for each of its pixel's coordinates."""
_BLOCK_BYTES = 12
_SPARE = 1.25
"""How slivers fall into blocks depends on who comes first. A timed frame may so need more room
than the checked one did, and would do less work if it overflowed. A pool counts as full with this
much still to spare, and grows by as much again."""
_MOST_WORKGROUPS = 4096
"""For the stages that stride through the pool, whose unused part should cost nothing."""


def sliver_programs(raster: Raster, p: Point, device: DeviceInfo) -> dict[str, Program]:
    choices = {"grouping": p.grouping, "block": p.block, "lanes_per_line": p.lanes_per_line}
    tuning = tuning_for(device)
    choices |= {"lockstep": tuning.lockstep, "has_barrier": tuning.has_barrier}
    programs: dict[str, Program] = {}
    for name, program in raster.programs(p, device).items():
        own = {stage: _stage(stage, **choices) for stage in _in_place_of(name, p)}
        programs |= own or {name: program}
    programs["fine"] = fine_stage(p, raster.encoded(p.scene), "coverage/accumulate.wgsl")
    return programs


def sliver_plan(raster: Raster, p: Point, device: DeviceInfo, demand: Mapping[str, int]) -> Plan:
    # Under names of their own, since demands pass between variants and segments need other room.
    entries = demand.get("sliver_entries", 1)
    try:
        plan = raster.plan(p, device, {**demand, "entries": math.ceil(entries * _SPARE**2)})
    except TooLarge as error:
        raise Skip(f"with slivers, {error}") from None
    room = {counter.name: counter.capacity or 0 for counter in plan.counters}
    blocks = math.ceil(demand.get("blocks", 1) * _SPARE**2)
    resources = {
        **plan.resources,
        "pool": Buffer.of(np.array([0, blocks], np.uint32)),
        "blocks": Buffer(blocks * _BLOCK_BYTES),
        "slivers": Buffer(blocks * p.block * 4),
    }
    if p.grouping == "direct":
        resources["tails"] = Buffer(room["cells"] * 4)

    def striding(items: int) -> tuple[int]:
        return (min(math.ceil(items / WORKGROUP), _MOST_WORKGROUPS),)

    grids = {
        "reset": striding(max(blocks, room["cells"])),
        "slice": folded(room["lines"] * p.lanes_per_line / WORKGROUP),
        "gather": striding(blocks * p.block // 4),
    }
    dispatches = []
    for each in plan.dispatches:
        assert isinstance(each, Dispatch)
        own = [Dispatch(stage, grids[stage]) for stage in _in_place_of(each.stage, p)]
        dispatches += own or [each]
    counters = [
        replace(each, name="sliver_entries", capacity=int(room["entries"] / _SPARE))
        if each.name == "entries"
        else each
        for each in plan.counters
    ]
    counters.append(Counter("blocks", "pool", 0, int(blocks / _SPARE)))
    return replace(plan, resources=resources, dispatches=dispatches, counters=counters)


def _in_place_of(stage: str, p: Point) -> list[str]:
    cutting = ["reset", "slice"] if p.grouping == "direct" else ["slice"]
    return {"count": cutting, "scatter": ["gather"]}.get(stage, [])


@cache
def _stage(name: str, **choices: object) -> Program:
    variables = choices | {"tile": TILE, "workgroup": WORKGROUP, "declare": layout.declarations()}
    return template_program(SHADERS / "coverage" / f"{name}.wgsl", variables)
