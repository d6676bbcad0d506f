"""What one variant's values and defines are to a shader: variables, macros or constants."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from gpuprobe.model.values import Value
from gpuprobe.shader.directives import included, lines_of, origins_in
from gpuprobe.shader.exports import with_comments, with_constants, with_definitions, with_overrides
from gpuprobe.shader.interface import Interface
from gpuprobe.shader.macros import Macros
from gpuprobe.shader.paths import language_of
from gpuprobe.shader.redefining import redefined
from gpuprobe.shader.templates import render, survey
from gpuprobe.shader.wgsl.preprocessor import preprocess
from gpuprobe.shader.wgsl.reflect import Shader


class Given:
    """`defines` are macros unless they name a constant; `values`, only if the shader takes them."""

    def __init__(
        self,
        path: Path,
        values: Mapping[str, Any],
        defines: Mapping[str, Value],
        include: Sequence[Path],
    ) -> None:
        self._path, self._include, self._language = path, include, language_of(path)
        everything, variables = {**defines, **values}, survey(path)[0]
        code, self._origins = render(path, everything)
        macros = Macros(path, code, self._origins, include, self._language == "wgsl")
        explicit = {name for name in defines if not macros.is_constant(name)}
        self.constants = {name: defines[name] for name in defines.keys() - explicit} | {**values}
        """Values for overrides and specialization constants."""
        only_tested = {name for name, each in macros.named.items() if each.default is None}
        self._texts = {
            name: macros.text(name, value)
            for name, value in everything.items()
            # In `#define N {{ 2 * N }}`, the template has put the value where it belongs.
            if name not in variables or name in only_tested
            if name in explicit or macros.takes(name)
        }
        self._outside = [n for n in self._texts if n in explicit or not macros.is_also_declared(n)]
        """Those that hold from the first line. The others only replace the shader's definitions."""
        self._macros = macros

    def as_wgsl(self) -> tuple[str, tuple[str, ...]]:
        """Code without directives, and each line's origin."""
        code, origins = self._macros.code, self._origins
        return preprocess(self._path, code, origins, self._texts, self._outside, self._include)

    def wgsl_shader(self, entry: str | None) -> Shader:
        code, origins = self.as_wgsl()
        return Shader(code, self.constants, entry, origins)

    def wgsl_export(self, shader: Shader) -> str:
        code, (_, *others) = with_overrides(shader), self._macros.files.items()
        if shader.tokens.code is self._macros.code:
            return code
        files = [(text, (*origins_in(file, text, self._path),)) for file, text in others]
        main = self._macros.code, self._origins
        return with_comments(code, shader.tokens.origins, [main, *files])

    def compiled_export(self, interface: Interface) -> str | None:
        """None if a value is for a module that Slang imports, which is a file of its own."""
        defined = {n: text for n in self._outside if (text := self._texts[n]) is not None}
        modules = " ".join(self._macros.files[each] for each in self._modules() if each)
        if defined.keys() & re.findall(r"\w+", modules):
            return None
        code = redefined(self._macros, self._origins, self._texts, False, whole=True)[0]
        code = with_definitions(code.rstrip() + "\n", defined)
        return with_constants(code, interface, self.constants)

    def _modules(self) -> set[Path | None]:
        return {
            included(line, file, self._macros.folders)
            for file, text in self._macros.files.items()
            for line in lines_of(text, False)
            if line.directive == "import"
        }

    def for_compiler(self) -> tuple[str, tuple[str, ...], dict[str, str]]:
        """Code, each line's origin, and the macros to define on the command line."""
        texts = self._texts | dict.fromkeys(self._outside)
        code, origins = redefined(self._macros, self._origins, texts, self._language == "glsl")
        return (
            code,
            origins,
            {n: text for n in self._outside if (text := self._texts[n]) is not None},
        )
