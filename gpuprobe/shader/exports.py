"""A variant as its user would write it: one file, with its values filled in and nothing added."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any

import numpy as np

from gpuprobe.shader.directives import lines_of, without_comments
from gpuprobe.shader.interface import Interface
from gpuprobe.shader.spirv.constants import specializations
from gpuprobe.shader.spirv.words import Module
from gpuprobe.shader.wgsl.reflect import Shader

_INTEGERS = {"uint32": "{}u", "int64": "{}l", "uint64": "{}ul"}
_NARROW = {name: name + "_t({})" for name in ("int8", "uint8", "int16", "uint16", "float16")}
_LITERALS = {
    "wgsl": {"uint32": "{}u", "float16": "{}h"},
    "glsl": {**_INTEGERS, **_NARROW, "float64": "{}lf"},
    "hlsl": {**_INTEGERS, "float64": "{}l"},
    "slang": {**_INTEGERS, "float64": "{}l"},
}
"""By language, how to write the types that a bare number does not have, or does not fit."""
_MARKED = r"\b(?i:constant_id|specialization_?constant)\b[^;{}]*?"
_ASSIGNED = r"\s*=(?!=)\s*"
_PUNCTUATION = re.compile(
    r"(?P<opens>[(\[{]|#\s*if)|(?P<closes>[)\]}]|#\s*endif)"
    r"|;|,(?![\w\s,]*>)|#\s*el|\Z"  # Not the comma of `f<1, 2>()`.
)

_Edit = tuple[int, int, str]
"""Where some text starts and stops, and what takes its place."""


def with_overrides(shader: Shader) -> str:
    """Each `override` that was given a value has that as its default."""
    tokens, edits = shader.tokens, []
    for each in shader.module.all("override"):
        if each.name in shader.constants.overrides:
            literal = _literal(np.asarray(shader.constants.value_of(each))[()], "wgsl")
            at = tokens.seek(each.name_at, "=", ";")
            start = at + 1 if tokens.texts[at] == "=" else at
            edits.append((start, each.stop - 1, literal if start > at else f" = {literal}"))
    return tokens.edited(edits)


def with_comments(
    code: str, origins: Sequence[str], files: Sequence[tuple[str, tuple[str, ...]]]
) -> str:
    """Gives preprocessed WGSL its comments back. `files` has each one's text and origins."""
    comments = {origin: each for file in files for origin, each in _comments(*file).items()}
    lines = [*_comments(*files[0])[""][0]]
    comments |= {"": ([], "")}
    for line, origin in zip(code.split("\n"), origins, strict=False):
        above, beside = comments.pop(origin, ([], "")) if line.strip() else ([], "")
        lines += [*above, line.rstrip() + beside]
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines))


@lru_cache(maxsize=64)
def _comments(code: str, origins: tuple[str, ...]) -> dict[str, tuple[list[str], str]]:
    """By a line's origin, those above it and the one beside it. The file's heading has none."""

    def is_whole(text: str) -> bool:
        return not without_comments(text, True).strip()

    rows, bare, uses = code.split("\n"), without_comments(code, True).split("\n"), Counter(origins)
    lines = lines_of(code, True)
    done = lines[0].span[0] if lines else 0
    found = {"": (rows[:done] if is_whole("\n".join(rows[:done])) else [], "")}
    above: list[str] = []
    for line in lines:
        at = line.span[0]
        above += rows[done:at] if is_whole("\n".join(rows[done:at])) else []
        done, beside = line.span.stop, rows[at][len(bare[at].rstrip()) :]
        if not line.directive:
            if at < len(origins) and uses[origins[at]] == 1:  # A template may repeat a line.
                found[origins[at]] = above, beside if is_whole(beside) else ""
            above = []
    return found


