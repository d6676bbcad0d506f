"""Exit status 0 means that something was compared, and that nothing got worse."""

import json
from pathlib import Path

import pandas as pd
import pytest
from analysis.synthetic import statistics, write_run

import gpuprobe
from gpuprobe import Axis, Buffer, Dispatch, Output, Plan, wgsl_program

WIDE = """
override wg: u32 = 64;
@group(0) @binding(0) var<storage> given: array<u32>;
@group(0) @binding(1) var<storage, read_write> result: array<u32>;
@compute @workgroup_size(wg)
fn main(@builtin(global_invocation_id) id: vec3u) { result[id.x] = given[id.x] + 7u; }
"""
SPILLING = WIDE.replace(
    "result[id.x] =",
    "var a: array<u32, 999>; a[given[1] % 999u] = id.x; result[id.x] = a[given[2] % 999u] +",
)


def staged(folder, times, keys=None, frame_noise=0.0):
    """A sweep of one variant, whose first stage is under study. Without `keys`, as in format 1."""
    write_run(folder, {"a": [1]}, seed=len(folder))
    times = times | {"frame": sum(times.values())}
    record = json.loads(Path(folder, "variants.jsonl").read_text())
    record["focus"] = next(iter(times))
    record["stages"] = {name: {"timed_as": [0, name]} for name in times}
    for name, key in (keys or {}).items():
        record["stages"][name]["work"] = key
    Path(folder, "variants.jsonl").write_text(json.dumps(record))
    samples = pd.read_csv(Path(folder, "samples.csv"))
    own, parts = samples.query("role == 'variant'"), [samples.query("role == 'control'")]
    for name, time_us in times.items():
        swing = 1 + (frame_noise if name == "frame" else 0) * (own["round"] % 2 - 0.5)
        parts.append(own.assign(stage=name, time_us=own["time_us"] / 100 * time_us * swing))
    pd.concat(parts).sort_values("round").to_csv(Path(folder, "samples.csv"), index=False)
    return folder


@pytest.mark.parametrize(
    ("times", "frame_noise", "status"),
    [
        ({"x": 1000, "y": 20}, 0, 0),
        ({"x": 1000, "y": 20}, 0.5, 0),  # every stage was judged, so the frame need not settle
        ({"x": 1000, "y": 30}, 0, 1),  # too small for the frame to show
        ({"x": 1000, "renamed": 20}, 0, 0),
        ({"x": 1000, "renamed": 30}, 0, 1),
        ({"renamed": 1200, "y": 20}, 0.5, 1),
        ({"y": 30, "x": 1000}, 0, 1),
        ({"x": 1000, "y": 20, "added": 200}, 0, 1),
        ({"x": 1000, "y": 20, "added": 30}, 0.5, 3),
        ({"x": 500, "split": 500, "y": 20}, 0, 0),
        ({"x": 500, "split": 700, "y": 20}, 0, 1),
        ({"x": 1000}, 0, 0),
        ({"y": 900}, 0, 3),
        ({"fused": 900}, 0, 0),
        ({"fused": 1200}, 0, 1),
    ],
)
def test_stages_that_come_go_and_change(times, frame_noise, status):
    old, new = staged("old", {"x": 1000, "y": 20}), staged("newer", times, None, frame_noise)
    assert gpuprobe.compare(old, new).exit_status == status


@pytest.mark.parametrize(
    ("keys", "compared", "status"),
    [
        ({"x": "edited", "y": "2"}, {"x"}, 0),
        ({"x": "1", "y": "edited"}, {"x", "y"}, 0),
        (None, {"x", "y"}, 0),
        ({"x": "1", "y": "2"}, {"x", "frame"}, 3),  # something changed, and no stage shows it
    ],
)
def test_the_keys_of_stages_choose_what_is_compared(keys, compared, status):
    times = {"x": 1000, "y": 20}
    old = staged("old", times, {"x": "1", "y": "2"})
    comparison = gpuprobe.compare(old, staged("newer", times, keys, frame_noise=0.5))
    assert {each.stage for each in comparison.changes} == compared
    assert comparison.exit_status == status


