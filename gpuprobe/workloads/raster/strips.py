"""Drawing a picture in strips, when one frame would need a larger buffer than the device has."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from gpuprobe.errors import InputError
from gpuprobe.model.plan import Array

_FEWEST_ROWS = 32


@dataclass(frozen=True)
class Strip:
    """Some rows of a canvas. It can stand as the renderer's `size`."""

    width: int
    height: int
    rows: range


class TooLarge(InputError):
    def __init__(self, message: str, strip: Strip) -> None:
        super().__init__(message)
        self.strip = strip


def draw_in_strips(draw: Callable[[object], Array], size: object) -> Array:
    """What `draw(size)` gives, or would if the device had room."""
    try:
        return draw(size)
    except TooLarge as refusal:
        whole = refusal.strip
        if len(whole.rows) <= _FEWEST_ROWS:
            raise
    half = len(whole.rows) // 2
    halves = (
        Strip(whole.width, whole.height, rows) for rows in (whole.rows[:half], whole.rows[half:])
    )
    return np.vstack([draw_in_strips(draw, strip) for strip in halves])
