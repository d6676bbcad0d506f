"""What becomes of each CSS property: an attribute that usvg reads, a refusal, or nothing."""

import re
from functools import lru_cache
from typing import NamedTuple
from xml.etree.ElementTree import Element

from gpuprobe.workloads.raster.svg import values
from gpuprobe.workloads.raster.svg.document import LINKING, MARKERS, SHAPES, XML_SPACE
from gpuprobe.workloads.raster.svg.values import NUMBER

PRESENTATION = re.compile(
    r"(fill|stroke|stop|font|text|clip|marker|mask|transform|color)(-[a-z-]+)?|opacity|display"
    r"|visibility|overflow|filter|paint-order|vector-effect|direction|unicode-bidi|writing-mode"
    r"|(letter|word)-spacing|baseline-shift|(dominant|alignment)-baseline"
)
OF_TEXT = re.compile(r"font|text|white-space|direction|unicode|writing|letter|word|.*baseline")
INHERITED = re.compile(r"fill|stroke|font|marker|color|visibility|clip-rule|paint-order|text-anch")
GEOMETRY = {"x", "y", "width", "height", "cx", "cy", "r", "rx", "ry"}
# These have no attribute, so they reach usvg in `style`.
STYLE_ONLY = {"mix-blend-mode", "isolation", "font-kerning"}
OWN_TRANSFORM = dict.fromkeys(["linearGradient", "radialGradient"], "gradientTransform")
OWN_TRANSFORM["pattern"] = "patternTransform"
RENAMED = {"white-space": XML_SPACE, "background": "background-color"}
UNSET = ("unset", "revert")


class Grammar(NamedTuple):
    initial: str
    pattern: str
    """The values that are drawn, once mended."""


_LENGTH = rf"{NUMBER}(%|p[xtc]|in|[cm]m|q|r?em|ex|v([whib]|min|max))?"
_SIZE = rf"(?!-){_LENGTH}"
_COLOR = "#[0-9a-fA-F]{6}([0-9a-fA-F]{2})?|currentColor"
_PAINT = rf"{_COLOR}|none|context-(fill|stroke)|(?i:url)\(.*"
_OPACITY, _RULE = Grammar("1", f"{NUMBER}%?"), Grammar("nonzero", "nonzero|evenodd")
GRAMMARS = {
    "fill": Grammar("#000000ff", _PAINT),
    "stroke": Grammar("none", _PAINT),
    **dict.fromkeys(["color", "stop-color"], Grammar("#000000ff", _COLOR)),
    **dict.fromkeys(["opacity", "fill-opacity", "stroke-opacity", "stop-opacity"], _OPACITY),
    **dict.fromkeys(["fill-rule", "clip-rule"], _RULE),
    "stroke-width": Grammar("1", _SIZE),
    "stroke-linecap": Grammar("butt", "butt|round|square"),
    "stroke-linejoin": Grammar("miter", "miter(-clip)?|round|bevel"),
    "stroke-miterlimit": Grammar("4", NUMBER),
    "stroke-dasharray": Grammar("none", rf"none|({_SIZE}[\s,]*+)++"),
    "stroke-dashoffset": Grammar("0", _LENGTH),
    "paint-order": Grammar("normal", r"normal|((fill|stroke|markers)\s*){1,3}"),
    "visibility": Grammar("visible", "visible|hidden|collapse"),
    "display": Grammar("inline", "none|inline"),
    "overflow": Grammar("visible", "visible|hidden|scroll|auto|clip"),
    "mask-type": Grammar("luminance", "luminance|alpha"),
    "mask-mode": Grammar("match-source", "match-source|luminance|alpha"),
    "color-interpolation": Grammar("srgb", "auto|srgb|linearrgb"),
    "mix-blend-mode": Grammar(
        "normal",
        "normal|multiply|screen|overlay|darken|lighten|color(-dodge|-burn)?|(hard|soft)-light"
        "|difference|exclusion|hue|saturation|luminosity",
    ),
    "isolation": Grammar("auto", "auto|isolate"),
    "text-anchor": Grammar("start", "start|middle|end"),
    "font-size": Grammar("16", f"{_SIZE}|larger|smaller"),
}
# In CSS alone: these attributes have a syntax of their own.
_PLAIN_NUMBER = r"[(,]\s*(?![-+0.]+\s*[,)])[-+\d.]+\s*[,)]"
_OLD_TRANSFORM = rf"(translate|rotate|skew)[xy]?(?=\()[^)]*?{_PLAIN_NUMBER}|rotate\([^)]*,"
_LINK = r"none|(?i:url)\(.*"
CSS_GRAMMARS = {
    "transform": Grammar("none", rf"(?i:none|(?!.*({_OLD_TRANSFORM}))\w+\(.*\))"),
    **dict.fromkeys(["x", "y", "cx", "cy"], Grammar("0", _LENGTH)),
    **dict.fromkeys(["width", "height", "r", "rx", "ry"], Grammar("auto", f"auto|{_SIZE}")),
    **dict.fromkeys(MARKERS, Grammar("none", _LINK)),
    "mask": Grammar("none", _LINK),
    "filter": Grammar("none", r"none|.*\)"),
    "clip-path": Grammar("none", f"{_LINK}|.*-box"),
}
ALL_GRAMMARS = GRAMMARS | CSS_GRAMMARS
TO_MEND = {*GRAMMARS, *values.MENDS}
COLORED = {"fill", "stroke", "color", "stop-color"}
KEEP_CASE = {*COLORED, *LINKING, "transform"}
_IS_HEX = re.compile("#[0-9a-fA-F]{6}").fullmatch

