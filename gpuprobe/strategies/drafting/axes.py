"""Tries a drafted experiment on the device, so that what `init` writes runs as it is."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import groupby
from keyword import kwlist
from pathlib import Path

from gpuprobe.errors import InputError
from gpuprobe.experiment.file import NEVER_AXES
from gpuprobe.measure.pool import WorkerPool
from gpuprobe.measure.progress import Steps
from gpuprobe.measure.results import Result
from gpuprobe.model.values import Value
from gpuprobe.shader.wgsl.access import Access, mentions
from gpuprobe.shader.wgsl.removals import Ablator
from gpuprobe.shader.wgsl.workgroup_memory import zeroed
from gpuprobe.store.files import replace_file
from gpuprobe.store.format import COLUMNS
from gpuprobe.strategies.drafting.data import FUEL, Outcome, find_data, gauge_of, guarded_runner
from gpuprobe.strategies.drafting.draft import Draft, first_draft

_MOST_AXES = 4


@dataclass(frozen=True)
class Written:
    experiment: Path
    host: Path
    axes: list[str]
    fault: str | None
    """Why the files do not run yet, if they do not."""
    overrun: list[str]
    """The arrays that the kernel indexes past their end on this data."""


def write_draft(
    shader: Path,
    entry: str | None,
    values: Mapping[str, list[Value]],
    device: str | None,
    force: bool,
    steps: Steps,
) -> Written:
    if not shader.is_file() or shader.suffix in (".toml", ".py"):
        raise InputError(f"{shader}: there is no such shader")
    experiment, host = shader.with_suffix(".toml"), shader.with_suffix(".py")
    for path in (experiment, host):
        if path.exists() and not force:
            raise InputError(f"{path} exists: move it away, or add --force")
    with WorkerPool(device) as pool:
        draft = first_draft(shader, entry, values)
        try:
            steps.say(f"trying {shader.name} on {pool.device.name}")
        except InputError as error:
            if device:
                raise
            steps.say(f"writing the files untried: {error}")
            draft, fault = refine(draft, None)
        else:
            draft, fault = refine(draft, pool)
    replace_file(host, draft.host().encode())
    replace_file(experiment, draft.experiment(host.name).encode())
    return Written(experiment, host, list(draft.axes), fault, draft.overrun)


def refine(draft: Draft, pool: WorkerPool | None) -> tuple[Draft, str | None]:
    """Finds data, and makes an axis of each override that leaves the output alone. Gives any fault.

    Without a device, only the workgroup's size is taken to be such an override.
    """
    taken = {*COLUMNS, *NEVER_AXES, *kwlist, "subgroup", "checks", "workgroup_size"}
    draft.inputs = {name + "_" * (name in taken): each for name, each in draft.inputs.items()}
    candidates = [n for n, v in draft.inputs.items() if n != draft.size and type(v[0]) is not float]
    if pool:
        draft, outcome = find_data(draft, pool)
        if fault := _settle_outputs(draft, pool, outcome):
            return draft, fault
        candidates = [name for name in candidates if _is_exercised(draft, name, outcome)]
    shapers = [n for n in candidates if type(draft.values[n]) is int and draft.sizes_workgroup(n)]
    for name in dict.fromkeys([*shapers, *candidates]):
        values = _values_to_try(draft, name, name in shapers)
        if len(draft.axes) >= _MOST_AXES:
            break
        if pool:
            _try_as_axis(draft, pool, name, values, name in shapers)
        elif name in shapers:
            del draft.inputs[name]
            draft.axes[name] = values
    return draft, None


def _is_exercised(draft: Draft, name: str, outcome: Outcome) -> bool:
    """An override that only code which never ran reads leaves the output alone by chance."""
    if draft.interface.program.language != "wgsl":
        return True
    ablator = Ablator(zeroed(draft.interface.program))  # As it was traced.
    idle = [block for block, ran in zip(ablator.blocks, outcome.reached, strict=True) if not ran]
    shader, name = ablator.shader, name.removesuffix("_")
    if shader.module.declarations.get(name) not in shader.used:
        return False
    places = list(mentions(shader, name))
    return not places or any(not any(b.open < at < b.close for b in idle) for at in places)


def _settle_outputs(draft: Draft, pool: WorkerPool, outcome: Outcome | None = None) -> str | None:
    """Runs each input's baseline. Outputs that are left partly unwritten cannot be poisoned."""
    if outcome and not (outcome.works or outcome.fault or outcome.is_endless or _clears(outcome)):
        return (
            f"no data was found on which {draft.interface.program.entry} changes "
            f"{' or '.join(outcome.outputs)}: put real data in the host file"
        )
    results = _check(draft, pool, {}, draft.inputs)
    if not draft.in_place and any(each.record.status == "wrong" for each in results):
        variables = draft.interface.variables
        draft.in_place = [name for name, each in variables.items() if each.access == Access.WRITE]
        results = _check(draft, pool, {}, draft.inputs)
    if any(map(_is_endless, results)):
        draft.hazard = f"with them, loops go on past {FUEL:,} trips"
        return draft.hazard
    return next((each.record.reason for each in results if each.record.status != "ok"), None)


