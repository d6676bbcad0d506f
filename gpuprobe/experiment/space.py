"""An experiment's variants on one device, each made only when it is asked for."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations, product
from pathlib import Path
from typing import Any

from gpuprobe.errors import InputError, naming, unknown
from gpuprobe.experiment.conditions import Condition
from gpuprobe.experiment.file import Experiment
from gpuprobe.experiment.lattice import Lattice
from gpuprobe.model.device import DeviceInfo
from gpuprobe.model.keys import variant_name
from gpuprobe.model.values import Value, typed_like
from gpuprobe.shader.watchdog import time_limit
from gpuprobe.store.format import COLUMNS, ExperimentRecord
from gpuprobe.workloads.protocol import Axis, Point, Workload

NATIVE = "native"
_CHECKS = "Runtime checks: naga's for WGSL, robust access for SPIR-V. A browser keeps its own."


@dataclass(frozen=True)
class Variant:
    values: dict[str, Value]
    """The experiment's inputs and axes, as the user wrote them."""
    point: Point
    input: tuple[Value, ...] = ()
    """The values of the inputs. Variants with the same do the same work."""
    is_baseline: bool = False

    @property
    def name(self) -> str:
        return variant_name(self.values)


def axes_of(workload: Workload, device: DeviceInfo) -> dict[str, Axis]:
    """The workload's axes, and the two that every workload has."""
    axes = {axis.name: axis for axis in workload.axes(device)}
    checks = axes["checks"].default if "checks" in axes and not device.is_web else True
    return axes | {
        "subgroup": Axis("subgroup", NATIVE, "The subgroup size.", parse=_subgroup_size),
        "checks": Axis("checks", checks, _CHECKS, choices=(True, False)),
    }


class Space:
    """Every combination of the experiment's values, less those that `where` rules out."""

    def __init__(self, experiment: Experiment, device: DeviceInfo) -> None:
        with time_limit(timeout := experiment.settings.timeout):
            self.axes = axes = axes_of(experiment.workload, device)
            choices = _choices(experiment, axes, device)
            inputs = {name: each for name, each in choices.items() if axes[name].is_input}
            varied = {name: each for name, each in choices.items() if name not in inputs}
            with naming(experiment.title):
                baseline = _baseline(experiment, axes, varied)
            where = experiment.file.where
            self._conditions = [Condition(text, axes, experiment.title, timeout) for text in where]
        self._choices = inputs | varied
        defaults = {name: axis.default for name, axis in axes.items() if name not in choices}
        self._unvaried = {name: axes[name].read(value, Path()) for name, value in defaults.items()}
        self.combinations = math.prod(map(len, choices.values()))
        self.record = ExperimentRecord(
            name=experiment.name,
            source=experiment.source,
            overrides={name: [*map(_label, each)] for name, each in experiment.overrides.items()},
            defines=experiment.defines,
            include=experiment.include,
            entry=experiment.entry,
            inputs={name: [label for label, _ in each] for name, each in inputs.items()},
            axes={name: [label for label, _ in each] for name, each in varied.items()},
            defaults=defaults,
            baseline=baseline,
            where=where,
            settings=experiment.settings,
        )

    def __iter__(self) -> Iterator[Variant]:
        """Input by input, with the last axis changing fastest."""
        return filter(None, map(self._variant, product(*self._choices.values())))

    def inputs(self) -> list[dict[str, Value]]:
        """Each combination of the inputs' values."""
        inputs = self.record.inputs
        return [dict(zip(inputs, each, strict=True)) for each in product(*inputs.values())]

    def lattice(self, inputs: Mapping[str, Value]) -> Lattice:
        return Lattice(self.record.axes, {**self.record.defaults, **inputs}, self._conditions)

    def variant(self, values: Mapping[str, Value]) -> Variant | None:
        """The one with these values of every input and axis, unless it is ruled out."""
        pairs = self._choices.items()
        return self._variant([next(c for c in each if c[0] == values[n]) for n, each in pairs])

    def from_baseline(self) -> Iterator[Variant]:
        """Input by input: the baseline, then those that differ from it in ever more axes."""
        usual, other = {}, {}
        for name in self.record.axes:
            wanted = self.record.baseline[name]
            usual[name] = [each for each in self._choices[name] if each[0] == wanted]
            other[name] = [each for each in self._choices[name] if each[0] != wanted]
        for work in product(*(self._choices[name] for name in self.record.inputs)):
            for distance in range(len(usual) + 1):
                for moved in combinations(reversed(usual), distance):
                    codes = product(*(other[n] if n in moved else usual[n] for n in usual))
                    yield from filter(None, (self._variant(work + code) for code in codes))

    def neighbours(self, variant: Variant) -> Iterator[Variant]:
        """Those of its input that differ from it in one axis."""
        own = {
            name: (label, getattr(variant.point, name)) for name, label in variant.values.items()
        }
        for name in self.record.axes:
            others = (each for each in self._choices[name] if each[0] != variant.values[name])
            yield from filter(None, (self._variant([*(own | {name: o}).values()]) for o in others))

    def _variant(self, chosen: Sequence[tuple[Value, Any]]) -> Variant | None:
        values = {name: label for name, (label, _) in zip(self._choices, chosen, strict=True)}
        everything = self.record.defaults | values
        if not all(each.holds(everything) for each in self._conditions):
            return None
        seen = {name: each for name, (_, each) in zip(self._choices, chosen, strict=True)}
        return Variant(
            values,
            Point(**self._unvaried, **seen),
            tuple(values[name] for name in self.record.inputs),
            self.record.baseline.items() <= everything.items(),
        )


