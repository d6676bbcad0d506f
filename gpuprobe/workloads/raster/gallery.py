"""The built-in scenes. Each is drawn from a seeded generator, on a square of `SIDE` units."""

import colorsys
from collections.abc import Callable
from contextlib import ExitStack
from typing import get_args

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from gpuprobe.workloads.raster.geometry import IDENTITY, Path, Pen, Verb
from gpuprobe.workloads.raster.glyphs import glyph, text_path, text_width
from gpuprobe.workloads.raster.scene import (
    Blend,
    Cap,
    Color,
    Join,
    LinearGradient,
    RadialGradient,
    Scene,
    Spread,
    Stroke,
    as_color,
)

SIDE = 1000
INK = "#1d2433"
WORDS = """a the of each every and in to by its with from one pixel tile curve line edge path scan
lane wave clock cache buffer shader stroke winding backdrop subgroup register coverage occupancy
compiler dispatch workgroup quickly fixes joins waits spills flattens measures hides"""

Points = NDArray[np.complex128]


def paths(scene: Scene, rng: Generator) -> None:
    """Flowers: large and small curved fills, opaque and translucent, under thin strokes."""
    scene.fill(Path.rect(0, 0, SIDE, SIDE), "#fbf5e9")
    for _ in range(8):
        scene.fill(_blob(rng, _spot(rng), 260), _hue(rng.uniform(0.2, 0.55), 0.75, 0.25))
    for _ in range(18):
        stem = _wander(rng, _spot(rng), 6, 70)
        scene.stroke(_smooth(stem), "#3f7a52", Stroke(rng.uniform(2, 7), "round", "round"))
        for joint in stem[1:-1]:
            leaf = _petal(joint, 80 * _heading(rng), 0.3)
            scene.fill(leaf, _hue(rng.uniform(0.25, 0.42), 0.4, 0.8))
    for center in rng.permutation(_grid(4).ravel()):
        center += 45 * _heading(rng)
        radius, hue, count = rng.uniform(80, 160), rng.uniform(-0.3, 0.14), int(rng.integers(6, 11))
        for ring, (reach, alpha) in enumerate([(1, 1), (0.62, 0.7)]):
            for spoke in _ring(count) * _heading(rng):
                petal = _petal(center, spoke * radius * reach * rng.uniform(0.9, 1.1), 3.6 / count)
                scene.fill(petal, _hue(hue + rng.normal(0, 0.012), 0.56 + 0.22 * ring, alpha))
                if ring == 0:
                    scene.stroke(petal, INK, Stroke(1.2, get_args(Join)[count % 3]))
        scene.fill(_star(center, radius / 4, 11, 4), "#f7c843", "evenodd")
        scene.stroke(Path.circle(center.real, center.imag, radius / 4), INK, 2)


def text(scene: Scene, rng: Generator) -> None:
    """A page in two columns: thousands of small quadratic outlines, one draw for each glyph."""
    scene.fill(text_path("The curiously slow shader", 60, 105, 56, "DejaVuSerif-Bold"), INK)
    scene.fill(Path.rect(60, 132, 880, 2), "#c2452d")
    words, size, font = WORDS.split(), 13, "DejaVuSerif"
    for left in (60.0, 515.0):
        for y in range(172, 950, 17):
            line = list(rng.choice(words, 16))
            while text_width(" ".join(line), size, font) > 425:
                line.pop()
            space = (425 - text_width("".join(line), size, font)) / (len(line) - 1)
            x = left
            for character in " ".join(line):
                outline, advance = glyph(character, font)
                if character != " ":
                    with scene.transformed(IDENTITY.translate(x, y).scale(size)):
                        scene.fill(outline, INK)
                x += space if character == " " else advance * size


