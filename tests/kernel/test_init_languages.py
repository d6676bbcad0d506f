"""`init` on kernels such as real projects have, each with a fault that its draft must catch."""

import math
import runpy
import textwrap
import tomllib
from fractions import Fraction
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

from gpuprobe.errors import InputError
from gpuprobe.shader.compilers.validator import fault_of
from gpuprobe.shader.instruments import reach
from gpuprobe.strategies.drafting.draft import Source, first_draft
from gpuprobe.strategies.drafting.files import experiment_text, host_text
from gpuprobe.strategies.drafting.parameters import FAST_DIVISION
from gpuprobe.strategies.drafting.sizes import Length, Size, fitted
from gpuprobe.strategies.drafting.writing import refine
from tests.kernel.test_init import unhurried  # noqa: F401

ROW_SUMS = """
    #include "tensor.glsl"
    layout(local_size_x_id = 0) in;
    layout(binding = 0) readonly buffer X { TYPE x[]; };
    layout(binding = 1) writeonly buffer Y { TYPE y[]; };
    shared TYPE partial[gl_WorkGroupSize.x];
    void main() {
        uint row = gl_WorkGroupID.x, lane = gl_LocalInvocationID.x;
        partial[lane] = 0;
        for (uint col = lane; col < t.ne0; col += gl_WorkGroupSize.x) {
            partial[lane] += x[t.offset + row * t.nb1 + col * t.nb0];
        }
        barrier();
        if (lane != 0) return;
        TYPE sum = 0;
        for (uint i = 0; i < gl_WorkGroupSize.x; i++) sum += partial[i];
        y[row] = sum;
    }"""
TRANSPOSE = """
    layout(local_size_x = 64) in;
    layout(push_constant) uniform P { uint total, ne0, ne1, row_magic, row_shift; } p;
    layout(binding = 0) readonly buffer X { float x[]; };
    layout(binding = 1) writeonly buffer Y { float y[]; };
    void main() {
        uint i = gl_GlobalInvocationID.x, high, low;
        umulExtended(i, p.row_magic, high, low);
        uint row = (high + i) >> p.row_shift;
        if (i < p.total) y[(i - row * p.ne0) * p.ne1 + row] = x[i];
    }"""
DEQUANTIZE = """
    #extension GL_EXT_shader_explicit_arithmetic_types : require
    layout(local_size_x = 32) in;
    struct Block { float16_t scale; int8_t quants[8]; };
    layout(push_constant) uniform P { uint count; } p;
    layout(binding = 0) readonly buffer X { Block blocks[]; };
    layout(binding = 1) writeonly buffer Y { float y[]; };
    void main() {
        uint b = gl_GlobalInvocationID.x;
        if (b >= p.count / 8) return;
        for (uint i = 0; i < 8; i++) y[8 * b + i] = float(blocks[b].scale) * blocks[b].quants[i];
    }"""
ADDRESSES = """
    #extension GL_EXT_buffer_reference : require
    layout(local_size_x = 64) in;
    layout(buffer_reference) readonly buffer Row { float v[]; };
    layout(buffer_reference) readonly buffer Table { Row rows[]; };
    layout(buffer_reference) writeonly buffer Out { float v[]; };
    layout(push_constant) uniform P { Table table; Out result; } p;
    void main() {
        uint i = gl_GlobalInvocationID.x;
        p.result.v[i] = p.table.rows[i % 2].v[3 * i];
    }"""
TEXTURES = """
    layout(local_size_x = 8, local_size_y = 8) in;
    layout(binding = 0) uniform sampler3D volume;
    layout(binding = 1) uniform samplerCube sky;
    layout(binding = 2) uniform sampler2DShadow shadow;
    layout(binding = 3) uniform sampler2DArray layers[2];
    layout(binding = 4, rgba16f) uniform writeonly image2D y;
    void main() {
        vec3 at = vec3((gl_GlobalInvocationID.xy + 0.5) / imageSize(y), 0.5);
        vec4 sum = textureLod(volume, at, 0) + textureLod(sky, at, 0) + textureLod(shadow, at, 0);
        imageStore(y, ivec2(gl_GlobalInvocationID), sum + textureLod(layers[1], at, 0));
    }"""
SWITCHES = """
    #ifndef STEP
    #define STEP 2
    #endif
    cbuffer Params { uint count; uint pad; };
    StructuredBuffer<uint> x;
    RWStructuredBuffer<uint> y;
    [numthreads(64, 1, 1)] void main(uint3 id : SV_DispatchThreadID) {
        if (id.x >= count) return;
        uint sum = 0;
        for (uint i = 0; i < 8; i += STEP) {
            for (uint j = 0; j < STEP; j++) sum += x[id.x] * (i + j) + id.x;
        }
    #ifdef PADDED
        sum += pad;
    #endif
    #ifdef BY_SHIFT
        y[id.x] = sum << 1;
    #else
        y[id.x] = sum * 2;
    #endif
    }"""


