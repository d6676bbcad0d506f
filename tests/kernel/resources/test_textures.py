"""Every kind of texture and sampler, held to a NumPy model. Random texels tell all places apart."""

import re

import pytest

from gpuprobe.errors import InputError

WGSL = """
{declarations}
@group(1) @binding(0) var<storage, read_write> o: array<vec4f>;
@compute @workgroup_size(1) fn main(@builtin(global_invocation_id) id: vec3u) {{
    let at = vec3i(id);
    let centre = (vec3f(id) + 0.5) / vec3f(5, 3, 2);
    o[(id.z * 3 + id.y) * 5 + id.x] = vec4f({read});
}}
"""
GLSL = """#version 450
#extension GL_EXT_samplerless_texture_functions : require
#extension GL_EXT_nonuniform_qualifier : require
layout(local_size_x = 1) in;
{declarations}
layout(set = 1, binding = 0) writeonly buffer O {{ vec4 o[]; }};
void main() {{
    ivec3 at = ivec3(gl_GlobalInvocationID);
    vec3 centre = (vec3(at) + 0.5) / vec3(5, 3, 2);
    o[(at.z * 3 + at.y) * 5 + at.x] = vec4({read});
}}
"""
HOST = """
def bindings(p, rng):
    f = lambda *shape: rng.random(shape, np.float32)
    return dict(o=np.zeros((2, 3, 5, 4), "f4"), {given})
def workgroups(p): return 5, 3, 2
def expected(p, inputs):
    t = inputs["t"]["texels"] if isinstance(inputs["t"], dict) else inputs["t"]
    return dict(o=np.broadcast_to({model}, (2, 3, 5, 4)))
"""
FACE = "vec3f(vec3i(at.x / 2) == vec3i(0, 1, 2)) * f32(1 - at.x % 2 * 2)"
"""The direction of the cube's face number at.x."""
SAMPLER, COMPARING = "s: sampler", "s: sampler_comparison"
# fmt: off
READS = {
    # WGSL's variables and its read; GLSL's; the host's values; what the read gives.
    "1d": (
        ["t: texture_1d<f32>"], "textureLoad(t, at.x, 0)",
        ["texture1D t"], "texelFetch(t, at.x, 0)", "t=f(5, 4)", "t"),
    "3d, filtered and repeated": (
        ["t: texture_3d<f32>", SAMPLER], "textureSampleLevel(t, s, centre + vec3f(0, 0, .25), 0)",
        ["texture3D t", "sampler s"], "textureLod(sampler3D(t, s), centre + vec3(0, 0, .25), 0)",
        "t=f(2, 3, 5, 4), s={'address': 'repeat'}", "t.mean(0)"),
    "3d levels": (
        ["t: texture_3d<f32>"], "textureLoad(t, at, 1)", ["sampler3D t"], "texelFetch(t, at, 1)",
        "t=[f(5, 7, 10, 4), f(2, 3, 5, 4), f(1, 1, 2, 4)]", "t[1]"),
    "array levels": (
        ["t: texture_2d_array<u32>"], "textureLoad(t, at.xy, at.z, 1)",
        ["usampler2DArray t"], "textureLod(t, vec3(centre.xy, at.z), 1)",
        "t=[(f(2, 3 * n, 5 * n, 4) * 999).astype('u2') for n in (2, 1)]", "t[1]"),
    "one layer": (
        ["t: texture_2d_array<f32>"], "textureLoad(t, at.xy, 0, 0).x",
        ["sampler2DArray t"], "texelFetch(t, ivec3(at.xy, 0), 0).x",
        "t=f(1, 3, 5)", "t[..., None]"),
    "cube": (
        ["t: texture_cube<f32>", SAMPLER], f"textureSampleLevel(t, s, {FACE}, 0)",
        ["textureCube t", "sampler s"], f"textureLod(samplerCube(t, s), {FACE}, 0)",
        "t=f(6, 3, 3, 4), s='nearest'", "t[:5, 1, 1]"),
    "cube array": (
        ["t: texture_cube_array<f32>", SAMPLER], f"textureSampleLevel(t, s, {FACE}, at.z, 0)",
        ["textureCubeArray t", "sampler s"],
        f"textureLod(samplerCubeArray(t, s), vec4({FACE}, at.z), 0)",
        "t=f(2, 6, 3, 3, 4), s='nearest'", "t[:, None, :5, 1, 1]"),
    "between levels": (
        ["t: texture_2d<f32>", SAMPLER], "textureSampleLevel(t, s, centre.xy + .01, 0.5)",
        ["texture2D t", "sampler s"], "textureLod(sampler2D(t, s), centre.xy + .01, 0.5)",
        "t=[f(6, 10, 4), f(3, 5, 4)], s={'filter': 'nearest', 'mipmap': 'linear'}",
        "(t[0][1::2, 1::2] + t[1]) / 2"),
    "depth, compared": (
        ["t: texture_depth_2d_array", COMPARING],
        "textureSampleCompareLevel(t, s, centre.xy, at.z, 0.5)",
        ["texture2DArray t", "samplerShadow s"],
        "textureGrad(sampler2DArrayShadow(t, s), vec4(centre.xy, at.z, 0.5), vec2(0), vec2(0))",
        "t=f(2, 3, 5), s={'compare': 'greater', 'filter': 'nearest'}", "t[..., None] < 0.5"),
    "16-bit depth, compared": (
        ["t: texture_depth_2d", COMPARING], "textureSampleCompareLevel(t, s, centre.xy, 0.5)",
        ["sampler2DShadow t"], "textureLod(t, vec3(centre.xy, 0.5), 0)",
        "t=(f(3, 5) * 65535).astype('u2'), s={}", "t[..., None] > 32767"),
    "depth levels": (
        ["t: texture_depth_2d_array"], "textureLoad(t, at.xy, at.z, 1)", None, None,
        "t=[f(2, 6, 10), f(2, 3, 5)]", "t[1][..., None]"),
    "multisampled": (
        ["t: texture_multisampled_2d<f32>"], "textureLoad(t, at.xy, at.z + 2)",
        ["sampler2DMS t"], "texelFetch(t, at.xy, at.z + 2)",
        "t=f(4, 3, 5, 4).astype('f2')", "t[2:]"),
    "multisampled depth": (
        ["t: texture_depth_multisampled_2d"], "textureLoad(t, at.xy, at.z + 1)", None, None,
        "t=f(4, 3, 5)", "t[1:3, ..., None]"),
    "integers, gathered": (
        ["t: texture_2d<i32>", SAMPLER], "textureGather(0, t, s, vec2f(at.xy + 1) / vec2f(6, 4))",
        ["isampler2D t"], "textureGather(t, vec2(at.xy + 1) / vec2(6, 4))",
        "t=(f(4, 6) * 200 - 100).astype('i1'), s={}",
        "np.dstack([t[1:, :-1], t[1:, 1:], t[:-1, 1:], t[:-1, :-1]])"),
    "floats filtered beside integers": (
        ["t: texture_2d<f32>", "u: texture_2d<u32>", SAMPLER],
        "textureSampleLevel(t, s, centre.xy, 0) + vec4f(textureLoad(u, vec2(0), 0))", None, None,
        "t=f(6, 10, 4), u=np.ones((1, 1, 4), 'u1'), s='linear'",
        "t.reshape(3, 2, 5, 2, 4).mean((1, 3)) + 1"),
    "a named format, and a combined sampler's options": (
        None, None, ["sampler2D t"], "textureLod(t, centre.xy + 1.01, 0)",
        "t=dict(texels=(f(3, 5, 4) * 256).astype('u1'), format='bgra8unorm', filter='nearest',"
        " address='repeat')", "t[..., [2, 1, 0, 3]] / 255"),
    "packed": (
        ["t: texture_2d<f32>"], "textureLoad(t, at.xy, 0).rgbb",
        ["readonly layout(r11f_g11f_b10f) image2D t"], "imageLoad(t, at.xy).rgbb",
        "t=dict(texels=np.floor(f(3, 5, 3) * 60) / 8, format='rg11b10ufloat')",
        "t[..., [0, 1, 2, 2]]"),
    "an array of combined samplers": (
        None, None, ["sampler2D t[2]"],
        "at.z == 0 ? textureLod(t[0], centre.xy, 0) : textureLod(t[1], centre.xy + 1, 0)",
        "t=[f(3, 5, 4), dict(texels=f(3, 5, 4), address='repeat')]", "[t[0], t[1]['texels']]"),
}
# fmt: on


