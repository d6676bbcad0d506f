"""What `explain` gives, and its forms as text and JSON."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from itertools import groupby
from typing import Literal

from gpuprobe.analysis.export import as_preformatted
from gpuprobe.analysis.profile.answer import Profile
from gpuprobe.analysis.rises import Rise
from gpuprobe.escapes import printable
from gpuprobe.model.values import Value

Verdict = Literal["supported", "untested", "contradicted"]
VERDICTS: tuple[Verdict, ...] = ("supported", "untested", "contradicted")


@dataclass(frozen=True)
class Clue:
    state: Literal["moved", "still", "unknown"]
    """Moved: it is worse in the slower variant."""
    words: str
    most: float = 0
    """The logarithm of the largest slowdown that it could account for."""
    is_counted: bool = False
    is_felt: bool = True
    """A software GPU has no sectors, banks or caches of a GPU's kind."""
    rise: Rise | None = None


@dataclass(frozen=True)
class Suspect:
    name: str
    verdict: Verdict
    evidence: str
    command: str | None
    """What would test it. None where the workload was a Python object, which no command names."""
    cause: str | None = None
    file: str | None = None
    line: int | None = None
    """These three are as `profile` gives them, if the suspect comes from the counts."""


@dataclass(frozen=True)
class Finding:
    kind: Literal["fastest", "tie", "effect", "cliff", "interaction", "slope", "difference"]
    text: str
    axis: str | None = None
    start: Value | None = None
    end: Value | None = None
    value: float | None = None
    """The time at `end` over the time at `start`; for a slope, µs for each operation."""
    low: float | None = None
    high: float | None = None
    at: Mapping[str, Value] = field(default_factory=dict)
    """The other axes of the variants that the suspects, or a slope, were judged on."""
    cause: str | None = None
    """The sentence that sums up the suspects."""
    advice: Sequence[str] = ()
    """What to change, for each cause that the counts show."""
    suspects: Sequence[Suspect] = ()
    tied: Sequence[Mapping[str, Value]] = ()
    """Of a tie: the axes' values of each variant that may be the fastest."""
    other_axis: str | None = None
    """Of an interaction."""

    @property
    def commands(self) -> list[str]:
        return list(dict.fromkeys(each.command for each in self.suspects if each.command))

    def grouped(self) -> Iterator[tuple[Verdict, str, str, str]]:
        """Verdict, names, evidence and commands' numbers, with equal evidence given once."""
        alike: dict[tuple[Verdict, str], list[Suspect]] = {}
        for each in sorted(self.suspects, key=lambda each: VERDICTS.index(each.verdict)):
            alike.setdefault((each.verdict, each.evidence), []).append(each)
        for (verdict, evidence), group in alike.items():
            numbers = {self.commands.index(each.command) + 1 for each in group if each.command}
            marks = "".join(f"[{number}]" for number in sorted(numbers))
            yield verdict, ", ".join(each.name for each in group), evidence, marks


@dataclass(frozen=True)
class Section:
    """The findings for one input on one device."""

    title: str
    run: str
    device: str
    inputs: Mapping[str, Value]
    stage: str
    findings: Sequence[Finding]
    notes: Sequence[str]


@dataclass(frozen=True, repr=False)
class Explanation:
    sections: Sequence[Section]
    notes: Sequence[str]
    exit_status: int = 0
    """3 if nothing was measured."""
    profiles: Sequence[Profile] = ()

    @property
    def findings(self) -> list[Finding]:
        return [finding for section in self.sections for finding in section.findings]

    def json(self) -> str:
        content = {"sections": [asdict(each) for each in self.sections], "notes": self.notes}
        content["profiles"] = [each.as_dict() for each in self.profiles]
        return printable(json.dumps(content, ensure_ascii=False, allow_nan=False)) + "\n"

    def __repr__(self) -> str:
        paragraphs = [repr(each).rstrip() for each in self.profiles]
        paragraphs += [text for section in self.sections for text in _paragraphs(section)]
        return printable("\n\n".join(filter(None, [*paragraphs, "\n".join(self.notes)]))) + "\n"

    def _repr_html_(self) -> str:
        return as_preformatted(repr(self))


def _paragraphs(section: Section) -> Iterator[str]:
    yield f"== {section.title} =="
    for weighed, findings in groupby(section.findings, lambda each: bool(each.suspects)):
        yield ("\n\n" if weighed else "\n").join("\n".join(_lines(each)) for each in findings)
    yield "\n".join(section.notes)


def _lines(finding: Finding) -> Iterator[str]:
    yield finding.text
    if finding.cause:
        yield f"  {finding.cause}"
    yield from (f"  {each}" for each in finding.advice)
    for verdict, names, evidence, marks in finding.grouped():
        yield f"    {verdict:<12}  {names}: {evidence} {marks}".rstrip()
    for number, command in enumerate(finding.commands, 1):
        yield f"    [{number}] {command}"
