"""A first experiment and host file for a shader, guessed from its declarations."""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from gpuprobe.model.values import Value
from gpuprobe.shader.interface import Interface
from gpuprobe.shader.languages import language_of, read_interface
from gpuprobe.shader.templates import render
from gpuprobe.shader.wgsl.access import Access, is_appended_to
from gpuprobe.shader.wgsl.reflect import Shader
from gpuprobe.shader.wgsl.tokens import ShaderError, Tokens
from gpuprobe.strategies.drafting.guesses import COUNT, Guess, Guesser

_SIZES = {1: (1024, 4096, 16384), 2: (32, 64, 128), 3: (16, 32)}
"""By the grid's dimensions. Small, since a kernel's work may grow with the square of its size."""
_MOST_BYTES = 64 << 20
_GRID_BUILTINS = ("global_invocation_id", "workgroup_id")


@dataclass
class Draft:
    shader: Path
    entry: str | None
    interface: Interface
    dimensions: int
    size: str
    """The input that sizes the arrays and the grid."""
    inputs: dict[str, list[Value]]
    axes: dict[str, list[Value]] = field(default_factory=dict)
    divisors: list[str] = field(default_factory=list)
    """Axes that give each invocation more elements, so that the grid shrinks."""
    in_place: list[str] = field(default_factory=list)
    unordered: list[str] = field(default_factory=list)
    scratch: list[str] = field(default_factory=list)
    overrun: list[str] = field(default_factory=list)
    """The arrays that are indexed past their end, whatever was tried."""
    picks: dict[str, int] = field(default_factory=dict)
    growth: dict[str, int] = field(default_factory=dict)
    """With `picks`, as in Guesser."""
    is_sized: bool = False
    """Whether the user gave the size."""
    hazard: str | None = None
    """Why the host must not be run with its guesses."""

    @property
    def values(self) -> dict[str, Value]:
        return {name: values[0] for name, values in (self.inputs | self.axes).items()}

    @property
    def guesses(self) -> dict[str, Guess]:
        guesser = self._guesser()
        for binding in self.interface.program.bindings:
            guesser.value(binding, "")
        return guesser.guesses

    @property
    def sizes(self) -> list[int]:
        """The values of `size` that are worth trying, the smallest first."""
        if self.is_sized:
            return [int(self.inputs[self.size][0])]
        usual, guesser = _SIZES[self.dimensions], self._guesser()
        smaller = (usual[0] >> halvings for halvings in range(1, usual[0].bit_length()))
        fitting = [n for n in usual if guesser.size(n) <= _MOST_BYTES]
        return fitting or [next((n for n in smaller if guesser.size(n) <= _MOST_BYTES), 1)]

    def at_size(self, n: int) -> "Draft":
        return self if self.is_sized else replace(self, inputs=self.inputs | {self.size: [n]})

    def _guesser(self) -> Guesser:
        return Guesser(self.interface, f"p.{self.size}", self.dimensions, self.picks, self.growth)

    def sizes_workgroup(self, name: str) -> bool:
        values = self.values | {name: 2 * int(self.values[name]) or 1}
        try:
            other = read_interface(self.shader, values, self.entry)
        except ShaderError:
            return False
        return other.program.workgroup_size != self.interface.program.workgroup_size

    def experiment(self, host: str) -> str:
        keys = {"shader": self.shader.name, "host": host, "entry": self.entry}
        return "\n".join(
            [
                *(f"{key} = {_toml(value)}" for key, value in keys.items() if value),
                "",
                "[inputs]  # different work: never compared with each other",
                *(f"{_key(name)} = {_toml(values)}" for name, values in self.inputs.items()),
                "",
                "[axes]  # different code for the same work; the first values are the baseline",
                *(f"{_key(name)} = {_toml(values)}" for name, values in self.axes.items()),
                '# subgroup = "all"',
                "",
            ]
        )

    def host(self) -> str:
        return "\n".join(self._host_lines()) + "\n"

    def _host_lines(self) -> Iterator[str]:
        n, sides = f"p.{self.size}", "xyz"[: self.dimensions]
        yield '"""The sizes and data here are guesses: make them those of your real use."""'
        yield from ["", "import math", "", "import numpy as np", ""]
        if self.in_place:
            yield "# With the guesses, parts of these stay unwritten. Once they are written whole,"
            yield "# drop this list: they are then poisoned, which shows any missed element."
            yield from [f"in_place = {_toml(self.in_place)}", ""]
        if self.overrun:
            yield from [f"# The kernel indexes past the end of {' and '.join(self.overrun)}.", ""]
        if self.scratch:
            yield "# These vary from run to run, so they are not checked."
            yield from [f"scratch = {_toml(self.scratch)}", ""]
        if self.unordered:
            yield "# The order of these varies from run to run, so they are compared sorted."
            yield from [f"unordered = {_toml(self.unordered)}", ""]
        yield from ["", "def bindings(p, rng):"]
        if self.hazard:
            yield f'    raise NotImplementedError("replace the guesses below: {self.hazard}")'
        yield "    return {"
        for binding in self.interface.program.bindings:
            yield f'        "{binding.name}": {self._guesser().value(binding, " " * 8)},'
        yield from ["    }", "", "", "def workgroups(p):", "    x, y, z = p.workgroup_size"]
        spans = [" * ".join([side, *(f"p.{name}" for name in self.divisors)]) for side in sides]
        counts = [f"math.ceil({n} / {f'({span})' if self.divisors else span})" for span in spans]
        yield f"    return ({', '.join(counts)}{',' * (self.dimensions == 1)})"
        yield from ["", "", "# Without this, each variant is held to the baseline's output."]
        written = (n for n, v in self.interface.variables.items() if Access.WRITE in v.access)
        yield from [
            "# def expected(p, inputs):",
            f'#     return {{"{next(written, "name")}": ...}}',
        ]


