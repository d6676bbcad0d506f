"""What the values of a WGSL program are made of, going by the names in its statements."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from gpuprobe.model.trace import ACCESSES
from gpuprobe.shader.dependence import Flows, Result
from gpuprobe.shader.wgsl.declarations import Declaration, Module, declares_local
from gpuprobe.shader.wgsl.expressions import Expression
from gpuprobe.shader.wgsl.spots import Spots


class Values:
    """A name stands for a variable, or for what a function returns. A local one is paired with its
    function's."""

    def __init__(self, module: Module, functions: Sequence[Declaration], found: Spots) -> None:
        self._found, self._texts = found, module.tokens.texts
        self._parameters = {f.name: [p.name_at for p in module.fields(f)] for f in functions}
        self._names: dict[int, object] = {}
        for function in functions:
            span, texts = range(function.name_at, function.stop), self._texts
            own = {texts[at] for at in span if declares_local(texts, at)}
            own |= {texts[at] for at in self._parameters[function.name]}
            for at in (at for at in span if texts[at - 1] != "."):
                if texts[at] in own:
                    self._names[at] = function.name, texts[at]
                elif texts[at] == "return":
                    self._names[at] = function.name
                elif texts[at] in module.declarations:
                    self._names[at] = texts[at]
        self._results = defaultdict(list)
        for n, (site, spot) in enumerate(zip(found.sites, found.spots, strict=True)):
            if site.kind in ACCESSES and spot.expression:
                self._results[spot.expression.start].append(Result(n))

    def flows(self) -> Flows:
        for tokens in self._found.simple:
            names = self._named(tokens)
            if names and names[0] in self._parameters and self._texts[tokens[0]] != "return":
                continue  # A call gives its function nothing to return.
            yield from ((self._within(tokens), target) for target in names[:1])
        for call, _ in self._found.calls:
            for at, given in zip(self._parameters[call.name], call.operands, strict=False):
                yield self._of([given]), self._names[at]
                if given.is_pointer:
                    yield [self._names[at]], self._named(range(given.start, given.stop))[0]

    def inputs(self) -> list[set[object]]:
        found = []
        for site, spot in zip(self._found.sites, self._found.spots, strict=True):
            each = spot.expression
            if each and site.kind in ("branch", "loop"):
                found.append(self._of([each]))
            else:
                steps = each.place.steps if each and each.place and site.kind in ACCESSES else ()
                found.append(self._of(step.at for step in steps))
        return found

    def _of(self, expressions: Iterable[Expression]) -> set[object]:
        return self._within([at for each in expressions for at in range(each.start, each.stop)])

    def _within(self, tokens: Sequence[int]) -> set[object]:
        results = (each for at in tokens for each in self._results.get(at, ()))
        return {*results, *self._named(tokens)}

    def _named(self, tokens: Sequence[int]) -> list[object]:
        return [self._names[at] for at in tokens if at in self._names]
