"""A run's winner on each device and input, and the best single choice for all of them."""

import math
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from gpuprobe.analysis.fastest import Fastest
from gpuprobe.analysis.panels import Panel, Timing, panels
from gpuprobe.analysis.results import Results
from gpuprobe.model.values import Value
from gpuprobe.store.format import GOOD, VariantRecord

Code = tuple[tuple[str, Value], ...]
"""A variant's value of each axis."""
_CLEARLY = 1.1
"""A variant that was only screened must have read this much faster than one measured in full."""


@dataclass(frozen=True)
class Winner:
    """The fastest variant for one input on one device. What is not known is None."""

    device: str
    input: dict[str, Value]
    best: dict[str, Value]
    time_us: float | None
    speedup: float | None
    """The baseline's time over its own; and the ends of that figure's 95% interval."""
    speedup_low: float | None
    speedup_high: float | None
    confirmed: bool
    """False if its speed is from a few samples alone, which may have been lucky."""
    traced: bool
    """Whether races and overruns were sought in it."""
    single_choice_loss: float | None
    """How much longer the best single choice takes here: 0.05 for 5%."""


@dataclass(frozen=True)
class Field:
    """The variants of one input and device whose times are known as well as its winner's."""

    input: dict[str, Value]
    records: Mapping[Code, VariantRecord]
    timings: Mapping[Code, Timing]
    winner: Code
    confirmed: bool

    def loss(self, code: Code) -> float:
        return max(0, self.timings[code].ratio / self.timings[self.winner].ratio - 1)

    def described(self, choice: Code | None) -> Winner:
        record, timing = self.records[self.winner], self.timings[self.winner]
        return Winner(
            device=record.device,
            input=self.input,
            best=dict(self.winner),
            time_us=_known(timing.time_us),
            speedup=_known(1 / timing.ratio),
            speedup_low=_known(1 / timing.ratio_high),
            speedup_high=_known(1 / timing.ratio_low),
            confirmed=self.confirmed,
            traced=_is_traced(record),
            single_choice_loss=None if choice is None else self.loss(choice),
        )


def fields(run: Results, ids: Collection[int]) -> list[Field]:
    """Among the variants with these numbers."""
    panel_of = {run.place_of(each.variants[0]): each for each in panels(run)}
    groups = defaultdict(list)
    for record in run.variants.values():
        if record.id in ids and record.status in (*GOOD, "screened"):
            groups[run.place_of(record)].append(record)
    return [*filter(None, (_field(run, panel_of.get(k), each) for k, each in groups.items()))]


def single_choice(fields: Sequence[Field]) -> Code | None:
    """The code with the least geometric mean of its times. A winner goes before its equals."""
    codes = (code for each in fields for code in [each.winner, *each.timings])
    common = [code for code in dict.fromkeys(codes) if all(code in f.timings for f in fields)]
    return min(common, key=lambda code: math.prod(1 + f.loss(code) for f in fields), default=None)


def preferred(panel: Panel) -> list[VariantRecord]:
    """Those tied for fastest in which races were sought, and then all by their times."""
    return [*filter(_is_traced, Fastest(panel).variants), *panel.measured]


def _field(run: Results, panel: Panel | None, given: Sequence[VariantRecord]) -> Field | None:
    def code_of(record: VariantRecord) -> Code:
        return tuple((name, record.values[name]) for name in run.axes)

    records, rough = {code_of(each): each for each in given}, {}
    inputs = {name: given[0].values[name] for name in run.inputs}
    for code, each in records.items():
        ratio = each.screened or (panel.timing(each).ratio if panel else math.nan)
        is_suspect = each.status == "screened" and each.reason and not _is_traced(each)
        if len(given) == 1 or (ratio > 0 and not is_suspect):
            rough[code] = Timing(ratio=ratio)
    luckiest = min(rough, key=lambda code: rough[code].ratio, default=None)
    # A baseline has its interval, of no width, from the first round on.
    if panel and (len(given) == 1 or any(panel.timing(each).margin > 0 for each in panel.measured)):
        timings = {code_of(e): panel.timing(e) for e in panel.measured if code_of(e) in records}
        winner = next((code for code in map(code_of, preferred(panel)) if code in timings), None)
        if winner is not None:
            # Otherwise the search went on after its finals, or their winner was not asked for.
            is_settled = run.manifest.complete and code_of(panel.measured[0]) in records
            own = rough.get(winner, timings[winner]).ratio
            if is_settled or luckiest is None or own < _CLEARLY * rough[luckiest].ratio:
                return Field(inputs, records, timings, winner, True)
    return None if luckiest is None else Field(inputs, records, rough, luckiest, False)


def _is_traced(record: VariantRecord) -> bool:
    is_sought = any(each.counts for each in record.stages.values())
    return is_sought and "not checked for races" not in (record.reason or "")


def _known(figure: float) -> float | None:
    return float(figure) if figure > 0 else None
