"""What counts as a right output of a user's kernel."""

from pathlib import Path

import numpy as np
import pytest
from bench import Bench

import gpuprobe
from gpuprobe.experiment.file import read_experiment
from gpuprobe.measure.reference import Reference
from gpuprobe.measure.runner import Runner
from gpuprobe.workloads.protocol import Point


def shader(body, element="f32"):
    return f"""
        override v = 0u;
        struct Body {{ at: vec3f, id: u32, mass: f32 }}
        @group(0) @binding(0) var<storage> a: array<f32>;
        @group(0) @binding(1) var<storage, read_write> out: array<{element}>;
        @compute @workgroup_size(64) fn main(@builtin(local_invocation_index) i: u32) {{ {body} }}
    """


def host(out="np.zeros(64, 'f4')", more=""):
    return f"""
        def bindings(p, rng): return {{"a": rng.standard_normal(4096, "f4"), "out": {out}}}
        def workgroups(p): return (1,)
        {more}
    """


def statuses(records):
    return [record.status for record in records]


@pytest.mark.parametrize("element", ["f32", "u32"])
def test_an_unwritten_zero_does_not_pass(kernel, check, element):
    code = shader("if i >= v { out[i] = 0; }", element)
    records = check(kernel(code, host(f"np.zeros(64, '{element[0]}4')")), v=[0, 1])
    assert statuses(records) == ["ok", "wrong"]
    assert "1 of 64 values differ; [0]" in records[1].reason


def test_in_place_lets_a_kernel_write_a_part(kernel, check):
    code = shader("if i > v { out[i] = 1; }")
    assert statuses(check(kernel(code, host()))) == ["wrong"]
    partial = kernel(code, host(more="in_place = ['out']"))
    assert statuses(check(partial, v=[0, 1])) == ["ok", "wrong"]


def test_floats_may_be_reordered_but_not_wrong(kernel, check):
    code = shader(
        """var sum = 0.0;
        for (var k = 0u; k < 64; k++) { sum += a[i * 64 + select(k, 63 - k, v == 1)]; }
        out[i] = sum * select(1.0, 1.001, v == 2);"""
    )
    for toml, expected in [
        ("", ["ok", "ok", "wrong"]),
        ("rtol = 0.01", ["ok", "ok", "ok"]),
        ("atol = 0", ["ok", "wrong", "wrong"]),
    ]:
        assert statuses(check(kernel(code, host(), toml), v=[0, 1, 2])) == expected


def test_floats_with_the_bits_of_a_variant_that_passed_are_not_read(kernel, check, monkeypatch):
    code = shader("out[i] = a[i] * array(1.5, 1.5, 1.001, 1.001, 1.002, 1.5)[v];")
    expected = "def expected(p, inputs): return {'out': inputs['a'][:64]}"
    read, known = Reference._read, []

    def spy(reference, worker, job, output):
        values = read(reference, worker, job, output)
        known.append(values is reference.contents["out"])
        return values

    monkeypatch.setattr(Reference, "_read", spy)
    records = check(kernel(code, host(more=expected), "rtol = 0.01"), v=[*range(6)])
    assert statuses(records) == ["wrong", "wrong", "ok", "ok", "ok", "wrong"]
    assert known == [True, False, False]


def test_a_wrong_variant_sets_no_tolerance_for_other_expected_values(kernel, check):
    code = "override scale = 1.0;" + shader(
        """let error = select(array(1000.0, 1.01, 1.0)[v], 1.0, scale == 1);
        out[i] = scale * (a[i] - a[i + 64]) * error;"""
    )
    # The difference of two large values is allowed the rounding of those.
    given = host(
        more="def expected(p, i): return {'out': p.scale * (i['a'][:64] - i['a'][64:128])}"
    ).replace('"f4"), "out"', '"f4") + 30, "out"')
    records = check(kernel(code, given), scale=[1, 3], v=[0, 1, 2])
    assert statuses(records) == ["ok", "ok", "ok", "wrong", "wrong", "ok"]


def test_structs_are_compared_by_member_without_their_padding(kernel, check):
    code = shader(
        "out[i] = Body(vec3(a[i], 1, 2), 1000000 + u32(v == 1), 1.0 + 1e-6 * f32(v));", "Body"
    )
    bodies = "{'at': np.zeros((64, 3), 'f4'), 'id': 0, 'mass': 0}"
    records = check(kernel(code, host(bodies), "rtol = 1e-4"), v=[0, 1, 2])
    assert statuses(records) == ["ok", "wrong", "ok"]
    assert records[1].reason.startswith("out.id: 64 of 64")


def test_expected_overrules_the_baseline(kernel, check):
    code = shader("out[i] = vec3(a[i] + f32(v));", "vec3f")
    more = "def expected(p, inputs): return {'out': inputs['a'][:64, None] + np.ones(3)}"
    records = check(kernel(code, host("np.zeros((64, 3), 'f4')", more)), v=[0, 1])
    assert statuses(records) == ["wrong", "ok"]


def test_scratch_is_not_checked(kernel, check):
    code = "@group(1) @binding(0) var<storage, read_write> spare: array<u32>;" + shader(
        "out[i] = 1; spare[0] = v;"
    )
    given = "np.zeros(64, 'f4'), 'spare': np.zeros(p.v + 1, 'u4')"
    assert statuses(check(kernel(code, host(given)), v=[0, 1])) == ["ok", "wrong"]
    spared = kernel(code, host(given, "scratch = ['spare']"))
    assert statuses(check(spared, v=[0, 1])) == ["ok", "ok"]


