"""Sweeps that are cut short, and folders that are taken."""

import os
import random
import resource
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

import gpuprobe

SHADER = """
override work: u32;
@group(0) @binding(0) var<storage, read> given: array<u32>;
@group(0) @binding(1) var<storage, read_write> result: array<u32>;
@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
    var state = id.x;
    for (var i = 0u; i < work; i++) { state = (state * 1664525u + 1u) >> 1u; }
    result[id.x] = given[id.x] + u32(state == given[0] - 1u);
}
"""
HOST = """
import numpy as np
def bindings(p, rng): return {"given": np.arange(p.n, dtype="u4"), "result": np.zeros(p.n, "u4")}
def workgroups(p): return (p.n // 64,)
"""
EXPERIMENT = """
shader = "k.wgsl"
host = "k.py"
budget = 0.3
margin = 0.0001
inputs.n = [256, 512]
axes.work = [50, 100, 200]
"""
RUN = Path("run")


@pytest.fixture(autouse=True)
def experiment(own_folder):
    for name, text in [("k.wgsl", SHADER), ("k.py", HOST), ("k.toml", EXPERIMENT)]:
        Path(name).write_text(text)


def start(*options, folder=RUN, **popen):
    command = [sys.executable, "-m", "gpuprobe", "sweep", "k.toml", "-o", folder, *options]
    return subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, **popen
    )


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.002)


def children(process):
    tasks = Path(f"/proc/{process.pid}/task").glob("*/children")
    return [int(pid) for task in tasks for pid in task.read_text().split()]


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except (FileNotFoundError, ProcessLookupError):
        return False


def size(path):
    return path.stat().st_size if path.exists() else 0


def assert_finished(folder=RUN):
    run = gpuprobe.load(folder)
    summary = run.summary()
    assert run.manifest.complete
    assert summary["variant"].nunique() == 6
    assert summary["status"].eq("ok").all()
    assert summary["ratio"].notna().all()
    # No round, and so no ratio, spans two sittings.
    assert run.samples.groupby("round")["block"].nunique().eq(1).all()


def test_a_sweep_killed_at_20_random_moments(cli):
    rng, interrupted = random.Random(0), []
    for moment in range(20):
        folder = Path(f"run{moment}")
        sweep = start(folder=folder)
        # By progress, not by the clock, so that the moments spread out on any machine.
        file, least = rng.choice(
            [("manifest.json", 1), ("variants.jsonl", rng.randint(1, 4000)), ("samples.csv", 1)]
        )
        wait_for(lambda: size(folder / file) >= least or sweep.poll() is not None)  # noqa: B023
        time.sleep(rng.uniform(0, 0.05))
        workers, stored = children(sweep), size(folder / "samples.csv")
        sweep.send_signal(
            rng.choice([signal.SIGKILL, signal.SIGKILL, signal.SIGINT, signal.SIGTERM])
        )
        assert "Traceback" not in sweep.communicate()[1]
        wait_for(lambda: not any(map(is_running, workers)))  # noqa: B023
        run = gpuprobe.load(folder)
        assert len(run.results.whole_lines("samples.csv")) >= stored
        assert run.manifest.complete or "incomplete" in str(run)
        interrupted += [folder] * (not run.manifest.complete)
    assert len(interrupted) >= 10
    for folder in interrupted[:4]:
        before = gpuprobe.load(folder).results.whole_lines("samples.csv")
        cli("sweep", "--resume", "-o", folder)
        assert_finished(folder)
        assert (folder / "samples.csv").read_bytes().startswith(before)


def test_a_killed_worker_is_replaced():
    sweep = start()
    wait_for(lambda: size(RUN / "samples.csv"))
    os.kill(children(sweep)[0], signal.SIGKILL)
    sweep.communicate()
    assert sweep.returncode == 0
    assert_finished()


def test_a_full_disk_leaves_a_run_that_resumes(cli):
    sweep = start("--budget", "20")
    wait_for(lambda: size(RUN / "samples.csv") > 6000)
    full = size(RUN / "samples.csv") + 1001
    resource.prlimit(sweep.pid, resource.RLIMIT_FSIZE, (full, full))
    errors = sweep.communicate()[1]
    assert sweep.returncode == 2
    assert "cannot write" in errors.splitlines()[-1]
    assert "incomplete" in cli("show", RUN).stdout
    assert len(gpuprobe.load(RUN).samples) > 100
    cli("sweep", "--resume", "-o", RUN, "--budget", "0.2")
    assert_finished()


def test_a_folder_is_written_by_one_sweep_and_resumed_only_unchanged(cli):
    sweep = start("--budget", "60")
    wait_for(lambda: size(RUN / "samples.csv"))
    sweep.send_signal(signal.SIGSTOP)
    assert "being written by another" in cli("sweep", "--resume", "-o", RUN, status=2).stderr
    sweep.kill()
    sweep.communicate()
    before = {path: path.read_bytes() for path in RUN.rglob("*") if path.is_file()}

    assert "is not empty" in cli("sweep", "k.toml", "-o", RUN, status=2).stderr
    for file, old, new in [
        (Path("k.wgsl"), "1664525u", "22695477u"),
        (Path("k.py"), "np.arange(p.n,", "np.arange(1, p.n + 1,"),
        (RUN / "manifest.json", '"driver": "', '"driver": "older '),
    ]:
        text = file.read_text()
        file.write_text(text.replace(old, new))
        assert "has changed" in cli("sweep", "--resume", "-o", RUN, status=2).stderr
        file.write_text(text)
    assert before == {path: path.read_bytes() for path in RUN.rglob("*") if path.is_file()}
