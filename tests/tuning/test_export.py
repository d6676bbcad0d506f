"""An exported source is run again: in another folder, with no values, defines or includes."""

import json
import re
import shutil
import subprocess
from itertools import product
from pathlib import Path

import pytest
from toy import Toy

import gpuprobe
from gpuprobe.shader.compilers.tools import GLSLANG
from gpuprobe.shader.languages import read_interface
from gpuprobe.shader.programs import wgsl_program

# Each shader gives SIZE * 1000 + STEP * 100 + SCALE * 4 + FLAG, in each of SIZE places.
HOST = """
import numpy as np
def bindings(p, rng): return {"result": np.zeros(8, "u4")}
def workgroups(p): return 1
def expected(p, inputs): return {"result": np.full(8, 8311, "u4")}
"""
VALUES = {"SIZE": 8, "STEP": 3, "SCALE": 2.5, "FLAG": True}
WGSL = """
@group(0) @binding(0) var<storage, read_write> result: array<u32>;
var<workgroup> passed: array<u32, 64>;
@compute @workgroup_size(SIZE) fn main(@builtin(local_invocation_index) lane: u32) {
    // Above.
    passed[lane] = SIZE * 1000u + u32(STEP) * 100u + u32(SCALE * 4) + u32(FLAG); // Beside.
    result[lane] = passed[lane];
}
"""
SUM = "uint(SIZE * 1000 + STEP * 100 + int(SCALE * 4) + int(FLAG))"
GLSL = f"""
layout(binding = 0) buffer Out {{ uint result[]; }};
void main() {{ result[gl_LocalInvocationIndex] = {SUM}; }} // Beside.
"""
HLSL = f"""
RWStructuredBuffer<uint> result;
[numthreads(SIZE, 1, 1)] void main(uint lane : SV_GroupIndex) {{ result[lane] = {SUM}; }} // Beside.
"""
SPECIALIZED = f"""#version 450
layout(local_size_x_id = 0) in;
layout(constant_id = 0) const uint SIZE = 2u;
layout(constant_id = 1) const int STEP = -1;  // const int STEP = 7;
layout(constant_id = 2) const float SCALE = 1.0;
layout(constant_id = 3) const bool FLAG = false;
{GLSL}"""
INCLUDED = "#pragma once\n#ifndef STEP\n#define STEP 1\n#endif\n#define SCALE 1.0\n"
SOURCES = {
    "jinja.wgsl": "const SIZE = {{ SIZE }}u; const STEP = {{ STEP }}; const SCALE = {{ SCALE }};\n"
    "{% if FLAG %}const FLAG = true;{% else %}const FLAG = false;{% endif %}\n" + WGSL,
    "overrides.wgsl": "override SIZE: u32; @id(7) override STEP = 1u;\n"
    "override SCALE: f32 = 1.0 /* ; */ + 1; override FLAG = false;" + WGSL,
    "macros.wgsl": '/* A\n   licence. */\n#include "in.h"\n#define SIZE 2u\n'
    "#ifdef FLAG\n#else\n// Dead.\nwrong\n#endif\n" + WGSL,
    "macros.comp": '#version 450\n#include "in.h"\n#include "in.h"\n#define SIZE 2\n'
    "layout(local_size_x = SIZE) in;" + GLSL,
    "constants.comp": SPECIALIZED,
    "constants.spv": SPECIALIZED,
    "macros.hlsl": '#include "in.h"\n' + HLSL,
    "constants.slang": "[vk::constant_id(1)] const int STEP = 1;\n#define SCALE {{ SCALE }}\n"
    "[SpecializationConstant] const bool FLAG = false;" + HLSL,
}


def experiment(name, source, folder=Path()):
    (folder / "parts").mkdir(parents=True)
    (folder / "host.py").write_text(HOST)
    (folder / "k.toml").write_text(f'shader = "{name}"\nhost = "host.py"\ninclude = "parts"\n')
    if source and name.endswith(".spv"):
        command = [GLSLANG.require(name), "-V", "--stdin", "-S", "comp", "-o", name]
        subprocess.run(command, input=source.encode(), check=True, capture_output=True)
    elif source:
        Path("parts/in.h").write_text(INCLUDED)
        Path(name).write_bytes(b"\xef\xbb\xbf" + source.replace("\n", "\r\n").encode())
    return folder / "k.toml"


