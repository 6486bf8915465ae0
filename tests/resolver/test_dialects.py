"""What each dialect takes and refuses, and what its modules and reflection then declare."""

import re

import pytest
import support

import tint_py
from tint_py.cli.diagnostics import as_text
from tint_py.core.language.extensions import UNSUPPORTED_EXTENSIONS

SLOT = "@group(0) @binding(0)"
STORAGE = f"{SLOT} var<storage, read_write>"
RAYS = "enable wgpu_ray_query;"
COOP = "enable wgpu_cooperative_matrix;"
DAWN = "enable chromium_experimental_subgroup_matrix;"
LEFT, RIGHT = (f"subgroup_matrix_{role}<f32, 8, 8>" for role in ("left", "right"))
NON_UNIFORM = "sampled-texture-and-storage-buffer-array-non-uniform-indexing"


def main(body, declarations=""):
    return f"""{declarations} @compute @workgroup_size(8)
        fn main(@builtin(local_invocation_index) i: u32, @builtin(workgroup_id) group: vec3u) {{
            {body}
        }}"""


def fragment(parameters="", attributes=""):
    return f"@fragment {attributes} fn main({parameters}) {{}}"


def vertex(body="", parameters="", declarations=""):
    result = "@builtin(position) vec4f"
    return f"{declarations} @vertex fn main({parameters}) -> {result} {{ {body} return vec4f(); }}"


def textures(body, size=", 4"):
    return main(body, f"{SLOT} var t: binding_array<texture_2d<f32>{size}>;")


def refusal(source, dialect, **options):
    with pytest.raises(tint_py.CompileError) as caught:
        tint_py.compile(source, dialect=dialect, **options)
    return as_text(caught.value.diagnostics)


def instructions(program):
    return program.compile(rename_all=True).spirv


# A dialect, a shader, the features that it needs, and words of its module.
FEATURES = [
    ("wgpu", main("var x = 18446744073709551615lu; x++;"), "shader-int64", "Int64"),
    ("wgpu", main("var x = 0x1p2lf + 1e300lf; x *= 0.1;"), "shader-f64", "Float64"),
    (
        "wgpu",
        main(
            "var x: i16 = 5; switch x { case -1 { s = x; } default {} }",
            f"enable wgpu_int16; {STORAGE} s: i16;",
        ),
        "shader-i16",
        "Int16 StorageBuffer16BitAccess",
    ),
    (
        "wgpu",
        main(
            "atomicMax(&a, 1); atomicAdd(&b, 1);",
            f"{STORAGE} a: atomic<u64>; var<workgroup> b: atomic<u32>;",
        ),
        "shader-int64 shader-int64-atomic-min-max",
        "Int64Atomics",
    ),
    (
        "wgpu",
        main("_ = atomicMax(&a, 1);", f"{STORAGE} a: atomic<u64>;"),
        "shader-int64 shader-int64-atomic-all-ops",
        "Int64Atomics",
    ),
    (
        "wgpu",
        main("atomicMax(&a[i], 1);", "var<workgroup> a: array<atomic<i64>, 2>;"),
        "shader-int64 shader-int64-atomic-all-ops",
        "OpAtomicSMax",
    ),
    (
        "wgpu",
        main("atomicSub(&a, 1);", f"{STORAGE} a: atomic<f32>;"),
        "shader-float32-atomic",
        "OpAtomicFAddEXT",
    ),
    (
        "wgpu",
        main("textureAtomicMax(t, i, 1);", f"{SLOT} var t: texture_storage_1d<r64uint, atomic>;"),
        "shader-int64 texture-atomic texture-int64-atomic",
        "Int64ImageEXT R64ui",
    ),
    (
        "wgpu",
        "enable wgpu_binding_array;" + textures("_ = textureDimensions(t[i]);", ""),
        f"{NON_UNIFORM} texture-binding-array",
        "RuntimeDescriptorArray",
    ),
    ("wgpu", main("var q: ray_query; _ = RAY_FLAG_NONE;", RAYS), "ray-query", "RayQueryKHR 1.4"),
    (
        "wgpu",
        main("var m = coop_mat16x16<f32, A>();", COOP + "const A = 1;"),
        "cooperative-matrix",
        "Vulkan",
    ),
    ("wgpu", main("_ = subgroupAdd(i);"), "subgroup", "GroupNonUniformArithmetic"),
    ("wgpu", main("_ = subgroupBallot();"), "subgroup", "GroupNonUniformBallot"),
    ("wgpu", main("subgroupBarrier();"), "subgroup subgroup-barrier", "OpControlBarrier"),
    ("wgpu", fragment("@builtin(view_index) v: u32"), "multiview", "MultiView Flat"),
    (
        "wgpu",
        vertex("", "@builtin(draw_index) d: u32", "enable draw_index;"),
        "shader-draw-index",
        "DrawIndex",
    ),
    (
        "wgpu",
        fragment("@builtin(barycentric_no_perspective) b: vec3f"),
        "shader-barycentrics",
        "BaryCoordNoPerspKHR",
    ),
    (
        "wgpu",
        fragment("", "@early_depth_test(unchanged)"),
        "shader-early-depth-test",
        "DepthUnchanged",
    ),
    (
        "wgpu",
        main("s = 1;", f"@coherent {STORAGE} s: u32;"),
        "memory-decoration-coherent",
        "Coherent",
    ),
    (
        "wgpu",
        main("s = 1;", f"@volatile {STORAGE} s: u32;"),
        "memory-decoration-volatile",
        "Volatile",
    ),
    (
        "wgpu",
        vertex("atomicAdd(&s, 1);", "", f"{STORAGE} s: atomic<u32>;"),
        "vertex-writable-storage",
        "OpAtomicIAdd",
    ),
    (
        "dawn",
        "requires sized_binding_array;" + textures("_ = textureDimensions(t[i]);"),
        "",
        "NonUniform",
    ),
    (
        "dawn",
        "enable chromium_experimental_barycentric_coord;"
        + fragment("@builtin(barycentric_coord) b: vec3f"),
        "",
        "BaryCoordKHR",
    ),
    (
        "dawn",
        main("if i == 0 { workgroupBarrier(); }", "enable chromium_disable_uniformity_analysis;"),
        "",
        "OpControlBarrier",
    ),
    (
        "dawn",
        main("var m = array<subgroup_matrix_left<u8, 8, 16>, 2>(); m[i] = m[0];", DAWN),
        "chromium-experimental-subgroup-matrix subgroups",
        "CooperativeMatrixKHR Int8",
    ),
]
each_feature = pytest.mark.parametrize(
    ("dialect", "source", "features", "words"), FEATURES, ids=[row[3] for row in FEATURES]
)


