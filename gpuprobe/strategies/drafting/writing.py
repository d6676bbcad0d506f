"""Tries a drafted experiment on the device, so that what `init` writes runs as it is."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from keyword import kwlist
from pathlib import Path
from tempfile import TemporaryDirectory

from gpuprobe.errors import GpuFailure, InputError
from gpuprobe.experiment.file import NEVER_AXES
from gpuprobe.measure.pool import WorkerPool
from gpuprobe.measure.progress import Steps
from gpuprobe.model.values import Value
from gpuprobe.store.files import replace_file
from gpuprobe.store.format import COLUMNS
from gpuprobe.strategies.drafting.axes import settled, with_axes
from gpuprobe.strategies.drafting.data import find_data, without_rivals
from gpuprobe.strategies.drafting.draft import Draft, Source, first_draft
from gpuprobe.strategies.drafting.files import experiment_text, host_text
from gpuprobe.strategies.drafting.instructions import makes_addresses
from gpuprobe.strategies.drafting.outcome import Outcome
from gpuprobe.strategies.drafting.trials import MOST_FUEL, Trials

_RAW_ADDRESSES = "the kernel makes addresses from integers, which no guess can keep in bounds"


@dataclass(frozen=True)
class Written:
    experiment: Path
    host: Path
    axes: list[str]
    fault: str | None
    """Why the files do not run yet, if they do not."""
    overrun: list[str]
    """The arrays that the kernel indexes past their end on this data."""
    untouched: list[str]
    """The outputs that it does not change on this data."""


def write_draft(
    shader: Path,
    entry: str | None,
    values: Mapping[str, list[Value]],
    device: str | None,
    force: bool,
    steps: Steps,
    defines: Mapping[str, Value] | None = None,
    include: Sequence[Path] = (),
) -> Written:
    if not shader.is_file() or shader.suffix in (".toml", ".py"):
        raise InputError(f"{shader}: there is no such shader")
    experiment, host = shader.with_suffix(".toml"), shader.with_suffix(".py")
    for path in (experiment, host):
        if path.exists() and not force:
            raise InputError(f"{path} exists: move it away, or add --force")
    with WorkerPool(device) as pool:
        draft = first_draft(Source(shader, entry, defines or {}, include), values)
        try:
            steps.say(f"trying {shader.name} on {pool.device.name}")
        except InputError as error:
            if device:
                raise
            steps.say(f"writing the files untried: {error}")
            draft, fault = refine(draft, None)
        else:
            draft, fault = refine(draft, pool)
    replace_file(host, host_text(draft).encode())
    replace_file(experiment, experiment_text(draft, host.name).encode())
    return Written(experiment, host, list(draft.axes), fault, [*draft.overrun], [*draft.untouched])


def refine(draft: Draft, pool: WorkerPool | None) -> tuple[Draft, str | None]:
    """Finds data and then axes. Also gives the reason, if the draft is not fit to run."""
    taken = {*COLUMNS, *NEVER_AXES, *kwlist, "subgroup", "checks", "workgroup_size"}
    inputs = {f"{name}_" if name in taken else name: each for name, each in draft.inputs.items()}
    draft = replace(draft, inputs=inputs)
    if makes_addresses(draft.interface):
        return replace(draft, hazard=_RAW_ADDRESSES), _RAW_ADDRESSES
    if not pool:
        return with_axes(draft, None), None
    with TemporaryDirectory(prefix="gpuprobe-") as scratch:
        trials = Trials(pool, Path(scratch))
        draft, outcome = find_data(draft, trials)
        if hazard := _hazard(outcome):
            return replace(draft, hazard=hazard), hazard
        if outcome.fault:
            return draft, outcome.fault
        if pool.device.is_web:  # Tint holds the code itself to more rules than its trial builds.
            try:
                pool.main.report(draft.interface.program)
            except GpuFailure as refusal:
                return draft, str(refusal)
        if not (outcome.works or outcome.clears):
            return draft, (
                f"no data was found on which {draft.interface.program.entry} changes "
                f"{' or '.join(outcome.outputs)}: put real data in the host file"
            )
        draft, checked = settled(draft, trials)
        if checked[0].status == "unchecked":  # A race may show only now.
            draft, checked = settled(without_rivals(draft, trials), trials)
        for each in checked:
            if hazard := _hazard(each.outcome):
                return replace(draft, hazard=hazard), hazard
            if each.status != "ok":
                return draft, each.reason
        return with_axes(draft, trials, outcome.is_rich), None


def _hazard(outcome: Outcome) -> str | None:
    if outcome.is_endless:
        return f"with the guessed data, loops go on past {MOST_FUEL:,} trips"
    if outcome.is_unsafe:
        return "with the guessed data, an index leaves an array that the device does not check"
    return None
