"""From a variant to a job that the device can run, or to the reason why it cannot."""

import math
from collections.abc import Mapping
from dataclasses import replace

from gpuprobe.errors import InputError, Skip
from gpuprobe.experiment.bindings import (
    check_bindings,
    check_bound,
    check_pointers,
    resource_of,
    size_of,
    within,
)
from gpuprobe.experiment.grids import check_grid
from gpuprobe.experiment.space import NATIVE
from gpuprobe.model.device import DeviceInfo
from gpuprobe.model.features import can_drop_checks, why_not
from gpuprobe.model.job import Job
from gpuprobe.model.plan import FRAME, Buffer, Dispatch, Indirect, Plan, Program, Sampler, View
from gpuprobe.shader.wgsl.standard import with_standard_layout
from gpuprobe.shader.wgsl.workgroup_memory import safe_on_metal, unzeroed
from gpuprobe.workloads.protocol import Point, Workload


def programs_of(workload: Workload, point: Point, device: DeviceInfo) -> dict[str, Program]:
    subgroup = None if point.subgroup == NATIVE else point.subgroup
    if subgroup and subgroup not in device.subgroup_sizes:
        sizes = ", ".join(map(str, device.subgroup_sizes)) or "no choice of size"
        raise Skip(f"no subgroups of {subgroup}: {device.name} offers {sizes}")
    if device.is_web and not point.checks:
        raise Skip(f"{device.runtime} always adds its runtime checks: leave checks at true")

    def applied(program: Program) -> Program:
        checks = point.checks or not can_drop_checks(program, device)
        return program if program.fixed else replace(program, subgroup=subgroup, checks=checks)

    programs = {stage: applied(each) for stage, each in workload.programs(point, device).items()}
    if FRAME in programs:
        raise InputError(f"{FRAME!r} names all stages together: give the stage another name")
    for stage, program in programs.items():
        check_program(stage, program, device)
    if device.is_web:  # It zeroes workgroup memory itself.
        return {stage: with_standard_layout(unzeroed(each)) for stage, each in programs.items()}
    if device.backend == "Metal":
        # Every build that runs is made from these, and keeps what this adds.
        return {stage: safe_on_metal(program) for stage, program in programs.items()}
    return programs


def job_of(programs: Mapping[str, Program], plan: Plan, device: DeviceInfo) -> Job:
    job = Job(programs, plan)
    stages = [step.stage for step in plan.dispatches if isinstance(step, Dispatch)]
    if len(stages) > len(job.stages) or FRAME in stages:
        raise InputError(f"the plan's stages are {stages}: each needs a name of its own")
    if (used := {*map(job.program_name, stages)}) != programs.keys():
        raise InputError(f"the plan dispatches {sorted(used)}, not each of {list(programs)}")
    if not plan.outputs:
        raise InputError("the plan has no outputs, so nothing could be checked")
    for step in plan.dispatches:
        if isinstance(step, Dispatch):
            _check_dispatch(job, step, device)
        elif size_of(job, View.of(step.source), 4) > size_of(job, View.of(step.target), 4):
            raise InputError(f"a copy of {step.source} does not fit {step.target}")
    check_pointers(job, device)
    for output in [*plan.outputs, *plan.maps]:
        resource = resource_of(job, output.resource)
        if isinstance(resource, Sampler) or output.size > resource.size:
            raise InputError(f"the output {output.resource} is larger than its resource")
        if output.expected is not None and output.expected.shape != tuple(output.shape):
            shapes = f"{output.expected.shape}, not {output.shape}"
            raise InputError(f"the expected {output.resource} has the shape {shapes}")
    for counter in plan.counters:
        size_of(job, View(counter.buffer, 4 * counter.word, 4), 4)
    return job


def _check_dispatch(job: Job, dispatch: Dispatch, device: DeviceInfo) -> None:
    stage, grid = dispatch.stage, dispatch.workgroups
    if isinstance(grid, Indirect):
        size_of(job, View(grid.buffer, 4 * grid.word, 12), 4)
    else:
        check_grid(stage, grid, device)
    if isinstance(dispatch.push, str) and not isinstance(resource_of(job, dispatch.push), Buffer):
        raise InputError(f"{stage} pushes {dispatch.push}, which must be a Buffer")
    size, given = job.program(stage).push_bytes, len(job.pushed(stage)[0])
    if given != size:
        raise InputError(f"{stage} has {size} bytes of push constants, and gets {given}")
    check_bound(job, stage, device)


def check_program(stage: str, program: Program, device: DeviceInfo) -> None:
    if why := why_not(program, device):
        raise Skip(f"{stage} {why}")
    invocations = math.prod(program.workgroup_size)
    check_bindings(stage, program, device)
    for limit, amount, what in [
        ("max-compute-workgroup-storage-size", program.shared_bytes, "bytes of workgroup memory"),
        ("max-compute-invocations-per-workgroup", invocations, "invocations in a workgroup"),
        ("max-immediate-size", program.push_bytes, "bytes of push constants"),
        *(
            (f"max-compute-workgroup-size-{axis}", size, f"invocations along {axis}")
            for axis, size in zip("xyz", program.workgroup_size, strict=True)
        ),
    ]:
        within(device, limit, amount, f"{what} in {stage}")
    most = device.vulkan.max_subgroups if device.vulkan and not device.is_lavapipe else None
    if program.subgroup and most and invocations > most * program.subgroup:
        raise Skip(f"{stage} needs more than the device's {most} subgroups of {program.subgroup}")
