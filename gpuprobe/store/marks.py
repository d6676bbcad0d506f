"""Tells the sweeps that this user started from those of other people.

A manifest names code to run and files to read. Anybody can write a manifest, so it is believed
only if the user's own state folder has a mark for that very experiment.
"""

import hashlib
import os
from pathlib import Path

from platformdirs import user_state_path

from gpuprobe.caching import keep_if_possible
from gpuprobe.store.format import Manifest


def mark_as_own(manifest: Manifest) -> None:
    """Without its mark, a sweep is resumed by naming it."""
    keep_if_possible(_mark(manifest), os.fsencode(Path.cwd()))


def started_in(manifest: Manifest) -> Path | None:
    """The working directory in which this user started the sweep. None if they did not."""
    mark = _mark(manifest)
    return Path(os.fsdecode(mark.read_bytes())) if mark.is_file() else None


def _mark(manifest: Manifest) -> Path:
    named = manifest.model_dump_json(include={"created", "experiment"})
    named += manifest.selector or ""  # It may name a program to start, or an address to listen on.
    if manifest.fleet:
        named += manifest.fleet.model_dump_json(include={"cluster", "device"})
    return user_state_path("gpuprobe") / "sweeps" / hashlib.sha256(named.encode()).hexdigest()
