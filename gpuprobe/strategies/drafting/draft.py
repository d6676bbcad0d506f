"""A first experiment for a shader, guessed from its declarations."""

import math
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from gpuprobe.model.values import Value
from gpuprobe.shader.interface import Interface
from gpuprobe.shader.languages import read_interface, wgsl_shader
from gpuprobe.shader.layout import Type
from gpuprobe.shader.paths import language_of
from gpuprobe.shader.wgsl.access import is_appended_to
from gpuprobe.shader.wgsl.reflect import Shader
from gpuprobe.shader.wgsl.tokens import ShaderError
from gpuprobe.strategies.drafting.guesses import Guess, Guesser
from gpuprobe.strategies.drafting.instructions import array_lengths
from gpuprobe.strategies.drafting.parameters import COUNT, constant_units, words
from gpuprobe.strategies.drafting.sizes import Grid, Length, Size, Unit, grids

GRID = "workgroups()"
"""The path of the guess that chooses the grid."""
_MOST_BYTES = 64 << 20
_ADDRESS_COST = 1 << 14
"""In bytes. The addresses of a table are resolved one by one."""


@dataclass(frozen=True)
class Source:
    """A shader, with all that its own build gives it."""

    path: Path
    entry: str | None = None
    defines: Mapping[str, Value] = field(default_factory=dict)
    include: Sequence[Path] = ()

    def read(self, values: Mapping[str, Value]) -> Interface:
        return read_interface(self.path, values, self.entry, self.defines, self.include)


