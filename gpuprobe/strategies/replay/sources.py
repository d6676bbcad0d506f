"""The application's shaders as files. Its labels and its code are untrusted text."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from pathlib import Path

import numpy as np

from gpuprobe.model.values import Value
from gpuprobe.recording.recorded import Dispatch, Kernel, Recording
from gpuprobe.shader.directives import without_comments
from gpuprobe.shader.interface import Interface
from gpuprobe.shader.wgsl.access import is_appended_to
from gpuprobe.shader.wgsl.reflect import Shader
from gpuprobe.shader.wgsl.tokens import ShaderError
from gpuprobe.workloads.capture.dispatches import Captured
from gpuprobe.workloads.capture.grids import STATED_GRID
from gpuprobe.workloads.capture.workload import CapturedKernel

_LONGEST_NAME = 48
_UNTELLING = re.compile(r"|main|start|con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)
"""With the names that Windows keeps for its devices."""


@dataclass(frozen=True, eq=False)
class Source:
    """One kernel, with its dispatches by their numbers in the recording."""

    kernel: Kernel
    path: Path
    dispatches: Mapping[int, Dispatch]
    in_browser: bool

    def save(self) -> None:
        """As no template and without directives, since those can run code and read files. A grid
        that an earlier edit stated is the application's own by now."""
        if isinstance(code := self.kernel.code, str):
            code = re.sub(r"\{(?=[{%#])", "{ ", re.sub(r"\r\n?", "\n", code))
            code = STATED_GRID.sub(lambda stated: stated[0].replace(":", " had:", 1), code)
            if self.path.suffix == ".wgsl" and "#" in without_comments(code, nested=True):
                raise ShaderError("its code is not WGSL: it has a # outside its comments")
            code = code.encode(errors="replace")
        self.path.write_bytes(code)

    @cached_property
    def workload(self) -> CapturedKernel:
        """Without its dispatches."""
        captured = Captured(device="browser" if self.in_browser else None, constants=self.constants)
        return CapturedKernel(self.path, Path(), captured, entry=self.kernel.entry)

    @cached_property
    def interface(self) -> Interface:
        return self.workload.interface()

    @cached_property
    def constants(self) -> dict[str, Value]:
        """The pipeline's overrides, by their names and in their types."""
        given, found = self.kernel.overrides, dict[str, Value]()
        if not isinstance(self.kernel.code, str) or self.path.suffix != ".wgsl":
            return {f"constant_{key}" if key.isdigit() else key: given[key] for key in given}
        shader = Shader(self.kernel.code, {}, self.kernel.entry, [self.path.name])
        for each in shader.module.all("override"):
            if (key := shader.override_key(each)) in given:
                dtype = np.dtype(shader.constants.type_of(each).dtype)
                found[each.name] = {"b": bool, "f": float}.get(dtype.kind, int)(given[key])
        return found

    @cached_property
    def appended(self) -> set[str]:
        """The variables whose order the code leaves to chance."""
        if self.interface.program.language != "wgsl":
            return set()
        shader = Shader.of(self.interface.program)
        return {name for name in self.interface.variables if is_appended_to(shader, name)}

    @cached_property
    def may_have_atomics(self) -> bool:
        code = self.interface.program.code
        return not isinstance(code, str) or bool(re.search(r"\b(textureA|a)tomic[A-Z]", code))


def sources_of(recording: Recording, folder: Path) -> list[Source]:
    """In the order of their first dispatches."""
    of_kernel: dict[int, dict[int, Dispatch]] = {}
    for number, dispatch in enumerate(recording.dispatches, 1):
        of_kernel.setdefault(dispatch.kernel, {})[number] = dispatch
    kernels, in_browser = [recording.kernels[each] for each in of_kernel], recording.in_browser
    names = _distinct([*map(_name, kernels)])
    return [
        Source(kernel, folder / (name + _suffix(kernel.code, in_browser)), own, in_browser)
        for name, kernel, own in zip(names, kernels, of_kernel.values(), strict=True)
    ]


def _suffix(code: str | bytes, in_browser: bool) -> str:
    """wgpu-py also takes GLSL. A script is its user's own, so it may have directives."""
    if isinstance(code, bytes):
        return ".spv"
    return ".comp" if not in_browser and re.search(r"(?m)^\s*#version ", code) else ".wgsl"


def _name(kernel: Kernel) -> str:
    label = re.sub(r"^computePipeline_(compute_?)?", "", kernel.label)  # As three.js adds.
    for text in (label, kernel.entry or ""):
        name = re.sub(r"[^A-Za-z0-9_]+", "-", text)[:_LONGEST_NAME].strip("-_")
        if not _UNTELLING.fullmatch(name):
            return name
    return "kernel"


def _distinct(names: Sequence[str]) -> list[str]:
    """Also where a file system ignores case."""
    taken: dict[str, str] = {}
    for name in names:
        numbered = (name if n == 1 else f"{name}-{n}" for n in count(1))
        free = next(each for each in numbered if each.lower() not in taken)
        taken[free.lower()] = free
    return [*taken.values()]
