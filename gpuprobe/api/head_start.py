"""For a command that will need a device. This loads at once, and the rest of the API does not."""

from contextlib import ExitStack

command = ExitStack()
"""Entered around a command, whose end is also that of a worker which it never used."""


def head_start(device: str | None = None) -> None:
    """Has a worker start up while the caller is still importing."""
    from gpuprobe.backends.registry import started_early

    command.enter_context(started_early(device))
