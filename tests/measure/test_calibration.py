import numpy as np
import pytest

from gpuprobe.stats.timestamps import calibrate, durations_us

LONG_US = 20_000


def stamps(lengths_us, period, step=None, seed=0):
    """The ticks that a clock would give around passes of these lengths."""
    rng = np.random.default_rng(seed)
    gaps = rng.uniform(2, 9, len(lengths_us))
    ns = 1e12 + 1000 * np.cumsum(np.column_stack([gaps, lengths_us]).ravel())
    step = step or period
    return np.rint(ns // step * step / period).astype("u8")


def self_test(period, step=None, claimed=None, spoil=lambda ticks: ticks):
    short = spoil(stamps(np.full(64, 4.0), period, step))
    long = spoil(stamps(np.full(5, LONG_US), period, step, seed=1))
    return calibrate(claimed or period, short, long, np.full(5, LONG_US * 1.01))


def test_ticks_are_scaled_by_the_period():
    assert durations_us(stamps([100.0, 250.0], 80), 80) == pytest.approx([100, 250], abs=0.08)
    timer = self_test(80)
    assert (timer.is_direct, timer.step_ns) == (True, 80)
    assert timer.wall_ratio == pytest.approx(0.99, abs=0.01)


def test_a_step_of_several_ticks_is_found():
    assert self_test(1, step=32).step_ns == 32


def test_a_wrong_period_gives_way_to_the_wall_clock():
    timer = self_test(80, claimed=1)
    assert timer.mode == "wall clock"
    assert "0.012" in timer.note


@pytest.mark.parametrize("step", [65_536, 65_104.17])
def test_a_coarse_step_asks_for_batches(step):
    timer = self_test(1, step=step)
    assert (timer.mode, timer.is_direct) == ("timestamps", False)
    assert timer.step_ns == pytest.approx(step, rel=0.001)


@pytest.mark.parametrize("spoil", [np.zeros_like, np.flip, np.ones_like])
def test_useless_stamps_give_way_to_the_wall_clock(spoil):
    assert self_test(1, spoil=spoil).mode == "wall clock"


def test_zero_and_negative_durations_are_no_readings():
    read = durations_us(np.array([5, 5, 9, 7, 0, 800, 1000, 3000], "u8"), 1)
    np.testing.assert_array_equal(read, [np.nan, np.nan, np.nan, 2])
