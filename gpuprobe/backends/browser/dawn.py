"""Finding node and Dawn, which is Chrome's implementation of WebGPU, and starting them."""

import os
import re
import shutil
import subprocess
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from tempfile import mkdtemp

from platformdirs import user_cache_path

from gpuprobe.backends.browser.browsers import installed_browsers
from gpuprobe.backends.browser.guarded import Guarded
from gpuprobe.errors import InputError

REMEDY = "run `gpuprobe targets install --dawn`"
OLDEST_NODE = 20, 10
"""The first with a WebSocket."""
_SCRIPT = Path(__file__).with_name("node") / "main.mjs"


@dataclass(frozen=True)
class Dawn:
    node: Path
    package: Path
    """The folder of npm's package `webgpu`."""


def root() -> Path:
    return user_cache_path("gpuprobe") / "dawn"


def find_node() -> Path | None:
    """In the cache, or else on PATH if that one is new enough."""
    for folder in (root() / "node" / "bin", root() / "node", None):
        if (path := shutil.which("node", path=folder)) and _version(path) >= OLDEST_NODE:
            return Path(path).absolute()
    return None


def find_package() -> Path | None:
    folder = Path(os.environ.get("GPUPROBE_DAWN") or root() / "webgpu").expanduser().absolute()
    return folder if (folder / "index.js").is_file() else None


def find_dawn() -> Dawn | None:
    node = find_node() if (package := find_package()) else None
    return Dawn(node, package) if node and package else None


def require_dawn() -> Dawn:
    if dawn := find_dawn():
        return dawn
    if (given := os.environ.get("GPUPROBE_DAWN")) and not find_package():
        raise InputError(f"GPUPROBE_DAWN is {given}, which is not the npm package webgpu's folder")
    lacking = "node {}.{} or later".format(*OLDEST_NODE) if find_package() else "Dawn"
    raise InputError(f"{lacking} is not installed: {REMEDY}")


def software_driver() -> dict[str, str]:
    """An environment that adds a browser's SwiftShader, as Dawn refuses Mesa 22's lavapipe."""
    for browser in installed_browsers():
        beside = browser.path.resolve().parent
        for folder in (beside, beside.parent / "lib" / browser.name):
            if (manifest := folder / "vk_swiftshader_icd.json").is_file():
                added = [os.environ.get("VK_ADD_DRIVER_FILES"), str(manifest)]
                return {"VK_ADD_DRIVER_FILES": os.pathsep.join(filter(None, added))}
    return {}


def start_dawn(
    address: str,
    adapter: str | None = None,
    env: Mapping[str, str] | None = None,
    prefix: Sequence[str] = (),
) -> Guarded:
    """Has Dawn join the link at this address, as a page would. `prefix` is as in a Launch."""
    dawn = require_dawn()
    settings = {
        "GPUPROBE_LINK": address,  # It holds a secret, and other users can read a command line.
        "GPUPROBE_DAWN": str(dawn.package),
        "GPUPROBE_ADAPTER": adapter or "",
    }
    command = [*prefix, str(dawn.node), "--experimental-websocket", "--no-warnings", str(_SCRIPT)]
    folder = Path(mkdtemp(prefix="gpuprobe-"))
    return Guarded(command, folder, {**software_driver(), **settings, **(env or {})})


@cache
def _version(node: str) -> tuple[int, ...]:
    with suppress(OSError):
        said = subprocess.run([node, "--version"], capture_output=True, errors="replace").stdout
        return tuple(map(int, re.findall(r"\d+", said)))
    return ()
