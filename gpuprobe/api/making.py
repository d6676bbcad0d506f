"""The functions that use a device or a compiler, and make runs."""

from collections.abc import Iterable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from datetime import datetime
from importlib import import_module
from itertools import count
from os import PathLike
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any

from gpuprobe.api.devices import Survey, survey
from gpuprobe.api.reading import Folder, Run
from gpuprobe.api.resuming import resumed
from gpuprobe.backends.registry import is_web
from gpuprobe.compiler.targets import TARGETS
from gpuprobe.errors import GpuFailure, InputError, unknown
from gpuprobe.experiment.file import Experiment, Folders, Source, device_for, read_experiment
from gpuprobe.measure.pool import WorkerPool
from gpuprobe.measure.progress import Steps
from gpuprobe.measure.runner import Runner
from gpuprobe.measure.standby import pool_for
from gpuprobe.model.device import ALL
from gpuprobe.model.plan import Array
from gpuprobe.model.values import Value, listed
from gpuprobe.store.format import Kind
from gpuprobe.store.writer import refuse_if_taken
from gpuprobe.strategies.grid import forecast, run_grid
from gpuprobe.strategies.single import run_one
from gpuprobe.workloads.builtin import builtin_workload

if TYPE_CHECKING:
    import pandas as pd

    from gpuprobe.strategies.drafting.writing import Written

DEFAULT_EXPERIMENT = "fine"
_RUNTIMES = "wgpu", "dawn"


def sweep(
    experiment: Source | None = None,
    *,
    axes: Mapping[str, Any] | None = None,
    defines: Mapping[str, Value] | None = None,
    include: Folders = (),
    entry: str | None = None,
    output: Folder | None = None,
    device: str | None = None,
    cluster: str | None = None,
    resume: bool = False,
    progress: bool = True,
    baseline: Mapping[str, Any] | None = None,
    where: str | Iterable[str] | None = None,
    budget: float | None = None,
    margin: float | None = None,
    best: bool | None = None,
    cold: bool | None = None,
    timeout: float | None = None,
    seed: int | None = None,
    **values: Any,
) -> Run:
    """Checks and times every variant of an experiment: a built-in's name, a path or a Workload.

    Further keywords give an axis or an input its values; `axes` does the same for names that are
    taken. `defines` and `include` add to the experiment file's keys of those names. `entry`, and
    `baseline` to `seed`, replace them. With `device="all"`, or the address of a Ray `cluster`,
    several GPUs share the work.
    """
    overrides = {**(axes or {}), **values}
    keys: dict[str, Any] = {"baseline": baseline, "where": where, "budget": budget}
    keys |= {"margin": margin, "best": best, "cold": cold, "timeout": timeout, "seed": seed}
    keys |= {"defines": defines or None, "include": include or None, "entry": entry}
    keys = {key: value for key, value in keys.items() if value is not None}
    if resume:
        experiment, overrides, keys, device, cluster = resumed(
            "sweep", output, experiment, overrides, keys, device, cluster
        )
    return _run_grid(
        "sweep", experiment, overrides, keys, output, device, cluster, progress, resume
    )


def check(
    experiment: Source | None = None,
    *,
    axes: Mapping[str, Any] | None = None,
    defines: Mapping[str, Value] | None = None,
    include: Folders = (),
    entry: str | None = None,
    output: Folder | None = None,
    device: str | None = None,
    cluster: str | None = None,
    progress: bool = True,
    timeout: float | None = None,
    **values: Any,
) -> Run:
    """Checks every variant's output, and times nothing. Without `output`, keeps no folder."""
    scratch = None if output else TemporaryDirectory(prefix="gpuprobe-")
    folder = scratch.name if scratch else output
    overrides = {**(axes or {}), **values}
    keys = {"defines": defines, "include": include, "entry": entry, "timeout": timeout}
    run = _run_grid("check", experiment, overrides, keys, folder, device, cluster, progress)
    run._scratch = scratch
    return run


