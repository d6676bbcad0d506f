"""A scene as the arrays that a frame starts from. They are the same at every canvas size."""

from dataclasses import dataclass
from itertools import chain

import numpy as np

from gpuprobe.model.plan import Array, Buffer
from gpuprobe.workloads.raster import layout
from gpuprobe.workloads.raster.elements import element_stream
from gpuprobe.workloads.raster.geometry import IDENTITY, Path, Pen
from gpuprobe.workloads.raster.gradients import Row, gradient_rows
from gpuprobe.workloads.raster.layout import Command, Element, Flag
from gpuprobe.workloads.raster.scene import BeginLayer, Color, Draw, LinearGradient, Scene, Stroke

_FAR = 64
"""A transform that moves by this many times the scene's size would cost f32 points their detail."""
_HUGE = 1e30
_CLEAR = Color(0, 0, 0, 0)


@dataclass(frozen=True)
class Features:
    """What a scene needs of the shaders."""

    commands: frozenset[Command] = frozenset(Command)
    blends: frozenset[str] = frozenset(layout.BLENDS)
    even_odd: bool = True
    strokes: bool = True
    clipped_miters: bool = True
    folded_strokes: bool = False


@dataclass(frozen=True, eq=False)
class Encoding:
    buffers: dict[str, Buffer]
    elements: int
    draws: int
    clip_depth: int
    features: Features


def encode(scene: Scene) -> Encoding:
    nothing = Pen().path()
    paths: list[Path] = []
    transforms, styles = [], []
    for item in scene.items:
        if isinstance(item, Draw):
            path, transform, stroke = item.path, item.transform, item.stroke
        elif isinstance(item, BeginLayer) and item.clip is not None:
            path, transform, stroke = item.clip, item.transform, None
        else:
            path, transform, stroke = nothing, IDENTITY, None
        paths.append(path)
        transforms.append(transform)
        styles.append(_style(stroke))
    style = np.array(styles, layout.STYLE)
    matrices = np.fromiter(chain.from_iterable(transforms), float).reshape(-1, 3, 2)
    whole = Path.join(paths)
    points = _recentred(scene, whole.points, matrices, [len(path.points) for path in paths])
    draws, gradients, blends = _draws(scene)

    transform_records = matrices.astype("f4").reshape(-1).view(layout.TRANSFORM)
    new_transform, new_style = _changes(transform_records), _changes(style)
    elements, points = element_stream(
        whole.verbs,
        points.astype("f4"),
        [len(path.verbs) for path in paths],
        style["radius"] > 0,
        new_transform * Element.TRANSFORM + new_style * Element.STYLE,
    )
    arrays = {
        "elements": elements,
        "points": points,
        "transforms": transform_records[new_transform],
        "styles": style[new_style],
        "draws": draws,
        "gradients": np.array(gradients, float).clip(-_HUGE, _HUGE).astype("f4"),
    }
    features = Features(
        frozenset(map(Command, np.unique(draws["command"] & Flag.COMMAND.value))),
        frozenset(blends),
        even_odd=bool((draws["command"] & Flag.EVEN_ODD.value).any()),
        strokes=bool(style["radius"].any()),
        clipped_miters=layout.JOINS.index("miter-clip") in style["join"],
        folded_strokes=scene.folded_strokes,
    )
    buffers = {name: _buffer(array) for name, array in arrays.items()}
    return Encoding(buffers, len(elements), len(draws), scene.clip_depth, features)


def _style(stroke: Stroke | None) -> tuple[float, float, int, int]:
    if stroke is None:
        return 0, 0, 0, 0
    # A radius that f32 took for 0 would make it a fill.
    radius = max(stroke.width / 2, 1 / _HUGE)
    limit = min(stroke.miter_limit, 1e4)  # Past this, f32 cannot tell a corner from a reversal.
    return radius, limit, layout.JOINS.index(stroke.join), layout.CAPS.index(stroke.cap)


