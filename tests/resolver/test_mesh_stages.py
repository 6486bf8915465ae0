"""The rules of task and mesh stages, and what their modules and reflection declare."""

import json

import pytest
import support

import tint_py

SOURCE = """
    enable wgpu_mesh_shader;
    struct V { @builtin(position) at: vec4f, @location(0) uv: vec2f }
    struct P { @builtin(triangle_indices) corners: vec3u, @per_primitive @location(1) c: vec4f }
    struct M {
        @builtin(vertices) v: array<V, 64>, @builtin(primitives) p: array<P, 126>,
        @builtin(vertex_count) nv: u32, @builtin(primitive_count) np: u32,
    }
    var<workgroup> m: M;
    var<task_payload> data: vec2u;
    @group(0) @binding(0) var<uniform> u: u32;
    @task @payload(data) @workgroup_size(8) fn t() -> @builtin(mesh_task_size) vec3u {
        data.x = u;
        return vec3(1);
    }
    @mesh(m) @payload(data) @workgroup_size(32) fn e() { m.nv = data.x + u; }
    @fragment fn f(@per_primitive @location(1) tint: vec4f) {}
"""
TARGET = "vulkan1.1spv1.4"
PER_VERTEX = """enable wgpu_per_vertex, f16;
    @fragment fn f(@location(0) @interpolate(per_vertex) a: array<{}, 3>) {{ _ = a[1]; }}"""


def changed(*pairs):
    source = SOURCE
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert source.count(old) == 1, old
        source = source.replace(old, new)
    return source


def load(source):
    return tint_py.load(source, dialect="wgpu")


REFUSED = [
    (("enable wgpu_mesh_shader;", ""), "requires the 'wgpu_mesh_shader' extension"),
    (("@task @payload(data)", "@task"), "needs '@payload'"),
    (("@task @payload(data)", "@task @payload(m)"), "the name of a 'var<task_payload>'"),
    (("@mesh(m)", "@mesh(data)"), "the name of a 'var<workgroup>'"),
    (("@mesh(m)", "@mesh(1)"), "the name of a 'var<workgroup>'"),
    (("@mesh(m)", "@mesh(e)"), "the name of a 'var<workgroup>'"),
    (("@mesh(m)", "@mesh(mm)"), "unknown name 'mm'"),
    (("@mesh(m)", "@mesh"), "takes 1 argument"),
    (("@mesh(m) @payload(data)", "@mesh(m)"), "'data' is not the payload of 'e'"),
    (("@fragment", "@fragment @payload(data)"), "only be applied to a task or mesh"),
    (("tint: vec4f) {}", "tint: vec4f) { _ = data; }"), "cannot be used in the fragment stage"),
    (("m.nv = data.x + u;", "data.y = 1;"), "writes the payload"),
    (
        ("m.nv = data.x + u; }", "g(&data); } fn g(p: ptr<task_payload, vec2u>) { p.x++; }"),
        "writes",
    ),
    (("@workgroup_size(32)", ""), "a mesh entry point needs '@workgroup_size'"),
    (("fn e() { m.nv = data.x + u; }", "fn e() -> u32 { return 1; }"), "returns nothing"),
    (("-> @builtin(mesh_task_size) vec3u", "-> vec3u"), "must return '@builtin(mesh_task_size)"),
    (("@builtin(vertex_count) nv", "nv"), "must have four members"),
    (("np: u32,", "np: u32, extra: u32"), "must have four members"),
    (("array<V, 64>", "array<f32, 64>"), "of a structure"),
    (("@builtin(position) at", "@location(5) at"), "needs '@builtin(position)'"),
    (("@location(0) uv", "uv"), "needs '@location' or '@builtin'"),
    (("@location(0) uv", "@per_primitive @location(0) uv"), "belongs to a primitive"),
    (("@location(0) uv: vec2f", "@builtin(frag_depth) d: f32"), "not an output of the mesh stage"),
    (("@location(0) uv", "@location(1) uv"), "'@location(1)' is used twice"),
    (("@per_primitive @location(1) c:", "@location(1) c:"), "needs '@per_primitive'"),
    (("@builtin(triangle_indices) corners: vec3u,", ""), "needs exactly one of"),
    (("corners: vec3u,", "a: vec3u, @builtin(point_index) b: u32,"), "needs exactly one of"),
    (
        ("tint: vec4f) {}", "tint: vec4f) -> @per_primitive @location(0) f32 { return 1; }"),
        "a mesh's primitive or",
    ),
    (("fn e()", "fn e(@location(0) a: f32)"), "cannot have '@location' inputs"),
    (("shader;", "shader, draw_index;", "fn e()", "fn e(@builtin(draw_index) a: u32)"), "payload"),
    (("data: vec2u;", "data: vec2u = vec2u();"), "cannot have an initializer"),
]


