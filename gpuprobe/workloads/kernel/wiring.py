"""Which resource each of a shader's variables and pointers gets, from what a host file gives.

A value may name another entry, so several variables can share a resource, and a list makes one for
each element of an array of bindings.
"""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from functools import cache
from typing import Any

import numpy as np

from gpuprobe.errors import InputError, unknown
from gpuprobe.model.plan import Binding, Pointer, Sampler, View
from gpuprobe.shader import layout
from gpuprobe.shader.bindings import each_of
from gpuprobe.shader.interface import Interface, Variable
from gpuprobe.shader.layout import Type
from gpuprobe.shader.wgsl.access import Access
from gpuprobe.workloads.kernel.host import Given
from gpuprobe.workloads.kernel.packing import Link, is_address
from gpuprobe.workloads.kernel.resources import Bound
from gpuprobe.workloads.kernel.textures import sampler, split_combined

Binder = Callable[[str, Variable, Binding | None, Given], Bound]
_SAMPLER = ".sampler"
"""Follows a combined sampler's name in that of its second binding."""
_ACCESS: dict[tuple[str, ...], Access] = {("read",): Access.READ, ("write",): Access.WRITE}


@dataclass
class Use:
    """A buffer or a texture, and all that the shader does with it."""

    bound: Bound
    access: Access = Access.NONE
    writable: bool = False
    pointers: dict[int, Pointer] = field(default_factory=dict)


