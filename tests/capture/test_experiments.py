"""A capture's experiments: which edits they accept, and where they run."""

import shutil
from pathlib import Path

import pytest

import gpuprobe
from gpuprobe.experiment.file import device_for, read_experiment
from gpuprobe.measure.runner import Runner


@pytest.fixture
def checked(captured, pool):
    """The status and the reason of an edit, or of the kernel with other values."""

    def check(name, *edits, **values):
        code = (captured[0] / f"{name}.wgsl").read_text()
        for old, new in edits:
            assert old in code
            code = code.replace(old, new)
        Path("edit.wgsl").write_text(code)
        runner = Runner(
            read_experiment(captured[0] / f"{name}.toml", {"shader": "edit.wgsl"} | values), pool
        )
        *_, result = runner.group("check").measure([*map(runner.prepare, runner.space)])
        return result.record.status, result.record.reason or ""

    return check


@pytest.mark.parametrize("name", ["append", "tickets", "particles", "roll", "shared"])
def test_an_experiment_passes_as_it_is(checked, name):
    assert checked(name) == ("ok", "")


WIDER, NARROWER = (("workgroup_size(64)", f"workgroup_size({size})") for size in (128, 32))
STATED = "@compute", "// gpuprobe: workgroups = x * 64 / 100\n@compute"


@pytest.mark.parametrize(
    ("name", "edits", "values", "words"),
    [
        ("scale", [WIDER, ("y[", "renamed["), ("> y:", "> renamed:")], {}, "with 8 x 1 x 1"),
        ("scale", [NARROWER], {}, "with 32 x 1 x 1"),
        ("scale", [("size(64)", "size(100)"), STATED], {}, "with 11 x 1 x 1"),
        ("scale", [("@id(7) override gain: f32 = 1", "const gain = 2.0")], {}, ""),
        ("append", [NARROWER, ("id.x", "(1023 - id.x)")], {}, "with 32 x 1 x 1"),
        ("scale", [("0); }", "0); } else { y[id.x] = 9; }")], {}, ""),
        ("scatter", [("id.x", "(127 - id.x)")], {}, ""),
        ("buckets", [("id.x", "(127 - id.x)")], {}, ""),
        ("waves", [], {}, "held to the unedited kernel on this GPU"),
        ("waves", [NARROWER], {}, "has 16 x 1 x 1; held to the unedited kernel"),
        ("noise", [], {"expected": "original"}, "held to the unedited kernel"),
        ("rows", [], {"width": [50, 7]}, ""),
        ("rows", [("100 + i", "100 + 99 - i")], {"width": 100}, ""),
        ("roll", [("size(4, 4)", "size(8, 1)")], {}, "with 1 x 8 x 1"),
    ],
)
def test_a_right_edit_passes(checked, name, edits, values, words):
    status, reason = checked(name, *edits, **values)
    assert (status, words in reason, bool(reason)) == ("ok", True, bool(words)), reason


@pytest.mark.parametrize(
    ("name", "edits", "values", "words"),
    [
        ("scale", [("&& on", "&& id.x != 500")], {}, "[500] was never written"),
        ("scale", [("id.x < arrayLength(&x)", "true")], {}, "24 of 1,024 values differ"),
        ("scale", [WIDER, ("- 3", "- 3.001")], {}, "it ran with 8 x 1 x 1 and with 16 x 1 x 1"),
        ("scale", [], {"gain": 2.5}, "values differ"),
        (
            "scale",
            [("<storage>", "<storage, read_write>"), ("0); }", "0); x[id.x] = 0; }")],
            {},
            "x: ",
        ),
        ("scale", [("binding(1)", "binding(2)")], {}, "where nothing was recorded"),
        ("scale", [("y[id.x] =", "_ =")], {}, "never writes y"),
        ("scale", [STATED, ("/ 100", "/ n")], {}, "'n' is undefined"),
        ("rows", [("i < 100", "i < 99")], {}, "10 of 10 values differ"),
        ("waves", [("sin(", "1.0002 * sin(")], {}, "values differ"),
        ("noise", [], {}, "-a expected=original"),
        ("noise", [("43758", "43759")], {"expected": "original"}, "values differ"),
        ("append", [("> 1.5", "> 1.51")], {}, "kept"),
        ("jobs", [("y[job]", "y[127 - job]")], {}, "in another order"),
        ("scatter", [("[slot]", "[id.x]")], {}, "in the wrong bin"),
        ("buckets", [("40 * bin", "40 * (3 - bin)")], {}, "in the wrong bin"),
        ("scatter", [("= id.x;", "= id.x | 1;")], {}, "values differ"),
        ("particles", [("step.dt", "step.dt * 1.01")], {}, "all.at"),
        ("roll", [("2.5", "1.5")], {}, "shifted"),
    ],
)
def test_a_wrong_edit_is_caught(checked, name, edits, values, words):
    status, reason = checked(name, *edits, **values)
    assert status in ("wrong", "failed")
    assert words in reason


@pytest.mark.parametrize(("size", "workgroups"), [(32, 32), (128, 8)])
def test_removals_run_on_the_grid_that_suits_the_edit(captured, size, workgroups):
    code = (captured[0] / "scale.wgsl").read_text().replace("size(64)", f"size({size})")
    Path("edit.wgsl").write_text(code.replace("main(", "main(@builtin(workgroup_id) w: vec3u, "))
    axes = {"shader": str(Path("edit.wgsl").absolute())}
    run = gpuprobe.ablate(captured[0] / "scale.toml", axes=axes, budget=0.2, progress=False)
    grids = run.summary()["workgroups"].dropna()
    assert len(grids) > 1 and set(grids) == {workgroups}


def test_an_export_says_that_the_grid_must_change(captured, cli):
    code = (captured[0] / "scale.wgsl").read_text()
    Path("edit.wgsl").write_text(code.replace("size(64)", "size(32)"))
    gpuprobe.sweep(captured[0] / "scale.toml", shader="edit.wgsl", budget=0.2, output="run")
    said = cli("export", "run", "-o", "best.wgsl").stderr
    assert "32 x 1 x 1 workgroups, where the application has 16 x 1 x 1" in said


def test_lost_data_is_named(captured, tmp_path):
    folder = shutil.copytree(captured[0], tmp_path / "copy", ignore=shutil.ignore_patterns("*.npy"))
    with pytest.raises(gpuprobe.InputError, match=r"scale\.toml: .*\.npy: there is no such file"):
        gpuprobe.check(folder / "scale.toml")


@pytest.mark.parametrize(
    ("named", "preferred", "device"),
    [(None, "lavapipe", "browser"), (None, "dawn:x", "dawn:x"), ("wgpu", "dawn", "wgpu")],
)
def test_only_a_choice_takes_a_page_s_kernel_out_of_the_browser(
    monkeypatch, named, preferred, device
):
    Path("k.toml").write_text('device = "browser"')
    monkeypatch.setenv("GPUPROBE_DEVICE", preferred)
    assert device_for("k.toml", named) == device


def test_dawn_stands_in_where_there_is_no_browser(monkeypatch):
    Path("k.toml").write_text('device = "browser"')
    monkeypatch.setattr("gpuprobe.backends.browser.browsers.installed_browsers", lambda: iter(()))
    assert device_for("k.toml", None) == "dawn"