def _source(language, variables, read):
    if language == "wgsl":
        lines = [f"@group(0) @binding({n}) var {each};" for n, each in enumerate(variables)]
        return WGSL.format(declarations="\n".join(lines), read=read)
    lines = [f"layout(binding = {n}) uniform {each};" for n, each in enumerate(variables)]
    read = read.replace("vec3f", "vec3").replace("f32", "float")
    read = read.replace(
        "vec3i(at.x / 2) == vec3i(0, 1, 2)", "equal(ivec3(at.x / 2), ivec3(0, 1, 2))"
    )
    return GLSL.format(declarations="\n".join(lines), read=read)


def _assert_ok(records):
    assert [(each.status, each.reason) for each in records] == [("ok", None)] * len(records)


@pytest.mark.parametrize(
    ("kind", "language"),
    [(k, name) for k, row in READS.items() for name, at in [("wgsl", 0), ("comp", 2)] if row[at]],
)
def test_a_texture_is_read_as_numpy_indexes_it(kernel, check, kind, language):
    *code, given, model = READS[kind]
    shader = _source(language, *(code[:2] if language == "wgsl" else code[2:]))
    host = HOST.format(given=given, model=model)
    if language == "comp" and len(code[2]) == 1:
        host = host.replace(", s={}", "")
    _assert_ok(check(kernel(shader, host, "atol = 1e-5", f"k.{language}")))