@each_feature
def test_a_feature_is_compiled_reflected_and_written(dialect, source, features, words):
    program = tint_py.load(source, dialect=dialect)
    module = program.compile()
    assert module.warnings == []
    support.verify_every_pass(program)
    support.assert_valid(module.spirv, "vulkan1.2")
    assert set(words.split()) <= set(module.spvasm.split())
    assert program.reflect().features == tuple(features.split())
    assert program.reflect().to_json() and program.reflect().c_structs()
    others = [tint_py.load(program.wgsl(minify=m).text, dialect=dialect) for m in (False, True)]
    others.append(tint_py.load(source, dialect=dialect, language="wesl"))
    others.append(tint_py.load(source, dialect=dialect, parser="tatsu"))
    assert {instructions(other) for other in others} == {instructions(program)}


@each_feature
def test_the_default_dialect_says_which_one_has_it(dialect, source, features, words):
    hint = "enable subgroups;" if words == "GroupNonUniformArithmetic" else f"'--dialect {dialect}'"
    assert hint in refusal(source, "webgpu")


@pytest.mark.parametrize("name", UNSUPPORTED_EXTENSIONS)
def test_what_is_lacking_is_refused_by_name(name):
    assert f"the extension '{name}' is not supported" in refusal(f"enable {name};", "wgpu")


@pytest.mark.parametrize(
    ("source", "warning"),
    [
        (main("if i == 0 { workgroupBarrier(); }"), "uniform control flow"),
        (
            "@fragment fn f(@location(0) x: f32) { if x > 0 { _ = dpdx(x); } }",
            "uniform control flow",
        ),
        (main("a = 1;", f"{STORAGE} a: atomic<u32>;"), "cannot assign"),
        (main("_ = a + 1;", f"{STORAGE} a: atomic<u32>;"), "cannot be loaded"),
        (main("let x = 2 * bitcast<f32>(0x7f800000u);"), "cannot be represented"),
        (fragment("@location(0) n: u32"), "'@interpolate(flat)'"),
    ],
)
def test_what_naga_lets_pass_is_a_warning(source, warning):
    module = tint_py.compile(source, dialect="wgpu")
    support.assert_valid(module.spirv)
    assert [(d.severity, warning in d.message) for d in module.warnings] == [("warning", True)]
    assert warning in refusal(source, "webgpu") and warning in refusal(source, "dawn")


