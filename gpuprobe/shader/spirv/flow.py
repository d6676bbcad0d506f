"""The control flow of a module's entry point: its blocks, and the bodies that they make up."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from gpuprobe.model.plan import Program
from gpuprobe.shader.dependence import closure
from gpuprobe.shader.pieces import Kind
from gpuprobe.shader.spirv.codes import Op, Storage
from gpuprobe.shader.spirv.words import Instruction, Module, result_id

Code = Sequence[Instruction]
"""A block's instructions, after its label."""
RETURNS = (Op.Return, Op.ReturnValue)


@dataclass(eq=False)
class Block:
    label: int
    function: int
    code: list[Instruction] = field(default_factory=list)
    origins: list[str | None] = field(default_factory=list)
    """The "file:line" of each instruction."""


@dataclass(frozen=True, eq=False)
class Body:
    """An arm of a selection, or a whole loop."""

    kind: Kind
    head: int
    """Its first block."""
    header: int
    """The block that chooses it. A loop's is its head."""
    merge: int
    blocks: frozenset[int]

    @property
    def is_loop(self) -> bool:
        return self.kind == "loop"


class Flow:
    def __init__(self, program: Program) -> None:
        assert isinstance(program.code, bytes)
        self.module = Module.decode(program.code)
        self.definitions = self.module.definitions()
        self.entry = self.module.entry_points()[program.entry]
        self.blocks: dict[int, Block] = {}
        self.starts: dict[int, int] = {}
        """The first block of each function that the entry point reaches."""
        self.parameters: dict[int, list[int]] = {}
        origins = list(self.module.origins())
        for function, span in self.module.functions(program.entry).items():
            block = Block(0, function)  # Takes what comes before the first label.
            for at in span[:-1]:
                if (each := self.module.instructions[at])[0] == Op.Label:
                    if function not in self.starts:
                        self.starts[function] = each[1]
                        head = (e for e in block.code if e[0] == Op.FunctionParameter)
                        self.parameters[function] = [e[2] for e in head]
                    block = self.blocks[each[1]] = Block(each[1], function)
                elif not (block.code and is_terminator(block.code[-1])):
                    block.code.append(each)
                    block.origins.append(origins[at])
        self.code: Mapping[int, Code] = {label: each.code for label, each in self.blocks.items()}

    def cases(self, switch: Instruction) -> list[tuple[int, int]]:
        """Each value of a `switch` with its target, less the default."""
        _, _, width, is_signed = self.type_of(switch[1])
        step, cases = 3 if width > 32 else 2, []
        for at in range(3, len(switch), step):
            data = b"".join(word.to_bytes(4, "little") for word in switch[at : at + step - 1])
            cases.append(
                (int.from_bytes(data, "little", signed=bool(is_signed)), switch[at + step - 1])
            )
        return cases

    def type_of(self, value: int) -> Instruction:
        return self.definitions[self.definitions[value][1]]

    def steps(self, chain: Instruction) -> Iterator[tuple[Instruction, int]]:
        """Each index of an access chain, with the type that it indexes. That is the pointer's own
        where it counts from one pointee to another."""
        outer, indices = self.type_of(chain[3]), chain[4:]
        if chain[0] == Op.PtrAccessChain:
            yield outer, indices[0]
            indices = indices[1:]
        inner = outer[3]
        for index in indices:
            outer = self.definitions[inner]
            inner = outer[2 + (self.definitions[index][3] if outer[0] == Op.TypeStruct else 0)]
            yield outer, index

    def is_local(self, variable: int) -> bool:
        return self.definitions[variable][:4:3] == (Op.Variable, Storage.Function)

    def is_copy(self, value: int) -> bool:
        """Whether it is loaded from a local variable."""
        op, *operands = self.definitions[value]
        return op == Op.Load and self.is_local(operands[2])

    def targets(self, code: Code) -> list[int]:
        """The blocks that may run next."""
        match code[-1]:
            case (Op.Branch, target):
                return [target]
            case (Op.BranchConditional, _, one, other, *_):
                return [*dict.fromkeys([one, other])]
            case (Op.Switch, _, default, *_):
                return [*dict.fromkeys([*(each for _, each in self.cases(code[-1])), default])]
        return []

    def following(self, code: Code, structural: bool = False) -> list[int]:
        """Structurally, a header also leads to its merge block and its continue target."""
        return [*self.targets(code), *(structure(code) if structural else ())]

    def reached(self, code: Mapping[int, Code], structural: bool = False) -> set[int]:
        return closure(self.starts.values(), lambda at: self.following(code[at], structural))

    def dominated(self, label: int, structural: bool = False) -> frozenset[int]:
        """The blocks that cannot be reached but through this one, and itself."""
        children = self._dominator_trees[structural]
        return frozenset(closure([label], lambda each: children.get(each, ())))

    @cached_property
    def dominators(self) -> dict[int, int]:
        """The nearest of each block's, other than itself."""
        return {each: at for at, below in self._dominator_trees[False].items() for each in below}

    @cached_property
    def _dominator_trees(self) -> list[dict[int, list[int]]]:
        graphs = (
            {at: self.following(code, structural) for at, code in self.code.items()}
            for structural in (False, True)
        )
        return [_dominator_tree(graph, self.starts.values()) for graph in graphs]

    @cached_property
    def live(self) -> set[int]:
        return self.reached(self.code)

    @cached_property
    def bodies(self) -> list[Body]:
        """In the module's order, each before those inside it."""
        joins = {label for code in self.code.values() for label in structure(code)}
        found = []
        for label, code in self.code.items():
            if label not in self.live or not (joined := structure(code)):
                continue
            if code[-2][0] == Op.LoopMerge:
                inside = self.dominated(label, True) - self.dominated(joined[0], True)
                found.append(Body("loop", label, label, joined[0], inside))
                continue
            kind: Kind = "case" if code[-1][0] == Op.Switch else "branch"
            for head in (each for each in self.targets(code) if each not in joins):
                if head in self.dominated(label, True):
                    found.append(Body(kind, head, label, joined[0], self.dominated(head, True)))
        order = {label: place for place, label in enumerate(self.blocks)}
        return sorted(found, key=lambda body: (order[body.head], -len(body.blocks)))

    @cached_property
    def continuing(self) -> set[int]:
        """The blocks that lead from the end of a loop's body back to its header."""
        loops = [(body, structure(self.code[body.head])[1]) for body in self.bodies if body.is_loop]
        return {
            label
            for body, target in loops
            if target != body.head
            for label in self.dominated(target, True) & body.blocks
        }

    def exits(self, body: Body) -> dict[int, int | None]:
        """Each block that leaves a body, and for which block; None if it returns."""
        return {
            label: target
            for label in sorted(body.blocks & self.live)
            for target in (
                [None] if self.code[label][-1][0] in RETURNS else self.targets(self.code[label])
            )
            if target not in body.blocks
        }

    @cached_property
    def guards(self) -> dict[int, int]:
        """For each block, the head of the innermost body or function: it runs only if that does."""
        guards = {label: self.starts[each.function] for label, each in self.blocks.items()}
        for body in self.bodies:
            guards |= dict.fromkeys(body.blocks, body.head)
        return guards

    @cached_property
    def traced(self) -> list[int]:
        """The blocks that guard others."""
        return [*dict.fromkeys(self.guards.values())]

    @cached_property
    def homes(self) -> dict[int, int]:
        """The block that gives each value."""
        return {made: at for at, _, each in self.instructions() if (made := result_id(each))}

    @cached_property
    def used(self) -> set[int]:
        return mentioned(each for _, _, each in self.instructions())

    def instructions(
        self, labels: Iterable[int] | None = None
    ) -> Iterator[tuple[int, int, Instruction]]:
        """Each with its block and its place there."""
        wanted = self.code.keys() if labels is None else {*labels}
        for label, code in self.code.items():
            if label in wanted:
                yield from ((label, place, each) for place, each in enumerate(code))


