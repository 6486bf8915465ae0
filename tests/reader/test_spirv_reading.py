"""How a module reads as WGSL, what is refused, and that the refusal says where."""

import re
import struct

import numpy as np
import pytest
import support
import web
from spirv_shaders import (
    FOLDER,
    NAMES,
    assembled,
    glsl,
    glslang,
    module_of,
    optimised,
    refusal,
    wgsl_of,
)

import tint_py

PAGE = (support.ROOT / "docs" / "spirv.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("name", NAMES)
def test_how_it_reads(name):
    support.assert_matches_file(FOLDER / f"{name}.wgsl", wgsl_of(module_of(name)))


def test_how_optimised_code_reads():
    text = wgsl_of(optimised(module_of("lighting.frag")))
    support.assert_matches_file(FOLDER / "lighting.frag.optimised.wgsl", text)


def test_no_line_is_too_long():
    texts = [path.read_text(encoding="utf-8") for path in FOLDER.glob("*.wgsl")]
    assert max(len(line) for text in texts for line in text.splitlines()) <= 120


def test_chrome_accepts_the_expected_files(tmp_path):
    texts = [path.read_text(encoding="utf-8") for path in sorted(FOLDER.glob("*.wgsl"))]
    assert web.tint_errors(tmp_path, texts) == [None] * len(texts)


@pytest.mark.parametrize("name", ["control_flow.comp", "shadows.frag"])
def test_versions_and_debug_information_change_nothing(name):
    plain = wgsl_of(module_of(name))
    assert wgsl_of(module_of(name, target="vulkan1.0")) == plain
    assert wgsl_of(module_of(name, "-g", target="vulkan1.3")) == plain
    assert wgsl_of(module_of(name, "-gV", target="vulkan1.2")) == plain


def test_either_byte_order():
    module = module_of("cover.vert")
    words = struct.unpack(f"<{len(module) // 4}I", module)
    assert wgsl_of(struct.pack(f">{len(words)}I", *words)) == wgsl_of(module)


def test_the_manual_s_example():
    source, expected = re.search(r"```glsl\n(.*?)```.*?```wgsl\n(.*?)```", PAGE, re.S).groups()
    assert wgsl_of(glslang(source, "frag")) == expected


def test_the_manual_s_pair():
    page = (support.ROOT / "docs" / "pipelines.md").read_text(encoding="utf-8")
    vertex, fragment, expected = re.findall(r"```(?:glsl|wgsl)\n(.*?)```", page, re.S)
    pair = glslang(fragment, "frag")
    assert wgsl_of(glslang(vertex, "vert"), pair=pair, immediates=(0, 9)) == expected


def test_a_sampler_in_its_texture_s_slot_moves():
    text = wgsl_of(
        glsl("""
        layout(set = 1, binding = 2) uniform texture2D image;
        layout(set = 1, binding = 2) uniform sampler how;
        layout(location = 0) out vec4 color;
        void main() { color = texture(sampler2D(image, how), vec2(0)); }""")
    )
    assert "@group(1) @binding(2) var image" in text
    assert "@group(1) @binding(502) var how" in text


NO_FORMAT = """
    layout(set = 1, binding = 2) uniform writeonly image2D target;
    void main() { imageStore(target, ivec2(0), vec4(1)); }"""


@pytest.mark.parametrize("key", ["target", "1:2", "*"])
def test_a_storage_format_is_asked_for(key):
    module = glsl(NO_FORMAT, "comp")
    assert "--storage-format target=rgba8unorm" in refusal(
        module, storage_formats={"a": "r32float"}
    )
    assert "<rg32float, write>" in wgsl_of(module, storage_formats={key: "rg32float"})
    assert "holds 'f32'" in refusal(module, storage_formats={key: "r32uint"})


def test_a_base_is_asked_for():
    module = glsl(
        "void main() { gl_Position = vec4(gl_BaseVertex, gl_BaseInstance, 0, 1); }", "vert"
    )
    assert "--base-vertex" in refusal(module)
    assert "--base-instance" in refusal(module, base_vertex=3)
    text = wgsl_of(module, base_vertex=3, base_instance=7)
    assert "base_vertex: i32 = 3" in text
    assert "base_instance: i32 = 7" in text


def test_an_input_attachment_is_a_texture():
    text = wgsl_of(
        glsl("""
        layout(input_attachment_index = 0, binding = 0) uniform subpassInput earlier;
        layout(location = 0) out vec4 color;
        void main() { color = subpassLoad(earlier); }""")
    )
    assert "textureLoad(earlier, vec2i(position.xy), 0)" in text


def test_constants_with_one_id_are_one_override():
    source = """
        layout(local_size_x_id = 0, local_size_x = 8) in;
        layout(constant_id = 0) const int SIDE = %d;
        shared int tile[SIDE * 2];
        void main() { tile[SIDE] = 1; }"""
    assert re.search(r"@id\(0\) override \w+: [iu]32 = 8", wgsl_of(glsl(source % 8, "comp")))
    # No one default would be right.
    assert re.search(r"@id\(0\) override \w+: [iu]32;", wgsl_of(glsl(source % 4, "comp")))


def test_an_override_may_be_zero_where_a_branch_guards_against_that():
    module = glsl("""
        layout(constant_id = 0) const int N = 0;
        layout(location = 0) out float c;
        void main() { if (N > 0) c = int(gl_FragCoord.x) / N + 1.0 / N + log(float(N)); }""")
    support.assert_valid(tint_py.load(module).compile().spirv)


def test_a_discarded_fragment_is_kept_out_of_loops():
    source = """
        layout(location = 0) in float pace;
        layout(location = 0) out float sum;
        void check() { if (pace <= 0) discard; }
        void main() { check(); %s }"""
    assert "return" not in wgsl_of(glsl(source % "")).partition("@fragment")[0]
    text = wgsl_of(glsl(source % "for (sum = 0; sum < 1; sum += pace);"))
    assert re.search(r"discarded = true;.*check\(\);.*if discarded \{\s*return", text, re.S)


def test_the_directive_is_only_where_it_is_needed():
    source = """
        layout(binding = 0) uniform Settings { float uniformly; };
        layout(location = 0) in float varyingly;
        layout(location = 0) out float slope;
        void main() { if (%s > 0) slope = dFdx(varyingly); }"""
    assert "diagnostic" not in wgsl_of(glsl(source % "uniformly"))
    assert "diagnostic(off, derivative_uniformity)" in wgsl_of(glsl(source % "varyingly"))


def test_names_become_identifiers_that_hide_nothing():
    text = wgsl_of(
        glsl("""
        layout(location = 0) in float loop;
        layout(location = 0) out vec2 vec2f;
        float floor_(float fract) { return fract; }
        void main() { float select = floor_(loop); vec2f = vec2(select > 0 ? 2.0 : 3.0);
            vec2f.x++; }""")
    )
    assert "var vec2f_ = vec2f(select(3.0, 2.0, select_ > 0.0));" in text


OUT = "layout(location = 0) out vec4 c;"
NATIVE = {
    "f64(": (f"{OUT} void main() {{ c.x = float(sqrt(double(gl_FragCoord.x))); }}", ""),
    "u64(": (
        f"{OUT} void main() {{ c.xy = unpackUint2x32(uint64_t(gl_FragCoord.x) << 40); }}",
        "ARB_gpu_shader_int64",
    ),
    "binding_array<sampler, 300>": (
        f"{OUT} layout(binding = 0) uniform sampler2D t[300];"
        "void main() { c = texture(t[1], vec2(0)); }",
        "",
    ),
    "binding_array<B, 2>": (
        f"{OUT} layout(binding = 0) buffer B {{ uint n; }} b[2];"
        "void main() { c.x = atomicAdd(b[1].n, 1); }",
        "",
    ),
    "view_index": (f"{OUT} void main() {{ c.x = gl_ViewIndex; }}", "EXT_multiview"),
    "@early_depth_test(force)": ("layout(early_fragment_tests) in; void main() { discard; }", ""),
    "textureAtomicAdd": (
        "layout(binding = 0, r32ui) uniform uimage2D t;"
        "void main() { imageAtomicAdd(t, ivec2(0), 1); }",
        "",
    ),
}


@pytest.mark.parametrize("expected", NATIVE)
def test_what_only_a_native_dialect_can_say(expected):
    source, extensions = NATIVE[expected]
    module = glsl(source, extensions=extensions)
    assert "--dialect wgpu" in refusal(module)
    program = tint_py.load(module, dialect="wgpu")
    assert expected in program.wgsl().text
    support.assert_valid(program.compile().spirv, "vulkan1.2")


@pytest.mark.parametrize(
    ("stage", "source", "expected"),
    [
        ("vert", "void main() { gl_PointSize = 2; }", "no point size but 1"),
        ("vert", "void main() { gl_CullDistance[0] = 2; }", "no built-in CullDistance"),
        ("geom", "layout(points) in; layout(points, max_vertices = 1) out; void main() {}", "Geom"),
        ("frag", f"{OUT} void main() {{ c.xy = gl_PointCoord; }}", "no built-in PointCoord"),
        ("frag", "layout(location = 0, component = 1) out float c; void main() {}", "Component"),
        (
            "frag",
            f"{OUT} layout(binding = 0) uniform samplerBuffer t;"
            "void main() { c = texelFetch(t, 0); }",
            "no texel buffers",
        ),
        (
            "frag",
            f"{OUT} layout(binding = 0) uniform sampler2DShadow t;"
            "void main() { c.x = textureLod(t, vec3(0), 1); }",
            "image operand Lod",
        ),
        (
            "frag",
            f"{OUT} layout(binding = 0) uniform sampler1DShadow t;"
            "void main() { c.x = texture(t, vec3(0)); }",
            "no 'texture_depth_1d'",
        ),
        (
            "frag",
            f"{OUT} layout(binding = 0) uniform sampler1D t;"
            "void main() { c = textureOffset(t, 0, 1); }",
            "image operand ConstOffset",
        ),
        (
            "frag",
            f"{OUT} layout(location = 0) in vec4 v;void main() {{ c = interpolateAtCentroid(v); }}",
            "only where its declaration says",
        ),
        (
            "comp",
            "#extension GL_EXT_buffer_reference : require\n"
            "layout(buffer_reference) buffer Node { int n; };"
            "layout(push_constant) uniform P { Node node; }; void main() { node.n = 1; }",
            "no buffer addresses",
        ),
        (
            "comp",
            "layout(binding = 0) coherent buffer B { int a, b; };"
            "void main() { a += b; memoryBarrierBuffer(); b = 1; }",
            "one workgroup against another",
        ),
    ],
)
def test_what_wgsl_cannot_say(stage, source, expected):
    assert expected in refusal(glsl(source, stage))


def test_what_is_not_used_does_no_harm():
    module = glsl("layout(binding = 0) uniform samplerBuffer t; double d; void main() {}")
    assert wgsl_of(module) == "@fragment\nfn main() {}\n"


@pytest.mark.parametrize("flag", ["-g", "-gV"])
def test_a_refusal_names_the_instruction_its_function_and_its_line(flag):
    module = glsl("void resize() {\n gl_PointSize = 2;\n}\nvoid main() { resize(); }", "vert", flag)
    assert re.search(r"\(OpStore at word \d+, in 'resize', from .*[: ]3\)", refusal(module))


def test_every_truncation_is_refused():
    module = module_of("cover.vert")
    for length in [*range(0, 24), *range(24, len(module), 4)]:
        assert re.search("cut short|magic|no entry point|not a function", refusal(module[:length]))


def compute_module(body, declarations=""):
    return assembled(f"""
        OpCapability Shader
        OpMemoryModel Logical GLSL450
        OpEntryPoint GLCompute %main "main" %buffer
        OpExecutionMode %main LocalSize 1 1 1
        OpName %buffer "numbers"
        OpDecorate %array ArrayStride 4
        OpDecorate %block Block
        OpMemberDecorate %block 0 Offset 0
        OpDecorate %buffer DescriptorSet 0
        OpDecorate %buffer Binding 0
        %void = OpTypeVoid
        %bool = OpTypeBool
        %int = OpTypeInt 32 1
        %uint = OpTypeInt 32 0
        %float = OpTypeFloat 32
        %signature = OpTypeFunction %void
        %array = OpTypeRuntimeArray %int
        %block = OpTypeStruct %array
        %to_block = OpTypePointer StorageBuffer %block
        %to_int = OpTypePointer StorageBuffer %int
        %buffer = OpVariable %to_block StorageBuffer
        %zero = OpConstant %int 0
        %one = OpConstant %int 1
        %two = OpConstant %int 2
        %true = OpConstantTrue %bool
        {declarations}
        %main = OpFunction %void None %signature
        %start = OpLabel
        %first = OpAccessChain %to_int %buffer %zero %zero
        %second = OpAccessChain %to_int %buffer %zero %one
        %a = OpLoad %int %first
        %b = OpLoad %int %second
        {body}
        OpReturn
        OpFunctionEnd""")


def first_after(module, a, b):

    numbers = np.int32([a, b])
    tint_py.load(module).run({"numbers": numbers}, ignore=["nan"])
    return numbers[0]


NAN, ONE = 0x7FC00000, 0x3F800000
COMPARE = """%x = OpBitcast %float %a  %y = OpBitcast %float %b  %c = {} %bool %x %y
    %r = OpSelect %int %c %one %zero  OpStore %first %r"""


@pytest.mark.parametrize(
    ("instruction", "of_nan", "of_equals"),
    [
        ("OpFOrdNotEqual", 0, 0),
        ("OpFUnordNotEqual", 1, 0),
        ("OpFUnordEqual", 1, 1),
        ("OpFUnordLessThan", 1, 0),
        ("OpFUnordGreaterThanEqual", 1, 1),
        ("OpFOrdGreaterThanEqual", 0, 1),
    ],
)
def test_comparisons_keep_their_meaning_for_nan(instruction, of_nan, of_equals):
    module = compute_module(COMPARE.format(instruction))
    assert (first_after(module, NAN, ONE), first_after(module, ONE, ONE)) == (of_nan, of_equals)


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("%r = OpSMod %int %a %b", 2),
        ("%r = OpSRem %int %a %b", -1),
        ("%r = OpShiftRightLogical %int %a %b", 2**29 - 1),
        ("%u = OpBitcast %uint %a  %q = OpSDiv %uint %u %b  %r = OpBitcast %int %q", -2),
        ("%x = OpAtomicUMin %int %first %one %zero %b  %r = OpLoad %int %first", 3),
    ],
)
def test_an_instruction_has_its_own_signedness(body, expected):
    assert first_after(compute_module(f"{body} OpStore %first %r"), -7, 3) == expected


