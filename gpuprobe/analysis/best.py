"""What `run.best` is: the winning values, and the source that has them filled in."""

import json
from collections import Counter
from collections.abc import Mapping
from typing import Any

from gpuprobe.analysis.results import Results
from gpuprobe.analysis.selection import select
from gpuprobe.analysis.winners import fields, single_choice
from gpuprobe.errors import InputError
from gpuprobe.escapes import printable
from gpuprobe.model.plan import FRAME
from gpuprobe.model.values import Value, describe, listed, spell
from gpuprobe.store.format import VariantRecord


class Best(dict[str, Value]):
    """The values of the best single choice, by axis. Empty if there is none."""

    def __init__(self, run: Results, wanted: Mapping[str, Any] | None = None) -> None:
        """`wanted` leaves only some values of the inputs and axes, or a device, or a stage."""
        if run.manifest.kind in ("ablate", "profile"):
            raise InputError(f"{run.folder} was made by `{run.manifest.kind}`, and has no winner")
        self._run, self._wanted = run, {name: listed(each) for name, each in (wanted or {}).items()}
        self._stages = self._wanted.get("stage", [])
        self._ids = {*select(run, wanted)["variant"]} if wanted else {*run.variants}
        found = fields(run, self._ids)
        choice = single_choice(found)
        self._chosen = [] if choice is None else [each.records[choice] for each in found]
        self.winners = [each.described(choice) for each in found]
        super().__init__(choice or ())

    @property
    def source(self) -> str | bytes:
        """The user's own source with these values filled in. Bytes, if that is SPIR-V."""
        name = self._export()
        return self._run.binary(name) if name.endswith(".spv") else self._run.text(name)

    @property
    def remarks(self) -> list[str]:
        """What the check said of it, such as that it needs another grid than the application's."""
        return [*dict.fromkeys(each.reason for each in self._chosen if each.reason)]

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
            raise InputError(self._no_winner())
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
                "release, or a value sets something that has no plain default, or that a macro or "
                "an imported module declares. Export the values, to a .json file"
            )
        return name

    def _no_winner(self) -> str:
        run = self._run
        if not (self._wanted and fields(run, run.variants)):
            return f"{run.folder} has no winner: no variant passed its check and was timed"
        options = " ".join(f"-a {n}={','.join(map(spell, v))}" for n, v in self._wanted.items())
        left = [run.variants[number] for number in sorted(self._ids)]
        fates = ", ".join(f"{n:,} {s}" for s, n in Counter(e.status for e in left).most_common())
        reason = next((f". For example: {each.reason}" for each in left if each.reason), "")
        return f"{run.folder} has a winner, but none among what {options} leaves ({fates}){reason}"

    def _studied(self, record: VariantRecord) -> str:
        """The stage that was asked for, or else the one whose code varies."""
        stages = [n for n in record.stages if n != FRAME and n in (self._stages or record.stages)]
        inputs = {name: record.values[name] for name in self._run.inputs}.items()
        rivals = [each for each in self._run.variants.values() if inputs <= each.values.items()]
        exports = {(n, stage.export) for each in rivals for n, stage in each.stages.items()}
        versions = Counter(name for name, export in exports if export)
        varying = [name for name in stages if versions[name] > 1]
        if varying[1:] or not stages:
            names = ", ".join(varying or (name for name in record.stages if name != FRAME))
            raise InputError(f"{self._run.folder}: choose one of {names}, with -a stage=NAME")
        return (varying or stages)[-1]
