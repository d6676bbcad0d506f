"""A capture's kernels by their share of the time, as text and as JSON."""

import json
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from pathlib import Path
from textwrap import shorten

from pydantic import TypeAdapter

from gpuprobe.analysis.text import aligned, command_line
from gpuprobe.errors import InputError
from gpuprobe.escapes import printable
from gpuprobe.store.captures import SUMMARY, KernelRecord

_TOTALS = "dispatches", "sampled", "replayed", "represented"
_WIDEST_VARIABLES = 40


@dataclass(frozen=True, repr=False)
class Capture:
    folder: Path
    device: str | None
    """As the user named it."""
    recorded_on: str
    replayed_on: str
    is_own_runtime: bool
    """Whether a page was replayed by a browser, and a script by wgpu."""
    is_software: bool
    ending: str
    notes: list[str]
    kernels: list[KernelRecord]
    """The costliest first."""

    @property
    def experiments(self) -> list[Path]:
        """The costliest first."""
        return [self.folder / each.experiment for each in self.kernels if each.experiment]

    @property
    def exit_status(self) -> int:
        return 0 if self._total("replayed") else 1

    def json(self) -> str:
        totals = {key: self._total(key) for key in _TOTALS}
        fields = {
            key: value for key, value in asdict(self).items() if key not in ("folder", "device")
        }
        return json.dumps(totals | fields, indent=1) + "\n"

    def __repr__(self) -> str:
        return printable("".join(f"{line}\n" for line in self._lines()))

    def opening(self) -> Iterator[str]:
        yield _one_line(f"Recorded on {self.recorded_on}; {self.ending}.")
        yield from (f"note: {_one_line(note)}" for note in self.notes)
        yield f"Replayed and timed on {self.replayed_on}:"

    def rows(self) -> list[dict[str, str]]:
        return [*map(_cells, self.kernels)]

    def closing(self) -> Iterator[str]:
        for each in self.kernels:
            if each.reason:
                yield f"{each.name} does not replay: {_one_line(each.reason)}"
            if each.is_idle:
                yield f"{each.name} changed nothing, so no edit of it can be checked."
        yield from self._conclusion()

    def _total(self, field: str) -> int:
        return sum(getattr(each, field) for each in self.kernels)

    def _lines(self) -> Iterator[str]:
        yield from (*self.opening(), "")
        names = ["kernel", *(each.name for each in self.kernels)]
        binds = ["binds", *(" ".join(each.variables) for each in self.kernels)]
        figures, width = aligned(self.rows()), max(map(len, names))
        for name, cells, bound in zip(names, figures, binds, strict=True):
            variables = shorten(bound, _WIDEST_VARIABLES, placeholder=" ...")
            yield f"{name:{width}}  {cells}  {variables}".rstrip()
        yield from ("", *self.closing())

    def _conclusion(self) -> Iterator[str]:
        whole, sampled, replayed = map(self._total, ("dispatches", "sampled", "replayed"))
        which = "dispatches" if whole == sampled else "sampled dispatches"
        yield f"{replayed:,} of {sampled:,} {which} replay to the application's output."
        if whole > sampled:
            represented = self._total("represented")
            yield f"With the like ones that were only counted: {represented:,} of {whole:,}."
        if untimed := sum(each.time_us is None and each.dispatches > 0 for each in self.kernels):
            yield f"The shares leave out {untimed} of the kernels, which could not be timed."
        if not self.is_own_runtime:
            yield "The application has another runtime, where times can differ several-fold."
        if self.is_software:
            yield "This GPU is software: on hardware, the shares will differ."
        if self.experiments:
            options = ["--device", self.device] if self.device else []
            if line := command_line("profile", str(self.experiments[0]), *options):
                yield f"Next: {line}"


def read_capture(folder: Path) -> Capture:
    try:
        fields = json.loads((folder / SUMMARY).read_bytes())
        return TypeAdapter(Capture).validate_python({**fields, "folder": folder, "device": None})
    except (ValueError, TypeError, RecursionError):
        raise InputError(f"{folder / SUMMARY} is damaged: capture again") from None


def _cells(kernel: KernelRecord) -> dict[str, str]:
    how: str = kernel.agreement or ("no" if kernel.sampled else "-")
    if kernel.unordered:
        how = f"{', '.join(kernel.unordered)} in any order"
    return {
        "share": "" if kernel.share is None else f"{kernel.share:.1%}",
        "time (µs)": "" if kernel.time_us is None else f"{kernel.time_us:,.0f}",
        "dispatches": f"{kernel.dispatches:,}",
        "empty": f"{kernel.empty:,}" if kernel.empty else "",
        "replayed": f"{kernel.replayed:,} of {kernel.sampled:,}",
        "agrees": how,
    }


def _one_line(text: str) -> str:
    """So that an application's words cannot pass for gpuprobe's."""
    return " ".join(text.split())
