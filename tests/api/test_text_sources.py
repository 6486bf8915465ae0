"""`Program.msl`, `hlsl` and `glsl`: what they tell a host, and what they refuse."""

import json
import re
import subprocess
import sys

import pytest
from support import EXAMPLES, run_tool

import tint_py

each_language = pytest.mark.parametrize("language", ["msl", "hlsl", "glsl"])
MESH = tint_py.load(EXAMPLES / "lit_mesh.wgsl")
KERNEL = """
    override size = 4;
    @group(1) @binding(3) var<storage, read_write> data: array<u32>;
    @group(0) @binding(0) var<uniform> unused: u32;
    @group(0) @binding(1) var<uniform> gain: u32;
    var<immediate> bias: u32;
    @compute @workgroup_size(size, 2) fn main(@builtin(num_workgroups) groups: vec3u) {
        while data[groups.y] != gain { data[0] += bias; }
    }"""


def write(language, source, dialect="webgpu", **keywords):
    return getattr(tint_py.load(source, dialect=dialect), language)(**keywords)


def fragment(body, declarations="", inputs=""):
    return f"{declarations}\n@fragment fn main({inputs}) {{\n{body}\n}}"


def numbers(source):
    return {place: (slot.kind, slot.index, slot.space) for place, slot in source.slots.items()}


def test_metal_numbers_what_is_used():
    source = write("msl", KERNEL, overrides={"size": 8})
    assert (source.entry_point, source.workgroup_size, source.version) == (
        "main_",
        (8, 2, 1),
        "2.3",
    )
    assert numbers(source) == {(0, 1): ("buffer", 0, 0), (1, 3): ("buffer", 1, 0)}
    assert source.supplied == [("buffer_size", (1, 3))]
    assert {source.immediate_slot.index, source.supplied_slot.index} == {2, 3}


def test_hlsl_keeps_groups_and_bindings():
    source = write("hlsl", KERNEL)
    assert numbers(source) == {(0, 1): ("b", 1, 0), (1, 3): ("u", 3, 1)}
    assert source.supplied == [("num_workgroups", axis) for axis in range(3)]
    assert (source.supplied_slot.index, source.immediate_slot.index) == (2, 3)
    assert "data : register(u3, space1);" in source.text


def test_glsl_stages_agree_on_numbers_and_names():
    vertex, pixel = (MESH.glsl(name) for name in MESH.entry_points)
    assert vertex.version == pixel.version == "300 es"
    assert (vertex.slots[0, 1], vertex.slots[2, 0].index) == (pixel.slots[0, 1], 3)
    assert {unit: slot.index for unit, slot in pixel.units.items()} == {
        ((0, 2), (0, 3)): 0,
        ((1, 1), (1, 2)): 1,
    }


def test_each_glsl_kernel_numbers_its_own_buffers():
    kernel = """@group(0) @binding({0}) var<storage, read_write> b{0}: u32;
        @compute @workgroup_size(1) fn k{0}() {{ b{0} = 1; }}"""
    source = write("glsl", "".join(map(kernel.format, range(3))), entry_point="k2")
    assert source.slots[0, 2].index == 0


@each_language
def test_a_let_keeps_its_sign(language):
    body = "let a = i32(p.x) * 3; let b = u32(a); if a < 0 && b > 7 { discard; }"
    text = write(language, fragment(body, inputs="@builtin(position) p: vec4f")).text
    assert " int a = " in text and " uint b = " in text


def test_an_input_that_changes_its_sign_is_still_itself():
    """GLSL's sample mask and index are signed."""
    source = """
        @fragment fn main(@builtin(sample_mask) mask: u32, @builtin(sample_index) index: u32) {
            let bit = 1u << index;
            if mask > bit { discard; }
        }"""
    text = tint_py.load(source).glsl().text
    assert "uint mask = uint(gl_SampleMaskIn[0]);" in text
    assert "uint index = uint(gl_SampleID);" in text
    assert "uint bit = 1u << (index & 31u);" in text
    assert "if (mask > bit) discard;" in text


def test_minified_glsl_has_no_comments_or_names_and_links(tmp_path):
    module = MESH.typescript(glsl_version="300 es", minify=True)
    stages = [json.loads(code) for code in re.findall(r'"#version 300 es(?:[^"\\]|\\.)*"', module)]
    files = [tmp_path / "a.vert", tmp_path / "a.frag"]
    for file, code in zip(files, stages, strict=True):
        assert not re.search(r"//|\n |camera", code)
        file.write_text(code)
    run_tool("glslang", "-l", *files, input=b"")


