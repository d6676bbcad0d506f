"""`--device all`, on simulated GPUs whose times follow from the variants' values."""

import subprocess
import sys
from pathlib import Path

import pytest
from simulated import Gpu, Simulated

import gpuprobe
from gpuprobe.backends.registry import BACKENDS, start_backend
from gpuprobe.errors import DeviceGone, GpuFailure, InputError
from gpuprobe.fleet.gpus import in_turns
from gpuprobe.fleet.local import Adapters
from gpuprobe.store.relay import Merger
from gpuprobe.strategies.tuning.search import Share

# A simulated GPU takes a microsecond for each trip of the loop.
SHADER = """
@group(0) @binding(0) var<storage, read_write> result: array<u32>;

@compute @workgroup_size(64)
fn main(@builtin(local_invocation_index) lane: u32) {
    var sum = 0u;
    for (var i = 0u; i < {{ trips }}u; i++) { sum = lane; }
    result[lane] = sum + {{ 1 if trips == 13 else 0 }}u;
}
"""
HOST = """
import numpy as np
def bindings(p, rng): return {"result": np.zeros(64, "u4")}
def workgroups(p): return 1
def expected(p, inputs): return {"result": np.arange(64, dtype="u4")}
"""
TRIPS = [40, 20, 30, 50, 60, 70, 80]
QUICK = {"device": "all", "budget": 2, "progress": False}


@pytest.fixture(autouse=True)
def _experiment():
    Path("k.wgsl").write_text(SHADER)
    Path("k.py").write_text(HOST)
    Path("k.toml").write_text(f'shader = "k.wgsl"\nhost = "k.py"\n[axes]\ntrips = {TRIPS}')


@pytest.fixture
def plug_in(monkeypatch):
    def plug(gpus, *real):
        for name, gpu in gpus.items():
            gpu.facts = {"name": name, "adapter": name.partition(" #")[0]} | gpu.facts

            def start(launch, gpu=gpu):
                return Simulated(gpu, start_backend(gpu.over, launch))

            monkeypatch.setitem(BACKENDS, name, start)
        monkeypatch.setattr("gpuprobe.fleet.local.adapter_names", lambda: [*gpus, *real])

    return plug


def slowed(factor, **more):
    return Gpu(slowness=lambda gpu, us: factor, **more)


def failing_after(reads):
    def slowness(gpu, us):
        if gpu.reads > reads:
            raise DeviceGone("it fell off the bus")
        return 1

    return Gpu(slowness=slowness)


def ratios(run, **wanted):
    rows = run.summary({"stage": "main", "status": "ok", **wanted})
    return dict(zip(rows["trips"], rows["ratio"], strict=True))


def true_ratios(baseline=40):
    return pytest.approx({trips: trips / baseline for trips in TRIPS}, rel=0.01)


def test_equal_gpus_share_the_variants_and_no_ratio_spans_two(plug_in):
    plug_in({"card": Gpu(), "card #2": slowed(1.5)})
    run = gpuprobe.sweep("k.toml", **QUICK)
    assert [*run.manifest.devices] == ["card"]
    assert ratios(run) == true_ratios()
    samples = run.samples
    assert samples.groupby("block")["gpu"].nunique().max() == 1
    timed_on = samples[samples["role"] == "variant"].groupby("trips")["gpu"].nunique()
    assert timed_on.to_dict() == dict.fromkeys(TRIPS, 1) | {40: 2}
    assert "The baseline took 1.50x as long on card #2" in run.table()

    plug_in({"card": slowed(1.5), "card #2": Gpu()})
    again = gpuprobe.sweep("k.toml", **QUICK)
    assert "regression" not in {each.verdict for each in gpuprobe.compare(run, again).changes}


def test_different_gpus_stand_side_by_side(plug_in, command):
    plug_in({"big": Gpu(), "small": slowed(3, step_ns=500, facts={"device_id": 7})}, "lavapipe")
    run = gpuprobe.sweep("k.toml", trips=[40, 20], output="run", **QUICK | {"budget": 0.5})
    rows = run.summary({"stage": "main"}).set_index(["device", "trips"])
    assert len(rows) == 6 and set(rows["status"]) == {"ok"}
    assert rows["time_us"]["big", 20] == pytest.approx(20, rel=0.01)
    assert rows["time_us"]["small", 20] == pytest.approx(60, rel=0.02)
    assert run.manifest.timer_of("small").step_ns > 2 * run.manifest.timer_of("big").step_ns
    assert [each.device for each in run.best.winners] == ["big", "small", "lavapipe"]
    assert "6 variants matched" in command("compare", "run", "run")[1]
    for arguments in (["explain"], ["report", "-o", "r.html"], ["export", "-o", "best.json"]):
        assert command(*arguments, "run")[0] == 0


