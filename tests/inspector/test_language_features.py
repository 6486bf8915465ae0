"""The language extensions that reflection says a shader needs."""

import json

import pytest

import tint_py
from tint_py.core.language.extensions import LANGUAGE_EXTENSIONS

SLOT = "@group(0) @binding(0)"
KERNEL = "@compute @workgroup_size(64) fn main({}) {{ {} }}"
BY_SUBGROUP = """enable subgroups; @compute @workgroup_size(64)
    fn main(@builtin(local_invocation_index) i: u32) {{ if {} > 0 {{ _ = subgroupAdd(1); }} }}"""
TAKES_POINTER = "fn f(p: ptr<function, u32>) {{}} fn g() {{ var a = array(1u); var b = 1u; {} }}"

# A shader that needs each and no other, and one like it that needs none.
CASES = [
    (
        "readonly_and_readwrite_storage_textures",
        f"{SLOT} var t: texture_storage_2d<r32uint, read>;",
        f"{SLOT} var t: texture_storage_2d<bgra8unorm, write>;",
    ),
    (
        "readonly_and_readwrite_storage_textures",
        KERNEL.format("", "textureBarrier();"),
        "fn textureBarrier() {}" + KERNEL.format("", "textureBarrier();"),
    ),
    ("packed_4x8_integer_dot_product", "const a = unpack4xU8(1);", "const a = unpack4x8unorm(1);"),
    (
        "unrestricted_pointer_parameters",
        "fn f(p: ptr<workgroup, u32>) {}",
        "fn f(p: ptr<private, u32>) {}",
    ),
    (
        "unrestricted_pointer_parameters",
        TAKES_POINTER.format("let p = &a[0]; f(&*p);"),
        TAKES_POINTER.format("let p = &b; f(&*p);"),
    ),
    (
        "pointer_composite_access",
        "fn f(p: ptr<function, vec2f>) { p.x = 1; }",
        "fn f(p: ptr<function, vec2f>) { (*p).x = 1; }",
    ),
    (
        "uniform_buffer_standard_layout",
        f"{SLOT} var<uniform> a: array<vec2f, 2>;",
        f"{SLOT} var<storage> a: array<vec2f, 2>;",
    ),
    (
        "subgroup_id",
        "enable subgroups; struct S { @builtin(num_subgroups) n: u32 }",
        "enable subgroups; struct S { @builtin(subgroup_size) n: u32 }",
    ),
    (
        "subgroup_uniformity",
        BY_SUBGROUP.format("subgroupMax(1)"),
        BY_SUBGROUP.format("1"),
    ),
    ("texture_and_sampler_let", "fn f(s: sampler) { let t = s; }", "fn f(s: sampler) { _ = s; }"),
    (
        "texture_formats_tier1",
        "alias T = texture_storage_2d<r8unorm, write>;",
        "alias T = texture_storage_2d<r32float, write>;",
    ),
    (
        "linear_indexing",
        KERNEL.format("@builtin(workgroup_index) i: u32", ""),
        KERNEL.format("@builtin(workgroup_id) i: vec3u", ""),
    ),
    ("immediate_address_space", "var<immediate> a: u32;", "var<private> a: u32;"),
    (
        "fragment_depth",
        "struct S { @builtin(frag_depth, less) d: f32 }",
        "struct S { @builtin(frag_depth) d: f32 }",
    ),
    (
        "buffer_view",
        "var<workgroup> b: buffer<16>;",
        "alias buffer = u32; var<workgroup> b: buffer;",
    ),
    (
        "swizzle_assignment",
        "fn f() { var v = vec3f(); v.zy[0] = 1; }",
        "fn f() { var v = vec3f(); v.z = v.zy[0]; }",
    ),
    ("swizzle_assignment", "requires swizzle_assignment;", ""),
]


@pytest.mark.parametrize("dialect", ["webgpu", "wgpu", "dawn"])
@pytest.mark.parametrize(("feature", "needs", "lacks"), CASES, ids=[case[0] for case in CASES])
def test_each_is_listed_where_it_is_used(feature, needs, lacks, dialect):
    assert tint_py.reflect(needs, dialect=dialect).language_features == (feature,)
    assert tint_py.reflect(lacks, dialect=dialect).language_features == ()


def test_every_extension_has_a_case():
    assert {case[0] for case in CASES} == set(LANGUAGE_EXTENSIONS)


def test_the_json_and_the_typescript_have_them():
    program = tint_py.load("var<immediate> a: u32; const b = pack4xU8(vec4u());")
    names = ["immediate_address_space", "packed_4x8_integer_dot_product"]
    assert json.loads(program.reflect().to_json())["language_features"] == names
    assert f"languageFeatures: string[] = {json.dumps(names)};" in program.typescript()
