"""`--cluster`, on a real Ray cluster of this machine."""

import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest
from local_cluster import QUIET, LocalCluster

import gpuprobe
from gpuprobe.errors import InputError

SHADER = """
#include "step.wgsl"
@group(0) @binding(0) var<storage, read_write> result: array<u32>;

@compute @workgroup_size({{ size }})
fn main(@builtin(global_invocation_id) id: vec3u) { result[id.x] = STEP * id.x; }
"""
HOST = """
from pathlib import Path
import numpy as np
assert Path(__file__).resolve().parent != Path({folder!r}), "this is not the copy that was sent"
step = int(Path(__file__).with_name("step.txt").read_text())
def bindings(p, rng): return {{"result": np.zeros(256, "u4")}}
def workgroups(p): return 256 // p.size
def expected(p, inputs): return {{"result": step * np.arange(256, dtype="u4")}}
"""
SIZES = [1, 2, 4, 8, 16, 32, 64]
# Or a quick part may end before Ray has started the other, on the same GPU.
WAITS_FOR_A_SECOND_PART = """
import os, time
def workgroups(p):
    if p.size > 1:
        Path({folder!r}, f"{{os.getpid()}}.part").touch()
        given_up = time.monotonic() + 60
        while len([*Path({folder!r}).glob("*.part")]) < 2 and time.monotonic() < given_up:
            time.sleep(0.05)
    return 256 // p.size
"""
AS_HARDWARE = """
import sys
if "gpuprobe.backends.wgpu.server" in sys.orig_argv:
    from gpuprobe.model.device import DeviceInfo
    init = DeviceInfo.__init__
    DeviceInfo.__init__ = lambda self, **facts: init(self, **facts | {"software": False})
"""


@pytest.fixture(autouse=True)
def _experiment(tmp_path, monkeypatch):
    for name, value in QUIET.items():
        monkeypatch.setenv(name, value)
    Path("k.wgsl").write_text(SHADER)
    Path("step.wgsl").write_text("const STEP = 3u;")
    Path("step.txt").write_text("3")
    Path("k.py").write_text(HOST.format(folder=str(tmp_path.resolve())))
    Path("k.toml").write_text(f'shader = "k.wgsl"\nhost = "k.py"\n[axes]\nsize = {SIZES}')


@pytest.fixture(scope="module")
def _lasting():
    with LocalCluster() as cluster:
        cluster.add_node()
        yield cluster


@pytest.fixture
def cluster(_lasting):
    """With one node. Those that a test adds end with it."""
    yield _lasting
    for node in _lasting.nodes[2:]:
        _lasting.kill(node)


def sweeping(cluster, gpus):
    """A sweep that times for its whole budget, once so many GPUs have given samples."""
    options = ["--cluster", cluster.address, "--budget", "4", "--margin", "0.001%", "-o", "run"]
    sweep = subprocess.Popen(
        [sys.executable, "-m", "gpuprobe", "sweep", "k.toml", *options],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )
    while sweep.poll() is None:
        with suppress(InputError):
            if (samples := gpuprobe.load("run").results.samples)["gpu"].nunique() == gpus:
                return sweep, samples
        time.sleep(0.05)
    pytest.fail(sweep.stdout.read())


def assert_whole(run):
    rows = run.summary({"stage": "main"})
    assert run.manifest.complete and list(rows["size"]) == SIZES
    assert set(rows["status"]) == {"ok"} and (rows["ratio"] > 0).all()


def test_a_sweep_outlives_one_of_two_nodes(cluster):
    node = cluster.add_node()
    sweep, before = sweeping(cluster, gpus=2)
    cluster.kill(node)
    said = sweep.communicate()[0]
    assert sweep.returncode == 0 and "was lost" in said and "Traceback" not in said, said
    assert_whole(run := gpuprobe.load("run"))
    samples = run.results.samples
    assert list(samples["time_us"][: len(before)]) == list(before["time_us"])
    assert samples.groupby("block")["gpu"].nunique().max() == 1


def test_ctrl_c_and_resume(cluster, cli):
    sweep, _ = sweeping(cluster, gpus=1)
    sweep.send_signal(signal.SIGINT)
    said = sweep.communicate()[0]
    assert sweep.returncode == 130 and "Traceback" not in said, said
    assert not gpuprobe.load("run").manifest.complete
    cli("sweep", "--resume", "-o", "run", "--budget", 0.5)
    assert_whole(gpuprobe.load("run"))


def test_different_nodes_are_tuned_side_by_side(cluster, cli):
    cluster.add_node(env={"LP_NATIVE_VECTOR_WIDTH": "128", "MESA_SHADER_CACHE_DISABLE": "1"})
    options = ["--cluster", cluster.address, "-a", "size=8", "--budget", 600, "-o", "run"]
    cli("tune", "k.toml", *options)
    run = gpuprobe.load("run")
    assert [each.device for each in run.best.winners] == ["lavapipe", "lavapipe #2"]
    assert 4 in {each.subgroup_lanes for each in run.manifest.devices.values()}


def test_each_of_a_nodes_gpus_gets_a_part(cluster, cli, tmp_path_factory):
    """Two lavapipes stand in for hardware. A node whose GPU Vulkan cannot see is left out."""
    site = tmp_path_factory.mktemp("site")
    (site / "sitecustomize.py").write_text(AS_HARDWARE)
    driver = next(Path("/usr/share/vulkan/icd.d").glob("lvp_icd*.json"))
    (site / "second.json").write_text(driver.read_text())
    env = dict.fromkeys(["VK_DRIVER_FILES", "VK_ICD_FILENAMES"], f"{driver}:{site / 'second.json'}")
    cluster.add_node(gpus=2, env=env | {"PYTHONPATH": os.pathsep.join([str(site), *sys.path])})
    cluster.add_node(gpus=1)
    with Path("k.py").open("a") as host:
        host.write(WAITS_FOR_A_SECOND_PART.format(folder=str(site)))
    said = cli("check", "k.toml", "--cluster", cluster.address, "-o", "run").stdout
    assert "ok: 7 of 7" in said and "Vulkan offers only lavapipe" in said
    gpus = gpuprobe.load("run").manifest.fleet.gpus
    assert {each.adapter for each in gpus} == {"lavapipe", "lavapipe #2"}
    assert len({each.host for each in gpus}) == 1


def test_compile_gives_what_one_machine_does(cluster, cli):
    options = ["--target", "rdna3,adreno-640,nonesuch", "--cluster", cluster.address, "-o", "run"]
    assert "unknown target" in cli("compile", "k.toml", *options, status=2).stdout
    alone = gpuprobe.compile("k.toml", target="rdna3,adreno-640")
    assert gpuprobe.load("run").summary().equals(alone.summary())


@pytest.mark.parametrize("address", ["local", "", "ray://127.0.0.1:10001", "127.0.0.1:port"])
def test_only_the_address_of_a_cluster_is_taken(command, address):
    status, _, error = command("check", "k.toml", "--cluster", address)
    assert status == 2 and "give the HOST:PORT" in error


def test_a_missing_ray_is_named(command, monkeypatch):
    monkeypatch.setitem(sys.modules, "ray", None)
    status, _, error = command("sweep", "k.toml", "--cluster", "auto")
    assert status == 2 and "gpuprobe[ray]" in error
