"""The estimates, on samples whose truth is known."""

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from gpuprobe.analysis.timings import drifted, timings
from gpuprobe.measure.stopping import Purpose, StoppingRule
from gpuprobe.model.device import Calibration
from gpuprobe.stats.estimates import Means, replicated_means, trimmed_means
from gpuprobe.stats.student import student
from gpuprobe.store.format import Sample, StageRecord, VariantRecord

TRUTH = np.array([1.0, 0.5, 1.02, 3.0, *np.linspace(0.8, 2, 16)])


def estimate(
    seed=0,
    rounds=24,
    noise=0.01,
    clock=None,
    outliers=0.0,
    placement=0.0,
    step_us=None,
    is_replicated=False,
):
    """Simulates a sweep whose baseline takes 100 µs. `clock` gives the slowness at each moment."""
    rng = np.random.default_rng(seed)
    series = [("variant", 0, v, 100 * ratio) for v, ratio in enumerate(TRUTH)]
    series += [("twin", twin, 0, 100.0) for twin in range(1, 5)]
    series = [(*who, us * np.exp(rng.normal(0, placement))) for *who, us in series]
    control = ("control", 0, -1, 50.0)
    samples = []
    for number in range(rounds):
        taken = series + series[:1] * 4
        order = [taken[index] for index in rng.permutation(len(taken))]
        order = [control, *order[:12], control, *order[12:], control]
        for place, (role, twin, variant, us) in enumerate(order):
            at = number + place / len(order)
            us *= (clock(at) if clock else 1) * np.exp(rng.normal(0, noise))
            us *= 8 if rng.random() < outliers else 1
            us = round(us / step_us) * step_us if step_us else us
            stage = "control" if role == "control" else "frame"
            samples.append(Sample(0, number, at, 0, role, twin, variant, stage, us, None, number))
    table = pd.DataFrame(samples)
    table["drifted"] = drifted(table)
    variants = {
        v: VariantRecord(
            id=v,
            device="d",
            values={},
            status="ok",
            baseline=0,
            stages={"frame": StageRecord(timed_as=(v, "frame"))},
        )
        for v in range(len(TRUTH))
    }
    timer = Calibration("timestamps", 1, 1000 * step_us) if step_us else None
    result = timings(table, variants, timer, is_replicated)
    return result[result["twin"] == 0], set(table.loc[table["drifted"], "round"])


def covered(result):
    return ((result["ratio_low"] <= TRUTH) & (result["ratio_high"] >= TRUTH))[1:].mean()


@pytest.mark.parametrize("freedom", [1, 2, 2.5, 7, 40.3, 5000, np.inf])
def test_students_t_agrees_with_scipy(freedom):
    for tail in (0.25, 0.025, 0.0005, 1e-5 if freedom >= 2 else 0.001):
        assert student(freedom, 1 - 2 * tail) == pytest.approx(stats.t.isf(tail, freedom), 0.002)


def test_trimmed_means_agree_with_scipy():
    rng = np.random.default_rng(1)
    groups = [rng.standard_t(3, size) for size in (5, 11, 40)]
    series = np.repeat([0, 1, 2], [5, 11, 40])
    order = rng.permutation(len(series))
    means = trimmed_means(series[order], np.concatenate(groups)[order], 4)
    for index, group in enumerate(groups):
        assert means.mean[index] == pytest.approx(stats.trim_mean(group, 0.2))
        # Against a constant, Yuen's two-sample statistic has only this group's error in it.
        yuen = stats.ttest_ind(group, np.zeros(9), trim=0.2, equal_var=False).statistic
        assert means.mean[index] / means.error[index] == pytest.approx(yuen)
    assert np.isnan(means.mean[3])


@pytest.mark.parametrize(
    "trouble",
    [
        {},
        {"outliers": 0.04},
        {"placement": 0.01, "noise": 0.004},
        {"rounds": 5},
        {"is_replicated": True},
        {"is_replicated": True, "placement": 0.01, "noise": 0.004},
    ],
)
def test_intervals_cover_about_as_often_as_they_claim(trouble):
    coverage = np.mean([covered(estimate(seed, **trouble)[0]) for seed in range(30)])
    assert 0.88 <= coverage <= 0.995


def test_outliers_do_not_move_the_ratios():
    result, _ = estimate(outliers=0.05)
    np.testing.assert_allclose(result["ratio"], TRUTH, rtol=0.015)