STORES = """
@group(0) @binding(0) var<storage> v: array<vec4<{{ scalar }}>>;
@group(0) @binding(1) var t: texture_storage_{{ dimension }}<{{ format_ }}, write>;
@compute @workgroup_size(1) fn main(@builtin(global_invocation_id) id: vec3u) {
    let n = (id.z * 3 + id.y) * 5 + id.x;
    if n == {{ skipped }} { return; }
    textureStore(t, {{ place }}, v[n]{{ change }});
}
"""
STORED = """
def bindings(p, rng):
    v = rng.random((*SHAPE, 4), np.float32)
    return dict(v=v if SCALAR == "f4" else (v * 4).astype(SCALAR), t=np.zeros((*SHAPE, N), DTYPE))
def workgroups(p): return SHAPE[::-1]
def expected(p, inputs): return dict(t=inputs["v"][..., :N])
"""
PLACES = {"1d": "id.x", "2d": "id.xy", "3d": "id", "2d_array": "id.xy, id.z"}


@pytest.mark.parametrize(
    ("dimension", "texel_format", "dtype", "channels"),
    [
        ("1d", "rgba16float", "f2", 4),
        ("3d", "rg8unorm", "u1", 2),
        ("2d_array", "rgba8snorm", "i1", 4),
        ("2d", "r16sint", "i2", 1),
        ("2d", "rgba16unorm", "u2", 4),
        ("3d", "rgb10a2unorm", "u2", 4),
        ("2d", "rgb10a2uint", "u2", 4),
        ("2d_array", "rg11b10ufloat", "f2", 3),
    ],
)
def test_stores_are_checked(kernel, check, dimension, texel_format, dtype, channels):
    scalar = {"uint": "u", "sint": "i"}.get(texel_format[-4:], "f")
    shape = (2, 3, 5)[-3 if dimension == "2d_array" else -int(dimension[0]) :]
    host = f"SHAPE, N, DTYPE, SCALAR = {shape}, {channels}, '{dtype}', '{scalar}4'{STORED}"
    fixed = {"dimension": dimension, "format_": texel_format, "place": PLACES[dimension]}
    shader = STORES.replace("{{ scalar }}", f"{scalar}32")
    for name, value in fixed.items():
        shader = shader.replace(f"{{{{ {name} }}}}", value)
    change = " * 0.9" if scalar == "f" else ".wzyx"
    toml = f"""where = "skipped == 99 or change == ''"
    [axes]
    skipped = [99, 4]
    change = ["", "{change}"]"""
    records = check(kernel(shader, host, toml))
    assert [each.status for each in records] == ["ok", "wrong", "wrong"]


