import json
import shutil
import sys
from contextlib import chdir
from pathlib import Path

import pytest

import gpuprobe
from gpuprobe.cli import main

SHADER = """
override wg: u32;
@group(0) @binding(0) var<storage, read> given: array<f32>;
@group(0) @binding(1) var<storage, read_write> result: array<f32>;
@compute @workgroup_size(wg)
fn main(@builtin(global_invocation_id) id: vec3u) {
    var value = given[id.x];
    if value < 0.0 { value = sqrt(-value); }
    result[id.x] = 2.0 * value + 1.0;
}
"""
HOST = """
import numpy as np
def bindings(p, rng): return {"given": rng.random(256, "f4"), "result": np.zeros(256, "f4")}
def workgroups(p): return (256 // p.wg,)
"""
EXPERIMENT = """
shader = "k.wgsl"
host = "k.py"
budget = 0.05
where = "wg != 32"
axes.wg = [64, 32, 4]
"""


@pytest.fixture(scope="package")
def made(tmp_path_factory):
    """A folder with an experiment, and a run of each kind in the current format."""
    folder = tmp_path_factory.mktemp("made")
    for name, text in [("k.wgsl", SHADER), ("k.py", HOST), ("k.toml", EXPERIMENT)]:
        (folder / name).write_text(text)
    with chdir(folder):
        gpuprobe.sweep("k.toml", output="sweep", progress=False)
        gpuprobe.check("k.toml", output="check", progress=False)
        gpuprobe.compile("k.toml", target="rdna2", output="compile", progress=False)
        gpuprobe.ablate("k.toml", output="ablate", progress=False)
    return folder


@pytest.fixture
def interrupted(made):
    """`run`: a sweep as it was before it wrote its last lines."""
    run = Path(shutil.copytree(made / "sweep", "run"))
    manifest = json.loads((run / "manifest.json").read_text())
    (run / "manifest.json").write_text(json.dumps(manifest | {"complete": False, "lines": {}}))
    for name in ("variants.jsonl", "samples.csv"):
        lines = (run / name).read_bytes().splitlines(keepends=True)
        (run / name).write_bytes(b"".join(lines[:-2]) + lines[-2][:20])
    return run


@pytest.fixture
def command(monkeypatch, capsys):
    """Runs the command in this process, which is quick. Gives its status, stdout and stderr."""

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["gpuprobe", *map(str, arguments)])
        monkeypatch.setattr("gc.freeze", lambda: None)
        with pytest.raises(SystemExit) as ended:
            main()
        return ended.value.code, *capsys.readouterr()

    return run


@pytest.fixture
def refusal(command):
    """Holds every command that opens a run to one message and status 2, and gives the message."""

    def refuse(run, intact):
        messages = set()
        for arguments in [
            ["show", run],
            ["explain", run],
            ["compare", intact, run],
            ["compare", run, intact],
            ["report", run, "-o", "report.html"],
            ["sweep", "--resume", "-o", run],
        ]:
            status, out, error = command(*arguments)
            assert (status, out, error.count("\n")) == (2, "", 1), (arguments, error)
            messages.add(error)
        (message,) = messages
        return message

    return refuse
