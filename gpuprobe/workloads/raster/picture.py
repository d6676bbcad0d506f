"""A scene as a finished picture."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

from gpuprobe.errors import InputError, Skip
from gpuprobe.model.plan import Array
from gpuprobe.workloads.raster.scenes import load_scene
from gpuprobe.workloads.raster.strips import draw_in_strips


def picture(frame: Callable[..., Array], scene: Any, size: object) -> Array:
    """RGBA with straight alpha. `frame(scene=, size=)` runs the renderer, and gives its image."""
    loaded = load_scene(scene, Path())
    size = "x".join(map(str, size)) if isinstance(size, tuple | list) else size
    try:
        image = draw_in_strips(lambda canvas: frame(scene=loaded, size=canvas), size).copy()
    except Skip as skip:
        raise InputError(f"cannot draw {scene}: {skip}") from None
    partial = image[..., 3] < 255
    colours, alpha = image[partial, :3] * 255.0, image[partial, 3:].clip(min=1)
    image[partial, :3] = np.rint(colours / alpha).clip(max=255)
    return image
