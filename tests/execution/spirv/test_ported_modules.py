"""What a port from Vulkan meets. Each module runs as it is and as WGSL, and they must agree.

With `TINT_PY_RANDOM_PROGRAMS` set, each is also optimised first.
"""

import re

import numpy as np
import pytest
import render_checks
import render_wgpu
import support
import web
from command_line import call
from render_scene import Buffer, Sampler, noise
from spirv_jobs import (
    Combined,
    Job,
    as_step,
    assert_agree,
    colours,
    depths,
    drawing,
    floats,
    run,
    zeros,
)
from spirv_shaders import glsl, module_of, optimised, refusal, wgsl_of

import tint_py

OUT = "layout(binding = 0) buffer O { float o[]; };\n#define l gl_LocalInvocationIndex\n"
IS_LONG_RUN = support.random_programs(0) > 0
EITHER = pytest.mark.parametrize("passes", [[], ["-O"]][: 1 + IS_LONG_RUN], ids=str)


@pytest.fixture(scope="module")
def for_chrome(tmp_path_factory):
    """Texts that the real Tint must accept. It is started once, after the last test."""
    texts = []
    yield texts
    assert web.tint_errors(tmp_path_factory.mktemp("node"), texts) == [None] * len(texts)


@pytest.fixture
def agreed(device, for_chrome):
    """Run the modules, and their WGSL both through our SPIR-V and in wgpu. Return that WGSL."""

    def check(job, modules, *, like=None, extra=None, in_wgpu=True, **options):
        theirs = run(device, job, like or modules, job.resources)
        dialect = {"dialect": options.get("dialect", "webgpu")}
        program = tint_py.load(modules[0], pair=modules[1] if job.draw else None, **options)
        step, text = as_step(job, program, extra), program.wgsl().text
        assert_agree(render_checks.run(device, step, **dialect), theirs, text)
        if in_wgpu:
            assert_agree(render_wgpu.run([step]), theirs, text)
        for_chrome.extend([] if "dialect" in options else [text])
        return text

    return check


def kernel(declarations, body, size=4, passes=(), flags=(), **options):
    text = f"{OUT}layout(local_size_x = {size}) in;\n{declarations}\nvoid main() {{ {body} }}"
    module = glsl(text, "comp", *flags, **options)
    return optimised(module, *passes) if passes else module


def dispatch(*resources, **options):
    return Job([], [zeros(64, "f4"), *resources], **options)


def painted(declarations, body, passes=(), **options):
    """A pair whose fragment stage sets `c`, from `uv`."""
    ports = "layout(location = 0) in vec2 uv; layout(location = 0) out vec4 c;"
    module = glsl(f"{ports}\n{declarations}\nvoid main() {{ {body} }}", **options)
    return [module_of("cover.vert"), optimised(module, *passes) if passes else module]


def covering(declarations, body):
    """A vertex stage that may change `uv`."""
    return glsl(
        f"""layout(location = 0) out vec2 uv; {declarations}
        void main() {{
            uv = vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1) * 2;
            gl_Position = vec4(uv * 2 - 1, 0, 1); {body}
        }}""",
        "vert",
    )


# Push constants.

BLOCKS = {
    "vec4 a; mat4 m; float x;": "(p.m * p.a)[l] + p.x",
    "float x; float w[5]; vec2 v[3]; vec4 q[2];": "p.w[l] + p.v[l % 3].y + p.q[l & 1].z + p.x",
    "layout(offset = 8) float x; S s; S t[2]; mat2 m;": "p.s.b.y + p.t[l & 1].a * p.m[1].x + p.x",
}