class Stages:
    """Each stage adds 7 to a buffer of its own. `last` changes the last one."""

    def __init__(self, codes, **last):
        self.codes, self.last = codes, last

    def axes(self, device):
        return [Axis("wg", 64, "")]

    def programs(self, p, device):
        programs = {n: wgsl_program(c, overrides={"wg": p.wg}) for n, c in self.codes.items()}
        if "program" in self.last:
            programs[[*programs][-1]] = self.last["program"]
        return programs

    def plan(self, p, device, demand):
        resources, dispatches = {}, []
        for name in self.codes:
            last = self.last if name == [*self.codes][-1] else {}
            resources |= {f"{name} in": Buffer(last.get("bytes", 1024)), name: Buffer(1024)}
            bound = {"given": f"{name} in", "result": name}
            dispatches.append(Dispatch(name, (256 // p.wg, last.get("rows", 1)), bound))
        return Plan(resources, dispatches, [Output(name, "u4", (64,)) for name in self.codes])


def test_a_sweep_stores_a_key_that_follows_each_stages_work():
    def keys(number, **last):
        workload = Stages({"x": WIDE, "y": WIDE}, **last)
        run = gpuprobe.sweep(workload, budget=0.01, output=f"{number}", progress=False)
        return [run.results.variants[0].stages[name].work for name in "xy"]

    override = wgsl_program(WIDE, overrides={"wg": 32})
    changes = [{}, {}, {"program": override}, {"rows": 2}, {"bytes": 2048}]
    firsts, lasts = zip(*(keys(n, **each) for n, each in enumerate(changes)), strict=True)
    assert len(set(firsts)) == 1
    assert lasts[0] == lasts[1]
    assert len(set(lasts)) == 4


def compiled(folder, codes, target="rdna2", **axes):
    return gpuprobe.compile(Stages(codes), target=target, output=folder, progress=False, **axes)


def test_compiled_stages_and_targets_that_come_and_go():
    old = compiled("old", {"x": WIDE}, "rdna2,gcn5")
    for number, (codes, target, status) in enumerate(
        [
            ({"renamed": WIDE}, "rdna2,gcn5", 0),
            ({"renamed": SPILLING}, "rdna2", 1),
            ({"x": WIDE, "added": SPILLING}, "rdna2", 1),
            ({"x": WIDE, "added": WIDE}, "rdna2,gcn5", 3),
            ({"x": WIDE}, "rdna2", 3),
        ]
    ):
        assert gpuprobe.compare(old, compiled(f"{number}", codes, target)).exit_status == status


def test_idle_lanes_outweigh_the_scalar_loads_of_a_lone_invocation():
    one, wide = (
        gpuprobe.compile(
            Stages({"x": WIDE}, program=wgsl_program(WIDE, overrides={"wg": wg})),
            target="rdna2",
            output=f"{wg}",
            progress=False,
        )
        for wg in (1, 64)
    )
    assert one.summary()["fast_loads"].item() > wide.summary()["fast_loads"].item()
    assert {each.verdict for each in gpuprobe.compare(one, wide).changes} == {"improvement"}
    assert {each.verdict for each in gpuprobe.compare(wide, one).changes} == {"regression"}

    both = compiled("both", {"x": WIDE}, wg=[1, 64])
    assert [line.lstrip("* ").split()[0] for line in str(both).splitlines()[2:4]] == ["64", "1"]
    (finding,) = both.explain().findings
    assert (finding.start, finding.end) == (64, 1)
    supported = [each.name for each in finding.suspects if each.verdict == "supported"]
    assert supported == ["underfilled subgroups"]


@pytest.mark.parametrize(
    ("after", "status"),
    [
        (statistics(workgroup_size=32, fast_loads=9, slow_loads=1), 0),
        (statistics(workgroup_size=32, fast_loads=1, slow_loads=9), 3),
        (statistics(32, 0.75, workgroup_size=32, fast_loads=9, slow_loads=1), 0),
        (statistics(32, 0.25, workgroup_size=32, fast_loads=9, slow_loads=1), 1),
        (statistics(workgroup_size=8, lane_fill=0.25, fast_loads=10, slow_loads=0), 1),
        (statistics(workgroup_size=16, lane_fill=0.5), 3),
    ],
)
def test_idle_lanes_against_other_statistics(after, status):
    before = statistics(workgroup_size=16, lane_fill=0.5, fast_loads=9, slow_loads=1)
    old = write_run("old", {"a": [1]}, columns=lambda a: before)
    new = write_run("new", {"a": [1]}, columns=lambda a: after)
    assert gpuprobe.compare(old, new).exit_status == status


def test_variants_that_come_and_go():
    few, more = write_run("few", {"a": [1, 2]}), write_run("more", {"a": [1, 2, 3]})
    assert gpuprobe.compare(few, more).exit_status == 0
    (gone,) = (each for each in gpuprobe.compare(more, few).changes if each.kind == "coverage")
    assert (gone.verdict, gone.variant) == ("inconclusive", {"a": 3})


def test_times_in_one_run_only():
    options = {"experiment": Stages({"x": WIDE}), "progress": False}
    timed, checked = gpuprobe.sweep(**options, budget=0.01), gpuprobe.check(**options)
    assert gpuprobe.compare(checked, checked).exit_status == 0
    assert gpuprobe.compare(timed, checked).exit_status == 3
    assert gpuprobe.compare(checked, timed).exit_status == 3


def unchecked(folder, which, seed=0):
    write_run(folder, {"a": [1, 2]}, seed=seed)
    file = Path(folder, "variants.jsonl")
    records = [json.loads(line) for line in file.read_text().splitlines()]
    for record in (records[number] for number in which):
        record |= {"status": "unchecked", "reason": "it changes no output"}
        record |= {"stages": {"main": {}, "frame": {}}, "focus": None, "stop": None}
    file.write_text("".join(json.dumps(each) + "\n" for each in records))
    if len(which) == len(records):
        Path(folder, "samples.csv").unlink()
    return gpuprobe.load(folder)


@pytest.mark.parametrize("which", [[1], [0, 1]])
def test_an_unchecked_variant_is_shown_and_never_ranked(which):
    run = unchecked("run", which)
    rows = run.summary().query("status == 'unchecked'")
    assert set(rows["variant"]) == set(which)
    assert rows["time_us"].isna().all()
    assert run.exit_status == 1
    assert not run.explain().findings
    for text in (str(run), run._repr_html_(), gpuprobe.report(run)):
        assert "it changes no output" in text
    with pytest.raises(gpuprobe.InputError, match="no variant there that ran"):
        run.plot(a=2)
    assert gpuprobe.compare(write_run("old", {"a": [1, 2]}), run).exit_status == 1
    assert gpuprobe.compare(write_run("fewer", {"a": [1]}), run).exit_status == 1
    assert gpuprobe.compare(run, unchecked("edited", which, seed=1)).exit_status == 3
