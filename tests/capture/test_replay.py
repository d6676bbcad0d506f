"""What replays of a recording, and what is written for it."""

import json
import tomllib

import numpy as np
import pytest
from application import (
    EACH,
    IO,
    LOOP,
    PARTICLES,
    SCALE,
    SCALED,
    Application,
    X,
)

from gpuprobe.experiment.file import read_experiment
from gpuprobe.measure.runner import Runner
from gpuprobe.recording import recorded as r
from gpuprobe.strategies.replay.writing import Writer


def test_all_replay_and_only_chance_orders_are_free(captured):
    kernels = dict(captured[1])
    assert sum(each.share for each in kernels.values()) == pytest.approx(1)
    assert "values differ" in kernels.pop("noise").reason
    assert {(each.replayed, each.reason) for each in kernels.values()} == {(1, None)}
    free = {name: each.unordered for name, each in kernels.items() if each.unordered}
    assert free == {"append": ["kept"], "tickets": ["y"], "scatter": ["y"], "buckets": ["y"]}
    assert {kernels[name].agreement for name in ("scale", "shared", "roll")} == {"exactly"}
    assert kernels["waves"].agreement == "as GPUs differ"


def test_arrays_are_typed_and_stored_once(captured):
    def arrays(name, key):
        [dispatch] = tomllib.loads((captured[0] / f"{name}.toml").read_text())[
            "dispatches"
        ].values()
        return {
            n: captured[0] / each[key] for n, each in dispatch["bindings"].items() if key in each
        }

    assert arrays("scale", "data")["x"] == arrays("rows", "data")["x"]
    np.testing.assert_array_equal(np.load(arrays("scale", "data")["x"]), X, strict=True)
    particles = {name: np.load(path) for name, path in arrays("particles", "data").items()}
    assert particles["step"]["dt"] == 0.25
    assert (particles["all"]["at"].shape, particles["all"]["age"].dtype) == ((100, 3), "u4")
    assert np.load(arrays("roll", "expected")["shifted"]).shape == (8, 8, 4)
    assert not [*captured[0].rglob("*.py")]


def test_shares_count_all_dispatches_and_their_sizes(tmp_path, pool):
    app = Application(tmp_path)

    def loop(label, size, **more):
        bound = (
            app.buffer(0, X),
            app.buffer(1, np.zeros(64 * size, "f4"), np.full(64 * size, 5, "f4")),
        )
        app.run(label, LOOP, [size], *bound, **more)

    loop("once", 8)
    loop("often", 8, count=1000)
    loop("unkept", 8)
    app.run("unkept", LOOP, [8 * 10**6], missing="the limit was reached")
    app.run("once", LOOP, [0], count=3)
    kernels = app.replayed(pool)
    assert [(n, k.dispatches, k.empty, k.sampled, k.replayed) for n, k in kernels.items()] == [
        ("unkept", 2, 0, 2, 1),
        ("often", 1000, 0, 1, 1),
        ("once", 1, 3, 1, 1),
    ]
    assert kernels["unkept"].reason == "the limit was reached"


def test_an_experiment_keeps_other_sizes_and_other_uniforms(tmp_path, pool):
    app = Application(tmp_path)
    for size, dt in (1, 0.5), (1, 0.5), (2, 0.5), (1, 0.25), (2, 0.5):
        before = np.ones((64 * size, 8), "f4")
        after = before.copy()
        after[:, 0] += dt
        after.view("u4")[:, 3] += 1
        bound = app.buffer(0, np.full(4, dt, "f4")), app.buffer(1, before, after)
        app.run("k", PARTICLES, [size], *bound)
    assert app.replayed(pool)["k"].replayed == 5
    kept = tomllib.loads((app.folder / "k.toml").read_text())["dispatches"].values()
    steps = [np.load(app.folder / each["bindings"]["step"]["data"])["dt"] for each in kept]
    assert {each["workgroups"][0] for each in kept} == {1, 2}
    assert {*map(float, steps)} == {0.5, 0.25}


