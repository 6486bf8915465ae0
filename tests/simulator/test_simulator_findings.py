"""Values that do not matter, other schedules and subgroup sizes, and the allowance of work."""

import numpy as np
import order_kernels
import pytest
from simulated import findings, kernel, run

import tint_py

pytestmark = pytest.mark.filterwarnings("error", "ignore::tint_py.RunWarning")

TILE = "var<workgroup> s: array<u32, 8>; var<workgroup> t: array<vec2u, 8>;"
HELPERS = """struct Pair { a: u32, b: u32 } var<private> kept: u32;
    fn second(a: u32, b: u32) -> u32 { if b > 3 { return b; } return b + 0; }
    fn put(p: ptr<function, u32>, x: u32) { *p = x; }""".replace("\n", " ")


def found(body, declarations=TILE + HELPERS, size=8, **keywords):
    return findings(kernel(body, size, declarations), {"data": np.zeros(256, "u4")}, **keywords)


def codes(*arguments, **keywords):
    return [finding.code for finding in found(*arguments, **keywords)]


@pytest.mark.parametrize(
    "use",
    [
        "data[i] = select(0u, x, i > 0);",
        "if i > 0 { data[i] = x; }",
        "data[i] = x * u32(i > 0) + (x & (0 - u32(i > 0)));",
        "data[i] = dot(vec2(x, 1), vec2(i, 1));",
        "let big = x > 3; if i > 0 && big { data[i] = 1; } if big || i == 0 { data[i] = 2; }",
        "data[i] = (vec3(x, i, 1) + 1).yz.x + Pair(x, 2).b + array(x, 1)[1];",
        "data[i] = second(x, i);",
        "var y = x; if i == 0 { y = 0; } data[i] = y;",
        "var a: array<u32, 3>; a[i % 2] = x; data[i] = a[1];",
        "var y = 0u; put(&y, x); put(&y, 1); data[i] = y;",
        "t[i] = vec2(x, 1); workgroupBarrier(); data[i] = t[0].y + t[1].x;",
        "data[i] = select(0, 8 / x, false);",
        "var y = x; for (var k = 0; k < 2; k++) { y = s[k]; data[i] = y; }",
    ],
)
def test_a_stray_read_that_does_not_matter(use):
    assert "bounds" not in codes(f"let x = s[i - 1];\n{use}")


@pytest.mark.parametrize(
    ("use", "how"),
    [
        ("data[i] = select(0u, x, i < 5);", "is stored"),
        ("data[i] = select(1u, 2u, x > 0);", "is stored"),
        ("data[i] = x * x;", "is stored"),
        ("data[i] = u32(bitcast<f32>(x) * f32(i > 0));", "is stored"),
        ("data[i] = u32(mix(1.0, bitcast<f32>(x), f32(i > 0)));", "is stored"),
        ("data[i] = u32(fma(bitcast<f32>(x), f32(i), 1));", "is stored"),
        ("data[i] = u32(dot(vec2(bitcast<f32>(x), 1), vec2(f32(i), 1)));", "is stored"),
        ("data[i] = u32(select(f32(x), 1 / f32(i), i > 9) + log(f32(i)));", "is stored"),
        (
            "data[i] = u32(length(vec2(f32(x), 1)) + (mat2x2(f32(x), 0, 0, 1) * vec2(1)).x);",
            "is stored",
        ),
        ("data[i] = second(i, x) * 0 + 1; data[i] = Pair(1, x).b;", "is stored"),
        ("var a: array<u32, 3>; a[i % 2] = x; data[i] = a[0];", "is stored"),
        ("var y = 0u; put(&y, x); kept = y; data[i] = kept;", "is stored"),
        ("t[i].y = x; workgroupBarrier(); if i == 5 { data[i] = t[0].y; }", "is stored"),
        ("data[i] = u32(i < 4 && s[i] + x > 0);", "is stored"),
        ("_ = s[x];", "is used as an index"),
        ("if x > 0 { return; }", "decides a branch"),
        ("switch x { default {} }", "decides a branch"),
        ("loop { continuing { break if x == 0; } }", "decides a branch"),
    ],
)
def test_a_stray_read_that_matters_shows_both_places(use, how):
    (error,) = found(f"let x = s[i - 1];\n{use}")
    assert (error.code, error.line) == ("bounds", 4)
    assert "index 4294967295 is out of bounds for 's'" in error.message
    if "second" not in use:
        assert (error.notes[0].line, error.notes[0].message) == (5, f"the value {how} here")


