"""Programs from WGSL text and from files, for workloads that are written in Python."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from gpuprobe.bundled import SHADERS
from gpuprobe.errors import InputError, unknown
from gpuprobe.model.plan import Program
from gpuprobe.model.values import Value
from gpuprobe.shader.exports import with_overrides
from gpuprobe.shader.given import Given
from gpuprobe.shader.languages import read_interface
from gpuprobe.shader.paths import language_of
from gpuprobe.shader.templates import render, sources_of
from gpuprobe.shader.wgsl.reflect import Shader
from gpuprobe.shader.wgsl.tokens import UNNAMED
from gpuprobe.shader.wgsl.workgroup_memory import Zeroing, zeroed


def wgsl_program(
    code: str,
    *,
    overrides: Mapping[str, Any] | None = None,
    entry: str | None = None,
    checks: bool = True,
    fixed: bool = False,
    zero_workgroup_memory: Zeroing = True,
    origins: Sequence[str] = (),
) -> Program:
    """The program for some WGSL."""
    shader = Shader(code, overrides, entry, origins)
    _check_overrides(overrides, [each.name for each in shader.module.all("override")])
    program = replace(shader.program(checks, fixed), sources={} if origins else {UNNAMED: code})
    program = replace(program, export=(with_overrides(shader), "wgsl"))
    return zeroed(program, zero_workgroup_memory)


def template_program(
    path: Path | str,
    variables: Mapping[str, Any],
    *,
    defines: Mapping[str, Value] | None = None,
    include: Sequence[Path | str] = (),
    **options: Any,
) -> Program:
    """`wgsl_program` for a file in any language. Jinja includes from its folder and shaders/."""
    path, folders = Path(path), [*map(Path, include)]
    if path.is_relative_to(SHADERS):  # These have no directives, and set what they read.
        code, origins = render(path, variables)
        options.setdefault("zero_workgroup_memory", False)
    elif language_of(path) == "wgsl":
        code, origins = Given(path, variables, defines or {}, folders).as_wgsl()
    else:
        return _compiled_program(path, variables, defines, folders, **options)
    program = wgsl_program(code, origins=origins, **options)
    return replace(program, sources=sources_of(path, origins))


def _compiled_program(
    path: Path,
    variables: Mapping[str, Any],
    defines: Mapping[str, Value] | None,
    include: Sequence[Path],
    *,
    overrides: Mapping[str, Any] | None = None,
    entry: str | None = None,
    checks: bool = True,
    fixed: bool = False,
) -> Program:
    interface = read_interface(path, {**variables, **(overrides or {})}, entry, defines, include)
    _check_overrides(overrides, [*interface.overrides, *interface.constant_ids])
    return replace(interface.program, checks=checks, fixed=fixed)


def _check_overrides(given: Mapping[str, Any] | None, declared: Sequence[str]) -> None:
    if strangers := [name for name in given or {} if name not in declared]:
        raise InputError(unknown("override", strangers[0], declared))