def test_a_depth_texture_that_is_compared_and_loaded_takes_two_units():
    declarations = """@group(0) @binding(0) var t: texture_depth_2d;
        @group(0) @binding(1) var s: sampler_comparison;"""
    body = "let a = textureSampleCompare(t, s, vec2(), textureLoad(t, vec2(1), 0));"
    units = write("glsl", fragment(body, declarations)).units
    assert {unit: slot.index for unit, slot in units.items()} == {
        ((0, 0), (0, 1)): 0,
        ((0, 0), None): 1,
    }


@each_language
def test_a_host_may_choose_slots(language):
    source = write(language, KERNEL, slots={(0, 1): 2, (1, 3): 9})
    assert [slot.index for slot in source.slots.values()] == [2, 9]
    assert source.immediate_slot.index != 2
    assert source.supplied_slot is None or source.supplied_slot.index != 2
    with pytest.raises(tint_py.CompileError, match="would share the"):
        getattr(MESH, language)("vertex_main", slots={(0, 0): 5, (0, 1): 5})


@each_language
@pytest.mark.parametrize(
    "keywords",
    [{"version": "1"}, {"slots": {(0, 1): -1}}, {"slots": {3: 1}}, {"debug_info": True}],
    ids=str,
)
def test_a_wrong_argument_is_no_fault_of_the_shader(language, keywords):
    with pytest.raises((ValueError, TypeError)):
        write(language, KERNEL, **keywords)


@each_language
def test_the_comment_and_the_json_have_all_that_a_host_needs(language):
    source = getattr(MESH, language)("fragment_main")
    comment = " ".join(
        line[2:] for line in source.text.splitlines() if line.startswith("//")
    ).split()
    for wanted in source.host_duties + [slot.name for slot in source.slots.values()]:
        assert wanted in " ".join(comment)
    plain = json.loads(json.dumps(source.to_dict()))
    assert [(slot["group"], slot["binding"]) for slot in plain["slots"]] == list(source.slots)


@each_language
def test_one_entry_point_must_be_chosen(language):
    with pytest.raises(tint_py.CompileError, match="choose 'vertex_main' or 'fragment_main'"):
        getattr(MESH, language)()
    with pytest.raises(tint_py.CompileError, match="no entry point"):
        write(language, "fn f() {}")


@each_language
def test_options_lift_the_checks(language):
    checked = write(language, KERNEL).text
    lifted = write(language, KERNEL, disable_robustness=True, disable_loop_bounding=True).text
    for check in "min(", "iterations":
        assert check in checked and check not in lifted
    assert "gain" in checked and "gain" not in write(language, KERNEL, rename_all=True).text


@each_language
def test_a_module_of_spirv_is_written_too(language):
    module = MESH.compile(entry_point="vertex_main").spirv
    assert "view_projection" in write(language, module).text


TEXTURE = "@group(0) @binding(0) var t: {};"
LEAST_VERSIONS = [
    (fragment(""), "300 es", "330"),
    (
        fragment("_ = textureDimensions(t);", TEXTURE.format("texture_multisampled_2d<f32>")),
        "310 es",
        "330",
    ),
    (KERNEL, "310 es", "430"),
    (fragment("", inputs="@builtin(sample_index) i: u32"), "320 es", "400"),
    (
        fragment("_ = textureDimensions(t);", TEXTURE.format("texture_cube_array<f32>")),
        "320 es",
        "400",
    ),
]


@pytest.mark.parametrize(("source", "es", "desktop"), LEAST_VERSIONS)
def test_glsl_takes_the_least_version_or_names_it(source, es, desktop):
    assert write("glsl", source).version == es
    assert write("glsl", source, version=desktop).text.startswith(f"#version {desktop}\n")
    if es != "300 es":
        with pytest.raises(tint_py.CompileError, match=f"at least {es} or {desktop}"):
            write("glsl", source, version="300 es")


def test_a_resource_that_a_version_lacks_is_refused_where_it_is_used():
    source = fragment("let size = textureDimensions(t);", TEXTURE.format("texture_cube_array<f32>"))
    with pytest.raises(tint_py.CompileError, match=r":3:\d+: .*arrays of cubes"):
        write("glsl", source, version="330")


def test_halves_need_a_later_shader_model():
    source = fragment("var h = 1h;", "enable f16;")
    assert write("hlsl", source).version == "6.2"
    assert write("hlsl", source, version="6.6").version == "6.6"
    with pytest.raises(tint_py.CompileError, match=r"6\.2"):
        write("hlsl", source, version="6.0")


