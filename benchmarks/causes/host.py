"""Data for each kernel here, and for its fixes, whose names begin as its own does."""

import math
from pathlib import Path
from typing import NamedTuple

import numpy as np


class Shape(NamedTuple):
    bits: int
    """The logarithm of the number of elements, on hardware."""
    source: str = "values"
    result: str = "f4"
    each: int = 1
    """Elements for each invocation."""
    square: bool = False


SHAPES = {
    "brighten": Shape(22, square=True),
    "brightest": Shape(22, "words", "u4"),
    "chase": Shape(19, "words", "u4"),
    "chunks": Shape(23, "words", "u4", each=32),
    "columns": Shape(22, result="u4", each=8),
    "decay": Shape(20),
    "digits": Shape(20, "words", "u4"),
    "distinct": Shape(19, "words", "u4"),
    "exits": Shape(20),
    "gram": Shape(22, each=4),
    "histogram": Shape(20, result="u4"),
    "horner": Shape(20),
    "materials": Shape(20),
    "narrow": Shape(17),
    "orbit": Shape(20),
    "palette": Shape(20, "words"),
    "parity": Shape(18, "words", "u4"),
    "particles": Shape(21),
    "ragged": Shape(20, "words", "u4"),
    "rare": Shape(21, "words", "u4"),
    "reverse": Shape(22, "words", "u4"),
    "rows": Shape(20, "words", "u4"),
    "scale": Shape(24, each=4),
    "serial": Shape(22, "words", "u4"),
    "series": Shape(20),
    "shuffle": Shape(18, "words", "u4"),
    "skinning": Shape(21),
    "smooth": Shape(24, square=True),
    "tally": Shape(18, "words", "u4"),
    "tiles": Shape(22, each=4, square=True),
    "transpose": Shape(22, square=True),
    "tree": Shape(22, "words", "u4"),
    "walk": Shape(21),
}


def chosen(p):
    name = Path(p.shader).name.partition(".")[0]
    return name, SHAPES[name], (1 << SHAPES[name].bits) // p.shrink


def bindings(p, rng):
    name, shape, n = chosen(p)
    is_float = shape.source == "values"
    source = rng.random(n, "f4") if is_float else rng.integers(1 << 32, size=n, dtype="u4")
    results = {"brightest": 1, "chunks": n // 8192, "columns": 64, "histogram": 16}
    results |= {"rows": n // 32, "serial": n // 256, "tally": n // 128, "tree": n // 256}
    data = {shape.source: source, "result": np.zeros(results.get(name, n), shape.result)}
    match name:
        case "columns" if "without-uncoalesced" in p.shader:
            data["values"] = source[::8].copy()
        case "digits":
            data["base"] = 16
        case "palette":
            data["palette"] = rng.random((256, 4), "f4")
        case "particles" if "without-uncoalesced" not in p.shader:
            particles = np.zeros((n, 8), "f4")
            particles[:, 3] = data.pop("values")
            data["particles"] = particles
        case "ragged":
            data["lengths"] = np.where(source % 16 == 0, 512, 8).astype("u4")
            if "without-imbalance" in p.shader:
                data["order"] = np.argsort(data["lengths"], kind="stable")[::-1].astype("u4")
        case "rows":
            data["lengths"] = np.where(np.arange(n // 32) % 32 == 0, 8192, 2).astype("u4")
    return data


def workgroups(p):
    name, shape, n = chosen(p)
    width, height, _ = p.workgroup_size
    if name == "walk":
        return (p.groups,)
    if shape.square:
        return math.isqrt(n) // width, math.isqrt(n) // (height * shape.each)
    return (n // (width * height * shape.each),)
