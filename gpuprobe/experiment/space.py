"""An experiment's variants on one device."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from typing import Any

from jinja2 import StrictUndefined, TemplateError, meta

from gpuprobe.errors import InputError, naming, unknown
from gpuprobe.experiment.file import Experiment
from gpuprobe.model.device import DeviceInfo
from gpuprobe.shader.bounded_jinja import BoundedEnvironment
from gpuprobe.shader.watchdog import watched
from gpuprobe.store.format import COLUMNS, ExperimentRecord
from gpuprobe.workloads.protocol import Axis, Point, Value, Workload

MOST_VARIANTS = 20_000
MOST_COMBINATIONS = 200_000
"""Before `where` prunes them."""
NATIVE = "native"
SWITCH = {"on": True, "true": True, "off": False, "false": False}


@dataclass(frozen=True)
class Variant:
    id: int
    values: dict[str, Value]
    """The experiment's inputs and axes, as the user wrote them."""
    point: Point
    input: int
    """Variants with the same number do the same work."""
    is_baseline: bool


def axes_of(workload: Workload, device: DeviceInfo) -> dict[str, Axis]:
    """The workload's axes, and the two that every workload has."""
    axes = {axis.name: axis for axis in workload.axes(device)}
    checks = axes["checks"].default if "checks" in axes else True
    return axes | {
        "subgroup": Axis("subgroup", NATIVE, "The subgroup size.", parse=_subgroup_size),
        "checks": Axis("checks", checks, "naga's runtime checks.", choices=(True, False)),
    }


def expand(experiment: Experiment, device: DeviceInfo) -> tuple[ExperimentRecord, list[Variant]]:
    axes = axes_of(experiment.workload, device)
    choices = _choices(experiment, axes, device)
    inputs = {name: each for name, each in choices.items() if axes[name].is_input}
    varied = {name: each for name, each in choices.items() if name not in inputs}
    if (combinations := math.prod(map(len, choices.values()))) > MOST_COMBINATIONS:
        raise InputError(
            f"{combinations:,} combinations of values; the most is {MOST_COMBINATIONS:,}"
        )

    with naming(experiment.title):
        baseline = _baseline(experiment, axes, varied)
    conditions = [_condition(text, axes, experiment.title) for text in experiment.where]
    defaults = {name: axis.default for name, axis in axes.items() if name not in choices}
    unvaried = {name: axes[name].read(value, Path()) for name, value in defaults.items()}
    variants: list[Variant] = []
    for number, work in enumerate(product(*inputs.values())):
        for code in product(*varied.values()):
            chosen = dict(zip([*inputs, *varied], work + code, strict=True))
            values = {name: label for name, (label, _) in chosen.items()}
            if all(holds(defaults | values) for holds in conditions):
                point = Point(**unvaried, **{name: seen for name, (_, seen) in chosen.items()})
                is_baseline = baseline.items() <= (defaults | values).items()
                variants.append(Variant(len(variants), values, point, number, is_baseline))
    if not variants:
        raise InputError(f"{experiment.title}: where = {list(experiment.where)} leaves no variant")
    if len(variants) > MOST_VARIANTS:
        raise InputError(
            f"{len(variants):,} variants; the most is {MOST_VARIANTS:,}: prune them with `where`"
        )
    record = ExperimentRecord(
        name=experiment.name,
        source=experiment.source,
        overrides={name: [*map(_label, each)] for name, each in experiment.overrides.items()},
        inputs={name: [label for label, _ in each] for name, each in inputs.items()},
        axes={name: [label for label, _ in each] for name, each in varied.items()},
        defaults=defaults,
        baseline=baseline,
        where=list(experiment.where),
        settings=experiment.settings,
    )
    return record, variants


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
        values = [_typed(axes[name], each) for each in values]
        distinct = {(type(v), v if isinstance(v, Value) else id(v)): v for v in values}
        for value in distinct.values():
            label = _label(value)
            if not isinstance(value, Value) and label in dict(pairs):
                label = f"{label} #{len(pairs) + 1}"
            pairs.append((label, axes[name].read(value, folder)))
        return pairs

    given = {**experiment.inputs, **experiment.axes, **experiment.overrides}
    choices = {}
    for name, values in given.items():
        if name in experiment.overrides:
            choices[name] = read(name, values, Path())
            continue
        with naming(experiment.title):
            choices[name] = read(name, values, experiment.folder)
            if name in (experiment.axes if axes[name].is_input else experiment.inputs):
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
    for name, given in experiment.baseline.items():
        if name not in code_axes:
            raise InputError("baseline: " + unknown("axis", name, code_axes))
        value = _typed(axes[name], given)
        axes[name].read(value, experiment.folder)
        baseline[name] = _label(value)
    return baseline


def _condition(
    text: str, axes: Mapping[str, Axis], file: str
) -> Callable[[Mapping[str, Value]], bool]:
    place = f"{file}: where {text!r}"
    sandbox = BoundedEnvironment(undefined=StrictUndefined)
    try:
        with watched(place):
            expression = sandbox.compile_expression(text, undefined_to_none=False)
            names = meta.find_undeclared_variables(sandbox.parse("{{ " + text + " }}"))
    except (TemplateError, RecursionError) as error:
        raise InputError(f"{place}: {error}") from None
    if strangers := names - axes.keys():
        raise InputError(f"{place}: {unknown('axis', min(strangers), axes)}")

    def holds(values: Mapping[str, Value]) -> bool:
        try:
            with watched(place):
                return bool(expression({name: values[name] for name in names}))
        except InputError:
            raise
        except Exception as error:
            raise InputError(f"{place}: {str(error) or type(error).__name__}") from None

    return holds


def _label(value: Any) -> Value:
    return value if isinstance(value, Value) else str(value)


def _typed(axis: Axis, value: Any) -> Any:
    """The value in the type of the axis's default, where that loses nothing."""
    match axis.default, value:
        case _, bool():
            return value
        case bool(), str():
            return SWITCH.get(value.lower(), value)
        case float(), int() if abs(value) < 2**53:
            return float(value)
        case int(), float() if value.is_integer() and not isinstance(axis.default, bool):
            return int(value)
    return value


def _subgroup_size(value: Any, _: Path) -> Value:
    if value != NATIVE and not (type(value) is int and value > 0):
        raise InputError(f'subgroup = {value!r}: give a size, "{NATIVE}" or "all"')
    size: Value = value
    return size
