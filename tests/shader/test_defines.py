"""Values as macros, in WGSL and GLSL alike. Each shader's workgroup size tells what it saw."""

from pathlib import Path

import pytest

from gpuprobe.errors import InputError
from gpuprobe.shader.languages import macros_of, read_interface
from gpuprobe.shader.paths import language_of
from gpuprobe.shader.programs import template_program
from gpuprobe.shader.templates import render

FRAMES = {
    "wgsl": "%s\n@compute @workgroup_size(%s) fn main() {}\n",
    "comp": "#version 450\n%s\nlayout(local_size_x = %s) in;\nvoid main() {}\n",
}
CHOICE = "\n#define SIZE 2\n#else\n#define SIZE 3\n#endif"


def shader(suffix, head, size="SIZE"):
    Path(f"k.{suffix}").write_text(FRAMES[suffix] % (head, size))
    return Path(f"k.{suffix}")


def size_of(path, defines=None, include=(), **values):
    return read_interface(path, values, None, defines, include).program.workgroup_size[0]


@pytest.mark.parametrize("suffix", FRAMES)
@pytest.mark.parametrize(
    ("head", "sizes"),
    [
        ("#ifdef X" + CHOICE, {True: 2, False: 3}),
        ("#if X" + CHOICE, {True: 2, False: 3}),
        ("#if defined(X) && X > 4" + CHOICE, {5: 2, 0: 3}),
        ("#define Y X\n#if Y" + CHOICE, {True: 2, False: 3}),
        ("#define X\n#ifndef X" + CHOICE, {True: 3, False: 2}),
        ("#ifndef X\n#define X 1\n#endif\n#if X" + CHOICE, {True: 2, False: 3}),
        ("#define X \\\n 8\n#define SIZE X", {4: 4, 16: 16}),
        ("#define X 8\n#undef X\n#define X 5\n#define SIZE X", {4: 5}),
        ("#define SIZE (X + 1)", {4: 5}),
        ("#define X {{ 2 * X }}\n#define SIZE X", {4: 8}),
    ],
)
def test_an_axis_is_a_define(suffix, head, sizes):
    path = shader(suffix, head)
    assert {value: size_of(path, X=value) for value in sizes} == sizes


@pytest.mark.parametrize(
    ("suffix", "size"),
    [("wgsl", "u32(select(8, 1, ON) / SCALE * 4)"), ("comp", "int((ON ? 1 : 8) / SCALE * 4)")],
)
def test_a_value_has_the_type_that_the_code_expects(suffix, size):
    path = shader(suffix, "#define SCALE 1.0", size)
    assert [size_of(path, ON=on, SCALE=2) for on in (True, False)] == [2, 16]


@pytest.mark.parametrize("suffix", FRAMES)
def test_a_definition_in_an_include_is_replaced_too(suffix):
    Path("lib").mkdir()
    Path("lib/sizes.h").write_text("#pragma once\n#define X 8\n#include <last.h>\n")
    Path("lib/last.h").write_text("#undef SIZE\n#define SIZE X\n")
    Path("lib/outer.h").write_text(
        '#include "sizes.h"\n#include "sizes.h"\n\n#ifdef BAD\n?\n#endif'
    )
    path = shader(suffix, '#include "outer.h"')
    assert size_of(path, include=[Path("lib")], X=4) == 4
    with pytest.raises(InputError, match=r"outer\.h:5"):
        size_of(path, {"BAD": 1}, [Path("lib")], X=4)


@pytest.mark.parametrize(
    ("suffix", "head"),
    [
        ("wgsl", "struct P { n: u32 } fn f(k: f32) -> f32 { let m = P().n; return step(k, 1.0); }"),
        ("comp", "buffer n { uint b[]; }; float f(float k) { uint a, m; return step(k, 1.0); }"),
    ],
)
def test_an_input_leaves_the_codes_own_names_alone(suffix, head):
    assert size_of(shader(suffix, head, "wg"), wg=4, n=1, k=2, m=3, step=4, f32=True) == 4


