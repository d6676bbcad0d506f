"""Records removals as a run's variants: timed on the device, or compiled for targets."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from gpuprobe.errors import GpuFailure
from gpuprobe.experiment.file import Experiment
from gpuprobe.experiment.space import NATIVE, Variant
from gpuprobe.measure.pool import WorkerPool
from gpuprobe.measure.progress import Steps
from gpuprobe.measure.results import Trial
from gpuprobe.measure.runner import Sweep
from gpuprobe.measure.worker import Worker
from gpuprobe.model.device import DeviceInfo
from gpuprobe.model.plan import Program
from gpuprobe.store.format import VariantRecord
from gpuprobe.store.writer import RunWriter
from gpuprobe.strategies.ablation.screening import Removal
from gpuprobe.workloads.protocol import Value

OWN_COLUMNS = ("step", "removed", "line", "effect", "runs", "within", "of_stage")
NOTHING = "nothing"


class Measurer:
    def __init__(
        self,
        experiment: Experiment,
        pool: WorkerPool,
        compilers: Sequence[Worker],
        writer: RunWriter,
        steps: Steps,
        variant: Variant,
        programs: Mapping[str, Program],
        at_risk: Sequence[str],
    ) -> None:
        self._at_risk = at_risk
        self._device, self._compilers, self._writer = pool.device, compilers, writer
        self._steps, self._variant = steps, variant
        self._intact = Removal(NOTHING, [], programs)
        self._names = {self._intact: NOTHING}
        self._removals: dict[int, Removal] = {}
        experiment = replace(experiment, times_changed_outputs=True)
        self._sweep = Sweep(experiment, pool, writer, steps, True)

    def measure(self, step: str, removals: Sequence[Removal]) -> Mapping[int, Removal]:
        """Measures each against the intact variant. Gives the removal of every variant so far."""
        checks = all(self._intact.programs[stage].checks for stage in self._at_risk)
        for compiler in self._compilers if removals or not self._removals else ():
            self._compile(compiler, self._trials(step, removals, compiler.info, checks))
        if not self._compilers:
            # Without code that ran, anything may be indexed: that is only ever run with checks on.
            guarded = [each for each in removals if each.runs and not checks]
            as_given = [each for each in removals if each not in guarded]
            if as_given or not (guarded or self._removals):
                self._time(self._trials(step, as_given, self._device, checks))
            if guarded:
                self._time(self._trials(step, guarded, self._device, True))
        return self._removals

    def _time(self, trials: list[Trial]) -> None:
        self._sweep.take_input(trials)
        self._keep(trials)

    def _compile(self, compiler: Worker, trials: list[Trial]) -> None:
        programs = {p.key: p for trial in trials if trial.alive for p in trial.programs.values()}
        words = f"compiling {len(trials)} variants for {compiler.info.name}"
        with self._steps.step(words, len(programs)) as advance:
            compiler.compile(programs.values(), lambda: advance(1))
        for trial in trials:
            trial.record.baseline = trials[0].record.id
            with trial.attempt():
                if trial.alive:
                    trial.record_compilation(compiler, self._writer)
        self._keep(trials)

    def _keep(self, trials: Sequence[Trial]) -> None:
        """A removal that cannot be measured is no fault of the shader's; the intact one is."""
        for trial in trials:
            if not trial.alive and trial is not trials[0]:
                trial.record.status = "skipped"
            self._writer.add_variant(trial.record)
        if not trials[0].alive:
            raise GpuFailure(f"with nothing removed: {trials[0].record.reason}")

    def _trials(
        self, step: str, removals: Sequence[Removal], device: DeviceInfo, checks: bool
    ) -> list[Trial]:
        trials, size = [], self._variant.point.subgroup
        for removal in [self._intact, *removals]:
            number = len(self._removals)
            self._removals[number] = removal
            values: dict[str, Value] = {**self._variant.values, "checks": checks, "step": step}
            record = VariantRecord(
                id=number,
                device=device.name,
                values=values | self._values(removal),
                status="ok" if device.executes else "compiled",
                reason=removal.reason,
            )
            if removal.effect in ("endless", "broken"):
                record.status = "skipped"
            programs = {
                stage: replace(
                    program,
                    checks=program.checks or (checks and stage in self._at_risk),
                    subgroup=program.subgroup if program.fixed or size == NATIVE else size,
                )
                for stage, program in removal.programs.items()
            }
            variant = replace(self._variant, id=number, is_baseline=removal is self._intact)
            trials.append(Trial(variant, record, programs))
        self._describe([trial.record for trial in trials])
        return trials

    def _values(self, removal: Removal) -> dict[str, Value]:
        if removal not in self._names:
            name, taken = removal.words, set(self._names.values())
            alike = (f"{removal.words} #{n}" for n in range(2, len(taken) + 2))
            self._names[removal] = next(n for n in [name, *alike] if n not in taken)
        values: dict[str, Value] = {"removed": self._names[removal]}
        if removal.pieces:
            values |= {"effect": removal.effect, "runs": removal.runs}
        if len({stage for stage, _ in removal.pieces}) == 1:
            values["of_stage"] = removal.pieces[0][0]
        if len(removal.pieces) == 1:
            values["line"] = ", ".join(removal.pieces[0][1].lines)
        if removal.within:
            values["within"] = self._names[removal.within]
        return values

    def _describe(self, records: Sequence[VariantRecord]) -> None:
        """Adds these variants to the manifest, which could not know them beforehand."""
        experiment = self._writer.manifest.experiment
        experiment.baseline = {"removed": NOTHING}
        for table, name in [("inputs", "checks"), ("inputs", "step"), ("axes", "removed")]:
            known = getattr(experiment, table)
            values = [*known.get(name, []), *(record.values[name] for record in records)]
            known[name] = list(dict.fromkeys(values))
        self._writer.save_manifest()
