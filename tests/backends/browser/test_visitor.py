"""`--device link` with a real Chromium, whose page is hidden, hangs, loses its GPU and closes."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from time import monotonic

import pytest
from playwright.sync_api import sync_playwright

import gpuprobe
from gpuprobe.backends.browser import visitor
from gpuprobe.backends.browser.browsers import find_browser, webgpu_flags
from gpuprobe.backends.browser.visitor import link_at
from gpuprobe.errors import DeviceGone, GpuTimeout, WorkerDied
from gpuprobe.measure.worker import Worker
from gpuprobe.model.device import Calibration

STAMPS = Calibration("timestamps", 1, 1)
HOUR_US = 3.6e9
# While `slowed`, every pass seems to take an hour; while `hung`, none ends.
FAULTS = """
const { mapAsync, getMappedRange } = GPUBuffer.prototype;
const { requestDevice } = GPUAdapter.prototype;
GPUBuffer.prototype.getMappedRange = function () {
    const range = getMappedRange.call(this);
    if (window.slowed) window.spoilt = new BigUint64Array(range, 0, 2)[1] += 3600n * 10n ** 9n;
    return range;
};
GPUBuffer.prototype.mapAsync = function (mode) {
    if (window.stall) for (const end = Date.now() + 3000; Date.now() < end; ) window.stall = false;
    return window.hung ? new Promise(() => (window.hung = false)) : mapAsync.call(this, mode);
};
GPUAdapter.prototype.requestDevice = async function (wanted) {
    if (window.swapped) Object.defineProperty(this, "info", { value: { description: "Other" } });
    return (window.device = await requestDevice.call(this, wanted));
};
window.hide = (hidden) => {
    const visibilityState = hidden ? "hidden" : "visible";
    for (const [key, value] of Object.entries({ hidden, visibilityState })) {
        Object.defineProperty(document, key, { value, configurable: true });
    }
    document.dispatchEvent(new Event("visibilitychange"));
};
"""


@pytest.fixture(scope="module")
def chromium():
    with sync_playwright() as playwright:
        path = find_browser().path
        yield playwright.chromium.launch(executable_path=path, args=webgpu_flags())


@pytest.fixture
def page(chromium):
    with chromium.new_page() as page:
        page.add_init_script(FAULTS)
        yield page


@pytest.fixture
def worker(page):
    with closing(Worker("link")) as worker:
        page.goto(link_at(None).address)
        assert worker.info.is_web
        yield worker


def control_us(worker):
    [reading] = worker.time([None], STAMPS)
    return reading.time_us


def test_no_time_is_taken_from_a_hidden_page(worker, page, capsys):
    page.evaluate("slowed = true")
    assert control_us(worker) > HOUR_US
    page.evaluate("spoilt = false; hide(true)")
    worker.timeout, started = 1, worker.now() - monotonic()
    with ThreadPoolExecutor(1) as thread:
        timing = thread.submit(control_us, worker)
        page.wait_for_function("() => window.spoilt")
        page.wait_for_timeout(2000)  # Longer than a shader may take.
        assert not timing.done()
        worker.timeout = 60
        page.evaluate("slowed = false; hide(false)")
        assert 0 < timing.result() < HOUR_US
    assert worker.now() - monotonic() < started - 1  # No budget is charged for the wait.
    assert "bring it to the front" in capsys.readouterr().err


def test_nor_from_one_that_stood_still(worker, page):
    control_us(worker)
    page.evaluate("() => { stall = slowed = true; setInterval(() => (slowed &&= !window.spoilt)) }")
    assert 0 < control_us(worker) < HOUR_US
    assert page.evaluate("Boolean(window.spoilt)")


def test_the_page_comes_back_by_itself_after_a_hang_or_a_loss(worker, page):
    page.evaluate("hung = true")
    worker.timeout = 0.5
    with pytest.raises(GpuTimeout):
        control_us(worker)
    worker.timeout = 60
    assert control_us(worker) > 0
    page.evaluate("device.destroy()")
    with pytest.raises(WorkerDied, match="the device was lost"):
        control_us(worker)
    assert control_us(worker) > 0
    page.evaluate("swapped = true; device.destroy()")
    with pytest.raises(WorkerDied):
        control_us(worker)
    with pytest.raises(DeviceGone, match="came back as Other"):
        control_us(worker)


def test_a_gpu_that_stays_hung_ends_the_run(worker, page, monkeypatch):
    monkeypatch.setattr(visitor, "_OPENING_S", 0.5)
    page.evaluate("() => { GPUQueue.prototype.onSubmittedWorkDone = () => new Promise(() => {}) }")
    worker.reopen()
    with pytest.raises(DeviceGone, match="restart the browser"):
        control_us(worker)


@pytest.mark.parametrize(
    ("mishap", "words"),
    [("location.reload()", "reloaded"), ("hide(true); device.destroy()", "while hidden")],
)
def test_no_variant_is_blamed_for_what_the_user_does(worker, page, mishap, words):
    page.evaluate(mishap)
    page.wait_for_timeout(300)
    with pytest.raises(DeviceGone, match=words):
        control_us(worker)


def test_a_sweep_whose_page_is_closed_can_be_resumed(chromium):
    def start(*arguments):
        command = [sys.executable, "-m", "gpuprobe", "sweep", *arguments, "-o", "run"]
        sweep = subprocess.Popen(command, stderr=subprocess.PIPE, text=True)
        page = chromium.new_page()
        page.goto(next(line for line in sweep.stderr if "://" in line).strip())
        return sweep, page

    Path("k.wgsl").write_text("""
        override wg: u32;
        @group(0) @binding(0) var<storage, read_write> o: array<u32>;
        @compute @workgroup_size(wg) fn main(@builtin(global_invocation_id) id: vec3u) {
            o[id.x] = 3 * id.x;
        }""")
    Path("k.py").write_text(
        "import numpy as np\n"
        "def bindings(p, rng): return {'o': np.zeros(256, 'u4')}\n"
        "def workgroups(p): return (256 // p.wg,)\n"
        "def expected(p, inputs): return {'o': 3 * np.arange(256, dtype='u4')}\n"
    )
    Path("k.toml").write_text('shader = "k.wgsl"\nhost = "k.py"\n[axes]\nwg = [16, 64]\n')
    sweep, page = start("k.toml", "--device", "link", "--budget", "600", "--margin", "0.0001%")
    with sweep:
        page.get_by_text("timing 2 variants").wait_for()
        page.close()
        assert "the page was closed" in sweep.stderr.read()
    assert sweep.returncode == 2
    assert not gpuprobe.load("run").manifest.complete
    sweep, page = start("--resume", "--budget", "0.3")
    with sweep, page:
        assert sweep.wait() == 0, sweep.stderr.read()
        page.get_by_text("gpuprobe has ended").wait_for()
    summary = gpuprobe.load("run").summary()
    assert set(summary.wg) == {16, 64} and set(summary.status) == {"ok"}
    assert (summary.time_us > 0).all()
