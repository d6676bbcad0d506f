"""Paths to the element stream: one byte for each move, segment and draw, and their points."""

from collections.abc import Sequence

import numpy as np

from gpuprobe.model.plan import Array
from gpuprobe.workloads.raster.geometry import POINTS_PER_VERB, Verb
from gpuprobe.workloads.raster.layout import Element


def element_stream(
    verbs: Array, points: Array, lengths: Sequence[int], stroked: Array, marks: Array
) -> tuple[Array, Array]:
    """Elements and their points, from all the draws' verbs and points, end to end.

    For each draw, `lengths` has its number of verbs and `marks` the bits for its first element.
    Segments of no length are dropped, so that all that remain have a direction, apart from dots.
    """
    counts = POINTS_PER_VERB[verbs]
    sources = np.cumsum(counts) - counts
    is_move = verbs == Verb.MOVE
    subpath_of = np.cumsum(is_move) - 1
    moves = np.flatnonzero(is_move)
    lasts = np.append(moves[1:], len(verbs))[: len(moves)] - 1
    stroke = np.repeat(stroked, lengths)[moves]

    places = np.ascontiguousarray(points).view(np.complex64).ravel()
    changes = np.append(0, np.cumsum(places[1:] != places[:-1]))
    ends = sources + counts - 1
    segments = np.flatnonzero(~is_move & (changes[ends] > changes[sources - 1]))
    drawn, firsts = np.unique(subpath_of[segments], return_index=True)
    empty = np.ones(len(moves), bool)
    empty[drawn] = False

    closed = (verbs[lasts] == Verb.CLOSE) & ~empty
    gap = places[ends[lasts]] != places[sources[moves]]
    dot = stroke & empty & (lasts > moves)
    returns = np.flatnonzero((closed | ~stroke) & gap | dot)
    # A closed stroke's last join needs the direction in which it set out.
    looped = (stroke & closed)[drawn]
    copies = segments[firsts[looped]]
    draw_starts = np.append(0, np.cumsum(lengths, dtype=int))

    # Each kind of element: the verb that it goes with, its rank there, its first point, its bits.
    kinds = [
        (draw_starts, 0, 0, np.append(marks, 0).astype(int) | Element.DRAW),
        (moves, 1, sources[moves], 1),
        (segments, 1, sources[segments], counts[segments] | Element.SEGMENT),
        (lasts[returns], 2, sources[moves[returns]], 1 | Element.SEGMENT),
        (lasts[drawn[looped]], 3, sources[copies], counts[copies]),
    ]
    verb, rank, source, tags = np.hstack([np.broadcast_arrays(*kind) for kind in kinds])
    order = np.argsort(4 * verb + rank, kind="stable")
    verb, source, tags = verb[order], source[order], tags[order]

    is_segment = tags & Element.SEGMENT > 0
    capped = np.zeros(len(tags), bool)
    capped[is_segment] = (stroke & ~closed)[subpath_of[verb[is_segment]]]
    tags[capped & ~np.roll(is_segment, 1)] |= Element.START_CAP
    tags[capped & ~np.roll(is_segment, -1)] |= Element.END_CAP

    owned = tags & Element.POINTS
    taken = np.repeat(source - (np.cumsum(owned) - owned), owned) + np.arange(owned.sum())
    return tags.astype("u1"), points[taken]
