"""How a worker ends: with the real cause of its failure, and never later than its parent."""

import os
import select
import subprocess
import sys
import textwrap
from contextlib import closing
from pathlib import Path

import psutil
import pytest
from offline import pressure

from gpuprobe.errors import WorkerDied
from gpuprobe.measure.worker import Worker, adapter_names

FAILURES = {
    "an import": ("sys.modules['wgpu'] = None", "ModuleNotFoundError .*import of wgpu halted"),
    "start-up": ("service.find_adapters = fail", "OSError at site/sitecustomize.py:.*: one two$"),
    "a request": ("service.WgpuBackend._collect = fail", "OSError .*: one two$"),
    "a compile thread": ("service.Device.compile = fail", "OSError .*: one two$"),
    "another thread": (
        "service.Device.compile = lambda *_: threading.Timer(0, fail).start() or time.sleep(600)",
        "OSError .*: one two$",
    ),
    "the layer": ("features.Features.enable = fail", "OSError .*: one two$"),
    "memory": ("service.Device.compile = lambda *_: bytes(1 << 60)", r"MemoryError at \S+\d$"),
    "memory for a request": ("wire.read = lambda _: bytes(1 << 60)", r"MemoryError at \S+\d$"),
    "a panic": (
        "service.Device.compile = submit_destroyed",
        "wgpuQueueSubmit: Validation Error Caused by: .*has been destroyed$",
    ),
    "a signal": ("service.Device.compile = lambda *_: os.abort()", r"\(Aborted\)$"),
}


@pytest.mark.parametrize("place", FAILURES)
def test_a_failure_shows_its_cause(in_workers, place):
    fault, cause = FAILURES[place]
    in_workers(f"""
        import os, sys, threading, time
        from gpuprobe.backends.wgpu import backend as service
        from gpuprobe.backends import wire
        from gpuprobe.backends.wgpu.layer import features

        def fail(*_):
            raise OSError("one\\ntwo")

        def submit_destroyed(device, _):
            with device.commands() as encoder:
                encoder.clear_buffer(buffer := device.buffer(4))
                buffer.destroy()

        {fault}
    """)
    with closing(Worker("lavapipe")) as worker, pytest.raises(WorkerDied, match=cause):
        worker.report(pressure())


def test_drivers_find_no_pipe_on_stdin(in_workers):
    in_workers("""
        import os, pathlib
        from gpuprobe.backends.wgpu import backend as service
        find = service.find_adapters
        def noting():
            if os.path.samestat(os.fstat(0), os.stat(os.devnull)):
                pathlib.Path("no pipe").touch()
            return find()
        service.find_adapters = noting
    """)
    with closing(Worker("lavapipe")) as worker:
        assert worker.info.is_lavapipe
    assert Path("no pipe").exists()


@pytest.mark.parametrize("stuck", ["service.find_adapters", "service.Device.compile"])
def test_a_stuck_worker_ends_with_its_killed_parent(in_workers, stuck):
    in_workers(f"""
        import os, time
        from gpuprobe.backends.wgpu import backend as service
        def hang(*_):
            os.write(os.open("stuck", os.O_WRONLY), b"!")
            time.sleep(600)
        {stuck} = hang
    """)
    os.mkfifo("stuck")
    script = """
        import sys
        sys.path.insert(0, "site")
        from gpuprobe.measure.worker import Worker
        Worker("lavapipe").info
    """
    command = [sys.executable, "-c", textwrap.dedent(script)]
    with subprocess.Popen(command) as parent, Path("stuck").open("rb", buffering=0) as pipe:
        assert pipe.read(1) == b"!"
        (worker,) = psutil.Process(parent.pid).children()
        parent.kill()
        # The pipe closes when the worker ends, whether or not anything then reaps it.
        ended, _, _ = select.select([pipe], [], [], 60)
        if not ended:
            worker.kill()
        assert ended


def test_a_worker_starts_whatever_became_of_the_cached_header(monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(Path("cache").absolute()))
    assert "lavapipe" in adapter_names()
    [kept] = Path("cache/gpuprobe/headers").iterdir()
    whole = kept.read_bytes()
    for damaged in (b"", whole[:999]):
        kept.write_bytes(damaged)
        assert "lavapipe" in adapter_names()
        assert kept.read_bytes() == whole


@pytest.mark.skipif(len(os.sched_getaffinity(0)) < 2, reason="one core cannot be shared out")
def test_the_threads_that_run_lavapipes_dispatches_never_share_a_core():
    before = {*psutil.Process().children()}
    with closing(Worker("lavapipe")) as worker:
        timer = worker.test_timer()
        [child] = {*psutil.Process().children()} - before

        def seconds():
            """Python's own thread is about as busy as they are."""
            return {each.id: each.user_time for each in child.threads() if each.id != child.pid}

        worker.time([None], timer)  # Another thread compiles the kernel.
        start = seconds()
        worker.time([None] * 200, timer)
        spent = {thread: now - start.get(thread, 0) for thread, now in seconds().items()}
        busiest = sorted(spent, key=spent.get)[-2:]
        one, other = map(os.sched_getaffinity, busiest)
    assert not one & other
