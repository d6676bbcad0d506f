"""Edits of SPIR-V, held against spirv-val and against the same edits of the source."""

import random

import numpy as np
import pytest
from random_shaders import INVOCATIONS, RandomShader
from spirv_cases import program_of

from gpuprobe.model.job import Job
from gpuprobe.model.plan import Buffer, Dispatch, Output, Plan
from gpuprobe.shader.compilers.tools import SPIRV_VAL
from gpuprobe.shader.compilers.validator import fault_of
from gpuprobe.shader.instruments import fuel
from gpuprobe.shader.instruments.fuel import on_trial
from gpuprobe.strategies.ablation.removal import ablator_of, checked

SEEDS = range(2)


def run(pool, program):
    data = np.random.default_rng(0).integers(1000, size=INVOCATIONS, dtype="u4")
    name, output = (name := program.bindings[0].name), Output(name, "u4", data.shape)
    job = Job({"main": program}, Plan({name: Buffer.of(data)}, [Dispatch("main", (1,))], [output]))
    logs = pool.main.run(job).logs.get(fuel.LOG)
    return pool.main.output(job, output).tolist(), logs and fuel.decode(logs["main"])


def some(items, seed, count):
    return random.Random(seed).sample(items, min(count, len(items)))


@pytest.mark.parametrize("form", ["comp", "hlsl", "spv"])
def test_every_edit_is_valid(form):
    SPIRV_VAL.require("this test")
    for seed in SEEDS:
        ablator = ablator_of(program_of(RandomShader(seed, form, 3).source(), form))
        bodies = some(ablator.bodies(), seed, 12)
        pieces = [*bodies, *ablator.stores(), *ablator.statements(bodies[0])[:3]]
        spared = (ablator.sparing_control(each) for each in bodies[:3] if each.kind != "loop")
        pieces += filter(None, spared)
        groups = [[each] for each in pieces] + [some(pieces, n, 4) for n in range(4)]
        for group in groups:
            cut = ablator.without(edit for each in group for edit in each.edits)
            assert cut.code != ablator.program.code
            assert not fault_of(cut.code, "k"), (seed, [each.words for each in group])
        for build in (
            on_trial(ablator.program, 256, traced=True),
            on_trial(cut, 256),
            checked(cut),
        ):
            assert not fault_of(build.code, "k"), seed


def test_a_removal_does_what_the_same_edit_of_the_source_does(pool):
    changed = 0
    for seed in SEEDS:
        shader = RandomShader(seed, "comp", 2)
        ablator = ablator_of(program_of(shader.source(), "comp"))
        intact, _ = run(pool, ablator.program)
        bodies = {
            (int(each.lines[0].partition(":")[2]), each.words.startswith("else of")): each
            for each in ablator.bodies()
        }
        for key in some(sorted(bodies.keys() & shader.without.keys()), seed, 3):
            edited, _ = run(pool, program_of(shader.source(key), "comp"))
            assert run(pool, ablator.without(bodies[key].edits))[0] == edited, (seed, key)
            changed += edited != intact
    assert changed


@pytest.mark.parametrize("form", ["comp", "hlsl", "spv"])
def test_guards_and_the_removal_of_what_never_runs_change_nothing(pool, form):
    removed = 0
    for seed in SEEDS:
        ablator = ablator_of(program_of(RandomShader(seed, form, 2).source(), form))
        intact, _ = run(pool, ablator.program)
        output, gauge = run(pool, on_trial(ablator.program, 1 << 20, traced=True))
        assert output == intact, seed
        reached = {block for block, ran in zip(ablator.blocks, gauge.reached, strict=True) if ran}
        idle = [each for each in ablator.bodies() if reached.isdisjoint(each.blocks)]
        assert run(pool, ablator.without(e for each in idle for e in each.edits))[0] == intact, seed
        removed += len(idle)
    assert removed


@pytest.mark.parametrize("form", ["comp", "spv"])
def test_fuel_ends_an_endless_loop_and_no_index_strays(pool, form):
    source = """#version 450
        layout(local_size_x = 16) in;
        layout(binding = 0) buffer Data { uint data[]; };
        shared uint tile[16];
        void main() {
            uint lane = gl_LocalInvocationIndex, at = 0;
            while (data[lane] != 5000) { tile[at += 1 << 24] = 1; atomicAdd(data[lane], 2048); }
        }"""
    program = program_of(source, form)
    output, gauge = run(pool, on_trial(program, 256))
    assert gauge.trips == 256
    assert [each // 2048 for each in output] == [256] * INVOCATIONS
