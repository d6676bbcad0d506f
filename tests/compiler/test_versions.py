"""Reports as other versions of Mesa word them, and as none that is known does."""

import re
from dataclasses import replace

import pytest
from offline import pressure, target

from gpuprobe.compiler.architectures import architecture
from gpuprobe.compiler.dialects import ANV, NVK
from gpuprobe.compiler.occupancy import Usage, predict
from gpuprobe.compiler.statistics import columns
from gpuprobe.model.device import DriverReport
from gpuprobe.shader.programs import wgsl_program

COUNTED = {"fast_loads", "slow_loads", "spill_loads", "spill_stores"}


@pytest.fixture(scope="module")
def rdna():
    with target("rdna2") as worker:
        return worker.info


def read(device, driver_id, statistics, assembly=None):
    device = replace(device, vendor_id=0, vulkan=replace(device.vulkan, driver_id=driver_id))
    return columns(device, pressure(), DriverReport(16, statistics, assembly))


def test_older_names_of_statistics(rdna):
    old = read(rdna, ANV, {"Instruction Count": 90, "Spill Count": 3, "Fill Count": 2})
    assert old == read(rdna, ANV, {"Instructions": 90, "Spills": 3, "Fills": 2})
    assert old == {"instructions": 90, "spill_stores": 3, "spill_loads": 2, "shared_bytes": 0}
    assert read(rdna, NVK, {"SLM Size": 80})["scratch_bytes"] == 80


@pytest.mark.parametrize(
    ("message", "loads"),
    [
        ("untyped_read:xy simd16 (16) bti(3)", (0, 1)),
        ("a64_untyped_read:x simd8 (8)", (0, 1)),
        ("byte_scattered_read:d16 simd16 (16) bti(2)", (0, 1)),
        ("oword_unaligned_block_read:owords2 (8) bti(3)", (1, 0)),
        ("load.ugm.d32x4.a32.bti[2]", (0, 1)),
        ("load.ugm.d16u32.a64.ca.ca", (0, 1)),
        ("load.ugm.d32x4t.a32.ca.cc.bss[a0.0]", (1, 0)),
        ("load.ugm.d32x8t.a64", (1, 0)),
        ("const MsgDesc: (2, 3, 0, 0)", (1, 0)),
        # Shared memory, scratch, images, stores and the driver's own constants.
        ("untyped_read:x simd16 (16) bti(254)", (None, None)),
        ("oword_block_read:owords2 (8) bti(253)", (None, None)),
        ("typed_read:x (8) bti(4)", (None, None)),
        ("load.slm.d32.a32", (None, None)),
        ("load.ugm.d32.a32.ss[a0.2]", (None, None)),
        ("load.ugm.d32x8t.a32.ss[a0.2]", (None, None)),
        ("store.ugm.d32.a32.bti[2]", (None, None)),
        ("ugm MsgDesc: ( load, a32, d32, V8, transpose, src1_len = 0 flat )", (None, None)),
    ],
)
def test_intels_loads(rdna, message, loads):
    found = read(rdna, ANV, {"Instructions": 1}, f"send r2 r4 // wr:1+0, rd:1; {message}\n")
    assert (found.get("fast_loads"), found.get("slow_loads")) == loads


@pytest.mark.parametrize("name", ["rdna2", "adreno-640", "nvidia-ampere"])
def test_what_is_not_recognised_is_not_counted(name):
    only_stores = wgsl_program("""
        @group(0) @binding(0) var<storage, read_write> out: array<u32>;
        @compute @workgroup_size(64)
        fn main(@builtin(local_invocation_index) i: u32) { out[i] = i; }
    """)
    with target(name) as worker:
        report = worker.report(pressure())
        assert columns(worker.info, pressure(), report).keys() >= COUNTED
        respelled = replace(report, assembly=re.sub("[a-z]", "q", report.assembly))
        found = columns(worker.info, pressure(), respelled)
        assert "registers" in found
        assert not found.keys() & COUNTED
        # Or a later spill would have nothing to be compared with.
        found = columns(worker.info, only_stores, worker.report(only_stores))
        assert {column: found[column] for column in found.keys() & COUNTED} == {"spill_stores": 0}


@pytest.mark.parametrize(
    ("version", "workgroups"), [("24.3.4", 2.5), ("25.2.8-1", 2.5), ("25.3.0", 2), ("26.1.6", 2)]
)
def test_before_25_3_two_rdna_cores_pool_their_shared_memory(rdna, version, workgroups):
    core = architecture(replace(rdna, driver=f"radv Mesa {version}"))
    assert predict(core, Usage(256, 64, 16, 24 << 10)).workgroups == workgroups