@pytest.mark.parametrize("name", SOURCES)
def test_the_exported_source_passes_the_same_check(name):
    run = gpuprobe.check(experiment(name, SOURCES[name]), **VALUES | {"STEP": [3, 4]})
    assert [*run.summary({"stage": "main"})["status"]] == ["ok", "wrong"]
    alone = experiment(name, None, Path("else where"))
    assert gpuprobe.export(run, alone.with_name(name)) == VALUES
    assert gpuprobe.check(alone).exit_status == 0
    if not name.endswith(".spv"):
        text = alone.with_name(name).read_text()
        assert text == run.best.source
        assert "gpuprobe" not in text.lower() and "{{" not in text
        for comment in ("// Above.", "// Beside.", "/* A\n   licence. */", "STEP = 7;"):
            assert (comment in text) == (comment in SOURCES[name])
        assert "Dead" not in text


def test_only_the_values_change():
    source = "enable subgroups;\n" + SOURCES["overrides.wgsl"]
    run = gpuprobe.check(experiment("k.wgsl", source), **VALUES)
    wanted = (
        source.replace("u32;", "u32 = 8u;").replace("= 1u", "= 3u").replace("= false", "= true")
    )
    assert run.best.source == wanted.replace("1.0 /* ; */ + 1", "2.5")


def interface_of(language, declarations, values):
    """Of a shader that reads the constants that it declares, which are named C0, C1 and so on."""
    total = " + ".join(f"float({name})" for name in re.findall(r"\bC\d+", declarations)) or "1.0"
    code = {
        "wgsl": f"enable f16;\n{declarations}\n"
        "@group(0) @binding(0) var<storage, read_write> o: f32;\n"
        f"@compute @workgroup_size(1) fn main() {{ o = {total.replace('float', 'f32')}; }}",
        "glsl": "#version 450\n#extension GL_EXT_shader_explicit_arithmetic_types : enable\n"
        f"{declarations}\nlayout(binding = 0) buffer O {{ float o; }};\n"
        f"void main() {{ o = {total}; }}",
    }.get(
        language,
        f"{declarations}\nRWStructuredBuffer<float> o;\n"
        f"[numthreads(1, 1, 1)] void main() {{ o[0] = {total}; }}",
    )
    Path(f"k.{language}").write_text(code)
    return read_interface(Path(f"k.{language}"), values)


def assert_ships(tuned):
    """Compiled without any value, its export has the same constants and workgroup size."""
    text, language = tuned.program.export
    Path(f"best.{language}").write_text(text)
    shipped = read_interface(Path(f"best.{language}"), {})
    assert shipped.overrides == tuned.overrides, text
    assert shipped.program.workgroup_size == tuned.program.workgroup_size, text


ANY = ["0xFF", "0xFFu", "(8)", "8 * 8", "max(1, 2)", "1 /* , ; ) */ + 1", "\n  8 // ;\n", "EIGHT"]
WHOLE, REAL = [*ANY, "0XAb", "1u << 3u"], ["1e3", "2.5E-3f", "-.5", "-(1.)", "1", "(1.0 + 2)"]
C_TYPES = {
    "uint": ([*WHOLE, "017", "uint(8)", "\n#ifdef X\n1\n#else\n2\n#endif\n"], [0, 15, 2**32 - 1]),
    "int": (["-0x1F", "-1", "(-1)", "017", "int(2.5)"], [0, -3, -(2**31)]),
    "float": ([*REAL, "float(1)"], [2, 0.1, -1e20, 1e-7]),
    "bool": (["true", "!true", "1 == 2"], [True, False]),
    "double": (["1.0", "(2.0lf)"], [0.1, 1e-60, 3]),
    "int64_t": (["1", "0xFl"], [-(2**40), 2**63 - 1]),
    "uint64_t": (["1", "0xFul"], [3, 2**64 - 1]),
    "float16_t": (["float16_t(1)"], [0.1, -2]),
    "int16_t": (["int16_t(1)"], [-3]),
}
WGSL_TYPES = {
    ": u32": (WHOLE, [0, 15, 2**32 - 1]),
    ": f32": ([*REAL, "0x1.8p3f"], [2, 0.1, -1e20, 1e-7]),
    ": f16": (["1.5h", "f16(1)"], [0.1, -2]),
    ": bool": (["true", "1 == 2"], [True, False]),
    "": (["0xFFu", "-0x1F", "0x1p3", "1e3f", "u32(8)", "1h"], [0, 15]),
}
DECLARATIONS = {
    "wgsl": "@id({n}) override C{n}{type} /* = */ = {default};",
    "glsl": "layout(constant_id = {n}) const {type} C{n} /* = */ = {default};",
    "hlsl": "[[vk::constant_id({n})]] const {type} C{n} = {default};",
    "slang": "[SpecializationConstant]\nconst {type} C{n}={default};",
}


