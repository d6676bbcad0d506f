"""A run's winner on each device and input, and the best single choice for all of them."""

import json
import math
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from gpuprobe.analysis.fastest import Fastest
from gpuprobe.analysis.panels import Panel, Timing, panels
from gpuprobe.analysis.results import Results
from gpuprobe.analysis.selection import select
from gpuprobe.errors import InputError
from gpuprobe.escapes import printable
from gpuprobe.model.plan import FRAME
from gpuprobe.model.values import Value, describe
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


class Best(dict[str, Value]):
    """The values of the best single choice, by axis. Empty if there is none."""

    def __init__(self, run: Results, wanted: Mapping[str, Any] | None = None) -> None:
        """`wanted` leaves only some values of the inputs and axes, or a device, or a stage."""
        if run.manifest.kind in ("ablate", "profile"):
            raise InputError(f"{run.folder} was made by `{run.manifest.kind}`, and has no winner")
        self._run, self._stage = run, (wanted or {}).get("stage")
        rows = select(run, wanted) if wanted else None
        self._fields = _fields(run, {*(run.variants if rows is None else rows["variant"])})
        choice = _single_choice(self._fields)
        self._chosen = [] if choice is None else [each.by_code[choice] for each in self._fields]
        self._stages = None if rows is None or not self._stage else {*rows["stage"]}
        self.winners = [each.described(choice) for each in self._fields]
        super().__init__(choice or ())

    @property
    def source(self) -> str | bytes:
        """The user's own source with these values filled in. Bytes, if that is SPIR-V."""
        name = self._export()
        return self._run.binary(name) if name.endswith(".spv") else self._run.text(name)

    @property
    def language(self) -> str:
        return self._export().rpartition(".")[2].replace("spv", "spirv")

    def as_json(self) -> str:
        run = self._run
        whole = {
            "best": {**self} if self._chosen else None,
            "experiment": run.manifest.experiment.name,
            "winners": [vars(each) for each in self.winners],
            "variants": Counter(each.status for each in run.variants.values()),
            "complete": run.manifest.complete,
            "run": str(run.folder),
        }
        return printable(json.dumps(whole, indent=2, ensure_ascii=False)) + "\n"

    def _export(self) -> str:
        folder = self._run.folder
        if not self.winners:
            raise InputError(f"{folder} has no winner: no variant passed its check and was timed")
        names = {each.stages[self._studied(each)].export for each in self._chosen}
        if len(names) != 1:
            first = self.winners[0]
            one = first.input or {"device": first.device}
            why = "the source differs between" if names else "no variant was timed on all of"
            options = " ".join(f"-a {describe({name: value})}" for name, value in one.items())
            raise InputError(
                f"{folder}: {why} its inputs and devices: choose one, as with {options}"
            )
        if (name := names.pop()) is None:
            raise InputError(
                f"{folder} has no source with the values filled in: the run is from an earlier "
                "release, or a value sets something that a macro or an imported module declares. "
                "Export the values, to a .json file"
            )
        return name

    def _studied(self, record: VariantRecord) -> str:
        """The stage that was asked for, or else the one whose code varies."""
        stages = [n for n in record.stages if n != FRAME and n in (self._stages or record.stages)]
        inputs = {name: record.values[name] for name in self._run.inputs}.items()
        rivals = [each for each in self._run.variants.values() if inputs <= each.values.items()]
        varying = [
            name
            for name in stages
            if len({each.stages[name].export for each in rivals if name in each.stages}) > 1
        ]
        if varying[1:] or not stages:
            names = ", ".join(varying or (name for name in record.stages if name != FRAME))
            raise InputError(f"{self._run.folder}: choose one of {names}, with -a stage=NAME")
        return (varying or stages)[-1]


