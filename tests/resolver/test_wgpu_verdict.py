"""Where the `wgpu` dialect and WGSL part: what naga lacks, and what it lets pass."""

import operator
import random

import numpy as np
import pytest
import support

import tint_py
from tint_py.resolver.portability.wgpu_gaps import GAPS

CODE = "wgpu.unsupported"
SLOT = "@group(0) @binding(0)"


def body(statements, declarations=""):
    return f"""{declarations} var<private> v: vec4f; var<private> u: u32;
        @fragment fn main() {{ {statements} }}"""


def kernel(size, parameters=""):
    return f"@compute @workgroup_size({size}) fn main({parameters}) {{}}"


def gaps(source):
    return [each for each in tint_py.validate(source, dialect="wgpu") if each.code == CODE]


# By construct: a shader that naga 30 refuses, and its portable twin, which naga takes.
PAIRS = {
    "enable subgroups": ("enable subgroups;", body("_ = subgroupAdd(u);")),
    "enable subgroup_size_control": ("enable subgroup_size_control;", ""),
    "enable atomic_vec2u_min_max": ("enable atomic_vec2u_min_max;", ""),
    "requires subgroup_id": ("requires subgroup_id;", "requires pointer_composite_access;"),
    "binding array with no directive": (
        f"{SLOT} var t: binding_array<sampler, 2>;",
        f"enable wgpu_binding_array; {SLOT} var t: binding_array<sampler, 2>;",
    ),
    "swizzle_assignment": (body("v.rgb *= 0.5;"), body("v.r *= v.gb.x;")),
    "uniform_buffer_standard_layout": (
        f"{SLOT} var<uniform> a: array<f32, 4>;",
        f"{SLOT} var<uniform> a: array<vec3f, 4>;",
    ),
    "linear_indexing": (
        kernel(1, "@builtin(global_invocation_index) i: u32"),
        kernel(1, "@builtin(local_invocation_index) i: u32"),
    ),
    "fragment_depth": (
        "@fragment fn f() -> @builtin(frag_depth, less) f32 { return 1; }",
        "@fragment fn f() -> @builtin(frag_depth) f32 { return 1; }",
    ),
    "buffer_view": (f"{SLOT} var<storage> a: buffer;", "const buffer = 1; const a = buffer;"),
    "pointer to shared memory": (
        "fn f(p: ptr<storage, u32>) {}",
        "fn f(p: ptr<function, u32>) {} fn g() { var a = array(1u); f(&a[0]); }",
    ),
    "16-bit immediate": ("enable f16; var<immediate> a: f16;", "var<immediate> a: f32;"),
    "last comma in var": (body("var<function,> a: u32;"), "var<private,> a: vec2<u32,>;"),
    "last comma in an attribute": tuple(
        f"""enable wgpu_mesh_shader; var<task_payload> p: u32; @task @payload(p{comma})
        @workgroup_size(1,) fn f() -> @builtin(mesh_task_size) vec3u {{ return vec3u(); }}"""
        for comma in (" ,", "")
    ),
    "vast type": ("alias A = array<f32, 1000000000>;", "alias A = array<f32, 100000000>;"),
    "vast workgroup": (kernel(16385), kernel(16384)),
    "subgroup id in a grid": (
        kernel("8, 8", "@builtin(subgroup_id) i: u32"),
        kernel("64, 1", "@builtin(subgroup_id) i: u32"),
    ),
    "implicitly flat": (
        "@fragment fn f(@location(0) a: u32) {}",
        "@fragment fn f(@location(0) @interpolate(flat) a: u32) {}",
    ),
    "sampling per vertex": tuple(
        f"""enable wgpu_per_vertex;
        @fragment fn f(@location(0) @interpolate({how}) a: array<f32, 3>) {{}}"""
        for how in ("per_vertex, center", "per_vertex")
    ),
    "bool payload": tuple(
        f"""enable wgpu_mesh_shader; var<task_payload> p: {type}; @task @payload(p)
        @workgroup_size(1) fn f() -> @builtin(mesh_task_size) vec3u {{ return vec3u(); }}"""
        for type in ("bool", "u32")
    ),
    "filter on a statement": (
        body("@diagnostic(off, derivative_uniformity) if u > 0 {}"),
        "@diagnostic(off, derivative_uniformity) fn f() {}",
    ),
    "no final return": (
        "fn f() -> u32 { loop { return 1; } }",
        "fn f(a: u32) -> u32 { switch a { default { if a > 1 { return 1; } return 2; } } }",
    ),
    "hiding in continuing": (
        body("loop { let a = u; continuing { let a = u; break if a > 0; } }"),
        body("loop { let a = u; continuing { let b = u; break if a > b; } }"),
    ),
    "bare atomic": (
        "var<workgroup> a: atomic<u32>; fn f() { a += 1u; }",
        "var<workgroup> a: atomic<u32>; fn f() { a = 1u; }",
    ),
    "two minus signs": (body("v = v--v;"), body("v = v- -v;")),
    "hexadecimal f16": ("enable f16; const a = 0x1p2h;", "enable f16; const a: f16 = 0x1p2;"),
    "resizing bitcast": (
        body("let a = bitcast<vec2h>(u); v.x = f32(a.y);", "enable f16;"),
        body("v = bitcast<vec4f>(vec4(u));"),
    ),
    "call of subgroupElect": (body("_ = subgroupElect();"), body("_ = subgroupAll(true);")),
    "signed lane": (body("_ = subgroupShuffleXor(u, 1);"), body("_ = subgroupShuffleXor(u, 1u);")),
    "derivative of an integer": (body("_ = dpdx(vec2(1));"), body("_ = dpdx(vec2(1.0));")),
    "fault that is skipped": (
        body("_ = N != 0 && u / N > 1;", "const N = 0u;"),
        body("_ = N != 0 && u / max(N, 1) > 1;", "const N = 0u;"),
    ),
    "let with a bad value": (body("let a = 0u; u /= a;"), body("var a = 0u; u /= a;")),
    "constant mix": ("const a = mix(1f, 2, 0.5);", body("let a = mix(1f, 2, 0.5);")),
    "abstract mix": (body("v.x = mix(1, 2, 0.5);"), body("v.x = mix(1, 2, v.y);")),
}


