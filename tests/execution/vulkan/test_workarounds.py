"""Each row of the table of workarounds: the instructions that it leaves, and what they compute."""

import re

import numpy as np
import pytest
import render_wgpu
import support
from listing import STORAGE, UNIFORM, WORKGROUP, Listing
from render_scene import Buffer, Dispatch

import tint_py
from tint_py.transform.vulkan.workarounds.table import WORKAROUNDS


def result_of(expression, declarations="", **options):
    store = Listing(f"var result = {expression};", declarations, **options).find("Store")[-1]
    return store.removeprefix("Store(result, ")[:-1]


# The table.


def test_the_manual_repeats_the_table():
    page = (support.ROOT / "docs" / "drivers.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| `(\w+)` \| (\S+) \| (.*?) \| (.*?) \| .*? \| (.*?) \|$", page, re.M)
    assert sorted(rows) == sorted(
        (w.name, f"`{w.vendor}`" if w.vendor else "Always", w.pattern, w.harm, w.source)
        for w in WORKAROUNDS
    )


@pytest.mark.parametrize("row", WORKAROUNDS, ids=lambda row: row.name)
def test_each_row_is_made_somewhere_and_tested(row):
    assert row.rewrite or (support.ROOT / "tint_py" / row.made_in).is_file()
    assert f"test_{row.name}" in globals()


def test_an_unknown_vendor_is_refused_with_the_list():
    with pytest.raises(
        ValueError, match="qualcomm, arm, amd, intel, samsung, imagination, all or none"
    ):
        tint_py.compile("", workarounds=["amd", "nvidia"])


def test_every_workaround_is_on_unless_they_are_narrowed():
    source = """@fragment fn main(@location(0) v: vec2f) -> @location(0) vec2f {
        return min(-v, v);  // The negation is for AMD, and the minimum for Qualcomm.
    }"""
    default, all, none, empty, some = [
        tint_py.compile(source, **options).spirv
        for options in [{}, *[{"workarounds": names} for names in ("all", "none", [], ["amd"])]]
    ]
    assert default == all and none == empty and len({all, none, some}) == 3


# Always.


def test_count_down():
    stores = Listing("while io.i > 0 {}").find("Store")
    assert stores[:3] == [
        "Store(iterations_low, 4294967295)",
        "Store(iterations_high, 4294967295)",
        "Store(iterations_low, ISub(Load(iterations_low), 1))",
    ]


def signed_arithmetic(body):
    pattern = r"Op(?:I(?:Add|Sub|Mul)|ShiftLeftLogical|SNegate) %(?:v\d)?int .*|SAbs"
    return re.findall(pattern, Listing(body).text)


@pytest.mark.parametrize(
    "expression",
    "i+i i-1 2*i i<<u -i abs(i) v+i v*v -v abs(v) v<<vec3(u) i%i dot(v,v) dot4I8Packed(u,u)".split()
    + ["(i & 0x7fffffff) + 1", "(i & 0xffff) << 16", "(i & 7) - i", "(i & 0xffff) * 0x10000"],
)
def test_unsigned_arithmetic(expression):
    assert not signed_arithmetic(f"var result = {expression};")


@pytest.mark.parametrize(
    "loop",
    [
        "for (var k = i; k != 8; k++) {}",
        "for (var k = 0; k <= i; k++) {}",
        "var k = i; loop { let next = k + 1; if k >= 8 { break; } k = next; }",
    ],
)
def test_a_counter_that_may_overflow_is_unsigned(loop):
    assert not signed_arithmetic(loop)


def test_signs_change_only_where_they_must():
    assert result_of("u32(i * i + 3)") == "IAdd(IMul(Bitcast(i), Bitcast(i)), 3)"
    assert result_of("abs(i)") == "SMax(i, Bitcast(ISub(0, Bitcast(i))))"
    assert result_of("(i & 7) * 2 - 20") == "ISub(IMul(BitwiseAnd(i, 7), 2), 20)"
    assert not Listing("for (var k = i; k < io.i; k++) {}").find("Bitcast")


@pytest.mark.parametrize("path", ["m[u].x", "m[i][u]", "m[1][u]", "v[u]"])
def test_immediate_indices(path):
    declarations = "struct S { v: vec4f, m: mat4x4f } var<immediate> x: S;"
    indices = Listing(f"io.f = x.{path};", declarations).indices("x")
    assert indices and all(index.isdigit() for index in indices)