@pytest.mark.parametrize("language", DECLARATIONS)
def test_a_value_replaces_a_default_however_that_is_written(language):
    lines, values = ["#define EIGHT 8"], {}
    for of_type, (defaults, choices) in (WGSL_TYPES if language == "wgsl" else C_TYPES).items():
        for n, (default, value) in enumerate(product(defaults, choices), len(values)):
            lines.append(DECLARATIONS[language].format(n=n, type=of_type, default=default))
            values[f"C{n}"] = value
    tuned = interface_of(language, "\n".join(lines), values)
    assert tuned.overrides == pytest.approx(values, rel=1e-3)
    assert_ships(tuned)


@pytest.mark.parametrize(
    "declarations",
    [
        "layout(local_size_x_id = 0, local_size_x = 8 * 8) in;",
        "layout(local_size_x = (0x8), local_size_y = 2, local_size_x_id = 0) in;",
        "layout(local_size_x_id = 0,\n  local_size_x = max(2, 8) /* ) */) in;",
        "layout(local_size_x = 4 + 4) in; layout(local_size_x_id = 0) in;",
        "layout(LOCAL_SIZE_X_ID = 0, LOCAL_SIZE_X = 8) in;",
        "#define SIZE local_size_x = 2 * \\\n 4\nlayout(local_size_x_id = 0, SIZE) in;",
        "#define SIZE(n) local_size_x = n\nlayout(local_size_x_id = 0, SIZE(8)) in;",
        "#ifdef X\nlayout(local_size_x = 8) in;\n#else\nlayout(local_size_x_id = 0) in;\n#endif",
        "layout(local_size_x_id = 0,\n#ifdef X\nlocal_size_x = 2\n#else\nlocal_size_x = 8\n"
        "#endif\n) in;",
        "layout(local_size_x_id = 0) in; const int local_size_x = 3;",
        "layout(local_size_x_id = 0) in; layout(constant_id = 0) const uint C0 = 0x8;",
    ],
)
def test_a_value_replaces_a_workgroup_size_however_that_is_written(declarations):
    tuned = interface_of("glsl", declarations, {"local_size_x": 32})
    assert tuned.program.workgroup_size[0] == 32
    assert_ships(tuned)


@pytest.mark.parametrize(
    ("language", "declarations"),
    [
        ("glsl", "layout(constant_id = 0) const int C0 = 1, C1 = 2;"),
        ("glsl", "#define ALL layout(constant_id = 0) const int C0 = 1\nALL;"),
        ("hlsl", "[[vk::specialization_constant]] const int C0 = 1;"),
        ("slang", "/* A\n */ static const int ONE = 1;\n[vk::constant_id(0)] const int C1 = C0;"),
    ],
)
def test_a_value_is_filled_in_among_other_things(language, declarations):
    assert_ships(interface_of(language, declarations, {"C0": 3}))


def test_constants_that_share_an_id_all_get_its_value():
    both = "[vk::constant_id(0)] const int C0 = {}; [vk::constant_id(0)] const int C1 = {};"
    text, _ = interface_of("slang", both.format(1, 2), {"C0": 3}).program.export
    assert both.format(3, 3) in text


def test_a_default_that_cannot_be_replaced_is_not_exported():
    branches = "layout(constant_id = 0) const int C0 =\n#ifdef X\n1;\n#else\n2;\n#endif"
    assert interface_of("glsl", branches, {"C0": 3}).program.export is None


