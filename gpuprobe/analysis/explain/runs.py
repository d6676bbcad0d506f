"""Explains one run, or several together."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from gpuprobe.analysis.ablation import ablation_answer
from gpuprobe.analysis.answer import run_notes
from gpuprobe.analysis.contrasts import Pairing
from gpuprobe.analysis.explain.causes import difference
from gpuprobe.analysis.explain.effects import MOST_FOR_AN_AXIS, timed_findings
from gpuprobe.analysis.explain.findings import Explanation, Finding, Section
from gpuprobe.analysis.explain.joining import joined
from gpuprobe.analysis.panels import Panel, panels
from gpuprobe.analysis.profile.answer import profile_of
from gpuprobe.analysis.results import Results
from gpuprobe.store.format import GOOD


def explain(runs: Sequence[Results]) -> Explanation:
    """A profile has an answer of its own. So has an ablation, which comes as a note."""
    swept = [run for run in runs if run.manifest.kind not in ("ablate", "profile")]
    return explain_panels(runs, joined([panel for run in swept for panel in panels(run)]))


def explain_panels(runs: Sequence[Results], everything: Sequence[Panel]) -> Explanation:
    """A section for each panel, in their order."""
    sections = [_section(panel) for panel in everything]
    compiled = [
        (panel, finding)
        for panel, section in zip(everything, sections, strict=True)
        for finding in section.findings
        if finding.kind == "difference"
    ]
    sections = [
        replace(section, findings=[_with_targets(panel, f, compiled) for f in section.findings])
        for panel, section in zip(everything, sections, strict=True)
    ]
    notes = [f"{run.folder}: {note}" if runs[1:] else note for run in runs for note in _notes(run)]
    measured = any(run.manifest.kind == "ablate" for run in runs) or any(
        panel.timed or "registers" in panel.columns(panel.baseline) for panel in everything
    )
    profiles = [profile_of(run) for run in runs if run.is_profile]
    has_answer = measured or profiles or any(section.findings for section in sections)
    return Explanation(sections, notes, 0 if has_answer else 3, profiles)


def _section(panel: Panel) -> Section:
    findings: list[Finding] = []
    if not panel.axes:
        notes = ["There is one variant, and so nothing to compare."]
    elif panel.timed:
        findings, notes = timed_findings(panel)
        if panel.device.software:  # The counts tell more of hardware than these times do.
            findings = [*_beyond(findings, panel), *findings]
        floor = panel.noise_floor
        if floor >= 0:
            notes.append(
                f"Times are of {panel.stage}, with 95% intervals. Noise floor: {floor:.2%}."
            )
        else:
            notes.append(
                "There are too few rounds for a noise floor: give the sweep more --budget."
            )
    else:
        findings, notes = _differences(panel)
        notes.append(f"This is about the code of {panel.stage}. Nothing was timed.")
    stages = (stage for each in panel.variants for stage in each.stages.values())
    if panel.axes and (counts := next(filter(None, map(panel.run.counts, stages)), None)):
        notes.append(f"Counts are for {counts.vendor}.")
    folder = str(panel.run.folder)
    return Section(
        panel.title, folder, panel.device.name, panel.inputs, panel.stage, findings, notes
    )


def _beyond(timed: Sequence[Finding], panel: Panel) -> Iterator[Finding]:
    """The differences that the times have not shown, each with the suspects that moved."""

    def gist(finding: Finding) -> object:
        supported = {each.name for each in finding.suspects if each.verdict == "supported"}
        return finding.axis, {finding.start, finding.end}, supported, finding.advice

    for each in _differences(replace(panel, timings={}))[0]:
        moved = [one for one in each.suspects if one.cause or one.verdict == "supported"]
        if gist(each) not in map(gist, timed):
            yield replace(each, suspects=moved)


def _differences(panel: Panel) -> tuple[list[Finding], list[str]]:
    findings, notes = [], []
    for axis in panel.axes:
        found = filter(None, map(difference, Pairing(panel, axis, panel.variants).contrasts()))
        first = list(islice(found, MOST_FOR_AN_AXIS))
        findings += first
        if next(found, None):
            notes.append(f"Only the first {MOST_FOR_AN_AXIS} differences along {axis} are given.")
        if not first and "registers" in panel.columns(panel.baseline):
            notes.append(
                f"Along {axis}, none of the suspects that {panel.device.name} reports moves."
            )
    return findings, notes


def _with_targets(
    panel: Panel, finding: Finding, compiled: Sequence[tuple[Panel, Finding]]
) -> Finding:
    """Adds what other compilers make of the same step. That is no evidence about this device."""
    if finding.kind == "difference" or not finding.cause:
        return finding
    name, ends = panel.run.manifest.experiment.name, {finding.start, finding.end}
    elsewhere = dict.fromkeys(
        f" On {other.device.name}, untimed: {found.text[0].lower()}{found.text[1:]}"
        for other, found in compiled
        if other.run.manifest.experiment.name == name
        and other is not panel
        and (found.axis, {found.start, found.end}) == (finding.axis, ends)
    )
    return replace(finding, cause=finding.cause + "".join(elsewhere))


def _notes(run: Results) -> Iterator[str]:
    if run.is_profile:
        return
    if run.manifest.kind == "ablate":
        yield ablation_answer(run).rstrip()
        return
    statuses = Counter(record.status for record in run.variants.values())
    kept = (*GOOD, "screened")
    left_out = [f"{n:,} {status}" for status, n in statuses.items() if status not in kept]
    if left_out:
        yield f"Left out: {', '.join(left_out)}. `gpuprobe show` gives the reasons."
    if not run.variants:
        yield "The run has no variants."
    yield from run_notes(run)
