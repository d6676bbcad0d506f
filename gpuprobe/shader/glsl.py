"""GLSL compute shaders. Their declarations are restated in WGSL, whose reader does the rest."""

import io
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from pcpp import Preprocessor

from gpuprobe.shader.interface import Interface, Variable, block_variable
from gpuprobe.shader.layout import Type
from gpuprobe.shader.watchdog import tick, watched
from gpuprobe.shader.wgsl.access import Access, access_at
from gpuprobe.shader.wgsl.reflect import Shader
from gpuprobe.shader.wgsl.tokens import ShaderError, Tokens, origin

_SCALARS = {"": ("float", "f32"), "i": ("int", "i32"), "u": ("uint", "u32"), "d": ("double", "f64")}
_TYPES = {
    **dict(_SCALARS.values()),
    **{f"{p}vec{n}": f"vec{n}<{of}>" for p, (_, of) in _SCALARS.items() for n in "234"},
    **{f"mat{n}": f"mat{n}x{n}f" for n in "234"},
    **{f"mat{c}x{r}": f"mat{c}x{r}f" for c in "234" for r in "234"},
    **{f"{p}texture2D": f"texture_2d<{of}>" for p, (_, of) in _SCALARS.items()},
}
_QUALIFIERS = frozenset(
    "readonly writeonly restrict coherent volatile highp mediump lowp precise "  # noqa: SIM905
    "const shared uniform buffer in struct".split()
)
_IMAGE_FORMAT = re.compile(r"(r|rg|rgba)(8|16|32)(f|i|ui|_snorm|)")
_FORMAT_KINDS = {"f": "float", "i": "sint", "ui": "uint", "_snorm": "snorm", "": "unorm"}


def glsl_interface(code: str, origins: Sequence[str]) -> Interface:
    restated = _Restated(Tokens(_preprocessed(code, origins), origins))
    shader = restated.shader()
    program = shader.program()
    bindings, variables = [], {}
    for binding, of_type in zip(program.bindings, shader.resources().values(), strict=True):
        at, instance, is_std140 = restated.resources[binding.name]
        if is_std140 and not _suits_std140(of_type):
            message = (
                "std140 pads this block's arrays or structs: build them of vec4, or use std430"
            )
            raise restated.tokens.error(at, message)
        name, of_type = block_variable(instance, of_type)
        bindings.append(replace(binding, name=name))
        access = restated.access(name, binding.layout.get("access")) if binding.writable else None
        variables[name] = Variable(of_type, access or Access.READ)
    program = replace(
        program, code=code, language="glsl", bindings=tuple(bindings), origins=origins
    )
    return Interface(program, variables)


class _Preprocessor(Preprocessor):  # type: ignore[misc]
    def expand_macros(self, *arguments: Any, **options: Any) -> Any:
        tick()  # Thirty macros that each name the one before twice make a billion tokens.
        return super().expand_macros(*arguments, **options)


def _preprocessed(code: str, origins: Sequence[str]) -> str:
    """The code with its macros expanded and no directives. Every line keeps its number."""

    def refuse(file: str, line: int, message: str) -> None:
        raise ShaderError(f"{origin(origins, line)}: {message}")

    preprocessor, written = _Preprocessor(), io.StringIO()
    preprocessor.on_error = refuse
    preprocessor.parse(re.sub(r"(?m)^[ \t]*#[ \t]*(version|extension|pragma).*", "", code))
    name = origins[-1].rpartition(":")[0] if origins else "the shader"
    try:
        with watched(name):
            preprocessor.write(written)
    except RecursionError:
        raise ShaderError(f"{name}: its includes or macros are nested without end") from None
    lines: list[str] = []
    for line in written.getvalue().split("\n"):
        if jump := re.match(r"#line (\d+)", line):
            lines += [""] * (int(jump[1]) - 1 - len(lines))
        else:
            lines.append(line)
    return "\n".join(lines)


def _suits_std140(of_type: Type) -> bool:
    if of_type.element and not of_type.name.startswith("vec"):
        return of_type.stride % 16 == 0 and _suits_std140(of_type.element)
    return all(
        _suits_std140(member) and not (member.members and (offset % 16 or member.size % 16))
        for offset, member in of_type.members.values()
    )