@pytest.mark.parametrize("construct", PAIRS)
def test_what_wgpu_lacks(construct):
    refused, taken = PAIRS[construct]
    [warning] = gaps(refused)
    assert warning.severity == "warning"
    assert warning.notes[-1].message in (GAPS[construct][1], "wgpu 30 no longer takes it")
    assert gaps(taken) == []
    assert gaps(f"diagnostic(off, {CODE}); {refused}") == []
    tint_py.compile(refused, dialect="wgpu")


def test_each_kind_of_row_has_a_shader():
    families = ("constant ", "abstract ", "requires ")
    assert [key for key in GAPS if key not in PAIRS and not key.startswith(families)] == []


@pytest.mark.parametrize(
    "members", ["a: f32, b: Inner", "a: Inner, b: f32", "a: f32, b: array<Four, 2>"]
)
def test_uniform_members(members):
    types = "struct Inner { x: f32 } struct Four { a: f32, b: f32, c: f32, d: f32 }"
    source = f"{types} struct S {{ {members} }} {SLOT} var<uniform> s: S;"
    assert "'S.b' is at byte 4" in gaps(source)[0].message
    assert (
        gaps(source.replace(f"S {{ {members}", "S { " + members.replace("b:", "@align(16) b:")))
        == []
    )


def test_filters():
    source = f"""@diagnostic(off, {CODE}) fn a() {{ v.xy = v.yx; }}
        fn b() {{ v.xy = v.yx; }} var<private> v: vec4f;"""
    assert [each.line for each in gaps(source)] == [2]
    with pytest.raises(tint_py.CompileError) as caught:
        gaps(f"diagnostic(error, {CODE}); {source}")
    assert [(each.line, each.code) for each in caught.value.diagnostics] == [(2, CODE)]
    assert tint_py.validate(source) == []


def test_the_main_modules_filter_covers_a_linked_program(tmp_path):
    (tmp_path / "lib.wesl").write_text(
        f"{SLOT} var<uniform> a: array<f32, 4>; const b = 1 << 2 | 1;"
    )
    main = tmp_path / "main.wesl"
    for directive, count in ("", 2), (f"diagnostic(off, {CODE});", 1):
        main.write_text(f"import package::lib::{{a, b}}; {directive} fn f() {{ _ = a[b - 4]; }}")
        assert len(tint_py.load(main, dialect="wgpu").warnings) == count


# Python groups these as C does.
ARITHMETIC = {"|": operator.or_, "^": operator.xor, "&": operator.and_, "+": operator.add}


def mixed_expression(choose):
    parts = [str(choose.randrange(1, 4))]
    for _ in range(choose.randrange(2, 7)):
        operand = choose.choice(["1", "2", "3", "(1 | 2)", "((2))"])
        parts += [choose.choice([*ARITHMETIC, "*", "<<", ">>"]), operand]
    return " ".join(parts)


def test_mixed_operators_group_as_in_c():
    choose = random.Random(0)
    warned = 0
    for _ in range(300):
        text = mixed_expression(choose)
        value = eval(text)  # Python's own precedence is C's, for these.
        if value < 2**31 and text.count("<<") < 2:
            program = tint_py.load(f"const a = {text};", dialect="wgpu")
            assert program.reflect().constants["a"].value == value, text
            assert tint_py.reflect(program.wgsl().text).constants["a"].value == value, text
            assert len(program.warnings) <= 1
            warned += len(program.warnings)
    assert warned > 100


