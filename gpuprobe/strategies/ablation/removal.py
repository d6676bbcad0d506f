"""A variant without some of its code, and the one place that tells languages apart."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from gpuprobe.model.plan import Program
from gpuprobe.shader.pieces import Ablator, Piece
from gpuprobe.shader.spirv import guards
from gpuprobe.shader.spirv import removals as spirv
from gpuprobe.shader.wgsl import removals as wgsl

Effect = Literal["idle", "active", "endless", "broken"]


@dataclass(frozen=True, eq=False)
class Removal:
    words: str
    pieces: Sequence[tuple[str, Piece]]
    """Each with the name of its program."""
    programs: Mapping[str, Program]
    writes: bool = True
    """Whether the programs that it is cut from still store anything."""
    within: "Removal | None" = None
    """For a statement, the body that it is part of."""
    runs: bool | None = None
    """Whether the intact shader ever reaches the code on this input."""
    effect: Effect | None = None
    reason: str | None = None


class Subject:
    """The programs of the variant that is taken apart."""

    def __init__(self, programs: Mapping[str, Program]) -> None:
        self.programs = programs
        self.ablators = {name: ablator_of(program) for name, program in programs.items()}

    def without(self, words: str, pieces: Sequence[tuple[str, Piece]]) -> Removal:
        cut = {
            name: self.ablators[name].without(e for of, p in pieces if of == name for e in p.edits)
            for name in {name for name, _ in pieces}
        }
        writes = all(any(ablator_of(program).stores()) for program in cut.values())
        lines = dict.fromkeys(line for _, piece in pieces for line in piece.lines)
        noted = {name: _noted(each, " ".join([words, *lines])) for name, each in cut.items()}
        return Removal(words, pieces, {**self.programs, **noted}, writes)

    def ends_loop(self, removal: Removal) -> bool:
        return any(self.ablators[name].ends_loop(piece) for name, piece in removal.pieces)


def ablator_of(program: Program) -> Ablator:
    return wgsl.Ablator(program) if program.language == "wgsl" else spirv.Ablator(program)


def checked(program: Program) -> Program:
    """Fit to be timed after a trial: it keeps within bounds, and its locals start as they did."""
    if program.language == "wgsl":
        return replace(program, checks=True)
    return guards.poisoned(guards.clamped(program), workgroup_memory=False)


def _noted(program: Program, removed: str) -> Program:
    """A module has no text of its own, so its listing is the intact source and this note."""
    if not program.listing:
        return program
    text, suffix = program.listing
    return replace(program, listing=(f"{text}// Compiled without: {removed}\n", suffix))
