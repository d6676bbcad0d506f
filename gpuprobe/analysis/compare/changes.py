"""What `compare` gives, and its forms as a table, Markdown and JSON."""

import json
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Literal

from gpuprobe.analysis.export import as_preformatted
from gpuprobe.analysis.text import describe, spell
from gpuprobe.escapes import printable
from gpuprobe.model.values import Value

Verdict = Literal["regression", "inconclusive", "improvement", "unchanged"]
VERDICTS: tuple[Verdict, ...] = ("regression", "inconclusive", "improvement", "unchanged")
_MOST_LISTED = 20
"""For each verdict, so that the Markdown fits a pull request's comment. JSON has all."""
_LONGEST_CELL = 300


@dataclass(frozen=True)
class Change:
    verdict: Verdict
    kind: Literal["output", "status", "counts", "compiler", "time", "coverage"]
    detail: str
    device: str = ""
    variant: Mapping[str, Value] | None = None
    stage: str | None = None
    ratio: float | None = None
    """New time over old, as measured."""
    low: float | None = None
    high: float | None = None
    """What the code's own part of that ratio may be, whatever the machine did."""


@dataclass(frozen=True, repr=False)
class Comparison:
    changes: Sequence[Change]
    """The gravest first. Every time that was compared is here, also the unchanged."""
    notes: Sequence[str]
    matched: int
    threshold: float

    @property
    def verdict(self) -> Literal["regression", "inconclusive", "pass"]:
        found = {change.verdict for change in self.changes}
        if "regression" in found:
            return "regression"
        return "inconclusive" if "inconclusive" in found else "pass"

    @property
    def exit_status(self) -> int:
        return {"pass": 0, "regression": 1, "inconclusive": 3}[self.verdict]

    @property
    def headline(self) -> str:
        counts = Counter(change.verdict for change in self.changes)
        found = ", ".join(
            f"{verdict} {counts[verdict]:,}" for verdict in VERDICTS if counts[verdict]
        )
        words = {
            "pass": "No regression",
            "regression": "Regression",
            "inconclusive": "Inconclusive",
        }
        scope = f"{self.matched:,} variant{'' if self.matched == 1 else 's'} matched"
        if any(change.kind == "time" for change in self.changes):
            scope += f", threshold {100 * self.threshold:g}%"
        return f"{words[self.verdict]} ({scope})" + (f": {found}." if found else ".")

    def json(self) -> str:
        content = {"verdict": self.verdict, **asdict(self)}
        return printable(json.dumps(content, ensure_ascii=False, allow_nan=False)) + "\n"

    def markdown(self) -> str:
        listed, omitted = self._listed()
        lines = [f"### gpuprobe: {self.headline}", ""]
        if listed:
            lines += ["| verdict | what | where | change |", "| --- | --- | --- | --- |"]
            for each in listed:
                cells = each.verdict, each.kind, _code(_place(each)), _code(each.detail)
                lines.append(f"| {' | '.join(cells)} |")
            lines.append("")
        lines += [f"- {_escaped(note)}" for note in [*omitted, *self.notes]]
        return "\n".join(lines).rstrip() + "\n"

    def __repr__(self) -> str:
        listed, omitted = self._listed()
        width = max((len(_place(each)) for each in listed), default=0)
        table = [
            f"{each.verdict:<12}  {each.kind:<8}  {_place(each):<{width}}  {spell(each.detail)}"
            for each in listed
        ]
        paragraphs = [*table, *omitted], [*map(spell, self.notes)], [self.headline]
        return "\n\n".join("\n".join(lines) for lines in paragraphs if lines) + "\n"

    def _repr_html_(self) -> str:
        return as_preformatted(repr(self))

    def _listed(self) -> tuple[list[Change], list[str]]:
        listed, omitted = [], []
        for verdict in VERDICTS[:-1]:
            alike = [change for change in self.changes if change.verdict == verdict]
            listed += alike[:_MOST_LISTED]
            if more := len(alike[_MOST_LISTED:]):
                omitted.append(f"And {more:,} more ({verdict}): JSON output has all.")
        return listed, omitted


def _place(change: Change) -> str:
    parts = spell(change.device), describe(change.variant or {}), spell(change.stage or "")
    return ", ".join(filter(None, parts))


def _code(text: str) -> str:
    """A code span for a table's cell: in it nothing is markup, a link or a mention."""
    text = spell(text if len(text) <= _LONGEST_CELL else text[:_LONGEST_CELL] + "…")
    fence = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
    return text and f"{fence} {text} {fence}".replace("|", r"\|")


def _escaped(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>&~$|#@!]", r"\\\g<0>", spell(text))
