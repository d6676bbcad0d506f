"""Experiment files and their variants, with no GPU."""

import tracemalloc
from dataclasses import replace
from itertools import islice
from pathlib import Path

import numpy as np
import pytest

from gpuprobe.cli.options import parse_axes
from gpuprobe.errors import InputError
from gpuprobe.experiment.file import Experiment, read_experiment
from gpuprobe.experiment.space import Space
from gpuprobe.model.device import DeviceInfo
from gpuprobe.strategies.grid import all_variants
from gpuprobe.workloads import builtin

DEVICE = DeviceInfo("d", "d", "", "Vulkan", 0, 0, False, frozenset(), {}, subgroup_sizes=(32, 64))
CLEAN = 'workload = "toy"\n[inputs]\nn = [64]\n[axes]\nwork = [1, 2]\nchecks = [true]\n'


@pytest.fixture(autouse=True)
def toy(monkeypatch):
    monkeypatch.setitem(builtin.WORKLOADS, "toy", "toy:Toy")


def variants(text, encoding="utf-8", **overrides):
    path = Path("ein Versuch é.toml")
    path.write_bytes(text.encode(encoding))
    return all_variants(Space(read_experiment(path, overrides), DEVICE))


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
        (CLEAN + "[software]\nlabel = 'a'", "label has none to replace"),
        (CLEAN + "[software]\nbudget = 3", "budget must come before"),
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


@pytest.mark.parametrize(
    ("device", "overrides", "n", "work"),
    [
        (DEVICE, {}, 64, [1, 2]),
        (replace(DEVICE, software=True), {}, 128, [5, 6, 7]),
        (replace(DEVICE, software=True), {"work": [2, 9]}, 128, [2, 9]),
        (replace(DEVICE, software=True, executes=False), {}, 64, [1, 2]),
    ],
)
def test_only_a_software_gpu_takes_its_own_values(device, overrides, n, work):
    Path("two.toml").write_text(CLEAN + "[software]\nn = 128\nwork = [5, 6, 7]\n")
    record = Space(read_experiment("two.toml", overrides), device).record
    assert (record.inputs, record.axes) == ({"n": [n]}, {"work": work, "checks": [True]})
    assert record.baseline["work"] == work[0]


@pytest.mark.parametrize(("software", "count"), [(False, 96), (True, 16)])
def test_the_default_experiment_varies_four_axes_around_its_baseline(software, count):
    space = Space(read_experiment("fine", {}), replace(DEVICE, software=software))
    assert [len(values) > 1 for values in space.record.axes.values()] == [True] * 4
    assert (len([*space]), sum(each.is_baseline for each in space)) == (count, 1)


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


def test_a_space_of_a_billion_is_described_and_sampled_without_being_built():
    text = 'where = "work % 2 == 0"\n' + CLEAN
    values = {"n": range(64, 1064), "work": range(1000), "label": range(1000)}
    Path("huge.toml").write_text(text)
    tracemalloc.start()
    space = Space(read_experiment("huge.toml", values), DEVICE)
    lattice = space.lattice({"n": 64})
    drawn = [*map(lattice.values, lattice.draw(4000, np.random.default_rng(0))[0])]
    nearest = [each.values for each in islice(space.from_baseline(), 2)]
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert (space.combinations, len(space.record.axes["work"])) == (10**9, 1000)
    assert peak < 20 << 20
    assert all(each["work"] % 2 == 0 for each in drawn)
    for name in ("work", "label"):
        assert np.mean([v[name] for v in drawn]) == pytest.approx(500, abs=40)
    assert [(each["work"], each["label"]) for each in nearest] == [(0, 0), (0, 1)]


def test_every_order_of_a_space_has_each_variant_once():
    Path("small.toml").write_text('where = "work != 2"\nbaseline.work = 3\n' + CLEAN)
    space = Space(read_experiment("small.toml", {"work": range(5), "label": [*"abc"]}), DEVICE)
    names = [each.name for each in space]
    assert len({*names}) == 12
    [inputs] = space.inputs()
    rows, is_whole = (lattice := space.lattice(inputs)).draw(15, np.random.default_rng(0))
    assert is_whole
    for order in (space.from_baseline(), [space.variant(inputs | lattice.values(r)) for r in rows]):
        assert sorted(each.name for each in order) == sorted(names)


def test_a_variant_keeps_its_name_wherever_it_stands():
    first, second = variants(CLEAN, work=[7, 1]), variants(CLEAN, work=[1, 5, 7])
    assert [each.name for each in first] == [second[2].name, second[0].name]


@pytest.mark.parametrize("name", ["matmul", "fine"])
def test_an_experiment_survives_json(name):
    experiment = read_experiment(name, {"subgroup": [32, "native"], "checks": False}, seed=3)
    again = Experiment.model_validate_json(experiment.model_dump_json())
    assert again.settings.seed == 3
    assert [v.values for v in Space(again, DEVICE)] == [v.values for v in Space(experiment, DEVICE)]