def test_a_buffer_updated_in_place_is_restored_before_every_sample(kernel):
    experiment = kernel(shader("out[i] += 1;"), host("np.full(64, 7, 'f4')"))
    with Bench(read_experiment(experiment, {}).workload) as bench:
        bench.sample(rounds=3)
        assert set(bench.read("out", "f4")) == {8}


def test_variants_share_their_arrays(kernel, pool, capsys):
    counting = """
        def bindings(p, rng):
            print("bindings", p.odd)
            return {"a": rng.random(64, "f4"), "out": np.zeros(64, "f4")}
        def workgroups(p): return (1,)
        def expected(p, inputs):
            print("expected")
            return {"out": inputs["a"]}
    """
    experiment = kernel(shader("out[i] = a[i];"), counting)
    read = read_experiment(experiment, {"v": range(100), "odd": [0, 1]})
    runner = Runner(read, pool)
    trials = [runner.prepare(each) for each in runner.space]
    assert capsys.readouterr().err.splitlines() == ["bindings 0", "expected", "bindings 1"]
    plans = [read.workload.plan(t.variant.point, pool.device, {}) for t in trials[:4]]
    assert len({id(plan.resources["a"]) for plan in plans}) == 1
    assert len({id(plan.outputs[0].expected) for plan in plans}) == 1


@pytest.mark.parametrize(
    ("sampled", "dtype", "stored"),
    [("f32", "f4", "r32float"), ("u32", "u2", "r32uint"), ("f32", "f2", "r32float")],
)
def test_textures_of_odd_size(kernel, check, sampled, dtype, stored):
    code = f"""
        override v = 0u;
        @group(0) @binding(0) var a: texture_2d<{sampled}>;
        @group(3) @binding(0) var out: texture_storage_2d<{stored}, write>;
        @compute @workgroup_size(1) fn main(@builtin(workgroup_id) id: vec3u) {{
            if id.x >= v {{ textureStore(out, id.xy, textureLoad(a, id.yx, 0).gggg); }}
        }}"""
    given = f"""
        def bindings(p, rng):
            a = (100 * rng.random((7, 5, 2))).astype("{dtype}")
            return {{"a": a, "out": np.zeros((5, 7), "{dtype[0]}4")}}
        def workgroups(p): return 7, 5
        def expected(p, inputs): return {{"out": inputs["a"][..., 1].T}}
    """
    assert statuses(check(kernel(code, given), v=[0, 1])) == ["ok", "wrong"]


@pytest.mark.parametrize(
    ("name", "axes"),
    [
        ("reduce", {"n": [40_000], "wg": [64, 256], "chunk": [1, 16]}),
        ("matmul", {"n": [37], "tile": [8], "rows": [1, 4]}),
        ("blur", {"size": [45], "radius": [1, 3], "wg_x": [8], "wg_y": [2]}),
    ],
)
def test_the_worked_kernels_agree_with_numpy(check, name, axes):
    assert statuses(check(name, **axes)) == ["ok"] * 4


def test_throughput_and_the_axes_of_every_kernel():
    axes = {"n": 16384, "wg": 64, "chunk": 16, "subgroup": [4, 8], "checks": False}
    summary = gpuprobe.sweep("reduce", budget=0.2, progress=False, **axes).summary()
    assert list(summary.query("stage == 'main'")["subgroup_size"]) == [4, 8]
    frames = summary.query("stage == 'frame'")
    assert np.allclose(frames["gb_per_s"], 4 * 16384 / frames["time_us"] / 1000)


def test_workgroup_memory_starts_at_zero_as_wgsl_promises(kernel, check):
    code = """
        struct Tally { bins: array<atomic<u32>, 100>, turns: array<array<mat2x3f, 3>, 5> }
        @group(0) @binding(0) var<storage, read_write> out: array<vec3u>;
        var<workgroup> tally: Tally;
        var<workgroup> seen: bool;
        @compute @workgroup_size(8, 2) fn main(@builtin(workgroup_id) group: vec3u) {
            atomicAdd(&tally.bins[99], 2);
            if group.x % 2 == 0 { seen = true; tally.turns[4][2][1].z = 7; }
            workgroupBarrier();
            let turn = u32(tally.turns[4][2][1].z);
            out[group.x] = vec3(atomicLoad(&tally.bins[99]), u32(seen), turn);
        }"""
    given = """
        def bindings(p, rng): return {"out": np.zeros((50, 3), "u4")}
        def workgroups(p): return (50,)
        def expected(p, inputs): return {"out": [[32, 1, 7], [32, 0, 0]] * 25}
    """
    assert statuses(check(kernel(code, given))) == ["ok"]
    assert statuses(check(kernel(code, given, "zero_workgroup_memory = false"))) == ["wrong"]
    workload, device = read_experiment(kernel(code, given), {}).workload, Point(is_web=False)
    [program] = workload.programs(Point(), device).values()
    assert gpuprobe.template_program("k.wgsl", {}) == program


def test_arrays_that_print_alike_are_not_taken_for_one(kernel, check):
    given = """
        import pandas as pd
        def bindings(p, rng):
            a = pd.Series(np.zeros(64, "f4"))
            a[30] = p.v
            return {"a": a, "out": np.zeros(64, "f4")}
        def workgroups(p): return (1,)
    """
    records = check(kernel(shader("out[i] = a[i];"), given), v=[0, 1])
    assert statuses(records) == ["ok", "wrong"]


def test_each_sweep_imports_the_host_s_neighbours_afresh(kernel, check):
    more = "from answers import ANSWER\n        def expected(p, _): return {'out': [ANSWER] * 64}"
    experiment = kernel(shader("out[i] = 1;"), host(more=more))
    for answer, status in [(1, "ok"), (20, "wrong")]:
        Path("answers.py").write_text(f"ANSWER = {answer}")
        assert statuses(check(experiment)) == [status]
