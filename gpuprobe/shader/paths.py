"""What a shader's path tells: its language, and perhaps an entry point."""

import re
from pathlib import Path

from gpuprobe.shader.directives import read_text, without_comments

_SUFFIXES = {
    ".wgsl": "wgsl",
    ".spv": "spirv",
    ".slang": "slang",
    **dict.fromkeys([".comp", ".glsl"], "glsl"),
    **dict.fromkeys([".hlsl", ".compute", ".fx"], "hlsl"),
}


def is_shader(path: Path) -> bool:
    return any(suffix.lower() in _SUFFIXES for suffix in path.suffixes) and path.suffix != ".toml"


def language_by_name(path: Path) -> str:
    """By the last suffix that names one."""
    named = (_SUFFIXES.get(suffix.lower()) for suffix in reversed(path.suffixes))
    return next(filter(None, named), "wgsl")


def language_of(path: Path) -> str:
    """Some projects' HLSL ends in .comp too."""
    language = language_by_name(path)
    if language == "glsl" and path.is_file():
        code = without_comments(read_text(path), nested=False)
        return "hlsl" if re.search(r"\[\s*numthreads\s*\(", code, re.IGNORECASE) else language
    return language


def split_entry(path: Path) -> tuple[Path, str | None]:
    """`k.wgsl:scan` is the entry point `scan` of k.wgsl."""
    name, _, entry = path.name.rpartition(":")
    return (path.with_name(name), entry) if name and entry.isidentifier() else (path, None)
