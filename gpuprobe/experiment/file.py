"""An experiment: a workload, the values to try, and how to time them."""

import tomllib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from typing import Annotated, Any

import numpy as np
from pydantic import BeforeValidator, Field, ValidationError

from gpuprobe.bundled import EXPERIMENTS
from gpuprobe.errors import InputError, first_complaint, naming, unknown
from gpuprobe.store.format import Settings
from gpuprobe.workloads.builtin import builtin_workload
from gpuprobe.workloads.protocol import Workload

Source = str | PathLike[str] | Workload
_KERNEL_KEYS = {"host", "entry", "atol", "rtol", "zero_workgroup_memory"}
NEVER_AXES = {"workload", "shader", "baseline", "where", "budget", *_KERNEL_KEYS}


def listed(values: Any) -> list[Any]:
    """A scalar stands for a list of one; NumPy's numbers become Python's."""
    many = isinstance(values, Iterable) and not isinstance(values, str | Mapping)
    items = values if many else [values]
    return [item.item() if isinstance(item, np.generic) else item for item in items]


Values = Annotated[list[Any], BeforeValidator(listed)]


class ExperimentFile(Settings):
    description: str = ""
    workload: str | None = None
    shader: str | None = None
    host: str | None = None
    entry: str | None = None
    atol: float | None = Field(None, ge=0)
    rtol: float | None = Field(None, ge=0)
    zero_workgroup_memory: bool = True
    baseline: dict[str, Any] = {}
    where: Annotated[list[str], BeforeValidator(listed)] = []
    inputs: dict[str, Values] = {}
    axes: dict[str, Values] = {}


@dataclass(frozen=True)
class Experiment:
    name: str
    workload: Workload
    source: str | None = None
    """The built-in's name or the path, as typed."""
    folder: Path = Path()
    """Where the file's paths start from. Those in `overrides` start from the working directory."""
    inputs: Mapping[str, list[Any]] = field(default_factory=dict)
    axes: Mapping[str, list[Any]] = field(default_factory=dict)
    overrides: Mapping[str, list[Any]] = field(default_factory=dict)
    baseline: Mapping[str, Any] = field(default_factory=dict)
    where: tuple[str, ...] = ()
    settings: Settings = field(default_factory=Settings)
    times_changed_outputs: bool = False
    """For ablation: a changed output becomes the variant's reason, and it is still timed."""

    @property
    def title(self) -> str:
        return self.source or self.name


def builtin_experiments() -> dict[str, Path]:
    return {path.stem: path for path in sorted(EXPERIMENTS.glob("*.toml"))}


def read_experiment(source: Source, overrides: Mapping[str, Any], **options: Any) -> Experiment:
    """`overrides` replaces the values of axes and inputs; `options` replaces keys of the file."""
    overrides = {name: listed(values) for name, values in overrides.items()}
    options = {key: value for key, value in options.items() if value is not None}
    file = _validated(options, "")  # First, so that the file is not blamed for them.
    if isinstance(source, str | PathLike):
        path = _find(str(source))
        file = _validated(_read_toml(path) | options, f"{path}: ")
        name, typed, folder = path.stem, str(source), path.parent
        workload = _workload(file, path, overrides)
    else:
        name, typed, folder, workload = type(source).__name__.lower(), None, Path(), source
    settings = Settings(**file.model_dump(include=set(Settings.model_fields)))
    return Experiment(
        name,
        workload,
        source=typed,
        folder=folder,
        inputs=file.inputs,
        axes=file.axes,
        overrides=overrides,
        baseline=file.baseline,
        where=tuple(file.where),
        settings=settings,
    )


def _find(source: str) -> Path:
    path, builtins = Path(source).expanduser(), builtin_experiments()
    if source in builtins:
        return builtins[source]
    if not path.is_file():
        if path.suffix or len(path.parts) > 1:
            raise InputError(f"{source}: no such experiment file")
        raise InputError(unknown("experiment", source, builtins))
    if path.suffix in (".wgsl", ".glsl", ".comp", ".spv"):
        raise InputError(f"{source} is a shader: `gpuprobe init` writes an experiment for it")
    return path


def _read_toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except UnicodeDecodeError:
        raise InputError(f"{path} is not UTF-8 text: save it as UTF-8") from None
    except tomllib.TOMLDecodeError as error:
        raise InputError(f"{path} is not valid TOML: {error}") from None


def _validated(keys: dict[str, Any], place: str) -> ExperimentFile:
    for key in keys.keys() - ExperimentFile.model_fields.keys():
        raise InputError(place + unknown("key", key, ExperimentFile.model_fields))
    try:
        return ExperimentFile.model_validate(keys)
    except ValidationError as error:
        raise InputError(place + first_complaint(error)) from None


def _workload(file: ExperimentFile, path: Path, overrides: dict[str, list[Any]]) -> Workload:
    # TOML gives a key to the table above it.
    for key in (file.axes.keys() | file.inputs.keys()) & NEVER_AXES:
        raise InputError(f"{path}: {key} must come before the first [table]")
    if file.shader is None:
        if file.workload is None:
            raise InputError(f'{path} needs a workload = "NAME" or a shader = "FILE"')
        for key in file.model_fields_set & _KERNEL_KEYS:
            raise InputError(f"{path}: {key} goes with shader, not with workload")
        with naming(path):
            return builtin_workload(file.workload)
    if file.workload is not None:
        raise InputError(f"{path} has both a workload and a shader: keep one")
    from gpuprobe.workloads.kernel.workload import Kernel  # Loaded on demand, as the built-ins are.

    # The file's values win: they tell an axis's type, and so what "off" means.
    given = overrides | file.axes | file.inputs
    return Kernel(
        path.parent / file.shader,
        path.parent / file.host if file.host else None,
        inputs={name: given[name] for name in file.inputs},
        axes={name: values for name, values in given.items() if name not in file.inputs},
        entry=file.entry,
        atol=file.atol,
        rtol=file.rtol,
        seed=file.seed,
        zero_workgroup_memory=file.zero_workgroup_memory,
    )