def test_a_fall_of_the_clock_is_flagged_and_left_out():
    result, flagged = estimate(clock=lambda at: 5.5 if 6.8 < at < 19.3 else 1)
    assert flagged == set(range(6, 20))
    np.testing.assert_allclose(result["time_us"], 100 * TRUTH, rtol=0.02)


def test_a_slow_drift_cancels_in_the_ratios():
    result, _ = estimate(rounds=60, clock=lambda at: 1 + at / 200)
    np.testing.assert_allclose(result["ratio"], TRUTH, rtol=0.015)


def test_a_steady_clock_flags_nothing():
    assert not any(estimate(seed)[1] for seed in range(10))


def test_equal_readings_of_a_stepping_clock_are_not_certainty():
    result, _ = estimate(noise=1e-5, step_us=0.9)
    assert (result["ratio_high"] > result["ratio_low"])[1:].all()
    assert covered(result) > 0.7


def test_the_noise_floor_shows_what_rounds_cannot_remove():
    quiet, placed = (estimate(noise=0.002, placement=p)[0]["noise_floor"].max() for p in (0, 0.02))
    assert quiet < 0.004
    assert placed > 0.01


def stops(errors, count, best=False, means=(0, -1, 1)):
    errors, counts = np.array(errors), np.full(3, count)
    ratios = Means(np.array(means, float), errors, np.full(3, 30), counts, counts, errors)
    return StoppingRule(Purpose.FOCUS, 1, 0.01, best, True).verdicts(
        ratios, np.ones(3, bool), np.zeros(3, bool)
    )


def test_series_stop_together_until_they_have_many_samples():
    assert stops([0, 0.001, 0.001], 5) == [None] * 3
    assert stops([0, 0.001, 0.001], 15) == ["tight"] * 3
    assert stops([0, 0.001, 0.1], 15) == [None] * 3
    assert stops([0, 0.001, 0.1], 50) == ["tight", "tight", None]


def test_only_clearly_slow_series_are_dropped():
    assert stops([0, 0.05, 0.05], 6, best=True) == ["slow", None, "slow"]
    assert stops([0, 0.05, 0.05], 6, best=True, means=(0, -0.1, 0.1)) == [None] * 3


@pytest.mark.parametrize("between", [0, 0.002, 0.005, 0.01, 0.03])
def test_intervals_hold_although_each_series_stops_once_it_is_tight(between):
    size, most, rounds = 300, 200, 6
    rng = np.random.default_rng(0)
    values = rng.normal(0, between, (most, size, 1)) + rng.normal(0, 0.01, (most, size, rounds))
    replicates, series, _ = np.indices(values.shape)
    rule, taken = StoppingRule(Purpose.FOCUS, 1, 0.005, False, False), np.full(size, most)
    look = 1
    while look <= most and (taken >= look).any():
        kept = replicates < np.minimum(taken, look)[series]
        means = replicated_means(series[kept], replicates[kept], values[kept], size)
        stopped = [bool(each) for each in rule.verdicts(means, *np.ones((2, size), bool))]
        taken, look = np.where(stopped, np.minimum(taken, look), taken), rule.next_look(look)
    assert 0.9 < np.mean(np.abs(means.mean) <= means.margin()) < 0.998


@pytest.mark.parametrize(
    ("is_strict", "error", "stop"),
    [(False, 0.005, "wide"), (True, 0.005, None), (False, 0.008, None)],
)
def test_one_straggler_in_many_keeps_a_wider_interval_unless_a_margin_was_asked_for(
    is_strict, error, stop
):
    errors, counts = np.array([0.001] * 11 + [error]), np.full(12, 30)
    ratios = Means(np.zeros(12), errors, counts, counts, counts, errors)
    rule = StoppingRule(Purpose.FOCUS, 1, 0.006, False, False, is_strict)
    assert rule.verdicts(ratios, *np.ones((2, 12), bool)) == ["tight"] * 11 + [stop]


@pytest.mark.parametrize(
    ("has_scratch", "expected"),
    [
        ([0, 0, 1], ["tight", "tight", None]),
        ([0, 1, 1], ["tight", None, None]),
        ([0] * 3, [None] * 3),
    ],
)
def test_a_tight_series_waits_only_for_those_with_its_own_kind_of_replicate(has_scratch, expected):
    errors, counts = np.array([0.001, 0.001, 0.02]), np.full(3, 12)
    ratios = Means(np.zeros(3), errors, counts, counts, counts, errors)
    rule = StoppingRule(Purpose.FOCUS, 1, 0.01, False, False)
    assert rule.verdicts(ratios, np.ones(3, bool), np.array(has_scratch, bool)) == expected
