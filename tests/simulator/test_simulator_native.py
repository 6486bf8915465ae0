"""The native dialects in the simulator, against values from Python's integers and from NumPy."""

import itertools
import re

import numpy as np
import pytest

import tint_py

pytestmark = pytest.mark.filterwarnings("error", "ignore::tint_py.RunWarning")


def load(source, dialect="wgpu"):
    return tint_py.load(source, dialect=dialect)


def compute(declarations, body, size=8, dialect="wgpu"):
    """Each `BIND` stands for the next binding. `l` is the local index."""
    slots = itertools.count()
    declarations = re.sub("BIND", lambda _: f"@group(0) @binding({next(slots)})", declarations)
    entry = f"@compute @workgroup_size({size}) fn main(@builtin(local_invocation_index) l: u32)"
    return load(f"{declarations}\n{entry} {{\n{body} }}", dialect)


def codes(program, bindings, **keywords):
    try:
        return [warning.code for warning in program.run(bindings, **keywords).warnings]
    except tint_py.RunError as error:
        return [finding.code for finding in error.diagnostics]


@pytest.mark.parametrize("type", ["i16", "u16", "i64", "u64"])
def test_integers_at_their_edges(type):
    bits, is_signed = int(type[1:]), type[0] == "i"
    dtype, mask = np.dtype(f"{type[0]}{bits // 8}"), (1 << bits) - 1
    least, greatest = int(np.iinfo(dtype).min), int(np.iinfo(dtype).max)

    def wrap(number):
        return (number - least & mask) + least

    def quotient(a, b):
        return abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1) if b else a

    def field(a, n):
        count = min(9, bits - min(n, bits))
        part = a >> n & (1 << count) - 1
        return part - (part >> count - 1 << count) if is_signed and count else part

    expected = {
        "a + b": lambda a, b, n: a + b,
        "a * b - b": lambda a, b, n: a * b - b,
        "a / b": lambda a, b, n: quotient(a, b),
        "a % b": lambda a, b, n: a - b * quotient(a, b) if b else 0,
        "a << n": lambda a, b, n: a << n % bits,
        "a >> n": lambda a, b, n: a >> n % bits,
        "max(abs(a), b)": lambda a, b, n: max(wrap(abs(a)), b),
        "dot(vec2(a, b), vec2(b, 3))": lambda a, b, n: a * b + 3 * b,
        "countOneBits(a)": lambda a, b, n: (a & mask).bit_count(),
        "countLeadingZeros(a)": lambda a, b, n: bits - (a & mask).bit_length(),
        "countTrailingZeros(a)": lambda a, b, n: (a & -a).bit_length() - 1 if a else bits,
        "firstLeadingBit(a)": lambda a, b, n: (~a if a < 0 else a).bit_length() - 1,
        "firstTrailingBit(a)": lambda a, b, n: (a & -a).bit_length() - 1,
        "reverseBits(a)": lambda a, b, n: int(f"{a & mask:0{bits}b}"[::-1], 2),
        "extractBits(a, n, 9u)": lambda a, b, n: field(a, n),
        "insertBits(a, b, n, 9u)": lambda a, b, n: a & ~(511 << n) | (b & 511) << n,
        f"{type}(i32(a))": lambda a, b, n: (a + 2**31) % 2**32 - 2**31,
    }
    edges = [0, 1, 7, wrap(-1), least, greatest, greatest - 1, greatest // 3]
    cases = list(itertools.product(edges, edges, [0, 5, bits - 1, bits, 70]))
    a, b, n = (np.array(column, t) for column, t in zip(zip(*cases), (dtype, dtype, "u4")))  # noqa: B905
    for text, function in expected.items():
        source = (
            f"enable wgpu_int16; fn f(a: {type}, b: {type}, n: u32) -> {type} {{ return {text}; }}"
        )
        result = load(source).call("f", a, b, n)
        assert result.dtype == dtype
        assert result.tolist() == [wrap(function(*case)) for case in cases], text


def test_doubles_and_conversions():
    program = load("""fn third(x: f64) -> f64 {
            return length(mat2x2(x, 0, 0, x) * vec2(1.0lf, 0)) / 3;
        }
        fn from_single(x: f32) -> i64 { return i64(x); }
        fn from_double(x: f64) -> vec2<u64> { return vec2(u64(i64(x)), bitcast<u64>(x)); }""")
    assert program.call("third", [1, 1e100]).tolist() == [1 / 3, 1e100 / 3]
    assert program.call("from_single", [1e30, -1e30, -2.5]).tolist() == [
        2**63 - 2**39,
        -(2**63),
        -2,
    ]
    assert program.call("from_double", 2.0**100).tolist() == [2**63 - 1024, 1123 << 52]


def test_wide_and_narrow_members_in_a_buffer():
    program = compute(
        """enable wgpu_int16; struct S { a: u16, b: vec3<f64>, c: i64, d: i16 }
        BIND var<storage, read_write> s: array<S>;""",
        "s[u64(l)] = S(s[l].a + 1, s[l].b.zyx, s[l].c << 40, -s[l].d);",
        size=2,
    )
    layout = {
        "names": list("abcd"),
        "formats": ["u2", "3f8", "i8", "i2"],
        "offsets": [0, 32, 56, 64],
    }
    s = np.array([(65535, (1, 2, 3), -3, 5)] * 2, np.dtype(layout | {"itemsize": 96}))
    program.run({"s": s.view("u1")})
    assert [s[name][1].tolist() for name in "abcd"] == [0, [3, 2, 1], -3 << 40, -5]


def test_64_bit_atomics():
    program = compute(
        """BIND var<storage, read_write> g: array<atomic<u64>>; var<workgroup> least: atomic<i64>;
        BIND var<storage, read_write> found: array<u64>;""",
        """found[l] = atomicAdd(&g[0], 1lu << 40);
        atomicMax(&g[1], u64(l) << 61); atomicMin(&least, -i64(l) << 35);
        let tried = atomicCompareExchangeWeak(&g[2], 1lu << 50, 1lu << 51);
        if tried.exchanged { atomicSub(&g[3], 1lu); }
        atomicXor(&g[4], u64(workgroupUniformLoad(&least)) * u64(l == 0));""",
    )
    g, found = np.array([5, 0, 1 << 50, 0, 0], "u8"), np.zeros(8, "u8")
    assert codes(program, {"g": g, "found": found}) == []
    assert g.tolist() == [5 + (8 << 40), 7 << 61, 1 << 51, 2**64 - 1, 2**64 - (7 << 35)]
    assert sorted(found.tolist()) == [5 + (n << 40) for n in range(8)]


def test_float_atomics_round_at_each_turn():
    program = compute(
        """BIND var<storage, read_write> g: array<atomic<f32>>;
        BIND var<storage, read_write> found: array<f32>;""",
        "found[l] = atomicAdd(&g[l % 2], 1.0); atomicSub(&g[2], 0.25);",
    )
    g, found = np.array([2**24, 0.5, 0], "f4"), np.zeros(8, "f4")
    program.run({"g": g, "found": found})
    assert g.tolist() == [2**24, 4.5, -2]
    assert found[1::2].tolist() == [0.5, 1.5, 2.5, 3.5] and set(found[::2]) == {2**24}


def test_texture_atomics():
    declarations = """BIND var counts: texture_storage_2d<r32sint, atomic>;
        BIND var wide: texture_storage_2d_array<r64uint, atomic>;"""
    body = """textureAtomicAdd(counts, vec2(l % 2, 0), -i32(l));
        textureAtomicOr(counts, vec2(0, 1), 1 << l);
        textureAtomicMax(wide, vec2(0), l % 2, u64(l) << 60);"""
    bindings = {"counts": np.zeros((2, 2), "i4"), "wide": np.zeros((2, 1, 1), "u8")}
    assert codes(compute(declarations, body), bindings) == []
    assert bindings["counts"].tolist() == [[-12, -16], [255, 0]]
    assert bindings["wide"].ravel().tolist() == [6 << 60, 7 << 60]
    assert codes(compute(declarations, body + "_ = textureLoad(counts, vec2(0));"), bindings) == [
        "race"
    ]
    assert codes(compute(declarations, "textureAtomicMin(counts, vec2(l), 0);"), bindings) == [
        "bounds"
    ]


def test_a_subgroup_barrier_orders_one_subgroup():
    declarations = (
        "BIND var<storage, read_write> out: array<u32>; var<workgroup> s: array<u32, 16>;"
    )
    body = """for (var k = 0u; k < 3; k++) {
        s[l] = l + k; subgroupBarrier(); out[l] = s[l ^ FAR]; subgroupBarrier(); }"""
    out = np.zeros(16, "u4")
    assert codes(compute(declarations, body.replace("FAR", "3"), 16), {"out": out}) == []
    assert out.tolist() == [(n ^ 3) + 2 for n in range(16)]
    further = compute(declarations, body.replace("FAR", "4"), 16)
    assert codes(further, {"out": out}, subgroup_size=8) == []
    with pytest.raises(tint_py.RunError, match=r"\(0, 0, 0\) reads it, .* \(4, 0, 0\) .* size 4"):
        further.run({"out": out})
    once = compute(declarations, body.replace("FAR]; subgroupBarrier()", "1]"), 16)
    assert codes(once, {"out": out}) == ["race"]


def test_binding_arrays_of_buffers():
    declarations = """struct Items { count: atomic<u32>, items: array<u32> }
        struct Scale { by: u32 }
        BIND var<storage, read_write> lists: binding_array<Items>;
        BIND var<uniform> scales: binding_array<Scale, 4>;"""
    body = """let list = &lists[l % 3]; atomicAdd(&list.count, 1u);
        list.items[l / 3] = arrayLength(&list.items) * scales[l % 2].by;"""
    lists = [np.zeros(1 + length, "u4") for length in (3, 4, 2)]
    bindings = {"lists": lists, "scales": [{"by": 1}, {"by": 10}]}
    assert codes(compute(declarations, body), bindings) == []
    assert [each.tolist() for each in lists] == [[3, 3, 30, 3], [3, 40, 4, 40, 0], [2, 2, 20]]
    with pytest.raises(tint_py.RunError, match=r"data race on 'lists\[0\].items\[0\]'"):
        compute(declarations, body.replace("l / 3", "0")).run(bindings)
    with pytest.raises(tint_py.RunError, match="out of bounds for 'scales', whose length is 2"):
        compute(declarations, body.replace("l % 2", "l")).run(bindings)
    with pytest.raises(ValueError, match="a list of 1 to 4 bindings, not 5"):
        compute(declarations, body).run(bindings | {"scales": [{"by": 1}] * 5})
    with pytest.raises(TypeError, match="needs a list of bindings"):
        compute(declarations, body).run(bindings | {"lists": lists[0]})


def test_binding_arrays_of_textures_and_samplers():
    program = load(
        """@group(0) @binding(0) var images: binding_array<texture_2d<f32>>;
        @group(0) @binding(1) var samplers: binding_array<sampler, 2>;
        fn look(t: texture_2d<f32>, s: sampler) -> f32 { return textureSample(t, s, vec2(0.5)).r; }
        @fragment fn main(@builtin(position) at: vec4f) -> @location(0) vec4f {
            let image = u32(at.x);
            let size = vec2f(textureDimensions(images[image]));
            return vec4(look(images[image], samplers[u32(at.y)]), size, 0);
        }"""
    )
    images = [np.array([[0.0, 2]]), np.array([[4.0], [8]]), np.array([[16.0]])]
    frame = program.draw({"images": images, "samplers": [{}, {"filter": "linear"}]}, size=(3, 2))
    assert frame.color[..., 0].tolist() == [[2, 8, 16], [1, 6, 16]]
    assert frame.color[0, :, 1:3].tolist() == [[2, 1], [1, 2], [1, 1]]


def test_cooperative_matrices():
    program = load(
        """enable wgpu_cooperative_matrix;
        @group(0) @binding(0) var<storage> a: array<f32>;
        @group(0) @binding(1) var<storage, read_write> c: array<f32>;
        var<private> zero: coop_mat8x8<f32, C>;
        @compute @workgroup_size(64)
        fn main(@builtin(workgroup_id) group: vec3u, @builtin(subgroup_id) id: u32) {
            let tile = (group.x * 2 + id) * 64;
            let left = coopLoadT<coop_mat8x8<f32, A>>(&a[tile]);
            let right = coopLoad<coop_mat8x8<f32, B>>(&a[1], 9);
            let before = coopLoadT<coop_mat8x8<f32, C>>(&c[tile], 8);
            coopStore(coopMultiplyAdd(left, right, before * 2) - before + zero, &c[tile], 8);
        }"""
    )
    a, c = np.random.default_rng(0).integers(-9, 9, (2, 6, 8, 8)).astype("f4")
    expected = a @ a.ravel()[1:73].reshape(8, 9)[:, :8].T + c
    assert codes(program, {"a": a, "c": c}, workgroups=3) == []
    np.testing.assert_array_equal(c, expected.swapaxes(1, 2))
    assert set(codes(program, {"a": a, "c": c}, workgroups=4)) == {"bounds"}


DAWN = "enable f16; enable chromium_experimental_subgroup_matrix;"


def test_subgroup_matrices_of_halves_through_workgroup_memory():
    declarations = f"""{DAWN} BIND var<storage> a: array<f16>;
        var<workgroup> tile: array<vec2h, 32>;
        BIND var<storage, read_write> c: array<f32>;"""
    body = """tile[l] = vec2(a[2 * l], a[2 * l + 1]); workgroupBarrier();
        let left = subgroupMatrixLoad<subgroup_matrix_left<f16, 8, 4>, row_major>(&tile, 0, 4);
        let right = subgroupMatrixLoad<subgroup_matrix_right<f16, 2, 8>, col_major>(&tile, 16, 4);
        var sums = array(subgroup_matrix_result<f32, 2, 4>(1),
            subgroup_matrix_result<f32, 2, 4>());
        sums[1] = subgroupMatrixMultiplyAccumulate(left, right, sums[0]);
        subgroupMatrixStore<row_major>(&c, 0, subgroupMatrixScalarMultiply(sums[1], 0.5), 2);"""
    a, c = np.arange(48, dtype="f2"), np.zeros((4, 2), "f4")  # Its last 16 would be out of bounds.
    assert codes(compute(declarations, body, 32, "dawn"), {"a": a, "c": c}, trace=0) == []
    rows = a.astype("f8").reshape(6, 8)
    np.testing.assert_array_equal(c, (rows[:4] @ rows[4:].T + 1) / 2)
    assert codes(compute(declarations, body, 32, "dawn"), {"a": a[:46], "c": c}) == ["bounds"]
    racy = compute(declarations, body.replace("workgroupBarrier();", ""), 32, "dawn")
    assert set(codes(racy, {"a": a, "c": c})) == {"race"}


def test_subgroup_matrices_of_bytes_by_the_deprecated_signatures():
    declarations = f"""{DAWN} BIND var<storage> a: array<i32>;
        BIND var<storage, read_write> c: array<i32>;"""
    body = """let left = subgroupMatrixLoad<subgroup_matrix_left<i8, 8, 8>>(&a, 0, false, 8);
        let right = subgroupMatrixLoad<subgroup_matrix_right<i8, 8, 8>>(&a, 64, true, 8);
        let product = subgroupMatrixMultiply<i32>(left, subgroupMatrixScalarAdd(right, 300));
        subgroupMatrixStore(&c, 0, product, false, 8);"""
    a, c = np.random.default_rng(0).integers(-128, 128, (2, 8, 8), "i1"), np.zeros((8, 8), "i4")
    compute(declarations, body, 32, "dawn").run({"a": a.view("u1"), "c": c})
    np.testing.assert_array_equal(c, a[0].astype(int) @ (a[1] + np.int8(127)).astype(int).T)


def test_barycentrics():
    program = load("""
        @vertex fn v(@location(0) at: vec4f) -> @builtin(position) vec4f { return at; }
        @fragment fn f(@builtin(barycentric_no_perspective) flat: vec3f,
            @builtin(barycentric) b: vec3f) -> @location(0) vec4f { return vec4(flat, b.y); }""")
    corners = [[-1, 1, 0, 1], [6, 2, 0, 2], [-1, -3, 0, 1]]
    color = program.draw(size=(1, 1), vertices={0: corners}).color[0, 0]
    np.testing.assert_allclose(color, [0.5, 0.25, 0.25, 1 / 7], 1e-6)


def test_a_ray_query_is_refused_by_name():
    program = compute(
        "enable wgpu_ray_query; BIND var scene: acceleration_structure;",
        "var query: ray_query; rayQueryInitialize(&query, scene, RayDesc());",
    )
    with pytest.raises(
        tint_py.CompileError, match=r"3:5: error: a ray query \('ray_query'\) is not"
    ):
        program.run()
