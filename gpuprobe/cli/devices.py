"""The devices command."""

import json
from collections.abc import Iterator
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer

import gpuprobe
from gpuprobe.cli import options

if TYPE_CHECKING:
    from gpuprobe.model.device import Calibration, DeviceInfo


def devices(
    device: options.Device = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print a JSON list.")] = False,
) -> None:
    """List the adapters, with timers and subgroup sizes.

    The first is the default. Example: gpuprobe devices --json
    """
    found = gpuprobe.devices(device)
    if as_json:
        rows = [{"name": each.name, **(asdict(each.info) if each.info else {})} for each in found]
        for row, each in zip(rows, found, strict=True):
            row |= {"timer": each.timer and asdict(each.timer), "error": each.error}
        print(json.dumps(rows, indent=1, default=sorted))
        return
    for each in found:
        print(each.name)
        facts = _facts(each.info, each.timer) if each.info and each.timer else []
        for title, words in facts or [("unusable", str(each.error))]:
            print(f"  {title:<12}{words}")
    if not device:
        from gpuprobe.api.devices import web_devices

        print(f"\nTo run as a page does, give --device one of: {', '.join(web_devices())}")


def _facts(info: "DeviceInfo", timer: "Calibration") -> Iterator[tuple[str, str]]:
    kind = "software" if info.software else ""
    yield "driver", ", ".join(filter(None, [info.driver, info.backend, kind]))
    yield "runtime", f"{info.runtime} {info.runtime_version or ''}".strip()
    readings = [
        timer.mode,
        timer.period_ns and f"period {timer.period_ns:g} ns",
        timer.step_ns and f"step {timer.step_ns:g} ns",
        timer.wall_ratio and f"{timer.wall_ratio:.2f} of the wall clock",
        timer.note,
    ]
    yield "timer", ", ".join(str(reading) for reading in readings if reading)
    sizes = ", ".join(map(str, info.subgroup_sizes)) or "no choice of size"
    if info.subgroup_lanes:
        sizes += f"; by default the builtin says {info.subgroup_builtin}"
        sizes += f" and {info.subgroup_lanes} lanes are active"
        if info.subgroup_builtin != info.subgroup_lanes:
            sizes += " (MISMATCH: trust the lanes)"
    yield "subgroups", sizes
    yield (
        "languages",
        "WGSL, GLSL, HLSL, Slang, SPIR-V" if "spirv" in info.features else "only WGSL",
    )
    yield "statistics", f"none: {info.no_statistics}" if info.no_statistics else "from the driver"
    if info.loop_limit:
        yield "loops", f"cut after {info.loop_limit:,} iterations; a variant that is cut fails"
