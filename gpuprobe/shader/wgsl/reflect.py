"""What a pipeline needs to know about WGSL code: bindings, sizes and features."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

from gpuprobe.model.plan import Binding, Program
from gpuprobe.shader.bindings import binding_of
from gpuprobe.shader.layout import Type, round_up
from gpuprobe.shader.wgsl.constants import Constants
from gpuprobe.shader.wgsl.declarations import Declaration, Module
from gpuprobe.shader.wgsl.tokens import Tokens

_SUBGROUP_CALL = re.compile(r"subgroup[A-Z]|quad(Broadcast|Swap)")
_SUBGROUP_BUILTINS = ("subgroup_size", "subgroup_id", "subgroup_invocation_id", "num_subgroups")
_F16 = re.compile(r"f16|vec\dh|mat\dx\dh|[\d.].*h")
_UNBOUND = (("workgroup",), ("private",), ("immediate",))
_TYPE_FEATURES = {
    "f64": "shader-f64",
    "i64": "shader-int64",
    "u64": "shader-int64",
}
_F16_FEATURES = {
    "storage": "storageBuffer16BitAccess",
    "uniform": "uniformAndStorageBuffer16BitAccess",
    "immediate": "storagePushConstant16",
}


class Shader:
    """One entry point of some WGSL, with values for its overrides."""

    def __init__(
        self,
        code: str,
        overrides: Mapping[str, Any] | None = None,
        entry: str | None = None,
        origins: Sequence[str] = (),
    ) -> None:
        self.tokens = Tokens(code, origins)
        self.module = Module(self.tokens)
        self.constants = Constants(self.module, overrides or {})
        self.entry = self.module.entry_point(entry)

    @cached_property
    def used(self) -> list[Declaration]:
        return self.module.used_by(self.entry)

    @classmethod
    def of(cls, program: Program) -> "Shader":
        assert isinstance(program.code, str)
        shader = cls(program.code, {}, program.entry, program.origins)
        shader.constants.overrides = {
            each.name: program.overrides[key]
            for each in shader.module.all("override")
            if (key := shader.override_key(each)) in program.overrides
        }
        return shader

    def program(self, checks: bool = True, fixed: bool = False) -> Program:
        shared, pushed = (self.variables_in(each).values() for each in ("workgroup", "immediate"))
        x, y, z = [*self.constants.attribute(self.entry, "workgroup_size", 1), 1, 1][:3]
        return Program(
            self._accepted_code(),
            tuple(self._bindings()),
            (x, y, z),
            # WebGPU counts each variable in steps of 16 bytes.
            shared_bytes=sum(round_up(each.size, 16) for each in shared),
            push_bytes=sum(round_up(each.size, 4) for each in pushed),
            entry=self.entry.name,
            overrides=dict(self._overrides()),
            features=frozenset(self._features()),
            checks=checks,
            fixed=fixed,
            origins=self.tokens.origins,
        )

    def variables_in(self, space: str) -> dict[str, Type]:
        """The type of each variable of an address space that the entry point uses."""
        found = (each for each in self.used if each.qualifiers[:1] == (space,))
        return {each.name: self.constants.type_of(each) for each in found}

    def resources(self) -> dict[str, Type]:
        """The type of each resource variable that the entry point uses."""
        return {
            each.name: self.constants.type_of(each)
            for each in self.used
            if each.keyword == "var" and each.qualifiers not in _UNBOUND
        }

    def _accepted_code(self) -> str:
        """The code less `enable subgroups`, which the standard demands and naga refuses, and less
        what it asks for in vain. Libraries ask for all that their GPU has, which others lack."""
        texts = self.tokens.texts
        dropped = {"subgroups"} if self._uses_f16 else {"subgroups", "f16"}
        edits = [(p.start, p.stop + (texts[p.stop] == ","), "") for p in self._idle_parameters]
        for directive in self.module.directives:
            names = texts[directive.name_at : directive.stop - 1 : 2]
            if directive.keyword == "enable" and dropped.intersection(names):
                others = "".join(f"enable {name};" for name in names if name not in dropped)
                edits.append((directive.start, directive.stop, others))
        return self.tokens.edited(edits)

    @cached_property
    def _idle_parameters(self) -> list[Declaration]:
        """The entry point's subgroup builtins that it never mentions."""
        texts, entry = self.tokens.texts, self.entry
        body = texts[self.module.body(entry) : entry.stop]
        return [
            each
            for each in self.module.fields(entry)
            if "builtin" in each.attributes
            and texts[each.attributes["builtin"] + 2] in _SUBGROUP_BUILTINS
            and each.name not in body
        ]

    @cached_property
    def _uses_f16(self) -> bool:
        texts, module = self.tokens.texts, self.module
        enabled = Counter(word for d in module.directives for word in texts[d.start : d.stop])
        words = (Counter(texts) - enabled).keys() - module.declarations.keys()
        return any(map(_F16.fullmatch, words))

    def override_key(self, override: Declaration) -> str:
        numbered = "id" in override.attributes
        return str(self.constants.attribute(override, "id")[0]) if numbered else override.name

    def _overrides(self) -> Iterator[tuple[str, float]]:
        for each in self.module.all("override"):
            if each.name in self.constants.overrides:
                yield self.override_key(each), float(self.constants.value_of(each))

    def _bindings(self) -> Iterator[Binding]:
        resources = self.resources()
        taken: dict[tuple[int, int], str] = {}
        for name, of_type in resources.items():
            variable = self.module.declarations[name]
            group, index = (self.constants.attribute(variable, a)[0] for a in ("group", "binding"))
            if (other := taken.setdefault((group, index), name)) != name:
                message = f"{name!r} and {other!r} share @group({group}) @binding({index})"
                raise self.tokens.error(variable.name_at, message)
            qualifiers = variable.qualifiers
            if not (
                bound := binding_of(name, group, index, qualifiers, of_type, resources.values())
            ):
                space = f"var<{', '.join(qualifiers)}>".removesuffix("<>")
                message = f"cannot bind {name!r}, a {space} of type {of_type.name}"
                raise self.tokens.error(variable.name_at, message)
            yield bound

    def _features(self) -> Iterator[str]:
        # naga validates the whole module, so code that the entry point never reaches counts too.
        texts, find = self.tokens.texts, self.tokens.find
        if any(each.qualifiers == ("immediate",) for each in self.module.all("var")):
            yield "immediates"
        if any(texts[at - 1 : at + 2] == [",", "atomic", ">"] for at in find("atomic")):
            yield "texture-atomic"
        for space, feature in _F16_FEATURES.items():
            if any("float16" in each.dtypes for each in self.variables_in(space).values()):
                yield feature
        if self._uses_f16:
            yield "shader-f16"
        idle = {each.attributes["builtin"] + 2 for each in self._idle_parameters}
        for name in set(texts) - self.module.declarations.keys():
            if name in _TYPE_FEATURES:
                yield _TYPE_FEATURES[name]
            elif _SUBGROUP_CALL.match(name) and any(texts[at + 1] == "(" for at in find(name)):
                yield "subgroup-barrier" if name == "subgroupBarrier" else "subgroup"
            elif name in _SUBGROUP_BUILTINS and any(
                texts[at - 2] == "builtin" and at not in idle for at in find(name)
            ):
                yield "subgroup"