@pytest.mark.parametrize(
    ("texel_format", "dtype", "channels"), [("r8unorm", "u1", 1), ("rgb10a2unorm", "u2", 4)]
)
def test_unwritten_texels_show_with_nothing_expected(kernel, check, texel_format, dtype, channels):
    shader = f"""
    @group(0) @binding(0) var t: texture_storage_3d<{texel_format}, write>;
    @compute @workgroup_size(5, 3) fn main(@builtin(global_invocation_id) id: vec3u) {{
        textureStore(t, id, vec4f(0.5));
    }}"""
    host = f"""
    def bindings(p, rng): return dict(t=np.zeros((2, 3, 5, {channels}), "{dtype}"))
    def workgroups(p): return 1
    """
    [record] = check(kernel(shader, host))
    assert record.status == "wrong" and "were never written" in record.reason


def test_a_texel_of_the_poisons_colour_counts_as_written(kernel, check):
    shader = """
    @group(0) @binding(0) var t: texture_storage_2d<rgba8unorm, write>;
    @compute @workgroup_size(5, 3) fn main(@builtin(global_invocation_id) id: vec3u) {
        textureStore(t, id.xy, vec4f(165, 255, 165, 255 - f32(id.x)) / 255);
    }"""
    host = """
    def bindings(p, rng): return dict(t=np.zeros((3, 5, 4), "u1"))
    def workgroups(p): return 1
    """
    [record] = check(kernel(shader, host))
    assert record.status == "ok"


UPDATES = {
    "read and written": (
        "k.wgsl",
        """@group(0) @binding(0) var t: texture_storage_2d_array<r32uint, read_write>;
        @compute @workgroup_size(4, 4, 6) fn main(@builtin(global_invocation_id) id: vec3u) {
            textureStore(t, id.xy, id.z, textureLoad(t, id.xy, id.z) + 7);
        }""",
    ),
    "atomic": (
        "k.wgsl",
        """@group(0) @binding(0) var t: texture_storage_3d<r32uint, atomic>;
        @compute @workgroup_size(4, 4, 6) fn main(@builtin(global_invocation_id) id: vec3u) {
            textureAtomicAdd(t, id, 7u);
        }""",
    ),
    "one image at two bindings": (
        "k.comp",
        """#version 450
        layout(local_size_x = 4, local_size_y = 4, local_size_z = 6) in;
        layout(binding = 0, r32ui) readonly uniform uimage3D t;
        layout(binding = 1, r32ui) writeonly uniform uimage3D same;
        #define AT ivec3(gl_GlobalInvocationID)
        void main() { imageStore(same, AT, imageLoad(t, AT) + 7); }""",
    ),
    "an atomic cube": (
        "k.comp",
        """#version 450
        layout(local_size_x = 4, local_size_y = 4, local_size_z = 6) in;
        layout(binding = 0, r32ui) uniform uimageCube t;
        void main() { imageAtomicAdd(t, ivec3(gl_GlobalInvocationID), 7); }""",
    ),
}


@pytest.mark.parametrize("kind", UPDATES)
def test_a_texture_that_is_updated_is_restored(kernel, check, kind):
    host = """
    def bindings(p, rng): return dict(t=rng.integers(999, size=(6, 4, 4), dtype="u4"))
    def workgroups(p): return 1
    def expected(p, inputs): return dict(t=inputs["t"] + 7)
    """
    name, shader = UPDATES[kind]
    if "same" in shader:
        host = host.replace("dict(t=rng", "dict(same='t', t=rng")
    _assert_ok(check(kernel(shader, host, name=name), checks=[True, False]))


