"""`--device browser` and `--device dawn`: the same outputs as wgpu's, and nothing left behind."""

import os
import signal
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import psutil
import pytest
from kernel.resources.test_textures import HOST, READS, _source
from PIL import Image

import gpuprobe
from gpuprobe.backends import protocol as p
from gpuprobe.backends.launch import Launch
from gpuprobe.backends.registry import start_backend
from gpuprobe.errors import GpuFailure, GpuTimeout, InputError, Skip, WorkerDied
from gpuprobe.experiment.file import read_experiment
from gpuprobe.measure.connection import Connection
from gpuprobe.measure.control import Control
from gpuprobe.measure.pool import WorkerPool
from gpuprobe.measure.runner import Runner
from gpuprobe.store.reader import StoredRun
from gpuprobe.strategies.grid import all_variants, run_grid

SHADER = """
override wg: u32;
var<immediate> turn: u32;
@group(0) @binding(0) var<storage> given: array<u32>;
@group(2) @binding(3) var<storage, read_write> mixed: array<u32>;
@compute @workgroup_size(wg) fn main(@builtin(global_invocation_id) id: vec3u) {
    mixed[id.x] = reverseBits(given[id.x] * 2654435761u) + turn;
}"""
# More than one of the link's pieces, in both directions.
DATA = """import numpy as np
N = 5 << 16
def bindings(p, rng):
    return dict(given=rng.integers(0, 1 << 32, N, "u4"), mixed=np.zeros(N, "u4"), turn=7)
def workgroups(p): return (N // p.wg,)
"""


@pytest.fixture(scope="module")
def pools():
    with WorkerPool("browser") as browser, WorkerPool("dawn") as dawn, WorkerPool() as wgpu:
        yield {"browser": browser, "dawn": dawn, "wgpu": wgpu}


def experiment(shader, host, toml=""):
    Path("k.wgsl").write_text(shader)
    Path("k.py").write_text(host)
    Path("k.toml").write_text(f'shader = "k.wgsl"\nhost = "k.py"\n{toml}')
    return "k.toml"


def swept(pool, source, **axes):
    """Holds each variant to be right and timed. Gives the baseline's outputs."""
    runner = Runner(read_experiment(source, axes, budget=0.2), pool)
    run_grid("sweep", [runner], Path("run"))
    summary = gpuprobe.load("run").summary()
    assert (summary.stage == "frame").sum() == 2 and set(summary.status) <= {"ok", "unchecked"}
    assert (summary.time_us > 0).all() and set(summary.runtime) == {pool.device.runtime} != {"wgpu"}
    return StoredRun(Path("run")).variants[0].outputs


def checked(pool, source, **axes):
    run_grid("check", [Runner(read_experiment(source, axes), pool)], Path("wgpu"))
    return StoredRun(Path("wgpu")).variants[0].outputs


def frame(pool, source, **axes):
    runner = Runner(read_experiment(source, axes), pool)
    return runner.run(runner.prepare(all_variants(runner.space)[0])).outputs()


@pytest.mark.parametrize("device", ["browser", "dawn"])
def test_a_kernel_is_swept_with_wgpus_outputs(pools, device):
    source = experiment(SHADER, DATA, "[axes]\nwg = [64, 128]")
    outputs = swept(pools[device], source)
    assert outputs["mixed"].digest == checked(pools["wgpu"], source, wg=64)["mixed"].digest


def test_the_renderer_is_swept_with_wgpus_picture(pools):
    axes = {"chunk": 4, "clip": ["none", "aliased"], "alu": 0, "subgroup": "native", "size": 64}
    picture = np.asarray(
        Image.open(Path("run", swept(pools["browser"], "fine", **axes)["image"].file))
    )
    wanted = frame(pools["wgpu"], "fine", **axes)["image"]
    assert len(np.unique(wanted)) > 100
    assert np.abs(picture.astype(int) - wanted).max() <= 1  # Two drivers round differently.


