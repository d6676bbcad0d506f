"""Every variant of an experiment, a batch at a time: `sweep`, `check` and `compile`."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from functools import partial
from itertools import chain, groupby, islice
from pathlib import Path

from gpuprobe.errors import InputError
from gpuprobe.experiment.space import Space, Variant
from gpuprobe.measure.manifest import new_manifest
from gpuprobe.measure.pool import share_out
from gpuprobe.measure.results import Candidate, status_of
from gpuprobe.measure.runner import Depth, Runner
from gpuprobe.measure.tracing import Tracer
from gpuprobe.model.keys import variant_name
from gpuprobe.store.format import MANIFEST, ExperimentRecord, Kind, VariantRecord
from gpuprobe.store.recorder import Recorder
from gpuprobe.store.writer import RunWriter, refuse_other_runtime, resumable
from gpuprobe.strategies.duration import TUNE, duration
from gpuprobe.strategies.inspection import early_builds, inspected, start_likely_builds

MOST_VARIANTS = 20_000
MOST_COMBINATIONS = 200_000
"""Before `where` prunes them."""
BATCH_VARIANTS = 256
BATCH_BYTES = 2 << 30
"""Only one batch is held at a time, so that a large sweep's memory is bounded."""
DEPTHS: Mapping[Kind, Depth] = {"sweep": "time", "check": "check", "compile": "compile"}


def run_grid(
    kind: Kind,
    runners: Sequence[Runner],
    folder: Path,
    resume: bool = False,
    failed_devices: Mapping[str, str] | None = None,
) -> None:
    """Writes one run for all the runners' devices."""
    first = runners[0]
    earlier = resumable(folder) if resume and (folder / MANIFEST).exists() else None
    stored = earlier.variants if earlier else {}
    devices = [runner.device for runner in runners]  # Waited for here, where Ctrl-C is heard.
    with ThreadPoolExecutor(1) as meanwhile:
        timer = meanwhile.submit(first.pool.get_ready_to_time) if kind == "sweep" else None
        grids = {runner.pool.main: Grid(runner, stored.values()) for runner in runners}
        if timer and first.steps.shown and (waiting := grids[first.pool.main].waiting):
            first.steps.say(duration(first, waiting, timer.result))
        for grid in grids.values():
            grid.start(meanwhile)
    record = merged_record([runner.space.record for runner in runners])
    manifest = new_manifest(
        kind, record, devices, timer.result() if timer else None, failed_devices
    )
    if earlier:  # Before the next, since each runtime has programs of its own.
        refuse_other_runtime(earlier, manifest)
    if changed := next((each for grid in grids.values() for each in grid.changed()), None):
        raise InputError(f"cannot resume {folder}: the shader or the data of {changed} has changed")
    with RunWriter(folder, manifest, resume) as writer:
        if kind == "sweep":
            first.steps.say(f"recording in {folder}")
        for grid in grids.values():
            grid.enrol(writer)
        share_out(grids, lambda each: each, lambda w, _: grids[w].measure(DEPTHS[kind], writer))


def forecast(runner: Runner) -> Iterator[dict[str, object]]:
    """What a sweep would do with each variant. Nothing is compiled or run."""
    seen = set()
    for candidate in runner.prepare_all(all_variants(runner.space)):
        fault, work = candidate.fault, (candidate.variant.input, candidate.fingerprint)
        status = status_of(fault) if fault else "duplicate" if work in seen else "planned"
        seen.add(work)
        yield {**candidate.variant.values, "status": status, "reason": fault and str(fault)}


