"""Searches a draft's guesses for data on which the kernel does work, within its buffers."""

import math
import random
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from time import monotonic

from gpuprobe.model.tolerance import Tolerance
from gpuprobe.strategies.drafting.draft import GRID, Draft
from gpuprobe.strategies.drafting.files import host_text
from gpuprobe.strategies.drafting.instructions import has_atomics
from gpuprobe.strategies.drafting.outcome import Outcome
from gpuprobe.strategies.drafting.sizes import Length, fitted
from gpuprobe.strategies.drafting.trials import MOST_FUEL, Trials

_SEARCH_S, _HUNG_S = 6, 45
_CHEAP = 1 << 22
"""Loop trips of all invocations, up to which a larger size is tried."""
_FITTINGS = 3
_REPEATS = 4
_CLEARLY_BETTER = 0.05
_RESTARTS = 24
_MENDABLE, _UNMENDABLE = 0.12, 0.6
"""What an overrun costs a guess: little at first, as a longer array may mend it."""


def find_data(draft: Draft, trials: Trials) -> tuple[Draft, Outcome]:
    """The best guesses that it finds, at the largest size that stays quick."""
    draft = _at_capacity(draft, trials)
    small, large = draft.at_size(draft.sizes[0]), draft.at_size(draft.sizes[-1])
    found = _Search(small, trials, _MENDABLE).run()
    if not found.outcome.works and found.met_endless_loops:
        trials.fuel = MOST_FUEL
        found = _Search(small, trials, _MENDABLE).run()
    if found.outcome.ran and not found.outcome.works and large.n > small.n:
        # Constants in the code may ask for more than the smallest size.
        again = _Search(large, trials, _MENDABLE).run()
        found = again if again.outcome.works else found
    if found.outcome.works and found.outcome.overruns:
        again = _Search(small, trials, _UNMENDABLE).run()
        found = again if again.outcome.works and not again.outcome.overruns else found
    draft, outcome = found.draft, found.outcome
    draft = replace(draft, overrun=[*outcome.overruns])
    if outcome.works:
        draft = replace(draft, untouched=[n for n, c in outcome.changes.items() if not c.written])
        draft = _steady(_with_tight_grid(draft, trials), outcome, trials)
    return draft, outcome


def _at_capacity(draft: Draft, trials: Trials) -> Draft:
    """Settles the size where fixed arrays bound it, unlike a table that any grid may look up."""
    step, capacity = draft.step, draft.capacity
    if draft.is_sized or capacity <= draft.size.of("count", step):
        return draft

    def attempt(n: int) -> Outcome:
        return trials.attempt(draft.at_size(n))

    def overruns(outcome: Outcome) -> bool:
        """Past a fixed array: the others can be made longer."""
        return bool(outcome.overruns.keys() - outcome.needed.keys())

    # Up to twice the side that would fill them, as far as that stays quick.
    root, quick = 1 / draft.size.dimensions, _CHEAP / (attempt(step).trips + 1)
    sizes = range(step, round(min(2 * capacity**root, quick**root)) + 1, step)
    if not sizes or not draft.at_size(sizes[-1]).fits:
        return draft
    largest = attempt(sizes[-1])
    if overruns(largest):
        at = bisect_left(sizes, True, key=lambda n: overruns(attempt(n))) - 1
    elif capacity / 2 < max(largest.writers.values(), default=0) <= capacity:
        # The kernel's own guard keeps further invocations out.
        at = bisect_left(sizes, True, key=lambda n: attempt(n).writers == largest.writers)
    else:
        return draft
    is_bound = 0 <= at < len(sizes) - 1
    return replace(draft.at_size(sizes[at]), is_sized=True) if is_bound else draft