FLOATS = f"{DAWN} {STORAGE} a: array<f32, 64>;"
REFUSED = [
    ("dawn", RAYS, "is not in the 'dawn' dialect"),
    ("wgpu", DAWN, "is not in the 'wgpu' dialect"),
    ("wgpu", "alias T = u16;", "add 'enable wgpu_int16;'"),
    ("wgpu", "const c = 18446744073709551616lu;", "cannot be represented as 'u64'"),
    ("wgpu", "const c = 1li << 64;", "cannot shift a 64-bit integer"),
    ("wgpu", "const c = 1li + 1i;", "cannot be applied"),
    ("wgpu", "const c = sin(1lf);", "Vulkan has no 'sin' of an 'f64'"),
    ("wgpu", "const c = bitcast<vec2u>(1lu);", "no overload"),
    ("wgpu", "const c = bitcast<f32>(0x7f800000u);", "cannot be represented"),
    ("wgpu", "override o = 1lu;", "cannot have type 'u64'"),
    ("wgpu", "alias T = array<f32, 2lu>;", "must be 'i32' or 'u32'"),
    ("wgpu", main("switch 1li { default {} }"), "needs an 'i32' or 'u32'"),
    ("wgpu", fragment("@location(0) @interpolate(flat) v: vec3<f64>"), "a location holds 16 bytes"),
    ("wgpu", "@fragment fn f() -> @location(0) f64 { return 1; }", "cannot have 64 bits"),
    ("wgpu", "var<workgroup> a: array<atomic<f32>, 2>;", "float atomics live in 'storage'"),
    ("wgpu", main("atomicMax(&a, 1);", f"{STORAGE} a: atomic<f32>;"), "no overload"),
    ("wgpu", "alias T = texture_storage_2d<r32float, atomic>;", "an atomic texture's format"),
    ("wgpu", f"@coherent {SLOT} var<uniform> u: u32;", "cannot be applied"),
    ("wgpu", "@early_depth_test(force) fn f() {}", "only be applied to a fragment"),
    ("wgpu", "alias T = binding_array<u32, 2>;", "wrap it in a structure"),
    ("wgpu", "alias T = binding_array<texture_external, 2>;", "cannot hold"),
    ("wgpu", "struct S { a: u32 } var<private> p: binding_array<S, 2>;", "'storage' or 'uniform'"),
    ("wgpu", f"{STORAGE} p: binding_array<sampler, 2>;", "with no address space"),
    ("wgpu", "struct S { a: binding_array<sampler, 2> }", "cannot hold"),
    (
        "wgpu",
        main("let p = &b;", f"struct S {{ a: u32 }} {STORAGE} b: binding_array<S>;"),
        "index it first",
    ),
    ("wgpu", textures("let all = t;"), "index it first"),
    ("wgpu", textures("_ = t[4];"), "out of bounds"),
    ("wgpu", "override n = 2;" + textures("_ = t[2];", ", n"), "out of bounds"),
    ("dawn", textures("", ""), "no constant size"),
    ("dawn", "alias T = binding_array<texture_depth_2d, 2>;", "'--dialect wgpu'"),
    ("wgpu", RAYS + "var<private> q: ray_query;", "live in 'function' memory"),
    ("wgpu", main("var q: ray_query; var r = q;", RAYS), "cannot be loaded"),
    ("wgpu", main("var q = ray_query();", RAYS), "cannot be constructed"),
    ("wgpu", main("RAY_FLAG_NONE = 1;", RAYS), "cannot assign"),
    ("wgpu", RAYS + "alias Q = ray_query<vertex_return>;", "enable wgpu_ray_query_vertex_return;"),
    ("wgpu", RAYS + fragment("r: RayDesc"), "cannot be nested"),
    ("wgpu", COOP + "alias M = coop_mat8x8<f32, D>;", "'A', 'B' or 'C'"),
    ("wgpu", COOP + "alias M = coop_mat8x8<u32, A>;", "'f32' or 'f16'"),
    (
        "wgpu",
        main("_ = coopLoad<coop_mat8x8<f32, A>>(&x);", f"{COOP} {STORAGE} x: f32;"),
        "element of an array",
    ),
    ("wgpu", main("_ = coop_mat8x8<f32, A>() + coop_mat8x8<f32, B>();", COOP), "cannot be applied"),
    ("dawn", DAWN + "alias T = vec2<u8>;", "only be the component type"),
    ("dawn", f"{DAWN} const m = {LEFT}();", "must be a const-expression"),
    ("dawn", f"{DAWN} var<private> m: array<{LEFT}, 2>;", "lives in 'function' memory"),
    ("dawn", f"{DAWN} @fragment fn f() {{ _ = {LEFT}(); }}", "in the fragment stage"),
    ("dawn", main(f"_ = {LEFT}() + {LEFT}();", DAWN), "cannot be applied"),
    ("dawn", main(f"_ = {LEFT}(f32(i));", DAWN), "must be uniform"),
    ("dawn", main(f"if i == 0 {{ _ = {LEFT}(); }}", DAWN), "chromium.subgroup_matrix_uniformity"),
    (
        "dawn",
        main(f"_ = subgroupMatrixMultiply<u32>({LEFT}(), {RIGHT}());", DAWN),
        "cannot have 'u32'",
    ),
    (
        "dawn",
        main(f"_ = subgroupMatrixMultiply<f32>({RIGHT}(), {RIGHT}());", DAWN),
        "a left matrix",
    ),
    ("dawn", main(f"_ = subgroupMatrixLoad<{LEFT}, row_major>(&a, 0, 7);", FLOATS), "at least 8"),
    (
        "dawn",
        main(f"_ = subgroupMatrixLoad<{LEFT}, row_major>(&a, 1, 8);", FLOATS),
        "needs 65 elements",
    ),
    (
        "dawn",
        main(f"_ = subgroupMatrixLoad<{LEFT}, row_major>(&a, o, 8);", FLOATS + "override o = 1;"),
        "needs 65",
    ),
    (
        "dawn",
        main(f"_ = subgroupMatrixLoad<{LEFT}>(&a, 0, group.x > 0, 8);", FLOATS),
        "const-expression",
    ),
    ("dawn", main(f"_ = subgroupMatrixLoad<{LEFT}>(&a, 0, 8);", FLOATS), "no overload"),
    (
        "dawn",
        main(f"_ = subgroupMatrixLoad<{LEFT}, row_major>(1, 0, 8);", FLOATS),
        "expected a pointer",
    ),
]


