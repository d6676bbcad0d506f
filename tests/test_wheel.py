"""A wheel built from the sdist holds all that a sweep needs."""

import json
import os
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


def build(kind, source, **env):
    command = [sys.executable, "-m", "hatchling", "build", "-t", kind, "-d", Path(kind).absolute()]
    subprocess.run(command, cwd=source, env=os.environ | env, check=True, capture_output=True)
    (built,) = Path(kind).iterdir()
    return built


@pytest.mark.parametrize("compiler", ["cc", "no-such-compiler"])
def test_an_installed_package_sweeps(compiler, cli):
    with tarfile.open(build("sdist", ROOT)) as sdist:
        sdist.extractall("source", filter="data")
    with zipfile.ZipFile(build("wheel", next(Path("source").iterdir()), CC=compiler)) as wheel:
        wheel.extractall("site")
    assert Path("site/gpuprobe/py.typed").exists()
    assert Path("site/gpuprobe/backends/wgpu/layer/entry.so").exists() == (compiler == "cc")

    # A mark in the wheel's shader shows that it ran, and not the checkout's.
    shader = Path("site/gpuprobe/shaders/raster/fine.wgsl")
    shader.write_text(shader.read_text() + "// from the wheel\n")
    installed = {"PYTHONPATH": str(Path("site").absolute())}
    one = ["-a", "chunk=4", "-a", "clip=none", "-a", "alu=0", "-a", "subgroup=native"]
    cli("sweep", *one, "-a", "size=32", "--budget", "0.1", "-o", "run", env=installed)
    assert "// from the wheel" in cli("show", "run", "--wgsl", env=installed).stdout
    device = json.loads(Path("run/manifest.json").read_text())["devices"]["lavapipe"]
    assert (device["vulkan"] is not None) == (compiler == "cc")
