"""What the machine's adapters can do, and how well they keep time."""

from dataclasses import dataclass

from gpuprobe.backends.browser.browsers import installed_browsers
from gpuprobe.backends.browser.dawn import find_dawn
from gpuprobe.errors import GpuFailure
from gpuprobe.measure.pool import WorkerPool
from gpuprobe.measure.worker import adapter_names
from gpuprobe.model.device import Calibration, DeviceInfo


@dataclass(frozen=True)
class Survey:
    name: str
    info: DeviceInfo | None = None
    timer: Calibration | None = None
    error: str | None = None
    """Why the adapter could not be used."""


def web_devices() -> list[str]:
    """The names of those that are installed. None of them is started."""
    browsers = [f"browser:{each.name}" for each in installed_browsers()]
    return [*browsers, *(["dawn"] if find_dawn() else []), "link"]


def survey(device: str | None = None) -> list[Survey]:
    """Every adapter, the best first, or the one named."""
    found = []
    # With no adapter at all, opening the default one gives the message.
    names: list[str | None] = [device] if device else [*adapter_names()]
    for name in names or [None]:
        with WorkerPool(name) as pool:
            try:
                found.append(Survey(pool.device.name, pool.device, pool.timer))
            except GpuFailure as failure:
                found.append(Survey(str(name), error=str(failure)))
    return found
