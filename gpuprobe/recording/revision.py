"""A submission, encoded again with copies before and after the dispatches that are kept."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from gpuprobe.backends.protocol import ROW_ALIGNMENT
from gpuprobe.recording.objects import Call, Range, View
from gpuprobe.recording.snapshots import (
    STAGING_BYTES,
    Piece,
    Snapshot,
    extent_of,
    format_of,
    is_loaded,
    pieces_of,
)
from gpuprobe.recording.tally import FIRST_KEPT, Outcome
from gpuprobe.shader.layout import round_up

_STORAGE_AND_SOURCE = 0x84
_LOADER = """
@group(0) @binding(0) var source: {texture};
@group(0) @binding(1) var<storage, read_write> words: array<u32>;
@compute @workgroup_size(64) fn main(@builtin(global_invocation_id) at: vec3u) {{
    let texel = textureLoad(source, vec2u(at.x, at.y + {top}), {sample});
    words[at.y * {pitch} + at.x] = {word};
}}"""


@dataclass
class Staging:
    """The hook sets its first word and the submission clears it, which shows that it ran."""

    id: int
    outcome: Outcome
    size: int = ROW_ALIGNMENT
    pieces: list[tuple[Snapshot, Piece, int]] = field(default_factory=list)


class Revision:
    """A step is a call, or [command buffer, start, stop] for part of that buffer's tape. Either
    makes new objects under the ids of the old."""

    def __init__(self, submit: Call, ids: Iterator[int]) -> None:
        self._submit, self.is_awaited = submit, submit.method == "submit"
        self.seen: list[int] = []
        """For each of its dispatches, how many like it there have been."""
        self.outcome = Outcome()
        self.staging: list[Staging] = []
        self._ids, self._device = ids, 0
        self._steps: list[list[Any]] = []

    def start(self, buffer: int, creation: Call) -> None:
        """Goes on to another command buffer."""
        self._buffer, self._device, self._encoder = buffer, creation.target, creation.result
        self._played = 0
        self._stamps: dict[str, Any] = {}

    def play(self, stop: int) -> None:
        if stop > self._played:
            self._steps.append([self._buffer, self._played, stop])
        self._played = stop

    def finish(self, last: Call) -> None:
        if self._played:
            self.play(last.place + 1)

    def interrupt(self, begin: Call, place: int) -> None:
        """Plays the tape up to a place in a compute pass, and ends the pass."""
        if self._played <= begin.place:
            self.play(begin.place)
            self._played += 1
            given = (begin.args[0] if begin.args else None) or {}
            self._begin(begin, dict(given.get("timestampWrites") or {}))
        self.play(place)
        self._call(begin.result, "end")

    def resume(self, begin: Call, state: list[Call]) -> None:
        """Begins the pass again, and repeats the calls that set its state."""
        # The application's timestamps stay at the two ends of all the parts.
        stamps = {k: v for k, v in self._stamps.items() if k != "beginningOfPassWriteIndex"}
        self._stamps.pop("endOfPassWriteIndex", None)
        if len(self._stamps) < 2:
            self._options.clear()
        self._begin(begin, stamps)
        self._steps += [[self._buffer, each.place, each.place + 1] for each in state]

    def copy(self, bound: Range | View, snapshot: Snapshot) -> None:
        for piece in pieces_of(bound):
            if not self.staging or self.staging[-1].size + piece.size > STAGING_BYTES:
                self.staging.append(Staging(next(self._ids), self.outcome))
                self._call(self._encoder, "clearBuffer", {"$": self.staging[-1].id}, 0, 4)
            staging = self.staging[-1]
            self._copy(bound, piece, {"$": staging.id}, staging.size)
            staging.pieces.append((snapshot, piece, staging.size))
            staging.size += piece.size

    def message(self) -> dict[str, Any]:
        if not self.staging:
            # Waiting takes a page milliseconds, so it is spared that while no sample is near.
            seen = min(self.seen, default=0)
            return {"excused": seen // (4 * len(self.seen)) if seen > FIRST_KEPT else 0}
        steps = [*self._steps, [self._submit.target, "submit", self._submit.args, 0]]
        staging = [(each.id, each.size) for each in self.staging]
        return {"device": self._device, "staging": staging, "steps": steps}

    def _begin(self, begin: Call, stamps: dict[str, Any]) -> None:
        self._stamps = stamps
        self._options = {"timestampWrites": stamps} if len(stamps) > 1 else {}
        self._steps.append([self._encoder, "beginComputePass", [self._options], begin.result])

    def _copy(self, bound: Range | View, piece: Piece, target: dict[str, int], offset: int) -> None:
        source = {"$": bound.resource.id}
        if isinstance(bound, Range):
            size = round_up(piece.width, 4)
            self._call(
                self._encoder, "copyBufferToBuffer", source, piece.start, target, offset, size
            )
        elif is_loaded(bound):
            words = self._load(bound, piece)
            self._call(self._encoder, "copyBufferToBuffer", words, 0, target, offset, piece.size)
        else:
            self._call(
                self._encoder,
                "copyTextureToBuffer",
                {
                    "texture": source,
                    "mipLevel": piece.level,
                    "origin": [0, piece.start, piece.layer],
                },
                {"buffer": target, "offset": offset, "bytesPerRow": piece.pitch},
                [extent_of(bound, piece.level)[0], piece.rows, 1],
            )

    def _load(self, view: View, piece: Piece) -> dict[str, int]:
        """Gives a buffer with a word for each texel."""
        call, device, texture = self._call, self._device, view.resource
        is_depth, has_samples = format_of(view) == "depth32float", texture.sample_count > 1
        kind = "multisampled_2d" if has_samples else "2d"
        code = _LOADER.format(
            texture=f"texture_depth_{kind}" if is_depth else f"texture_{kind}<u32>",
            top=piece.start,
            sample=piece.layer if has_samples else 0,
            pitch=piece.pitch // 4,
            word="bitcast<u32>(texel)" if is_depth else "texel.x",
        )
        stage = {"module": call(device, "createShaderModule", {"code": code})}
        pipeline = call(device, "createComputePipeline", {"layout": "auto", "compute": stage})
        part = {
            "format": texture.format.removesuffix("-stencil8") if is_depth else "stencil8",
            "aspect": "depth-only" if is_depth else "stencil-only",
            "dimension": "2d",
            "baseMipLevel": piece.level,
            "mipLevelCount": 1,
            "baseArrayLayer": 0 if has_samples else piece.layer,
        }
        words = call(device, "createBuffer", {"size": piece.size, "usage": _STORAGE_AND_SOURCE})
        resources = call(texture.id, "createView", part), {"buffer": words}
        entries = [{"binding": at, "resource": each} for at, each in enumerate(resources)]
        layout = call(pipeline["$"], "getBindGroupLayout", 0)
        group = call(device, "createBindGroup", {"layout": layout, "entries": entries})
        loading = call(self._encoder, "beginComputePass", {})["$"]
        call(loading, "setPipeline", pipeline)
        call(loading, "setBindGroup", 0, group)
        call(loading, "dispatchWorkgroups", piece.pitch // ROW_ALIGNMENT, piece.rows)
        call(loading, "end")
        return words

    def _call(self, target: int, method: str, *args: Any) -> dict[str, int]:
        result = next(self._ids)
        self._steps.append([target, method, args, result])
        return {"$": result}
