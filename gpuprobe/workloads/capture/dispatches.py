"""A capture's keys in an experiment file: what the application bound, and what it computed."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, Field, NonNegativeInt, PositiveInt

from gpuprobe.model.plan import Sampler
from gpuprobe.model.values import Value

DISPATCH, EXPECTED = "dispatch", "expected"
"""The input that picks a dispatch, and the axis that says whose output an edit is held to."""
Grid = tuple[PositiveInt, PositiveInt, PositiveInt]


class SavedTexture(BaseModel, extra="forbid", frozen=True):
    format: str
    dimension: str = "2d"
    width: PositiveInt
    height: PositiveInt = 1
    layers: PositiveInt = 1
    levels: Annotated[int, Field(gt=0, le=32)] = 1


class SavedBinding(BaseModel, extra="forbid", frozen=True):
    """Its texts are the paths of arrays, but for `within`."""

    group: NonNegativeInt
    binding: NonNegativeInt
    data: str | None = None
    """What it holds beforehand. An output without any is poisoned."""
    expected: str | None = None
    written: str | None = None
    """For each equal part of an output without data, whether it is written. By default, all are."""
    unordered: bool = False
    bins: str | None = None
    """For each row of an unordered output, the bin that it must stay in."""
    scratch: bool = False
    within: str | None = None
    """The binding whose memory it shares."""
    offset: NonNegativeInt = 0
    size: PositiveInt | None = None
    texture: SavedTexture | None = None
    sampler: Sampler | None = None


class SavedDispatch(BaseModel, extra="forbid", frozen=True):
    workgroups: Grid
    workgroup_size: Grid
    """The size that `workgroups` is meant for."""
    immediates: str | None = None
    bindings: dict[str, SavedBinding] = {}

    def amended(self, changes: Mapping[str, Mapping[str, Any]]) -> Self:
        """With other values for some fields of some bindings."""
        bindings = {n: each.model_copy(update=changes.get(n)) for n, each in self.bindings.items()}
        return self.model_copy(update={"bindings": bindings})


class Captured(BaseModel):
    """The keys that a capture has in place of a host file. Any experiment may have the first."""

    device: Literal["browser", "dawn", None] = None
    """The runtime that the kernel is meant for, and that runs it unless another is named."""
    original: str | None = None
    """The unedited shader, with its entry point after a colon."""
    constants: dict[str, Value] = {}
    """The application's values for overrides. Axes and defines replace them."""
    dispatches: dict[int, SavedDispatch] = {}
