"""How quick a sweep is beside other protocols, and how far each is off.

    python benchmarks/sweep.py [SPACE] [--nvbench]

Every sweep and every protocol runs in a fresh process with cold shader caches, on the same 96
variants of the fine stage, and its wall time includes starting up and generating the shaders.
There are two such spaces, since variants with scratch memory need far more replicates.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

_COMMON = {"chunk": [4, 1, 2, 8], "subgroup": ["native"], "checks": [False, True]}
SPACES = {
    "scratch": _COMMON | {"clip": ["none", "local", "buffer", "aliased"], "alu": [0, 16, 64]},
    "no-scratch": _COMMON | {"clip": ["none", "buffer", "aliased"], "alu": [0, 16, 32, 64]},
}
Sampler = Callable[[int], list[float]]


def with_empty_cache(folder: Path) -> dict[str, str]:
    cache = folder.with_name(f"{folder.name}-cache")
    cache.mkdir(parents=True)
    names = "__GL_SHADER_DISK_CACHE_PATH", "MESA_SHADER_CACHE_DIR"
    return os.environ | dict.fromkeys(names, str(cache))


def kernel_tuner(sample: Sampler) -> float:
    times = sample(7)
    return sum(times) / len(times)


def nvbench(sample: Sampler) -> float:
    """At least 10 samples and 0.5 s. In its favour: by the wall clock, and however noisy."""
    times = sample(10)
    started = time.perf_counter()
    while time.perf_counter() - started < 0.5:
        times += sample(100)
    return sum(times) / len(times)


def one_by_one(space: str, protocol: Callable[[Sampler], float]) -> list[float]:
    """Compiles and times each variant in turn, warming up only the first, and checking none."""

    from gpuprobe.experiment.file import read_experiment
    from gpuprobe.experiment.jobs import programs_of
    from gpuprobe.experiment.space import Space
    from gpuprobe.measure.planner import Planner
    from gpuprobe.measure.pool import WorkerPool
    from gpuprobe.model.device import Calibration

    with WorkerPool() as pool:
        experiment, worker, times = read_experiment("fine", SPACES[space]), pool.main, []
        planner, timer = Planner(experiment.workload, pool.device), Calibration("timestamps")
        for variant in Space(experiment, pool.device):
            programs = programs_of(experiment.workload, variant.point, pool.device)
            if not times:
                planner.run(worker, variant, programs)
            stage = planner.job(variant, programs), "fine"

            def sample(count: int, stage: tuple = stage) -> list[float]:
                return [each.time_us for each in worker.time([stage] * count, timer)]

            times.append(protocol(sample))
    return times


def timed(folder: Path, *arguments: str) -> tuple[float, bytes]:
    """A Python command's wall time and output."""
    started = time.perf_counter()
    done = subprocess.run(
        [sys.executable, *arguments], env=with_empty_cache(folder), capture_output=True
    )
    if done.returncode:
        sys.exit(done.stderr.decode())
    return time.perf_counter() - started, done.stdout


def measure(root: Path, space: str, protocols: list[str]) -> None:
    import numpy as np

    import gpuprobe

    def sweep(name: str) -> tuple[float, np.ndarray]:
        axes = [f"-a{axis}={','.join(map(str, each))}" for axis, each in SPACES[space].items()]
        options = [*axes, "--margin", "1%", "-o", str(root / name)]
        wall, _ = timed(root / name, "-m", "gpuprobe", "sweep", *options)
        summary = gpuprobe.load(root / name).summary().query("stage == 'fine'")
        return wall, summary["time_us"].to_numpy()

    def report(name: str, wall: float, found: np.ndarray) -> None:
        error = np.abs(found / reference - 1)
        print(
            f"  {name:<18}{wall:6.1f} s   off that by: median {np.median(error):.2%}, "
            f"95th percentile {np.quantile(error, 0.95):.2%}, worst {error.max():.2%}",
            flush=True,
        )

    wall, reference = sweep("first")
    print(f"{space}: a sweep to 1% takes {wall:.1f} s", flush=True)
    for protocol in protocols:
        wall, output = timed(root / protocol, __file__, space, "--protocol", protocol)
        report(protocol, wall, np.array(json.loads(output)))
    report("another sweep", *sweep("second"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("space", nargs="?", choices=SPACES, help="by default, both")
    parser.add_argument("--nvbench", action="store_true", help="also its protocol: a minute more")
    parser.add_argument("--keep", type=Path, help="a folder for the runs")
    parser.add_argument("--protocol", help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.protocol:
        print(json.dumps(one_by_one(arguments.space, globals()[arguments.protocol])))
        return
    protocols = ["kernel_tuner", *["nvbench"] * arguments.nvbench]
    with tempfile.TemporaryDirectory() as scratch:
        for space in [arguments.space] if arguments.space else SPACES:
            measure((arguments.keep or Path(scratch)) / space, space, protocols)


if __name__ == "__main__":
    main()
