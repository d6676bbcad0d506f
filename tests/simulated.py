"""A back end that stands in for a hardware GPU, whose clock falls when it is idle.

Lavapipe computes its outputs. All times come from a model, so no test depends on the host's speed:
a call takes a microsecond for each trip of its loop, and 5.5 times as long at the low clock.
"""

import re
from dataclasses import dataclass, field, replace
from pathlib import Path

import msgspec
import numpy as np

from gpuprobe.backends import protocol as p
from gpuprobe.backends.registry import BACKENDS, start_backend
from gpuprobe.compiler.dialects import NVIDIA_PROPRIETARY
from gpuprobe.model.device import DriverReport, VulkanFacts

LOW_CLOCK = 5.5
IDLE_TO_FALL_S, BUSY_TO_RISE_S = 3.0, 1.8
"""As measured on an H200. Rounds alone neither raise the clock nor let it fall."""
COMPILE_S, OPEN_S, ROUND_TRIP_S, PASS_US, CONTROL_US = 0.5, 0.1, 0.004, 3.3, 100


@dataclass
class Gpu:
    """The device. It outlives a back end's process."""

    period_ns: float = 1
    step_ns: float = 1
    jitter_ns: float = 0
    """Up to so much is added to each stamp, after it is rounded."""
    poll_us: float = 0
    """If the host learns that work is done only so often, as a browser does."""
    over: str = "lavapipe"
    """The device that compiles, and computes the outputs."""
    facts: dict = field(default_factory=dict)
    """Those in which it differs from that device."""
    longest_us: float = 0
    """Of its timed submissions."""
    heated_s: float = 0
    slowness: object = lambda gpu, us: 1
    """A further factor on each call, which is told the call's usual time."""
    cold_us: float = 0
    """What a call costs more if another came before it."""
    scratch: object = None
    """The bytes that the compiler reports, from a call's usual time. By default it tells none."""
    stamps_work: object = lambda gpu: True
    reads: int = 0
    """Of timestamps, since the timer's self-test."""
    starts: int = 0
    openings: int = 0
    placements: int = 0
    scratch_sizes: set = field(default_factory=set)
    """Of the pipelines that it has seen since it was opened."""
    now_s: float = 1000
    idle_s: float = np.inf
    busy_s: float = 0
    is_kept_busy: bool = False
    is_slow: bool = True
    rng: np.random.Generator = field(default_factory=lambda: np.random.default_rng(0))

    def install(self, monkeypatch):
        def start(launch):
            return Simulated(self, start_backend(self.over, launch))

        monkeypatch.setitem(BACKENDS, "simulated", start)
        monkeypatch.setenv("GPUPROBE_DEVICE", "simulated")
        monkeypatch.setenv("XDG_STATE_HOME", str(Path("state").absolute()))
        return self

    def wait(self, seconds):
        self.now_s += seconds
        self.heated_s += seconds * self.is_kept_busy
        self.idle_s = 0 if self.is_kept_busy else self.idle_s + seconds
        self.busy_s = self.busy_s + seconds * self.is_kept_busy if self.idle_s < 0.5 else 0
        if self.idle_s >= IDLE_TO_FALL_S or self.busy_s >= BUSY_TO_RISE_S:
            self.is_slow = self.idle_s >= IDLE_TO_FALL_S


