"""Source text as a preprocessor sees it, in any language: comments, directives and includes."""

import os
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from gpuprobe.errors import InputError

_COMMENT = re.compile(r'"[^"\n]*"|//[^\n\v\f\x85\u2028\u2029]*|/\*')
_NESTING, _END = re.compile(r"/\*|\*/"), re.compile(r"\*/")
_DIRECTIVES = (
    "if|ifdef|ifndef|elif|elifdef|elifndef|else|endif|define|undef|include|import|error|warning|"
    "pragma|line|version|extension|enable|define_import_path"
)
_DIRECTIVE = re.compile(rf"\s*#\s*(else\s+if(?:n?def)?|{_DIRECTIVES})\b(.*)")
NAME = re.compile(r"\b[^\W\d]\w*")
_SLANG_IMPORT = re.compile(r"\s*(?:\w+\s+)?(?:import|__include)\s+(\S+?)\s*;")
DEFINED = re.compile(r"\bdefined\b\s*(\()?\s*(\w+)\s*(?(1)\))")
DEFINITION = re.compile(r"([^\W\d]\w*)(?:\(([^)]*)\))?(.*)")
"""What follows `#define`: a name, any parameters, and a body."""


class Line(NamedTuple):
    """A line of code, or a directive with the lines that continue it. It has no comments."""

    span: range
    """Its lines in the file, counted from 0."""
    directive: str
    text: str


def read_text(path: Path) -> str:
    # Only WGSL must be UTF-8. The other languages' compilers take any bytes in a comment.
    errors = "strict" if path.suffix.lower() == ".wgsl" else "replace"
    try:
        text = path.read_text(encoding="utf-8-sig", errors=errors)
    except (UnicodeError, OSError) as error:
        raise InputError(f"{path}: cannot be read as UTF-8 text: {error}") from None
    if "\0" in text:
        raise InputError(f"{path}: is not UTF-8 text: it holds zero bytes")
    return text


def without_comments(code: str, nested: bool) -> str:
    """With spaces in their place. One that is never closed stays."""
    pieces, done, at = [], 0, 0
    while comment := _COMMENT.search(code, at):
        start, at = comment.span()
        depth = int(comment[0] == "/*")
        while depth and (mark := (_NESTING if nested else _END).search(code, at)):
            depth, at = depth + (1 if mark[0] == "/*" else -1), mark.end()
        if depth:
            break
        if comment[0][0] == "/":
            blank = "\n".join(" " * len(line) for line in code[start:at].split("\n"))
            pieces += [code[done:start], blank]
            done = at
    return "".join(pieces) + code[done:]


@lru_cache(maxsize=256)
def lines_of(code: str, nested: bool) -> list[Line]:
    """Those that are not blank. `nested` says whether comments nest, as WGSL's do."""
    lines, rows = [], enumerate(without_comments(code, nested).split("\n"))
    for first, text in rows:
        last, text = first, text.rstrip()
        if directive := _DIRECTIVE.match(text):
            text = directive[2]
            while text.endswith("\\"):
                last, more = next(rows, (last, ""))
                text = text[:-1] + more.rstrip()
            name = re.sub(r"else\s+", "el", directive[1])  # Bevy's `#else ifdef`.
            lines.append(Line(range(first, last + 1), name, text.strip()))
        elif not nested and (module := _SLANG_IMPORT.fullmatch(text)):
            lines.append(Line(range(first, first + 1), "import", module[1]))
        elif text:
            lines.append(Line(range(first, first + 1), "", text))
    return lines


def included(line: Line, file: Path, folders: Sequence[Path]) -> Path | None:
    """The file that an `#include` or an `#import` in `file` names, if there is one."""
    found = included_as_named(line, file, folders)
    return found and found.resolve()


def included_as_named(line: Line, file: Path, folders: Sequence[Path]) -> Path | None:
    """The same, by a path that may lead through links."""
    return next(filter(Path.is_file, _candidates(line, file, folders)), None)


def _candidates(line: Line, file: Path, folders: Sequence[Path]) -> Iterator[Path]:
    name = line.text.strip('"<>').replace("\\", "/")
    for folder in (file.parent, *folders):
        yield folder / name
        if line.directive == "import":
            yield from (folder / f"{name}.wgsl", folder / "shared" / f"{name}.wgsl")  # Vello's.
            module = name.replace(".", "/")  # Slang's.
            yield from (folder / f"{each}.slang" for each in (module, module.replace("_", "-")))


def shown_from(folder: Path, file: Path) -> str:
    """An included file's name in messages: its path from the shader's folder."""
    return Path(os.path.relpath(file, folder) if file.drive == folder.drive else file).as_posix()


def origins_in(file: Path, code: str, shader: Path) -> list[str]:
    """The "file:line" of each line of an included file."""
    name = shown_from(shader.resolve().parent, file)
    return [f"{name}:{number}" for number in range(1, code.count("\n") + 2)]