def first_draft(shader: Path, entry: str | None, given: Mapping[str, Sequence[Value]]) -> Draft:
    """Every override starts as an input with its default. `given` values become axes."""
    values = {name: each[0] for name, each in given.items()}
    if language_of(shader) == "wgsl":
        values = dict(_without_default(shader, entry, values)) | values
    interface = _with_all_bindings(shader, entry, values, given)
    overrides = {n: v for n, v in interface.overrides.items() if v is not None and n not in given}
    dimensions = _dimensions(interface)
    sizes = [n for n, v in overrides.items() if type(v) is int and _names_a_size(n)]
    size = next(iter(sizes), "problem_size" if "n" in overrides else "n")
    inputs: dict[str, list[Value]] = {size: list(given.get(size, [1]))}
    for name, value in overrides.items():
        # One whose default follows from another override has to go on following it.
        if name in values or not _is_derived(interface, name):
            # The shortest decimal that gives the same float32.
            inputs[name] = [float(f"{value:.7g}") if isinstance(value, float) else value]
    axes = {name: list(each) for name, each in given.items() if name != size}
    draft = Draft(shader, entry, interface, dimensions, size, inputs, axes, is_sized=size in given)
    if interface.program.language == "wgsl":
        read = Shader.of(interface.program)
        draft.unordered = [name for name in interface.variables if is_appended_to(read, name)]
    return draft.at_size(draft.sizes[-1])


def _with_all_bindings(
    path: Path, entry: str | None, first: Mapping[str, Value], given: Mapping[str, Sequence[Value]]
) -> Interface:
    """The first variant's interface, with the bindings that only the others use."""
    interface = read_interface(path, first, entry)
    bindings = {each.name: each for each in interface.program.bindings}
    variables = dict(interface.variables)
    for name, values in given.items():
        for value in values[1:]:
            with suppress(ShaderError):
                other = read_interface(path, {**first, name: value}, entry)
                bindings = {each.name: each for each in other.program.bindings} | bindings
                variables = {**other.variables, **variables}
    program = replace(interface.program, bindings=tuple(bindings.values()))
    return replace(interface, program=program, variables=variables)


def _without_default(
    path: Path, entry: str | None, values: Mapping[str, Value]
) -> Iterator[tuple[str, Value]]:
    code, origins = render(path, values)
    shader = Shader(code, values, entry, origins)
    for each in shader.module.all("override"):
        if "=" not in shader.tokens.texts[each.start : each.stop]:
            dtype = shader.constants.type_of(each).dtype or ""
            whole = _SIZES[1][-1] if _names_a_size(each.name) else 16
            yield each.name, False if dtype == "bool" else 1.0 if "float" in dtype else whole


def _names_a_size(override: str) -> bool:
    return override.lower() == "n" or bool(COUNT.fullmatch(override))


def _is_derived(interface: Interface, name: str) -> bool:
    if interface.program.language != "wgsl":
        return False
    module = Shader.of(interface.program).module
    used = module.used_by(module.declarations[name])
    return sum(each.keyword == "override" for each in used) > 1


def _dimensions(interface: Interface) -> int:
    program = interface.program
    lanes = {"xyz"[axis] for axis, size in enumerate(program.workgroup_size) if size > 1}
    lanes |= {"y" for each in program.bindings if each.kind == "storage_texture"}
    if isinstance(program.code, str):
        texts = Tokens(program.code).texts
        ids = {texts[at + 2] for at, text in enumerate(texts) if text in _GRID_BUILTINS}
        ids |= {"gl_GlobalInvocationID", "gl_WorkGroupID"}
        for at, text in enumerate(texts):
            if text in ids and texts[at + 1] == ".":
                lanes |= set(texts[at + 2])
    return 3 if "z" in lanes else 2 if "y" in lanes else 1


def _toml(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _key(name: str) -> str:
    return name if name.isascii() else _toml(name)
