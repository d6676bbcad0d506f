"""The capture command."""

from pathlib import Path
from typing import Annotated

import typer

import gpuprobe
from gpuprobe.cli.explain import Format


def capture(
    target: Annotated[
        str, typer.Argument(metavar="URL|PAGE.html|SCRIPT.py", help="A page, or a wgpu-py script.")
    ],
    output: Annotated[
        Path,
        typer.Option("-o", "--output", metavar="DIR", help="A new folder for the experiments."),
    ],
    arguments: Annotated[
        list[str] | None, typer.Argument(metavar="[-- ARGUMENT...]", help="The script's own.")
    ] = None,
    seconds: Annotated[
        float | None, typer.Option(metavar="SECONDS", help="End the recording after so long.")
    ] = None,
    submissions: Annotated[
        int | None, typer.Option(metavar="N", help="End it after so many submissions.")
    ] = None,
    visible: Annotated[
        bool, typer.Option("--visible", help="Show the browser, and end on Enter.")
    ] = False,
    browser: Annotated[
        str | None, typer.Option(metavar="PATH", help="The browser that runs the page.")
    ] = None,
    limit: Annotated[float, typer.Option(metavar="GB", help="The most data to keep.")] = 16,
    device: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Replay here.  [default: the application's runtime]"),
    ] = None,
    format: Annotated[Format, typer.Option(help="Both have the same content.")] = Format.text,
) -> None:
    """Record a page's or a script's compute kernels, and write an experiment for each.

    Example: gpuprobe capture http://localhost:5173 -o kernels
    """
    found = gpuprobe.capture(
        target,
        output,
        arguments=arguments or (),
        seconds=seconds,
        submissions=submissions,
        visible=visible,
        browser=browser,
        limit=limit,
        device=device,
    )
    print(found.json() if format is Format.json else found, end="")
    raise typer.Exit(found.exit_status)
