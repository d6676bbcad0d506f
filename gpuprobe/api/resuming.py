"""What `--resume` runs."""

from pathlib import Path
from typing import Any

from gpuprobe.analysis.text import axis_options, command_line, source_options
from gpuprobe.api.reading import Folder
from gpuprobe.errors import InputError
from gpuprobe.experiment.file import Source, builtin_experiments
from gpuprobe.model.device import ALL, device_options
from gpuprobe.store.format import Kind, Manifest, Settings
from gpuprobe.store.marks import started_in
from gpuprobe.store.writer import resumable


def resumed(
    kind: Kind,
    output: Folder | None,
    experiment: Source | None,
    overrides: dict[str, Any],
    keys: dict[str, Any],
    device: str | None,
    cluster: str | None,
) -> tuple[Source | None, dict[str, Any], dict[str, Any], str | None, str | None]:
    """The last five as they are given; but with only a folder, those that its run started with."""
    if output is None:
        raise InputError("to resume a run, name its folder with -o")
    if experiment is not None or overrides:
        return experiment, overrides, keys, device, cluster
    manifest = resumable(folder := Path(output).expanduser(), kind).manifest
    source, overrides, stored = _as_started(folder, manifest)
    if kind == "tune" and stored["timeout"] == Settings().timeout:
        del stored["timeout"]  # Or it would count as the user's wish.
    if (fleet := manifest.fleet) and device != ALL:
        device, cluster = device or fleet.device, cluster or fleet.cluster
    return source, overrides, stored | keys, device or manifest.selector, cluster


def _as_started(folder: Path, manifest: Manifest) -> tuple[str, dict[str, Any], dict[str, Any]]:
    record, kind = manifest.experiment, manifest.kind
    if record.source is None:
        raise InputError(
            f"{folder} is a {kind} of a Python object: pass that to gpuprobe.{kind} "
            "with resume=True"
        )
    if (directory := started_in(manifest)) is None:
        options = axis_options(record.overrides)
        options += source_options(record) + device_options(manifest.selector)
        options += manifest.fleet.options if manifest.fleet else []
        if record.settings.seed:
            options += ["--seed", str(record.settings.seed)]
        command = command_line(kind, record.source, *options, "--resume", "-o", str(folder))
        raise InputError(
            f"{folder} is not a {kind} that you started on this machine, and an experiment can run "
            "code and read files. If you trust it, name it: "
            + (command or f"gpuprobe {kind} EXPERIMENT --resume -o RUN")
        )
    source = record.source
    if source not in builtin_experiments():
        # From here, the same relative path may lead to somebody else's file.
        source = str(directory / Path(source).expanduser())
    keys = record.settings.model_dump() | record.model_dump(include={"baseline", "where"})
    keys |= record.model_dump(include={"defines", "include", "entry"}) | {"directory": directory}
    return source, dict(record.overrides), keys
