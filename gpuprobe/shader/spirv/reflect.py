"""SPIR-V compute shaders: their interface, read from the binary, for each variant's constants."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any

from gpuprobe.errors import InputError, naming
from gpuprobe.model.plan import Binding, Program
from gpuprobe.shader.bindings import binding_of, each_of
from gpuprobe.shader.interface import Interface, Variable
from gpuprobe.shader.layout import round_up
from gpuprobe.shader.spirv.codes import Mode, Op, Storage
from gpuprobe.shader.spirv.constants import SETTABLE, Constants, size_constants, specializations
from gpuprobe.shader.spirv.debug import keep_only_lines, sources_in
from gpuprobe.shader.spirv.entry import chosen_entry, drop, keep_only
from gpuprobe.shader.spirv.needs import features_of
from gpuprobe.shader.spirv.resources import (
    PUSH,
    Resource,
    name_of,
    qualifiers_of,
    resources_of,
    separate,
    variable_of,
)
from gpuprobe.shader.spirv.samplers import split_samplers
from gpuprobe.shader.spirv.types import Types
from gpuprobe.shader.spirv.usage import Usage
from gpuprobe.shader.spirv.words import Instruction, Module
from gpuprobe.shader.wgsl.access import Access
from gpuprobe.shader.wgsl.tokens import ShaderError


def module_interface(
    name: str, code: bytes, values: Mapping[str, Any], entry: str | None
) -> Interface:
    """Its program has these values as the defaults of its specialization constants."""
    try:
        with naming(name):
            return _reader(code, entry).interface(values)
    except InputError:
        raise
    except (ValueError, LookupError, TypeError, RecursionError, StopIteration) as error:
        raise InputError(f"{name} is not a SPIR-V module that can be read: {error}") from None


def specialized(code: bytes, values: Mapping[str, Any]) -> bytes:
    """The module with these defaults for its specialization constants, and no other change."""
    module = Module.decode(code)
    given = (each for each in specializations(module) if values.keys() & each.names)
    changed = {new[2]: new for each in given for new in each.set_to(each.value(values))}
    module.instructions = [
        changed.get(each[2], each) if each[0] in SETTABLE else each for each in module.instructions
    ]
    return module.encode()


class _Reader:
    """Does once all that does not depend on the specialization constants."""

    def __init__(self, code: bytes, entry: str | None) -> None:
        self._module = module = Module.decode(code)
        if module.all(Op.UntypedVariableKHR):
            raise InputError("untyped pointers are not supported")
        self._entry = chosen_entry(module, entry)
        self._sources = sources_in(module)
        keep_only_lines(module)
        keep_only(module, self._entry)
        samplers = split_samplers(module)
        usage = Usage(module)
        used = usage.used | {samplers[each] for each in usage.used & samplers.keys()}
        defined = module.definitions()
        self._types = Types(
            defined, module.names(), module.decorations(), Constants(module, defined), usage
        )
        declared = [*resources_of(module)]
        self._names = self._unique_names(declared, samplers)
        self._samplers = {*samplers.values()}
        drop(module, {each.variable for each in declared} - used)
        separate(module)
        self._slots: dict[tuple[int, int], list[Resource]] = {}
        for each in sorted(resources_of(module), key=lambda each: each.slot):
            self._slots.setdefault(each.slot, []).append(each)
        # A buffer's unused views are listed, since a host may give it in any of their types.
        for each in (each for each in declared if each.variable not in used):
            here = self._slots.get(each.slot)
            if here and each.kind == here[0].kind and each.kind in ("storage", "uniform"):
                here.append(each)
        self._specializations, self._sizes = specializations(module), size_constants(module)
        self._shared = [v for v in module.variables(Storage.Workgroup) if v in used]

    def _unique_names(self, declared: list[Resource], samplers: dict[int, int]) -> dict[int, str]:
        names: dict[int, str] = {}
        slots: dict[str, tuple[int, int]] = {}
        for each in declared:
            if each.variable not in samplers.values():
                name = name_of(each, self._types)
                if slots.setdefault(name, each.slot) != each.slot:
                    name += "_{}_{}".format(*each.slot)
                names[each.variable] = name
        return names | {sampler: f"{names[image]}.sampler" for image, sampler in samplers.items()}

    def interface(self, values: Mapping[str, Any]) -> Interface:
        chosen = [(each, each.value(values)) for each in self._specializations]
        changed = {new[2]: new for each, value in chosen for new in each.set_to(value)}
        constants = Constants(self._module, {**self._types.defined, **changed})
        types = replace(self._types, constants=constants)
        size = self._workgroup_size(constants)
        module = self._specialized(changed, size)
        variables, aliases, bindings = self._resources(types)
        push = next((self._names[each.variable] for each in self._slots.get(PUSH, ())), None)
        program = Program(
            module.encode(),
            tuple(bindings),
            size,
            types.shared_bytes(self._shared),
            round_up(variables[push].type.size, 4) if push else 0,
            language="spirv",
            entry=self._entry,
            features=features_of(module, constants.value),
            sources=self._sources,
        )
        return Interface(
            program,
            variables,
            {each.names[0]: value.item() for each, value in chosen},
            push,
            aliases,
            frozenset(self._names.values() - variables.keys() - {each.name for each in bindings}),
            {name: each.names[0] for each, _ in chosen for name in each.names[1:]},
        )

    def _workgroup_size(self, constants: Constants) -> tuple[int, int, int]:
        stated = [e[3:] for e in self._module.all(Op.ExecutionMode) if e[2] == Mode.LocalSize]
        if not stated and not self._sizes:
            raise InputError(f"`{self._entry}` has no workgroup size")
        x, y, z = [*map(constants.signed, self._sizes)] or stated[0]
        if min(x, y, z) < 1:
            raise ShaderError(f"its workgroup size is {x} x {y} x {z}: each must be 1 or more")
        return x, y, z

    def _specialized(
        self, changed: Mapping[int, Instruction], size: tuple[int, int, int]
    ) -> Module:
        """With the size in plain numbers, which need no feature of the device."""
        module = self._module.copy()
        for at, each in enumerate(module.instructions):
            if each[0] in SETTABLE:
                module.instructions[at] = changed.get(each[2], each)
            elif each[0] in (Op.ExecutionMode, Op.ExecutionModeId) and each[2] in [*Mode]:
                module.instructions[at] = (Op.ExecutionMode, each[1], Mode.LocalSize, *size)
            elif each[0] == Op.Function:
                break
        return module

    def _slot(self, resources: list[Resource], types: Types) -> tuple[str, dict[str, Variable]]:
        """The variables at one slot, and the name of the one that stands for them all."""
        found: dict[str, Variable] = {}
        access = Access.NONE
        for each in resources:
            with naming(name := self._names[each.variable]):
                variable = variable_of(each, types)
            # The views of a raw buffer have one name.
            if name not in found or Access.WRITE in variable.access & ~found[name].access:
                found[name] = variable
            access |= variable.access
        # What is written decides how the buffer is compared.
        name = max(found, key=lambda name: Access.WRITE in found[name].access)
        return name, found | {name: replace(found[name], access=access)}

    def _resources(self, types: Types) -> tuple[dict[str, Variable], dict[str, str], list[Binding]]:
        slots = {slot: self._slot(resources, types) for slot, resources in self._slots.items()}
        all_types = [found[name].type for name, found in slots.values()]
        variables: dict[str, Variable] = {}
        aliases: dict[str, str] = {}
        bindings = []
        for slot, (name, found) in slots.items():
            if self._slots[slot][0].variable not in self._samplers:
                variables |= found
                aliases |= {other: name for other in found if other != name}
            if slot != PUSH:
                qualifiers, of_type = qualifiers_of(self._slots[slot], types), found[name].type
                if not (binding := binding_of(name, *slot, qualifiers, of_type, all_types)):
                    raise InputError(f"cannot bind {name}: wgpu has no {each_of(of_type).name}")
                bindings.append(binding)
        return variables, aliases, bindings


_reader = lru_cache(maxsize=32)(_Reader)
