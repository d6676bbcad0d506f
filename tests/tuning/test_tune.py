"""Whole searches, on a simulated GPU whose times follow from the variants' values."""

import json
import re
from pathlib import Path

import pytest
import simulated
from simulated import Gpu

import gpuprobe
from gpuprobe.errors import GpuTimeout
from gpuprobe.measure.screening import Screener
from gpuprobe.measure.worker import Worker

# The simulated GPU takes a microsecond for each trip of the loop.
SHADER = """
@group(0) @binding(0) var<storage, read_write> result: array<u32>;
var<workgroup> passed: array<u32, 64>;

@compute @workgroup_size(64)
fn main(@builtin(local_invocation_index) lane: u32) {
    var sum = 0u;
    {% set trips = 21 + 10 * (a - peak) | abs + 4 * (b - 1) | abs - 6 * (fault == "race") %}
    for (var i = 0u; i < {{ trips }}u; i++) { sum = lane; }
    passed[lane] = sum;
    {{ "" if fault == "race" else "workgroupBarrier();" }}
    result[lane] = sum + {{ 1 if fault == "wrong" else 0 }}u + passed[63u - lane] / 64u;
    {{ "undeclared = 1;" if fault == "syntax" }}
}
"""
HOST = """
import numpy as np
def bindings(p, rng): return {"result": np.zeros(64, "u4")}
def workgroups(p): return 1
def expected(p, inputs): return {"result": np.arange(64, dtype="u4")}
"""
EXPERIMENT = """
shader = "k.wgsl"
host = "k.py"
[inputs]
peak = [3]
[axes]
a = [0, 1, 2, 3, 4, 5]
b = [0, 1, 2]
fault = ["none"]
"""
BEST = {"a": 3, "b": 1, "fault": "none"}


@pytest.fixture(autouse=True)
def gpu(own_folder, monkeypatch):
    for name, text in {"k.wgsl": SHADER, "k.py": HOST, "k.toml": EXPERIMENT}.items():
        Path(name).write_text(text)
    monkeypatch.setattr(simulated, "COMPILE_S", 0.05)
    return Gpu().install(monkeypatch)


def tune(**options):
    return gpuprobe.tune("k.toml", **{"budget": 100, "progress": False} | options)


def test_the_winner_and_its_neighbours_are_measured_from_scratch(gpu, monkeypatch):
    screen, state = Screener.screen, {}

    def screen_with_luck(*arguments):
        state["is_screening"] = True
        results = screen(*arguments)
        state.clear()
        return results

    monkeypatch.setattr(Screener, "screen", screen_with_luck)
    gpu.slowness = lambda gpu, us: 0.75 if state and us == 25 else 1
    run = tune()
    rows = run.summary({"stage": "main"})
    assert rows.loc[rows["screened_ratio"].idxmin(), "b"] != 1
    assert run.best == BEST
    [winner] = run.best.winners
    assert (winner.time_us, winner.speedup) == pytest.approx((21, 55 / 21), rel=0.002)
    assert winner.confirmed and winner.traced
    timed = {(row.a, row.b) for row in rows.dropna(subset="ratio_low").itertuples()}
    assert timed >= {(2, 1), (4, 1), (3, 0), (3, 2)}
    assert "a=2" in str(run.explain())
    assert run.plot(x="a").figure
    assert "a=3 b=1" in gpuprobe.report(run)
    assert gpuprobe.compare(run, run).verdict != "regression"


def test_wrong_failed_hanging_and_racy_variants_are_results(monkeypatch):
    run_job = Worker.run

    def hanging(worker, job, *more):
        if any("// hangs" in each.code for each in job.programs.values()):
            assert worker.timeout < 10
            worker._backend.close()
            raise GpuTimeout("no answer")
        return run_job(worker, job, *more)

    monkeypatch.setattr(Worker, "run", hanging)
    Path("k.wgsl").write_text(SHADER + '{{ "// hangs" if fault == "hang" }}')
    faults = ["none", "wrong", "syntax", "race", "hang"]
    run = tune(a=[2, 3], b=[0, 1], fault=faults, where="fault != 'hang' or a + b == 2")
    assert (run.best, run.exit_status) == (BEST, 0)
    rows = run.summary({"stage": "main", "a": 3, "b": 1})
    statuses = dict(zip(rows["fault"], rows["status"], strict=True))
    assert statuses == {"none": "ok", "wrong": "wrong", "syntax": "failed", "race": "wrong"}
    assert "1 timed out" in str(run)


