"""Finds the declarations that a document's style sheets give each element.

Rules that only a browser could judge (`@supports`, most of `@media`, nesting, the newest selectors)
are matched as if they applied, and marked as doubtful. They are never drawn: the file is refused if
one of them would change it.
"""

import math
import re
import time
from contextlib import suppress
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

import cssselect2
import tinycss2

from gpuprobe.errors import InputError
from gpuprobe.workloads.raster.svg import values
from gpuprobe.workloads.raster.svg.declarations import UNLAYERED, Declaration, declarations
from gpuprobe.workloads.raster.svg.document import IGNORED, SVG, own_size, unsupported

Matches = dict[Element, list[Declaration]]

MATCHING_SECONDS, SECONDS_PER_ELEMENT = 3.0, 1e-4
# Each `&` repeats the selector around it, so nesting can double the length at every level.
MAX_NESTED_SELECTOR = 10_000
SCREEN = re.compile(r"|all|screen|\(prefers-color-scheme:light\)")
NOT_SCREEN = re.compile(
    r"[a-z]+|\((prefers-color-scheme:dark|prefers-reduced-[a-z]+:reduce|forced-colors:active"
    r"|prefers-contrast:(more|less)|inverted-colors:inverted)\)"
)
SIZE_BOUND = re.compile(r"\((?:(min|max)-)?(width|height)(?::|([<>])=?)([^()]+)\)")
# Pseudo-classes that browsers know and cssselect2 does not, or not with every argument.
MAY_MATCH = {"is", "where", "not", "has", "dir", "defined"}
NEVER_MATCH = re.compile(
    r"host(-context)?|fullscreen|modal|(popover-)?open|read-(only|write)|(user-)?(in)?valid|state"
    r"|required|optional|default|indeterminate|(in|out-of)-range|placeholder-shown|autofill"
)


class Context(NamedTuple):
    """What the rules around a rule say of it."""

    selector: str = ""
    layer: tuple[float, ...] = UNLAYERED
    doubt: str = ""


