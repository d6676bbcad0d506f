"""How soon a search comes within 5% of the optimum: gpuprobe's, beside others.

    python benchmarks/search.py measure SPACE TABLE    every variant of an experiment, into a table
    python benchmarks/search.py replay SPACE TABLE     each search on that table, 20 seeds each

benchmarks/spaces has three spaces. `measure` goes on with a table that is there. `replay` needs
`pip install kernel_tuner==1.5.* optuna`, and no GPU.
"""

import argparse
from pathlib import Path

from spaces import replay, tabulate

if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("command", choices=["measure", "replay"])
    parser.add_argument("space", type=Path)
    parser.add_argument("table", type=Path)
    parser.add_argument("--seconds", type=float, default=float("inf"), help="measure: stop early")
    parser.add_argument("--seeds", type=int, default=20)
    parser.add_argument(
        "--searches", default=",".join(replay.USUAL), help=", ".join(replay.SEARCHES)
    )
    given = parser.parse_args()
    if given.command == "measure":
        tabulate.measure(given.space, given.table, given.seconds)
    else:
        replay.report(given.space, given.table, given.searches.split(","), given.seeds)