@pytest.mark.parametrize(
    ("languages", "declarations", "statement", "name"),
    [
        ("glsl", "enable f16;", "var h = 1h;", "f16"),
        ("glsl", "enable subgroups;", "_ = subgroupAdd(1);", "subgroupAdd"),
        ("glsl", "", "var wide = 1li;", "i64"),
        ("msl hlsl glsl", "", "var wide = 1lf;", "f64"),
        ("msl hlsl glsl", "enable wgpu_ray_query;", "var query: ray_query;", "ray_query"),
    ],
)
def test_what_a_language_lacks_is_refused_by_name_and_place(
    languages, declarations, statement, name
):
    for language in languages.split():
        with pytest.raises(
            tint_py.CompileError, match=f"'{name}' cannot be written as {language.upper()}"
        ) as caught:
            write(language, fragment(statement, declarations), "wgpu")
        assert caught.value.diagnostics[-1].line == 3


@pytest.mark.parametrize("language", ["msl", "hlsl", "glsl"])
def test_a_value_for_each_vertex_is_refused(language):
    source = """enable wgpu_per_vertex;
        @fragment fn main(@location(0) @interpolate(per_vertex) v: array<f32, 3>) {}"""
    with pytest.raises(tint_py.CompileError, match=r"per_vertex.* cannot be written"):
        write(language, source, "wgpu")


@pytest.mark.parametrize(("language", "load"), [("hlsl", "= asint(n.Load(0u));"), ("glsl", "= n;")])
def test_an_atomic_in_a_read_only_buffer_is_plainly_loaded(language, load):
    source = """@group(0) @binding(0) var<storage> n: atomic<i32>;
        @fragment fn main() -> @location(0) i32 { return atomicLoad(&n); }"""
    assert load in write(language, source, "wgpu").text


def test_metal_has_31_buffers():
    def shader(count):
        declarations = "".join(
            f"@group(0) @binding({i}) var<uniform> u{i}: f32;" for i in range(count)
        )
        return fragment("".join(f"_ = u{i};" for i in range(count)), declarations)

    assert write("msl", shader(31)).slots[0, 30].index == 30
    with pytest.raises(tint_py.CompileError, match="past Metal's 31 buffer slots"):
        write("msl", shader(32))


def test_an_hlsl_fragment_stage_lists_the_outputs_that_it_skips():
    vertex = """struct # { @builtin(position) p: vec4f, @location(0) a: $, @location(1) b: f32 }
        @vertex fn v#() -> # { return #(); }"""
    source = vertex.replace("#", "A").replace("$", "vec3f") + fragment(
        "", inputs="@location(1) b: f32"
    )
    assert "float3 a : TEXCOORD0;" in write("hlsl", source, entry_point="main").text
    source += vertex.replace("#", "B").replace("$", "vec2f")
    assert "TEXCOORD0" not in write("hlsl", source, entry_point="main").text
    assert "float2 a : TEXCOORD0;" in write("hlsl", source, entry_point="main", vertex="vB").text


def test_level_0_of_an_array_of_cubes_is_a_duty():
    declarations = TEXTURE.format("texture_depth_cube_array")
    declarations += "@group(0) @binding(9) var s: sampler_comparison;"
    body = "if textureSampleCompareLevel(t, s, vec3(1), 0, 0.5) > 0 { discard; }"
    duties = write("glsl", fragment(body, declarations), version="450").host_duties
    assert any("'t_s'" in duty and "without mipmaps" in duty for duty in duties)


def test_flat_from_the_first_vertex_is_a_duty():
    def duties(sampling):
        source = fragment("", inputs=f"@location(0) @interpolate(flat, {sampling}) i: u32")
        return write("glsl", source).host_duties

    assert "glProvokingVertex" in duties("first")[0]
    assert duties("either") == []


def test_typescript_has_one_numbering_of_groups_for_both_languages():
    text = MESH.typescript(glsl_version="300 es", remap_bindings={(0, 2): (3, 7)})
    assert "shadow_map: { group: 3, binding: 7" in text
    assert '{ group: 3, binding: 7, kind: "texture"' in text and "texture: [3, 7]" in text


def test_a_plain_compile_loads_none_of_this():
    script = (
        """import sys, tint_py; tint_py.compile("@fragment fn main() {}"); print(*sys.modules)"""
    )
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout
    assert "tint_py.writer.spirv" in loaded
    assert not [
        name for name in loaded.split() if {"text", "msl", "hlsl", "glsl"} & {*name.split(".")}
    ]
