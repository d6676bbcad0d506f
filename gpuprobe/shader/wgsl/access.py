"""Whether code reads or writes its resources."""

import re
from collections.abc import Iterator
from enum import Flag, auto

from gpuprobe.shader.layout import Type
from gpuprobe.shader.wgsl.reflect import Shader
from gpuprobe.shader.wgsl.tokens import Tokens


class Access(Flag):
    NONE = 0
    READ = auto()
    WRITE = auto()
    UPDATE = READ | WRITE


_UPDATES = frozenset(["++", "--", *(f"{op}=" for op in ["<<", *"+-*/%&|^"])])
_BY_FUNCTION = {
    "arrayLength": Access.NONE,
    **{f"texture{size}": Access.NONE for size in ("Dimensions", "NumLayers", "NumLevels")},
    "atomicLoad": Access.READ,
    "workgroupUniformLoad": Access.READ,
    "textureLoad": Access.READ,
    "atomicStore": Access.WRITE,
    "textureStore": Access.WRITE,
    **{f"textureAtomic{op}": Access.UPDATE for op in ("Add", "And", "Max", "Min", "Or", "Xor")},
}


def access_at(tokens: Tokens, at: int) -> Access:
    """What one mention of a variable does to it. A pointer that is passed on may do anything."""
    texts, before = tokens.texts, before_place(tokens, at)
    pointer = texts[before] == "&" and texts[before - 1] in ("(", ",", "=")
    function, bracket = texts[before - 2 : before] if pointer else texts[at - 2 : at]
    if bracket == "(" and function in _BY_FUNCTION and pointer != function.startswith("texture"):
        return _BY_FUNCTION[function]
    end = _after_place(tokens, at)
    if pointer or texts[end] in _UPDATES or texts[end : end + 3] == [">", ">", "="]:
        return Access.UPDATE
    return Access.WRITE if texts[end] == "=" else Access.READ


def mentions(shader: Shader, name: str) -> Iterator[int]:
    for function in shader.used:
        if function.keyword == "fn":
            yield from shader.module.references(function, name)


def access_to(shader: Shader, name: str, of_type: Type) -> Access:
    """All that the entry point does to a resource. Storing only some members is an update."""
    access, members = Access.NONE, set()
    texts = shader.tokens.texts
    for at in mentions(shader, name):
        here = access_at(shader.tokens, at)
        if of_type.name.startswith("texture_storage") and not texts[at - 2].startswith("texture"):
            # It is handed to a function, or given another name.
            here = Access.WRITE if "write" in of_type.parameters else Access.UPDATE
        access |= here
        if here == Access.WRITE:
            while texts[at + 1] == "[":
                at = shader.tokens.closing[at + 1]
            members.add(texts[at + 2] if texts[at + 1] == "." else None)
    while of_type.element and not of_type.name.startswith("vec"):
        of_type = of_type.element
    parts = len(of_type.members) or of_type.count or 0
    partial = members and None not in members and len(members) < parts
    return Access.UPDATE if partial else access


def holds_floats(shader: Shader, name: str, of_type: Type) -> bool:
    """Whether its atomics are floats, which WGSL can only update by compare-exchange."""
    texts = shader.tokens.texts
    for function in (each for each in shader.used if each.keyword == "fn"):
        body = "".join(texts[function.start : function.stop])
        casts = "bitcast<f32>" in body and ("bitcast<u32>" in body or "bitcast<i32>" in body)
        if casts and re.search(rf"atomicCompareExchangeWeak\(&{re.escape(name)}\b", body):
            return not (of_type.members or (of_type.element and of_type.element.members))
    return False


def is_appended_to(shader: Shader, name: str) -> bool:
    """Whether it is stored to at an index that an atomic counter hands out. Not if the value
    follows from that index too, as where the counter hands out work."""
    tokens, texts, tickets = shader.tokens, shader.tokens.texts, _tickets(shader)

    def appends(at: int) -> bool:
        end = _after_place(tokens, at)
        index, value = texts[at + 1 : end], texts[end : tokens.seek(end, ";", ")", "}")]
        return bool(tickets.intersection(index)) and tickets.isdisjoint(value)

    return any(
        access_at(tokens, at) == Access.WRITE and appends(at) for at in mentions(shader, name)
    )


def _tickets(shader: Shader) -> set[str]:
    """The functions that hand them out, and the variables that are worked out from them."""
    assigned, tickets = [*_assignments(shader)], {"atomicAdd", "atomicSub"}
    while more := {name for name, words in assigned if tickets.intersection(words)} - tickets:
        tickets |= more
    return tickets


def _assignments(shader: Shader) -> Iterator[tuple[str, list[str]]]:
    """Each variable that is given a value, in whole or in part, with the words of that value."""
    tokens, texts = shader.tokens, shader.tokens.texts
    for function in (each for each in shader.used if each.keyword == "fn"):
        for at in range(shader.module.body(function), function.stop):
            if not texts[at].isidentifier():
                continue
            is_stored = texts[at - 1] in (";", "{", "}") and Access.WRITE in access_at(tokens, at)
            if is_stored or texts[at - 1] in ("let", "var"):
                end = _after_place(tokens, at)
                yield texts[at], texts[end : tokens.seek(end, ";", ")", "}")]


def before_place(tokens: Tokens, at: int) -> int:
    """The index before a name and its brackets: of the `&` in `&(a[i])`, as translators write."""
    return next(each for each in range(at - 1, -1, -1) if tokens.texts[each] != "(")


def _after_place(tokens: Tokens, at: int) -> int:
    """The index after a name with its indices and members, and the brackets around it."""
    start, at = at, at + 1
    while True:
        if tokens.texts[at] == ".":
            at += 2
        elif tokens.texts[at] == "[":
            at = tokens.skip(at)
        else:
            start -= tokens.texts[start - 1] == "*"
            if tokens.closing.get(start - 1) != at or tokens.texts[at] != ")":
                return at
            start, at = start - 1, at + 1