class Wiring:
    def __init__(
        self, interface: Interface, given: Mapping[str, Given], bind: Binder, words: Collection[str]
    ) -> None:
        """`words` are all those in the shader's files."""
        self._interface, self._given, self._bind = interface, given, bind
        self.uses: dict[str, Use] = {}
        self.samplers: dict[str, Sampler] = {}
        self.bind: dict[str, View | list[View]] = {}
        self.variables: dict[str, tuple[str, Type]] = {}
        """For each name that stands for a whole resource: that resource, and the name's type."""
        self.parts: dict[str, str] = {}
        """For each name that stands for a part of a buffer, that buffer."""
        self._values: dict[str, tuple[Variable, Binding | None, Given]] = {}
        """Of the variables, and of the elements of those that are arrays of bindings."""
        self._read: Callable[[Callable[[], Type]], Type] = cache(lambda pointee: pointee())
        self._check_names(words)
        self._bindings = {binding.name: binding for binding in interface.program.bindings}
        parts = {name: self._parts(binding) for name, binding in self._bindings.items()}
        for name, binding in self._bindings.items():
            wire = self._sampler if binding.kind == "sampler" else self._view
            views = [wire(part, binding) for part in parts[name]]
            self.bind[name] = views[0] if binding.count is None else views
        push = interface.push
        self.push = push and self._define(push, interface.variables[push], None, given[push])
        for alias, name in interface.aliases.items():
            if whole := self.variables.get(self._given_name(name)):
                for each in (alias, name):
                    self.variables[each] = whole[0], interface.variables[each].type

    def _check_names(self, words: Collection[str]) -> None:
        variables, given = self._interface.variables, self._given
        named = self._interface.unused.union(*(each.names for each in given.values()))
        for name in given:
            # A name may belong to another variant's code, or to another entry point's.
            if name not in variables and name not in words and name not in named:
                raise InputError(unknown("binding", name, variables))
        if missing := [
            name
            for name in variables
            if name not in self._interface.aliases and self._given_name(name) not in given
        ]:
            declared = ", ".join(f"{name}: {variables[name].type.name}" for name in missing)
            near = get_close_matches(missing[0], given.keys() - variables.keys(), n=1)
            hint = f" (did you mean that by {near[0]!r}?)" if near else ""
            raise InputError(f"bindings() gives nothing for {declared}{hint}")

    def _given_name(self, name: str) -> str:
        """Of the variables that share this one's binding, the one that the host gives."""
        sharing = [alias for alias, first in self._interface.aliases.items() if first == name]
        given = [each for each in [name, *sharing] if each in self._given]
        if len(given) > 1:
            raise InputError(f"{' and '.join(given)} share a binding: give only one of them")
        return given[0] if given else name

    def _parts(self, binding: Binding) -> list[str]:
        """The names of a binding's values, which it notes."""
        variables = self._interface.variables
        if binding.name not in variables:  # A combined sampler's, which its texture brings along.
            textures = self._bindings[binding.name.removesuffix(_SAMPLER)]
            return [name + _SAMPLER for name in self._parts(textures)]
        name = self._given_name(binding.name)
        given, variable = self._given[name], variables[name]
        variable = replace(variable, type=each_of(variable.type))
        parts = {name: given}
        if binding.count is not None:
            length = len(given.value) if isinstance(given.value, list | tuple) else 0
            if not length or binding.count not in (0, length):
                wanted = binding.count or "its"
                raise InputError(f"{name} is an array of bindings: give a list of {wanted} values")
            parts = given.elements(name)
        for part, each in parts.items():
            if binding.name + _SAMPLER in self._bindings.keys() - variables.keys():
                texels, options = split_combined(each.value)
                self._values[part + _SAMPLER] = variable, binding, Given(options, each.key)
                each = Given(texels, each.key)
            self._values[part] = variable, None if binding.kind == "buffer" else binding, each
        return [*parts]

    def _sampler(self, name: str, binding: Binding) -> View:
        _, texture, given = self._values[name]
        textures = self._bindings.values() if texture in (None, binding) else [texture]
        can_filter = any(each.layout.get("sample_type") in ("float", "depth") for each in textures)
        self.samplers[name] = sampler(name, binding, given.value, can_filter)
        return View(name)

    def _view(self, name: str, binding: Binding) -> View:
        variable, texture, given = self._values[name]
        if is_address(variable.type, given.value):  # Then a name says where it points.
            view = View(self._define(name, variable, texture, given))
        else:
            view = self._follow(name, variable, texture, given)
        use = self.uses[view.resource]
        use.access |= self._interface.variables[binding.name].access
        use.writable |= binding.writable
        return view

    def _follow(self, name: str, variable: Variable, texture: Binding | None, given: Given) -> View:
        """The resource that a value is or names. An entry that no variable declares takes this
        variable's type, unless that is only for a part of it."""
        if not isinstance(given.value, str | View):
            return View(self._define(name, variable, texture, given))
        view, named = View.of(given.value), self._named(name, given.value)
        target, is_whole = view.resource, view == View(view.resource)
        if not (is_whole or texture):
            variable = Variable(_own_type(target, named.value, variable.type), variable.access)
        if target not in self.uses:
            self._define(target, *self._values.get(target, (variable, texture, named)))
        if is_whole:
            self.variables.setdefault(name, (target, variable.type))
        else:
            self.parts[name] = target
        return view

    def _define(self, name: str, variable: Variable, texture: Binding | None, given: Given) -> str:
        """Makes a value's resource, and those that it points to. Gives the resource's name."""
        bound = self._bind(name, variable, texture, given)
        # A bare pointer's name stands for what it points to.
        if any(link.path == name for link in bound.links.values()):
            bound.name = f"{name}: {variable.type.name}"
        if bound.name not in self.uses:
            self.uses[bound.name] = use = Use(bound)
            self.variables[bound.name] = bound.name, variable.type
            use.pointers = {at: self._pointer(link, given) for at, link in bound.links.items()}
        return bound.name

    def _pointer(self, link: Link, holder: Given) -> Pointer:
        if "bufferDeviceAddress" not in self._interface.program.features:
            raise InputError(f"{link.path} is given {link.value!r}, but the shader has no pointers")
        access = _ACCESS.get(link.type.parameters, Access.UPDATE)
        variable = Variable(self._pointee(link), access)
        view = self._follow(link.path, variable, None, Given(link.value, holder.key))
        use = self.uses[view.resource]
        use.access |= access
        use.writable |= Access.WRITE in access
        return Pointer(view.resource, view.offset, Access.WRITE in access)

    def _pointee(self, link: Link) -> Type:
        """The type of all that a pointer leads to, which may be more than the shader declares."""
        name, value = link.path, link.value
        if is_named := isinstance(value, str | View):
            name, value = View.of(value).resource, self._named(name, value).value
        elif not link.type.pointee:
            raise InputError(f"{name} is among addresses: give a buffer's name, or None")
        one = self._read(link.type.pointee) if link.type.pointee else None
        if name in self._values and is_named:
            return one or self._values[name][0].type
        if not one or (not one.tail and getattr(value, "nbytes", 0) > one.size):
            # GLSL steps a pointer by a size that the module does not state.
            return _own_type(name, value, one and layout.array(one, None))
        is_many = is_named and isinstance(value, list) and bool(one.members) and not one.tail
        return layout.array(one, None) if is_many else one

    def _named(self, name: str, reference: str | View) -> Given:
        target = View.of(reference).resource
        given = self._values[target][2] if target in self._values else self._given.get(target)
        if not given:
            raise InputError(f"{name}: {unknown('binding', target, [*self._given])}")
        if isinstance(given.value, str | View):
            raise InputError(f"{name} names {target}, which is no data, but a name too")
        return given


def _own_type(name: str, value: Any, declared: Type | None) -> Type:
    """That of a plain array's own scalars, which is then taken as it lies in memory."""
    if isinstance(value, np.ndarray) and not value.dtype.names:
        # Wider than all that the shader reads, it is NumPy's default type by oversight.
        if declared and value.itemsize == 8 and value.dtype.name not in declared.dtypes:
            return declared
        return layout.scalars_of(value.dtype.name)
    if not declared:
        raise InputError(f"the shader declares no type for {name}: give a NumPy array of numbers")
    return declared
