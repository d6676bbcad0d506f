"""The manual's examples run, and its links lead somewhere."""

import re
import shlex
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md")), *ROOT.glob("reports/*.md")]
# These have tests of their own, which also check what the examples give.
TESTED_ELSEWHERE = {ROOT / "docs/kernels.md", ROOT / "docs/scenes.md"}


def blocks(page):
    return re.findall(r"^```(sh|python|toml)\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


@pytest.mark.parametrize(
    "page",
    [page for page in PAGES if blocks(page) and page not in TESTED_ELSEWHERE],
    ids=lambda page: str(page.relative_to(ROOT)),
)
def test_the_examples_run(page, cli):
    for language, text in blocks(page):
        if language == "python":
            exec(text, {})
        elif language == "toml":
            Path(text.splitlines()[0].removeprefix("# ")).write_text(text)
        else:
            for line in text.replace("\\\n", "").splitlines():
                program, *arguments = shlex.split(line, comments=True)
                assert program in ("gpuprobe", "bin/gpuprobe")
                hurry = ["--budget", "0.5"] if arguments[0] in ("sweep", "ablate") else []
                cli(*arguments, *hurry)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_the_links_lead_somewhere(page):
    for link in re.findall(r"\]\((?!https:)([^)]+)\)", page.read_text("utf-8")):
        file, _, anchor = link.partition("#")
        target = page.parent / file if file else page
        assert target.exists(), link
        if anchor:
            titles = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w-]", "", t.lower().replace(" ", "-")) for t in titles], (
                link
            )
