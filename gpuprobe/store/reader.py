"""Opens a run folder, finished or not, which may be anybody's.

Nothing in it is executed, nothing outside it is read, and a damaged one is refused at once.
"""

import codecs
import io
import json
import os
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from PIL.PngImagePlugin import PngImageFile
from pydantic import TypeAdapter, ValidationError

from gpuprobe.counts.records import Counts
from gpuprobe.errors import InputError, first_complaint
from gpuprobe.model.keys import digest
from gpuprobe.model.plan import Array
from gpuprobe.store import format_1, integrity
from gpuprobe.store.counts import read_counts
from gpuprobe.store.files import inside
from gpuprobe.store.format import (
    LINE,
    MANIFEST,
    SAMPLES,
    VARIANTS,
    VERSION,
    Manifest,
    Sample,
    StageRecord,
    VariantRecord,
)
from gpuprobe.store.profiles import WHAT_IF

if TYPE_CHECKING:
    import pandas as pd

_MOST_BYTES = {VARIANTS: 1 << 30, SAMPLES: 1 << 30}
_MOST_BYTES_OTHERWISE = 128 << 20
_MOST_PIXELS = 8192 * 8192
_LONGEST_COMPLAINT = 300
_CODE = re.compile(r"code/\w[\w.-]*", re.ASCII)
_OUTPUT = re.compile(r"outputs/\w[\w.-]*\.(png|npy)", re.ASCII)


