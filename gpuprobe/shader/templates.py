"""Shader templates: Jinja in, tidy code out, and each line traced to where it was written."""

import re
import traceback
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import jinja2
from jinja2 import meta
from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream

from gpuprobe.bundled import SHADERS
from gpuprobe.errors import InputError, Skip, unknown
from gpuprobe.shader.bounded_jinja import BoundedEnvironment
from gpuprobe.shader.braces import escaped
from gpuprobe.shader.directives import read_text
from gpuprobe.shader.watchdog import watched
from gpuprobe.shader.wgsl.tokens import ShaderError

_MARK = "\0"
_PAUSE = "\1"
"""Where a line is broken again, unless it is a comment or a directive."""
_INDENT = "    "


class _MarkOrigins(Extension):
    """Ends each line of a template's text with its origin, which so survives macros and loops."""

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        name = _shown(stream.filename, stream.name)
        for token in stream:
            if token.type == "data":
                *lines, rest = token.value.split("\n")
                numbered = enumerate(lines, token.lineno)
                marked = "".join(f"{text}{_MARK}{name}:{n}{_MARK}\n" for n, text in numbered)
                # A tag that ends a line takes the line's end away, and its origin with it.
                if stream.current.type == "block_begin" and rest.rstrip().endswith((";", "{", "}")):
                    rest += f"{_MARK}{name}:{token.lineno + len(lines)}{_MARK}{_PAUSE}"
                token = Token(token.lineno, "data", marked + rest)
            yield token


class _Environment(BoundedEnvironment):
    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        """A template is its user's own code, as a host file is."""
        return True


class _Loader(jinja2.BaseLoader):
    """Unlike Jinja's own, it follows `../` to files that several kernels share."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.saved: dict[Path, int] = {}
        """When each file that was read had been saved."""

    def is_current(self) -> bool:
        try:
            return all(path.stat().st_mtime_ns == at for path, at in self.saved.copy().items())
        except OSError:
            return False

    def get_source(self, environment: jinja2.Environment, name: str) -> tuple[str, str, None]:
        for path in (self.folder / name, SHADERS / name):
            if path.is_file():
                break
        else:
            raise jinja2.TemplateNotFound(name, f"there is no file {self.folder / name}")
        self.saved[path] = path.stat().st_mtime_ns
        text = escaped(read_text(path), path.suffix.lower() == ".wgsl", environment)
        # The last line needs an end too, to carry its origin.
        text = text.removesuffix("\n") + "\n"
        return text, str(path), None


def _shown(filename: str | None, name: str | None = None) -> str:
    path = Path(filename or "")
    return (
        path.relative_to(SHADERS).as_posix() if path.is_relative_to(SHADERS) else name or path.name
    )


def _environment(folder: Path) -> jinja2.Environment:
    """Any edit starts it afresh: Jinja's own reloading misses what an imported file imports."""
    if not _loader(folder).is_current():
        _loader.cache_clear()
    return _environment_of(_loader(folder))


_loader = cache(_Loader)


@lru_cache(maxsize=32)
def _environment_of(loader: _Loader) -> jinja2.Environment:
    return _Environment(
        loader=loader,
        extensions=[_MarkOrigins, "jinja2.ext.do", "jinja2.ext.loopcontrols"],
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        finalize=lambda value: str(value).lower() if isinstance(value, bool) else value,
    )


def render(path: Path, variables: Mapping[str, Any]) -> tuple[str, tuple[str, ...]]:
    """A template's code, and each line's "file:line". A file without Jinja is left as it is."""
    try:
        with watched(path):
            template = _environment(path.absolute().parent).get_template(path.name)
            marked = template.render(variables)
    except (InputError, Skip):
        raise
    except Exception as error:
        raise _explained(error, path, variables) from None
    lines, origins, origin = [], [], f"{path.name}:1"
    for line in reversed([*_lines(marked)]):
        # A line from the middle of a variable's text has no mark: it takes the next one.
        parts = line.split(_MARK)
        origin = parts[1] if len(parts) > 1 else origin
        lines.append("".join(parts[::2]).rstrip())
        origins.append(origin)
    traced = list(zip(reversed(lines), reversed(origins), strict=True))
    if origins[0] != f"{path.name}:{len(lines)}" or len(set(origins)) < len(lines):
        traced = list(_tidy(traced))
    return "".join(f"{line}\n" for line, _ in traced), tuple(origin for _, origin in traced)