@pytest.mark.parametrize("members", BLOCKS)
def test_push_constants_as_a_uniform_buffer(agreed, members):
    block = f"struct S {{ float a; vec2 b; }}; layout(push_constant) uniform P {{ {members} }} p;"
    data = floats(32, is_uniform=True)
    job = dispatch(immediate=data.data.tobytes())
    module = kernel(block, f"o[l] = {BLOCKS[members]};")
    text = agreed(job, [module], extra={9: data}, immediates=(0, 9))
    assert "@group(0) @binding(9) var<uniform> p: P;" in text
    assert tint_py.validate(module, immediates=(0, 9)) == []
    (warning,) = tint_py.validate(module)
    assert "--immediates" in warning.message


def test_each_stage_has_its_own_range_of_push_constants(agreed):
    source = """layout(push_constant) uniform P { vec4 shift; } p; layout(location = 0) out vec2 uv;
        void main() {
            uv = vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1) * 2;
            gl_Position = vec4(uv * 2 - 1, 0, 1); uv += p.shift.yz;
        }"""
    block = "layout(%s) uniform P { layout(offset = 16) float gain; } p;"
    fragments = [
        painted(block % at, "c = uv.xyxy * p.gain;")[1] for at in ("push_constant", "binding = 0")
    ]
    like = [glsl(source.replace("push_constant", "binding = 0"), "vert"), fragments[1]]
    job = Job([], [floats(8, is_uniform=True)], drawing())
    agreed(job, [glsl(source, "vert"), fragments[0]], like=like, immediates=(0, 0))


def test_push_constants_that_fit_and_a_slot_that_is_taken():
    module = kernel("layout(push_constant) uniform P { mat4 m; };", "o[l] = m[l].x;")
    assert tint_py.validate(module) == []
    assert "and so does --immediates" in refusal(module, immediates=(0, 0))


# Bindings.

MAPS = "layout(binding = 0) uniform sampler2D maps[3];"
APART = "layout(binding = 0) uniform texture2D maps[3]; layout(binding = 1) uniform sampler how[2];"
UNIFORM_INDEX = "for (int i = 0; i < 3; i++)"


def three(make=Combined):
    return tuple(make(colours((8 >> seed, 8, 1), seed=seed)) for seed in range(3))


@EITHER
@pytest.mark.parametrize(
    ("declarations", "body"),
    [
        ("", "c = texture(maps[2], uv) - texture(maps[0], uv);"),
        ("", f"c = vec4(0); {UNIFORM_INDEX} c = c / 2 + texture(maps[i], uv);"),
        ("", f"c = uv.xyxy; {UNIFORM_INDEX} c.xy = c.yx / 2 + textureSize(maps[i], 0);"),
        ("", "c = textureLod(maps[nonuniformEXT(int(uv.x * 2.9))], uv, 0);"),
        (
            "vec4 one(sampler2D map) { return texture(map, uv); }",
            f"c = vec4(0); {UNIFORM_INDEX} c = c / 2 + one(maps[i]);",
        ),
        (
            "vec4 one(sampler2D each[3], int i) { return texture(each[i], uv); }"
            "vec4 two(sampler2D each[3], int i) { return one(each, i) + texture(each[1], -uv); }",
            f"c = vec4(0); {UNIFORM_INDEX} c = c / 2 + two(maps, i);",
        ),
    ],
)
def test_an_array_of_combined_samplers(agreed, declarations, body, passes):
    modules = painted(MAPS + declarations, body, passes, extensions="EXT_nonuniform_qualifier")
    text = agreed(Job([], [three()], drawing()), modules)
    assert "@binding(50) var maps_2:" in text
    assert "@binding(525) var maps_sampler_1:" in text
    assert "binding_array" in wgsl_of(modules[1], dialect="wgpu")
    tint_py.compile(modules[1], dialect="wgpu")


def test_arrays_of_textures_and_of_samplers(agreed):
    body = f"c = vec4(0); {UNIFORM_INDEX} c = c / 2 + texture(sampler2D(maps[i], how[i & 1]), uv);"
    resources = [three(lambda image: image), (Sampler(), Sampler("nearest"))]
    agreed(Job([], resources, drawing()), painted(APART, body))


