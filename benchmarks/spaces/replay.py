"""Replays searches on a table. Each is charged what its tool takes for a variant, and the
processor time of its own choosing. No tool is charged for starting up."""

import csv
import heapq
import json
import math
import random
import time
import warnings
from contextlib import suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import numpy as np

from gpuprobe.experiment.lattice import Lattice, as_rows
from gpuprobe.strategies.tuning.contest import TRACING_SHARE, batch_size
from gpuprobe.strategies.tuning.search import Search
from gpuprobe.strategies.tuning.surrogate import Surrogate

from .tabulate import STATISTICS

NEAR, MOST_TRIED, THREADS, NOISE = 1.05, 800, 16, 0.015


class Table:
    def __init__(self, path: Path):
        lines = [*csv.DictReader(path.read_text().splitlines())]
        names = [*lines[0]][: [*lines[0]].index("status")]
        values = [{n: int(e[n]) if e[n].isdigit() else e[n] for n in names} for e in lines]
        self.lattice = Lattice({n: [*dict.fromkeys(v[n] for v in values)] for n in names}, {})
        self.lines = dict(zip(map(self.lattice.row, values), lines, strict=True))
        is_there = np.zeros(self.lattice.sizes, bool)
        is_there[tuple(self.lattice.array([*self.lines]).T)] = True
        self.lattice._tests.append(({*range(len(names))}, lambda rows: is_there[tuple(rows.T)]))
        self.ratios = {row: float(each["ratio"] or "inf") for row, each in self.lines.items()}
        self.goal = NEAR * min(self.ratios.values())
        alone, crowded = (
            [row for row, each in self.lines.items() if each["alone"] == flag and each["ratio"]]
            for flag in "10"
        )
        typical = [np.median([self.ms(r, "compile") for r in rows]) for rows in (alone, crowded)]
        self._alone = min(typical[0] / typical[1], 1)
        """Compiling is quicker with nothing else going on."""
        self._launch_ms = np.median([self.ms(r, "plain") - 8 * self._run_ms(r) for r in alone])

    def ms(self, row, *costs):
        return sum(float(self.lines[row][f"{each}_ms"] or 0) for each in costs)

    def plain_ms(self, row):
        """Kernel Tuner's protocol: compile, run once, and time seven runs. It checks nothing."""
        running = self._launch_ms + 8 * self._run_ms(row) if self.lines[row]["ratio"] else 0
        return self.ms(row, "prepare") + self._alone * self.ms(row, "compile") + running

    def _run_ms(self, row):
        return self.ratios[row] * float(self.lines[row]["baseline_us"]) / 1000


def pipelined(kind, table, seed):
    """As `tune` runs a search: one batch compiles on all cores while the last is checked and timed.
    Gives the seconds and the variants that it took to come near the optimum."""
    search, rng = kind(table.lattice, seed), np.random.default_rng(seed)
    now, threads, tried = 0.0, [0.0] * THREADS, 0

    def start():
        nonlocal now
        started = time.process_time()
        rows = search.ask(batch_size(tried, THREADS))
        now += 1000 * (time.process_time() - started) + sum(table.ms(r, "prepare") for r in rows)
        ready = []
        for row in rows:
            ready.append(max(threads[0], now) + table.ms(row, "compile"))
            heapq.heapreplace(threads, ready[-1])
        return rows, max(ready, default=0)

    rows, ready = start()
    while rows and tried < MOST_TRIED:
        following = start()
        now = max(now, ready) + sum(table.ms(row, "check", "timing") for row in rows)
        tried += len(rows)
        if min(map(table.ratios.get, rows)) <= table.goal:
            return now / 1000 / (1 - TRACING_SHARE), tried
        for row in rows:
            search.tell(row, table.ratios[row] * math.exp(rng.normal(0, NOISE)))
        rows, ready = following
    return math.inf, math.inf


class Random:
    def __init__(self, lattice, seed):
        self.lattice, self.ratios, self.asked = lattice, {}, set()
        self.rows = as_rows(lattice.draw(1 << 20, np.random.default_rng(seed))[0])

    def ask(self, count):
        wanted = [*self.wishes(count), *self.rows]
        new = dict.fromkeys(row for row in wanted if row not in self.asked)
        self.asked.update(rows := [*new][:count])
        return rows

    def tell(self, row, ratio):
        self.ratios[row] = ratio

    def wishes(self, count):
        return []


class Climbing(Random):
    """The neighbours of the fastest, then those of the next."""

    def wishes(self, count):
        leaders = sorted(self.ratios, key=self.ratios.get)[:24]
        return [each for row in leaders for each in self.lattice.neighbours(row, 1)]


class Informed(Search):
    """Its model is also given every variant's compiler statistics, at no cost."""

    def __init__(self, table, lattice, seed):
        super().__init__(lattice, seed)
        known = [[float(each[name] or 0) for name in STATISTICS] for each in table.lines.values()]
        known = np.log1p(known)
        known = (known - known.min(0)) / np.fmax(np.ptp(known, 0), 1e-9)
        self.known = np.zeros([*lattice.sizes, len(STATISTICS)])
        self.known[tuple(lattice.array([*table.lines]).T)] = known
        groups = [*self._surrogate._groups, *len(lattice.sizes) + np.arange(len(STATISTICS))]
        self._surrogate = Surrogate(np.array(groups))

    def _encoded(self, rows):
        return np.hstack([super()._encoded(rows), self.known[tuple(self.lattice.array(rows).T)]])


