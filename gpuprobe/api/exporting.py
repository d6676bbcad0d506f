"""Writes a run's winner to a file, and never over the shader that it came from."""

from pathlib import Path

from gpuprobe.analysis.best import Best
from gpuprobe.analysis.results import Results
from gpuprobe.errors import InputError
from gpuprobe.shader.paths import is_shader, language_by_name
from gpuprobe.shader.templates import survey
from gpuprobe.store.files import replace_file
from gpuprobe.store.format import MANIFEST, SAMPLES, VARIANTS


def write_best(run: Results, best: Best, path: Path, force: bool) -> None:
    if path.suffix.lower() == ".json" and best.winners:
        content = best.as_json().encode()
    else:
        source, language = best.source, best.language
        content = source.encode() if isinstance(source, str) else source
        named = language_by_name(path) if is_shader(path) else language
        if named != language and (named, language) != ("glsl", "hlsl"):
            raise InputError(f"the winner's language is {language}, and {path} would be {named}")
    if path.is_dir() or not path.parent.is_dir():
        raise InputError(f"cannot write {path}: name a file in a folder that exists")
    if path.is_file() and path.read_bytes() != content:
        if loss := _precious(run, path):
            raise InputError(f"{path} is {loss}, and would be lost: name another file")
        if not force:
            raise InputError(f"{path} exists: name another file, or add --force")
    replace_file(path, content)


def _precious(run: Results, path: Path) -> str | None:
    """What a file is, if not even --force is meant for it."""
    records = run.variants.values()
    stages = {stage.files: stage for each in records for stage in each.stages.values()}
    text = path.read_text(encoding="utf-8-sig", errors="replace")
    if any(text in run.sources(each).values() for each in stages.values()):
        return "a source of this run"
    if language_by_name(path) != "spirv" and is_shader(path) and survey(path)[0]:
        return "a template"
    is_stored = path.name in (MANIFEST, SAMPLES, VARIANTS)
    return "a part of a run" if is_stored and path.with_name(MANIFEST).exists() else None