def test_a_long_array_steps_over_its_samplers(agreed):
    maps = tuple(Combined(colours(seed=seed)) for seed in range(22))
    modules = painted(MAPS.replace("3", "22"), "c = texture(maps[21], uv) + texture(maps[1], uv);")
    assert "@binding(1025) var maps_21:" in agreed(Job([], [maps], drawing()), modules)


def test_an_element_may_not_take_a_slot_of_the_other_stage():
    vertex = glsl(
        "layout(binding = 25) uniform sampler2D t;"
        "void main() { gl_Position = texture(t, vec2(0)); }",
        "vert",
    )
    fragment = painted(MAPS, "c = texture(maps[1], vec2(0));")[1]
    message = refusal(vertex, pair=fragment)
    assert "needs the slot 0:25 in WGSL, and so does an element or a sampler of" in message
    assert "change a binding in the shader's source" in message


@pytest.mark.parametrize("body", ["c = texture(maps[0][2], uv);", "c = last(maps);"])
def test_an_array_of_arrays_of_textures(body):
    last = "vec4 last(sampler2D each[1][3]) { return texture(each[0][2], uv); }"
    module = painted(MAPS.replace("[3]", "[1][3]") + last, body)[1]
    for dialect in ("webgpu", "wgpu"):
        assert "no arrays of arrays of textures" in refusal(module, dialect=dialect)


@pytest.mark.parametrize(
    "views",
    [
        [("{ float d[]; } s", "s.d[1] + s.d.length()"), ("{ vec2 h; vec2 d[]; } s", "s.d[1].y")],
        [("{ vec4 e[]; } s", "s.e[1].z"), ("{ float n; } s", "s.n")],
        [("{ vec4 a, b, e; } s", "s.e.y"), ("{ mat2x4 m; float d[]; } s", "s.d[2]")],
        [("{ float d[]; }", "d[3] + d.length()"), ("{ mat4 m; } s", "s.m[3].x")],
        [("{ float x; } s", "s.x"), ("{ vec4 e[]; }", "e[2].x")],
        [("{ Pair s; } s", "s.s.b"), ("{ vec2 h; Pair d[]; } s", "s.d[1].a")],
        [("{ vec2 s; } s", "s.s.y"), ("{ vec4 a, b, e; } s", "s.e.y")],
    ],
    ids=lambda views: " and ".join(block for block, _ in views),
)
def test_each_stage_has_its_own_view_of_a_buffer(agreed, views):
    """wgpu derives the layout, and so needs both to have one least size."""
    start = "struct Pair { float a, b; }; layout(binding = 0) readonly buffer B"
    (first, offset), (second, gain) = views
    vertex = covering(f"{start} {first};", f"uv += {offset};")
    fragment = painted(f"{start} {second};", f"c = uv.xyxy * {gain};")[1]
    agreed(Job([], [floats(16)], drawing()), [vertex, fragment])


def test_padding_never_asks_for_more_than_the_larger_view(agreed):
    start = "layout(binding = 0) readonly buffer B"
    vertex = covering(f"{start} {{ float d[]; }} s;", "uv += s.d[1];")
    fragment = painted(f"{start} {{ vec4 a, b, e; }} s;", "c = uv.xyxy * s.e;")[1]
    text = agreed(Job([], [floats(12)], drawing()), [vertex, fragment], in_wgpu=False)
    assert "@align" not in text


