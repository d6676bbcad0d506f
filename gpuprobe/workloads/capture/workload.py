"""The Workload for an experiment that `capture` wrote."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from gpuprobe.errors import naming
from gpuprobe.model.device import DeviceInfo
from gpuprobe.model.plan import Plan
from gpuprobe.model.values import Value
from gpuprobe.shader.interface import Interface
from gpuprobe.workloads.capture.arrays import read_array
from gpuprobe.workloads.capture.dispatches import DISPATCH, EXPECTED, SavedDispatch
from gpuprobe.workloads.capture.feeding import Feeder
from gpuprobe.workloads.capture.grids import STATEMENT, grids
from gpuprobe.workloads.kernel.workload import Kernel
from gpuprobe.workloads.protocol import Axis, Point

_OWN_AXES = DISPATCH, EXPECTED


class CapturedKernel(Kernel):
    def __init__(
        self,
        shader: Mapping[str, Path],
        experiment: Path,
        dispatches: Mapping[int, SavedDispatch],
        constants: Mapping[str, Value],
        *,
        inputs: Mapping[str, Sequence[Value]],
        axes: Mapping[str, Sequence[Value]],
        **options: Any,
    ) -> None:
        """`constants` are the application's values for overrides. Axes and defines replace them."""
        inputs, axes = ({n: t[n] for n in t if n not in _OWN_AXES} for t in (inputs, axes))
        super().__init__(shader, inputs=inputs, axes=axes, **options)
        self.host, self._dispatches = experiment, dispatches
        replaced = {name.removesuffix("_") for name in [*self._table, *self._defines]}
        self._constants = {n: each for n, each in constants.items() if n not in replaced}
        self._saved = Feeder(lambda path: read_array(experiment.parent / path), self._tolerance)

    def axes(self, device: DeviceInfo) -> Sequence[Axis]:
        numbers, sources = [*self._dispatches], ("application", "baseline")
        return [
            *super().axes(device),
            Axis(DISPATCH, numbers[0], "One of those recorded.", numbers, is_input=True),
            Axis(EXPECTED, sources[0], "Whose output each variant is held to.", sources),
        ]

    def plan(self, p: Point, device: DeviceInfo, demand: Mapping[str, int]) -> Plan:
        interface, dispatch = self._read(**vars(p)), self._dispatches[getattr(p, DISPATCH)]
        values = {**self._defines, **vars(p), **interface.overrides}
        stage, tried = self._stage(interface.program), grids(interface.program, dispatch, values)
        to_baseline, plan = getattr(p, EXPECTED) == "baseline", None
        for grid in reversed(tried):
            with naming(self.host):
                own = self._saved.plan(interface, stage, dispatch, grid, to_baseline)
            plan = replace(own, otherwise=plan, remarks=_remarks(grid, tried, dispatch))
        assert plan
        return plan

    def _read(self, /, **values: Any) -> Interface:
        return super()._read(
            **{n: values[n] for n in values if n not in _OWN_AXES} | self._constants
        )


def _remarks(
    grid: tuple[int, ...], tried: Sequence[tuple[int, ...]], dispatch: SavedDispatch
) -> dict[str, str]:
    def spelled(counts: Sequence[int]) -> str:
        return " x ".join(map(str, counts))

    remarks = {}
    if grid != dispatch.workgroups:
        old = spelled(dispatch.workgroups)
        remarks["ok"] = f"with {spelled(grid)} workgroups, where the application has {old}"
    if tried != [dispatch.workgroups]:
        remarks["wrong"] = (
            f"it ran with {' and with '.join(map(spelled, tried))} workgroups; a line such as "
            f"`{STATEMENT} x / 2, y, z` in the shader sets them"
        )
    return remarks
