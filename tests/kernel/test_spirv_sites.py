"""SPIR-V's sites, traces and what-if edits, held against what follows from the source."""

import re
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from random_shaders import INVOCATIONS, RandomShader
from spirv_cases import MATRICES, TYPES, program_of

from gpuprobe.counts.counting import count
from gpuprobe.counts.lines import lines
from gpuprobe.counts.vendors import vendor
from gpuprobe.measure.tracing import Tracer, Untraceable
from gpuprobe.model.job import Job
from gpuprobe.model.plan import Buffer, Dispatch, Output, Plan, Pointer
from gpuprobe.model.trace import OUTSIDE
from gpuprobe.shader.compilers.validator import fault_of
from gpuprobe.shader.instruments import trace
from gpuprobe.shader.instruments.trace import builds
from gpuprobe.shader.languages import read_interface
from gpuprobe.shader.what_if import edited
from gpuprobe.shader.what_if.edits import Constant, Drop, Move, Pad, Regroup, Steer

WORDS = 1024
DATA = np.random.default_rng(0).integers(1000, size=WORDS, dtype="u4")
LANES = np.arange(16)


@pytest.fixture
def pool(validated_pool):
    return validated_pool


def glsl(declared, body, extensions=""):
    """The body's first line is line 2."""
    required = "".join(f"#extension GL_{each} : require\n" for each in extensions.split())
    head = f"#version 450\n{required}layout(local_size_x = 16) in;\n{declared}\n#line 1\n"
    main = f"void main() {{ uint i = gl_LocalInvocationIndex;\n{body.strip()}\n}}\n"
    return program_of(head + main, "comp")


def job_of(program, grid=(1,), **resources):
    assert program.language == "wgsl" or fault_of(program.code, "k") is None
    resources = {each.name: Buffer.of(DATA) for each in program.bindings} | resources
    outputs = [Output(each.name, "u4", (WORDS,)) for each in program.bindings if each.writable]
    return Job({"main": program}, Plan(resources, [Dispatch("main", grid)], outputs))


def outputs(pool, job):
    pool.main.run(job)
    return [pool.main.output(job, each).tolist() for each in job.plan.outputs]


def traced(pool, job, fuel=None, is_same=True):
    tracer, plain = Tracer(fuel), is_same and outputs(pool, job)
    program = tracer.build(job.programs["main"])
    assert program.language == "wgsl" or fault_of(program.code, "k") is None
    found = tracer.trace(pool.main, job)["main"]
    if is_same:
        assert [pool.main.output(job, each).tolist() for each in job.plan.outputs] == plain
    return found


def accesses(found, kind):
    """For each line: the variable, the bytes, and each lane's offset."""
    return {
        site.line: (site.variable, site.size, found.events[at].offset.tolist())
        for at, site in enumerate(found.sites)
        if site.kind == kind
    }


def site_at(program, kind, line):
    sites = trace.sites(program)
    return next(at for at, each in enumerate(sites) if (each.kind, each.line) == (kind, line))


@pytest.mark.parametrize(("form", "seed"), [("comp", 3), ("hlsl", 3), ("spv", 3)])
def test_executions_are_those_that_the_shader_counts_itself(pool, form, seed):
    shader = RandomShader(seed, form, 2)
    names = "data" if form == "spv" else "data|tile"  # The optimizer drops what nothing reads.
    stores = [n for n, each in enumerate(shader.lines, 1) if re.match(rf"({names})\[", each)]
    found = traced(pool, job := job_of(program := program_of(shader.source(), form)))
    idle = [Drop(at) for at, s in enumerate(found.sites) if s.kind == "block" and not found.ran[at]]
    assert idle
    assert outputs(pool, job_of(edited(program, idle))) == outputs(pool, job)
    for n, line in enumerate(stores, 1):
        shader.lines[line - 1] += f" data[{n * INVOCATIONS}u + lane]++;"
    [after] = outputs(pool, job_of(program_of(shader.source(), form)))
    counted = (after - DATA).reshape(-1, INVOCATIONS)[1 : 1 + len(stores)]
    seen = {
        site.line: found.executions[at][0]
        for at, site in enumerate(found.sites)
        if site.kind == "store" and site.variable in names
    }
    assert counted.any()
    if form == "spv":  # Its lines are those of its disassembly. One store is to `seed`'s right.
        assert (sum(seen.values()) == counted.sum(axis=0) + 1).all()
    else:
        assert [seen[line].tolist() for line in stores] == counted.tolist()