@pytest.mark.parametrize(("dialect", "source", "message"), REFUSED, ids=[row[2] for row in REFUSED])
def test_refusals(dialect, source, message):
    assert message in refusal(source, dialect)


def test_a_ray_query_needs_its_version():
    source = main("var q: ray_query;", RAYS)
    assert "needs SPIR-V 1.4" in refusal(source, "wgpu", spirv_version="1.3")


@pytest.mark.parametrize("dialect", ["webgpu", "wgpu", "dawn"])
def test_a_program_may_declare_a_native_name(dialect):
    declarations = (
        "alias u64 = vec2u; struct RayDesc { a: u64 } const RAY_FLAG_NONE = 1.5; fn coopLoad() {}"
    )
    source = main("coopLoad(); var r = RayDesc(u64(1, u32(RAY_FLAG_NONE)));", declarations)
    assert tint_py.compile(source, dialect=dialect).capabilities == ["Shader"]


def test_the_default_dialect_suggests_nothing_native():
    for source in ["alias T = f46;", main("_ = abs(true);"), fragment("@builtin(x) v: u32")]:
        assert not re.search("[iuf]64|[iu]16|view_index", refusal(source, "webgpu"))


def test_an_unused_directive_declares_nothing():
    module = tint_py.compile(main("", RAYS + COOP), dialect="wgpu")
    assert (module.capabilities, module.extensions) == (["Shader"], [])
    assert "; Version: 1.3" in module.spvasm


@pytest.mark.parametrize(
    ("index", "capabilities"),
    [
        ("1", []),
        ("group.x", ["SampledImageArrayDynamicIndexing"]),
        ("i", ["SampledImageArrayNonUniformIndexing", "ShaderNonUniform"]),
    ],
)
def test_only_an_index_that_may_vary_is_non_uniform(index, capabilities):
    program = tint_py.load(textures(f"_ = textureDimensions(t[{index}]);"), dialect="wgpu")
    assert sorted(set(program.compile().capabilities) - {"Shader", "ImageQuery"}) == capabilities
    assert (NON_UNIFORM in program.reflect().features) == (index == "i")


