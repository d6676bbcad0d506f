"""A module's blocks as its author would see them: those that always run together are one stretch.

Compilers add loops that never go round and switches with one case, and specialization constants
decide branches. None of those is a loop or a branch here, and what they cut off is left out,
as are the functions that gpuprobe added.
"""

from collections.abc import Iterator

from gpuprobe.shader.dependence import closure
from gpuprobe.shader.spirv.codes import Op
from gpuprobe.shader.spirv.constants import Constants
from gpuprobe.shader.spirv.flow import RETURNS, Flow, structure
from gpuprobe.shader.spirv.joins import is_from_slang


class Stretches:
    def __init__(self, flow: Flow, constants: Constants) -> None:
        self._flow, self._constants = flow, constants
        self.targets = {label: self._targets(label) for label in flow.code}
        names = flow.module.names()
        own = (at for f, at in flow.starts.items() if not names.get(f, "").startswith("gpuprobe_"))
        live = closure(own, self.targets.__getitem__)
        labels = sorted(flow.code, key=lambda at: flow.blocks[at].function != flow.entry)
        self._order = {label: n for n, label in enumerate(labels) if label in live}
        self.loops = {
            body.head: body
            for body in flow.bodies
            if body.is_loop and any(body.head in self.targets[at] for at in body.blocks & live)
        }
        self.loop_of = {label: head for head, body in self.loops.items() for label in body.blocks}
        """The header of the innermost loop that each block is in."""
        self.first: dict[int, int] = {}
        """For each block that can run, the entry point's first: the first of its stretch."""
        choices = (at for at in self._order if self.targets[at][1:] and at not in self.loops)
        # What follows a branch is no part of an arm, even if all others jump.
        headers = {merge: at for at in choices for merge in structure(flow.code[at])[:1]}
        for label in self._order:
            before = headers.get(label) or flow.dominators.get(label)
            while before and self.loop_of.get(before) != self.loop_of.get(label):
                before = flow.dominators.get(before)
            follows = before and self._always_reaches(before, label)
            self.first[label] = self.first[before] if before and follows else label
        self.tests = dict(self._tests())
        """The block that decides whether a loop goes on, with that loop's header."""

    def _targets(self, label: int) -> list[int]:
        end = self._flow.code[label][-1]
        is_choice = end[0] in (Op.BranchConditional, Op.Switch)
        if not is_choice or (value := self._constants.known(end[1])) is None:
            return self._flow.targets(self._flow.code[label])
        if end[0] == Op.Switch:
            return [dict(self._flow.cases(end)).get(value, end[2])]
        return [end[2 if value else 3]]

    def _always_reaches(self, start: int, goal: int) -> bool:
        """Within the same trip of the loop around them."""
        loop, last = self.loop_of.get(start), self._order[goal]

        def is_astray(label: int) -> bool:
            return label == loop or self._order[label] > last

        def following(label: int) -> list[int]:
            return [] if label == goal or is_astray(label) else self.targets[label]

        between = closure(self.targets[start], following) - {goal}
        return not any(is_astray(at) or self._flow.code[at][-1][0] in RETURNS for at in between)

    def _tests(self) -> Iterator[tuple[int, int]]:
        for label in (each for each in self.first if self.targets[each][1:]):
            code, head = self._flow.code[label], self.loop_of.get(label)
            if head and code[-1][0] == Op.BranchConditional:
                merge, (stays, leaves) = self.loops[head].merge, code[-1][2:4]
                if code[-2:][0][0] != Op.SelectionMerge:
                    is_test = merge in (stays, leaves)
                else:  # Slang writes `if (test) {} else break;`.
                    is_test = is_from_slang(self._flow) and structure(code) == (stays,)
                    is_test &= self.targets[leaves] == [merge]
                if is_test and (self.first[label] == head or head in (stays, leaves)):
                    yield label, head
