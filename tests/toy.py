"""A two-stage workload whose variants go wrong in chosen ways."""

import numpy as np

from gpuprobe.errors import Skip
from gpuprobe.model.plan import Buffer, Counter, Dispatch, Output, Plan
from gpuprobe.shader.programs import wgsl_program
from gpuprobe.workloads.protocol import Axis

GATHER = """
@group(0) @binding(0) var<storage, read_write> count: atomic<u32>;
@group(0) @binding(1) var<storage, read_write> items: array<u32>;

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
    atomicAdd(&count, 1u);
    if id.x < arrayLength(&items) { items[id.x] = id.x; }
}
"""
CHURN = """
@group(0) @binding(0) var<storage, read> items: array<u32>;
@group(0) @binding(1) var<storage, read_write> result: array<u32>;
DECLARATIONS

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
    let item = items[id.x];
    var state = item;
    for (var i = 0u; i < WORK + items[0]; i++) { state = (state * 1664525u + 1u) >> 1u; }
    var value = 3u * item + u32(state == 0xffffffffu + items[0]);
    FAULT
    result[id.x] = value;
}
"""
FAULTS = {
    "none": ("", ""),
    "wrong": ("", "if item == 5u { value += 1u; }"),
    "lazy": ("", "if item == 5u { return; }"),
    "syntax": ("", "value = undeclared;"),
    "greedy": ("var<workgroup> pad: array<u32, 1000000>;", "pad[item] = 1u;"),
    "hang": ("", "var big: array<u32, 4096>; big[item % 4096u] = value; value = big[items[item]];"),
}


class Toy:
    def axes(self, device):
        return [
            Axis("n", 4096, bounds=(64, 1 << 20), is_input=True),
            Axis("work", 64, bounds=(0, 1 << 20)),
            Axis("fault", "none", choices=[*FAULTS, "skip"]),
            Axis("label", "", "Changes nothing."),
        ]

    def programs(self, p, device):
        if p.fault == "skip":
            raise Skip("asked to")
        declarations, fault = FAULTS[p.fault]
        churn = CHURN.replace("DECLARATIONS", declarations).replace("FAULT", fault)
        return {
            "gather": wgsl_program(GATHER, fixed=True),
            "churn": wgsl_program(churn.replace("WORK", f"{p.work}u")),
        }

    def plan(self, p, device, demand):
        capacity = demand.get("items", 64)
        return Plan(
            resources={
                "count": Buffer.of(np.zeros(1, "u4")),
                "items": Buffer(4 * capacity),
                "result": Buffer(4 * p.n),
            },
            dispatches=[
                Dispatch("gather", (p.n // 64,)),
                Dispatch("churn", (p.n // 64,), repeatable=True),
            ],
            outputs=[Output("result", "u4", (p.n,))],
            counters=[Counter("items", "count", 0, capacity)],
            operations=p.n,
        )
