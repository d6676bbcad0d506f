"""Writes each kernel's experiment, and its arrays once for all kernels."""

import json
import shutil
import warnings
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np

from gpuprobe.escapes import printable
from gpuprobe.model.keys import digest
from gpuprobe.model.plan import Array
from gpuprobe.shader.interface import Interface
from gpuprobe.strategies.replay.describing import Arrays
from gpuprobe.strategies.replay.sources import Source
from gpuprobe.workloads.capture.arrays import as_declared, as_texture
from gpuprobe.workloads.capture.dispatches import DISPATCH, SavedDispatch
from gpuprobe.workloads.capture.feeding import wired

DATA, ORIGINAL = "data", "original"
_DTYPES = {"written": "?", "bins": "i4"}


class Writer:
    def __init__(self, folder: Path, keys: Mapping[str, object]) -> None:
        """`keys` are those that all the experiments have."""
        self.folder, self._keys = folder, keys

    def write(
        self, source: Source, dispatches: Mapping[int, SavedDispatch], arrays: Arrays
    ) -> Path:
        interface, name = source.interface, source.path.name
        (self.folder / ORIGINAL).mkdir(exist_ok=True)
        shutil.copyfile(source.path, self.folder / ORIGINAL / name)
        entry = interface.program.entry
        shaders = {"shader": name, "entry": entry, "original": f"{ORIGINAL}/{name}:{entry}"}
        tables: dict[str, Mapping[str, object]] = {
            "": {**self._keys, **shaders},
            "constants": source.constants,
            "inputs": {DISPATCH: [*dispatches]},
        }
        for number, dispatch in dispatches.items():
            tables[f"dispatches.{number}"] = keys = self._saved(dispatch, interface, arrays)
            tables[f"dispatches.{number}.bindings"] = keys.pop("bindings", {})
        texts = (
            (f"[{title}]\n" if title else "") + "".join(f"{pair}\n" for pair in _pairs(table))
            for title, table in tables.items()
            if table
        )
        path = source.path.with_suffix(".toml")
        path.write_text("\n".join(texts), encoding="utf-8", errors="replace")
        return path

    def _saved(
        self, dispatch: SavedDispatch, interface: Interface, arrays: Arrays
    ) -> dict[str, Any]:
        """With files in place of the digests."""
        keys, users = dispatch.model_dump(exclude_defaults=True), wired(interface, dispatch)[1]
        if dispatch.immediates:
            keys["immediates"] = self._file(arrays.get(dispatch.immediates))
        for name, own in keys.get("bindings", {}).items():
            texture = dispatch.bindings[name].texture
            for key in own.keys() & {"data", "expected"}:
                content = arrays.get(own[key])
                if texture:
                    typed = as_texture(name, content, texture).data
                else:
                    typed = as_declared(name, content, users[name])
                assert typed is not None
                own[key] = self._file(typed)
            for key in own.keys() & _DTYPES.keys():
                own[key] = self._file(arrays.get(own[key]).view(_DTYPES[key]))
        return keys

    def _file(self, array: Array) -> str:
        """Named by its bytes alone, so it has the type of the first kernel to use it."""
        name = f"{DATA}/{digest(array)}.npy"
        if not (self.folder / name).exists():
            with warnings.catch_warnings(action="ignore"):  # Of members' names beyond ASCII.
                np.save(self.folder / name, array)
        return name


def _pairs(table: Mapping[str, object]) -> list[str]:
    return [
        f"{key if key.isascii() and key.isidentifier() else _toml(key)} = {_toml(value)}"
        for key, value in table.items()
        if value is not None
    ]


def _toml(value: object) -> str:
    if isinstance(value, Mapping):
        return "{ " + ", ".join(_pairs(value)) + " }"
    return printable(json.dumps(value, ensure_ascii=False))
