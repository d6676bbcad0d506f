"""Runs a baseline on slightly moved inputs, to see what each float of its outputs follows."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from gpuprobe.measure.worker import Worker
from gpuprobe.model.job import Job
from gpuprobe.model.plan import Array, Buffer, Output, Sampler, Texture
from gpuprobe.model.rounding import Evidence
from gpuprobe.model.sensitivity import Response, nudge_size, nudged
from gpuprobe.model.structs import floats
from gpuprobe.model.texels import needs_packing
from gpuprobe.model.tolerance import widened

_PAIRS = 3
"""Of runs. The two of a pair have their inputs moved in opposite ways."""
_SMALL_CHANGE = 2**-6
_SAMPLED = 1024


def gather_evidence(
    worker: Worker, job: Job, contents: Mapping[str, Array], expected: Mapping[str, Array]
) -> dict[str, Evidence]:
    """For each output with the default tolerance for floats. `contents` is what the job gave."""
    outputs = [o for o in job.plan.outputs if o.rounding and floats(contents[o.resource])]
    given: dict[str, Buffer | Texture] = {
        name: each for name, each in job.plan.resources.items() if not isinstance(each, Sampler)
    }
    data = {name: each.data for name, each in given.items() if each.data is not None}
    # A packed format has too few bits to hold a nudge.
    coarse = {n for n, each in given.items() if isinstance(each, Texture) and needs_packing(each)}
    movable = {name: each for name, each in data.items() if floats(each) and name not in coarse}
    inputs = [values for each in movable.values() for values in floats(each).values()]
    is_partial = 3 * sum(v.nbytes for v in inputs) < sum(each.nbytes for each in data.values())
    # The rows of an unordered output cannot be followed from run to run.
    ordered = [each for each in outputs if not each.unordered]
    origins = {o: name for o in ordered if (name := _origin(o, expected[o.resource], data))}
    responses = {
        each: {name: Response.still(v) for name, v in floats(contents[each.resource]).items()}
        for each in ordered
    }
    size, rng = (
        nudge_size(inputs, (contents[o.resource] for o in ordered)),
        np.random.default_rng(0),
    )
    for _ in range(_PAIRS if size else 0):
        assert size
        pairs = {name: nudged(each, size, rng) for name, each in movable.items()}
        sides = [{name: pair[side] for name, pair in pairs.items()} for side in range(2)]
        ends = [
            outputs_with(worker, job, {n: replace(given[n], data=s[n]) for n in s}, ordered)
            for s in sides
        ]
        for each, members in responses.items():
            origin = origins.get(each)
            moves = (
                [_moves(each, s[origin], data[origin]) for s in sides] if origin in pairs else []
            )
            for name, response in members.items():
                own = [floats(end[each])[name] for end in ends]
                response.add_pair(own, [move[name] for move in moves], size)
    return {
        each.resource: Evidence(
            responses.get(each, {}),
            inputs,
            is_partial,
            laid_out_as(each, data[origins[each]]) if each in origins else None,
        )
        for each in outputs
    }


def laid_out_as(output: Output, data: Array) -> Array:
    """A resource's first bytes, then zeros, with an output's type and shape."""
    content = np.ascontiguousarray(data).reshape(-1).view("u1")
    if content.size < output.size:
        content = np.pad(content, (0, output.size - content.size))
    return np.ndarray(output.shape, output.dtype, content)


def outputs_with(
    worker: Worker, job: Job, resources: Mapping[str, Buffer | Texture], outputs: Sequence[Output]
) -> dict[Output, Array]:
    """What a job gives with these resources in place of its own."""
    moved = Job(job.programs, replace(job.plan, resources={**job.plan.resources, **resources}))
    worker.run(moved)
    contents = {each: worker.output(moved, each) for each in outputs}
    worker.unload(moved)
    return contents


def _origin(output: Output, expected: Array, data: Mapping[str, Array]) -> str | None:
    """The input that an output is a small change of, or else itself, if it has data."""

    def is_near(before: Array, after: Array) -> bool:
        step = after.size // _SAMPLED | 1
        old, new = (widened(each.reshape(-1)[::step]) for each in (before, after))
        with np.errstate(all="ignore"):
            return bool(np.mean(np.abs(new - old) < _SMALL_CHANGE * np.abs(new)) > 0.2)

    for name in sorted(data, key=lambda name: name != output.resource):
        if data[name].nbytes == output.size and floats(data[name]):
            before = floats(laid_out_as(output, data[name]))
            if any(is_near(before[member], each) for member, each in floats(expected).items()):
                return name
    return output.resource if output.resource in data else None


def _moves(output: Output, moved: Array, data: Array) -> dict[str, Array]:
    after, before = (floats(laid_out_as(output, each)) for each in (moved, data))
    with np.errstate(all="ignore"):
        return {name: widened(each) - before[name] for name, each in after.items()}
