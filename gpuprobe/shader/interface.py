"""What a host file has to fit, whichever language the shader is in."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from gpuprobe.model.plan import Program
from gpuprobe.model.values import Value
from gpuprobe.shader.layout import Type
from gpuprobe.shader.wgsl.access import Access


@dataclass(frozen=True)
class Variable:
    type: Type
    access: Access
    holds_floats: bool = False
    """Its words are compared as the floats that they stand for."""


@dataclass(frozen=True)
class Interface:
    program: Program
    variables: Mapping[str, Variable]
    """The type and use of each of the program's bindings, and of its push constants."""
    overrides: Mapping[str, Value | None] = field(default_factory=dict)
    """Each override's value in this variant. One that nothing needs may have none."""
    push: str | None = None
    """Which of the variables is the push constants."""
    aliases: Mapping[str, str] = field(default_factory=dict)
    """Further variables at a binding, each with that binding's name. Its access covers theirs."""
    unused: frozenset[str] = frozenset()
    """Resources that a module declares, but that its entry point does not use."""
    constant_ids: Mapping[str, str] = field(default_factory=dict)
    """Other names for specialization constants, such as `constant_3`, with that in `overrides`."""

    def with_program(self, **fields: Any) -> "Interface":
        return replace(self, program=replace(self.program, **fields))


def block_variable(instance: str, block: Type) -> tuple[str, Type]:
    """The name and type of a GLSL or SPIR-V block: those by which its code speaks of it."""
    if len(block.members) == 1:
        [(member, (offset, only))] = block.members.items()
        if not offset and (only.element or not instance):
            return instance or member, only
    return instance or block.name, block
