"""The errors that users are meant to see."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from typing import TYPE_CHECKING

from gpuprobe.escapes import printable

if TYPE_CHECKING:
    from pydantic import ValidationError


class InputError(ValueError):
    """Bad input: says what was given, why it cannot work and what would. Exit status 2."""

    def __str__(self) -> str:
        return printable(super().__str__())


class Skip(Exception):
    """This variant cannot run on this device or input. The message is the recorded reason."""


class GpuFailure(RuntimeError):
    """A variant did not compile, crashed its worker, or ran without giving a whole result."""


class GpuTimeout(GpuFailure):
    """A worker gave no answer in time, and was ended."""


class WorkerDied(GpuFailure):
    """A worker ended by itself, or was killed."""


class Disturbed(Exception):
    """Times were withheld, as the device was not all gpuprobe's. They can be taken again."""


class DeviceGone(ConnectionError):
    """The device left, or became another, through no variant's fault. This ends the run."""


@contextmanager
def naming(file: object) -> Iterator[None]:
    """Puts a file's name before the message of an InputError raised inside."""
    try:
        yield
    except InputError as error:
        error.args = (f"{file}: {error}",)
        raise


def unknown(kind: str, name: object, known: Iterable[object]) -> str:
    """Words for a name that does not exist, with the nearest right spelling."""
    names = [str(each) for each in known]
    nearest = get_close_matches(str(name), names, n=1)
    hint = f"did you mean {nearest[0]!r}? " if nearest else ""
    return f"unknown {kind} {name!r}: {hint}(known: {', '.join(names) or 'none'})"


def first_complaint(error: "ValidationError") -> str:
    """One line from pydantic's many."""
    complaint = error.errors()[0]
    place = ".".join(str(part) for part in complaint["loc"])
    return f"{place}: {complaint['msg']}" if place else complaint["msg"]
