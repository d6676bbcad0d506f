"""How a recording ends, what it may cost, and whom it listens to."""

import asyncio
import json
import random
import shutil
import socket
from http.client import HTTPConnection
from pathlib import Path
from textwrap import dedent
from urllib.parse import urlsplit

import numpy as np
import pytest

from gpuprobe.errors import InputError
from gpuprobe.recording import activity, revision, snapshots
from gpuprobe.recording.receiver import Receiver
from gpuprobe.recording.record import record
from gpuprobe.recording.recorded import Contents
from gpuprobe.recording.servers import serving_folder

HERE = Path(__file__).parent
ENDLESS = """
    pipeline, words = tripling("endless"), filled(range(4))
    for turn in range(10**9):
        queue.submit([encoded(pipeline, group_of(pipeline, words), 2)])
        queue.submit([])
"""


@pytest.fixture
def contents(tmp_path):
    (tmp_path / "data").mkdir()
    return Contents(tmp_path / "data", 10**8)


@pytest.fixture
def folder(tmp_path):
    return Path(shutil.copytree(HERE / "site", tmp_path / "my app #1" / "site")).parent


@pytest.fixture
def run(folder, contents):
    def run_script(code, **options):
        shutil.copy(HERE / "program.py", folder)
        text = f"from program import *\n{dedent(code)}"
        (folder / "app.py").write_text(text, encoding="utf-8-sig", newline="\r\n")
        return record(str(folder / "app.py"), contents, **options)

    return run_script


@pytest.fixture
def heard(monkeypatch):
    """The path and body of every message."""
    messages, answer = [], Receiver.answer

    def overhear(receiver, path, body):
        messages.append((path, body))
        return answer(receiver, path, body)

    monkeypatch.setattr(Receiver, "answer", overhear)
    return messages


def counts(recording):
    return [(each.count, each.missing) for each in recording.dispatches]


def test_it_ends_after_so_many_submissions_that_dispatch(run):
    recording = run(ENDLESS, submissions=3)
    assert counts(recording) == [(1, "")] * 6
    assert recording.ending == "3 submission(s) were recorded"


def test_ctrl_c_keeps_what_was_caught(run):
    recording = run(f"{ENDLESS}        if turn == 2: import os; os.kill(os.getppid(), 2)")
    assert recording.ending == "it was interrupted"
    assert counts(recording)[:6] == [(1, "")] * 6


def test_child_processes_are_recorded_and_the_users_sitecustomize_runs(run, folder, monkeypatch):
    (folder / "sitecustomize.py").write_text("import builtins; builtins.CHILD = 'indirect()'")
    monkeypatch.setenv("PYTHONPATH", str(folder))
    recording = run("""
        import subprocess
        subprocess.run([sys.executable, "-c", f"from program import *; {CHILD}"], check=True)
        late()
    """)
    assert (recording.ending, counts(recording)) == ("the program ended", [(1, "")] * 5)


def test_it_ends_in_time(run):
    assert run("import time; time.sleep(600)", seconds=0.2).ending == "0.2 s had passed"


def test_weights_are_read_once_and_in_pieces_and_only_up_to_the_limit(
    run, contents, heard, monkeypatch, capfd
):
    monkeypatch.setattr(snapshots, "PIECE_BYTES", 4096)
    monkeypatch.setattr(revision, "STAGING_BYTES", 8192)
    contents.limit = 300_000
    recording = run("""
        pipeline = pipeline_of('''
            @group(0) @binding(0) var<storage> weights: array<u32>;
            @group(0) @binding(1) var picture: texture_3d<u32>;
            @group(0) @binding(2) var<storage, read_write> sum: u32;
            @compute @workgroup_size(1) fn main() {
                sum += weights[5] + textureLoad(picture, vec3(1), 0).x;
            }''')
        size, usage = (3, 50, 2), "TEXTURE_BINDING|COPY_DST"
        picture = device.create_texture(size=size, dimension="3d", format="r16uint", usage=usage)
        layout = {"bytes_per_row": 6, "rows_per_image": 50}
        queue.write_texture({"texture": picture}, np.arange(300, dtype="u2"), layout, size)
        total = filled([0])
        for length in 20_001, 90_000:
            group = group_of(pipeline, filled(range(length)), picture, total)
            for _ in range(5):
                queue.submit([encoded(pipeline, group)])
        print(read(total))
        raise SystemExit(3)
    """)
    too_much = "its data would pass the capture's limit of 0.0003 GB"
    assert counts(recording) == [*[(1, "")] * 5, (5, too_much)]
    weights, picture, _ = recording.dispatches[4].bindings
    assert np.array_equal(np.fromfile(contents.path(weights.before), "u4"), range(20_001))
    assert np.array_equal(np.fromfile(contents.path(picture.before), "u2"), range(300))
    sizes = [len(body) for path, body in heard if path[0] == "data"]
    assert max(sizes) <= 8192 and sum(sizes) < 2 * 80_000
    assert recording.ending == "the program failed with exit status 3"
    assert f"[{10 * (5 + 154)}]" in capfd.readouterr().err


