"""Puts the user's values in place of the `#define`s of a shader that its own compiler expands."""

import codecs
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from gpuprobe.shader.directives import Line, included, lines_of, origins_in
from gpuprobe.shader.macros import Macros, replaced_definitions


def redefined(
    macros: Macros,
    origins: Sequence[str],
    texts: Mapping[str, str | None],
    is_glsl: bool,
    whole: bool = False,
) -> tuple[str, tuple[str, ...]]:
    """The shader's code and origins. An include that has to change is copied into it; with
    `whole`, every one is.

    A name without a text loses its definitions.
    """
    lines = {file: lines_of(code, False) for file, code in macros.files.items()}
    replaced = {file: replaced_definitions(each, texts) for file, each in lines.items()}
    main, changed = next(iter(lines)), {file for file in lines if replaced[file] or whole}
    if is_glsl:  # glslang has no `#pragma once`, and cannot include a byte order mark.
        changed |= {f for f in lines if f != main and (_once(lines[f]) or _has_mark(f))}
    if not changed:
        return macros.code, tuple(origins)
    includes = {
        file: {
            line.span: other
            for line in lines[file]
            if line.directive == "include" and (other := included(line, file, macros.folders))
        }
        for file in lines
    }
    while more := {file for file in lines if changed & {*includes[file].values()}} - changed:
        changed |= more

    def copied(file: Path, origins: Sequence[str], within: set[Path]) -> Iterator[tuple[str, str]]:
        rows = [[row] for row in zip(macros.files[file].split("\n"), origins, strict=False)]
        edits: dict[range, list[tuple[str, str]]] = {}
        for span, name in replaced[file].items():
            text = "" if texts[name] is None else f"#define {name} {texts[name]}"
            edits[span] = [(text, origins[span[0]])]
        for span, other in includes[file].items():
            if other not in changed:
                edits[span] = [(f'#include "{other.as_posix()}"', origins[span[0]])]
            elif other in within:
                edits[span] = []
            else:
                inner = origins_in(other, macros.files[other], main)
                edits[span] = [*copied(other, inner, {*within, other})]
        for span, new in edits.items():
            rows[span.start : span.stop] = [new, *([] for _ in span[1:])]
        if file != main and (once := _once(lines[file])):
            guard, at = f"INCLUDED_ONCE_{list(lines).index(file)}", origins[once.span[0]]
            rows[once.span[0]] = [(f"#ifndef {guard}", at), (f"#define {guard}", at)]
            rows.append([("#endif", at)])
        return (row for each in rows for row in each)

    rows = [*copied(main, origins, {main}), ("", origins[-1])]
    return "\n".join(text for text, _ in rows), tuple(origin for _, origin in rows)


def _once(lines: Sequence[Line]) -> Line | None:
    return next((each for each in lines if (each.directive, each.text) == ("pragma", "once")), None)


def _has_mark(file: Path) -> bool:
    return file.read_bytes().startswith(codecs.BOM_UTF8)