def _clears(outcome: Outcome) -> bool:
    """Whether zeros are all that it is meant to write."""
    is_zero = (not any(each.tobytes()) for each in outcome.outputs.values())
    return bool(outcome.reached.all()) and any(is_zero)


def _values_to_try(draft: Draft, name: str, sizes_workgroup: bool) -> list[Value]:
    default = draft.values[name]
    if isinstance(default, bool):
        return [default, not default]
    # A limit that the data never reaches leaves the output alone, unless it is lowered.
    others = [1, 2 * int(default), 4 * int(default)]
    if sizes_workgroup:
        others = {1: [64, 128, 256], 2: [8, 16]}.get(draft.dimensions, [4, 8])
    return list(dict.fromkeys([default, *others]))


def _try_as_axis(
    draft: Draft, pool: WorkerPool, name: str, values: list[Value], shaper: bool
) -> None:
    # If a grid that was just large enough may now shrink, the override gives each invocation more.
    counts = not shaper and draft.dimensions == 1 and type(values[0]) is int and values[0] > 0
    divided = [*draft.divisors, name]
    may_divide = counts and _is_tight(replace(draft, divisors=divided), pool)
    for divisors in [divided, draft.divisors] if may_divide else [draft.divisors]:
        results = _check(replace(draft, divisors=divisors), pool, {name: values})
        ran = [
            each
            for each in results
            if each.record.status in ("ok", "wrong") and not _is_endless(each)
        ]
        if (
            len(ran) > 1
            and ran[0] is results[0]
            and all(each.record.status == "ok" for each in ran)
        ):
            del draft.inputs[name]
            draft.axes[name], draft.divisors = [each.record.values[name] for each in ran], divisors
            return
    if shaper and len(ran) > 1:
        # As with a sum for each workgroup: the sizes can be timed, though not compared.
        before, draft.inputs[name] = draft.inputs[name], [each.record.values[name] for each in ran]
        if _settle_outputs(draft, pool):
            draft.inputs[name], draft.hazard = before, None


def _is_tight(draft: Draft, pool: WorkerPool) -> bool:
    """Whether half of the grid is too little."""
    halved = replace(draft, divisors=[*draft.divisors, "gpuprobe_divisor"])
    whole, half = _check(halved, pool, {"gpuprobe_divisor": [1, 2]})
    return (whole.record.status, half.record.status) == ("ok", "wrong")


def _is_endless(result: Result) -> bool:
    return gauge_of(result.readback).trips >= FUEL


def _check(
    draft: Draft,
    pool: WorkerPool,
    axes: Mapping[str, list[Value]],
    inputs: Mapping[str, list[Value]] | None = None,
) -> list[Result]:
    """Checks the draft with these values, and its first for everything else."""
    with guarded_runner(draft, pool, axes, inputs or {}) as runner:
        return [
            result
            for _, same in groupby(runner.space, lambda variant: variant.input)
            for result in runner.group("check").measure([*map(runner.prepare, same)])
        ]
