"""An array that is given to the simulator means its values."""

import array
import tracemalloc

import numpy as np
import pytest
from command_line import call, save

import tint_py

PAIR = "struct Pair { a: f32, b: vec2u }"


def program(type, body, declarations=PAIR):
    return tint_py.load(f"""{declarations}
        @group(0) @binding(0) var<storage, read_write> data: {type};
        @group(0) @binding(1) var<storage, read_write> out: array<f32>;
        @compute @workgroup_size(1) fn m(@builtin(workgroup_id) id: vec3u) {{
            let i = id.x; {body}
        }}""")


DOUBLES = program("array<f32>", "data[i] *= 2;")


def read(type, expression, given, count=3):
    out = np.zeros(count, np.float32)
    program(type, f"out[i] = f32({expression});").run({"data": given, "out": out}, workgroups=count)
    return out.tolist()


class WithArray:
    def __init__(self, values, copies=False):
        self.values, self.copies = values, copies

    def __array__(self, dtype=None, copy=None):
        return self.values.copy() if self.copies else self.values


class WithDlpack:
    def __init__(self, values):
        self.values = values

    def __dlpack__(self, **keywords):
        return self.values.__dlpack__(**keywords)

    def __dlpack_device__(self):
        return self.values.__dlpack_device__()


@pytest.mark.parametrize("dtype", ["f8", "f4", "f2", ">f4", "i4", "i8", "u2"])
@pytest.mark.parametrize("step", [1, 2])
def test_results_come_back_in_the_arrays_own_dtype(dtype, step):
    values = np.repeat([1, 2, 3], step).astype(dtype)[::step]
    DOUBLES.run({"data": values}, workgroups=3)
    assert (values.tolist(), values.dtype) == ([2, 4, 6], np.dtype(dtype))


@pytest.mark.parametrize(
    ("type", "expression", "given", "expected"),
    [
        ("array<vec3f>", "data[i].x", np.arange(12, dtype="f4").reshape(4, 3), [0, 3, 6]),
        ("array<vec3f>", "data[i].x", np.arange(12, dtype="f4"), [0, 4, 8]),  # Raw memory.
        ("array<vec2f>", "data[i].y", np.arange(8.0).reshape(2, 2, 2), [1, 3, 5]),
        ("array<f32>", "data[i]", np.arange(4.0).reshape(2, 2).T, [0, 2, 1]),
        ("array<u32>", "data[i]", np.array([True, False, True]), [1, 0, 1]),
        ("array<atomic<i32>>", "atomicLoad(&data[i])", np.array([-1, 0, 1]), [-1, 0, 1]),
        ("mat4x4f", "data[1][i]", np.eye(4), [0, 1, 0]),
        ("mat3x3f", "data[i][0]", np.arange(9, dtype="f4").reshape(3, 3), [0, 3, 6]),
        ("array<f32>", "arrayLength(&data)", [1, 2.5], [2, 2, 2]),
        ("array<f32>", "data[i]", array.array("d", [1, 2, 3]), [1, 2, 3]),
        ("array<f32>", "data[i]", memoryview(np.arange(3.0)), [0, 1, 2]),
        ("array<f32>", "data[i]", WithArray(np.arange(3.0), copies=True), [0, 1, 2]),
        ("array<f32>", "data[i]", WithDlpack(np.arange(3.0)), [0, 1, 2]),
        ("array<f32>", "data[i]", np.arange(3, dtype="f4").tobytes(), [0, 1, 2]),
        ("array<Pair>", "data[i].b.y", [{"a": 0, "b": [0, n]} for n in (5, 6, 7)], [5, 6, 7]),
        ("array<Pair>", "data[i].a", {"a": [1, 2, 3], "b": np.zeros((3, 2))}, [1, 2, 3]),
    ],
)
def test_values_are_laid_out_as_the_type_needs(type, expression, given, expected):
    assert read(type, expression, given) == expected


