"""The textures of an interface: its glyphs at their size on screen, and its pictures."""

from dataclasses import dataclass
from string import ascii_letters, digits

import numpy as np
from numpy.random import Generator
from PIL import Image, ImageDraw, ImageFont

from gpuprobe.model.plan import Array
from gpuprobe.workloads.raster.glyphs import bundled_fonts
from gpuprobe.workloads.ui.items import PICTURE

_CHARACTERS = ascii_letters + digits + " %"


@dataclass(frozen=True)
class Glyph:
    source: int
    box: tuple[int, ...]
    """From the pen's place on the baseline."""
    advance: float


Font = dict[str, Glyph]


def glyph_atlas(styles: list[tuple[str, float]]) -> tuple[Array, list[Font]]:
    """A row of glyphs for each font name and size in pixels, drawn from the font's outlines."""
    cell = 2 * int(max(size for _, size in styles)) + 4
    atlas = Image.new("L", (cell * len(_CHARACTERS), cell * len(styles)))
    draw, fonts = ImageDraw.Draw(atlas), []
    for row, (name, size) in enumerate(styles):
        face, font = ImageFont.truetype(bundled_fonts() / f"{name}.ttf", max(size, 1)), {}
        for column, character in enumerate(_CHARACTERS):
            x, y = column * cell, row * cell
            box = tuple(map(int, face.getbbox(character, anchor="ls")))
            draw.text((x - box[0], y - box[1]), character, 255, face, anchor="ls")
            font[character] = Glyph(x + (y << 16), box, face.getlength(character))
        fonts.append(font)
    return np.asarray(atlas)[..., None], fonts


def picture_atlas(count: int, rng: Generator) -> Array:
    """Landscapes side by side: a sky, a sun and ridges of hills."""
    y, x = (np.indices((PICTURE, PICTURE))[..., None] + 0.5) / PICTURE

    def over(below: Array, color: Array, depth: Array) -> Array:
        covered: Array = below + (color - below) * (depth * PICTURE + 0.5).clip(0, 1)
        return covered

    pictures = []
    for _ in range(count):
        sky = rng.uniform((40, 70, 150, 255), (120, 160, 240, 255))
        haze = rng.uniform((230, 140, 110, 255), (255, 220, 200, 255))
        land = rng.uniform((10, 40, 40, 255), (60, 90, 80, 255))
        picture = sky + (haze - sky) * (1.7 * y).clip(max=1)
        sun = 0.06 - np.hypot(x - rng.uniform(0.2, 0.8), y - 0.44)
        picture = over(picture, np.array([255, 246, 214, 255]), sun)
        for level, mist in [(0.5, 0.55), (0.56, 0.3), (0.63, 0)]:
            ridge = sum(np.sin(k * x + rng.uniform(0, 7)) * 0.12 / k for k in (5, 11, 23))
            picture = over(picture, land + (haze - land) * mist, y - level - ridge)
        pictures.append(picture)
    return np.hstack(pictures).round().astype(np.uint8)
