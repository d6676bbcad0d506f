"""The layer's build and manifest, on systems that are not here."""

import json
import ntpath
import platform
import runpy
import sys
import sysconfig
from pathlib import Path

import pytest

from gpuprobe.backends.wgpu import layer

HOOK = runpy.run_path(str(Path(__file__).parents[2] / "hatch_build.py"))
GNU = ["-shared", "a.c", "-o", "a.so"]
MSVC = ["/LD", "a.c", "/Foa.so.obj", "/link", "/OUT:a.so"]


@pytest.mark.parametrize(
    ("compiler", "words"),
    [
        (r"C:\msys\bin\gcc.exe -m64", [r"C:\msys\bin\gcc.exe", "-m64", *GNU]),
        (r'"C:\Program Files\clang.exe" -O1', [r"C:\Program Files\clang.exe", "-O1", *GNU]),
        ("cl", ["cl", *MSVC]),
        (r"sccache C:\vc\CL.EXE /nologo", ["sccache", r"C:\vc\CL.EXE", "/nologo", *MSVC]),
        ("clang-cl", ["clang-cl", *MSVC]),
    ],
)
def test_a_windows_compiler(compiler, words):
    assert HOOK["command"](compiler, Path("a.c"), Path("a.so"), windows=True) == words


def test_a_compiler_whose_path_has_spaces(monkeypatch):
    compiler = Path("my tools/c c").absolute()
    compiler.parent.mkdir()
    compiler.write_text('#!/bin/sh\nexec cc "$@"\n')
    compiler.chmod(0o755)
    monkeypatch.setenv("CC", str(compiler))
    HOOK["compile_library"](Path(layer.__file__).with_name("entry.c"), Path("a.so"))
    assert b"vkNegotiateLoaderLayerInterfaceVersion" in Path("a.so").read_bytes()


def test_the_wheel_of_a_mac_has_a_tag_that_installers_take(monkeypatch):
    monkeypatch.setattr(platform, "system", lambda: "Darwin")
    monkeypatch.setattr(platform, "mac_ver", lambda: ("14.5", ("", "", ""), "arm64"))
    monkeypatch.setattr(sysconfig, "get_platform", lambda: "macosx-14.5-arm64")
    assert HOOK["wheel_tag"]() == "py3-none-macosx_14_0_arm64"


def test_the_manifest_for_windows_leads_to_the_library(monkeypatch):
    usual = layer.manifest_folder()
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        windows = layer.manifest_folder()
    ours, theirs = (
        json.loads((folder / "manifest.json").read_text()) for folder in (usual, windows)
    )
    path, own_path = (each["layer"].pop("library_path") for each in (theirs, ours))
    assert "\\" in path
    assert ntpath.normpath(ntpath.join(windows, path)) == ntpath.normpath(usual / own_path)
    assert ours == theirs
