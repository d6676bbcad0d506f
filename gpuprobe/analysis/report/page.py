"""Puts the report together."""

import base64
import hashlib
from collections.abc import Iterator, Sequence
from importlib.resources import files

from gpuprobe.analysis.ablation import ablation_answer
from gpuprobe.analysis.axis_costs import costs_of
from gpuprobe.analysis.best import Best
from gpuprobe.analysis.capture import Capture
from gpuprobe.analysis.explain.runs import explain_panels
from gpuprobe.analysis.panels import Panel, panels
from gpuprobe.analysis.recommendation import recommend
from gpuprobe.analysis.report.effects import Effects
from gpuprobe.analysis.report.gallery import figures_of, picture_of
from gpuprobe.analysis.report.listings import listings
from gpuprobe.analysis.report.paths import Shortener
from gpuprobe.analysis.report.profile import profile_html
from gpuprobe.analysis.report.table import side_by_side
from gpuprobe.analysis.report.templates import rendered
from gpuprobe.analysis.results import Results
from gpuprobe.analysis.text import describe
from gpuprobe.analysis.tuning import best_lines, tally

_MOST_EXPLAINED_PANELS = 48
_MOST_DRAWN_PANELS = 4
"""A figure takes a fifth of a second, and a panel has up to six."""


def report(given: Sequence[Results], captures: Sequence[Capture] = ()) -> str:
    shorten = Shortener(given, (each.folder for each in captures))
    runs = [*map(shorten.run, given)]
    everything = [panel for run in runs for panel in panels(run)]
    swept = [panel for panel in everything if panel.run.manifest.kind not in ("ablate", "profile")]
    explained, drawn = _some(swept, _MOST_EXPLAINED_PANELS), _some(swept, _MOST_DRAWN_PANELS)
    explanation = explain_panels([r for r in runs if r.manifest.kind != "ablate"], explained)
    sections = dict(zip(explained, explanation.sections, strict=True))
    figures: dict[str, list[tuple[str, str]]] = {}
    for panel in drawn:
        for caption, url in figures_of(panel, sections[panel]):
            figures.setdefault(caption, []).append((panel.title, url))
    costs = {panel: [each for each in costs_of(panel) if each.contrasts] for panel in drawn}
    names = [run.manifest.experiment.name for run in runs] + [c.folder.name for c in captures]

    folder = files("gpuprobe.analysis.report")
    script = (folder / "report.js").read_text(encoding="utf-8")
    return rendered(
        "report.html",
        shorten,
        title=", ".join(dict.fromkeys(names)),
        captures=captures,
        answers=[*filter(None, (recommend(p, each.findings) for p, each in sections.items()))],
        searches=[
            [*tally(run), *best_lines(run, Best(run))]
            for run in runs
            if run.manifest.kind == "tune"
        ],
        ablations=[ablation_answer(run) for run in runs if run.manifest.kind == "ablate"],
        effects=[(panel, Effects.of(each)) for panel, each in costs.items() if each],
        profiles=[profile_html(each, shorten) for each in explanation.profiles],
        explanation=explanation,
        unexplained=len(swept) - len(explained),
        figures=figures,
        undrawn=len(swept) - len(drawn),
        table=side_by_side(runs, everything),
        pictures=[(panel.title, picture) for panel in drawn if (picture := picture_of(panel))],
        provenance=[(str(run.folder), list(_provenance(run))) for run in runs],
        listings=shorten(listings(runs, everything)),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )


def _some(everything: Sequence[Panel], most: int) -> list[Panel]:
    """Every device's first input, and then further inputs while there is room."""
    firsts = {*{(p.run, p.device.name): p for p in reversed(everything)}.values()}
    others = [panel for panel in everything if panel not in firsts]
    chosen = firsts.union(others[: max(most - len(firsts), 0)])
    return [panel for panel in everything if panel in chosen]


def _provenance(run: Results) -> Iterator[tuple[str, str]]:
    manifest, experiment = run.manifest, run.manifest.experiment
    state = "complete" if manifest.complete else "incomplete"
    yield "run", f"{manifest.kind}, {state}, {manifest.created:%Y-%m-%d %H:%M %Z}"
    yield "experiment", experiment.source or experiment.name
    for name, values in (experiment.inputs | experiment.axes).items():
        yield name, ", ".join(map(str, values))
    yield "other axes", describe(experiment.defaults)
    yield "baseline", describe(experiment.baseline)
    if experiment.where:
        yield "where", "; ".join(experiment.where)
    for name, device in manifest.devices.items():
        runtime = f"{device.runtime} {device.runtime_version}".strip()
        yield (
            name,
            "; ".join(filter(None, [device.adapter, device.backend, device.driver, runtime])),
        )
    yield "machine", manifest.machine
    if fleet := manifest.fleet:
        yield "shared among", "; ".join(f"{each.adapter} on {each.host}" for each in fleet.gpus)
    if timer := manifest.timer:
        step = f", in steps of {timer.step_ns:g} ns" if timer.step_ns else ""
        yield "timer", f"{timer.mode}{step}; {len(run.samples):,} samples"
        yield "settings", describe(experiment.settings.model_dump(exclude_none=True))
    yield "libraries", ", ".join(f"{name} {number}" for name, number in manifest.libraries.items())
