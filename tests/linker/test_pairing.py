"""Two stages as one program, and immediate data as a uniform buffer, in WGSL and WESL."""

from pathlib import Path

import numpy as np
import pytest
import support
from command_line import call, save
from spirv_shaders import glsl, refusal

import tint_py

SHARED = """
struct Camera { scale: vec4f }
@group(0) @binding(0) var<uniform> camera: Camera;
struct Varyings { @builtin(position) position: vec4f, @location(0) uv: vec2f }
@id(1) override GAIN = 2.0;
fn scaled(x: f32) -> f32 { return x * camera.scale.x * amount(); }
"""
VERTEX_MAIN = """
fn amount() -> f32 { return 2; }
@vertex fn main(@builtin(vertex_index) i: u32) -> Varyings {
    let uv = vec2f(vec2(i & 1, i >> 1)) * 2;
    return Varyings(vec4(uv * 2 - 1, 0, 1), vec2(scaled(GAIN)));
}"""
FRAGMENT_MAIN = """
fn amount() -> f32 { return 5; }
@fragment fn main(in: Varyings) -> @location(0) vec4f { return vec4(in.uv.x, scaled(GAIN), 0, 1); }
"""
VERTEX, FRAGMENT = SHARED + VERTEX_MAIN, SHARED + FRAGMENT_MAIN
PLAIN_VERTEX = "@vertex fn main() -> @builtin(position) vec4f { return vec4f(%s); }"
COVER = """@vertex fn main(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f {
    return vec4(vec2f(vec2(i & 1, i >> 1)) * 4 - 1, %s, 1);
}"""
PLAIN_FRAGMENT = "@fragment fn main() -> @location(0) vec4f { return vec4f(%s); }"


def pair_of(first, second, **options):
    """The program, once what it prints has been found to be a program too."""
    program = tint_py.load(first, pair=second, **options)
    for minify in (False, True):
        tint_py.load(program.wgsl(minify=minify).text)
    support.assert_valid(program.compile().spirv)
    return program


def pixel(program, bindings):
    return program.draw(bindings, size=(2, 2), count=3).color[0, 0].tolist()


def assert_draws(program):
    assert pixel(program, {"camera": np.float32([3, 0, 0, 0])}) == pytest.approx([12, 30, 0, 1])


@pytest.mark.parametrize("order", [1, -1])
def test_what_is_shared_appears_once_and_the_rest_stays_apart(order):
    program = pair_of(*[VERTEX, FRAGMENT][::order])
    text = program.wgsl().text
    for declaration in ("struct Camera", "var<uniform>", "struct Varyings", "override"):
        assert text.count(declaration) == 1
    assert set(program.reflect().entry_points) == {"vertex_main", "fragment_main"}
    assert program.warnings == []
    assert_draws(program)
    assert "fragment_main" in program.typescript()


def test_what_is_included_serves_both():
    assert_draws(pair_of(VERTEX_MAIN, FRAGMENT_MAIN, includes={"shared.wgsl": SHARED}))


