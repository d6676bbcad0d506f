"""Users' kernels where a browser would run them."""

import json
from pathlib import Path

import pytest
from simulated import Gpu

import gpuprobe
from gpuprobe.errors import InputError

CAUSES = Path(__file__).parents[2] / "benchmarks" / "causes"
HOST = """
import numpy as np

def bindings(p, rng):
    return {"given": np.arange(64, dtype="u4"), "out": np.zeros(64, "u4"), **MORE}

def workgroups(p):
    return (1,)

def expected(p, inputs):
    return {"out": inputs["given"][::-1] + ADDED}

MORE, ADDED = {}, 0
"""
HEAD = """\
@group(0) @binding(0) var<storage> given: array<u32>;
@group(0) @binding(1) var<storage, read_write> out: array<u32>;
var<workgroup> held: array<u32, 64>;
"""
MAIN = "@compute @workgroup_size(64) fn main(@builtin(local_invocation_index) i: u32)"
REVERSE = "held[i] = given[i]; workgroupBarrier(); out[i] = held[63 - i]"


def experiment(host="", keys="", **shaders):
    for name, code in shaders.items():
        Path(f"{name}.wgsl").write_text(code)
    Path("host.py").write_text(HOST + host)
    names = json.dumps([f"{name}.wgsl" for name in shaders])
    Path("k.toml").write_text(f'shader = {names}\nhost = "host.py"\n{keys}')
    return "k.toml"


def verdicts(run):
    return [(each.status, each.reason) for each in run.results.variants.values()]


def test_each_runtime_takes_what_it_can_and_blames_the_users_line():
    helpers = """\
fn put(to: ptr<workgroup, u32>, word: u32) { *to = word; }
fn take(all: ptr<workgroup, array<u32, 64>>, i: u32) -> u32 { return all[i]; }
"""
    pointers = (
        f"{HEAD}{helpers}{MAIN} {{ put(&held[i], given[i]); %s out[i] = take(&held, 63 - i); }}"
    )
    shaders = {
        "enabled": f"enable subgroups;\n{HEAD}{MAIN} {{ {REVERSE} + subgroupMin(0u); }}",
        "unenabled": f"{HEAD}{MAIN} {{ {REVERSE} + subgroupMax(0u); }}",
        "pointers": pointers % "workgroupBarrier();",
        "racing": pointers % "",
        "parted": f"{HEAD}{MAIN} {{\nif i < 64 {{\n{REVERSE}; }} }}",
    }
    source = experiment(**shaders)
    tint, naga = (verdicts(gpuprobe.check(source, device=each)) for each in ("dawn", "lavapipe"))
    assert [status for status, _ in tint] == ["ok", "ok", "ok", "wrong", "failed"]
    assert [status for status, _ in naga] == ["ok", "ok", "failed", "failed", "ok"]
    assert tint[4][1].startswith("parted.wgsl:6: 'workgroupBarrier' must only be called from")
    assert "non-uniform value at parted.wgsl:5" in tint[4][1]
    assert naga[2][1].startswith("pointers.wgsl:4: ")
    assert "--device dawn" in naga[2][1]


def test_swizzles_that_are_assigned_to_and_renamed_textures_are_followed():
    body = """{
        pairs[i / 2].%s = vec2(given[i]); workgroupBarrier();
        out[i] = given[63 - i];
        let renamed = picture; textureStore(renamed, vec2(i, 0), vec4(%s)); }"""
    more = """var<workgroup> pairs: array<vec4u, 32>;
        @group(0) @binding(2) var picture: texture_storage_2d<r32uint, write>;"""
    racing = f"{HEAD}{more}{MAIN}{body}"
    alone = racing.replace("i / 2", "i").replace("vec4u, 32", "vec4u, 64")
    shaders = {"a": alone % ("xy", "i"), "b": racing % ("zw", "i"), "c": alone % ("xy", "0u")}
    source = experiment('MORE = {"picture": np.zeros((1, 64, 1), "u4")}', **shaders)
    right, raced, drawn = verdicts(gpuprobe.check(source, device="dawn"))
    assert (right, raced[0], drawn[0]) == (("ok", None), "wrong", "wrong")
    assert "on pairs" in raced[1]
    assert drawn[1].startswith("picture")


@pytest.mark.parametrize("device", ["dawn", "lavapipe"])
def test_each_runtime_gets_its_own_layout(device):
    structs = """
        struct Inner { a: u32, @align(32) b: u32 }
        struct Outer { first: u32, inner: array<Inner, 2> }
        @group(0) @binding(2) var<storage> outer: Outer;
    """
    host = (
        'MORE = {"outer": {"first": 1, "inner": [{"a": 2, "b": 3}, {"a": 4, "b": 5}]}}\nADDED = 5'
    )
    source = experiment(host, k=f"{HEAD}{structs}{MAIN} {{ {REVERSE} + outer.inner[1].b; }}")
    assert verdicts(gpuprobe.check(source, device=device)) == [("ok", None)]


