"""Counts, suspects and hazards of real traces, held against what follows from each pattern."""

import numpy as np
import pytest
from spirv_cases import program_of

from gpuprobe.analysis.profile.advice import rereading
from gpuprobe.counts.counting import count
from gpuprobe.counts.hazards import describe
from gpuprobe.counts.lines import lines
from gpuprobe.counts.suspects import suspects
from gpuprobe.counts.vendors import NVIDIA, vendor
from gpuprobe.measure.pool import WorkerPool
from gpuprobe.measure.tracing import Tracer
from gpuprobe.model.job import Job
from gpuprobe.model.plan import Buffer, Dispatch, Plan

DATA = Buffer.of(np.random.default_rng(0).integers(1 << 16, size=1 << 20, dtype="u4"))
WGSL = """
struct Item { a: u32, b: u32, c: u32, d: u32 }
@group(0) @binding(0) var<storage> x: array<u32>;
@group(0) @binding(1) var<storage, read_write> y: array<u32>;
@group(0) @binding(2) var<storage> items: array<Item>;
@group(0) @binding(3) var<storage, read_write> bins: array<atomic<u32>>;
var<workgroup> t: array<u32, 2112>;
var<workgroup> wide: array<vec4u, 128>;
var<workgroup> tally: array<atomic<u32>, 64>;
var<workgroup> flag: u32;
fn hashed(seed: u32) -> u32 {
    var h = seed;
    for (var k = 0u; k < 64; k++) { h = (h ^ (h >> 13)) * 3266489917u; }
    return h;
}
@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u, @builtin(local_invocation_index) l: u32) {
    let i = id.x; var s = 0u;
"""
GLSL = """#version 450
#extension GL_KHR_shader_subgroup_basic : require
layout(local_size_x = 128) in;
layout(binding = 0) buffer Y { uint y[]; };
shared uint t[128];
shared uint most;
void main() { uint l = gl_LocalInvocationIndex, s = 0;
"""


@pytest.fixture(scope="module")
def traced():
    """Gives the trace of a body, and the line before its first."""
    with WorkerPool() as pool:

        def trace(*body, groups=32, head=WGSL):
            source = head + "\n".join(body) + "\n}"
            program = program_of(source, "comp" if "#version" in head else "wgsl")
            resources = {each.name: DATA for each in program.bindings}
            job = Job({"main": program}, Plan(resources, [Dispatch("main", (groups,))], []))
            return Tracer().trace(pool.main, job)["main"], head.count("\n")

        yield trace


def figures(trace, before, *names, row=NVIDIA):
    found = {each.line - before: each for each in lines(count(trace, row)) if each.line > before}
    return [tuple(getattr(each, name) for name in names) for each in found.values()]


def test_sectors(traced):
    cases = {
        "s += x[i];": (4, 4),
        "s += x[i + 1];": (5, 4),
        "s += x[2 * i + 5000];": (8, 4),
        "s += x[32 * i];": (32, 4),
        "s += x[id.y];": (1, 1),
        "s += x[i / 2 + 9000];": (2, 2),
        "s += items[i].a;": (16, 4),
        "s += items[i + 4096].a + items[i + 4096].b;": (16, 8),
        "let item = items[i + 8192]; s += item.a + item.b + item.c + item.d;": (16, 16),
        "if l % 4 == 0 { s += x[i]; }": (4, 1),
        "y[8 * i] = s + x[i + 64];": (32, 4),
    }
    found = traced(*cases)
    assert figures(*found, "sectors_per_request", "fewest_sectors") == [*cases.values()]
    amd = figures(*found, "sectors_per_request", "fewest_sectors", row=vendor("gcn5"))
    assert amd[:4] == [(4, 4), (5, 4), (9, 4), (64, 4)]


def test_strides_along_x_and_y(traced):
    trace, _ = traced(
        "y[id.x * 512 + id.y] = x[id.y * 512 + i];", head=WGSL.replace("(64)", "(8, 8)")
    )
    found = [(each.stride, each.stride_y) for each in count(trace, NVIDIA).sites if each.sectors]
    assert found == [(4, 2048), (2048, 4)]


