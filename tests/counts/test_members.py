"""Only the parts of a value that are used count as loaded, however the load is spelled."""

import numpy as np
import pytest
from spirv_cases import program_of

from gpuprobe.counts.counting import count
from gpuprobe.counts.hazards import describe
from gpuprobe.counts.lines import lines
from gpuprobe.counts.vendors import NVIDIA
from gpuprobe.measure.tracing import Tracer
from gpuprobe.model.job import Job
from gpuprobe.model.plan import Buffer, Dispatch, Plan

DATA = Buffer.of(np.arange(4096, dtype="f4"))
WGSL = """
struct Body { place: vec3f, mass: f32, spin: array<f32, 4>, turn: mat2x4f }
@group(0) @binding(0) var<storage, read_write> y: array<f32>;
@group(0) @binding(1) var<storage> v: array<vec4f>;
@group(0) @binding(2) var<storage> bodies: array<Body>;
@group(0) @binding(3) var<storage> m: array<mat4x4f>;
@group(0) @binding(4) var<uniform> u: array<vec4f, 32>;
var<workgroup> t: array<vec4f, 32>;
var<private> n: u32;
fn next() -> u32 { n++; return n; }
fn weight(b: Body) -> f32 { return b.mass; }
fn weights(k: f32, b: Body) -> f32 { return k * weight(b) + b.place.x; }
fn same(c: vec4f) -> vec4f { return c; }
fn last(c: ptr<function, vec4f>) -> f32 { return (*c).w; }
@compute @workgroup_size(32)
fn main(@builtin(local_invocation_index) i: u32, @builtin(workgroup_id) g: vec3u) { var s = 0.0;
"""
GLSL = """#version 450
layout(local_size_x = 32) in;
struct Body { vec3 place; float mass; float spin[4]; mat2x4 turn; };
layout(binding = 0) buffer Y { float y[]; };
layout(binding = 1) readonly buffer V { vec4 v[]; };
layout(binding = 2) readonly buffer B { Body bodies[]; };
layout(binding = 3) readonly buffer M { mat4 m[]; };
layout(binding = 4) uniform U { vec4 u[32]; };
layout(binding = 5, row_major) readonly buffer R { mat4 rows[]; };
shared vec4 t[32];
float last(vec4 c) { return c.w; }
void main() { uint i = gl_LocalInvocationIndex; float s = 0;
"""


@pytest.fixture
def traced(validated_pool):
    """Gives the trace of a body, which must compute the same untraced, if that is defined."""

    def trace(head, *body, is_defined=True):
        source = head + "\n".join(body) + "\ny[i] = s; }"
        program = program_of(source, "comp" if head is GLSL else "wgsl")
        resources = {each.name: DATA for each in program.bindings}
        job = Job({"main": program}, Plan(resources, [Dispatch("main", (1,))], []))
        worker = validated_pool.main
        worker.run(job)
        expected = worker.read(job, "y").tobytes()
        found = Tracer().trace(worker, job)["main"]
        assert worker.read(job, "y").tobytes() == expected or not is_defined
        return found

    return trace


@pytest.mark.parametrize(
    ("head", "cases"),
    [
        (
            WGSL,
            {
                "let c = v[i]; s += c.w;": (16, 4),
                "s += length(v[i + 32].xy);": (16, 8),
                "s += weight(bodies[i]);": (32, 4),
                "s += length(v[i + 64]);": (16, 16),
            },
        ),
        (
            GLSL,
            {
                "vec4 c = v[i]; s += c.w;": (16, 4),
                "s += length(v[i + 32].xy);": (16, 8),
                "s += length(rows[i][3]);": (32, 4),
                "s += length(v[i + 64]);": (16, 16),
            },
        ),
    ],
    ids=["wgsl", "glsl"],
)
def test_sectors(traced, head, cases):
    found = [e for e in lines(count(traced(head, *cases), NVIDIA)) if e.line > head.count("\n")]
    assert [(e.sectors_per_request, e.fewest_sectors) for e in found[:-1]] == [*cases.values()]


@pytest.mark.parametrize("head", [WGSL, GLSL], ids=["wgsl", "glsl"])
def test_a_part_knows_its_element(traced, head):
    sites = traced(head, "s += v[i].x + bodies[i].mass + bodies[i].spin[i % 4];").sites
    assert [(e.size, e.element) for e in sites if e.kind == "load"] == [(4, 16), (4, 64), (4, 4)]