def _choices(
    experiment: Experiment, axes: Mapping[str, Axis], device: DeviceInfo
) -> dict[str, list[tuple[Value, Any]]]:
    """For each input and varied axis, its values: as labels, and as the workload sees them."""

    def read(name: str, values: list[Any], folder: Path) -> list[tuple[Value, Any]]:
        if name not in axes:
            raise InputError(unknown("axis", name, axes))
        if name in COLUMNS:
            raise InputError(f"{name!r} is a column of every summary: call the axis {name}_")
        if not values:
            raise InputError(f"{name} has no values")
        if name == "subgroup" and "all" in values:
            values = [*device.subgroup_sizes, *(v for v in values if v != "all")] or [NATIVE]
        pairs: list[tuple[Value, Any]] = []
        values = [typed_like(axes[name].default, each) for each in values]
        distinct = {(type(v), v if isinstance(v, Value) else id(v)): v for v in values}
        for value in distinct.values():
            label = _label(value)
            if not isinstance(value, Value) and label in dict(pairs):
                label = f"{label} #{len(pairs) + 1}"
            pairs.append((label, axes[name].read(value, folder)))
        return pairs

    given = experiment.file.values_on(device) | experiment.overrides
    choices = {}
    for name, values in given.items():
        if name in experiment.overrides:
            choices[name] = read(name, values, experiment.directory)
            continue
        with naming(experiment.title):
            choices[name] = read(name, values, experiment.folder)
            if name in (experiment.file.axes if axes[name].is_input else experiment.file.inputs):
                table = "inputs" if axes[name].is_input else "axes"
                raise InputError(f"{name} belongs under [{table}], and only there")
    for name, axis in axes.items():
        if axis.is_input and name not in choices:
            choices[name] = read(name, [axis.default], Path())
    return choices


def _baseline(
    experiment: Experiment, axes: Mapping[str, Axis], varied: Mapping[str, list[tuple[Value, Any]]]
) -> dict[str, Value]:
    baseline = {name: values[0][0] for name, values in varied.items()}
    code_axes = [name for name, axis in axes.items() if not axis.is_input]
    for name, given in experiment.file.baseline.items():
        if name not in code_axes:
            raise InputError("baseline: " + unknown("axis", name, code_axes))
        value = typed_like(axes[name].default, given)
        axes[name].read(value, experiment.folder)
        baseline[name] = _label(value)
    return baseline


def _label(value: Any) -> Value:
    return value if isinstance(value, Value) else str(value)


def _subgroup_size(value: Any, _: Path) -> Value:
    if value != NATIVE and not (type(value) is int and value > 0):
        raise InputError(f'subgroup = {value!r}: give a size, "{NATIVE}" or "all"')
    size: Value = value
    return size