def test_unique_names():
    text = tint_py.compile("""
        struct V { @builtin(position) at: vec4f, @location(0) uv: vec2f, @location(1) uv_1: f32 }
        @vertex fn a(@location(0) uv: vec2f, @location(1) normal: vec3f) -> V { return V(); }
        @fragment fn b(in: V) {}""").spvasm
    variables = re.findall(r"(%\w+) = OpVariable", text)
    names = [name for id, name in re.findall(r'OpName (%\w+) "(.*)"', text) if id in variables]
    assert len(set(names)) == len(names) == len(variables)
    assert {"uv", "uv_1", "normal", "at"} <= set(names)


def test_scalar_quantize():
    text = Listing("var result = quantizeToF16(vec3(f));").text
    assert re.findall(r"OpQuantizeToF16 (%\w+)", text) == ["%float"] * 3


LAST_LANE = "ISub(Load(subgroup_size_copy), 1)"
LANE = "Load(subgroup_invocation_id_copy)"


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("subgroupShuffle(f, u)", f"GroupNonUniformShuffle(3, f, BitwiseAnd(u, {LAST_LANE}))"),
        (
            "subgroupShuffleXor(f, 8)",
            f"GroupNonUniformShuffleXor(3, f, BitwiseAnd(8, {LAST_LANE}))",
        ),
        ("subgroupBroadcast(f, 4)", f"GroupNonUniformShuffle(3, f, BitwiseAnd(4, {LAST_LANE}))"),
        ("subgroupBroadcast(f, 3)", "GroupNonUniformBroadcast(3, f, 3)"),
        (
            "subgroupShuffleUp(f, u)",
            f"Select(ULessThanEqual(u, {LANE}), GroupNonUniformShuffleUp(3, f, u), 0)",
        ),
        (
            "subgroupShuffleDown(f, 1)",
            f"Select(ULessThan(1, ISub(Load(subgroup_size_copy), {LANE})), "
            "GroupNonUniformShuffleDown(3, f, 1), 0)",
        ),
    ],
)
def test_existing_lanes(expression, expected):
    assert result_of(expression) == expected


@pytest.mark.parametrize(("version", "target"), [("1.3", "vulkan1.1"), ("1.4", "vulkan1.1spv1.4")])
def test_each_entry_point_that_shuffles_has_the_size_once(version, target):
    source = """enable subgroups;
        fn shuffle() -> f32 { return subgroupShuffle(1.0, 9); }
        @fragment fn a() -> @location(0) f32 { return shuffle(); }
        @compute @workgroup_size(1) fn b(@builtin(subgroup_size) size: u32) { _ = shuffle(); }
        @compute @workgroup_size(1) fn c() {}"""
    module = tint_py.compile(source, spirv_version=version)
    support.assert_valid(module.spirv, target)
    assert module.spvasm.count("BuiltIn SubgroupSize") == 2


@pytest.mark.parametrize("path", ["v[u].y", "v[1][u]", "m[u].y", "m[0][0]", "n[u][u]"])
def test_uniform_components(path):
    declarations = f"struct S {{ v: array<vec4f, 2>, m: mat2x4f, n: mat3x3f }} {UNIFORM} x: S;"
    assert "Uniform %float" not in Listing(f"io.f = x.{path};", declarations).text


@pytest.mark.parametrize(
    "type", ["mat2x3f", "array<mat4x3f, 9>", "S", "array<S, 2>", "mat3x3h", "array<mat2x3h, 2>"]
)
def test_uniform_matrices(type):
    declarations = f"struct S {{ a: f32, @size(64) m: mat3x3f, b: f32 }} {UNIFORM} x: {type};"
    text = Listing("var result = x;", declarations).text
    assert "MatrixStride" not in text and "Uniform %mat" not in text


def test_nan_min_max():
    found = Listing("io.f = min(f, 1) + max(f, 2) + clamp(f, 3, 4) + saturate(f);").text
    assert re.findall(r"\b[FN](?:Min|Max|Clamp)\b", found) == ["NMin", "NMax", "NClamp", "NClamp"]


@pytest.mark.parametrize(
    ("barrier", "coherent"),
    [("workgroup", []), ("storage", ["%buffer"]), ("texture", ["%image"])],
)
def test_sparing_coherent(barrier, coherent):
    text = tint_py.compile(f"""
        @group(0) @binding(0) var<storage, read_write> buffer: u32;
        @group(0) @binding(1) var image: texture_storage_2d<r32uint, read_write>;
        @group(0) @binding(2) var<storage> read_only: u32;
        @group(0) @binding(3) var<storage, read_write> elsewhere: u32;
        fn wait() {{ {barrier}Barrier(); }}
        fn write() {{ buffer = textureLoad(image, vec2()).x + read_only; }}
        @compute @workgroup_size(2) fn a() {{ write(); wait(); }}
        @compute @workgroup_size(2) fn b() {{ write(); elsewhere = 1; }}""").spvasm
    assert re.findall(r"OpDecorate (%\w+) Coherent", text) == coherent


