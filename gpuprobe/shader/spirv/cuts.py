"""Takes bodies and instructions out of a module, and mends what is left."""

from collections.abc import Collection, Iterator

from gpuprobe.shader.dependence import closure
from gpuprobe.shader.spirv.codes import Op
from gpuprobe.shader.spirv.flow import Body, Flow, mentioned
from gpuprobe.shader.spirv.rewrite import Rewrite
from gpuprobe.shader.spirv.words import Instruction, result_id

Site = tuple[int, int]
"""An instruction's block, and its place there."""


def cut(flow: Flow, bodies: Collection[Body], sites: Collection[Site]) -> Rewrite:
    """Of each body only the first block stays, which jumps straight past the rest."""
    rewrite = Rewrite(flow)
    code = rewrite.code
    for label, place in sorted({*sites}, reverse=True):
        code[label][place : place + 1] = _in_place_of(rewrite, flow.code[label][place])
    outermost = {body.head: body for body in sorted(bodies, key=lambda body: len(body.blocks))}
    for head, body in outermost.items():
        target, function = way_on(flow, body), flow.blocks[head].function
        phis = [each for each in code[head] if each[0] == Op.Phi]
        code[head] = [*phis, (Op.Branch, target) if target else rewrite.leave(function)]
    for label in code.keys() - flow.reached(code, structural=True):
        del code[label]
    emptied = {head: body for head, body in outermost.items() if head in code}
    _mend_phis(rewrite, emptied)
    _mend_values(rewrite, emptied.values())
    return rewrite


def way_on(flow: Flow, body: Body) -> int | None:
    """Where an emptied body goes: to the code that follows it if it can, and None to return."""
    exits = [*flow.exits(body).values()]
    if body.merge in exits or (body.merge in flow.live and not _is_relied_on(flow, body)):
        return body.merge
    return next(filter(None, exits), None)


def _is_relied_on(flow: Flow, body: Body) -> bool:
    """Whether the code that follows takes values from another arm, as this one never gets there."""
    arms = flow.dominated(body.header, True) - flow.dominated(body.merge, True) - {body.header}
    before = {label for label in arms if body.merge in flow.dominated(label)}
    # The merge block's own phis can be mended.
    outside = flow.instructions(flow.code.keys() - arms) if before else ()
    uses = (each for at, _, each in outside if at != body.merge or each[0] != Op.Phi)
    return any(flow.homes.get(value) in before for value in mentioned(uses))


def _in_place_of(rewrite: Rewrite, removed: Instruction) -> list[Instruction]:
    """An atomic's result may be needed, so it becomes a load."""
    if result_id(removed) in rewrite.flow.used and removed[0] != Op.FunctionCall:
        return [(Op.AtomicLoad, *removed[1:5], rewrite.number(0))]
    return []


def _mend_phis(rewrite: Rewrite, emptied: dict[int, Body]) -> None:
    flow, parents = rewrite.flow, {label: list[int]() for label in rewrite.code}
    for label, code in rewrite.code.items():
        for target in flow.targets(code):
            parents[target].append(label)

    def mended(phi: Instruction, label: int) -> Instruction:
        values = dict(zip(phi[4::2], phi[3::2], strict=True))
        values |= {
            head: next(_unchanged(flow, values, emptied[head]), 0) or rewrite.zero(phi[1])
            for head in emptied.keys() & parents[label]
        }
        if not parents[label]:
            return Op.CopyObject, *phi[1:3], rewrite.zero(phi[1])
        return *phi[:3], *(word for each in parents[label] for word in (values[each], each))

    for label, code in rewrite.code.items():
        code[:] = [mended(each, label) if each[0] == Op.Phi else each for each in code]


def _unchanged(flow: Flow, values: dict[int, int], body: Body) -> Iterator[int]:
    """Of a phi's values by parent, those that its variable may have had before the body."""
    for parent in sorted(
        values, key=lambda p: (p != body.header, p in body.blocks, values[p] not in flow.homes)
    ):
        home = flow.homes.get(values[parent])
        if home == body.head:
            if flow.definitions[values[parent]][0] == Op.Phi:
                yield values[parent]
        elif home is None or body.head in flow.dominated(home):
            yield values[parent]


def _mend_values(rewrite: Rewrite, emptied: Collection[Body]) -> None:
    """Values that later code takes from a body become zeros. Pointers are worked out as before."""
    flow, left = rewrite.flow, [each for code in rewrite.code.values() for each in code]
    gone = flow.homes.keys() - {*map(result_id, left)}
    lost = {value for value in gone if flow.type_of(value)[0] != Op.TypeVoid}

    def is_redone(value: int) -> bool:
        op, of_type, *_ = flow.definitions[value]
        return op not in (Op.Phi, Op.FunctionCall) and not rewrite.has_constants(of_type)

    needed = closure(
        mentioned(left) & lost,
        lambda value: mentioned([flow.definitions[value]]) & lost if is_redone(value) else (),
    )
    for body in emptied:
        for _, _, each in flow.instructions(body.blocks):
            if (value := result_id(each)) and value in needed:
                if not is_redone(value):
                    each = Op.CopyObject, each[1], value, rewrite.zero(each[1])
                    rewrite.redefined.add(value)
                rewrite.code[body.head].insert(-1, each)
