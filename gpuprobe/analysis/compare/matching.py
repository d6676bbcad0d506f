"""Which variant and stage of the old run is which of the new, and how the runs' settings differ."""

from collections.abc import Iterator
from dataclasses import dataclass

from gpuprobe.analysis.results import Results
from gpuprobe.analysis.text import spell
from gpuprobe.model.plan import FRAME
from gpuprobe.store.devices import DeviceRecord
from gpuprobe.store.format import Manifest, VariantRecord


@dataclass(frozen=True, eq=False)
class Match:
    """The two runs on one device."""

    old: Results
    new: Results
    old_device: DeviceRecord
    new_device: DeviceRecord
    pairs: list[tuple[VariantRecord, VariantRecord]]

    @property
    def name(self) -> str:
        return self.new_device.name

    @property
    def same_device(self) -> bool:
        # Not by the adapter's name: lavapipe's holds the version of LLVM.
        old, new = self.old_device, self.new_device
        return (old.name, old.vendor_id, old.device_id) == (new.name, new.vendor_id, new.device_id)

    @property
    def same_compiler(self) -> bool:
        old, new = self._runtimes
        return self.same_device and self.old_device.driver == self.new_device.driver and old == new

    @property
    def _runtimes(self) -> tuple[tuple[str, str], tuple[str, str]]:
        old, new = self.old.manifest, self.new.manifest
        return old.runtime_of(self.old_device), new.runtime_of(self.new_device)

    @property
    def is_timed(self) -> bool:
        return bool(self.old.manifest.timer and self.new.manifest.timer)

    @property
    def same_setup(self) -> bool:
        """Whether equal code should take equal time."""
        return not any(self.differences())

    def differences(self) -> Iterator[str]:
        old, new = self.old.manifest, self.new.manifest
        facts: dict[str, tuple[object, object]] = {}
        (was, was_version), (now, now_version) = self._runtimes
        if was == now:
            facts["drivers"] = self.old_device.driver, self.new_device.driver
            facts[f"versions of {now}"] = was_version, now_version
        else:
            yield f"The runtimes differ: {was}, then {now}. Each compiles WGSL in its own way."
        if not self.same_device:
            yield f"The devices differ: {self.old_device.name}, then {self.name}."
        elif self.old_device.driver == self.new_device.driver:
            facts["adapters"] = self.old_device.adapter, self.new_device.adapter
        timers = old.timer_of(self.old_device.name), new.timer_of(self.name)
        if timers[0] and timers[1]:
            facts["machines"] = _machines(old, self.old_device.name), _machines(new, self.name)
            facts["timers"] = timers[0].mode, timers[1].mode
            facts["settings of cold"] = old.experiment.settings.cold, new.experiment.settings.cold
        for what, (before, after) in facts.items():
            if before != after:
                yield f"On {self.name} the {what} differ: {spell(before)}, then {spell(after)}."


def _machines(manifest: Manifest, device: str) -> str:
    gpus = manifest.fleet.gpus if manifest.fleet else []
    own = {each.machine for each in gpus if each.device == device}
    return " and ".join(sorted(own)) or manifest.machine


@dataclass(frozen=True)
class Stages:
    """The stages of one variant in the two runs, less the frame."""

    paired: dict[str, str]
    """The old name for each new one."""
    added: list[str]
    removed: list[str]


def match_stages(old: VariantRecord, new: VariantRecord) -> Stages:
    """By name. Where only names changed, by place."""
    olds, news = ([name for name in each.stages if name != FRAME] for each in (old, new))
    if len(olds) == len(news):
        by_place = dict(zip(news, olds, strict=True))
        if all(a == b or (a not in olds and b not in news) for a, b in by_place.items()):
            return Stages(by_place, [], [])
    return Stages(
        {name: name for name in news if name in olds},
        [name for name in news if name not in olds],
        [name for name in olds if name not in news],
    )


def same_work(old: VariantRecord, new: VariantRecord) -> bool:
    """Whether two variants are known to have the same programs and data."""
    return new.fingerprint is not None and old.fingerprint == new.fingerprint


def match(old: Results, new: Results) -> list[Match]:
    """Devices go by name. But two runs' only real devices are compared, whatever they are."""
    names = list(dict.fromkeys([*old.inputs, *old.axes, *new.inputs, *new.axes]))
    if not any(run.manifest.experiment.axes.get("shader", [])[1:] for run in (old, new)):
        names = [name for name in names if name != "shader"]  # Each run is of one version.
    # An axis that one run does not know at all stands there at the other's baseline.
    unknown = old.manifest.experiment.baseline | new.manifest.experiment.baseline
    for run in (old, new):
        unknown |= {name: values[0] for name, values in run.manifest.experiment.inputs.items()}

    def keyed(run: Results, device: str) -> dict[tuple[str, ...], VariantRecord]:
        rest = unknown | run.manifest.experiment.defaults
        return {
            tuple(spell(each.values.get(name, rest.get(name))) for name in names): each
            for each in run.variants.values()
            if each.device == device
        }

    matches = []
    are_alone = all(sum(d.executes for d in run.devices.values()) == 1 for run in (old, new))
    for after in new.manifest.devices.values():
        for before in old.manifest.devices.values():
            if before.name == after.name or (are_alone and before.executes and after.executes):
                olds, news = keyed(old, before.name), keyed(new, after.name)
                pairs = [(olds[key], each) for key, each in news.items() if key in olds]
                matches.append(Match(old, new, before, after, pairs))
    return matches