def test_a_functions_stride_is_that_of_its_wasteful_call(traced):
    head = "fn tap(i: u32) -> u32 { return x[i]; }" + WGSL
    trace, _ = traced("y[i] = tap(i) + tap(i + 64) + tap(i + 128) + tap(32 * i);", head=head)
    [load] = [each for each in count(trace, NVIDIA).sites if each.variable == "x"]
    assert (load.sectors, load.stride, load.element) == (11, 128, 4)


@pytest.mark.parametrize(("times", "words"), [(1, "and up to 100;"), (2, "on average; the")])
def test_a_loops_most_trips_are_told_only_where_they_are_known(traced, times, words):
    trace, _ = traced(
        f"for (var n = 0u; n < {times}; n++) {{",
        "for (var k = 0u; k < select(1u, 100u, l % 32 == n); k++) { s += hashed(s + k) % 3; } }",
        "y[i] = s;",
        groups=16,
    )
    [loop] = [each for each in suspects(count(trace, NVIDIA)) if each.cause == "imbalance"]
    assert words in loop.evidence


def test_banks(traced):
    cases = {
        "s += t[l];": (1, 1),
        "s += t[2 * l + 1];": (2, 1),
        "s += t[32 * l + 4];": (32, 1),
        "s += t[33 * l];": (1, 1),
        "s += t[l / 16 * 32];": (2, 1),
        "s += t[id.y];": (1, 1),
        "var v = wide[l];": (4, 4),
        "v += wide[2 * l];": (8, 4),
        "v += wide[l / 2];": (2, 2),
        "workgroupBarrier(); t[4 * l] = s + v.x;": (4, 1),
    }
    found = traced(*cases)
    assert figures(*found, "bank_ways", "fewest_ways") == [*cases.values()]
    intel = figures(*found, "bank_ways", "fewest_ways", row=vendor("intel-xe"))
    assert intel[:4] == [(1, 1), (2, 1), (16, 1), (1, 1)]


def test_lanes_trips_collisions_and_barriers_are_scaled_to_the_grid(traced):
    found = traced(
        "if l % 4 == 0 {",
        "    s += 1; }",
        "for (var k = 0u; k < l % 2 * 8; k++) { s += k; }",
        "for (var k = 0u; k < l / 32 * 8; k++) { s += k; }",
        "atomicAdd(&bins[l % 4], s);",
        "for (var k = 0; k < 3; k++) { workgroupBarrier(); }",
        "if i < 64 {",
        "    y[i] = s; }",
        groups=1000,
    )
    assert figures(*found, "executions", "active_lanes")[1::6] == [(16_000, 0.25), (64, 1)]
    loops = figures(*found, "trips", "lane_imbalance", "subgroup_imbalance")
    assert loops[2:4] == [(4, 2, 1), (4, 1, 2)]
    assert figures(*found, "collisions", "barriers")[4:6] == [(8, None), (None, 3)]
    [atomic] = [each for each in count(found[0], NVIDIA).sites if each.kind == "atomic"]
    assert (atomic.queue, atomic.repeats) == (2000 * 8, 16)


def test_operations_leave_out_the_counter_of_a_floating_loop(traced):
    body = "var v = vec4f(f32(i)); for (var k = 0; k < 100; k++) { v = v * 0.5 + v.yzwx; }"
    counts = count(traced(body, "y[i] = u32(v.x);")[0], NVIDIA)
    assert counts.operations == pytest.approx(32 * 64 * 100 * 8, rel=0.01)


def test_bytes_of_a_thinned_trace(traced):
    """Each invocation walks a row of its own, and all share one vector."""
    body = "for (var k = 0u; k < 128; k++) { s += x[i * 128 + k] * items[k].a; } y[i] = s;"
    trace, _ = traced(body, groups=128)
    counts, rows = count(trace, NVIDIA), 128 * 64
    assert len(trace.workgroups) < 128
    assert max(each.whole.sum() for each in trace.events.values()) < 64 * 64 * 128
    assert counts.requested_bytes == 4 * rows * (2 * 128 + 1)
    assert counts.distinct_bytes == pytest.approx(4 * (rows * 129 + 128), rel=0.1)
    [walk] = [each for each in counts.sites if each.variable == "x"]
    assert (walk.sectors, walk.stride, walk.fetched_sectors, walk.needed_sectors) == (32, 512, 4, 4)


