"""All WGSL that gpuprobe writes, before Chrome's compiler."""

from contextlib import closing
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from gpuprobe.bundled import SHADERS
from gpuprobe.errors import GpuFailure, Skip
from gpuprobe.experiment.jobs import programs_of
from gpuprobe.experiment.space import axes_of
from gpuprobe.measure.worker import Worker
from gpuprobe.model.job import Job
from gpuprobe.model.plan import Buffer, Dispatch, Output, Plan, Program
from gpuprobe.shader.instruments import census, fuel, reach, trace
from gpuprobe.shader.instruments.trace.log import Omitted
from gpuprobe.shader.programs import wgsl_program
from gpuprobe.shader.wgsl.reflect import Shader
from gpuprobe.shader.wgsl.sites import Sites
from gpuprobe.shader.wgsl.uniformity import uniform_loops
from gpuprobe.shader.wgsl.workgroup_memory import poisoned
from gpuprobe.workloads.builtin import builtin_workload
from gpuprobe.workloads.protocol import Point

STEERED = """
@group(0) @binding(0) var<storage, read_write> out: array<u32>;
@group(0) @binding(1) var<storage> given: array<u32>;
var<workgroup> held: array<u32, 64>;

fn levels(n: u32) -> u32 {
    var count = 0u;
    while (1u << count) < n { count++; } // steers
    return count;
}
fn halve(n: ptr<function, u32>) {
    for (var i = 0u; i < given[2]; i++) { *n /= 2u; } // steers
}
fn churn(seed: u32) -> u32 {
    var state = seed;
    while state % 7u != 0u { state++; }
    return state;
}
fn wait() { workgroupBarrier(); }

@compute @workgroup_size(64)
fn main(@builtin(local_invocation_index) lane: u32) {
    for (var i = lane; i < 64u; i += 64u) { held[i] = churn(lane); }
    var size = given[0];
    halve(&size);
    for (var k = 0u; k < given[3]; k++) { if given[k] == 99u { return; } } // steers
    let rounds = levels(size);
    var round = 0u;
    loop { // steers
        wait();
        var sum = 0u;
        for (var j = 0u; j < lane; j++) { sum += held[j]; }
        out[lane] = subgroupMax(sum) + round;
        continuing { round += given[1]; break if round >= rounds; }
    }
}
"""


@pytest.fixture(scope="module")
def dawn():
    with closing(Worker("dawn")) as worker:
        yield worker


def point_of(workload, device, **given):
    axes = axes_of(workload, device)
    values = {name: each.default for name, each in axes.items()} | given
    return Point(**{name: axes[name].read(each, Path()) for name, each in values.items()})


def assert_valid(dawn, programs):
    """Asking for an entry point that is not there spares the driver's compiler."""
    unknown = [replace(each, entry="absent") for each in programs]
    dawn.compile(unknown)
    for program in unknown:
        with pytest.raises(GpuFailure, match=r"Entry point \W*absent\W* doesn't exist"):
            dawn.report(program)


@pytest.mark.parametrize("software", [True, False])
@pytest.mark.parametrize(
    ("name", "others"),
    [
        ("raster", [{"alu": 8, "live": 4, "shared_pad": 256, "commands": "all", "unroll": False}]),
        (
            "raster",
            [{"scene": "paints", "flatten": "balanced", "broadcast": True, "prefetch": True}],
        ),
        ("raster", [{"scene": "clips", "clip": each} for each in ("local", "aliased")]),
        ("raster", [{"scene": "clips", "accumulate": True, "prefetch": True}]),
        ("coverage", [{"method": "slivers"}]),
        ("ui", [{"cull": each} for each in ("none", "scan", "ballot")]),
    ],
)
def test_tint_takes_the_built_in_workloads(dawn, name, others, software):
    workload, device = builtin_workload(name), replace(dawn.info, software=software)
    for other in others:
        point = point_of(workload, device, size=64, **other)
        assert_valid(dawn, programs_of(workload, point, device).values())


@pytest.mark.parametrize("other", [{"clip": "aliased"}, {"broadcast": True}])
def test_accumulating_is_skipped_where_tint_would_refuse_its_barriers(dawn, other):
    workload = builtin_workload("raster")
    point = point_of(workload, dawn.info, accumulate=True, **other)
    with pytest.raises(Skip, match="barriers between commands"):
        programs_of(workload, point, dawn.info)
    fine = workload.programs(point, replace(dawn.info, runtime="wgpu"))["fine"]
    dawn.compile([fine])
    with pytest.raises(GpuFailure, match="uniform control flow"):
        dawn.report(fine)


