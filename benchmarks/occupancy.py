"""Predicted against counted workgroups in the fine stage, and what the Vulkan layer does to times.

    python benchmarks/occupancy.py [--scene NAME] [--size N]

The canvas must fill the chip, with tiles that take long enough for every slot to be taken.
"""

import argparse
import random
from contextlib import ExitStack, closing

import numpy as np

import gpuprobe
from gpuprobe.backends.launch import Launch
from gpuprobe.experiment.file import read_experiment
from gpuprobe.experiment.jobs import programs_of
from gpuprobe.experiment.space import Space
from gpuprobe.measure.planner import Planner
from gpuprobe.measure.warm_up import WARM_UP_S
from gpuprobe.measure.worker import Worker

FIXED = {"subgroup": ["native"], "clip": ["buffer"], "alu": [0]}
AXES = {"chunk": [1, 2, 4, 8, 16], "live": [0, 16, 40, 96], "shared_pad": [0, 2400, 4096, 12288]}
ROUNDS = 30


def workgroups(inputs: dict[str, list[object]]) -> None:
    table = gpuprobe.check("fine", axes=inputs | FIXED | AXES, progress=False).summary()
    table = table[(table.stage == "fine") & (table.status == "ok")]
    shown = ["registers", "shared_bytes", "occupancy_limit", "predicted_workgroups"]
    table = table.reindex(columns=[*AXES, *shown, "peak_workgroups"])
    table["error_%"] = 100 * (table.peak_workgroups / table.predicted_workgroups - 1).astype(float)
    print(table.to_string(index=False, float_format="{:.1f}".format))
    errors = table["error_%"].dropna().abs()
    print(
        f"{len(errors)} of {len(table)} variants have both counts; {(errors <= 3).sum()} agree "
        f"within 3%; median error {errors.median():.2f}%, worst {errors.max():.2f}%"
    )


def layer(inputs: dict[str, list[object]]) -> None:
    """Three processes take turns: with the layer, without it, and again without, for noise."""
    experiment = read_experiment("fine", inputs | FIXED | {"chunk": [2, 4, 8], "live": [0, 40]})
    off = Launch({"GPUPROBE_WITHOUT": "layer"})
    with ExitStack() as stack:
        workers = [stack.enter_context(closing(Worker(launch=each))) for each in (None, off, off)]
        device = workers[0].info
        assert device.vulkan and not workers[1].info.vulkan
        planner = Planner(experiment.workload, device)
        stages = []
        for variant in Space(experiment, device):
            programs = programs_of(experiment.workload, variant.point, device)
            jobs = [planner.run(worker, variant, programs)[0] for worker in workers]
            stages += [(jobs[0], "fine"), (jobs[0], "frame")]
        timer = workers[0].test_timer()
        workers[0].keep_busy()
        workers[0].rest(WARM_UP_S)
        rounds = 3 if device.software else ROUNDS
        times = np.empty((rounds, len(workers), len(stages)))
        for samples in times:
            for index in random.sample(range(len(workers)), len(workers)):
                readings = workers[index].time(stages * 2, timer)[len(stages) :]
                samples[index] = [each.time_us for each in readings]
    for words, index in (("with the layer", 0), ("without it, in another process", 2)):
        change = 100 * (np.nanmedian(times[:, index] / times[:, 1], axis=0) - 1)
        print(
            f"{device.name}, {words}: times change by {np.median(change):+.2f}% "
            f"({change.min():+.2f}% to {change.max():+.2f}% over {len(stages)} timings)"
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scene", default="paths")
    parser.add_argument("--size", type=int, default=4096)
    arguments = parser.parse_args()
    workgroups({"scene": [arguments.scene], "size": [arguments.size]})
    layer({"scene": [arguments.scene], "size": [min(arguments.size, 1600)]})
