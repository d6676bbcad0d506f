"""Chooses what to remove: bodies, then groups of them, then statements of the costliest."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from gpuprobe.errors import InputError, Skip, unknown
from gpuprobe.experiment.jobs import programs_of
from gpuprobe.experiment.space import NATIVE, Space, Variant, axes_of
from gpuprobe.measure.manifest import new_manifest
from gpuprobe.measure.runner import Runner
from gpuprobe.model.device import DeviceInfo
from gpuprobe.model.job import varying_stages
from gpuprobe.model.plan import Program
from gpuprobe.shader.watchdog import time_limit
from gpuprobe.shader.wgsl.removals import Piece
from gpuprobe.store.format import ExperimentRecord
from gpuprobe.store.writer import RunWriter
from gpuprobe.strategies.ablation.measuring import NOTHING, OWN_COLUMNS, Measurer
from gpuprobe.strategies.ablation.screening import Removal, Screening
from gpuprobe.workloads.protocol import Point

_NARROWED = {"idle": 2, "active": 1}
"""How many of the costliest bodies of each kind are taken apart."""


def take_apart(runner: Runner, targets: Sequence[Runner], folder: Path, stage: str | None) -> None:
    """Times the removals or, given targets, compiles them for those."""
    device, devices = runner.device, [each.device for each in targets or [runner]]
    with time_limit(runner.experiment.settings.timeout):
        record, variant = _subject(runner, devices)
        # A size that only a target has cannot be run here, and changes no output.
        size = variant.point.subgroup if variant.point.subgroup in device.subgroup_sizes else NATIVE
        intact = runner.prepare(
            replace(variant, point=Point(**vars(variant.point) | {"subgroup": size}))
        )
        if isinstance(intact.fault, Skip):
            raise InputError(f"{device.name} cannot run this variant: {intact.fault}")
        if intact.fault:
            raise intact.fault
        stages = _stages(intact.programs, stage, _varied(runner, intact.variant.point))
    screening = Screening(runner, intact)
    manifest = new_manifest("ablate", record, devices, None if targets else runner.pool.timer)
    bodies = _bodies(screening, stages)
    wholes = _wholes(screening, stages, bodies)
    with RunWriter(folder, manifest) as writer:
        runner.steps.say(f"recording in {folder}")
        at_risk = screening.at_risk(stages)
        measurer = Measurer(targets or [runner], writer, variant, intact.programs, at_risk)
        ranked = [each for each in measurer.measure("bodies", [*bodies, *wholes]) if each in bodies]
        if statements := [each for body in _costliest(ranked) for each in _parts(screening, body)]:
            measurer.measure("statements", screening.screened(statements))


def _subject(runner: Runner, devices: Sequence[DeviceInfo]) -> tuple[ExperimentRecord, Variant]:
    """The runnable variant that is nearest to the baseline, on the first input."""
    experiment, file = runner.experiment, runner.experiment.file
    if several := [name for name, values in experiment.overrides.items() if len(values) > 1]:
        raise InputError(f"ablation takes one variant apart: give {several[0]} one value")
    # Inputs suit the device that runs them; axes, the one that is asked about.
    axes, given = axes_of(runner.workload, runner.device), {*file.inputs, *experiment.overrides}
    unsaid = {n: [axis.default] for n, axis in axes.items() if axis.is_input and n not in given}
    if "all" in file.values_on(devices[0]).get("subgroup", ()) and "subgroup" not in file.baseline:
        unsaid["subgroup"] = [NATIVE]
    narrowed = experiment.model_copy(update={"overrides": unsaid | experiment.overrides})
    space = Space(narrowed, devices[0])
    record, reasons = space.record, []
    if taken := {*record.inputs, *record.axes} & {*OWN_COLUMNS}:
        raise InputError(
            f"{min(taken)!r} is a column of every ablation: give the axis another name"
        )
    for variant in space.from_baseline():
        try:
            for device in devices:
                programs_of(runner.workload, variant.point, device)
        except Skip as skip:
            reasons.append(str(skip))
            continue
        # All that describes the variant is the same in every row, as an input is.
        inputs = {name: [value] for name, value in variant.values.items() if name != "checks"}
        described = {"inputs": inputs, "axes": {}, "baseline": {"removed": NOTHING}}
        return record.model_copy(update=described), variant
    why = reasons[0] if reasons else f"where = {record.where} leaves none"
    raise InputError(f"there is no variant to take apart: {why}")


def _varied(runner: Runner, point: Point) -> set[str]:
    """The programs whose code the experiment's axes change."""
    experiment, axes = runner.experiment, axes_of(runner.workload, runner.device)
    variants = [runner.workload.programs(point, runner.device)]
    for name in experiment.file.axes.keys() - {"subgroup", "checks"}:
        for value in experiment.file.axes[name]:
            with suppress(Skip, InputError):
                other = Point(**vars(point) | {name: axes[name].read(value, experiment.folder)})
                variants.append(runner.workload.programs(other, runner.device))
    keys = [{name: program.key for name, program in each.items()} for each in variants]
    return {*varying_stages(keys)} & variants[0].keys()