def test_what_all_workgroups_read_again_stays_in_the_cache(traced):
    body = "for (var k = 0u; k < 8; k++) { s += x[k * 2048 + i] * items[k * 64 + l].a; } y[i] = s;"
    counts = count(traced(body)[0], NVIDIA)
    fetched = {each.variable: each.fetched_sectors for each in counts.sites}
    assert (fetched["x"], fetched["items"]) == (4, 16 / 32)
    assert rereading(counts) is None
    trace, _ = traced("for (var k = 0u; k < 32; k++) { s += x[k * 64 + l]; } y[i] = s;")
    assert "ask for 16.0 times" in rereading(count(trace, NVIDIA))


TREE = "for (var h = 32u; h > 0; h /= 2) { workgroupBarrier(); if l < h { t[l] += t[l + h]; } }"
SUSPECTS = {
    "a guard and a stencil": (["if i < 2000 { y[i] = x[i] + x[i + 1] + x[i + 99]; }"], []),
    "a tree": (["t[l] = x[i];", TREE, "if l == 0 { y[i / 64] = t[0]; }"], []),
    "whole structs": (["y[i] = items[i].a + items[i].b + items[i].c + items[i].d;"], []),
    "a call in a branch": (
        ["s = x[i];", "if s % 8 == 0 { y[i] = hashed(s); }"],
        [("divergence", 2)],
    ),
    "a return": (["if x[i] % 8 > 0 { return; }", "y[i] = hashed(i);"], [("divergence", 1)]),
    "returns in a row": (
        [
            "if i % 3 == 0 { y[i] = hashed(i); return; }",
            "if i % 3 == 1 { y[i] = hashed(i + 1); return; }",
            "y[i] = hashed(i + 2);",
        ],
        [("divergence", 1)],
    ),
    "one lane at work": (["s = x[i];", "if l == 0 { y[i] = hashed(s); }"], [("divergence", 2)]),
    "a break": (
        ["var h = x[i]; loop {", "if h % 32 == 0 { break; }", "h = h * 77 + h / 9; } y[i] = h;"],
        [("imbalance", 1)],
    ),
    "barriers around nothing": (
        ["s = y[i]; for (var k = 0; k < 64; k++) {", "s *= 3; workgroupBarrier(); }", "y[i] = s;"],
        [("barriers", 2)],
    ),
    "barriers for one value": (
        [
            "for (var k = 0u; k < 64; k++) { if l == 0 { flag = k; }",
            "workgroupBarrier(); s += flag; workgroupBarrier(); }",
            "y[i] = s;",
        ],
        [("barriers", 2)],
    ),
    "two faults": (
        ["s = x[2 * i + 64 * l];", "atomicAdd(&bins[s % 4], 1u);"],
        [("atomic-contention", 2), ("uncoalesced", 1)],
    ),
}


@pytest.mark.parametrize(("body", "expected"), SUSPECTS.values(), ids=SUSPECTS)
def test_suspects(traced, body, expected):
    trace, before = traced(*body)
    found = suspects(count(trace, NVIDIA))
    assert [(each.cause, each.line - before) for each in found] == expected


def test_what_is_no_hazard_and_which_barriers_it_needs(traced):
    trace, before = traced(
        "t[l] = i; s = t[l];",
        "flag = 7; s += flag;",
        "wide[l / 4][l % 4] = i;",
        "atomicAdd(&tally[l % 2], 1u); s += atomicLoad(&tally[0]);",
        "t[100] = l;",
        "workgroupBarrier();",
        "workgroupBarrier();",
        "s += t[63 - l] + wide[0].y + select(0u, t[l - 1], l > 0);",
        "s += workgroupUniformLoad(&flag);",
        "if l == 5 { flag = s; }",
        "y[i] = s + workgroupUniformLoad(&flag);",
    )
    counts = count(trace, NVIDIA)
    assert counts.hazards == ()
    assert [each.line - before for each in counts.sites if each.needless] == [7]
    assert {each.variable for each in counts.sites if each.reads_unwritten} == {"tally"}


