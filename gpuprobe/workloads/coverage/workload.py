"""The `coverage` workload: the renderer with segments at every pixel, against it with slivers.

Slivers take the place of its stages `count` and `scatter`, and of the integration in `fine`. All
else is the same code, so that the difference in a frame's time is the technique's.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from gpuprobe.model.device import DeviceInfo
from gpuprobe.model.plan import Plan, Program
from gpuprobe.workloads.coverage.slivers import TILE, sliver_plan, sliver_programs
from gpuprobe.workloads.protocol import Axis, Point
from gpuprobe.workloads.raster.workload import Raster

TOLERANCE = 2
"""By how much, out of 255, the pictures may differ: slivers round their ends to 1/1024 pixel."""
_RENDERERS_AXES = ("chunk", "checks")


class Coverage:
    def __init__(self) -> None:
        self._raster = Raster()

    def axes(self, device: DeviceInfo) -> Sequence[Axis]:
        shared = [a for a in self._raster.axes(device) if a.is_input or a.name in _RENDERERS_AXES]
        lanes = 1 if device.software else 4
        return [
            *shared,
            Axis("method", "segments", "what coverage is found from", ("segments", "slivers")),
            Axis("grouping", "direct", "how slivers reach their tiles' blocks", ("direct", "bins")),
            Axis("block", 16, "slivers in a block of the pool", (8, 16, 32)),
            Axis("lanes_per_line", lanes, "a subgroup's lanes for each line", (1, 2, 4, 8)),
        ]

    def programs(self, p: Point, device: DeviceInfo) -> Mapping[str, Program]:
        p = self._completed(p, device)
        if p.method == "segments":
            return self._raster.programs(p, device)
        return sliver_programs(self._raster, p, device)

    def plan(self, p: Point, device: DeviceInfo, demand: Mapping[str, int]) -> Plan:
        p = self._completed(p, device)
        if p.method == "segments":
            plan = self._raster.plan(p, device, demand)
        else:
            plan = sliver_plan(self._raster, p, device, demand)
        return replace(plan, outputs=[replace(each, atol=TOLERANCE) for each in plan.outputs])

    def _completed(self, p: Point, device: DeviceInfo) -> Point:
        """With the renderer's other axes at its own choices."""
        defaults = {axis.name: axis.default for axis in self._raster.axes(device)}
        return Point(**defaults | vars(p) | {"tile": TILE, "accumulate": False})