def test_bare_default():
    text = Listing("switch i { case 1, default { io.u = 1; } case 2 { io.u = 2; } }").text
    assert re.search(r"OpSwitch %i %\w+ 2 %\w+\n", text)


def test_constant_culling():
    text = tint_py.compile(support.EXAMPLES / "native" / "meshlets.wgsl", dialect="wgpu").spvasm
    pointers = re.findall(r"(%\w+) = OpAccessChain %\w+ %is_culled\w* ", text)
    stored = [re.search(rf"OpStore {pointer} (%\w+)", text)[1] for pointer in pointers]
    assert stored == ["%false", "%true"]


def test_bool_vector_logic():
    text = Listing("io.v = vec3i(((v > v.yzx) & (v < v.zxy)) | (v == v.xxx)) / v;").text
    assert not re.search(r"OpLogical(And|Or) %v", text)


def test_wgpu_runs_what_it_once_refused_or_got_wrong():
    spirv = tint_py.compile("""
        @group(0) @binding(0) var<storage, read_write> v: array<vec4i, 4>;
        @compute @workgroup_size(1) fn main() {
            v[2] = v[0] / v[1];
            for (var i = 0; i < 4; i++) {
                switch i { case 1, default { v[3][i] = 7; } case 2 { v[3][i] = 8; } }
            }
        }""").spirv
    least = -(2**31)
    data = Buffer(np.int32([[7, -7, 5, least], [2, 2, 0, -1], [0] * 4, [0] * 4]))
    result = render_wgpu.run([Dispatch(spirv, groups=[[data]])])[data]
    assert result[2:].tolist() == [[3, -3, 5, least], [7, 7, 8, 7]]


# For one vendor.


def assert_avoided(vendor, pattern, body, declarations=""):
    """The pattern is in the default module, but not in this vendor's."""
    assert re.search(pattern, Listing(body, declarations).text)
    for vendors in ([vendor], ["all"]):
        assert not re.search(pattern, Listing(body, declarations, workarounds=vendors).text)


@pytest.mark.parametrize(
    "expression",
    ["min(w, w.yx)", "max(w, w.yx)", "clamp(w, w, w)", "saturate(w)", "vec2i(w)", "abs(v)"]
    + ["smoothstep(w, w, w)", "pack2x16unorm(w)"],
)
def test_scalar_min_max(expression):
    body = f"let w = vec2(f); var result = {expression};"
    pattern = r"OpExtInst %v\w+ %\w+ [NSU](Min|Max|Clamp)"
    assert_avoided("qualcomm", pattern, body)
    assert re.search(pattern, Listing(body, workarounds=["arm", "amd", "intel"]).text)


@pytest.mark.parametrize("type", ["mat2x2f", "array<mat2x2f, 2>", "S"])
def test_matrix_arguments(type):
    declarations = f"struct S {{ m: mat2x2f }} fn g(a: f32, x: {type}) {{ var y = x; }}"
    pattern = r"OpFunctionParameter %(mat|_arr|S)"
    assert_avoided("qualcomm", pattern, f"g(f, {type}());", declarations)


@pytest.mark.parametrize("kind", ["snorm", "unorm"])
def test_normalized_bytes(kind):
    assert_avoided("arm", "norm4x8", f"io.u = pack4x8{kind}(unpack4x8{kind}(u));")


@pytest.mark.parametrize("type", ["f32", "f16"])
@pytest.mark.parametrize(
    "expression", ["abs(x)", "-x", "-vec2(x)", "abs(vec3(x))", "length(x)", "distance(x, 1)"]
)
def test_sign_bits(type, expression):
    body = f"let x = {type}(f); var result = {expression};"
    assert_avoided("amd", "FAbs|FNegate|Length|Distance", body)


def test_nested_reductions():
    body = "let inner = subgroupMax(i); io.i = subgroupMin(subgroupMin(inner));"
    assert_avoided("amd", "OpGroupNonUniformSMin", body)
    assert Listing(body, workarounds=["amd"]).find("Store")[0].endswith(", inner)")