def compile(
    experiment: Source | None = None,
    *,
    target: str | Iterable[str],
    runtime: str | None = None,
    axes: Mapping[str, Any] | None = None,
    defines: Mapping[str, Value] | None = None,
    include: Folders = (),
    entry: str | None = None,
    output: Folder | None = None,
    cluster: str | None = None,
    progress: bool = True,
    timeout: float | None = None,
    **values: Any,
) -> Run:
    """Records statistics and assembly from the compilers of GPUs that are not there.

    `experiment` may also be a shader. `runtime` is "wgpu" for naga's SPIR-V, or "dawn" for Tint's,
    which is the default for an experiment whose `device` is a browser.
    """
    if runtime not in (None, *_RUNTIMES):
        raise InputError(unknown("runtime", runtime, _RUNTIMES))
    through_tint = is_web(device_for(experiment, runtime))
    overrides = {**(axes or {}), **values}
    keys: dict[str, Any] = {"defines": defines, "include": include, "entry": entry}
    read = read_experiment(experiment or DEFAULT_EXPERIMENT, overrides, timeout=timeout, **keys)
    folder = run_folder(output, read.name)
    if cluster is not None:
        from gpuprobe.api.sharing import compile_on_cluster

        if not (names := _target_names(target)):
            raise InputError("name at least one target")
        compile_on_cluster(read, folder, names, through_tint, cluster, Steps(progress))
        return Run(folder)
    with ExitStack() as stack:
        runners, failed = _target_runners(read, target, through_tint, stack, Steps(progress))
        if not runners:
            raise InputError("; ".join(failed.values()) or "name at least one target")
        run_grid("compile", runners, folder, failed_devices=failed)
    return Run(folder)


def ablate(
    experiment: Source | None = None,
    *,
    target: str | Iterable[str] = (),
    stage: str | None = None,
    axes: Mapping[str, Any] | None = None,
    defines: Mapping[str, Value] | None = None,
    include: Folders = (),
    entry: str | None = None,
    output: Folder | None = None,
    device: str | None = None,
    progress: bool = True,
    budget: float | None = None,
    timeout: float | None = None,
    **values: Any,
) -> Run:
    """Takes each branch out of one variant, and records the time or the statistics without it.

    With `target`, `experiment` may also be a shader, and no device is needed.
    """
    device = device_for(experiment, device)
    with ExitStack() as stack:
        pool = None if target else stack.enter_context(pool_for(device))
        from gpuprobe.strategies.ablation.choosing import can_run
        from gpuprobe.strategies.ablation.search import take_apart

        overrides, steps = {**(axes or {}), **values}, Steps(progress)
        source = experiment or DEFAULT_EXPERIMENT
        keys: dict[str, Any] = {"defines": defines, "include": include, "entry": entry}
        read = read_experiment(source, overrides, budget=budget, timeout=timeout, **keys)
        folder = run_folder(output, f"{read.name}-ablation")
        if not (target or can_run(read)):
            raise InputError(
                f"{read.title} has no host file, so it cannot be timed: `gpuprobe init` writes "
                "one, and --target ranks by a compiler's statistics without any"
            )
        if target and can_run(read):
            pool = stack.enter_context(WorkerPool(device))
        through_tint = pool.device.is_web if pool else is_web(device)
        targets, failed = _target_runners(read, target, through_tint, stack, steps)
        if failed:
            raise InputError("; ".join(failed.values()))
        take_apart(Runner(read, pool, steps) if pool else None, targets, folder, stage)
    return Run(folder)


def profile(
    experiment: Source | None = None,
    *,
    target: str | None = None,
    stage: str | None = None,
    axes: Mapping[str, Any] | None = None,
    defines: Mapping[str, Value] | None = None,
    include: Folders = (),
    entry: str | None = None,
    output: Folder | None = None,
    device: str | None = None,
    progress: bool = True,
    timeout: float | None = None,
    **values: Any,
) -> Run:
    """Finds what slows one variant down: the baseline, but for the values that are given.

    With `target`, it counts for that GPU, and adds its compiler's causes if that is installed.
    """
    if target is not None and target not in TARGETS:
        raise InputError(unknown("target", target, TARGETS))
    with ExitStack() as stack:
        pool, steps = stack.enter_context(pool_for(device_for(experiment, device))), Steps(progress)
        from gpuprobe.strategies.profiling.run import profile

        overrides = {**(axes or {}), **values}
        keys: dict[str, Any] = {"defines": defines, "include": include, "entry": entry}
        read = read_experiment(experiment or DEFAULT_EXPERIMENT, overrides, timeout=timeout, **keys)
        folder = run_folder(output, f"{read.name}-profile")
        stack.enter_context(loading_pandas())
        compilers, _ = _target_runners(read, target or (), pool.device.is_web, stack, steps)
        profile(Runner(read, pool, steps), next(iter(compilers), None), folder, stage, target)
    return Run(folder)


def init(
    shader: str | PathLike[str],
    *,
    axes: Mapping[str, Any] | None = None,
    defines: Mapping[str, Value] | None = None,
    include: Folders = (),
    entry: str | None = None,
    device: str | None = None,
    force: bool = False,
    progress: bool = True,
) -> "Written":
    """Writes an experiment and a host file beside a shader. `axes` has values to try."""
    from gpuprobe.strategies.drafting.writing import write_draft

    values = {name: listed(each) for name, each in (axes or {}).items()}
    path, steps, folders = Path(shader), Steps(progress), [*map(Path, listed(include))]
    macros = dict(defines or {})
    return write_draft(path, entry, values, device, force, steps, defines=macros, include=folders)


