"""What check, sweep, explain and compare make of traces."""

from dataclasses import replace
from pathlib import Path

import pytest
from simulated import Gpu

import gpuprobe
from gpuprobe.counts.novelty import new_hazards
from gpuprobe.counts.records import Counts, Hazard, SiteCounts
from gpuprobe.counts.vendors import NVIDIA
from gpuprobe.experiment.file import read_experiment
from gpuprobe.measure.runner import Runner
from gpuprobe.measure.tracing import Tracer, Untraceable
from gpuprobe.strategies import grid

# The simulated GPU takes its time from the comment.
SWAP = """\
    @group(0) @binding(0) var<storage> a: array<u32>; // i < {{ us }}u
    @group(0) @binding(1) var<storage, read_write> o: array<u32>;
    var<workgroup> near: array<u32, 64>;
    @compute @workgroup_size(64)
    fn main(@builtin(global_invocation_id) id: vec3u, @builtin(local_invocation_index) l: u32) {
        near[l] = a[id.x];
        {{ "" if us in (11, 12, 20) else "workgroupBarrier();" }}
        o[id.x] = near[l ^ 1u];
        {{ "o[id.x + 128u] = 1u;" if us == 13 else "" }}
    }
"""
TRANSPOSE = """\
    @group(0) @binding(0) var<storage> a: array<u32>; // i < {{ us[how] }}u
    @group(0) @binding(1) var<storage, read_write> o: array<u32>;
    var<workgroup> tile: array<u32, 1056>;
    @compute @workgroup_size(32, 8)
    fn main(@builtin(workgroup_id) w: vec3u, @builtin(local_invocation_id) l: vec3u) {
        for (var y = l.y; y < 32; y += 8) {
            let value = a[(w.y * 32 + y) * {{ n }} + w.x * 32 + l.x];
        {% if how == "direct" %}
            o[(w.x * 32 + l.x) * {{ n }} + w.y * 32 + y] = value;
        {% else %}
            tile[y * {{ 32 if how == "square" else 33 }} + l.x] = value;
        }
        workgroupBarrier();
        for (var y = l.y; y < 32; y += 8) {
            let value = tile[l.x * {{ 32 if how == "square" else 33 }} + y];
            o[(w.x * 32 + y) * {{ n }} + w.y * 32 + l.x] = value;
        {% endif %}
        }
    }
"""


def host(size, grid):
    return f"""
        def bindings(p, rng):
            return {{"a": np.arange({size}, dtype="u4"), "o": np.zeros({size}, "u4")}}
        def workgroups(p):
            return {grid}
    """


@pytest.fixture
def swap(kernel):
    return kernel(SWAP, host(128, (2,)), "[axes]\nus = 30")


