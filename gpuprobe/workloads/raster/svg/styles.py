"""Applies style sheets and `style` attributes, leaving SVG 1.1's presentation attributes."""

import re
from copy import deepcopy
from itertools import pairwise
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from gpuprobe.workloads.raster.svg import properties, values
from gpuprobe.workloads.raster.svg.declarations import UNLAYERED, Declaration, inline
from gpuprobe.workloads.raster.svg.document import (
    IGNORED,
    UNSUPPORTED,
    XLINK_HREF,
    XML_SPACE,
    check_bytes,
    copied_bytes,
)
from gpuprobe.workloads.raster.svg.properties import OF_TEXT, STYLE_ONLY, UNSET
from gpuprobe.workloads.raster.svg.sheets import Matches, Sheets

Variables = dict[str, str]

VARIABLE = re.compile(r"(?i)var\(\s*(--[\w-]+)\s*(?:,((?:[^()]|\([^()]*\))*))?\)")
# Neither XML nor CSS can hold this character. It encloses the doubt that a variable has in place
# of a value, and starts the ids of instances.
MARK = "\0"
TEXTS = ("text", "tspan", "textPath")
TEXT_ATTRIBUTES = {"font-variant", "font-size-adjust", "direction", "unicode-bidi"}


def cascade(root: Element) -> None:
    Cascade(root).run()


class Cascade:
    """A `use` draws its target as a tree of its own, which takes its variables from the `use`, and
    which no selector sees out of. Where that can change the style, it gets a copy: an instance."""

    def __init__(self, root: Element) -> None:
        self.root, self.sheets = root, Sheets(root)
        self.matches = self.sheets.match(root)
        self.has_text = next(root.iter("text"), None) is not None
        links = {_link(use) for use in root.iter("use")} - {None}
        elements = reversed(list(root.iter())) if links else ()
        self.targets = {name: each for each in elements if (name := each.get("id")) in links}
        self.templates: dict[str | None, tuple[Element, Matches] | None] = {}
        self.instances: dict[object, str] = {}
        self.spares = Element("defs")
        self.ancestors: list[Element] = []
        self.size = 0

    def run(self) -> None:
        for name in self.targets:
            self._template(name)
        self._visit(self.root, {})
        if len(self.spares):
            self.root.append(self.spares)

    def _template(self, name: str | None) -> tuple[Element, Matches] | None:
        """An unstyled copy of the target with its matches, if it needs instances."""
        if name not in self.templates and (target := self.targets.get(name)) is not None:
            self.templates[name] = None  # usvg breaks loops.
            holder = Element(IGNORED)
            holder.append(target)
            matches = self.sheets.match(holder)
            if any(self._varies(each, matches.get(each, [])) for each in target.iter()):
                self.templates[name] = self._copy(target, matches)
        return self.templates.get(name)

    def _varies(self, element: Element, matched: list[Declaration]) -> bool:
        texts = [*element.attrib.values(), *(each.value for each in matched)]
        return (
            matched != self.matches.get(element, [])
            or any("(" in text and VARIABLE.search(text) for text in texts)
            or (element.tag == "use" and self._template(_link(element)) is not None)
        )

    def _copy(self, element: Element, matches: Matches) -> tuple[Element, Matches]:
        self._count(copied_bytes(element))
        twin = deepcopy(element)
        pairs = zip(element.iter(), twin.iter(), strict=True)
        return twin, {new: matches[old] for old, new in pairs if old in matches}

    def _instantiate(self, use: Element, variables: Variables) -> None:
        name = _link(use)
        template = self.templates.get(name)
        if template is None or any(each.get("id") == name for each in self.ancestors):
            return
        key = (name, frozenset(variables.items()))
        if key not in self.instances:
            self._count(64 * len(variables))
            self.instances[key] = f"{MARK}{len(self.instances)}"
            instance, matches = self._copy(*template)
            self.matches |= matches
            self._visit(instance, variables)
            for each in instance.iter():
                each.attrib.pop("id", None)
            instance.set("id", self.instances[key])
            self.spares.append(instance)
        use.set("href", f"#{self.instances[key]}")

    def _count(self, size: int) -> None:
        self.size += size
        check_bytes(self.size)

    def _visit(self, element: Element, variables: Variables) -> None:
        style, declared = element.attrib.pop("style", ""), []
        if style or element in self.matches:
            declared = _by_strength(self.matches.get(element, []), inline(style))
            variables = self._variables(declared, variables)
        for name, value in element.items():
            if "var(" not in value:
                continue
            if properties.attribute_for(element.tag, name):
                declared.insert(0, Declaration(name, element.attrib.pop(name)))
            else:
                element.set(name, _substitute(value, variables).replace(MARK, ""))
        properties.mend_attributes(element)
        if declared:
            self._apply(element, declared, variables)
        if self.has_text:
            self._check_text(element)
        if element.tag == "use":
            self._instantiate(element, variables)
        elif len(element):
            self.ancestors.append(element)
            for child in element:
                self._visit(child, variables)
            self.ancestors.pop()

    def _variables(self, declared: list[Declaration], inherited: Variables) -> Variables:
        """An element's own are worked out where they are declared, and inherited as values."""
        own: Variables = {}
        for name, text, _, _, doubt in declared:
            if name.startswith("--") or name == "color-scheme":
                value = inherited.get(name, "initial") if text in ("inherit", *UNSET) else text
                unchanged = value == own.get(name, inherited.get(name, "initial"))
                own[name] = f"{MARK}{doubt}{MARK}" if doubt and not unchanged else value
        if not own:
            return inherited
        variables = {name: value for name, value in (inherited | own).items() if value != "initial"}
        variables |= {name: _substitute(own[name], variables) for name in own if name in variables}
        self._count(sum(len(variables.get(name, "")) for name in own))
        return {name: value for name, value in variables.items() if value != "unset"}

    def _apply(self, element: Element, declared: list[Declaration], variables: Variables) -> None:
        """From the strongest down: a property is settled by its first sure and valid value."""
        settled: set[str] = set()
        rivals: list[tuple[str, str | None, str]] = []
        for name, text, _, _, doubt in reversed(declared):
            if name in settled:
                continue
            value = _substitute(text, variables) if "(" in text else text
            self.size += len(value)
            attribute = properties.attribute_for(element.tag, name)
            if MARK in value:
                if attribute:
                    self._refuse(element, name, value.split(MARK)[1])
            elif properties.is_dropped(element.tag, name, value, element is self.root):
                self._refuse(element, name, doubt or f"the CSS property {name}: {value}")
            elif "light-dark(" in value and _is_dark(variables.get("color-scheme", "")):
                self._refuse(element, name, "light-dark() with a dark color-scheme")
            elif attribute and value:
                new = _attribute_value(name, value)
                if doubt or new is None:
                    rivals.append((attribute, new, doubt or f"{name}: {value}"))
                    continue
                if new in UNSET:
                    element.attrib.pop(attribute, None)
                elif name in STYLE_ONLY:
                    element.set("style", f"{element.get('style', '')}{name}:{new};")
                    element.set(name, new)
                else:
                    element.set(attribute, new)
            if not doubt:
                settled.add(name)
        check_bytes(self.size)
        for name, rival, feature in rivals:
            if self._would_change(element, name, rival):
                self._refuse(element, name, feature)

    def _would_change(self, element: Element, name: str, value: str | None) -> bool:
        """An unknown value (None) with a fallback is one that its author took some browser to know.
        Without a fallback it is a mistake, which browsers ignore too."""
        own = element.get(name)
        if value is None or value in UNSET:
            return own is not None and own != self._unset_value(element, name)
        return value != (own or self._unset_value(element, name))

    def _unset_value(self, element: Element, name: str) -> str | None:
        """What the element inherits or starts with, unless that depends on a `use`."""
        if properties.INHERITED.match(name):
            for child, parent in pairwise([element, *reversed(self.ancestors)]):
                if child.get("id") in self.targets:
                    return None
                if name in parent.attrib:
                    return parent.attrib[name]
        grammar = properties.ALL_GRAMMARS.get(name)
        return grammar.initial if grammar else None

    def _check_text(self, element: Element) -> None:
        for name in TEXT_ATTRIBUTES.intersection(element.attrib):
            if properties.is_dropped(element.tag, name, value := element.attrib[name], False):
                self._refuse(element, name, f"{name}: {value}")
        if fonts := self.sheets.embedded_fonts:
            for font in fonts & values.font_families(element.get("font-family", "")):
                self._refuse(element, "font-family", f"the @font-face {font}")

    def _refuse(self, element: Element, name: str, feature: str) -> None:
        if OF_TEXT.match(name) or name == XML_SPACE:
            tags = {each.tag for each in element.iter()} if self.has_text else set()
            if tags.isdisjoint(["use", *TEXTS]):
                return
        if name == "display":  # It may be what shows the element.
            element.attrib.pop(name, None)
        element.set(UNSUPPORTED, feature)


