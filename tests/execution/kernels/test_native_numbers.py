"""Wide and narrow numbers and their atomics on the device, against Python's own arithmetic."""

import itertools
import math

import numpy as np
import pytest
from random_programs import ARITHMETIC, arithmetic, bits, wrap
from random_programs import Type as Scalar

import tint_py

INTEGERS = ["i64", "u64", "i16", "u16"]
DIRECTIVES = "enable wgpu_int16, f16;"
BY_WORD = pytest.mark.not_for("hlsl", reason="DXC's SPIR-V stores and measures whole words")


def dtype(scalar):
    return np.dtype(f"{scalar[0]}{bits(scalar) // 8}")


def edges(scalar):
    top = 2 ** (bits(scalar) - 1)
    numbers = [0, 1, 3, -1, -7, top - 1, top, top + 1, top >> 7, 0x1234_5678_9ABC_DEF0]
    return [wrap(scalar, number) for number in numbers]


def spelled(scalar, value):
    if scalar[0] == "f":
        return f"{scalar}({float(value).hex()})"
    return f"{scalar}({value % 2**64}lu)"


@pytest.fixture
def evaluate(compute):
    """Each expression of `a` and `b`, for each pair of values: a list of rows."""

    def run(scalar, pairs, result, expressions):
        body = "".join(f"results[id.x][{i}] = {e};" for i, e in enumerate(expressions))
        source = f"""{DIRECTIVES}
            @group(0) @binding(0) var<storage> pairs: array<vec2<{scalar}>>;
            @group(0) @binding(1)
            var<storage, read_write> results: array<array<{result}, {len(expressions)}>>;
            @compute @workgroup_size(1) fn main(@builtin(workgroup_id) id: vec3u) {{
                let a = pairs[id.x].x; let b = pairs[id.x].y; {body}
            }}"""
        results = np.zeros((len(pairs), len(expressions)), dtype(result))
        given = np.array(pairs, dtype(scalar))
        return compute(source, given, results, workgroups=(len(pairs), 1, 1), dialect="wgpu")[
            1
        ].tolist()

    return run


def fold(scalar, pairs, expression):
    """The same, as constants."""
    lines = [
        f"const c{i} = " + expression.format(a=spelled(scalar, a), b=spelled(scalar, b)) + ";"
        for i, (a, b) in enumerate(pairs)
    ]
    reflection = tint_py.reflect(DIRECTIVES + "".join(lines), dialect="wgpu")
    return [constant.value for constant in reflection.constants.values()]


@pytest.mark.parametrize("scalar", INTEGERS)
def test_integer_operators(evaluate, scalar):
    pairs = list(itertools.product(edges(scalar), repeat=2))
    expressions = [f"a {s} u32(b)" if s in ("<<", ">>") else f"a {s} b" for s in ARITHMETIC]
    functions = [arithmetic(symbol, Scalar(scalar)) for symbol in ARITHMETIC]
    expected = [[wrap(scalar, f(a, b)) for f in functions] for a, b in pairs]
    assert evaluate(scalar, pairs, scalar, expressions) == expected
    for column, symbol in enumerate("+-*"):
        assert fold(scalar, pairs, f"{{a}} {symbol} {{b}}") == [row[column] for row in expected]


@pytest.mark.parametrize("scalar", INTEGERS)
def test_integer_functions(evaluate, scalar):
    width, pairs = bits(scalar), list(itertools.product(edges(scalar), repeat=2))

    def digits(x):
        return f"{x % 2**width:0{width}b}"

    def field(a, offset, count):
        text = digits(a)[::-1][offset : offset + count][::-1]
        return int(text or "0", 2) - (2 ** len(text) if scalar[0] == "i" and text[:1] == "1" else 0)

    functions = {
        "abs({a})": lambda a, b: abs(a),
        "min({a}, {b})": min,
        "max({a}, {b})": max,
        "dot(vec2({a}, {b}), vec2({b}, 3))": lambda a, b: a * b + b * 3,
        "countOneBits({a})": lambda a, b: digits(a).count("1"),
        "countLeadingZeros({a})": lambda a, b: (digits(a) + "1").index("1"),
        "countTrailingZeros({a})": lambda a, b: (digits(a)[::-1] + "1").index("1"),
        "firstLeadingBit({a})": lambda a, b: (~a if a < 0 else a).bit_length() - 1,
        "firstTrailingBit({a})": lambda a, b: digits(a)[::-1].find("1"),
        "reverseBits(vec2({a}, {b})).y": lambda a, b: int(digits(b)[::-1], 2),
        "extractBits({a}, 4, 9)": lambda a, b: field(a, 4, 9),
        "insertBits({a}, {b}, 4, 9)": lambda a, b: a & ~0x1FF0 | b << 4 & 0x1FF0,
    }
    for expression, function in functions.items():
        assert fold(scalar, pairs, expression) == [wrap(scalar, function(*p)) for p in pairs]
    functions |= {
        "extractBits({a}, 3, u32({b}))": lambda a, b: field(a, 3, b % 2**32),
        "extractBits({a}, u32({b}), 99)": lambda a, b: field(a, b % 2**32, 99),
        "insertBits({a}, ~{a}, 0, u32({b}))": lambda a, b: a ^ 2 ** min(b % 2**32, width) - 1,
    }
    expected = [[wrap(scalar, f(*pair)) for f in functions.values()] for pair in pairs]
    assert evaluate(scalar, pairs, scalar, [e.format(a="a", b="b") for e in functions]) == expected


