"""Names that follow from content, so that equal things are uploaded, compiled and timed once."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import fields, is_dataclass
from typing import Any

import numpy as np


def digest(*parts: object) -> str:
    """A short name for some content, the same in every process. Of an array, only its bytes."""
    hashed = hashlib.sha256()
    for part in parts:
        if isinstance(part, np.ndarray):
            hashed.update(np.ascontiguousarray(part).reshape(-1).view("u1").data)
        else:
            hashed.update(repr(part).encode())
    return hashed.hexdigest()[:16]


def key_of(of: Any) -> str:
    """A digest of all of a dataclass's fields, so that one added later cannot be forgotten."""
    parts = [_identity(getattr(of, each.name)) for each in fields(of) if each.compare]
    return digest((type(of).__name__, parts))


def _identity(value: Any) -> object:
    if value is None or isinstance(value, str | bytes | int | float):
        return value
    if isinstance(value, np.ndarray):
        return value.dtype, value.shape, digest(value)
    if is_dataclass(value):
        return getattr(value, "key", None) or key_of(value)
    if isinstance(value, Mapping):
        return [(name, _identity(value[name])) for name in sorted(value)]
    if isinstance(value, frozenset):
        return sorted(value)
    return [*map(_identity, value)] if isinstance(value, Sequence) else value


def variant_name(values: Mapping[str, object]) -> str:
    """The same wherever in whichever experiment the variant stands."""
    return digest(sorted(values.items()))