def dry_run(
    experiment: Source | None = None,
    *,
    axes: Mapping[str, Any] | None = None,
    defines: Mapping[str, Value] | None = None,
    include: Folders = (),
    entry: str | None = None,
    device: str | None = None,
    timeout: float | None = None,
    **values: Any,
) -> "pd.DataFrame":
    """The variants that a sweep would try, each with the reason if it cannot run."""
    with pool_for(device_for(experiment, device)) as pool:
        import pandas as pd

        overrides = {**(axes or {}), **values}
        keys: dict[str, Any] = {"defines": defines, "include": include, "entry": entry}
        read = read_experiment(experiment or DEFAULT_EXPERIMENT, overrides, timeout=timeout, **keys)
        runner = Runner(read, pool)
        table, axes_at_hand = pd.DataFrame(forecast(runner)), runner.space.axes.values()
        table.attrs["other_axes"] = {
            each.name: (each.default, each.help) for each in axes_at_hand if each.name not in table
        }
        return table


def render(
    scene: Any,
    size: int | str | tuple[int, int] = 1600,
    background: str = "white",
    *,
    device: str | None = None,
    **axes: Any,
) -> Array:
    """Draws an SVG file, a built-in scene or a Scene, as (height, width, 4) bytes of RGBA."""
    with pool_for(device) as pool:
        from gpuprobe.workloads.raster.picture import picture

        raster = builtin_workload("raster")

        def frame(**inputs: Any) -> Array:
            return run_one(raster, pool, **inputs, background=background, **axes).outputs()["image"]

        return picture(frame, scene, size)


def devices(device: str | None = None) -> list[Survey]:
    """The machine's adapters, the best first, each with its timer's self-test."""
    return survey(device)


@contextmanager
def loading_pandas() -> Iterator[None]:
    """It is slow to load, and the block has compilers to wait for."""
    with ThreadPoolExecutor(1) as meanwhile:
        meanwhile.submit(import_module, "pandas")
        yield


def run_folder(output: Folder | None, name: str, resume: bool = False) -> Path:
    """The folder asked for, if it is free; by default, a new one under runs/."""
    if output is not None:
        folder = Path(output).expanduser()
        if not resume:
            refuse_if_taken(folder)
        return folder
    stem = f"{name}-{datetime.now():%Y%m%d-%H%M%S}"
    names = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    return next(folder for each in names if not (folder := Path("runs", each)).exists())


def _target_names(target: str | Iterable[str]) -> list[str]:
    return [*dict.fromkeys(name.strip() for each in listed(target) for name in each.split(","))]


def _target_runners(
    experiment: Experiment,
    target: str | Iterable[str],
    through_tint: bool,
    stack: ExitStack,
    steps: Steps,
) -> tuple[list[Runner], dict[str, str]]:
    """One for each target that works, and the message of each that does not."""
    pools, runners, failed = {}, [], {}
    for name in _target_names(target):  # All start up at once.
        try:
            pools[name] = stack.enter_context(WorkerPool(target=name, through_tint=through_tint))
        except InputError as error:
            failed[name] = str(error)
    for name, pool in pools.items():
        try:
            fault = pool.device.no_statistics
        except (GpuFailure, InputError) as error:
            fault = str(error)
        if fault:
            failed[name] = f"the target {name} cannot be used: {fault}"
        else:
            runners.append(Runner(experiment, pool, steps))
    return runners, failed


def _run_grid(
    kind: Kind,
    experiment: Source | None,
    overrides: Mapping[str, Any],
    keys: Mapping[str, Any],
    output: Folder | None,
    device: str | None,
    cluster: str | None,
    progress: bool,
    resume: bool = False,
) -> Run:
    if device == ALL or cluster is not None:
        from gpuprobe.api.sharing import grid_on_many

        read = read_experiment(experiment or DEFAULT_EXPERIMENT, overrides, **keys)
        folder = run_folder(output, read.name, resume)
        with loading_pandas():
            grid_on_many(kind, read, folder, device, cluster, resume, Steps(progress))
        return Run(folder)
    # The pool comes first, as its worker starts up during the next lines.
    with pool_for(device_for(experiment, device)) as pool, loading_pandas():
        read = read_experiment(experiment or DEFAULT_EXPERIMENT, overrides, **keys)
        runner = Runner(read, pool, Steps(progress))
        folder = run_folder(output, read.name, resume)
        run_grid(kind, [runner], folder, resume)
    return Run(folder)
