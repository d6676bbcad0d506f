"""Writes a run folder so that it opens at every moment, whatever ends the process."""

import csv
import io
import os
import threading
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from time import time
from typing import IO, Self

from filelock import FileLock, Timeout

from gpuprobe.errors import InputError
from gpuprobe.model.device import WGPU, device_options
from gpuprobe.model.keys import digest
from gpuprobe.store.devices import FleetRecord
from gpuprobe.store.files import PARTIAL, inside, only_inside, replace_file
from gpuprobe.store.format import (
    LINE,
    MANIFEST,
    SAMPLES,
    VARIANTS,
    VERSION,
    Kind,
    Manifest,
    Sample,
    VariantRecord,
)
from gpuprobe.store.marks import mark_as_own
from gpuprobe.store.reader import StoredRun
from gpuprobe.store.recorder import Recorder

_LOCK = ".lock"
_RESUMABLE = ("sweep", "tune")
_digest_of_text = lru_cache(maxsize=64)(digest)
"""Most stages are the same in every variant."""


def text_name(text: str | bytes, suffix: str) -> str:
    return f"code/{_digest_of_text(text)}.{suffix}"


def refuse_if_taken(folder: Path) -> None:
    if folder.is_file():
        raise InputError(f"{folder} is a file; a run needs a new or empty folder")
    names = [path.name for path in folder.iterdir()] if folder.exists() else []
    if any(name != _LOCK and not name.endswith(PARTIAL) for name in names):
        resume = ", or finish a sweep there with --resume" if MANIFEST in names else ""
        raise InputError(f"{folder} is not empty: name a new folder{resume}")


def resumable(folder: Path, kind: Kind = "sweep") -> StoredRun:
    run = StoredRun(folder)
    if (maker := run.manifest.kind) != kind:
        how = f"use `{maker} --resume`" if maker in _RESUMABLE else "only a sweep can be resumed"
        raise InputError(f"{folder} was made by `{maker}`; {how}")
    if run.manifest.format < VERSION:
        raise InputError(
            f"cannot resume {folder}: it has run format {run.manifest.format}, whose variants this "
            "gpuprobe cannot tell from changed ones. It still opens; to finish it, use the release "
            "that started it, or sweep again into a new folder"
        )
    return run


def refuse_other_runtime(run: StoredRun, new: Manifest) -> None:
    refuse_other_fleet(run, new.fleet)
    if (was := _runtime(run.manifest)) != (now := _runtime(new)):
        how = " ".join(device_options(run.manifest.selector or WGPU))
        raise InputError(f"cannot resume {run.folder} under {now}: it needs {was}, with {how}")


def refuse_other_fleet(run: StoredRun, new: FleetRecord | None) -> None:
    if (old := run.manifest.fleet) and not new:
        raise InputError(f"cannot resume {run.folder} on one GPU: add {' '.join(old.options)}")
    if new and not old:
        raise InputError(f"{run.folder} is of one GPU: resume it without {' '.join(new.options)}")