@pytest.mark.parametrize(("changes", "words"), REFUSED, ids=[words for _, words in REFUSED])
def test_refused(changes, words):
    with pytest.raises(tint_py.CompileError) as caught:
        load(changed(*changes))
    first = caught.value.diagnostics[0]
    assert words in " ".join(each.message for each in (first, *first.notes))


VALID = {
    "plain": (),
    "f16": ("shader;", "shader, f16;", "uv: vec2f", "uv: vec2h", "c: vec4f", "c: vec4h"),
    "other outputs": (
        *("shader;", "shader, primitive_index, clip_distances;"),
        *("uv: vec2f", "uv: vec2f, @builtin(clip_distances) d: array<f32, 2>"),
        *("c: vec4f", "c: vec4f, @builtin(primitive_index) id: u32"),
        *("@builtin(position)", "@invariant @builtin(position)"),
    ),
    "inputs": ("fn e()", "fn e(@builtin(view_index) a: u32, @builtin(subgroup_id) b: u32)"),
    "a barrier that the payload decides": ("m.nv = ", "if data.y > 0 { workgroupBarrier(); } _ = "),
    "a pointer to the payload": (
        *("data.x = u;", "g(&data);"),
        *("@fragment", "fn g(p: ptr<task_payload, vec2u>) { p.x++; } @fragment"),
        *("shader;", "shader; diagnostic(off, wgpu.unsupported);"),
    ),
}


@pytest.mark.parametrize("name", VALID)
def test_valid(name):
    program = load(changed(*VALID[name]))
    assert program.warnings == []
    support.verify_every_pass(program)
    for entry_point in (None, "t", "e", "f"):
        module = program.compile(entry_point=entry_point)
        assert module.capabilities.count("MeshShadingEXT") == 1
        support.assert_valid(module.spirv, TARGET)
    minified = load(program.wgsl(minify=True).text)
    assert minified.compile(rename_all=True).spirv == program.compile(rename_all=True).spirv


@pytest.mark.parametrize("type", ["f32", "vec4u", "vec2h"])
def test_per_vertex(type):
    program = load(PER_VERTEX.format(type))
    support.verify_every_pass(program)
    module = program.compile()
    support.assert_valid(module.spirv)
    assert "PerVertexKHR" in module.spvasm
    assert "shader-per-vertex" in program.reflect().features


def test_other_dialects_name_the_one_that_has_them():
    for source in ("var<task_payload> a: u32;", "@task fn f() {}", "enable wgpu_per_vertex;"):
        with pytest.raises(tint_py.CompileError) as caught:
            tint_py.validate(source)
        assert "'--dialect wgpu'" in caught.value.diagnostics[0].notes[-1].message


def test_reflection():
    reflection = load(SOURCE).reflect()
    task, mesh, fragment = json.loads(reflection.to_json())["entry_points"]
    assert (task["stage"], task["payload_bytes"], task["mesh"]) == ("task", 8, None)
    assert mesh["mesh"] == {"topology": "triangles", "max_vertices": 64, "max_primitives": 126}
    assert (mesh["workgroup_size"], mesh["payload_bytes"]) == ([32, 1, 1], 8)
    outputs = {each["name"]: each["per_primitive"] for each in mesh["outputs"]}
    assert outputs == {"at": False, "uv": False, "corners": True, "c": True}
    assert fragment["inputs"][0]["per_primitive"]
    assert reflection.features == ("mesh-shader",)
    assert reflection.bind_group_layouts()[0]["entries"][0]["visibility"] == 8 + 16
    assert reflection.check_limits() == []
    [excess] = reflection.check_limits({"max-mesh-output-primitives": 100})
    assert "126 primitives" in excess.message


def test_what_cannot_take_them_says_so():
    program = load(SOURCE)
    for attempt in (
        lambda: program.run({}),
        lambda: program.run({}, entry_point="e"),
        lambda: program.draw({}, size=(2, 2)),
    ):
        with pytest.raises(tint_py.CompileError, match="stage is not simulated"):
            attempt()
    with pytest.raises(tint_py.CompileError, match="'per_vertex' input is not simulated"):
        load(PER_VERTEX.format("f32")).draw({}, size=(2, 2))
    with pytest.raises(tint_py.CompileError, match="cannot turn over a mesh"):
        program.wgsl(flip_y=True)