def _lines(marked: str) -> Iterator[str]:
    for line in marked.removesuffix("\n").split("\n"):
        *parts, last = line.split(_PAUSE)
        if not parts or re.search("//|#", "".join(parts)) or "\\" in line:
            yield "".join(parts) + last
        else:
            yield from [*parts, last] if last else parts


def sources_of(path: Path, origins: Iterable[str]) -> dict[str, str]:
    """The text of each file that the origins of a shader's lines name."""
    names = dict.fromkeys(each.rpartition(":")[0] for each in origins)
    files = ((name, folder / name) for folder in (SHADERS, path.parent.resolve()) for name in names)
    return {name: read_text(file) for name, file in files if file.is_file()}


def survey(path: Path) -> tuple[set[str], str]:
    """The variables that a template and all that it may include read, and all of their text."""
    return _survey(path, _environment(path.absolute().parent))[:2]


def templates_of(path: Path) -> list[Path]:
    """A template's file, and those of the user's that it may include."""
    names = _survey(path, _environment(path.absolute().parent))[2]
    return [file for name in names if (file := path.parent / name).is_file()]


@lru_cache(maxsize=32)
def _survey(path: Path, environment: jinja2.Environment) -> tuple[set[str], str, list[str]]:
    assert environment.loader
    variables: set[str] = set()
    texts: dict[str, str] = {}
    waiting = [path.name]
    while waiting:
        name = waiting.pop()
        if name in texts:
            continue
        # A file that is missing or broken is reported if a variant comes to need it.
        with watched(path), suppress(jinja2.TemplateError, InputError, RecursionError):
            texts[name] = environment.loader.get_source(environment, name)[0]
            tree = environment.parse(texts[name])
            variables |= meta.find_undeclared_variables(tree)
            for included in meta.find_referenced_templates(tree):
                # A name that is worked out while rendering may be that of any file nearby.
                nearby = path.parent.glob(f"**/*{path.suffix}")
                waiting += [included] if included else [str(each.absolute()) for each in nearby]
    return variables, "".join(texts.values()), [*texts]


def _explained(error: Exception, path: Path, variables: Mapping[str, Any]) -> InputError:
    """The error at its template's line. Only one that may depend on the values fails a variant."""
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if not frame.filename.endswith((".py", ">"))]
    where = f"{_shown(own[-1].filename)}:{own[-1].lineno}: " if own else f"{path.name}: "
    if isinstance(error, jinja2.TemplateSyntaxError):
        where = f"{_shown(error.filename or error.name)}:{error.lineno}: Jinja: "
    if not isinstance(error, jinja2.TemplateError):
        return ShaderError(f"{where}{type(error).__name__}: {error}")
    if undefined := re.fullmatch(r"'(\w+)' is undefined", str(error)):
        hint = unknown("input or axis", undefined[1], variables)
        return InputError(f"{where}{hint}; give its values in the experiment, or with -a or -D")
    return InputError(f"{where}{error.message}")


def _tidy(traced: Iterable[tuple[str, str]]) -> Iterator[tuple[str, str]]:
    """Indents by nesting, and drops the blank lines that macros and branches leave behind."""
    opened: list[int] = []  # The indentation of the line that opened each bracket.
    continued, may_pause, pause = False, False, None
    for line, origin in traced:
        text, brackets, unfinished = _shape(line)
        if not text:
            pause = ("", origin) if may_pause else None
            continue
        if text[0] in ")]}" and opened:
            depth = opened[-1]
        else:
            depth = opened[-1] + 1 if opened else 0
            if pause:
                yield pause
        yield _INDENT * (depth + (continued and text[0] not in "{)]}")) + text, origin
        for bracket in brackets:
            if bracket in "([{":
                opened.append(depth)
            elif opened:
                depth = min(depth, opened.pop())
        continued, may_pause, pause = unfinished, not text.endswith("{"), None


@lru_cache(maxsize=1 << 14)
def _shape(line: str) -> tuple[str, str, bool]:
    """A line's text, its brackets, and whether its statement goes on in the next line."""
    code = line.partition("//")[0].strip()
    unfinished = bool(code) and code[0] not in "@#*" and code[-1] not in ";,{}([/"
    return line.strip(), "".join(c for c in code if c in "()[]{}"), unfinished
