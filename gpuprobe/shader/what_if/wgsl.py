"""What-if edits in WGSL. Every line keeps its number."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from gpuprobe.model.plan import Binding, Program
from gpuprobe.shader.instruments.logs import free_slot
from gpuprobe.shader.layout import round_up
from gpuprobe.shader.wgsl.arithmetic import concrete
from gpuprobe.shader.wgsl.builtins import builtin
from gpuprobe.shader.wgsl.expressions import Expression
from gpuprobe.shader.wgsl.reflect import Shader
from gpuprobe.shader.wgsl.removals import Ablator
from gpuprobe.shader.wgsl.sites import Sites, Spot
from gpuprobe.shader.wgsl.workgroup_memory import unzeroed, zeroed, zeroing_of
from gpuprobe.shader.what_if.edits import (
    UNLIKELY_GRID,
    Constant,
    Drop,
    Edit,
    Formula,
    Move,
    Pad,
    Regroup,
    Steer,
    Uneditable,
    function_of,
)

_OWN = "gpuprobe_if_"
_PAD = """
var<workgroup> {own}padding: array<u32, {words}>;
fn {own}is_padded(zero: u32) -> bool {{
    if zero == 0u {{
        return false;
    }}
    {own}padding[{own}lane % {words}u] = {own}group;
    return workgroupUniformLoad(&{own}padding[zero % {words}u]) == 1u;
}}"""
_BUILTINS = "local_invocation_index", "local_invocation_id", "workgroup_id", "num_workgroups"


def edited(program: Program, edits: Sequence[Edit]) -> Program:
    if not any(isinstance(each, Move) and each.length for each in edits):
        return _Editor(program).edited(edits)
    # What is zeroed is the workgroup memory that is in use afterwards.
    return zeroed(_Editor(unzeroed(program)).edited(edits), zeroing_of(program))


class _Editor:
    def __init__(self, program: Program) -> None:
        self._program, self._found = program, Sites.of(program)
        self._shader = self._found.shader
        self._tokens = self._shader.tokens
        self._rewrites: dict[tuple[int, int], Callable[[], str]] = {}
        """By their tokens. They are written out last, since one may lie inside another."""
        self._added: dict[str, str] = {}
        self._builtins = {name: builtin(self._shader, name) for name in _BUILTINS}
        lane, _, group, grid = (expression for expression, _ in self._builtins.values())
        self._zero = f"select(0u, ~0u, {grid}.y == {UNLIKELY_GRID}u)"
        self._prologue = [
            f"{_OWN}lane = {lane};",
            f"{_OWN}group = {group}.x + {grid}.x * ({group}.y + {grid}.y * {group}.z);",
            f"{_OWN}zero = {self._zero};",
        ]

    def edited(self, edits: Sequence[Edit]) -> Program:
        for edit in edits:
            match edit:
                case Move(site):
                    self._move(edit, _expression(self._found.spots[site]))
                case Steer(site, choice) if condition := self._found.spots[site].expression:
                    self._steer(condition, choice)
                case Drop(site):
                    self._drop(self._found.spots[site])
                case Constant(site, value):
                    self._constant(_expression(self._found.spots[site]), value)
                case Regroup(factor):
                    self._regroup(factor)
                case Pad(size):
                    self._added["pad"] = _PAD.format(own=_OWN, words=size // 4)
                    self._prologue.append(f"if {_OWN}is_padded({self._zero}) {{ return; }}")
        entry = self._shader.entry
        parameters, body = entry.name_at + 2, self._shader.module.body(entry) + 1
        changes = [(*tokens, f" {write()} ") for tokens, write in self._rewrites.items()]
        if not all(isinstance(each, Drop | Constant) for each in edits):
            added = "".join(parameter for _, parameter in self._builtins.values())
            changes += [(parameters, parameters, added), (body, body, " ".join(self._prologue))]
            self._added |= {n: f"var<private> {_OWN}{n}: u32;" for n in ("lane", "group", "zero")}
        code = "\n".join([self._tokens.code, *self._added.values(), ""])
        made = Ablator(replace(self._program, code=code)).without(changes)
        described = Shader.of(made).program()
        return replace(made, workgroup_size=described.workgroup_size, features=described.features)

    def _move(self, move: Move, access: Expression) -> None:
        place, element = access.place, concrete(access.type)
        if not place or place.space == "texture":
            raise Uneditable("it is no access to a variable")
        if move.array not in self._added and move.array.partition(".")[0] != place.variable:
            self._added[move.array] = self._declared(move, element.name)
        stride, formula = round_up(element.size, element.align), self._function(move.index)
        # A compiler cannot cancel a multiplication against a division, as it may have overflowed.
        sizes = [place.offset, *(step.stride for step in place.steps)]
        unit = 1 if any(size % stride for size in sizes) else stride

        def write() -> str:
            terms = [f"u32({self._text(s.at)}) * {s.stride // unit}u" for s in place.steps]
            old = f"({' + '.join([*terms, f'{place.offset // unit}u'])}) / {stride // unit}u"
            moved = f"{move.array}[{formula}({old})]"
            return f"&{moved}" if access.is_pointer else moved

        self._rewrites[access.start, access.stop] = write

    def _declared(self, move: Move, element: str) -> str:
        if move.length:
            return f"var<workgroup> {move.array}: array<{element}, {move.length}>;"
        layout = {"type": "storage" if move.writable else "read-only-storage"}
        added = Binding(move.array, 0, free_slot(self._program), "buffer", layout)
        self._program = replace(self._program, bindings=(*self._program.bindings, added))
        space = "storage, read_write" if move.writable else "storage"
        return f"@group(0) @binding({added.index}) var<{space}> {move.array}: array<{element}>;"

    def _steer(self, condition: Expression, choice: Formula) -> None:
        tokens, formula = (condition.start, condition.stop), self._function(choice)
        inner = self._rewrites.get(tokens) or (lambda: self._inside(*tokens))
        self._rewrites[tokens] = lambda: (
            f"{concrete(condition.type).name}({formula}(u32({inner()})))"
        )

    def _drop(self, spot: Spot) -> None:
        if spot.carrier:
            raise Uneditable("the barrier is part of workgroupUniformLoad")
        is_else_if = self._tokens.texts[spot.start - 1] == "else"
        self._rewrites[spot.start, spot.stop] = lambda: "{}" if is_else_if else ""

    def _constant(self, operation: Expression, value: int) -> None:
        left, right = operation.operands
        if operation.name != "pow":
            self._rewrites[right.start, right.stop] = lambda: f"{right.type.name}({value})"
            return
        name, of_type = f"{_OWN}{len(self._added)}", operation.type.name
        product = " * ".join(["x"] * value)
        self._added[name] = f"fn {name}(x: {of_type}) -> {of_type} {{ return {product}; }}"
        self._rewrites[operation.start, operation.stop] = lambda: f"{name}({self._text(left)})"

    def _regroup(self, factor: int) -> None:
        entry, (x, y, z) = self._shader.entry, self._program.workgroup_size
        size = entry.attributes["workgroup_size"] + 1
        self._rewrites[size, self._tokens.skip(size)] = lambda: f"({x * factor}, {y}, {z})"
        # A parameter cannot be assigned to, so a variable takes its name.
        lane, local, group, grid = (expression for expression, _ in self._builtins.values())
        names = dict.fromkeys(each.partition(".")[0] for each in (lane, local, group, grid))
        for each in self._shader.module.fields(entry):
            if each.name in names:
                self._rewrites[each.name_at, each.name_at + 1] = f"{_OWN}{each.name}_".__str__
        self._builtins = {
            name: (expression, added.replace(f" {expression}:", f" {_OWN}{expression}_:"))
            for name, (expression, added) in self._builtins.items()
        }
        self._prologue[:0] = [f"var {name} = {_OWN}{name}_;" for name in names]
        self._prologue += [
            f"{group}.x = {group}.x * {factor}u + {local}.x / {x}u;",
            f"{grid}.x *= {factor}u;",
            f"{local}.x %= {x}u;",
            f"{lane} = {local}.x + {x}u * ({local}.y + {y}u * {local}.z);",
        ]

    def _function(self, formula: Formula) -> str:
        name = f"{_OWN}{len(self._added)}"
        self._added[name] = function_of(formula, name, f"{_OWN}lane", f"{_OWN}group", f"{_OWN}zero")
        return name

    def _text(self, expression: Expression) -> str:
        write = self._rewrites.get((expression.start, expression.stop))
        return write() if write else self._inside(expression.start, expression.stop)

    def _inside(self, start: int, stop: int) -> str:
        """These tokens on one line, with the rewrites of parts of them."""
        pieces, done = [], start
        for first, last in sorted(self._rewrites, key=lambda each: (each[0], -each[1])):
            if done <= first and last <= stop and (first, last) != (start, stop):
                pieces += [self._tokens.source(done, first), self._rewrites[first, last]()]
                done = last
        return " ".join([*pieces, self._tokens.source(done, stop)])


def _expression(spot: Spot) -> Expression:
    assert spot.expression
    return spot.expression