def marked_non_uniform(source):
    text = tint_py.compile(source, dialect="wgpu").spvasm
    ids = re.findall(r"OpDecorate (%\w+) NonUniform", text)
    return sorted(re.search(rf"{id} = (\w+)", text)[1] for id in ids)


def test_what_an_access_consumes_is_marked_through_calls():
    declarations = f"""{SLOT} var t: texture_2d<f32>;
        @group(0) @binding(1) var s: binding_array<sampler, 2>;
        fn read(one: sampler) {{ _ = textureSampleLevel(t, one, vec2f(), 0); }}
        fn pick(all: binding_array<sampler, 2>, n: u32) {{ read(all[n]); }}"""
    marked = marked_non_uniform(main("pick(s, i);", declarations))
    assert marked == ["OpAccessChain", "OpLoad", "OpSampledImage"]
    image = f"{SLOT} var t: binding_array<texture_storage_1d<r32uint, atomic>, 2>;"
    assert "OpImageTexelPointer" in marked_non_uniform(main("textureAtomicOr(t[i], 0, 1);", image))


def test_the_vulkan_memory_model_is_spelled_out_on_each_access():
    declarations = f"""{COOP} var<workgroup> w: u32; var<private> p: u32;
        @coherent {STORAGE} s: u32;
        @group(0) @binding(1) var t: texture_storage_1d<r32uint, write>;"""
    body = (
        "var m: coop_mat8x8<f32, C>; p = w; workgroupBarrier(); s = p; textureStore(t, 0, vec4(p));"
    )
    module = tint_py.compile(main(body, declarations), dialect="wgpu")
    support.assert_valid(module.spirv)
    for line in [
        r"OpLoad %uint %w NonPrivatePointer",
        r"OpLoad %uint %p",
        r"OpStore \S+ \S+ MakePointerAvailable\|NonPrivatePointer %uint_5",
        r"OpImageWrite .* NonPrivateTexel",
        rf"OpControlBarrier \S+ \S+ %uint_{0x6108}",  # It makes writes available and visible.
    ]:
        assert re.search(line + "\n", module.spvasm), line


def test_reflection_of_binding_arrays_and_wide_numbers():
    source = f"""override n = 2; override unset: u32;
        struct S {{ a: u16, b: vec3<f64>, c: array<atomic<i64>> }}
        {STORAGE} buffers: binding_array<S, n>;
        @group(0) @binding(1) var unsized_: binding_array<sampler>;
        @group(0) @binding(2) var unknown: binding_array<sampler, unset>;
        @group(0) @binding(3) var single: sampler;"""
    reflection = tint_py.reflect("enable wgpu_int16;" + source, dialect="wgpu", overrides={"n": 5})
    assert [binding.count for binding in reflection.bindings.values()] == [5, 0, 0, None]
    assert reflection.bindings["buffers"].min_size == 64
    fields = reflection.structs["S"].dtype(1).fields
    assert {name: (type.base.str, at) for name, (type, at) in fields.items()} == {
        "a": ("<u2", 0),
        "b": ("<f8", 32),
        "c": ("<i8", 56),
    }


def test_the_c_structures_hold_the_new_types(tmp_path):
    source = f"""{RAYS} enable wgpu_int16;
        struct S {{ a: i16, m: mat2x3<f64>, ray: RayDesc, n: atomic<u64> }} {STORAGE} s: S;"""
    header = tint_py.reflect(source, dialect="wgpu").c_structs()
    program = (
        '#include <stdio.h>\nint main(void) { printf("%d", (int)offsetof(S, n)); return 0; }\n'
    )
    assert support.run_c(tmp_path, "c", header + program) == b"144"


def test_fixed_overrides_keep_their_types():
    source = main(
        "var x = a * a; var y = b / 3;", "enable wgpu_int16; override a: i16; override b: f64;"
    )
    program, values = tint_py.load(source, dialect="wgpu"), {"a": -300, "b": 0.1}
    written = tint_py.load(program.wgsl(minify=True, overrides=values).text, dialect="wgpu")
    assert instructions(written) == program.compile(rename_all=True, overrides=values).spirv