def drafted(pool, code, name="k.comp", **source):
    version = "#version 450" if name.endswith(".comp") else ""
    Path(name).write_text(version + textwrap.dedent(code))
    draft, fault = refine(first_draft(Source(Path(name), **source), {}), pool)
    Path("k.py").write_text(host_text(draft))
    Path("k.toml").write_text(experiment_text(draft, "k.py"))
    return tomllib.loads(Path("k.toml").read_text()), fault


def statuses(check, old, new, **axes):
    """Of the shader as it is, and with a fault."""
    Path("faulty.comp").write_text(Path("k.comp").read_text().replace(old, new))
    return [each.status for each in check("k.toml", shader=["k.comp", "faulty.comp"], **axes)]


def bound(n):
    return runpy.run_path("k.py")["bindings"](SimpleNamespace(n=n), np.random.default_rng(0))


def test_a_row_for_each_workgroup_with_defines_includes_and_an_open_size(pool, check):
    Path("lib").mkdir()
    block = "layout(push_constant) uniform T { uint ne0, ne1, nb0, nb1, offset; } t;\n"
    Path("lib/tensor.glsl").write_text(block)
    experiment, fault = drafted(pool, ROW_SUMS, defines={"TYPE": "float"}, include=[Path("lib")])
    assert fault is None
    assert (experiment["include"], experiment["defines"]) == (["lib"], {"TYPE": "float"})
    assert experiment["axes"] == {"local_size_x": [64, 128, 256]}
    given = bound(400)
    assert given["t"] == {"ne0": 20, "ne1": 20, "nb0": 1, "nb1": 20, "offset": 0}
    assert (len(given["x"]), len(given["y"])) == (400, 20)
    assert statuses(check, "col = lane", "col = lane + 1", local_size_x=64) == ["ok", "wrong"]


def test_fast_division_holds_at_a_size_that_was_not_tried(pool, check):
    assert drafted(pool, TRANSPOSE)[1] is None
    with Path("k.py").open("a") as host:
        host.write("def expected(p, inputs):\n    return {'y': inputs['x'].reshape(30, 30).T}\n")
    assert [each.status for each in check("k.toml", n=900)] == ["ok"]


def test_constants_that_are_sides_are_no_axes_and_the_grid_has_no_racing_workgroups(pool, check):
    code = """
        layout(local_size_x = 16) in;
        layout(constant_id = 0) const uint M = 1;
        layout(constant_id = 1) const uint N = 1;
        layout(constant_id = 2) const uint K = 1;
        layout(binding = 0) readonly buffer A { float a[]; };
        layout(binding = 1) readonly buffer B { vec4 b[]; };
        layout(binding = 2) writeonly buffer C { vec4 c[]; };
        void main() {
            uvec2 at = gl_GlobalInvocationID.xy;
            vec4 sum = vec4(0);
            for (uint k = 0; k < K; k++) sum += a[at.y * K + k] * b[k * N / 4 + at.x];
            if (at.y < M) c[at.y * N / 4 + at.x] = sum;
        }"""
    experiment, fault = drafted(pool, code)
    [n] = experiment["inputs"]["N"]
    assert (fault, experiment["axes"]) == (None, {})
    assert experiment["inputs"] == {"M": [n], "N": [n], "K": [n]}
    with Path("k.py").open("a") as host:
        product = "inputs['a'].reshape(p.M, p.K) @ inputs['b'].reshape(p.K, p.N)"
        host.write(f"def expected(p, inputs):\n    return {{'c': {product}}}\n")
    assert [each.status for each in check("k.toml")] == ["ok"]


def test_zeros_in_a_picture_are_not_taken_for_work(pool, check):
    code = """
        layout(local_size_x = 8, local_size_y = 8) in;
        layout(binding = 0, rgba8) uniform readonly image2D x;
        layout(binding = 1, rgba8) uniform writeonly image2D y;
        void main() {
            ivec2 at = ivec2(gl_GlobalInvocationID);
            vec4 texel = imageLoad(x, at);
            imageStore(y, at, texel.rgb == vec3(0) ? texel.aaaa : vec4(0));
        }"""
    assert drafted(pool, code)[1] is None
    assert statuses(check, "texel.aaaa", "texel.aaaa / 2") == ["ok", "wrong"]


def test_the_constants_of_fast_division_divide():
    exec(FAST_DIVISION, names := {})
    for n, divisor in np.random.default_rng(0).integers(1, [2**31, 5000], (1000, 2)).tolist():
        high = n * names["magic"](divisor) >> 32
        assert (high + n) >> names["shift"](divisor) == n // divisor


def test_quantized_blocks_get_their_own_length_and_no_idle_workgroups(pool, check):
    assert drafted(pool, DEQUANTIZE)[1] is None
    assert bound(800)["blocks"]["quants"].shape == (100, 8)
    assert bound(800)["blocks"]["quants"].min() < -100
    assert check("k.toml", n=1024)[0].stages["main"].columns["workgroups"] == 4
    assert statuses(check, "i < 8", "i < 7") == ["ok", "wrong"]


