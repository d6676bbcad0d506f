"""Transforms and paths, and a pen that builds the paths."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray


class Transform(NamedTuple):
    """(x, y) -> (a x + c y + e, b x + d y + f), as in SVG. `s @ t` applies t first."""

    a: float = 1.0
    b: float = 0.0
    c: float = 0.0
    d: float = 1.0
    e: float = 0.0
    f: float = 0.0

    def __matmul__(self, inner: "Transform") -> "Transform":
        a, b, c, d, e, f = self
        p, q, r, s, x, y = inner
        return Transform(
            a * p + c * q, b * p + d * q, a * r + c * s, b * r + d * s,
            a * x + c * y + e, b * x + d * y + f,
        )  # fmt: skip

    def translate(self, x: float, y: float) -> "Transform":
        return self @ Transform(e=x, f=y)

    def scale(self, x: float, y: float | None = None) -> "Transform":
        return self @ Transform(a=x, d=x if y is None else y)

    def rotate(self, degrees: float) -> "Transform":
        cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        return self @ Transform(cos, sin, -sin, cos)

    @property
    def determinant(self) -> float:
        return self.a * self.d - self.b * self.c

    def inverse(self) -> "Transform":
        adjugate = (self.d, -self.b, -self.c, self.a)
        return Transform(*(x / self.determinant for x in adjugate)).translate(-self.e, -self.f)

    def apply(self, points: NDArray[np.float64]) -> NDArray[np.float64]:
        matrix = np.array(self, np.float64).reshape(3, 2)
        moved: NDArray[np.float64] = points @ matrix[:2] + matrix[2]
        return moved


IDENTITY = Transform()


class Verb(IntEnum):
    MOVE = 0
    LINE = 1
    QUAD = 2
    CUBIC = 3
    CLOSE = 4


POINTS_PER_VERB = np.array([1, 1, 2, 3, 0])


@dataclass(slots=True, eq=False)
class Path:
    """Subpaths, each starting with a MOVE, also after a CLOSE. A fill closes the open ones.

    Stroked, a subpath of zero length is a dot with its caps, and a MOVE alone is nothing.
    """

    verbs: NDArray[np.uint8]
    points: NDArray[np.float64]
    """Shape (n, 2): `POINTS_PER_VERB` rows for each verb in turn."""

    @staticmethod
    def polygon(points: ArrayLike, closed: bool = True) -> "Path":
        corners = np.array(points, np.float64).reshape(-1, 2)
        verbs = [Verb.MOVE] + [Verb.LINE] * (len(corners) - 1)
        if closed:
            verbs.append(Verb.CLOSE)
        return Path(np.array(verbs if len(corners) else [], np.uint8), corners)

    @staticmethod
    def rect(x: float, y: float, width: float, height: float) -> "Path":
        return Path.polygon([(x, y), (x + width, y), (x + width, y + height), (x, y + height)])

    @staticmethod
    def circle(x: float, y: float, radius: float) -> "Path":
        k = 4 / 3 * math.tan(math.pi / 8)
        quarter = np.array([1 + k * 1j, k + 1j, 1j])
        ring = np.concatenate([[1], *(quarter * 1j**turn for turn in range(4))]) * radius
        verbs = np.array([Verb.MOVE, *[Verb.CUBIC] * 4, Verb.CLOSE], np.uint8)
        return Path(verbs, np.column_stack([x + ring.real, y + ring.imag]))

    @staticmethod
    def join(paths: Iterable["Path"]) -> "Path":
        """One path with all the subpaths of these."""
        parts = [Pen().path(), *paths]
        verbs, points = [part.verbs for part in parts], [part.points for part in parts]
        return Path(np.concatenate(verbs), np.concatenate(points))

    def transformed(self, transform: Transform) -> "Path":
        return Path(self.verbs, transform.apply(self.points))


class Pen:
    """Builds a path: `Pen().move(0, 0).line(9, 0).quad(9, 9, 0, 9).close().path()`."""

    def __init__(self) -> None:
        self._verbs: list[Verb] = []
        self._coordinates: list[float] = []
        self._start = (0.0, 0.0)

    def move(self, x: float, y: float) -> Self:
        self._start = (x, y)
        return self._add(Verb.MOVE, x, y)

    def line(self, x: float, y: float) -> Self:
        return self._add(Verb.LINE, x, y)

    def quad(self, x1: float, y1: float, x: float, y: float) -> Self:
        return self._add(Verb.QUAD, x1, y1, x, y)

    def cubic(self, x1: float, y1: float, x2: float, y2: float, x: float, y: float) -> Self:
        return self._add(Verb.CUBIC, x1, y1, x2, y2, x, y)

    def close(self) -> Self:
        return self._add(Verb.CLOSE)

    def path(self) -> Path:
        points = np.array(self._coordinates, np.float64).reshape(-1, 2)
        return Path(np.array(self._verbs, np.uint8), points)

    def _add(self, verb: Verb, *coordinates: float) -> Self:
        if verb != Verb.MOVE and self._verbs[-1:] in ([], [Verb.CLOSE]):
            self.move(*self._start)
        self._verbs.append(verb)
        self._coordinates += coordinates
        return self
