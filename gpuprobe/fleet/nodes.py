"""What runs on the nodes of a Ray cluster."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from importlib.metadata import version

import ray

from gpuprobe.errors import GpuFailure, InputError
from gpuprobe.fleet.files import Parcel
from gpuprobe.fleet.gpus import Gpu, family, found_on
from gpuprobe.fleet.parts import Part, performed
from gpuprobe.measure.manifest import this_machine
from gpuprobe.measure.pool import WorkerPool
from gpuprobe.measure.worker import adapter_names
from gpuprobe.store.relay import Entry


@dataclass(frozen=True)
class Node:
    id: str
    host: str
    cpus: int
    gpus: int
    """As Ray counts them."""


def releases() -> str:
    return " and ".join(f"{name} {version(name)}" for name in ("gpuprobe", "wgpu"))


def adapters_on(node: Node, wanted: str | None, release: str) -> list[Gpu]:
    """The node's best adapter, or the one that is wanted, with its equals."""
    _refuse_other(release)
    with WorkerPool(wanted) as pool:
        best = pool.device
    gpu = Gpu(node.host, this_machine(), best)
    if best.software:
        if node.gpus and not wanted:
            raise InputError(f"Ray counts a GPU there, but Vulkan offers only {best.name}")
        if not node.cpus:
            raise InputError(f"Ray counts no cores there for {best.name}")
        return [replace(gpu, machine=f"{gpu.machine}, {node.cpus} of them Ray's")]
    names = [] if best.is_web else [n for n in adapter_names() if family(n) == family(best.name)]
    namesakes = found_on(node.host, names)[0] if names[1:] else [gpu]
    if len(gpus := [each for each in namesakes if each.identity == gpu.identity]) != node.gpus:
        raise InputError(
            f"it has {len(gpus)} of {family(best.name)}, and Ray's count of GPUs is {node.gpus}: "
            f"start Ray there with --num-gpus={len(gpus)}"
        )
    return gpus


def targets_on(
    node: Node, names: Sequence[str], through_tint: bool, release: str
) -> tuple[list[Gpu], dict[str, str]]:
    _refuse_other(release)
    return found_on(node.host, names, through_tint)


def perform(
    parcel: Parcel, gpus: Mapping[str, Sequence[Gpu]], part: Part, is_timed: bool
) -> Iterator[str | list[Entry]]:
    """Gives the id of its node, and then the pulses. `gpus` has each node's."""
    yield (node := ray.get_runtime_context().get_node_id())
    gpu = _assigned(gpus[node])
    with parcel.unpacked() as experiment:
        yield from performed(part, experiment, gpu, is_timed)


def _assigned(gpus: Sequence[Gpu]) -> Gpu:
    """Ray hides the other GPUs from CUDA, but not from Vulkan."""
    if len(gpus) == 1:
        return gpus[0]
    by_number = {str(number): each for number, each in enumerate(gpus)}
    if (number := str(ray.get_gpu_ids()[0])) not in by_number:
        raise GpuFailure(f"Ray calls its GPU {number}: start it without CUDA_VISIBLE_DEVICES")
    return by_number[number]


def _refuse_other(release: str) -> None:
    if releases() != release:
        raise InputError(f"it has {releases()}, not {release}")