@pytest.mark.parametrize("source", [*INTEGERS, "i32", "u32"])
def test_conversions_extend_by_the_sources_sign(evaluate, source):
    targets = [*INTEGERS, "i32", "u32"]
    pairs = [(value, 0) for value in edges(source)]
    expected = [[wrap("i64", wrap(target, a)) for target in targets] for a, _ in pairs]
    assert evaluate(source, pairs, "i64", [f"i64({t}(a))" for t in targets]) == expected
    for column, target in enumerate(targets):
        assert fold(source, pairs, f"i64({target}({{a}}))") == [row[column] for row in expected]


@pytest.mark.parametrize(
    ("source", "target", "low", "high"),
    [
        ("f32", "i64", -(2**63), 2**63 - 2**39),
        ("f64", "i64", -(2**63), 2**63 - 1024),
        ("f64", "u64", 0, 2**64 - 2048),
        ("f64", "i32", -(2**31), 2**31 - 1),
        pytest.param("f32", "i16", -(2**15), 2**15 - 1, marks=BY_WORD),
        pytest.param("f32", "u16", 0, 2**16 - 1, marks=BY_WORD),
    ],
)
def test_floats_saturate(evaluate, source, target, low, high):
    pairs = [(-(2.0**100), 0), (2.0**100, 0), (7.75, 0)]
    assert evaluate(source, pairs, target, [f"{target}(a)"]) == [[low], [high], [7]]
    assert fold(source, pairs, target + "({a})") == [low, high, 7]


def test_a_wide_integer_is_rounded_once():
    assert fold("u64", [(2**63 + 2**39 + 1, 0)], "f32({a})") == [2.0**63 + 2.0**40]


def test_doubles(evaluate):
    pairs = [(1e300, 3.0), (1 + 2.0**-52, 1.0), (-2.5, 0.1), (2.0**-1000, -7.0)]
    functions = {
        "{a} + {b}": lambda a, b: a + b,
        "{a} - {b}": lambda a, b: a - b,
        "{a} * {b}": lambda a, b: a * b,
        "{a} / {b}": lambda a, b: a / b,
        "sqrt(abs(-{a}))": lambda a, b: math.sqrt(abs(a)),
        "floor({a})": lambda a, b: math.floor(a),
        "max({a}, {b})": max,
        "(mat2x2({a}, 0, 0, {b}) * vec2(1, 2)).y": lambda a, b: 2 * b,
        "bitcast<f64>(bitcast<u64>({a}) + 1)": lambda a, b: math.nextafter(a, a * math.inf),
    }
    expected = [[f(*pair) for f in functions.values()] for pair in pairs]
    assert evaluate("f64", pairs, "f64", [e.format(a="a", b="b") for e in functions]) == expected
    for column, expression in enumerate(functions):
        assert fold("f64", pairs, expression) == [row[column] for row in expected]


@pytest.mark.parametrize("scalar", INTEGERS)
@pytest.mark.finds("bounds")
def test_an_index_is_clamped_at_its_full_width(evaluate, scalar):
    indices = [wrap(scalar, n) for n in (0, 1, 2, 3, -1, 2**32, 2**32 + 1, 1 - 2**32, 2**63)]
    expected = [[[10, 20, 30][i if 0 <= i < 3 else 2]] * 2 for i in indices]
    expressions = ["array(10, 20, 30)[a]", "vec3(10, 20, 30)[a]"]
    assert evaluate(scalar, [(i, 0) for i in indices], "i32", expressions) == expected


