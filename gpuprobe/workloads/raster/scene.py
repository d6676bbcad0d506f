"""What the renderer draws: paints, strokes and layers as plain data, and a builder for them.

Colours are sRGB with straight alpha, from 0 to 1, and are interpolated and blended as they stand.
Nothing shows outside the scene's rectangle, rounded outwards to whole pixels.

A layer is an isolated group: it starts transparent, and at its end is multiplied by its opacity
and its clip's coverage, then blended onto what lies below. A transparent source changes nothing in
any blend mode, so a layer can be left out wherever it is empty or clipped away.

Nested layers intersect their clips. A clip that is a union of shapes, each with its own rule,
transform and clip, needs no more than the mode "erase": see `Scene.stencil`.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

import numpy as np
from PIL import ImageColor

from gpuprobe.errors import InputError, unknown
from gpuprobe.workloads.raster.geometry import IDENTITY, Path, Transform

Rule = Literal["nonzero", "evenodd"]
Join = Literal["miter", "round", "bevel", "miter-clip"]
Cap = Literal["butt", "round", "square"]
Spread = Literal["pad", "repeat", "reflect"]
# The W3C's sixteen, then Porter and Duff's destination-out: below * (1 - the layer's alpha).
Blend = Literal[
    "normal", "multiply", "screen", "overlay", "darken", "lighten", "color-dodge", "color-burn",
    "hard-light", "soft-light", "difference", "exclusion", "hue", "saturation", "color",
    "luminosity", "erase",
]  # fmt: skip


class Color(NamedTuple):
    red: float
    green: float
    blue: float
    alpha: float = 1.0


ColorLike = str | Sequence[float]


def as_color(value: ColorLike) -> Color:
    """From a CSS name, "#rrggbb", "#rrggbbaa", or three or four numbers from 0 to 1."""
    try:
        channels = [c / 255 for c in ImageColor.getrgb(value)] if isinstance(value, str) else value
        if all(0 <= channel <= 1 for channel in channels):
            return Color(*map(float, channels))
    except (ValueError, TypeError):
        pass
    raise InputError(f"colour {value!r}: give a CSS name, #rrggbb, or 3 or 4 numbers from 0 to 1")


@dataclass(frozen=True)
class Gradient:
    stops: Sequence[tuple[float, Color]]
    """Offsets rise from 0 to 1. Two stops at one offset make a hard edge."""
    spread: Spread = field(default="pad", kw_only=True)
    transform: Transform = field(default=IDENTITY, kw_only=True)
    """From the gradient's space to the path's."""

    def __post_init__(self) -> None:
        _choose("spread", self.spread, Spread)
        stops = tuple((float(offset), as_color(color)) for offset, color in self.stops)
        offsets = [offset for offset, _ in stops]
        if not stops or not (np.diff([0, *offsets, 1]) >= 0).all():
            raise InputError(f"gradient stops at {offsets}: give offsets that rise from 0 to 1")
        object.__setattr__(self, "stops", stops)


@dataclass(frozen=True)
class LinearGradient(Gradient):
    start: tuple[float, float]
    end: tuple[float, float]


@dataclass(frozen=True)
class RadialGradient(Gradient):
    """Circles from (focus, focus_radius) at offset 0 to (center, radius) at 1, as in HTML's canvas:
    a point takes the greatest offset whose circle passes through it, or else is transparent."""

    center: tuple[float, float]
    radius: float
    focus: tuple[float, float]
    focus_radius: float = 0.0


Paint = Color | LinearGradient | RadialGradient


@dataclass(frozen=True, slots=True)
class Stroke:
    """The pen's shape, in the path's own space.

    Past its limit a "miter" becomes a bevel, and a "miter-clip" is cut off there.
    """

    width: float = 1.0
    join: Join = "miter"
    cap: Cap = "butt"
    miter_limit: float = 4.0

    def __post_init__(self) -> None:
        _choose("join", self.join, Join)
        _choose("cap", self.cap, Cap)
        if not (0 <= self.width < math.inf and self.miter_limit >= 1):
            raise InputError(f"{self}: give a width of 0 or more and a miter limit of 1 or more")


@dataclass(slots=True)
class Draw:
    """A fill, or with `stroke` a stroke, whose rule is then "nonzero"."""

    path: Path
    paint: Paint
    transform: Transform = IDENTITY
    """From the path's space to the scene's."""
    rule: Rule = "nonzero"
    stroke: Stroke | None = None


@dataclass(slots=True)
class BeginLayer:
    clip: Path | None = None
    """None clips nothing away; an empty path, everything."""
    transform: Transform = IDENTITY
    rule: Rule = "nonzero"
    opacity: float = 1.0
    blend: Blend = "normal"


@dataclass(slots=True)
class EndLayer:
    pass


Item = Draw | BeginLayer | EndLayer


@dataclass(eq=False)
class Scene:
    """Items in painting order, in a rectangle from (0, 0) to (width, height), y downwards."""

    width: float
    height: float
    name: str = "scene"
    items: list[Item] = field(default_factory=list, repr=False)
    folded_strokes: bool = field(default=False, kw_only=True, repr=False)
    """A stroke is all that its pen sweeps. With this it is what lies between the curve's two offset
    curves, as in Chromium and resvg. They differ where the pen's radius is more than the curve's:
    the inner offset folds over and counts negatively, so a small circle keeps a hole."""
    transform: Transform = field(default=IDENTITY, init=False, repr=False)
    """The builder's current transform. Each item already holds its own."""

    def __post_init__(self) -> None:
        if not (0 < self.width < math.inf and 0 < self.height < math.inf):
            raise InputError(f"{self}: its size, {self.width} by {self.height}, must be above 0")

    def __str__(self) -> str:
        return self.name

    @property
    def clip_depth(self) -> int:
        """The most layers that are open at once."""
        depth = deepest = 0
        for item in self.items:
            if not isinstance(item, Draw):
                depth += 1 if isinstance(item, BeginLayer) else -1
                deepest = max(deepest, depth)
        return deepest

    def fill(self, path: Path, paint: Paint | ColorLike, rule: Rule = "nonzero") -> None:
        _choose("fill rule", rule, Rule)
        self.items.append(Draw(path, _as_paint(paint), self.transform, rule))

    def stroke(self, path: Path, paint: Paint | ColorLike, stroke: Stroke | float = 1.0) -> None:
        stroke = stroke if isinstance(stroke, Stroke) else Stroke(stroke)
        if stroke.width > 0:
            self.items.append(Draw(path, _as_paint(paint), self.transform, stroke=stroke))

    @contextmanager
    def transformed(self, transform: Transform) -> Iterator[None]:
        outer = self.transform
        self.transform = outer @ transform
        try:
            yield
        finally:
            self.transform = outer

    @contextmanager
    def layer(
        self,
        clip: Path | None = None,
        rule: Rule = "nonzero",
        opacity: float = 1.0,
        blend: Blend = "normal",
    ) -> Iterator[None]:
        _choose("clip rule", rule, Rule)
        _choose("blend mode", blend, Blend)
        if not 0 <= opacity <= 1:
            raise InputError(f"opacity {opacity}: give a number from 0 to 1")
        self.items.append(BeginLayer(clip, self.transform, rule, opacity, blend))
        try:
            yield
        finally:
            self.items.append(EndLayer())

    def clip(self, path: Path, rule: Rule = "nonzero") -> AbstractContextManager[None]:
        return self.layer(path, rule)

    @contextmanager
    def stencil(self, draw_shapes: Callable[[], None]) -> Iterator[None]:
        """Clips to the alpha of whatever `draw_shapes` draws, by erasing all the rest."""
        with self.layer():
            yield
            with self.layer(blend="erase"):
                w, h = self.width, self.height
                self.items.append(Draw(Path.rect(-w, -h, 3 * w, 3 * h), Color(0, 0, 0)))
                with self.layer(blend="erase"):
                    draw_shapes()


def _as_paint(paint: Paint | ColorLike) -> Paint:
    return paint if isinstance(paint, LinearGradient | RadialGradient) else as_color(paint)


def _choose(kind: str, value: str, choices: Any) -> None:
    if value not in choices.__args__:
        raise InputError(unknown(kind, value, choices.__args__))
