"""The GPUs that `compile` can compile for, and setting their compilers up."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from gpuprobe.compiler.targets import TARGETS, cache, locate, remedy


class TargetStatus(NamedTuple):
    name: str
    gpu: str
    compiler: str
    status: str
    """Either "installed", or how to install it."""
    note: str | None


class Installation(NamedTuple):
    folder: Path
    changed: bool


def targets() -> list[TargetStatus]:
    found = []
    for name, target in TARGETS.items():
        status = "installed" if locate(target.driver) else remedy(target.driver)
        found.append(TargetStatus(name, target.gpu, target.driver.name, status, target.note))
    return found


def install_targets(
    say: Callable[[str], None],
    confirm: Callable[[], object],
    *,
    intel: bool,
    mirror: str | None,
    update: bool,
) -> Installation:
    """`say` hears what is about to be downloaded, and `confirm` may then raise to stop it."""
    from gpuprobe.compiler.install import install  # Listing the targets should not wait for it.

    changed = install(say, confirm, intel=intel, mirror=mirror, update=update)
    return Installation(cache(), changed)
