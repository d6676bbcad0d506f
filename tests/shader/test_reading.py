import numpy as np
import pytest

from gpuprobe.errors import InputError
from gpuprobe.shader.programs import wgsl_program
from gpuprobe.shader.wgsl.access import Access, access_to
from gpuprobe.shader.wgsl.reflect import Shader
from gpuprobe.shader.wgsl.tokens import ShaderError

ENTRY = "@compute @workgroup_size(1) fn main() { %s }"
DATA = "@group(0) @binding(0) var<storage, read_write> data: array<vec2u>;\n"


def names(code):
    return [binding.name for binding in wgsl_program(code).bindings]


@pytest.mark.parametrize(
    ("body", "used"),
    [
        ("data[0] = vec2u();", True),
        ("/* /* nested */ data[0] = vec2u(); */", False),
        ("// /* \n data[0] = vec2u(); // */ \n", True),
        ("let data = 1; _ = data;", False),
        ("let data = data[0];", True),
        ("{ var<function> data = 1; data++; } data[0].x = 1;", True),
        ("for (var data = 0; data < 2; data++) { _ = data; }", False),
        ("for (var data = 0; data < 2; data++) {} data[0].x = 1;", True),
        ("_ = S().data; _ = hides(1);", False),
        ("outer();", True),
    ],
)
def test_only_bindings_that_the_entry_point_uses(body, used):
    others = """struct S { data: u32 }
        fn hides(data: u32) -> u32 { return data; }
        fn outer() { inner(); }
        fn inner() { data[0].x = 1; }"""
    assert names(DATA + others + ENTRY % body) == ["data"] * used


def test_unicode_names_spaces_and_line_breaks():
    code = "// gone\u2028@group(0) @binding(0) var<storage>\u200eनमस्ते: u32;" + ENTRY % "_ = नमस्ते;"
    assert names(code) == ["नमस्ते"]


def test_layout_entries():
    program = wgsl_program(
        """const G = 1;
        @group(0) @binding(0) var<uniform> a: vec4f;
        @binding(2u + G) @group(G) var<storage> b: array<u32>;
        @group(2) @binding(0) var c: texture_2d<F>; alias F = f32;
        @group(2) @binding(1) var d: texture_storage_2d<r32uint, read_write>;"""
        + ENTRY % "_ = a; _ = b[0]; _ = c; _ = d;"
    )
    flat = {"view_dimension": "2d"}
    assert [(b.group, b.index, b.kind, b.layout) for b in program.bindings] == [
        (0, 0, "buffer", {"type": "uniform"}),
        (1, 3, "buffer", {"type": "read-only-storage"}),
        (2, 0, "texture", {"sample_type": "unfilterable-float", **flat}),
        (2, 1, "storage_texture", {"access": "read-write", "format": "r32uint", **flat}),
    ]


def test_sizes_follow_overrides():
    code = """override wg = 8u; @id(7) override rows: u32; override cells = wg * rows;
        var<workgroup> used: array<array<vec3f, (8 >> 1)>, cells>;
        var<workgroup> unused: array<u32, 99>;
        @compute @workgroup_size(wg, rows,) fn main() { used[0][0] = vec3f(); }"""
    with pytest.raises(InputError, match="unknown override 'row': did you mean 'rows'"):
        wgsl_program(code, overrides={"row": 2})
    program = wgsl_program(code, overrides={"wg": 16, "rows": 2})
    assert program.workgroup_size == (16, 2, 1)
    assert program.shared_bytes == 16 * 4 * 32
    assert program.overrides == {"wg": 16, "7": 2}
    assert Shader.of(program).program() == program


@pytest.mark.parametrize("value", [-1, 1.5, 2**32, "wide", float("nan")])
def test_an_override_is_never_rounded_or_wrapped(value):
    with pytest.raises(InputError, match="line 1: override wg: u32 cannot be"):
        wgsl_program("override wg = 8u;" + ENTRY % "", overrides={"wg": value})


