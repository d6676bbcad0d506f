"""One input's variants as rows of numbers, so that a search can handle thousands at a time."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

import numpy as np
from jinja2 import nodes

from gpuprobe.experiment.conditions import Condition, column_of, holds_in, names_in
from gpuprobe.model.plan import Array
from gpuprobe.model.values import Value

Row = tuple[int, ...]
"""For each axis, the place of a variant's value. Numbers are in rising order."""
_MOST_BY_JINJA = 1 << 14


class Lattice:
    def __init__(
        self,
        axes: Mapping[str, Sequence[Value]],
        fixed: Mapping[str, Value],
        conditions: Sequence[Condition] = (),
    ) -> None:
        """`fixed` has the values of all else that the conditions may name."""
        self.is_ordered = [all(type(v) in (int, float) for v in each) for each in axes.values()]
        self.axes = {
            name: sorted(values) if ordered else [*values]
            for (name, values), ordered in zip(axes.items(), self.is_ordered, strict=True)
        }
        self.sizes = [len(each) for each in axes.values()]
        self._fixed, self._places = fixed, {name: place for place, name in enumerate(axes)}
        self._columns = {name: column_of(each) for name, each in self.axes.items()}
        self._tests: list[tuple[set[int], Callable[[Array], Array]]] = []
        """Each with the axes that it reads."""
        for each in conditions:
            self._tests += [
                (self._among(names_in(part)), partial(self._roughly, part)) for part in each.parts
            ]
            self._tests.append((self._among(each.names), partial(self._exactly, each)))
        self._rough: set[int] = set()
        """The parts of conditions that have needed Jinja, by their identity."""
        for part in (part for each in conditions for part in each.parts):
            self._roughly(part, self.array([self.row({})]))

    def values(self, row: Row) -> dict[str, Value]:
        return {name: each[at] for (name, each), at in zip(self.axes.items(), row, strict=True)}

    def row(self, values: Mapping[str, Value]) -> Row:
        """Each axis is at its first value, unless it is given another of its own."""
        places = ({v: at for at, v in enumerate(each)} for each in self.axes.values())
        return tuple(
            of.get(values.get(name, ""), 0) for name, of in zip(self.axes, places, strict=True)
        )

    def allowed(self, rows: Array) -> Array:
        """Those of the rows that `where` leaves."""
        for _, test in self._tests:
            rows = rows[test(rows)]
        return rows

    def draw(self, most: int, rng: np.random.Generator) -> tuple[Array, bool]:
        """Up to so many allowed rows, in a random order; and whether they are all that there are.

        Axis by axis, with each condition asked as soon as it can be. So conditions that leave
        almost nothing between them cost no more than the strictest does.
        """
        named = [axis for axes, _ in sorted(self._tests, key=lambda t: len(t[0])) for axis in axes]
        rows, is_whole = np.zeros((1, len(self.sizes)), np.int32), True
        waiting, unset = self._tests, [*dict.fromkeys([*named, *self._places.values()])]
        while True:
            for test in (test for axes, test in waiting if axes.isdisjoint(unset)):
                rows = rows[test(rows)]
            waiting = [each for each in waiting if not each[0].isdisjoint(unset)]
            if not unset:
                return rows[rng.permutation(len(rows))], is_whole
            size = self.sizes[axis := unset.pop(0)]
            count, most = len(rows) * size, min(most, _MOST_BY_JINJA) if self._rough else most
            picks = np.arange(count) if count <= most else rng.choice(count, most, replace=False)
            rows, is_whole = rows[picks // size], is_whole and count <= most
            rows[:, axis] = picks % size

    def neighbours(self, row: Row, reach: int) -> list[Row]:
        """The allowed rows that differ in one axis, by so many places at most; nearest first."""
        moves = [
            (abs(at - row[axis]) if self.is_ordered[axis] else 1, axis, at)
            for axis, size in enumerate(self.sizes)
            for at in range(max(row[axis] - reach, 0), min(row[axis] + reach + 1, size))
            if at != row[axis]
        ]
        rows = [(*row[:axis], at, *row[axis + 1 :]) for _, axis, at in sorted(moves)]
        return as_rows(self.allowed(self.array(rows)))

    def array(self, rows: Sequence[Row]) -> Array:
        return np.array(rows, int).reshape(len(rows), len(self.sizes))

    def _among(self, names: set[str]) -> set[int]:
        return {self._places[name] for name in names if name in self._places}

    def _roughly(self, part: nodes.Expr, rows: Array) -> Array:
        names = names_in(part)
        columns = {name: column_of([self._fixed[name]]) for name in names & self._fixed.keys()}
        for name in names & self._places.keys():
            columns[name] = self._columns[name][rows[:, self._places[name]]]
        if (holds := holds_in(part, columns)) is None:
            self._rough.add(id(part))
        return np.broadcast_to(True if holds is None else holds, len(rows))

    def _exactly(self, condition: Condition, rows: Array) -> Array:
        if self._rough.isdisjoint(map(id, condition.parts)):
            return np.ones(len(rows), bool)
        is_read = np.array([name in condition.names for name in self.axes], int)
        distinct, places = np.unique(rows * is_read, axis=0, return_inverse=True)
        holds = [condition.holds({**self._fixed, **self.values(row)}) for row in as_rows(distinct)]
        return np.array(holds, bool)[places.ravel()]


def as_rows(array: Array) -> list[Row]:
    return [*map(tuple, array.tolist())]
