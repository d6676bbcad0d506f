"""The command that would test a suspect, ready for a shell."""

import math
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from gpuprobe.analysis.explain import clues
from gpuprobe.analysis.explain.clues import ALU, SHARED_PAD, Case
from gpuprobe.analysis.explain.counted import ARITHMETIC, LOAD_PATH, UNDERFILL
from gpuprobe.analysis.panels import is_ordered
from gpuprobe.analysis.text import axis_options, command_line, source_options
from gpuprobe.compiler.architectures import architecture
from gpuprobe.compiler.occupancy import Usage, predict
from gpuprobe.model.device import device_options
from gpuprobe.model.values import Value
from gpuprobe.shader.paths import is_shader
from gpuprobe.store.format import ExperimentRecord

_TARGETS = "adreno-640,rdna2"
"""Both give assembly, and have a fast and a slow path for loads."""
_ALU_LOADS = (0, 16, 64)
_SOFTWARE_ALU_LOADS = (0, 1024, 4096)
"""Smaller ones are lost in a software GPU's noise."""
_PADS = (0, 4096, 16384)
_PAD_STEP = 256
_MOST_PAD = 1 << 20


def command_for(case: Case, suspect: str) -> str | None:
    """The two variants again, with whatever varies that suspect and nothing else."""
    experiment, device = case.panel.run.manifest.experiment, case.panel.device
    if experiment.source is None or case.axis not in experiment.axes:
        return None
    axes, state = _both_variants(case), case.clues[suspect].state
    options = device_options(device.selector)
    tint = ["--runtime", "dawn"] if device.is_web else []
    if case.clues[suspect].is_counted and state != "still":
        if state == "unknown":  # A sweep of two traces both.
            return _command("sweep", experiment, axes, *options)
        slow = {case.axis: [case.slow.values[case.axis]]}
        return _command("profile", experiment, axes | slow, *options)
    is_static = suspect in (clues.OCCUPANCY, clues.SPILLS, LOAD_PATH, UNDERFILL, clues.LONGER)
    if (
        is_static
        and state == "unknown"
        and not (suspect == clues.OCCUPANCY and case.both("registers"))
    ):
        return _command("compile", experiment, _on_any_device(axes), "--target", _TARGETS, *tint)
    if is_static and not device.executes and (state == "still" or len(case.moved) == 1):
        return _command("compile", experiment, axes, "--target", device.name, *tint)
    if is_shader(Path(experiment.source)):  # Timing needs an experiment, which this writes.
        return _command("init", experiment, {})

    probe = _probe(case, suspect) if not missing_axis(case, suspect) else None
    if not device.executes:  # The GPU at hand may not have the target's subgroup sizes.
        axes = _on_any_device(axes)
    if probe == SHARED_PAD:
        axes[SHARED_PAD] = _pads(case)
    elif probe == ALU:
        axes[ALU] = list(_SOFTWARE_ALU_LOADS if device.software else _ALU_LOADS)
    elif suspect == clues.DRIFT and state == "unknown" and device.executes:
        options += ["--budget", f"{4 * experiment.settings.budget:g}"]
    elif state == "moved" and device.executes:
        axes[case.axis] = _with_neighbours(case)
        if suspect == UNDERFILL and case.axis != "subgroup" and device.subgroup_sizes[1:]:
            axes["subgroup"] = ["all"]
    return _command("sweep", experiment, axes, *options)


def missing_axis(case: Case, suspect: str) -> str | None:
    """The axis that would test a suspect, if the workload does not have it."""
    experiment, probe = case.panel.run.manifest.experiment, _probe(case, suspect)
    return None if type((experiment.defaults | case.fast.values).get(probe or "")) is int else probe


def _probe(case: Case, suspect: str) -> str | None:
    state = case.clues[suspect].state
    if state == "still" or case.axis in (ALU, SHARED_PAD):
        return None
    if suspect in clues.OCCUPANCIES and case.both("registers"):
        return SHARED_PAD
    return ALU if suspect == ARITHMETIC and not math.isnan(case.size) else None


def _both_variants(case: Case) -> dict[str, list[Value]]:
    experiment = case.panel.run.manifest.experiment
    listed = experiment.inputs | experiment.axes
    axes = {
        name: [value]
        for name, value in case.fast.values.items()
        if name in experiment.overrides
        # A path in the experiment's file starts from that file's folder, so -a cannot repeat it.
        or (len(listed[name]) > 1 and (name == "shader" or not _may_be_path(value)))
    }
    return axes | {case.axis: [each.values[case.axis] for each in (case.fast, case.slow)]}


def _may_be_path(value: Value) -> bool:
    return isinstance(value, str) and "." in value


def _with_neighbours(case: Case) -> list[Value]:
    """More values of the axis show whether the time steps where the suspect does."""
    ends = [each.values[case.axis] for each in (case.fast, case.slow)]
    values = case.panel.axes[case.axis]
    if not is_ordered(values):
        return ends
    low, high = sorted(map(values.index, ends))
    return values[max(low - 1, 0) : high + 2]


def _pads(case: Case) -> list[Value]:
    """No padding, and as much as gives the faster variant the slower one's occupancy."""
    panel, (fast, slow) = case.panel, case.columns
    own = int((panel.run.manifest.experiment.defaults | case.fast.values)[SHARED_PAD])
    core = architecture(panel.device)
    if core and panel.device.executes and slow.get("occupancy", 1) < fast.get("occupancy", 0):
        usage = Usage(fast["workgroup_size"], fast["subgroup_size"], fast["registers"])
        room = min(panel.device.limits.get("max-compute-workgroup-storage-size", 0), _MOST_PAD)
        for size in range(
            _PAD_STEP, room - max(fast["shared_bytes"], slow["shared_bytes"]), _PAD_STEP
        ):
            padded = predict(core, replace(usage, shared_bytes=fast["shared_bytes"] + size))
            if padded.fraction < slow["occupancy"] or math.isclose(
                padded.fraction, slow["occupancy"]
            ):
                return [own, own + size]
    return list(_PADS)


def _on_any_device(axes: Mapping[str, list[Value]]) -> dict[str, list[Value]]:
    sizes: list[Value] = ["all" if len(axes.get("subgroup", ())) > 1 else "native"]
    return {name: sizes if name == "subgroup" else values for name, values in axes.items()}


def _command(
    name: str, experiment: ExperimentRecord, axes: Mapping[str, list[Value]], *options: str
) -> str | None:
    given = [*source_options(experiment), *options, *axis_options(axes)]
    return command_line(name, experiment.source or "", *given)
