"""What `sweep --resume` runs when it is given only a folder."""

from pathlib import Path
from typing import Any

from gpuprobe.analysis.text import axis_options, command_line, source_options
from gpuprobe.errors import InputError
from gpuprobe.experiment.file import builtin_experiments
from gpuprobe.store.marks import started_in
from gpuprobe.store.reader import StoredRun
from gpuprobe.store.writer import resumable


def as_started(folder: Path) -> tuple[str, dict[str, Any], dict[str, Any]]:
    """The experiment, overrides and keys of a sweep that this user started."""
    manifest = resumable(folder).manifest
    record = manifest.experiment
    if record.source is None:
        raise InputError(
            f"{folder} is a sweep of a Python object: pass that to gpuprobe.sweep with resume=True"
        )
    if (directory := started_in(manifest)) is None:
        options = axis_options(record.overrides)
        options += source_options(record)
        if record.settings.seed:
            options += ["--seed", str(record.settings.seed)]
        command = command_line("sweep", record.source, *options, "--resume", "-o", str(folder))
        raise InputError(
            f"{folder} is not a sweep that you started on this machine, and an experiment can run "
            "code and read files. If you trust it, name it: "
            + (command or "gpuprobe sweep EXPERIMENT --resume -o RUN")
        )
    source = record.source
    if source not in builtin_experiments():
        # From here, the same relative path may lead to somebody else's file.
        source = str(directory / Path(source).expanduser())
    keys = record.settings.model_dump() | record.model_dump(include={"baseline", "where"})
    keys |= record.model_dump(include={"defines", "include", "entry"}) | {"directory": directory}
    return source, dict(record.overrides), keys


def device_of(folder: Path) -> str | None:
    """The `--device` that such a sweep had, if it ran in a browser or under Dawn."""
    return StoredRun(folder).manifest.selector
