"""What a module's loads, stores and atomics access, in the terms of a site."""

import math
from collections.abc import Iterator
from itertools import chain
from typing import Any

from gpuprobe.errors import InputError
from gpuprobe.model.plan import Program
from gpuprobe.model.trace import Kind, Space
from gpuprobe.shader.layout import round_up
from gpuprobe.shader.spirv.codes import (
    ATOMICS,
    CHAINS,
    CONSTANTS,
    IMAGE_READS,
    MATRIX_LOADS,
    MATRIX_STORES,
    SHARED,
    STORES,
    Decoration,
    Op,
    Storage,
)
from gpuprobe.shader.spirv.constants import scalar_type
from gpuprobe.shader.spirv.effects import Effects
from gpuprobe.shader.spirv.flow import Flow
from gpuprobe.shader.spirv.operations import Arithmetic
from gpuprobe.shader.spirv.places import APART, Place, Places
from gpuprobe.shader.spirv.resources import binding_names, resources_of
from gpuprobe.shader.spirv.words import Instruction, accessed
from gpuprobe.shader.wgsl.tokens import ShaderError

_NAMES = "load store exchange compare-exchange compare-exchange add sub add sub min min max max"
_ATOMICS = dict(zip(ATOMICS, f"{_NAMES} and or xor min max add".split(), strict=True))
_OWN = (Storage.Function, Storage.Private, Storage.PushConstant)
_Fields = dict[str, Any]


