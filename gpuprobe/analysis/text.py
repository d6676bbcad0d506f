"""Variants, commands and tables as plain text."""

import csv
import io
import shlex
from collections.abc import Iterator, Mapping, Sequence

from gpuprobe.model.values import Value
from gpuprobe.model.values import describe as describe
from gpuprobe.model.values import spell as spell
from gpuprobe.store.format import ExperimentRecord


def axis_options(axes: Mapping[str, Sequence[Value]]) -> list[str]:
    """The arguments that give axes these values."""
    options = []
    for name, values in axes.items():
        line = io.StringIO()
        csv.writer(line, lineterminator="").writerow(
            str(value).lower() if isinstance(value, bool) else value for value in values
        )
        options += ["-a", f"{name}={line.getvalue()}"]
    return options


def source_options(record: ExperimentRecord) -> list[str]:
    """The -D, -I and --entry that a run was given."""
    options = [f"-D{name}={spell(value)}" for name, value in record.defines.items()]
    options += [f"-I{folder}" for folder in record.include]
    return [*options, "--entry", record.entry] if record.entry else options


def command_line(command: str, experiment: str, *options: str) -> str | None:
    """Quoted for a shell. None if it would not show as what it is."""
    path = f"./{experiment}" if experiment.startswith("-") else experiment
    line = shlex.join(["gpuprobe", command, path, *options])
    return line if line.isprintable() else None


def aligned(lines: Sequence[Mapping[str, str]]) -> Iterator[str]:
    """Lines of cells as right-aligned columns, less the empty columns. Nothing is ever cut.

    Spaces around a title are not printed, so they can tell it from an axis of the same name.
    """
    titles = dict.fromkeys(title for line in lines for title in line)
    widths = {title: max(len(line.get(title, "")) for line in lines) for title in titles}
    widths = {title: max(width, len(title.strip())) for title, width in widths.items() if width}
    for line in [{title: title.strip() for title in titles}, *lines]:
        cells = (line.get(title, "").rjust(width) for title, width in widths.items())
        yield "  ".join(cells).rstrip()
