"""The report, in a real browser."""

import base64
import math
import re
import shutil
from pathlib import Path

import pytest
from analysis.synthetic import write_run

import gpuprobe


def column(page, title):
    index = page.locator("#table thead tr:last-child th").all_inner_texts().index(title)
    return page.locator(f"#table tbody tr:visible td:nth-child({index + 1})").all_inner_texts()


def test_a_device_and_a_target_side_by_side(cli, opened, rendered, founding):
    cli("report", rendered.folder, founding.folder, "-o", "report.html")
    assert "--force" in cli("report", founding.folder, "-o", "report.html", status=2).stderr
    page = opened()
    sections = ["Answer", "Axes", "Findings", "Plots", "Variants", "Picture", "Provenance", "Code"]
    assert page.locator("h2").all_inner_texts() == sections
    assert "is a changed load path" in page.inner_text("#findings")
    assert page.locator("#table .group").all_inner_texts() == ["", "lavapipe", "adreno-640"]
    assert len(column(page, "clip")) == 5  # two of the seven variants are on both

    for side, clip in (("#left", "buffer"), ("#right", "aliased")):
        names = page.locator(f"{side} option").all_inner_texts()
        page.select_option(side, next(n for n in names if f"={clip} " in n and "adreno" in n))
    assert any("read_write" in line for line in page.locator(".added").all_inner_texts())
    page.select_option("#language", "assembly")
    assert any("isam" in line for line in page.locator(".removed").all_inner_texts())

    page.check("#whole")
    aliased = next(v for v in founding.results.variants.values() if v.values["clip"] == "aliased")
    numbers, lines = (page.locator(f"#diff td:nth-child({n})").all_text_contents() for n in (3, 4))
    shown = [line for number, line in zip(numbers, lines, strict=True) if number]
    assert shown == founding.results.text(aliased.stages["fine"].assembly).splitlines()


def test_sorting_filtering_and_text_that_looks_like_markup(opened):
    times = {
        "</script><script>console.log(1)</script>": 1000,
        "<img src=x onerror=console.log(2)>": None,
        "**日本語** =1+1 $x$": 9,
        '" onclick="console.log(3)': 80,
    }

    def edit(manifest):
        manifest["experiment"]["name"] = "</title><i>"

    run = write_run(
        "run", {"a": [*times]}, lambda a: times[a], code=lambda a: a, edit=edit, noise=0
    )
    Path("report.html").write_text(gpuprobe.report(run), encoding="utf-8")
    page = opened()
    assert column(page, "a") == [*times]
    assert page.title() == "gpuprobe: </title><i>"
    assert page.inner_text(".removed") == next(iter(times))
    for expected in (["9.0", "80.0", "1,000.0", ""], ["1,000.0", "80.0", "9.0", ""]):
        page.get_by_role("button", name="main µs").click()
        assert column(page, "main µs") == expected
    page.fill("#filter", "failed")
    assert column(page, "a") == [[*times][1]]


def shown(opened, *runs):
    Path("report.html").write_text(gpuprobe.report(*runs), encoding="utf-8")
    return opened()


def test_it_opens_with_the_least_change_that_is_as_fast_as_any(opened):
    axes = {"tile": [8, 16, 32], "idle": ["a", "b", "c"]}
    run = write_run("run", axes, lambda tile, idle: {8: 100, 16: 50, 32: 80}[tile], noise=0.002)
    page = shown(opened, run)
    assert page.inner_text(".headline") == "Change tile from 8 to 16."
    gain = re.search(r"([\d.]+)x as fast", page.inner_text(".gain"))
    assert float(gain[1]) == pytest.approx(2, rel=0.01)
    assert "3 variants are tied" in page.inner_text("#answer")


def test_a_search_recommends_the_variant_that_export_gives(opened):
    def time(tile, idle):
        return {8: 100, 16: 50}[tile] * {"a": 1, "b": 0.998}[idle]

    axes = {"tile": [8, 16], "idle": ["a", "b"]}
    run = write_run("run", axes, time, edit=lambda manifest: manifest.update(kind="tune"))
    page = shown(opened, run)
    assert "2 variants are tied" in page.inner_text("#answer")
    assert run.best == {"tile": 16, "idle": "b"}
    assert page.inner_text(".headline") == "Change tile from 8 to 16, idle from a to b."


def test_it_recommends_no_change_that_is_only_noise(opened):
    page = shown(opened, write_run("run", {"a": [1, 2, 3]}, lambda a: 100, noise=0.01))
    assert page.inner_text(".headline").startswith("Keep a=1")
    assert page.locator(".track.noise").count() == 2


@pytest.mark.parametrize("width", [360, 1400])
def test_the_axes_figure_is_to_scale_and_fits(opened, width):
    run = write_run("run", {"tile": [8, 2, 32]}, lambda tile: {8: 100, 2: 400, 32: 50}[tile])
    page = shown(opened, run)
    page.set_viewport_size({"width": width, "height": 800})
    assert page.locator(".effects .value").all_inner_texts() == ["2", "8", "32"]
    slow, usual, fast = (each.bounding_box()["x"] for each in page.locator(".dot").all())
    assert (slow - usual) / (usual - fast) == pytest.approx(math.log(4) / math.log(2), rel=0.05)
    assert page.evaluate("document.documentElement.scrollWidth") == width


def test_the_page_names_none_of_the_users_folders(tmp_path):
    source = Path(gpuprobe.__file__).parents[1] / "experiments"
    home = tmp_path / "my secret work"
    for name in ("old", "new"):
        shutil.copytree(source / "reduce", home / name)
    keys = 'shader = "old/reduce.wgsl"', 'host = "old/reduce.py"', "inputs.n = [16384]"
    (home / "k.toml").write_text("\n".join(keys))
    shaders = [str(home / name / "reduce.wgsl") for name in ("old", "new")]
    options = {"shader": shaders, "wg": [32, 64, 128], "chunk": 16, "budget": 0.3}
    swept = gpuprobe.sweep(home / "k.toml", **options, output=home / "swept")
    profiled = gpuprobe.profile(home / "k.toml", shader=shaders[1], output=home / "profiled")
    page = gpuprobe.report(swept, profiled)
    figures = [base64.b64decode(each).decode() for each in re.findall(r'xml;base64,(.*?)"', page)]
    assert any("new/reduce.wgsl" in each for each in figures)
    assert "old/reduce.wgsl" in page
    assert not any("secret" in each or tmp_path.name in each for each in [page, *figures])
    assert shaders[0] in str(swept)  # The run itself keeps them.
