"""A page and a wgpu-py program do the same things, and their recordings are held to arithmetic."""

import json
import re
from collections import defaultdict
from functools import partial
from http.server import SimpleHTTPRequestHandler
from itertools import accumulate
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

from gpuprobe.recording.record import record
from gpuprobe.recording.recorded import Contents
from gpuprobe.recording.servers import QuietHandler, serving

HERE = Path(__file__).parent
TRIPLED = [1, 4, 7, 10]


def tripled(times):
    return [(3**times * x + 3**times // 2) % 2**32 for x in range(4)]


RESULTS = {
    "overrides": [128, [5, 10, 15, 20]],
    "dynamic": [True, [384, 387, 390, 393]],
    "indirect": [16],
    "late": [904, 1, 67, 94],
    "textures": [22, 8],
    "depth": [107],
    "many": tripled(1000),
}


def studied(recording, results):
    by_name = defaultdict(list)
    for dispatch in recording.dispatches:
        code = recording.kernels[dispatch.kernel].code
        by_name[re.findall(r"fn (\w+)", code)[-1]].append(dispatch)

    def read(digest, dtype="u4"):
        return digest and np.fromfile(recording.contents.path(digest), dtype).tolist()

    def changes(name, place=0):
        bound = (each.bindings[place] for each in by_name[name])
        return [(read(each.before), read(each.after)) for each in bound]

    return SimpleNamespace(
        recording=recording, results=results, of=by_name, read=read, changes=changes
    )


@pytest.fixture(scope="module")
def page(tmp_path_factory):
    """From a site that forbids its pages and workers all that the hook needs."""
    results = {}

    class Site(QuietHandler, SimpleHTTPRequestHandler):
        def end_headers(self):
            policy = "connect-src 'self'; script-src 'self' 'unsafe-inline' blob:"
            self.send_header("Content-Security-Policy", policy)
            self.send_header("Permissions-Policy", "sync-xhr=()")
            super().end_headers()

        def do_POST(self):
            results.update(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            self.send_error(410)

    contents = Contents(tmp_path_factory.mktemp("page"), 10**8)
    with serving(partial(Site, directory=HERE / "site")) as port:
        return studied(record(f"http://127.0.0.1:{port}/", contents), results)


@pytest.fixture(scope="module")
def script(tmp_path_factory):
    results = tmp_path_factory.mktemp("results") / "saved here.json"
    contents = Contents(tmp_path_factory.mktemp("script"), 10**8)
    recording = record(str(HERE / "program.py"), contents, arguments=[str(results)])
    return studied(recording, json.loads(results.read_text()))


@pytest.fixture(params=["page", "script"])
def caught(request):
    return request.getfixturevalue(request.param)


def test_the_page_computes_what_it_would_alone(page):
    others = dict.fromkeys(["worker", "moduleWorker", "blobWorker", "frame"], TRIPLED)
    others |= {"multisampled": [4], "refused": [True, TRIPLED], "destroyed": "destroyed"}
    assert page.results == {**RESULTS, **others, "canvas": 2, "errors": []}
    assert page.recording.ending == "the page fell idle"
    assert page.recording.in_browser and page.recording.adapter
    assert page.recording.notes == [
        "the page asked for /results, and got 410",
        "left out: 1 submission(s) that the device refused",
    ]


def test_the_script_computes_what_it_would_alone(script):
    assert script.results == {**RESULTS, "immediates": [106]}
    assert (script.recording.ending, script.recording.notes) == ("the program ended", [])
    assert not script.recording.in_browser and script.recording.adapter


def test_a_pipeline_keeps_its_entry_and_overrides_and_a_destroyed_buffer_its_data(caught):
    [dispatch] = caught.of["scale"]
    kernel = caught.recording.kernels[dispatch.kernel]
    assert (kernel.entry, kernel.overrides) == ("scale", {"factor": 5, "7": 1})
    assert kernel.label == "../up"
    assert caught.changes("scale", 0) == [([1, 2, 3, 4], None)]
    assert caught.changes("scale", 1) == [([0] * 4, [5, 10, 15, 20])]


def test_one_buffer_is_bound_twice_at_dynamic_offsets(caught):
    places = [[(b.index, b.offset, b.size) for b in each.bindings] for each in caught.of["dynamic"]]
    assert places == [[(0, 256, 16), (2, 768, 16)], [(0, 512, 16), (2, 768, 16)]]
    assert len({b.buffer for each in caught.of["dynamic"] for b in each.bindings}) == 1
    sums = [192, 193, 194, 195], [256, 258, 260, 262], [384, 387, 390, 393]
    assert caught.changes("dynamic", 1) == [sums[:2], sums[1:]]


def test_an_indirect_dispatch_has_the_counts_that_the_gpu_wrote(caught):
    [dispatch] = caught.of["mark"]
    assert dispatch.workgroups == (3, 2, 1)
    assert caught.changes("mark") == [([10], [16])]


def test_data_is_that_of_the_submission_and_not_of_the_encoding(caught):
    befores = [[0, 1, 2, 3], [100, 4, 7, 10], [301, 0, 22, 31]]
    assert caught.changes("late") == [(each, [3 * x + 1 for x in each]) for each in befores]
    assert [each.count for each in caught.of["late"]] == [1, 1, 1]


def test_a_view_of_a_texture_is_read_as_uploads_and_render_passes_left_it(caught):
    uploaded, drawn = np.arange(24).reshape(2, 3, 4), np.tile([255, 0, 255, 0], (2, 3, 1))
    for dispatch, texels in zip(caught.of["shift"], [uploaded, drawn], strict=True):
        source, sampler, target = dispatch.bindings
        assert (source.width, source.height, source.layers, source.levels) == (3, 2, 1, 2)
        assert (source.format, source.dimension, source.after) == ("rgba8unorm", "2d", None)
        assert caught.read(source.before, "u1") == [*texels.flat, 0, 0, 0, 0]
        assert sampler.address_modes == ("repeat", "clamp-to-edge", "clamp-to-edge")
        assert caught.read(target.after, "u1") == [*np.roll(texels, -1, axis=1).flat]


def test_depth_and_stencil_are_read_although_no_copy_can(caught):
    depth, stencil, _ = caught.of["deep"][0].bindings
    assert (depth.format, stencil.format) == ("depth32float", "r32uint")
    assert caught.read(depth.before, "f4") == pytest.approx([0.25] * 6, abs=2**-23)
    assert caught.read(stencil.before) == [7] * 6


def test_a_canvas_is_read_before_it_is_shown(page):
    assert page.changes("paint") == [([0, 0], [0, 0xFF0000FF])]


def test_all_dispatches_are_counted_and_a_few_are_kept(caught):
    *kept, total = accumulate((each.count for each in caught.of["many"]), initial=0)
    assert (total, kept[:16]) == (1000, [*range(16)])
    assert len(kept) == 21 and kept[-1] > 500
    assert caught.changes("many") == [(tripled(each), tripled(each + 1)) for each in kept]


@pytest.mark.parametrize(
    "name", ["in_worker", "in_module_worker", "in_blob_worker", "in_frame", "destroyed", "refused"]
)
def test_a_page_is_followed_everywhere(page, name):
    assert page.changes(name) == [([0, 1, 2, 3], TRIPLED)]
    assert page.of[name][0].count == 1


def test_what_cannot_be_read_is_counted_with_the_reason(page):
    [dispatch] = page.of["samples"]
    assert (dispatch.count, dispatch.bindings) == (2, ())
    assert "multisampled" in dispatch.missing


def test_immediates_outlive_the_split_of_their_pass(script):
    pushed = [np.frombuffer(each.immediates, "u4").tolist() for each in script.of["pushed"]]
    assert pushed == [[2, 3], [2, 50]]
    assert script.changes("pushed") == [([0], [6]), ([6], [106])]
