"""Standard WGSL can pass a function a pointer into a buffer or workgroup memory. A site lies in one
variable, so each such call gets a copy of its function that names the variable, as in Tint."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from gpuprobe.model.plan import Program
from gpuprobe.shader.wgsl.access import Access, access_at
from gpuprobe.shader.wgsl.declarations import declares_local
from gpuprobe.shader.wgsl.expressions import Expression
from gpuprobe.shader.wgsl.reflect import Shader
from gpuprobe.shader.wgsl.tokens import UNNAMED, Edit, origin


def with_copies(program: Program, shader: Shader, calls: Iterable[Expression]) -> Program | None:
    """None if no call passes such a pointer. The copies may make further calls that do."""
    tokens, module = shader.tokens, shader.module
    calls = [each for each in calls if any(map(_is_shared, each.operands))]
    # A function that is given such pointers is passed over: only its copies know where they lead.
    passing = [module.declarations[each.name] for each in calls]
    calls = [each for each in calls if not any(f.start < each.start < f.stop for f in passing)]
    if not calls:
        return None
    lines = range(1, tokens.code.count("\n") + 2)
    origins = [origin(tokens.origins, n) if tokens.origins else f"{UNNAMED}:{n}" for n in lines]
    edits: list[Edit] = []
    copies: dict[str, str] = {}
    # One inside another's arguments waits for the next turn.
    for call in (c for c in calls if not any(o.start < c.start < o.stop for o in calls)):
        function, body = module.declarations[call.name], module.body(module.declarations[call.name])
        arguments, parameters, places, names = [], [], "", ""
        for n, (given, field) in enumerate(
            zip(call.operands, module.fields(function), strict=True)
        ):
            own = f"gpuprobe_given_{n}"
            names += f"let {field.name} = {own}; "
            if _is_shared(given):
                indices = [f"u32({each})" for each in _indices(shader, given)]
                arguments += indices
                parameters += [f"{own}_{k}: u32" for k in range(len(indices))]
                places += f"let {own} = &{_path(given, own)}; "
            else:
                arguments.append(tokens.source(given.start, given.stop))
                parameters.append(f"{own}: {tokens.source(field.name_at + 2, field.stop)}")
        result = tokens.source(tokens.skip(function.name_at + 1), body)
        rest = tokens.code[tokens.offset(body) + 1 : tokens.offset(function.stop - 1) + 1]
        copy = f"({', '.join(parameters)}) {result} {{ {places}{names}{rest}"
        if copy not in copies:
            copies[copy] = f"{call.name}_gpuprobe_{len(origins)}"
            origins += origins[tokens.line(body) - 1 : tokens.line(function.stop - 1)]
        edits.append((call.start, call.stop, f"{copies[copy]}({', '.join(arguments)})"))
    code = tokens.edited(edits) + "".join(f"\nfn {name}{copy}" for copy, name in copies.items())
    return replace(program, code=code, origins=origins)


def _is_shared(given: Expression) -> bool:
    spaces = "storage", "uniform", "workgroup"
    return bool(given.is_pointer and given.place and given.place.space in spaces)


def _indices(shader: Shader, pointer: Expression) -> Iterator[str]:
    assert pointer.place
    texts = shader.tokens.texts
    for index in (step.at for step in pointer.place.steps):
        # That of `let p = &a[i]` is worked out again at the call, so it must not have changed.
        names = {text for text in texts[index.start : index.stop] if text.isidentifier()}
        between = range(index.stop, pointer.start)
        if between and any(
            texts[at] in names and texts[at - 1] != "." and _may_change(shader, at)
            for at in (*range(index.start, index.stop), *between)
        ):
            words = "a pointer with this index cannot be traced into a call: take it in the call"
            raise shader.tokens.error(index.start, words)
        yield shader.tokens.source(index.start, index.stop)


def _may_change(shader: Shader, at: int) -> bool:
    declaration = shader.module.declarations.get(shader.tokens.texts[at])
    is_global = declaration and declaration.keyword in ("var", "fn")
    is_set = Access.WRITE in access_at(shader.tokens, at) or declares_local(shader.tokens.texts, at)
    return bool(is_global) or is_set


def _path(pointer: Expression, prefix: str) -> str:
    """From the variable to the place, with a numbered name for each index that may vary."""
    assert pointer.place
    path, _, of_type, offset, steps = pointer.place
    taken = 0
    while of_type != pointer.type:
        if not of_type.element:
            name = [name for name, (start, _) in of_type.members.items() if start <= offset][-1]
            start, of_type = of_type.members[name]
            path, offset = f"{path}.{name}", offset - start
            continue
        if steps[taken:] and steps[taken][1:] == (of_type.stride, of_type.count):
            path, taken = f"{path}[{prefix}_{taken}]", taken + 1
        else:
            index, offset = divmod(offset, of_type.stride)
            path = f"{path}[{index}]"
        of_type = of_type.element
    return path
