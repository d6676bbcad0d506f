"""Makes removals the variants of a run: timed on the device, or compiled for targets."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from gpuprobe.compiler.savings import savings
from gpuprobe.errors import GpuFailure, Skip
from gpuprobe.experiment.space import NATIVE, Variant
from gpuprobe.measure.results import Candidate, Result
from gpuprobe.measure.runner import Depth, Runner
from gpuprobe.model.plan import Program
from gpuprobe.store.format import Value
from gpuprobe.store.writer import RunWriter
from gpuprobe.strategies.ablation.screening import Removal

OWN_COLUMNS = ("step", "removed", "line", "effect", "runs", "within", "of_stage")
NOTHING = "nothing"
Gain = tuple[float, ...]
"""Sorts as the saving does."""


class Measurer:
    def __init__(
        self,
        runners: Sequence[Runner],
        writer: RunWriter,
        variant: Variant,
        programs: Mapping[str, Program],
        at_risk: Sequence[str],
    ) -> None:
        """The runners are the device's, or else each target's."""
        self._runners, self._writer, self._variant, self._at_risk = (
            runners,
            writer,
            variant,
            at_risk,
        )
        self._intact = Removal(NOTHING, [], programs)
        self._names = {self._intact: NOTHING}

    def measure(self, step: str, removals: Sequence[Removal]) -> list[Removal]:
        """Measures each against the intact variant. Gives those that save anything, best first."""
        checks = all(self._intact.programs[name].checks for name in self._at_risk)
        gains: list[tuple[Gain, Removal]] = []
        for runner in self._runners:
            # Without code that ran, anything may be indexed: that is only ever run with checks on.
            guarded = [r for r in removals if runner.device.executes and r.runs and not checks]
            as_given = [each for each in removals if each not in guarded]
            if as_given or not guarded:
                gains += self._measure(runner, step, as_given, checks)
            if guarded:
                gains += self._measure(runner, step, guarded, True)
        return list(dict.fromkeys(r for _, r in sorted(gains, key=lambda g: g[0], reverse=True)))

    def _measure(
        self, runner: Runner, step: str, removals: Sequence[Removal], checks: bool
    ) -> Iterator[tuple[Gain, Removal]]:
        batch = [self._candidate(each, step, checks) for each in [self._intact, *removals]]
        self._describe(batch)
        depth: Depth = "time" if runner.device.executes else "compile"
        intact, *results = runner.group(depth, self._writer, any_output=True).measure(batch)
        if not intact.is_good:
            raise GpuFailure(f"with nothing removed: {intact.record.reason}")
        for removal, result in zip(removals, results, strict=True):
            if not result.is_good:  # That is no fault of the shader's.
                self._writer.add_variant(result.noting(status="skipped").record)
            elif gain := _gain(intact, result):
                yield gain, removal

    def _candidate(self, removal: Removal, step: str, checks: bool) -> Candidate:
        values = {**self._variant.values, "checks": checks, "step": step, **self._values(removal)}
        variant, size = replace(self._variant, values=values), self._variant.point.subgroup
        if removal.effect in ("endless", "broken"):
            return Candidate(variant, fault=Skip(removal.reason))
        programs = {
            name: replace(
                program,
                checks=program.checks or (checks and name in self._at_risk),
                subgroup=program.subgroup if program.fixed or size == NATIVE else size,
            )
            for name, program in removal.programs.items()
        }
        return Candidate(variant, programs)

    def _values(self, removal: Removal) -> dict[str, Value]:
        if removal not in self._names:
            name, taken = removal.words, set(self._names.values())
            alike = (f"{removal.words} #{n}" for n in range(2, len(taken) + 2))
            self._names[removal] = next(n for n in [name, *alike] if n not in taken)
        values: dict[str, Value] = {"removed": self._names[removal]}
        if removal.pieces:
            values |= {"effect": removal.effect, "runs": removal.runs}
        if len({name for name, _ in removal.pieces}) == 1:
            values["of_stage"] = removal.pieces[0][0]
        if len(removal.pieces) == 1:
            values["line"] = ", ".join(removal.pieces[0][1].lines)
        if removal.within:
            values["within"] = self._names[removal.within]
        return values

    def _describe(self, batch: Sequence[Candidate]) -> None:
        """Adds these variants to the manifest, which could not know them beforehand."""
        experiment = self._writer.manifest.experiment
        for known, name in [
            (experiment.inputs, "checks"),
            (experiment.inputs, "step"),
            (experiment.axes, "removed"),
        ]:
            values = [*known.get(name, []), *(each.variant.values[name] for each in batch)]
            known[name] = list(dict.fromkeys(values))
        self._writer.save_manifest()


def _gain(intact: Result, result: Result) -> Gain | None:
    """By time, or else by the statistics of the one stage that it changes."""
    if focus := result.record.focus:
        return (saved,) if (saved := 1 - result.ratios[focus]) > 0 else None
    if (stage := result.record.values.get("of_stage")) not in result.record.stages:
        return None
    gain = savings(*(each.record.stages[str(stage)].columns for each in (intact, result)))
    return gain if any(gain) else None
