"""What a search ends with: the finalists' table, what became of the rest, and the winner."""

import math
import shlex
from collections import Counter
from collections.abc import Iterator

import pandas as pd

from gpuprobe.analysis.answer import answer, run_notes
from gpuprobe.analysis.best import Best
from gpuprobe.analysis.results import Results
from gpuprobe.analysis.winners import Winner
from gpuprobe.model.values import describe

_FATES = {"ok": "measured in full", "screened": "only screened", "timeout": "timed out"}
_NOT_IN_SOURCE = {"subgroup": "native", "checks": True, "zero_workgroup_memory": True}


def tuning_answer(run: Results, rows: pd.DataFrame, most: int | None, best: Best) -> str:
    """With `most`, the variants that are of no use are only counted."""
    listed = rows[rows["status"] == "ok" if most else rows["status"] != "screened"]
    table = answer(run, listed, most) if len(listed) else "\n".join(run_notes(run))
    paragraphs = [table.strip(), "\n".join(tally(run)), "\n".join(best_lines(run, best))]
    return "\n\n".join(filter(None, paragraphs)) + "\n"


def best_lines(run: Results, best: Best) -> Iterator[str]:
    if not best.winners:
        yield "There is no winner: none of these variants has passed its check and been timed."
        return
    places = [_place(run, each) for each in best.winners]
    for place, winner in zip(places, best.winners, strict=True):
        values = describe(winner.best) or "the only variant"
        yield f"Best{place and f' for {place}'}: {values}{_speed(winner)}."
        if winner.speedup and not winner.confirmed:
            yield "  That is from a few samples, which may have been lucky."
        if not winner.traced and winner.speedup != 1:
            yield "  It was not checked for races and overruns: try `gpuprobe check`."
    losses = [each.single_choice_loss for each in best.winners]
    if best.winners[1:] and None in losses:
        yield "There is no best single choice, as no variant was timed on them all."
    elif best.winners[1:]:
        pairs = zip(losses, places, strict=True)
        given_up = ", ".join(f"{loss:.1%} for {place}" for loss, place in pairs if loss)
        yield f"Best single choice: {describe(best)}. It gives up {given_up or 'nothing'}."


def export_lines(run: Results, best: Best) -> Iterator[str]:
    yield from best_lines(run, best)
    yield from (f"Its check says: {each}." for each in best.remarks)
    if not run.manifest.complete:
        yield "This run is incomplete: that is the best so far."
    if outside := {
        n: best[n] for n, usual in _NOT_IN_SOURCE.items() if best.get(n, usual) != usual
    }:
        yield f"Your application must see to {describe(outside)}, which no source can say."


def tally(run: Results) -> Iterator[str]:
    experiment, records = run.manifest.experiment, run.variants.values()
    combinations = math.prod(map(len, (experiment.inputs | experiment.axes).values()))
    statuses = Counter(each.status for each in records)
    fates = ", ".join(f"{n:,} {_FATES.get(status, status)}" for status, n in statuses.most_common())
    yield (
        f"Tried {len(records):,} of {combinations:,} combinations" + (fates and f": {fates}") + "."
    )
    for status in (each for each in statuses if each not in ("ok", "screened")):
        reasons = Counter(each.reason for each in records if each.status == status)
        which = f"{status}, for example" if len(reasons) > 1 else status
        yield f"  {which}: {reasons.most_common(1)[0][0]}"
    if not run.manifest.complete:
        yield f"`gpuprobe tune --resume -o {shlex.quote(str(run.folder))}` goes on with the search."


def _place(run: Results, winner: Winner) -> str:
    device = {"device": winner.device} if len(run.manifest.devices) > 1 else {}
    inputs = run.manifest.experiment.inputs
    return describe(device | {n: each for n, each in winner.input.items() if len(inputs[n]) > 1})


def _speed(winner: Winner) -> str:
    if not winner.speedup:
        return ""
    time = f", {winner.time_us:,.1f} µs" if winner.time_us else ""
    if winner.speedup == 1:
        return f"{time}, which is the baseline"
    if not (winner.speedup_low and winner.speedup_high):
        return f"{time}, about {winner.speedup:.2f}x the baseline's speed"
    interval = f"({winner.speedup_low:.2f} to {winner.speedup_high:.2f})"
    return f"{time}, {winner.speedup:.2f}x {interval} the baseline's speed"
