"""Grids that cannot have run."""

from contextlib import closing
from dataclasses import replace

import numpy as np
import pytest

import gpuprobe
from gpuprobe.errors import InputError, Skip
from gpuprobe.experiment.grids import grid_fault
from gpuprobe.experiment.jobs import job_of
from gpuprobe.measure.worker import Worker
from gpuprobe.model.job import Job
from gpuprobe.model.plan import Buffer, Counter, Dispatch, Indirect, Output, Plan
from gpuprobe.shader.programs import wgsl_program

PROGRAMS = {
    "count": wgsl_program("""
        @group(0) @binding(0) var<storage, read_write> ran: atomic<u32>;
        @compute @workgroup_size(1) fn main() { atomicAdd(&ran, 1u); }
    """)
}


@pytest.fixture(scope="module")
def worker():
    with closing(Worker("lavapipe")) as worker:
        yield worker


def plan(grid):
    outputs, counters = [Output("ran", "u4", (1,))], [Counter("ran", "ran", 0)]
    return Plan({"ran": Buffer.of(np.zeros(1, "u4"))}, [Dispatch("count", grid)], outputs, counters)


@pytest.mark.parametrize(("grid", "ran"), [((32768, 32768, 4), 0), ((32768, 43691, 3), 32768)])
def test_a_grid_of_which_lavapipe_runs_only_a_part_is_refused(worker, grid, ran):
    assert worker.run(Job(PROGRAMS, plan(grid))).counters == {"ran": ran}
    for counts in (grid, tuple(np.array(grid, "u4"))):
        assert "that a driver can count" in grid_fault(counts, worker.info)
        with pytest.raises(InputError, match=r"count: 32,768 x .* that a driver can count"):
            job_of(PROGRAMS, plan(counts), worker.info)


@pytest.mark.parametrize(
    "grid", [(), (0,), (4, 0, 1), (-1,), (-2, -2), (2, 2, 2, 2), (2.5,), (np.nan,), ("4",), 4, None]
)
def test_what_is_no_grid_is_refused(worker, grid):
    with pytest.raises(InputError, match="one to three whole numbers above 0"):
        job_of(PROGRAMS, plan(grid), worker.info)


@pytest.mark.parametrize("grid", [(3,), [3, 1], (np.int64(1), 1, 3), np.array([1, 3])])
def test_a_sound_grid_runs_whole(worker, grid):
    assert worker.run(job_of(PROGRAMS, plan(grid), worker.info)).counters == {"ran": 3}


def test_the_limit_of_a_dimension_is_the_devices(worker):
    device = worker.info
    roomy = replace(device, limits=device.limits | {"max-compute-workgroups-per-dimension": 70_000})
    assert grid_fault((65535, 65535, 1), device) is None
    assert grid_fault((0, 1, 1), device) is None
    assert grid_fault((1, 65536, 1), roomy) is None
    with pytest.raises(Skip, match="65,536 workgroups in a row"):
        job_of(PROGRAMS, plan((1, 65536)), device)


def test_an_indirect_grid_is_held_to_the_same_rule():
    class Huge:
        def axes(self, device):
            return []

        def programs(self, p, device):
            return PROGRAMS

        def plan(self, p, device, demand):
            direct, grid = plan(Indirect("grid")), np.array([32768, 43691, 3], "u4")
            return replace(direct, resources={**direct.resources, "grid": Buffer.of(grid)})

    assert "indirect grid of count cannot have run" in str(gpuprobe.check(Huge(), progress=False))
