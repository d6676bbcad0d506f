"""`tune`. Its budget starts with the call, so all that is slow to load is imported within it."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING, Any

from gpuprobe.errors import InputError

if TYPE_CHECKING:
    from gpuprobe.api.reading import Folder, Run
    from gpuprobe.experiment.file import Folders, Source
    from gpuprobe.model.values import Value

_DEFAULT_BUDGET_S = 60
_READING_S, _READING_SHARE, _GRACE_SHARE = 0.5, 0.01, 0.02
"""Reading the run takes some of the budget. A device is cut off soon after it should be done."""


class Interrupted(KeyboardInterrupt):
    """Ctrl-C during a search."""

    def __init__(self, run: "Run") -> None:
        super().__init__(f"the best so far is kept in {run.folder}")
        self.run = run


def tune(
    experiment: "Source | None" = None,
    *,
    budget: float | None = None,
    axes: Mapping[str, Any] | None = None,
    defines: "Mapping[str, Value] | None" = None,
    include: "Folders" = (),
    entry: str | None = None,
    output: "Folder | None" = None,
    device: str | None = None,
    cluster: str | None = None,
    resume: bool = False,
    progress: bool = True,
    baseline: Mapping[str, Any] | None = None,
    where: str | Iterable[str] | None = None,
    cold: bool | None = None,
    timeout: float | None = None,
    seed: int | None = None,
    **values: Any,
) -> "Run":
    """Searches an experiment of any size for its fastest variant, and returns in `budget` seconds.

    The run's `best` is the winner. The other keywords are those of `sweep`.
    """
    started = monotonic()
    from gpuprobe.api.making import DEFAULT_EXPERIMENT, loading_pandas, run_folder
    from gpuprobe.api.reading import Run
    from gpuprobe.api.resuming import resumed
    from gpuprobe.experiment.file import device_for, read_experiment
    from gpuprobe.measure.progress import Steps
    from gpuprobe.measure.runner import Runner
    from gpuprobe.measure.standby import pool_for
    from gpuprobe.model.device import ALL
    from gpuprobe.store.format import MANIFEST
    from gpuprobe.strategies.tuning import run as tuning

    overrides = {**(axes or {}), **values}
    keys: dict[str, Any] = {"baseline": baseline, "where": where, "budget": budget}
    keys |= {"cold": cold, "timeout": timeout, "seed": seed}
    keys |= {"defines": defines or None, "include": include or None, "entry": entry}
    keys = {key: value for key, value in keys.items() if value is not None}
    if resume:
        experiment, overrides, keys, device, cluster = resumed(
            "tune", output, experiment, overrides, keys, device, cluster
        )
    keys.setdefault("budget", _DEFAULT_BUDGET_S)
    read = read_experiment(experiment or DEFAULT_EXPERIMENT, overrides, **keys)
    folder, seconds = run_folder(output, f"{read.name}-tune", resume), read.settings.budget
    done_at = started + seconds - min(_READING_S, seconds / 10) - _READING_SHARE * min(seconds, 300)
    cut_at = done_at + _GRACE_SHARE * seconds

    def on_one() -> None:
        with (
            pool_for(device_for(experiment, device)) as pool,
            loading_pandas(),
            tuning.cut_off(pool, cut_at - monotonic()),
        ):
            ends_at = pool.main.now() + done_at - monotonic()
            tuning.tune(Runner(read, pool), folder, resume, ends_at, progress)

    def on_many() -> None:
        from gpuprobe.api.sharing import tune_on_many

        with loading_pandas():
            tune_on_many(read, folder, device, cluster, resume, Steps(progress), (done_at, cut_at))

    try:
        with suppress(tuning.CutOff):
            (on_many if device == ALL or cluster is not None else on_one)()
    except KeyboardInterrupt:
        if not Path(folder, MANIFEST).exists():
            raise
        raise Interrupted(Run(folder)) from None
    if not Path(folder, MANIFEST).exists():
        raise InputError(f"a budget of {seconds:g} s ended before the device was ready: give more")
    return Run(folder)
