"""Directives in WGSL, held to the C compiler's preprocessor where it has them."""

import random
import subprocess
from pathlib import Path

import pytest

from gpuprobe.errors import InputError
from gpuprobe.shader.languages import read_interface, wgsl_shader
from gpuprobe.shader.watchdog import time_limit
from gpuprobe.shader.wgsl.preprocessor import preprocess
from gpuprobe.shader.wgsl.tokens import ShaderError, Tokens

MAIN = "@compute @workgroup_size(%s) fn main() {}\n"


def write(text, name="k.wgsl", **saved):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text, **{"encoding": "utf-8"} | saved)
    return Path(name)


def tokens(text, **defines):
    origins = [f"k.wgsl:{n + 1}" for n in range(text.count("\n") + 1)]
    return Tokens(preprocess(Path("k.wgsl"), text, origins, defines, defines, [])[0]).texts[:-1]


def by_c(text):
    command = ["cc", "-E", "-P", "-w", "-undef", "-x", "c", "-"]
    done = subprocess.run(command, input=text, capture_output=True, text=True, check=True)
    return Tokens(done.stdout).texts[:-1]


def test_macros_expand_as_in_c():
    text = r"""
        #define u 9
        #define e3 9
        #define MINUS -1
        #define SELF SELF + OTHER
        #define OTHER SELF
        #define TWICE(x) ((x) + (x))
        #define APPLY(f, x) f(x)
        #define LATER TWICE
        #define NONE()
        #define GLUE(a, b) a ## b
        #define OUTER(a, b) GLUE(a, b)
        #define ALL(first, ...) first(__VA_ARGS__)
        #  define LONG(a) \
            a = a * 2; /* in
            a comment */
        #define N 4
        1u 1.e3 0x1p-2 a-MINUS i++ SELF; TWICE; TWICE (TWICE(N)); APPLY(TWICE, f(1, 2));
        LATER(3) NONE() GLUE(N, u) OUTER(N, _x) GLUE(, z) GLUE(vec, 4)<f32> ALL(max, 1, 2) ALL(g)
        TWICE(a
              + b) LONG(v[N]) TWICE(SELF)
        #undef N
        N // N
    """
    assert tokens(text) == by_c(text)


def random_condition(rng, depth):
    if not depth:
        return rng.choice(["0", "1", "7u", "0x10", "A", "B", "GONE", "defined A", "defined(GONE)"])
    a, b, c = (random_condition(rng, rng.randrange(depth)) for _ in range(3))
    symbol = rng.choice(["||", "&&", "|", "^", "&", "==", "!=", "<", ">=", "+", "-", "*"])
    forms = [f"{a} {symbol} {b}", f"({a} {symbol} {b})", f"!{a}", f"- {a}", f"({a} ? {b} : {c})"]
    return rng.choice([*forms, f"{a} / 3", f"{a} % 3", f"({a} << 2)", f"({a} && 9 / ({a}))"])


def test_conditions_hold_as_in_c():
    rng, text = random.Random(0), "#define A 5\n#define B (2 - A)\n"
    for n in range(400):
        first, second = (random_condition(rng, 4).replace("7u", "7") for _ in range(2))
        text += f"#if {first}\na{n}\n#ifndef A\nno\n#else\nyes\n#endif\n"
        text += f"#elif {second}\nb{n}\n#else\nc{n}\n#endif\n"
    assert tokens(text) == by_c(text)


def test_bevys_and_javascripts_spellings():
    text = """#define_import_path my::kernel
        #ifdef A
        a
        #else ifdef B
        array<f32,#{N}>; #{N}u; #N; ${N}; t<{FORMAT}, write>; {other}
        #else if N == 3
        c
        #endif"""
    wanted = Tokens("array<f32,3>; 3u; 3; 3; t<r32uint, write>; {other}").texts[:-1]
    assert tokens(text, B="", N="3", FORMAT="r32uint") == wanted
    assert tokens(text, N="3") == ["c"]


def test_comments_nest_and_hide_directives():
    assert tokens("/* /* */\n#define a b\n*/ a // it's \"\n#if 1 // #endif\nc\n#endif") == [
        "a",
        "c",
    ]