@pytest.mark.parametrize(
    "scalar", [pytest.param(s, marks=[BY_WORD] * (bits(s) == 16)) for s in [*INTEGERS, "f64"]]
)
def test_buffers_that_are_declared_as_words(compute, scalar):
    """A uniform with a stride that Vulkan forbids, and a view."""
    source = f"""enable wgpu_int16;
        @group(0) @binding(0) var<uniform> given: array<{scalar}, 7>;
        @group(0) @binding(1) var<storage, read_write> bytes: buffer<64>;
        @compute @workgroup_size(7) fn main(@builtin(local_invocation_index) i: u32) {{
            bufferView<array<{scalar}>>(&bytes, 0)[6 - i] = given[i];
        }}"""
    given = np.array(edges(scalar.replace("f", "i"))[3:], dtype(scalar))
    blank = np.zeros(64 // given.itemsize, given.dtype)
    _, actual = compute(source, given, blank, uniform=[0], dialect="wgpu")
    assert actual.tolist() == given[::-1].tolist() + [0] * (len(blank) - 7)


@pytest.mark.parametrize("space", ["storage", "workgroup"])
@pytest.mark.parametrize("scalar", ["i64", "u64"])
def test_64_bit_atomics(compute, scalar, space):
    values = edges(scalar)[2:]
    folds = {
        "Add": sum(values),
        "Sub": -sum(values),
        "Max": max(0, *values),
        "Min": min(0, *values),
        "Or": np.bitwise_or.reduce(np.array(values, object)),
        "Xor": np.bitwise_xor.reduce(np.array(values, object)),
    }
    declaration = (
        "var<workgroup>"
        if space == "workgroup"
        else "@group(0) @binding(2) var<storage, read_write>"
    )
    source = f"""
        @group(0) @binding(0) var<storage> values: array<{scalar}>;
        @group(0) @binding(1) var<storage, read_write> results: array<{scalar}, 8>;
        {declaration} a: array<atomic<{scalar}>, 8>;
        @compute @workgroup_size(8) fn main(@builtin(local_invocation_index) i: u32) {{
            {"".join(f"atomic{name}(&a[{n}], values[i]);" for n, name in enumerate(folds))}
            if i == 0 {{
                atomicStore(&a[6], values[7]);
                atomicAnd(&a[6], values[3]);
                let old = atomicExchange(&a[7], values[5]);
                while !atomicCompareExchangeWeak(&a[7], values[5], old + values[7]).exchanged {{}}
            }}
            storageBarrier();
            workgroupBarrier();
            results[i] = atomicLoad(&a[i]);
        }}"""
    blank = np.zeros(8, dtype(scalar))
    actual = compute(source, np.array(values, blank.dtype), blank, blank, dialect="wgpu")[1]
    expected = [*folds.values(), values[7] & values[3], values[7]]
    assert actual.tolist() == [wrap(scalar, value) for value in expected]


@pytest.mark.parametrize("scalar", INTEGERS)
def test_subgroups(compute, scalar):
    source = f"""{DIRECTIVES}
        @group(0) @binding(0) var<storage, read_write> a: array<vec2<{scalar}>>;
        @compute @workgroup_size(4) fn main(@builtin(local_invocation_index) i: u32) {{
            a[i] = vec2(subgroupAdd(a[i].x), subgroupMax(a[i].y));
        }}"""
    values = edges(scalar)[-4:]
    (actual,) = compute(source, np.array([[v, v] for v in values], dtype(scalar)), dialect="wgpu")
    assert actual.tolist() == [[wrap(scalar, sum(values)), max(values)]] * 4


def test_float_atomics(compute, device):
    device.need("VK_EXT_shader_atomic_float")
    source = """
        @group(0) @binding(0) var<storage, read_write> a: array<atomic<f32>, 5>;
        @compute @workgroup_size(16) fn main(@builtin(local_invocation_index) i: u32) {
            atomicAdd(&a[0], f32(i) / 4);
            atomicSub(&a[1], 0.5);
            if i == 0 { atomicStore(&a[3], atomicExchange(&a[2], -1.5) + atomicLoad(&a[4])); }
        }"""
    (actual,) = compute(source, np.float32([1, 2, 3, 4, 5]), dialect="wgpu")
    assert actual.tolist() == [31, -6, -1.5, 8, 5]


def test_what_naga_lets_pass(compute):
    source = """
        struct S { a: atomic<u32>, b: array<atomic<i32>, 2>, infinity: f32, ballot: u32 }
        @group(0) @binding(0) var<storage, read_write> s: S;
        @compute @workgroup_size(1) fn main() {
            s.a = 5;
            s.a += 2;
            s.b[1]++;
            s.b[0] = i32(s.a) * 3;
            s.infinity = -bitcast<f32>(0x7f800000u);
            subgroupBarrier();
            s.ballot = subgroupBallot().x;
        }"""
    (actual,) = compute(source, np.uint32([0, 0, 8, 0, 0]), dialect="wgpu")
    assert actual.tolist() == [7, 21, 9, 0xFF80_0000, 1]