def _recentred(scene: Scene, points: Array, matrices: Array, lengths: list[int]) -> Array:
    """Takes each far translation, such as a map's, out of `matrices` and into the points."""
    far = np.abs(matrices[:, 2]).max(axis=1) > _FAR * max(scene.width, scene.height)
    far &= np.linalg.det(matrices[:, :2]) != 0
    shifts = np.zeros((len(matrices), 2))
    shifts[far] = (matrices[far, 2:] @ np.linalg.inv(matrices[far, :2]))[:, 0]
    matrices[far, 2] = 0
    return points + np.repeat(shifts, lengths, axis=0) if far.any() else points


def _draws(scene: Scene) -> tuple[Array, list[Row], set[str]]:
    """A record for each item, the gradients' rows, and the blend modes in use."""
    draws = np.zeros(len(scene.items), layout.DRAW)
    draws["path"] = np.arange(len(draws))
    commands: list[int] = []
    parents, colors = [], []
    paints: dict[int, tuple[int, int]] = {}
    gradients: list[Row] = []
    blends: set[str] = set()
    layers: list[_OpenLayer] = []
    for index, item in enumerate(scene.items):
        color = _CLEAR
        if isinstance(item, Draw):
            paint = item.paint
            command = Flag.EVEN_ODD if item.rule == "evenodd" and not item.stroke else 0
            if isinstance(paint, Color):
                color = paint
            elif rows := gradient_rows(paint, item.transform):
                command |= Command.LINEAR if isinstance(paint, LinearGradient) else Command.RADIAL
                paints[index] = len(gradients), 0
                gradients += rows
            else:
                color = paint.stops[-1][1]
            if color.alpha == 1:
                command |= Flag.OPAQUE
        elif isinstance(item, BeginLayer):
            command = Command.PUSH
        else:
            done = layers.pop()
            flags, layer = done.close(layers[-1] if layers else None), done.layer
            commands[done.index] |= flags
            command = flags | (Command.POP if layer.blend == "normal" else Command.BLEND)
            opacity = int(np.float32(layer.opacity).view("u4"))
            paints[index] = opacity, layout.BLENDS.index(layer.blend)
            blends.add(layer.blend)
            draws["path"][index], draws["end"][done.index] = done.index, index
        commands.append(int(command))
        colors.append(color)
        parents.append(layers[-1].index if layers else layout.ROOT)
        if isinstance(item, BeginLayer):
            layers.append(_OpenLayer(index, item))
    premultiplied = np.fromiter(chain.from_iterable(colors), float).reshape(-1, 4)
    premultiplied[:, :3] *= premultiplied[:, 3:]
    draws["paint"] = premultiplied.astype("f2").view("u4")
    draws["paint"][list(paints)] = np.reshape(list(paints.values()), (-1, 2))
    draws["command"], draws["parent"] = commands, parents
    return draws, gradients, blends


@dataclass
class _OpenLayer:
    index: int
    layer: BeginLayer
    height: int = 1
    """How far its deepest content lies below it."""
    isolates: bool = False
    """A layer directly in it blends with what it holds."""

    def close(self, parent: "_OpenLayer | None") -> int:
        """Its flags, now that all its contents are known."""
        layer = self.layer
        if parent:
            parent.height = max(parent.height, self.height + 1)
            parent.isolates |= layer.blend != "normal"
        plain = layer.opacity == 1 and layer.blend == "normal" and not self.isolates
        return (
            (Flag.EVEN_ODD if layer.rule == "evenodd" else 0)
            | (Flag.PATHLESS if layer.clip is None else 0)
            | (Flag.CULLS if self.height <= layout.REACH else 0)
            | (Flag.DISSOLVES if plain else 0)
        )


def _changes(records: Array) -> Array:
    return np.append(True, records[1:] != records[:-1])[: len(records)]


def _buffer(array: Array) -> Buffer:
    """With room for at least one more record, since no binding may be empty."""
    data = np.ascontiguousarray(array).reshape(-1).view("u1")
    return Buffer.of(np.pad(data, (0, 32 + -len(data) % 16)))
