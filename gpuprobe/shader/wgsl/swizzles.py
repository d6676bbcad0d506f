"""Standard WGSL can assign to a swizzle, which loads and stores the whole vector. This makes the
code say so."""

import re
from collections.abc import Iterator

from gpuprobe.shader.wgsl.reflect import Shader
from gpuprobe.shader.wgsl.statements import DECLARATIONS, function_body
from gpuprobe.shader.wgsl.tokens import Edit

_ASSIGNMENT = re.compile(r"\.\s*([xyzw]{2,4}|[rgba]{2,4})\s*([-+*/%&|^]|<<|>>)?=[^=]")


def swizzles_spelled_out(shader: Shader) -> Iterator[Edit]:
    tokens, module = shader.tokens, shader.module
    members = {field.name for each in module.all("struct") for field in module.fields(each)}
    functions = module.all("fn") if _ASSIGNMENT.search(tokens.code) else ()
    for block in (block for each in functions for block in function_body(module, each).blocks()):
        for each in block.statements:
            if each.blocks or each.keyword in DECLARATIONS:
                continue
            start = at = each.start
            while at < each.stop and not _is_assigned(tokens.texts, at):
                at = tokens.skip(at)
            if at < each.stop and tokens.texts[at + 1] not in members:
                yield start, start, "{ let gpuprobe_place = &("
                yield at, at, "); var gpuprobe_vector = *gpuprobe_place; gpuprobe_vector"
                yield each.stop - 1, each.stop, "; *gpuprobe_place = gpuprobe_vector; }"


def _is_assigned(texts: list[str], at: int) -> bool:
    return texts[at] == "." and bool(_ASSIGNMENT.match("".join(texts[at : at + 6])))
