"""`sweep`, `check` and `compile` on a fleet. A part is some of one input's variants, and their
baseline."""

import math
import random
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import groupby

from gpuprobe.errors import InputError
from gpuprobe.experiment.space import Variant
from gpuprobe.fleet.gpus import Model
from gpuprobe.fleet.parts import Part, Send
from gpuprobe.fleet.sharing import SharedRun
from gpuprobe.measure.progress import Advance, so_many
from gpuprobe.measure.runner import Depth, Runner
from gpuprobe.model.values import Value
from gpuprobe.store.format import GOOD, VariantRecord
from gpuprobe.store.recorder import Recorder
from gpuprobe.store.relay import Relay
from gpuprobe.strategies.grid import BATCH_VARIANTS, DEPTHS, Grid, all_variants

Values = Mapping[str, Value]
_PARTS_EACH, _WORTH_A_START = 4, 64
"""A GPU gets several parts, so that a quick one can take a slow one's, if they are large enough."""
_FEWEST = 3
"""A part of fewer variants would spend most of its time on the baseline and its twins."""
_VERBS = {"sweep": "measuring", "check": "checking", "compile": "compiling"}


def share_grid(run: SharedRun) -> None:
    depth = DEPTHS[run.kind]
    variants = {model: all_variants(space) for model, space in run.spaces.items()}

    def enrol(recorder: Recorder) -> None:
        for model, own in variants.items():
            for variant in own:
                recorder.number(model.device.name, variant.values)

    def measure(model: Model) -> None:
        parts = [*_parts(run, model, variants[model])]
        advance(len(variants[model]) - sum(len(share) for _, share, _ in parts))
        run.at_once(lambda p: _perform(run, model, *p, advance), parts, run.fleet.count(model))

    run.scout(lambda model: partial(_scout, depth, str(run.folder), run.records(model)))
    with run.recording(enrol):
        if run.kind == "sweep":
            run.steps.say(f"recording in {run.folder}")
        total = sum(map(len, variants.values()))
        with run.steps.step(f"{_VERBS[run.kind]} {so_many(total)}", total) as advance:
            run.in_turns(partial(run.at_once, measure))


def _parts(
    run: SharedRun, model: Model, variants: Sequence[Variant]
) -> Iterator[tuple[Variant, list[Variant], float]]:
    """A baseline, the variants to hold against it, and each one's share of a GPU's budget."""
    gpus, seed = max(run.fleet.count(model), 1), run.spaces[model].record.settings.seed
    inputs = [[*same] for _, same in groupby(variants, lambda each: each.input)]
    for same in inputs:
        baselines = [each for each in same if _is_baseline(run.record(model, each.values))]
        waiting = [each for each in same if _is_open(run.record(model, each.values))]
        if not (baselines and waiting):
            continue
        others = [each for each in waiting if each is not baselines[0]]
        number = _number_of_parts(len(others), gpus / len(inputs))
        # At random, or a difference between two GPUs could pass for the effect of an axis.
        places = random.Random(seed).sample(range(len(others)), len(others))
        budget_share = min(gpus, number) / max(len(others), 1)
        for first in range(number):
            yield baselines[0], [others[at] for at in sorted(places[first::number])], budget_share


def _number_of_parts(variants: int, gpus: float) -> int:
    each = min(max(variants // (gpus * _WORTH_A_START), 1), _PARTS_EACH)
    wanted = min(math.ceil(gpus * each), variants // _FEWEST)
    return max(wanted, math.ceil(variants / (BATCH_VARIANTS - 1)), 1)


def _perform(
    run: SharedRun,
    model: Model,
    baseline: Variant,
    share: Sequence[Variant],
    budget_share: float,
    advance: Advance,
) -> None:
    def rest() -> Part:
        """Only the end of its timing shows that a variant has been through all steps."""
        left = [v.values for v in share if not ((r := run.record(model, v.values)) and r.stop)]
        part_share = min(budget_share * max(len(left), 1), 1)
        return partial(_measure, DEPTHS[run.kind], [baseline.values, *left], part_share)

    run.perform(model, rest)
    advance(len(share))


def _is_baseline(record: VariantRecord | None) -> bool:
    return bool(record and record.baseline == record.id and record.status in GOOD)


def _is_open(record: VariantRecord | None) -> bool:
    return not record or (record.status in GOOD and not record.stop)


def _scout(
    depth: Depth, folder: str, stored: Sequence[VariantRecord], runner: Runner, send: Send
) -> None:
    """Tries each input's variants in a single GPU's order, until one passes."""
    grid, relay = Grid(runner, stored), Relay(send)
    if changed := next(grid.changed(), None):
        raise InputError(f"cannot resume {folder}: the shader or the data of {changed} has changed")
    for waiting in grid.waiting:
        group, done = runner.group("compile" if depth == "compile" else "check", relay), 0
        while batch := waiting[done : done + min(done + 1, BATCH_VARIANTS)]:
            if any(each.is_good for each in group.measure([*runner.prepare_all(batch)])):
                break
            done += len(batch)


def _measure(
    depth: Depth, share: Sequence[Values], budget_share: float, runner: Runner, send: Send
) -> None:
    variants = [*filter(None, map(runner.space.variant, share))]
    Grid(runner, (), variants).measure(depth, Relay(send), budget_share)