def test_the_finding_names_the_read_that_mattered():
    body = "for (var k = -1; k < 2; k++) { data[i] += select(0, s[i32(i) + k], i32(i) + k >= 0); }"
    (error,) = found(body)
    assert error.message.startswith("index 8 is") and error.message.endswith("(7, 0, 0)")


def test_a_stray_texel_and_a_stray_result():
    program = tint_py.load("""@group(0) @binding(0) var t: texture_2d<f32>;
        fn f(x: i32, end: i32) -> f32 { return select(0, textureLoad(t, vec2(x), 0).r, x < end); }
        fn g(p: ptr<function, u32>, i: u32) { *p = array(1u, 2u)[i]; }""")
    bindings = {"t": np.ones((2, 2), "f4")}
    assert program.call("f", [1, 2], 2, bindings=bindings).tolist() == [1, 0]
    with pytest.raises(tint_py.RunError, match=r"texel \(2, 2\) is out of bounds"):
        program.call("f", [1, 2], 3, bindings=bindings)
    with pytest.raises(tint_py.RunError, match="index 2"):
        program.call("g", np.zeros(2, "u4"), [1, 2])


def test_ignore_lifts_one_kind():
    body = "data[0] = s[i - 1] / i;"
    assert set(codes(body)) == {"bounds", "race"}
    assert codes(body, ignore=["bounds"]) == ["race", "zero-division"]
    assert codes(body, ignore="race") == ["bounds"]
    with pytest.raises(ValueError, match="no finding 'bound' to ignore"):
        found(body, ignore=["bound"])


# Other schedules.


def order_findings(body, **keywords):
    arrays = {"out": np.zeros(256, "u4"), "g": np.zeros(600, "u4")}
    return findings(order_kernels.source(body), arrays, workgroups=4, **keywords), arrays


@pytest.mark.parametrize("name", order_kernels.WRONG)
def test_an_order_that_matters(name):
    body, lines, remedy = order_kernels.WRONG[name]
    errors, arrays = order_findings(body)
    assert {error.code for error in errors} == {"order"}
    pairs = [{e.line - order_kernels.FIRST_LINE for e in (each, each.notes[0])} for each in errors]
    assert remedy in errors[pairs.index(lines)].notes[1].message
    none, in_lockstep = order_findings(body, ignore=["order"])
    assert none == []
    np.testing.assert_equal(arrays, in_lockstep)


@pytest.mark.parametrize("name", order_kernels.RIGHT)
def test_a_right_use_of_atomics(name):
    errors, arrays = order_findings(order_kernels.RIGHT[name])
    assert errors == []
    if "look-back" in name:
        assert arrays["out"].tolist() == list(range(256))


def test_a_given_subgroup_size_keeps_its_invocations_in_step():
    body = order_kernels.WRONG["rank in lockstep"][0]
    assert order_findings(body, subgroup_size=32)[0] == []
    assert order_findings(body, subgroup_size=8)[0][0].code == "order"


# Subgroups.


def with_subgroups(body, size=64):
    source = kernel(body, size, "enable subgroups;")
    inputs = "@builtin(subgroup_size) n: u32, @builtin(subgroup_invocation_id) lane: u32,"
    return source.replace("main(", "main(" + inputs)


def subgroup_findings(body, size=64, **keywords):
    return findings(with_subgroups(body, size), {"data": np.zeros(256, "u4")}, **keywords)


def test_a_reduction_that_shuffles_by_16():
    body = """var sum = i; for (var d = 16u; d > 0; d /= 2) { sum += subgroupShuffleDown(sum, d); }
        if lane == 0 { data[i] = sum; }"""
    assert subgroup_findings(body, subgroup_size=32) == []
    for size in (8, None):
        (error,) = subgroup_findings(body, subgroup_size=size)
        assert (error.code, error.notes[0].line) == ("undefined", 5)
        assert error.message.endswith(f"at subgroup size {size or 4}")


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("data[i] = subgroupShuffleUp(i, 1);", "reads lane -1, which a subgroup of 32 does not"),
        ("data[i] = subgroupBroadcast(i, 5);", "reads lane 5, which a subgroup of 4 does not"),
        ("data[i] = subgroupShuffle(i, n - 1);", "reads lane 127, which is not active"),
        ("data[i] = subgroupAdd(subgroupShuffleDown(i, 1)) * u32(lane == 0);", "reads lane 32"),
    ],
)
def test_a_missing_lane_that_matters(body, message):
    (error,) = subgroup_findings(body)
    assert (error.code, message in error.message) == ("undefined", True)


