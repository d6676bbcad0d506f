"""A build that is safe to run whatever was cut from it, and that tells which of its blocks ran."""

from typing import NamedTuple

from gpuprobe.model.plan import Array, Program
from gpuprobe.shader.instruments.fuel import spirv, wgsl
from gpuprobe.shader.spirv import guards
from gpuprobe.shader.wgsl import workgroup_memory

LOG = "gpuprobe_gauge"


class Gauge(NamedTuple):
    trips: int
    """The most loop trips of any invocation, rounded down to a power of two."""
    reached: Array
    """If blocks were traced: whether each ran, in the order of Ablator.blocks."""


def build(program: Program, fuel: int, *, traced: bool = False) -> Program:
    """The checked program whose loops all end after `fuel` trips in all, a power of two."""
    with_fuel = wgsl.with_fuel if program.language == "wgsl" else spirv.with_fuel
    return with_fuel(program, LOG, fuel, traced)


def on_trial(program: Program, fuel: int, traced: bool = False) -> Program:
    """An edit may leave memory unwritten. Luck must not make it look idle, finite or safe."""
    poisoned = workgroup_memory.poisoned if program.language == "wgsl" else guards.poisoned
    return poisoned(build(program, fuel, traced=traced))


def decode(log: Array) -> Gauge:
    return Gauge(1 << int(log[0]).bit_length() >> 1, log[1:] > 0)