@dataclass(frozen=True)
class Draft:
    source: Source
    interface: Interface
    size: Size
    inputs: Mapping[str, list[Value]]
    axes: Mapping[str, list[Value]]
    is_sized: bool
    """Whether the user gave the size, or arrays of a fixed length did."""
    tied: Mapping[str, Unit]
    """The constants that are a side or the number of elements, and so follow the size."""
    picks: Mapping[str, int] = field(default_factory=dict)
    lengths: Mapping[str, Length] = field(default_factory=dict)
    """With `picks`, as in Guesser."""
    spread: int = 1
    divisors: Sequence[str] = ()
    """With `spread`: axes that give each invocation more elements, so that the grid shrinks."""
    in_place: Sequence[str] = ()
    unordered: Sequence[str] = ()
    scratch: Sequence[str] = ()
    overrun: Sequence[str] = ()
    """The arrays that are indexed past their end, whatever was tried."""
    untouched: Sequence[str] = ()
    """The outputs that stay as they were, although it writes others."""
    offers: Mapping[str, list[Value]] = field(default_factory=dict)
    """The macros that were not made axes."""
    hazard: str | None = None
    """Why the host must not be run with its guesses."""

    @property
    def values(self) -> dict[str, Value]:
        return {name: values[0] for name, values in {**self.inputs, **self.axes}.items()}

    @property
    def n(self) -> int:
        return int(self.values[self.size.name])

    @cached_property
    def guesser(self) -> Guesser:
        return Guesser(self.interface, self.size, self.picks, self.lengths, self.in_place)

    @property
    def grid(self) -> Grid:
        return grids(self.size.dimensions)[self.picks.get(GRID, 0)]

    @property
    def across(self) -> int:
        """How many workgroups the grid has along x, but for its divisors."""
        unit, by_invocation = self.grid[0]
        span = self.interface.program.workgroup_size[0] if by_invocation else 1
        return math.ceil(self.size.of(unit, self.n) / (span * self.spread))

    @property
    def guesses(self) -> dict[str, Guess]:
        options = [*map(str, grids(self.size.dimensions))]
        return {GRID: Guess(options, False), **self.guesser.guesses}

    @property
    def step(self) -> int:
        """The least size that makes whole workgroups, which many kernels take for granted."""
        return math.lcm(*self.interface.program.workgroup_size[: self.size.dimensions])

    @property
    def sizes(self) -> list[int]:
        """The values of `size` that are worth trying, the smallest first."""
        if self.is_sized:
            return [self.n]
        # A kernel whose sides are constants is likely to take them in large tiles.
        usual = (128, 256) if self.size.dimensions == 2 and self.tied else self.size.usual
        if (step := self.step).bit_count() > 1 and step <= usual[0]:
            usual = tuple(n // step * step for n in usual)
        smaller = (usual[0] >> halvings for halvings in range(1, usual[0].bit_length()))
        fitting = [n for n in usual if self.at_size(n).fits]
        return fitting or [next((n for n in smaller if self.at_size(n).fits), 1)]

    @property
    def fits(self) -> bool:
        """Whether its data is of a modest size."""
        fixed = sum(each.type.size for each in self.interface.variables.values())
        textures = sum(each.kind.endswith("texture") for each in self.interface.program.bindings)
        arrays = sum(
            self.length(name)
            * (_ADDRESS_COST if each.element and each.element.pointee else each.stride)
            for name, tails in self.guesser.tails.items()
            for each in tails
        )
        return fixed + 16 * textures * self.size.of("count", self.n) + arrays <= _MOST_BYTES

    @property
    def capacity(self) -> int:
        """The most elements that a storage buffer has in arrays of a fixed length."""
        bindings = self.interface.program.bindings
        stored = [each.name for each in bindings if "storage" in each.layout.get("type", "")]
        return max((_capacity(self.interface.variables[name].type) for name in stored), default=1)

    def length(self, name: str) -> int:
        return self.lengths.get(name, Length()).at(self.size, self.n)

    def at_size(self, n: int) -> "Draft":
        sized: dict[str, list[Value]] = {} if self.is_sized else {self.size.name: [n]}
        sized |= {name: [self.size.of(unit, n)] for name, unit in self.tied.items()}
        return replace(self, inputs={**self.inputs, **sized})


def first_draft(source: Source, given: Mapping[str, Sequence[Value]]) -> Draft:
    """Every override starts as an input with its default. `given` values become axes."""
    values = {name: each[0] for name, each in given.items()}
    values = dict(_without_default(source, values)) | values
    values = _open_workgroup_sizes(source, values) | values
    interface = _with_all_bindings(source, values, given)
    overrides = {n: v for n, v in interface.overrides.items() if v is not None and n not in given}
    tied = _sizes_among(source, values, interface, overrides)
    sides = sorted((name for name in tied if tied[name] == "side"), key=lambda n: n.lower() != "n")
    name = next(iter(sides or tied), "problem_size" if "n" in overrides else "n")
    size = Size(name, max(_dimensions(interface), 2 if sides else 1))
    tied.pop(name, None)
    inputs: dict[str, list[Value]] = {name: list(given.get(name, [1]))}
    for name, value in overrides.items():
        # One whose default follows from another override has to go on following it.
        if name in values or not _is_derived(interface, name):
            # The shortest decimal that gives the same float32.
            inputs[name] = [float(f"{value:.7g}") if isinstance(value, float) else value]
    axes = {name: list(each) for name, each in given.items() if name != size.name}
    draft = Draft(source, interface, size, inputs, axes, size.name in given, tied)
    if interface.program.language == "wgsl":
        read = Shader.of(interface.program)
        draft = replace(
            draft, unordered=[n for n in interface.variables if is_appended_to(read, n)]
        )
    return draft.at_size(draft.sizes[-1])


def _with_all_bindings(
    source: Source, first: Mapping[str, Value], given: Mapping[str, Sequence[Value]]
) -> Interface:
    """The first variant's interface, with the bindings that only the others use."""
    interface = source.read(first)
    bindings = {each.name: each for each in interface.program.bindings}
    variables, aliases = dict(interface.variables), dict(interface.aliases)
    for name, values in given.items():
        for value in values[1:]:
            with suppress(ShaderError):
                other = source.read({**first, name: value})
                bindings = {each.name: each for each in other.program.bindings} | bindings
                aliases |= {n: own for n, own in other.aliases.items() if n not in variables}
                variables = {**other.variables, **variables}
    program = replace(interface.program, bindings=tuple(bindings.values()))
    return replace(interface, program=program, variables=variables, aliases=aliases)


def _without_default(source: Source, values: Mapping[str, Value]) -> Iterator[tuple[str, Value]]:
    if language_of(source.path) != "wgsl":
        return
    shader = wgsl_shader(source.path, values, source.entry, source.defines, source.include)
    for each in shader.module.all("override"):
        if "=" not in shader.tokens.texts[each.start : each.stop]:
            dtype = shader.constants.type_of(each).dtype or ""
            whole = 16384 if _names_a_size(each.name) else 16
            yield each.name, False if dtype == "bool" else 1.0 if "float" in dtype else whole


def _open_workgroup_sizes(source: Source, values: Mapping[str, Value]) -> dict[str, Value]:
    """Values for the constants that leave a workgroup at one invocation, as GLSL's do."""
    interface = source.read(values)
    if interface.program.language == "wgsl" or interface.program.workgroup_size != (1, 1, 1):
        return {}
    by_axis: dict[int, str] = {}
    for name, value in interface.overrides.items():
        if type(value) is int and value == 1 and name not in values:
            with suppress(ShaderError):
                shape = source.read({**values, name: 2}).program.workgroup_size
                by_axis |= {axis: name for axis in range(2) if shape[axis] > 1}
    return dict.fromkeys(by_axis.values(), 64 if len(by_axis) == 1 else 8)


def _names_a_size(override: str) -> bool:
    return override.lower() == "n" or bool(COUNT.fullmatch(words(override)))


def _sizes_among(
    source: Source,
    values: Mapping[str, Value],
    interface: Interface,
    overrides: Mapping[str, Value],
) -> dict[str, Unit]:
    """The constants that size the problem, rather than a workgroup or an invocation's arrays."""

    def shape(each: Interface) -> object:
        return each.program.workgroup_size, each.program.shared_bytes, array_lengths(each.program)

    whole = {name: value for name, value in overrides.items() if type(value) is int}
    found = {}
    for name, unit in constant_units(whole, interface.program.language == "wgsl").items():
        with suppress(ShaderError):
            if shape(source.read({**values, name: 2 * whole[name] + 2})) == shape(interface):
                found[name] = unit
    return {name: unit for name, unit in found.items() if not _is_derived(interface, name)}


def _is_derived(interface: Interface, name: str) -> bool:
    if interface.program.language != "wgsl":
        return False
    module = Shader.of(interface.program).module
    used = module.used_by(module.declarations[name])
    return sum(each.keyword == "override" for each in used) > 1


def _capacity(of_type: Type) -> int:
    if of_type.element and of_type.count and of_type.name.startswith("array"):
        return of_type.count * _capacity(of_type.element)
    return max((_capacity(member) for _, member in of_type.members.values()), default=1)


def _dimensions(interface: Interface) -> int:
    program = interface.program
    _, y, z = program.workgroup_size
    images = [b.layout["view_dimension"] for b in program.bindings if b.kind == "storage_texture"]
    if z > 1 or "3d" in images:
        return 3
    return 2 if y > 1 or {*images} - {"1d"} else 1