@pytest.mark.parametrize("saved", [{}, {"encoding": "utf-8-sig", "newline": "\r\n"}])
def test_each_line_is_traced_through_includes_and_macros(saved):
    write("#pragma once\nconst a = 1;", "lib rary/a.wgsl", **saved)
    write('#include "a.wgsl"\n#define SUM(x, y) \\\n x + y\n', "lib rary/sum.tmpl", **saved)
    write("#include <a.wgsl>\n\nconst b = 2;\n", "src/shared/config.wgsl", **saved)
    main = '#import config\n#import config\nenable clip_distances;\n#include "sum.tmpl"\n'
    main += "const c = SUM(a,\nb\n* b\n);\n" + MAIN % "c"
    path = write(main, "src/k.wgsl", **saved)
    program = read_interface(path, {}, include=[Path("lib rary")]).program
    assert program.workgroup_size == (5, 1, 1)
    assert [*zip(program.code.splitlines(), program.origins, strict=False)] == [
        ("enable clip_distances;", "k.wgsl:3"),
        ("const a = 1;", "../lib rary/a.wgsl:2"),
        ("const b = 2;", "shared/config.wgsl:3"),
        ("const c = a + b", "k.wgsl:5"),
        ("* b", "k.wgsl:7"),
        (";", "k.wgsl:8"),
        (MAIN.strip() % "c", "k.wgsl:9"),
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("\n#ifdef A\n", "k.wgsl:2: this #if has no #endif"),
        ("\n#endif", "k.wgsl:2: this #endif has no #if"),
        ("#if 1\n#else\n#elif 1\n#endif", "k.wgsl:3: this #elif comes after the #else"),
        ("#if 1 +\n#endif", "k.wgsl:1: expected a whole number .* the end of the line"),
        ("#if 1 / A\n#endif", "k.wgsl:1: .*divides by zero"),
        ("#if 0\n#error no\n#else\n#error give A\n#endif", "k.wgsl:4: #error give A"),
        ("#define F(a) a\n\nF(1, 2)", "k.wgsl:3: the macro F takes 1 arguments, not 2"),
        ("#define F(a) a\nF(1,\n2", "k.wgsl:2: this call of the macro F is never closed"),
        ("#ifdeff A", "k.wgsl:1: unknown directive #ifdeff"),
        ('\n#include "gone.wgsl"', 'k.wgsl:2: there is no file "gone.wgsl" .* -I'),
        ('#include "k.wgsl"', "k.wgsl:1: includes are nested without end"),
        ("#import bevy_pbr::{a, b}", "k.wgsl:1: .*save the WGSL that naga_oil composes"),
        ("\n" + MAIN % "#{WG}", "k.wgsl:2: .* give it one with -D WG=VALUE"),
        ("\n" + MAIN % "WG_SIZE", "k.wgsl:2: unknown constant .* give -D WG_SIZE=VALUE"),
        ("\nconst GIVEN = 4;", "k.wgsl:2: -D cannot set the constant GIVEN"),
    ],
)
def test_errors_cite_their_line(text, message):
    with pytest.raises(ShaderError, match=message):
        read_interface(write(text), {}, defines={"GIVEN": 1})


def test_macros_end_at_the_timeout():
    path = write("".join(f"#define M{n + 1} M{n} M{n}\n" for n in range(60)) + "M60")
    with pytest.raises(InputError, match=r"k\.wgsl: still runs"), time_limit(0.2):
        wgsl_shader(path, {})


def test_damaged_directives_never_end_in_another_exception():
    words = """#define F ( a , ... ) a ## 1 __VA_ARGS__ | #if defined ( F ) && 2 > 1 | const c = F
        ( 2 , + 3 ) ; | #else | #undef F | #endif |
        @compute @workgroup_size ( c ) fn main ( ) { }"""
    words = words.replace("F ( a", "F( a").split()
    rng, refused = random.Random(0), 0
    for n in range(200):
        damaged, at = list(words), rng.randrange(len(words))
        damaged[at : at + rng.randrange(3)] = rng.choices(words, k=rng.randrange(2))
        text = " ".join(damaged if n else words).replace("|", "\n")
        try:
            size = read_interface(write(text, f"{n}.wgsl"), {}).program.workgroup_size
            assert n or size == (24, 1, 1)
        except ShaderError:
            refused += 1
            assert n
    assert 50 < refused < 200
