"""How often `compare` cries wolf, and how often it misses a planted slowdown.

    python benchmarks/gate.py [--cycles 10] [--keep FOLDER] [--device NAME]

Each cycle is four fresh sweeps of the renderer: unchanged, unchanged while another process keeps
a core busy, with one variant slowed, and with all of them slowed. Every other cycle's slowed runs
have a busy core too. The slowdown is real work: the ALU load, set by a first sweep. Each run's
shader has a comment of its own, so that `compare` cannot know that the code is the same.

A cycle also sweeps kernels/mixed.toml, unchanged and with a quarter more trips in its loop.
"""

import argparse
import os
import subprocess
import sys
from collections import Counter
from contextlib import contextmanager
from dataclasses import replace
from itertools import permutations, product
from pathlib import Path
from statistics import geometric_mean
from tempfile import TemporaryDirectory
from types import SimpleNamespace

import numpy as np

import gpuprobe
from gpuprobe.workloads.raster.workload import Raster

CHUNKS = [2, 4, 8]
SLOWED = 8
BASE_LOAD = 16
MIXED = Path(__file__).parent / "kernels" / "mixed.toml"
TRIPS = {"kernel": 8, "longer": 10}
SOFTWARE = SimpleNamespace(slowdown=0.25, threshold=0.05, loads=[16, 2048, 6144, 16384], budget=2)
HARDWARE = SimpleNamespace(
    slowdown=0.03, threshold=0.02, loads=[16, 32, 48, 80, 160, 320], budget=0.5
)


class Planted(Raster):
    """The renderer with an ALU load for each chunk, which no axis tells of."""

    def __init__(self, loads, comment):
        super().__init__()
        self.loads, self.comment = loads, comment

    def programs(self, p, device):
        loaded = SimpleNamespace(**vars(p) | {"alu": self.loads.get(p.chunk, BASE_LOAD)})
        programs = dict(super().programs(loaded, device))
        fine = programs["fine"]
        return programs | {"fine": replace(fine, code=f"{fine.code}// {self.comment}\n")}


@contextmanager
def busy_core(wanted):
    hog = subprocess.Popen([sys.executable, "-c", "while True: pass" if wanted else ""])
    try:
        yield
    finally:
        hog.kill()
        hog.wait()


def recorded(folder, workload, busy=False, **options):
    """A run that --keep has already is only judged again."""
    if folder.exists():
        return gpuprobe.load(folder)
    with busy_core(busy):
        return gpuprobe.sweep(workload, output=folder, progress=False, **options)


def loads_for(slowdown, run):
    """The ALU load that slows each chunk by so much, in processor time where there is one."""
    samples = run.samples.query("stage == 'fine'")
    times = (samples["time_us"] * samples["cores"].fillna(1)).groupby([samples.chunk, samples.alu])
    curves = {chunk: times.median()[chunk] for chunk in CHUNKS}
    return {
        chunk: round(np.interp(1 + slowdown, curve / curve.iloc[0], curve.index.to_numpy(float)))
        for chunk, curve in curves.items()
    }


def judge(title, pairs, threshold, chunks=None):
    comparisons = [gpuprobe.compare(old, new, threshold) for old, new in pairs]
    verdicts = Counter(each.verdict for each in comparisons)
    ratios = [
        change.ratio
        for each in comparisons
        for change in each.changes
        if change.ratio and change.stage in ("fine", "main")
        if not chunks or change.variant.get("chunk") in chunks
    ]
    counts = "  ".join(f"{v} {verdicts[v]:3}" for v in ("regression", "inconclusive", "pass"))
    size = f"{geometric_mean(ratios):.3f}x ({min(ratios):.3f} to {max(ratios):.3f})"
    print(f"{title:<28} {len(pairs):3} comparisons:  {counts}   measured {size}")


def main(folder, cycles, device):
    software = gpuprobe.devices(device)[0].info.software
    trial = SOFTWARE if software else HARDWARE
    options = {"device": device, "budget": trial.budget}
    axes = {"chunk": CHUNKS, "alu": trial.loads, "clip": "auto", "subgroup": "native"}
    longer = options | {"budget": 4 * trial.budget}
    first = recorded(folder / "loads", "fine", baseline={"chunk": 4}, **axes, **longer)
    loads = loads_for(trial.slowdown, first)
    plans = {"quiet": {}, "busy": {}, "one": {SLOWED: loads[SLOWED]}, "all": loads}
    runs = {name: [] for name in [*plans, *TRIPS]}
    for cycle, name in product(range(cycles), runs):
        busy = name == "busy" or (bool(plans.get(name)) and cycle % 2 == 1)
        label = f"{name}-{cycle}"
        if name in plans:
            workload, values = Planted(plans[name], label), {"chunk": CHUNKS}
        else:
            workload, values = MIXED, {"defines": {"TRIPS": str(TRIPS[name]), "COMMENT": label}}
        runs[name].append(recorded(folder / label, workload, busy, **values, **options))

    quiet, busy, kernel = runs["quiet"], runs["busy"], runs["kernel"]
    print(f"{next(iter(first.manifest.devices))}, {first.manifest.machine}, ", end="")
    print(f"load {os.getloadavg()[1]:.1f}; threshold {trial.threshold:.0%}; ALU loads {loads}")
    judge("unchanged", [*permutations(quiet, 2)], trial.threshold)
    judge("unchanged, a core kept busy", [*product(quiet, busy)], trial.threshold)
    for name, chunks in (("one", [SLOWED]), ("all", CHUNKS)):
        pairs = [*product(quiet, runs[name])]
        judge(f"{trial.slowdown:.0%} planted in {name}", pairs, trial.threshold, chunks)
    judge("the kernel, unchanged", [*permutations(kernel, 2)], trial.threshold)
    judge("the kernel, more trips", [*product(kernel, runs["longer"])], trial.threshold)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--cycles", type=int, default=10)
    parser.add_argument("--keep", type=Path, help="a folder for the runs")
    parser.add_argument("--device")
    arguments = parser.parse_args()
    with TemporaryDirectory() as scratch:
        main(arguments.keep or Path(scratch), arguments.cycles, arguments.device)
