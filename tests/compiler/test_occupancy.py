"""The occupancy model, against NVIDIA's calculator, a real GPU's counts and its own claims."""

import ctypes
import random
import re
import subprocess
from dataclasses import replace
from importlib.metadata import files
from itertools import product

import pytest

from gpuprobe.compiler.architectures import ARCHITECTURES, INTEL, NVIDIA, architecture
from gpuprobe.compiler.dialects import NVIDIA_PROPRIETARY
from gpuprobe.compiler.occupancy import Usage, next_step, predict, staircase
from gpuprobe.compiler.statistics import columns
from gpuprobe.model.device import DeviceInfo, DriverReport, VulkanFacts
from gpuprobe.model.plan import Program

H200, RTX_4090 = 0x2335, 0x2684
CUDA = {row.name: row for row in ARCHITECTURES[NVIDIA]}


def nvidia(device_id, driver_id=NVIDIA_PROPRIETARY):
    vulkan = VulkanFacts(driver_id, 32, (32,), 32, True, compute_units=132)
    return DeviceInfo("", "", "", "Vulkan", NVIDIA, device_id, False, frozenset(), {}, True, vulkan)


def reported(device, invocations, registers, shared=0, local=0):
    statistics = {
        "Register Count": registers,
        "Shared Memory Size": shared,
        "Local Memory Size": 2**36 + local,
    }
    return columns(device, Program("", (), (invocations, 1, 1)), DriverReport(32, statistics))


CALCULATOR = """
#include <cuda_occupancy.h>
int workgroups(int major, int minor, int threads, int kib, int size, int registers, int shared) {
    cudaOccDeviceProp device = {
        .computeMajor = major, .computeMinor = minor, .warpSize = 32, .numSms = 1,
        .maxThreadsPerBlock = 1024, .maxThreadsPerMultiprocessor = threads,
        .regsPerBlock = 65536, .regsPerMultiprocessor = 65536,
        .sharedMemPerBlock = 49152, .sharedMemPerBlockOptin = 49152,
        .sharedMemPerMultiprocessor = kib * 1024, .reservedSharedMemPerBlock = major < 8 ? 0 : 1024,
    };
    cudaOccFuncAttributes kernel = {
        .maxThreadsPerBlock = 1024, .numRegs = registers, .sharedSizeBytes = shared,
        .numBlockBarriers = 1,
    };
    cudaOccDeviceState state = {.carveoutConfig = SHAREDMEM_CARVEOUT_DEFAULT};
    cudaOccResult result;
    if (cudaOccMaxActiveBlocksPerMultiprocessor(&result, &device, &kernel, &state, size, 0))
        return -1;
    return result.activeBlocksPerMultiprocessor;
}
"""


@pytest.fixture(scope="module")
def calculator(tmp_path_factory):
    (header,) = (each for each in files("nvidia-cuda-runtime") if each.name == "cuda_occupancy.h")
    library = tmp_path_factory.mktemp("cuda") / "calculator.so"
    command = ["cc", "-shared", "-fPIC", f"-I{header.locate().parent}", "-xc", "-", "-o", library]
    subprocess.run(command, input=CALCULATOR, text=True, check=True)
    return ctypes.CDLL(str(library)).workgroups


@pytest.mark.parametrize(
    ("name", "chip"),
    {
        "Volta": (7, 0, 2048, 96),
        "Turing": (7, 5, 1024, 64),
        "Ampere GA100": (8, 0, 2048, 164),
        "Ampere": (8, 6, 1536, 100),
        "Ada": (8, 9, 1536, 100),
        "Hopper": (9, 0, 2048, 228),
        "Blackwell GB100": (10, 0, 2048, 228),
        "Blackwell": (12, 0, 1536, 100),
    }.items(),
)
def test_nvidia_agrees_with_the_cuda_calculator(calculator, name, chip):
    sizes = (1, 16, 32, 33, 64, 96, 128, 192, 256, 480, 1024)
    shared_sizes = (0, 4, 1024, 3000, 6272, 6273, 16384, 33000, 49152)
    for size, registers, shared in product(sizes, range(3, 256, 3), shared_sizes):
        predicted = predict(CUDA[name], Usage(size, 32, registers, shared))
        assert predicted.workgroups == calculator(*chip, size, registers, shared)