def test_a_module_without_lines_cites_its_disassembly():
    program = program_of(RandomShader(0, "spv", 2).source(), "spv")
    listing = program.sources["k.spvasm"].split("\n")
    words = {"load": "OpLoad", "store": "OpStore"}
    cited = [(words[s.kind], listing[s.line - 1]) for s in trace.sites(program) if s.kind in words]
    assert cited
    assert all(word in line for word, line in cited)


def test_offsets_follow_the_layout(pool):
    declared = """
        layout(constant_id = 0) const uint N = 3;
        struct P { vec3 a; float b; uint c[2]; };
        struct Q { uint8_t a; float16_t b[2]; };
        layout(binding = 0) buffer A { uint first; P p[]; };
        layout(binding = 1, scalar) buffer B { P tight[]; };
        layout(binding = 2) buffer C { Q q[]; };
        layout(binding = 2) buffer D { uvec4 wide[]; };
        layout(binding = 3, row_major) buffer E { mat2x4 m[]; };
        layout(binding = 4) uniform U { float padded[16]; };
        shared P tile[16][N + 1];"""
    body = """
        p[i].c[i & 1] = 1;
        P whole = tight[i];
        p[0].b = padded[i] + whole.b + length(whole.a) + whole.c[1];
        q[i].b[1] = 1.0hf;
        wide[15 - i].z = 1;
        m[i][i & 1][3] = 1;
        tile[i][N].b = 1;"""
    program = glsl(declared, body, f"{TYPES} EXT_scalar_block_layout")
    names = [each.name for each in program.bindings]
    found = traced(pool, job_of(program))
    stores = accesses(found, "store")
    assert accesses(found, "load") == {
        3: ("tight", 24, [*24 * LANES]),
        4: ("padded", 4, [*16 * LANES]),
    }
    assert stores[2] == (names[0], 4, [*16 + 32 * LANES + 16 + 4 * (LANES & 1)])
    assert stores[4] == (names[0], 4, [16 + 12] * 16)
    assert stores[5] == (names[2], 2, [*6 * LANES + 4])
    assert stores[6] == (names[2], 4, [*16 * (15 - LANES) + 8])
    assert stores[7] == ("m", 4, [*32 * LANES + 4 * (LANES & 1) + 24])
    assert stores[8] == ("tile", 4, [*128 * LANES + 96 + 12])


@pytest.mark.parametrize("form", ["comp", "slang"])
def test_what_compilers_see_through_is_seen_through(pool, form):
    head = {
        "comp": "layout(local_size_x = 16) in; layout(binding = 0) buffer D { P d[]; };"
        "void main() { uint i = gl_LocalInvocationIndex;",
        "slang": "RWStructuredBuffer<P> d;"
        "[numthreads(16, 1, 1)] void main(uint i: SV_GroupIndex) {",
    }
    source = f"""struct P {{ uint a, b, c[2]; }};
        uint part(P p, uint n) {{ return p.b / (n + 1); }} {head[form]}
        P p = d[i]; uint seven = 7;
        d[i].a = part(p, 2) % seven;
        d[i].a /= i + 1; }}"""
    found = traced(pool, job_of(program_of(source, form)))
    assert accesses(found, "load")[3] == ("d", 4, [*16 * LANES + 4])
    assert [site.line for site in found.sites if site.kind == "costly"] == [5]


