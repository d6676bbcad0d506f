import platform
from contextlib import closing
from types import SimpleNamespace

import numpy as np
import pytest

from gpuprobe.backends.wgpu.adapters import choose, driver_of, named
from gpuprobe.errors import InputError
from gpuprobe.measure.worker import Worker
from gpuprobe.model.job import Job
from gpuprobe.model.plan import Buffer, Counter, Dispatch, Indirect, Plan
from gpuprobe.shader.programs import wgsl_program

MACHINE = [
    ("llvmpipe (LLVM 15.0.6, 256 bits)", "CPU", "Vulkan"),
    ("Intel UHD 770", "IntegratedGPU", "Vulkan"),
    ("NVIDIA RTX 4090", "DiscreteGPU", "D3D12"),
    ("NVIDIA RTX 4090", "DiscreteGPU", "Vulkan"),
]
ADAPTERS = named(
    [
        SimpleNamespace(info={"device": name, "adapter_type": kind, "backend_type": backend})
        for name, kind, backend in MACHINE
    ]
)
NAMES = list(ADAPTERS)


def test_the_best_adapter_is_discrete_and_vulkan():
    assert NAMES == ["NVIDIA RTX 4090", "NVIDIA RTX 4090 #2", "Intel UHD 770", "lavapipe"]
    assert ADAPTERS[choose(NAMES, None)].info["backend_type"] == "Vulkan"


@pytest.mark.parametrize(
    ("wanted", "index"), [("nvidia", 0), ("#2", 1), ("UHD", 2), ("lavapipe", 3), ("llvmpipe", 3)]
)
def test_part_of_a_name_chooses(wanted, index):
    assert choose(NAMES, wanted) == NAMES[index]


@pytest.mark.parametrize(
    ("names", "wanted", "words"),
    [(NAMES, "i", "could be any of"), (NAMES, "radeon", "unknown device"), ([], None, "no GPU")],
)
def test_a_choice_that_cannot_be_made(names, wanted, words):
    with pytest.raises(InputError, match=words):
        choose(names, wanted)


def test_metals_driver_changes_with_macos(monkeypatch):
    monkeypatch.setattr(platform, "mac_ver", lambda: ("15.1", ("", "", ""), "arm64"))
    assert "macOS 15.1" in driver_of({"backend_type": "Metal", "vendor": "", "description": ""})


@pytest.mark.parametrize(("backend", "ran"), [("Vulkan", 70_000), ("DX12", 0)])
def test_only_dx12_has_its_indirect_dispatches_validated(in_workers, backend, ran):
    """Lavapipe is opened as that back end would be. Validation drops a grid beyond the limit."""
    in_workers(f"""
        from gpuprobe.backends.wgpu import adapters
        set_extras = adapters.set_instance_extras
        def swapped(backends, **others):
            set_extras(["Vulkan" if {backend!r} in backends else "Metal"], **others)
        adapters.set_instance_extras = swapped
    """)
    program = wgsl_program("""
        @group(0) @binding(0) var<storage, read_write> ran: atomic<u32>;
        @compute @workgroup_size(1) fn main() { atomicAdd(&ran, 1u); }
    """)
    buffers = {"ran": Buffer(4), "grid": Buffer.of(np.array([70_000, 1, 1], "u4"))}
    plan = Plan(buffers, [Dispatch("main", Indirect("grid"))], [], [Counter("ran", "ran", 0)])
    with closing(Worker("lavapipe")) as worker:
        assert worker.run(Job({"main": program}, plan)).counters == {"ran": ran}
