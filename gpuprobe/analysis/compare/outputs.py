"""Whether the two runs computed the same."""

from collections.abc import Iterator

from gpuprobe.analysis.compare.changes import Change, Verdict
from gpuprobe.analysis.compare.matching import Match
from gpuprobe.gpu.plan import Output
from gpuprobe.gpu.tolerance import mismatch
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
    old_seed, new_seed = (run.manifest.experiment.settings.seed for run in (match.old, match.new))
    if old.file and new.file:
        before, after = match.old.array(old.file), match.new.array(new.file)
        # By the old tolerance, so that a change cannot loosen its own test.
        rule = Output(name, before.dtype, before.shape, None, old.atol, old.rtol, old.rounding)
        if (before.shape, before.dtype) != (after.shape, after.dtype):
            words = f"{name} was {before.dtype}{before.shape} and is {after.dtype}{after.shape}"
        elif not (words := mismatch(rule, after, before) or ""):
            return None
    elif old.atol or old.rtol or old.rounding:
        return "inconclusive", f"{name} differs, and was not kept to be held to its tolerance"
    else:
        words = f"{name} differs"
    if old_seed != new_seed:
        return "inconclusive", f"{words}, but so do the seeds of the data"
    return "regression", words