@pytest.fixture
def transpose(kernel):
    def write(how="padded", n=64, edit=lambda code: code, **us):
        times = {"direct": 30, "square": 30, "padded": 30} | us
        code = edit(TRANSPOSE.replace("us[how]", f"{times}[how]").replace("{{ n }}", str(n)))
        return kernel(code, host(n * n, (n // 32,) * 2), f"[axes]\nhow = {how!r}")

    return write


@pytest.fixture
def checked(pool):
    def run(folder, experiment, **axes):
        grid.run_grid("check", [Runner(read_experiment(experiment, axes), pool)], Path(folder))
        return gpuprobe.load(folder)

    return run


def verdicts(run):
    return {each.values["us"]: (each.status, each.reason) for each in run.results.variants.values()}


def test_check_finds_what_the_outputs_hide(checked, swap):
    found = verdicts(checked("run", swap, us=[30, 11, 13]))
    assert found[30] == ("ok", None)
    assert found[11][0] == found[13][0] == "wrong"
    assert found[11][1].startswith("k.wgsl:6 and k.wgsl:8 race on near")
    assert found[13][1].startswith("k.wgsl:9 writes o out of bounds")


def test_a_baselines_own_hazard_is_said_and_excuses_only_itself(checked, swap):
    run = checked("run", swap, us=[11, 12, 13])
    assert [status for status, _ in verdicts(run).values()] == ["ok", "ok", "wrong"]
    assert "the baseline itself is unsafe: k.wgsl:6 and k.wgsl:8 race" in repr(run)


def test_a_trace_that_cannot_be_made_is_said(checked, swap, monkeypatch):
    def refuse(*_):
        raise Untraceable("it is too large")

    old = checked("old", swap)
    monkeypatch.setattr(Tracer, "trace", refuse)
    Path("k.wgsl").write_text(Path("k.wgsl").read_text() + "// edited")
    new = checked("new", swap)
    assert verdicts(new) == {30: ("ok", "not checked for races and overruns: it is too large")}
    assert gpuprobe.compare(old, new).verdict == "inconclusive"


def test_a_sweep_goes_down_its_ranking_also_when_resumed(swap, monkeypatch):
    def interrupt(*_, **__):
        raise KeyboardInterrupt

    Gpu().install(monkeypatch)
    options = {"us": [30, 11, 12, 13, 15, 20, 31, 32, 33], "output": "run", "margin": 0.05}
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(grid, "inspected", interrupt)
        gpuprobe.sweep(swap, **options)
    run = gpuprobe.sweep(swap, resume=True, **options)
    assert {11, 12, 13} <= {us for us, (status, _) in verdicts(run).items() if status == "wrong"}
    assert "The fastest is us=15" in repr(run)
    assert "The fastest is us=15" in repr(run.explain())
    assert run.summary().query("status == 'wrong'")["time_us"].isna().all()


def test_the_fastest_of_many_is_compiled_for_its_trace_before_it_is_timed(swap, monkeypatch):
    was_built, inspected = {}, grid.inspected

    def spy(runner, recorder, results, tracer):
        for each in results:
            was_built[each.record.values["us"]] = tracer.has_built(each.job.program("main"))
        return inspected(runner, recorder, results, tracer)

    Gpu().install(monkeypatch)
    monkeypatch.setattr(grid, "inspected", spy)
    run = gpuprobe.sweep(swap, us=[30, 31, 32, 33, 15, 34, 35, 36, 37], margin=0.05)
    assert {us for us in was_built if was_built[us]} == {30, 15}
    assert "The fastest is us=15" in repr(run)


def counted(code, *hazards):
    """Each line is `KIND VARIABLE TEXT`. A hazard is its lines: two for a race."""
    lines = code.split("; ")
    sites = [
        SiteCounts(kind, "k", number, space="workgroup", variable=variable)
        for number, (kind, variable, *_) in enumerate(map(str.split, lines), 1)
    ]
    found = [
        Hazard("race" if at[1:] else "out-of-bounds", tuple(n - 1 for n in at), invocations=(0, 1))
        for at in hazards
    ]
    counts = Counts(NVIDIA, 1, 1, 64, tuple(sites))
    return [(replace(counts, hazards=tuple(found)), {"k": "\n".join(lines)})]


@pytest.mark.parametrize(
    ("code", "hazards", "new"),
    [
        ("load b; load x tail; store s a; load s b", [(3, 4), (2,)], 0),  # moved
        ("store t a; load t b; load y tail; load b", [(1, 2), (3,)], 0),  # renamed
        ("store s a; load s b0; load s b1", [(1, 2), (1, 3)], 0),  # unrolled
        ("store s a; load s b; load s c", [(1, 2), (1, 3)], 1),  # one more
        ("store s a; load s b; load s c", [(1, 3)], 1),  # one mended, and another made
        ("store x tail", [(1,)], 1),  # a store in place of a load
        ("load b tail", [(1,)], 1),  # of an array that was safe
    ],
)
def test_which_hazards_the_baseline_lacks(code, hazards, new):
    baseline = counted("store s a; load s b; load x tail; load b", (1, 2), (3,))
    assert len(new_hazards(baseline, counted(code, *hazards))) == new


def test_explain_names_a_counted_cause_only_where_the_time_moves(transpose, monkeypatch):
    Gpu().install(monkeypatch)
    experiment = transpose(["padded", "direct", "square"], direct=80)
    explanation = gpuprobe.sweep(experiment, output="run", margin=0.05).explain()
    found = {(f.start, f.end): f for f in explanation.findings if f.suspects}
    (cause,) = (each for each in found["padded", "direct"].suspects if each.verdict == "supported")
    assert (cause.cause, cause.file, cause.line) == ("uncoalesced", "k.wgsl", 9)
    assert "8 sectors a request, where 1 would do" in cause.evidence  # It has 8 lanes.
    assert "`o`" in found["padded", "direct"].advice[0]
    named = {s.cause for f in found.values() for s in f.suspects if s.verdict != "contradicted"}
    assert named == {"uncoalesced", None}


def test_the_gate_fails_waste_and_passes_its_cure(checked, transpose):
    def reworded(code):
        return "\n\n" + code.replace("tile", "block").replace("main", "flip")

    def changes(old, new):
        found = gpuprobe.compare(old, new).changes
        return [(c.verdict, c.detail.split(",")[0]) for c in found if c.kind == "counts"]

    runs = {}
    for how in ("direct", "square", "padded"):
        code = transpose(edit=lambda code, how=how: code.replace("how ==", f"'{how}' =="))
        runs[how] = checked(how, code)
    assert changes(runs["padded"], runs["direct"]) == [("regression", "uncoalesced: k.wgsl:9")]
    assert changes(runs["padded"], runs["square"]) == [("regression", "bank-conflicts: k.wgsl:15")]
    assert gpuprobe.compare(runs["padded"], runs["square"]).exit_status == 1
    assert gpuprobe.compare(runs["direct"], runs["padded"]).exit_status == 0
    assert gpuprobe.compare(runs["direct"], runs["square"]).exit_status != 1

    def square(code):
        return reworded(code.replace("how ==", "'square' =="))

    assert changes(runs["square"], checked("larger", transpose(n=128, edit=square))) == []


APPEND = """\
    @group(0) @binding(0) var<storage> a: array<u32>;
    @group(0) @binding(1) var<storage, read_write> o: array<u32>;
    @group(0) @binding(2) var<storage, read_write> count: atomic<u32>;
    @compute @workgroup_size(64) fn main(@builtin(global_invocation_id) id: vec3u) {
        let ticket = atomicAdd(&count, 1);
        o[SLOT] = a[id.x];
    }
"""


@pytest.mark.parametrize(("n", "is_blamed"), [("ticket", False), ("id.x", True), ("a[id.x]", True)])
def test_the_gate_blames_only_what_is_no_matter_of_chance(checked, kernel, n, is_blamed):
    def run(name, slot):
        data = host(4096, (64,)).replace('{"a"', '{"count": 0, "a"') + "    unordered = ['o']"
        return checked(name, kernel(APPEND.replace("SLOT", slot), data))

    new = run("new", f"{n} * ({n} + 1) / 2 % 4096")  # Each slot once, at uneven distances.
    changes = gpuprobe.compare(run("old", "ticket"), new).changes
    assert new.exit_status == 0
    assert any(each.detail.startswith("uncoalesced") for each in changes) == is_blamed


def test_the_gate_fails_a_new_race_in_a_lone_variant(checked, swap):
    old = checked("old", swap)
    Path("k.wgsl").write_text(Path("k.wgsl").read_text().replace("(11,", "(30,"))
    new = checked("new", swap)
    (change,) = gpuprobe.compare(old, new).changes
    assert (change.verdict, change.detail[:26]) == ("regression", "k.wgsl:6 and k.wgsl:8 race")
    assert gpuprobe.compare(new, old).exit_status == 0
