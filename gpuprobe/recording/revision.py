"""A submission, encoded again with copies before and after the dispatches that are kept."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from gpuprobe.backends.protocol import ROW_ALIGNMENT
from gpuprobe.recording.objects import Call, Range, View
from gpuprobe.recording.snapshots import PIECE_BYTES, Piece, Snapshot, pieces_of
from gpuprobe.recording.tally import Outcome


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

    def __init__(self, ids: Iterator[int]) -> None:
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
        self._steps.append([begin.result, "end", [], 0])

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
            if not self.staging or self.staging[-1].size + piece.size > 2 * PIECE_BYTES:
                self.staging.append(Staging(next(self._ids), self.outcome))
                self._encode("clearBuffer", [{"$": self.staging[-1].id}, 0, 4])
            staging = self.staging[-1]
            self._encode(*piece.copy_to(staging.id, staging.size))
            staging.pieces.append((snapshot, piece, staging.size))
            staging.size += piece.size

    def message(self, submit: Call) -> dict[str, Any] | None:
        if not self.staging:
            return None
        steps = [*self._steps, [submit.target, "submit", submit.args, 0]]
        staging = [(each.id, each.size) for each in self.staging]
        return {"device": self._device, "staging": staging, "steps": steps}

    def _begin(self, begin: Call, stamps: dict[str, Any]) -> None:
        self._stamps = stamps
        self._options = {"timestampWrites": stamps} if len(stamps) > 1 else {}
        self._steps.append([self._encoder, "beginComputePass", [self._options], begin.result])

    def _encode(self, method: str, args: list[Any]) -> None:
        self._steps.append([self._encoder, method, args, 0])