def test_chains_of_chains_and_pointers_that_are_passed_on(pool):
    source = """RWStructuredBuffer<float4> o; groupshared uint a[16], b[32];
        [noinline] void add(Ptr<uint, Access::ReadWrite, AddressSpace::GroupShared> p) { *p = 1; }
        [numthreads(16, 1, 1)] void main(uint i : SV_GroupIndex) {
            o[2 * i].y = 1;
            add(__getAddress(a[i])); add(__getAddress(b[2 * i]));
        }"""
    stores = accesses(traced(pool, job_of(program_of(source, "slang"))), "store")
    assert stores[4] == ("o", 4, [*32 * LANES + 4])
    assert stores[2][:2] == ("a or b", 4)
    assert sorted(stores[2][2]) == [*4 * LANES, *256 + 8 * LANES]


def test_workgroup_variables_are_one_only_if_they_overlap():
    source = """RWStructuredBuffer<uint> o;
        uint swapped<let N: uint>(uint i) { static groupshared uint t[N]; t[i] = i; return t[i]; }
        [numthreads(16, 1, 1)] void main(uint i : SV_GroupIndex) {
            o[i] = swapped<16>(i) + swapped<32>(i); }"""
    declared = """shared A { uint a[16]; }; shared B { uvec2 b[16]; };
        layout(binding = 0) buffer D { uint d[]; };"""
    blocks = glsl(declared, "a[i] = i; barrier(); d[i] = b[i].x;", "EXT_shared_memory_block")
    for program, extents in ((program_of(source, "slang"), [64, 128]), (blocks, [128])):
        sites = (each for each in trace.sites(program) if each.space == "workgroup")
        assert sorted({s.variable: s.extent for s in sites if s.size}.values()) == extents


def test_device_addresses_are_traced(pool):
    declared = """layout(buffer_reference) buffer Words { uint w[]; };
        layout(binding = 0) buffer In { Words to; };"""
    program = glsl(declared, "to.w[3 * i] = i;", "EXT_buffer_reference")
    given = Buffer(4 * WORDS, DATA, {0: Pointer("target", 64)})
    found = traced(pool, job_of(program, to=given, target=Buffer.of(DATA)))
    variable, size, offsets = accesses(found, "store")[2]
    assert (variable, size, offsets[0] % 64) == ("Words", 4, 0)
    assert [each - offsets[0] for each in offsets] == [*12 * LANES]


def test_overruns_of_any_workgroup_are_noted_and_held_back(pool):
    declared = "layout(binding = 0) buffer D { uint d[]; }; shared uint tile[16];"
    body = """
        uint own[4] = uint[](i, i, i, i), far = uint(gl_WorkGroupID.x == 777);
        tile[i + far] = own[i % 4 + 100000000 * far];
        d[int(i) - int(far)] = 1;
        d[i + 1009] = 1;"""
    found = traced(pool, job_of(glsl(declared, body), (1000,)), is_same=False)
    strays = {
        (found.sites[each.site].line, found.sites[each.site].variable) for each in found.overruns
    }
    assert strays == {(3, "tile"), (3, "own"), (4, "d"), (5, "d")}
    assert accesses(found, "store")[5][2][14:16] == [4 * 1023, OUTSIDE]


def test_fuel_that_runs_out_is_noticed(pool):
    program = glsl("layout(binding = 0) buffer D { uint d[]; };", "while (d[i] < 5000) d[i]++;")
    with pytest.raises(Untraceable, match="more than 64 trips"):
        traced(pool, job_of(program), 64, is_same=False)


