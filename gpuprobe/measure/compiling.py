"""What a variant's programs compile to."""

import math

from gpuprobe.compiler.statistics import columns
from gpuprobe.errors import Skip
from gpuprobe.measure.results import Result
from gpuprobe.measure.worker import Worker
from gpuprobe.model.device import DeviceInfo
from gpuprobe.model.keys import digest
from gpuprobe.model.plan import Program
from gpuprobe.store.format import StageRecord
from gpuprobe.store.recorder import Recorder


def compiled(result: Result, worker: Worker, recorder: Recorder) -> Result:
    """With a stage's record for each program. One that does not compile still has its source."""
    programs = result.candidate.programs
    sources = {name: recorder.add_text(*_source(each)) for name, each in programs.items()}

    def with_reports(result: Result) -> Result:
        stages = {
            name: _stage(programs[name], sources[name], worker, recorder) for name in programs
        }
        return result.noting(stages=stages)

    stages = {name: StageRecord(source=source) for name, source in sources.items()}
    return result.noting(stages=stages).then(with_reports)


def _source(program: Program) -> tuple[str | bytes, str]:
    """What a run keeps of a program, and its suffix. Different code never has the same."""
    if not program.listing:
        return program.code, "wgsl" if program.language == "wgsl" else "spv"
    text, suffix = program.listing
    return f"{text}// SPIR-V: {digest(program.code)}\n", suffix


def _stage(program: Program, source: str | None, worker: Worker, recorder: Recorder) -> StageRecord:
    report, invocations = worker.report(program), math.prod(program.workgroup_size)
    figures = {"workgroup_size": invocations, **columns(worker.info, program, report)}
    if size := _subgroup_size(worker.info, program.subgroup, report.subgroup_size):
        fill = invocations / (size * math.ceil(invocations / size))
        figures |= {"subgroup_size": size, "lane_fill": fill}
    text, language = program.export or ("", "")
    return StageRecord(
        source=source,
        export=recorder.add_text(text, language.replace("spirv", "spv")) if text else None,
        assembly=recorder.add_text(report.assembly, "asm") if report.assembly else None,
        statistics=dict(report.statistics),
        columns=figures,
    )


def _subgroup_size(device: DeviceInfo, asked: int | None, given: int | None) -> int | None:
    """The size that a pipeline really has, where that is known. Skips one that got another."""
    if given is None and (device.is_lavapipe or len(device.subgroup_sizes) == 1):
        given = device.subgroup_lanes
    if asked and given and asked != given:
        raise Skip(f"the driver gave subgroups of {given}, not the {asked} asked for")
    return given
