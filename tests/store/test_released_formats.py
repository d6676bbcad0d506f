"""Runs that releases have stored. They are never edited or recorded again."""

import io
from pathlib import Path

import pandas as pd
import pytest

import gpuprobe
from gpuprobe.store.format import VERSION

KEPT = Path(__file__).parent / "runs"


def test_every_earlier_format_has_a_kept_run():
    """The current one may still change, and gets its own when it is released."""
    assert all((KEPT / f"format-{number}").is_dir() for number in range(1, VERSION))


@pytest.mark.parametrize(
    "folder", sorted(KEPT.glob("*/*/")), ids=lambda folder: f"{folder.parent.name}/{folder.name}"
)
def test_a_kept_run_opens_whole(folder, cli):
    then = pd.read_csv(folder.with_suffix(".csv"))
    now = pd.read_csv(io.StringIO(cli("show", folder, "--format", "csv").stdout))
    pd.testing.assert_frame_equal(now[then.columns], then, rtol=0.02)

    run = gpuprobe.load(folder)
    records = run.results.variants.values()
    stages = [stage for record in records for stage in record.stages.values()]
    texts = {name for stage in stages for name in (stage.source, stage.assembly) if name}
    arrays = {output.file for record in records for output in record.outputs.values()} - {None}
    assert texts | arrays == {file.relative_to(folder).as_posix() for file in folder.glob("*/*")}
    assert all(map(run.results.text, texts))
    assert all(run.results.array(name).size for name in arrays)
    assert gpuprobe.compare(run, run).verdict != "regression"
    assert run.manifest.experiment.name in gpuprobe.report(run)
