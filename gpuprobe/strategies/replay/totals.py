"""What the replays of a kernel add up to."""

import math
from collections.abc import Mapping
from pathlib import Path
from typing import get_args

from gpuprobe.recording.recorded import Dispatch
from gpuprobe.store.captures import Agreement, KernelRecord
from gpuprobe.strategies.replay.judging import Replayed
from gpuprobe.strategies.replay.sources import Source


def totalled(
    source: Source, outcomes: Mapping[int, Replayed | str], experiment: Path | None
) -> KernelRecord:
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


def _size(dispatch: Dispatch) -> int | None:
    return math.prod(dispatch.workgroups) if dispatch.workgroups else None


def _estimate(dispatch: Dispatch, times: list[tuple[Dispatch, float]]) -> float:
    """For one that was not timed, from the one of the nearest size that was."""
    if not (size := _size(dispatch)):
        return sum(time_us for _, time_us in times) / len(times)
    ratios = ((size / (_size(other) or 1), time_us) for other, time_us in times)
    ratio, time_us = min(ratios, key=lambda pair: abs(math.log(pair[0])))
    return ratio * time_us
