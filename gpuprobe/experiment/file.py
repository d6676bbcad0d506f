"""An experiment: a workload, the values to try, and how to time them."""

import tomllib
from collections.abc import Mapping
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, Field, ValidationError

from gpuprobe.bundled import EXPERIMENTS
from gpuprobe.errors import InputError, first_complaint, naming, unknown
from gpuprobe.model.device import DeviceInfo
from gpuprobe.model.values import listed
from gpuprobe.store.format import Settings
from gpuprobe.workloads.builtin import builtin_workload
from gpuprobe.workloads.protocol import Workload

Source = str | PathLike[str] | Workload
_KERNEL_KEYS = {"host", "entry", "atol", "rtol", "zero_workgroup_memory"}
NEVER_AXES = {"workload", "shader", "baseline", "where", "budget", *_KERNEL_KEYS}


Values = Annotated[list[Any], BeforeValidator(listed)]


class ExperimentFile(Settings):
    description: str = ""
    workload: str | None = None
    shader: str | None = None
    host: str | None = None
    entry: str | None = None
    atol: float | None = Field(default=None, ge=0)
    rtol: float | None = Field(default=None, ge=0)
    zero_workgroup_memory: bool = True
    baseline: dict[str, Any] = {}
    where: Annotated[list[str], BeforeValidator(listed)] = []
    inputs: dict[str, Values] = {}
    axes: dict[str, Values] = {}
    software: dict[str, Values] = {}
    """Other values for some of the inputs and axes, which a software GPU takes."""

    def values_on(self, device: DeviceInfo) -> dict[str, list[Any]]:
        """Of each input and axis. An offline target stands for hardware, whatever hosts it."""
        values = self.inputs | self.axes
        return values | self.software if device.software and device.executes else values


class Experiment(BaseModel, frozen=True):
    """Plain data, which JSON carries whole unless it holds objects of a Python program's."""

    name: str
    source: str | None = None
    """The built-in's name or the path, as typed."""
    path: Path = Path()
    """Paths in the file start from its folder; those in `overrides`, from the working one."""
    file: ExperimentFile = ExperimentFile()
    overrides: dict[str, list[Any]] = {}
    given: Any = None
    """A workload object, in place of the one that a file names."""

    @property
    def title(self) -> str:
        return self.source or self.name

    @property
    def folder(self) -> Path:
        return self.path.parent

    @cached_property
    def settings(self) -> Settings:
        return Settings(**self.file.model_dump(include=set(Settings.model_fields)))

    @cached_property
    def workload(self) -> Workload:
        if self.given is None:
            return _workload(self.file, self.path, self.overrides)
        workload: Workload = self.given
        return workload


def builtin_experiments() -> dict[str, Path]:
    return {path.stem: path for path in sorted(EXPERIMENTS.glob("*.toml"))}


def read_experiment(source: Source, overrides: Mapping[str, Any], **options: Any) -> Experiment:
    """`overrides` replaces the values of axes and inputs; `options` replaces keys of the file."""
    overrides = {name: listed(values) for name, values in overrides.items()}
    options = {key: value for key, value in options.items() if value is not None}
    file = _validated(options, "")  # First, so that the file is not blamed for them.
    if not isinstance(source, str | PathLike):
        name = type(source).__name__.lower()
        return Experiment(name=name, file=file, overrides=overrides, given=source)
    path = _find(str(source))
    file = _validated(_read_toml(path) | options, f"{path}: ")
    _check_keys(file, path)
    return Experiment(name=path.stem, source=str(source), path=path, file=file, overrides=overrides)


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
    if strangers := keys.keys() - ExperimentFile.model_fields.keys():
        raise InputError(place + unknown("key", min(strangers), ExperimentFile.model_fields))
    try:
        return ExperimentFile.model_validate(keys)
    except ValidationError as error:
        raise InputError(place + first_complaint(error)) from None


def _check_keys(file: ExperimentFile, path: Path) -> None:
    # TOML gives a key to the table above it.
    if late := {*file.axes, *file.inputs, *file.software} & NEVER_AXES:
        raise InputError(f"{path}: {min(late)} must come before the first [table]")
    if unlisted := file.software.keys() - {*file.axes, *file.inputs}:
        raise InputError(
            f"{path}: [software] replaces values, and {min(unlisted)} has none to replace: "
            "list it under [inputs] or [axes] too"
        )
    if file.shader is None and file.workload is None:
        raise InputError(f'{path} needs a workload = "NAME" or a shader = "FILE"')
    if file.shader is not None and file.workload is not None:
        raise InputError(f"{path} has both a workload and a shader: keep one")
    if file.shader is None and (misplaced := file.model_fields_set & _KERNEL_KEYS):
        raise InputError(f"{path}: {min(misplaced)} goes with shader, not with workload")


def _workload(file: ExperimentFile, path: Path, overrides: dict[str, list[Any]]) -> Workload:
    if file.shader is None:
        with naming(path):
            return builtin_workload(file.workload or "")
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