def test_a_file_is_served_with_its_folder_until_it_closes(folder, contents):
    """Its service worker hands it its other worker."""
    (folder / "serving.js").write_text("""
        onactivate = () => clients.claim();
        onfetch = (event) => event.respondWith(fetch(event.request));""")
    (folder / "a page.html").write_text("""<script>
        navigator.serviceWorker.register("serving.js");
        navigator.serviceWorker.oncontrollerchange = () => {
          const name = new URLSearchParams(location.search).get("name");
          new Worker("site/classic.js", { name }).onmessage = () => close();
        };</script>""")
    recording = record(f"{folder}/a page.html?name=served", contents)
    assert (recording.ending, recording.notes) == ("the page closed itself", [])
    assert "fn served" in recording.kernels[0].code and counts(recording) == [(1, "")]


def test_an_animation_ends_once_it_only_repeats_itself(folder, contents, monkeypatch):
    monkeypatch.setattr(activity, "ANIMATION_S", 1)
    (folder / "index.html").write_text("""<script type="module">
        import * as gpu from "./site/gpu.js";
        const device = await gpu.open();
        const pipeline = gpu.pipelineOf(device, gpu.tripling("step"));
        const group = gpu.groupOf(device, pipeline, gpu.filled(device, gpu.counting(4)));
        for (;;) {
          device.queue.submit([gpu.encoded(device, pipeline, group)]);
          await new Promise(requestAnimationFrame);
        }</script>""")

    async def as_in_a_notebook():
        return record(str(folder), contents)

    recording = asyncio.run(as_in_a_notebook())
    assert recording.ending == "the page ran no new kernel for 1 s"
    assert {missing for _, missing in counts(recording)} == {""}


@pytest.mark.parametrize(
    ("target", "options", "words"),
    [
        ("localhost:5173", {}, "http://"),
        (HERE / "site/gpu.js", {}, "cannot run"),
        (HERE / "site", {"arguments": ["x"]}, "takes no arguments"),
        (HERE / "program.py", {"visible": True}, "no browser"),
    ],
)
def test_what_cannot_be_run_is_refused(target, options, words, contents):
    with pytest.raises(InputError, match=words):
        record(str(target), contents, **options)


def status_of(port, method, path, headers, body=None):
    connection = HTTPConnection("127.0.0.1", port)
    connection.request(method, path, body, headers)
    with connection.getresponse() as response:
        return response.status


def test_the_receiver_needs_its_secret_and_refuses_long_messages(contents):
    receiver = Receiver(contents)
    with receiver.listening():
        address = urlsplit(receiver.address)
        said = b'[[0, "adapter", ["heard"]]]'
        assert status_of(address.port, "POST", f"{address.path}x/calls/1", {}, said) == 403
        for length in str(snapshots.STAGING_BYTES + 1), "-1":
            headers = {"Content-Length": length}
            assert status_of(address.port, "POST", f"{address.path}/calls/1", headers) == 413
        assert not receiver.adapter
        assert status_of(address.port, "POST", f"{address.path}/calls/1", {}, said) == 200
    assert receiver.adapter == "heard"
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", address.port))


def test_a_folder_is_served_only_under_its_secret_name(folder):
    with serving_folder(folder / "site") as origin:
        address = urlsplit(origin)
        (folder / "outside").touch()
        assert status_of(address.port, "GET", "/gpu.js", {"Host": address.netloc}) == 200
        assert status_of(address.port, "GET", "/../outside", {"Host": address.netloc}) == 404
        for host in "localhost", "127.0.0.1", "other.localhost":
            assert status_of(address.port, "GET", "/gpu.js", {"Host": host}) == 403


def test_no_message_breaks_the_receiver(run, contents, heard, monkeypatch):
    run("overrides(), dynamic(), indirect(), textures(), depth(), immediates()")
    monkeypatch.undo()
    oddities = [None, -1, 0, 2**52, 1e300, 0.5, "", "../x", [], [[]], {}, {"$": 1}, {"$": []}, True]

    def damaged(value, chance):
        if chance.random() < 0.01:
            return chance.choice(oddities)
        if isinstance(value, dict):
            return {key: damaged(each, chance) for key, each in value.items()}
        return [damaged(each, chance) for each in value] if isinstance(value, list) else value

    kept = set()
    for seed in range(300):
        receiver, chance = Receiver(contents), random.Random(seed)
        for path, body in heard:
            if path[0] == "calls":
                calls = json.loads(body)
                for call in calls:
                    call[2:3] = [damaged(args, chance) for args in call[2:3]]
                body = json.dumps(calls).encode()
            receiver.answer(path, body)
        dispatches = receiver.tally.recorded()
        assert sum(each.count for each in dispatches) == receiver.tally.dispatches
        kept.add(sum(not each.missing for each in dispatches))
    assert max(kept) == 10 and len(kept) > 3
    assert all(len(each.name) == 32 for each in contents.folder.iterdir())