def _stages(programs: Mapping[str, Program], wanted: str | None, varied: set[str]) -> list[str]:
    if wanted and wanted not in programs:
        raise InputError(unknown("stage", wanted, programs))
    studied = {stage for stage, each in programs.items() if not each.fixed}
    chosen = {wanted} if wanted else varied & studied or varied or studied
    stages = [stage for stage in programs if stage in chosen]
    if not stages:
        raise InputError(f"no stage is under study: name one of {', '.join(programs)} in --stage")
    for stage in stages:
        if programs[stage].language != "wgsl":
            raise InputError(
                f"ablation edits WGSL, and {stage} is {programs[stage].language.upper()}"
            )
    return stages


def _bodies(screening: Screening, stages: Sequence[str]) -> list[Removal]:
    pieces = [(stage, piece) for stage in stages for piece in screening.ablators[stage].bodies()]
    bodies = screening.screened([screening.removal(each[1].words, [each]) for each in pieces])
    second_tries = [
        screening.removal(spared.words, [(stage, spared)])
        for body in bodies
        for stage, piece in body.pieces
        if body.effect == "endless" and (spared := screening.ablators[stage].sparing_control(piece))
    ]
    return bodies + [r for r in screening.screened(second_tries) if r.effect in ("idle", "active")]


def _wholes(
    screening: Screening, stages: Sequence[str], bodies: Sequence[Removal]
) -> list[Removal]:
    """Costs that only go when all of their causes do."""
    wholes = [
        screening.removal(piece.words, [(stage, piece)])
        for stage in stages
        for piece in screening.ablators[stage].stores()
    ]
    idle = [body for body in bodies if body.effect == "idle"]
    unreached = [body for body in idle if not body.runs]
    groups = {"all idle bodies": idle}
    if len(unreached) < len(idle):
        groups["all bodies that never run"] = unreached
    for words, group in groups.items():
        if len(group) > 1:
            wholes.append(screening.removal(words, [p for body in group for p in body.pieces]))
    return screening.screened(wholes)


def _costliest(ranked: Sequence[Removal]) -> list[Removal]:
    """The first few of each effect, less those that lie inside one another."""
    chosen: list[Removal] = []
    for body in ranked:
        room = _NARROWED.get(body.effect, 0) - sum(each.effect == body.effect for each in chosen)
        if room > 0 and not any(_nested(body.pieces[0][1], each.pieces[0][1]) for each in chosen):
            chosen.append(body)
    return chosen


def _nested(one: Piece, other: Piece) -> bool:
    return not {*one.blocks[0].blocks()}.isdisjoint(other.blocks[0].blocks())


def _parts(screening: Screening, body: Removal) -> Iterator[Removal]:
    [(stage, piece)] = body.pieces
    for statement in screening.ablators[stage].statements(piece):
        yield replace(screening.removal(statement.words, [(stage, statement)]), within=body)
