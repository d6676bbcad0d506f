"""Writes a run's winner to a file, and never over the files that it came from."""

import os
from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path

from gpuprobe.analysis.best import Best
from gpuprobe.analysis.results import Results
from gpuprobe.errors import InputError
from gpuprobe.experiment.file import builtin_experiments, read_experiment
from gpuprobe.shader.paths import is_shader, language_by_name, split_entry
from gpuprobe.shader.templates import survey
from gpuprobe.store.files import replace_file
from gpuprobe.store.format import MANIFEST, SAMPLES, VARIANTS, Manifest
from gpuprobe.store.marks import started_in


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
    sources = [run.sources(each) for each in stages.values()]
    files = _files_of(run.manifest, {name for each in sources for name in each})
    if any(text in each.values() for each in sources) or any(_is_same(path, f) for f in files):
        return "a source of this run"
    if language_by_name(path) != "spirv" and is_shader(path) and survey(path)[0]:
        return "a template"
    is_stored = path.name in (MANIFEST, SAMPLES, VARIANTS)
    return "a part of a run" if is_stored and path.with_name(MANIFEST).exists() else None


def _files_of(manifest: Manifest, cited: Collection[str]) -> Iterator[Path]:
    """Where the experiment, its host file, its shaders and the `cited` includes of those may be.

    A run that was started on another machine is taken to be from the working directory.
    """
    record, directory = manifest.experiment, started_in(manifest) or Path()
    if record.source is None:
        return
    path = builtin_experiments().get(record.source) or directory / _expanded(record.source)
    listed = [str(each) for each in record.axes.get("shader", [])]
    given = [str(each) for each in record.overrides.get("shader", [])]
    if path.suffix == ".toml":
        # Only the experiment names the rest. It is not run, and may be gone or broken by now.
        with suppress(InputError, OSError):
            file = read_experiment(path, {}).file
            listed += filter(None, [file.shader, file.host])
    named = [path.parent / _expanded(each) for each in listed + given]
    named += [directory / _expanded(each) for each in given]
    for each in [path, *named]:
        yield split_entry(each)[0]
        yield from (each.parent / name for name in cited)


def _is_same(path: Path, other: Path) -> bool:
    """Also through a link. A run may name anything, even what cannot be a path."""
    with suppress(OSError, ValueError):
        return path.samefile(other)
    return False


def _expanded(name: str) -> Path:
    """`Path.expanduser` fails on the name of a user that this machine does not have."""
    return Path(os.path.expanduser(name))  # noqa: PTH111