def test_what_shares_a_chip_or_the_processor_takes_turns(plug_in):
    other_driver = Gpu(facts={"driver": "another"})
    plug_in({"a": Gpu(), "a #2": other_driver, "b": Gpu(facts={"device_id": 7})}, "lavapipe")
    turns = in_turns(Adapters(None).models)
    names = [[each.device.name for each in turn] for turn in turns]
    assert names == [["a", "b"], ["a #2"], ["lavapipe"]]


def test_all_agree_on_the_variant_that_stands_in_for_the_baseline(plug_in):
    plug_in({"card": Gpu(), "card #2": Gpu()})
    run = gpuprobe.sweep("k.toml", trips=[13, 20, *TRIPS], **QUICK)
    assert run.results.variants[0].status == "wrong"
    assert ratios(run) == true_ratios(baseline=20)


def test_a_failed_gpus_work_is_done_on_another(plug_in):
    plug_in({"card": Gpu(), "card #2": failing_after(2)})
    run = gpuprobe.sweep("k.toml", **QUICK)
    assert run.manifest.complete and ratios(run) == true_ratios()
    assert "failed: it fell off the bus" in run.table()


def test_the_last_gpu_of_a_model_fails_and_the_other_model_is_finished(plug_in):
    plug_in({"weak": failing_after(2), "sound": Gpu()})
    with pytest.raises(GpuFailure, match="fell off the bus"):
        gpuprobe.sweep("k.toml", output="run", **QUICK)
    run = gpuprobe.load("run")
    assert not run.manifest.complete and ratios(run, device="sound") == true_ratios()


def test_an_interrupted_sweep_is_resumed(plug_in, monkeypatch):
    plug_in({"card": Gpu(), "card #2": slowed(2)})
    add = Merger.add

    def interrupting(merger, entry):
        add(merger, entry)
        if isinstance(entry, list):
            raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Merger, "add", interrupting)
        gpuprobe.sweep("k.toml", output="run", **QUICK)
    before = Path("run/samples.csv").read_text()

    with pytest.raises(InputError, match="add --device all"):
        gpuprobe.sweep("k.toml", output="run", resume=True)
    Path("k.wgsl").write_text(SHADER.replace("= 0u;", "= 1u;", 1))
    with pytest.raises(InputError, match="has changed"):
        gpuprobe.sweep(output="run", resume=True)
    Path("k.wgsl").write_text(SHADER)
    plug_in({"other": Gpu()})
    with pytest.raises(InputError, match="no GPU is the same as its card"):
        gpuprobe.sweep(output="run", resume=True)

    plug_in({"card": Gpu()})
    run = gpuprobe.sweep(output="run", resume=True)
    assert run.manifest.complete and ratios(run) == true_ratios()
    assert Path("run/samples.csv").read_text().startswith(before)


@pytest.mark.parametrize("told", [512, 16])
def test_equal_gpus_share_a_search_and_one_holds_the_finals(plug_in, monkeypatch, told):
    monkeypatch.setattr("gpuprobe.fleet.tuning._TOLD_IN_ALL", 0)
    monkeypatch.setattr("gpuprobe.fleet.tuning._FEWEST_TOLD", told)
    plug_in({"card": Gpu(), "card #2": slowed(2)})
    run = gpuprobe.tune("k.toml", trips=range(42, 12, -1), device="all", budget=3000)
    records = run.results.variants.values()
    assert run.manifest.complete and run.best == {"trips": 14} and len(records) == 30
    assert run.best.winners[0].speedup == pytest.approx(3, rel=0.01)
    screened = [each for each in records if each.status == "screened"]
    assert {each.gpu for each in screened} == {0, 1}
    for each in screened:
        assert each.screened == pytest.approx(each.values["trips"] / 42, rel=0.02)
    assert run.samples["gpu"].nunique() == 1


@pytest.mark.parametrize("gpus", [2, 7, 100])
def test_shares_of_a_space_are_even_and_do_not_overlap(gpus):
    rows = [(a, b, c) for a in range(50) for b in range(4) for c in range(50)]
    sizes = [sum(map(Share(number, gpus).has, rows)) for number in range(gpus)]
    assert sum(sizes) == len(rows) and min(sizes) > len(rows) / gpus / 2


def test_a_mistake_shows_before_there_is_a_folder(plug_in):
    plug_in({"card": Gpu(), "card #2": Gpu()})
    Path("k.py").write_text(HOST + "def workgroups(p): return 1 / 0")
    with pytest.raises(InputError, match=r"k\.py:6: ZeroDivisionError"):
        gpuprobe.check("k.toml", device="all", output="run")
    assert not Path("run").exists()


def test_one_gpu_loads_nothing_of_this():
    code = "import gpuprobe, sys; gpuprobe.check('k.toml', trips=20); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout
    assert "gpuprobe.measure" in loaded and not {"ray", "gpuprobe.fleet"} & {*loaded.split()}