class _Search:
    """Holds the best guesses so far."""

    def __init__(self, draft: Draft, trials: Trials, overrun_cost: float) -> None:
        began = monotonic()
        self.draft, self.outcome = draft, trials.attempt(draft)
        self.met_endless_loops = self.outcome.is_endless
        self._trials, self._overrun_cost = trials, overrun_cost
        # Compiling does not count, but a driver that hung would do so again.
        has_hung = self.outcome.fault and monotonic() > began + _HUNG_S
        self._deadline = began if has_hung else monotonic() + _SEARCH_S
        self._tried = {host_text(draft)}
        self._needed: dict[str, dict[int, int]] = defaultdict(dict)
        """For each array, the length that it needed at each size."""

    def run(self) -> "_Search":
        if not self.outcome.ran:
            self._calm()
        self._climb()
        if not self.outcome.works:
            self._restart()
            self._climb()
        self._thin()
        self._fit()
        for n in self.draft.sizes:
            if n > self.draft.n and not self._enlarge(n):
                break
        return self

    def _calm(self) -> None:
        """Loops end sooner with zeros in the arrays of integers, and with smaller counts."""
        guesses, size = self.draft.guesses, self.draft.size

        def at_four(old: str) -> dict[str, int]:
            found = {path: each.options for path, each in guesses.items() if "4" in each.options}
            return {path: each.index("4") for path, each in found.items() if each[0] == old}

        zeros = {p: len(g.options) - 1 for p, g in guesses.items() if "zeros" in g.options[-1]}
        few = at_four(size.count)
        for picks in (few, zeros, few | at_four(size.side)):
            if not self.outcome.works:
                self._try(picks)

    def _climb(self) -> None:
        """Changes one guess at a time, for as long as that helps."""
        before = None
        while self.draft is not before:
            before = self.draft
            for path, guess in sorted(before.guesses.items(), key=lambda each: each[1].is_data):
                # The likeliest data is the most like real data.
                changes = self.outcome.changes.values()
                serves = self.outcome.works and all(each.telling for each in changes)
                if not (guess.is_data and serves and not self.outcome.strays):
                    for pick in range(len(guess.options)):
                        self._try({path: pick})

    def _restart(self) -> None:
        """Work may need several numbers to change at once, such as all of pad0 to pad3."""
        guesses, rng = self.draft.guesses, random.Random(0)
        stems = {path: path.rstrip("0123456789") for path in guesses}
        for _ in range(_RESTARTS):
            if not self.outcome.works:
                draws = {stem: rng.random() for stem in stems.values()}
                self._try(
                    {p: int(draws[stem] * len(guesses[p].options)) for p, stem in stems.items()}
                )

    def _try(self, picks: Mapping[str, int]) -> None:
        if self.outcome.is_whole or monotonic() > self._deadline:
            return
        other = replace(self.draft, picks={**self.draft.picks, **picks})
        if (text := host_text(other)) not in self._tried:
            self._tried.add(text)
            tried, cost = self._trials.attempt(other), self._overrun_cost
            if tried.score(cost) > self.outcome.score(cost) + _CLEARLY_BETTER:
                self.draft, self.outcome = other, tried

    def _thin(self) -> None:
        """If half of the writers write nearly as much, they were racing the other half."""
        while self.outcome.works and self.draft.across > 1:
            whole, other = self.outcome, replace(self.draft, spread=2 * self.draft.spread)
            half = self._trials.attempt(other)
            if not half.works or half.trips > whole.trips:
                return
            is_fewer = sum(half.writers.values()) < 0.6 * sum(whole.writers.values())
            written = [(half.changes[name].written, c.written) for name, c in whole.changes.items()]
            if not is_fewer or any(new < 0.9 * old for new, old in written):
                return
            self.draft, self.outcome = other, half

    def _fit(self) -> None:
        """Gives the arrays the lengths that the kernel indexes, which may let it go further."""
        start = self.draft, self.outcome
        for _ in range(_FITTINGS):
            for name, length in self.outcome.needed.items():
                self._needed[name][self.draft.n] = length
            lengths = {n: fitted(self.draft.size, each) for n, each in self._needed.items()}
            lengths = {name: each for name, each in lengths.items() if each != Length()}
            other = replace(self.draft, lengths=lengths)
            if lengths == self.draft.lengths or not other.fits:
                break
            self.draft, self.outcome = other, self._trials.attempt(other)
        is_worse = len(self.outcome.overruns) >= max(len(start[1].overruns), 1)
        if is_worse or not self.outcome.ran or self.outcome.works < start[1].works:
            self.draft, self.outcome = start

    def _enlarge(self, n: int) -> bool:
        draft, small = self.draft, self.outcome
        if small.trips * draft.size.of("count", draft.n) > _CHEAP or not draft.at_size(n).fits:
            return False
        self.draft, self.outcome = draft.at_size(n), self._trials.attempt(draft.at_size(n))
        if small.works and self.outcome.score(_MENDABLE) < small.score(_MENDABLE) - _CLEARLY_BETTER:
            # Two grids may be alike at one size.
            self._tried, self._deadline = set(), monotonic() + _SEARCH_S / 4
            for pick in range(len(draft.guesses[GRID].options)):
                self._try({GRID: pick})
        self._fit()
        large = self.outcome
        is_steep = large.trips > small.trips and large.trips * draft.size.of("count", n) > _CHEAP
        is_worse = large.works < small.works or len(large.overruns) > len(small.overruns)
        if not large.ran or is_steep or is_worse or large.strays > small.strays:
            self.draft, self.outcome = draft, small
        return self.draft is not draft