@pytest.mark.parametrize(
    "kind", ["3d levels", "cube array", "depth, compared", "depth levels", "multisampled"]
)
def test_a_texture_is_read_as_numpy_indexes_it(pools, kind):
    *code, given, model = READS[kind]
    host = "import numpy as np\n" + HOST.format(given=given, model=model)
    source = experiment(_source("wgsl", *code[:2]), host, "atol = 1e-5")
    run_grid("check", [Runner(read_experiment(source, {}), pools["dawn"])], Path("run"))
    assert [(r.status, r.reason) for r in StoredRun(Path("run")).variants.values()] == [
        ("ok", None)
    ]


@pytest.fixture
def dawn():
    with closing(start_backend("dawn", Launch())) as backend:
        yield Connection(backend, None)


def test_what_webgpu_refuses_is_never_read_back_as_zeros(dawn):
    small, large = dawn.buffer("small", 4), dawn.buffer("large", 8, np.array([1, 2], "u4"))
    with pytest.raises(GpuFailure, match="does not fit"):
        dawn.run(p.Submission([p.Transfer(large, small)]), reads=[small])
    dawn.create(p.NewTexture("t", "2d", "rgba8unorm-srgb", [p.Level(1, 1, 1, 0, 256)], True))
    with pytest.raises(Skip, match="lacks this use of rgba8unorm-srgb"):
        dawn.flush()
    assert dawn.run(reads=[large]).reads[0].view("u4").tolist() == [1, 2]


def test_it_keeps_busy_with_a_call_that_has_been_freed(dawn):
    call = Control(dawn).load()
    dawn.flush()
    dawn.backend.ask(p.KeepBusy(call.name), 60)
    dawn.free(set(dawn.things))
    for _ in range(20):
        dawn.run()
    assert dawn.backend.ask(p.Rest(0.2), 60).busy_s >= 0.2


@pytest.mark.parametrize(
    ("sign", "fault", "words"),
    [(signal.SIGSTOP, GpuTimeout, "no answer"), (signal.SIGSEGV, WorkerDied, "Segmentation")],
)
def test_a_process_that_hangs_or_crashes_is_ended(sign, fault, words):
    others = set(psutil.Process().children(recursive=True))
    with closing(start_backend("dawn", Launch())) as backend:
        backend.ask(p.Open(None), 60)
        started = set(psutil.Process().children(recursive=True)) - others
        next(each for each in started if "--no-warnings" in each.cmdline()[:3]).send_signal(sign)
        with pytest.raises(fault, match=words):
            backend.ask(p.Run([]), 0.5 if fault is GpuTimeout else 60)
        assert backend.ended and not any(each.is_running() for each in started)


@pytest.mark.parametrize("device", ["browser", "dawn"])
def test_nothing_outlives_a_killed_gpuprobe(device):
    script = f"""
from gpuprobe.backends import launch, protocol, registry
backend = registry.start_backend({device!r}, launch.Launch())
print(backend.ask(protocol.Open(None), 60).device.name, flush=True)
input()"""

    def started():
        """By their environment, as some leave their parents."""
        every = psutil.process_iter(["environ"])
        return [each for each in every if (each.info["environ"] or {}).get("MARK") == scratch]

    with TemporaryDirectory() as scratch:  # Short, as Chromium keeps a socket there.
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        env = os.environ | {"TMPDIR": scratch, "MARK": scratch}
        with subprocess.Popen([sys.executable, "-c", script], env=env, **pipes) as parent:
            assert b" under " in parent.stdout.readline()
            processes = {*started(), *psutil.Process(parent.pid).children(recursive=True)}
            assert len(processes) > 2 and any(Path(scratch).iterdir())
            assert not any("http://" in " ".join(each.cmdline()) for each in processes)
            parent.kill()
        deadline = time.monotonic() + 60
        while any(map(is_alive, processes)) and time.monotonic() < deadline:
            time.sleep(0.05)
        assert not any(map(is_alive, processes)) and not any(Path(scratch).iterdir())


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@pytest.mark.parametrize(
    ("device", "words"),
    [
        ("browser:firefx", "did you mean 'firefox'"),
        ("browser:edge", "found no edge"),
        ("dawn", "targets install --dawn"),
    ],
)
def test_what_is_missing_is_named(monkeypatch, device, words):
    monkeypatch.setenv("PATH", "")
    monkeypatch.setenv("XDG_CACHE_HOME", str(Path.cwd()))
    with pytest.raises(InputError, match=words):
        start_backend(device, Launch())
