"""On a software GPU, other virtual machines can slow a run in ways that no control shows."""

import json
import shutil
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import gpuprobe

SHADER = """
    // {{ COMMENT }}
    override TRIPS: u32;
    @group(0) @binding(0) var<storage> given: array<u32>;
    @group(0) @binding(1) var<storage, read_write> result: array<u32>;
    @compute @workgroup_size(64) fn main(@builtin(global_invocation_id) id: vec3u) {
        var sum = 0u;
        for (var trip = 0u; trip < TRIPS; trip++) { sum |= given[id.x + 64 * trip]; }
        result[id.x] = min(sum, 1u) + id.x;
    }"""
HOST = """
import numpy as np
def bindings(p, rng): return {"given": np.ones(8192, "u4"), "result": np.zeros(4096, "u4")}
def workgroups(p): return 64
"""
TRIPS = {"old": 32, "as much": 32, "a little more": 33, "more": 48, "less": 16}
ROUNDS = 24


@pytest.fixture(scope="module")
def runs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("neighbours")
    (folder / "k.wgsl").write_text(SHADER)
    (folder / "k.py").write_text(HOST)
    (folder / "k.toml").write_text('shader = "k.wgsl"\nhost = "k.py"\n')
    for name, trips in TRIPS.items():
        defines = {"TRIPS": str(trips), "COMMENT": name}
        gpuprobe.sweep(folder / "k.toml", defines=defines, budget=0.1, output=folder / name)
    return folder


def retimed(run, slower=1.0, calm_rounds=0, clock=1.0):
    """A copy of a real run, with modelled samples. In its first rounds, nothing slows it."""
    folder = shutil.copytree(run, run.name, dirs_exist_ok=True)
    real = pd.read_csv(f"{folder}/samples.csv").query("round == 0")
    samples = pd.concat(real.assign(round=n, replicate=n) for n in range(ROUNDS))
    is_slowed = (samples["role"] != "control") & (samples["round"] >= calm_rounds)
    noise = np.random.default_rng(len(run.name)).lognormal(0, 0.005, len(samples))
    times = 1000 * clock * np.where(is_slowed, slower, 1) * noise
    samples = samples.assign(time_us=times, cores=2, line=range(len(samples)))
    samples.to_csv(f"{folder}/samples.csv", index=False)
    manifest = json.loads((run / "manifest.json").read_text())
    manifest["lines"]["samples.csv"] = len(samples)
    Path(folder, "manifest.json").write_text(json.dumps(manifest))
    return folder


@pytest.mark.parametrize(
    ("new", "how", "verdict"),
    [
        ("as much", {}, "pass"),
        ("as much", {"slower": 1.5}, "inconclusive"),
        ("as much", {"slower": 1.5, "calm_rounds": 2}, "pass"),
        ("a little more", {"clock": 1.04}, "pass"),
        ("a little more", {"slower": 1.5, "calm_rounds": 12}, "pass"),
        ("a little more", {"slower": 1.5, "calm_rounds": 2}, "inconclusive"),
        ("a little more", {"slower": 1.5}, "regression"),
        ("more", {"slower": 1.5}, "regression"),
        ("more", {"slower": 1.07, "clock": 0.93}, "inconclusive"),
        ("more", {"slower": 0.7}, "inconclusive"),  # Neighbours must have slowed the old run.
    ],
)
def test_a_change_of_time_must_agree_with_the_counts(runs, new, how, verdict):
    assert gpuprobe.compare(retimed(runs / "old"), retimed(runs / new, **how)).verdict == verdict


@pytest.mark.parametrize(
    ("new", "verdict"), [("a little more", "inconclusive"), ("more", "regression")]
)
def test_samples_that_overlap_need_plainly_more_work(runs, new, verdict):
    old = retimed(runs / "old", slower=2, calm_rounds=18)
    assert gpuprobe.compare(old, retimed(runs / new, 1.5)).verdict == verdict


@pytest.mark.parametrize(("new", "verdict"), [("as much", "unchanged"), ("less", "improvement")])
def test_a_gain_must_agree_with_the_counts(runs, new, verdict):
    changes = gpuprobe.compare(retimed(runs / "old"), retimed(runs / new, 0.6)).changes
    assert {each.verdict for each in changes if each.kind == "time"} == {verdict}