def test_half_saturate():
    assert_avoided("intel", "NClamp", "var result = saturate(vec2h(f16(f)));")


def test_workgroup_atomic_stores():
    declarations = f"{WORKGROUP} x: atomic<i32>;"  # Zeroing it is a store too.
    assert_avoided("samsung", "OpAtomicStore", "atomicStore(&x, i);", declarations)
    assert Listing("atomicStore(&io.t, u);", workarounds=["samsung"]).find("AtomicStore")


@pytest.mark.parametrize("expression", ["u == 0", "0 == u", "vec2(u) == vec2()", "9 / u"])
def test_unsigned_zero_test(expression):
    assert_avoided("samsung", "OpIEqual", f"var result = {expression};")


@pytest.mark.parametrize(
    "body",
    [
        "switch i { case -9, 1000000 { io.u = 1; } default { break; } }",
        "loop { switch u { case 1 { if i > 0 { break; } continue; } default { return; } } }",
        "io.i = early(i); workgroupBarrier();",  # Merging returns makes a switch.
    ],
)
def test_switches_as_ifs(body):
    early = "fn early(k: i32) -> i32 { if k == 0 { return 1; } return 2; }"
    assert_avoided("imagination", "OpSwitch", body, early)


def test_a_switch_may_have_more_cases_than_ifs_can_nest():
    cases = "".join(f"case {n} {{ io.u = {n}; }}" for n in range(1100))
    listing = Listing(f"switch u {{ {cases} default {{}} }}", workarounds=["imagination"])
    assert len(listing.find("Store")) == 1100


# Results.

VALUES = {
    "pack4x8snorm(vec4(-2, -0.5, 0.5, 1) * one)": 0x7F40C181,
    "pack4x8unorm(vec4(-2, 0.1, 0.5, 2) * one)": 0xFF801A00,
    "u32(dot(unpack4x8snorm(0x7f80ff00 * u32(one)), vec4(1, -127, -10, 100)) + 0.5)": 111,
    "u32(dot(unpack4x8unorm(0xff330100 * u32(one)), vec4(1, 255, 10, 100)) + 0.5)": 103,
    "bitcast<u32>(-(one - 1))": 0x8000_0000,
    "u32(abs(-3 * one) + distance(one, 11) + f32(length(-f16(one) * 100)))": 113,
    "u32(dot(saturate(vec3h(-1, 0.5, 9) * f16(one)), vec3(1, 10, 100)))": 105,
    "u32(corner(Holder(mat2x2(one, 2, 3, 4))))": 4,
    "u32(constants.m[u32(one)].z + constants.m[0][u32(one)] * 100)": 106,
    "u32(columns.m[u32(one)][u32(one)] + (columns.m * vec2(one, 10)).z * 100)": 6205,
    "u32(dot(subgroupBroadcast(vec3h(f16(lane), 2, 3), 1), vec3(1, 10, 100)))": 321,
    "subgroupMin(subgroupMax(lane & 3))": 3,
    "subgroupShuffle(lane, 0xff00 + 2 * u32(one))": 2,
    "subgroupShuffleUp(7u, 1)": 0,
    "subgroupShuffleDown(7u, 1)": 7,
    "subgroupShuffleDown(7u, 0xffffffff * u32(one))": 0,
    "u32(abs(i32(one) << 31))": 0x8000_0000,
}


@pytest.mark.parametrize("workarounds", [[], ["all"]], ids=["default", "all"])
def test_no_result_changes(compute, workarounds):
    source = f"""enable f16, subgroups;
        struct Holder {{ m: mat2x2f }}
        struct Columns {{ m: mat2x3f }}
        @group(0) @binding(0) var<uniform> columns: Columns;
        {STORAGE} results: array<u32, {len(VALUES)}>;
        var<immediate> constants: Columns;
        fn corner(h: Holder) -> f32 {{ return h.m[1].y; }}
        @compute @workgroup_size(4) fn main(@builtin(subgroup_invocation_id) lane: u32) {{
            let one = columns.m[0].y;
            let all = array({", ".join(VALUES)});
            if lane == 0 {{ results = all; }}
        }}"""
    numbers = np.arange(8, dtype=np.float32)
    arrays = [numbers, np.zeros(len(VALUES), np.uint32)]
    options = {"uniform": [0], "immediate": numbers.tobytes(), "workarounds": workarounds}
    _, results = compute(source, *arrays, **options)
    assert dict(zip(VALUES, results.tolist(), strict=True)) == VALUES