class Sheets:
    def __init__(self, root: Element) -> None:
        self.embedded_fonts: set[str] = set()
        self.has_rules = False
        self._matcher = cssselect2.Matcher()
        self._layers: dict[object, int] = {}
        self._size = own_size(root)
        for sheet in list(root.iter("style")):
            sheet.tag = IGNORED
            self._namespaces: dict[str | None, str] = {}
            if sheet.get("type", "").strip().lower() in ("", "text/css"):
                rules = tinycss2.parse_stylesheet("".join(sheet.itertext()))
                self._add_for_media(rules, sheet.get("media", ""), Context())
        elements = sum(1 for _ in root.iter()) if self.has_rules else 0
        self._seconds = MATCHING_SECONDS + SECONDS_PER_ELEMENT * elements
        self._deadline = time.process_time() + self._seconds

    def match(self, root: Element) -> Matches:
        """By specificity and order, weakest first."""
        if not self.has_rules:
            return {}

        def in_time(result: Any) -> Any:
            if time.process_time() > self._deadline:
                raise InputError(f"has style sheets that take over {self._seconds:.0f} s to apply")
            return result

        class Timed(cssselect2.ElementWrapper):  # type: ignore[misc]
            """A selector's cost is exponential in its length, and is all spent on these two."""

            ancestors = property(lambda self: in_time(super().ancestors))
            previous_siblings = property(lambda self: in_time(super().previous_siblings))

        return {
            wrapper.etree_element: [each for *_, payload in matches for each in payload]
            for wrapper in Timed.from_xml_root(root).iter_subtree()
            if (matches := in_time(self._matcher.match(wrapper)))
        }

    def _add(self, nodes: list[Any], context: Context) -> None:
        if context.selector and (found := declarations(nodes)):
            self._add_declarations(found, context)
        for node in nodes:
            if node.type == "at-rule":
                self._add_at_rule(node, context)
            elif node.type == "qualified-rule":
                inner = context._replace(selector=_text(node.prelude))
                if context.selector:
                    doubt = context.doubt or f"the nested CSS rule {inner.selector}"
                    inner = Context(_nested(node.prelude, context.selector), context.layer, doubt)
                self._add(tinycss2.parse_blocks_contents(node.content), inner)

    def _add_declarations(self, found: list[Declaration], context: Context) -> None:
        selectors, doubt = self._compile(context.selector), context.doubt
        if not selectors:
            selectors, guessed = self._loosened(context.selector)
            if guessed:
                doubt = doubt or f"the selector {context.selector}"
        found = [each._replace(layer=context.layer, doubt=doubt) for each in found]
        for selector in selectors:
            if selector.pseudo_element is None:
                self._matcher.add_selector(selector, found)
                self.has_rules = True

    def _compile(self, selector: str) -> list[Any]:
        try:
            return list(cssselect2.compile_selector_list(selector, self._namespaces))
        except (cssselect2.SelectorError, NotImplementedError):
            return []

    def _loosened(self, selector: str) -> tuple[list[Any], bool]:
        """With stand-ins for the parts that only browsers know, and whether one is a guess.

        If a browser does not know a part either, there are no selectors, as CSS demands.
        """
        parts, guessed = [""], False
        for token in tinycss2.parse_component_value_list(selector):
            part = token.serialize()
            if parts[-1] == ":" and not self._compile(f":{part}"):
                name = part.partition("(")[0].lower()
                if name in MAY_MATCH:
                    part, guessed = "not(:hover)", True
                elif NEVER_MATCH.fullmatch(name):
                    part = "hover"
            elif part.startswith("[*|"):
                part, guessed = ":not(:hover)", True
            parts.append(part)
        return self._compile("".join(parts)), guessed

    def _add_at_rule(self, rule: Any, context: Context) -> None:
        keyword, prelude = rule.lower_at_keyword, _text(rule.prelude)
        has_declarations = context.selector or keyword in ("scope", "property", "font-face")
        parse = tinycss2.parse_blocks_contents if has_declarations else tinycss2.parse_rule_list
        nodes = parse(rule.content or [])
        named = f"@{keyword} {prelude}".strip()
        doubtful = context._replace(doubt=context.doubt or named)
        described = {each.name: each.value for each in declarations(nodes)}
        match keyword:
            case "media":
                self._add_for_media(nodes, prelude, context)
            case "layer":
                for name in prelude.split(","):
                    self._add(nodes, context._replace(layer=self._layer(name, context.layer)))
            case "supports" | "container":
                self._add(nodes, doubtful)
            case "scope":
                roots = [_text(each.content) for each in rule.prelude if each.type == "() block"]
                self._add(nodes, doubtful._replace(selector=roots[0] if roots else "*"))
            case "property":
                holders = "*" if described.get("inherits") == "false" else ":root"
                initial = Declaration(prelude, described.get("initial-value", "initial"))
                self._add_declarations([initial], Context(holders, (-1,), named))
            case "namespace":
                if match := re.fullmatch(r"""(?:([\w-]+) +)?(?:url\()?["']?(.*?)["')]*""", prelude):
                    self._namespaces[match[1]] = "" if match[2] == SVG else match[2]
            case "font-face" if "data:" in described.get("src", ""):
                self.embedded_fonts |= values.font_families(described.get("font-family", ""))
            case "import" if "data:" in prelude:
                raise unsupported("@import of an embedded style sheet")

    def _layer(self, name: str, outer: tuple[float, ...]) -> tuple[float, ...]:
        place = outer[:-1]
        for part in name.strip().split("."):
            place += (self._layers.setdefault((place, part or object()), len(self._layers)),)
        return (*place, math.inf)

    def _add_for_media(self, nodes: list[Any], media: str, context: Context) -> None:
        queries = [
            ["".join(term.split()) for term in re.split(r"\band\b", query)]
            for query in re.sub(r"\bonly\b", "", media.lower()).split(",")
        ]
        if any(all(map(SCREEN.fullmatch, terms)) for terms in queries):
            self._add(nodes, context)
        elif re.search(r"(?i)\bnot\b", media) or not all(
            any(map(self._is_false, terms)) for terms in queries
        ):
            self._add(nodes, context._replace(doubt=context.doubt or f"@media {media}"))

    def _is_false(self, term: str) -> bool:
        """On a light screen of the document's own size."""
        if self._size and (bound := SIZE_BOUND.fullmatch(term)) and (side := bound[1] or bound[3]):
            with suppress(ValueError):
                limit = values.length(values.in_pixels(bound[4], {"em": 16, "rem": 16}), math.nan)
                size = self._size[bound[2] == "height"]
                return size < limit if side in ("min", ">") else size > limit
        return not SCREEN.fullmatch(term) and bool(NOT_SCREEN.fullmatch(term))


def _text(tokens: list[Any]) -> str:
    return str(tinycss2.serialize(each for each in tokens if each.type != "comment")).strip()


def _nested(prelude: list[Any], outer: str) -> str:
    """A nested rule's selectors, as they would be written outside the rule around it."""
    selectors = [""]
    for token in prelude:
        if token == ",":
            selectors.append("")
        else:
            selectors[-1] += token.serialize()
    selectors = [each.replace(":scope", "&") for each in selectors]
    text = ",".join(each if "&" in each else f"& {each}" for each in selectors)
    if text.count("&") * len(outer) > MAX_NESTED_SELECTOR:
        raise InputError(f"nests CSS rules into selectors over {MAX_NESTED_SELECTOR:,} long")
    return text.replace("&", f":is({outer})")
