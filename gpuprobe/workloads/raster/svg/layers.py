"""Cheaper, equivalent forms of the layers that SVG's groups, clips and masks ask for."""

from dataclasses import replace

import numpy as np

from gpuprobe.workloads.raster.geometry import Path
from gpuprobe.workloads.raster.scene import BeginLayer, Color, Draw, EndLayer, Item
from gpuprobe.workloads.raster.svg import paints
from gpuprobe.workloads.raster.svg.document import unsupported

# Comparing every shape with every other is quick up to here.
MAX_JOINED = 500
WHITE, BLACK = (1, 1, 1), (0, 0, 0)


def fold(items: list[Item], start: int) -> None:
    """Moves a layer's opacity into the paint, if all that it holds is one draw."""
    match items[start:] if len(items) - start == 3 else []:
        case [BeginLayer(blend="normal", opacity=opacity), Draw() as draw, _]:
            items[start:] = [replace(draw, paint=paints.faded(draw.paint, opacity))]


def unisolate(items: list[Item], start: int) -> None:
    """Cuts a clip layer at each blend directly inside it, so that the blend sees what lies below.

    Each such blend becomes a layer of its own, with that clip.
    """
    clip, *inside, end = items[start:]
    assert isinstance(clip, BeginLayer)
    parts: list[list[Item]] = []
    depth, is_open = 0, False
    for item in inside:
        if not depth and isinstance(item, BeginLayer) and item.blend != "normal":
            parts.append([replace(clip, blend=item.blend), replace(item, blend="normal")])
            is_open = False
        elif depth or is_open:
            parts[-1].append(item)
        else:
            parts.append([clip, item])
            is_open = True
        depth += isinstance(item, BeginLayer) - isinstance(item, EndLayer)
    items[start:] = [item for part in parts for item in (*part, end)]


def shades(shapes: list[Item]) -> set[tuple[float, ...]]:
    draws = (each for each in shapes if isinstance(each, Draw))
    return {color[:3] for draw in draws for color in paints.colors(draw.paint)}


def as_clip(shapes: list[Item]) -> BeginLayer | None:
    """A single clip path that covers what these do, if they are opaque fills that lie apart."""
    fills = [
        each
        for each in shapes
        if isinstance(each, Draw) and not each.stroke
        if isinstance(each.paint, Color) and each.paint.alpha == 1
    ]
    if len(fills) < len(shapes) or len(fills) > MAX_JOINED or len({f.rule for f in fills}) > 1:
        return None
    if len(fills) == 1:
        return BeginLayer(fills[0].path, fills[0].transform, fills[0].rule)
    paths = [fill.path.transformed(fill.transform) for fill in fills]
    low = np.array([path.points.min(axis=0) for path in paths]).reshape(-1, 2)
    high = np.array([path.points.max(axis=0) for path in paths]).reshape(-1, 2)
    meets = (low[:, None] < high).all(axis=2)
    if np.triu(meets & meets.T, 1).any():
        return None
    return BeginLayer(Path.join(paths), rule=fills[0].rule if fills else "nonzero")


def luminance_to_alpha(shapes: list[Item]) -> list[Item]:
    """Shapes whose alpha is the luminance of these: white adds to a mask, and black erases.

    Grey does some of each, so it can be only the first shape, which has nothing to erase.
    """
    converted: list[Item] = []
    depth = 0
    for shape in shapes:
        if isinstance(shape, Draw):
            if shades([shape]) == {WHITE}:
                converted.append(shape)
            elif shades([shape]) == {BLACK} and not depth:
                converted += [BeginLayer(blend="erase"), shape, EndLayer()]
            elif not any(isinstance(each, Draw) for each in converted):
                converted.append(replace(shape, paint=paints.as_alpha(shape.paint)))
            else:
                raise unsupported("a <mask> with shades of grey over other shapes")
        elif isinstance(shape, BeginLayer) and shape.blend != "normal":
            raise unsupported("a <mask> with blending or complex clips inside")
        else:
            depth += 1 if isinstance(shape, BeginLayer) else -1
            converted.append(shape)
    return converted
