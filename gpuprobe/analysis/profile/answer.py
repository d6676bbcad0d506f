"""What `profile` gives."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from typing import Any

from gpuprobe.analysis.answer import run_notes
from gpuprobe.analysis.panels import Panel, panels
from gpuprobe.analysis.profile.causes import Cause, hazards, judged
from gpuprobe.analysis.profile.stages import Stage, stages_of
from gpuprobe.analysis.results import Results
from gpuprobe.analysis.text import describe
from gpuprobe.compiler.targets import caveat
from gpuprobe.counts.lines import active_lanes
from gpuprobe.errors import InputError
from gpuprobe.escapes import printable
from gpuprobe.model.ceilings import Bound, Ceilings
from gpuprobe.model.values import Value
from gpuprobe.store.profiles import PROFILED

MOST_CAUSES = 5


@dataclass(frozen=True, repr=False)
class Profile:
    title: str
    run: str
    device: str
    runtime: str
    variant: dict[str, Value]
    fault: str | None
    """Its status and the reason, if it did not pass the check of its output."""
    stages: Sequence[Stage]
    """The longest first."""
    ceilings: Ceilings | None
    causes: Sequence[Cause]
    """Five at most, the largest gain first. Races and overruns lead those that have none."""
    smaller: Sequence[Cause]
    ruled_out: Sequence[Cause]
    unsettled: Sequence[Cause]
    clear: Sequence[str]
    """The causes of which the counts and the compiler show no sign."""
    notes: Sequence[str]

    @property
    def bound(self) -> Bound | None:
        return self.stages[0].bound

    @property
    def lines(self) -> list[dict[str, Any]]:
        return [asdict(line) | {"stage": s.name} for s in self.stages for line in s.lines]

    def as_dict(self) -> dict[str, Any]:
        lists = ("causes", "smaller", "ruled_out", "unsettled")
        return {
            **{n: getattr(self, n) for n in ("run", "device", "runtime", "variant", "fault")},
            "bound": self.bound and asdict(self.bound),
            **{name: [asdict(each) for each in getattr(self, name)] for name in lists},
            "clear": self.clear,
            "stages": [
                {
                    "name": each.name,
                    "time_us": each.time_us,
                    "bound": each.bound and asdict(each.bound),
                    "active_lanes": each.counts and active_lanes(each.counts),
                    "rereading": each.rereading,
                    "uncounted": each.uncounted,
                    "counted_for": each.counts and asdict(each.counts.vendor),
                }
                for each in self.stages
            ],
            "lines": self.lines,
            "notes": self.notes,
        }

    def json(self) -> str:
        return printable(json.dumps(self.as_dict(), ensure_ascii=False, allow_nan=False)) + "\n"

    def __repr__(self) -> str:
        from gpuprobe.analysis.profile.text import as_text

        return as_text(self, source=False)


def profile_of(run: Results) -> Profile:
    panel = next((each for each in panels(run, PROFILED) if each.baseline.profile), None)
    if not (panel and (record := panel.baseline.profile)):
        why = "it has no answer" if run.manifest.kind == "profile" else "`profile` did not make it"
        raise InputError(f"{run.folder} is no profile: {why}")
    stages = stages_of(panel, record)
    tried, faults = judged(panel, stages, record.trials), hazards(stages)
    named, room, kernel = tried["cause"], MOST_CAUSES - len(faults), panel.baseline
    return Profile(
        _title(panel),
        str(run.folder),
        panel.device.name,
        panel.device.runtime,
        kernel.values,
        None if kernel.status == "ok" else f"{kernel.status}: {kernel.reason}",
        stages,
        record.ceilings,
        causes=sorted([*faults, *named[:room]], key=lambda each: each.speedup is None),
        smaller=named[room:],
        ruled_out=tried["ruled out"],
        unsettled=tried["unsettled"],
        clear=_clear(stages, {t.cause for t in record.trials} | {each.cause for each in faults}),
        notes=[*_notes(panel, stages, record.target), *run_notes(run)],
    )


def _title(panel: Panel) -> str:
    experiment, values = panel.run.manifest.experiment, panel.baseline.values
    title = f"{experiment.name} on {panel.device.title}"
    if not values:
        return title
    picked = ", ".join(name for name in values if name in experiment.overrides)
    which = f"the baseline, with {picked} as given" if picked else "the baseline"
    wanted = {n: v for n, v in experiment.baseline.items() if n not in experiment.overrides}
    if any(values.get(name, value) != value for name, value in wanted.items()):
        which = f"in place of the baseline, {describe(wanted)}, which cannot run"
    is_all_given = values.keys() <= experiment.overrides.keys()
    return f"{title}, {describe(values)}" + ("" if is_all_given else f" ({which})")


def _clear(stages: Sequence[Stage], suspected: set[str]) -> list[str]:
    """Only what was looked for in every stage, but for those that a note says were left out."""
    names = []
    if any(each.counts for each in stages) and not any(each.uncounted for each in stages):
        names += ["uncoalesced", "bank-conflicts", "divergence", "imbalance", "atomic-contention"]
        names += ["underfilled-subgroups", "race", "out-of-bounds"]
    if all(each.columns.get("scratch_bytes") == 0 for each in stages):
        names.append("spills")
    if all(each.columns.get("occupancy") == 1 for each in stages):
        names.append("occupancy")
    return [name for name in names if name not in suspected]


def _notes(panel: Panel, stages: Sequence[Stage], target: str | None) -> Iterator[str]:
    samples = defaultdict(list)
    for stage in stages:
        if counts := stage.counts:
            name = f"{stage.name} " if stages[1:] else ""
            samples[counts.vendor].append(f"{name}{counts.sampled:,} of {counts.workgroups:,}")
    for vendor, each in samples.items():
        yield f"Counted for {vendor}. Workgroups traced: {', '.join(each)}."
    if left_out := ", ".join(each.name for each in stages if not (each.counts or each.uncounted)):
        yield f"Not counted or checked, since others take longer: {left_out}. --stage picks one."
    yield from dict.fromkeys(s.counts.caveat for s in stages if s.counts and s.counts.caveat)
    if not any("registers" in stage.columns for stage in stages):
        why = f"{target or 'this device'} gave no compiler statistics"
        remedy = "`gpuprobe targets` says how to install its compiler" if target else "try --target"
        yield f"Occupancy and spills are not known, since {why}: {remedy}."
    elif target:
        tint = ", from Tint's SPIR-V" if panel.device.is_web else ""
        yield f"{target}: {caveat(target)}{tint}."
    if target and not panel.device.software:
        yield f"Times, gains and ceilings are this device's, and not those of {target}."
    if panel.device.software:
        yield (
            "This is a software GPU, so causes are ranked by their share of the counted cost. "
            "Times, gains and what bounds the kernel need hardware."
        )
