"""Records built-in experiments on one kind of device, replacing its runs in this folder.

python reports/record.py gpu|lavapipe|targets [EXPERIMENT]...
"""

import argparse
import os
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import gpuprobe
from gpuprobe.store.format import MANIFEST, SAMPLES, VARIANTS

HERE = Path(__file__).parent
# For each kind of device: the options of all its runs, then each experiment's own.
OPTIONS: dict[str, dict[str, Any]] = {
    "gpu": {"margin": 0.01, "budget": 2},
    "lavapipe": {"device": "lavapipe", "budget": 5},
    "targets": {"target": "rdna2", "subgroup": "native"},
}
ADRENO = {"target": "adreno-640", "subgroup": 64}
PER_PIXEL = {"accumulate": False}
"""The fine stage that the other devices have by default."""
EXPERIMENTS: dict[str, dict[str, dict[str, Any]]] = {
    "gpu": {
        "fine": PER_PIXEL,
        "occupancy": {},
        "scan": PER_PIXEL,
        "flatten": PER_PIXEL,
        "coverage": {},
        "cull": {},
        "tweaks": PER_PIXEL,
        "commands": PER_PIXEL,
        # The kernels' own sizes suit a software GPU.
        "reduce": {"n": 1 << 25},
        "matmul": {"n": 1024},
        "blur": {"size": 2048},
    },
    # Fewer variants, since lavapipe takes long to compile each.
    "lavapipe": {
        "fine": {
            "chunk": [1, 2, 4, 8],
            "clip": ["none", "local", "buffer", "aliased"],
            "alu": [0, 64],
            "subgroup": "native",
            "budget": 30,
        },
        "occupancy": {"chunk": 4, "live": [0, 64, 192], "shared_pad": [0, 16384]},
        "scan": {"scan_elements": [2, 4], "budget": 20},
        "flatten": {},
        "coverage": {"subgroup": "native", "budget": 8},
        "cull": {"subgroup": "native"},
        "tweaks": {"chunk": 4, "scene": "paths", "budget": 10},
        "commands": {"chunk": 4, "scene": "paths"},
        "reduce": {},
        "matmul": {"budget": 8},
        "blur": {"budget": 3},
    },
    "targets": {
        "fine": {"target": "adreno-640,rdna2", "chunk": 4, "alu": 0},
        "occupancy": ADRENO | {"chunk": 4, "live": [0, 16, 32, 64, 96, 128]},
    },
}


def record(kind: str, experiment: str, folder: Path) -> gpuprobe.Run:
    """The old run goes only once the new one is complete."""
    measure = gpuprobe.compile if kind == "targets" else gpuprobe.sweep
    with TemporaryDirectory() as scratch:
        options = OPTIONS[kind] | EXPERIMENTS[kind][experiment]
        run = measure(experiment, output=Path(scratch, experiment), **options)
        shutil.rmtree(folder, ignore_errors=True)
        keep_results(run, folder)
    return gpuprobe.load(folder)


def keep_results(run: gpuprobe.Run, folder: Path) -> None:
    """Copies a run without its code and outputs, and with only the last line of each variant."""
    lines = []
    for number, whole in enumerate(run.results.variants.values()):
        variant = whole.model_copy(update={"line": number}, deep=True)
        for output in variant.outputs.values():
            output.file = output.slack = None
        for stage in variant.stages.values():
            stage.source = stage.export = stage.assembly = None
            stage.counts = stage.files = stage.uncounted = None
        lines.append(variant.model_dump_json() + "\n")
    manifest = run.manifest.model_copy(
        update={"lines": run.manifest.lines | {VARIANTS: len(lines)}}
    )
    folder.mkdir(parents=True)
    (folder / VARIANTS).write_text("".join(lines), "utf-8")
    (folder / MANIFEST).write_text(manifest.model_dump_json(indent=1) + "\n", "utf-8")
    if (run.folder / SAMPLES).exists():
        shutil.copy(run.folder / SAMPLES, folder)


def require_hardware() -> None:
    adapter = gpuprobe.devices(os.environ.get("GPUPROBE_DEVICE"))[0]
    if adapter.info and adapter.info.software:
        raise gpuprobe.InputError(f"{adapter.name} is a software GPU: record `lavapipe`")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("kind", choices=EXPERIMENTS)
    parser.add_argument("experiments", nargs="*", help="by default, all")
    arguments = parser.parse_args()
    known = EXPERIMENTS[arguments.kind]
    if unknown := [name for name in arguments.experiments if name not in known]:
        parser.error(f"{unknown[0]} is not one of {', '.join(known)}")
    statuses = []
    try:
        if arguments.kind == "gpu":
            require_hardware()
        for experiment in arguments.experiments or known:
            run = record(arguments.kind, experiment, HERE / arguments.kind / experiment)
            print(run, flush=True)
            statuses.append(run.exit_status)
    except gpuprobe.InputError as error:
        parser.error(str(error))
    return max(statuses)


if __name__ == "__main__":
    raise SystemExit(main())