@pytest.mark.parametrize(
    ("suffix", "head"),
    [("wgsl", "override N = 1u;"), ("comp", "layout(constant_id = 0) const uint N = 1;")],
)
@pytest.mark.parametrize("seven", [7, "7", "7u", "0x7", "7.0"])
def test_a_define_sets_an_override_of_its_name(suffix, head, seven):
    path = shader(suffix, head, "1")
    assert read_interface(path, {}, None, {"N": seven}).overrides == {"N": 7}
    for misfit in ("-7", "7.5", "seven"):
        with pytest.raises(InputError, match=f"u32 cannot be '{misfit}'"):
            read_interface(path, {}, None, {"N": misfit})


@pytest.mark.parametrize("suffix", FRAMES)
def test_a_pipelines_program_takes_defines_too(suffix):
    path = shader(suffix, "#define SIZE {{ rows }} * X")
    assert template_program(path, {"rows": 2}, defines={"X": 3}).workgroup_size == (6, 1, 1)
    with pytest.raises(InputError, match="unknown override 'wg'"):
        template_program(path, {"rows": 2}, defines={"X": 3}, overrides={"wg": 1})


def test_slangs_modules_are_read_for_macros():
    Path("lib").mkdir()
    Path("lib/fast-math.slang").write_bytes(b"// \xa9\n#ifdef FAST\n#endif\n")
    Path("k.slang").write_text("import lib.fast_math;\n")
    assert macros_of(Path("k.slang"))["FAST"].where == "lib/fast-math.slang:2"


def test_the_macros_that_init_can_offer():
    head = "#ifndef TILE\n#define TILE 4\n#endif\n#if defined FAST || MODE == 2\n#endif"
    found = macros_of(shader("comp", head, "TILE"))
    assert {n: (m.switch, m.compared, m.guarded, m.default, m.where) for n, m in found.items()} == {
        "TILE": (False, False, True, "4", "k.comp:2"),
        "FAST": (True, False, False, None, "k.comp:5"),
        "MODE": (False, True, False, None, "k.comp:5"),
    }


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("k.wgsl", "// {{1, 2}, {3, 4}} {{ unknown }} {% if %} {# note {{a, b}} {{0}}"),
        ("k.wgsl", "/* /* {{ */ {% for x in y %} */ fn f() {{ let a = 1; }} fn g() {{}}"),
        ("k.wgsl", "fn f() {#{A}; } fn g() {#{B}; }"),
        ("k.comp", "int a[2][2] = {{1, 2}, {3, 4}}; int b[1][1] = {{0}}; S c = {{{1u}}};"),
        ("k.hlsl", "float x; float a[1][1] = {{x}};\nfloat2 b[1][1] = {{float2(n, -1)}};"),
        ("k.comp", "int a[1][2] =\n{{n, n}}; int b[1][1] = {{ -1 }};"),
    ],
)
def test_a_shaders_own_braces_are_not_jinja(name, text):
    Path(name).write_text(text)
    assert render(Path(name), {"n": 4} if "n, n" in text else {})[0] == text + "\n"


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (
            "int a[] = {{1}, { {{ n }} }}; int b = {{n // 2}}; // {{ n }}",
            "{{1}, { 4 }}; int b = 2; // 4",
        ),
        ("// {% if n > 9 %}\nno\n// {% endif %}\nyes {{ {'a': ';'}['a'] }}", "yes ;"),
        ("{% raw %}{{ n }}{% endraw %} {# {{ #}x = {{ 2 * 3 }};", "{{ n }} x = 6;"),
    ],
)
def test_a_template_may_have_both(text, code):
    Path("k.comp").write_text(text)
    rendered = render(Path("k.comp"), {"n": 4})[0]
    assert rendered.endswith(code + "\n")
    assert "no" not in rendered


def test_a_missing_variable_is_still_named():
    Path("k.comp").write_text("int a = {{ tile }};")
    with pytest.raises(InputError, match=r"k\.comp:1: unknown input or axis 'tile'"):
        render(Path("k.comp"), {})


def test_hlsl_is_told_from_glsl_of_the_same_suffix():
    Path("a.comp").write_text("[numthreads(8, 1, 1)] void main() {}")
    Path("b.comp").write_text("// [numthreads(8, 1, 1)]\nvoid main() {}")
    names = ["a.comp", "b.comp", "c.comp.slang", "d.comp.spv", "e.wgsl.j2"]
    assert [language_of(Path(n)) for n in names] == ["hlsl", "glsl", "slang", "spirv", "wgsl"]