class RunWriter(Recorder):
    """Lines are only appended and files only replaced whole. Threads may add variants and files."""

    def __init__(self, folder: Path, manifest: Manifest, resume: bool = False) -> None:
        super().__init__()
        self.folder = folder
        self.manifest = manifest
        self._resume = resume
        self._texts: set[str] = set()
        self._lines = {VARIANTS: 0, SAMPLES: 0}
        self._appending: dict[str, IO[bytes]] = {}
        self._folder_lock = FileLock(only_inside(folder, _LOCK), timeout=0)
        self._thread_lock = threading.Lock()

    def __enter__(self) -> Self:
        self.folder.mkdir(parents=True, exist_ok=True)
        try:
            self._folder_lock.acquire()
        except Timeout:
            raise InputError(f"{self.folder} is being written by another sweep") from None
        try:
            if self._resume and os.path.lexists(self.folder / MANIFEST):
                self._take_up(resumable(self.folder, self.manifest.kind))
            else:
                refuse_if_taken(self.folder)
                if self.manifest.kind in _RESUMABLE:
                    mark_as_own(self.manifest)
            self.save_manifest()
        except BaseException:
            self._folder_lock.release()
            raise
        return self

    def __exit__(self, error_type: type | None, *_: object) -> None:
        try:
            if error_type is None:
                self.manifest.complete, self.manifest.lines = True, self._lines
                self.save_manifest()
        finally:
            for file in self._appending.values():
                with suppress(OSError):  # It failed as it was flushed, too.
                    file.close()
            self._folder_lock.release()

    def save_manifest(self) -> None:
        self._replace(MANIFEST, self.manifest.model_dump_json(indent=1).encode() + b"\n")

    def seconds_in(self) -> float:
        return round(time() - self.manifest.created.timestamp(), 3)

    def add_variant(self, record: VariantRecord) -> None:
        with self._thread_lock:
            numbered = record.model_copy(update={"line": self._lines[VARIANTS]})
            self._append(VARIANTS, numbered.model_dump_json() + "\n")
            self._lines[VARIANTS] += 1

    def add_round(self, samples: Iterable[Sample]) -> None:
        lines = io.StringIO()
        table = csv.writer(lines, lineterminator="\n")
        if not self._opened(SAMPLES).tell():
            table.writerow([*Sample._fields, LINE])
        rows = [(*sample, line) for line, sample in enumerate(samples, self._lines[SAMPLES])]
        table.writerows(rows)
        self._append(SAMPLES, lines.getvalue())
        self._lines[SAMPLES] += len(rows)
        super().add_round(samples)

    def add_text(self, text: str | bytes, suffix: str) -> str:
        if (name := text_name(text, suffix)) not in self._texts:
            self._replace(name, text.encode() if isinstance(text, str) else text)
            self._texts.add(name)
        return name

    def add_file(self, name: str, content: bytes) -> None:
        self._replace(name, content)

    def _take_up(self, run: StoredRun) -> None:
        old, new = run.manifest, self.manifest
        refuse_other_runtime(run, new)
        for what, same in [
            ("device or driver", _drivers(old) == _drivers(new)),
            ("cache setting", old.experiment.settings.cold == new.experiment.settings.cold),
            ("baseline", old.experiment.baseline == new.experiment.baseline),
            ("set of variants", _space(old) == _space(new)),
        ]:
            if not same:
                raise InputError(f"cannot resume {self.folder}: the {what} has changed since")
        self.manifest = old.model_copy(update={"complete": False, "lines": {}})
        self._continue_from(run.variants.values())
        last = max((record.line for record in run.variants.values()), default=-1)
        self._lines = {VARIANTS: last + 1, SAMPLES: len(run.samples)}
        if len(run.samples):
            self.next_block = int(run.samples["block"].max()) + 1
            self.next_round = int(run.samples["round"].max()) + 1
        for name in (VARIANTS, SAMPLES):
            self._replace(name, run.whole_lines(name))

    def _append(self, name: str, text: str) -> None:
        try:
            self._opened(name).write(text.encode())
            self._opened(name).flush()
        except OSError as error:
            raise OSError(f"cannot write {self.folder / name}: {error.strerror}") from None

    def _opened(self, name: str) -> IO[bytes]:
        if name not in self._appending:
            self._appending[name] = only_inside(self.folder, name).open("ab")
        return self._appending[name]

    def _replace(self, name: str, content: bytes) -> None:
        with self._thread_lock:
            path = inside(self.folder, name)
            path.parent.mkdir(exist_ok=True)
            replace_file(path, content)


def _space(manifest: Manifest) -> str:
    return manifest.experiment.model_dump_json(include={"inputs", "axes", "defaults", "where"})


def _runtime(manifest: Manifest) -> str:
    names = {" ".join(manifest.runtime_of(each)).strip() for each in manifest.devices.values()}
    return " and ".join(sorted(names))


def _drivers(manifest: Manifest) -> list[tuple[str, str]]:
    return [(device.adapter, device.driver) for device in manifest.devices.values()]
