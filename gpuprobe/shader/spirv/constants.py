"""The values of a module's constants, and setting its specialization constants."""

import operator
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import numpy as np

from gpuprobe.errors import InputError
from gpuprobe.shader import layout
from gpuprobe.shader.spirv.codes import CONSTANTS, BuiltIn, Decoration, Mode, Op
from gpuprobe.shader.spirv.words import Instruction, Module
from gpuprobe.shader.wgsl.constants import override_value
from gpuprobe.shader.wgsl.tokens import ShaderError


def _quotient(a: int, b: int) -> int:
    return abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1)


_Operations = Mapping[int, Callable[..., Any]]
# fmt: off
_UNSIGNED: _Operations = {
    Op.IAdd: operator.add, Op.ISub: operator.sub, Op.IMul: operator.mul, Op.UConvert: int,
    Op.UDiv: operator.floordiv, Op.UMod: operator.mod, Op.Not: operator.invert,
    Op.BitwiseOr: operator.or_, Op.BitwiseXor: operator.xor, Op.BitwiseAnd: operator.and_,
    Op.ShiftRightLogical: operator.rshift, Op.ShiftLeftLogical: lambda a, b: a << min(b, 64),
    Op.IEqual: operator.eq, Op.ULessThan: operator.lt, Op.ULessThanEqual: operator.le,
    Op.INotEqual: operator.ne, Op.UGreaterThan: operator.gt, Op.UGreaterThanEqual: operator.ge,
    Op.LogicalOr: operator.or_, Op.LogicalAnd: operator.and_, Op.LogicalNot: operator.not_,
    Op.LogicalEqual: operator.eq, Op.LogicalNotEqual: operator.ne,
}
_SIGNED: _Operations = {
    Op.SNegate: operator.neg, Op.SConvert: int, Op.ShiftRightArithmetic: operator.rshift,
    Op.SDiv: _quotient, Op.SRem: lambda a, b: a - b * _quotient(a, b), Op.SMod: operator.mod,
    Op.SLessThan: operator.lt, Op.SLessThanEqual: operator.le,
    Op.SGreaterThan: operator.gt, Op.SGreaterThanEqual: operator.ge,
}
# fmt: on
SETTABLE = (Op.SpecConstantTrue, Op.SpecConstantFalse, Op.SpecConstant)
_COMPOSITE = (Op.ConstantComposite, Op.SpecConstantComposite)


def scalar_type(declaration: Instruction) -> layout.Type:
    match declaration:
        case Op.TypeInt, _, bits, signed:
            name = f"{'ui'[signed]}{bits}"
        case Op.TypeFloat, _, bits:
            name = f"f{bits}"
        case Op.TypeFloat, _, bits, _:
            name = f"u{bits}"  # NumPy has no bfloat16 or float8, so hosts give their bits.
        case _:
            name = "bool"
    found = layout.scalar(name)
    if not found:
        raise InputError(f"NumPy has no type for its {name}")
    return found


class Constants:
    def __init__(self, module: Module, defined: Mapping[int, Instruction] | None = None) -> None:
        """`defined` saves time, where the module's definitions are at hand."""
        self._defined = defined or module.definitions()
        self._known: dict[int, Any] = {}

    def value(self, constant: int) -> Any:
        """A scalar's bits, as a number that is never negative; or a list, for a composite."""
        if constant not in self._known:
            try:
                self._known[constant] = self._evaluate(self._defined[constant])
            except ZeroDivisionError:
                raise ShaderError("its specialization constants divide by zero") from None
        return self._known[constant]

    def signed(self, constant: int) -> int:
        """A scalar's value, negative if its type has a sign and its top bit is set."""
        of_type = self._defined[self._defined[constant][1]]
        value: int = self.value(constant)
        return _with_sign(value, of_type[2]) if of_type[0] == Op.TypeInt and of_type[3] else value

    def known(self, value: int) -> int | None:
        """The same for any scalar, if it is a constant that can be worked out."""
        with suppress(ShaderError):
            return self.signed(value) if self._defined[value][0] in CONSTANTS else None
        return None

    def _evaluate(self, instruction: Instruction) -> Any:
        op, type_id, _, *operands = instruction
        if op in (Op.Constant, Op.SpecConstant):
            bits = sum(word << 32 * n for n, word in enumerate(operands))
            return bits % (1 << self._bits(type_id))
        if op in _COMPOSITE:
            return [*map(self.value, operands)]
        if op == Op.SpecConstantOp:
            return self._operate(type_id, *operands)
        of_type = self._defined[type_id]
        scalar = int(op in (Op.ConstantTrue, Op.SpecConstantTrue))
        return [scalar] * of_type[3] if of_type[0] == Op.TypeVector else scalar

    def _operate(self, type_id: int, op: int, *operands: int) -> Any:
        if op == Op.CompositeExtract:
            found = self.value(operands[0])
            for index in operands[1:]:
                found = found[index]
            return found
        if op == Op.CompositeInsert:
            return _inserted(self.value(operands[1]), operands[2:], self.value(operands[0]))
        if op == Op.VectorShuffle:
            both = self.value(operands[0]) + self.value(operands[1])
            return [both[index % len(both)] for index in operands[2:]]
        if op == Op.Select:
            condition = self.value(operands[0])
            if not isinstance(condition, list):
                return self.value(operands[1 if condition else 2])  # The other may divide by zero.
            return [a if c else b for c, a, b in zip(*map(self.value, operands), strict=True)]
        if op not in _SIGNED and op not in _UNSIGNED:
            raise ShaderError(f"a size depends on the operation {op}, which cannot be evaluated")
        widths = [self._bits(self._defined[each][1]) for each in operands]

        def apply(*values: int) -> int:
            if op in _SIGNED:
                result = _SIGNED[op](*map(_with_sign, values, widths))
            else:
                result = _UNSIGNED[op](*values)
            return int(result) % (1 << self._bits(type_id))

        values = [*map(self.value, operands)]
        return [*map(apply, *values)] if isinstance(values[0], list) else apply(*values)

    def _bits(self, type_id: int) -> int:
        op, _, *operands = self._defined[type_id]
        if op == Op.TypeVector:
            return self._bits(operands[0])
        return 1 if op == Op.TypeBool else operands[0]