def city_map(scene: Scene, rng: Generator) -> None:
    """A town: many small polygons, long cased roads, a river and labels."""
    scene.fill(Path.rect(0, 0, SIDE, SIDE), "#f1ede4")
    corners = _grid(22) * 1.2 - (100 + 100j)
    corners += 28 * np.sin(corners.imag / 170) + 24j * np.sin(corners.real / 140)
    corners += rng.normal(0, 2.5, corners.shape) + 1j * rng.normal(0, 2.5, corners.shape)
    for row, column in np.ndindex(21, 21):
        block = corners[[row, row, row + 1, row + 1], [column, column + 1, column + 1, column]]
        if rng.random() < 0.12:
            scene.fill(_polygon(block), "#bfe0ae")
            continue
        for corner in block:
            shape = (block - block.mean()) * rng.uniform(0.22, 0.36)
            house = _polygon(shape + block.mean() + (corner - block.mean()) * 0.4)
            scene.fill(house, _hue(rng.uniform(0.04, 0.12), rng.uniform(0.7, 0.82), saturation=0.2))
    streets = [*corners, *corners.T]
    for paint, width in [("#cfc8ba", 7), ("white", 5)]:
        for street in streets:
            scene.stroke(_polygon(street, closed=False), paint, Stroke(width, "bevel"))
    along = np.linspace(-50, 1050, 12)
    river = _smooth(along + 1j * (250 + along / 2 + rng.normal(0, 45, 12)))
    for paint, width in [("#7fb2d6", 56), ("#a9d3ee", 51)]:
        scene.stroke(river, paint, Stroke(width, "round"))
    for paint, width in [("#d49a3a", 12), ("#fcd684", 9)]:
        for street in streets[3::5]:
            scene.stroke(_smooth(street), paint, Stroke(width, "round", "round"))
    for place in _grid(4).ravel():
        place += 60 * _heading(rng) - 40
        name = f"{rng.choice(WORDS.split()[13:]).title()} Park"
        label = text_path(name, place.real, place.imag, 16, "DejaVuSans-Bold")
        scene.stroke(label, (1, 1, 1, 0.85), Stroke(4, "round"))
        scene.fill(label, INK)


def clips(scene: Scene, rng: Generator) -> None:
    """Striped medallions, whose clips nest from one deep to nine."""
    scene.fill(Path.rect(0, 0, SIDE, SIDE), INK)
    for depth, center in enumerate(_grid(3).ravel(), start=1):
        with ExitStack() as nest:
            for level in range(depth):
                radius = 158 * (1 - level / (depth + 0.5))
                outline = _star(center, radius, 12, 5) if level % 3 == 2 else None
                nest.enter_context(scene.clip(outline or _blob(rng, center, radius, 0.08)))
                hue, across = depth / 9 + level / 14, _heading(rng)
                scene.fill(Path.circle(center.real, center.imag, 200), _hue(hue, 0.5))
                for shift in np.linspace(-radius, radius, 9):
                    stripe = center + across * (shift + np.array([-200j, 200j]))
                    scene.stroke(_polygon(stripe, closed=False), _hue(hue, 0.85, 0.7), radius / 10)


def uneven(scene: Scene, rng: Generator) -> None:
    """Thousands of curves that flatten to a line or two, among a few that need about a hundred."""
    scene.fill(Path.rect(0, 0, SIDE, SIDE), "#0f1630")
    for index in range(2400):
        if index % 16:
            speck = _blob(rng, _spot(rng), rng.uniform(0.8, 3), corners=4)
            scene.fill(speck, _hue(rng.uniform(0.08, 0.2), 0.8))
            continue
        # Far control points bend the curve hard, and a second curve beside it makes a ribbon.
        x, y, (y0, y1) = rng.uniform(1500, 2600), rng.normal(0, 900), rng.uniform(0, SIDE, 2)
        pen = Pen().move(0, y0).cubic(x, y0 + y, SIDE - x, y1 - y, SIDE, y1)
        pen.cubic(SIDE - x, y1 - y + 9, x, y0 + y + 9, 0, y0)
        scene.fill(pen.close().path(), _hue(rng.uniform(0.48, 0.85), 0.62, 0.5))