VIEWS = {
    "storage": (
        """struct S { vec3 p; int n; };
        layout(binding = 1) buffer A { vec2 first; S items[]; };
        layout(binding = 1) buffer B { uint bits[]; };
        layout(binding = 1, row_major) readonly buffer C { mat2x3 m; float w[6]; } c;""",
        """S s = items[l]; float copy[6] = c.w;
        o[l] = s.p.y + first.y + float(bits[l] >> 20) + (c.m * vec2(1, 2))[l % 3] + c.m[l & 1].z;
        o[l + 4] = items.length() + copy[l] + bits.length();
        items[l + 8] = S(s.p.zxy, 1 << 29);""",
        False,
    ),
    "atomic": (
        """layout(binding = 1) buffer A { float f[]; };
        layout(binding = 1) buffer B { int n[]; };""",
        """o[l] = float(atomicMax(n[l], -5) >> 12) + f[l + 8];
        atomicAdd(n[20], 1 << 20); atomicCompSwap(n[l + 24], n[l + 24], 1 << 30);""",
        False,
    ),
    "uniform": (
        """layout(binding = 1) uniform A { vec4 rows[4]; float last; };
        layout(binding = 1) uniform B { mat4 m; ivec2 n; };""",
        "o[l] = (m * rows[l])[l] + last + float(n.y >> 20);",
        True,
    ),
}


@EITHER
@pytest.mark.parametrize("name", VIEWS)
def test_two_views_of_one_buffer(agreed, name, passes):
    declarations, body, is_uniform = VIEWS[name]
    job = dispatch(floats(64, is_uniform=is_uniform))
    assert agreed(job, [kernel(declarations, body, 4, passes)]).count("@binding(1)") == 1


def test_a_run_time_level_of_a_texture_that_is_also_compared(agreed):
    declarations = """layout(binding = 0) uniform texture2D map;
        layout(binding = 1) uniform samplerShadow comparing;
        layout(binding = 2) uniform sampler nearest;"""
    body = """c.xy = vec2(textureLod(sampler2D(map, nearest), uv, uv.x * 4 - 0.6).x, uv.y);
        c.zw = vec2(textureLod(sampler2DShadow(map, comparing), vec3(uv, 0.5), 0));"""
    map = depths((16, 16, 1), levels=3).image
    job = Job([], [map, Sampler(compares=True), Sampler("nearest")], drawing())
    assert "textureSampleLevel(map" in agreed(job, painted(declarations, body), in_wgpu=False)


def test_a_texture_has_one_type_in_both_stages(agreed):
    map = "layout(binding = 0) uniform sampler2DShadow map;"
    vertex = glsl(
        f"""{map} layout(location = 0) out vec2 uv;
        void main() {{
            uv = vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1) * textureSize(map, 0) / 4;
            gl_Position = vec4(uv * 2 - 1, 0, 1);
        }}""".replace("sampler2DShadow", "sampler2D"),
        "vert",
    )
    fragment = painted(map, "c = vec4(uv, 0, texture(map, vec3(uv, 0.5)));")[1]
    job = Job([], [depths()], drawing())
    assert agreed(job, [vertex, fragment], in_wgpu=False).count("var map:") == 1


# Barriers.

TILE = "shared float tile[4];\n"
PASS = "{ tile[l] = o[at] + l; barrier(); o[at] = tile[3 - l] * 0.5 + 1; barrier(); }"
AT = "#define at (l + gl_WorkGroupID.x * 4)\n"
LIGHTS = "layout(binding = 1) buffer Lights { uint count; float radius[]; } lights;"
UNIFORM_BARRIERS = {
    "shared": (
        "shared uint n;",
        f"if (l == 0) n = 2 + gl_WorkGroupID.x; barrier(); for (uint i = 0; i < n; i++) {PASS}",
        "workgroupUniformLoad(&n)",
    ),
    "atomic": (
        "shared uint n;",
        "if (l == 0) n = 0; barrier(); if (l > gl_WorkGroupID.x) atomicAdd(n, 1); barrier();"
        f"for (uint i = 0; i < n; i++) {PASS} if (l == 1) o[at] += n;",
        "workgroupUniformLoad(&n)",
    ),
    "two parts, one by a call": (
        "shared uvec2 ends[2]; uint last() { return ends[1].y; }",
        "if (l < 2) ends[l] = uvec2(l, 3); barrier(); if (ends[0].y == 0) return;"
        f"for (uint i = 0; i < last(); i++) {PASS}",
        "workgroupUniformLoad(&ends[1]).y",
    ),
    "buffer": (LIGHTS, f"for (uint i = 0; i < lights.count; i++) {PASS}", "var<storage> lights"),
    "global": (
        f"uvec3 group; void passes() {{ for (uint i = 0; i <= group.x; i++) {PASS} }}",
        "group = gl_WorkGroupID; passes();",
        "",
    ),
    "global set by a call": (
        "uint group = 7; void start() { group += gl_WorkGroupID.x; } uint get() { return group; }",
        f"start(); if (get() == 8) {PASS} o[at] += group;",
        "",
    ),
    "all three": (
        f"{LIGHTS} shared uint n; uint group;"
        f"void passes() {{ for (uint i = group; i < n + lights.count; i++) {PASS} }}",
        "group = gl_WorkGroupID.x; if (l == 0) n = 1; memoryBarrierShared(); barrier(); passes();",
        "workgroupUniformLoad(&n) + lights.count",
    ),
}


