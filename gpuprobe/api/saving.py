"""Writes what `render` and `report` return. A write that fails leaves the old file as it was."""

import io
from pathlib import Path

from PIL import Image

from gpuprobe.model.plan import Array
from gpuprobe.store.files import replace_file


def save_picture(pixels: Array, path: Path) -> None:
    Image.fromarray(pixels).save(png := io.BytesIO(), "png", compress_level=3)
    replace_file(path, png.getvalue())


def save_page(page: str, path: Path) -> None:
    replace_file(path, page.encode())
