"""Runs `gpuprobe tune` with an empty shader cache, and watches it from outside."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from sweep import with_empty_cache

from .replay import Table

_LOOK_S = 0.1


def resident_mb(process: int) -> float:
    pages = int(Path(f"/proc/{process}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def has_timed(folder: Path) -> bool:
    """Whether a variant besides the baseline has a time."""
    file = folder / "variants.jsonl"
    return file.exists() and file.read_bytes().count(b'"status":"screened"') > 1


def tune(space: Path, budget_s: float, seed: int) -> dict:
    with TemporaryDirectory() as scratch:
        folder, memory, started = Path(scratch, "run"), [], time.perf_counter()
        command = [sys.executable, "-m", "gpuprobe", "tune", space, "--format=json", "-o", folder]
        command += [f"--budget={budget_s}", f"--seed={seed}"]
        with subprocess.Popen(command, env=with_empty_cache(folder), stdout=subprocess.PIPE) as run:
            while run.poll() is None and not has_timed(folder):
                time.sleep(_LOOK_S)
            first_s = time.perf_counter() - started
            while run.poll() is None:
                memory.append(resident_mb(run.pid))
                time.sleep(_LOOK_S)
            answer = json.load(run.stdout)
        took_s, quarters = time.perf_counter() - started, memory[:: len(memory) // 4 + 1]
    print(
        f"first time after {first_s:.1f} s, done after {took_s:.1f} s, "
        f"{sum(answer['variants'].values()):,} tried; "
        f"MB at each quarter: {[*map(round, quarters)]}, at most {max(memory):.0f}"
    )
    return answer["best"]


def report(space: Path, budget_s: float, runs: int) -> None:
    """A winner is judged by the table beside its space, if there is one."""
    table = Table(path) if (path := space.with_suffix(".csv")).exists() else None
    for seed in range(runs):
        best = tune(space, budget_s, seed)
        if table:
            row = table.lattice.row({n: v if type(v) is int else str(v) for n, v in best.items()})
            print(f"{table.ratios[row] / min(table.ratios.values()):.3f}x the optimum: {best}")
