"""What a job's outputs are held to, and whether holding them to it proves anything."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from gpuprobe.measure.evidence import gather_evidence, laid_out_as, outputs_with
from gpuprobe.measure.worker import Worker
from gpuprobe.model import rounding
from gpuprobe.model.job import Job
from gpuprobe.model.ordering import in_order
from gpuprobe.model.plan import POISON, Array, Buffer, Output, Sampler
from gpuprobe.model.structs import members
from gpuprobe.model.tolerance import Tolerance, is_poison, poison

_HOW_TO_UNORDER = (
    "if its order is of no matter, say `unordered = [{name!r}]` in the host file "
    "(in a capture, `unordered = true`; in a plan, Output(unordered=True))"
)


@dataclass(frozen=True)
class Verdict:
    status: Literal["ok", "wrong", "unchecked"] = "ok"
    reason: str | None = None


@dataclass(frozen=True, eq=False)
class Standard:
    """What one output must hold."""

    expected: Buffer
    tolerance: Tolerance

    @property
    def values(self) -> Array:
        return _values_of(self.expected)


class Expectations:
    """Outputs' expected values as buffers. An array that many variants share is hashed once."""

    def __init__(self) -> None:
        self._latest: dict[str, Buffer] = {}

    def of(self, output: Output) -> Buffer:
        assert output.expected is not None
        latest = self._latest.get(output.resource)
        if latest is None or latest.data is not output.expected:
            latest = self._latest[output.resource] = Buffer.of(output.expected)
        return latest