@pytest.mark.parametrize(
    ("code", "old", "new"),
    [(ADDRESSES, "3 * i", "2 * i"), (TEXTURES, "sum + ", "")],
    ids=["*", "t"],
)
def test_resources_of_each_kind(pool, check, code, old, new):
    assert drafted(pool, code)[1] is None
    assert statuses(check, old, new) == ["ok", "wrong"]
    build, _ = reach.build(Source(Path("k.comp")).read({}).program)
    assert fault_of(build.code, "k.comp") is None


def test_a_define_that_agrees_only_on_neutral_data_is_offered_but_no_axis(pool):
    experiment, _ = drafted(pool, SWITCHES, "k.hlsl")
    assert experiment["axes"] == {"STEP": [2, 1, 4, 8], "BY_SHIFT": [False, True]}
    assert "# PADDED = [false, true]" in Path("k.toml").read_text()


def test_a_missing_store_of_zero_shows_in_an_output_that_is_partly_written(pool, check):
    code = """
        layout(local_size_x = 64) in;
        layout(binding = 0) writeonly buffer Y { uint y[]; };
        void main() { uint i = gl_GlobalInvocationID.x; if (i % 3 != 1) y[i] = i; }"""
    assert drafted(pool, code)[1] is None
    assert statuses(check, "i % 3 != 1", "i % 3 != 1 && i > 0") == ["ok", "wrong"]


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ("tile[i % 4] = i; barrier(); y[i] = tile[y[i] + 4000000];", "an index leaves an array"),
        ("Words(uvec2(y[i], 1)).v[0] = 1;", "addresses from integers"),
    ],
)
def test_guesses_that_could_crash_are_not_left_runnable(pool, check, body, reason):
    code = f"""
        #extension GL_EXT_buffer_reference_uvec2 : require
        #extension GL_EXT_buffer_reference : require
        layout(local_size_x = 64) in;
        layout(buffer_reference) buffer Words {{ uint v[]; }};
        layout(binding = 0) buffer Y {{ uint y[]; }};
        shared uint tile[4];
        void main() {{ uint i = gl_GlobalInvocationID.x; {body} }}"""
    assert reason in drafted(pool, code)[1]
    with pytest.raises(InputError, match="replace the guesses"):
        check("k.toml")


FIXED_WGSL = """
    struct Image { gain: f32, texels: array<f32, 2304> }
    @group(0) @binding(0) var<storage> x: Image;
    @group(0) @binding(1) var<storage, read_write> y: array<f32, 2304>;
    @compute @workgroup_size(8, 8) fn main(@builtin(global_invocation_id) id: vec3u) {
        if GUARD { y[id.y * 48 + id.x] = x.gain * x.texels[id.y * 48 + id.x]; }
    }"""
FIXED_GLSL = """
    layout(local_size_x = 64) in;
    layout(binding = 0) readonly buffer X { float x[192]; };
    layout(binding = 1) writeonly buffer Y { float y[]; };
    void main() { uint i = gl_GlobalInvocationID.x; y[i] = x[INDEX]; }"""


@pytest.mark.parametrize(
    ("code", "name", "n"),
    [
        (FIXED_WGSL.replace("GUARD", "true"), "k.wgsl", 48),
        (FIXED_WGSL.replace("GUARD", "all(id.xy < vec2(48))"), "k.wgsl", 48),
        (FIXED_GLSL.replace("INDEX", "i"), "k.comp", 192),
        (FIXED_GLSL.replace("INDEX", "i % 192"), "k.comp", 16384),
    ],
    ids=["struct", "guard", "mixed", "table"],
)
def test_the_grid_fits_arrays_of_a_fixed_length(pool, code, name, n):
    experiment, fault = drafted(pool, code, name)
    assert (fault, experiment["inputs"]) == (None, {"n": [n]})
    assert "return (math.ceil(p.n / x)," in Path("k.py").read_text()


def test_a_fixed_array_that_no_grid_fits_is_named(pool):
    drafted(pool, FIXED_GLSL.replace("INDEX", "i + 192"))
    assert "indexes past the end of x." in Path("k.py").read_text()


def test_a_fitted_length_is_enough_and_its_text_says_the_same():
    rng = np.random.default_rng(0)
    for dimensions in [1, 2, 3] * 100:
        size = Size("n", dimensions)
        factor = Fraction(2) ** int(rng.integers(-3, 4))
        true = Length(factor, rng.choice(["count", "side"]), int(rng.integers(3)))
        needed = {n: true.at(size, n) for n in size.usual}
        length = fitted(size, needed)
        for n, elements in needed.items():
            names = {"p": SimpleNamespace(n=n), "side": size.of("side", n), "math": math}
            assert eval(length.text(size), names) == length.at(size, n) >= elements
        assert true.extra or length == true
