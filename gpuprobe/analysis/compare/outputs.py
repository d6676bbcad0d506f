"""Whether the two runs computed the same."""

from collections.abc import Iterator

from gpuprobe.analysis.compare.changes import Change, Verdict
from gpuprobe.analysis.compare.matching import Match
from gpuprobe.errors import InputError
from gpuprobe.model import rounding
from gpuprobe.model.plan import Array
from gpuprobe.model.tolerance import Tolerance
from gpuprobe.store.outputs import OutputRecord


def output_changes(match: Match) -> Iterator[Change]:
    """A run keeps its baselines' outputs. Every other variant that passed agrees with those."""
    baselines = {
        (old.baseline, new.baseline): new
        for old, new in match.pairs
        if old.status == new.status == "ok"
    }
    for (old_id, new_id), variant in baselines.items():
        if old_id not in match.old.variants or new_id not in match.new.variants:
            continue
        olds, news = match.old.variants[old_id].outputs, match.new.variants[new_id].outputs
        work = {name: variant.values[name] for name in match.new.inputs}
        for name, old in olds.items():
            if found := _output_change(match, name, old, news.get(name)):
                yield Change(found[0], "output", found[1], match.name, work)


def _output_change(
    match: Match, name: str, old: OutputRecord, new: OutputRecord | None
) -> tuple[Verdict, str] | None:
    if new is None:
        return "regression", f"{name} is no longer an output"
    if old.digest == new.digest:
        return None
    if old.judged_against and old.judged_against == new.judged_against:
        return None  # Both passed the workload's own comparison, with the same values.
    if old.file and new.file:
        before, after = match.old.array(old.file), match.new.array(new.file)
        if not (words := _mismatch(match, name, old, before, after)):
            return None
    elif _is_tolerant(old):
        return "inconclusive", f"{name} differs, and was not kept to be held to its tolerance"
    elif old.unordered != new.unordered:
        return "inconclusive", f"{name} is unordered in one run only, and was not kept"
    else:
        words = f"{name} differs"
    if old.judged_against:
        return "inconclusive", f"{words}, which only its agrees() could judge"
    if match.old.manifest.experiment.settings.seed != match.new.manifest.experiment.settings.seed:
        return "inconclusive", f"{words}, but so do the seeds of the data"
    return "regression", words


def _is_tolerant(record: OutputRecord) -> bool:
    return bool(record.atol or record.rtol or record.rounding)


def _mismatch(
    match: Match, name: str, old: OutputRecord, before: Array, after: Array
) -> str | None:
    """By the old run's tolerance, so that a change cannot loosen its own test."""
    if (before.size, before.dtype) != (after.size, after.dtype):
        return f"{name} was {before.dtype}{before.shape} and is {after.dtype}{after.shape}"
    after = after.reshape(before.shape)
    slack = match.old.array(old.slack) if old.slack else None
    if slack is None and old.rounding:
        slack = rounding.slack(before)
    if slack is not None and (slack.shape, slack.dtype) != (before.shape, before.dtype):
        raise InputError(f"{match.old.folder} is damaged: {old.slack} does not fit {old.file}")
    tolerance = Tolerance(old.atol, old.rtol, slack, old.unordered)
    words = tolerance.mismatch(name, after, before)
    if words and not old.unordered and tolerance.is_permutation(after, before):
        return f"{name} has the same values in another order, and was not listed as unordered"
    return words
