"""Weighs the suspects for one effect against each other.

Each suspect that moved can account for so much of the effect at most. One is supported when it
can account for most of it and all its rivals together cannot, or when a direct test shows it.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

from gpuprobe.analysis.contrasts import effect
from gpuprobe.analysis.explain import clues
from gpuprobe.analysis.explain.clues import ALU, SHARED_PAD, Case
from gpuprobe.analysis.explain.commands import command_for, missing_axis
from gpuprobe.analysis.explain.counted import ARITHMETIC
from gpuprobe.analysis.explain.findings import Clue, Suspect, Verdict
from gpuprobe.analysis.text import describe
from gpuprobe.compiler.savings import recompiled

_MOST = 0.5
"""The share of an effect, in logarithms, that makes a cause the main one."""
_LITTLE = 0.25
_SAME_OCCUPANCY = 1.1


@dataclass(frozen=True)
class Test:
    """Other variants of the run, which show what a suspect alone costs."""

    words: str
    least: float = 0
    most: float = math.inf

    @property
    def tells(self) -> bool:
        return self.least > 0 or self.most < math.inf


def weigh(case: Case) -> list[Suspect]:
    found = dict(case.clues)
    shown = {clues.SWITCHES.get(case.axis)}
    if not math.isnan(case.size):
        for name in case.moved:
            tests = [*_tests(case, name)]
            if test := next((each for each in tests if each.tells), next(iter(tests), None)):
                clue = found[name]
                words = f"{clue.words}; {test.words}"
                found[name] = replace(clue, words=words, most=min(clue.most, test.most))
                if test.least >= _MOST * case.size:
                    shown.add(name)
    suspects = []
    for name in found:
        verdict, evidence = _verdict(case, name, found, name in shown)
        if verdict == "untested" and (axis := missing_axis(case, name)):
            evidence += f"; an axis named {axis} would test it"
        rise = found[name].rise
        place = (rise.cause, rise.file, rise.line) if rise and rise.advice else ()
        suspects.append(Suspect(name, verdict, evidence, command_for(case, name), *place))
    return suspects


def _verdict(case: Case, name: str, found: dict[str, Clue], shown: bool) -> tuple[Verdict, str]:
    clue, size = found[name], case.size
    if clue.state != "moved":
        return "untested" if clue.state == "unknown" else "contradicted", clue.words
    if math.isnan(size):
        if others := [other for other in case.moved if other != name]:
            return "untested", f"{clue.words}; only times can tell it from {' and '.join(others)}"
        return "supported", clue.words
    if not clue.is_felt:
        return "untested", f"{clue.words}; a software GPU's time cannot confirm that"
    if shown:
        return "supported", clue.words
    if clue.most < _MOST * size:
        part = f"that accounts for {math.exp(max(clue.most, 0)):.2f}x at most"
        verdict: Verdict = "contradicted" if clue.most < _LITTLE * size else "untested"
        return verdict, f"{clue.words}; {part}, of {math.exp(size):.2f}x"
    rivals = {
        other: each.most
        for other, each in found.items()
        # The counts have weighed their own causes against each other.
        if other != name and each.most > 0 and not (clue.is_counted and each.is_counted)
    }
    if sum(rivals.values()) >= _MOST * size:
        return "untested", f"{clue.words}; this run does not separate it from {' or '.join(rivals)}"
    if not (name == ARITHMETIC or case.is_traced or case.both("registers")):
        return "untested", f"{clue.words}; without statistics or counts its rivals are unseen"
    # Nearly any edit moves the register count, so that is weak evidence by itself.
    if name in clues.OCCUPANCIES and not case.is_only_padding and case.trend >= _MOST * size:
        return "untested", f"{clue.words}; nothing here shows what less occupancy alone costs"
    return "supported", clue.words


def _tests(case: Case, name: str) -> Iterator[Test]:
    if name in clues.OCCUPANCIES and case.axis != SHARED_PAD:
        yield from _padded(case)
    if name != ARITHMETIC:
        yield from _elsewhere(case, name)


def _padded(case: Case) -> Iterator[Test]:
    """The faster variant, padded with workgroup memory down to the slower one's occupancy."""
    panel, (own, wanted) = case.panel, (each["occupancy"] for each in case.columns)
    padded = [
        (panel.columns(each, case.stage).get("occupancy", own), each)
        for each in panel.line(case.fast, SHARED_PAD)
        if panel.timing(each).ratio > 0
    ]
    for occupancy, variant in sorted(padded, key=lambda each: abs(math.log(each[0] / wanted))):
        cost = effect(panel, [(case.fast, variant)])
        pad = describe({SHARED_PAD: variant.values[SHARED_PAD]})
        words = f"{pad} alone gives {occupancy:.0%} and {math.exp(cost.size):.2f}x"
        test = Test(
            words,
            cost.size - cost.margin if wanted / _SAME_OCCUPANCY <= occupancy < own else 0,
            cost.size + cost.margin if occupancy <= wanted * _SAME_OCCUPANCY else math.inf,
        )
        if test.least >= _MOST * case.size or test.most < _MOST * case.size:
            if side_effect := recompiled(case.columns[0], panel.columns(variant, case.stage)):
                test = Test(f"{words}, but {side_effect}, so that proves nothing")
            yield test


def _elsewhere(case: Case, name: str) -> Iterator[Test]:
    """The same step at another value of one other axis, where this suspect does not move."""
    panel = case.panel
    rivals = set(case.moved) - {name}
    # The ALU load dilutes every other effect, and padding hides the occupancy that it tests.
    for axis in (each for each in panel.axes if each not in (case.axis, ALU, SHARED_PAD)):
        for fast in panel.line(case.fast, axis):
            slow = panel.beside(case.slow, axis, fast.values[axis])
            if slow is None or fast is case.fast:
                continue
            other = Case(panel, case.axis, fast, slow)
            # If it is slower for a reason of its own, or not timed, it is no witness.
            if math.isnan(other.size) or not set(other.moved) <= rivals:
                continue
            if name in other.clues and other.clues[name].state != "still":
                continue
            cost = effect(panel, [(fast, slow)])
            where = describe({axis: fast.values[axis]})
            words = f"at {where}, where that does not change, the step costs {cost.ratios[0]:.2f}x"
            if cost.size - cost.margin > (1 - _LITTLE) * case.size:
                yield Test(words, most=max(case.size - cost.size, 0))
                continue
            # The step may also be cheap there because something slows both of its ends.
            is_as_fast = effect(panel, [(case.fast, fast)]).size < _MOST * case.size
            is_cheap = cost.size + cost.margin < _LITTLE * case.size
            if is_cheap and is_as_fast and set(other.moved) == rivals:
                yield Test(words, least=case.size - cost.size - cost.margin)
