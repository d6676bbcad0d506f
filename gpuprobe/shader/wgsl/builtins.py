"""Reaching an entry point's builtins from added code."""

from collections.abc import Sequence

from gpuprobe.shader.wgsl.declarations import Declaration
from gpuprobe.shader.wgsl.reflect import Shader


def local_index(shader: Shader) -> tuple[str, str]:
    """How the entry point gets local_invocation_index, and a first parameter to add for that.

    A builtin may be taken only once, so the parameter is empty if the entry point has it already.
    """
    if taken := _local_index(shader, list(shader.module.fields(shader.entry))):
        return taken, ""
    return "gpuprobe_index", "@builtin(local_invocation_index) gpuprobe_index: u32, "


def _local_index(shader: Shader, parameters: Sequence[Declaration]) -> str | None:
    texts = shader.tokens.texts
    for each in parameters:
        if "builtin" in each.attributes:
            if texts[each.attributes["builtin"] + 2] == "local_invocation_index":
                return each.name
            continue
        struct = shader.module.declarations.get(shader.constants.type_of(each).name)
        if struct and (member := _local_index(shader, list(shader.module.fields(struct)))):
            return f"{each.name}.{member}"
    return None