class StoredRun:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        if not os.path.lexists(folder / MANIFEST):
            why = f"it has no {MANIFEST}" if folder.exists() else "it does not exist"
            raise InputError(f"{folder} is not a run folder: {why}")
        self.manifest = self._read_manifest()
        lines, self._sample_lines = self._snapshot()
        self.records = self._read_variants(lines)
        """Of the variants, and of what-if builds, which only their times may be taken from."""
        self.variants = {n: r for n, r in self.records.items() if WHAT_IF not in r.values}
        self._counts: dict[str, Counts] = {}
        self._check_files()
        if self.manifest.timer or self._sample_lines or self.manifest.lines.get(SAMPLES):
            self.samples  # noqa: B018 (reading checks them)

    @cached_property
    def samples(self) -> "pd.DataFrame":
        """The lines of samples.csv, in the order taken."""
        import pandas as pd  # A run without samples should not wait for it.

        types = {
            name: kind if kind in (int, float) else "category"
            for name, kind in Sample.__annotations__.items()
        }
        types["cores"] = float
        if self.manifest.format > 1:
            types[LINE] = int
        else:
            del types["replicate"], types["gpu"]
        with self._reading(SAMPLES):
            samples = pd.read_csv(
                io.BytesIO(self._sample_lines or ",".join(types).encode()),
                usecols=list(types),
                dtype=types,
                keep_default_na=False,
                na_values={"cores": [""]},
            )
            self._sample_lines = b""
            if self.manifest.format == 1:
                samples["replicate"], samples["gpu"] = samples["round"], 0
            integrity.check_samples(self.manifest, samples, self.records)
            if self.manifest.format > 1:
                self._check_numbers(SAMPLES, samples.pop(LINE).to_numpy())
            else:
                format_1.check_samples(self.manifest, samples)
        return samples

    def text(self, name: str) -> str:
        """A shader or its assembly, by the path in a StageRecord."""
        with self._reading(name):
            return self._named(name, _CODE).read_text(encoding="utf-8-sig")

    def binary(self, name: str) -> bytes:
        with self._reading(name):
            return self._named(name, _CODE).read_bytes()

    def counts(self, stage: StageRecord) -> Counts | None:
        if stage.counts is not None and stage.counts not in self._counts:
            with self._reading(stage.counts):
                self._counts[stage.counts] = read_counts(self._unchanged(stage.counts))
        return self._counts.get(stage.counts or "")

    def sources(self, stage: StageRecord) -> dict[str, str]:
        """The text of each file that the stage's counts cite."""
        if stage.files is None:
            return {}
        with self._reading(stage.files):
            return TypeAdapter(dict[str, str]).validate_json(self._unchanged(stage.files))

    def array(self, name: str) -> Array:
        """An output, by a path in an OutputRecord."""
        with self._reading(name):
            if not name.endswith(".png"):
                return np.array(self._mapped(name))
            with PngImageFile(self._named(name, _OUTPUT)) as picture:
                if picture.width * picture.height > _MOST_PIXELS:
                    raise InputError(
                        f"{self.folder / name} has {picture.width:,} x {picture.height:,} pixels, "
                        f"and gpuprobe unpacks up to {_MOST_PIXELS:,}"
                    )
                return np.asarray(picture.convert("RGBA"))

    def whole_lines(self, name: str) -> bytes:
        """A file of lines, less the torn one that an interrupted sweep may have left."""
        with self._reading(name):
            content = self._content(name) if os.path.lexists(self.folder / name) else b""
            if not self.manifest.complete:
                content = content[: content.rfind(b"\n") + 1]
            if b"\0" in content:
                raise ValueError("it is not text")
        return content if content.endswith(b"\n") or not content else content + b"\n"

    def _read_manifest(self) -> Manifest:
        with self._reading(MANIFEST):
            content = self._content(MANIFEST)
            if (version := dict(json.loads(content)).get("format", VERSION)) > VERSION:
                raise InputError(
                    f"{self.folder} has run format {version}, and this gpuprobe reads up to "
                    f"{VERSION}: upgrade gpuprobe"
                )
            manifest = Manifest.model_validate_json(content)
            integrity.check_keys(manifest, but=["lines", "fleet"] if manifest.format == 1 else [])
            integrity.check_keys(manifest.experiment.settings)
            integrity.check_manifest(manifest)
        return manifest

    def _snapshot(self) -> tuple[bytes, bytes]:
        """The two files of lines as they were at one moment, even while a sweep adds to them."""
        variants = self.whole_lines(VARIANTS)
        while True:
            samples = self.whole_lines(SAMPLES)
            if self.manifest.complete or (later := self.whole_lines(VARIANTS)) == variants:
                return variants, samples
            variants = later

    def _read_variants(self, content: bytes) -> dict[int, VariantRecord]:
        with self._reading(VARIANTS):
            lines = [
                VariantRecord.model_validate_json(line[0])
                for line in re.finditer(rb"\S[^\n]*", content)
            ]
            variants = dict(sorted({record.id: record for record in lines}.items()))
            if self.manifest.format > 1:
                for record in lines:
                    for part in (record, *record.stages.values(), *record.outputs.values()):
                        integrity.check_keys(part)
                self._check_numbers(VARIANTS, [record.line for record in lines])
            integrity.check_variants(self.manifest, variants)
            if self.manifest.format == 1:
                format_1.check_variants(self.manifest, variants, lines)
        return variants

    def _check_numbers(self, name: str, numbers: Sequence[int] | Array) -> None:
        if len(astray := np.flatnonzero(np.arange(len(numbers)) != numbers)):
            raise ValueError(f"the line numbered {astray[0]} is missing or out of place")
        if self.manifest.complete and len(numbers) != (count := self.manifest.lines.get(name, 0)):
            raise ValueError(f"it has {len(numbers)} lines, and the manifest counts {count}")

    def _check_files(self) -> None:
        records = self.records.values()
        stages = [stage for record in records for stage in record.stages.values()]
        code = {name for each in stages for name in (each.source, each.export, each.assembly)}
        outputs = {name for each in records for o in each.outputs.values() for name in o.files}
        for name in self._expected("code", code):
            with self._reading(name):
                self._named(name, _CODE)
        for stage in {stage.files: stage for stage in stages}.values():
            self.sources(stage)
        for record in records:
            counts = {name: self.counts(stage) for name, stage in record.stages.items()}
            with self._reading(VARIANTS):
                integrity.check_profile(record, counts, self.records)
        for name in self._expected("outputs", outputs):
            with self._reading(name):
                if name.endswith(".png"):
                    with PngImageFile(self._named(name, _OUTPUT)) as picture:
                        picture.verify()
                else:
                    self._mapped(name)

    def _expected(self, subfolder: str, names: Iterable[str | None]) -> list[str]:
        """Runs of format 1 were kept without a subfolder, and miss it only when it is read."""
        if self.manifest.format == 1 and not os.path.lexists(self.folder / subfolder):
            return []
        return sorted(name for name in names if name is not None)

    def _mapped(self, name: str) -> Array:
        """Mapping reads only the header, and holds what that claims to the file's size."""
        array: Array = np.lib.format.open_memmap(self._named(name, _OUTPUT), mode="r")
        if array.dtype.kind not in "biufcV" or not array.itemsize:
            raise ValueError(f"it holds {array.dtype}, not numbers")
        return array

    def _unchanged(self, name: str) -> bytes:
        """The content of a file that is named by its digest."""
        stem, content = self._named(name, _CODE).stem, self._content(name).strip()
        if digest(content) != stem:
            raise ValueError("its content is not what was written")
        return content

    def _named(self, name: str, form: re.Pattern[str]) -> Path:
        """A file that a record names."""
        if not form.fullmatch(name):
            raise InputError(
                f"{self.folder / VARIANTS} is damaged: it names {name[:_LONGEST_COMPLAINT]!r}, "
                "which lies outside the places of a run's files"
            )
        return self._path(name)

    def _content(self, name: str) -> bytes:
        return self._path(name).read_bytes().removeprefix(codecs.BOM_UTF8)

    def _path(self, name: str) -> Path:
        path, most = inside(self.folder, name), _MOST_BYTES.get(name, _MOST_BYTES_OTHERWISE)
        if not path.exists():
            raise ValueError("it is missing")
        if (size := path.stat().st_size) > most:
            raise InputError(f"{path} has {size:,} bytes, and gpuprobe reads up to {most:,}")
        return path

    @contextmanager
    def _reading(self, name: str) -> Iterator[None]:
        try:
            yield
        except InputError:
            raise
        except Exception as error:  # Given arbitrary bytes, parsers raise errors of every class.
            why = first_complaint(error) if isinstance(error, ValidationError) else str(error)
            line = " ".join(why[:_LONGEST_COMPLAINT].split())
            raise InputError(f"{self.folder / name} is damaged: {line}") from None
