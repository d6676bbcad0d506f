"""How many workgroups an edited shader needs for a recorded dispatch."""

import math
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from jinja2 import StrictUndefined

from gpuprobe.model.plan import Program
from gpuprobe.shader.bounded_jinja import BoundedEnvironment
from gpuprobe.shader.watchdog import watched
from gpuprobe.shader.wgsl.tokens import ShaderError, Tokens
from gpuprobe.workloads.capture.dispatches import SavedDispatch

STATED_GRID = re.compile(r"^\s*//\s*gpuprobe:\s*workgroups\s*=(.*)", re.MULTILINE)


def grids(
    program: Program, dispatch: SavedDispatch, values: Mapping[str, Any]
) -> list[tuple[int, ...]]:
    """Those to try, in order. Another workgroup size needs as many invocations as before if each
    has its own work, and as many workgroups if each of those has."""
    recorded = dispatch.workgroups
    for file, text in program.sources.items():
        if stated := STATED_GRID.search(text):
            counts = dict(zip("xyz", recorded, strict=True))
            return [_worked_out(file, stated[1].strip(), {**values, **counts})]
    sizes = zip(recorded, dispatch.workgroup_size, program.workgroup_size, strict=True)
    scaled = tuple(-(-count * old // new) for count, old, new in sizes)
    if scaled == recorded:
        return [recorded]
    if isinstance(program.code, str) and "workgroup_id" not in (
        words := Tokens(program.code).texts
    ):
        return [scaled, recorded] if "global_invocation_id" in words else [recorded]
    # Workgroups with nothing to do would pass the check, and be timed.
    return sorted([scaled, recorded], key=math.prod)


def grid_remarks(
    grid: tuple[int, ...], tried: Sequence[tuple[int, ...]], dispatch: SavedDispatch
) -> Iterator[tuple[str, str]]:
    def spelled(counts: Sequence[int]) -> str:
        return " x ".join(map(str, counts))

    if grid != (old := dispatch.workgroups):
        yield "ok", f"with {spelled(grid)} workgroups, where the application has {spelled(old)}"
    if tried != [old]:
        how = "a line such as `// gpuprobe: workgroups = x / 2, y, z` in the shader sets them"
        yield "wrong", f"it ran with {' and with '.join(map(spelled, tried))} workgroups; {how}"


def _worked_out(file: str, text: str, values: Mapping[str, Any]) -> tuple[int, ...]:
    place = f"{file}: `workgroups = {text}`"
    try:
        with watched(place):
            sandbox = BoundedEnvironment(undefined=StrictUndefined)
            given: Any = sandbox.compile_expression(f"[{text}]")(values)
            counts = [math.ceil(float(each)) for each in given]
    except Exception as error:
        raise ShaderError(f"{place}: {error}") from None
    if not 1 <= len(counts) <= 3 or min(counts) < 1:
        raise ShaderError(f"{place} gives {counts}: give one to three numbers above 0")
    return (*counts, 1, 1)[:3]
