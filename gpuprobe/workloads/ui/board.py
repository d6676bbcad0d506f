"""A seeded interface: a board of cards, as dense as its number of items makes it."""

import math
from collections.abc import Iterator
from itertools import chain, count, islice
from typing import Any

import numpy as np

from gpuprobe.workloads.raster.gallery import WORDS
from gpuprobe.workloads.raster.scene import as_color
from gpuprobe.workloads.ui.atlases import Font, glyph_atlas, picture_atlas
from gpuprobe.workloads.ui.items import GRID, ITEM, PICTURE, Interface, Kind

_CARD = 240
"""The side of a card with its margin, in layout units."""
_CARD_ITEMS = 100
"""A few less than a card holds, so that the cards fit the canvas."""
_MOST_ZOOM = 4
"""Pixels to a unit on the densest screens. Fewer items leave some of the canvas empty."""
_PICTURES = 8
_ACCENTS = ["#2f6fed", "#e0573d", "#1f9d6b", "#8a4fd8"]

Item = tuple[Any, ...]


def board(items: int, width: int, height: int, seed: int = 0) -> Interface:
    cards = math.ceil(items / _CARD_ITEMS) or 1
    columns = max(range(1, cards + 1), key=lambda n: min(width / n, height / math.ceil(cards / n)))
    side = min(width / columns, height / math.ceil(cards / columns))
    layout = _Layout(min(side / _CARD, _MOST_ZOOM), seed)
    places = (divmod(number, columns) for number in count())
    endless = chain.from_iterable(layout.card(x * _CARD, y * _CARD) for y, x in places)
    listed = np.array(list(islice(endless, items)), ITEM)
    return Interface(width, height, (226, 230, 238), listed, layout.glyphs, layout.pictures)


class _Layout:
    def __init__(self, zoom: float, seed: int) -> None:
        self._zoom = zoom
        self._rng = np.random.default_rng(seed)
        styles = [("DejaVuSans", 10 * zoom), ("DejaVuSans-Bold", 12 * zoom)]
        self.glyphs, (self._body, self._bold) = glyph_atlas(styles)
        self.pictures = picture_atlas(_PICTURES, self._rng)

    def card(self, x: float, y: float) -> Iterator[Item]:
        rng, shape, text = self._rng, self._shape, self._text
        accent, progress, switched = rng.choice(_ACCENTS), rng.uniform(0.1, 1), rng.random() < 0.5
        yield shape(Kind.QUAD, x + 7, y + 9, 226, 227, "#1d243324", 13)
        yield shape(Kind.QUAD, x + 8, y + 8, 224, 224, "white", 12)
        yield shape(Kind.IMAGE, x + 20, y + 54, 200, 84, "white", 8)
        yield shape(Kind.IMAGE, x + 20, y + 17, 30, 30, "white", 15)
        yield shape(Kind.CIRCLE, x + 40, y + 37, 12, 12, "white")
        yield shape(Kind.CIRCLE, x + 42, y + 39, 8, 8, accent)
        for dot in range(3):
            yield shape(Kind.CIRCLE, x + 204 + 6 * dot, y + 26, 3.5, 3.5, "#7a8499")
        yield shape(Kind.QUAD, x + 176, y + 116, 38, 16, "#00000080", 8)
        yield from text(f"{int(100 * progress)}%", x + 184, y + 128, self._body, "white")
        yield shape(Kind.QUAD, x + 20, y + 182, 200, 5, "#e2e6ee", 2.5)
        yield shape(Kind.QUAD, x + 20, y + 182, 200 * progress, 5, accent, 2.5)
        yield shape(Kind.QUAD, x + 20, y + 197, 72, 24, accent, 6)
        yield shape(Kind.QUAD, x + 184, y + 199, 36, 20, accent if switched else "#c3c9d6", 10)
        yield shape(Kind.CIRCLE, x + (202 if switched else 186), y + 201, 16, 16, "white")
        yield from text("Open", x + 39, y + 213.5, self._bold, "white")
        yield from text(self._words(13).title(), x + 58, y + 30, self._bold, "#1d2433")
        yield from text(self._words(16), x + 58, y + 44, self._body, "#7a8499")
        for line in (156, 171):
            yield from text(self._words(27), x + 20, y + line, self._body, "#3c465c")

    def _shape(
        self, kind: Kind, x: float, y: float, w: float, h: float, color: str, radius: float = 0
    ) -> Item:
        x, y, w, h, radius = (round(n * self._zoom * GRID) / GRID for n in (x, y, w, h, radius))
        source = PICTURE * self._rng.integers(_PICTURES) if kind == Kind.IMAGE else 0
        return (x, y, x + w, y + h), kind, _packed(color), radius, source

    def _text(self, text: str, x: float, y: float, font: Font, color: str) -> Iterator[Item]:
        x, y, rgba = x * self._zoom, round(y * self._zoom), _packed(color)
        for character in text:
            glyph, pen = font[character], round(x)
            left, top, right, bottom = glyph.box
            if character != " ":
                box = (pen + left, y + top, pen + right, y + bottom)
                yield box, Kind.GLYPH, rgba, 0, glyph.source
            x += glyph.advance

    def _words(self, letters: int) -> str:
        """Words of so many letters in all."""
        words: list[str] = []
        for word in self._rng.permutation(WORDS.split()):
            if len(word) <= letters:
                words.append(word)
                letters -= len(word)
        return " ".join(words)


def _packed(color: str) -> int:
    return int.from_bytes(bytes(round(255 * channel) for channel in as_color(color)), "little")