def test_a_distance_that_differs_between_lanes():
    source = with_subgroups("data[i] = subgroupShuffleXor(i, lane % 2);")
    source = "diagnostic(off, subgroup_uniformity);" + source
    (error,) = findings(source, {"data": np.zeros(64, "u4")})
    assert "is given both 0 and 1 within one subgroup" in error.message


def test_a_missing_lane_gives_what_the_spirv_does():
    data = np.zeros(16, "u4")
    body = "data[i] = subgroupShuffleUp(i + 1, 2); data[8 + i] = subgroupShuffle(i, lane + 1);"
    run(with_subgroups(body, 8), data, subgroup_size=4, ignore=["undefined"])
    assert data.tolist() == [0, 0, 1, 2, 0, 0, 5, 6, 1, 2, 3, 0, 5, 6, 7, 4]


@pytest.mark.parametrize(
    "body",
    [
        """var x = 1u;
        for (var d = 1u; d < n; d *= 2) { x += select(0, subgroupShuffleUp(x, d), lane >= d); }
        data[i] = x - lane;""",
        "data[i] = subgroupExclusiveAdd(subgroupShuffleDown(0u, 1)) * u32(lane < 4);",
    ],
)
def test_a_kernel_that_suits_every_size(body):
    assert subgroup_findings(body) == []


def test_results_that_depend_on_the_size():
    data = np.zeros(64, "u4")
    with pytest.warns(tint_py.RunWarning, match="'data' gets other values .* at subgroup size 4"):
        (warning,) = run(with_subgroups("data[i] = subgroupAdd(1u);"), data).warnings
    assert (warning.code, warning.severity, set(data)) == ("subgroup-size", "warning", {32})


def test_rounding_is_no_difference_between_sizes():
    source = """enable subgroups; var<workgroup> parts: array<f32, 64>;
        @group(0) @binding(0) var<storage, read_write> sum: f32;
        @compute @workgroup_size(256) fn main(@builtin(local_invocation_index) l: u32,
            @builtin(subgroup_id) id: u32, @builtin(num_subgroups) count: u32) {
            let part = subgroupAdd(sin(f32(l)) + 0.1);
            if subgroupElect() { parts[id] = part; }
            workgroupBarrier();
            if l == 0 { for (var k = 0u; k < count; k++) { sum += parts[k]; } }
        }"""
    assert findings(source, {"sum": np.zeros(1, "f4")}) == []
    (error, *_) = findings(source.replace("f32, 64", "f32, 8"), {"sum": np.zeros(1, "f4")})
    assert error.code == "bounds" and error.message.endswith("at subgroup size 4")


# Work.


@pytest.mark.parametrize(
    "body",
    [
        "for (var a = 0; a < 40; a++) { for (var b = 0; b < 100; b++) { data[i]++; } }",
        "var k = i; while k < 4000 * (local + 1) { k += local + 1; }",
        "var k = 4000; loop { if k == 0 || data[i] > 0 { return; } continuing { k--; } }",
        "for (var t = 0.0; t < 40 && data[i] == 0; t += 0.01) { kept = second(0, i); }",
    ],
)
def test_a_counted_loop_runs_to_its_end(body):
    assert found(body, max_work=0.02) == []


@pytest.mark.parametrize(
    "body",
    [
        "loop { if i > 8 { break; } }",
        "for (var k = 5u; k >= 0; k--) {}",
        "for (var k = 0u; k < data[i] - 1; k++) {}",
        "for (var k = 0u; k < 10; k += data[i]) {\nfor (var b = 0; b < 200; b++) {} }",
    ],
)
def test_an_endless_loop_spends_its_allowance(body):
    (error,) = found(body, max_work=0.02, checks=False)
    assert (error.code, error.line) == ("work", 4)
    assert "this loop did not end within the allowance of about 0.02 seconds'" in error.message


def test_calls_spend_it_too():
    chain = "fn f0() { kept++; }" + "".join(
        f"fn f{n + 1}() {{ f{n}(); f{n}(); }}" for n in range(40)
    )
    (error,) = found("f40();", "var<private> kept: u32;" + chain, max_work=0.02)
    assert (error.code, error.message[:21]) == ("work", "the calls did not end")


def test_the_allowance_can_be_raised():
    body = "var x = 1u; loop { x = x * 5 % 8191; if !bool(x - 1) { break; } }"
    assert codes(body, max_work=0.005) == ["work"]
    for more in ({"max_work": 1}, {"ignore": ["work"]}):
        assert found(body, **{"max_work": 0.005} | more) == []


def test_a_loop_that_invocations_steadily_leave_runs_to_its_end():
    body = order_kernels.RIGHT["float sum by compare-exchange"]
    assert order_findings(body, max_work=0.01)[0] == []
