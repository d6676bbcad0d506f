"""The ablate command."""

from typing import Annotated

import typer

import gpuprobe
from gpuprobe.api.head_start import head_start
from gpuprobe.cli import options


def ablate(
    experiment: options.ExperimentOrShader = None,
    axis: options.Axes = None,
    define: options.Defines = None,
    include: options.Include = None,
    entry: options.Entry = None,
    output: options.RunOutput = None,
    device: options.Device = None,
    target: Annotated[
        list[str] | None,
        typer.Option(metavar="T1,T2", help="Rank by these GPUs' statistics. Needs no host file."),
    ] = None,
    stage: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="The stage to take apart.  [default: those that vary]"),
    ] = None,
    budget: Annotated[
        float | None,
        typer.Option(metavar="SECONDS", help="The timing of each step.  [default: 25]"),
    ] = None,
    timeout: options.Timeout = None,
) -> None:
    """Find what each branch of a shader costs, by taking it out.

    Example: gpuprobe ablate fine -a clip=aliased --target adreno-640
    """
    if not target:
        head_start(device)
    run = gpuprobe.ablate(
        experiment,
        **options.given(axis, define, include, entry),
        output=output,
        device=device,
        target=target or (),
        stage=stage,
        budget=budget,
        timeout=timeout,
    )
    print(run, end="")
    raise typer.Exit(run.exit_status)