def with_definitions(code: str, texts: Mapping[str, str]) -> str:
    """Defines macros at the top of GLSL, HLSL or Slang, but for those that it first defines."""
    lines, wanted, depth = lines_of(code, False), dict(texts), 0
    unseen = {name.partition("(")[0]: name for name in texts}
    for line, following in zip(lines, [*lines[1:], *lines[-1:]], strict=True):
        definition = following if line.directive == "ifndef" else line
        for word in unseen.keys() & re.findall(r"\w+", line.text):
            name = unseen.pop(word)
            if not depth and definition[1:] == ("define", f"{name} {texts[name]}".strip()):
                del wanted[name]
        depth += line.directive.startswith("if") - (line.directive == "endif")
    rows, bare = code.split("\n"), without_comments(code, False)
    version = next((each.span.stop for each in lines if each.directive == "version"), None)
    places = (
        range(version, len(rows)) if version else range(lines[0].span[0] if lines else 0, 0, -1)
    )
    # A comment that is open at a place would swallow the definitions.
    heads = ((at, without_comments("\n".join(rows[:at]), False)) for at in places)
    at = next((at for at, head in heads if bare.startswith(head)), version or 0)
    rows[at:at] = [f"#define {name} {text}".strip() for name, text in wanted.items()]
    return "\n".join(rows)


def with_constants(code: str, interface: Interface, values: Mapping[str, Any]) -> str | None:
    """Specialization constants have these values as their defaults. None if one is not found."""
    if not interface.overrides:
        return code
    bare = without_comments(code, False).replace("\\\n", "  ")  # Continued lines are one.
    try:
        edits = {*_constant_edits(bare, interface, values), *_size_edits(bare, interface)}
    except _NotWritten:
        return None
    for start, stop, text in sorted(edits, reverse=True):
        code = code[:start] + text + code[stop:]
    return code


class _NotWritten(Exception):
    """A default does not stand in the source in a way that can be replaced."""


def _constant_edits(bare: str, interface: Interface, values: Mapping[str, Any]) -> Iterator[_Edit]:
    """The compiled module has each value in its type, of which the old default tells little."""
    program = interface.program
    assert isinstance(program.code, bytes) and program.listing
    module, language = Module.decode(program.code), program.listing[1]
    given, names = {interface.constant_ids.get(name, name) for name in values}, module.names()
    for each in specializations(module):
        # Constants that share an ID all have the first one's value, even if none was given.
        sharing = [name for constant in each.constants if (name := names.get(constant[2]))]
        for name in sharing if sharing[1:] or given & {*sharing} else ():
            declared = [*re.finditer(rf"{_MARKED}\b{re.escape(name)}{_ASSIGNED}", bare)]
            if not declared:
                raise _NotWritten
            literal = _literal(each.value({}), language)
            yield from (_replacing(bare, found.end(), literal) for found in declared)


def _size_edits(bare: str, interface: Interface) -> Iterator[_Edit]:
    """A size has a default of its own, even if it shares its ID with a named constant."""
    for axis, size in zip("xyz", interface.program.workgroup_size, strict=True):
        name = f"local_size_{axis}"
        if name not in {*interface.overrides, *interface.constant_ids}:
            continue
        ids = [each.start() for each in re.finditer(rf"(?i)\b{name}_id\b", bare)]
        if not ids and name in interface.overrides:
            raise _NotWritten
        # Not after a type, where it is a variable of that name.
        qualifier = rf"(?im)(?:^|[(,]|#\s*define\s+\w+(?:\(.*?\))?)[ \t]*\b{name}{_ASSIGNED}"
        stated = [each.end() for each in re.finditer(qualifier, bare)]
        yield from (_replacing(bare, at, str(size)) for at in stated)
        for at in ids:
            # Beyond a directive, a size may be in a branch that is not compiled.
            between = (bare[_line_start(bare, min(at, each)) : max(at, each)] for each in stated)
            if all("#" in each for each in between):
                yield at, at, f"{name} = {size}, "


def _replacing(bare: str, start: int, text: str) -> _Edit:
    """The text in place of the whole expression that starts there."""
    rest, depth = bare[start:], 0
    if (
        bare[_line_start(bare, start) : start].lstrip().startswith("#")
    ):  # In a macro, it ends with the line.
        rest = rest.partition("\n")[0]
    for mark in _PUNCTUATION.finditer(rest):
        if not depth and not mark["opens"]:
            return start, start + len(rest[: mark.start()].rstrip()), text
        if mark[0] == ";":  # It ends in each of several branches.
            break
        depth += bool(mark["opens"]) - bool(mark["closes"])
    raise _NotWritten


def _line_start(code: str, at: int) -> int:
    return code.rfind("\n", 0, at) + 1


def _literal(value: Any, language: str) -> str:
    """NumPy writes the fewest digits that give the same value in its type."""
    return _LITERALS[language].get(value.dtype.name, "{}").format(str(value).lower())
