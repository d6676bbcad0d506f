"""The commands that find a winner and hand it over: tune and export."""

import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

import gpuprobe
from gpuprobe.api.head_start import head_start
from gpuprobe.api.tuning import Interrupted
from gpuprobe.cli import options
from gpuprobe.escapes import printable

_INTERRUPTED = 130


class Format(StrEnum):
    table = "table"
    json = "json"


def tune(
    experiment: options.Experiment = None,
    budget: Annotated[
        float | None,
        typer.Option(metavar="SECONDS", help="The time for all of it.  [default: 60]"),
    ] = None,
    axis: options.Axes = None,
    define: options.Defines = None,
    include: options.Include = None,
    entry: options.Entry = None,
    output: options.RunOutput = None,
    device: options.Devices = None,
    cluster: options.Cluster = None,
    resume: Annotated[bool, typer.Option("--resume", help="Go on with the run in -o.")] = False,
    format: Annotated[Format, typer.Option(help="json has the winners alone.")] = Format.table,
    timeout: Annotated[
        float | None,
        typer.Option(metavar="SECONDS", help="When a variant counts as hung.  [default: soon]"),
    ] = None,
    seed: Annotated[int | None, typer.Option(help="For data and the search.  [default: 0]")] = None,
) -> None:
    """Search a space of any size for its fastest variant, within a time limit.

    Example: gpuprobe tune matmul -a tile=4,8,16,32 --budget 30 -o runs/matmul
    """
    given = options.given(axis, define, include, entry)
    given |= {"output": output, "device": device, "timeout": timeout, "seed": seed}
    head_start()
    try:
        run = gpuprobe.tune(experiment, **given, cluster=cluster, budget=budget, resume=resume)
        status = run.exit_status
    except Interrupted as interrupted:
        print(printable(f"\ninterrupted: {interrupted}"), file=sys.stderr)
        run, status = interrupted.run, _INTERRUPTED
    print(run.best.as_json() if format is Format.json else run, end="")
    raise typer.Exit(status)


def export(
    run: Annotated[Path, typer.Argument(metavar="RUN", help="The folder of a tune or a sweep.")],
    output: Annotated[
        Path,
        typer.Option("-o", "--output", metavar="FILE", help="A shader; or .json, for the values."),
    ],
    axis: Annotated[
        list[str] | None,
        typer.Option(
            "-a", "--axis", metavar="AXIS=V1,V2", help="The best with these; also device and stage."
        ),
    ] = None,
    force: options.Force = False,
) -> None:
    """Write the best variant as your own source with its values filled in, or as JSON.

    Example: gpuprobe export runs/matmul -o best.wgsl
    """
    from gpuprobe.api.reading import export_notes

    opened = gpuprobe.load(run)
    best = gpuprobe.export(opened, output, axes=options.parse_axes(axis), force=force)
    print(printable("\n".join([*export_notes(opened, best), f"Wrote {output}."])), file=sys.stderr)
