"""`gpuprobe targets`: list, or set up, the offline compilers."""

import sys
from functools import partial
from typing import Annotated

import typer

app = typer.Typer()


@app.callback(invoke_without_command=True)
def targets(context: typer.Context) -> None:
    """List, or set up, the GPUs that `compile` can compile for without having them.

    Example: gpuprobe targets install
    """
    if context.invoked_subcommand:
        return
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    from gpuprobe.api.targets import shader_compilers, targets

    found = targets()
    table = Table("target", "GPU", "compiler", "status", box=None)
    for target in found:
        table.add_row(target.name, target.gpu, target.compiler, Text(target.status))
    console = Console(highlight=False)
    console.print(table)
    console.print("\nThese are Mesa's compilers, not the vendors' own.")
    for target in found:
        if target.note:
            console.print(f"{target.name}: {target.note}.")
    typer.echo()
    for language, status in shader_compilers().items():
        typer.echo(f"{language}: {status}")


@app.command()
def install(
    intel: Annotated[
        bool, typer.Option("--intel", help="Also build Intel's shim, which takes a minute or two.")
    ] = False,
    mirror: Annotated[
        str | None, typer.Option(metavar="URL", help="A mirror of Debian. Default: the system's.")
    ] = None,
    update: Annotated[
        bool, typer.Option("--update", help="Replace what is installed with current versions.")
    ] = False,
    compilers: Annotated[
        bool, typer.Option("--compilers", help="Only the compilers for GLSL, HLSL and Slang.")
    ] = False,
    dawn: Annotated[
        bool, typer.Option("--dawn", help="Only Dawn, Chrome's WebGPU, for --device dawn.")
    ] = False,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Don't ask before downloading.")] = False,
) -> None:
    """Download Mesa's compilers, glslang and slangc into your cache.

    Mesa comes from Debian, which needs apt, but not root.

    Example: gpuprobe targets install --intel
    """
    from gpuprobe.api.targets import install_dawn, install_targets

    def confirm() -> None:
        if not yes and sys.stdin.isatty() and sys.stderr.isatty():
            typer.confirm("Go on?", default=True, abort=True, err=True)

    say = partial(typer.echo, err=True)
    if dawn:
        folder, changed = install_dawn(say, confirm, update=update)
        typer.echo(f"Dawn is {f'now installed in {folder}' if changed else 'already installed'}")
        if not (compilers or intel):
            return
    folder, changed = install_targets(
        say, confirm, intel=intel, mirror=mirror, update=update, only_compilers=compilers
    )
    state = f"now installed in {folder}" if changed else "already installed"
    typer.echo(f"The {'compilers' if compilers else 'targets'} are {state}")