def test_the_host_decides_an_open_format(kernel, check):
    shader = """#version 450
    layout(local_size_x = 5, local_size_y = 3) in;
    layout(binding = 0) writeonly uniform image2D t;
    void main() {
        imageStore(t, ivec2(gl_LocalInvocationID), vec4(gl_LocalInvocationIndex) / 16);
    }"""
    host = """
    def bindings(p, rng): return dict(t=np.zeros((3, 5, 2), p.scalar))
    def workgroups(p): return 1
    def expected(p, inputs): return dict(t=np.arange(15).repeat(2).reshape(3, 5, 2) / 16)
    """
    _assert_ok(check(kernel(shader, host, "[inputs]\nscalar = ['u1', 'f2', 'f4']", "k.comp")))


@pytest.mark.parametrize(
    ("kind", "given", "words"),
    [
        (
            "cube",
            "t=f(6, 2, 3, 4), s={}",
            "a cube texture is an array of (6, side, side, channels)",
        ),
        ("between levels", "t=[f(6, 10), f(3, 4)], s={}", "level 1 of t has the shape (3, 4)"),
        ("between levels", "t=[f(1, 2), f(1, 1), f(1, 1)], s={}", "3 mip levels, and t takes 2"),
        ("between levels", "t=f(1, 2), s={'compare': 'less'}", "the shader does not compare"),
        ("depth levels", "t=f(1, 2, 2) + 1", "give values from 0 to 1"),
        ("1d", "t=dict(texels=f(5), format='r32uint')", "no uncompressed format of float texels"),
    ],
)
def test_mistakes_are_named(kernel, check, kind, given, words):
    shader = _source("wgsl", *READS[kind][:2])
    with pytest.raises(InputError, match=re.escape(words)):
        check(kernel(shader, HOST.format(given=given, model=0)))


@pytest.mark.parametrize(
    ("declaration", "scalar", "words"),
    [
        ("layout(binding = 0) writeonly uniform image2D t;", "vec4", "rgba8unorm-srgb"),
        ("layout(binding = 0, r64ui) writeonly uniform u64image2D t;", "u64vec4", "(?i)r64|Int64"),
    ],
)
def test_a_format_that_is_lacking_is_skipped_by_name(kernel, check, declaration, scalar, words):
    shader = f"""#version 450
    #extension GL_EXT_shader_explicit_arithmetic_types : require
    #extension GL_EXT_shader_image_int64 : require
    {declaration}
    void main() {{ imageStore(t, ivec2(0), {scalar}(1)); }}"""
    host = """
    def bindings(p, rng):
        return dict(t=dict(texels=np.zeros((1, 1, 4), "u1"), format="rgba8unorm-srgb"))
    def workgroups(p): return 1
    """
    [record] = check(kernel(shader, host, name="k.comp"))
    assert record.status == "skipped" and re.search(words, record.reason)


def test_wgsl_arrays_of_bindings_run_or_are_skipped_by_name(kernel, check, pool):
    shader = """
    struct Offsets { v: array<f32> }
    @group(0) @binding(0) var t: binding_array<texture_2d<f32>>;
    @group(0) @binding(1) var s: binding_array<sampler, 2>;
    @group(0) @binding(2) var<storage> b: binding_array<Offsets, 2>;
    @group(0) @binding(3) var o: binding_array<texture_storage_2d<r32float, write>, 2>;
    @compute @workgroup_size(1) fn main(@builtin(workgroup_id) id: vec3u) {
        let texel = textureSampleLevel(t[id.x + 1], s[id.x], vec2f(1.25), 0);
        textureStore(o[id.x], vec2(0), texel + b[id.x].v[1]);
    }"""
    host = """
    def bindings(p, rng):
        t, b = rng.random((3, 2, 2), np.float32), rng.random((2, 2), np.float32)
        s = [{}, {"address": "repeat"}]
        return dict(t=[*t], s=s, b=[dict(v=each) for each in b], o=[np.zeros((1, 1), "f4")] * 2)
    def workgroups(p): return 2
    def expected(p, inputs):
        t, b = inputs["t"], inputs["b"]
        return dict(o=[t[1][1:, 1:] + b[0]["v"][1], t[2][:1, :1] + b[1]["v"][1]])
    """
    [record] = check(kernel(shader, host))
    if "texture-binding-array" in pool.device.features:
        _assert_ok([record])
    else:
        assert record.status == "skipped" and "-binding-array" in record.reason
