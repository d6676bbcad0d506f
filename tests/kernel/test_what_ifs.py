"""What-if builds: the edits in WGSL, which builds are believed, and the gains from their times."""

import textwrap
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import simulated
from toy import Toy

import gpuprobe
from gpuprobe.counts.counting import count
from gpuprobe.counts.vendors import vendor
from gpuprobe.experiment.file import read_experiment
from gpuprobe.measure.runner import Runner
from gpuprobe.measure.tracing import Tracer
from gpuprobe.model.plan import Dispatch, View
from gpuprobe.shader.what_if.edits import Constant, Drop, Move, Pad, Regroup, Steer
from gpuprobe.store.profiles import Trial
from gpuprobe.store.reader import StoredRun
from gpuprobe.strategies.profiling import gains
from gpuprobe.strategies.profiling.gains import Floor, Timed
from gpuprobe.strategies.profiling.leads import leads
from gpuprobe.strategies.profiling.run import profile
from gpuprobe.strategies.profiling.subject import Subject, WhatIf
from gpuprobe.strategies.profiling.vetting import Attempt, Build, Vetter

N = 1024
A = np.random.default_rng(0).permutation(N).astype("u4")
ID = np.arange(N)
HEAD = """\
@group(0) @binding(0) var<storage> a: array<u32>;
@group(0) @binding(1) var<storage, read_write> o: array<u32>;
{declared}
@compute @workgroup_size({size})
fn main(@builtin(global_invocation_id) id: vec3u, @builtin(local_invocation_index) l: u32) {{
"""
HOST = f"""
    def bindings(p, rng):
        a = np.random.default_rng(0).permutation({N}).astype("u4")
        return {{"a": a, "o": np.zeros({N}, "u4")}}
    def workgroups(p):
        return ({N} // p.workgroup_size[0],)
"""


@pytest.fixture
def written(kernel):
    """The body starts on line 6."""

    def write(body, declared="", size=64, toml="", host=HOST):
        code = HEAD.format(declared=declared, size=size) + textwrap.dedent(body).strip() + "\n}"
        return kernel(code, host, toml)

    return write


@pytest.fixture
def studied(written, pool):
    """Counted with the device's own subgroups, which are those that an edit can make uniform."""

    def study(*given, **more):
        runner = Runner(read_experiment(written(*given, **more), {}), pool)
        [result] = runner.group("check").measure([runner.prepare(next(iter(runner.space)))])
        [trace] = Tracer().trace(pool.main, result.job).values()
        counts = count(trace, vendor("nvidia-ampere", pool.device.subgroup_lanes))
        return Subject("main", result.job, trace, counts, {}, pool.device)

    return study


def site(subject, kind, line, nth=0):
    return [n for n, s in enumerate(subject.trace.sites) if (s.kind, s.line) == (kind, line)][nth]


def output(pool, subject, what_if):
    pool.main.run(job := what_if.job(subject))
    return pool.main.read(job, "o").view("u4")


def believed(pool, subject, cause):
    """The first of its ways that passes."""
    [lead] = [each for each in leads(subject) if each.trial.cause == cause]
    vetter = Vetter(pool.main, [subject])
    outcomes = (vetter.vetted([Attempt(subject, way, lead.trial)])[0] for way in lead.ways)
    return lead.trial, next(each for each in outcomes if isinstance(each, Build))


