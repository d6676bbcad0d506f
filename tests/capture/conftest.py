import shutil
from pathlib import Path

import numpy as np
import pytest
from application import (
    APPEND,
    PARTICLES,
    RNG,
    ROWS,
    SCALED,
    SCATTER,
    SHARED,
    TEXTURES,
    TICKETS,
    WAVES,
    Application,
    X,
)

from gpuprobe.measure.pool import WorkerPool
from gpuprobe.recording import recorded as r


@pytest.fixture(scope="module")
def pool():
    with WorkerPool() as pool:
        yield pool


@pytest.fixture(scope="module")
def captured(tmp_path_factory, pool):
    """The folder, after a move, and the kernels."""
    app = Application(tmp_path_factory.mktemp("capture"))
    # A buffer from a pool: longer than its use, and with the right answer in it already.
    stale = np.append(SCALED, np.full(24, 9, "f4"))
    app.scale("scale", stale, stale)
    sums = X.reshape(10, 100).sum(1, "f8").astype("f4")
    app.run("rows", ROWS, [10], app.buffer(0, X), app.buffer(1, 0 * sums, sums))
    [found] = np.nonzero(X > 1.5)
    kept = np.zeros(1001, "u4")
    kept[: found.size + 1] = [found.size, *RNG.permutation(found)]
    app.run("append", APPEND, [16], app.buffer(0, X), app.buffer(1, 0 * kept, kept))
    order, counter = np.arange(128, dtype="u4"), app.buffer(0, np.uint32(0), np.uint32(128))
    for label, statement, after in [
        ("tickets", "y[id.x] = atomicAdd(&next, 1u)", RNG.permutation(order)),
        ("jobs", "let job = atomicAdd(&next, 1u); y[job] = 3 * job", 3 * order),
        ("sums", "let j: u32 = atomicAdd(&next, 1u); var s = vec2u(); s.x += j; y[j] = s.x", order),
    ]:
        code = TICKETS.replace("STATEMENT", statement)
        app.run(label, code, [2], counter, app.buffer(1, 0 * order, after))
    # Counters that start at their bins' places, and at zero in bins with room to spare.
    binned, starts = RNG.permuted(order.reshape(32, 4).T, axis=1), order[::32]
    for label, place, first, after in [
        ("scatter", "0", starts, binned),
        ("buckets", "40 * bin", 0 * starts, np.pad(binned, [(0, 0), (0, 8)])),
    ]:
        bound = app.buffer(0, first, first + 32), app.buffer(1, 0 * after, after)
        app.run(label, SCATTER.replace("PLACE", place), [2], *bound)
    before = RNG.random((100, 8), "f4")
    after = before.copy()
    after[:, 0] += before[:, 4] / 4
    after.view("u4")[:, 3] += 1
    step = app.buffer(0, np.full(64, 0.25, "f4"))
    app.run("particles", PARTICLES, [2], step, app.buffer(1, before, after))
    picture, old = RNG.integers(0, 256, (2, 8, 8, 4), "u1")
    rolled = np.concatenate([np.roll(picture, -2, 1)[[3, 4, 5, 6, 7, 7]], old[6:]])
    sampler = r.BoundSampler(0, 1, address_modes=("repeat", "clamp-to-edge", "repeat"))
    app.run("roll", TEXTURES, [2, 2], app.texture(0, picture), sampler, app.texture(2, old, rolled))
    a, b = app.buffer(0, X[:128], buffer=0), app.buffer(2, X[64:192], buffer=0, offset=256)
    app.run("shared", SHARED, [2], a, app.buffer(1, 0 * X[:128], X[:128] - X[64:192]), b)
    # From a GPU whose sines are as poor as WGSL allows.
    waves = np.sin(X) + RNG.uniform(-(2**-11), 2**-11, 1000).astype("f4")
    app.scale("waves", 0 * X, waves, WAVES)
    app.scale(
        "noise",
        0 * X,
        RNG.random(1000, "f4"),
        WAVES.replace("sin(", "fract(43758 * sin(").replace("]);", "]));"),
    )
    kernels = app.replayed(pool, "another GPU")
    return Path(shutil.move(app.folder, app.folder.with_name("moved here"))), kernels
