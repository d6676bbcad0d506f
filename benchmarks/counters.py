"""gpuprobe's counts against Nsight Compute's counters for CUDA twins of the same kernels.

    python benchmarks/counters.py record FILE     on an NVIDIA GPU, with nvcc and ncu
    python benchmarks/counters.py compare FILE    anywhere; it counts for nvidia-ampere

causes/twins.json was recorded on an H200. Both sides get the same data, of a software GPU's size.
Active lanes are weighed by machine instructions there, and by an estimate of those here.
"""

import argparse
import csv
import json
import subprocess
from collections import defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace

import causes
import numpy as np
from causes import host

import gpuprobe
from gpuprobe.counts.lines import active_lanes, mean
from gpuprobe.counts.rates import issued

SHRINK, CLOSE = 64, 0.05
WORKGROUPS = {
    "transpose.wgsl": (16, 16),
    "chunks.wgsl": (256, 1),
    "smooth.wgsl": (32, 8),
    "tiles.comp": (32, 8),
    "gram.comp": (32, 8),
    "materials.wgsl": (256, 1),
    "rare.comp": (256, 1),
    "narrow.wgsl": (4, 1),
    "exits.wgsl": (256, 1),
    "parity.comp": (8, 1),
    "ragged.comp": (128, 1),
    "serial.comp": (256, 1),
    "tally.comp": (256, 1),
    "tree.comp": (256, 1),
}
KINDS = {"load": "ld", "store": "st"}
RATIOS = {
    **{
        f"sectors per {kind}": (
            f"l1tex__t_sectors_pipe_lsu_mem_global_op_{op}.sum",
            f"l1tex__t_requests_pipe_lsu_mem_global_op_{op}.sum",
        )
        for kind, op in KINDS.items()
    },
    **{
        f"bank ways per {kind}": (
            f"l1tex__data_pipe_lsu_wavefronts_mem_shared_op_{op}.sum",
            f"smsp__inst_executed_op_shared_{op}.sum",
        )
        for kind, op in KINDS.items()
    },
    "mean lanes": ("smsp__thread_inst_executed.sum", "smsp__inst_executed.sum"),
}


def launch(shader: str, folder: Path) -> str:
    """Writes a twin's data, and gives its line for the file of launches."""
    p = SimpleNamespace(shader=shader, shrink=SHRINK, workgroup_size=(*WORKGROUPS[shader], 1))
    name, shape, _ = host.chosen(p)
    host.bindings(p, np.random.default_rng(0))[shape.source].tofile(folder / name)
    return " ".join(map(str, [name, *(*host.workgroups(p), 1)[:2], *WORKGROUPS[shader], name]))


def tables(folder: Path, name: str, *options: str) -> list[list[str]]:
    """Runs the twins under ncu, and gives the rows that it prints."""
    log = folder / f"{name}.csv"
    command = ["ncu", "--clock-control=none", "--csv", f"--log-file={log}", *options, "./a.out"]
    if subprocess.run(command, cwd=folder).returncode:
        raise SystemExit(f"ncu read no counters:\n{log.read_text()}")
    return [*csv.reader(line for line in log.read_text().splitlines() if line.startswith('"'))]


def median_lanes(executions: list[tuple[float, float]]) -> float:
    """From the executions of each instruction by lanes, and by subgroups."""
    by_lanes, by_subgroups = np.transpose([each for each in executions if each[1]])
    lanes = by_lanes / by_subgroups
    return float(np.quantile(lanes, 0.5, weights=by_subgroups, method="inverted_cdf"))


def record(folder: Path) -> dict[str, dict[str, float]]:
    source = causes.FOLDER.absolute() / "twins.cu"
    subprocess.run(["nvcc", "-arch=native", "--use_fast_math", source], cwd=folder, check=True)
    (folder / "launches").write_text("\n".join(launch(shader, folder) for shader in WORKGROUPS))
    metrics = ",".join(metric for pair in RATIOS.values() for metric in pair)
    header, *rows = tables(folder, "kernels", f"--metrics={metrics}", "--print-units=base")
    values, executions = defaultdict(dict), defaultdict(list)
    for row in (dict(zip(header, each, strict=False)) for each in rows):
        values[row["Kernel Name"]][row["Metric Name"]] = number(row["Metric Value"])
    for row in tables(folder, "instructions", "--section=SourceCounters", "--page=source"):
        if row[0] == "Kernel Name":
            name = row[1]
        elif row[0] == "Address":
            columns = [row.index(f"{who}Instructions Executed") for who in ("Thread ", "")]
        else:
            executions[name].append([number(row[each]) for each in columns])

    def figures(name: str) -> dict[str, float]:
        sums = {figure: [values[name][each] for each in pair] for figure, pair in RATIOS.items()}
        ratios = {figure: total / count for figure, (total, count) in sums.items() if count}
        return ratios | {"median lanes": median_lanes(executions[name])}

    return {shader: figures(Path(shader).stem) for shader in WORKGROUPS}


def number(text: str) -> float:
    return float(text.replace(",", ""))


def counted(shader: str, folder: Path) -> dict[str, float]:
    """The same figures. Like the counters, they are over the whole kernel."""
    values = {"shader": shader, "shrink": SHRINK}
    run = gpuprobe.profile(
        causes.EXPERIMENT, axes=values, target="nvidia-ampere", output=folder, progress=False
    )
    counts, figures = run.profile().stages[0].counts, {}
    sites = [each for each in counts.sites if each.requests]
    for kind in KINDS:
        for words, field in (("sectors", "sectors"), ("bank ways", "ways")):
            figures[f"{words} per {kind}"] = mean((s for s in sites if s.kind == kind), field)
    executions = [issued(counts, s) * np.array([s.executions, s.requests]) for s in sites]
    figures["mean lanes"] = counts.vendor.lanes * active_lanes(counts)
    figures["median lanes"] = median_lanes(executions)
    return figures


def compare(recorded: dict[str, dict[str, float]], folder: Path) -> None:
    errors = []
    print(f"{'':36}{'ncu':>6} {'gpuprobe':>9}")
    for shader, counters in recorded.items():
        figures = counted(shader, folder / shader)
        for figure, theirs in counters.items():
            ours = figures[figure] or np.nan
            errors.append(ours / theirs - 1)
            print(f"{shader:16}{figure:20}{theirs:6.2f} {ours:9.2f} {errors[-1]:+7.1%}")
    print(f"{sum(abs(each) <= CLOSE for each in errors)} of {len(errors)} are within {CLOSE:.0%}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=["record", "compare"])
    parser.add_argument("file", type=Path)
    arguments = parser.parse_args()
    with TemporaryDirectory() as scratch:
        if arguments.action == "record":
            arguments.file.write_text(json.dumps(record(Path(scratch)), indent=2) + "\n")
        else:
            compare(json.loads(arguments.file.read_text()), Path(scratch))
