"""What a run keeps of a baseline's outputs, so that a later run can be held to them."""

import io
from collections.abc import Callable

import numpy as np
from PIL import Image
from pydantic import BaseModel

from gpuprobe.model.keys import digest
from gpuprobe.model.ordering import in_order
from gpuprobe.model.plan import Array, Output
from gpuprobe.model.structs import members

_LARGEST_KEPT = 32 << 20


class OutputRecord(BaseModel):
    digest: str
    file: str | None = None
    atol: float = 0
    rtol: float = 0
    rounding: bool = False
    slack: str | None = None
    """With `rounding`, a file like the output's: how far each float may be off."""
    unordered: bool = False
    """The digest and the file are of the sorted output."""
    judged_against: str | None = None
    """If the workload's own comparison judged it: a digest of what that was given as expected."""

    @property
    def files(self) -> list[str]:
        return [name for name in (self.file, self.slack) if name]


def keep(
    output: Output,
    content: Array,
    slack: Array | None,
    self_judged: bool,
    add_file: Callable[[str, bytes], None],
) -> OutputRecord:
    """The digest is enough to compare exact outputs; those with a tolerance need the values."""
    if output.unordered:
        content = in_order(content)
    record = OutputRecord(
        # Sorting leaves a struct's padding undefined.
        digest=digest(*members(content).values()) if output.unordered else digest(content),
        atol=output.atol,
        rtol=output.rtol,
        rounding=output.rounding,
        unordered=output.unordered,
    )
    if self_judged:
        record.judged_against = digest(content if output.expected is None else output.expected)

    def add_array(array: Array) -> str:
        np.save(file := io.BytesIO(), array, allow_pickle=False)
        add_file(name := f"outputs/{digest(array.dtype, array.shape, array)}.npy", file.getvalue())
        return name

    if output.picture:
        Image.fromarray(content).save(file := io.BytesIO(), "png", compress_level=1)
        record.file = f"outputs/{record.digest}.png"
        add_file(record.file, file.getvalue())
    elif (output.atol or output.rtol or output.rounding) and content.nbytes <= _LARGEST_KEPT:
        record.file = add_array(content)
        record.slack = None if slack is None else add_array(slack)
    return record
