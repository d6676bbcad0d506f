"""Every built-in experiment passes its check, with all the variants that it has by default."""

import pytest

import gpuprobe
from gpuprobe.experiment.file import builtin_experiments


@pytest.mark.parametrize("name", builtin_experiments())
def test_check_passes(name):
    run = gpuprobe.check(name, progress=False)
    statuses = list(run.summary().status)
    assert set(statuses) <= {"ok", "skipped"}, str(run)
    assert statuses.count("ok") > 1
    assert run.results.exit_status == 0