class _Restated:
    def __init__(self, tokens: Tokens) -> None:
        self.tokens, self.texts = tokens, tokens.texts
        self.resources: dict[str, tuple[int, str, bool]] = {}
        """By restated name: where it is declared, its instance name, and whether it is std140."""
        self._lines: list[tuple[str, str]] = []
        self._variables: list[str] = []
        self._size = dict.fromkeys("xyz", "1")
        at = 0
        while self.texts[at]:
            at = self._declaration(at)

    def shader(self) -> Shader:
        aliases = "".join(f"alias {glsl} = {wgsl};" for glsl, wgsl in _SCALARS.values())
        uses = "".join(f"_ = {name};" for name in self._variables)
        main = f"@compute @workgroup_size({', '.join(self._size.values())}) fn main() {{{uses}}}"
        sized = next(self.tokens.find("local_size_x"), 0)
        lines, origins = zip(*self._lines, (aliases + main, self.tokens.where(sized)), strict=True)
        return Shader("\n".join(lines), origins=origins)

    def access(self, name: str, image_access: str | None) -> Access:
        """Written, if every mention but the declaration stores a whole element; else updated."""
        mentions = list(self.tokens.find(name))[1:]
        stores = (
            access_at(self.tokens, at) == Access.WRITE
            and self.texts[self.tokens.seek(at, "=") - 1] == "]"
            for at in mentions
        )
        written = image_access == "write-only" if image_access else mentions and all(stores)
        return Access.WRITE if written else Access.UPDATE

    def _declaration(self, start: int) -> int:
        tokens, texts = self.tokens, self.texts
        qualifiers, at = self._qualifiers(start)
        if not qualifiers.keys() & {"const", "shared", "uniform", "buffer", "in", "struct"}:
            return tokens.skip(tokens.seek(at, ";", "{"))
        for unsupported in qualifiers.keys() & {"push_constant", "constant_id", "local_size_x_id"}:
            message = (
                f"{unsupported} is not supported: use a uniform block, or a {{{{ variable }}}}"
            )
            raise tokens.error(start, message)
        end, code = tokens.seek(at, ";"), ""
        if "in" in qualifiers:
            self._size = {a: qualifiers.get(f"local_size_{a}", n) for a, n in self._size.items()}
        elif "const" in qualifiers:
            for name, _, first, last in self._declarators(at, end):
                code += f"const {name} {tokens.source(tokens.seek(first, '='), last)};"
        elif "shared" in qualifiers:
            for name, of_type, *_ in self._declarators(at, end):
                code += f"var<workgroup> {name}: {of_type};"
                self._variables.append(name)
        else:
            if texts[at + 1] == "{":
                code = f"struct {texts[at]} {{{', '.join(self._members(at + 1))}}}"
            if "struct" not in qualifiers:
                code += self._resource(qualifiers, at, end)
        self._lines.append((code, tokens.where(start)))
        return end + 1

    def _resource(self, qualifiers: dict[str, str], at: int, end: int) -> str:
        of_type, space = self.texts[at], ""
        if self.texts[at + 1] == "{":
            writable = "" if "readonly" in qualifiers else ", read_write"
            space = "<uniform>" if "uniform" in qualifiers else f"<storage{writable}>"
        elif image := next(filter(None, map(_IMAGE_FORMAT.fullmatch, qualifiers)), None):
            modes = [m for m in ("read", "write") if f"{m}only" in qualifiers] or ["read_write"]
            texel = image[1] + image[2] + _FORMAT_KINDS[image[3]]
            of_type = f"texture_storage_{of_type[-2:].lower()}<{texel}, {modes[0]}>"
        elif of_type != "sampler" and "texture2D" not in of_type:
            message = "bind blocks, images with a format, or a texture2D and a sampler apart"
            raise self.tokens.error(at, f"cannot bind a {of_type}: {message}")
        if "binding" not in qualifiers:
            raise self.tokens.error(at, "this needs layout(binding = N)")
        name, instance = f"resource_{at}", self.texts[end - 1].strip("}")
        self._variables.append(name)
        self.resources[name] = at, instance, "std140" in qualifiers or space == "<uniform>"
        place = f"@group({qualifiers.get('set', 0)}) @binding({qualifiers['binding']})"
        return f"{place} var{space} {name}: {_TYPES.get(of_type, of_type)};"

    def _qualifiers(self, at: int) -> tuple[dict[str, str], int]:
        """The qualifiers that start here, with those of `layout(...)` and their values."""
        found: dict[str, str] = {}
        while self.texts[at] == "layout" or self.texts[at] in _QUALIFIERS:
            found[self.texts[at]] = ""
            at += 1
            while self.texts[at] in ("(", ","):
                end = self.tokens.seek(at + 1, ",", ")")
                found[self.texts[at + 1]] = self.tokens.source(at + 3, end)
                at = end + (self.texts[end] == ")")
        return found, at

    def _members(self, brace: int) -> Iterator[str]:
        at = brace + 1
        while at < self.tokens.closing[brace]:
            qualifiers, at = self._qualifiers(at)
            for unsupported in qualifiers.keys() & {"offset", "align", "row_major"}:
                raise self.tokens.error(at, f"layout({unsupported}) is not supported")
            end = self.tokens.seek(at, ";")
            yield from (f"{name}: {of_type}" for name, of_type, *_ in self._declarators(at, end))
            at = end + 1

    def _declarators(self, at: int, end: int) -> Iterator[tuple[str, str, int, int]]:
        """Each name in `float[2] a, b[3] = x`, with its WGSL type and its range of tokens."""
        base = _TYPES.get(self.texts[at], self.texts[at])
        shared_lengths, at = self._lengths(at + 1)
        while at < end:
            of_type, stop = base, self.tokens.seek(at, ",", ";")
            for length in reversed(self._lengths(at + 1)[0] + shared_lengths):
                of_type = f"array<{of_type}, ({length})>" if length else f"array<{of_type}>"
            yield self.texts[at], of_type, at, stop
            at = stop + 1

    def _lengths(self, at: int) -> tuple[list[str], int]:
        lengths = []
        while self.texts[at] == "[":
            lengths.append(self.tokens.source(at + 1, self.tokens.closing[at]))
            at = self.tokens.skip(at)
        return lengths, at