WGSL_BYTES = {
    "{ var c: vec4<f32>= v[i]; let d = (c); s += d[2] + f32(1 & u32(d.r)); }": 8,
    "{ let p = &v[i]; s += length(p.xz) + (*p).wzy.y; }": 12,
    "s += same(same(v[i])).y;": 4,
    "{ let b = bodies[i]; s += weight(b); }": 4,
    "s += weights(2, bodies[i]) + weight(bodies[i + 1]);": 12,
    "{ let b = bodies[i]; s += b.place.y + b.turn[1].z + b.spin[i % 4]; }": 24,
    "{ let c = m[i]; s += length(c[3]) + c[0][1]; }": 20,
    "{ let c = m[i]; s += c[i % 4].x; }": 16,
    "if i > 99 { s = 0; } else if i > 3 && length(v[i + 1].xy) > 99 { s += 1; }": 8,
    "for (var k = 0u; length(v[k + 1].xy) < 20; k++) { s += 1; }": 8,
    "{ let c = v[i]; s += c[i % 4]; }": 16,
    "{ var c = v[i]; s += c.x + last(&c); }": 16,
    "{ let c = u[i]; s += c.w; }": 16,
    "s += length(v[2 * g.x + 1].xy);": 16,
    "s += length(v[2 * g.x + i].xy);": 8,
}
GLSL_BYTES = {
    "{ vec4 c = v[i]; vec2 d = c.zx; s += d.x; }": 4,
    "s += last(v[i]);": 4,
    "{ vec4 c[2]; c[i % 2] = v[i]; s += c[i % 2].y; }": 4,
    "{ Body b = bodies[i]; s += b.place.y + b.turn[1].z; }": 8,
    "{ mat4 c = m[i]; s += length(c[3]) + c[0][1]; }": 20,
    "{ mat4 c = rows[i]; s += length(c[3]) + c[0][1]; }": 20,
    "s += length(rows[i][i % 4].xz);": 8,
    "{ vec4 c = v[i]; s += c[i % 4]; }": 16,
    "{ vec4 c = u[i]; s += c.w; }": 16,
}


@pytest.mark.parametrize(
    ("head", "cases"), [(WGSL, WGSL_BYTES), (GLSL, GLSL_BYTES)], ids=["wgsl", "glsl"]
)
def test_bytes(traced, head, cases):
    sites = traced(head, *cases).sites
    loads = [e for e in sites if e.kind == "load" and e.space in ("storage", "uniform")]
    numbered = enumerate(cases, head.count("\n") + 1)
    assert {case: sum(e.size for e in loads if e.line == n) for n, case in numbered} == cases


def test_indices_are_worked_out_once_and_in_their_turn(traced):
    trace = traced(
        WGSL,
        "let c = v[next()]; s += c.x + c.z;",
        "s += f32(next()) + length(v[n].xy);",
        "s += f32(n) + length(v[next()].xy);",
        "if i > 99 && length(v[next()].xy) > 0 { s = 0; }",
        "s += length(v[u32(v[i].xy.y) % 8 + n].zw);",
    )
    first = [
        (site.size, trace.events[at].offset[0])
        for at, site in enumerate(trace.sites)
        if site.variable == "v" and trace.executions[at].any()
    ]
    assert first == [(4, 16), (4, 24), (4, 32), (4, 36), (16, 48), (16, 0), (4, 72), (4, 76)]


@pytest.mark.parametrize(
    ("head", "body", "faults"),
    [
        (WGSL, "let c = t[i + 1]; s = c.w;", ["reads t out of bounds, at index 32 of 32"]),
        (GLSL, "s = 0 * length(t[i + 1].xy);", ["reads t out of bounds, at index 32 of 32"]),
        (WGSL, "let c = t[i + 1];", ["reads t out of bounds, at index 32 of 32"]),
        (WGSL, "s = select(0, length(t[u32(t[i - 1].x)].xy), i > 0);", []),
        (WGSL, "t[i].x = f32(i); let c = t[31 - i]; s = c.y + t[i].x;", []),
        (WGSL, "t[i].x = f32(i); let c = t[31 - i]; s = 0 * c.x;", ["race"]),
    ],
    ids=["overrun", "glsl", "unused", "select", "other component", "race"],
)
def test_hazards(traced, head, body, faults):
    trace = traced(head, body, is_defined=False)
    found = [describe(each, trace.sites) for each in count(trace, NVIDIA).hazards]
    assert len(found) == len(faults) and all(map(str.__contains__, found, faults))
