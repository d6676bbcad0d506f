"""Holds the renderer to its recorded pictures (on lavapipe) and compiler statistics.

python .ci/gate.py check      exit status 0 if it holds
python .ci/gate.py refresh    record the renderer as it is now
"""

import argparse
import re
import shutil
import sys
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

import gpuprobe

GATE = Path(__file__).parent / "gate"
TARGETS = ["adreno-640", "rdna2"]
REFRESH = "If that is meant, run `python .ci/gate.py refresh` and commit the records."


def record(folder):
    with chdir(GATE):  # So that the records name no path of this machine.
        return {
            "pictures": gpuprobe.check(
                "pictures.toml", device="lavapipe", output=folder / "pictures", progress=False
            ),
            "statistics": gpuprobe.compile(
                "statistics.toml", target=TARGETS, output=folder / "statistics", progress=False
            ),
        }


def faults(runs):
    """What must not be so, whatever the records say and whichever Mesa this is."""
    for run in runs.values():
        if run.exit_status:
            yield f"Not every variant works:\n{run}"
    table = runs["statistics"].summary().query("stage == 'fine'")
    for (device, chunk), rows in table.groupby(["device", "chunk"]):
        none, buffer, aliased = (
            rows.set_index("clip").loc[clip] for clip in ("none", "buffer", "aliased")
        )
        facts = {
            "a buffer of its own keeps the cached reads": buffer.fast_loads >= none.fast_loads > 0,
            "aliasing loses the cached reads": aliased.fast_loads < buffer.fast_loads / 2,
            "aliasing adds slow reads": aliased.slow_loads > buffer.slow_loads,
        }
        for fact in (fact for fact, holds in facts.items() if not holds):
            yield f"The founding case fails on {device} at chunk={chunk}: it is not so that {fact}."


def differences(runs):
    for name, run in runs.items():
        recorded = gpuprobe.load(GATE / name)
        comparison = gpuprobe.compare(recorded, run)
        print(f"== {name} ==\n{comparison}")
        if not comparison.matched == len(run.results.variants) == len(recorded.results.variants):
            yield f"The record of {name} has other variants. {REFRESH}"
        # `compare` calls a change of statistics inconclusive when the compiler is another.
        open_ = {change.kind for change in comparison.changes if change.verdict == "inconclusive"}
        if _compilers(recorded) != _compilers(run):
            open_.discard("compiler")
        if comparison.verdict == "regression" or open_:
            yield f"The {name} differ from the record. {REFRESH}"
        elif comparison.verdict == "inconclusive":
            print("Another Mesa or wgpu made these statistics, so that is no regression.\n")


def _compilers(run):
    return run.manifest.libraries["wgpu"], [each.driver for each in run.manifest.devices.values()]


def replace_records(runs):
    for name, run in runs.items():
        shutil.rmtree(GATE / name, ignore_errors=True)
        # `compare` needs no code, and it would change with every edit of a shader.
        shutil.copytree(run.folder, GATE / name, ignore=shutil.ignore_patterns("code", ".*"))
        variants = GATE / name / "variants.jsonl"
        variants.write_bytes(re.sub(rb'"code/[^"]*"', b"null", variants.read_bytes()))


def main(action):
    with TemporaryDirectory() as scratch:
        runs = record(Path(scratch))
        found = [*faults(runs), *(differences(runs) if action == "check" else [])]
        if action == "refresh" and not found:
            replace_records(runs)
    done = "The gate holds." if action == "check" else f"Recorded in {GATE}."
    print("\n".join(found) or done)
    return 1 if found else 0


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("action", choices=["check", "refresh"])
    try:
        sys.exit(main(parser.parse_args().action))
    except gpuprobe.InputError as error:
        parser.exit(2, f"{error}\n")
