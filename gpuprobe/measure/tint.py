"""An offline target that compiles Tint's SPIR-V, as Chrome on that GPU would.

Dawn is started on the target's own driver, since what Tint writes depends on the GPU. Mesa saves
the SPIR-V that Dawn gives it. wgpu then compiles that again, through the layer, for the statistics.
"""

from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import cast

from gpuprobe.backends import protocol as p
from gpuprobe.backends.browser.dawn import start_dawn
from gpuprobe.backends.browser.remote import Started
from gpuprobe.backends.launch import Launch
from gpuprobe.backends.registry import start_backend
from gpuprobe.errors import InputError
from gpuprobe.measure.connection import pipeline_of
from gpuprobe.shader.spirv.reflect import module_interface


class ThroughTint:
    def __init__(self, launch: Launch) -> None:
        self._saved = TemporaryDirectory(prefix="gpuprobe-")
        env = {**launch.env, "MESA_SPIRV_DUMP_PATH": self._saved.name}
        self._dawn = Started("Dawn", lambda to: start_dawn(to, env=env, prefix=launch.prefix))
        self._wgpu = start_backend(None, launch)
        self._waiting: dict[str, p.Pipeline] = {}

    @property
    def ended(self) -> bool:
        return self._dawn.ended or self._wgpu.ended

    def now(self) -> float:
        return self._wgpu.now()

    def close(self) -> None:
        self._dawn.close()
        self._wgpu.close()
        self._saved.cleanup()

    def ask(self, request: p.Request[p.R], timeout: float) -> p.R:
        try:
            return cast(p.R, self._answer(request, timeout))
        finally:
            if self.ended:  # Neither is of use without the other.
                self.close()

    def _answer(self, request: p.Request[p.R], timeout: float) -> p.Message:
        match request:
            case p.Open():
                web, own = (each.ask(request, timeout).device for each in (self._dawn, self._wgpu))
                own = replace(own, runtime=web.runtime, runtime_version=web.runtime_version)
                return p.Opened(replace(own, features=web.features, limits=web.limits), 1, 1)
            case p.Compile(pipelines):
                self._waiting |= {each.name: each for each in pipelines}
                return p.Done()
            case p.Collect([name, *_]):
                return self._compiled(self._waiting[name], timeout)
        return self._wgpu.ask(request, timeout)

    def _compiled(self, given: p.Pipeline, timeout: float) -> p.Compiled:
        # On a new device, since a cache would keep the driver from reading the module.
        self._dawn.ask(p.Open(None), timeout)
        for file in Path(self._saved.name).iterdir():
            file.unlink()
        self._dawn.ask(p.Compile([given]), timeout)
        said = self._dawn.ask(p.Collect([given.name]), timeout)
        if isinstance(said.outcomes[given.name], str):
            return said
        saved = [file.read_bytes() for file in Path(self._saved.name).iterdir()]
        if len(saved) != 1:
            raise InputError("this build of Mesa does not save Tint's SPIR-V: use --runtime wgpu")
        program = module_interface("Tint's SPIR-V", saved[0], {}, None).program
        pipeline = pipeline_of(replace(program, subgroup=given.subgroup), is_web=False)
        pipeline.name = given.name
        self._wgpu.ask(p.Compile([pipeline]), timeout)
        return self._wgpu.ask(p.Collect([given.name]), timeout)
