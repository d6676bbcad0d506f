"""Writes a run folder so that it opens at every moment, whatever ends the process."""

import csv
import io
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import Self

from filelock import FileLock, Timeout

from gpuprobe.errors import InputError
from gpuprobe.gpu.plan import digest
from gpuprobe.store.format import (
    MANIFEST,
    SAMPLES,
    VARIANTS,
    Manifest,
    Sample,
    VariantRecord,
)
from gpuprobe.store.reader import StoredRun

_LOCK = ".lock"
_PARTIAL = ".partial"
_digest_of_text = lru_cache(maxsize=64)(digest)
"""Most stages are the same in every variant."""


def refuse_if_taken(folder: Path) -> None:
    if folder.is_file():
        raise InputError(f"{folder} is a file; a run needs a new or empty folder")
    if folder.exists() and {path.name for path in folder.iterdir()} - {_LOCK, _PARTIAL}:
        resume = ", or finish that run with --resume" if (folder / MANIFEST).exists() else ""
        raise InputError(f"{folder} is not empty: name a new folder{resume}")


class RunWriter:
    """Lines are only appended and files only replaced whole. Safe to share between threads."""

    def __init__(self, folder: Path, manifest: Manifest, resume: bool = False) -> None:
        self.folder = folder
        self.manifest = manifest
        self.variants: dict[int, VariantRecord] = {}
        self.next_block = self.next_round = 0
        self._resume = resume
        self._texts: set[str] = set()
        self._folder_lock = FileLock(folder / _LOCK, timeout=0)
        self._thread_lock = threading.Lock()

    def __enter__(self) -> Self:
        self.folder.mkdir(parents=True, exist_ok=True)
        try:
            self._folder_lock.acquire()
        except Timeout:
            raise InputError(f"{self.folder} is being written by another sweep") from None
        try:
            if self._resume and (self.folder / MANIFEST).exists():
                self._take_up(StoredRun(self.folder))
            else:
                refuse_if_taken(self.folder)
                self.save_manifest()
        except BaseException:
            self._folder_lock.release()
            raise
        return self

    def __exit__(self, error_type: type | None, *_: object) -> None:
        try:
            if error_type is None:
                self.manifest.complete = True
                self.save_manifest()
        finally:
            self._folder_lock.release()

    def save_manifest(self) -> None:
        self._replace(MANIFEST, self.manifest.model_dump_json(indent=1).encode() + b"\n")

    def add_variant(self, record: VariantRecord) -> None:
        """A later record of a variant replaces the earlier ones."""
        self.variants[record.id] = record
        self._append(VARIANTS, record.model_dump_json(exclude_defaults=True) + "\n")

    def add_round(self, samples: Iterable[Sample]) -> None:
        lines = io.StringIO()
        table = csv.writer(lines, lineterminator="\n")
        path = self.folder / SAMPLES
        if not path.exists() or not path.stat().st_size:
            table.writerow(Sample._fields)
        table.writerows(samples)
        self._append(SAMPLES, lines.getvalue())
        self.next_round += 1

    def add_text(self, text: str | bytes, suffix: str) -> str:
        """Stores a shader or its assembly, once, and gives its path in the folder."""
        name = f"code/{_digest_of_text(text)}.{suffix}"
        if name not in self._texts:
            self._replace(name, text.encode() if isinstance(text, str) else text)
            self._texts.add(name)
        return name

    def add_file(self, name: str, content: bytes) -> None:
        self._replace(name, content)

    def _take_up(self, run: StoredRun) -> None:
        old, new = run.manifest, self.manifest
        for what, same in [
            ("kind of run", old.kind == new.kind),
            ("device or driver", _drivers(old) == _drivers(new)),
            ("version of wgpu", old.libraries["wgpu"] == new.libraries["wgpu"]),
            ("cache setting", old.experiment.settings.cold == new.experiment.settings.cold),
            ("baseline", old.experiment.baseline == new.experiment.baseline),
            ("set of variants, a shader or an input", old.fingerprint == new.fingerprint),
        ]:
            if not same:
                raise InputError(f"cannot resume {self.folder}: the {what} has changed since")
        self.manifest, self.variants = old, run.variants
        if len(run.samples):
            self.next_block = int(run.samples["block"].max()) + 1
            self.next_round = int(run.samples["round"].max()) + 1
        for name in (VARIANTS, SAMPLES):
            self._replace(name, run.whole_lines(name))

    def _append(self, name: str, text: str) -> None:
        with self._writing(name), (self.folder / name).open("ab") as file:
            file.write(text.encode())

    def _replace(self, name: str, content: bytes) -> None:
        with self._writing(name):
            (self.folder / _PARTIAL).write_bytes(content)
            (self.folder / name).parent.mkdir(exist_ok=True)
            (self.folder / _PARTIAL).replace(self.folder / name)

    @contextmanager
    def _writing(self, name: str) -> Iterator[None]:
        with self._thread_lock:
            try:
                yield
            except OSError as error:
                raise OSError(f"cannot write {self.folder / name}: {error.strerror}") from None


def _drivers(manifest: Manifest) -> list[tuple[str, str]]:
    return [(device.adapter, device.driver) for device in manifest.devices.values()]
