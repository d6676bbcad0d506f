"""The default tolerance, on generated kernels: reordering passes, and real faults do not."""

import numpy as np
import pytest

TERMS = {
    "sum": ("a[at]", "a"),
    "dot": ("a[at] * b[at]", "a * b"),
    "squares": ("(a[at] - b[at]) * (a[at] - b[at])", "(a - b) ** 2"),
    "ratio": ("a[at] / (1.0 + b[at] * b[at])", "a / (1 + b * b)"),
}
DATA = {
    "positive": "rng.uniform(0.2, 1, SHAPE)",
    "signed": "rng.standard_normal(SHAPE)",
    "cancelling": "centred(rng)",
    "rows of any scale": "rng.standard_normal(SHAPE) * 10.0 ** rng.integers(-6, 7, (SHAPE[0], 1))",
    "tiny": "1e-9 * rng.standard_normal(SHAPE)",
}
RIGHT = ["forwards", "backwards", "in lanes"]
WRONG = ["dropped", "stale", "unwritten"]
SHADER = """
    override way = 0u;
    @group(0) @binding(0) var<storage> a: array<f32>;
    @group(0) @binding(1) var<storage> b: array<f32>;
    @group(0) @binding(2) var<storage, read_write> out: array<f32>;
    fn term(at: u32) -> f32 { _ = b[0]; return TERM; }
    @compute @workgroup_size(1) fn main(@builtin(workgroup_id) id: vec3u) {
        let row = id.x;
        if way == 5 && row == VICTIM { return; }
        let first = select(row, row ^ 1, way == 4 && row == VICTIM) * COUNT;
        var sums = vec4f();
        for (var k = 0u; k < COUNT - u32(way == 3); k++) {
            let part = term(first + select(k, COUNT - 1 - k, way == 1));
            sums += part * vec4f(vec4u(select(0, k % 4, way == 2)) == vec4u(0, 1, 2, 3));
        }
        let sum = (sums.x + sums.y) + (sums.z + sums.w);
        if row == 0 && SENTINELS { out[row] = 1e30; } else { STORE; }
    }"""


@pytest.mark.parametrize("seed", range(20))
def test_generated_sums(kernel, check, seed):
    rng = np.random.default_rng(seed)
    (term, formula), data = TERMS[rng.choice([*TERMS])], [*DATA.values()][seed % len(DATA)]
    rows, count = rng.choice([4, 64, 512]), rng.choice([3, 50, 1000, 6000])
    in_place, sentinels, is_expected = rng.random(3) < 0.5
    in_place &= "1e-9" not in data  # Or it would add nothing at all.
    parts = {
        "TERM": term,
        "VICTIM": f"{rng.integers(1, rows)}u",
        "COUNT": f"{count}u",
        "SENTINELS": str(sentinels).lower(),
        "STORE": "out[row] += sum / 64" if in_place else "out[row] = sum",
    }
    code = SHADER
    for name, text in parts.items():
        code = code.replace(name, text)
    host = f"""
        SHAPE = {rows}, {count}
        def bindings(p, rng):
            a, b = (({data}).astype("f4") for _ in "ab")
            return {{"a": a, "b": b, "out": (abs(a).mean(1) if {in_place} else 0 * a[:, 0])}}
        def workgroups(p): return (SHAPE[0],)
        def {"expected" if is_expected else "model"}(p, inputs):
            a, b = inputs["a"].astype("f8"), inputs["b"].astype("f8")
            out = ({formula}).sum(1)
            out = inputs["out"] + out / 64 if {in_place} else out
            if {sentinels}: out[0] = 1e30
            return {{"out": out}}
        def centred(rng):
            x = rng.standard_normal(SHAPE)
            return x - x.mean(1, keepdims=True)
    """
    records = check(kernel(code, host), way=range(6))
    found = dict(zip(RIGHT + WRONG, (each.status for each in records), strict=True))
    wanted = dict.fromkeys(RIGHT, "ok") | dict.fromkeys(WRONG, "wrong")
    assert found == wanted, [each.reason for each in records]


