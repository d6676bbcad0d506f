"""Putting other people's programs in the user's cache."""

import asyncio
import shutil
import subprocess
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from gpuprobe.errors import InputError


@contextmanager
def staged(folder: Path) -> Iterator[tuple[Path, Path]]:
    """A folder to fill, which then takes that one's place, and another for downloads.

    An interrupted block leaves what was there.
    """
    with TemporaryDirectory(dir=folder.parent) as scratch:
        yield Path(scratch, "staged"), Path(scratch, "downloads")
        shutil.rmtree(folder, ignore_errors=True)
        Path(scratch, "staged").rename(folder)


def fetch_from_conda_forge(wanted: str, prefix: Path, downloads: Path) -> None:
    import rattler

    async def fetch() -> None:
        records = await rattler.solve(
            ["conda-forge"],
            [wanted],
            rattler.Gateway(cache_dir=downloads),
            virtual_packages=rattler.VirtualPackage.detect(),
        )
        await rattler.install(records, prefix, downloads, show_progress=False)

    asyncio.run(fetch())


def run_installer(command: Sequence[str], env: Mapping[str, str] | None = None) -> None:
    done = subprocess.run(
        command, stdin=subprocess.DEVNULL, capture_output=True, errors="replace", env=env
    )
    if done.returncode:
        # npm's last line only names its log.
        lines = [each for each in done.stderr.splitlines() if each and "complete log" not in each]
        raise InputError(lines[-1] if lines else f"exit status {done.returncode}")