def test_a_value_for_an_imported_module_cannot_be_filled_in():
    toml = experiment("k.slang", "import part;\n" + HLSL.replace("STEP", "step()"))
    Path("part.slang").write_text("public int step() { return STEP; }")
    run = gpuprobe.check(toml, **VALUES)
    with pytest.raises(gpuprobe.InputError, match="imported module"):
        gpuprobe.export(run, "best.slang")
    gpuprobe.export(run, "best.json")
    assert json.loads(Path("best.json").read_text())["best"] == VALUES


def test_a_workload_exports_the_stage_that_varies():
    run = gpuprobe.sweep(Toy(), n=4096, work=[2000, 1], fault=["none", "wrong"], budget=1)
    assert run.best == {"work": 1, "fault": "none"}
    assert "i < 2000u" in gpuprobe.export(run, "slow.wgsl", work=2000).source
    assert "atomicAdd" in gpuprobe.export(run, "gather.wgsl", stage="gather").source

    class Shipped(Toy):
        def programs(self, p, device):
            exported = {"churn": wgsl_program(run.best.source)} if p.label else {}
            return super().programs(p, device) | exported

    assert gpuprobe.check(Shipped(), label=["", "exported"]).exit_status == 0


def test_nothing_of_the_users_is_overwritten(command):
    gpuprobe.check(experiment("k.wgsl", SOURCES["macros.wgsl"]), **VALUES, output="run")
    Path("notes.wgsl").write_text("mine")
    Path("other.wgsl").write_text(SOURCES["jinja.wgsl"])
    before = {path: path.read_bytes() for path in Path().rglob("*.*")}
    for arguments, words in [
        (["notes.wgsl"], "--force"),
        (["k.wgsl", "--force"], "a source of this run"),
        (["other.wgsl", "--force"], "a template"),
        (["run/manifest.json", "--force"], "a part of a run"),
        (["best.comp"], "would be glsl"),
        (["no/best.wgsl"], "a folder that exists"),
        (["best.wgsl", "-a", "STEP=9"], "unknown value of STEP"),
    ]:
        status, _, error = command("export", "run", "-o", *arguments)
        assert (status, words in error) == (2, True), error
    assert before == {path: path.read_bytes() for path in Path().rglob("*.*")}
    assert command("export", "run", "-o", "notes.wgsl", "--force")[0] == 0
    assert "8u" in Path("notes.wgsl").read_text()


@pytest.mark.parametrize("is_own", [True, False])
def test_edited_sources_are_known_by_their_paths(command, monkeypatch, is_own):
    toml = experiment("k.wgsl", SOURCES["macros.wgsl"])
    Path("parts/in.h").write_text(INCLUDED + "const CODE = 1;")
    gpuprobe.sweep(toml, **VALUES, budget=0.1, output="run")
    files = [Path(each).resolve() for each in ("k.wgsl", "parts/in.h", "host.py", "k.toml")]
    for each in files:
        each.write_text(each.read_text() + "\n")
    Path("link.wgsl").symlink_to("k.wgsl")
    run, link = Path("run").resolve(), Path("link.wgsl").absolute()
    if is_own:
        monkeypatch.chdir("parts")
    else:
        monkeypatch.setenv("XDG_STATE_HOME", str(Path("another machine").resolve()))
    for each in [*files, link]:
        status, _, error = command("export", run, "-o", each, "--force")
        assert (status, "a source of this run" in error) == (2, True), each
    files[-1].write_text("[broken")
    assert command("export", run, "-o", files[0], "--force")[0] == 2
    namesake = shutil.copy(files[0], files[1].parent)
    assert command("export", run, "-o", namesake, "--force")[0] == 0


def test_a_wrong_baseline_is_not_said_not_to_have_run():
    run = gpuprobe.check(
        experiment("k.wgsl", SOURCES["overrides.wgsl"]), **VALUES | {"STEP": [4, 3]}
    )
    assert "STEP=4 SCALE=2.5 FLAG=true) was wrong: " in str(run)


def test_it_says_when_only_the_filter_leaves_no_winner(command):
    toml = experiment("k.wgsl", SOURCES["overrides.wgsl"])
    gpuprobe.check(toml, **VALUES | {"STEP": [4, 3]}, output="run")
    status, _, error = command("export", "run", "-a", "STEP=4", "-o", "best.wgsl")
    assert (status, "none among what -a STEP=4 leaves (1 wrong)" in error) == (2, True), error
