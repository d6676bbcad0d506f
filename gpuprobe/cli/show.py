"""The show command."""

import sys
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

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
    import pandas as pd

    from gpuprobe.analysis.ablation import ablation_answer
    from gpuprobe.analysis.answer import answer
    from gpuprobe.analysis.export import as_csv, as_json
    from gpuprobe.analysis.results import Results
    from gpuprobe.analysis.selection import listings, select

    if wgsl + isa + (format != Format.table) > 1:
        raise InputError("give only one of --wgsl, --isa and --format")
    wanted = options.parse_axes(axis)
    selected = [(run, select(run, wanted)) for run in map(Results, runs)]
    if wgsl or isa:
        _print_listings([each for run, rows in selected for each in listings(run, rows, isa)])
    elif format == Format.table:
        tables = [
            ablation_answer(run)
            if run.manifest.kind == "ablate" and not wanted
            else answer(run, rows)
            for run, rows in selected
        ]
        print(printable("\n".join(tables)), end="")
    else:
        named = [rows.assign(run=str(run.folder)) if runs[1:] else rows for run, rows in selected]
        export = as_csv if format == Format.csv else as_json
        print(export(pd.concat(named, ignore_index=True)), end="")
        for run, _ in selected:
            if not run.manifest.complete:
                print(printable(f"{run.folder} is incomplete"), file=sys.stderr)


def _print_listings(listings: "Sequence[tuple[str, str]]") -> None:
    for title, text in listings:
        # Alone, a listing stays fit for a file.
        print(printable(f"// {title}"), file=sys.stdout if listings[1:] else sys.stderr)
        print(printable(text.rstrip("\n")))
