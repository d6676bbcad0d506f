"""Checks that prove nothing, NaN, outputs in any order, and a host's own comparison."""

import numpy as np
import pytest

import gpuprobe
from gpuprobe.errors import GpuFailure, InputError
from gpuprobe.model.plan import POISON

SHADER = """
    override v = 0u;
    struct Hit { id: u32, t: f32 }
    @group(0) @binding(0) var<storage> a: array<f32>;
    @group(0) @binding(1) var<storage, read_write> out: array<ELEMENT>;
    @group(0) @binding(2) var<storage, read_write> count: atomic<u32>;
    @compute @workgroup_size(64) fn main(@builtin(global_invocation_id) id: vec3u) {
        let i = id.x;
        let x = a[i];
        BODY
    }"""
APPEND = """
    let j = select(i, 4095 - i, v == 1);
    if a[j] > 0.5 { out[atomicAdd(&count, 1)] = ITEM; }"""


@pytest.fixture
def files(kernel):
    def write(body, more="", toml="", element="f32", out="np.zeros(4096, 'f4')"):
        host = (
            "def bindings(p, rng):\n"
            "    a = rng.random(4096, 'f4')\n"
            "    if globals().get('MISSING'): a[5] = np.nan\n"
            f"    return {{'a': a, 'out': {out}, 'count': 0}}\n"
            "def workgroups(p): return (64,)\n"
        )
        return kernel(SHADER.replace("ELEMENT", element).replace("BODY", body), host + more, toml)

    return write


def statuses(records):
    return " ".join(record.status for record in records)


@pytest.mark.parametrize(
    ("body", "more", "toml"),
    [
        ("if x > 2 { out[i] += 1; }", "", ""),
        ("if x > 2 { out[i] = 1; }", "in_place = ['out']", ""),
        ("out[i] *= x;", "def expected(p, inputs): return {'out': inputs['out']}", ""),
        ("out[i] += x / 1000;", "", "atol = 0.01"),
        ("out[i] += x / 1000; atomicAdd(&count, 1);", "", "atol = 0.01"),
        ("out[i] = x;", "def agrees(p, inputs, outputs, expected): return True", ""),
        ("out[i] = x;", "def agrees(p, inputs, outputs, expected): pass", ""),
        ("out[i] = sqrt(-1 - x);", "", ""),
    ],
)
def test_a_check_that_cannot_fail_is_never_ok(files, check, body, more, toml):
    assert statuses(check(files(body, more, toml), v=[0, 1])) == "unchecked unchecked"


def test_nothing_is_ranked_or_called_idle_by_such_a_check(files, cli):
    experiment = files("if x > 2 { out[i] += 1; } else if v == 2 { out[i] = 5; }")
    done = cli("sweep", experiment, "-a", "v=0,1,2", "-o", "run", status=1)
    assert "proves nothing" in done.stdout
    summary = gpuprobe.load("run").summary().drop_duplicates("variant")
    assert list(summary["status"]) == ["unchecked", "unchecked", "wrong"]
    assert summary["time_us"].isna().all()
    with pytest.raises(GpuFailure, match="nothing can be called idle"):
        gpuprobe.ablate(experiment, progress=False)


def test_a_flag_that_stays_clear_does_not_void_the_check(files, check):
    assert statuses(check(files("out[i] = x; if x > 2 { atomicAdd(&count, 1); }"))) == "ok"


@pytest.mark.parametrize("more", ["", "def expected(p, inputs): return {'out': 2 * inputs['a']}"])
def test_an_expected_nan_passes_unless_it_was_never_written(files, check, more):
    body = """
        if v == 2 && i == 5 { return; }
        out[i] = select(x * 2, a[5], v == 3 && i == 6) * select(1.0, 1.0000001, v == 1);"""
    records = check(files(body, "MISSING = True\n" + more), v=range(4))
    assert statuses(records) == "ok ok wrong wrong"
    assert "[5] was never written" in records[2].reason


def test_a_baseline_that_misses_a_struct_is_wrong(files, check):
    experiment = files("if i > 0 { out[i] = Hit(i, x); }", element="Hit", out=HITS)
    assert "2 of 8,192 values were never written" in check(experiment)[0].reason


@pytest.mark.parametrize(("first", "reason"), [(0, None), (3, "3 of 4,096 values were never")])
def test_a_computed_value_that_equals_the_poison_counts_as_written(files, check, first, reason):
    body = f"if i >= {first} {{ out[i] = select(i, {POISON}u, i % 100 == 50); }}"
    [record] = check(files(body, element="u32", out="np.zeros(4096, 'u4')"))
    assert reason in record.reason if reason else record.status == "ok"