def test_what_needs_a_subgroups_barrier_is_skipped(dawn):
    workload = builtin_workload("coverage")
    point = point_of(workload, dawn.info, method="slivers", grouping="bins")
    with pytest.raises(Skip, match="subgroup-barrier"):
        programs_of(workload, point, dawn.info)


def test_tint_takes_the_kernels_that_examine_a_device(dawn):
    codes = [each.read_text() for each in (SHADERS / "device").glob("*.wgsl")]
    assert_valid(dawn, [Program(c, (), (1, 1, 1), features=frozenset({"subgroup"})) for c in codes])


def test_the_loops_that_steer_a_barrier_are_found():
    shader = Shader(STEERED)
    lines = {shader.tokens.line(at) for at in uniform_loops(shader)}
    assert lines == {n for n, line in enumerate(STEERED.split("\n"), 1) if "// steers" in line}


def test_instruments_keep_barriers_uniform(dawn):
    program = wgsl_program(STEERED)
    traced = trace.build(program, Omitted(unrolling=True))
    fuelled = [poisoned(fuel.build(each, 64, traced=True)) for each in (program, traced)]
    assert_valid(dawn, [program, census.build(program, True), reach.build(program)[0], *fuelled])


def test_fuel_ends_an_endless_loop_around_a_barrier(dawn):
    resources = {"out": Buffer(256), "given": Buffer.of(np.array([8, 0, 0, 0], "u4"))}
    plan = Plan(resources, [Dispatch("main", (1,))], [Output("out", "u4", (64,))])
    readback = dawn.run(Job({"main": fuel.build(wgsl_program(STEERED), 256)}, plan))
    assert fuel.decode(readback.logs[fuel.LOG]["main"]).trips == 256


POINTERS = """
struct Cell { tag: u32, pair: array<vec2u, 2> }
@group(0) @binding(0) var<storage, read_write> a: array<Cell>;
@group(0) @binding(1) var<storage, read_write> b: array<Cell>;

fn take(word: ptr<storage, vec2u, read_write>) -> vec2u { return *word; }
fn copy(a: ptr<storage, array<Cell>, read_write>, b: ptr<storage, Cell, read_write>, i: u32) {
    a[i].pair[0] = take(&b.pair[1]);
}
@compute @workgroup_size(1)
fn main(@builtin(global_invocation_id) id: vec3u) {
    let cell = &a[id.x];
    copy(&b, cell, id.x);
    copy(&a, &b[take(&b[0].pair[0]).x], id.x);
}
"""


def test_an_access_through_a_parameter_is_one_to_the_callers_variable(dawn):
    program = wgsl_program(POINTERS)
    found = Sites.of(program)
    accesses = {
        (site.kind, site.variable, site.line, spot.expression.place.offset)
        for site, spot in zip(found.sites, found.spots, strict=True)
        if site.variable
    }
    loads = {("load", "a", 6, 16), ("load", "b", 6, 16), ("load", "b", 6, 8)}
    assert accesses == loads | {("store", "a", 8, 8), ("store", "b", 8, 8)}
    assert_valid(dawn, [trace.build(program)])


CONSTANTS = [
    "bitcast<u32>(1.5f)",
    "bitcast<u32>(-7)",
    "u32(bitcast<f32>(0x42280000))",
    "bitcast<vec2u>(vec2f(1, 2)).y",
    "extractBits(0xabcdu, 4u, 8u)",
    "bitcast<u32>(extractBits(-256i, 4u, 8u))",
    "insertBits(0xffffu, 5u, 4u, 4u)",
    "pack4xU8(vec4u(1, 2, 3, 260))",
    "pack4xI8(vec4i(-1, 2, 3, 4))",
    "u32(mix(10.0, 20.0, 0.5) + ldexp(1.5, 3))",
]


def test_constants_that_only_tint_works_out_are_read_as_it_does(dawn):
    code = "".join(f"const C{n} = {each};" for n, each in enumerate(CONSTANTS))
    stores = "".join(f"out[{n}] = C{n};" for n in range(len(CONSTANTS)))
    code += "@group(0) @binding(0) var<storage, read_write> out: array<u32>;"
    shader = Shader(f"{code} @compute @workgroup_size(1) fn main() {{ {stores} }}")
    output = Output("out", "u4", (len(CONSTANTS),))
    plan = Plan({"out": Buffer(output.size)}, [Dispatch("main", (1,))], [output])
    dawn.run(job := Job({"main": shader.program()}, plan))
    read = [shader.constants.value_of(each) for each in shader.module.all("const")]
    assert read == dawn.output(job, output).tolist()
