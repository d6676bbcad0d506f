import json
import shutil
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from analysis.synthetic import statistics, write_run
from markdown_it import MarkdownIt
from PIL import Image

import gpuprobe

AXES = {"a": list(range(12))}


def setting(key, value):
    def edit(manifest):
        (device,) = manifest["devices"].values()
        (manifest if key in manifest else device)[key] = value
        manifest["devices"] = {device["name"]: device}

    return edit


def compared(time=lambda a: 100, threshold=0.05, old=None, **new):
    before = write_run("old", AXES, **(old or {}))
    return gpuprobe.compare(before, write_run("new", AXES, time, **{"seed": 1} | new), threshold)


def slower(comparison):
    return [each.variant for each in comparison.changes if each.verdict == "regression"]


@pytest.mark.parametrize(
    ("time", "new", "verdict"),
    [
        (lambda a: 100, {}, "pass"),
        (lambda a: 103, {}, "pass"),
        (lambda a: 70, {}, "pass"),
        (lambda a: 108, {}, "regression"),
        (lambda a: 100, {"noise": 0.3, "rounds": 4}, "inconclusive"),
        (lambda a: 130, {"clock": 1.3}, "inconclusive"),
        (lambda a: 100, {"clock": 0.8}, "inconclusive"),  # a faster clock may hide a slowdown
        (lambda a: 160, {"clock": 1.3}, "regression"),
        (lambda a: 130, {"clock": 1.3, "seed": 0}, "pass"),  # the same code, at a slower clock
        (lambda a: 130, {"edit": setting("machine", "another")}, "inconclusive"),
        (lambda a: 70, {"edit": setting("machine", "another"), "seed": 0}, "inconclusive"),
        (lambda a: 130, {"edit": setting("driver", "another")}, "inconclusive"),
        (lambda a: 100 + 30 * a, {"edit": setting("name", "another GPU")}, "inconclusive"),
        (lambda a: 100 if a == 3 else 50, {}, "pass"),  # the others got faster
    ],
)
def test_verdicts_on_time(time, new, verdict):
    comparison = compared(time, **new)
    assert comparison.verdict == verdict
    assert ("edit" in new) == any("differ: " in note for note in comparison.notes)


@pytest.mark.parametrize(
    "new", [{"clock": 1.3}, {"edit": setting("machine", "another"), "clock": 1.3}]
)
@pytest.mark.parametrize("culprit", [0, 7])
def test_one_slower_variant_stands_out_on_a_slower_machine(new, culprit):
    assert slower(compared(lambda a: 145 if a == culprit else 130, **new)) == [{"a": culprit}]


@pytest.mark.parametrize(("time_us", "verdict"), [(100, "pass"), (125, "regression")])
def test_a_busy_core_neither_fakes_nor_hides_a_slowdown(time_us, verdict):
    assert compared(lambda a: time_us, 0.1, {"busy": 1}, busy=2).verdict == verdict


@pytest.mark.parametrize(
    ("step_ns", "time_us", "verdict"),
    [(1, 106, "regression"), (2000, 106, "inconclusive"), (2000, 115, "regression")],
)
def test_one_step_of_the_timer_makes_no_regression(step_ns, time_us, verdict):
    timer = {"edit": setting("timer", {"mode": "timestamps", "period_ns": 1, "step_ns": step_ns})}
    assert compared(lambda a: time_us if a == 3 else 100, old=timer, **timer).verdict == verdict


def test_a_software_gpu_timed_by_the_clock_alone_proves_no_shared_slowdown():
    software = {"edit": setting("software", True)}
    assert compared(lambda a: 150, old=software, **software).verdict == "inconclusive"


def test_many_noisy_variants_raise_no_alarm_yet_show_a_shared_slowdown():
    axes, options = {"a": list(range(150))}, {"noise": 0.1, "rounds": 8}
    runs = [write_run(f"{seed}", axes, seed=seed, **options) for seed in range(9)]
    assert all(gpuprobe.compare(*runs[n : n + 2]).verdict == "inconclusive" for n in range(8))
    slowed = write_run("slowed", axes, lambda a: 108, seed=9, **options)
    assert {} in slower(gpuprobe.compare(runs[0], slowed))