def elementwise(kernel, check, ways, data, expected=None, element="f32", start="0 * x"):
    """The status of each way to get `y` from `x`, with `out` as `y` was."""
    cases = "".join(f"case {n}: {{ out[i] = {way}; }}" for n, way in enumerate(ways))
    code = f"""
        {"enable f16;" if element == "f16" else ""}
        override way = 0u;
        @group(0) @binding(0) var<storage> a: array<{element}>;
        @group(0) @binding(1) var<storage, read_write> out: array<{element}>;
        @compute @workgroup_size(64) fn main(@builtin(global_invocation_id) id: vec3u) {{
            let i = id.x;
            let x = a[i];
            switch way {{ {cases} default: {{}} }}
        }}"""
    host = f"""
        N = 1 << 16
        def bindings(p, rng):
            x = np.asarray({data}, "{"f2" if element == "f16" else "f4"}")
            return {{"a": x, "out": np.asarray({start}, x.dtype)}}
        def workgroups(p): return (N // 64,)
        def {"expected" if expected else "model"}(p, inputs):
            x, out = inputs["a"].astype("f8"), inputs["out"].astype("f8")
            return {{"out": {expected}}}
    """
    records = check(kernel(code, host), way=range(len(ways)))
    return " ".join(each.status for each in records)


@pytest.mark.parametrize("expected", [None, "out - 1e-6 * x"])
def test_a_change_in_place_is_held_to_its_own_size(kernel, check, expected):
    ways = ["out[i] - 1e-6 * x", "fma(-1e-6, x, out[i])", "out[i] - 0.9e-6 * x", "out[i]"]
    normal = "rng.standard_normal(N)"
    found = elementwise(kernel, check, ways, normal, expected, start=normal)
    assert found == "ok ok wrong wrong"


@pytest.mark.parametrize("share", [0.001, 0.6, 0.99])
@pytest.mark.parametrize("huge", ["1e30", "1e20 * x", "bitcast<f32>(0x7f800000 + i / 0x100000)"])
def test_huge_values_leave_the_rest_checked(kernel, check, huge, share):
    ways = [f"select({way}, {huge}, x < {share})" for way in ("x / 3", "x * (1.0 / 3)", "x / 3.01")]
    assert elementwise(kernel, check, ways, "rng.random(N)") == "ok ok wrong"


def test_they_do_so_without_float_inputs_too(kernel, check):
    ways = [f"select(1e20 * f32(i), sin(f32(i)) * {k}, i % 100 == 0)" for k in (1, 1.0000001, 1.01)]
    assert elementwise(kernel, check, ways, "np.zeros(N)") == "ok ok wrong"


def test_small_values_among_large_ones_are_checked(kernel, check):
    ways = ["3 * x", "x + x + x", "select(3 * x, 0.0, x < 1e-7)"]
    data = "10 ** rng.uniform(-8, 8, N)"
    assert elementwise(kernel, check, ways, data, "3 * x") == "ok ok wrong"


def test_each_component_has_its_own_scale(kernel, check):
    wave = "vec2(1e6, 1e-7) * sin(vec2f(f32(i) / 1000))"
    ways = [wave, f"{wave} * 1.0000001", f"{wave} * vec2(1, 1.01)"]
    found = elementwise(kernel, check, ways, "np.zeros(2 * N)", element="vec2f")
    assert found == "ok ok wrong"


def test_terms_that_cancel_against_a_constant(kernel, check):
    ways = ["x * (1 + tanh(x))", "2 * x / (1 + exp(-2 * x))", "x * (1 + tanh(1.001 * x))"]
    for expected in (None, "2 * x / (1 + np.exp(-2 * x))"):
        found = elementwise(kernel, check, ways, "3 * rng.standard_normal(N)", expected)
        assert found == "ok ok wrong"