class Reference:
    """Made from a job that has just run, and that it runs some more: a candidate for baseline.

    An output with nothing expected of it is held to this job's or, if given, to `baseline`'s.
    """

    def __init__(self, worker: Worker, job: Job, baseline: "Reference | None" = None) -> None:
        outputs = job.plan.outputs
        self.contents = _read_all(worker, job)
        self._baseline = baseline or self
        self._expectations = Expectations()
        self._others: dict[object, Reference] = {}
        self._terms = self._terms_of(job)
        self._passed: dict[str, Buffer] = {}
        """Its own outputs, if they pass. Most variants round alike, and so have the same bits."""
        expected = {each.resource: self._expected(each) for each in outputs}
        evidence = gather_evidence(
            worker, job, self.contents, {n: _values_of(b) for n, b in expected.items()}
        )
        self.standards = {
            o.resource: _standard(o, expected[o.resource], evidence.get(o.resource))
            for o in outputs
        }
        self.self_judged = set(self._own_verdicts(job, self.contents))
        """The outputs that the workload's own comparison judges."""
        self._doubt: str | None = baseline._doubt if baseline else self._varies(worker, job)
        """Why no variant can be judged, if none can."""
        self._futility = self._why_futile(job)
        self.verdict = self._verdict(job, self.contents)
        """On the job that it was made from."""
        if not (baseline or self._doubt) and (unwritten := self._unwritten(worker, job)):
            self.verdict = Verdict("wrong", unwritten)
        if self.verdict.status == "ok":
            self._passed = {name: Buffer.of(each) for name, each in self.contents.items()}

    def judge(self, worker: Worker, job: Job) -> Verdict:
        """The verdict on a job that has just run. It may overwrite the outputs."""
        if fault := self._misfit(job):
            return Verdict("wrong", fault)
        terms = self._terms_of(job)
        if terms != self._terms and terms not in self._others:
            other = Reference(worker, job, self)
            if other.verdict.status != "wrong":  # A wrong job's tolerance is no measure for others.
                if len(self._others) > 2:  # Each holds arrays.
                    self._others = {}
                self._others[terms] = other
            return other.verdict
        reference = self._others.get(terms, self)
        actual = {each.resource: reference._read(worker, job, each) for each in job.plan.outputs}
        return reference._verdict(job, actual)

    def _terms_of(self, job: Job) -> tuple[object, ...]:
        """All that a job's standards follow from."""
        return tuple(
            (
                *(value for name, value in vars(each).items() if name != "expected"),
                each.expected is not None and self._expectations.of(each).key,
                _start(job, each) is not None and job.plan.resources[each.resource].key,
            )
            for each in job.plan.outputs
        )

    def _misfit(self, job: Job) -> str | None:
        outputs = {each.resource: each for each in job.plan.outputs}
        if missing := sorted(self.contents.keys() - outputs.keys()):
            return f"it never writes {missing[0]}, as the baseline does"
        for name, each in outputs.items():
            if each.expected is not None:
                continue
            if name not in self.contents:
                return f"the baseline has no output {name}"
            own, other = self.contents[name], (np.dtype(each.dtype), tuple(each.shape))
            # An edit may well write the same floats as vectors.
            fits = own.shape == other[1] if each.picture else own.nbytes == each.size
            if own.dtype != other[0] or not fits:
                return f"{name} is {other[0]}{other[1]}, and the baseline's {own.dtype}{own.shape}"
        return None

    def _expected(self, output: Output) -> Buffer:
        if output.expected is None:
            return Buffer.of(self._baseline.contents[output.resource].reshape(output.shape))
        return self._expectations.of(output)

    def _read(self, worker: Worker, job: Job, output: Output) -> Array:
        """The output or, if the GPU finds it as good as those, values that are known to pass."""
        name, is_bytes = output.resource, np.dtype(output.dtype) == np.uint8
        tolerance = int(output.atol) if is_bytes and not job.plan.agrees else 0
        good = self.standards[name].expected
        good = good if tolerance else self._passed.get(name, good)
        values = _values_of(good)
        is_comparable = values.dtype == output.dtype and values.nbytes % 4 == 0 < values.size
        if is_comparable and worker.equal(job, output, good, tolerance):
            return values
        return worker.output(job, output)

    def _verdict(self, job: Job, actual: Mapping[str, Array]) -> Verdict:
        if self._doubt:
            return Verdict("unchecked", self._doubt)
        for name, fault in self._faults(job, actual).items():
            if self._is_permuted(job, name, actual[name]):
                advice = _HOW_TO_UNORDER.format(name=name)
                fault = f"{name} has the right values in another order: {advice}"
            return Verdict("wrong", fault)
        return Verdict("unchecked", self._futility) if self._futility else Verdict()

    def _faults(self, job: Job, actual: Mapping[str, Array]) -> dict[str, str]:
        own, faults = self._own_verdicts(job, actual), {}
        for name, standard in self.standards.items():
            if name in own:
                fault = own[name] or _poison_left(name, actual[name], standard)
            elif actual[name] is standard.values or (
                name in self._passed and actual[name] is self._passed[name].data
            ):
                continue
            else:
                fault = standard.tolerance.mismatch(name, actual[name], standard.values)
            if fault:
                faults[name] = fault
        return faults

    def _own_verdicts(self, job: Job, actual: Mapping[str, Array]) -> dict[str, str | None]:
        """For each output that the workload's own comparison judges, its fault."""
        if not job.plan.agrees:
            return {}
        expected = {name: standard.values for name, standard in self.standards.items()}
        return {
            name: said if isinstance(said, str) else None if said else f"agrees() rejects {name}"
            for name, said in job.plan.agrees(actual, expected).items()
        }

    def _is_permuted(self, job: Job, name: str, actual: Array) -> bool:
        output, standard = _output(job, name), self.standards[name]
        if output.picture or output.unordered or name in self.self_judged:
            return False
        return standard.tolerance.is_permutation(actual, standard.values)

    def _varies(self, worker: Worker, job: Job) -> str | None:
        """A baseline that disagrees with itself is no measure for others."""
        unknown = {o.resource for o in job.plan.outputs if o.expected is None and not o.picture}
        if not unknown:
            return None
        worker.run(job)
        again = {each.resource: self._read(worker, job, each) for each in job.plan.outputs}
        faults = self._faults(job, again)
        for name in sorted(unknown & faults.keys() - self._faults(job, self.contents).keys()):
            if self._is_permuted(job, name, again[name]):
                advice = _HOW_TO_UNORDER.format(name=name)
                return f"the order of the baseline's {name} varies from run to run: {advice}"
            return (
                f"the baseline's output varies from run to run ({faults[name]}): mend its race, "
                "or judge it with agrees() in the host file"
            )
        return None

    def _why_futile(self, job: Job) -> str | None:
        """Why a kernel that computes nothing would pass, if one would."""
        before = {each.resource: untouched(job, each) for each in job.plan.outputs}
        passing = before.keys() - self._faults(job, before).keys()
        if self.self_judged:
            # Poison never passes, so zeros must show that this comparison can fail.
            zeros = {name: np.zeros_like(each) for name, each in before.items()}
            accepted = self._own_verdicts(job, before), self._own_verdicts(job, zeros)
            passing |= {n for n in self.self_judged if not any(each.get(n) for each in accepted)}
        for each in job.plan.outputs:
            name = each.resource
            is_stated = name in self.self_judged or not each.rounding
            if name not in passing or not is_stated:
                continue
            if Tolerance().mismatch(name, before[name], self.contents[name]):
                rule = "agrees()" if name in self.self_judged else "the tolerance"
                return f"{rule} would accept {name} if nothing wrote it, so it proves nothing"
        names = ", ".join(before)
        if passing == before.keys():
            return (
                f"on this data {names} would pass if nothing ran, so the check proves nothing: "
                "give data on which the kernel does work"
            )
        changed = [each for each in job.plan.outputs if each.resource not in passing]
        if all(
            each.expected is None and _is_void(self.contents[each.resource]) for each in changed
        ):
            return f"on this data the baseline leaves no finite number in {names} to check"
        return None

    def _unwritten(self, worker: Worker, job: Job) -> str | None:
        """With nothing expected, poison that the baseline leaves would pass for the answer."""
        for each in job.plan.outputs:
            if not each.picture and _start(job, each) is None and each.expected is None:
                count, size = _poisoned(self.contents[each.resource])
                if count:
                    count -= _written_as_poison(worker, job, each)
                is_empty = count == size and not self._futility
                # An append buffer is seldom full.
                if is_empty if each.unordered else count > 0:
                    return (
                        f"{each.resource}: {count:,} of {size:,} values were never written; if "
                        "that is meant, give it data to start from (in a host file, `in_place`)"
                    )
        return None


