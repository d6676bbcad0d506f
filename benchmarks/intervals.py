"""Whether intervals hold from one sweep to the next, and how often `compare` is wrong about them.

    python benchmarks/intervals.py FOLDER [--device D] [SVG | EXPERIMENT[:AXIS=VALUE]]...

Each sweep is a fresh process, and its shaders have a comment of their own, so that `compare` cannot
know that the code is the same. Runs that FOLDER has already are only judged again.
"""

import argparse
import shutil
import subprocess
import sys
import time
from collections import Counter
from dataclasses import replace
from itertools import combinations, permutations
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

import gpuprobe
from gpuprobe.cli.options import parse_axes
from gpuprobe.experiment.file import read_experiment

SCENE = {"alu": 0, "clip": ["none", "local", "buffer"]}
THRESHOLD, PLANTED = 0.02, 1.03


class Commented:
    def __init__(self, workload, comment):
        self.axes, self.plan = workload.axes, workload.plan
        self._workload, self._comment = workload, comment

    def programs(self, p, device):
        return {
            name: each if each.fixed else replace(each, code=f"{each.code}// {self._comment}\n")
            for name, each in self._workload.programs(p, device).items()
        }


def sweep(source, folder, device):
    if ".svg" in source:
        experiment = read_experiment("fine", {"scene": source, **SCENE})
    else:
        name, *values = source.split(":")
        experiment = read_experiment(name, parse_axes(values))
    file = experiment.file
    gpuprobe.sweep(
        Commented(experiment.workload, folder.name),
        axes=file.inputs | file.axes | experiment.overrides,
        **file.model_dump(include={"baseline", "where", "budget"}),
        output=folder,
        device=device,
        progress=False,
    )


def agreement(runs, stage):
    tables = [
        run.summary().query(f"stage == {stage!r} and ratio > 0 and not baseline") for run in runs
    ]
    ratio, high = (np.log([each[column] for each in tables]) for column in ("ratio", "ratio_high"))
    margin, pairs = high - ratio, list(combinations(range(len(runs)), 2))
    apart = np.abs([ratio[a] - ratio[b] for a, b in pairs])
    covered = apart <= [np.hypot(margin[a], margin[b]) for a, b in pairs]
    return f"{covered.mean():.0%} | {np.quantile(apart, 0.95):.2%}"


def slowed(run, variant, folder):
    """A copy of a run in which one variant's samples are longer."""
    import pandas as pd

    file = shutil.copytree(run.folder, folder) / "samples.csv"
    samples = pd.read_csv(file)
    samples.loc[samples["variant"] == variant, "time_us"] *= PLANTED
    samples.to_csv(file, index=False)
    return folder


def judge(name, runs):
    pairs = list(permutations(runs, 2))
    verdicts = Counter(gpuprobe.compare(*pair, THRESHOLD).verdict for pair in pairs)
    variants, caught = runs[0].samples.query("role == 'variant'")["variant"].unique(), 0
    for number, (old, new) in enumerate(pairs):
        with TemporaryDirectory() as scratch:
            planted = slowed(new, variants[number % len(variants)], Path(scratch, "run"))
            caught += gpuprobe.compare(old, planted, THRESHOLD).verdict == "regression"
    stages = list(runs[0].summary()["stage"].unique())
    cells = [name, agreement(runs, stages[-2]), agreement(runs, "frame"), len(pairs)]
    cells += [verdicts["regression"], verdicts["inconclusive"], caught]
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("sources", nargs="+")
    parser.add_argument("--sweeps", type=int, default=6)
    parser.add_argument("--device", help="such as dawn")
    parser.add_argument("--only-record", action="store_true")
    parser.add_argument("--one", action="store_true", help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.one:
        sweep(arguments.sources[0], arguments.folder, arguments.device)
        return
    options = ["--one", *(["--device", arguments.device] if arguments.device else [])]
    names = {Path(source.split(":")[0]).stem: source for source in arguments.sources}
    folders = {n: [arguments.folder / f"{n}-{k}" for k in range(arguments.sweeps)] for n in names}
    for number in range(arguments.sweeps):  # In turns, so that a workload's sweeps lie far apart.
        for name, source in names.items():
            if not (folder := folders[name][number]).exists():
                started = time.perf_counter()
                subprocess.run([sys.executable, __file__, folder, source, *options], check=True)
                print(f"{folder.name}: {time.perf_counter() - started:.1f} s", file=sys.stderr)
    if not arguments.only_record:
        print("| workload | stage: covered | apart | frame: covered | apart ", end="")
        print("| pairs | regression | inconclusive | planted and caught |")
        for name, each in folders.items():
            judge(name, [*map(gpuprobe.load, each)])


if __name__ == "__main__":
    main()