@pytest.mark.parametrize("parser", ["generated", "tatsu"])
@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("b && b || b && b", "(b && b) || (b && b)"),
        ("b || u < u == b && b", "b || ((u < u) == b && b)"),
        ("b & u == u", "b & (u == u)"),
        ("u << 16u | u", "(u << 16u) | u"),
    ],
)
def test_written_wgsl_gets_the_parentheses(text, written, parser):
    source = f"fn f(b: bool, u: u32) {{ _ = {text}; }}"
    program = tint_py.load(source, dialect="wgpu", parser=parser)
    [warning] = program.warnings
    assert "requires parentheses" in warning.message
    assert warning.code is None
    assert f"_ = {written};" in program.wgsl().text
    with pytest.raises(tint_py.CompileError, match="requires parentheses"):
        tint_py.load(source, parser=parser)


@pytest.mark.parametrize("minify", [False, True])
@pytest.mark.parametrize(
    "value",
    ["3.40282347e+38", "3.40282347e+38f", "f32(3.4028235e38)", "-vec2(-3.40282347e38).x", "M"],
)
def test_a_literal_that_rounds_to_the_largest_float(value, minify):
    source = f"const M = 3.40282347e+38; const a: f32 = {value};"
    program = tint_py.load(source, dialect="wgpu")
    assert len(program.warnings) == 1
    for each in (program, tint_py.load(program.wgsl(minify=minify).text)):
        assert each.reflect().constants["a"].value == np.finfo("f4").max
    with pytest.raises(tint_py.CompileError):
        tint_py.validate(source)
    with pytest.raises(tint_py.CompileError):
        tint_py.validate(source.replace("3.40", "3.41"), dialect="wgpu")


TOLERATED = {
    "ending in discard": """@fragment fn main(@builtin(position) p: vec4f) -> @location(0) vec4f {
        if p.x < 1 { return vec4(1); } else { discard; } }""",
    "an immediate array": f"""var<immediate> a: array<u32, 3>;
        {SLOT} var<storage, read_write> b: u32;
        @compute @workgroup_size(1) fn main() {{ let all = a; b = a[b] + all[2]; }}""",
    "a read-only atomic": f"""{SLOT} var<storage> a: atomic<u32>;
        @group(0) @binding(1) var<storage, read_write> b: u32;
        @compute @workgroup_size(1) fn main() {{ b = atomicLoad(&a); }}""",
}


@pytest.mark.parametrize("name", TOLERATED)
def test_what_wgpu_lets_pass(name):
    program = tint_py.load(TOLERATED[name], dialect="wgpu")
    assert [(each.severity, each.code) for each in program.warnings] == [("warning", None)]
    support.verify_every_pass(program)
    support.assert_valid(program.compile().spirv)
    with pytest.raises(tint_py.CompileError):
        tint_py.validate(TOLERATED[name])


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        ("bitcast<f32>(0xbf800000)", -1),
        ("bitcast<f32>(0xff800000)", -np.inf),
        ("bitcast<f32>(SIGN | 0x40000000)", -2),
        ("bitcast<vec2f>(vec2(0, 0xbf800000)).y", -1),
        ("f32(bitcast<i32>(0xffffffff))", -1),
    ],
)
def test_bits_that_are_no_i32_are_a_u32(value, expected):
    source = f"""const SIGN = 0x80000000; {SLOT} var<storage, read_write> a: f32;
        @compute @workgroup_size(1) fn main() {{ a = {value}; }}"""
    program = tint_py.load(source, dialect="wgpu")
    assert "taken as a 'u32'" in " ".join(each.message for each in program.warnings)
    support.assert_valid(program.compile().spirv)
    for text in (source, program.wgsl().text, program.wgsl(minify=True).text):
        result = np.zeros(1, "f4")
        tint_py.load(text, dialect="wgpu").run({(0, 0): result})
        assert result[0] == expected
    with pytest.raises(tint_py.CompileError, match="cannot be represented as 'i32'"):
        tint_py.validate(source)


def test_what_it_lets_pass_runs():
    def load(name):
        return tint_py.load(TOLERATED[name], dialect="wgpu")

    assert load("ending in discard").draw({}, size=(2, 1)).color[0, :, 0].tolist() == [1, 0]
    for name, given, expected in (
        ("an immediate array", [5, 6, 7], 13),
        ("a read-only atomic", 9, 9),
    ):
        b = np.array(1, "u4")
        load(name).run({"a": given, "b": b})
        assert b == expected