def test_what_wgsl_refuses_of_constants_is_left_to_run_time():
    module = compute_module(
        """%p = OpSDiv %int %a %zero  %q = OpShiftLeftLogical %int %p %forty  OpStore %first %q
        %x = OpFMul %float %huge %huge  %y = OpBitcast %int %x  OpStore %second %y""",
        "%forty = OpConstant %int 40  %huge = OpConstant %float 3e38",
    )
    support.assert_valid(tint_py.load(module).compile().spirv)


def test_arms_that_meet_before_the_merge_block():
    module = compute_module("""
        %c = OpSLessThan %bool %a %zero  %d = OpSLessThan %bool %b %zero
        OpSelectionMerge %merge None  OpBranchConditional %c %left %right
        %left = OpLabel  OpBranchConditional %d %merge %both
        %right = OpLabel  OpBranch %both
        %both = OpLabel  %p = OpPhi %int %one %left %two %right  OpStore %first %p  OpBranch %merge
        %merge = OpLabel""")
    assert [first_after(module, a, b) for a, b in [(-5, -1), (-5, 1), (5, -1)]] == [-5, 1, 2]


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("OpBranch %x  %x = OpLabel  OpBranch %x  %y = OpLabel", "is not structured"),
        ("OpBranch %nowhere  %y = OpLabel", "is not a block of this function"),
        ("%x = OpIAdd %int %y %a  %y = OpIAdd %int %x %a", "is not a value, or not one yet"),
        ("%x = OpFunctionCall %void %main", "no recursion"),
        ("%x = OpCompositeExtract %int %a 0", "a part that its operand does not have"),
        ("OpStore %first %true", "does not have the type"),
    ],
)
def test_a_corrupt_module_is_refused_with_a_position(body, expected):
    assert re.search(f"{expected}.* at word \\d+", refusal(compute_module(body)))


