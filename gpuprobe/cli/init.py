"""The init command."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

import gpuprobe
from gpuprobe.api.head_start import head_start
from gpuprobe.cli import options


def init(
    shader: Annotated[Path, typer.Argument(help="A WGSL, GLSL, HLSL, Slang or SPIR-V file.")],
    axis: Annotated[
        list[str] | None,
        typer.Option(
            "-a", "--axis", metavar="AXIS=V1,V2", help="Values of a define or a variable."
        ),
    ] = None,
    define: options.Defines = None,
    include: options.Include = None,
    entry: options.Entry = None,
    device: options.Device = None,
    force: options.Force = False,
) -> None:
    """Write an experiment and a host file beside a shader.

    Example: gpuprobe init blur.wgsl
    """
    head_start(device)
    given = options.given(axis, define, include, entry)
    written = gpuprobe.init(shader, **given, device=device, force=force)
    axes = ", ".join(written.axes) or "none yet"
    print(f"wrote {written.experiment} and {written.host}; axes: {axes}")
    if written.fault:
        print(f"They are not fit to run yet: {written.fault}")
        raise typer.Exit(1)
    if written.overrun:
        print(f"No guess kept it within {' and '.join(written.overrun)}: mend their sizes first.")
    if written.untouched:
        print(f"No guess made it change {' or '.join(written.untouched)}: that code goes untested.")
    where = ["--device", device] if device else []
    command = shlex.join(["gpuprobe", "sweep", str(written.experiment), *where])
    print(f"Their sizes and data are guesses. Next: {command}")
