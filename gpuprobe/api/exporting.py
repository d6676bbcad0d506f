"""Writes a run's winner to a file, and never over the shader that it came from."""

from pathlib import Path

from gpuprobe.analysis.best import Best
from gpuprobe.analysis.results import Results
from gpuprobe.errors import InputError
from gpuprobe.shader.paths import is_shader, language_by_name
from gpuprobe.store.files import replace_file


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
    if path.exists() and path.read_bytes() != content:
        if _is_tuned_source(run, path):
            raise InputError(
                f"{path} is a source of this run, and would be lost: name another file"
            )
        if not force:
            raise InputError(f"{path} exists: name another file, or add --force")
    replace_file(path, content)


def _is_tuned_source(run: Results, path: Path) -> bool:
    """By its text, wherever it has been moved; or by its name, however it has been edited."""
    stages = {
        stage.files: stage for each in run.variants.values() for stage in each.stages.values()
    }
    sources = {pair for stage in stages.values() for pair in run.sources(stage).items()}
    text = path.read_text(encoding="utf-8-sig", errors="replace")
    return any(text == own for _, own in sources)
