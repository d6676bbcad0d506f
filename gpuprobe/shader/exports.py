"""A variant as its user would write it: one file, with its values filled in and nothing added."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

import numpy as np

from gpuprobe.shader.directives import lines_of, without_comments
from gpuprobe.shader.interface import Interface
from gpuprobe.shader.wgsl.reflect import Shader

_SUFFIXES = {"uint32": "u", "float16": "h"}
_SUFFIX = re.compile(r"-?[\d.]+(?:[eE][-+]?\d+)?([a-zA-Z]*)")


def with_overrides(shader: Shader) -> str:
    """Each `override` that was given a value has that as its default."""
    tokens, edits = shader.tokens, []
    for each in shader.module.all("override"):
        if each.name in shader.constants.overrides:
            value = np.asarray(shader.constants.value_of(each))[()]
            literal = str(value).lower() + _SUFFIXES.get(value.dtype.name, "")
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
    rows = code.split("\n")
    at = next((each.span.stop for each in lines if each.directive == "version"), None)
    at = at or (lines[0].span[0] if lines and without_comments(rows[0], False) == rows[0] else 0)
    rows[at:at] = [f"#define {name} {text}".strip() for name, text in wanted.items()]
    return "\n".join(rows)


def with_constants(code: str, interface: Interface, values: Mapping[str, Any]) -> str | None:
    """Specialization constants have these values as their defaults. None if one is not found."""
    for given in values.keys() & {*interface.overrides, *interface.constant_ids}:
        name = interface.constant_ids.get(given, given)
        declared = rf"(?:constant_id|SpecializationConstant)[^;{{}}]*?\b{name}\s*=\s*([^;]*);"
        taken: Any = interface.overrides[name]
        # A number is written as it was given, and not as its type has rounded it.
        value = taken if isinstance(values[given], str) else type(taken)(values[given])
        code, found = _replaced(code, declared, str(value).lower())
        if not found and not name.startswith("local_size_"):
            return None
    # A size has a default of its own, even if it shares its ID with a named constant.
    for axis, size in zip("xyz", interface.program.workgroup_size, strict=True):
        if re.search(rf"\blocal_size_{axis}_id\b", code):
            code, found = _replaced(code, rf"\blocal_size_{axis}\s*=\s*(\w+)\s*[,)]", str(size))
            if not found:
                stated = f"local_size_{axis} = {size}, "
                code = _replaced(code, rf"()\blocal_size_{axis}_id\b", stated)[0]
    return code


def _replaced(code: str, pattern: str, text: str) -> tuple[str, bool]:
    """With the text for the pattern's group, outside comments. A number keeps its suffix."""
    matches = [*re.finditer(pattern, without_comments(code, False))]
    for match in reversed(matches):
        old = _SUFFIX.fullmatch(match[1].strip())
        code = code[: match.start(1)] + text + (old[1] if old else "") + code[match.end(1) :]
    return code, bool(matches)
