"""How soon a search comes within 5% of the optimum: gpuprobe's, beside others.

benchmarks/spaces has three spaces. `measure` puts every variant of one in a table, and goes on
with a table that is there. `replay` runs searches on a table. It needs no GPU, but
`pip install 'kernel_tuner==1.5.*' optuna`.
"""

import argparse
from pathlib import Path

from spaces import replay, tabulate

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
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
    given = parser.parse_args()
    if given.command == "measure":
        tabulate.measure(given.space, given.table, given.seconds)
    else:
        replay.report(given.table, given.searches, given.seeds)
