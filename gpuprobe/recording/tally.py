"""Counts every dispatch, and chooses those whose data is kept."""

from collections import Counter
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from time import monotonic

import msgspec

from gpuprobe.recording.recorded import (
    BoundBuffer,
    BoundSampler,
    BoundTexture,
    Contents,
    Dispatch,
    Kernel,
)
from gpuprobe.recording.snapshots import Snapshot

FIRST_KEPT = 16
"""Of each shape. After them, one each time that their number has doubled."""
MOST_SHAPES = 128
"""Of each kernel. Further ones count as one."""
REPEAT_BYTES = 256 << 20
"""What is read for a kernel's dispatches other than the first of each shape."""
SMALL_BYTES = 1 << 20
MOST_WAITING = 4 << 30
"""The copies that the application's GPU may hold at one time."""


@dataclass
class Outcome:
    """Of a submission, known once its first data is back."""

    refused: bool = False


@dataclass
class Sample:
    """A dispatch whose data was asked for."""

    outcome: Outcome
    order: int = 0
    count: int = 1
    workgroups: tuple[int, int, int] | Snapshot = (0, 0, 0)
    immediates: bytes = b""
    bindings: list[tuple[BoundBuffer | BoundTexture | BoundSampler, dict[str, Snapshot]]] = field(
        default_factory=list
    )
    """Each with the snapshots for its fields `before` and `after`."""

    @property
    def lost(self) -> str:
        snapshots = [each for _, taken in self.bindings for each in taken.values()]
        if isinstance(self.workgroups, Snapshot):
            snapshots.append(self.workgroups)
        late = "the program ended before its data was read"
        return next((each.lost or late for each in snapshots if not each.digest), "")


@dataclass
class Shape:
    """The dispatches of a kernel that have the same workgroups and sizes of bindings."""

    kernel: int
    workgroups: tuple[int, int, int] | None
    order: int
    seen: int = 0
    samples: list[Sample] = field(default_factory=list)
    missing: str = ""
    """Why it has no samples."""

    @property
    def is_due(self) -> bool:
        if not self.samples or self.seen <= FIRST_KEPT:
            return True
        return self.seen.bit_length() > (self.seen - self.samples[-1].count + 1).bit_length()


class Tally:
    def __init__(self, contents: Contents) -> None:
        self.contents = contents
        self.dispatches = 0
        self.waiting = 0
        """The bytes that were asked for, and have not come yet."""
        self.novel_at = monotonic()
        """When the last shape was first seen."""
        self.kernels: list[Kernel] = []
        self.left_out: Counter[str] = Counter()
        self._numbers: dict[Hashable, int] = {}
        self._shapes: list[dict[Hashable, Shape]] = []
        self._repeat_bytes: Counter[int] = Counter()

    def count(
        self,
        kernel: Kernel,
        workgroups: tuple[int, int, int] | None,
        sizes: Hashable,
        can_keep: bool = True,
    ) -> Shape:
        identity = kernel.code, kernel.entry, frozenset(kernel.overrides.items())
        number = self._numbers.setdefault(identity, len(self.kernels))
        if number == len(self.kernels):
            self.kernels.append(kernel)
            self._shapes.append({})
        shapes = self._shapes[number]
        key: Hashable = workgroups, sizes
        if key not in shapes and not can_keep:
            # A page that was excused from waiting ran these workgroups before, at other sizes.
            key = next((each for each in shapes if shapes[each].workgroups == workgroups), key)
        if key not in shapes and len(shapes) >= MOST_SHAPES:
            key = workgroups = None
        if key not in shapes:
            shapes[key] = Shape(number, workgroups, self.dispatches)
            self.novel_at = monotonic()
        shape = shapes[key]
        shape.seen += 1
        self.dispatches += 1
        if shape.samples:
            shape.samples[-1].count += 1
        return shape

    def admit(self, shape: Shape, size: int, outcome: Outcome) -> Sample | None:
        """For the dispatch that was counted last, if there is room to read that many bytes."""
        taken, limit = self.contents.used + self.waiting + size, self.contents.limit
        if shape.samples:
            # Repeats must not take the room of kernels that are yet to come.
            spent = self._repeat_bytes[shape.kernel] + size
            is_crowded = taken > limit / 2 or self.waiting > MOST_WAITING / 8
            if spent > REPEAT_BYTES or (is_crowded and size > SMALL_BYTES):
                return None
            self._repeat_bytes[shape.kernel] = spent
            shape.samples[-1].count -= 1
        elif taken > limit:
            shape.missing = f"its data would pass the capture's limit of {limit / 1e9:.3g} GB"
            return None
        elif self.waiting + size > MOST_WAITING:
            shape.missing = f"over {MOST_WAITING >> 30} GiB would have waited to be read at once"
            return None
        shape.samples.append(Sample(outcome, self.dispatches - 1))
        return shape.samples[-1]

    def recorded(self) -> list[Dispatch]:
        shapes = (shape for each in self._shapes for shape in each.values())
        found = [each for shape in shapes for each in self._recorded(shape)]
        return [dispatch for _, dispatch in sorted(found, key=lambda each: each[0])]

    def _recorded(self, shape: Shape) -> Iterator[tuple[int, Dispatch]]:
        ran = [each for each in shape.samples if not each.outcome.refused]
        whole = [each for each in ran if not each.lost]
        rest = shape.seen - (len(shape.samples) - len(ran)) - sum(each.count for each in whole)
        for sample in whole:
            bindings = tuple(
                msgspec.structs.replace(bound, **{when: taken[when].digest for when in taken})
                for bound, taken in sample.bindings
            )
            if isinstance(workgroups := sample.workgroups, Snapshot):
                words = self.contents.path(workgroups.digest).read_bytes()
                x, y, z = memoryview(words).cast("I")
                workgroups = x, y, z
            count = sample.count + (rest if sample is whole[0] else 0)
            kept = Dispatch(shape.kernel, workgroups, bindings, sample.immediates, count=count)
            yield sample.order, kept
        if rest and not whole and (ran or not shape.samples):
            why = ran[0].lost if ran else shape.missing or "the page did not wait for it"
            yield shape.order, Dispatch(shape.kernel, shape.workgroups, missing=why, count=rest)
