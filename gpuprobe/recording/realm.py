"""Follows one frame, worker or process through its calls, in the order that the GPU sees them."""

import itertools
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any

import msgspec

from gpuprobe.recording.objects import (
    MALFORMED,
    Bindable,
    Call,
    Objects,
    Pipeline,
    Range,
    View,
    whole,
)
from gpuprobe.recording.recorded import BoundBuffer, BoundSampler, BoundTexture
from gpuprobe.recording.revision import Revision, Staging
from gpuprobe.recording.snapshots import Snapshot, Unreadable, extent_of, format_of, size_of
from gpuprobe.recording.tally import SMALL_BYTES, Outcome, Sample, Tally

_SPLITTABLE = {"setPipeline", "setBindGroup", "setImmediates", "end"}


@dataclass
class _Pass:
    begin: Call
    state: dict[Hashable, Call] = field(default_factory=dict)
    """The calls that are still in force, in order."""
    immediates: bytearray = field(default_factory=bytearray)
    is_splittable: bool = True


@dataclass(frozen=True)
class _Binding:
    group: int
    index: int
    bound: Bindable
    is_writable: bool


class Realm:
    def __init__(self, tally: Tally) -> None:
        self._tally, self._objects = tally, Objects()
        self._staging: dict[int, Staging] = {}
        self._staging_ids = itertools.count(-1, -1)
        self._snapshots: dict[Hashable, tuple[Snapshot, Outcome]] = {}
        self._render_passes = 0

    def hear(self, call: Call) -> dict[str, Any] | None:
        """Returns the revision of a submission that waits for one."""
        known = self._objects.known
        if call.method in ("submit", "submitted"):
            return self._submit(call)
        if call.method == "forget":
            known.pop(call.target, None)
        elif call.method == "createCommandEncoder":
            known[call.result] = _Tape([call])
        elif isinstance(tape := known.get(call.target), _Tape):
            tape.append(call)
            if call.result:
                known[call.result] = tape
        elif call.result:
            self._objects.make(call)
        else:
            self._objects.note_writes([{"$": call.target}, call.args])
        return None

    def receive(self, id: int, data: bytes) -> None:
        staging = self._staging.pop(id)
        self._tally.waiting -= staging.size
        is_whole = len(data) == staging.size
        if is_whole and data[0] and not staging.outcome.refused:
            staging.outcome.refused = True
            self._tally.left_out["submission(s) that the device refused"] += 1
        for snapshot, piece, offset in staging.pieces:
            if is_whole and not staging.outcome.refused:
                snapshot.extend(piece.unpadded(data, offset), self._tally.contents)
            else:
                snapshot.abandon("the device was lost, or refused to copy its data")

    def _submit(self, call: Call) -> dict[str, Any] | None:
        revision = Revision(call, self._staging_ids)
        for buffer in call.args[0]:
            if isinstance(tape := self._objects[buffer], _Tape) and tape:
                revision.start(buffer["$"], tape[0])
                self._run(tape, revision)
                revision.finish(tape[-1])
                tape.clear()
        self._staging.update((each.id, each) for each in revision.staging)
        return revision.message()

    def _run(self, tape: list[Call], revision: Revision) -> None:
        current = _Pass(tape[0])
        for call in tape[1:]:
            try:
                if call.method == "beginComputePass":
                    current = _Pass(call)
                elif call.method == "beginRenderPass":
                    self._render_passes += 1
                elif call.target == tape[0].result:
                    self._objects.note_writes(call.args[call.method.startswith("copy") :])
                elif call.method.startswith("dispatch"):
                    self._dispatch(call, current, revision)
                else:
                    _set_state(current, call)
            except MALFORMED:  # Most likely, WebGPU refuses it too.
                self._tally.left_out["command(s) that made no sense"] += 1
                self._snapshots.clear()

    def _dispatch(self, call: Call, current: _Pass, revision: Revision) -> None:
        pipeline = self._objects[current.state["setPipeline"].args[0]]
        bindings = list(self._bindings(pipeline, current))
        workgroups, counts = None, []
        if call.method.endswith("Indirect"):
            counts = [Range(self._objects[call.args[0]], whole(call.args[1]), 12)]
        else:
            x, y, z = (1 if each is None else whole(each) for each in [*call.args, 1, 1][:3])
            workgroups = x, y, z
        read = [*(e.bound for e in bindings if isinstance(e.bound, Range | View)), *counts]
        written = [e.bound for e in bindings if e.is_writable and isinstance(e.bound, Range | View)]
        sample = None
        try:
            if any(each.bound is None for each in bindings):
                raise Unreadable("it binds a video's frame, or something else that cannot be read")
            if not current.is_splittable:
                raise Unreadable("its pass has a query that cannot be interrupted")
            sizes = tuple(map(size_of, read))
            shape = self._tally.count(pipeline.kernel, workgroups, sizes, revision.is_awaited)
            revision.seen.append(shape.seen)
            if revision.is_awaited and shape.is_due:
                stale = {each for each in read if not self._current(each, revision)}
                size = sum(map(size_of, [*stale, *written]))
                sample = self._tally.admit(shape, size, revision.outcome)
        except Unreadable as why:
            self._tally.count(pipeline.kernel, workgroups, str(why)).missing = str(why)
        if sample:
            before = self._snapshot(read, current, call.place, revision)
        for each in written:
            each.resource.writes += 1
        if sample:
            after = self._snapshot(written, current, call.place + 1, revision)
            sample.workgroups = workgroups or before[counts[0]]
            sample.immediates = bytes(current.immediates)
            _describe(sample, bindings, before, after)

    def _bindings(self, pipeline: Pipeline, current: _Pass) -> Iterator[_Binding]:
        for call in current.state.values():
            if call.method != "setBindGroup" or not call.args[1]:
                continue
            group, given = whole(call.args[0]), self._objects[call.args[1]]
            offsets = dict(zip(given.dynamic, [*call.args, ()][2] or (), strict=True))
            for index, bound in given.entries.items():
                writes = True if pipeline.writes is None else pipeline.writes.get((group, index))
                if writes is None:
                    continue
                if index in offsets:
                    bound = replace(bound, offset=bound.offset + whole(offsets[index]))
                is_storage = isinstance(bound, Range | View) and bound.resource.is_storage
                yield _Binding(group, index, bound, writes and is_storage)

    def _version(self, bound: Range | View) -> Hashable:
        resource = bound.resource
        return bound, resource.writes, resource.is_drawable and self._render_passes

    def _current(self, bound: Range | View, revision: Revision) -> Snapshot | None:
        """A snapshot after which it cannot have changed."""
        snapshot, outcome = self._snapshots.get(self._version(bound), (None, None))
        if not snapshot or snapshot.lost:
            return None
        # A small one is not worth staking on an earlier submission's being valid.
        is_safe = snapshot.digest or outcome is revision.outcome
        return snapshot if is_safe or snapshot.size > SMALL_BYTES else None

    def _snapshot(
        self, wanted: list[Range | View], current: _Pass, place: int, revision: Revision
    ) -> dict[Range | View, Snapshot]:
        """How each stands at that place on the tape."""
        if stale := [each for each in dict.fromkeys(wanted) if not self._current(each, revision)]:
            staged = sum(each.size for each in revision.staging)
            revision.interrupt(current.begin, place)
            for bound in stale:
                snapshot = Snapshot(size_of(bound))
                self._snapshots[self._version(bound)] = snapshot, revision.outcome
                revision.copy(bound, snapshot)
            revision.resume(current.begin, list(current.state.values()))
            self._tally.waiting += sum(each.size for each in revision.staging) - staged
        return {each: self._snapshots[self._version(each)][0] for each in wanted}


