"""The Workload for an experiment that names a shader and a host file."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

from gpuprobe.errors import InputError, Skip
from gpuprobe.model.device import DeviceInfo
from gpuprobe.model.plan import FRAME, Plan, Program
from gpuprobe.model.values import Value
from gpuprobe.shader.interface import Interface
from gpuprobe.shader.languages import standard_interface
from gpuprobe.shader.paths import language_of
from gpuprobe.shader.wgsl.workgroup_memory import Zeroing, zeroed
from gpuprobe.workloads.kernel.feeding import Feeder
from gpuprobe.workloads.kernel.host import Host
from gpuprobe.workloads.kernel.names import SHADER, ZEROING, Names
from gpuprobe.workloads.kernel.renaming import bound_as, renamed, stand_ins
from gpuprobe.workloads.kernel.resources import StatedTolerance
from gpuprobe.workloads.kernel.shader_files import shader_files
from gpuprobe.workloads.protocol import Axis, Point

_APPLIED_BY_THE_SWEEP = ("subgroup", "checks")


class Kernel:
    """One compute shader in any language, or several that do the same work, dispatched once."""

    def __init__(
        self,
        shader: Path | str | Mapping[str, Path],
        host: Path | str | None = None,
        *,
        inputs: Mapping[str, Sequence[Value]] | None = None,
        axes: Mapping[str, Sequence[Value]] | None = None,
        entry: str | None = None,
        defines: Mapping[str, Value] | None = None,
        include: Sequence[Path] = (),
        atol: float | None = None,
        rtol: float | None = None,
        seed: int = 0,
        zero_workgroup_memory: Zeroing = True,
    ) -> None:
        """Where `shader` is an axis, it has the file for each of that axis's values."""
        paths = shader if isinstance(shader, Mapping) else {str(shader): Path(shader)}
        self._defines = dict(defines or {})
        self._shaders = shader_files(paths, entry, self._defines, include)
        languages = {language_of(each.path) for each in self._shaders.values()}
        self.has_compiler = not languages <= {"wgsl", "spirv"}
        self.host = Path(host) if host else None
        self._inputs = dict(inputs or {})
        self._table = {**self._inputs, **(axes or {})}
        for name in _APPLIED_BY_THE_SWEEP:
            self._table.pop(name, None)
        for name, values in self._table.items():
            if not values:
                raise InputError(f"{name} has no values")
            for value in values:
                if not isinstance(value, Value):
                    raise InputError(f"{name} = {value!r}: give numbers, words, true or false")
        self._tolerance, self._seed = StatedTolerance(atol, rtol), seed
        self._zeroing = zero_workgroup_memory
        self._names = Names([*self._shaders.values()], self.host, self._table)

    def axes(self, device: DeviceInfo) -> Sequence[Axis]:
        self._names.check_used(self._inputs)
        axes = {n: Axis(n, each[0], is_input=n in self._inputs) for n, each in self._table.items()}
        words = "Zeroing by all invocations, by none, or by a single one."
        zeroing = device.is_web or self._zeroing
        axes[ZEROING] = Axis(ZEROING, zeroing, words, choices=(True, False, "single"))
        return [*axes.values()]

    def programs(self, p: Point, device: DeviceInfo) -> Mapping[str, Program]:
        program, zeroing = self._read(**vars(p)).program, getattr(p, ZEROING, self._zeroing)
        if device.is_web and zeroing is not True and program.shared_bytes:
            raise Skip(f"{device.runtime} always zeroes workgroup memory: leave {ZEROING} at true")
        return {self._stage(program): program if device.is_web else zeroed(program, zeroing)}

    def plan(self, p: Point, device: DeviceInfo, demand: Mapping[str, int]) -> Plan:
        interface, path = self._read(**vars(p)), self._shaders[self._label(vars(p))].path
        program = interface.program
        if device.is_web:
            interface = standard_interface(interface)
        own = {**self._defines, **interface.overrides, "workgroup_size": program.workgroup_size}
        feeder, values, stage = self._feeder, own | vars(p), self._stage(program)
        if len(self._shaders) == 1:
            return feeder.plan(path, interface, stage, values)
        others = []
        for label in self._shaders:
            with suppress(InputError, Skip):  # That shader's own variant reports it.
                others.append(self._read(**vars(p) | {SHADER: label}))
        names = stand_ins(interface, others, self._host.bindings(values))
        plan = feeder.plan(path, renamed(interface, names), stage, values)
        return replace(plan, dispatches=[bound_as(step, names) for step in plan.dispatches])

    def _label(self, values: Mapping[str, Any]) -> str:
        return str(values.get(SHADER, next(iter(self._shaders))))

    def _read(self, /, **values: Any) -> Interface:
        shader = self._shaders[self._label(values)]
        return shader.read(**{n: each for n, each in values.items() if n not in (SHADER, ZEROING)})

    def _stage(self, program: Program) -> str:
        """Several shaders share one name, so that their times and statistics are compared."""
        return "main" if program.entry == FRAME or len(self._shaders) > 1 else program.entry

    @cached_property
    def _feeder(self) -> Feeder:
        if not self.host:
            name = next(iter(self._shaders.values())).path.name
            raise InputError(
                f"running {name} needs a host file and an experiment: `gpuprobe init` writes both"
            )
        self._host = Host(self.host, self._seed)
        return Feeder(self._host, self._tolerance, self._names, [*self._inputs], [*self._table])
