"""Shares a time limit out: a search on each input, and then each one's finals."""

import threading
from collections.abc import Iterator, Sequence, Sized
from contextlib import contextmanager, suppress
from pathlib import Path

import numpy as np

from gpuprobe.errors import InputError
from gpuprobe.experiment.lattice import Row, as_rows
from gpuprobe.experiment.space import Space
from gpuprobe.measure.manifest import new_manifest
from gpuprobe.measure.pool import WorkerPool
from gpuprobe.measure.runner import Runner
from gpuprobe.store.format import MANIFEST, VariantRecord
from gpuprobe.store.writer import resumable
from gpuprobe.strategies.tuning.contest import Contest
from gpuprobe.strategies.tuning.finals import Finals
from gpuprobe.strategies.tuning.journal import Journal, WrittenJournal
from gpuprobe.strategies.tuning.search import Share
from gpuprobe.strategies.tuning.status import Status

_TIMING_SHARE, _MOST_TIMING_S, _MOST_FINALS_SHARE = 0.06, 15, 0.4
"""The finals get the least that they need, and this share of the time for more rounds."""
_MOST_AFTER_OTHERS = 0.85
"""The finals' share where other GPUs have searched before."""
_CONSIDERED, _COMPROMISES = 32, 3
_COMPARED, _FIRST_DRAW = 16, 1 << 14
_SUSPECT = "it may have a race or an overrun, as variants like it do"


def tune(runner: Runner, folder: Path, resume: bool, ends_at: float, progress: bool) -> None:
    """`ends_at` is by the clock of the device's back end."""
    space, now = runner.space, runner.pool.main.now
    stored = resumable(folder, "tune").variants if resume and (folder / MANIFEST).exists() else {}
    refuse_mistakes(runner, folder, [*stored.values()])
    manifest = new_manifest("tune", space.record, [runner.device], runner.pool.get_ready_to_time())
    with (
        WrittenJournal(stored.values(), folder, manifest, resume) as journal,
        Status(progress, lambda: ends_at - now()) as status,
    ):
        status.show(f"searching {space.combinations:,} combinations, recording in {folder}", True)
        with contests_on(runner, journal) as contests:
            hold(contests, ends_at, status)
        refuse_if_empty(space, journal.records)


@contextmanager
def contests_on(
    runner: Runner, journal: Journal, share: Share | None = None
) -> Iterator[list[Contest]]:
    """One for each input."""
    contests = [Contest(runner, journal, each, share) for each in runner.space.inputs()]
    try:
        yield contests
    finally:
        for contest in contests:
            _note_suspects(contest)


def refuse_mistakes(runner: Runner, folder: Path, stored: Sequence[VariantRecord]) -> None:
    _refuse_changes(runner, folder, stored)
    _try_one(runner)


def refuse_if_empty(space: Space, records: Sized) -> None:
    if not len(records):
        raise InputError(f"{_where(space)} leaves no variant that could be found")


class CutOff(Exception):
    pass


@contextmanager
def cut_off(pool: WorkerPool, seconds: float) -> Iterator[None]:
    """After so long, closes the pool whatever it is doing, which ends the block with CutOff."""
    is_late = threading.Event()

    def end() -> None:
        is_late.set()
        pool.close()

    timer = threading.Timer(min(seconds, threading.TIMEOUT_MAX), end)
    timer.start()
    try:
        yield
    except Exception:
        if not is_late.is_set():
            raise
    finally:
        timer.cancel()
    if is_late.is_set():
        raise CutOff


def _try_one(runner: Runner) -> None:
    """So that most of a user's mistakes show before there is a folder."""
    space, are_whole = runner.space, True
    for inputs in space.inputs():
        lattice = space.lattice(inputs)
        rows, is_whole = lattice.draw(_FIRST_DRAW, np.random.default_rng(0))
        for row in [lattice.row(space.record.baseline), *as_rows(rows[:1])]:
            if variant := space.variant(inputs | lattice.values(row)):
                runner.prepare(variant)
                return
        are_whole &= is_whole
    if are_whole:
        raise InputError(f"{_where(space)} leaves no variant")


def _where(space: Space) -> str:
    return f"{space.record.source or space.record.name}: where = {space.record.where}"


def hold(
    contests: Sequence[Contest], ends_at: float, status: Status, is_after_others: bool = False
) -> None:
    most_share = _MOST_AFTER_OTHERS if is_after_others else _MOST_FINALS_SHARE
    now, finals = contests[0].runner.pool.main.now, {each: Finals(each) for each in contests}
    kept_s: dict[Contest, float] = {}
    for done, contest in enumerate(contests):
        started = now()
        share_s = (ends_at - started - sum(kept_s.values())) / len(contests[done:])

        def search_ends_at(
            contest: Contest = contest, at: float = started, s: float = share_s
        ) -> float:
            wanted_s = finals[contest].needed_s() + min(_TIMING_SHARE * s, _MOST_TIMING_S)
            kept_s[contest] = max(min(wanted_s, most_share * s), 1e-3)
            return at + s - kept_s[contest]

        contest.follow(contests[:done])
        contest.run(search_ends_at, status.show)
    shared = _shared([each for each in contests if each.search.leaders()]) if contests[1:] else []
    for contest in reversed(contests):  # The last one's data is at hand.
        status.show(f"{contest.progress()}; measuring the best again", True)
        own_end = now() + (ends_at - now()) * kept_s[contest] / sum(kept_s.values())
        del kept_s[contest]
        if contest is contests[-1] and contest.screener.baseline:
            contest.vet(shared[:1], own_end)
        allowed = as_rows(contest.lattice.allowed(contest.lattice.array(shared)))
        if winner := finals[contest].run(allowed, own_end):
            shared.append(winner)


def _shared(contests: Sequence[Contest]) -> list[Row]:
    """Those that may be the best single choice: the best compromises, and each input's leader."""
    leaders = [each.search.leaders()[:_CONSIDERED] for each in contests]
    rows = [*dict.fromkeys(row for each in leaders for row in each)]
    for each in contests:
        rows = as_rows(each.lattice.allowed(each.lattice.array(rows)))
    if not rows:
        return []
    losses = np.sum([each.search.expected(rows) for each in contests], axis=0)
    compromises = [rows[at] for at in losses.argsort()[:_COMPROMISES] if np.isfinite(losses[at])]
    return [*dict.fromkeys([*compromises, *(each[0] for each in leaders)])]


def _note_suspects(contest: Contest) -> None:
    """So that none of them is taken for the best so far."""
    lattice, records = contest.lattice, contest.journal.records.values()
    own = [
        r for r in records if r.status == "screened" and contest.inputs.items() <= r.values.items()
    ]
    rows = lattice.array([lattice.row(each.values) for each in own])
    for record, is_suspect in zip(own, contest.search.hazards.among(rows), strict=True):
        if is_suspect and not record.reason:
            contest.journal.add_variant(record.model_copy(update={"reason": _SUSPECT}))


def _refuse_changes(runner: Runner, folder: Path, stored: Sequence[VariantRecord]) -> None:
    """By some of the stored variants, spread over the run. All would take too long."""
    known = [each for each in stored if each.fingerprint]
    for record in known[:: len(known) // _COMPARED + 1]:
        with suppress(LookupError, StopIteration):  # The writer says what else has changed.
            variant = runner.space.variant(record.values)
            if variant and runner.prepare(variant).fingerprint != record.fingerprint:
                raise InputError(
                    f"cannot resume {folder}: the shader or the data of variant {record.id} "
                    "has changed"
                )