@EITHER
@pytest.mark.parametrize("name", UNIFORM_BARRIERS)
def test_a_barrier_that_is_uniform(agreed, name, passes):
    declarations, body, expected = UNIFORM_BARRIERS[name]
    module = kernel(AT + TILE + declarations, body, 4, passes)
    job = dispatch(Buffer(np.uint32([3, 0])), workgroups=(2, 1, 1))
    text = agreed(job, [module])
    assert passes or expected in text
    assert "var<private> group" not in text


def test_nothing_is_respelled_without_need():
    body = f"n = lights.count; barrier(); if (gl_WorkGroupID.x > 0) {PASS} o[0] = n;"
    text = wgsl_of(kernel(f"{AT}{TILE}{LIGHTS} shared uint n;", body))
    assert "workgroupUniformLoad" not in text
    assert "var<storage, read_write> lights" in text


def test_a_barrier_that_cannot_be_proved_uniform(device, tmp_path):
    body = f"n = 2; barrier(); for (uint i = 0; i < n; i++) {PASS}\n\nif (l < 9) {PASS}"
    module = kernel(f"{AT}{TILE}shared uint n;", body, flags=["-g"])
    message = refusal(module)
    assert re.search(r"uniform control flow \(OpControlBarrier .*from .*[: ]10\)", message)
    assert "--relax barriers" in message
    (tmp_path / "a.spv").write_bytes(module)
    printed = call(f"{tmp_path}/a.spv --relax barriers -f wgsl")
    assert "warning" in printed.stderr
    assert b"workgroupUniformLoad" not in printed.stdout
    job, ours = dispatch(), tint_py.compile(module, relax=["barriers"]).spirv
    assert_agree(*[run(device, job, [each], job.resources) for each in (ours, module)], "")


def test_a_buffer_that_is_written_is_not_taken_to_be_uniform():
    body = f"lights.radius[l] = 1; for (uint i = 0; i < lights.count; i++) {PASS}"
    assert "uniform control flow" in refusal(kernel(AT + TILE + LIGHTS, body))


# Specialisation.

SIZED = "layout(constant_id = 3) const int N = 2; layout(constant_id = 4) const int M = 1;"
FILL = "float a[N * 2]; for (int i = 0; i < N * 2; i++) a[i] = i * M; o[l] = a[N + l % N] + N;"


@pytest.mark.parametrize("key", ["N", 3])
def test_a_constant_that_sizes_an_array_is_set_while_reading(agreed, key):
    module = kernel(SIZED, FILL)
    like = optimised(module, "--set-spec-const-default-value=3:5 4:3")
    text = agreed(dispatch(), [module], like=[like], overrides={key: 5, "M": 3})
    assert "const N: i32 = 5;" in text
    assert "override M: i32 = 3;" in text
    assert tint_py.compile(module, overrides={key: 5}).warnings == []