def _with_tight_grid(draft: Draft, trials: Trials) -> Draft:
    """Drops the workgroups that find nothing to do, as where invocations take several items."""
    sized = [draft.at_size(n) for n in sorted({min(draft.sizes[0], draft.n), draft.n})]
    spares = [_spare(each, trials) for each in sized]
    needed = [math.ceil(each.across / spare) for each, spare in zip(sized, spares, strict=True)]
    if len(set(spares)) > 1 and needed[0] > 1:
        # What is needed grows otherwise than this grid does.
        for pick in range(len(draft.guesses[GRID].options)):
            other = replace(draft, picks={**draft.picks, GRID: pick}, spread=1)
            is_enough = [other.at_size(each.n).across for each in sized] == needed
            if is_enough and other.grid[1:] == draft.grid[1:]:
                return other
    divisor = min(spares) if needed[0] > 1 else spares[-1]
    return replace(draft, spread=draft.spread * divisor)


def _spare(draft: Draft, trials: Trials) -> int:
    """The power of two by which the grid may shrink, with all else as it was."""

    def result(divisor: int) -> object:
        done = trials.attempt(replace(draft, spread=draft.spread * divisor))
        outputs = [each.tobytes() for each in done.outputs.values()]
        return done.needed, done.writers, done.trips, outputs

    whole, spare = result(1), 1
    while 2 * spare <= draft.across and result(2 * spare) == whole:
        spare *= 2
    return spare


def _steady(draft: Draft, first: Outcome, trials: Trials) -> Draft:
    """Lists the outputs that atomics make vary from run to run, in their order or altogether."""
    close, shuffled, varying = Tolerance(rtol=1e-3), set(draft.unordered), set[str]()
    for _ in range(_REPEATS):
        for name, content in trials.attempt(draft).outputs.items():
            if close.mismatch(name, content, before := first.outputs[name]):
                (shuffled if close.is_permutation(content, before) else varying).add(name)
    if not (shuffled or varying):
        return draft
    has_others = any(each.telling for name, each in first.changes.items() if name not in varying)
    if has_others and has_atomics(draft.interface):
        return replace(draft, unordered=sorted(shuffled - varying), scratch=sorted(varying))
    return without_rivals(draft, trials)


def without_rivals(draft: Draft, trials: Trials) -> Draft:
    """Where workgroups race without atomics, the kernel is likely to be meant for a single one."""
    last = len(draft.guesses[GRID].options) - 1
    single = replace(draft, picks={**draft.picks, GRID: last}, spread=1)
    return single if not has_atomics(draft.interface) and trials.attempt(single).works else draft
