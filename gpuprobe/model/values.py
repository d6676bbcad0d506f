"""The values of an axis, and the ways in which a user may write them."""

from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np

Value = bool | int | float | str
SWITCH = {"on": True, "true": True, "off": False, "false": False}


def listed(values: Any) -> list[Any]:
    """A scalar stands for a list of one; NumPy's numbers become Python's."""
    many = isinstance(values, Iterable) and not isinstance(values, str | Mapping)
    items = values if many else [values]
    return [item.item() if isinstance(item, np.generic) else item for item in items]