class Simulated:
    def __init__(self, gpu, real):
        self.gpu, self._real = gpu, real
        self._pipeline_us, self._call_us, self._last = {}, {}, None
        gpu.starts += 1

    @property
    def ended(self):
        return self._real.ended

    def now(self):
        return self.gpu.now_s

    def close(self):
        self.gpu.is_kept_busy = False
        self._real.close()

    def ask(self, request, timeout):
        gpu = self.gpu
        gpu.wait(ROUND_TRIP_S)
        match request:
            case p.Open():
                gpu.wait(OPEN_S)
                gpu.openings, gpu.scratch_sizes = gpu.openings + 1, set()
                opened = self._real.ask(p.Open(gpu.over), timeout)
                facts = {"name": "simulated", "adapter": "simulated", "software": False}
                device = replace(opened.device, **facts | gpu.facts)
                if gpu.scratch:
                    vulkan = VulkanFacts(NVIDIA_PROPRIETARY, 32, (), None, True)
                    device = replace(device, vulkan=vulkan)
                return msgspec.structs.replace(opened, device=device, period_ns=gpu.period_ns)
            case p.Compile(pipelines):
                gpu.wait(COMPILE_S * sum(each.name not in self._pipeline_us for each in pipelines))
                self._pipeline_us |= {each.name: _cost_us(each) for each in pipelines}
                for each in pipelines if gpu.scratch else ():
                    gpu.scratch_sizes.add(gpu.scratch(_cost_us(each)))
            case p.Collect() if gpu.scratch:
                sizes = {
                    name: gpu.scratch(self._pipeline_us[name])
                    for name in self._real.ask(request, timeout).outcomes
                }
                return p.Compiled(
                    {n: DriverReport(None, {"Local Memory Size": s}) for n, s in sizes.items()}
                )
            case p.Create(things):
                gpu.placements += any(each.name == "spacer" for each in things)
                for call in (each for each in things if isinstance(each, p.NewCall)):
                    us = self._pipeline_us[call.pipeline]
                    self._call_us[call.name] = us * call.workgroups[1] if us == CONTROL_US else us
            case p.KeepBusy():
                if not gpu.is_kept_busy:
                    gpu.is_kept_busy, self._busy_since = True, gpu.now_s
                return p.Done()
            case p.Rest(after_s):
                if gpu.is_kept_busy:
                    gpu.wait(max(self._busy_since + after_s - gpu.now_s, 0))
                was_busy, gpu.is_kept_busy = gpu.is_kept_busy, False
                return p.Rested(gpu.now_s - self._busy_since if was_busy else 0)
            case p.Run() if request.stamps or any(each.clocked for each in request.submissions):
                return self._timed(request)
        return self._real.ask(request, timeout)

    def _timed(self, run):
        gpu, ns, clocks = self.gpu, np.zeros(run.stamps), []
        calls = {n for s in run.submissions for c in s.commands for n in getattr(c, "calls", ())}
        gpu.reads += bool(gpu.reads or any(3.5 < self._call_us[n] < CONTROL_US for n in calls))
        for submission in run.submissions:
            started = gpu.now_s
            for each in (each for each in submission.commands if isinstance(each, p.Pass)):
                if each.begin is not None:
                    ns[each.begin] = gpu.now_s * 1e9
                for name in each.calls:
                    slowness = gpu.slowness(gpu, self._call_us[name]) * (
                        LOW_CLOCK if gpu.is_slow else 1
                    )
                    cold_us, self._last = gpu.cold_us * (name != self._last), name
                    gpu.now_s += (self._call_us[name] * slowness + cold_us) / 1e6
                if each.end is not None:
                    ns[each.end] = gpu.now_s * 1e9
            took_us = (gpu.now_s - started) * 1e6
            gpu.longest_us = max(gpu.longest_us, took_us)
            if submission.clocked:
                late_us = -took_us % gpu.poll_us if gpu.poll_us else 0
                gpu.now_s += late_us / 1e6
                clocks.append(p.Clocked(took_us + late_us, 0))
        gpu.idle_s = 0
        ns = ns // gpu.step_ns * gpu.step_ns
        if gpu.jitter_ns:
            ns += gpu.rng.uniform(0, gpu.jitter_ns, len(ns))
        ticks = np.rint(ns / gpu.period_ns) * gpu.stamps_work(gpu)
        return p.Ran(p.Blob(ticks.astype("u8").tobytes()), clocks, [])


def _cost_us(pipeline):
    if pipeline.overrides.get("ITERATIONS"):
        return CONTROL_US
    trips = re.search(rb"i < (\d+)u", pipeline.code.data)
    return int(trips[1]) if trips else PASS_US
