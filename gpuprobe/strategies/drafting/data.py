"""Searches a draft's guesses for data on which the kernel does work, within its buffers."""

import math
import random
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic

import numpy as np

from gpuprobe.experiment.file import Experiment, ExperimentFile
from gpuprobe.measure.executor import Readback
from gpuprobe.measure.pool import WorkerPool
from gpuprobe.measure.reference import untouched
from gpuprobe.measure.results import FAULTS
from gpuprobe.measure.runner import Runner
from gpuprobe.model.device import DeviceInfo
from gpuprobe.model.plan import Array, Buffer, Program
from gpuprobe.model.structs import members
from gpuprobe.model.tolerance import Tolerance, is_poison
from gpuprobe.model.values import Value
from gpuprobe.shader.instruments import fuel, reach
from gpuprobe.strategies.drafting.draft import Draft
from gpuprobe.workloads.kernel.workload import Kernel
from gpuprobe.workloads.protocol import Point

FUEL = 1 << 15
_ATTEMPT_S = 10
_SEARCH_S = 5
_CHEAP = 1 << 22
"""Loop trips of all invocations, up to which a larger size is tried."""
_MOST_GROWTH = 64
_REPEATS = 4
_CLEARLY_BETTER = 0.02
_RESTARTS = 24
_MENDABLE, _UNMENDABLE = 0.15, 0.6
"""What an overrun costs a guess: little at first, as a longer array may mend it."""


@dataclass(frozen=True)
class Outcome:
    """What the kernel did with one set of guesses."""

    fault: str | None = None
    outputs: Mapping[str, Array] = field(default_factory=dict)
    filled: Mapping[str, float] = field(default_factory=dict)
    """The share of each output that it changed, to something other than zero or NaN."""
    variety: float = 0
    reach: Mapping[str, float] = field(default_factory=dict)
    """For each runtime-sized array, the length that it indexes over the length that there is."""
    reached: Array = field(default_factory=lambda: np.ones(1, bool))
    """Whether each block of code ran."""
    trips: int = 0

    @property
    def is_endless(self) -> bool:
        return self.trips >= FUEL

    @property
    def works(self) -> bool:
        return not (self.fault or self.is_endless) and any(self.filled.values())

    @property
    def is_whole(self) -> bool:
        """Nothing is left to look for."""
        fits = all(0.9 < each <= 1 for each in self.reach.values())
        return self.works and fits and min(self.filled.values()) > 0.9 and self.variety > 0.5

    @property
    def overruns(self) -> dict[str, float]:
        return {name: each for name, each in self.reach.items() if each > 1}

    def score(self, overrun_cost: float) -> float:
        if self.fault or self.is_endless:
            return -math.inf
        filled, shares = np.array([*self.filled.values()]), np.array([*self.reach.values(), 1])
        work = 2 * np.mean(filled > 0) + np.sqrt(filled).mean() + self.variety
        overrun = overrun_cost * np.sum(1 + np.log2(shares[shares > 1]))
        used = np.sqrt(shares.clip(max=1)).mean() + self.reached.mean()
        return float(work + used - overrun - math.log2(self.trips + 1) / 50)


class _Guarded(Kernel):
    """Guessed data may keep a loop from ending. These builds end, and log what they did."""

    arrays: tuple[str, ...] | None = None
    """The runtime-sized ones, if their reach and the blocks that run are to be logged."""

    def programs(self, p: Point, device: DeviceInfo) -> Mapping[str, Program]:
        programs = super().programs(p, device)
        return {name: _guarded(each, self.arrays) for name, each in programs.items()}


def _guarded(program: Program, arrays: tuple[str, ...] | None) -> Program:
    if program.language != "wgsl":
        return program
    build = fuel.build(program, FUEL, traced=arrays is not None)
    return build if arrays is None else reach.build(build, arrays)