def test_what_a_browser_cannot_do_is_skipped():
    source = experiment(keys="zero_workgroup_memory = false", k=f"{HEAD}{MAIN} {{ {REVERSE}; }}")
    run = gpuprobe.check(source, device="dawn", checks=[True, False])
    assert run.manifest.experiment.defaults["zero_workgroup_memory"] is True
    assert verdicts(run) == [
        ("ok", None),
        ("skipped", "Dawn always adds its runtime checks: leave checks at true"),
    ]
    _, (status, reason) = verdicts(
        gpuprobe.check(source, device="dawn", zero_workgroup_memory=[True, False])
    )
    assert (status, reason.split(":")[0]) == ("skipped", "Dawn always zeroes workgroup memory")
    Path("k.comp").write_text(
        "#version 450\nlayout(binding = 0) buffer B { uint x; };\nvoid main() { x = 1; }"
    )
    assert (
        "WebGPU has no other language" in gpuprobe.init("k.comp", device="dawn", force=True).fault
    )


def test_runs_know_their_runtime_and_dawns_own_coarse_clock_is_found(monkeypatch):
    monkeypatch.setenv("GPUPROBE_WITHOUT", "fine-timestamps")
    source = experiment(k=f"{HEAD}{MAIN} {{ {REVERSE}; }}")
    old, new = (
        gpuprobe.sweep(source, device=d, output=d, budget=0.1) for d in ("lavapipe", "dawn")
    )
    [device] = new.manifest.devices.values()
    assert device.software
    assert str(old).startswith("k on lavapipe under wgpu")
    assert str(new).startswith(("k on SwiftShader under Dawn", "k on lavapipe under Dawn"))
    assert {*new.summary()["runtime"]} == {"Dawn"}
    assert (new.summary()["time_us"] > 0).all()
    assert new.manifest.timer.mode == "wall clock" or new.manifest.timer.step_ns == 65_536
    comparison = gpuprobe.compare(old, new)
    assert "The runtimes differ: wgpu, then Dawn." in str(comparison)
    assert comparison.verdict == "inconclusive"

    with pytest.raises(InputError, match=r"under wgpu .*: it needs Dawn .*, with --device dawn"):
        gpuprobe.sweep(source, output="dawn", resume=True)
    assert gpuprobe.sweep(output="dawn", resume=True).manifest.complete
    manifest = Path("dawn", "manifest.json")
    manifest.write_text(manifest.read_text().replace('"dawn"', '"browser:./their-program"'))
    with pytest.raises(InputError, match=r"not a sweep that you started.* --device browser --res"):
        gpuprobe.sweep(output="dawn", resume=True)


@pytest.mark.parametrize(
    ("shader", "cause"), [("transpose", "uncoalesced"), ("materials", "divergence")]
)
def test_what_if_builds_run_and_none_drops_checks(monkeypatch, shader, cause):
    Gpu(over="dawn").install(monkeypatch)
    run = gpuprobe.profile(CAUSES / "suite.toml", shader=CAUSES / f"{shader}.wgsl", shrink=64)
    trials = run.results.variants[0].profile.trials
    assert [(each.cause, each.measured) for each in trials] == [(cause, True)]


def test_an_offline_target_compiles_tints_code():
    elect = f"enable subgroups;\n{HEAD}{MAIN} {{ if subgroupElect() {{ out[i] = 1; }} }}"
    plain = f"{HEAD}{MAIN} {{ {REVERSE}; }}"
    source = experiment(plain=plain, elect=elect, again=f"{plain}// The same SPIR-V.")
    naga, tint = (gpuprobe.compile(source, target="rdna2", runtime=r) for r in (None, "dawn"))
    assert [status for status, _ in verdicts(naga)] == ["compiled", "failed", "compiled"]
    assert [status for status, _ in verdicts(tint)] == ["compiled"] * 3
    # Tint leaves the zeroing of workgroup memory to the driver.
    assert tint.summary()["instructions"][0] != naga.summary()["instructions"][0]
    assert "on rdna2 under Dawn" in str(tint)
    assert "from Tint's SPIR-V" in str(tint)
    assert gpuprobe.compare(naga, tint).verdict != "regression"


def test_init_holds_the_code_itself_to_tints_rules(command):
    Path("k.wgsl").write_text(f"{HEAD}{MAIN} {{ if i > 3 {{ out[i] = subgroupMax(given[i]); }} }}")
    status, said, _ = command("init", "k.wgsl", "--device", "dawn")
    assert status == 1
    assert "start with `diagnostic(off, subgroup_uniformity);`" in said
    Path("k.wgsl").write_text(f"diagnostic(off, subgroup_uniformity);{Path('k.wgsl').read_text()}")
    _, said, _ = command("init", "k.wgsl", "--device", "dawn", "--force")
    assert said.endswith("gpuprobe sweep k.toml --device dawn\n")