@pytest.mark.parametrize("fuel", [None, 64])
def test_calls_that_were_left_out_as_idle_come_back_when_they_run(pool, monkeypatch, fuel):
    monkeypatch.setattr(builds, "LARGE", 0)
    declared = """layout(binding = 0) buffer D { uint d[]; };
        uint fetched(uint i) { return d[2 * i + 64]; }"""
    program = glsl(declared, "if (gl_WorkGroupID.x == 1)\n d[i] = fetched(i);")
    first = traced(pool, job_of(program))
    assert not first.ran.all()
    later = Tracer(fuel, like=[first]).trace(pool.main, job_of(program, (2,)))["main"]
    assert [each[2] for each in accesses(later, "load").values()] == [[*8 * LANES + 256]]


def test_lines_are_the_users_and_constants_decide_branches():
    Path("part.glsl").write_text("#define PUT(v) \\\n d[i] = v\n\nvoid put(uint i) { d[i] = 2; }\n")
    declared = """layout(binding = 0) buffer D { uint d[]; };
        layout(constant_id = 0) const uint MODE = 0;
        #include "part.glsl"
        const uint table[3] = uint[](5, 6, 7);"""
    body = """
        if (MODE == 1) PUT(1);
        else PUT(table[i]);
        put(i);
        subgroupBarrier(); memoryBarrierBuffer(); barrier();"""
    glsl(declared, body, "KHR_shader_subgroup_basic")
    for mode, expected in enumerate([[("constant", 3), ("storage", 3)], [("storage", 2)]]):
        sites = trace.sites(read_interface(Path("k.comp"), {"MODE": mode}).program)
        assert [(s.space, s.line) for s in sites if s.size and s.file == "k.comp"] == expected
    assert [(s.kind, s.line) for s in sites if s.file == "part.glsl"] == [
        ("block", 4),
        ("store", 4),
    ]
    assert [s.operation for s in sites if s.operation] == ["subgroup", "fence", "workgroup"]


def test_cooperative_matrices_have_their_bytes_and_operations():
    a, b, c = (
        f"coopmat<float16_t, gl_ScopeSubgroup, 16, 16, gl_MatrixUse{use}>"
        for use in ("A", "B", "Accumulator")
    )
    body = f"""{a} a; {b} b; {c} c[2];
        coopMatLoad(a, h, 0, 16, 0); coopMatLoad(b, h, 256 * gl_WorkGroupID.x, 16, 0);
        coopMatStore(coopMatMulAdd(a, b, c[gl_WorkGroupID.y]), h, 0, 16, 0);"""
    program = glsl("layout(binding = 0) buffer H { float16_t h[]; };", body, MATRICES)
    program = replace(program, subgroup=16)
    built, (block, *sites) = trace.build(program), trace.sites(program)
    assert fault_of(built.code, "k") is None
    assert [(s.kind, s.size, s.collective) for s in sites] == [
        (kind, 512, True) for kind in ("load", "load", "store")
    ]
    assert 16 * block.operations.floating == 2 * 16**3


def test_twins_in_three_languages_count_alike(pool):
    body = """
        tile[i * 2u] = data[(g * 64u + i) * 3u];
        BARRIER;
        VAR sum = 0u;
        for (VAR k = 0u; k < i % 5u; k++) {
            if (k == 2u) {
                continue;
            }
            sum += tile[(i * 8u + k * 2u) % 128u] / (k + 1u);
        }
        if (i % 4u == 0u) {
            data[512u + g * 64u + i] = sum;
        } else {
            data[768u + g * 128u + i * 2u] = sum * 3u;
        }
    }"""
    heads = {
        "wgsl": "@group(0) @binding(0) var<storage, read_write> data: array<u32>;"
        "var<workgroup> tile: array<u32, 128>; @compute @workgroup_size(64) fn main("
        "@builtin(local_invocation_index) i: u32, @builtin(workgroup_id) w: vec3u) { let g = w.x;",
        "comp": "layout(local_size_x = 64) in; layout(binding = 0) buffer D { uint data[]; };"
        "shared uint tile[128];"
        "void main() { uint i = gl_LocalInvocationIndex, g = gl_WorkGroupID.x;",
        "hlsl": "RWStructuredBuffer<uint> data; groupshared uint tile[128];"
        "[numthreads(64, 1, 1)] void main(uint i : SV_GroupIndex, uint g : SV_GroupID) {",
    }
    barriers = "workgroupBarrier()", "barrier()", "GroupMemoryBarrierWithGroupSync()"
    tables = []
    for (form, head), barrier in zip(heads.items(), barriers, strict=True):
        source = body.replace("BARRIER", barrier).replace(
            "VAR", "var" if form == "wgsl" else "uint"
        )
        found = traced(pool, job_of(program_of(head + source, form), (2,)))
        counts = count(found, vendor("nvidia-ampere"))
        # Each language has its own lines for a loop's test and for braces.
        table = [replace(each, file="") for each in lines(counts) if each.line in (2, 3, 9, 12, 14)]
        loop = next(each for each in counts.sites if each.kind == "loop")
        tables.append((table, loop.trips, loop.lane_imbalance, counts.distinct_bytes))
    assert len(tables[0][0]) == 5
    assert tables[0] == tables[1] == tables[2]


