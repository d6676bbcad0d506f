"""Plans with copies, views and push constants, in which one program serves several stages."""

from dataclasses import replace

import numpy as np
import pytest

import gpuprobe
from gpuprobe.model.plan import Buffer, Copy, Dispatch, Output, Plan, View

STEP = """
    override wg: u32;
    var<immediate> distance: u32;
    @group(0) @binding(0) var<storage> before: array<u32>;
    @group(0) @binding(1) var<storage, read_write> after: array<u32>;
    @compute @workgroup_size(wg) fn main(@builtin(global_invocation_id) id: vec3u) {
        after[id.x] = before[id.x];
        if id.x >= distance { after[id.x] += before[id.x - distance]; }
    }"""
N, PAD = 64, 256
VALUES = np.arange(N, dtype="u4") ** 2


class PrefixSum:
    """Hillis and Steele's, to and fro between two buffers, of which one is padded."""

    def __init__(self, edit=lambda steps: steps):
        self.edit = edit

    def axes(self, device):
        return [gpuprobe.Axis("wg", 64)]

    def programs(self, p, device):
        return {"step": gpuprobe.wgsl_program(STEP, overrides={"wg": p.wg})}

    def plan(self, p, device, demand):
        sides = [View("padded", PAD, 4 * N), "plain"]
        steps = [
            Dispatch(
                f"by {1 << n}",
                (N // p.wg,),
                {"before": sides[n % 2], "after": sides[1 - n % 2]},
                program="step",
                push=np.uint32(1 << n).tobytes(),
            )
            for n in range(6)
        ]
        sizes = {"padded": 2 * PAD + 4 * N, "plain": 4 * N, "sums": 4 * N}
        return Plan(
            {"values": Buffer.of(VALUES), **{name: Buffer(size) for name, size in sizes.items()}},
            self.edit([Copy("values", sides[0]), *steps, Copy(sides[0], "sums")]),
            [Output("sums", "u4", (N,), VALUES.cumsum(dtype="u4"))],
        )


def test_such_a_plan_is_checked_and_each_stage_timed():
    summary = gpuprobe.sweep(PrefixSum(), wg=[64, 16], budget=0.2, progress=False).summary()
    assert list(summary["stage"]) == [*(f"by {1 << n}" for n in range(6)), "frame"] * 2
    assert set(summary["status"]) == {"ok"}
    assert (summary["time_us"] > 0).all()
    assert list(summary.query("stage == 'by 4'")["workgroups"]) == [1, 4]


def test_it_can_be_ablated():
    summary = gpuprobe.ablate(PrefixSum(), budget=0.05, progress=False).summary()
    assert set(summary.query("removed == 'if id.x >= distance'")["effect"]) == {"active"}


@pytest.mark.parametrize(
    ("edit", "words"),
    [
        (lambda steps: [*steps, steps[1]], "each needs a name of its own"),
        (lambda steps: [replace(steps[1], push=b"")], "4 bytes of push constants, and gets 0"),
        (lambda steps: [*steps, Copy("padded", "sums")], "does not fit"),
        (lambda steps: [*steps, Copy(View("plain", 8, 4 * N), "sums")], "is not whole words"),
    ],
)
def test_a_mistake_in_one_is_named(edit, words):
    with pytest.raises(gpuprobe.InputError, match=words):
        gpuprobe.check(PrefixSum(edit), progress=False)
