"""One frame of one variant, with no run folder: `render`."""

from typing import Any

from gpuprobe.experiment.file import Experiment
from gpuprobe.measure.pool import WorkerPool
from gpuprobe.measure.runner import Frame, Runner
from gpuprobe.workloads.protocol import Workload


def run_one(workload: Workload, pool: WorkerPool, /, **values: Any) -> Frame:
    """Axes that are left out take their defaults."""
    overrides = {name: [value] for name, value in values.items()}
    runner = Runner(Experiment(name="frame", overrides=overrides, given=workload), pool)
    [variant] = runner.space
    return runner.run(runner.prepare(variant))
