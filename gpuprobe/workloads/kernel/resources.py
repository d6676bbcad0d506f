"""Turns a host's values into a plan's resources and outputs."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate
from operator import mul
from typing import Any

import numpy as np

from gpuprobe.errors import InputError
from gpuprobe.model.plan import Array, Binding, Buffer, Output, Texture
from gpuprobe.shader.interface import Variable
from gpuprobe.shader.layout import Type
from gpuprobe.workloads.kernel.host import Given
from gpuprobe.workloads.kernel.packing import Link, pack, pack_with_links, unpadded
from gpuprobe.workloads.kernel.textures import expected_texels, texture

_SMALL_FLOAT_STEP = 2**-5, 2**-19
"""Of rg11b10ufloat's coarsest channel: relative, and near zero."""


@dataclass(frozen=True)
class StatedTolerance:
    """As the experiment sets it. With neither part, it is what rounding explains."""

    atol: float | None = None
    rtol: float | None = None

    def output(
        self,
        name: str,
        filled: Buffer | Texture,
        shape: tuple[int, ...],
        expected: Array | None,
        unordered: bool,
    ) -> Output:
        """The output that has the type of a resource's data."""
        assert filled.data is not None
        # A float that falls between two steps of a texture's format may go to either.
        texel_format = filled.format if isinstance(filled, Texture) else ""
        is_small_float = texel_format == "rg11b10ufloat"
        rtol, atol = _SMALL_FLOAT_STEP if is_small_float else (0, int("norm" in texel_format))
        dtype = filled.data.dtype
        return Output(
            name,
            dtype if dtype.names else dtype.name,
            shape,
            expected,
            atol=atol if self.atol is None else self.atol,
            rtol=rtol if self.rtol is None else self.rtol,
            rounding=self == StatedTolerance() and not is_small_float,
            unordered=unordered,
        )


class Bound:
    """A host's value as one buffer or texture. Variants that bind the same share one of these."""

    def __init__(self, name: str, variable: Variable, binding: Binding | None, value: Any) -> None:
        """`binding` is a texture's, or None for a buffer."""
        self.name, self.type = name, variable.type
        self._holds_floats = variable.holds_floats
        self._expected: dict[tuple[str, str], Array] = {}
        self.filled: Buffer | Texture
        self.links: Mapping[int, Link] = {}
        if binding:
            self.filled = texture(name, binding, value)
            assert self.filled.data is not None
            self._content = self.filled.data
        else:
            self._content, self.links = pack_with_links(name, variable.type, value)
            if variable.holds_floats:
                self._content = self._content.view("f4")
            self.filled = Buffer.of(self._content)

    @cached_property
    def blank(self) -> Buffer | Texture:
        """The resource without its data, which is how an output comes to be poisoned."""
        return replace(self.filled, data=None)

    def output(
        self, expected: tuple[Type, Given] | None, tolerance: StatedTolerance, unordered: bool
    ) -> Output:
        """`expected` comes with the type of the variable that it was given for."""
        values = self._as_output(*expected) if expected else None
        return tolerance.output(self.name, self.filled, self._shape, values, unordered)

    def as_given(self, content: Array) -> Array:
        """A copy of an output in the shape that the host gave it."""
        return unpadded(content.reshape(self._content.shape)).copy()

    @cached_property
    def _shape(self) -> tuple[int, ...]:
        """The host's, unless that hides the components of vectors or the members of structs."""
        shape, element = self._content.shape, self.type.element
        if isinstance(self.filled, Texture) or not element or self._content.dtype.names:
            return shape
        width = self.type.stride // self._content.itemsize
        is_hidden = width > 1 and width not in accumulate(reversed(shape), mul)
        return (self._content.size // width, width) if is_hidden else shape

    def _as_output(self, of_type: Type, given: Given) -> Array:
        key = repr(of_type), given.key
        if key not in self._expected:
            self._expected[key] = self._laid_out(of_type, given.value)
        return self._expected[key]

    def _laid_out(self, of_type: Type, value: Any) -> Array:
        name, like = f"expected {self.name}", self._content
        if isinstance(self.filled, Texture):
            return expected_texels(name, value, like, self.filled.format)
        if self._holds_floats and np.asarray(value).dtype.kind == "f":
            value = np.asarray(value, "f4").view(*of_type.dtypes)
        packed = pack(name, of_type, value, convert=True)
        if packed.nbytes != like.nbytes:
            raise InputError(f"{name} has {packed.nbytes:,} bytes, but its buffer {like.nbytes:,}")
        return packed.reshape(-1).view("u1").view(like.dtype).reshape(self._shape)