def _written_as_poison(worker: Worker, job: Job, output: Output) -> int:
    """Poison is also a colour and an integer, which a start from zeros shows to be computed."""
    resource = job.plan.resources[output.resource]
    assert not isinstance(resource, Sampler)
    zeroed = replace(resource, data=np.zeros(output.shape, output.dtype))
    return _poisoned(outputs_with(worker, job, {output.resource: zeroed}, [output])[output])[0]


def _standard(output: Output, expected: Buffer, evidence: rounding.Evidence | None) -> Standard:
    if output.unordered:
        expected = Buffer.of(in_order(_values_of(expected)))
    slack = rounding.slack(_values_of(expected), evidence) if evidence else None
    return Standard(expected, Tolerance(output.atol, output.rtol, slack, output.unordered))


def _values_of(buffer: Buffer) -> Array:
    assert buffer.data is not None
    return buffer.data


def _read_all(worker: Worker, job: Job) -> dict[str, Array]:
    return {each.resource: worker.output(job, each) for each in job.plan.outputs}


def _output(job: Job, name: str) -> Output:
    return next(each for each in job.plan.outputs if each.resource == name)


def _start(job: Job, output: Output) -> Array | None:
    """What an output that is changed in place holds beforehand."""
    resource = job.plan.resources[output.resource]
    if isinstance(resource, Sampler) or resource.data is None:
        return None
    return laid_out_as(output, resource.data)


def untouched(job: Job, output: Output) -> Array:
    start = _start(job, output)
    return poison(np.dtype(output.dtype), output.shape) if start is None else start


def _is_void(content: Array) -> bool:
    return not any(np.isfinite(each).any() for each in members(content).values())


def _poisoned(content: Array) -> tuple[int, int]:
    """How many of an output's values are poison, and how many it has."""
    if content.itemsize < 4 and content.dtype.kind != "f":
        words = np.frombuffer(content.tobytes(), "u4", content.nbytes // 4)
        each = 4 // content.itemsize
        return each * int(np.count_nonzero(words == POISON)), content.size
    parts = members(content).values()
    return sum(int(is_poison(each).sum()) for each in parts), sum(each.size for each in parts)


def _poison_left(name: str, actual: Array, standard: Standard) -> str | None:
    """A workload's own comparison may well overlook NaN."""
    count = _poisoned(actual)[0] - _poisoned(standard.values)[0]
    return f"{name}: {count:,} values were never written" if count > actual.size >> 28 else None
