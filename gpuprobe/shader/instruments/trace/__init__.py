"""A build that computes the same, and logs what a sample of its workgroups does."""

from importlib import import_module
from types import ModuleType

from gpuprobe.model.plan import Program
from gpuprobe.model.trace import Site
from gpuprobe.shader.instruments.trace.log import Omitted

_NOTHING = Omitted()


def sites(program: Program) -> list[Site]:
    found: list[Site] = _language(program).Sites.of(program).sites
    return found


def build(program: Program, omitted: Omitted = _NOTHING) -> Program:
    built: Program = _language(program).build(program, omitted)
    return built


def _language(program: Program) -> ModuleType:
    """WGSL does not wait for the other to load."""
    return import_module(f"{__name__}.{program.language}")
