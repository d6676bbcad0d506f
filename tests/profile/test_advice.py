"""The advice follows from how a kernel's accesses are laid out."""

import pytest

from gpuprobe.analysis.profile.advice import advice
from gpuprobe.counts.records import Counts, SiteCounts
from gpuprobe.counts.vendors import NVIDIA


def load(variable="a", stride=None, stride_y=None, trips=1, size=4, **more):
    figures = {"stride": stride, "stride_y": stride_y, "sectors": 8, "requests": 2 * trips} | more
    return SiteCounts(
        "load", "k.wgsl", 3, variable=variable, size=size, executions=64 * trips, **figures
    )


@pytest.mark.parametrize(
    ("cause", "sites", "words"),
    [
        ("uncoalesced", [load()], "Sort or bin the work"),
        ("uncoalesced", [load(stride=4)], "several short stretches"),
        ("uncoalesced", [load(stride=64, size=64)], "each field or column in an array"),
        ("uncoalesced", [load(stride=32)], "each field in an array of its own"),
        ("uncoalesced", [load(stride=64, trips=2, fetched_sectors=8, needed_sectors=1)], "field"),
        ("uncoalesced", [load(stride=256, trips=64)], "elements i, i + 32, i + 64"),
        ("uncoalesced", [load("a", 1024, 4), load("b", 1024, 4)], "swap the roles of x and y"),
        ("uncoalesced", [load("a", 1024, 0, 9), load("b", 0, 4, 9)], "swap the roles of x and y"),
        ("uncoalesced", [load("a", 1024, 4), load("b", 4, 1024)], "both it and `b` go by rows"),
        ("bank-conflicts", [load(stride=128)], "pad each 32 to 33"),
        ("bank-conflicts", [load(stride=16, element=16)], "4 of an element's 16 bytes"),
        ("bank-conflicts", [load(stride=64, element=16)], "pad each 4 to 5"),
        ("bank-conflicts", [load(stride=64, size=64)], "each field or column in an array"),
        ("bank-conflicts", [load()], "skew its index to i + i / 32"),
    ],
)
def test_the_advice_suits_the_layout(cause, sites, words):
    sentence = advice(cause, Counts(NVIDIA, 1, 1, 64, tuple(sites)), [0])
    assert words in sentence
    assert "`a`" in sentence


@pytest.mark.parametrize(
    ("cause", "width", "site", "words"),
    [
        ("uncoalesced", 8, load(stride=0, stride_y=1024), "make the workgroup 32 wide in x"),
        ("uncoalesced", 1, load(stride=1024, stride_y=1024), "only 1 wide in x"),
        ("uncoalesced", 2, load(stride_y=1024), "only 2 wide in x"),
        ("bank-conflicts", 8, load(stride=4, stride_y=128), "row of 32 elements to 40"),
        ("bank-conflicts", 16, load(stride=4, stride_y=256), "row of 64 elements to 80"),
        ("bank-conflicts", 8, load(stride=0, stride_y=128), "row of 32 elements to 33"),
    ],
)
def test_the_advice_suits_the_workgroups_shape(cause, width, site, words):
    assert words in advice(cause, Counts(NVIDIA, 1, 1, 64, (site,), workgroup_width=width), [0])