def test_features_and_the_standard_way_to_ask_for_subgroups():
    program = wgsl_program("enable f16, subgroups;\n" + ENTRY % "_ = subgroupAdd(1h);")
    assert program.features == {"subgroup", "shader-f16"}
    assert program.code.startswith("enable f16;\n")
    assert not wgsl_program(ENTRY % "let subgroupSize = 1; let subgroup_id = 2;").features


@pytest.mark.parametrize(
    ("body", "features"),
    [("", set()), ("_ = size;", {"subgroup"}), ("_ = vec2h();", {"shader-f16"})],
)
def test_what_is_asked_for_and_never_used_is_not_needed(body, features):
    program = wgsl_program(f"""enable f16; enable subgroups;
        @compute @workgroup_size(8, 8)
        fn main(@builtin(subgroup_id) id: u32,
            @builtin(subgroup_size) size: u32) {{ {body} }}""")
    assert program.features == features
    assert ("f16" in program.code, "subgroup" in program.code) == (
        "shader-f16" in features,
        "subgroup" in features,
    )
    assert program.code.count("\n") == 3


@pytest.mark.parametrize(
    ("body", "access"),
    [
        ("data[0] = vec2u(arrayLength(&data));", Access.WRITE),
        ("data[0].x = 1; data[0].y = 1;", Access.WRITE),
        ("data[0].x = 1;", Access.UPDATE),
        ("data[0] >>= vec2u(1);", Access.UPDATE),
        ("data[data[1].x] = vec2u();", Access.UPDATE),
        ("let p = &data[0]; *p = vec2u();", Access.UPDATE),
        ("let p = &(data[0]); *p = vec2u();", Access.UPDATE),
        ("data[0] = vec2u(arrayLength(&(data)));", Access.WRITE),
        ("_ = 1 & (data[0].x);", Access.READ),
        ("if data[0].x >= 1 & data[0].y {}", Access.READ),
    ],
)
def test_access(body, access):
    shader = Shader(DATA + ENTRY % body)
    assert access_to(shader, "data", shader.resources()["data"]) == access


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("\n/* /* */", "line 2: this comment is never closed"),
        ("fn f() {\n g(1;\n}", r"line 2: this '\(' is never closed"),
        ("const a = 1\n" + ENTRY % "", "line 1: expected ';'"),
        ("\nlet a = 1;", "line 2: expected a declaration"),
        ("const SIZE = 4;\n@compute @workgroup_size(SIZ) fn f() {}", "line 2.*mean 'SIZE'"),
        ("const a = b; const b = a;\n@compute @workgroup_size(a) fn f() {}", "defined by itself"),
        ("@compute\n@workgroup_size(4 / 8) fn f() {}", "line 2: @workgroup_size is 0"),
        ("@compute\n@workgroup_size(4 / 0) fn f() {}", "line 2: cannot work out"),
        ("fn f() {}", "no @compute function"),
    ],
)
def test_errors_have_their_line(code, message):
    with pytest.raises(ShaderError, match=message):
        wgsl_program(code)


def test_damaged_code_never_ends_in_another_exception():
    words = """enable f16 ; alias V = vec3 < f32 > ; struct S { @ size ( 16 ) a : V , b : array <
        mat2x2f , 2 > } const N = max ( 2u , vec2 ( 1 , 3 ) . y ) << 1 ; override w : u32 = N ;
        @ group ( 0 ) @ binding ( 0 ) var < storage , read_write > s : array < S > ;
        var < workgroup > t : array < atomic < u32 > , w * 2 > ;
        @ compute @ workgroup_size ( w ) fn main ( @ builtin ( workgroup_id ) g : vec3u ) {
        for ( var t = 0 ; t < 2 ; t ++ ) { s [ t ] . a = V ( ) ; } atomicAdd ( & t [ 0 ] , 1 ) ; }
        """.split()  # noqa: SIM905
    assert wgsl_program(" ".join(words)).shared_bytes == 48
    rng, refused = np.random.default_rng(0), 0
    for _ in range(2000):
        damaged, at = list(words), rng.integers(len(words))
        damaged[at : at + rng.integers(3)] = rng.choice(words, rng.integers(2))
        try:
            wgsl_program(" ".join(damaged))
        except ShaderError:
            refused += 1
    assert 1000 < refused < 2000
