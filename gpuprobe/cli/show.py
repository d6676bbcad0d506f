"""The show command."""

import sys
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

import gpuprobe
from gpuprobe.cli import options
from gpuprobe.errors import InputError
from gpuprobe.escapes import printable

if TYPE_CHECKING:
    from collections.abc import Sequence


class Format(StrEnum):
    table = "table"
    csv = "csv"
    json = "json"


def show(
    runs: options.Runs,
    axis: Annotated[
        list[str] | None,
        typer.Option(
            "-a", "--axis", metavar="AXIS=V1,V2", help="Keep these values; also device and stage."
        ),
    ] = None,
    format: Annotated[Format, typer.Option(help="csv and json have every stage.")] = Format.table,
    wgsl: Annotated[bool, typer.Option("--wgsl", help="Print the generated shader.")] = False,
    isa: Annotated[bool, typer.Option("--isa", help="Print the driver's assembly.")] = False,
) -> None:
    """Print a run's results, shaders or assembly.

    Example: gpuprobe show runs/text -a chunk=4 -a clip=aliased --wgsl
    """
    from gpuprobe.api.reading import summaries

    if wgsl + isa + (format != Format.table) > 1:
        raise InputError("give only one of --wgsl, --isa and --format")
    axes = options.parse_axes(axis)
    opened = [gpuprobe.load(folder) for folder in runs]
    if wgsl or isa:
        _print_listings([each for run in opened for each in run.listings(axes, assembly=isa)])
    elif format is Format.table:
        print("\n".join(run.table(axes) for run in opened), end="")
    else:
        print(summaries(opened, axes, "csv" if format is Format.csv else "json"), end="")
        for run in opened:
            if not run.manifest.complete:
                print(printable(f"{run.folder} is incomplete"), file=sys.stderr)


def _print_listings(listings: "Sequence[tuple[str, str]]") -> None:
    for title, text in listings:
        # Alone, a listing stays fit for a file.
        print(printable(f"// {title}"), file=sys.stdout if listings[1:] else sys.stderr)
        print(printable(text.rstrip("\n")))
