"""Runs on several GPUs. Nothing of this loads for a run on one."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING

from gpuprobe.errors import InputError
from gpuprobe.experiment.file import Experiment, device_for
from gpuprobe.fleet.grid import share_grid
from gpuprobe.fleet.local import Adapters
from gpuprobe.fleet.parts import Fleet
from gpuprobe.fleet.sharing import SharedRun
from gpuprobe.fleet.tuning import share_tuning
from gpuprobe.measure.progress import Steps
from gpuprobe.model.device import ALL
from gpuprobe.store.format import Kind

if TYPE_CHECKING:
    from gpuprobe.fleet.cluster import Cluster

_PATIENCE_S = 120


def grid_on_many(
    kind: Kind,
    experiment: Experiment,
    folder: Path,
    device: str | None,
    cluster: str | None,
    resume: bool,
    steps: Steps,
) -> None:
    with _fleet(experiment, device, cluster, steps, _PATIENCE_S) as fleet:
        share_grid(SharedRun(kind, fleet, experiment, folder, resume, steps))


def compile_on_cluster(
    experiment: Experiment,
    folder: Path,
    targets: Sequence[str],
    through_tint: bool,
    cluster: str,
    steps: Steps,
) -> None:
    with _cluster(experiment, cluster, steps, _PATIENCE_S) as fleet:
        fleet.seek_targets(targets, through_tint)
        share_grid(SharedRun("compile", fleet, experiment, folder, False, steps))


def tune_on_many(
    experiment: Experiment,
    folder: Path,
    device: str | None,
    cluster: str | None,
    resume: bool,
    steps: Steps,
    ends: tuple[float, float],
) -> None:
    """`ends` has when it should be done, and when it is cut off."""
    patience_s = min(max(ends[0] - monotonic(), 0) / 2, _PATIENCE_S)
    with _fleet(experiment, device, cluster, steps, patience_s) as fleet:
        share_tuning(SharedRun("tune", fleet, experiment, folder, resume, steps), *ends)


@contextmanager
def _fleet(
    experiment: Experiment, device: str | None, cluster: str | None, steps: Steps, patience_s: float
) -> Iterator[Fleet]:
    if cluster is None:
        yield Adapters(experiment)
        return
    wanted = device_for(experiment.source, None if device == ALL else device)
    if (wanted or "").lower().partition(":")[0] == "link":
        raise InputError("--device link waits for a visitor, which a cluster's nodes cannot do")
    with _cluster(experiment, cluster, steps, patience_s) as fleet:
        fleet.seek_adapters(wanted)
        yield fleet


@contextmanager
def _cluster(
    experiment: Experiment, address: str, steps: Steps, patience_s: float
) -> Iterator["Cluster"]:
    if not find_spec("ray"):
        raise InputError(
            "--cluster needs Ray: `pip install ray` in the cluster's version, which is the extra "
            "gpuprobe[ray]"
        )
    from gpuprobe.fleet.cluster import Cluster, connected

    with connected(address):
        yield Cluster(address, experiment, steps, patience_s)
