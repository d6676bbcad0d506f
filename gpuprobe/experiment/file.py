"""An experiment: a workload, the values to try, and how to time them."""

import os
import re
import tomllib
from collections.abc import Iterable, Mapping
from functools import cached_property, partial
from os import PathLike
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, Field, ValidationError

from gpuprobe.backends.registry import is_web
from gpuprobe.bundled import EXPERIMENTS
from gpuprobe.errors import InputError, first_complaint, naming, unknown
from gpuprobe.model.device import DeviceInfo
from gpuprobe.model.values import Value, listed, typed_like
from gpuprobe.shader.paths import is_shader, split_entry
from gpuprobe.store.format import Settings
from gpuprobe.workloads.builtin import builtin_workload
from gpuprobe.workloads.capture.dispatches import Captured
from gpuprobe.workloads.protocol import Workload

Source = str | PathLike[str] | Workload
Folders = str | PathLike[str] | Iterable[str | PathLike[str]]
_KERNEL_KEYS = {"host", "entry", "defines", "include", "atol", "rtol", "zero_workgroup_memory"}
NEVER_AXES = {"workload", "shader", "baseline", "where", "budget", *_KERNEL_KEYS}
"""Names that a shader's own constants cannot have as axes."""
_ALSO_AXES = {"shader", "zero_workgroup_memory"}


Values = Annotated[list[Any], BeforeValidator(listed)]


class ExperimentFile(Captured, Settings):
    description: str = ""
    workload: str | None = None
    shader: str | None = None
    host: str | None = None
    entry: str | None = None
    atol: float | None = Field(default=None, ge=0)
    rtol: float | None = Field(default=None, ge=0)
    defines: dict[str, Value] = {}
    include: Annotated[list[str], BeforeValidator(listed)] = []
    files: Annotated[list[str], BeforeValidator(listed)] | None = None
    """What a cluster gets in place of all that lies beside the host file."""
    zero_workgroup_memory: bool | Literal["single"] = True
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
    """Paths in the file start from its folder; those in `overrides`, from `directory`."""
    directory: Path = Path()
    file: ExperimentFile = ExperimentFile()
    overrides: dict[str, list[Any]] = {}
    defines: dict[str, Value] = {}
    include: list[str] = []
    entry: str | None = None
    """These three are the caller's, on top of the file's."""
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
            return _workload(self)
        workload: Workload = self.given
        return workload

    def unloaded(self) -> "Experiment":
        """A copy that reads its files anew."""
        return self.model_construct(
            **{name: getattr(self, name) for name in type(self).model_fields}
        )


def builtin_experiments() -> dict[str, Path]:
    return {path.stem: path for path in sorted(EXPERIMENTS.glob("*.toml"))}


def read_experiment(
    source: Source,
    overrides: Mapping[str, Any],
    *,
    defines: Mapping[str, Value] | None = None,
    include: Folders = (),
    entry: str | None = None,
    directory: Path = Path(),
    **options: Any,
) -> Experiment:
    """`overrides` replaces the values of axes and inputs; `options` replaces keys of the file.

    A shader stands for an experiment that names it and nothing else.
    """
    overrides = {name: listed(values) for name, values in overrides.items()}
    if "shader" in overrides:
        overrides["shader"] = [*map(str, overrides["shader"])]
    options = {key: value for key, value in options.items() if value is not None}
    file = _validated(options, "")  # First, so that the file is not blamed for them.
    defines = _validated({"defines": defines or {}}, "").defines
    include = [*map(str, listed(include))]
    if isinstance(source, str | PathLike):
        path = _find(str(source))
        keys = {"shader": path.name} if is_shader(path) else _read_toml(path)
        file = _validated(_lists_as_axes(keys) | options, f"{path}: ")
        _check_keys(file, path)
        found: dict[str, Any] = {"name": path.stem, "source": str(source), "path": path}
    else:
        found = {"name": type(source).__name__.lower(), "given": source}
    if (defines or include or entry) and not _shaders(file):
        raise InputError(f"-D, -I and --entry are for your own shaders, not for {found['name']}")
    # A define replaces an axis of the file, as -a does.
    overrides = {n: [defines[n]] for n in file.inputs | file.axes if n in defines} | overrides
    found |= {"defines": defines, "include": include, "entry": entry, "directory": directory}
    return Experiment(file=file, overrides=overrides, **found)


def device_for(source: Source | None, device: str | None) -> str | None:
    """The device that was named, or else the one for the experiment's file."""
    if device or not isinstance(source, str | PathLike) or is_shader(path := _find(str(source))):
        return device
    return device_instead_of(
        _validated({"device": _read_toml(path).get("device")}, f"{path}: ").device
    )


def device_instead_of(meant: str | None) -> str | None:
    """The environment's if that is a browser too: an adapter would quietly change the runtime.
    On a machine with no browser, Dawn is the same as Chrome."""
    if meant and is_web(preferred := os.environ.get("GPUPROBE_DEVICE")):
        return preferred
    if meant == "browser":
        from gpuprobe.backends.browser.browsers import installed_browsers
        from gpuprobe.backends.browser.dawn import find_dawn

        return "dawn" if not any(installed_browsers()) and find_dawn() else meant
    return meant


