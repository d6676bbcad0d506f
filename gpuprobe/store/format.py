"""What a run folder holds. docs/run-format.md describes it; a change here needs a new VERSION."""

from typing import Literal, NamedTuple

from pydantic import AwareDatetime, BaseModel, Field

from gpuprobe.store.devices import DeviceRecord, FleetRecord, TimerRecord
from gpuprobe.store.outputs import OutputRecord
from gpuprobe.store.profiles import ProfileRecord

VERSION = 2
MANIFEST = "manifest.json"
VARIANTS = "variants.jsonl"
SAMPLES = "samples.csv"
LINE = "line"
"""The last column of samples.csv, which numbers its lines as `VariantRecord.line` does."""

Value = bool | int | float | str
Kind = Literal["sweep", "check", "compile", "ablate", "profile", "tune"]
Status = Literal["ok", "compiled", "screened", "skipped", "unchecked", "wrong", "failed", "timeout"]
GOOD = ("ok", "compiled")
BAD = ("unchecked", "wrong", "failed", "timeout")
Stop = Literal["tight", "wide", "budget", "slow"]
Role = Literal["variant", "twin", "control"]

COLUMNS = (
    "device",
    "stage",
    "status",
    "reason",
    "time_us",
    "ratio",
    "ratio_low",
    "ratio_high",
    "subgroup_size",
    "registers",
    "scratch_bytes",
    "shared_bytes",
    "instructions",
    "occupancy",
    "occupancy_limit",
    "peak_workgroups",
    "fast_loads",
    "slow_loads",
    "noise_floor",
    "rounds",
    "baseline",
    "variant",
)
"""The columns that every summary has beside the inputs and axes."""


class Settings(BaseModel, extra="forbid"):
    """How an experiment is timed."""

    budget: float = Field(default=25, gt=0, allow_inf_nan=False)
    """Seconds of timing for each input."""
    margin: float | None = Field(default=None, gt=0, lt=1)
    """The half-width that every ratio's interval should reach; by default, one for the device."""
    best: bool = False
    """Stop sampling the variants that are clearly not the fastest."""
    cold: bool = False
    """Flush the GPU's caches before every sample."""
    timeout: float = Field(default=60, gt=0, le=86_400)
    """Seconds after which a compilation or a frame counts as hung."""
    seed: int = Field(default=0, ge=0)


class ExperimentRecord(BaseModel):
    name: str
    source: str | None
    """The built-in's name or the path, as typed; None for a workload object."""
    overrides: dict[str, list[Value]]
    """What -a replaced or added."""
    defines: dict[str, Value] = {}
    include: list[str] = []
    entry: str | None = None
    """These three are as the command line gave them."""
    inputs: dict[str, list[Value]]
    axes: dict[str, list[Value]]
    defaults: dict[str, Value]
    """The axes that the experiment leaves alone."""
    baseline: dict[str, Value]
    where: list[str]
    settings: Settings


class Manifest(BaseModel):
    format: int = Field(default=VERSION, ge=1)
    kind: Kind
    created: AwareDatetime
    complete: bool = False
    lines: dict[str, int] = {}
    """Of a complete run: how many variants.jsonl and samples.csv have."""
    experiment: ExperimentRecord
    devices: dict[str, DeviceRecord]
    failed_devices: dict[str, str] = {}
    """The offline targets that were missing or crashed, each with its message."""
    timer: TimerRecord | None = None
    libraries: dict[str, str]
    machine: str = ""
    """The host's processor and its number of cores."""
    fingerprint: str | None = None
    """Only in format 1: a digest of all variants' fingerprints."""
    fleet: FleetRecord | None = None

    @property
    def selector(self) -> str | None:
        """The value of `--device` that leads back to its runtime, unless that is wgpu."""
        return next((each.selector for each in self.devices.values()), None)

    def timer_of(self, device: str) -> TimerRecord | None:
        """The coarsest that its GPUs used."""
        gpus = self.fleet.gpus if self.fleet else []
        timers = [each.timer for each in gpus if each.timer and each.device == device]
        return max(timers, key=lambda each: each.coarseness, default=self.timer)

    def runtime_of(self, device: DeviceRecord) -> tuple[str, str]:
        """Its name and version."""
        return device.runtime, device.runtime_version or self.libraries.get(device.runtime, "")


class StageRecord(BaseModel):
    source: str | None = None
    export: str | None = None
    """The user's own source with the variant's values filled in, where that can be written."""
    assembly: str | None = None
    """With those two, a file's path inside the run folder."""
    statistics: dict[str, int | float] = {}
    """As the driver names them."""
    columns: dict[str, Value] = {}
    timed_as: tuple[int, str] | None = None
    """The variant and stage whose samples are this stage's: equal work is timed once."""
    work: str | None = None
    """Of a timed stage: a digest of its program, grid and data, and those of the stages before it.

    Equal digests mean equal work. Two releases may give equal work different digests.
    """
    counts: str | None = None
    files: str | None = None
    """The paths of its counts, and of the text of the user's files that they cite."""
    uncounted: str | None = None
    """Why it has no counts, if that was tried."""


class VariantRecord(BaseModel):
    line: int = 0
    """Counts the lines of the file from 0, so that a lost one shows."""
    id: int = Field(ge=0, lt=2**31)
    device: str
    gpu: int | None = None
    """Among those of the run's fleet, the one that this line is from."""
    values: dict[str, Value]
    status: Status
    reason: str | None = None
    baseline: int | None = None
    """The variant that this one's output and times are held against."""
    fingerprint: str | None = None
    """A digest of its programs and data. None where nothing can run."""
    stages: dict[str, StageRecord] = {}
    counters: dict[str, int] = {}
    bytes_moved: float | None = Field(default=None, ge=0, allow_inf_nan=False)
    operations: float | None = Field(default=None, ge=0, allow_inf_nan=False)
    outputs: dict[str, OutputRecord] = {}
    maps: dict[str, list[list[float]]] = {}
    """With `outputs`, kept for baselines only."""
    map_cell: int | None = Field(default=None, ge=1)
    """The side, in the picture's pixels, of each cell of the maps."""
    focus: str | None = None
    """The stage that got most of the time: the only one that varies, or else the frame."""
    stop: Stop | None = None
    """Why sampling of that stage ended; None until it has."""
    screened: float | None = Field(default=None, gt=1e-30, lt=1e30)
    """The rough ratio to the baseline by which `tune` ranked it."""
    profile: ProfileRecord | None = None


class Sample(NamedTuple):
    """A line of samples.csv."""

    block: int
    """The rounds of one group of series, in one sitting. Drift is judged within it."""
    round: int
    at_s: float
    process: int
    role: Role
    twin: int
    variant: int
    """-1 for the control kernel."""
    stage: str
    time_us: float
    cores: float | None = None
    """On a software GPU: the processor time that the sample took, over its elapsed time."""
    replicate: int = 0
    """Within a block, the samples that shared a placement of memory, or else one round."""
    gpu: int = 0
    """Among those of the run's fleet. A block has only one."""