class _Tape(list[Call]):
    """An encoder's calls, less those within render passes. Its passes and its buffer share it."""


def _set_state(current: _Pass, call: Call) -> None:
    current.is_splittable &= call.method in _SPLITTABLE
    key: Hashable = call.method
    if call.method == "setBindGroup":
        key = whole(call.args[0])
    elif call.method == "setImmediates":
        start, data = whole(call.args[0]), bytes(iter(call.args[1]))
        key = start, len(data)
        current.immediates = current.immediates.ljust(min(start, 1 << 16), b"\0")
        current.immediates[start : start + len(data)] = data
    current.state.pop(key, None)
    current.state[key] = call


def _describe(
    sample: Sample,
    bindings: list[_Binding],
    before: dict[Range | View, Snapshot],
    after: dict[Range | View, Snapshot],
) -> None:
    for each in sorted(bindings, key=lambda each: (each.group, each.index)):
        if isinstance(bound := each.bound, BoundSampler):
            sampler = msgspec.structs.replace(bound, group=each.group, index=each.index)
            sample.bindings.append((sampler, {}))
        elif bound:
            taken = {"before": before[bound]}
            if each.is_writable:
                taken["after"] = after[bound]
            sample.bindings.append((_described(bound, each.group, each.index), taken))


def _described(bound: Range | View, group: int, index: int) -> BoundBuffer | BoundTexture:
    """Without its contents, which are still on their way."""
    if isinstance(bound, Range):
        return BoundBuffer(group, index, bound.resource.number, bound.offset, bound.size, "")
    width, height, layers = extent_of(bound, bound.levels[0])
    dimension = "multisampled-2d" if bound.resource.sample_count > 1 else bound.dimension
    size = width, height, len(layers), len(bound.levels)
    return BoundTexture(group, index, format_of(bound), dimension, *size, "")
