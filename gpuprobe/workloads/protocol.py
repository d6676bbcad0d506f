"""The protocol between what is swept and what sweeps it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from types import SimpleNamespace
from typing import Any, Protocol, runtime_checkable

from gpuprobe.errors import InputError, unknown
from gpuprobe.model.device import DeviceInfo
from gpuprobe.model.plan import Array, Plan, Program
from gpuprobe.model.values import Value

Point = SimpleNamespace
"""One variant: an attribute for every input and axis of its workload."""


@dataclass(frozen=True)
class Axis:
    """Something to vary. Axes change the code for the same work; inputs change the work."""

    name: str
    default: Value
    help: str = ""
    choices: Sequence[Value] = ()
    bounds: tuple[int, int] | None = None
    """For a whole number: the least and the greatest allowed."""
    is_input: bool = False
    parse: Callable[[Any, Path], Any] | None = None
    """Turns a value as typed, and the folder that its paths start from, into what the workload
    sees. Raises InputError."""

    def read(self, value: Any, folder: Path) -> Any:
        # Compared with their types, since True == 1 and 4.0 == 4.
        if self.choices and (type(value), value) not in [(type(c), c) for c in self.choices]:
            raise InputError(unknown(f"value of {self.name}", value, self.choices))
        if self.bounds and not (type(value) is int and self.bounds[0] <= value <= self.bounds[1]):
            low, high = self.bounds
            raise InputError(f"{self.name} = {value!r}: give a whole number from {low} to {high}")
        return self.parse(value, folder) if self.parse else value


class Workload(Protocol):
    """Anything that can be swept. Its methods run in the caller's process and never touch a GPU.

    `programs` and `plan` raise Skip for a variant that cannot run, and InputError for a mistake
    of the user's. Every workload also has the axes `subgroup` (a size, or "native") and `checks`
    (true unless it declares that axis itself); the sweep applies both to its programs.

    If `has_compiler` is there and true, `programs` mostly waits for another process, and several
    threads call it at once.
    """

    def axes(self, device: DeviceInfo) -> Sequence[Axis]:
        """The inputs and axes, with the defaults that suit this device."""

    def programs(self, p: Point, device: DeviceInfo) -> Mapping[str, Program]:
        """The variant's program for each stage."""

    def plan(self, p: Point, device: DeviceInfo, demand: Mapping[str, int]) -> Plan:
        """How to run the variant. `demand` has the highest count seen, on this input, of each
        counter that overflowed."""


Tryout = Callable[[Workload, Point], Mapping[str, Array]]
"""Runs a frame of any workload on the device, and gives its outputs."""


@runtime_checkable
class Retrying(Protocol):
    """A workload that cannot be sure of its first plan."""

    def other_plans(self, p: Point, device: DeviceInfo, run: Tryout) -> Iterator[Plan]:
        """For the same programs. Each is asked for if the last one's outputs were wrong."""
