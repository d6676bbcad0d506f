import textwrap
from itertools import count
from pathlib import Path

import pytest

from gpuprobe.experiment.file import read_experiment
from gpuprobe.measure.pool import WorkerPool
from gpuprobe.measure.runner import Runner
from gpuprobe.store.reader import StoredRun
from gpuprobe.strategies.grid import run_grid


@pytest.fixture(scope="package")
def pool():
    with WorkerPool() as pool:
        yield pool


@pytest.fixture
def kernel():
    """Writes an experiment with its shader and host file, and gives its path."""

    def write(shader, host, toml="", name="k.wgsl"):
        if shader:
            Path(name).write_text(textwrap.dedent(shader))
        Path("k.py").write_text("import numpy as np\n" + textwrap.dedent(host))
        Path("k.toml").write_text(f'shader = "{name}"\nhost = "k.py"\n' + textwrap.dedent(toml))
        return "k.toml"

    return write


@pytest.fixture
def check(pool):
    """Checks an experiment in a worker that the tests share, and gives its variants' records."""
    folders = (Path(f"check {number}") for number in count())

    def run(experiment, **axes):
        runner = Runner(read_experiment(experiment, axes), pool)
        run_grid("check", [runner], folder := next(folders))
        return list(StoredRun(folder).variants.values())

    return run
