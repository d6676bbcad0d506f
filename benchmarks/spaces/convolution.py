import numpy as np

TAPS = 11


def bindings(p, rng):
    side = p.n + TAPS - 1
    return {
        "picture": rng.random((side, side), np.float32),
        "weights": rng.random((TAPS, TAPS), np.float32),
        "result": np.zeros((p.n, p.n), np.float32),
    }


def workgroups(p):
    return p.n // (p.wx * p.tx), p.n // (p.wy * p.ty)


def operations(p):
    return 2 * (p.n * TAPS) ** 2
