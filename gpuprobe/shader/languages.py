"""From a shader file and one variant's values to its interface."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from gpuprobe.model.values import Value
from gpuprobe.shader.braces import without_jinja
from gpuprobe.shader.given import Given
from gpuprobe.shader.interface import Interface, Variable
from gpuprobe.shader.macros import Macro, Macros
from gpuprobe.shader.paths import language_of
from gpuprobe.shader.templates import sources_of, survey
from gpuprobe.shader.wgsl.access import Access, access_to, holds_floats
from gpuprobe.shader.wgsl.reflect import Shader
from gpuprobe.shader.wgsl.standard import with_standard_layout
from gpuprobe.shader.wgsl.tokens import ShaderError


def read_interface(
    path: Path,
    values: Mapping[str, Any],
    entry: str | None = None,
    defines: Mapping[str, Value] | None = None,
    include: Sequence[Path] = (),
) -> Interface:
    """`values` set Jinja's variables, overrides, and those macros that the shader takes."""
    language = language_of(path)
    if language == "wgsl":
        given = Given(path, _spelled_out(values), defines or {}, include)
        found = wgsl_interface(shader := given.wgsl_shader(entry))
        sources, export = sources_of(path, found.program.origins), given.wgsl_export(shader)
        return found.with_program(sources=sources, export=(export, language))
    # Only these languages need them.
    from gpuprobe.shader.compilers import compiled_interface, spirv_interface

    if language == "spirv":
        return spirv_interface(path, {**(defines or {}), **_spelled_out(values)}, entry)
    given = Given(path, _spelled_out(values), defines or {}, include)
    code, origins, macros = given.for_compiler()
    found = compiled_interface(
        path, language, code, origins, given.constants, entry, macros, include
    )
    text = given.compiled_export(found)
    return found.with_program(export=(text, language) if text else None)


def wgsl_shader(
    path: Path,
    values: Mapping[str, Any],
    entry: str | None = None,
    defines: Mapping[str, Value] | None = None,
    include: Sequence[Path] = (),
) -> Shader:
    return Given(path, _spelled_out(values), defines or {}, include).wgsl_shader(entry)


def macros_of(path: Path, include: Sequence[Path] = ()) -> dict[str, Macro]:
    """The names that a shader's directives define or test, in any branch."""
    return surveyed(path, include).named


def surveyed(path: Path, include: Sequence[Path]) -> Macros:
    """The macros of a shader as it is written, which for a template are those of all variants."""
    language = language_of(path)
    code = "" if language == "spirv" else without_jinja(survey(path)[1])
    origins = [f"{path.name}:{number}" for number in range(1, code.count("\n") + 2)]
    return Macros(path, code, origins, include, language == "wgsl")


def _spelled_out(values: Mapping[str, Any]) -> dict[str, Any]:
    """`rounds_` sets `rounds`, since no axis can have the name of a summary's column."""
    return {**values, **{name[:-1]: each for name, each in values.items() if name[-1:] == "_"}}


def standard_interface(interface: Interface) -> Interface:
    """With its structs laid out as a browser has them."""
    if (program := with_standard_layout(interface.program)) is interface.program:
        return interface
    return replace(
        interface, program=program, variables=wgsl_interface(Shader.of(program)).variables
    )


def wgsl_interface(shader: Shader) -> Interface:
    program = shader.program()
    # Nothing is written through a pointer to what is read-only.
    allowed = {b.name: Access.UPDATE if b.writable else Access.READ for b in program.bindings}
    variables = {
        name: Variable(
            of_type,
            access_to(shader, name, of_type) & allowed[name],
            holds_floats(shader, name, of_type),
        )
        for name, of_type in shader.resources().items()
    }
    pushed = shader.variables_in("immediate")
    variables |= {name: Variable(of_type, Access.READ) for name, of_type in pushed.items()}
    overrides: dict[str, Any] = {}
    for override in shader.module.all("override"):
        overrides[override.name] = None
        # If the shader needs a value that cannot be worked out, naga says so.
        with suppress(ShaderError):
            overrides[override.name] = np.asarray(shader.constants.value_of(override)).item()
    return Interface(program, variables, overrides, push=next(iter(pushed), None))