EDITED = """
    uint v = d[i];
    tile[2 * i] = v;
    barrier();
    if (v % 2 == 0) v += 1000;
    for (uint k = 0; k < i; k++) v += 3;
    v = v / (i + 1) + uint(pow(float(i), d[0]));
    if (v == 0xFFFFFF) { d[1] = 0; }
    d[512 + gl_WorkGroupID.x * 16 + gl_LocalInvocationID.x] = v + tile[2 * i] + gl_NumWorkGroups.x;
"""


def test_edits_do_what_the_same_edits_of_the_source_do(pool):
    declared = "layout(binding = 0) buffer D { uint d[]; }; shared uint tile[32];"
    program, source = glsl(declared, EDITED), EDITED
    edits = [
        Move(site_at(program, "load", 2), "copy", "old + 16u * group + zero", writable=False),
        Move(site_at(program, "store", 3), "small", "old / 2u", 16),
        Move(site_at(program, "load", 9), "small", "lane", 16),
        Drop(site_at(program, "barrier", 4)),
        Steer(
            site_at(program, "branch", 5),
            "subgroupMax(subgroupBroadcastFirst(u32(subgroupAny(lane < 16u)))) - old",
        ),
        Steer(site_at(program, "loop", 6), "old & u32(count < 4u)"),
        Constant(division := site_at(program, "costly", 7), 7),
        Constant(division + 2, 2),
        Drop(site_at(program, "block", 8)),
        Pad(256),
    ]
    changes = {
        "= d[i]": "= d[i + 16 * gl_WorkGroupID.x]",
        "== 0)": "!= 0)",
        "k < i": "k < min(i, 4)",
    }
    for old, new in (changes | {"(i + 1)": "7", "pow(float(i), d[0])": "i * i"}).items():
        source = source.replace(old, new)
    built = edited(program, edits)
    job = job_of(built, (4,))
    assert outputs(pool, job) == outputs(pool, job_of(glsl(declared, source), (4,)))
    assert built.shared_bytes == 64 + 256
    left = [(each.kind, each.line) for each in traced(pool, job).sites if each.kind != "block"]
    assert [each for each in left if each[1] in (4, 8)] == [("branch", 8)]
    assert all(kind != "costly" for kind, _ in left)


def test_regrouped_workgroups_see_the_same_built_ins(pool):
    body = "d[gl_GlobalInvocationID.x] = i + 16 * gl_LocalInvocationID.x + 256 * gl_WorkGroupID.x"
    program = glsl(
        "layout(binding = 0) buffer D { uint d[]; };",
        body + " * gl_NumWorkGroups.x * gl_WorkGroupSize.x;",
    )
    built = edited(program, [Regroup(4)])
    assert built.workgroup_size == (64, 1, 1)
    assert outputs(pool, job_of(built, (2,))) == outputs(pool, job_of(program, (8,)))