def _with_sign(value: int, bits: int) -> int:
    return value - (value >> bits - 1 << bits)


def _inserted(whole: list[Any], path: Sequence[int], part: Any) -> list[Any]:
    at, *rest = path
    return [*whole[:at], _inserted(whole[at], rest, part) if rest else part, *whole[at + 1 :]]


def size_constants(module: Module) -> Instruction:
    """The constants that give the workgroup size of a module's one entry point, if any do."""
    sizes = {
        each[1]
        for each in module.all(Op.Decorate)
        if each[2:] == (Decoration.BuiltIn, BuiltIn.WorkgroupSize)
    }
    # The built-in overrules the execution mode.
    found = [each[3:] for each in module.all(*_COMPOSITE) if each[2] in sizes]
    found += [each[3:] for each in module.all(Op.ExecutionModeId) if each[2] == Mode.LocalSizeId]
    return found[0] if found else ()


@dataclass(frozen=True)
class Specialization:
    """All the constants that have one ID. GLSL's `local_size_x_id` often shares a named one's."""

    names: tuple[str, ...]
    """The source's own come first."""
    type: layout.Type
    constants: tuple[Instruction, ...]
    """The first gives the default of them all, since an application cannot set them apart."""

    def value(self, values: Mapping[str, Any]) -> Any:
        given = {n: override_value(n, self.type, values[n]) for n in self.names if n in values}
        if len({*given.values()}) > 1:
            raise InputError(f"{' and '.join(given)} are one specialization constant: set one")
        op, _, _, *words = self.constants[0]
        default = np.array(words or [op == Op.SpecConstantTrue], "<u4")
        dtype = np.dtype(self.type.dtype)
        return dtype.type(next(iter(given.values()), default.view(dtype)[0]))

    def set_to(self, value: Any) -> list[Instruction]:
        if self.type.name == "bool":
            words = [int(value)]
        else:
            narrow = value.dtype.kind == "i" and value.itemsize < 4  # These extend their sign.
            data = (np.int32(value) if narrow else value).tobytes()
            words = np.frombuffer(data.ljust(4, b"\0"), "<u4").tolist()
        truth = Op.SpecConstantTrue if value else Op.SpecConstantFalse
        return [
            (*each[:3], *words) if each[0] == Op.SpecConstant else (truth, *each[1:])
            for each in self.constants
        ]


def specializations(module: Module) -> list[Specialization]:
    names, marks, defined = module.names(), module.decorations(), module.definitions()
    by_id = defaultdict(list)
    for each in sorted(module.all(*SETTABLE), key=lambda each: not names.get(each[2])):
        if Decoration.SpecId in marks[each[2]]:
            by_id[marks[each[2]][Decoration.SpecId]].append(each)
    sizes, found = [*zip("xyz", size_constants(module), strict=False)], []
    for number, constants in sorted(by_id.items()):
        ids = [each[2] for each in constants]
        known = [names[each] for each in ids if names.get(each)]
        known += [f"local_size_{axis}" for axis, each in sizes if each in ids]
        of_type = scalar_type(defined[constants[0][1]])
        found.append(Specialization((*known, f"constant_{number}"), of_type, (*constants,)))
    return found