def _find(source: str) -> Path:
    path, builtins = Path(source).expanduser(), builtin_experiments()
    if source in builtins:
        return builtins[source]
    if not path.is_file():
        if path.suffix or len(path.parts) > 1:
            kind = "shader" if is_shader(path) else "experiment file"
            raise InputError(f"{source}: no such {kind}")
        raise InputError(unknown("experiment", source, builtins))
    return path


def _read_toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except UnicodeDecodeError:
        raise InputError(f"{path} is not UTF-8 text: save it as UTF-8") from None
    except tomllib.TOMLDecodeError as error:
        raise InputError(f"{path} is not valid TOML: {error}") from None


def _lists_as_axes(keys: dict[str, Any]) -> dict[str, Any]:
    """`shader = [...]` before the first table means what it does under [axes]."""
    lists = {name: each for name, each in keys.items() if name in _ALSO_AXES and type(each) is list}
    if not lists or not isinstance(axes := keys.get("axes", {}), dict):
        return keys
    return {n: each for n, each in keys.items() if n not in lists} | {"axes": lists | axes}


def _shaders(file: ExperimentFile) -> list[Any]:
    return file.axes.get("shader") or ([file.shader] if file.shader else [])


def _validated(keys: dict[str, Any], place: str) -> ExperimentFile:
    if strangers := keys.keys() - ExperimentFile.model_fields.keys():
        raise InputError(place + unknown("key", min(strangers), ExperimentFile.model_fields))
    try:
        file = ExperimentFile.model_validate(keys)
    except ValidationError as error:
        raise InputError(place + first_complaint(error)) from None
    for name, value in file.defines.items():
        if not re.fullmatch(r"[^\W\d]\w*(\([\w\s,.]*\))?", name) or "\n" in str(value):
            raise InputError(
                f"{place}cannot define {name!r} as {value!r}: give a name and one line"
            )
    return file


def _check_keys(file: ExperimentFile, path: Path) -> None:
    # TOML gives a key to the table above it.
    if late := {*file.inputs, *({*file.axes, *file.software} - _ALSO_AXES)} & NEVER_AXES:
        raise InputError(f"{path}: {min(late)} must come before the first [table]")
    if unlisted := file.software.keys() - {*file.axes, *file.inputs}:
        raise InputError(
            f"{path}: [software] replaces values, and {min(unlisted)} has none to replace: "
            "list it under [inputs] or [axes] too"
        )
    if not _shaders(file) and file.workload is None:
        raise InputError(f'{path} needs a workload = "NAME" or a shader = "FILE"')
    if _shaders(file) and file.workload is not None:
        raise InputError(f"{path} has both a workload and a shader: keep one")
    if not _shaders(file) and (misplaced := file.model_fields_set & _KERNEL_KEYS):
        raise InputError(f"{path}: {min(misplaced)} goes with shader, not with workload")
    if file.dispatches and (file.host or file.workload):
        raise InputError(f"{path} has both [dispatches] and another source of data: keep one")
    if not file.dispatches and (misplaced := file.model_fields_set & {"original", "constants"}):
        raise InputError(f"{path}: {min(misplaced)} goes with the [dispatches] of a capture")


def _workload(experiment: Experiment) -> Workload:
    file, folder, overrides = experiment.file, experiment.folder, experiment.overrides
    if not _shaders(file):
        with naming(experiment.path):
            return builtin_workload(file.workload or "")
    # Loaded on demand, as the built-ins are.
    from gpuprobe.workloads.capture.workload import CapturedKernel
    from gpuprobe.workloads.kernel.workload import Kernel

    given = file.inputs | file.axes
    for name, values in overrides.items():
        # The file's values tell an axis's type, and so what "off" means.
        given[name] = [typed_like(next(iter(given.get(name, [])), None), each) for each in values]
    named = map(str, [*_shaders(file), *file.software.get("shader", [])])
    paths = {name: folder / name for name in named}
    if "shader" in overrides:
        paths = {name: _given_shader(name, experiment) for name in overrides["shader"]}
    include = [experiment.directory / Path(each).expanduser() for each in experiment.include]
    kernel = (
        partial(CapturedKernel, paths, experiment.path, file)
        if file.dispatches
        else partial(Kernel, paths, folder / file.host if file.host else None)
    )
    return kernel(
        inputs={name: given[name] for name in file.inputs},
        axes={name: values for name, values in given.items() if name not in file.inputs},
        entry=experiment.entry or file.entry,
        defines=file.defines | experiment.defines,
        include=include + [folder / each for each in file.include],
        atol=file.atol,
        rtol=file.rtol,
        seed=file.seed,
        zero_workgroup_memory=file.zero_workgroup_memory,
    )


def _given_shader(name: str, experiment: Experiment) -> Path:
    """In the working directory, as other paths of `-a` are; or else beside the experiment."""
    here, beside = (f / Path(name).expanduser() for f in (experiment.directory, experiment.folder))
    return next((each for each in (here, beside) if split_entry(each)[0].is_file()), here)
