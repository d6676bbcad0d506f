"""Setting up Dawn, and node if the machine lacks it, in the user's cache."""

import os
import shutil
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock

from gpuprobe.backends.browser.dawn import find_dawn, find_node, root
from gpuprobe.downloads import fetch_from_conda_forge, run_installer, staged
from gpuprobe.errors import InputError

_NODE = "nodejs 22.*"
_DAWN = "webgpu@0.6"


def install_dawn(
    say: Callable[[str], None], confirm: Callable[[], object], *, update: bool = False
) -> bool:
    """Tells whether there was anything to install."""
    root().mkdir(parents=True, exist_ok=True)
    with FileLock(root().with_suffix(".lock")):
        if find_dawn() and not update:
            return False
        offers = "" if _find_npm() else "\n  node, from conda-forge (60 MB)"
        say(f"Will download, and set up in {root()}:{offers}\n  Dawn, as npm's webgpu (55 MB)")
        confirm()
        try:
            if not _find_npm():
                with staged(root() / "node") as folders:
                    fetch_from_conda_forge(_NODE, *folders)
            with staged(root() / "webgpu") as folders:
                _fetch_dawn(*folders)
        except Exception as error:  # rattler's have no common class.
            raise InputError(
                f"Dawn could not be installed: {error}. Install node and `npm install webgpu` "
                "yourself, and name that package's folder in GPUPROBE_DAWN"
            ) from None
    return True


def _find_npm() -> tuple[str, str] | None:
    """That of a node which is new enough, and a PATH that starts with that node."""
    if not (node := find_node()):
        return None
    path = os.pathsep.join([str(node.parent), *os.get_exec_path()])
    return (npm, path) if (npm := shutil.which("npm", path=path)) else None


def _fetch_dawn(package: Path, downloads: Path) -> None:
    if not (found := _find_npm()):
        raise InputError("the node that was downloaded does not run on this system")
    npm, path = found
    places = "--prefix", str(downloads), "--cache", str(downloads / "cache")
    options = "--ignore-scripts", "--no-audit", "--no-fund", "--no-update-notifier"
    run_installer([npm, "install", *places, *options, _DAWN], {**os.environ, "PATH": path})
    # Its dependencies serve only its own scripts.
    (downloads / "node_modules" / "webgpu").rename(package)