class Optuna(Random):
    """Through ask and tell. What it repeats, or `where` rules out, is answered at no cost."""

    def __init__(self, sampler, lattice, seed):
        import optuna

        super().__init__(lattice, seed)
        optuna.logging.disable_default_handler()
        options = {"multivariate": True, "constant_liar": True} if sampler == "TPESampler" else {}
        options |= {"population_size": 2 * THREADS} if sampler == "NSGAIISampler" else {}
        self.study = optuna.create_study(
            sampler=getattr(optuna.samplers, sampler)(seed=seed, **options)
        )
        self.trials, self.allowed, kinds = {}, {*self.rows}, optuna.distributions
        self.space = {
            name: kinds.IntDistribution(0, size - 1)
            if ordered
            else kinds.CategoricalDistribution(range(size))
            for name, size, ordered in zip(
                lattice.axes, lattice.sizes, lattice.is_ordered, strict=True
            )
        }

    def wishes(self, count):
        rows = []
        for _ in range(2 * count):
            trial = self.study.ask(self.space)
            row = tuple(trial.params[name] for name in self.space)
            if row in self.ratios or row not in self.allowed:
                self.study.tell(trial, self.ratios.get(row, math.inf))
                continue
            self.trials.setdefault(row, []).append(trial)
            if row not in self.asked and len(rows := [*dict.fromkeys([*rows, row])]) == count:
                break
        return rows

    def tell(self, row, ratio):
        super().tell(row, ratio)
        for trial in self.trials.pop(row, ()):
            self.study.tell(trial, ratio)


def kernel_tuner(strategy, table, seed):
    """In its simulation mode, with its default options. Its parameters are the values' places."""
    import kernel_tuner
    from kernel_tuner.runners.simulation import SimulationRunner

    parameters = {
        n: [*range(size)] for n, size in zip(table.lattice.axes, table.lattice.sizes, strict=True)
    }
    cache = {
        ",".join(map(str, row)): dict(zip(parameters, row, strict=True))
        | ({"time": ratio} if ratio < math.inf else {"__error__": "RuntimeFailedConfig"})
        | dict.fromkeys(["compile_time", "verification_time", "benchmark_time"], 0)
        for row, ratio in table.ratios.items()
    }
    seen, run, spent, since = set(), SimulationRunner.run, 0.0, None

    def charged(runner, rows, options):
        nonlocal spent, since
        spent += time.process_time() - since if since else 0
        for row in (each for each in map(tuple, rows) if each in table.ratios and each not in seen):
            seen.add(row)
            spent += table.plain_ms(row) / 1000
            if table.ratios[row] <= table.goal:
                raise InterruptedError
        results, since = run(runner, rows, options), time.process_time()
        return results

    def is_listed(*places):
        return (*(places[0].values() if type(places[0]) is dict else places),) in table.ratios

    random.seed(seed)
    np.random.seed(seed)  # noqa: NPY002 (it has no other way)
    with TemporaryDirectory() as folder, patch.object(SimulationRunner, "run", charged):
        head = {"device_name": "table", "kernel_name": "main", "tune_params_keys": [*parameters]}
        Path(folder, "cache.json").write_text(json.dumps(head | {"cache": cache}))
        with suppress(InterruptedError):
            kernel_tuner.tune_kernel(
                *("main", "__global__ void main() {}", 1, [], parameters),
                restrictions=is_listed,
                strategy=strategy,
                strategy_options={"max_fevals": MOST_TRIED},
                cache=f"{folder}/cache.json",
                simulation_mode=True,
                quiet=True,
            )
            return math.inf, math.inf
    return spent, len(seen)


SEARCHES = {
    "gpuprobe": partial(pipelined, Search),
    "informed": lambda table, seed: pipelined(partial(Informed, table), table, seed),
    "kt-genetic": partial(kernel_tuner, "genetic_algorithm"),
    "kt-annealing": partial(kernel_tuner, "simulated_annealing"),
    "kt-bayesian": partial(kernel_tuner, "bayes_opt"),
    "random": partial(pipelined, Random),
    "climbing": partial(pipelined, Climbing),
    "optuna-tpe": partial(pipelined, partial(Optuna, "TPESampler")),
    "optuna-nsga2": partial(pipelined, partial(Optuna, "NSGAIISampler")),
}


def report(path: Path, searches, seeds):
    warnings.simplefilter("ignore")
    table = Table(path)
    near = sum(each <= table.goal for each in table.ratios.values())
    print(f"{path.name}: {len(table.ratios):,} variants, {near} of them within 5% of the optimum")
    print(f"{'search':14}{'median s':>10}{'worst s':>10}{'variants':>10}{'found':>7}")
    for name in searches:
        seconds, tried = zip(*(SEARCHES[name](table, seed) for seed in range(seeds)), strict=True)
        figures = f"{np.median(seconds):10.2f}{max(seconds):10.2f}{np.median(tried):10.0f}"
        print(f"{name:14}{figures}{np.isfinite(seconds).sum():7}", flush=True)