@contextmanager
def guarded_runner(
    draft: Draft,
    pool: WorkerPool,
    axes: Mapping[str, list[Value]],
    inputs: Mapping[str, list[Value]],
    arrays: tuple[str, ...] | None = None,
) -> Iterator[Runner]:
    """For the draft with these values, and its first for everything else."""
    first = {name: [value] for name, value in draft.values.items() if name not in axes}
    inputs = {n: each for n, each in {**first, **inputs}.items() if n not in ("subgroup", "checks")}
    with TemporaryDirectory(prefix="gpuprobe-") as scratch:
        host = Path(scratch, "host.py")
        host.write_text(draft.host(), encoding="utf-8")
        kernel = _Guarded(draft.shader, host, inputs=inputs, axes=axes, entry=draft.entry)
        kernel.arrays = arrays
        file = ExperimentFile(inputs=inputs, axes=dict(axes), timeout=_ATTEMPT_S)
        yield Runner(Experiment(name="init", file=file, given=kernel), pool)


def gauge_of(readback: Readback | None) -> fuel.Gauge:
    """Only WGSL has one."""
    logs = [*readback.logs.get(fuel.LOG, {}).values()] if readback else []
    return fuel.decode(logs[0]) if logs else fuel.Gauge(0, np.ones(1, bool))


def find_data(draft: Draft, pool: WorkerPool) -> tuple[Draft, Outcome]:
    """The best guesses that it finds, at the largest size that stays quick."""
    sizes = draft.sizes
    found, outcome = _settled(draft.at_size(sizes[0]), pool, _MENDABLE)
    if not (outcome.works or outcome.fault) and sizes[1:]:
        # Constants in the code may ask for more than the smallest size.
        again = _settled(draft.at_size(sizes[-1]), pool, _MENDABLE)
        found, outcome = again if again[1].works else (found, outcome)
    if outcome.works and outcome.overruns and draft.guesses:
        again = _settled(draft.at_size(sizes[0]), pool, _UNMENDABLE)
        found, outcome = again if again[1].works and not again[1].overruns else (found, outcome)
    found = replace(found, overrun=[*outcome.overruns])
    return _with_unsteady_outputs(found, outcome, pool), outcome


def _settled(draft: Draft, pool: WorkerPool, overrun_cost: float) -> tuple[Draft, Outcome]:
    draft, outcome = _search(draft, pool, overrun_cost)
    for n in draft.sizes:
        now = int(draft.values[draft.size])
        if n > now and outcome.trips * now**draft.dimensions <= _CHEAP:
            tried = attempt(draft.at_size(n), pool)
            is_steep = tried.trips > outcome.trips and tried.trips * n**draft.dimensions > _CHEAP
            if tried.works < outcome.works or tried.fault or tried.is_endless or is_steep:
                break
            draft, outcome = draft.at_size(n), tried
    return _grow(draft, outcome, pool)


def _search(draft: Draft, pool: WorkerPool, overrun_cost: float) -> tuple[Draft, Outcome]:
    best, deadline = attempt(draft, pool), monotonic() + _SEARCH_S
    guesses, rng = draft.guesses, random.Random(0)

    def improves(picks: Mapping[str, int]) -> bool:
        nonlocal draft, best
        other = replace(draft, picks={**draft.picks, **picks})
        if best.is_whole or monotonic() > deadline or other.host() == draft.host():
            return False
        tried = attempt(other, pool)
        if is_better := tried.score(overrun_cost) > best.score(overrun_cost) + _CLEARLY_BETTER:
            draft, best = other, tried
        return is_better

    def climb() -> None:
        """Changes one guess at a time, for as long as that helps."""
        gains = 1
        while gains:
            gains = 0
            for path, guess in sorted(guesses.items(), key=lambda each: each[1].is_data):
                # The likeliest data is the most like real data.
                if not (guess.is_data and best.works and all(best.filled.values())):
                    gains += sum(improves({path: pick}) for pick in range(len(guess.options)))

    # Work may need several numbers to change at once, such as all of pad0 to pad3.
    stems = {path: path.rstrip("0123456789") for path, g in guesses.items() if not g.is_data}
    for _ in range(_RESTARTS):
        if best.works:
            break
        draws = {stem: rng.random() for stem in stems.values()}
        improves({path: int(draws[s] * len(guesses[path].options)) for path, s in stems.items()})
    climb()
    return draft, best


