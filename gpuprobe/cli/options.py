"""The arguments and options that several commands share."""

import csv
import math
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any

import typer

from gpuprobe.errors import InputError

Experiment = Annotated[
    str | None,
    typer.Argument(help="An experiment file, or a built-in's name.  [default: fine]"),
]
Axes = Annotated[
    list[str] | None,
    typer.Option("-a", "--axis", metavar="AXIS=V1,V2", help="The values of an axis or an input."),
]
ExperimentOrShader = Annotated[
    str | None,
    typer.Argument(help="A shader, an experiment file, or a built-in's name.  [default: fine]"),
]
Defines = Annotated[
    list[str] | None,
    typer.Option("-D", "--define", metavar="NAME[=VALUE]", help="A macro for the shader."),
]
Include = Annotated[
    list[Path] | None,
    typer.Option("-I", "--include", metavar="DIR", help="A folder that the shader includes from."),
]
Entry = Annotated[
    str | None, typer.Option(metavar="NAME", help="The entry point, if there are several.")
]
_DEVICE = (
    "Part of an adapter's name; wgpu, for the best; browser[:NAME], dawn[:ADAPTER] or link[:HOST]"
)
Device = Annotated[str | None, typer.Option(metavar="NAME", help=f"{_DEVICE}.  [default: wgpu]")]
Devices = Annotated[
    str | None,
    typer.Option(metavar="NAME", help=f"{_DEVICE}; or all, for every adapter.  [default: wgpu]"),
]
Cluster = Annotated[
    str | None,
    typer.Option(
        metavar="ADDRESS", help="Share the work among a running Ray cluster: HOST:PORT, or auto."
    ),
]
RunOutput = Annotated[
    Path | None,
    typer.Option("-o", "--output", metavar="RUN", help="The run's folder, which must be new."),
]
Runs = Annotated[list[Path], typer.Argument(metavar="RUN...", help="Run folders.")]
Timeout = Annotated[
    float | None,
    typer.Option(metavar="SECONDS", help="When a variant counts as hung.  [default: 60]"),
]
Force = Annotated[bool, typer.Option("--force", help="Overwrite the output if it exists.")]


def given(
    axis: list[str] | None, define: list[str] | None, include: list[Path] | None, entry: str | None
) -> dict[str, Any]:
    """The keywords for `-a`, `-D`, `-I` and `--entry`."""
    axes, defines = parse_axes(axis), parse_defines(define)
    return {"axes": axes, "defines": defines, "include": include or (), "entry": entry}


def parse_axes(options: Sequence[str] | None) -> dict[str, list[bool | int | float | str]]:
    """Values are separated by commas; one that has a comma goes in double quotes."""
    axes: dict[str, list[bool | int | float | str]] = {}
    for option in options or []:
        name, _, text = (part.strip() for part in option.partition("="))
        values = [value.strip() for value in next(csv.reader([text], skipinitialspace=True))]
        if not name or not any(values):
            raise InputError(f"-a {option}: write it as AXIS=V1,V2")
        axes.setdefault(name, []).extend(_scalar(value) for value in values if value)
    return axes


def parse_defines(options: Sequence[str] | None) -> dict[str, bool | int | float | str]:
    """As a C compiler takes them: without a value, 1. A value stays exactly as it is spelled."""
    defines: dict[str, bool | int | float | str] = {}
    for option in options or []:
        name, has_value, text = option.partition("=")
        value = _scalar(text) if has_value else 1
        defines[name.strip()] = value if not has_value or str(value).lower() == text else text
    return defines


def parse_fraction(text: str, option: str) -> float:
    """A percentage. A bare number is refused, as 0.5 could mean 0.5% or 50%."""
    with suppress(ValueError):
        if text.strip().endswith("%") and 0 < (percent := float(text.strip()[:-1])) < math.inf:
            return percent / 100
    raise InputError(f"{option} {text}: give a percentage above zero, such as 5%")


def refuse_overwrite(path: Path, force: bool) -> None:
    if path.exists() and not force:
        raise InputError(f"{path} exists: name another file, or add --force")
    if not path.parent.is_dir():
        raise InputError(f"cannot write {path}: there is no folder {path.parent}")


def _scalar(text: str) -> bool | int | float | str:
    if text.lower() in ("true", "false"):
        return text.lower() == "true"
    for number in (int, float):
        with suppress(ValueError):
            if math.isfinite(value := number(text)):
                # 1e6 is how a count is typed. An axis that takes fractions makes it a float again.
                is_count = "e" in text.lower() and value % 1 == 0 and abs(value) < 2**53
                return int(value) if is_count else value
    return text