def test_wesl_and_the_command(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    common = SHARED.replace(" * amount()", "")
    imports = "import package::common::{Varyings, GAIN, scaled};"
    vertex = imports + VERTEX_MAIN.replace("scaled(GAIN)", "scaled(GAIN) * amount()")
    fragment = imports + FRAGMENT_MAIN.replace("scaled(GAIN)", "scaled(GAIN) * amount()")
    save({"common.wesl": common, "a.wesl": vertex, "b.wesl": fragment})
    program = pair_of(Path("a.wesl"), Path("b.wesl"))
    assert program.wgsl().text.count("fn scaled") == 1
    assert sorted(path.name for path in program.files) == ["a.wesl", "b.wesl", "common.wesl"]
    assert_draws(program)
    call("a.wesl --pair b.wesl -o out.wgsl --depfile out.d --source-map out.map")
    assert Path("out.wgsl").read_text() == program.wgsl().text
    assert all(name in Path("out.d").read_text() for name in ("b.wesl", "common.wesl"))
    assert "cannot read it" in call("a.wesl --pair c.wesl", 1).stderr


@pytest.mark.parametrize(
    ("taken", "expected"),
    [
        (
            "@location(0) uv: vec3f",
            "takes 'vec3<f32>' at '@location(0)', and the vertex stage gives 'vec2",
        ),
        ("@location(0) @interpolate(flat) uv: vec2f", "takes '@interpolate(flat) vec2<f32>'"),
        ("@location(0) @interpolate(perspective, sample) uv: vec2f", "(perspective, sample)"),
        ("@location(1) uv: vec2f", "the vertex stage gives nothing"),
    ],
)
def test_a_mismatch_shows_both_places(taken, expected):
    with pytest.raises(tint_py.CompileError) as failure:
        tint_py.load(VERTEX, filename="a.wgsl", pair=f"\n@fragment fn main({taken}) {{}}")
    (error,) = failure.value.diagnostics
    assert expected in error.message
    assert (error.file, error.line, error.notes[0].file) == ("<pair>", 2, "a.wgsl")


def test_defaults_that_are_spelled_out_match():
    pair_of(VERTEX, "@fragment fn f(@location(0) @interpolate(perspective, center) uv: vec2f) {}")


def test_a_slot_must_have_one_kind_of_resource():
    other = "@group(0) @binding(0) var<storage> a: f32;" + PLAIN_FRAGMENT % "a"
    assert "has a 'var<storage, read>' at 0:0" in refusal(VERTEX, pair=other)


def test_a_resource_is_known_by_its_slot():
    same = "struct Eye { scale: vec4<f32> } @group(0) @binding(0) var<uniform> eye: Eye;"
    body = "fn doubled() -> Eye { let camera = 2.0; let Camera = eye.scale * camera;"
    body += "return Eye(Camera); }"
    program = pair_of(VERTEX, same + body + PLAIN_FRAGMENT % "doubled().scale")
    assert list(program.reflect().bindings) == ["camera"]
    assert pixel(program, {"camera": np.float32([1, 2, 3, 4])}) == [2, 4, 6, 8]
    shorter = "@group(0) @binding(0) var<uniform> camera: f32;"
    program = pair_of(VERTEX, shorter + PLAIN_FRAGMENT % "camera")
    assert list(program.reflect().bindings) == ["camera", "camera_fragment"]
    assert pixel(program, {(0, 0): np.float32([7, 2, 3, 4])}) == [7] * 4
    assert list(pair_of(VERTEX, shorter + PLAIN_FRAGMENT % "").reflect().bindings) == ["camera"]


@pytest.mark.parametrize("order", [1, -1])
def test_a_buffer_serves_a_stage_that_declares_only_some_of_it(order):
    declaration = "struct U { %s } @group(0) @binding(0) var<uniform> u: U;"
    vertex = declaration % "a: vec4f" + COVER % "u.a.x"
    fragment = declaration % "a: vec4f, b: vec4f" + PLAIN_FRAGMENT % "u.a + u.b"
    program = pair_of(*[vertex, fragment][::order])
    assert program.wgsl().text.count("struct U") == len(program.reflect().bindings) == 1
    assert pixel(program, {"u": np.arange(8, dtype="f4")}) == [4, 6, 8, 10]
    whole = vertex.replace("u.a.x", "array(u)[0].a.x")
    assert len(pair_of(*[whole, fragment][::order]).reflect().bindings) == 2


def test_each_stage_must_be_valid_alone_and_hides_nothing_of_the_other():
    assert "'camera'" in refusal(VERTEX, pair=PLAIN_FRAGMENT % "camera.scale")
    hiding = "fn select(x: f32) -> f32 { return x; }" + PLAIN_VERTEX % "select(1)"
    assert "fn select_vertex" in pair_of(hiding, PLAIN_FRAGMENT % "select(0, 1, true)").wgsl().text
    assert "needs a fragment entry point" in refusal(VERTEX, pair=VERTEX)


def test_overrides_that_differ_stay_apart_with_a_warning():
    program = pair_of(VERTEX, "@id(1) override GAIN = 9.0;" + PLAIN_FRAGMENT % "GAIN")
    assert "is set by its name" in program.warnings[0].message
    assert "'GAIN_fragment'" in program.warnings[1].message
    assert pixel(program, {"camera": np.zeros(4, "f4")}) == [9] * 4


def test_filters_that_differ():
    strict = "diagnostic(error, derivative_uniformity);" + PLAIN_VERTEX % ""
    lax = """diagnostic(off, derivative_uniformity);
        @fragment fn main(@builtin(position) p: vec4f) { if p.x > 0 { _ = dpdx(p); } }"""
    pair_of(strict, lax)


def test_a_module_with_wgsl():
    fragment = glsl("""layout(location = 0) in vec2 uv; layout(location = 5) in float idle;
        layout(location = 0) out float c; void main() { c = uv.x; }""")
    program = pair_of(VERTEX, fragment)
    assert pixel(program, {"camera": np.float32([3, 0, 0, 0])}) == pytest.approx([12, 0, 0, 1])


def test_a_module_that_reads_what_the_other_does_not_give():
    vertex = glsl("layout(location = 0) out int n; void main() { n = 1; }", "vert")
    source = "layout(location = %d) in float x; layout(location = 0) out float c;"
    source += "void main() { c = x; }"
    assert "gives 'n', a 'i32', there" in refusal(vertex, pair=glsl(source % 0))
    assert "'x', a 'f32' at location 1" in refusal(vertex, pair=glsl(source % 1))


def test_a_member_of_a_block_that_is_never_read():
    vertex = glsl("layout(location = 0) out B { float a; } b; void main() { b.a = 1; }", "vert")
    fragment = glsl("""layout(location = 0) in B { float a; vec2 idle; } b;
        layout(location = 0) out float c; void main() { c = b.a; }""")
    assert "idle:" not in pair_of(vertex, fragment).wgsl().text.partition("@fragment")[2]


IMMEDIATE = """requires immediate_address_space;
struct Inner { b: f32 }
struct Push { a: f32, inner: Inner, m: mat2x2<f32>, big: mat4x4f }
var<immediate> push: Push;
@group(0) @binding(0) var<storage, read_write> result: f32;
fn b_of(inner: ptr<immediate, Inner>) -> f32 { return inner.b; }
@compute @workgroup_size(1) fn main() { result = push.a + 10 * b_of(&push.inner) + push.m[1].y; }
"""


def test_immediate_data_becomes_a_uniform_buffer_with_the_same_bytes():
    data, results = np.arange(1, 25, dtype="f4").view("u1"), []
    for options in ({}, {"immediates": (1, 9)}):
        result = np.zeros(1, "f4")
        tint_py.load(IMMEDIATE, **options).run({"push": data, "result": result}, ignore=["limits"])
        results.append(result[0])
    assert results == [27, 27]
    program = tint_py.load(IMMEDIATE, immediates=(1, 9))
    text = program.wgsl().text
    assert "@group(1) @binding(9) var<uniform> push: Push;" in text
    assert "immediate" not in text
    assert program.reflect().entry_points["main"].immediate_bytes == 0
    support.assert_valid(program.compile().spirv)
    assert "PushConstant" not in program.compile().spvasm


def test_the_slot_for_immediate_data_must_be_free():
    assert "two resources" in refusal(IMMEDIATE, immediates=(0, 0))
    fragment = "var<immediate> push: vec4f;" + PLAIN_FRAGMENT % "push"
    assert "has the slot 0:0 already" in refusal(VERTEX, pair=fragment, immediates=(0, 0))
    with pytest.raises(ValueError, match="immediates"):
        tint_py.load(IMMEDIATE, immediates=(0, -1))
    assert "GROUP:BINDING" in call("a.wgsl --immediates 9", 2).stderr


def test_immediate_data_of_a_pair():
    push = "struct Push { m: mat4x4f, c: vec4f } var<immediate> push: Push;"
    stages = push + PLAIN_VERTEX % "push.m[0]", push + PLAIN_FRAGMENT % "push.c"
    (warning,) = pair_of(*stages).warnings
    assert "80 bytes" in warning.message
    program = pair_of(*stages, immediates=(0, 3))
    assert (list(program.reflect().bindings), program.warnings) == (["push"], [])
