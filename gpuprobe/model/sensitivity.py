"""Moving a kernel's inputs a little, and what that does to its outputs."""

import os
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial

import numpy as np

from gpuprobe.model.plan import Array
from gpuprobe.model.structs import floats
from gpuprobe.model.tolerance import widened

_NUDGES = {"float16": 2**-5, "float32": 2**-11, "float64": 2**-28}
"""By the output's type. Far beyond rounding, or a long sum would not notice."""
_LEAST_NUDGE_ULPS = 4
_LONG = 64
_ROWS = 1 << 17


def nudge_size(inputs: Iterable[Array], outputs: Iterable[Array]) -> float | None:
    """The relative step for these arrays; None unless both sides have floats."""
    least = [_LEAST_NUDGE_ULPS * np.finfo(v.dtype).eps for a in inputs for v in floats(a).values()]
    wanted = [_NUDGES[v.dtype.name] for a in outputs for v in floats(a).values()]
    return float(max(*least, *wanted)) if least and wanted else None


def nudged(data: Array, size: float, rng: np.random.Generator) -> tuple[Array, Array]:
    """Two copies, with each float moved by a random part of `size`, one way and the other."""
    up, down = data.flatten(), data.flatten()
    for rising, falling in zip(floats(up).values(), floats(down).values(), strict=True):
        most = int(size / float(np.finfo(rising.dtype).eps))
        steps = rng.integers(-most, most, rising.shape, f"i{rising.itemsize}", endpoint=True)
        are_whole = rising.size >= _LONG and not any(
            any(_in_parts(_has_fractions, part)) for part in (rising[:_LONG], rising)
        )
        _in_parts(partial(_move_apart, are_whole), rising, falling, steps)
    return up.reshape(data.shape), down.reshape(data.shape)


def _has_fractions(values: Array) -> bool:
    return bool((values - np.rint(values)).any())


def _move_apart(are_whole: bool, rising: Array, falling: Array, steps: Array) -> None:
    bits = rising.view(steps.dtype)
    if are_whole:  # Whole numbers throughout are data.
        steps = steps * (rising != 0)
    else:
        # Those among fractions may be counts or flags. And a fraction may scale an index, so what
        # is below a power of two stays below it.
        ones = (1 << np.finfo(rising.dtype).nmant) - 1
        room = np.minimum(bits & ones, ~bits & ones) * (abs(rising - np.rint(rising)) > 0)
        steps = steps.clip(-room, room)
    bits += steps
    falling.view(steps.dtype)[...] -= steps


@dataclass(frozen=True, eq=False)
class Response:
    """Of one array of floats, flattened. Each figure is the largest that any pair of runs gave."""

    centre: Array
    """With the inputs as they are."""
    slope: Array
    """How far it moves, over the relative step."""
    change_slope: Array
    """The same for its difference from the input that it is a small change of."""
    noise: Array
    """How far it is from moving equally both ways."""
    jump: Array

    @classmethod
    def still(cls, values: Array) -> "Response":
        centre = widened(values).reshape(-1)
        return cls(centre, *np.zeros((4, centre.size), centre.dtype))

    def add_pair(self, ends: Sequence[Array], moves: Sequence[Array], size: float) -> None:
        """`ends` are its values in the two runs; `moves`, how far that input was moved, if any."""

        def slope(up: Array, down: Array) -> Array:
            # The smaller side, as a branch that flips does so on one side only.
            return np.asarray(np.nan_to_num(np.minimum(abs(up), abs(down)) * (2 / size), posinf=0))

        def add(part: Response, up: Array, down: Array, *moved: Array) -> None:
            up, down = widened(up) - part.centre, widened(down) - part.centre
            np.fmax(part.slope, slope(up, down), out=part.slope)
            np.fmax(part.noise, abs(up + down), out=part.noise)
            np.fmax(part.jump, np.fmax(abs(up), abs(down)), out=part.jump)
            if moved:
                own = slope(up - moved[0], down - moved[1])
                np.fmax(part.change_slope, own, out=part.change_slope)

        _in_parts(add, self, *(each.reshape(-1) for each in [*ends, *moves]))

    def __len__(self) -> int:
        return len(self.centre)

    def __getitem__(self, part: slice) -> "Response":
        return Response(*(each[part] for each in vars(self).values()))


def _in_parts(work: Callable[..., object], *arrays: Array | Response) -> list[object]:
    """Works on a few rows at a time, on all cores. Large temporary arrays cost more to allocate
    than to compute."""

    @np.errstate(all="ignore")
    def on(start: int) -> object:
        return work(*(each[start : start + _ROWS] for each in arrays))

    with ThreadPoolExecutor(os.cpu_count()) as threads:
        return [*threads.map(on, range(0, len(arrays[0]), _ROWS))]
