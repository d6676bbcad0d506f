"""`--cluster`: the nodes of a running Ray cluster. Each part is a task, which Ray places."""

import logging
import os
import socket
import sys
import threading
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, redirect_stdout, suppress
from itertools import count
from typing import Any, TypeVar
from urllib.parse import urlsplit

import ray
from ray.exceptions import RayError, RaySystemError, RayTaskError
from ray.util.scheduling_strategies import NodeAffinitySchedulingStrategy
from rich.filesize import decimal

from gpuprobe.errors import GpuFailure, InputError
from gpuprobe.experiment.file import Experiment
from gpuprobe.fleet import nodes
from gpuprobe.fleet.files import packed
from gpuprobe.fleet.gpus import Gpu, Model, models_of
from gpuprobe.fleet.nodes import Node
from gpuprobe.fleet.parts import PULSE_S, Part, Take
from gpuprobe.measure.progress import Steps
from gpuprobe.store.devices import FleetRecord

T = TypeVar("T")
_CONNECTING_S, _TIDYING_S = 5, 1
_UNKNOWN = "a node"
_PULSES_PER_LOOK, _PULSES_TO_WONDER = 5, 50
# A retry by Ray would repeat the whole part, and take its new samples for those that it has seen.
_perform = ray.remote(max_retries=0, max_calls=0)(nodes.perform)


@contextmanager
def connected(address: str) -> Iterator[None]:
    """Never starts a cluster, and keeps a connection that the caller has made."""
    if ray.is_initialized():
        if address not in ("auto", current := ray.get_runtime_context().gcs_address):
            raise InputError(f"this process is connected to Ray at {current}, not at {address}")
        yield
        return
    if address == "auto":
        address = os.environ.get("RAY_ADDRESS") or address
    if address != "auto":
        _knock(address)
    try:
        ray.init(address, log_to_driver=False, logging_level=logging.ERROR)
    except (ConnectionError, RuntimeError, RayError) as error:
        ray.shutdown()
        raise InputError(f"cannot join the Ray cluster at {address}: {_gist(error)}") from None
    try:
        with redirect_stdout(sys.stderr):  # Ray prints its news of lost nodes.
            yield
    finally:
        ray.shutdown()


