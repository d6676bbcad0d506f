"""Whole sweeps of the toy workload on lavapipe."""

import os

import numpy as np
import pytest
from bench import Bench
from toy import Toy

import gpuprobe
from gpuprobe.model.keys import digest
from gpuprobe.strategies import grid


def rows(run, stage="churn", by="fault"):
    summary = run.summary()
    return summary[summary["stage"] == stage].set_index(by)


def sweep(**options):
    return gpuprobe.sweep(Toy(), **{"budget": 0.5, "n": 512, **options})


@pytest.fixture(scope="module")
def faulty(tmp_path_factory):
    faults = ["none", "wrong", "lazy", "syntax", "greedy", "skip"]
    return sweep(fault=faults, label=["a", "b"], output=tmp_path_factory.mktemp("faulty"))


@pytest.mark.parametrize(
    ("fault", "status", "words"),
    [
        ("wrong", "wrong", "1 of 512 values differ; [5] is 16, expected 15"),
        ("lazy", "wrong", "1 of 512 values differ"),
        ("syntax", "failed", "undeclared"),
        ("greedy", "skipped", "4,000,000 bytes of workgroup memory"),
        ("skip", "skipped", "asked to"),
    ],
)
def test_a_faulty_variant_has_its_cause_and_no_time(faulty, fault, status, words):
    row = rows(faulty).loc[fault].iloc[0]
    assert row["status"] == status
    assert words in row["reason"]
    assert np.isnan(row["time_us"])
    assert row["variant"] not in faulty.samples["variant"].to_numpy()


def test_the_rest_are_timed_and_the_status_is_1(faulty):
    good = faulty.summary().query("fault == 'none'")
    assert list(good["stage"]) == ["gather", "churn", "frame"] * 2
    assert (good["time_us"] > 0).all()
    assert faulty.results.exit_status == 1


def test_overflowing_buffers_grow(faulty):
    assert rows(faulty, "frame").loc["none", "items"].tolist() == [512, 512]
    (baseline,) = [record for record in faulty.results.variants.values() if record.outputs]
    assert baseline.outputs["result"].digest == digest(3 * np.arange(512, dtype="u4"))


def test_equal_variants_are_timed_once_but_twins_are_not(faulty):
    samples = faulty.samples
    assert set(samples.loc[samples["role"] == "variant", "label"]) == {"a"}
    assert set(samples["role"]) == {"variant", "twin", "control"}


def test_subgroup_sizes_are_real_and_take_turns():
    run = sweep(subgroup=[4, 8, 16, 32])
    table = rows(run, by="subgroup")
    assert table["subgroup_size"].tolist()[:3] == [4, 8, 16]
    assert table.loc[32, "status"] == "skipped"
    assert "offers 4, 8, 16" in table.loc[32, "reason"]
    samples = run.samples.query("stage == 'churn'")
    first = samples[samples["round"] == samples["round"].min()]
    assert first.loc[first["role"] == "variant", "process"].nunique() == 3
    assert first.loc[first["role"] == "twin", "process"].nunique() == 2
    orders = samples.groupby("round").apply(lambda r: tuple(zip(r.variant, r.twin, strict=True)))
    assert orders.nunique() > 1
    assert {record.focus for record in run.results.variants.values() if record.stages} == {"churn"}


def test_a_cut_loop_is_never_a_result():
    # The loop's result is unused, so the output is right whether or not it is cut.
    run = gpuprobe.check(Toy(), n=64, work=[10, 70_000])
    cuts = run.manifest.devices["lavapipe"].loop_limit is not None
    table = rows(run, by="work")
    assert table["status"].tolist() == ["ok", "failed" if cuts else "ok"]
    assert not cuts or "cut the loops of churn short" in table.loc[70_000, "reason"]


def test_another_variant_stands_in_for_a_baseline_that_cannot_run():
    run = sweep(fault=["skip", "syntax", "none"])
    assert rows(run)["baseline"].tolist() == [False, False, True]
    assert "did not run: fault=none stands in" in str(run)


def test_nothing_measured_is_status_3():
    assert sweep(fault="skip").results.exit_status == 3


def test_batches_share_one_baseline(monkeypatch):
    monkeypatch.setattr(grid, "BATCH_VARIANTS", 2)
    run = sweep(work=[1, 2, 3, 4, 5], baseline={"work": 4})
    assert run.samples.query("stage == 'churn'")["block"].nunique() == 3
    assert rows(run, by="work").query("baseline").index.tolist() == [4]
    assert rows(run, by="work")["ratio"].notna().all()


