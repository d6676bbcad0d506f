import numpy as np


def bindings(p, rng):
    a, b = rng.standard_normal((2, p.n, p.n), np.float32)
    return {"a": a, "b": b, "c": np.zeros((p.n, p.n), np.float32)}


def workgroups(p):
    return p.n // (p.wx * p.tx), p.n // (p.wy * p.ty)


def expected(p, inputs):
    return {"c": inputs["a"].astype(np.float64) @ inputs["b"]}


def operations(p):
    return 2 * p.n**3