@pytest.mark.parametrize(
    ("after", "words"),
    [
        (statistics(31, fast_loads=9, slow_loads=1), None),
        (statistics(30, fast_loads=6, slow_loads=1), None),
        (statistics(33, 0.75, fast_loads=9, slow_loads=1), "100% -> 75%, registers 30 -> 33"),
        (statistics(30, fast_loads=9, slow_loads=1, scratch_bytes=16), "new spills"),
        (statistics(30, fast_loads=8, slow_loads=2), "lost fast loads"),
    ],
)
def test_compiler_regressions(after, words):
    before = {"columns": lambda a: statistics(30, fast_loads=9, slow_loads=1)}
    comparison = compared(old=before, columns=lambda a: after)
    assert comparison.exit_status == bool(words)
    assert (words or "No regression") in repr(comparison)

    other = write_run("other", AXES, columns=lambda a: after, edit=setting("driver", "Mesa 99"))
    comparison = gpuprobe.compare("old", other)
    assert comparison.exit_status == (3 if words else 0)
    assert "Mesa 99" in repr(comparison)


def test_variants_are_matched_by_value_and_changes_of_status_count():
    old = write_run("old", {"a": [1, 2, 3]}, lambda a: None if a == 3 else 100 * a)
    axes = {"b": ["usual", "added"], "a": [2, 1, 3, 4]}
    new = write_run("new", axes, lambda a, b: None if (a, b) == (1, "usual") else 100 * a, seed=1)
    comparison = gpuprobe.compare(old, new)
    assert comparison.matched == 3
    assert [(each.verdict, each.kind, each.variant["a"]) for each in comparison.changes] == [
        ("regression", "status", 1),
        ("improvement", "status", 3),
        ("unchanged", "time", 2),
    ]


def test_runs_that_cannot_be_compared_are_inconclusive(founding):
    old = write_run("old", AXES)
    assert gpuprobe.compare(old, founding).exit_status == 3
    assert gpuprobe.compare(old, write_run("other", {"a": [99]})).exit_status == 3
    cut = write_run("cut", AXES, edit=setting("complete", False))
    assert gpuprobe.compare(old, cut).exit_status == 3


@pytest.mark.parametrize(("error", "status"), [(1, 0), (2, 1)])
def test_a_pixel_beyond_the_tolerance_is_a_regression(rendered, error, status):
    shutil.copytree(rendered.folder, "new")
    (file,) = Path("new/outputs").glob("*.png")
    pixels = np.array(Image.open(file))
    pixels[40, 30, 1] ^= error
    Image.fromarray(pixels).save(file.with_stem("edited"))
    records = Path("new/variants.jsonl")
    records.write_text(records.read_text().replace(file.stem, "edited"))
    assert gpuprobe.compare(rendered, "new").exit_status == status


def test_the_command_gives_its_verdict_as_a_status(cli):
    compared(lambda a: 108)
    result = json.loads(cli("compare", "old", "new", "--format", "json", status=1).stdout)
    assert result["changes"][0]["low"] < 1.08 < result["changes"][0]["high"]
    assert "No regression" in cli("compare", "old", "new", "--threshold", "10%").stdout
    assert "percentage" in cli("compare", "old", "new", "--threshold", "5", status=2).stderr


@pytest.mark.parametrize("value", ["<img src=x>", "a | b", "`x` **y** [z](u)", "``@all\\|"])
def test_markdown_keeps_values_as_text(value):
    old = write_run("old", {"a": ["plain", value]}, edit=setting("driver", value))
    new = write_run("new", {"a": ["plain", value]}, lambda a: None if a == value else 100)
    tokens = MarkdownIt().enable("table").parse(gpuprobe.compare(old, new).markdown())
    spans = [child for token in tokens for child in token.children or []]
    assert {span.type for span in spans} == {"text", "code_inline"}
    assert any(span.content.endswith(f"a={value}") for span in spans)
    assert any(f"differ: {value}," in span.content for span in spans)


@pytest.mark.parametrize(("rounds", "verdict"), [(2, "pass"), (8, "regression")])
def test_a_frame_of_a_round_or_two_raises_no_alarm_beside_its_stages(rounds, verdict):
    def run(name, frame_us):
        folder = write_run(name, {"a": [1]}, stages=("first", "main")).folder
        record = json.loads((folder / "variants.jsonl").read_text())
        record["stages"]["frame"]["timed_as"] = [0, "frame"]
        (folder / "variants.jsonl").write_text(json.dumps(record) + "\n")
        samples = pd.read_csv(folder / "samples.csv")
        own = samples.query(f"role == 'variant' and stage == 'main' and round < {rounds}")
        frames = own.assign(stage="frame", time_us=own["time_us"] * frame_us / 100)
        both = pd.concat([samples, frames]).sort_values("round", kind="stable")
        both.to_csv(folder / "samples.csv", index=False)
        return folder

    assert gpuprobe.compare(run("old", 110), run("new", 140)).verdict == verdict
