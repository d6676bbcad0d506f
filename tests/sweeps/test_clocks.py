"""Sweeps on devices whose clocks misbehave, simulated in the worker."""

import pytest
from toy import Toy

import gpuprobe

# Passes are really encoded and run, but the stamps come from a model in which each takes a known
# time: a microsecond for each trip of its loop. So these tests do not depend on the host's speed.
MODEL = """
    import re, numpy as np
    from gpuprobe.measure import software_timer
    from gpuprobe.measure import timer
    from gpuprobe.measure.calibration import Calibration
    now, written, reads = [1e12], {{}}, [0]
    def encode_pass(encoder, calls, stamps=None, primers=None):
        for call in calls:
            trips = re.search(r"i < (\\d+)u", call.pipeline.program.code)
            now[0] += 1000 * (int(trips[1]) if trips else 3.3) * ({slowness})
        if stamps:
            written[stamps.end] = now[0]
    def read_stamps(self, count):
        reads[0] += 1
        self._period = {period}
        ticks = np.array([written[index] for index in range(count)]) // {step} * {step} / {period}
        return np.rint(ticks).astype("u8") * np.uint64({valid})
    timer.encode_pass = software_timer.encode_pass = encode_pass
    timer.Timer._read_stamps = read_stamps
    timer.Timer.self_test = lambda *_: Calibration("timestamps", {period}, {step}, 1, {note})
"""


def churn(in_workers, period=1, step=1, note=None, slowness="1", valid="1", **options):
    in_workers(
        MODEL.format(period=period, step=step, note=repr(note), slowness=slowness, valid=valid)
    )
    run = gpuprobe.sweep(Toy(), n=64, work=[20, 50], margin=0.02, **options)
    return run, run.summary().query("stage == 'churn'")


def test_a_period_of_80(in_workers):
    run, rows = churn(in_workers, period=80, step=80)
    assert rows["time_us"].tolist() == pytest.approx([20, 50], rel=0.005)
    assert "2 reached the margin" in str(run)


def test_a_step_of_65_microseconds_is_batched(in_workers):
    run, rows = churn(in_workers, step=65_536, note="coarse")
    assert rows["time_us"].tolist() == pytest.approx([20, 50], rel=0.02)
    assert "coarse" in str(run)


def test_zeros_are_left_out(in_workers):
    run, rows = churn(in_workers, valid="reads[0] % 3 > 0")
    assert rows["time_us"].tolist() == pytest.approx([20, 50], rel=0.001)
    assert run.samples["time_us"].min() > 0


def test_only_zeros_is_a_failure_and_not_a_record_time(in_workers):
    _, rows = churn(in_workers, valid="0")
    assert set(rows["status"]) == {"failed"}
    assert rows["time_us"].isna().all()


def test_drifted_rounds_are_taken_again(in_workers):
    run, rows = churn(in_workers, slowness="5 if 60 <= reads[0] < 120 else 1")
    assert rows["time_us"].tolist() == pytest.approx([20, 50], rel=0.001)
    assert run.samples.query("drifted")["round"].nunique() >= 6
    assert (rows["rounds"] >= 12).all()


def test_a_noisy_sweep_stops_soon_after_it_reaches_its_margin(in_workers):
    # Noise of 10% needs some 250 rounds for a margin of 2%.
    noise = "np.exp(0.1 * np.random.default_rng(reads[0]).standard_normal())"
    _, rows = churn(in_workers, slowness=noise, budget=600)
    assert 100 < rows["rounds"].max() < 500


def test_a_device_without_timestamps_uses_the_wall_clock_and_says_so(monkeypatch):
    monkeypatch.setenv("GPUPROBE_WITHOUT", "timestamp-query,subgroup,shader-f16,limits")
    run = gpuprobe.sweep(Toy(), n=512, work=[20, 50], subgroup="all", budget=0.5)
    assert (run.summary().query("stage == 'churn'")["time_us"] > 0).all()
    assert "Timed by wall clock (the device has no timestamp queries)" in str(run)
