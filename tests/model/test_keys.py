"""Things with equal keys are taken for one another, so every field must be in its key."""

import os
import subprocess
import sys
from dataclasses import fields, is_dataclass, replace

import numpy as np
import pytest

from gpuprobe.model.job import Job
from gpuprobe.model.plan import (
    Binding,
    Buffer,
    Counter,
    Dispatch,
    Indirect,
    Output,
    Plan,
    Pointer,
    Program,
    Sampler,
    Texture,
)

DATA = np.arange(16, dtype="u4")
BINDING = Binding("a", 0, 0, "buffer", {"type": "storage"})
JOB = Job(
    {"main": Program("code", (BINDING,), (1, 1, 1), overrides={"n": 1}, features=frozenset("ab"))},
    Plan(
        {
            "a": Buffer(64, DATA, {8: Pointer("b")}),
            "b": Buffer(64, DATA, {0: Pointer("a")}),
            "pushed": Buffer(64, DATA, {0: Pointer("a")}),
            "t": Texture(4, 4, "r32uint", 4, DATA),
            "s": Sampler(),
        },
        [Dispatch("main", Indirect("a"), {"a": "a"}, push="pushed")],
        [Output("a", "u4", (16,))],
        [Counter("c", "a", 0)],
        [Output("t", "u4", (4, 4))],
    ),
)
NEVER_IN_A_WORKER = {"origins", "listing", "export", "sources", "expected", "agrees", "remarks"}


def alterations(value, path=""):
    """Copies of a value, each with one of its leaves changed."""
    if is_dataclass(value):
        for name in {each.name for each in fields(value)} - NEVER_IN_A_WORKER:
            for place, other in alterations(getattr(value, name), f"{path}.{name}"):
                yield place, replace(value, **{name: other})
    elif isinstance(value, dict):
        yield f"{path} keys", {name + type(name)(1): each for name, each in value.items()}
        for name, each in value.items():
            for place, other in alterations(each, f"{path}.{name}"):
                yield place, value | {name: other}
    elif isinstance(value, list | tuple):
        for at, each in enumerate(value):
            for place, other in alterations(each, f"{path}.{at}"):
                yield place, type(value)([*value[:at], other, *value[at + 1 :]])
    elif isinstance(value, np.ndarray):
        yield f"{path} values", value + 1
        yield f"{path} dtype", value.view("f4")
        yield f"{path} shape", value.reshape(2, -1)
    elif isinstance(value, frozenset):
        yield path, value | {"more"}
    else:
        yield path, value + "!" if isinstance(value, str) else (value or 0) + 1


def test_every_field_changes_the_key():
    keys = {place: job.key for place, job in alterations(JOB)}
    assert {".plan.clears_itself", ".plan.counters.0.word"} < keys.keys()
    assert len({JOB.key, *keys.values()}) == len(keys) + 1


@pytest.mark.parametrize(
    "part",
    ["programs.main.", *(f"resources.{n}." for n in ("a", "b", "pushed")), "groups.word", "clears"],
)
def test_what_changes_the_work_changes_its_history(part):
    others = [
        job for place, job in alterations(JOB) if part in place and not place.endswith("resource")
    ]
    assert others
    for job in others:
        if job.programs["main"].bindings[0].name == "a":
            assert job.history[-1] != JOB.history[-1]


def test_keys_are_the_same_in_every_process():
    script = f"import runpy; print(runpy.run_path({__file__!r})['JOB'].key)"
    for seed in "123":
        environment = os.environ | {"PYTHONHASHSEED": seed}
        said = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)
        assert said.strip() == JOB.key
