"""Recordings whose outputs NumPy worked out: what replays, and what its experiments accept."""

import json
import shutil
import tomllib
from itertools import count
from pathlib import Path

import numpy as np
import pytest

import gpuprobe
from gpuprobe.experiment.file import device_for, read_experiment
from gpuprobe.measure.pool import WorkerPool
from gpuprobe.measure.progress import Steps
from gpuprobe.measure.runner import Runner
from gpuprobe.recording import recorded as r
from gpuprobe.strategies.replay.run import replay
from gpuprobe.strategies.replay.writing import Writer

RNG = np.random.default_rng(16)
X = RNG.random(1000, "f4") + 1
IO = """
@group(0) @binding(0) var<storage> x: array<f32>;
@group(0) @binding(1) var<storage, read_write> y: array<f32>;
"""
EACH = "@compute @workgroup_size(64) fn main(@builtin(global_invocation_id) id: vec3u)"
SCALE = f"""{IO}
@id(7) override gain: f32 = 1;
override on = false;
{EACH} {{
    if id.x < arrayLength(&x) && on {{ y[id.x] = max(x[id.x] * gain - 3, 0); }}
}}"""
WAVES = SCALE.replace("max(x[id.x] * gain - 3, 0)", "sin(x[id.x])")
ROWS = f"""{IO}
override width = 50u;
var<workgroup> parts: array<f32, width>;
@compute @workgroup_size(width)
fn main(@builtin(workgroup_id) row: vec3u, @builtin(local_invocation_index) lane: u32) {{
    var sum = 0.0;
    for (var i = lane; i < 100; i += width) {{ sum += x[row.x * 100 + i]; }}
    parts[lane] = sum;
    workgroupBarrier();
    if lane == 0 {{
        var total = 0.0;
        for (var i = 0u; i < width; i++) {{ total += parts[i]; }}
        y[row.x] = total;
    }}
}}"""
APPEND = f"""
struct Kept {{ count: atomic<u32>, items: array<u32> }}
@group(0) @binding(0) var<storage> x: array<f32>;
@group(0) @binding(1) var<storage, read_write> kept: Kept;
{EACH} {{
    if id.x < 1000 && x[id.x] > 1.5 {{
        let slot = atomicAdd(&kept.count, 1u);
        kept.items[slot] = id.x;
    }}
}}"""
TICKETS = f"""
@group(0) @binding(0) var<storage, read_write> next: atomic<u32>;
@group(0) @binding(1) var<storage, read_write> y: array<u32>;
{EACH} {{ STATEMENT; }}"""
SCATTER = f"""
struct Words {{ value: array<u32> }}
@group(0) @binding(0) var<storage, read_write> next: array<atomic<u32>>;
@group(0) @binding(1) var<storage, read_write> y: Words;
{EACH} {{
    let bin = id.x % 4;
    let slot = PLACE + atomicAdd(&next[bin], 1u);
    y.value[slot] = id.x;
}}"""
PARTICLES = f"""
struct Particle {{ at: vec3f, age: u32, speed: vec2f }}
struct Step {{ dt: f32 }}
@group(0) @binding(0) var<uniform> step: Step;
@group(0) @binding(1) var<storage, read_write> all: array<Particle>;
{EACH} {{
    if id.x >= arrayLength(&all) {{ return; }}
    all[id.x].at.x += step.dt * all[id.x].speed.x;
    all[id.x].age++;
}}"""
TEXTURES = """
@group(0) @binding(0) var picture: texture_2d<f32>;
@group(0) @binding(1) var near: sampler;
@group(0) @binding(2) var shifted: texture_storage_2d<rgba8unorm, write>;
@compute @workgroup_size(4, 4) fn main(@builtin(global_invocation_id) id: vec3u) {
    let at = (vec2f(id.xy) + vec2f(2.5, 3.5)) / 8;
    if id.y < 6 { textureStore(shifted, id.xy, textureSampleLevel(picture, near, at, 0)); }
}"""
SHARED = f"""
@group(0) @binding(0) var<storage> a: array<f32>;
@group(0) @binding(1) var<storage, read_write> y: array<f32>;
@group(0) @binding(2) var<storage> b: array<f32>;
{EACH} {{ y[id.x] = a[id.x] - b[id.x]; }}"""
LOOP = f"""{IO}
{EACH} {{
    var v = 0.0;
    for (var i = 0; i < 2000; i++) {{ v = min(v + x[(id.x + u32(i)) % 1000], 5); }}
    y[id.x] = v;
}}"""


class Application:
    def __init__(self, folder):
        self.folder, self.kernels, self.dispatches = folder / "kernels", [], []
        (self.folder / "data").mkdir(parents=True)
        self.contents, self._numbers = r.Contents(folder, 1 << 30), count(1)

    def put(self, array):
        return None if array is None else self.contents.put(np.asarray(array).tobytes())

    def buffer(self, index, before, after=None, buffer=None, offset=0):
        number = next(self._numbers) if buffer is None else buffer
        return r.BoundBuffer(
            0, index, number, offset, before.nbytes, *map(self.put, (before, after))
        )

    def texture(self, index, before, after=None):
        shape = "rgba8unorm", "2d", 8, 8, 1, 1
        return r.BoundTexture(0, index, *shape, *map(self.put, (before, after)))

    def run(self, label, code, grid, *bindings, overrides=None, **more):
        if (kernel := r.Kernel(code, None, overrides or {}, label)) not in self.kernels:
            self.kernels.append(kernel)
        grid = (*grid, 1, 1)[:3]
        self.dispatches.append(r.Dispatch(self.kernels.index(kernel), grid, bindings, **more))

    def scale(self, label, before, after, code=SCALE, **more):
        bound = self.buffer(0, X), self.buffer(1, before, after)
        self.run(label, code, [16], *bound, overrides={"7": 2, "on": 1}, **more)

    def replayed(self, pool, adapter=None, in_browser=False):
        adapter = adapter or pool.device.adapter
        recording = r.Recording(
            self.kernels, self.dispatches, self.contents, in_browser, "", adapter, ""
        )
        return {k.name: k for k in replay(recording, pool, Writer(self.folder, {}), Steps())}


