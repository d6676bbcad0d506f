"""Experiment files and their variants, with no GPU."""

from pathlib import Path

import numpy as np
import pytest

from gpuprobe.cli.options import parse_axes
from gpuprobe.errors import InputError
from gpuprobe.experiment.file import read_experiment
from gpuprobe.experiment.space import expand
from gpuprobe.model.device import DeviceInfo
from gpuprobe.workloads import builtin

DEVICE = DeviceInfo("d", "d", "", "Vulkan", 0, 0, False, frozenset(), {}, subgroup_sizes=(32, 64))
CLEAN = 'workload = "toy"\n[inputs]\nn = [64]\n[axes]\nwork = [1, 2]\nchecks = [true]\n'


@pytest.fixture(autouse=True)
def toy(monkeypatch):
    monkeypatch.setitem(builtin.WORKLOADS, "toy", "toy:Toy")


def variants(text, encoding="utf-8", **overrides):
    path = Path("ein Versuch é.toml")
    path.write_bytes(text.encode(encoding))
    return expand(read_experiment(path, overrides), DEVICE)[1]


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + CLEAN,
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("[64]", "64"),
        CLEAN.replace("[true]", '"on"'),
        CLEAN.replace("[1, 2]", "[1, 2, 1]"),
    ],
)
def test_files_as_people_save_them(text):
    assert variants(text) == variants(CLEAN)
    assert [each.values["work"] for each in variants(text)] == [1, 2]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (CLEAN.replace("[axes]", "[axis]"), "unknown key 'axis': did you mean 'axes'"),
        (CLEAN.replace("work =", "wrok ="), "unknown axis 'wrok': did you mean 'work'"),
        (CLEAN.replace('"toy"', '"tyo"'), "unknown workload"),
        (CLEAN.replace("[1, 2]", "[]"), "work has no values"),
        (CLEAN.replace("[1, 2]", "[1.5]"), "give a whole number"),
        (CLEAN.replace("[1, 2]", "[[1], [2]]"), "give a whole number"),
        (CLEAN.replace("[1, 2]", "[1, 2"), "not valid TOML"),
        (CLEAN + "n = [128]", r"n belongs under \[inputs\]"),
        (CLEAN + "budget = 3", "budget must come before"),
        (CLEAN + 'subgroup = "wide"', "give a size"),
        ('baseline = { fault = "nnoe" }\n' + CLEAN, "did you mean 'none'"),
        ("baseline = { n = 64 }\n" + CLEAN, "baseline: unknown axis 'n'"),
        ('where = "wrok > 1"\n' + CLEAN, "did you mean 'work'"),
        ('where = "work >"\n' + CLEAN, "where 'work >'"),
        ('where = "work > 5"\n' + CLEAN, "leaves no variant"),
        ('where = "work.__class__.__mro__"\n' + CLEAN, "unsafe"),
        ("budget = -1\n" + CLEAN, "budget: Input should be greater than 0"),
        ("", "needs a workload"),
    ],
)
def test_a_mistake_is_named_with_its_file(text, words):
    with pytest.raises(InputError, match=words) as error:
        variants(text)
    assert "ein Versuch é.toml" in str(error.value)


def test_another_encoding_is_refused():
    with pytest.raises(InputError, match="not UTF-8"):
        variants(CLEAN, "utf-16")


def test_overrides_replace_and_add():
    found = variants(CLEAN, work=np.arange(5, 7), subgroup="all")
    pairs = [(each.point.work, each.point.subgroup) for each in found]
    assert pairs == [(5, 32), (5, 64), (6, 32), (6, 64)]


def test_where_prunes_and_the_baseline_takes_first_values():
    text = 'where = ["work * n <= 128"]\nbaseline = { work = 2 }\n' + CLEAN
    found = variants(text, work=[1, 2, 3], label=["a", "b"])
    assert len(found) == 4
    assert [(v.point.work, v.point.label) for v in found if v.is_baseline] == [(2, "a")]


@pytest.mark.parametrize("labels", [30, 3000])
def test_too_many_variants_are_refused(labels):
    with pytest.raises(InputError, match="the most is"):
        variants(CLEAN, work=range(1000), label=range(labels))


def test_axis_options():
    given = ["a=1, 2.5,true,x", 'b="one, two.svg",é', "a=nan"]
    assert parse_axes(given) == {"a": [1, 2.5, True, "x", "nan"], "b": ["one, two.svg", "é"]}
    for bad in ["a", "a=", "=1"]:
        with pytest.raises(InputError, match="AXIS=V1,V2"):
            parse_axes([bad])
