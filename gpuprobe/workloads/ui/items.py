"""What the UI shader reads: a list of items in painting order, and two atlases."""

from dataclasses import dataclass
from enum import IntEnum

import numpy as np

from gpuprobe.model.plan import Array

PICTURE = 128
"""The side of one picture in their atlas, in texels."""
GRID = 4
"""Boxes and radii are whole quarters of a pixel, which keeps the shader's arithmetic exact."""


class Kind(IntEnum):
    QUAD = 0
    CIRCLE = 1
    IMAGE = 2
    GLYPH = 3


ITEM = np.dtype(
    [
        ("box", "f4", 4),  # left, top, right and bottom, in pixels
        ("kind", "u4"),
        ("color", "u4"),  # RGBA from the low byte up, straight; an image takes only the alpha
        ("radius", "f4"),  # of a quad's or an image's corners
        ("source", "u4"),  # an image's or a glyph's top left texel in its atlas: x + (y << 16)
    ]
)


@dataclass(frozen=True, eq=False)
class Interface:
    width: int
    height: int
    background: tuple[int, int, int]
    items: Array
    glyphs: Array
    """(height, width, 1) bytes of coverage. A glyph's box is on whole pixels, a texel to each."""
    pictures: Array
    """(height, width, 4) bytes. A picture is scaled to cover its item's box."""