def test_edits_inside_each_other_compute_what_they_say(studied, pool):
    subject = studied(
        """
        var x = a[a[id.x] / (arrayLength(&a) - 1023u)];
        if a[id.x] > 511u { x += u32(pow(f32(l), f32(l))); }
        else if x == 5000u { x = 0u; }
        switch i32(l) { case 3: { x += 7000u; } default: {} }
        o[id.x] = x;
        """
    )
    edits = [
        Move(site(subject, "load", 6, 1), "moved", "1023u - old", writable=False),
        Move(site(subject, "load", 6), "moved", "group * 64u + lane + zero", writable=False),
        Constant(site(subject, "costly", 6), 4),
        Move(site(subject, "load", 7), "moved", "old ^ 1u", writable=False),
        Steer(site(subject, "branch", 7), "1u - old"),
        Constant(site(subject, "costly", 7), 2),
        Drop(site(subject, "block", 8)),
        Steer(site(subject, "branch", 9), "old % 4u + count"),
        Pad(256),
    ]
    what_if = WhatIf("", tuple(edits), bind={"moved": View("a")})
    expected = A[1023 - A // 4] + (A[ID ^ 1] <= 511) * (ID % 64) ** 2 + 7000 * (ID % 4 == 3)
    assert (output(pool, subject, what_if) == expected).all()
    assert what_if.job(subject).program("main").shared_bytes == 256


def test_regrouped_invocations_read_the_same_builtins(kernel, pool):
    shader = """\
        struct In { @builtin(workgroup_id) w: vec3u, @builtin(local_invocation_id) l: vec3u }
        @group(0) @binding(0) var<storage> a: array<u32>;
        @group(0) @binding(1) var<storage, read_write> o: array<u32>;
        @compute @workgroup_size(1, 2)
        fn main(in: In, @builtin(local_invocation_index) i: u32,
            @builtin(num_workgroups) n: vec3u) {
            o[in.w.x * 2u + i] = a[in.w.x + in.l.x] + in.l.y * n.x;
        }
    """
    path = kernel(shader, HOST.replace("p.workgroup_size[0]", "2"))
    runner = Runner(read_experiment(path, {}), pool)
    job = runner.group("check").measure([runner.prepare(next(iter(runner.space)))])[0].job
    [trace] = Tracer().trace(pool.main, job).values()
    subject = Subject("main", job, trace, count(trace, vendor("nvidia-ampere")), {}, pool.device)
    trial, build = believed(pool, subject, "underfilled-subgroups")
    assert (trial.line, build.what_if.edits) == (4, (Regroup(32),))
    assert build.job.program("main").workgroup_size == (32, 2, 1)
    assert (output(pool, subject, build.what_if) == A[ID // 2] + ID % 2 * 512).all()


def test_a_contiguous_build_keeps_the_footprint(studied, pool):
    subject = studied("o[id.x % 32u * 32u + id.x / 32u] = id.x + a[0];")
    _, build = believed(pool, subject, "uncoalesced")
    assert (output(pool, subject, build.what_if) == ID + A[0]).all()


def test_banks_are_freed_in_a_way_that_keeps_the_data_if_that_steers(studied, pool):
    subject = studied(
        """
        o[id.x] = 0u; tile[l % 8u][l / 8u] = f32(a[id.x] % 16u);
        workgroupBarrier();
        for (var k = 0.0; k < tile[l / 8u][l % 8u]; k += 16.0) { o[id.x] = 1u; }
        """,
        "var<workgroup> tile: array<array<f32, 32>, 8>;",
    )
    trial, build = believed(pool, subject, "bank-conflicts")
    seen = A.reshape(-1, 8, 8).transpose(0, 2, 1).ravel() % 16
    assert trial.line == 6 and (output(pool, subject, build.what_if) == (seen > 0)).all()
    assert build.job.program("main").shared_bytes == 8 * 33 * 4, "the old array is gone"


def test_a_uniform_branch_keeps_the_mean_work_and_its_null_edit_changes_nothing(studied, pool):
    subject = studied(
        """
        var x = 0u;
        if a[id.x] % 4u == 0u { for (var k = 0u; k < 99u; k++) { x += k * k; } }
        o[id.x] = min(x, 1u);
        """
    )
    _, build = believed(pool, subject, "divergence")
    taken = output(pool, subject, build.what_if).reshape(-1, pool.device.subgroup_lanes)
    assert (taken == taken[:, :1]).all() and 0.15 < taken.mean() < 0.35
    assert (output(pool, subject, build.null.what_if) == (A % 4 == 0)).all()


@pytest.mark.parametrize(
    "loop",
    [
        "while x < select(2u, 162u, a[id.x] % 8u == 0u) { x++; }",
        "loop { if x == select(2u, 162u, a[id.x] % 8u == 0u) { break; } x++; }",
    ],
)
def test_a_balanced_loop_keeps_the_mean_trips(studied, pool, loop):
    subject = studied(f"var x = 0u;\n{loop}\no[id.x] = x;")
    _, build = believed(pool, subject, "imbalance")
    trips = output(pool, subject, build.what_if).reshape(-1, pool.device.subgroup_lanes)
    assert (trips == trips[:, :1]).all() and trips.mean() == pytest.approx(22, rel=0.3)


def test_builds_that_are_unsafe_or_do_other_work_are_refused(studied, pool):
    subject = studied(
        """
        var x = 0u;
        while x < a[id.x] % 8u { x++; }
        o[id.x % 32u * 32u + id.x / 32u] = x;
        """
    )
    loop, store = site(subject, "loop", 7), site(subject, "store", 8)
    trial = Trial(stage="main", cause="uncoalesced", sites=[store], evidence="")
    attempts = [
        Attempt(subject, WhatIf("it", (edit,), bind={"moved": View("o")}), trial)
        for edit in [
            Steer(loop, "1u"),
            Steer(loop, "0u"),
            Move(store, "moved", "old + 1u"),
            Move(store, "moved", "old"),
        ]
    ]
    assert Vetter(pool.main, [subject]).vetted(attempts) == [
        "with it, the loops of main take more than 4,096 trips",
        "with it, it does other work",
        "with it, an index is out of bounds",
        "with it, the cost stays",
    ]


@pytest.mark.parametrize(("first", "is_suspect"), [("t[l] = 1u;", True), ("t[l] += 1u;", False)])
def test_zeroing_is_no_suspect_where_the_kernel_relies_on_it(studied, first, is_suspect):
    body = f"{first} workgroupBarrier(); o[id.x] = t[63u - l] + a[0];"
    found = leads(studied(body, "var<workgroup> t: array<u32, 4096>;"))
    assert [e.trial.line for e in found if e.trial.cause == "zeroing"] == [3] * is_suspect


def test_a_small_local_array_that_steers_moves_whole(studied, pool):
    subject = studied(
        """
        var w: array<u32, 8>;
        for (var i = 0u; i < 8u; i++) {
            let v = a[(id.x + i) % 1024u];
            var j = i;
            while j > 0u && w[j - 1u] > v { w[j] = w[j - 1u]; j--; }
            w[j] = v;
        }
        o[id.x] = w[l % 8u];
        """
    )
    trial, build = believed(pool, replace(subject, columns={"scratch_bytes": 0}), "spills")
    windows = np.sort(A[(ID[:, None] + np.arange(8)) % N])
    assert trial.line == 11 and (output(pool, subject, build.what_if) == windows[ID, ID % 8]).all()


def test_a_prefetch_outlives_the_builds_without_idle_code_and_with_read_only_loads(studied, pool):
    idle = " ".join(f"b[{n}u + l] = vec2u(l);" for n in range(8))
    subject = studied(
        f"""
        var x = b[l].x;
        let prefetched = b[id.x / 2u];
        if a[0] == 5000u {{ x = prefetched.x + prefetched.y; }}
        if a[1] == 5000u {{ {idle} }}
        o[id.x] = x;
        """,
        "@group(0) @binding(2) var<storage, read_write> b: array<vec2u>;",
        host=HOST.replace('"a": a,', '"a": a, "b": a.reshape(-1, 2),'),
    )
    code = believed(pool, subject, "idle-code")[1].job.program("main").code
    assert "prefetched.y" in code and "vec2u(l)" not in code
    _, build = believed(pool, subject, "load-path")
    added = [view for binding, view in build.job.bound("main") if "moved" in binding.name]
    assert len(added) == 2 and added[0] == added[1]
    assert (output(pool, subject, build.what_if) == A[ID % 64 * 2]).all()


def trials_of(folder):
    [record] = StoredRun(Path(folder)).variants.values()
    return record, {each.cause: each for each in record.profile.trials}


def test_a_cost_that_another_hides_is_found_though_the_output_is_wrong(written, monkeypatch):
    def cost_us(pipeline):
        if b"id.x % 32u" not in bytes(pipeline.code.data):
            return usual(pipeline)
        memory = 20 if b"gpuprobe_moved" in bytes(pipeline.code.data) else 240
        return max(memory, 80 if pipeline.checks else 10)

    usual = simulated._cost_us
    monkeypatch.setattr(simulated, "_cost_us", cost_us)
    simulated.Gpu().install(monkeypatch)
    host = f"{HOST}\n    def expected(p, arrays):\n        return {{'o': arrays['a']}}"
    run = gpuprobe.profile(
        written("o[id.x % 32u * 32u + id.x / 32u] = a[id.x];", host=host), output="run"
    )
    record, trials = trials_of("run")
    stores, checks = trials["uncoalesced"], trials["runtime-checks"]
    assert record.status == "wrong" and set(run.summary()["variant"]) == {record.id}
    assert (stores.line, stores.measured, stores.hidden_by) == (6, True, ("runtime-checks",))
    assert (stores.speedup, stores.later_speedup) == pytest.approx((3, 12), rel=0.02)
    assert (checks.later_speedup, checks.hidden_by) == (
        pytest.approx(4, rel=0.02),
        ("uncoalesced",),
    )


def test_of_several_stages_the_slow_one_gets_builds_that_end_the_frame(monkeypatch):
    class Longer(Toy):
        def plan(self, p, device, demand):
            plan = super().plan(p, device, demand)
            return replace(
                plan, dispatches=[*plan.dispatches, Dispatch("last", (1,), program="gather")]
            )

    def cost_us(pipeline):
        return (
            (270 if pipeline.checks else 90)
            if b"state" in bytes(pipeline.code.data)
            else usual(pipeline)
        )

    usual = simulated._cost_us
    monkeypatch.setattr(simulated, "_cost_us", cost_us)
    simulated.Gpu().install(monkeypatch)
    gpuprobe.profile(Longer(), output="run")
    record, *builds = StoredRun(Path("run")).records.values()
    assert record.profile.stages == ["gather", "churn"]
    assert builds and all([*each.stages] == ["churn"] for each in builds)
    measured = {(t.stage, t.cause): t.speedup for t in record.profile.trials if t.measured}
    assert measured == {("churn", "runtime-checks"): pytest.approx(3, rel=0.02)}


def test_idle_code_that_lavapipe_cannot_compile_is_left_out(written, pool):
    body = """
        o[id.x] = a[id.x];
        if a[id.x] > 5000u {
            var mine: array<u32, 4096>;
            mine[l] = 1u;
            o[id.x] = mine[a[l]];
        }
    """
    profile(Runner(read_experiment(written(body), {}, timeout=20), pool), None, Path("run"))
    record, trials = trials_of("run")
    assert (record.status, trials["idle-code"].line, trials["idle-code"].doubt) == ("ok", 7, None)


def test_gains_allow_for_plumbing_copies_and_padding():
    # A fifth of the time is fixed, the rest falls to an eighth, and the edit doubles the rest.
    found = gains.less_null(Timed(1, 0.2 + 2 * 0.1, {}), Timed(2, 0.2 + 2 * 0.8, {}), 1 / 8)
    assert found["speedup"] == pytest.approx(1 / 0.3)

    def speedup(what_if, ratio, floor=(), **after):
        trial = Trial(stage="main", cause="occupancy", evidence="")
        timed = Timed(1, ratio, after)
        return gains.alone(trial, what_if, timed, {"occupancy": 0.25}, Floor(*floor))["speedup"]

    assert speedup(WhatIf("", repeats=10), 1.1, (0.1, 0)) == pytest.approx(5)
    assert speedup(WhatIf("", repeats=10), 1.1, (0.1, 0.5)) == pytest.approx(2)
    assert speedup(WhatIf("", (Pad(4),)), 2, occupancy=0.125) == pytest.approx(2)
    assert speedup(WhatIf("", (Pad(4),)), 1, occupancy=0.125) == 1
    assert speedup(WhatIf("", (Drop(1),)), 2) is None, "a slower build rules nothing out"