@pytest.mark.parametrize(
    ("invocations", "registers", "shared", "peak", "limit"),
    [
        (16, 16, 0, 4224, "workgroup size"),
        (32, 69, 0, 3696, "registers"),
        (64, 16, 0, 4224, "none"),
        (64, 53, 0, 2376, "registers"),
        (96, 16, 0, 2772, "workgroup size"),
        (96, 48, 0, 1716, "registers"),
        (256, 152, 0, 132, "registers"),
        (64, 17, 2048, 3168, "shared memory"),
        (64, 17, 5000, 1188, "shared memory"),
        (256, 17, 6144, 1056, "none"),
        (256, 17, 7168, 792, "shared memory"),
        (32, 17, 28672, 132, "shared memory"),
    ],
)
def test_predicts_the_workgroups_counted_on_an_h200(invocations, registers, shared, peak, limit):
    found = reported(nvidia(H200), invocations, registers, shared)
    assert (found["predicted_workgroups"], found["occupancy_limit"]) == (peak, limit)


def test_hints_name_the_distance_to_the_next_step():
    def hint(*usage):
        return reported(nvidia(H200), *usage).get("occupancy_hint")

    assert hint(256, 43) == "3 registers fewer give 48 warps, not 40"
    assert hint(64, 16, 4100) == "4 bytes less of shared memory give 24 warps, not 22"
    assert hint(32, 16) == "workgroups of 64 give 64 warps, not 32"
    assert hint(32, 64) == "workgroup size and registers each allow only 32 warps"
    assert hint(64, 32) is None


def test_a_hint_about_registers_is_true_and_the_least_that_helps():
    rng = random.Random(1)
    cores = [row for rows in ARCHITECTURES.values() for row in rows if row.register_file]
    checked = 0
    for _ in range(1000):
        core = rng.choice(cores)
        width = 32 if core.wave == "warps" else rng.choice([64, 128])
        registers = rng.randint(1, core.max_registers)
        usage = Usage(rng.choice([16, 64, 96, 256]), width, registers, rng.choice([0, 0, 5000]))
        if predict(core, usage).limit == "registers":
            fewer, then, now = map(int, re.findall(r"\d+", next_step(core, usage)))
            waves = [
                predict(core, replace(usage, registers=registers - n)).waves
                for n in (fewer - 1, fewer)
            ]
            assert waves == [now, then]
            assert then > now
            checked += 1
    assert checked > 300


def test_staircase():
    steps = staircase(nvidia(H200), 256, 0, 32)
    assert steps[:3] == [(32, 1), (40, 0.75), (48, 0.625)]
    assert steps[-1] == (255, 0.125)
    assert staircase(nvidia(H200), 256, 16384, 32)[0] == (80, 0.375)


def test_an_unknown_architecture_gets_statistics_but_no_prediction():
    future = nvidia(0x7777)
    assert architecture(future) is None
    assert reported(future, 64, 40, local=800) == {
        "registers": 40,
        "scratch_bytes": 800,
        "shared_bytes": 0,
    }
    assert staircase(future, 64, 0, 32) == []


def test_an_unknown_driver_gets_no_columns():
    assert reported(nvidia(H200, driver_id=999), 64, 40) == {}
    assert reported(replace(nvidia(H200), vulkan=None), 64, 40) == {}


def test_nothing_is_predicted_from_a_size_of_shared_memory_that_was_never_measured():
    assert reported(nvidia(RTX_4090), 256, 64, shared=1024)["occupancy"] == 32 / 48
    assert "occupancy" not in reported(nvidia(RTX_4090), 256, 64, shared=20000)


def test_intel_rounds_shared_memory_up_and_has_no_register_limit():
    gen9 = ARCHITECTURES[INTEL][0]
    assert predict(gen9, Usage(64, 16, 120)).fraction == 1
    assert predict(gen9, Usage(64, 16, 120, 8196)).workgroups == 4