def _link(use: Element) -> str | None:
    address = use.get("href", use.get(XLINK_HREF, "")).strip()
    return unquote(address[1:]) if address.startswith("#") else None


def _by_strength(matched: list[Declaration], own: list[Declaration]) -> list[Declaration]:
    """Weakest first. Among important declarations, the order of layers is reversed."""
    if any(each.layer != UNLAYERED for each in matched):
        normal = sorted((each for each in matched if not each.important), key=lambda d: d.layer)
        important = (each for each in matched if each.important)
        matched = normal + sorted(important, key=lambda d: d.layer, reverse=True)
    return sorted([*matched, *own], key=lambda each: each.important)


def _substitute(value: str, variables: Variables) -> str:
    # Variables may name others. Whatever is left after a few rounds is refused, if it is drawn.
    for _ in range(4):
        if len(value) < 1000 and VARIABLE.search(value):
            value = VARIABLE.sub(lambda m: variables.get(m[1], m[2] or "unset").strip(), value)
            if re.search(r"\bunset\b", value):
                return "unset"
    return value


def _is_dark(scheme: str) -> bool:
    return MARK in scheme or ("dark" in scheme and "light" not in scheme)


def _attribute_value(name: str, value: str) -> str | None:
    if value in UNSET:
        return value
    if name == "white-space":
        return "preserve" if value.startswith(("pre", "break-spaces")) else "unset"
    return properties.mended(name, value)
