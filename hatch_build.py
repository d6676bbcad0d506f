"""Builds the Vulkan layer's entry point. Without a C compiler, the package goes without it."""

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path, PureWindowsPath
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from packaging.tags import platform_tags

LIBRARY = "gpuprobe/backends/wgpu/layer/entry.so"


class LayerBuildHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self.scratch = TemporaryDirectory()
        in_place = Path(self.root, LIBRARY)
        built = Path(self.scratch.name, in_place.name)
        try:
            compile_library(in_place.with_suffix(".c"), built)
        except Exception as error:  # setuptools has errors of its own.
            self.app.display_warning(f"No Vulkan layer, so no compiler statistics: {error}")
            return
        if version == "editable":
            in_place.unlink(missing_ok=True)  # A running worker may have the old one mapped.
            shutil.copy(built, in_place)
        else:
            build_data.update(pure_python=False, tag=wheel_tag())
            build_data["force_include"][str(built)] = LIBRARY

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.scratch.cleanup()


def compile_library(source: Path, built: Path) -> None:
    compiler, windows = os.environ.get("CC"), sys.platform == "win32"
    if compiler or not windows or shutil.which("cc"):
        subprocess.run(command(compiler or "cc", source, built, windows), check=True)
        return
    # MSVC is on the path only in a developer's prompt. setuptools finds it anywhere.
    from setuptools._distutils.ccompiler import new_compiler

    msvc = new_compiler()
    msvc.link_shared_object(msvc.compile([str(source)], str(built.parent)), str(built))


def command(compiler: str, source: Path, built: Path, windows: bool) -> list[str]:
    """The command line for a value of CC, which is a program and perhaps options."""
    if shutil.which(compiler):
        words = [compiler]  # Its path may have spaces.
    else:
        # On Windows a backslash is part of a path, and escapes nothing.
        words = shlex.split(compiler.replace("\\", "\\\\") if windows else compiler)
    if any(PureWindowsPath(word).stem.lower() in ("cl", "clang-cl") for word in words):
        return [*words, "/LD", str(source), f"/Fo{built}.obj", "/link", f"/OUT:{built}"]
    # Clang refuses -fPIC for Windows.
    flags = ["-shared"] if windows else ["-shared", "-fPIC"]
    return [*words, *flags, str(source), "-o", str(built)]


def wheel_tag() -> str:
    """The library does not link to Python, so one wheel serves every version of it."""
    # Those that installers take here, less the ones that promise to run on other Linuxes.
    own = next(tag for tag in platform_tags() if not tag.startswith(("manylinux", "musllinux")))
    return f"py3-none-{own}"