class Grid:
    """One device's variants, or a `part` of them. `stored` has what an earlier sitting recorded."""

    def __init__(
        self, runner: Runner, stored: Iterable[VariantRecord], part: Sequence[Variant] = ()
    ) -> None:
        self._runner = runner
        self._variants = part or all_variants(runner.space)
        self._stored = {variant_name(each.values): each for each in stored}
        self._is_partial = bool(part or self._stored)
        inputs = [list(same) for _, same in groupby(self._variants, lambda each: each.input)]
        self.waiting = [waiting for each in inputs if (waiting := self._unfinished(each))]
        self._prepared: list[Candidate] = []

    def start(self, meanwhile: Executor) -> None:
        """`meanwhile` is the one thread that may use the device until this returns."""
        runner = self._runner
        # So that most of a user's mistakes show before there is a folder, or a wait.
        for waiting in self.waiting[1:]:
            runner.prepare(waiting[0])
        early = self.waiting[0][:BATCH_VARIANTS] if self.waiting else []
        memory: dict[tuple[str, str], int] = {}
        for candidate in runner.prepare_all(early):
            self._prepared.append(candidate)
            memory |= candidate.memory
            if sum(memory.values()) <= BATCH_BYTES:  # So it is in the first batch.
                meanwhile.submit(runner.start_compiling, candidate)

    def changed(self) -> Iterator[str]:
        """The stored variants that would now be other work."""
        for variant in self._variants if self._stored else ():
            record = self._stored.get(variant.name)
            if record and record.fingerprint != self._runner.prepare(variant).fingerprint:
                yield f"variant {record.id}"

    def enrol(self, recorder: Recorder) -> None:
        """Numbers the variants in the experiment's order, whichever is measured first."""
        for variant in self._variants:
            recorder.number(self._runner.device.name, variant.values)

    def measure(self, depth: Depth, recorder: Recorder, budget_share: float = 1) -> None:
        runner = self._runner
        input_s = budget_share * runner.experiment.settings.budget
        for waiting in self.waiting:
            group, others = runner.group(depth, recorder), list[Candidate]()
            early, self._prepared = self._prepared, []
            for batch in _batches(chain(early, runner.prepare_all(waiting[len(early) :]))):
                if (
                    depth == "time"
                    and not others
                    and (len(batch) < len(waiting) or self._is_partial)
                ):
                    near = islice(runner.space.neighbours(waiting[0]), BATCH_VARIANTS)
                    others = [*map(runner.prepare, near)]
                budget_s = input_s * len(batch) / len(waiting)
                tracer = Tracer()
                builds = [*early_builds(runner, tracer, batch)]
                finish = partial(inspected, runner, recorder, tracer=tracer)
                preview = partial(start_likely_builds, runner, tracer)
                group.measure(batch, budget_s, others, finish, builds, preview=preview)

    def _unfinished(self, variants: Sequence[Variant]) -> list[Variant]:
        """Of one input's variants, those that are still to be measured, with the baseline first."""
        records = {each.name: self._stored.get(each.name) for each in variants}
        is_open = {n: not each or each.status in ("ok", "unchecked") for n, each in records.items()}
        alive = sorted((v for v in variants if is_open[v.name]), key=lambda v: not v.is_baseline)
        waiting = [v for v in alive if not ((record := records[v.name]) and record.stop)]
        # A resumed sweep needs its baseline again.
        return waiting if not waiting or waiting[0] is alive[0] else [alive[0], *waiting]


def all_variants(space: Space) -> list[Variant]:
    """Only their values, which are small."""
    if space.combinations > MOST_COMBINATIONS:
        raise InputError(
            f"{space.combinations:,} combinations of values; the most is {MOST_COMBINATIONS:,}. "
            + TUNE
        )
    title = space.record.source or space.record.name
    if not (variants := list(space)):
        raise InputError(f"{title}: where = {space.record.where} leaves no variant")
    if len(variants) > MOST_VARIANTS:
        raise InputError(
            f"{len(variants):,} variants; the most is {MOST_VARIANTS:,}: prune them with `where`. "
            + TUNE
        )
    return variants


def _batches(candidates: Iterable[Candidate]) -> Iterator[list[Candidate]]:
    batch: list[Candidate] = []
    memory: dict[tuple[str, str], int] = {}
    for candidate in candidates:
        grown = {**memory, **candidate.memory}
        too_large = len(grown) > len(memory) and sum(grown.values()) > BATCH_BYTES
        if len(batch) == BATCH_VARIANTS or (len(batch) > 1 and too_large):
            yield batch
            batch, grown = [], dict(candidate.memory)
        batch.append(candidate)
        memory = grown
    yield batch


def merged_record(records: Sequence[ExperimentRecord]) -> ExperimentRecord:
    """Targets differ in what subgroup = "all" means, and so in its first value. A software
    GPU may have inputs of its own."""
    first = records[0]
    values = [each.inputs | each.axes for each in records]
    inputs, axes = (
        {name: [*dict.fromkeys(value for each in values for value in each[name])] for name in names}
        for names in (first.inputs, first.axes)
    )
    baseline = {
        name: value
        for name, value in first.baseline.items()
        if all(record.baseline[name] == value for record in records)
    }
    return first.model_copy(update={"inputs": inputs, "axes": axes, "baseline": baseline})
