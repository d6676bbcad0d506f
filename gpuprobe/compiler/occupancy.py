"""How many waves a core keeps in flight, what stops it having more, and what would help."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from math import ceil
from typing import NamedTuple

from gpuprobe.compiler.architectures import Architecture, architecture
from gpuprobe.model.device import DeviceInfo

NO_LIMIT = "none"
WORKGROUP_SIZE = "workgroup size"
SHARED_MEMORY = "shared memory"
REGISTERS = "registers"
_LARGEST_WORKGROUP = 1024


@dataclass(frozen=True)
class Usage:
    """What one workgroup needs. `registers` is in the unit of the column of that name."""

    invocations: int
    subgroup_size: int
    registers: int
    shared_bytes: int = 0
    cap: tuple[str, int] | None = None
    """Another resource, which only the driver knows of, and its count of a core's waves."""


@dataclass(frozen=True)
class Occupancy:
    """Of one core."""

    waves: float
    workgroups: float
    fraction: float
    limits: tuple[str, ...]
    """The resources that have no room for more."""

    @property
    def limit(self) -> str:
        """Registers come last, so that they are blamed only when fewer of them would help."""
        return self.limits[0] if self.limits else NO_LIMIT


class Step(NamedTuple):
    """With at most so many registers, a shader has this occupancy."""

    registers: int
    occupancy: float


def predict(core: Architecture, usage: Usage) -> Occupancy:
    paired = core.paired_with_shared if usage.shared_bytes else core.paired_without_shared
    cores = 2 if paired else 1
    slots = cores * core.partitions * core.waves
    group = ceil(usage.invocations / usage.subgroup_size)
    if not core.whole_workgroups:
        group = _round_up(group, core.partitions)

    # The waves that each resource has room for.
    room = {WORKGROUP_SIZE: slots}
    if core.max_workgroups and not (core.single_waves_are_free and group == 1):
        room[WORKGROUP_SIZE] = min(slots, cores * core.max_workgroups * group)
    shared = _round_up(usage.shared_bytes + core.shared_reserved, core.shared_step)
    if shared := min((size for size in core.shared_sizes if size >= shared), default=shared):
        room[SHARED_MEMORY] = cores * core.shared_bytes // shared * group
    if core.register_file and usage.registers:
        wave = _round_up(usage.registers * usage.subgroup_size, core.register_step)
        room[REGISTERS] = core.register_file // wave * core.partitions * cores
    # The driver's count covers the resources above too, so it tells of its own only by being lower.
    if usage.cap and usage.cap[1] * cores < min(room.values()):
        room[usage.cap[0]] = usage.cap[1] * cores
    if core.whole_workgroups:
        room = {resource: waves - waves % group for resource, waves in room.items()}

    waves = min(room.values())
    limits = tuple(resource for resource in room if room[resource] == waves < slots)
    return Occupancy(waves / cores, waves / group / cores, waves / slots, limits)


def is_known(core: Architecture, occupancy: Occupancy) -> bool:
    """False if it rests on a size of shared memory that is only a lower bound."""
    return not (core.shared_is_minimum and occupancy.limits == (SHARED_MEMORY,))


@cache
def next_step(core: Architecture, usage: Usage) -> str | None:
    """The least change that gives more waves, in words. None at full occupancy."""
    now = predict(core, usage)
    if len(now.limits) > 1:
        return f"{' and '.join(now.limits)} each allow only {now.waves:g} {core.wave}"
    for words, changed in _changes(core, replace(usage, cap=None), now.limit):
        if (waves := predict(core, changed).waves) > now.waves:
            return f"{words} {waves:g} {core.wave}, not {now.waves:g}"
    return None


def _changes(core: Architecture, usage: Usage, resource: str) -> Iterator[tuple[str, Usage]]:
    """Ways to ease one limit, from the smallest change up."""
    if resource == REGISTERS:
        for fewer in range(1, usage.registers):
            words = f"{fewer} registers fewer give" if fewer > 1 else "1 register fewer gives"
            yield words, replace(usage, registers=usage.registers - fewer)
    elif resource == SHARED_MEMORY:
        for size in reversed(range(0, usage.shared_bytes, core.shared_step)):
            words = f"{usage.shared_bytes - size} bytes less of shared memory give"
            yield words, replace(usage, shared_bytes=size)
    elif resource == WORKGROUP_SIZE:
        sizes = range(usage.subgroup_size, _LARGEST_WORKGROUP + 1, usage.subgroup_size)
        for size in sorted(sizes, key=lambda size: abs(size - usage.invocations)):
            yield f"workgroups of {size} give", replace(usage, invocations=size)


def staircase(
    device: DeviceInfo, workgroup_size: int, shared_bytes: int, subgroup_size: int
) -> list[Step]:
    """Occupancy against registers: each step's last register count, in rising order.

    Empty where the architecture is unknown, or its registers do not bear on occupancy.
    """
    core = architecture(device)
    if core is None:
        return []
    last: dict[float, int] = {}
    for registers in range(1, core.max_registers + 1):
        usage = Usage(workgroup_size, subgroup_size, registers, shared_bytes)
        occupancy = predict(core, usage)
        if not is_known(core, occupancy):
            return []
        if occupancy.waves:
            last[occupancy.fraction] = registers
    return [Step(registers, fraction) for fraction, registers in last.items()]


def _round_up(value: int, step: int) -> int:
    return value + -value % step
