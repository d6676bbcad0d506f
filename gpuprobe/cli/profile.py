"""The profile command."""

import sys
from typing import Annotated

import typer

import gpuprobe
from gpuprobe.api.head_start import head_start
from gpuprobe.cli import options
from gpuprobe.cli.explain import Format


def profile(
    experiment: options.Experiment = None,
    axis: Annotated[
        list[str] | None,
        typer.Option("-a", "--axis", metavar="AXIS=VALUE", help="In place of the baseline's."),
    ] = None,
    define: options.Defines = None,
    include: options.Include = None,
    entry: options.Entry = None,
    output: options.RunOutput = None,
    device: options.Device = None,
    target: Annotated[
        str | None,
        typer.Option(metavar="T", help="Count for this GPU; `gpuprobe targets` lists them."),
    ] = None,
    stage: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="The stage to profile.  [default: all]"),
    ] = None,
    format: Annotated[Format, typer.Option(help="json has every line's counts.")] = Format.text,
    timeout: options.Timeout = None,
) -> None:
    """Find a kernel's slow lines, why they are slow, and what a fix would gain.

    Example: gpuprobe profile blur.toml --target rdna3
    """
    given = options.given(axis, define, include, entry)
    head_start(device)
    run = gpuprobe.profile(
        experiment,
        **given,
        target=target,
        stage=stage,
        output=output,
        device=device,
        timeout=timeout,
    )
    if format is Format.json and run.results.is_profile:
        print(run.profile().json(), end="")
    else:
        print(run, end="", file=sys.stdout if format is Format.text else sys.stderr)
    raise typer.Exit(run.exit_status)
