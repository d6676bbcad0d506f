"""What the replays of a kernel add up to, and which of them its experiment keeps."""

import math
from collections.abc import Mapping
from itertools import accumulate
from pathlib import Path
from typing import get_args

from gpuprobe.recording.recorded import Dispatch
from gpuprobe.store.captures import Agreement, KernelRecord
from gpuprobe.strategies.replay.judging import Replayed
from gpuprobe.strategies.replay.sources import Source
from gpuprobe.workloads.capture.dispatches import SavedDispatch

_MOST_SAVED = 3
_ALIKE = 1.5
Outcomes = Mapping[int, Replayed | str]


def tallied(source: Source, outcomes: Outcomes, experiment: Path | None) -> KernelRecord:
    ran = {n: each for n, each in outcomes.items() if isinstance(each, Replayed)}
    right = [each for each in ran.values() if not each.fault]
    faults = [each if isinstance(each, str) else each.fault for each in outcomes.values()]
    faults += [each.missing for each in source.dispatches.values()]
    times = [
        (source.dispatches[n], each.time_us) for n, each in ran.items() if each.time_us is not None
    ]
    full = {n: each for n, each in source.dispatches.items() if _size(each) != 0}
    costs = (
        each.count * ((n in ran and ran[n].time_us) or _estimate(each, times))
        for n, each in full.items()
    )
    bindings = (pair for each in right for pair in each.dispatch.bindings.items())
    return KernelRecord(
        name=source.path.stem,
        label=source.kernel.label,
        variables=[*source.interface.variables] if ran else [],
        experiment=experiment.name if experiment else None,
        share=None,
        time_us=sum(costs) if times else None,
        dispatches=sum(each.count for each in full.values()),
        empty=sum(each.count for n, each in source.dispatches.items() if n not in full),
        sampled=len(full),
        replayed=len(right),
        agreement=max((r.agreement for r in right), key=get_args(Agreement).index, default=None),
        represented=sum(full[n].count for n, each in ran.items() if not each.fault),
        unordered=sorted({name for name, each in bindings if each.unordered}),
        is_idle=bool(right) and not any(each.does_work for each in right),
        reason=next(filter(None, faults), None),
    )


def chosen(source: Source, outcomes: Outcomes) -> dict[int, SavedDispatch]:
    """First the dispatch that is typical of where the time goes. Then the costliest of other
    sizes or, if there are none, the first with other uniforms."""
    ran = {n: each for n, each in outcomes.items() if isinstance(each, Replayed)}
    if not ran:
        return {}
    best = min((bool(each.fault), not each.does_work) for each in ran.values())
    fit = {n: r.dispatch for n, r in ran.items() if (bool(r.fault), not r.does_work) == best}
    times = {number: ran[number].time_us or 0 for number in fit}
    by_time = sorted(fit, key=lambda n: -times[n])
    spent = [*accumulate(times[n] * source.dispatches[n].count for n in by_time)]
    middle = next(n for n, up_to in zip(by_time, spent, strict=True) if 2 * up_to >= spent[-1])
    # The last of those like it, since a simulation often starts from data that tests little.
    typical = max(
        number
        for number, each in fit.items()
        if each.workgroups == fit[middle].workgroups
        and times[middle] / _ALIKE <= times[number] <= times[middle] * _ALIKE
    )
    of_size: dict[object, int] = {}
    for number in [typical, *by_time]:
        of_size.setdefault(fit[number].workgroups, number)
    numbers = [*of_size.values()][:_MOST_SAVED]
    if len(numbers) == 1:
        usual = _uniforms(source, fit[typical])
        numbers += [n for n, each in fit.items() if _uniforms(source, each) != usual][:1]
    # An order that one replay has shown to be free is free in all.
    free = {n for each in fit.values() for n, bound in each.bindings.items() if bound.unordered}
    return {n: fit[n].amended({name: {"unordered": True} for name in free}) for n in numbers}


def _uniforms(source: Source, dispatch: SavedDispatch) -> list[str | None]:
    bindings = source.interface.program.bindings
    names = (each.name for each in bindings if each.layout.get("type") == "uniform")
    return [dispatch.immediates, *(dispatch.bindings[name].data for name in names)]


def _size(dispatch: Dispatch) -> int | None:
    return math.prod(dispatch.workgroups) if dispatch.workgroups else None


def _estimate(dispatch: Dispatch, times: list[tuple[Dispatch, float]]) -> float:
    """For one that was not timed, from the one of the nearest size that was."""
    if not (size := _size(dispatch)):
        return sum(time_us for _, time_us in times) / len(times)
    ratios = ((size / (_size(other) or 1), time_us) for other, time_us in times)
    ratio, time_us = min(ratios, key=lambda pair: abs(math.log(pair[0])))
    return ratio * time_us
