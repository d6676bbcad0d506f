"""Single frames of a workload, in workers that a module's tests share."""

from types import SimpleNamespace

from gpuprobe.experiment.file import Experiment
from gpuprobe.experiment.space import Space
from gpuprobe.measure.pool import WorkerPool
from gpuprobe.model.plan import FRAME
from gpuprobe.strategies.single import run_one


class Bench(WorkerPool):
    def __init__(self, workload):
        super().__init__()
        self.workload = workload

    def run(self, **values):
        self._frame = frame = run_one(self.workload, self, **values)
        return SimpleNamespace(outputs=frame.outputs(), counters=frame.readback.counters)

    def read(self, resource, dtype="u1"):
        """A resource as the last frame left it."""
        return self._frame.worker.read(self._frame.job, resource).view(dtype)

    def sample(self, rounds=3, **values):
        """Takes samples of each stage and of the frame, as a sweep does."""
        self.run(**values)
        job = self._frame.job
        self._frame.worker.time([(job, each) for each in [*job.stages, FRAME]] * rounds, self.timer)


def variants(workload, device, **overrides):
    return list(Space(Experiment(name="", overrides=overrides, given=workload), device))
