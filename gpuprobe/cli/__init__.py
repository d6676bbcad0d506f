"""The commands. Each parses, calls the API and prints; heavy imports wait until one runs."""

import gc
import io
import sys
from typing import Annotated

import typer

from gpuprobe.api import head_start
from gpuprobe.cli import (
    ablate,
    capture,
    compare,
    devices,
    explain,
    init,
    profile,
    render,
    report,
    show,
    sweep,
    targets,
    tune,
)
from gpuprobe.errors import GpuFailure, InputError
from gpuprobe.escapes import printable

app = typer.Typer(
    help="Find out why a compute shader is slow.\n\nExample: gpuprobe sweep -a chunk=1,4",
    no_args_is_help=True,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (
    devices.devices,
    render.render,
    profile.profile,
    sweep.sweep,
    tune.tune,
    tune.export,
    sweep.check,
    sweep.compile,
    ablate.ablate,
    init.init,
    capture.capture,
    show.show,
    explain.explain,
    compare.compare,
    report.report,
):
    app.command()(command)
app.add_typer(targets.app, name="targets")


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"gpuprobe {version('gpuprobe')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    pass


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    sys.setswitchinterval(2e-4)  # Or each of a worker's answers waits 5 ms for a thread's imports.
    try:
        with head_start.command:
            app(prog_name="gpuprobe")
    except (InputError, OSError, GpuFailure) as error:
        print(printable(f"gpuprobe: {error}"), file=sys.stderr)
        sys.exit(1 if isinstance(error, GpuFailure) else 2)
    finally:
        gc.freeze()  # Or Python spends a tenth of a second collecting pandas as it exits.
