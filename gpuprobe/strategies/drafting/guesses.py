"""Values that a shader's bindings might take, as Python for a host file."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from gpuprobe.model.plan import Binding
from gpuprobe.shader.interface import Interface
from gpuprobe.shader.layout import Type
from gpuprobe.shader.wgsl.access import Access
from gpuprobe.workloads.kernel.textures import texel_of

COUNT = re.compile(r"(?i)len|length|count|total|elements|num\w+|n_\w+|\w+_?(count|len|length)")
_SIZE = re.compile(r"(?i)[nmk]|size|dims?|shape|extent|resolution")
_SIDE = re.compile(r"(?i)[wh]|\w*(width|height)|rows|cols|columns|pitch")
_OFFSET = re.compile(r"(?i)\w*offset\w*")


@dataclass(frozen=True)
class Guess:
    """What one number or array may be, the likeliest first."""

    options: Sequence[str]
    is_data: bool
    """Unlike a parameter, it is left at its likeliest for as long as that serves."""


@dataclass
class Guesser:
    interface: Interface
    n: str
    """The expression for the grid's side."""
    dimensions: int
    picks: Mapping[str, int]
    """Which option each guess takes, by its path; by default, the first."""
    growth: Mapping[str, int]
    """How many elements a binding's array has for each invocation; by default, one."""
    guesses: dict[str, Guess] = field(default_factory=dict)
    """Those that `value` has come across."""

    @property
    def _count(self) -> str:
        return self.n if self.dimensions == 1 else f"{self.n}**{self.dimensions}"

    @property
    def _side(self) -> str:
        """That of a square with an element for each invocation."""
        return f"math.isqrt({self.n})" if self.dimensions == 1 else self.n

    def size(self, n: int) -> int:
        """About how many bytes all bindings take."""
        total = 0
        for name, variable in self.interface.variables.items():
            tail = variable.type.tail
            each = tail[1].stride * self.growth.get(name, 1) if tail else 16
            total += variable.type.size + each * n**self.dimensions
        return total

    def value(self, binding: Binding, indent: str) -> str:
        variable = self.interface.variables[binding.name]
        blank = variable.access == Access.WRITE
        if binding.kind == "sampler":
            return '"linear"'
        if binding.kind == "buffer":
            return self._value(binding.name, variable.type, [], blank, indent)
        dtype, channels = texel_of(binding)
        shape = [self._side, self._side, str(channels)]
        return self._array(binding.name, dtype.name, shape, blank, False)

    def _value(self, path: str, of_type: Type, shape: list[str], blank: bool, indent: str) -> str:
        is_vector = not shape and of_type.name.startswith("vec")
        times = self.growth.get(path.partition(".")[0], 1)
        length = self._count if times == 1 else f"{times} * {self._count}"
        while of_type.element:
            shape, of_type = [*shape, str(of_type.count or length)], of_type.element
        if of_type.members:
            inner = indent + " " * 4
            members = (
                f'{inner}"{key}": {self._value(f"{path}.{key}", member, shape, blank, inner)},\n'
                for key, (_, member) in of_type.members.items()
            )
            return f"{{\n{''.join(members)}{indent}}}"
        assert of_type.dtype
        is_atomic = of_type.name.startswith("atomic")
        if shape and not is_vector:
            return self._array(path, of_type.dtype, shape, blank, is_atomic)
        number = "0" if blank else self._number(path, of_type.dtype, is_atomic)
        return f"[{number}] * {shape[0]}" if shape else number

    def _number(self, path: str, dtype: str, is_atomic: bool) -> str:
        name = path.rpartition(".")[2]
        if "float" in dtype:
            return self._pick(path, ["1.0", "0.5", "0.01", f"float({self._side})", "0.0"], False)
        if _OFFSET.fullmatch(name):
            return "0"
        likeliest = "1"
        if is_atomic:
            likeliest = "0"
        elif _SIDE.fullmatch(name):
            likeliest = self._side
        elif _SIZE.fullmatch(name):
            likeliest = self.n
        elif COUNT.fullmatch(name):
            likeliest = self._count
        others = [self._count, self._side, "1", "0", "4", f"{self._count} // 4"]
        return self._pick(path, [likeliest, *others], is_atomic)

    def _array(self, path: str, dtype: str, shape: list[str], blank: bool, is_atomic: bool) -> str:
        size = shape[0] if len(shape) == 1 else f"({', '.join(shape)})"
        zeros = f"np.zeros({size}, np.{dtype})"
        if blank:
            return zeros
        if "float" in dtype:
            draws = f"random({size})", f"normal(size={size})", f"uniform(0, {self._side}, {size})"
            return self._pick(path, [f"rng.{each}.astype(np.{dtype})" for each in draws], True)
        bits = int(dtype.rpartition("int")[2]) - dtype.startswith("int")
        # At first small and never zero, since they may be indices, trip counts or divisors.
        ranges = ["1, 128" if bits <= 8 else "1, 16", f"0, 2**{bits}"]
        ranges += [f"0, {self._count}"] if bits > 16 else []
        options = [f"rng.integers({each}, {size}, np.{dtype})" for each in ranges]
        return self._pick(path, [zeros, *options] if is_atomic else [*options, zeros], True)

    def _pick(self, path: str, options: Sequence[str], is_data: bool) -> str:
        guess = self.guesses[path] = Guess(list(dict.fromkeys(options)), is_data)
        return guess.options[self.picks.get(path, 0)]
