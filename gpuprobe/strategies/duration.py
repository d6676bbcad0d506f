"""How long a sweep will take, from a quick look at a few of its variants."""

import random
from collections.abc import Callable, Sequence

from gpuprobe.experiment.space import Variant
from gpuprobe.measure.runner import Runner
from gpuprobe.measure.screening import Screener
from gpuprobe.store.recorder import Recorder

TUNE = "`gpuprobe tune --budget SECONDS` finds the best of any number within a time limit"
_FEW, _FEW_IN_SOFTWARE = 256, 64
"""Up to so many, looking would add much to the time that it tells."""
_LOOKED_AT, _LOOKED_AT_IN_SOFTWARE = 16, 6
_LONG_S = 120


def duration(
    runner: Runner, inputs: Sequence[Sequence[Variant]], wait: Callable[[], object]
) -> str:
    """`inputs` has the variants of each, with its baseline first. `wait` waits for the device."""
    settings, is_software = runner.experiment.settings, runner.device.software
    count, timing_s = sum(map(len, inputs)), settings.budget * len(inputs)
    if count <= (_FEW_IN_SOFTWARE if is_software else _FEW):
        return f"after compiling and checking, timing takes up to {_spelled(timing_s)}"
    wait()
    now, (baseline, *others) = runner.pool.main.now, max(inputs, key=len)
    size = min(_LOOKED_AT_IN_SOFTWARE if is_software else _LOOKED_AT, len(others))
    screener, ends_at = Screener(runner, Recorder(), list), now() + settings.timeout
    screener.screen([runner.prepare(baseline)], ends_at)
    started = now()
    results = screener.screen([*runner.prepare_all(random.Random(0).sample(others, size))], ends_at)
    runner.pool.set_timeout(settings.timeout)
    hangs = sum(each.record.status == "timeout" for each in results)
    # A sweep has two builds of each variant, and waits longer for one that hangs.
    seconds = timing_s + count * (2 * (now() - started) + hangs * settings.timeout) / max(size, 1)
    return f"{count:,} variants will take about {_spelled(seconds)}" + (
        f". {TUNE}" if seconds > _LONG_S else ""
    )


def _spelled(seconds: float) -> str:
    if seconds < _LONG_S:
        return f"{seconds:.3g} s"
    return f"{seconds / 60:.0f} minutes" if seconds < 7200 else f"{seconds / 3600:,.0f} hours"