class Accesses:
    def __init__(
        self, flow: Flow, effects: Effects, places: Places, arithmetic: Arithmetic, program: Program
    ) -> None:
        self._flow, self.places, self._arithmetic = flow, places, arithmetic
        self._types, self._effects = places.types, effects
        self._bindings = binding_names(self._types.marks, program)
        self._shared = flow.module.variables(Storage.Workgroup)
        self._uniforms = {e.variable for e in resources_of(flow.module) if e.kind == "uniform"}
        self._changed = {
            variable
            for site, variables in self._effects.stores.items()
            if (store := self._effects.at(site))[0] != Op.Store
            or store[1] not in variables
            or flow.definitions[store[2]][0] not in CONSTANTS
            for variable in variables
        }
        """The variables that get more than a constant. Compilers keep tables in the others."""
        self.starts: dict[int, int] = {}
        """Where a variable starts, if it counts as a part of a larger one."""
        self._wholes: dict[int, _Fields] = {}
        self._join_variables()

    def of(self, each: Instruction) -> Iterator[tuple[Kind, Place | None, _Fields]]:
        op = each[0]
        if op == Op.CopyMemory:
            yield from self.of((Op.Load, 0, 0, each[2]))
        if op not in (Op.Load, *STORES, *ATOMICS, *IMAGE_READS, *MATRIX_LOADS):
            return
        kind: Kind = "atomic" if op in ATOMICS else "store" if op in STORES else "load"
        fields: _Fields = {"operation": _ATOMICS.get(op, "")}
        of_type = self._flow.type_of(pointer := accessed(each))
        if of_type[0] != Op.TypePointer or of_type[2] == Storage.Image:
            variable = " or ".join(map(self._name, sorted(self._effects.variables(pointer))))
            texel = each[3 if op == Op.ImageWrite else 4 if op == Op.AtomicStore else 2]
            fields |= {"space": "texture", "variable": variable, "offset": 0}
            yield kind, None, fields | self._value(texel)
        elif place := self._place(pointer):
            fields |= self._variable(place) | {"size": place.type.size, "type": place.type.name}
            fields["dtype"] = "".join(place.type.dtypes) if len(place.type.dtypes) == 1 else ""
            fields["element"] = place.steps[-1].stride if place.steps else 0
            is_fixed = self._flow.definitions[place.root][0] == Op.Variable and not place.steps
            fields["offset"] = place.offset + self.starts.get(place.root, 0) if is_fixed else None
            if op in (*MATRIX_LOADS, *MATRIX_STORES):
                fields |= self._value(each[2]) | {"collective": True}
            yield kind, place, fields

    def _place(self, pointer: int) -> Place | None:
        storage = self._flow.type_of(pointer)[2]
        if storage in (*SHARED, Storage.PhysicalStorageBuffer):
            return self.places.of(pointer)
        if storage not in _OWN or self._flow.definitions[pointer][0] not in CHAINS:
            return None
        try:
            place = self.places.of(pointer)
        except InputError:  # Cooperative matrices, which lie in registers, have no layout.
            return None
        return place if place.steps else None

    def _value(self, value: int) -> _Fields:
        if self._flow.type_of(value)[0] == Op.TypeStruct:  # A sparse texel, after its status.
            return {"size": 16}
        scalar = scalar_type(self._arithmetic.scalar(value))
        return {
            "size": scalar.size * math.prod(self._arithmetic.shape(value)),
            "dtype": scalar.dtype,
        }

    def _variable(self, place: Place) -> _Fields:
        flow, root = self._flow, place.root
        space: Space
        if place.storage == Storage.PhysicalStorageBuffer:
            return {"space": "address", "variable": self._types.name(flow.type_of(root)[3])}
        if place.storage in _OWN:
            is_table = flow.definitions[root][0] == Op.Variable and root not in self._changed
            space = "constant" if is_table else "private"
            name = self._name(root)
            if is_table and name in ("indexable", f"%{root}"):  # Compilers lose a table's name.
                name = "a constant array"
            return {"space": space, "variable": name, "extent": self._extent(root)}
        if flow.definitions[root][0] not in (Op.Variable, Op.FunctionParameter):
            raise ShaderError("it chooses or keeps pointers as it runs, which cannot be followed")
        variable = min(self._effects.variables(root))
        space = "uniform" if variable in self._uniforms else "storage"
        fields: _Fields = {"space": space, "variable": self._name(variable)}
        if place.storage == Storage.Workgroup:
            fields |= {"space": "workgroup", "extent": self._extent(variable)}
        return fields | self._wholes.get(variable, {})

    def _name(self, variable: int) -> str:
        """Races are found by name, so no two in workgroup memory may have the same."""
        names = self._types.names
        name = self._bindings.get(variable) or names.get(variable) or f"%{variable}"
        alike = [each for each in self._shared if names.get(each) == name]
        return f"{name} ({alike.index(variable) + 1})" if variable in alike[1:] else name

    def _extent(self, variable: int) -> int:
        return self._types.data(self._types.held_by(variable)).size

    def _join_variables(self) -> None:
        """Variables that one parameter may point into count as one, in which they follow each
        other. So do the blocks of workgroup memory, which lie on top of each other."""
        flow, groups = self._flow, list[set[int]]()
        for parameter in chain.from_iterable(flow.parameters.values()):
            if flow.type_of(parameter)[::2] in [(Op.TypePointer, each) for each in SHARED]:
                joined = self._effects.variables(parameter)
                joined = joined.union(*(group for group in groups if group & joined))
                groups = [*(group for group in groups if not group & joined), joined]
        for group in (sorted(each) for each in groups if len(each) > 1):
            is_shared, end = flow.type_of(group[0])[2] == Storage.Workgroup, 0
            for variable in group:
                self.starts[variable] = end
                end += round_up(self._extent(variable), 256) if is_shared else APART
            whole = {
                "variable": " or ".join(map(self._name, group)),
                "extent": end if is_shared else None,
            }
            self._wholes |= dict.fromkeys(group, whole)
        held = {each: self._types.held_by(each) for each in self._shared}
        blocks = [each for each in held if Decoration.Block in self._types.marks[held[each]]]
        if blocks:
            names = (self._types.names.get(each) or self._types.name(held[each]) for each in blocks)
            whole = {"variable": " or ".join(names), "extent": max(map(self._extent, blocks))}
            self._wholes |= dict.fromkeys(blocks, whole)
