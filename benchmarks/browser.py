"""Whether Dawn as a device gives a page's own times, and how quick a sweep is on it.

    python benchmarks/browser.py [kernels] [coarse] [sweep] [latency] [--small] [--keep FOLDER]

kernels   three kernels under gpuprobe, against a plain node script
coarse    the same with Dawn's timestamps in steps of 65 µs, as a browser has them, and with none
sweep     48 variants of the fine stage under wgpu and under Dawn, with cold shader caches
latency   that sweep with 50 ms added to each round trip, by a proxy on loopback
"""

import argparse
import json
import os
import queue
import socket
import subprocess
import tempfile
import threading
import time
from contextlib import suppress
from pathlib import Path
from unittest import mock
from urllib.parse import urlsplit

import numpy as np
from sweep import timed, with_empty_cache

import gpuprobe
from gpuprobe.backends import registry
from gpuprobe.backends.browser.dawn import require_dawn, software_driver, start_dawn
from gpuprobe.backends.browser.remote import Started
from gpuprobe.workloads.kernel.workload import Kernel

HERE = Path(__file__).parent
PARTS = "kernels", "coarse", "sweep", "latency"
KERNELS = [HERE / "kernels" / f"{name}.wgsl" for name in ("operations", "staged", "tiled")]
SPACE = {
    "chunk": [4, 1, 2, 8],
    "clip": ["none", "local", "buffer", "aliased"],
    "alu": [0, 16, 64],
    "accumulate": [False],  # Or wgpu would have other shaders than Dawn.
}
SMALL_SPACE = {"chunk": [4, 8], "clip": ["none"], "alu": [0]}
ROUND_TRIP_S = 0.05


def plain_times(words: int) -> list[float]:
    dawn = require_dawn()
    command = [dawn.node, HERE / "plain.mjs", dawn.package, str(words), *KERNELS]
    done = subprocess.run(command, env=os.environ | software_driver(), capture_output=True)
    if done.returncode:
        raise SystemExit(done.stderr.decode())
    return json.loads(done.stdout)


def kernels(root: Path, words: int, clocks: list[str]) -> None:
    """Each of `clocks` is what the device goes without."""
    plain = plain_times(words)
    print("plain node script, µs:", ", ".join(f"{us:.1f}" for us in plain), flush=True)
    for without in clocks:
        cells = []
        for path, plain_us in zip(KERNELS, plain, strict=True):
            inputs = {"n": [words], "wg": [256]}
            kernel = Kernel(path, path.with_name("host.py"), inputs=inputs)
            with mock.patch.dict(os.environ, GPUPROBE_WITHOUT=without):
                folder = root / f"{path.stem}-{without}"
                run = gpuprobe.sweep(
                    kernel, axes=inputs, device="dawn", output=folder, budget=1, progress=False
                )
            time_us = run.summary()["time_us"].iloc[0]
            cells.append(f"{path.stem} {time_us:.1f} ({time_us / plain_us - 1:+.1%})")
        timer, [device] = run.manifest.timer, run.manifest.devices
        print(f"{device}, {timer.mode} of {timer.step_ns:g} ns:", ", ".join(cells), flush=True)


def sweeps(root: Path, space: dict[str, list]) -> None:
    axes = [f"-a{axis}={','.join(map(str, each))}" for axis, each in space.items()]
    walls = {}
    for device in ("wgpu", "dawn"):
        options = [*axes, "-asubgroup=native", "--device", device, "-o", str(root / device)]
        walls[device], _ = timed(root / device, "-P", "-m", "gpuprobe", "sweep", *options)
        print(f"{device}: {walls[device]:.1f} s, {described(root / device)}", flush=True)
    print(f"Dawn takes {walls['dawn'] / walls['wgpu']:.2f} times as long", flush=True)


def latency(root: Path, space: dict[str, list]) -> None:
    def start_far(address: str) -> object:
        port = urlsplit(address).port
        return start_dawn(address.replace(f":{port}/", f":{delaying_proxy(port)}/", 1))

    registry.BACKENDS["far"] = lambda launch: Started("Dawn", start_far)
    started, folder = time.perf_counter(), root / "far"
    with mock.patch.dict(os.environ, with_empty_cache(folder)):
        gpuprobe.sweep(axes=space, subgroup="native", device="far", output=folder, progress=False)
    print(f"with latency: {time.perf_counter() - started:.1f} s, {described(folder)}")
    if (root / "dawn").exists():
        far, near = (fine_stage(root / each)["time_us"].to_numpy() for each in ("far", "dawn"))
        apart = np.abs(far / near - 1)
        print(f"its times are {np.median(apart):.2%} from those without; at most {apart.max():.2%}")


def delaying_proxy(port: int) -> int:
    """Passes one connection on to a port of this machine, late both ways. Gives its own port."""
    listener = socket.create_server(("127.0.0.1", 0))

    def receive(source: socket.socket, waiting: queue.SimpleQueue) -> None:
        with suppress(OSError):
            while data := source.recv(1 << 20):
                waiting.put((time.monotonic() + ROUND_TRIP_S / 2, data))
        waiting.put(None)

    def deliver(target: socket.socket, waiting: queue.SimpleQueue) -> None:
        target.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        with suppress(OSError):
            for due, data in iter(waiting.get, None):
                time.sleep(max(due - time.monotonic(), 0))
                target.sendall(data)
            target.shutdown(socket.SHUT_WR)

    def connect() -> None:
        with listener:
            ends = listener.accept()[0], socket.create_connection(("127.0.0.1", port))
        for source, target in (ends, ends[::-1]):
            waiting = queue.SimpleQueue()
            for task, end in ((receive, source), (deliver, target)):
                threading.Thread(target=task, args=(end, waiting), daemon=True).start()

    own = listener.getsockname()[1]
    threading.Thread(target=connect, daemon=True).start()
    return own


def fine_stage(folder: Path):
    return gpuprobe.load(folder).summary().query("stage == 'fine'")


def described(folder: Path) -> str:
    rows = fine_stage(folder)
    margin = (rows["ratio_high"] / rows["ratio"] - 1).median()
    return f"{(rows['status'] == 'ok').sum()} of {len(rows)} variants ok, each to ±{margin:.1%}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", help=f"of {', '.join(PARTS)}; by default, all")
    parser.add_argument("--small", action="store_true", help="for a software GPU")
    parser.add_argument("--keep", type=Path, help="a folder for the runs")
    arguments = parser.parse_args()
    if unknown := set(parts := arguments.parts or PARTS) - set(PARTS):
        parser.error(f"there is no part {min(unknown)}")
    words, space = (1 << 14, SMALL_SPACE) if arguments.small else (1 << 22, SPACE)
    with tempfile.TemporaryDirectory() as scratch:
        root = arguments.keep or Path(scratch)
        clocks = {"kernels": [""], "coarse": ["fine-timestamps", "timestamp-query"]}
        if chosen := [each for part in parts for each in clocks.get(part, ())]:
            kernels(root, words, chosen)
        if "sweep" in parts:
            sweeps(root, space)
        if "latency" in parts:
            latency(root, space)


if __name__ == "__main__":
    main()