def test_a_large_space_ends_on_time_whatever_the_clock_does(gpu):
    def drifting(gpu, us):
        return max(1, 3 - abs(gpu.now_s - started - 6)) * gpu.rng.uniform(1, 1.01)

    gpu.slowness = drifting
    started = gpu.now_s
    run = tune(a=range(300), b=range(300), peak=0, baseline={"a": 9}, budget=14)
    assert gpu.now_s - started == pytest.approx(13.4, abs=0.4)  # The rest is for reading it.
    rows = run.summary({"stage": "main"})
    true = (21 + 10 * rows["a"] + 4 * abs(rows["b"] - 1)) / 115
    assert rows["screened_ratio"].dropna().tolist() == pytest.approx(
        true[rows["screened_ratio"].notna()].tolist(), rel=0.1
    )
    assert run.manifest.complete


def test_several_inputs_get_a_winner_each_and_a_single_choice(command):
    status, out, _ = command("tune", "k.toml", "-a", "peak=1,2,5", "-a", "b=1", "--format", "json")
    answer = json.loads(out)
    assert (status, [each["best"]["a"] for each in answer["winners"]]) == (0, [1, 2, 5])
    assert answer["best"] == BEST | {"a": 2}
    losses = [each["single_choice_loss"] for each in answer["winners"]]
    assert losses == pytest.approx([10 / 21, 0, 30 / 21], abs=0.01)
    status, _, error = command("export", answer["run"], "-o", "best.wgsl")
    assert (status, "-a peak=1" in error) == (2, True)
    assert command("export", answer["run"], "-o", "best.wgsl", "-a", "peak=5")[0] == 0
    assert "i < 21u" in Path("best.wgsl").read_text()


def test_ctrl_c_keeps_the_best_so_far_and_resume_goes_on(command, monkeypatch):
    screen, tried = Screener.screen, []

    def interrupted(screener, batch, *more):
        if len(tried) > 8 and "resumed" not in tried:
            raise KeyboardInterrupt
        tried.extend(each.variant.name for each in batch)
        return screen(screener, batch, *more)

    monkeypatch.setattr(Screener, "screen", interrupted)
    status, out, _ = command("tune", "k.toml", "-o", "run")
    assert (status, "Best: a=" in out, "--resume" in out) == (130, True, True)
    assert not gpuprobe.load("run").best.winners[0].confirmed
    assert command("export", "run", "-o", "so far.wgsl")[0] == 0
    assert "use `tune --resume`" in command("sweep", "--resume", "-o", "run")[2]
    Path("k.wgsl").write_text(SHADER + "// edited")
    assert "has changed" in command("tune", "--resume", "-o", "run")[2]
    Path("k.wgsl").write_text(SHADER)
    tried.append("resumed")
    assert command("tune", "--resume", "-o", "run")[0] == 0
    run = gpuprobe.load("run")
    assert (run.best, run.manifest.complete, len(run.results.variants)) == (BEST, True, 18)
    assert len(tried) < 18 + 8  # Only the baseline and the leaders are screened again.


def test_without_a_winner_it_says_why(command):
    status, out, _ = command("tune", "k.toml", "-a", "fault=wrong", "-a", "a=1", "-o", "run")
    assert (status, "3 wrong" in out, "no winner" in out) == (1, True, True)
    assert gpuprobe.load("run").best == {}
    assert "no winner" in command("export", "run", "-o", "best.json")[2]
    with pytest.raises(gpuprobe.InputError, match="leaves no variant"):
        tune(where="a > 9", output="none")
    assert not Path("none").exists()
    with pytest.raises(gpuprobe.InputError, match="ended before the device was ready"):
        tune(budget=0.001)


def test_a_large_sweep_tells_its_time_and_points_to_tune(gpu, command, monkeypatch):
    def interrupted(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr("gpuprobe.strategies.grid.Grid.start", interrupted)
    many = ",".join(map(str, range(60)))
    error = command("sweep", "k.toml", "-a", f"a={many}", "-a", f"b={many}")[2]
    minutes = re.search(r"3,600 variants will take about (\d+) minutes. `gpuprobe tune", error)[1]
    assert 1 <= 60 * int(minutes) / (3600 * 2 * simulated.COMPILE_S) < 2  # Each has two builds.
    with pytest.raises(gpuprobe.InputError, match="gpuprobe tune"):
        gpuprobe.sweep("k.toml", a=range(1000), b=range(1000))
