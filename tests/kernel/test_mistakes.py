"""A user's mistake is named, with the way out, before anything is timed."""

import json
from pathlib import Path

import pytest

from gpuprobe.errors import InputError
from gpuprobe.experiment.file import read_experiment
from gpuprobe.experiment.space import Space

SHADER = """\
override wg = 64u;
struct Params { count: u32, gain: f32, _pad: vec2u }
@group(0) @binding(0) var<uniform> params: Params;
@group(0) @binding(1) var<storage> points: array<vec3f>;
@group(0) @binding(2) var<storage, read_write> lengths: array<f32, 12>;
const chunk = 1;
@compute @workgroup_size(wg) fn main(@builtin(local_invocation_index) i: u32) {
    if i < params.count { lengths[i] = params.gain * length(points[i]); }
}
"""
HOST = """\
def bindings(p, rng):
    return {
        "params": {"count": p.n, "gain": 2},
        "points": np.ones((p.n, 3), np.float32),
        "lengths": np.zeros(12, np.float32),
    }
def workgroups(p):
    return (1,)
def expected(p, inputs):
    return {"lengths": np.full(12, 12**0.5)}
"""
TOML = "[inputs]\nn = 12\n[axes]\n"


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ('"points":', '"pointz":', "k.py: unknown binding 'pointz': did you mean 'points'"),
        ('"points":', "#", r"k.py: bindings\(\) gives nothing for points: array<vec3<f32>>"),
        ("3), np.float32)", "3))", "points is float64, but the shader declares array<vec3<f32>>"),
        ("(p.n, 3)", "p.n * 3", r"points has the shape \(36,\).*\(\.\.\., 3\)"),
        ("(p.n, 3)", "(0, 3)", "points is empty"),
        ("zeros(12,", "zeros(11,", "lengths has 11 values, but array<f32, 12> needs 12"),
        ('"gain"', '"gian"', "unknown member of Params 'gian': did you mean 'gain'"),
        (', "gain": 2', "", "params lacks its member 'gain'"),
        ('"count": p.n', '"count": -1', "params.count is u32 and cannot hold -1"),
        ('"count": p.n', '"count": 1.5', "params.count is u32 and cannot hold 1.5"),
        ('{"count": p.n, "gain": 2}', 'np.ones(4, "u4")', "give a dict of its members"),
        ('"count": p.n', '"count": p.nn', "k.py:4: AttributeError: .*did you mean 'n'"),
        ("(1,)", "(1 / 0,)", "k.py:9: ZeroDivisionError"),
        ("(1,)", "(1.5,)", r"workgroups\(\) gives \(1.5,\)"),
        ("(1,)", "(0,)", r"workgroups\(\) gives \(0,\) for n=12"),
        ("(1,)", "(1,", "k.py:9: SyntaxError"),
        ("(1,)", "exit()", "k.py:9: SystemExit"),
        ("def workgroups", "def workgroup", r"no `workgroups\(p\)`: did you mean that by"),
        ("def expected", "def expeted", r"no `expected\(p, inputs\)`"),
        ("(p, rng)", "(p)", r"write `def bindings\(p, rng\)`"),
        ('{"lengths": np.full', '{"length": np.full', "did you mean 'lengths'"),
        ('{"lengths": np.full', '{"points": np.full', "'points', which the shader cannot write"),
        ("full(12,", "full(3,", "expected lengths has 3 values"),
    ],
)
def test_in_the_host_file(kernel, check, right, wrong, message):
    assert right in HOST
    with pytest.raises(InputError, match=message):
        check(kernel(SHADER, HOST.replace(right, wrong), TOML))
    assert not list(Path().glob("check*"))


@pytest.mark.parametrize(
    ("axis", "message"),
    [
        ("wgs = [1, 2]", "axis 'wgs' changes nothing in k.wgsl and k.py: did you mean 'wg'"),
        ("chunk = [1, 2]", "axis 'chunk' changes nothing.*declare it as an `override`"),
        ("wg = [64, 0.5]", "k.wgsl:1: override wg: u32 cannot be 0.5"),
        ("wg = []", "wg has no values"),
        ("wg = [[1, 2]]", "wg .*number"),
    ],
)
def test_in_the_axes(kernel, check, axis, message):
    with pytest.raises(InputError, match=message):
        check(kernel(SHADER, HOST, TOML + axis))