def test_a_constant_that_keeps_its_default_gets_a_warning(tmp_path):
    module = kernel(SIZED, FILL)
    program = tint_py.load(module)
    (warning,) = program.warnings
    assert "'N' sizes an array" in warning.message
    assert "--overrides N=" in warning.notes[0].message
    with pytest.raises(tint_py.CompileError, match="'N' was fixed as the module was read"):
        program.compile(overrides={"N": 3})
    assert "unknown override 'K'" in refusal(module, overrides={"K": 1})
    assert "cannot be represented" in refusal(module, overrides={"N": 2**31})
    assert "positive" in refusal(module, overrides={"N": 0})
    (tmp_path / "a.spv").write_bytes(module)
    printed = call(f"{tmp_path}/a.spv --overrides N=6,M=2 -f wgsl")
    assert (b"const N: i32 = 6;" in printed.stdout, printed.stderr) == (True, "")


@pytest.mark.parametrize("sized", ["vertex", "fragment"])
def test_a_constant_that_sizes_an_array_is_fixed_in_both_stages(agreed, sized):
    def stages(second_name):
        bodies = [
            "float a[N]; for (int i = 0; i < N; i++) a[i] = i; float x = a[N - 1];",
            "float x = N;",
        ]
        first, second = bodies if sized == "vertex" else bodies[::-1]
        renamed = [text.replace("N", second_name) for text in (SIZED, second)]
        fragment = painted(renamed[0], renamed[1] + "c = uv.xyxy * x;")[1]
        return [covering(SIZED, first + "uv += x;"), fragment]

    vertex, fragment = stages("N")
    program = tint_py.load(vertex, pair=fragment)
    assert re.findall(r"(?:const|override) N\w*", program.wgsl().text) == ["const N"]
    assert len(program.warnings) == 1
    modules = stages("COUNT")
    like = [optimised(module, "--set-spec-const-default-value=3:5") for module in modules]
    agreed(Job([], [], drawing()), modules, like=like, overrides={"COUNT": 5})


# What a flag can settle.


def test_a_point_size_is_dropped(agreed):
    vertex = glsl(
        """layout(location = 0) out vec2 uv;
        void main() {
            gl_PointSize = 2 + gl_VertexIndex;
            uv = vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1) * 2;
            gl_Position = vec4(uv * 2 - 1, 0, 1);
            uv *= gl_PointSize;
        }""",
        "vert",
    )
    assert "--relax point-size" in refusal(vertex)
    modules = [vertex, painted("", "c = uv.xyxy;")[1]]
    agreed(Job([], [], drawing()), modules, relax=["point-size"])


@pytest.mark.parametrize(
    ("name", "extension", "keyword"),
    [
        ("gl_ViewIndex", "EXT_multiview", "view_index"),
        ("gl_ShadingRateEXT", "EXT_fragment_shading_rate", "shading_rate"),
    ],
)
def test_a_built_in_is_given_a_value(agreed, name, extension, keyword):
    """Lavapipe draws one view at one rate here, so the module that it runs has the number."""
    modules = painted("", f"c = uv.xyxy + {name};", extensions=extension)
    assert "--" + keyword.replace("_", "-") in refusal(modules[1])
    like = painted("", "c = uv.xyxy + 5;")
    agreed(Job([], [], drawing()), modules, like=like, **{keyword: 5})


def test_a_fragment_output_is_widened_when_asked():
    module = glsl("layout(location = 0) out ivec2 c; void main() { c = ivec2(3, 4); }")
    assert "-> @location(0) vec2i" in wgsl_of(module)
    assert "vec4i(c, 0, 1)" in wgsl_of(module, widen_outputs=True)