_ZEROS = r"(0[a-z%]*\s*)+"
_NO_LINE = "(?!.*(solid|dotted|dashed|double|groove|ridge|set|auto)).*|.*transparent.*|0[a-z]* .*"
# What browsers draw and usvg drops: the properties, and those of their values that do nothing.
DROPPED = {
    "translate|rotate": f"none|{_ZEROS}",
    "scale": r"none|((1|100%)\s*)+",
    "offset(-path)?|d|text-(transform|shadow)": "none.*",
    "outline(-style)?": _NO_LINE,
    "all": "",
    "mask": r"none|url\([^()]*\)",
    "overflow-[xy]": "hidden|clip|scroll",
    "text-decoration": r"((none|underline|overline|line-through|solid|rgba?\(.*\)|#\w+)\s*)+",
    "text-decoration-style": "solid",
    "text-(decoration-thickness|underline-offset)": "auto",
    "text-orientation": "mixed",
    "font": "inherit",
    "font-style": "normal|italic|oblique",
    "font-variant": "(?!.*(caps|unicase)).*",
    "font-size-adjust": "none",
    "white-space-collapse": "collapse",
    "direction": "ltr",
    "unicode-bidi": "(?!.*override).*",
}
# The root is also a box of CSS's, like those of HTML.
_SIDE = "(-(top|right|bottom|left))?"
DROPPED_ON_ROOT = {
    f"(margin|padding){_SIDE}": r"((0[a-z%]*|auto)\s*)+",
    f"border{_SIDE}(-style)?": _NO_LINE,
    "background(-image)?": r"(?!.*(url|gradient|lab|lch|mix|var)\(|.*currentcolor).*",
}
ONLY_ON = {"d": {"path"}, "overflow-x": {"svg", "symbol", "marker"}}
ONLY_ON["overflow-y"] = ONLY_ON["overflow-x"]


@lru_cache(maxsize=4096)
def mended(name: str, value: str) -> str | None:
    """The value as usvg needs it, or None for one that browsers take for invalid and ignore.

    A value that is too new for usvg stays as it is, and is refused where it is drawn.
    """
    value, grammar = value.strip(), ALL_GRAMMARS.get(name)
    if grammar and (name not in KEEP_CASE or value.isalpha()):
        value = value.lower()
    if grammar and value == "initial":
        return grammar.initial
    if mend := values.MENDS.get(name):
        value = mend(value)
    if not grammar or value == "inherit" or re.fullmatch(grammar.pattern, value, re.DOTALL):
        return value
    return value if values.TOO_NEW.search(value) else None


def mend_attributes(element: Element) -> None:
    """Removes those that are invalid."""
    for name, value in element.items():
        if name == "d":
            element.set(name, values.path_data(value))
        elif name == "transform" and values.CSS_TRANSFORM.search(value):
            del element.attrib[name]
        elif name in TO_MEND and not (name in COLORED and _IS_HEX(value)):  # Maps have thousands.
            if (new := mended(name, value)) is None:
                del element.attrib[name]
            elif new != value:
                element.set(name, new)


@lru_cache(maxsize=4096)
def is_dropped(tag: str, name: str, value: str, on_root: bool) -> bool:
    if value in (*UNSET, "initial", "inherit") and name != "all":
        return False
    if tag not in ONLY_ON.get(name, {tag}):
        return False
    if (name, value) in (("d", "none"), ("display", "contents")):
        return tag != "g"
    return any(
        re.fullmatch(names, name) and not re.fullmatch(harmless, value.lower(), re.DOTALL)
        for names, harmless in (DROPPED | DROPPED_ON_ROOT if on_root else DROPPED).items()
    )


@lru_cache(maxsize=4096)
def attribute_for(tag: str, name: str) -> str | None:
    """The attribute that carries a property, if the property does anything to this element."""
    if name == "transform":
        return OWN_TRANSFORM.get(tag, name)
    if name in RENAMED:
        return RENAMED[name]
    if name in GEOMETRY:
        return name if tag in SHAPES or (tag == "use" and name in ("x", "y")) else None
    return name if name in STYLE_ONLY or PRESENTATION.fullmatch(name) else None
