"""Which of a kernel's dispatches its experiment keeps."""

from collections.abc import Mapping
from itertools import accumulate

from gpuprobe.strategies.replay.judging import Replayed
from gpuprobe.strategies.replay.sources import Source
from gpuprobe.workloads.capture.dispatches import SavedDispatch

_MOST_SAVED = 3
_ALIKE = 1.5


def chosen(source: Source, ran: Mapping[int, Replayed]) -> dict[int, SavedDispatch]:
    """First the dispatch that is typical of where the time goes. Then the costliest of other
    sizes and, if there is room, the first with other uniforms than those."""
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
    if len(numbers) < _MOST_SAVED:
        kept = [_uniforms(source, fit[number]) for number in numbers]
        numbers += [n for n, each in fit.items() if _uniforms(source, each) not in kept][:1]
    # An order that one replay has shown to be free is free in all.
    free = {n for each in fit.values() for n, bound in each.bindings.items() if bound.unordered}
    return {n: fit[n].amended({name: {"unordered": True} for name in free}) for n in numbers}


def _uniforms(source: Source, dispatch: SavedDispatch) -> list[str | None]:
    bindings = source.interface.program.bindings
    names = (each.name for each in bindings if each.layout.get("type") == "uniform")
    return [dispatch.immediates, *(dispatch.bindings[name].data for name in names)]
