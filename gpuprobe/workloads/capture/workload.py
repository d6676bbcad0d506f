"""The Workload for an experiment that `capture` wrote."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

from gpuprobe.errors import GpuFailure, InputError, Skip, naming
from gpuprobe.model.device import DeviceInfo
from gpuprobe.model.ordering import in_order
from gpuprobe.model.plan import Array, Plan
from gpuprobe.model.tolerance import Tolerance
from gpuprobe.model.values import Value
from gpuprobe.shader.interface import Interface
from gpuprobe.shader.languages import standard_interface
from gpuprobe.workloads.capture.arrays import read_array
from gpuprobe.workloads.capture.dispatches import DISPATCH, EXPECTED, Captured, SavedDispatch
from gpuprobe.workloads.capture.feeding import Feeder
from gpuprobe.workloads.capture.grids import grid_remarks, grids
from gpuprobe.workloads.capture.nearness import is_near
from gpuprobe.workloads.kernel.names import SHADER, ZEROING
from gpuprobe.workloads.kernel.workload import Kernel
from gpuprobe.workloads.protocol import Axis, Point, Tryout

_OWN_AXES = DISPATCH, EXPECTED
_SOURCES = "application", "original"


class CapturedKernel(Kernel):
    def __init__(
        self,
        shader: Path | Mapping[str, Path],
        experiment: Path,
        captured: Captured,
        *,
        inputs: Mapping[str, Sequence[Value]] | None = None,
        axes: Mapping[str, Sequence[Value]] | None = None,
        **options: Any,
    ) -> None:
        inputs, axes = (_without_own(each or {}) for each in (inputs, axes))
        super().__init__(shader, inputs=inputs, axes=axes, **options)
        self.host, self._experiment, self._captured = experiment, experiment, captured
        replaced = {name.removesuffix("_") for name in [*self._table, *self._defines]} - {SHADER}
        self._constants = {n: each for n, each in captured.constants.items() if n not in replaced}
        # The application may have overrides by the names of axes that nobody asked for.
        self._unread = {*_OWN_AXES, SHADER, ZEROING, *({"subgroup", "checks"} - replaced)}
        self._saved = Feeder(self._array, self._tolerance)
        self._here: dict[str, Array] = {}
        """The original's outputs, by names that stand where a dispatch has paths."""
        self._held_to: dict[tuple[object, ...], tuple[SavedDispatch, dict[str, str]] | None] = {}

    def axes(self, device: DeviceInfo) -> Sequence[Axis]:
        numbers = [*self._captured.dispatches]
        return [
            *super().axes(device),
            Axis(DISPATCH, numbers[0], "One of those recorded.", numbers, is_input=True),
            Axis(EXPECTED, _SOURCES[0], "Whose output each variant is held to.", _SOURCES),
        ]

    def plan(self, p: Point, device: DeviceInfo, demand: Mapping[str, int]) -> Plan:
        return next(self._plans(p, self._dispatch(p), {}))

    def other_plans(self, p: Point, device: DeviceInfo, run: Tryout) -> Iterator[Plan]:
        """With other grids, and then with what the unedited kernel gives on this GPU."""
        yield from [*self._plans(p, self._dispatch(p), {})][1:]
        key = device.name, *(getattr(p, name) for name in _OWN_AXES)
        if key not in self._held_to:
            self._held_to[key] = None
            with suppress(GpuFailure, InputError, Skip):  # Then the application's output stands.
                self._held_to[key] = self._as_here(p, device, run)
        if found := self._held_to[key]:
            yield from self._plans(p, *found)

    def _as_here(
        self, p: Point, device: DeviceInfo, run: Tryout
    ) -> tuple[SavedDispatch, dict[str, str]] | None:
        """GPUs differ in their sines by far more than an edit may. So the unedited kernel stands
        in for the application, if it comes near."""
        if not self._captured.original:
            return None
        original, dispatch = self._original, self._dispatch(p)
        point = Point(subgroup="native", checks=True, dispatch=getattr(p, DISPATCH))
        outputs, actual = original.plan(point, device, {}).outputs, run(original, point)
        differences = (
            Tolerance(unordered=o.unordered).mismatch(
                o.resource, actual[o.resource], in_order(o.expected) if o.unordered else o.expected
            )
            for o in outputs
            if o.expected is not None
        )
        if not (difference := next(filter(None, differences), None)):
            return None
        program = original.interface().program
        if getattr(p, EXPECTED) == _SOURCES[0] and not all(
            is_near(program, each, actual[each.resource]) for each in outputs
        ):
            words = "on this GPU, the unedited kernel is far from the application too"
            return dispatch, {"wrong": f"{words}: `-a expected=original` holds edits to that"}
        paths = {name: f"{device.name} {getattr(p, DISPATCH)} {name}" for name in actual}
        self._here |= {paths[name]: each for name, each in actual.items()}
        words = f"held to the unedited kernel on this GPU, not to the application ({difference})"
        changes = {name: {"expected": path} for name, path in paths.items()}
        return dispatch.amended(changes), {"ok": words}

    @cached_property
    def _original(self) -> "CapturedKernel":
        path = self._experiment.parent / (self._captured.original or "")
        return CapturedKernel(path, self._experiment, self._captured)

    def _plans(self, p: Point, dispatch: SavedDispatch, words: Mapping[str, str]) -> Iterator[Plan]:
        interface = self._read(**vars(p))
        values = {**self._defines, **vars(p), **interface.overrides}
        stage, tried = self._stage(interface.program), grids(interface.program, dispatch, values)
        for grid in tried:
            with naming(self._experiment):
                plan = self._saved.plan(interface, stage, dispatch, grid)
            yield replace(plan, remarks=[*grid_remarks(grid, tried, dispatch), *words.items()])

    def _dispatch(self, p: Point) -> SavedDispatch:
        return self._captured.dispatches[getattr(p, DISPATCH)]

    def _array(self, path: str) -> Array:
        return (
            self._here[path] if path in self._here else read_array(self._experiment.parent / path)
        )

    def _read(self, /, **values: Any) -> Interface:
        given = {n: each for n, each in values.items() if n not in self._unread}
        interface = self._shaders[self._label(values)].read(**given | self._constants)
        # A page's data has the standard's layout, under wgpu too.
        return standard_interface(interface) if self._captured.device else interface

    def interface(self) -> Interface:
        """As the application has it."""
        return self._read()


def _without_own(table: Mapping[str, Any]) -> dict[str, Any]:
    return {name: each for name, each in table.items() if name not in _OWN_AXES}