HITS = "{'id': np.zeros(4096, 'u4'), 't': 0}"
APPENDED = {
    "u32": ("np.zeros(4096, 'u4')", "j + u32(v == 2)"),
    "vec2u": ("np.zeros(8192, 'u4')", "select(vec2(j, 7), vec2(7, j), v == 2)"),
    "Hit": (HITS, "Hit(j, a[j ^ u32(v == 2)] * select(1.0, 1.0000001, v == 1))"),
    # Rounding reorders the rows whose first components nearly tie.
    "vec2f": (
        "np.zeros(8192, 'f4')",
        "vec2(1 + a[j] / 100 + f32(j % 2) * f32(v) * 2e-7, f32(j ^ u32(v == 2)))",
    ),
}


@pytest.mark.parametrize("element", APPENDED)
@pytest.mark.parametrize("partly", ["", "in_place = ['out']\n"])
def test_an_append_buffer_can_be_compared_without_order(files, check, element, partly):
    out, item = APPENDED[element]
    body = APPEND.replace("ITEM", item)
    ordered = check(files(body, "in_place = ['out']", element=element, out=out), v=[0, 1])
    assert ordered[1].status != "ok"
    assert "unordered = ['out']" in ordered[1].reason
    experiment = files(body, partly + "unordered = ['out']", element=element, out=out)
    assert statuses(check(experiment, v=range(3))) == "ok ok wrong"


@pytest.mark.parametrize("element", ["u32", "Hit"])
def test_compare_ignores_that_order_too(files, element):
    out, item = APPENDED[element]

    def run(v):
        body = APPEND.replace("ITEM", item).replace("v ==", f"{v} ==")
        experiment = files(body, "unordered = ['out']", element=element, out=out)
        return gpuprobe.check(experiment, progress=False)

    first = run(0)
    assert [gpuprobe.compare(first, run(v)).verdict for v in (1, 2)] == ["pass", "regression"]


def test_compare_holds_a_change_in_place_to_the_learnt_tolerance(files):
    def run(body):
        return gpuprobe.check(files(body, out="1 + a"), progress=False)

    first = run("out[i] += x * 1e-5;")
    assert gpuprobe.compare(first, run("out[i] = out[i] + x / 1e5;")).verdict == "pass"
    assert gpuprobe.compare(first, run("out[i] += x * 0.5e-5;")).verdict == "regression"


def test_a_host_s_own_comparison(files, check):
    body = "if v != 3 || i > 0 { out[i] = x + select(f32(v) / 100, 1.0, v == 2); }"
    more = (
        "def agrees(p, inputs, outputs, expected):\n"
        "    assert not (abs(outputs['out'] - inputs['a']) > 0.1).any(), 'too far'\n"
        "    return {'out': True}"
    )
    records = check(files(body, more), v=range(4))
    assert statuses(records) == "ok ok wrong wrong"
    assert records[2].reason == "k.py:8: AssertionError: too far"
    assert "never written" in records[3].reason


def test_outputs_that_it_does_not_name_keep_their_tolerance(files, check):
    body = "out[i] = x + f32(v == 1) / 100; atomicAdd(&count, 1 + u32(v == 2));"
    more = "def agrees(p, inputs, a, b): return {'out': np.allclose(a['out'], b['out'], atol=0.1)}"
    assert statuses(check(files(body, more), v=range(3))) == "ok ok wrong"


@pytest.mark.parametrize(
    ("function", "words"),
    [
        ("(outputs): return True", "write `def agrees"),
        ("(p, inputs, a, b): return a['out'] == b['out']", "gives ndarray for out"),
        ("(p, inputs, outputs, expected): return {'uot': True}", "did you mean 'out'"),
    ],
)
def test_a_comparison_that_is_written_wrongly(files, check, function, words):
    with pytest.raises(InputError, match=words):
        check(files("out[i] = x;", f"def agrees{function}"))


def test_a_workload_s_outputs_may_share_their_bytes():
    code = """
        @group(0) @binding(0) var<storage, read_write> out: array<u32>;
        @compute @workgroup_size(64)
        fn main(@builtin(local_invocation_index) i: u32) { out[i] = 0x3f800000 + i; }"""
    words = 0x3F800000 + np.arange(64, dtype="u4")

    class Views:
        def axes(self, device):
            return [gpuprobe.Axis("view", 0)]

        def programs(self, p, device):
            return {"main": gpuprobe.wgsl_program(code)}

        def plan(self, p, device, demand):
            expected = [words, words.view("f4"), words.reshape(8, 8)][p.view]
            return gpuprobe.Plan(
                {"out": gpuprobe.Buffer(256)},
                [gpuprobe.Dispatch("main", (1,))],
                [gpuprobe.Output("out", expected.dtype, expected.shape, expected)],
                [gpuprobe.Counter("word", "out", p.view)],
            )

    frames = gpuprobe.check(Views(), view=range(3), progress=False).summary()
    frames = frames.query("stage == 'frame'")
    assert list(frames["status"]) == ["ok"] * 3
    assert list(frames["word"]) == list(words[:3])


def test_an_append_that_stores_nothing_is_no_baseline(files, check):
    body = "let at = atomicAdd(&count, 1); if x > 2 { out[at] = x; }"
    assert statuses(check(files(body, "unordered = ['out']"))) == "wrong"
