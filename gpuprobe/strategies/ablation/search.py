"""Chooses what to remove: bodies, then groups of them, then statements of the costliest."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, suppress
from dataclasses import replace
from pathlib import Path

from gpuprobe.compiler.targets import launch
from gpuprobe.errors import InputError, Skip, unknown
from gpuprobe.experiment.file import Experiment
from gpuprobe.experiment.jobs import programs_of
from gpuprobe.experiment.space import NATIVE, Variant, axes_of, expand
from gpuprobe.measure.pool import WorkerPool
from gpuprobe.measure.progress import Steps
from gpuprobe.measure.runner import new_manifest
from gpuprobe.measure.worker import Worker
from gpuprobe.model.device import DeviceInfo
from gpuprobe.model.plan import Program
from gpuprobe.shader.watchdog import time_limit
from gpuprobe.shader.wgsl.removals import Piece
from gpuprobe.store.format import ExperimentRecord
from gpuprobe.store.writer import RunWriter
from gpuprobe.strategies.ablation.measuring import OWN_COLUMNS, Measurer
from gpuprobe.strategies.ablation.screening import Removal, Screening
from gpuprobe.workloads.protocol import Point

_NARROWED = {"idle": 2, "active": 1}
"""How many of the costliest bodies of each kind are taken apart."""

Ranking = Callable[[Path], Sequence[int]]
"""From a run's folder to the variants that save something, those that save most first."""


def take_apart(
    experiment: Experiment,
    pool: WorkerPool,
    folder: Path,
    ranking: Ranking,
    targets: Sequence[str] = (),
    stage: str | None = None,
    steps: Steps | None = None,
) -> None:
    """Times the removals or, given targets, compiles them for those."""
    steps = steps or Steps()
    with ExitStack() as stack:
        compilers = [
            stack.enter_context(closing(Worker(launch=launch(name), name=name)))
            for name in dict.fromkeys(targets)
        ]
        stack.enter_context(time_limit(experiment.settings.timeout))
        pool.set_timeout(experiment.settings.timeout)
        for worker in compilers:
            worker.timeout = experiment.settings.timeout
        devices = [each.info for each in compilers] or [pool.device]
        record, variant = _subject(experiment, pool.device, devices)
        # A size that only a target has cannot be run here, and changes no output.
        size = variant.point.subgroup
        size = size if size in pool.device.subgroup_sizes else NATIVE
        point = Point(**vars(variant.point) | {"subgroup": size})
        try:
            programs = programs_of(experiment.workload, point, pool.device)
            stages = _stages(programs, stage, _varied(experiment, point, pool.device))
            screening = Screening(pool.worker_for(size), experiment.workload, point, programs)
        except Skip as skip:
            raise InputError(f"{pool.device.name} cannot run this variant: {skip}") from None
        manifest = new_manifest("ablate", record, {each.name: each for each in devices}, [])
        manifest.timer = None if compilers else pool.main.calibration
        bodies = _bodies(screening, stages, steps)
        wholes = _wholes(screening, stages, bodies, steps)
        with RunWriter(folder, manifest) as writer:
            steps.say(f"recording in {folder}")
            at_risk = screening.at_risk(stages)
            measurer = Measurer(
                experiment, pool, compilers, writer, steps, variant, programs, at_risk
            )
            measured = measurer.measure("bodies", [*bodies, *wholes])
            ranked = [measured[each] for each in ranking(folder) if measured.get(each) in bodies]
            statements = [each for body in _costliest(ranked) for each in _parts(screening, body)]
            screening.sort(statements, steps)
            measurer.measure("statements", statements)


def _subject(
    experiment: Experiment, executor: DeviceInfo, devices: Sequence[DeviceInfo]
) -> tuple[ExperimentRecord, Variant]:
    """The runnable variant that is nearest to the baseline, on the first input."""
    for name, values in experiment.overrides.items():
        if len(values) > 1:
            raise InputError(f"ablation takes one variant apart: give {name} one value")
    # Inputs suit the device that runs them; axes, the one that is asked about.
    axes = axes_of(experiment.workload, executor)
    given = {*experiment.inputs, *experiment.overrides}
    unsaid = {n: [axis.default] for n, axis in axes.items() if axis.is_input and n not in given}
    if "all" in experiment.axes.get("subgroup", ()) and "subgroup" not in experiment.baseline:
        unsaid["subgroup"] = [NATIVE]
    record, variants = expand(
        replace(experiment, overrides=unsaid | dict(experiment.overrides)), devices[0]
    )
    for name in {*record.inputs, *record.axes} & {*OWN_COLUMNS}:
        raise InputError(f"{name!r} is a column of every ablation: give the axis another name")
    nearest = sorted(
        variants, key=lambda v: (v.input, len(record.baseline.items() - v.values.items()))
    )
    reasons = []
    for variant in nearest:
        try:
            for device in devices:
                programs_of(experiment.workload, variant.point, device)
        except Skip as skip:
            reasons.append(str(skip))
            continue
        # All that describes the variant is the same in every row, as an input is.
        inputs = {name: [value] for name, value in variant.values.items() if name != "checks"}
        return record.model_copy(update={"inputs": inputs, "axes": {}, "baseline": {}}), variant
    raise InputError(f"there is no variant to take apart: {reasons[0]}")


def _varied(experiment: Experiment, point: Point, device: DeviceInfo) -> set[str]:
    """The stages whose code the experiment's axes change."""
    workload, axes = experiment.workload, axes_of(experiment.workload, device)
    programs, varied = workload.programs(point, device), set()
    for name in experiment.axes.keys() - {"subgroup", "checks"}:
        for value in experiment.axes[name]:
            with suppress(Skip, InputError):
                seen = axes[name].read(value, experiment.folder)
                others = workload.programs(Point(**vars(point) | {name: seen}), device)
                varied |= {stage for stage in programs if others.get(stage) != programs[stage]}
    return varied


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


def _bodies(screening: Screening, stages: Sequence[str], steps: Steps) -> list[Removal]:
    bodies = [
        screening.removal(piece.words, [(stage, piece)])
        for stage in stages
        for piece in screening.ablators[stage].bodies()
    ]
    screening.sort(bodies, steps)
    second_tries = [
        screening.removal(spared.words, [(stage, spared)])
        for body in bodies
        for stage, piece in body.pieces
        if body.effect == "endless" and (spared := screening.ablators[stage].sparing_control(piece))
    ]
    screening.sort(second_tries, steps)
    return bodies + [each for each in second_tries if each.effect in ("idle", "active")]


def _wholes(
    screening: Screening, stages: Sequence[str], bodies: Sequence[Removal], steps: Steps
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
            wholes.append(
                screening.removal(words, [each for body in group for each in body.pieces])
            )
    screening.sort(wholes, steps)
    return wholes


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