class Cluster:
    def __init__(
        self, address: str, experiment: Experiment, steps: Steps, patience_s: float
    ) -> None:
        """It has no GPUs until they are sought. A node has `patience_s` to tell of its own."""
        self.models: Sequence[Model] = []
        self.failed: dict[str, str] = {}
        self.record = FleetRecord(cluster=address, device=None, gpus=[], notes=[])
        self._steps, self._patience_s, self._lock = steps, patience_s, threading.Lock()
        self._nodes = {each.host: each for each in _alive() if each.cpus or each.gpus}
        self._cpus = {host: each.cpus for host, each in self._nodes.items()}
        self._has_wondered = False
        parcel = packed(experiment)
        if parcel.files:
            size = sum(map(len, parcel.files.values()))
            steps.say(f"files sent to the cluster: {len(parcel.files):,}, of {decimal(size)}")
        try:
            self._parcel = ray.put(parcel)
        except TypeError as error:
            why = error.__cause__ or _gist(error)
            raise InputError(f"{experiment.title} cannot be sent to Ray: {why}") from None

    def seek_adapters(self, wanted: str | None) -> None:
        """Software GPUs count only if they are wanted, or if the cluster has no others."""
        self.record.device = wanted
        having = [each for each in self._nodes.values() if each.gpus and not wanted]
        found = self._ask(having or [*self._nodes.values()], nodes.adapters_on, wanted)
        self.models = models_of(gpu for each in found.values() for gpu in each)
        self._refuse_if_empty()

    def seek_targets(self, names: Sequence[str], through_tint: bool) -> None:
        """Of several versions of a target, the one that most cores have."""
        having = [each for each in self._nodes.values() if each.cpus]
        found = self._ask(having, nodes.targets_on, names, through_tint)
        gpus = [gpu for each, _ in found.values() for gpu in each]
        self.models = []
        for name in names:
            faults = {host: failed[name] for host, (_, failed) in found.items() if name in failed}
            versions = models_of(each for each in gpus if each.device.name == name)
            if not versions:
                self.failed[name] = next(iter(faults.values()), f"no node has the target {name}")
                continue
            chosen = max(versions, key=self.count)
            self.models += models_of(chosen.gpus)
            for gpu in (gpu for each in versions if each is not chosen for gpu in each.gpus):
                faults[gpu.host] = f"its {name} has {gpu.device.driver}, unlike the others"
            self._leave_out(faults)
        self._refuse_if_empty()

    def count(self, model: Model) -> int:
        left = [self._nodes[each.host] for each in model.gpus if each.host in self._nodes]
        return len(left) if model.device.executes else sum(each.cpus for each in left)

    def run(self, model: Model, part: Part, is_timed: bool, take: Take) -> None:
        take([])
        gpus, host = self._gpus(model), _UNKNOWN
        task: Any = _perform.options(**self._needs(model, gpus)).remote(
            self._parcel, gpus, part, is_timed
        )
        try:
            for said in _pulses(task):
                if isinstance(said, str):
                    host = gpus[said][0].host
                elif isinstance(said, int) and host == _UNKNOWN:
                    self._keep_waiting(model, said)
                take(said if isinstance(said, list) else [])
        except (RayError, GpuFailure) as error:
            raise self._blamed(model, host, error) from None
        finally:
            ray.cancel(task)
            ray.wait([task.completed()], timeout=_TIDYING_S)  # For it to remove its files.

    def _blamed(self, model: Model, host: str, error: Exception) -> BaseException:
        """The error to raise. A node that is at fault gets no more work, unless it is the last."""
        cause = error.cause if isinstance(error, RayTaskError) else error
        if isinstance(cause, RaySystemError):
            return InputError(f"a node cannot load the experiment: {_gist(cause)}")
        if not isinstance(cause, RayError | GpuFailure | OSError):
            return InputError(f"on {host}: {cause}") if isinstance(cause, InputError) else error
        with self._lock:
            if {each.host for each in model.gpus} & (self._nodes.keys() - {host}):
                self._nodes.pop(host, None)
        self._gpus(model)
        return GpuFailure(
            f"{host} was lost" if isinstance(cause, RayError) else f"{host} failed: {cause}"
        )

    def _gpus(self, model: Model) -> dict[str, list[Gpu]]:
        """By the id of each node that is left."""
        alive, gpus = {each.id for each in _alive()}, defaultdict(list)
        with self._lock:
            self._nodes = {host: each for host, each in self._nodes.items() if each.id in alive}
            for gpu in model.gpus:
                if gpu.host in self._nodes:
                    gpus[self._nodes[gpu.host].id].append(gpu)
        if not gpus:
            raise GpuFailure(f"no node with {model.device.name} is left")
        return dict(gpus)

    def _needs(self, model: Model, gpus: dict[str, list[Gpu]]) -> dict[str, Any]:
        """A core for a compiler, a GPU, or for a software GPU all of its node's cores."""
        needs: dict[str, Any] = {"label_selector": {"ray.io/node-id": f"in({','.join(gpus)})"}}
        if not model.device.executes:
            return needs | {"num_cpus": 1}
        if not model.device.software:
            return needs | {"num_cpus": 0, "num_gpus": 1}
        return needs | {"num_cpus": self._cpus[model.gpus[0].host]}

    def _keep_waiting(self, model: Model, pulses: int) -> None:
        """Ray would wait for ever for nodes that are gone."""
        if pulses % _PULSES_PER_LOOK:
            return
        self._gpus(model)
        if pulses >= _PULSES_TO_WONDER and model.device.executes and not self._has_wondered:
            self._has_wondered = True
            self._steps.say(f"waiting for Ray to find a free {model.device.name}")

    def _ask(self, asked: Sequence[Node], survey: Callable[..., T], *more: Any) -> dict[str, T]:
        """The answer of each node that gives one, by its host."""
        remote = ray.remote(num_cpus=0, max_retries=0)(survey)
        tasks = {
            node.host: remote.options(
                scheduling_strategy=NodeAffinitySchedulingStrategy(node.id, soft=False)
            ).remote(node, *more, nodes.releases())
            for node in asked
        }
        ready, _ = ray.wait([*tasks.values()], num_returns=len(tasks), timeout=self._patience_s)
        answers, faults = {}, {}
        for host, task in tasks.items():
            try:
                if task in ready:
                    answers[host] = ray.get(task)
                else:
                    faults[host] = f"it gave no answer in {self._patience_s:.3g} s"
            except RayError as error:
                faults[host] = _gist(error)
        self._leave_out(faults)
        return answers

    def _leave_out(self, faults: dict[str, str]) -> None:
        hosts = defaultdict(list)
        for host, why in faults.items():
            hosts[why].append(host)
        self.record.notes += [f"Left out {', '.join(each)}: {why}" for why, each in hosts.items()]

    def _refuse_if_empty(self) -> None:
        if not self.models:
            why = (
                "; ".join([*self.record.notes, *self.failed.values()])
                or "Ray counts no cores or GPUs in it"
            )
            raise InputError(f"no node of the cluster at {self.record.cluster} can be used. {why}")


def _pulses(task: Any) -> Iterator[Any]:
    """What a task yields; and for each pulse without anything, how many of those there were."""
    silence = count(1)
    while True:
        if not ray.wait([task], timeout=2 * PULSE_S)[0]:
            yield next(silence)
        elif (reference := next(task, None)) is None:
            return
        else:
            yield ray.get(reference)


def _alive() -> list[Node]:
    """Several nodes may have one host name."""
    return [
        Node(
            each["NodeID"],
            f"{each['NodeManagerHostname']} ({each['NodeID'][:8]})",
            *(int(each["Resources"].get(name, 0)) for name in ("CPU", "GPU")),
        )
        for each in ray.nodes()  # type: ignore[no-untyped-call]
        if each["Alive"]
    ]


def _knock(address: str) -> None:
    """Ray would try for minutes, or take the address as a wish to start a cluster."""
    host = port = None
    with suppress(ValueError):
        host, port = (parts := urlsplit(f"//{address}")).hostname, parts.port
    if not (host and port) or "/" in address:
        raise InputError(
            f"--cluster {address}: give the HOST:PORT that `ray start --head` printed, or auto, "
            "on a machine of that cluster"
        )
    try:
        socket.create_connection((host, port), _CONNECTING_S).close()
    except OSError as error:
        raise InputError(
            f"no Ray cluster answers at {address}: {error.strerror or error}"
        ) from None


def _gist(error: BaseException) -> str:
    """One line of Ray's many."""
    if isinstance(error, RayTaskError):
        return (str(error.cause).strip() or repr(error.cause)).splitlines()[-1]
    return (str(error).strip() or type(error).__name__).splitlines()[0]
