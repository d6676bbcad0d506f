"""The report command."""

from pathlib import Path
from typing import Annotated

import typer

import gpuprobe
from gpuprobe.cli import options


def report(
    runs: options.Runs,
    output: Annotated[
        Path, typer.Option("-o", "--output", metavar="REPORT.html", help="The file to write.")
    ],
    force: options.Force = False,
) -> None:
    """Write runs, or a capture's kernels, as one self-contained HTML page.

    Example: gpuprobe report runs/timed runs/adreno -o report.html
    """
    from gpuprobe.api.saving import save_page

    options.refuse_overwrite(output, force)
    save_page(gpuprobe.report(*runs), output)
