"""From a page or a script to the profile of its costliest kernel: what replays, and how soon.

    python benchmarks/capture.py [PAGE.html | SCRIPT.py | URL ...]

Without arguments it takes a page of its own, with ever more dispatches.
"""

import json
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

OWN = Path(__file__).parent / "pages" / "particles.html"
FRAMES = 2, 20, 200


def timed(*arguments):
    started = time.perf_counter()
    command = [sys.executable, "-P", "-m", "gpuprobe", *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, text=True, stdin=subprocess.DEVNULL)
    if done.returncode:
        print(done.stdout + done.stderr)
    return time.perf_counter() - started


def measure(target, scratch):
    folder = scratch / "kernels"
    capture_s = timed("capture", target, "-o", folder)
    if not (folder / "capture.json").exists():
        return 0, 0
    found = json.loads((folder / "capture.json").read_text())
    kernels = found["kernels"]
    costliest = next((each["experiment"] for each in kernels if each["experiment"]), "")
    profile_s = timed("profile", folder / costliest, "-o", scratch / "run")
    megabytes = sum(each.stat().st_size for each in folder.rglob("*.npy")) / 1e6
    print(
        f"{Path(target).name}: {len(kernels)} kernels, {found['dispatches']:,} dispatches; "
        f"{found['replayed']} of {found['sampled']} sampled replay, which stand for "
        f"{found['represented']:,}; {megabytes:.1f} MB; "
        f"capture {capture_s:.1f} s + profile {profile_s:.1f} s = {capture_s + profile_s:.1f} s",
        *(f"\n    {each['name']}: {each['reason']}" for each in kernels if each["reason"]),
        flush=True,
    )
    return found["replayed"], found["sampled"]


def main():
    counts = []
    for target in sys.argv[1:] or [f"{OWN}?frames={each}" for each in FRAMES]:
        with TemporaryDirectory() as scratch:
            counts.append(measure(target, Path(scratch)))
    replayed, sampled = map(sum, zip(*counts, strict=True))
    print(f"in all, {replayed:,} of {sampled:,} replay ({replayed / max(sampled, 1):.1%})")


if __name__ == "__main__":
    main()
