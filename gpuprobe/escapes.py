"""Keeps other people's text from commanding a terminal."""

import re

_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
"""Control characters but for tab and newline, and those that reorder the text around them."""


def printable(text: str) -> str:
    """Spells control characters out as JSON does, so that JSON text keeps its meaning."""
    return _CONTROLS.sub(lambda found: f"\\u{ord(found[0]):04x}", text)
