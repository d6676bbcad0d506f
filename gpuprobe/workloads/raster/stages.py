"""The renderer's programs, each generated once however many variants share it."""

from dataclasses import dataclass, replace
from functools import lru_cache

from gpuprobe.bundled import SHADERS
from gpuprobe.errors import Skip
from gpuprobe.model.device import DeviceInfo
from gpuprobe.model.plan import Program
from gpuprobe.shader.programs import template_program
from gpuprobe.workloads.protocol import Point
from gpuprobe.workloads.raster import layout
from gpuprobe.workloads.raster.encoding import Encoding, Features
from gpuprobe.workloads.raster.layout import Command

TOLERANCE = 0.25
"""Pixels between a curve and its chords, at most."""
LOCAL_DEPTH, MAX_LOCAL_DEPTH = 4, 16
"""The layers that `clip = "local"` always has room for, and that it makes room for if need be."""
WORKGROUP = 128
"""For the stages with an invocation for each item: the widest subgroup, so that all are full."""
SPINS = 64
"""How often look-back asks for a partition's aggregate before computing it itself."""


@dataclass(frozen=True)
class Tuning:
    """How the fixed stages share out their work on one class of device."""

    across: int
    """The tiles in a workgroup of the coarse stage."""
    slices: int
    """The invocations that share a tile's draws there."""
    longest_line: float
    """In pixels."""
    lanes: int
    """The invocations that it takes to fill the device."""
    lockstep: bool
    """A subgroup's lanes need no barrier."""
    has_barrier: bool = True
    """There is one for subgroups, which standard WGSL lacks."""


HARDWARE = Tuning(across=8, slices=32, longest_line=32.0, lanes=1 << 16, lockstep=False)
SOFTWARE = Tuning(across=16, slices=4, longest_line=256.0, lanes=1, lockstep=True)


def tuning_for(device: DeviceInfo) -> Tuning:
    tuning = SOFTWARE if device.software else HARDWARE
    if "subgroup-barrier" in device.features:
        return tuning
    return replace(tuning, lockstep=False, has_barrier=False)


@lru_cache(maxsize=256)
def stage(template: str, **variables: object) -> Program:
    variables["declare"] = layout.declarations()
    path = SHADERS / "raster" / f"{template}.wgsl"
    return template_program(path, variables, checks=False, fixed=template != "fine")


def _scan_stages(p: Point) -> dict[str, Program]:
    reductions = ["states", "boxes"] if p.scan == "reduce" else []
    return {
        f"reduce_{monoid}" if monoid else "scan": stage(
            "scan",
            method=p.scan,
            reduces=monoid,
            workgroup=p.scan_workgroup,
            per_invocation=p.scan_elements,
            spins=SPINS,
        )
        for monoid in [*reductions, None]
    }


def fixed_stages(p: Point, encoding: Encoding, tuning: Tuning) -> dict[str, Program]:
    """All that come before the fine stage, in order."""
    return {
        "clear": stage("clear", workgroup=WORKGROUP),
        **_scan_stages(p),
        "bin": stage("bin", workgroup=WORKGROUP, tile=p.tile, across=tuning.across),
        "flatten": stage(
            "flatten",
            method=p.flatten,
            workgroup=WORKGROUP,
            strokes=encoding.features.strokes,
            clipped_miters=encoding.features.clipped_miters,
            folded=encoding.features.folded_strokes,
            tolerance=TOLERANCE,
            longest_line=tuning.longest_line,
            lockstep=tuning.lockstep,
            has_barrier=tuning.has_barrier,
        ),
        "count": stage("tile", scatter=False, tile=p.tile, workgroup=WORKGROUP),
        "coarse": stage(
            "coarse", across=tuning.across, slices=tuning.slices, layers=encoding.clip_depth > 0
        ),
        "scatter": stage("tile", scatter=True, tile=p.tile, workgroup=WORKGROUP),
    }


def clip_storage(p: Point, encoding: Encoding) -> str:
    """The variant's `clip`, with "auto" decided."""
    depth, room = encoding.clip_depth, {"none": 0, "local": MAX_LOCAL_DEPTH}
    if p.clip == "auto":
        return "buffer" if depth else "none"
    if depth > room.get(p.clip, depth):
        raise Skip(
            f"the scene nests clips or layers {depth} deep, "
            f"and clip = {p.clip} has room for {room[p.clip]}"
        )
    return str(p.clip)


def own_integration(p: Point, device: DeviceInfo) -> str:
    if not p.accumulate:
        return "raster/fine/segments.wgsl"
    if device.is_web and (p.clip == "aliased" or p.broadcast):
        raise Skip(
            "accumulate has barriers between commands, which Tint refuses unless it can tell that "
            "all lanes read the same ones: with clip = aliased or broadcast, it cannot"
        )
    return "raster/fine/accumulate.wgsl"


def fine_stage(p: Point, encoding: Encoding, integration: str) -> Program:
    """`integration` is the template that finds windings from a command's entries."""
    features = encoding.features if p.commands == "used" else Features()
    blends = features.blends - {"normal"}
    return stage(
        "fine",
        integration=integration,
        tile=p.tile,
        chunk=p.chunk,
        clip=clip_storage(p, encoding),
        local_depth=max(LOCAL_DEPTH, encoding.clip_depth),
        alu=p.alu,
        live=p.live,
        shared_pad=p.shared_pad,
        precision=p.precision,
        unroll=p.unroll,
        broadcast=p.broadcast,
        prefetch=p.prefetch,
        even_odd=features.even_odd,
        linear=Command.LINEAR in features.commands,
        radial=Command.RADIAL in features.commands,
        blends=tuple((name, n) for n, name in enumerate(layout.BLENDS) if name in blends),
        wide_stores=p.chunk >= 4 and p.size.width % 4 == 0,
    )
