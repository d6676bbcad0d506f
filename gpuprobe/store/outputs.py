"""What a run keeps of a baseline's outputs, so that a later run can be held to them."""

import io
from collections.abc import Callable

import numpy as np
from PIL import Image
from pydantic import BaseModel

from gpuprobe.gpu.plan import Array, Output, digest

_LARGEST_KEPT = 32 << 20


class OutputRecord(BaseModel):
    digest: str
    file: str | None = None
    atol: float = 0
    rtol: float = 0
    rounding: bool = False


def keep(output: Output, content: Array, add_file: Callable[[str, bytes], None]) -> OutputRecord:
    """The digest is enough to compare exact outputs; those with a tolerance need the values."""
    record = OutputRecord(
        digest=digest(content), atol=output.atol, rtol=output.rtol, rounding=output.rounding
    )
    tolerant = output.atol or output.rtol or output.rounding
    file = io.BytesIO()
    if output.picture:
        record.file = f"outputs/{record.digest}.png"
        Image.fromarray(content).save(file, "png", compress_level=1)
    elif tolerant and content.nbytes <= _LARGEST_KEPT:
        record.file = f"outputs/{record.digest}.npy"
        np.save(file, content, allow_pickle=False)
    if record.file:
        add_file(record.file, file.getvalue())
    return record