def test_a_value_on_a_threshold_may_fall_either_way(kernel, check):
    ways = [f"select(1.0, 100.0, x * {factor} > 0.3)" for factor in (1.0, 1.00002, 1.01)]
    assert elementwise(kernel, check, ways, "rng.uniform(0, 0.6, N)") == "ok ok wrong"


def test_steps_and_chaos_do_not_widen_the_tolerance(kernel, check):
    ways = ["floor(x * 255)", "round(x * 255)"]
    assert elementwise(kernel, check, ways, "rng.random(N)") == "ok wrong"
    ways = ["fract(sin(x * 9871.3) * 43758.5)", "0.5"]
    assert elementwise(kernel, check, ways, "rng.random(N)") == "ok wrong"


def test_half_precision(kernel, check, pool):
    if "shader-f16" not in pool.device.features:
        pytest.skip("this lavapipe has no f16")
    ways = ["x * x - x", "x * (x - 1)", "x * (x - 1.1)"]
    found = elementwise(kernel, check, ways, "rng.uniform(0, 3, N)", "x * x - x", "f16")
    assert found == "ok ok wrong"


def test_a_small_change_of_an_input_is_held_to_its_own_size_too(kernel, check):
    ways = ["x + 1e-3 * sin(f32(i))", "fma(1e-3, sin(f32(i)), x)", "x", "x - 1e-3 * sin(f32(i))"]
    assert elementwise(kernel, check, ways, "rng.uniform(100, 200, N)") == "ok ok wrong wrong"


def test_a_difference_of_large_inputs_gets_only_their_last_bits(kernel, check):
    ways = ["(a[i ^ 1] - x) * 1000", "a[i ^ 1] * 1000 - x * 1000", "(a[i ^ 1] - x) * 1100", "0"]
    assert elementwise(kernel, check, ways, "3600 + rng.random(N) / 20") == "ok ok wrong wrong"


def test_copies_and_whole_numbers_must_be_exact(kernel, check):
    ways = ["a[i ^ 1]", "a[i ^ select(1u, 3u, i == 40000)]"]
    assert elementwise(kernel, check, ways, "1 + np.arange(N) * 1e-6") == "ok wrong"
    ways = ["f32(1000000 + i) + 0 * x", "f32(1000000 + (i | 1))"]
    assert elementwise(kernel, check, ways, "rng.random(N)") == "ok wrong"


def test_values_exactly_on_a_threshold_must_fall_the_right_way(kernel, check):
    ways = [f"select(0.5, 100.5, x {sign} 0.3)" for sign in (">", ">=")]
    data = "np.where(np.arange(N) < 40, 0.3, rng.random(N))"
    assert elementwise(kernel, check, ways, data) == "ok wrong"


def test_floats_that_are_added_by_compare_exchange(kernel, check):
    code = """
        override way = 0u;
        @group(0) @binding(0) var<storage> a: array<f32>;
        @group(0) @binding(1) var<storage, read_write> sums: array<atomic<u32>>;
        @compute @workgroup_size(1) fn main(@builtin(workgroup_id) id: vec3u) {
            let i = select(id.x, 999 - id.x, way == 1);
            if way == 2 && i == 7 { return; }
            loop {
                let old = atomicLoad(&sums[i % 4]);
                let sum = bitcast<u32>(bitcast<f32>(old) + a[i]);
                if atomicCompareExchangeWeak(&sums[i % 4], old, sum).exchanged { break; }
            }
        }"""
    host = """
        def bindings(p, rng): return {"a": rng.random(1000, "f4"), "sums": np.zeros(4, "u4")}
        def workgroups(p): return (1000,)
        def expected(p, inputs): return {"sums": inputs["a"].reshape(-1, 4).sum(0, "f8")}
    """
    records = check(kernel(code, host), way=range(3))
    assert [each.status for each in records] == ["ok", "ok", "wrong"]
