"""The notebooks run, and the account in reports/ is that of the runs beside it."""

import runpy
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

import gpuprobe

ROOT = Path(__file__).parents[1]
NOTEBOOKS = sorted(ROOT.glob("notebooks/*.ipynb"))
REPORTS = ROOT / "reports"


def outputs(notebook):
    return [output for cell in notebook.cells for output in cell.get("outputs", [])]


def plots(notebook):
    return sum("image/png" in output.get("data", {}) for output in outputs(notebook))


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_a_notebook_runs_and_is_saved_with_its_plots(path, tmp_path, monkeypatch):
    (tmp_path / "reports").symlink_to(REPORTS)
    (tmp_path / "notebooks").mkdir()
    monkeypatch.chdir("notebooks")
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path / "ipython"))
    monkeypatch.delenv("MPLBACKEND", raising=False)
    saved = nbformat.read(path, as_version=4)
    fresh = NotebookClient(nbformat.read(path, as_version=4), timeout=300).execute()
    assert plots(saved) == plots(fresh) > 0
    assert not [each.text for each in outputs(fresh) if each.get("name") == "stderr"]


def test_every_experiment_is_recorded_and_none_failed():
    for kind, experiments in runpy.run_path(REPORTS / "record.py")["EXPERIMENTS"].items():
        for name in experiments:
            run = gpuprobe.load(REPORTS / kind / name)
            assert run.manifest.complete and run.exit_status == 0, run.folder
            assert run.explain().sections, run.folder
    assert len([path for path in REPORTS.rglob("*") if path.is_file()]) < 150


@pytest.mark.parametrize("kind", ["lavapipe", "targets"])
def test_a_run_is_recorded_with_its_results_and_without_its_files(kind):
    options = {"chunk": 4, "alu": 0, "clip": ["none", "buffer"], "subgroup": "native", "size": 32}
    if kind == "targets":
        whole = gpuprobe.compile(target="rdna2", **options)
    else:
        whole = gpuprobe.sweep(device="lavapipe", budget=0.3, **options)
    runpy.run_path(REPORTS / "record.py")["keep_results"](whole, Path("slim"))
    slim = gpuprobe.load("slim")
    assert slim.summary().equals(whole.summary())
    for run in (slim, gpuprobe.load(REPORTS / kind / "fine")):
        files = {path.name for path in run.folder.iterdir()}
        assert files - {"samples.csv"} == {"manifest.json", "variants.jsonl"}
        with pytest.raises(gpuprobe.InputError, match="kept without its code"):
            run.listings()
    assert "clip=buffer" in gpuprobe.report(slim)


def test_the_accounts_tables_are_current():
    refreshed = runpy.run_path(REPORTS / "refresh.py")["with_current_tables"]
    page = (REPORTS / "README.md").read_text("utf-8")
    emptied = "".join(line for line in page.splitlines(True) if not line.startswith("|"))
    assert refreshed(emptied) == page != emptied, "run reports/refresh.py"