def test_races_and_overruns(traced):
    trace, before = traced(
        "t[l] = i;",
        "storageBarrier(); s = t[l ^ 1];",
        "workgroupBarrier(); flag += 1;",
        "workgroupBarrier(); for (var k = 0u; k < 4; k++) { t[l] = s + k; workgroupBarrier();",
        "    s += t[63 - l]; }",
        "if i == 777 { y[i] = t[i32(l) - 10]; }",
    )
    counts = count(trace, NVIDIA)
    ends = [[counts.sites[at].line - before for at in each.sites] for each in counts.hazards]
    assert sorted(set(map(tuple, ends))) == [(1, 2), (3, 3), (4, 5), (6,)]
    first, *_, last = (describe(each, counts.sites) for each in counts.hazards)
    assert "race on t: invocation 0 writes byte 0 and invocation 1 reads it" in first
    assert last.endswith("reads t out of bounds, at index -1 of 2112")


def test_subgroup_barriers_and_loads_that_prepare_an_atomic(traced):
    trace, before = traced(
        "t[l] = gl_SubgroupID; if (l == 0) most = 0; subgroupBarrier();",
        "s = t[l ^ 1];",
        "s += t[l ^ 64]; barrier();",
        "if (s > most) atomicMax(most, s);",
        "y[l] = most;",
        head=GLSL,
    )
    counts = count(trace, NVIDIA)
    ends = [[counts.sites[at].line - before for at in each.sites] for each in counts.hazards]
    assert ends == [[1, 3], [4, 5]]
    assert f"traced with {trace.subgroup_size} lanes" in counts.caveat
    assert count(trace, vendor("intel-xe", trace.subgroup_size)).caveat is None


def test_only_a_fence_without_a_barrier_may_be_a_lock(traced):
    lock = "if (atomicAdd(most, 1) == 127) { memoryBarrierShared(); y[0] = t[5]; }"
    assert not count(traced("t[l] = l;", lock, head=GLSL)[0], NVIDIA).hazards
    racing = "t[l] = atomicAdd(most, 1); y[l] = t[5]; memoryBarrierShared(); barrier();"
    assert count(traced(racing, head=GLSL)[0], NVIDIA).hazards


BY_CHANCE = {
    "wgsl": WGSL.replace(
        "@compute", "fn take(to: ptr<function, u32>) { *to = atomicAdd(&bins[0], 1u); }\n@compute"
    )
    + "var slot = 0u; take(&slot); if l == 0 { flag = atomicAdd(&bins[1], 1u); }",
    "glsl": GLSL.replace(
        "void main",
        "layout(binding = 1) buffer X { uint x[]; }; shared uint flag;\n"
        "layout(binding = 2) buffer B { uint bins[2]; };\n"
        "uint hashed(uint seed) { return seed * 3; }\n"
        "void take(out uint to) { to = atomicAdd(bins[0], 1); }\nvoid main",
    )
    + "uint i = gl_GlobalInvocationID.x, slot; take(slot);"
    + "if (l == 0) flag = atomicAdd(bins[1], 1);",
}


@pytest.mark.parametrize("language", BY_CHANCE)
def test_which_counts_follow_the_order_of_atomics(traced, language):
    """Alone, and after a stage with atomics."""
    cases = {
        "y[slot % 999] = 1;": (True, True),
        "y[hashed(slot) % 999] = 1;": (True, True),
        "if (slot % 2 == 0) { s += 1; }": (True, True),
        "y[i * i % 999] = slot;": (False, False),
        "y[x[i] % 999] = 1;": (False, True),
        "y[flag % 999 + l] = s;": (False, False),
        "y[x[flag % 999 + l] % 999] = 1;": (True, True),
    }
    trace, before = traced(*cases, head=BY_CHANCE[language] + "\n")
    counts = count(trace, NVIDIA)
    found = [{counts.sites[n].line - before for n in counts.by_chance(e)} for e in (False, True)]
    assert [tuple(n + 1 in each for each in found) for n in range(len(cases))] == [*cases.values()]
