"""An exported source is run again: in another folder, with no values, defines or includes."""

import json
import subprocess
from pathlib import Path

import pytest
from toy import Toy

import gpuprobe
from gpuprobe.shader.compilers.tools import GLSLANG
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
