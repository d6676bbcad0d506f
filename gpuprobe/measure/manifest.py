"""What a new run says of itself."""

import os
import platform
import re
from collections.abc import Iterable, Mapping
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path

from gpuprobe.model.device import Calibration, DeviceInfo
from gpuprobe.store.devices import DeviceRecord, TimerRecord
from gpuprobe.store.format import ExperimentRecord, Kind, Manifest


def new_manifest(
    kind: Kind,
    experiment: ExperimentRecord,
    devices: Iterable[DeviceInfo],
    timer: Calibration | None = None,
    failed_devices: Mapping[str, str] | None = None,
) -> Manifest:
    libraries = {name: version(name) for name in ("gpuprobe", "wgpu", "numpy")}
    return Manifest(
        kind=kind,
        created=datetime.now(UTC),
        experiment=experiment,
        devices={each.name: DeviceRecord.of(each) for each in devices},
        failed_devices=dict(failed_devices or {}),
        timer=TimerRecord.of(timer) if timer else None,
        libraries=libraries | {"python": platform.python_version()},
        machine=this_machine(),
    )


def this_machine() -> str:
    listing = Path("/proc/cpuinfo")
    names = re.findall(r"model name\s*: (.*)", listing.read_text()) if listing.exists() else []
    return f"{names[0] if names else platform.processor()}, {os.cpu_count()} cores"