def test_a_structured_array_goes_by_its_names():
    pairs = np.array([([1, 2], 0.1), ([3, 4], 0.2)], [("b", "u2", 2), ("a", "f8")])
    program("array<Pair>", "data[i].b += 10;").run({"data": pairs}, workgroups=2)
    assert (pairs["b"].tolist(), pairs["a"].tolist()) == ([[11, 12], [13, 14]], [0.1, 0.2])


@pytest.mark.parametrize(
    ("type", "expression", "given", "message"),
    [
        ("array<u32>", "data[i]", np.array([1, -1]), "-1, which is no 'u32'"),
        ("array<i32>", "data[i]", np.array([1.5]), "1.5, which is no 'i32'"),
        ("array<i32>", "data[i]", np.array([2**31], "u4"), "which is no 'i32'"),
        ("array<f32>", "data[i]", np.array([2**24 + 1]), "which is no 'f32'"),
        ("array<f32>", "data[i]", np.array([1e300]), "which is no 'f32'"),
        ("array<vec3f>", "data[i].x", np.zeros((4, 4), "f4"), r"shape \(n, 3\)"),
        ("array<vec3f>", "data[i].x", np.zeros(12), r"shape \(n, 3\)"),
        ("array<f32, 4>", "data[i]", np.zeros(5), r"shape \(4,\)"),
        ("Pair", "data.a", np.zeros(4, "f4"), "the fields a, b"),
        ("Pair", "data.a", {"a": 1, "b": [1, 2], "B": 3}, "no member 'B': did you mean 'b'"),
        ("array<Pair>", "data[i].a", {"a": [1], "b": np.zeros((3, 2))}, "differ in length"),
        ("array<f32>", "data[i]", [], "too small"),
        ("buffer", "bufferLength(&data)", np.zeros(4), "uint8"),
    ],
)
def test_what_does_not_fit_is_refused(type, expression, given, message):
    with pytest.raises((ValueError, TypeError), match=message):
        read(type, expression, given)


@pytest.mark.parametrize("given", [[1.0], WithArray(np.ones(1), copies=True), bytes(4)])
def test_what_would_lose_the_results_is_refused(given):
    with pytest.raises(ValueError, match="needs a writable array"):
        DOUBLES.run({"data": given})


def test_results_reach_any_object_that_shares_its_memory():
    wrapped, plain = WithArray(np.ones(1)), array.array("d", [4])
    DOUBLES.run({"data": wrapped}), DOUBLES.run({"data": plain})
    assert (wrapped.values[0], plain[0]) == (2, 8)


def test_an_array_that_cannot_hold_the_results_is_refused_and_left_alone():
    values = np.array([2, 3])
    with pytest.raises(ValueError, match=r"wrote 1\.5 to 'data', which an array of int64"):
        program("array<f32>", "data[i] /= 2;").run({"data": values}, workgroups=2)
    with pytest.raises(ValueError, match="cannot hold"):
        tint_py.load("fn f(p: ptr<function, f32>) { *p /= 2; }").call("f", values)
    assert values.tolist() == [2, 3]


@pytest.mark.parametrize("type", ["array<vec4f>", "array<Pair>", "array<mat3x3f>"])
def test_the_exact_layout_is_not_copied(type):
    shader = program(type, "data[i] = data[1];")
    values = shader.reflect().bindings["data"].type.zeros(1 << 20)
    shader.run({"data": values[:2]})
    tracemalloc.start()
    shader.run({"data": values})
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < values.nbytes // 8


def test_warnings_also_go_through_pythons():
    divides = tint_py.load("fn f(n: i32) -> i32 { return 7 / n; }")
    with pytest.warns(tint_py.RunWarning, match="division by zero") as caught:
        assert divides.call("f", 0) == 7
    assert (caught[0].filename, caught[0].message.diagnostic.line) == (__file__, 1)
    with pytest.warns(tint_py.RunWarning, match="an infinity"):
        DOUBLES.run({"data": np.float32([3e38])})


def test_webgpus_limit_on_workgroups_holds(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    save({"k.wgsl": "@compute @workgroup_size(1) fn m() {}"})
    call("k.wgsl --run 65535")
    assert "at most 65,535 workgroups" in call("k.wgsl --run 1,70000", 1).stderr
