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


def typed_like(model: Any, value: Any) -> Any:
    """The value in the model's type, where that loses nothing."""
    match model, value:
        case _, bool():
            return value
        case bool(), str():
            return SWITCH.get(value.lower(), value)
        case float(), int() if abs(value) < 2**53:
            return float(value)
        case int(), float() if value.is_integer() and not isinstance(model, bool):
            return int(value)
    return value


def describe(values: Mapping[str, Value]) -> str:
    """A variant as its -a options spell it."""
    return " ".join(f"{spell(name)}={spell(value)}" for name, value in values.items())


def spell(value: object) -> str:
    text = str(value).lower() if isinstance(value, bool) else str(value)
    return text if text.isprintable() else repr(text)
