"""`gpuprobe capture`, from the recorders' own page and program to a profile."""

import json
import shutil
from pathlib import Path

import pytest

import gpuprobe
from gpuprobe.experiment.file import read_experiment
from gpuprobe.measure.pool import WorkerPool
from gpuprobe.measure.runner import Runner

RECORDED = Path(__file__).parents[1] / "recording"
IDLE = "import wgpu\nwgpu.utils.get_default_device()\nraise ValueError('\\x1b[2Jno model')"


def test_a_page_is_replayed_and_profiled_in_the_browser(cli, opened):
    out = cli("capture", RECORDED / "site" / "index.html?close", "-o", "a b").stdout
    found = json.loads(Path("a b/capture.json").read_text())
    [failed] = [each for each in found["kernels"] if each["replayed"] < each["sampled"]]
    assert f"{failed['name']} does not replay: it binds multisampled" in out
    assert found["represented"] == found["dispatches"] - failed["dispatches"] > 1000
    costliest = found["kernels"][0]
    assert costliest["dispatches"] == 1000
    assert out.endswith(f"Next: gpuprobe profile 'a b/{costliest['experiment']}'\n")
    shutil.move("a b", "moved")
    run = gpuprobe.profile(Path("moved", costliest["experiment"]), progress=False)
    [device] = run.results.devices.values()
    assert (run.exit_status, device.title) == (0, found["replayed_on"])
    assert device.runtime != "wgpu"
    cli("report", "moved", run.folder, "-o", "report.html")
    page = opened()
    names = page.locator(".kernels td:first-child").all_inner_texts()
    assert names == [each["name"] for each in found["kernels"]]
    assert page.locator("h2").all_inner_texts()[:2] == ["Kernels", "Profile"]
    Path("moved/capture.json").write_text('{"kernels": 3}')
    assert "is damaged" in cli("report", "moved", "-o", "other.html", status=2).stderr


def test_each_kernel_of_a_script_passes_its_check():
    Path("empty").mkdir()
    found = gpuprobe.capture(RECORDED / "program.py", "empty", arguments=["results.json"])
    assert found.exit_status == 0
    assert [each.reason for each in found.kernels] == [None] * len(found.experiments)
    assert {each.suffix or each.name for each in Path("empty").iterdir()} == {
        *(".toml", ".wgsl", ".json", "data", "original")
    }
    with WorkerPool() as pool:
        for experiment in found.experiments:
            runner = Runner(read_experiment(experiment, {}), pool)
            for variant in runner.space:
                [result] = runner.group("check").measure([runner.prepare(variant)])
                assert result.record.status == "ok", experiment


@pytest.mark.parametrize("taken", ["out", "out/mine.wgsl"])
def test_what_is_there_stays(command, taken):
    Path(taken).parent.mkdir(exist_ok=True)
    Path(taken).write_text("mine")
    status, _, error = command("capture", RECORDED / "program.py", "-o", "out")
    assert (status, "not an empty folder" in error) == (2, True)
    assert [(each, each.read_text()) for each in Path().rglob("*") if each.is_file()] == [
        (Path(taken), "mine")
    ]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["idle.py"], "dispatched no compute shader"),
        (["lost.py"], "there is no file"),
        (["idle.py", "--device", "abacus"], "abacus"),
        (["idle.py", "--limit", "nan"], "give a number above 0"),
    ],
)
def test_a_capture_that_fails_leaves_no_folder(command, arguments, words):
    Path("idle.py").write_text(IDLE)
    status, out, error = command("capture", *arguments, "-o", "out/deep")
    assert (status, out, words in error) == (2, "", True), error
    assert not Path("out").exists()