@pytest.mark.parametrize(
    ("right", "other"),
    [
        ("", ""),
        ("(p.n, 3)", "(p.n, 4)"),
        ("np.ones((p.n, 3), np.float32)", "[[1, 1, 1]] * p.n"),
        ('{"count": p.n, "gain": 2}', 'np.array((2, p.n), [("gain", "f4"), ("count", "u4")])'),
        ('{"count": p.n, "gain": 2}', 'np.array([p.n, 1 << 30, 0, 0], "u4").view("u1")'),
    ],
)
def test_other_ways_to_give_the_same_data(kernel, check, right, other):
    experiment = kernel(SHADER, HOST.replace(right, other), TOML)
    assert [record.status for record in check(experiment, wg=[16, 32])] == ["ok", "ok"]


def test_files_as_windows_saves_them(kernel, check):
    kernel(SHADER, HOST, TOML)
    Path("mes noyaux é").mkdir()
    for file in Path().glob("k.*"):
        ("mes noyaux é" / file).write_text(file.read_text(), "utf-8-sig", newline="\r\n")
        file.unlink()
    assert [record.status for record in check("mes noyaux é/k.toml")] == ["ok"]


def test_each_kind_of_fault_gets_its_status_and_the_rest_are_timed(kernel, cli):
    shader = """\
        @group(0) @binding(0) var<storage, read_write> out: array<u32>;
        var<workgroup> staged: array<u32, {{ 1000000 if kind == "large" else 64 }}>;
        @compute @workgroup_size(64) fn main(@builtin(local_invocation_index) i: u32) {
            {% if kind == "hung" %}
            var table: array<u32, 8192>;
            for (var k = 0u; k < 8192; k++) { table[k * out[i] % 8192] = k; }
            out[i] = table[out[i]];
            {% elif kind == "broken" %}
            out[i] = missing;
            {% endif %}
            staged[i] = {{ "i + i" if kind == "other" else "2 * i" }};
            out[i] = staged[i] + {{ (kind == "wrong") | int }};
        }"""
    host = """
        def bindings(p, rng): return {"out": np.zeros(64, "u4")}
        def workgroups(p): return (1,)
    """
    kinds = ["plain", "wrong", "broken", "large", "hung", "other"]
    experiment = kernel(shader, host, f"[axes]\nkind = {kinds}")
    cli("sweep", experiment, "-o", "run", "--timeout", 4, "--budget", 0.2, status=1)
    rows = json.loads(cli("show", "run", "--format", "json").stdout)
    rows = {row["kind"]: row for row in rows if row["stage"] == "main"}
    for kind, status, cause in [
        ("wrong", "wrong", "64 of 64 values differ"),
        ("broken", "failed", "k.wgsl:9: no definition in scope for identifier: `missing`"),
        ("large", "skipped", "4,000,000 bytes of workgroup memory"),
        ("hung", "timeout", "4 s"),
    ]:
        assert (rows[kind]["status"], rows[kind]["time_us"]) == (status, None)
        assert cause in rows[kind]["reason"]
    assert rows["plain"]["time_us"] > 0 < rows["other"]["time_us"]


def test_a_value_that_is_spelt_twice_is_one_variant(kernel, pool):
    experiment = read_experiment(kernel(SHADER, HOST, TOML), {"checks": ["on", True, "off"]})
    assert Space(experiment, pool.device).record.axes == {"checks": [True, False]}


@pytest.mark.parametrize("toml", ["", "[inputs]\nn = [64]\ngain = [0.5]"])
def test_a_count_may_be_typed_with_an_exponent(kernel, cli, toml):
    shader = """
        override gain: f32;
        @group(0) @binding(0) var<storage, read_write> out: array<f32>;
        @compute @workgroup_size(1)
        fn main(@builtin(workgroup_id) id: vec3u) { out[id.x] = gain + f32({{ n }}u); }"""
    host = """
        def bindings(p, rng): return {"out": np.zeros(p.n, "f4")}
        def workgroups(p): return (p.n,)
        def expected(p, inputs): return {"out": [1100] * 1000}
    """
    assert "ok: 1" in cli("check", kernel(shader, host, toml), "-an=1e3", "-again=1e2").stdout
