"""Setting up the shader compilers in the user's cache."""

import sys
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock

from gpuprobe.downloads import fetch_from_conda_forge, run_installer, staged
from gpuprobe.errors import InputError
from gpuprobe.shader.compilers.tools import GLSLANG, SLANGC, SPIRV_VAL, Tool, root

_GLSLANG = "glslang >=16"
_SLANG = "slangtorch>=1.3.22,<2"
"""The smallest package from Slang's makers that has slangc. Nothing else of it is used."""


def install_compilers(
    say: Callable[[str], None], confirm: Callable[[], object], *, update: bool = False
) -> bool:
    """Installs those that are neither here nor on PATH, and tells whether there were any."""
    root().mkdir(parents=True, exist_ok=True)
    with FileLock(root().with_suffix(".lock")):
        wanted: dict[Tool, tuple[str, Callable[[Path, Path], None]]] = {}
        if update or not (GLSLANG.find() and SPIRV_VAL.find()):
            wanted[GLSLANG] = "glslang and SPIRV-Tools, from conda-forge (12 MB)", _fetch_glslang
        if update or not SLANGC.find():
            wanted[SLANGC] = "slangc, from its makers' package on PyPI (15 MB)", _fetch_slang
        if not wanted:
            return False
        offers = "".join(f"\n  {offer}" for offer, _ in wanted.values())
        say(f"Will download, and set up in {root()}:{offers}")
        confirm()
        faults = []
        for tool, (_, fetch) in wanted.items():
            try:
                _install(tool, fetch)
            except Exception as error:  # rattler's have no common class.
                faults.append(f"{tool.name} could not be installed; put one on PATH: {error}")
        if faults:
            raise InputError("\n".join(faults))
    return True


def _install(tool: Tool, fetch: Callable[[Path, Path], None]) -> None:
    with staged(root() / tool.folder) as (prefix, downloads):
        fetch(prefix, downloads)
        if not tool.under(prefix):
            raise InputError("what was downloaded does not run on this system")


def _fetch_glslang(prefix: Path, downloads: Path) -> None:
    fetch_from_conda_forge(_GLSLANG, prefix, downloads)


def _fetch_slang(prefix: Path, downloads: Path) -> None:
    options = ("--quiet", "--no-deps", "--only-binary=:all:", "--disable-pip-version-check")
    run_installer(
        [sys.executable, "-m", "pip", "install", *options, "--target", str(prefix), _SLANG]
    )
    for program in prefix.glob("slangtorch/bin/slangc"):
        program.chmod(0o755)
