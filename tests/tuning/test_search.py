"""The part that proposes variants, without a device."""

import math
import random
import tracemalloc
from itertools import product

import numpy as np
import pytest

from gpuprobe.experiment.conditions import Condition
from gpuprobe.experiment.lattice import Lattice, as_rows
from gpuprobe.strategies.tuning.search import Search
from gpuprobe.strategies.tuning.suspects import Suspects


def lattice(axes, *where, **fixed):
    return Lattice(axes, fixed, [Condition(text, axes | fixed, "test", 60) for text in where])


def searched(space, time_of, most, seed=0):
    search = Search(space, seed)
    while len(search.ratios) < most and not search.is_over:
        for row in search.ask(8):
            assert row not in search.ratios
            search.tell(row, time_of(**space.values(row)))
    return search


def random_expression(rng, depth):
    if not depth:
        return rng.choice(["a", "b", "on", "n", "2", "3", "0.5", "(mode == 'x')", "(a is even)"])
    left, right = (random_expression(rng, rng.randrange(depth)) for _ in range(2))
    forms = ["{} + {}", "{} - {}", "{} * {}", "{} % 3 + {}", "-{} // 2 - {}", "{} / 4 * {}"]
    forms += ["{} < {}", "1 <= {} <= {}", "{} != {}", "{} and {}", "{} or {}", "not {} or {}"]
    forms += ["{} in [1, {}]", "{} not in (2, {})", "{} ** 2 > {}", "[{}, {}] | max"]
    forms += ["{} | abs - {}", "{} is divisibleby 2 or {}"]
    return f"({rng.choice(forms).format(left, right)})"


def test_conditions_on_many_rows_agree_with_jinja():
    axes = {"a": [4, -1, 0, 3], "b": [0.5, 2.0], "on": [True, False], "mode": ["x", "y", 7]}
    rng = random.Random(0)
    for _ in range(150):
        text = random_expression(rng, 3)
        condition, space = Condition(text, axes | {"n": 3}, "test", 60), lattice(axes, text, n=3)
        everything = product(*map(range, space.sizes))
        wanted = [row for row in everything if condition.holds(space.values(row) | {"n": 3})]
        rows, is_whole = space.draw(48, np.random.default_rng(0))
        assert (sorted(as_rows(rows)), is_whole) == (wanted, True), text


def test_numbers_beyond_a_float_are_not_rounded():
    space = lattice({"a": [*range(1, 30)]}, "(a * 2 ** 60 + a) % 7 == 1")
    found = {space.values(row)["a"] for row in as_rows(space.draw(64, np.random.default_rng(0))[0])}
    assert found == {a for a in range(1, 30) if (a * 2**60 + a) % 7 == 1}


@pytest.mark.parametrize(
    "where",
    [
        ["a == b and b == c", "c == d", "d == e", "e == f", "f == g"],
        ["(a + 10*b + 100*c + 1000*d + 10000*e + 100000*f + 3*g + 5*h + 7*i) % 1000000 == 777"],
    ],
)
def test_one_combination_in_a_million_is_found(where):
    space = lattice({name: [*range(10)] for name in "abcdefghi"}, *where)
    search = searched(space, lambda **values: 1 + sum(values.values()), 2)
    assert len(search.ratios) >= 2
    assert all(eval(text, space.values(row)) for row in search.ratios for text in where)


@pytest.mark.parametrize("where", ["a + b != 5", "a == 2 and b == 2", "a > 99"])
def test_a_small_space_is_tried_whole(where):
    space = lattice({"a": [*range(7)], "b": [*range(6)], "c": ["p", "q"]}, where)
    search = searched(space, lambda a, b, c: math.inf if a == 3 else 1 + a * b, 1000)
    assert len(search.ratios) == 2 * sum(eval(where) for a in range(7) for b in range(6))


def test_the_best_of_a_billion_is_approached_in_little_memory():
    goal = dict(zip("abcdefghi", [3, 8, 1, 5, 5, 0, 9, 2, 6], strict=True))

    def time_of(**values):
        steps = sum(abs(values[name] - goal[name]) for name in goal)
        return math.inf if values["a"] + values["b"] > 13 else 1.1**steps

    tracemalloc.start()
    search = searched(lattice({name: [*range(10)] for name in goal}), time_of, 240)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert min(search.ratios.values()) < 1.1**2.5  # A random one is some 30 steps away.
    assert peak < 40 << 20


def test_a_wary_search_seldom_hangs():
    space = lattice({name: [*range(8)] for name in "abcdef"})
    search = Search(space)
    for row in search.ask(8) + [(0,) * 6] + [None] * 100:
        row = row or search.ask(1, is_wary=True)[0]
        hangs = row[0] % 2 or row[1] > 4  # Two in three do.
        (search.hangs.faulty if hangs else search.hangs.sound).append(row)
        search.tell(row, math.inf if hangs else 50 - sum(row))
    assert len(search.hangs.faulty) <= 8 + 7
    assert min(search.ratios.values()) < 25


def test_suspects_share_what_the_faulty_have_and_the_sound_lack():
    suspects, rows = Suspects(), np.array([*product(range(3), repeat=3)])
    suspects.sound, suspects.faulty = [(0, 0, 0), (1, 1, 1)], [(2, 0, 1)]
    assert not suspects.among(rows).any()
    suspects.faulty += [(2, 1, 0), (0, 2, 2), (1, 2, 2)]
    assert suspects.among(rows).tolist() == [a == 2 or b == c == 2 for a, b, c in rows]
