"""How soon a search comes within 5% of the optimum: gpuprobe's, beside others.

benchmarks/spaces has three spaces, each with a table that was measured on an NVIDIA H200.

measure   puts every variant of a space in a table, and goes on with a table that is there
replay    runs searches on a table: it needs no GPU, but `pip install 'kernel_tuner==1.5.*' optuna`
live      runs `gpuprobe tune` on a space
"""

import argparse
from pathlib import Path

from spaces import live, replay, tabulate

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    commands = parser.add_subparsers(dest="command", required=True)
    measuring, replaying = commands.add_parser("measure"), commands.add_parser("replay")
    measuring.add_argument("space", type=Path)
    measuring.add_argument("table", type=Path)
    measuring.add_argument("--seconds", type=float, default=float("inf"), help="stop after so long")
    replaying.add_argument("table", type=Path)
    replaying.add_argument("--seeds", type=int, default=20)
    replaying.add_argument(
        "--searches", nargs="+", choices=replay.SEARCHES, default=replay.SEARCHES
    )
    tuning = commands.add_parser("live")
    tuning.add_argument("space", type=Path)
    tuning.add_argument("--budget", type=float, default=60)
    tuning.add_argument("--runs", type=int, default=5)
    given = parser.parse_args()
    if given.command == "measure":
        tabulate.measure(given.space, given.table, given.seconds)
    elif given.command == "live":
        live.report(given.space, given.budget, given.runs)
    else:
        replay.report(given.table, given.searches, given.seeds)
