"""The reach instrument for SPIR-V. Each invocation keeps its own figures, and logs them last.

It also keeps every index within the arrays that robust buffer access does not cover.
"""

from collections.abc import Iterator
from dataclasses import replace

from gpuprobe.model.plan import Program
from gpuprobe.shader.instruments.logs import wgsl_declaration, with_log
from gpuprobe.shader.instruments.reach.log import (
    CAUGHT,
    ESCAPED,
    LOG,
    POINTED,
    STRAYS,
    UNSIZED_BINDINGS,
    Probe,
    blank,
    words,
)
from gpuprobe.shader.spirv.codes import CHAINS, Decoration, Op, Storage
from gpuprobe.shader.spirv.flow import Flow
from gpuprobe.shader.spirv.resources import binding_names
from gpuprobe.shader.spirv.rewrite import Rewrite
from gpuprobe.shader.spirv.snippets import Snippets
from gpuprobe.shader.spirv.words import Instruction


def build(program: Program, pointed: int) -> tuple[Program, list[Probe]]:
    rewrite = Rewrite(flow := Flow(program))
    prober = _Prober(rewrite, program, pointed)
    for label, old in flow.code.items():
        rewrite.code[label] = [new for each in old for new in prober.rewritten(each)]
    logged = with_log(program, LOG, blank(prober.probes))
    counts = {words(probe)[1] for probe in range(len(prober.probes))}
    flush = (
        f"{'atomicAdd' if word in counts else 'atomicMax'}(&{LOG}[{word}], word_{word});"
        for word in prober.kept
    )
    prober.snippets.define(wgsl_declaration(logged))
    prober.snippets.wrap_entry(f"gpuprobe_entry(); {' '.join(flush)}")
    return replace(logged, code=rewrite.finish()), prober.probes


class _Prober:
    def __init__(self, rewrite: Rewrite, program: Program, pointed: int) -> None:
        self.probes: list[Probe] = []
        self.kept: list[int] = []
        """The words of the log that have a private variable."""
        self.snippets, self._rewrite, self._pointed = Snippets(rewrite), rewrite, pointed
        self._decorations = rewrite.module.decorations()
        self._binding_of = binding_names(self._decorations, program)
        self._probe_of: dict[int, int] = {}
        """For the pointers into an array that has a probe."""
        self._code: list[Instruction] = []

    def rewritten(self, instruction: Instruction) -> list[Instruction]:
        self._code = []
        if instruction[0] in CHAINS:
            instruction = (*instruction[:4], *self._indices(instruction))
        elif instruction[0] == Op.Store and instruction[1] in self._probe_of:
            self._keep(words(self._probe_of[instruction[1]])[1], "1u")
        return [*self._code, instruction]

    def _indices(self, chain: Instruction) -> Iterator[int]:
        rewrite, flow, (_, _, result, base, *_) = self._rewrite, self._rewrite.flow, chain
        is_addressed = flow.type_of(base)[2] == Storage.PhysicalStorageBuffer
        binding = self._binding_of[result] = self._binding_of.get(base, "")
        if base in self._probe_of:
            self._probe_of[result] = self._probe_of[base]
        for outer, index in flow.steps(chain):
            stride = self._decorations[outer[1]].get(Decoration.ArrayStride)
            is_constant = flow.definitions[index][0] == Op.Constant
            if outer[0] == Op.TypeArray and not is_constant:
                op, _, _, *length = flow.definitions[outer[3]]
                if stride and binding and op == Op.Constant:
                    self._note(result, index, Probe(binding, stride, length[0]))
                else:
                    index = self._within(index, rewrite.as_uint(self._code, outer[3]))
            elif outer[0] in (Op.TypeRuntimeArray, Op.TypePointer) and is_addressed:
                self._note(result, index, Probe(POINTED, 1))
                index, _ = rewrite.within(self._code, index, rewrite.number(self._pointed))
            elif outer[0] == Op.TypeRuntimeArray and not stride:
                index = self._within(index, rewrite.number(UNSIZED_BINDINGS))
            elif outer[0] == Op.TypeRuntimeArray and stride and binding:
                self._note(result, index, Probe(binding, stride))
            yield index

    def _within(self, index: int, length: int) -> int:
        index, fits = self._rewrite.within(self._code, index, length)
        self._keep(STRAYS, f"old | select({ESCAPED}u, 0u, fits)", fits=fits)
        return index

    def _note(self, pointer: int, index: int, probe: Probe) -> None:
        if probe not in self.probes:
            self.probes.append(probe)
        self._probe_of[pointer] = self.probes.index(probe)
        index = self._rewrite.as_uint(self._code, index)
        stray = ESCAPED if probe.binding == POINTED else CAUGHT
        self._keep(STRAYS, f"old | ({stray}u * (index >> 31u))", index=index)
        longest = "select(old, max(old, index + 1u), index < 0x7FFFFFFFu)"
        self._keep(words(self._probe_of[pointer])[0], longest, index=index)

    def _keep(self, word: int, new: str, **values: int) -> None:
        if word not in self.kept:
            self.kept.append(word)
            self.snippets.define(f"var<private> word_{word}: u32;")
        old = self.snippets.value(self._code, f"word_{word}")
        self.snippets.run(self._code, f"word_{word} = {new}", old=old, **values)
