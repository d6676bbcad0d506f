"""The commands that make a run: sweep, check and compile."""

import sys
from typing import TYPE_CHECKING, Annotated, NoReturn

import typer

import gpuprobe
from gpuprobe.api.head_start import head_start
from gpuprobe.cli import options
from gpuprobe.errors import InputError

if TYPE_CHECKING:
    import pandas as pd


def sweep(
    experiment: options.Experiment = None,
    axis: options.Axes = None,
    define: options.Defines = None,
    include: options.Include = None,
    entry: options.Entry = None,
    output: options.RunOutput = None,
    device: options.Devices = None,
    cluster: options.Cluster = None,
    resume: Annotated[bool, typer.Option("--resume", help="Finish the run in -o.")] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only list what would run.")] = False,
    budget: Annotated[
        float | None,
        typer.Option(metavar="SECONDS", help="The timing of each input.  [default: 25]"),
    ] = None,
    margin: Annotated[
        str | None,
        typer.Option(
            metavar="PERCENT",
            help="Stop when each interval is within this.  [default: 0.6%; software GPUs: 3%]",
        ),
    ] = None,
    best: Annotated[bool, typer.Option("--best", help="Drop clearly slow variants early.")] = False,
    timeout: options.Timeout = None,
    seed: Annotated[int | None, typer.Option(help="For data and shuffling.  [default: 0]")] = None,
) -> None:
    """Check and time every variant of an experiment.

    Example: gpuprobe sweep fine -a chunk=1,4 -a scene=text -o runs/text
    """
    given = options.given(axis, define, include, entry)
    head_start(device)
    if dry_run:
        if cluster is not None or device == "all":
            raise InputError("--dry-run is for one device: leave out --cluster and --device all")
        _print_forecast(gpuprobe.dry_run(experiment, **given, device=device, timeout=timeout))
        return
    try:
        run = gpuprobe.sweep(
            experiment,
            **given,
            output=output,
            device=device,
            cluster=cluster,
            resume=resume,
            budget=budget,
            margin=options.parse_fraction(margin, "--margin") if margin else None,
            best=best or None,
            timeout=timeout,
            seed=seed,
        )
    except KeyboardInterrupt:
        print("\ninterrupted: `gpuprobe sweep --resume -o RUN` finishes the run", file=sys.stderr)
        raise
    _finish(run)


def check(
    experiment: options.Experiment = None,
    axis: options.Axes = None,
    define: options.Defines = None,
    include: options.Include = None,
    entry: options.Entry = None,
    output: options.RunOutput = None,
    device: options.Devices = None,
    cluster: options.Cluster = None,
    timeout: options.Timeout = None,
) -> None:
    """Check every variant's output, without timing.

    Example: gpuprobe check fine -a scene=clips
    """
    given = options.given(axis, define, include, entry)
    head_start(device)
    given |= {"output": output, "device": device, "cluster": cluster}
    _finish(gpuprobe.check(experiment, **given, timeout=timeout))


def compile(
    target: Annotated[
        list[str],
        typer.Option(
            metavar="T1,T2", help="The GPUs to compile for; `gpuprobe targets` lists them."
        ),
    ],
    experiment: options.ExperimentOrShader = None,
    runtime: Annotated[
        str | None,
        typer.Option(
            metavar="wgpu|dawn",
            help="Whose SPIR-V to compile: naga's, or Tint's as in Chrome, which needs Dawn. "
            "Default: wgpu, but for an experiment that is meant for a browser.",
        ),
    ] = None,
    axis: options.Axes = None,
    define: options.Defines = None,
    include: options.Include = None,
    entry: options.Entry = None,
    output: options.RunOutput = None,
    cluster: options.Cluster = None,
    timeout: options.Timeout = None,
) -> None:
    """Get statistics and assembly, with no GPU.

    Example: gpuprobe compile blur.wgsl --target adreno-640,rdna3 -D TILE=16
    """
    given = options.given(axis, define, include, entry)
    given |= {"output": output, "cluster": cluster, "timeout": timeout}
    run = gpuprobe.compile(experiment, target=target, runtime=runtime, **given)
    print(f"recorded in {run.folder}", file=sys.stderr)
    _finish(run)


def _finish(run: "gpuprobe.Run") -> NoReturn:
    print(run, end="")
    raise typer.Exit(run.exit_status)


def _print_forecast(variants: "pd.DataFrame") -> None:
    statuses = variants["status"].value_counts()
    print(f"{len(variants)} variants, {statuses.get('planned', 0)} of them to time")
    for name in variants.columns.drop(["status", "reason"]):
        print(f"  {name}: {', '.join(map(str, variants[name].unique()))}")
    if "duplicate" in statuses:
        print(f"{statuses['duplicate']} are the same as another, and share its times")
    for words, count in (
        (variants["status"] + ": " + variants["reason"].dropna()).value_counts().items()
    ):
        print(f"{count} {words}")
    print("Other axes, with their defaults:")
    for name, (default, words) in variants.attrs["other_axes"].items():
        print(f"  {name}={str(default).lower()}  {words}".rstrip())
