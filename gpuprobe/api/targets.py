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


def shader_compilers() -> dict[str, str]:
    """For each language that has a compiler: where that is, or how to install it."""
    from gpuprobe.backends.browser import dawn
    from gpuprobe.shader.compilers.tools import GLSLANG, REMEDY, SLANGC

    tools = {"GLSL": GLSLANG, "HLSL and Slang": SLANGC}
    found = {language: str(tool.find() or REMEDY) for language, tool in tools.items()}
    package = dawn.find_package() if dawn.find_node() else None
    return found | {"WGSL under Dawn": str(package or dawn.REMEDY)}


def install_dawn(
    say: Callable[[str], None], confirm: Callable[[], object], *, update: bool
) -> Installation:
    """As `install_targets`."""
    from gpuprobe.backends.browser import dawn, install

    return Installation(dawn.root(), install.install_dawn(say, confirm, update=update))


def install_targets(
    say: Callable[[str], None],
    confirm: Callable[[], object],
    *,
    intel: bool,
    mirror: str | None,
    update: bool,
    only_compilers: bool = False,
) -> Installation:
    """`say` hears what is about to be downloaded, and `confirm` may then raise to stop it."""
    # Listing the targets should not wait for these.
    from gpuprobe.compiler.install import install
    from gpuprobe.shader.compilers.install import install_compilers

    drivers = not only_compilers and install(
        say, confirm, intel=intel, mirror=mirror, update=update
    )
    compilers = install_compilers(say, confirm, update=update)
    return Installation(cache().parent, drivers or compilers)