def test_deep_nesting_is_refused():
    opening = (
        "OpSelectionMerge %m{0} None  OpBranchConditional %true %t{0} %m{0}  %t{0} = OpLabel\n"
    )
    body = "".join(map(opening.format, range(3000)))
    body += "".join(map("OpBranch %m{0}  %m{0} = OpLabel\n".format, reversed(range(3000))))
    assert "nests too deeply" in refusal(compute_module(body))


def test_a_long_chain_of_operations_stays_shallow():
    body = "".join(f"%s{i + 1} = OpIAdd %int %s{i} %b\n" for i in range(3000))
    module = compute_module(f"%s0 = OpCopyObject %int %a {body} OpStore %first %s3000")
    assert first_after(module, 1, 2) == 6001


def test_a_module_that_expands_is_refused():
    types = "".join(
        f"%a{i + 1} = OpTypeStruct %a{i} %a{i}\n%c{i + 1} = OpTypeStruct %c{i} %c{i}\n"
        for i in range(60)
    )
    module = compute_module(
        "%x = OpCopyLogical %c60 %null",
        f"%a0 = OpTypeStruct %int  %c0 = OpTypeStruct %int {types}"
        '%null = OpConstantNull %a60  OpName %c0 "other"',
    )
    assert "the limit is" in refusal(module)
