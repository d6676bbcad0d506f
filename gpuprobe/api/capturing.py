"""From a running application to experiments: `capture`."""

import shutil
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from os import PathLike
from pathlib import Path
from tempfile import TemporaryDirectory

from gpuprobe.analysis.capture import Capture
from gpuprobe.errors import InputError
from gpuprobe.escapes import printable
from gpuprobe.experiment.file import device_instead_of
from gpuprobe.measure.progress import Steps
from gpuprobe.measure.standby import pool_for
from gpuprobe.recording.record import is_page, record
from gpuprobe.recording.recorded import Contents
from gpuprobe.store.captures import SUMMARY
from gpuprobe.strategies.replay.run import replay
from gpuprobe.strategies.replay.writing import DATA, Writer


def capture(
    target: str | PathLike[str],
    output: str | PathLike[str],
    *,
    arguments: Sequence[str] = (),
    seconds: float | None = None,
    submissions: int | None = None,
    visible: bool = False,
    browser: str | None = None,
    limit: float = 16,
    device: str | None = None,
    progress: bool = True,
) -> Capture:
    """Runs a page or a wgpu-py script, and writes an experiment for each kernel that it dispatches.

    `limit` is the most gigabytes of its data to keep. `device` replays them; by default, the
    application's own runtime does.
    """
    for name, amount in {"seconds": seconds, "submissions": submissions, "limit": limit}.items():
        if amount is not None and not 0 < amount < 2**31:
            raise InputError(f"{name} is {amount}: give a number above 0")
    folder, steps = Path(output).expanduser(), Steps(progress)
    meant = "browser" if is_page(str(target)) else None
    if not device and meant and browser:
        device = f"browser:{browser}"
    with _new_folder(folder), ExitStack() as stack:
        pool = stack.enter_context(pool_for(device or device_instead_of(meant)))
        replayed_on = pool.device.title  # First, or a device that fails would cost a recording.
        steps.say(f"recording {printable(str(target))}")
        # Here, since the system's place for temporary files may be in memory.
        raw = stack.enter_context(TemporaryDirectory(prefix=".recording-", dir=folder.absolute()))
        recording = record(
            str(target),
            Contents(Path(raw), int(limit * 1e9)),
            arguments=arguments,
            seconds=seconds,
            submissions=submissions,
            visible=visible,
            browser=browser,
        )
        if not recording.dispatches:
            said = "".join(f"\n{note}" for note in recording.notes)
            raise InputError(f"{target} dispatched no compute shader; {recording.ending}{said}")
        source = f"{recording.adapter} under {recording.runtime}"
        keys: dict[str, object] = {"description": f"Captured on {source}", "device": meant}
        if not recording.in_browser:
            keys["zero_workgroup_memory"] = False
        found = Capture(
            folder=folder,
            device=device,
            recorded_on=source,
            replayed_on=replayed_on,
            is_own_runtime=pool.device.is_web == recording.in_browser,
            is_software=pool.device.software,
            ending=recording.ending,
            notes=[*recording.notes],
            kernels=replay(recording, pool, Writer(folder, keys), steps),
        )
        (folder / SUMMARY).write_text(found.json(), encoding="utf-8")
    return found


@contextmanager
def _new_folder(folder: Path) -> Iterator[None]:
    """Unless the block gets as far as an experiment, the folder is left as it was."""
    missing = [each for each in (folder, *folder.parents) if not each.exists()]
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise InputError(f"{folder} is not an empty folder: name a new one")
    (folder / DATA).mkdir(parents=True)  # Which also turns away a second capture.
    try:
        yield
    except BaseException:
        if [*folder.iterdir()] == [folder / DATA]:
            shutil.rmtree(folder / DATA)
            with suppress(OSError):  # Something else has come to use it.
                for each in missing:
                    each.rmdir()
        raise
