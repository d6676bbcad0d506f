"""Whole sweeps on a simulated hardware GPU, whose clock and timer misbehave."""

from dataclasses import replace

import pytest
import simulated
from simulated import LOW_CLOCK, PASS_US, Gpu
from toy import Toy

import gpuprobe
from gpuprobe.measure.warm_up import WarmUp
from gpuprobe.measure.worker import Worker


@pytest.fixture
def churn(monkeypatch):
    def sweep(budget=25, **device):
        Gpu(**device).install(monkeypatch)
        run = gpuprobe.sweep(Toy(), n=64, work=[20, 50], margin=0.02, budget=budget)
        return run, run.summary().query("stage == 'churn'")

    return sweep


@pytest.fixture
def page(monkeypatch):
    """Makes it a browser's. It has no subgroups, since naga underneath refuses `enable`."""
    monkeypatch.setenv("GPUPROBE_WITHOUT", "subgroup")
    return {"facts": {"runtime": "Safari"}}


def test_times_are_those_of_the_working_clock(churn):
    run, rows = churn()
    assert rows["time_us"].tolist() == pytest.approx([20, 50], rel=0.001)
    assert not run.samples["drifted"].any()


def test_without_warm_up_they_would_be_tight_and_wrong(churn, monkeypatch):
    monkeypatch.setattr(Worker, "keep_busy", lambda worker: None)
    _, rows = churn()
    assert rows["time_us"].tolist() == pytest.approx([20 * LOW_CLOCK, 50 * LOW_CLOCK], rel=0.001)


def test_the_clock_is_raised_again_after_a_pause(monkeypatch):
    gpu, after_round = Gpu().install(monkeypatch), WarmUp.after_round
    pauses = [10]

    def stopped_once(warm_up, controls_us):
        after_round(warm_up, controls_us)
        if gpu.reads >= 5 and pauses:
            gpu.wait(pauses.pop())

    monkeypatch.setattr(WarmUp, "after_round", stopped_once)
    samples = gpuprobe.sweep(Toy(), n=64, work=[20, 50]).samples
    assert not pauses
    assert samples.query("stage == 'churn'")["time_us"].max() == pytest.approx(50, rel=0.001)


def test_the_first_pass_of_cold_code_is_not_counted(churn):
    _, rows = churn(cold_us=1)
    assert rows["time_us"].tolist() == pytest.approx([20, 50], rel=0.001)


def test_a_period_of_80(churn):
    run, rows = churn(period_ns=80, step_ns=80)
    assert rows["time_us"].tolist() == pytest.approx([20, 50], rel=0.005)
    assert "2 reached the margin" in str(run)


@pytest.mark.parametrize(
    "clock",
    [
        {"step_ns": 65_536},
        {"step_ns": 100_000, "jitter_ns": 100_000},
        {"step_ns": 1000, "jitter_ns": 20_000},
        {"step_ns": 100_000, "poll_us": 100_000},
    ],
    ids=str,
)
def test_coarse_or_noisy_stamps_are_batched(churn, page, clock):
    run, rows = churn(**page, **clock)
    assert rows["time_us"].tolist() == pytest.approx([20, 50], rel=0.01)
    assert rows["ratio_low"].iloc[1] < 2.5 < rows["ratio_high"].iloc[1]
    assert "Timed by timestamps (coarse" in str(run)


def test_a_wall_clock_that_is_polled_is_right_or_silent(churn, page):
    page |= {"stamps_work": lambda gpu: False, "slowness": lambda gpu, us: 50, "budget": 3}
    _, rows = churn(poll_us=1000, **page)
    assert rows["time_us"].tolist() == pytest.approx([1000, 2500], rel=0.01)
    assert rows["ratio_low"].iloc[1] < 2.5 < rows["ratio_high"].iloc[1]
    _, rows = churn(poll_us=100_000, **page)
    assert rows["reason"].str.contains("the timer gave no reading").all()