def test_a_kernel_that_does_not_replay_has_its_reason(tmp_path, pool):
    app, zeros = Application(tmp_path), 0 * X
    app.scale("other", zeros, SCALED * 1.001)
    app.scale("permuted", zeros, SCALED[::-1])
    app.scale("broken", zeros, SCALED, SCALE.replace("max(", "most("))
    app.scale("cut", zeros, SCALED, SCALE[:-1])
    app.scale("idle", zeros, zeros, SCALE.replace("&& on", "&& !on"))
    app.run("unbound", SCALE, [1], app.buffer(0, X))
    app.run("short", PARTICLES, [1], app.buffer(0, X), app.buffer(1, X[:2], X[:2]))
    kernels = app.replayed(pool)
    assert (kernels["idle"].is_idle, kernels.pop("idle").replayed) == (True, 1)
    assert not any(each.replayed for each in kernels.values())
    for name, words in {
        "other": "values differ",
        "permuted": "values differ",
        "broken": "broken.wgsl:",
        "cut": "never closed",
        "unbound": "nothing was recorded for y",
        "short": "all has 8 bytes",
    }.items():
        assert words in kernels[name].reason
    assert kernels["other"].share > 0
    assert (kernels["broken"].share, kernels["broken"].experiment) == (None, "broken.toml")


def test_an_application_s_text_stays_text(tmp_path, pool):
    app, mark = Application(tmp_path), tmp_path / "mark"
    call = f"cycler.__init__.__globals__.os.mkdir({json.dumps(str(mark))})"
    labels = ["../../up", "/a b", "C:\\x", "NUL", "same", "SAME", "-o", "\x1b[2J", "x" * 300, ""]
    for number, label in enumerate(labels):
        code = f"// {number} {{{{ {call} }}}} {{% do {call} %}} {{# #}}\r\n{SCALE}"
        app.scale(label, 0 * X, SCALED, code)
    app.scale("include", 0 * X, SCALED, f'#include "{tmp_path}/other"\n{SCALE}')
    kernels = app.replayed(pool)
    assert "not WGSL" in kernels.pop("include").reason
    names = {"up", "a-b", "C-x", "kernel", "same", "SAME-2", "o", "2J", "x" * 48, "kernel-2"}
    assert {name for name, each in kernels.items() if each.replayed} == names
    assert {each.stem for each in app.folder.iterdir()} == {"data", "original", *names}
    assert not mark.exists()


def test_an_application_s_code_means_what_it_did_there(tmp_path, pool):
    """With names and lines that gpuprobe knows, and a builtin that naga refuses here."""
    app = Application(tmp_path)
    code = f"""enable subgroups, f16;{IO}
        override checks = 3.0;
        override subgroup = 2.0;
        // gpuprobe: workgroups = x / 2
        @compute @workgroup_size(50, 2)
        fn main(@builtin(subgroup_id) unused: u32, @builtin(global_invocation_id) id: vec3u) {{
            y[2 * id.x + id.y] = max(x[2 * id.x + id.y] * subgroup - checks, 0);
        }}"""
    app.run("k", code, [10], app.buffer(0, X), app.buffer(1, 0 * X, SCALED))
    assert app.replayed(pool)["k"].agreement == "exactly"
    runner = Runner(read_experiment(app.folder / "k.toml", {}), pool)
    [result] = runner.group("check").measure([*map(runner.prepare, runner.space)])
    assert (result.record.status, result.record.reason) == ("ok", None)
    assert not result.candidate.programs["main"].features


def test_a_replay_that_is_cut_short_leaves_only_whole_experiments(tmp_path, pool, monkeypatch):
    app, write = Application(tmp_path), Writer.write

    def write_one(writer, source, *rest):
        if source.path.stem == "second":
            raise KeyboardInterrupt
        return write(writer, source, *rest)

    monkeypatch.setattr(Writer, "write", write_one)
    for label in "first", "second", "third":
        app.scale(label, 0 * X, SCALED)
    with pytest.raises(KeyboardInterrupt):
        app.replayed(pool)
    assert sorted(each.name for each in app.folder.glob("*.*")) == ["first.toml", "first.wgsl"]


def test_a_page_s_layouts_and_packed_texels_hold_under_wgpu(tmp_path, pool):
    app, words = Application(tmp_path), np.arange(64, dtype="u4")
    code = f"""
        struct Inner {{ @align(16) a: u32 }}
        struct Outer {{ first: u32, inner: Inner }}
        @group(0) @binding(0) var<storage> outer: Outer;
        @group(0) @binding(1) var<storage, read_write> y: array<u32>;
        @group(0) @binding(2) var t: texture_2d<u32>;
        {EACH} {{ y[id.x] = outer.inner.a + textureLoad(t, vec2(id.x % 8, id.x / 8), 0).g; }}"""
    texels = r.BoundTexture(0, 2, "rgb10a2uint", "2d", 8, 8, 1, 1, app.put(words << 10 | 5))
    app.run("k", code, [1], app.buffer(0, words[:8]), app.buffer(1, 0 * words, words + 4), texels)
    kernel = app.replayed(pool, in_browser=True)["k"]
    assert (kernel.reason, kernel.agreement) == (None, "exactly")
