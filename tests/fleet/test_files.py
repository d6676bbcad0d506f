"""What travels to a cluster is enough to run the experiment, and no more than it may need."""

import shutil
from pathlib import Path

import numpy as np
import pytest

from gpuprobe.errors import InputError
from gpuprobe.experiment.file import read_experiment
from gpuprobe.fleet.files import packed
from gpuprobe.measure.pool import WorkerPool
from gpuprobe.measure.runner import Runner

SHADER = """#version 450
#extension GL_GOOGLE_include_directive : require
#include "factor.glsl"
#include "linked.h"
#include "by_{{ 'variable' }}.glsl"
{% include "../far/body.txt" %}
layout(local_size_x = 4) in;
layout(binding = 0) readonly buffer A { uint a[]; };
layout(binding = 1) buffer B { uint b[]; };
void main() { uint i = gl_GlobalInvocationID.x; b[i] = times(a[i]) + ZERO + NONE; }
"""
HOST = """
from pathlib import Path
import numpy as np
import neighbour
def bindings(p, rng):
    return {"a": np.load(Path(__file__).parent / "data" / "a.npy"), "b": np.zeros(4, "u4")}
def workgroups(p): return 1
def expected(p, inputs): return {"b": inputs["a"] * neighbour.FACTOR}
"""
FILES = {
    "host/k.toml": 'shader = "../shaders/k.comp"\nhost = "k.py"\n',
    "host/k.py": HOST,
    "host/neighbour.py": "FACTOR = 3",
    "shaders/k.comp": SHADER,
    "shaders/by_variable.glsl": "const uint NONE = 0u;",
    "far/body.txt": "uint times(uint x) { return x * FACTOR; }",
    "far/real.h": '#include "beside_real.h"',
    "far/beside_real.h": "const uint ZERO = 0u;",
    "include/factor.glsl": "const uint FACTOR = 3u;",
}
PRIVATE = ["host/.env", "host/.git/config", "host/venv/pyvenv.cfg", "shaders/diary.md"]


def write(files):
    for name, text in files.items():
        (path := Path("mine", name)).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)


def statuses_without_the_originals(parcel):
    shutil.rmtree("mine")
    with parcel.unpacked() as experiment, WorkerPool() as pool:
        runner = Runner(experiment, pool)
        results = (runner.group("check").measure([runner.prepare(v)])[0] for v in runner.space)
        return [(each.record.status, each.record.reason) for each in results]


@pytest.fixture
def kernel():
    write(FILES | dict.fromkeys([*PRIVATE, "host/data/a.npy"], ""))
    np.save("mine/host/data/a.npy", np.arange(4, dtype="u4"))
    Path("mine/shaders/linked.h").symlink_to("../far/real.h")
    Path("mine/host/loop").symlink_to(".")
    folders = [Path("mine", each).absolute() for each in ("include", "far")]
    return lambda: read_experiment("mine/host/k.toml", {}, include=folders)


def test_a_kernel_that_is_spread_over_folders(kernel):
    parcel = packed(kernel())
    sent = {each.relative_to(Path("mine").resolve()).as_posix() for each in parcel.files}
    assert sent == {*FILES, "host/data/a.npy"}
    assert statuses_without_the_originals(parcel) == [("ok", None)]


def test_a_folder_that_is_too_large_needs_a_list(kernel):
    with Path("mine/host/film.mp4").open("wb") as film:
        film.truncate(1 << 30)
    with pytest.raises(InputError, match="list those that are needed"):
        packed(kernel())
    listed = 'files = ["data", "../shaders/by_variable.glsl"]'
    write({"host/k.toml": FILES["host/k.toml"] + listed})
    with pytest.raises(
        InputError, match=r"mine/host/k\.py:4: .*'neighbour'.*under `files`"
    ) as said:
        statuses_without_the_originals(packed(kernel()))
    assert "gpuprobe-" not in str(said.value)


def test_scenes_by_any_kind_of_path(monkeypatch):
    svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><circle r="5"/></svg>'
    write(dict.fromkeys(["relative.svg", "absolute.svg", "home/own.svg"], svg))
    monkeypatch.setenv("HOME", str(Path("mine/home").absolute()))
    scenes = ["mine/relative.svg", Path("mine/absolute.svg").absolute(), "~/own.svg"]
    one = {"size": 16, "chunk": 4, "subgroup": "native", "clip": "local", "alu": 0}
    parcel = packed(read_experiment("fine", one | {"scene": scenes}))
    monkeypatch.setenv("HOME", str(Path("another").absolute()))
    assert statuses_without_the_originals(parcel) == [("ok", None)] * 3