class _Field:
    """The variants that compete on one input and device."""

    def __init__(self, run: Results, panel: Panel | None, records: Sequence[VariantRecord]) -> None:
        self._run, self._panel = run, panel
        self.by_code = {tuple((n, each.values[n]) for n in run.axes): each for each in records}
        ids = {each.id for each in records}
        measured = panel.measured if panel else []
        # A baseline has its interval, of no width, from the first round on.
        has_intervals = len(records) == 1 or any(self._timing(e).margin > 0 for e in measured)
        timed = [each for each in measured if each.id in ids and has_intervals]
        self._confirmed = {each.id for each in timed}
        rough = [each for each in records if self.ratio(each) > 0 and not _is_suspect(each)]
        rough = [each for each in rough if each.id not in self._confirmed]
        self.winner = min(rough, key=self.ratio, default=records[0] if len(ids) == 1 else None)
        if panel and timed:
            tied = [each for each in Fastest(panel).variants if each.id in ids]
            first = next(filter(_is_traced, tied), timed[0])
            is_settled = run.manifest.complete and timed[0] is measured[0]
            beaten = (first.screened or self.ratio(first)) / _CLEARLY
            if is_settled or not self.winner or self.ratio(self.winner) > beaten:
                self.winner = first

    def ratio(self, record: VariantRecord) -> float:
        is_rough = record.screened and record.id not in self._confirmed
        return record.screened or 0 if is_rough else self._timing(record).ratio

    def losses(self) -> dict[Code, float]:
        """Each code's time over the winner's, as a logarithm; of those that are as well known."""
        assert self.winner
        known = self._confirmed if self.winner.id in self._confirmed else None
        return {
            code: 0 if each is self.winner else math.log(self.ratio(each) / self.ratio(self.winner))
            for code, each in self.by_code.items()
            if each is self.winner
            or (each.id in known if known else self.ratio(each) > 0 and not _is_suspect(each))
        }

    def described(self, choice: Code | None) -> Winner:
        record = self.winner
        assert record
        is_confirmed = record.id in self._confirmed
        timing = self._timing(record) if is_confirmed else Timing(ratio=self.ratio(record))
        time_us, *speedups = (
            float(each) if each > 0 else None
            for each in (
                timing.time_us,
                1 / timing.ratio,
                1 / timing.ratio_high,
                1 / timing.ratio_low,
            )
        )
        inputs, code = (
            {n: record.values[n] for n in of} for of in (self._run.inputs, self._run.axes)
        )
        loss = None if choice is None else max(math.expm1(self.losses()[choice]), 0)
        speedup, low, high = speedups
        return Winner(
            record.device,
            inputs,
            code,
            time_us,
            speedup,
            low,
            high,
            is_confirmed,
            _is_traced(record),
            loss,
        )

    def _timing(self, record: VariantRecord) -> Timing:
        return self._panel.timing(record) if self._panel and record.status == "ok" else Timing()


def _fields(run: Results, ids: set[int]) -> list[_Field]:
    def work(record: VariantRecord) -> tuple[Value, ...]:
        return record.device, *(record.values[name] for name in run.inputs)

    panel_of = {work(each.variants[0]): each for each in panels(run)}
    groups = defaultdict(list)
    for record in run.variants.values():
        if record.id in ids and record.status in (*GOOD, "screened"):
            groups[work(record)].append(record)
    fields = (_Field(run, panel_of.get(key), records) for key, records in groups.items())
    return [each for each in fields if each.winner]


def _single_choice(fields: Sequence[_Field]) -> Code | None:
    """The code with the least geometric mean of its times. A winner goes before its equals."""
    losses = [each.losses() for each in fields]
    common = [code for code in losses[0] if all(code in each for each in losses)] if losses else []
    winners = [each.winner for each in fields]
    return min(
        common,
        key=lambda code: (
            sum(max(each[code], 0) for each in losses),
            not any(f.by_code[code] is w for f, w in zip(fields, winners, strict=True)),
        ),
        default=None,
    )


def _is_traced(record: VariantRecord) -> bool:
    is_sought = any(each.counts for each in record.stages.values())
    return is_sought and "not checked for races" not in (record.reason or "")


def _is_suspect(record: VariantRecord) -> bool:
    return record.status == "screened" and bool(record.reason) and not _is_traced(record)
