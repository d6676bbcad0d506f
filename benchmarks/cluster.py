"""How `compile --cluster` scales with the nodes' cores, and how fast one process merges parts.

python benchmarks/cluster.py [ADDRESS]

Without an address it starts a cluster on loopback, whose nodes are each held to one core of this
machine, and adds them one by one. That needs Linux.
"""

import os
import subprocess
import sys
import tempfile
import time
from itertools import count
from pathlib import Path
from statistics import median

import gpuprobe
from gpuprobe.store.devices import GpuRecord
from gpuprobe.store.relay import File, Merger
from gpuprobe.strategies.tuning.journal import WrittenJournal

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from local_cluster import QUIET, LocalCluster

AXES = ["chunk=1,2,4,8,16", "subgroup=native", "clip=none,local,buffer,aliased"]
AXES += ["alu=" + ",".join(map(str, range(60)))]
REPEATS, MERGED = 3, 5000


def compiled(title, *options, prefix=()):
    command = [*prefix, sys.executable, "-m", "gpuprobe", "compile", "--target", "rdna3", *options]
    seconds = []
    for _ in range(REPEATS):
        with tempfile.TemporaryDirectory() as folder:
            started = time.perf_counter()
            arguments = [*command, "-o", folder, *(f"-a{axis}" for axis in AXES)]
            subprocess.run(arguments, check=True, capture_output=True)
            seconds.append(time.perf_counter() - started)
            run = gpuprobe.load(folder)
    variants, each = len(run.results.variants), ", ".join(f"{s:.1f}" for s in seconds)
    print(f"{title}: {variants} variants in {median(seconds):.1f} s ({each})", flush=True)
    return run


def merged(run):
    """Each variant comes with a shader of its own."""
    record, manifest = run.results.variants[0], run.manifest.model_copy(update={"complete": False})
    with tempfile.TemporaryDirectory() as folder:
        with WrittenJournal([], Path(folder), manifest) as journal:
            merger, started = Merger(journal, record.device, count(1)), time.process_time()
            merger.add(GpuRecord(device="", host="", adapter="", machine="", timer=None))
            for number in range(MERGED):
                merger.add(File(f"code/{number}.wgsl", bytes(10_000)))
                merger.add(record.model_copy(update={"id": number, "values": {"alu": number}}))
        print(f"merging: {MERGED / (time.process_time() - started):,.0f} variants a second of CPU")


if sys.argv[1:]:
    merged(compiled(sys.argv[1], "--cluster", sys.argv[1]))
    sys.exit()
os.environ.update(QUIET)
cores = sorted(os.sched_getaffinity(0))
compiled("no cluster, 1 core", prefix=["taskset", "-c", str(cores[0])])
compiled(f"no cluster, {len(cores)} cores")
with LocalCluster() as cluster:
    for nodes, core in enumerate(cores, 1):
        cluster.add_node(prefix=["taskset", "-c", str(core)])
        if nodes.bit_count() == 1 or nodes == len(cores):
            run = compiled(f"{nodes} x 1 core", "--cluster", cluster.address)
merged(run)
