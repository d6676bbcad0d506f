"""The GPUs that were found, and which of them are equal."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from functools import partial

from gpuprobe.errors import GpuFailure, InputError
from gpuprobe.measure.manifest import this_machine
from gpuprobe.measure.pool import WorkerPool
from gpuprobe.model.device import DeviceInfo
from gpuprobe.store.devices import DeviceRecord
from gpuprobe.store.format import Manifest


@dataclass(frozen=True)
class Gpu:
    """An adapter, or an offline target, on one host."""

    host: str
    machine: str
    device: DeviceInfo

    def __str__(self) -> str:
        return f"{self.device.name} on {self.host}"

    @property
    def identity(self) -> str:
        return _identity(DeviceRecord.of(self.device), self.machine)

    def open(self) -> WorkerPool:
        if self.device.executes:
            return WorkerPool(self.device.selector or self.device.name)
        return WorkerPool(target=self.device.name, through_tint=self.device.is_web)


@dataclass(frozen=True, eq=False)
class Model:
    """Equal GPUs, which are one device of the run."""

    device: DeviceInfo
    gpus: Sequence[Gpu]


def found_on(
    host: str, names: Iterable[str], through_tint: bool | None = None
) -> tuple[list[Gpu], dict[str, str]]:
    """Those of this machine that work, and the message of each that does not. The names are of
    adapters or, if `through_tint` is true or false, of targets."""
    gpus, failed, pools = [], {}, {}
    with ExitStack() as stack:
        for name in names:  # All start up at once.
            target = partial(WorkerPool, None, name, bool(through_tint))
            try:
                pool = WorkerPool(name) if through_tint is None else target()
                pools[name] = stack.enter_context(pool)
            except InputError as error:
                failed[name] = str(error)
        for name, pool in pools.items():
            try:
                if not pool.device.executes and pool.device.no_statistics:
                    raise GpuFailure(pool.device.no_statistics)
                gpus.append(Gpu(host, this_machine(), pool.device))
            except (GpuFailure, InputError) as error:
                failed[name] = f"{name} cannot be used: {error}"
    return gpus, failed


def models_of(gpus: Iterable[Gpu]) -> list[Model]:
    """Each has a name of its own, also where only the driver or the processor differs."""
    equal, models = defaultdict(list), dict[str, Model]()
    for gpu in gpus:
        equal[gpu.identity].append(gpu)
    for first, *others in equal.values():
        name = family(first.device.name)
        names = [name, *(f"{name} #{number}" for number in range(2, len(models) + 2))]
        name = next(each for each in names if each not in models)
        models[name] = Model(replace(first.device, name=name), [first, *others])
    return [*models.values()]


def family(name: str) -> str:
    """An adapter's name, without the number that tells it from its namesakes."""
    return name.partition(" #")[0]


def as_in(manifest: Manifest, models: Sequence[Model]) -> list[Model]:
    """The models that a run was started with, by its names and in its order."""
    assert manifest.fleet
    machines = {each.device: each.machine for each in manifest.fleet.gpus}
    at_hand: Mapping[str, Model] = {each.gpus[0].identity: each for each in models}
    found = []
    for name, device in manifest.devices.items():
        if not (model := at_hand.get(_identity(device, machines.get(name, "")))):
            raise InputError(f"no GPU is the same as its {name}, with the driver {device.driver}")
        found.append(replace(model, device=replace(model.device, name=name)))
    return found


def in_turns(models: Sequence[Model]) -> list[list[Model]]:
    """Those of one turn can be timed at once."""
    turns: list[list[Model]] = []
    for model in models:
        turn = next((t for t in turns if not any(_disturb(model, each) for each in t)), None)
        if turn is None:
            turns.append(turn := [])
        turn.append(model)
    return turns


def _disturb(one: Model, other: Model) -> bool:
    """A software GPU needs its host's cores. And two drivers may lead to the same chip."""
    a, b = one.device, other.device
    is_shared = a.software or b.software or (a.vendor_id, a.device_id) == (b.vendor_id, b.device_id)
    hosts = {each.host for each in one.gpus} & {each.host for each in other.gpus}
    return a.executes and is_shared and bool(hosts)


def _identity(device: DeviceRecord, machine: str) -> str:
    """A software GPU is its processor."""
    processor = machine if device.software and device.executes else ""
    return device.model_dump_json(exclude={"name"}) + processor
