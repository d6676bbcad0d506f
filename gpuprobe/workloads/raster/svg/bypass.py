"""Takes paths that are already in the form that usvg would write around it.

usvg needs 50 µs for a path, which is most of the time that a large map or plot takes to load.
Each run of such paths is swapped for one stub, and put back where the stub comes out.
"""

import re
from itertools import groupby
from xml.etree.ElementTree import Element

_NUMBER = r"[0-9]++(?:\.[0-9]++)?+"
_POINT = rf"[ ,]*+-?{_NUMBER}[ ,]++-?{_NUMBER}(?![-.])"
_COLOR = r"#[0-9a-fA-F]{6}(?:[0-9a-fA-F]{2})?|none"
_OPACITY = r"[01]|1\.0+|0?\.[0-9]+"
PLAIN = {
    name: re.compile(pattern).fullmatch
    for name, pattern in {
        "d": rf"(?:M{_POINT}(?: *+(?:L{_POINT}|C{_POINT * 3}|Q{_POINT * 2}))++ *+Z? *+)++",
        "fill": _COLOR,
        "fill-opacity": _OPACITY,
        "fill-rule": "nonzero|evenodd",
        "stroke": _COLOR,
        "stroke-opacity": _OPACITY,
        "stroke-width": rf"(?=.*[1-9]){_NUMBER}",
        "stroke-linejoin": "miter|round|bevel",
        "stroke-linecap": "butt|round|square",
        "stroke-miterlimit": rf"(?!0){_NUMBER}",
        "class": ".*",
    }.items()
}
# What a container may have besides, without changing how the paths inside it are painted.
NOT_INHERITED = {"transform", "opacity", "mask", "version", "x", "y", "width", "height", "viewBox"}


def withhold(root: Element) -> dict[str, list[Element]]:
    """Swaps runs of plain paths for stubs, and gives the runs by their stubs' ids."""
    runs: dict[str, list[Element]] = {}

    def visit(parent: Element, inherited: dict[str, str]) -> None:
        own = {name: value for name, value in parent.items() if name not in NOT_INHERITED}
        if not _is_plain(own):
            return
        inherited = inherited | own
        kept: list[Element] = []
        for plain, members in groupby(parent, _is_plain_path):
            run = list(members)
            if plain:
                for path in run:
                    path.attrib = inherited | path.attrib
                runs[name := f"run{len(runs)}"] = run
                run = [Element("path", id=name, d="M0 0L1 1")]
            kept += run
        parent[:] = kept
        for group in parent.findall("g"):
            visit(group, inherited)

    # Without a size of its own, a document takes that of its shapes.
    if "viewBox" in root.attrib or "%" not in root.get("width", "%") + root.get("height", "%"):
        visit(root, {"fill": "#000000"})
    return runs


def restore(simplified: Element, runs: dict[str, list[Element]]) -> None:
    for stub in list(simplified.iter("path")):
        if run := runs.get(stub.get("id", "")):
            stub.tag, stub[:] = "g", run


def _is_plain_path(element: Element) -> bool:
    attributes = element.attrib
    return (
        element.tag == "path" and "d" in attributes and not len(element) and _is_plain(attributes)
    )


def _is_plain(attributes: dict[str, str]) -> bool:
    return all(name in PLAIN and PLAIN[name](value) for name, value in attributes.items())
