"""The traced build of WGSL: calls of the hooks, put around and between the user's tokens."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from gpuprobe.model.plan import Program
from gpuprobe.model.trace import ACCESSES, OUTSIDE, Site
from gpuprobe.shader.instruments.trace import hooks, log
from gpuprobe.shader.instruments.trace.hooks import has_hook, hook
from gpuprobe.shader.layout import Type
from gpuprobe.shader.wgsl.builtins import builtin, local_index, wrapped
from gpuprobe.shader.wgsl.expressions import Place, Step
from gpuprobe.shader.wgsl.sites import Sites, Spot
from gpuprobe.shader.wgsl.statements import JUMPS
from gpuprobe.shader.wgsl.uniformity import uniform_loops

_MOST_HASHED = 16
"""A stored value of more scalars is taken to differ between invocations."""
_HELPERS = """
fn gpuprobe_keep(kept: ptr<function, u32>, word: u32) -> u32 { *kept = word; return word; }
fn gpuprobe_then(first: u32, result: bool) -> bool { return result; }
"""


def build(program: Program, omitted: log.Omitted) -> Program:
    found, binding = Sites.of(program), log.binding(program)
    code = f"""{_Rewriter(found, omitted).code()}
@group(0) @binding({binding.index}) var<storage, read_write> {binding.name}: array<atomic<u32>>;
{hooks.source(program, found.sites, omitted)}"""
    bindings = (*program.bindings, binding)
    # Indices stay as they are, and naga keeps them within bounds as it does for the user.
    return replace(program, code=code, bindings=bindings, checks=True, origins=())


class _Rewriter:
    def __init__(self, found: Sites, omitted: log.Omitted) -> None:
        self._never = f"{hooks.NEVER} || " if omitted.unrolling else ""
        self._uniform = uniform_loops(found.shader) if omitted.unrolling else set()
        self._emptied = omitted.idle if omitted.calls else frozenset()
        self._found, self._shader = found, found.shader
        self._texts = [*found.shader.tokens.texts]
        self._wraps: list[tuple[int, int, str, str]] = []
        """Text to go before and after some tokens. Of equal ranges, the later is the outer."""
        self._leads = defaultdict[int, str](str)
        """Statements to go before a token, and before all that wraps it."""
        self._moves: list[tuple[range, int, str]] = []
        """Tokens that go after another, in place of the `{}` of some text."""
        self._words: dict[str, int] = {}
        """The added variables, each with a token of the function that declares it."""
        self._functions = [_HELPERS]

    def code(self) -> str:
        found, module = self._found, self._shader.module
        sites = [*enumerate(zip(found.sites, found.spots, strict=True))]
        for at, (site, spot) in sites:
            if site.kind == "loop":
                self._loop(at, spot)
            elif site.kind != "block" and has_hook(site):
                self._note(at, site, spot)
        for step in {step for spot in found.spots for step in _steps(spot)}:
            keep = f"gpuprobe_keep(&{self._index(step)}, u32("
            self._wraps.append((step.at.start, step.at.stop, keep, "))"))
        for at, (site, spot) in sites:
            if site.kind == "block":
                self._enter(at, spot)
        self._pass_contexts()
        for function in found.functions:
            body = module.body(function)
            words = sorted(name for name, at in self._words.items() if body <= at < function.stop)
            self._texts[body] += "".join(f"var {name}: u32;" for name in words)
        for at in self._shader.tokens.find("array"):
            # To naga, an array of an alias is not the type by whose name the hooks take it.
            element = module.declarations.get(self._texts[at + 2])
            if element and element.keyword == "alias" and self._texts[at + 1] == "<":
                self._texts[at + 2] = self._shader.constants.value_of(element).name
        self._wrap_entry_point()
        return self._joined() + "\n".join(self._functions)

    def _pass_contexts(self) -> None:
        """As a first argument, which the calls that never run need too."""
        texts, calls = self._shader.tokens.texts, enumerate(self._found.calls)
        given = {c.start: f"{self._context(block)} + {hooks.salt(n)}u," for n, (c, block) in calls}
        given |= {each.name_at: "gpuprobe_context: u32," for each in self._found.functions}
        names = {each.name for each in self._found.functions}
        for at, text in enumerate(texts):
            if text in names and texts[at + 1] == "(" and texts[at - 1] != "@":
                self._texts[at + 1] += given.get(at, "0u,")

    def _wrap_entry_point(self) -> None:
        lane, first = local_index(self._shader)
        group, second = builtin(self._shader, "workgroup_id")
        edits, heading, arguments = wrapped(self._shader, "gpuprobe_traced", first + second)
        for edit in edits:
            self._replace(*edit)
        start = f"gpuprobe_start({lane}, {group}.x, {group}.y, {group}.z)"
        body = f"gpuprobe_traced({start}, {arguments}); gpuprobe_finish();"
        self._functions.append(f"{heading} {{ {body} }}")

    def _joined(self) -> str:
        pieces, texts = self._texts, self._shader.tokens.texts
        for start, stop, opening, closing in sorted(self._wraps, key=lambda w: w[1] - w[0]):
            pieces[start] = opening + pieces[start]
            pieces[stop - 1] += closing
        for at, text in enumerate(texts[:-1]):
            is_joined = text == ">" and texts[at + 1] in (">", "=")
            gap = "" if is_joined else "\n" if text in (";", "}") else " "
            pieces[at] = self._leads[at] + pieces[at] + gap
        for moved, to, around in self._moves:
            pieces[to] += around.replace("{}", "".join(pieces[moved.start : moved.stop]))
            self._replace(moved.start, moved.stop, "")
        for at in sorted(self._emptied, reverse=True):
            spot = self._found.spots[at]
            is_arm = self._found.sites[at].opens and not spot.expression
            if is_arm and {*texts[spot.start : spot.stop]}.isdisjoint(JUMPS):
                self._replace(spot.start, spot.stop, self._leads[spot.start])
        return "".join(pieces)

    def _replace(self, start: int, stop: int, text: str) -> None:
        self._texts[start:stop] = [text if at == start else "" for at in range(start, stop)]

    def _word(self, name: str, at: int) -> str:
        self._words[f"gpuprobe_{name}"] = at
        return f"gpuprobe_{name}"

    def _index(self, step: Step) -> str:
        return self._word(f"index_{step.at.start}", step.at.start)

    def _context(self, at: int | None) -> str:
        """That of the innermost loop around a site, or else its function's."""
        while at is not None and self._found.sites[at].kind != "loop":
            at = self._found.sites[at].parent
        return "gpuprobe_context" if at is None else f"gpuprobe_trip_{at}"

    def _enter(self, at: int, spot: Spot) -> None:
        record, call = self._word(f"record_{at}", spot.start), f"{hook(at)}({self._context(at)})"
        if each := spot.expression:
            opening = f"gpuprobe_then(gpuprobe_keep(&{record}, {call}), "
            self._wraps.append((each.start, each.stop, opening, ")"))
        else:
            self._leads[spot.start] += f"{record} = {call};"

    def _loop(self, at: int, spot: Spot) -> None:
        """Each kind becomes the `loop` that WGSL defines it by, whose trips start by counting."""
        assert spot.statement
        [body], tokens = spot.statement.blocks, self._shader.tokens
        trip, outer = self._word(f"trip_{at}", spot.start), self._found.sites[at].parent
        head = f"{trip} = gpuprobe_loop({self._context(outer)}) - 1u; loop {{ {trip} += 1u;"
        never = "" if spot.statement.start in self._uniform else self._never
        test, leave = (f"if !({never}(", ")) { break; } {") if spot.expression else ("", "{")
        if spot.statement.keyword == "loop":
            self._replace(spot.statement.start, body.open + 1, head)
        elif spot.statement.keyword == "while":
            self._replace(spot.statement.start, spot.start + 1, head + test)
            self._texts[body.open], self._texts[body.close] = leave, "} }"
        else:
            first, close = tokens.seek(spot.start + 2, ";"), tokens.closing[spot.start + 1]
            second = tokens.seek(first + 1, ";")
            self._replace(spot.statement.start, spot.start + 2, "{")
            self._texts[first], self._texts[second] = f"; {head}{test}", ""
            self._replace(close, body.open + 1, leave)
            self._moves.append((range(second + 1, close), body.close, "continuing { {}; } } }"))

    def _note(self, at: int, site: Site, spot: Spot) -> None:
        """Through a function of its own, where no local name can hide a buffer's."""
        assert spot.expression
        is_access = site.kind in ACCESSES
        name, steps = f"gpuprobe_note_{at}", _steps(spot) if is_access else ()
        given = ", ".join([f"gpuprobe_record_{site.parent}", *map(self._index, steps)])
        parameters = "".join(f"{each}: u32, " for each in given.split(", "))
        place, of_type = spot.expression.place, spot.expression.type
        offset = self._offset(place) if place and is_access else "0u"
        value = "gpuprobe_who"  # An update stores what depends on its own load.
        if "value" in log.fields(site) and spot.carrier:
            words = [*islice(_words("gpuprobe_value", of_type), _MOST_HASHED + 1)]
            value = value if words[_MOST_HASHED:] else _hashed(words)
        call = f"{hook(at)}(gpuprobe_record_{site.parent}, {offset}, {value});"
        if carrier := spot.carrier:
            kind = site.type or of_type.name
            kind = kind[len("atomic<") : -1] if kind.startswith("atomic<") else kind
            heading = f"fn {name}(gpuprobe_value: {kind}, {parameters}) -> {kind}"
            self._functions.append(f"{heading} {{ {call} return gpuprobe_value; }}")
            star = "*" if carrier.name == "*" and carrier.form != "operator" else ""
            self._wraps.append((carrier.start, carrier.stop, f"{name}({star}", f", {given})"))
        else:
            self._functions.append(f"fn {name}({parameters}) {{ {call} }}")
            self._wraps.append((spot.start, spot.stop, "", f"; {name}({given})"))

    def _offset(self, place: Place) -> str:
        offset, array, whole = f"{place.offset}u", place.variable, place.whole
        for step in place.steps:
            length = f"{step.length or OUTSIDE}u"
            if not step.stride and whole.element:  # It picks one of an array of bindings.
                array, whole = f"{array}[{self._index(step)}]", whole.element
            elif step.length is None:
                length = f"arrayLength(&{'.'.join([array, *[*whole.members][-1:]])})"
            offset = f"gpuprobe_step({offset}, {self._index(step)}, {step.stride}u, {length})"
        return offset


def _steps(spot: Spot) -> tuple[Step, ...]:
    return spot.expression.place.steps if spot.expression and spot.expression.place else ()


def _words(value: str, of_type: Type) -> Iterator[str]:
    """Expressions for the bits of each scalar of a value."""
    if of_type.element:
        for index in range(of_type.count or 0):
            yield from _words(f"{value}[{index}]", of_type.element)
    elif of_type.members:
        for name, (_, member) in of_type.members.items():
            yield from _words(f"{value}.{name}", member)
    else:
        is_float = "float" in (of_type.dtype or "")
        yield f"bitcast<u32>(f32({value}))" if is_float else f"u32({value})"


def _hashed(words: list[str]) -> str:
    return f"gpuprobe_loop({_hashed(words[1:])}) + {words[0]}" if words[1:] else words[0]
