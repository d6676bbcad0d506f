"""For every kernel here: n words in, and n words out."""

import numpy as np


def bindings(p, rng):
    return {"given": rng.integers(1 << 32, size=p.n, dtype="u4"), "result": np.zeros(p.n, "u4")}


def workgroups(p):
    return (p.n // p.wg,)
