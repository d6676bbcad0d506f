"""An experiment's files, packed for machines that do not share this one's disk."""

import os
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import chdir, contextmanager
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from gpuprobe.errors import InputError
from gpuprobe.experiment.file import Experiment
from gpuprobe.shader.directives import included_as_named, lines_of
from gpuprobe.shader.languages import surveyed
from gpuprobe.shader.paths import is_shader, language_of, split_entry
from gpuprobe.shader.templates import templates_of
from gpuprobe.store.format import MANIFEST, VARIANTS

_MOST_BYTES, _MOST_FILES = 256 << 20, 5000
"""Of what is sent only since it lies beside something."""
_HEADERS = {".h", ".hlsli", ".glsli", ".inc"}
_NEVER = {"__pycache__", "node_modules"}


@dataclass(frozen=True)
class Parcel:
    experiment: Experiment
    """Its paths are absolute."""
    files: Mapping[Path, bytes]
    links: Mapping[Path, Path]
    folders: list[Path]
    """Those that must be there, even if empty. The first is the working directory."""
    home: Path

    @contextmanager
    def unpacked(self) -> Iterator[Experiment]:
        """Every file lies at its own path, under a temporary root. Paths in errors lose that."""
        with TemporaryDirectory(prefix="gpuprobe-") as scratch:
            root, experiment = _root_at(Path(scratch).resolve()), self.experiment
            for folder in {*self.folders, *(each.parent for each in [*self.files, *self.links])}:
                (root / folder).mkdir(parents=True, exist_ok=True)
            for path, content in self.files.items():
                (root / path).write_bytes(content)
            for link, target in self.links.items():
                (root / link).symlink_to(root / target)
            if not (home := root / Path.home()).exists():  # Where a path with ~ leads here.
                home.parent.mkdir(parents=True, exist_ok=True)
                home.symlink_to(root / self.home)
            places = {"path": root / experiment.path, "directory": root / experiment.directory}
            try:
                with chdir(root / self.folders[0]):
                    yield experiment.model_copy(update=places)
            except InputError as error:
                words = str(error).replace(str(root), "")
                if isinstance(error.__cause__, FileNotFoundError | ModuleNotFoundError):
                    words += ". List what the node lacks under `files`, or install it there"
                raise InputError(words) from None


def packed(experiment: Experiment) -> Parcel:
    """All that the experiment names and its shaders include, and what lies beside its host file."""
    file, directory = experiment.file, experiment.directory.resolve()
    folder = experiment.folder.resolve()
    include = [directory / Path(each).expanduser() for each in experiment.include]
    include += [folder / each for each in file.include]
    named = [*_named(file.model_dump(exclude={"description"}), folder)]
    named += [*_named(experiment.overrides, directory), *_named(experiment.overrides, folder)]
    paths, near = [*named], list[Iterator[Path]]()
    for shader in dict.fromkeys(each for each in named if _is_source(each, experiment)):
        sources = [*_sources(shader, include)]
        paths += filter(None, sources)
        if None in sources:
            suffixes = {each.suffix for each in sources if each} | _HEADERS
            near += [_tree(top, suffixes) for top in (shader.parent, *include)]
    if file.host and (folder / file.host).is_file():
        near.append(_tree((folder / file.host).parent))
    if file.files is None:
        paths += _few(chain(*near))
    else:
        paths += [each for name in file.files for each in _listed(folder / name, experiment)]
    real = {_plain(each): each.resolve() for each in paths}
    folders = [Path.cwd(), directory, folder, *(each for each in include if each.is_dir())]
    places = {"path": folder / experiment.path.name, "directory": directory}
    return Parcel(
        experiment.unloaded().model_copy(update=places),
        {each: each.read_bytes() for each in {*real.values()}},
        {link: target for link, target in real.items() if link != target},
        [*map(_plain, folders)],
        Path.home(),
    )


def _sources(shader: Path, include: Sequence[Path]) -> Iterator[Path | None]:
    """What any variant may read. None for a name that only a macro or a variable works out."""
    yield from templates_of(shader)
    macros, is_wgsl = surveyed(shader, include), language_of(shader) == "wgsl"
    for file, text in macros.files.items():
        for line in lines_of(text, is_wgsl):
            if line.directive in ("include", "import") or line.text.startswith("__include"):
                yield included_as_named(line, file, macros.folders)


def _named(value: Any, folder: Path) -> Iterator[Path]:
    """The files whose names stand anywhere in some keys."""
    if isinstance(value, Mapping | list | tuple):
        for each in value.values() if isinstance(value, Mapping) else value:
            yield from _named(each, folder)
    elif isinstance(value, str | os.PathLike) and Path(value).name:
        path = split_entry(folder / os.path.expanduser(value))[0]  # noqa: PTH111
        if os.path.isfile(path):  # noqa: PTH113 (Path's raise on words that are no paths)
            yield path


def _is_source(path: Path, experiment: Experiment) -> bool:
    """WGSL may have any suffix."""
    is_the_shader = path.name == split_entry(Path(experiment.file.shader or "-"))[0].name
    return (is_shader(path) or is_the_shader) and language_of(path) != "spirv"


def _listed(path: Path, experiment: Experiment) -> list[Path]:
    if not path.exists():
        raise InputError(f"{experiment.title}: files: there is no {path}")
    return [*_tree(path)] if path.is_dir() else [path]


def _tree(top: Path, suffixes: Collection[str] = ()) -> Iterator[Path]:
    """Without hidden files, virtual environments and runs."""
    for folder, subfolders, names in os.walk(top, followlinks=True):
        here = Path(folder)
        is_loop = any(
            here.samefile(each) for each in here.parents[: len(here.parts) - len(top.parts)]
        )
        if here != top and (is_loop or "pyvenv.cfg" in names or {MANIFEST, VARIANTS} <= {*names}):
            subfolders.clear()
            continue
        subfolders[:] = [name for name in subfolders if name[0] != "." and name not in _NEVER]
        paths = (here / name for name in names if name[0] != ".")
        yield from (p for p in paths if (p.suffix in suffixes or not suffixes) and p.is_file())


def _few(paths: Iterator[Path]) -> list[Path]:
    found, size = list[Path](), 0
    for path in paths:
        found.append(path)
        size += path.stat().st_size
        if size > _MOST_BYTES or len(found) > _MOST_FILES:
            raise InputError(
                f"{os.path.commonpath(found)} would be sent to the cluster, and has more than "
                f"{_MOST_FILES:,} files or {_MOST_BYTES >> 20} MiB: list those that are needed in "
                'the experiment, as in files = ["data.npy"], or give it a folder of its own'
            )
    return found


def _plain(path: Path) -> Path:
    """Without `..`, but with its links, by which it is asked for."""
    return Path(os.path.normpath(path))


def _root_at(root: Path) -> Path:
    """A folder that absolute paths cannot leave, so that values stay as the user wrote them."""

    class Rooted(type(root)):  # type: ignore[misc]
        def __truediv__(self, other: str | os.PathLike[str]) -> Path:
            path = Path(self, other)
            return Rooted(path if path.is_relative_to(root) else Path(root, *path.parts[1:]))

    return Rooted(root)
