"""CSS declarations, with shorthands and aliases spelled out."""

import math
import re
from functools import lru_cache
from typing import Any, NamedTuple

import tinycss2

from gpuprobe.workloads.raster.svg.document import MARKERS

UNLAYERED = (math.inf,)
FONT = re.compile(r"(.*?)([\d.]+(?:[a-z]+|%)|[a-z-]*(?:small|medium|large))(?:\s*/\s*\S+)?\s+(.+)")
MASK = re.compile(r"(?is)(.*?)(?:\s+(alpha|luminance|match-source))?")
PREFIX = re.compile(r"^-webkit-(?=transform|clip-path|mask|filter|opacity)")
ALIASES = {"mask-image": "mask", "text-decoration-line": "text-decoration"}
ALIASES |= {"background-color": "background", "font-variant-caps": "font-variant"}


class Declaration(NamedTuple):
    name: str
    value: str
    important: bool = False
    layer: tuple[float, ...] = UNLAYERED
    """Its `@layer`'s place in the order of layers."""
    doubt: str = ""
    """The construct that it stands in, if there is no telling whether a browser applies it."""


def declarations(nodes: list[Any]) -> list[Declaration]:
    found = []
    for each in nodes:
        if each.type == "declaration":
            name = each.name if each.name.startswith("--") else PREFIX.sub("", each.lower_name)
            value = tinycss2.serialize(t for t in each.value if t.type != "comment").strip()
            found += [Declaration(*pair, each.important) for pair in _longhands(name, value)]
    return found


@lru_cache(maxsize=4096)
def inline(style: str) -> list[Declaration]:
    return declarations(tinycss2.parse_blocks_contents(style))


def _longhands(name: str, value: str) -> list[tuple[str, str]]:
    if name == "marker":
        return [(each, value) for each in MARKERS]
    if name == "mask" and len(value) < 1000 and (match := MASK.fullmatch(value)):
        return [("mask", match[1]), ("mask-mode", match[2] or "unset")]
    if name == "font" and len(value) < 1000 and (match := FONT.fullmatch(value)):
        font = dict.fromkeys(["style", "variant", "weight", "stretch"], "normal")
        for word in match[1].split():
            if word != "normal":
                kinds = {"italic": "style", "oblique": "style", "small-caps": "variant"}
                font[kinds.get(word, "stretch" if word.endswith("ed") else "weight")] = word
        font |= {"size": match[2], "family": match[3]}
        return [(f"font-{part}", each) for part, each in font.items()]
    return [(ALIASES.get(name, name), value)]
