"""A profile in words, which the terminal and the pages share."""

from collections.abc import Iterator, Sequence

from gpuprobe.analysis.profile.answer import Profile
from gpuprobe.analysis.profile.causes import ADDED, HAZARDS, IDLING, Cause, Place
from gpuprobe.analysis.profile.source import Listing, legend, listings
from gpuprobe.analysis.text import spell
from gpuprobe.escapes import printable

_WIDEST_CODE = 140
_MOST_LISTED = 6
_MINOR = 0.1


def as_text(profile: Profile, source: bool = True, everything: bool = False) -> str:
    """Of long lists and sources, only what matters, unless `everything` is asked for."""
    paragraphs = [[profile.title, *summary(profile)]]
    for number, cause in enumerate(profile.causes, 1):
        title = f"{number}. {place(profile, cause)}  {cause.cause}  {gain(cause)}"
        paragraphs.append([title, *(f"   {each}" for each in sentences(cause))])
    for heading, lines in others(profile, everything):
        paragraphs.append([f"{heading}:", *(f"  {each}" for each in lines)])
    if source:
        every = listings(profile.stages, profile.causes)
        shown = [each for each in every if everything or each.matters]
        paragraphs += [[*_listing(each, everything)] for each in shown]
        paragraphs.append([legend(shown)])
        if not everything and not all(row.matters for each in every for row in each.rows):
            paragraphs[-1].append("`gpuprobe show` prints every line of a run's source.")
    paragraphs.append([*profile.notes])
    return printable("\n\n".join(filter(None, map("\n".join, paragraphs)))) + "\n"


def summary(profile: Profile) -> Iterator[str]:
    if profile.fault:
        yield f"Its output is {profile.fault}"
    first, *later = stages = profile.stages
    for stage in stages:
        if stage.uncounted:
            yield f"Nothing could be counted of {stage.name}: {stage.uncounted}"
    minor = [each for each in later if each.time_us and each.weight < _MINOR]
    for stage in (each for each in stages if each not in minor):
        if stage.bound:
            yield f"{stage.name}: {stage.bound.text}"
        elif stage.time_us:
            yield f"{stage.name}: It takes {stage.time_us:,.1f} µs. What bounds it is not known."
        if stage.rereading:
            yield f"{stage.name}: {stage.rereading}"
    if minor:
        yield "Other stages, µs: " + ", ".join(f"{s.name} {s.time_us:,.1f}" for s in minor)
    if faults := [each.cause for each in profile.causes if each.cause in HAZARDS]:
        kinds = " and the ".join(HAZARDS[each] for each in dict.fromkeys(faults))
        yield f"Its result may differ between GPUs: fix the {kinds} first."
    if first.counts and len(faults) == len(profile.causes):
        outcome = "confirmed, and not every suspect is settled" if profile.unsettled else "found"
        yield f"No cause of slowness was {outcome}."


def place(profile: Profile, cause: Cause) -> str:
    where = _cited((cause.file, cause.line))
    return f"{where} ({cause.stage})" if where and profile.stages[1:] else where or cause.stage


def gain(cause: Cause) -> str:
    if cause.cause in HAZARDS:
        return "(a fault, whatever the time)"
    if cause.speedup:
        own, overall = f"{cause.stage_speedup:.2f}x", f"{cause.speedup:.2f}x"
        figure = own if own == overall else f"{overall} ({own} of its stage)"
        figure += ", measured" if cause.measured else ", estimated"
        if not cause.later_speedup:
            return figure
        return f"{figure}; {cause.later_speedup:.2f}x after fixing {' and '.join(cause.hidden_by)}"
    if cause.share is None:
        return "gain not known"
    if cause.share == 0:
        return "no sign of a cost"
    if cause.cause in IDLING:
        return f"leaves about {_percent(cause.share)} of a GPU idle"
    if cause.cause in ADDED and cause.share < 1:
        return f"adds {_percent(cause.share / (1 - cause.share))} to the counted cost"
    return f"{_percent(cause.share)} of the counted cost"


def sentences(cause: Cause) -> Iterator[str]:
    places = [each for each in cause.places if each != (cause.file, cause.line)]
    more = [f"line {n}" if file == cause.file else _cited((file, n)) for file, n in places]
    more = _cut(more, _MOST_LISTED)
    yield f"Count: {cause.evidence.rstrip('.')}." + (f" Also at {', '.join(more)}." if more else "")
    yield f"Change: {cause.advice}"
    if cause.measured and cause.change:
        span = " ({:.2f}x to {:.2f}x)".format(*cause.interval) if cause.interval else ""
        yield f"Timed with {cause.change}{span}."
    elif cause.doubt:
        yield f"Not timed: {cause.doubt.rstrip('.')}."


def others(profile: Profile, everything: bool = False) -> Iterator[tuple[str, list[str]]]:
    """A heading and lines for each list after the causes."""

    def line(cause: Cause) -> str:
        parts = [gain(cause), cause.evidence]
        if cause.measured and cause.change:
            parts.append(f"timed with {cause.change}")
        elif cause in profile.unsettled:
            parts.append(cause.doubt or "")
        return f"{cause.cause}, {place(profile, cause)}: {'; '.join(filter(None, parts))}"

    def listed(causes: Sequence[Cause]) -> list[str]:
        # What was timed says most.
        lines = [line(each) for each in sorted(causes, key=lambda each: not each.measured)]
        return lines if everything else _cut(lines, _MOST_LISTED, ": `gpuprobe show` has all")

    clear = [f"no sign of: {', '.join(profile.clear)}"] if profile.clear else []
    for heading, lines in [
        ("Smaller causes", listed(profile.smaller)),
        ("Not settled", listed(profile.unsettled)),
        ("Ruled out", [*listed(profile.ruled_out), *clear]),
    ]:
        if lines:
            yield heading, lines


def _percent(share: float) -> str:
    return f"{share:.0%}" if share >= 0.01 else "under 1%"


def _cut(items: list[str], most: int, note: str = "") -> list[str]:
    return [*items[:most], f"and {len(items) - most} more{note}"] if items[most + 1 :] else items


def _cited(where: Place) -> str:
    file, line = where
    return f"{spell(file)}:{line}" if file and line else ""


def _listing(listing: Listing, everything: bool) -> Iterator[str]:
    width = len(listing.heading)
    marks = {row.number: "".join(f"[{n}]" for n in row.causes) for row in listing.rows}
    margin, digits = max(map(len, marks.values())), len(str(len(listing.rows)))
    yield f"{listing.heading}  {'':{margin + digits + 1}}   {listing.title}"
    for matters, rows in listing.stretches():
        if not (matters or everything):
            yield f"{'':{width + margin + digits + 3}} :"
            continue
        for row in rows:
            code = row.text if everything or len(row.text) <= _WIDEST_CODE else ""
            code = code or (row.text and row.text[:_WIDEST_CODE] + "…")
            gutter = f"{row.figures:{width}}  {marks[row.number]:{margin}} {row.number:{digits}}"
            yield f"{gutter} | {code}".rstrip()
