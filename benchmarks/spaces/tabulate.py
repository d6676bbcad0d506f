"""Measures every variant of a space, in a random order, and what each one costs."""

import csv
import time
from pathlib import Path

import numpy as np

from gpuprobe.experiment.file import read_experiment
from gpuprobe.experiment.lattice import as_rows
from gpuprobe.measure.pool import WorkerPool
from gpuprobe.measure.runner import Runner
from gpuprobe.measure.screening import Screener
from gpuprobe.store.recorder import Recorder

STATISTICS = ["registers", "scratch_bytes", "shared_bytes", "occupancy", "workgroup_size"]
COSTS = ["prepare_ms", "compile_ms", "alone", "check_ms", "timing_ms", "plain_ms"]
"""`alone` is 1 if nothing else was compiling. Then `plain_ms` is what Kernel Tuner's protocol takes
after compiling: an unchecked run, and seven timed ones."""
_CHUNK, _BATCH, _EXACT, _EXACT_S = 48, 16, 40, 4


class TimedScreener(Screener):
    def _checked(self, candidate, ends_at):
        started = time.perf_counter()
        result = super()._checked(candidate, ends_at)
        self.costs[candidate]["check_ms"] = since(started)
        return result


def since(started):
    return round(1000 * (time.perf_counter() - started), 2)


def compile_each(worker, candidates, costs, at_once):
    """With no more in hand than there are threads, a program's wait is its own compilation."""
    connection, waiting, started = worker._life().connection, [*candidates], {}
    while waiting or started:
        while waiting and len(started) < at_once:
            each = waiting.pop()
            costs[each]["compile_ms"] = 0
            for program in each.programs.values():
                if program.key not in connection.pipelines:
                    started[program.key] = each, program, time.perf_counter()
                    connection.start_compiling([program])
        for key in connection.collect([p for _, p, _ in started.values()]) if started else ():
            each, _, at = started.pop(key)
            costs[each]["compile_ms"] = since(at)


def measure_chunk(runner, screener, variants):
    worker, costs, candidates = runner.pool.main, {}, []
    screener.costs = costs
    for variant in variants:
        started = time.perf_counter()
        candidates.append(runner.prepare(variant))
        costs[candidates[-1]] = {"prepare_ms": since(started), "alone": 0}
    runner.pool.set_timeout(60)
    screener._make_room(candidates)
    screener._held = screener._held[: -len(candidates)]  # `screen` adds them again.
    runnable = [each for each in candidates if not each.fault]
    compile_each(worker, runnable[:1], costs, 1)
    compile_each(worker, runnable[1:], costs, worker._life().connection.opened.compilers)
    while candidates:
        started = time.perf_counter()
        results = screener.screen(candidates[:_BATCH], float("inf"))
        candidates = candidates[len(results) :]  # A hang ends a batch early.
        timing_ms = since(started) - sum(costs[each.candidate]["check_ms"] for each in results)
        for result in results:
            own, record = costs[result.candidate], result.record
            own["timing_ms"] = round(timing_ms / len(results), 2)
            if record.screened and result.candidate is runnable[0]:
                started = time.perf_counter()
                worker.run(result.job)
                worker.time([(result.job, screener._stage)] * 7, runner.pool.timer)
                own |= {"alone": 1, "plain_ms": since(started)}
            stages = [record.stages.get(screener._stage), *record.stages.values()]
            columns = next((each.columns for each in stages if each and each.columns), {})
            statistics = {name: columns.get(name) for name in STATISTICS}
            ratio = record.screened and f"{record.screened:.5g}"
            yield record.values | {"status": record.status, "ratio": ratio} | statistics | own


def sharpen(runner, lines, variant_of):
    """The fastest, measured in full. Their median stays, so that they keep their place."""
    top = sorted((each for each in lines if each["ratio"]), key=lambda e: float(e["ratio"]))[
        :_EXACT
    ]
    results = runner.group("time").measure([runner.prepare(variant_of(e)) for e in top], _EXACT_S)
    exact = np.array([each.ratios.get(each.record.focus, np.nan) for each in results])
    errors = np.array([float(each["ratio"]) for each in top]) / exact
    print(f"screening's error in the fastest: {np.nanstd(np.log(errors)):.2%}")
    for line, ratio in zip(top, exact * np.nanmedian(errors), strict=True):
        line["ratio"] = f"{ratio:.5g}" if ratio > 0 else line["ratio"]


def measure(space: Path, table: Path, seconds: float):
    started, lines = time.monotonic(), []
    if table.exists():
        lines = [*csv.DictReader(table.read_text().splitlines())]
    with WorkerPool() as pool:
        runner = Runner(read_experiment(space, {}), pool)
        [inputs] = runner.space.inputs()
        lattice = runner.space.lattice(inputs)
        rows = as_rows(lattice.draw(1 << 20, np.random.default_rng(0))[0])
        variants = [runner.space.variant(inputs | lattice.values(row)) for row in rows]

        def name(values):
            return tuple(str(values[axis]) for axis in lattice.axes)

        by_name, done = {name(each.values): each for each in variants}, {*map(name, lines)}
        waiting = [each for each in variants if name(each.values) not in done]
        screener = TimedScreener(runner, Recorder(), lambda: [*map(runner.prepare, variants[:16])])
        next(measure_chunk(runner, screener, [next(v for v in variants if v.is_baseline)]))
        columns = [*lattice.axes, "status", "ratio", "baseline_us", *STATISTICS, *COSTS]

        def save():
            with table.open("w") as file:
                writer = csv.DictWriter(file, columns, extrasaction="ignore", lineterminator="\n")
                writer.writeheader()
                writer.writerows(lines)

        print(f"{pool.device.name}: {len(waiting):,} of {len(variants):,} variants to go")
        for at in range(0, len(waiting), _CHUNK):
            if time.monotonic() - started > seconds - 2 * _EXACT_S:
                break
            for line in measure_chunk(runner, screener, waiting[at : at + _CHUNK]):
                lines.append(line | {"baseline_us": round(screener.baseline_us)})
            save()
        runner.pool.set_timeout(60)
        sharpen(runner, lines, lambda line: by_name[name(line)])
        save()
    print(f"{len(lines):,} variants in {table}, after {time.monotonic() - started:.0f} s")