@pytest.mark.parametrize("set_up_us", [30, 2000])
def test_a_set_up_neither_counts_nor_makes_a_batch_too_long(monkeypatch, set_up_us):
    class Unrepeatable(Toy):
        def plan(self, *given):
            plan = super().plan(*given)
            return replace(plan, dispatches=[replace(d, repeatable=False) for d in plan.dispatches])

    def slowness(gpu, us):
        return set_up_us / us * gpu.rng.lognormal(0, 0.05) if us == PASS_US else 1

    gpu = Gpu(step_ns=100_000, slowness=slowness).install(monkeypatch)
    rows = gpuprobe.sweep(Unrepeatable(), n=64, work=[20, 50]).summary().query("stage == 'churn'")
    assert rows["time_us"].tolist() == pytest.approx([20, 50], rel=0.03)
    assert gpu.longest_us < 300_000


@pytest.mark.parametrize("step_ns", [1, 100_000])
def test_a_phone_that_throttles_is_not_heated_without_end(monkeypatch, step_ns):
    def slowness(gpu, us):
        """It loses a tenth of its speed in each second of load, and its clock hunts."""
        load_s = max(gpu.now_s - 1008, 0)
        return min(1.1**load_s, 3) * (1 + 0.15 * (int(gpu.now_s * 2) % 2))

    gpu = Gpu(step_ns=step_ns, slowness=slowness).install(monkeypatch)
    run = gpuprobe.sweep(Toy(), n=64, work=[20, 50], margin=0.0001, budget=4 if step_ns > 1 else 1)
    assert gpu.now_s < 1030
    rows = run.summary().query("stage == 'churn'")
    assert rows["ratio"].iloc[1] == pytest.approx(2.5, rel=0.01)
    assert "as one does that heats" in str(run)


def test_zeros_are_left_out(churn):
    run, rows = churn(stamps_work=lambda gpu: gpu.reads % 3 != 2)
    assert rows["time_us"].tolist() == pytest.approx([20, 50], rel=0.001)
    assert run.samples["time_us"].min() > 0


def test_only_zeros_is_a_failure_and_not_a_record_time(churn):
    _, rows = churn(stamps_work=lambda gpu: not gpu.reads, budget=0.2)
    assert set(rows["status"]) == {"failed"}
    assert rows["time_us"].isna().all()


def test_drifted_rounds_are_taken_again(churn):
    run, rows = churn(slowness=lambda gpu, us: 5 if 10 <= gpu.reads < 25 else 1)
    assert rows["time_us"].tolist() == pytest.approx([20, 50], rel=0.001)
    assert run.samples.query("drifted")["round"].nunique() >= 1
    assert (rows["rounds"] >= 12).all()


def test_a_noisy_sweep_stops_soon_after_it_reaches_its_margin(churn):
    # Noise of 20% in each of four passes needs some 250 samples for a margin of 2%.
    run, _ = churn(slowness=lambda gpu, us: gpu.rng.lognormal(0, 0.2) if us < 100 else 1)
    assert 100 < len(run.samples.query("stage == 'churn' and work == 50")) < 1500


def test_a_clock_that_is_known_to_be_up_is_not_waited_for(monkeypatch):
    monkeypatch.setattr(simulated, "COMPILE_S", 0)
    gpu = Gpu().install(monkeypatch)

    def sweep():
        started = gpu.now_s
        summary = gpuprobe.sweep(Toy(), n=64, work=[20], budget=0.1).summary()
        assert summary["time_us"][1] == pytest.approx(20, rel=0.001)
        return gpu.now_s - started

    cold, warm = sweep(), sweep()
    gpu.wait(60)
    assert warm + 1.5 < min(cold, sweep())


def test_a_device_without_timestamps_uses_the_wall_clock_and_says_so(monkeypatch):
    monkeypatch.setenv("GPUPROBE_WITHOUT", "timestamp-query,subgroup,shader-f16,limits")
    run = gpuprobe.sweep(Toy(), n=512, work=[20, 50], subgroup="all", budget=0.5)
    assert (run.summary().query("stage == 'churn'")["time_us"] > 0).all()
    assert "Timed by wall clock (the device has no timestamp queries)" in str(run)