@EITHER
def test_a_sparse_fetch_whose_residency_is_never_asked(agreed, passes):
    """Lavapipe crashes on a sparse fetch from an ordinary image, so it runs the plain ones."""
    map = "layout(binding = 0) uniform sampler2D map;"
    plain = "c = texture(map, uv) + 2 * texelFetch(map, ivec2(uv * 7), 0)"
    like = painted(map, plain + " + 3 * textureGather(map, uv + 0.01, 1);")
    body = """vec4 a, b, d; int code = sparseTextureARB(map, uv, a);
        sparseTexelFetchARB(map, ivec2(uv * 7), 0, b); sparseTextureGatherARB(map, uv + 0.01, d, 1);
        c = a + 2 * b + 3 * d;"""
    options = {"extensions": "ARB_sparse_texture2"}
    job = Job([], [Combined(noise("rgba32float", (8, 8, 1)))], drawing())
    agreed(job, painted(map, body, passes, **options), like=like)
    asking = painted(map, body + "if (sparseTexelsResidentARB(code)) c.x = 0;", **options)
    assert "resident" in refusal(asking[1])


def test_the_bits_of_doubles(agreed):
    highs = [0x7FF80000, 0xFFF00000, 0x7FF00000, 0x40090000]
    bits = Buffer(np.uint32([[low, high] for low, high in zip([0, 0, 1, 77], highs, strict=True)]))
    body = """double x = packDouble2x32(bits[l]); dvec2 both = dvec2(x, 1);
        o[l] = float(isnan(x)) + 2 * float(isinf(x)) + 4 * float(isnan(both).x);
        if (l == 3) { uvec2 y = unpackDouble2x32(x * 3); o[4] = y.x; o[5] = y.y >> 8; }"""
    module = kernel("layout(binding = 1) readonly buffer B { uvec2 bits[]; };", body)
    agreed(dispatch(bits), [module], dialect="wgpu", in_wgpu=False)


def test_specialisation_constants_of_64_bits(agreed):
    declarations = """layout(constant_id = 0) const uint64_t MASK = 5ul;
        layout(constant_id = 1) const double SCALE = 0.5; layout(constant_id = 2) const int N = 3;
        const int64_t WIDE = int64_t(N) * 0x100000000l;"""
    body = "o[l] = float((MASK >> (l * 20)) & 0xffful) + float(SCALE * l) + float(WIDE >> 31);"
    module, mask = kernel(declarations, body, extensions="ARB_gpu_shader_int64"), 2**62 + 2**41 + 1
    like = optimised(module, f"--set-spec-const-default-value=0:{mask} 1:2.5")
    options = {"dialect": "wgpu", "overrides": {"MASK": mask, 1: 2.5}}
    agreed(dispatch(), [module], like=[like], in_wgpu=False, **options)
    assert "64-bit integer" in tint_py.validate(module, dialect="wgpu")[0].message
    assert "lost digits" in refusal(module, dialect="wgpu", overrides={"MASK": float(mask)})


# How it reads.


@pytest.mark.parametrize("name", ["skin.spvasm", "skin_by_rows.spvasm"])
def test_slang_s_matrices_are_matrices(agreed, name):
    buffers = [floats(160, is_uniform=True), *(floats(64, seed) for seed in range(1, 5))]
    text = agreed(Job([], buffers), [module_of(name)])
    assert not re.search(r"_MatrixStorage_|Array_std|\.data\b", text)
    assert "shadow: mat4x4f" in text
    assert "products: array<mat4x4f>" in text
    assert max(map(len, text.splitlines())) <= 120


@EITHER
def test_a_block_that_is_named_like_its_only_member(agreed, passes):
    block = "struct U { mat2x4 m; float x; }; layout(binding = 1) uniform Ubo { U ubo; } ubo;"
    body = "mat2x4 sum = ubo.ubo.m + ubo.ubo.m * ubo.ubo.x - mat2x4(l); o[l] = sum[l & 1][l];"
    text = agreed(dispatch(floats(12, is_uniform=True)), [kernel(block, body, 4, passes)])
    assert "var<uniform> ubo: U;" in text
    assert "ubo.ubo" not in text
