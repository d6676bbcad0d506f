"""Puts the rows of an output whose order is of no matter into one order."""

from collections.abc import Iterator

import numpy as np

from gpuprobe.model.plan import Array
from gpuprobe.model.structs import members


def in_order(output: Array) -> Array:
    """A copy, with the rows of each list in it sorted."""
    ordered = output.copy()
    for rows in _lists(ordered):
        # Whole numbers decide first, since rounding cannot move them.
        columns = sorted(_columns(rows), key=lambda column: column.dtype.kind == "f")
        # The quick way gives every NaN the same bits, and poison would no longer show.
        if columns[1:] or np.isnan(columns[0]).any():
            rows[...] = rows[np.lexsort(columns[::-1])]
        else:
            rows.sort(axis=0)
    return ordered


def paired(actual: Array, expected: Array) -> Array:
    """Of two sorted outputs: `actual`, with the rows that rounding made change places put back."""
    from scipy.spatial import KDTree  # Slow to load, and seldom needed.

    actual = actual.copy()
    for rows, wanted in zip(_lists(actual), _lists(expected), strict=True):
        # On a logarithmic scale, so that small columns count as much as large ones.
        found, sought = _logarithmic(rows), _logarithmic(wanted)
        [odd] = np.nonzero((found != sought).any(axis=1))
        # The search is slow where rows have no near partner, and cannot help there.
        near = np.allclose(np.sort(found, axis=0), np.sort(sought, axis=0), atol=0.1)
        if odd.size and found.shape[1] > 1 and near:
            # Equal rows go as one, or all of them would claim the same partner.
            kinds, kind_of = np.unique(sought[odd], axis=0, return_inverse=True)
            nearest = KDTree(kinds).query(found[odd])[1]
            rows[odd[np.argsort(kind_of, kind="stable")]] = rows[odd[np.argsort(nearest)]]
    return actual


def _lists(output: Array) -> Iterator[Array]:
    """The output itself or, of a single struct, each array in it."""
    if output.ndim:
        yield output
    else:
        for name in output.dtype.names or ():
            yield from _lists(output[name])


def _columns(rows: Array) -> list[Array]:
    return [column for each in members(rows).values() for column in each.reshape(len(rows), -1).T]


def _logarithmic(rows: Array) -> Array:
    with np.errstate(all="ignore"):
        table = np.nan_to_num(np.stack(_columns(rows), 1, dtype="f8"), posinf=1e100, neginf=-1e100)
        return np.asarray(np.arcsinh(table / (np.median(np.abs(table), axis=0) + 1e-30)))