SCALED = np.maximum(X * 2 - 3, 0)


@pytest.fixture(scope="module")
def pool():
    with WorkerPool() as pool:
        yield pool


@pytest.fixture(scope="module")
def captured(tmp_path_factory, pool):
    """The folder, after a move, and the kernels."""
    app = Application(tmp_path_factory.mktemp("capture"))
    # A buffer from a pool: longer than its use, and with the right answer in it already.
    stale = np.append(SCALED, np.full(24, 9, "f4"))
    app.scale("scale", stale, stale)
    sums = X.reshape(10, 100).sum(1, "f8").astype("f4")
    app.run("rows", ROWS, [10], app.buffer(0, X), app.buffer(1, 0 * sums, sums))
    [found] = np.nonzero(X > 1.5)
    kept = np.zeros(1001, "u4")
    kept[: found.size + 1] = [found.size, *RNG.permutation(found)]
    app.run("append", APPEND, [16], app.buffer(0, X), app.buffer(1, 0 * kept, kept))
    order, counter = np.arange(128, dtype="u4"), app.buffer(0, np.uint32(0), np.uint32(128))
    for label, statement, after in [
        ("tickets", "y[id.x] = atomicAdd(&next, 1u)", RNG.permutation(order)),
        ("jobs", "let job = atomicAdd(&next, 1u); y[job] = 3 * job", 3 * order),
        ("sums", "let j: u32 = atomicAdd(&next, 1u); var s = vec2u(); s.x += j; y[j] = s.x", order),
    ]:
        code = TICKETS.replace("STATEMENT", statement)
        app.run(label, code, [2], counter, app.buffer(1, 0 * order, after))
    # Counters that start at their bins' places, and at zero in bins with room to spare.
    binned, starts = RNG.permuted(order.reshape(32, 4).T, axis=1), order[::32]
    for label, place, first, after in [
        ("scatter", "0", starts, binned),
        ("buckets", "40 * bin", 0 * starts, np.pad(binned, [(0, 0), (0, 8)])),
    ]:
        bound = app.buffer(0, first, first + 32), app.buffer(1, 0 * after, after)
        app.run(label, SCATTER.replace("PLACE", place), [2], *bound)
    before = RNG.random((100, 8), "f4")
    after = before.copy()
    after[:, 0] += before[:, 4] / 4
    after.view("u4")[:, 3] += 1
    step = app.buffer(0, np.full(64, 0.25, "f4"))
    app.run("particles", PARTICLES, [2], step, app.buffer(1, before, after))
    picture, old = RNG.integers(0, 256, (2, 8, 8, 4), "u1")
    rolled = np.concatenate([np.roll(picture, -2, 1)[[3, 4, 5, 6, 7, 7]], old[6:]])
    sampler = r.BoundSampler(0, 1, address_modes=("repeat", "clamp-to-edge", "repeat"))
    app.run("roll", TEXTURES, [2, 2], app.texture(0, picture), sampler, app.texture(2, old, rolled))
    a, b = app.buffer(0, X[:128], buffer=0), app.buffer(2, X[64:192], buffer=0, offset=256)
    app.run("shared", SHARED, [2], a, app.buffer(1, 0 * X[:128], X[:128] - X[64:192]), b)
    # From a GPU whose sines are as poor as WGSL allows.
    waves = np.sin(X) + RNG.uniform(-(2**-11), 2**-11, 1000).astype("f4")
    app.scale("waves", 0 * X, waves, WAVES)
    app.scale(
        "noise",
        0 * X,
        RNG.random(1000, "f4"),
        WAVES.replace("sin(", "fract(43758 * sin(").replace("]);", "]));"),
    )
    kernels = app.replayed(pool, "another GPU")
    return Path(shutil.move(app.folder, app.folder.with_name("moved here"))), kernels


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


def test_all_replay_and_only_chance_orders_are_free(captured):
    kernels = dict(captured[1])
    assert sum(each.share for each in kernels.values()) == pytest.approx(1)
    assert "values differ" in kernels.pop("noise").reason
    assert {(each.replayed, each.reason) for each in kernels.values()} == {(1, None)}
    free = {name: each.unordered for name, each in kernels.items() if each.unordered}
    assert free == {"append": ["kept"], "tickets": ["y"], "scatter": ["y"], "buckets": ["y"]}
    assert {kernels[name].agreement for name in ("scale", "shared", "roll")} == {"exactly"}
    assert kernels["waves"].agreement == "as GPUs differ"


@pytest.mark.parametrize("name", ["append", "tickets", "particles", "roll", "shared"])
def test_an_experiment_passes_as_it_is(checked, name):
    assert checked(name) == ("ok", "")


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