def is_terminator(instruction: Instruction) -> bool:
    return Op.Branch <= instruction[0] <= Op.Unreachable


def structure(code: Code) -> Instruction:
    """A header's merge block and, of a loop, its continue target."""
    match code[-2:]:
        case [(Op.SelectionMerge, merge, *_), _]:
            return (merge,)
        case [(Op.LoopMerge, merge, continuing, *_), _]:
            return merge, continuing
    return ()


def mentioned(code: Iterable[Instruction]) -> set[int]:
    """The ids that code uses, and a few literals that look like ids."""
    return {
        word for each in code if each[0] != Op.Line for word in each[3 if result_id(each) else 1 :]
    }


def _dominator_tree(graph: Mapping[int, list[int]], roots: Iterable[int]) -> dict[int, list[int]]:
    """The blocks that each dominates immediately. Sets of dominators are kept as bits."""
    labels = [*graph]
    bit = {label: 1 << n for n, label in enumerate(labels)}
    above, is_settled = {root: bit[root] for root in roots}, False
    while not is_settled:
        before = dict(above)
        for label in filter(above.__contains__, labels):
            for target in graph[label]:
                above[target] = above.get(target, -1) & above[label] | bit[target]
        is_settled = above == before
    # The dominators of a block, less itself, are those of its parent.
    by_set, children = {bits: label for label, bits in above.items()}, dict[int, list[int]]()
    for label, bits in above.items():
        if parent := by_set.get(bits ^ bit[label]):
            children.setdefault(parent, []).append(label)
    return children