def _grow(draft: Draft, outcome: Outcome, pool: WorkerPool) -> tuple[Draft, Outcome]:
    """Lengthens the arrays that are indexed past their end."""
    growth = {n: math.ceil(each) for n, each in outcome.overruns.items() if each <= _MOST_GROWTH}
    grown = replace(draft, growth=growth)
    if not growth:
        return draft, outcome
    if draft.values[draft.size] not in grown.sizes:
        grown = grown.at_size(grown.sizes[-1])
    tried = attempt(grown, pool)
    is_mended = tried.works and all(tried.reach[name] <= 1 for name in growth)
    return (grown, tried) if is_mended else (draft, outcome)


def _with_unsteady_outputs(draft: Draft, first: Outcome, pool: WorkerPool) -> Draft:
    """Lists the outputs that atomics make vary from run to run: in their order, or altogether."""
    types = (each.type for each in draft.interface.variables.values())
    is_wgsl = draft.interface.program.language == "wgsl"
    if not first.works or (is_wgsl and not any("atomic" in repr(each) for each in types)):
        return draft
    close, shuffled, varying = Tolerance(rtol=1e-3), set(draft.unordered), set[str]()
    for _ in range(_REPEATS):
        for name, content in attempt(draft, pool).outputs.items():
            if close.mismatch(name, content, before := first.outputs[name]):
                (shuffled if close.is_permutation(content, before) else varying).add(name)
    has_others = any(share for name, share in first.filled.items() if name not in varying)
    scratch = sorted(varying) if has_others else []
    return replace(draft, unordered=sorted(shuffled - varying), scratch=scratch)


def attempt(draft: Draft, pool: WorkerPool) -> Outcome:
    tails = {n: v.type.tail for n, v in draft.interface.variables.items() if v.type.tail}
    with guarded_runner(draft, pool, {}, {}, tuple(tails)) as runner:
        try:
            frame = runner.run(runner.prepare(next(iter(runner.space))))
        except FAULTS as fault:
            return Outcome(str(fault))
    job, outputs, gauge = frame.job, frame.outputs(), gauge_of(frame.readback)
    changed = {
        o.resource: _changed(outputs[o.resource], untouched(job, o)) for o in job.plan.outputs
    }
    shares = {}
    for log in frame.readback.logs.get(reach.LOG, {}).values():
        for name, needed in reach.decode(log, [*tails]).items():
            if isinstance(buffer := job.resources.get(name), Buffer):
                offset, array = tails[name]
                shares[name] = needed / ((buffer.size - offset) // array.stride)
    return Outcome(
        outputs=outputs,
        filled={name: values.size / size for name, (values, size) in changed.items()},
        variety=max(_variety(*each) for each in changed.values()),
        reach=shares,
        reached=gauge.reached,
        trips=gauge.trips,
    )


def _changed(content: Array, before: Array) -> tuple[Array, int]:
    """The values that show work, and how many values there are."""
    found, size = [], 0
    for after, start in zip(members(content).values(), members(before).values(), strict=True):
        is_new = (after != start) & np.isfinite(after) & ((after != 0) | ~is_poison(start))
        found.append(after[is_new].astype("f8"))
        size += after.size
    return np.concatenate(found), size


def _variety(values: Array, size: int) -> float:
    """From 0, if all are the same, to 1 for 16 distinct values or as many as there can be."""
    distinct, most = len(np.unique(values[:: values.size // 1024 | 1])), min(size, 16)
    return min(math.log(distinct + 1, most + 1), 1)