def test_inputs_have_a_baseline_each():
    table = rows(sweep(n=[64, 128], work=[1, 2]), by=["n", "work"])
    assert table.loc[table["baseline"], "ratio"].to_dict() == {(64, 1): 1, (128, 1): 1}


@pytest.mark.parametrize(
    ("when", "trouble", "status"),
    [
        ("compiled", "os.abort()", "failed"),
        ("compiled", "time.sleep(600)", "timeout"),
        ("run", "os.abort()", "failed"),
        ("run", "time.sleep(600)", "timeout"),
        ("run", "logging.getLogger('wgpu').error('The WGPU device was lost')", "failed"),
        ("timed", "os.abort()", "failed"),
    ],
)
def test_a_variant_that_takes_its_worker_down_does_not_end_the_sweep(
    in_workers, when, trouble, status
):
    in_workers(f"""
        import logging, os, time
        from gpuprobe.backends import protocol as p
        from gpuprobe.backends.wgpu.backend import Device, WgpuBackend
        answer, marked = WgpuBackend.answer, set()
        compile = Device.compile
        def compile_troubled(self, pipeline):
            if "{when}" == "compiled" and b"i < 777u" in bytes(pipeline.code.data):
                {trouble}
            return compile(self, pipeline)
        def troubled(self, request):
            match request:
                case p.Compile(pipelines):
                    marked.update(e.name for e in pipelines if b"i < 777u" in bytes(e.code.data))
                case p.Create(things):
                    marked.update(e.name for e in things if getattr(e, "pipeline", 0) in marked)
                case p.Run() if "{when}" == ("timed" if request.stamps else "run"):
                    if any(name in repr(request) for name in marked):
                        {trouble}
            return answer(self, request)
        WgpuBackend.answer, Device.compile = troubled, compile_troubled
    """)
    table = rows(sweep(work=[1, 777, 2], timeout=4 if status == "timeout" else 60), by="work")
    assert table["status"].tolist() == ["ok", status, "ok"]
    assert table["time_us"].notna().tolist() == [True, False, True]
    assert ("no answer" if status == "timeout" else "worker process ended") in table.loc[
        777, "reason"
    ]


class Single:
    """One dispatch of some code, with a word of scratch and an output of 64 words."""

    def __init__(self, code):
        self.code = code

    def axes(self, device):
        return []

    def programs(self, p, device):
        return {"main": gpuprobe.wgsl_program(DECLARATIONS + self.code)}

    def plan(self, p, device, demand):
        resources = {"next": gpuprobe.Buffer(4), "result": gpuprobe.Buffer(256)}
        resources["trips"] = gpuprobe.Buffer.of(np.full(4, 4, "u4"))
        output = gpuprobe.Output("result", "u4", (64,))
        return gpuprobe.Plan(resources, [gpuprobe.Dispatch("main", (1,))], [output])


DECLARATIONS = """
@group(0) @binding(0) var<storage, read_write> next: atomic<u32>;
@group(0) @binding(1) var<storage, read_write> result: array<u32>;
@group(0) @binding(2) var<uniform> trips: vec4u;
@compute @workgroup_size(64)
fn main(@builtin(local_invocation_index) lane: u32)
"""


def test_poison_that_the_baseline_leaves_is_not_the_right_answer():
    run = gpuprobe.check(Single("{ if lane != 9u { result[lane] = lane; } }"))
    assert set(run.summary()["status"]) == {"wrong"}
    assert "1 of 64 values were never written" in str(run)


def test_timed_frames_find_their_scratch_as_the_check_did():
    with Bench(Single("{ atomicAdd(&next, 1u); result[lane] = lane; }")) as bench:
        bench.sample()
        assert bench.read("next", "u4") == [64]


def test_a_driver_that_recompiles_at_every_dispatch_gives_times_all_the_same():
    steps = "x = (x ^ (x >> 3u)) * 77u + i;" * 24
    code = f"{{ var x = lane; for (var i = 0u; i < trips.x; i++) {{ {steps} }} result[lane] = x; }}"
    run = gpuprobe.sweep(Single(code), budget=0.2)
    assert (run.summary()["time_us"] > 0).all()
    # Mesa 22 takes far longer to compile it than to run it, and that is in neither of its times.
    assert 0 < run.samples.query("role == 'variant'")["cores"].median() < 2 * os.cpu_count()