def paints(scene: Scene, rng: Generator) -> None:
    """A chart of gradients with each spread, group opacity, and the sixteen blend modes."""
    stops = [(0, as_color("#ffd166")), (0.5, as_color("#ef476f")), (1, as_color("#26547c"))]
    sky = [(0.0, as_color("#f8f4ec")), (1.0, as_color("#c9dcec"))]
    scene.fill(Path.rect(0, 0, SIDE, SIDE), LinearGradient(sky, (0, 0), (0, SIDE)))
    cells = (IDENTITY.translate(cell.real, cell.imag) for cell in _grid(5).ravel())
    for spread in get_args(Spread):
        for gradient in (
            LinearGradient(stops, (-25, -15), (25, 15), spread=spread),
            RadialGradient(stops, (0, 0), 45, (-15, -15), 5, spread=spread),
        ):
            with scene.transformed(next(cells)):
                scene.fill(_blob(rng, 0, 86, 0.06), gradient)
    for opacity, join, cap in zip((1, 0.6, 0.3), get_args(Join)[:3], get_args(Cap), strict=True):
        with scene.transformed(next(cells)), scene.layer(opacity=opacity):
            scene.fill(Path.circle(0, 0, 60), "#06a77d")
            zigzag = Path.polygon([(-60, 50), (-25, -45), (20, 45), (60, -50)], closed=False)
            scene.stroke(zigzag, LinearGradient(stops, (-60, 0), (60, 0)), Stroke(22, join, cap))
    for blend, cell in zip(get_args(Blend)[:16], cells, strict=True):
        with scene.transformed(cell):
            scene.fill(Path.rect(-80, -85, 160, 145), LinearGradient(stops, (-80, 0), (80, 0)))
            with scene.layer(blend=blend):
                for index, spot in enumerate(_ring(3) * -28j - 8j):
                    scene.fill(Path.circle(spot.real, spot.imag, 40), _hue(index / 3 + 0.1, 0.5))
            scene.fill(text_path(blend, -text_width(blend, 18) / 2, 84, 18), INK)


BUILTIN_SCENES: dict[str, Callable[[Scene, Generator], None]] = {
    "paths": paths,
    "text": text,
    "map": city_map,
    "clips": clips,
    "uneven": uneven,
    "paints": paints,
}


def builtin_scene(name: str) -> Scene:
    scene = Scene(SIDE, SIDE, name)
    BUILTIN_SCENES[name](scene, np.random.default_rng(1))
    return scene


def _hue(hue: float, lightness: float, alpha: float = 1, saturation: float = 0.7) -> Color:
    return Color(*colorsys.hls_to_rgb(hue % 1, lightness, saturation), alpha)


def _spot(rng: Generator) -> complex:
    return complex(*rng.uniform(0, SIDE, 2))


def _heading(rng: Generator) -> complex:
    return complex(np.exp(2j * np.pi * rng.random()))


def _ring(count: int) -> Points:
    return np.exp(2j * np.pi * np.arange(count) / count)


def _grid(count: int) -> Points:
    """The centres of count by count cells."""
    steps = (np.arange(count) + 0.5) * SIDE / count
    return np.asarray(steps + 1j * steps[:, None])


def _wander(rng: Generator, start: complex, steps: int, stride: float) -> Points:
    turns = np.exp(1j * rng.normal(0, 0.4, steps).cumsum())
    return np.asarray(start + (stride * _heading(rng) * turns).cumsum())


def _polygon(points: Points, closed: bool = True) -> Path:
    return Path.polygon(np.column_stack([points.real, points.imag]), closed)


def _star(center: complex, radius: float, tips: int, skip: int) -> Path:
    return _polygon(center + radius * _ring(tips) ** skip)


def _cubics(points: Points, closed: bool) -> Path:
    verbs = [Verb.MOVE] + [Verb.CUBIC] * (len(points) // 3)
    if closed:
        verbs.append(Verb.CLOSE)
    return Path(np.array(verbs, np.uint8), np.column_stack([points.real, points.imag]))


def _petal(base: complex, reach: complex, width: float) -> Path:
    side = width * 1j
    outline = np.array([0, 0.3 + side * 0.6, 0.85 + side, 1, 0.85 - side, 0.3 - side * 0.6, 0])
    return _cubics(base + reach * outline, closed=True)


def _smooth(points: Points, closed: bool = False) -> Path:
    """A Catmull-Rom spline through the points."""
    p = np.pad(points, (1, 2), "wrap") if closed else np.pad(points, 1, "edge")
    controls = [p[1:-2] + (p[2:-1] - p[:-3]) / 6, p[2:-1] - (p[3:] - p[1:-2]) / 6, p[2:-1]]
    return _cubics(np.append(points[0], np.column_stack(controls)), closed)


def _blob(
    rng: Generator, center: complex, radius: float, wobble: float = 0.3, corners: int = 9
) -> Path:
    radii = radius * rng.uniform(1 - wobble, 1 + wobble, corners)
    return _smooth(center + radii * _ring(corners), closed=True)
