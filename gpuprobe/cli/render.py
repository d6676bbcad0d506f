"""The render command."""

from pathlib import Path
from typing import Annotated

import typer

import gpuprobe
from gpuprobe.api.head_start import head_start
from gpuprobe.cli import options
from gpuprobe.errors import InputError


def render(
    scene: Annotated[str, typer.Argument(help="An SVG or SVGZ file, or a built-in scene's name.")],
    output: Annotated[Path, typer.Option("-o", "--output", metavar="OUT.png")],
    size: Annotated[
        str, typer.Option(metavar="N|WxH", help="The canvas; the scene is scaled to fit.")
    ] = "1600",
    background: Annotated[
        str, typer.Option(metavar="COLOR", help="A CSS colour, or transparent.")
    ] = "white",
    axis: options.Axes = None,
    device: options.Device = None,
    force: options.Force = False,
) -> None:
    """Draw a scene with the GPU renderer.

    Example: gpuprobe render map -o map.png --size 800
    """
    head_start(device)
    from gpuprobe.api.saving import save_picture

    if output.suffix.lower() != ".png":
        raise InputError(f"{output}: the picture is a PNG, so its name must end in .png")
    options.refuse_overwrite(output, force)
    values = {"scene": scene, "size": int(size) if size.isdecimal() else size}
    values |= {"background": background}
    chosen = {}
    for name, (value, *more) in options.parse_axes(axis).items():
        if more:
            raise InputError(f"-a {name}: render draws one variant, so give one value")
        chosen[name] = value
    image = gpuprobe.render(**{**values, "device": device, **chosen})  # type: ignore[arg-type]
    save_picture(image, output)
