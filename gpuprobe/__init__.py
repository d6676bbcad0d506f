"""Find out why a compute shader is slow. docs/python.md describes these names."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from gpuprobe.api.capturing import capture
    from gpuprobe.api.making import (
        ablate,
        check,
        compile,
        devices,
        dry_run,
        init,
        profile,
        render,
        sweep,
    )
    from gpuprobe.api.reading import Run, compare, explain, export, load, report
    from gpuprobe.api.tuning import tune
    from gpuprobe.errors import GpuFailure, InputError, Skip
    from gpuprobe.model.plan import (
        Buffer,
        Counter,
        Dispatch,
        Indirect,
        Output,
        Plan,
        Sampler,
        Texture,
        View,
    )
    from gpuprobe.shader.programs import template_program, wgsl_program
    from gpuprobe.workloads.protocol import Axis, Workload

__all__ = [
    "Axis",
    "Buffer",
    "Counter",
    "Dispatch",
    "GpuFailure",
    "Indirect",
    "InputError",
    "Output",
    "Plan",
    "Run",
    "Sampler",
    "Skip",
    "Texture",
    "View",
    "Workload",
    "ablate",
    "capture",
    "check",
    "compare",
    "compile",
    "devices",
    "dry_run",
    "explain",
    "export",
    "init",
    "load",
    "profile",
    "render",
    "report",
    "sweep",
    "template_program",
    "tune",
    "wgsl_program",
]
_HOMES = (
    "errors",
    "api.tuning",
    "model.plan",
    "workloads.protocol",
    "api.reading",
    "api.making",
    "shader.programs",
    "api.capturing",
)


def __getattr__(name: str) -> Any:
    """Imports on first use, so that workers and `--help` do not pay for the rest."""
    if name not in __all__:
        raise AttributeError(f"module 'gpuprobe' has no attribute {name!r}")
    homes = (import_module(f"gpuprobe.{home}") for home in _HOMES)
    return next(getattr(home, name) for home in homes if hasattr(home, name))


def __dir__() -> list[str]:
    return __all__
