"""Offline targets and small kernels, for the tests of the layer and of the compilers."""

from contextlib import closing, contextmanager

import pytest

from gpuprobe.compiler.statistics import columns
from gpuprobe.compiler.targets import ANV, TARGETS, launch, locate
from gpuprobe.measure.worker import Worker
from gpuprobe.shader.programs import wgsl_program


def require(name):
    """Intel's targets are optional. Tests of the others fail until `gpuprobe targets install`."""
    if TARGETS[name].driver is ANV and not locate(ANV):
        pytest.skip("needs `gpuprobe targets install --intel`")


@contextmanager
def target(name):
    require(name)
    with closing(Worker(launch=launch(name), name=name)) as worker:
        yield worker


def compiled(worker, program):
    return columns(worker.info, program, worker.report(program))


def pressure(live=4, shared=0, invocations=64):
    """A kernel that keeps `live` values in registers and allocates `shared` bytes."""
    values = [f"v{index}" for index in range(live)]
    steps = "".join(f"{v} = {v} * {values[i - 1]} + 0.5;" for i, v in enumerate(values))
    exchange = "pad[u32(v0)] = v0; workgroupBarrier(); v0 = pad[lane];"
    code = f"""
        @group(0) @binding(0) var<storage, read_write> data: array<f32>;
        {f"var<workgroup> pad: array<f32, {shared // 4}>;" if shared else ""}

        @compute @workgroup_size({invocations})
        fn main(@builtin(local_invocation_index) lane: u32) {{
            {"".join(f"var {v} = data[lane + {i * 1024}];" for i, v in enumerate(values))}
            for (var i = 0u; i < u32(data[0]); i++) {{ {steps} }}
            {exchange if shared else ""}
            data[lane] = {" + ".join(values)};
        }}
    """
    return wgsl_program(code, checks=False)
