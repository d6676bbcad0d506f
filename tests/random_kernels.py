"""Random WGSL kernels, each with a plain interpreter that lists the accesses of an invocation.

A piece of code is its text and a function that runs it. Offsets are worked out here from WGSL's
rules of layout, without the reader's help.
"""

import random
from collections import Counter, defaultdict
from dataclasses import dataclass, field, replace
from itertools import count

KEYS = random.Random(0).sample(range(1000), 16)
SIZE, GRID = (4, 3, 1), (2, 1, 2)
DECLARATIONS = """
struct Item { a: u32, v: vec3<u32>, m: mat2x3<f32>, t: array<vec2<u32>, 3> }
struct Data { head: u32, items: array<Item> }
struct Bins { pad: vec2<u32>, counts: array<atomic<u32>, 4> }
@group(0) @binding(0) var<storage> keys: array<u32>;
@group(0) @binding(1) var<storage, read_write> data: Data;
@group(0) @binding(2) var<uniform> table: array<vec4<u32>, 4>;
@group(0) @binding(3) var<storage, read_write> bins: Bins;
var<workgroup> tile: array<array<u32, 5>, 3>;
const LUT = array(3, 1, 4, 1, 5);
var<private> own: array<vec2<u32>, 3>;
var<private> sum: u32;
var<private> lane: u32;
var<private> group: u32;
"""
ITEMS = 6
# A place's text; its variable, bytes and offset; and the length and stride of each index.
WRITABLE = [
    ("data.head", "data", 4, 0, []),
    ("data.items[{}].a", "data", 4, 16, [(ITEMS, 96)]),
    ("data.items[{}].v.z", "data", 4, 16 + 16 + 8, [(ITEMS, 96)]),
    ("(data.items[{}]).v[{}]", "data", 4, 16 + 16, [(ITEMS, 96), (3, 4)]),
    ("data.items[2].t[{}].y", "data", 4, 16 + 192 + 64 + 4, [(3, 8)]),
    ("tile[{}][{}]", "tile", 4, 0, [(3, 20), (5, 4)]),
    ("tile[1][3]", "tile", 4, 32, []),
    ("own[{}].y", "own", 4, 4, [(3, 8)]),
]
READABLE = [
    *WRITABLE,
    ("u32(data.items[{}].m[{}].y)", "data", 4, 16 + 32 + 4, [(ITEMS, 96), (2, 16)]),
    ("data.items[{}].v.zx.x", "data", 4, 16 + 16 + 8, [(ITEMS, 96)]),
    ("u32(transpose(data.items[{}].m)[0].x)", "data", 32, 16 + 32, [(ITEMS, 96)]),
    ("table[{}].w", "table", 4, 12, [(4, 16)]),
    ("u32(LUT[{}])", "LUT", 4, 0, [(5, 4)]),
]
ATOMIC = ("bins.counts[{}]", "bins", 4, 8, [(4, 4)])


class Jump(Exception):
    pass


@dataclass
class State:
    names: dict
    path: tuple
    """The calls and the trips that led here."""
    events: list = field(default_factory=list)

    def within(self, step, **names):
        return replace(self, names=self.names | names, path=(*self.path, step))


class Kernel:
    def __init__(self, seed, statements=5):
        self._random, self._numbers = random.Random(seed), count()
        self._lines, self._callees = DECLARATIONS.splitlines(), []
        self._add("fn helper(given: u32) -> u32 {")
        self._callees = [self._block(2, 1, ["given"], ["return 0u"])]
        self._add("return 0u; }")
        self._add(f"@compute @workgroup_size{SIZE} fn main(")
        self._add("@builtin(local_invocation_index) l: u32, @builtin(workgroup_id) g: vec3u) {")
        self._add("lane = l; group = g.x + 2u * g.z;")
        self._add("_ = &keys; _ = &data; _ = &table; _ = &bins;")
        self._main = self._block(statements, 2, [], ["return"])
        self._add("}")
        self.code = "\n".join(self._lines)

    def requests(self):
        """Each is a line, a kind, a variable, bytes, a workgroup, and its lanes with offsets."""
        found = defaultdict(list)
        for group in range(4):
            for lane in range(12):
                state = State({"lane": lane, "group": group}, ())
                _caught(self._main, state)
                for number, path, *what, offset in state.events:
                    found[number, path, *what, group].append((lane, offset))
        return Counter((*key[2:], tuple(lanes)) for key, lanes in found.items())

    def _add(self, text):
        self._lines.append(text)

    def _value(self, names):
        name = self._random.choice(["lane", "group", *names, *names])
        factor, shift = self._random.randrange(1, 8), self._random.randrange(3)
        if self._random.random() < 0.3:
            text, offset = self._place(("keys[{}]", "keys", 4, 0, [(16, 4)]), names)
            load = self._access("load", "keys", 4)
            return text, lambda state: KEYS[load(state, offset(state)) // 4]
        text = f"(({name} * {factor}u + lane) >> {shift}u)"
        return text, lambda state: state.names[name] * factor + state.names["lane"] >> shift

    def _place(self, place, names):
        text, _, _, start, steps = place
        indices = [(*self._value(names), *step) for step in steps]
        text = text.format(*(f"{index} % {length}u" for index, _, length, _ in indices))
        return text, lambda state: start + sum(f(state) % n * step for _, f, n, step in indices)

    def _access(self, kind, variable, size):
        number, line = next(self._numbers), len(self._lines) + 1

        def note(state, offset):
            state.events.append((number, state.path, line, kind, variable, size, offset))
            return offset

        return note

    def _condition(self, names, depth=1):
        if depth and self._random.random() < 0.5:
            (a, left), (b, right) = (self._condition(names, depth - 1) for _ in range(2))
            if self._random.random() < 0.5:
                return f"({a} && {b})", lambda state: left(state) and right(state)
            return f"({a} || {b})", lambda state: left(state) or right(state)
        text, value = self._value(names)
        return f"{text} % 3u >= 1u", lambda state: value(state) % 3 >= 1

    def _block(self, length, depth, names, jumps):
        kinds = [self._load, self._store, self._pointer, self._atomic, self._jump, self._call]
        kinds += [self._if, self._switch, self._loop, self._loop] * depth
        statements = [self._random.choice(kinds)(depth - 1, names, jumps) for _ in range(length)]
        return lambda state: [each(state) for each in statements]

    def _use(self, place, names, form, kinds):
        text, offset = self._place(place, names)
        accesses = [self._access(kind, *place[1:3]) for kind in kinds]
        self._add(form.format(text))
        return lambda state: [each(state, at) for at in [offset(state)] for each in accesses]

    def _load(self, depth, names, jumps):
        return self._use(self._random.choice(READABLE), names, "sum += {};", ["load"])

    def _store(self, depth, names, jumps):
        form = self._random.choice(["{} = sum;", "{} += sum;", "{} >>= 1u;", "{}++;"])
        kinds = ["store"] if " = " in form else ["load", "store"]
        return self._use(self._random.choice(WRITABLE), names, form, kinds)

    def _pointer(self, depth, names, jumps):
        text = "let data = &data.items[{}].t; let p = &(*data)[2]; p.x = (*p).x + 1u;"
        place = (text, "data", 4, 16 + 64 + 16, [(ITEMS, 96)])
        return self._use(place, names, "{{ {} }}", ["load", "store"])

    def _atomic(self, depth, names, jumps):
        forms = ["atomicAdd(&{}, 1);", "sum += atomicLoad(&{});", "atomicStore(&({}), sum);"]
        forms.append("sum += atomicCompareExchangeWeak(&{}, 1u, sum).old_value;")
        return self._use(ATOMIC, names, self._random.choice(forms), ["atomic"])

    def _jump(self, depth, names, jumps):
        (text, condition), jump = self._condition(names), self._random.choice(jumps)
        self._add(f"if !({text}) {{ {jump}; }}")

        def run(state):
            if not condition(state):
                raise Jump(jump)

        return run

    def _call(self, depth, names, jumps):
        if not self._callees:
            return self._load(depth, names, jumps)
        (text, value), number = self._value(names), next(self._numbers)
        self._add(f"sum += helper({text});")
        return lambda state: _caught(self._callees[0], state.within(number, given=value(state)))

    def _if(self, depth, names, jumps):
        arms = []
        for keyword in ("if", "} else if", "} else")[: self._random.randrange(1, 4)]:
            text, test = ("", lambda _: True) if keyword == "} else" else self._condition(names)
            self._add(f"{keyword} {text} {{")
            arms.append((test, self._block(1, depth, names, jumps)))
        self._add("}")
        return lambda state: next((body(state) for test, body in arms if test(state)), None)

    def _switch(self, depth, names, jumps):
        text, value = self._value(names)
        arms = []
        for heading in (f"switch {text} % 3u {{ case 0u: {{", "} case 1u, default {"):
            self._add(heading)
            arms.append(self._block(2, depth, names, [*jumps, "break"]))
        self._add("} }")
        return lambda state: _caught(arms[value(state) % 3 > 0], state, "break")

    def _loop(self, depth, names, jumps):
        keyword, name = self._random.choice(["for", "while", "loop"]), f"i{next(self._numbers)}"
        inner, bound, step = [*names, name], None, None
        if keyword != "loop":
            text, bound = self._value(inner)
        if keyword == "for":
            stride, step = self._value(inner)
            self._add(f"for (var {name} = 0u; {name} < {text} % 5u; {name} += 1 + {stride} % 2) {{")
        elif keyword == "while":
            self._add(f"var {name} = 0u; while {name} < {text} % 5u {{ {name}++;")
        else:
            self._add(f"var {name} = 0u; loop {{")
        body = self._block(2, depth, inner, [*jumps, "break", "continue"])
        if keyword == "loop":
            self._add(f"continuing {{ {name}++;")
            step = self._store(depth, inner, [])
            text, last = self._value(inner)
            self._add(f"break if {name} > {text} % 4u; }}")
        self._add("}")

        def run(outer):
            at = 0
            for trip in count():
                state = outer.within((name, trip), **{name: at})
                if bound and at >= bound(state) % 5:
                    return
                state.names[name] += keyword == "while"
                _caught(body, state, "continue")
                if keyword == "for":
                    state.names[name] += 1 + step(state) % 2
                elif keyword == "loop":
                    state.names[name] += 1
                    step(state)
                    if state.names[name] > last(state) % 4:
                        return
                at = state.names[name]

        return lambda state: _caught(run, state, "break")


def _caught(code, state, jump="return"):
    try:
        code(state)
    except Jump as taken:
        if not str(taken).startswith(jump):
            raise
