"""Task and mesh shaders draw what the same primitives do through a vertex shader."""

import numpy as np
import pytest
import render_scene as scene
import render_vulkan
import support

import tint_py

SIZE = (32, 32, 1)
MESH = {"mesh": "mesh_main", "fragment": "fragment_main"}
THROUGH_VERTICES = """
    struct Out {
        @builtin(position) position: vec4f,
        @location(0) shade: f32,
        @location(1) @interpolate(flat) color: vec4f,
    }
    @vertex fn vertex_main(@location(0) at: vec3f, @location(1) color: vec4f) -> Out {
        return Out(vec4(at.xy, 0, 1), at.z, color);
    }
    @fragment fn fragment_main(in: Out) -> @location(0) vec4f {
        return vec4(in.color.rgb * in.shade, 1);
    }
"""
# Each row is x, y and a shade.
CORNERS = [(-0.9, -0.8, 0.25), (0.7, -0.6, 0.5), (-0.5, 0.9, 0.75), (0.8, 0.7, 1.0)]
RED, GREEN, BLACK = (1, 0, 0, 1), (0, 1, 0, 1), (0, 0, 0, 0)


@pytest.fixture
def draw(device):
    device.need("VK_EXT_mesh_shader")

    def run(source, options=(), **fields):
        step = scene.Draw(source, targets=[scene.blank(size=SIZE)], **fields)
        return render_vulkan.run(device, [step], dialect="wgpu", **dict(options))[step.targets[0]]

    return run


def through_vertices(draw, primitives, topology="triangle-list"):
    """Each primitive is its corners and its colour."""
    at = np.array([corner for corners, _ in primitives for corner in corners], "f4")
    colors = np.array([color for corners, color in primitives for _ in corners], "f4")
    fields = {"attributes": [at, colors], "vertices": range(len(at)), "topology": topology}
    picture = draw(THROUGH_VERTICES, **fields)
    assert picture.any()
    return picture


def picked(*indices):
    return [CORNERS[index] for index in indices]


def mesh(body, indices="@builtin(triangle_indices) indices: vec3u", task=""):
    """Three invocations share four vertices, which are filled before the body."""
    corners = ", ".join(f"vec3{corner}" for corner in CORNERS)
    return f"""
        enable wgpu_mesh_shader;
        struct Vertex {{ @builtin(position) position: vec4f, @location(0) shade: f32 }}
        struct Primitive {{
            {indices},
            @builtin(cull_primitive) cull: bool,
            @per_primitive @location(1) color: vec4f,
        }}
        struct Mesh {{
            @builtin(vertex_count) vertex_count: u32,
            @builtin(primitives) primitives: array<Primitive, 2>,
            @builtin(vertices) vertices: array<Vertex, 4>,
            @builtin(primitive_count) primitive_count: u32,
        }}
        var<workgroup> out: Mesh;
        const red = vec4f{RED};
        const green = vec4f{GREEN};
        {task}
        @mesh(out) {"@payload(payload)" if task else ""} @workgroup_size(3)
        fn mesh_main(@builtin(local_invocation_index) index: u32) {{
            for (var i = index; i < 4; i += 3) {{
                let corner = array({corners})[i];
                out.vertices[i] = Vertex(vec4(corner.xy, 0, 1), corner.z);
            }}
            if index != 2 {{ return; }}
            {body}
        }}
        @fragment fn fragment_main(vertex: Vertex, @per_primitive @location(1) color: vec4f)
            -> @location(0) vec4f {{
            return vec4(color.rgb * vertex.shade, 1);
        }}"""


def two_triangles(vertices=4, primitives=2, second="vec3(1, 2, 3), false"):
    return f"""
        out.primitives = array(Primitive(vec3(0, 1, 2), false, red), Primitive({second}, green));
        out.vertex_count = {vertices};
        out.primitive_count = {primitives};"""


FIRST, SECOND = (picked(0, 1, 2), RED), (picked(1, 2, 3), GREEN)
CASES = {
    "both": (two_triangles(), [FIRST, SECOND]),
    "culled": (two_triangles(second="vec3(1, 2, 3), true"), [FIRST]),
    "fewer": (two_triangles(primitives=1), [FIRST]),
    "counts out of range": (two_triangles(4000000000, 70000), [FIRST, SECOND]),
    "an index out of range": (two_triangles(second="vec3(1, 2, 259), false"), [FIRST, SECOND]),
    "an index past the count": (two_triangles(vertices=3), [FIRST]),
    "the rest is zero": (
        "out.primitives[1].indices = vec3(0, 1, 2); out.vertex_count = 4; out.primitive_count = 2;",
        [(picked(0, 1, 2), BLACK)],
    ),
}


@pytest.mark.parametrize("name", CASES)
def test_triangles(draw, name):
    body, expected = CASES[name]
    picture = draw(mesh(body), entry_points=MESH)
    np.testing.assert_allclose(picture, through_vertices(draw, expected), atol=1e-5)


@pytest.mark.parametrize("body", ["", two_triangles(vertices=0)], ids=["untouched", "no vertices"])
def test_an_empty_mesh(draw, body):
    assert not draw(mesh(body), entry_points=MESH).any()


def test_flip_y(draw):
    picture = draw(mesh(two_triangles()), {"flip_y": True}, entry_points=MESH)
    np.testing.assert_allclose(picture, through_vertices(draw, [FIRST, SECOND]), atol=1e-5)


@pytest.mark.parametrize(
    ("member", "value", "corners", "topology"),
    [
        ("@builtin(line_indices) indices: vec2u", "vec2(0, 9)", picked(0, 3), "line-list"),
        ("@builtin(point_index) indices: u32", "2", picked(2), "point-list"),
    ],
    ids=["lines", "points"],
)
def test_other_topologies(draw, member, value, corners, topology):
    body = f"""out.primitives[0] = Primitive({value}, false, red);
        out.vertex_count = 4; out.primitive_count = 1;"""
    expected = through_vertices(draw, [(corners, RED)], topology)
    np.testing.assert_allclose(draw(mesh(body, member), entry_points=MESH), expected, atol=1e-5)


def with_task(draw, grid):
    task = f"""
        struct Payload {{ one: u32, never_written: array<u32, 40> }}
        var<task_payload> payload: Payload;
        @task @payload(payload) @workgroup_size(16)
        fn task_main(@builtin(local_invocation_index) index: u32)
            -> @builtin(mesh_task_size) vec3u {{
            if index == 15 {{ payload.one = 1; }}
            if index > 0 {{ return vec3(0); }}
            return vec3({grid});
        }}"""
    body = (
        "var sum = payload.one; for (var i = 0; i < 40; i++) { sum |= payload.never_written[i]; }"
    )
    source = mesh(body + two_triangles(primitives="sum"), task=task)
    return draw(source, entry_points={"task": "task_main", **MESH})


def test_the_first_invocation_sizes_the_grid_and_the_payload_starts_as_zero(draw):
    expected = through_vertices(draw, [FIRST])
    np.testing.assert_allclose(with_task(draw, "1, 1, 1"), expected, atol=1e-5)


@pytest.mark.parametrize("grid", ["0, 1, 1", "65536, 1, 1", "2048, 2048, 2", "32768, 32768, 4"])
def test_a_grid_that_is_too_large_is_empty(draw, grid):
    assert not with_task(draw, grid).any()


@pytest.mark.parametrize("minify", [False, True])
def test_the_example(draw, minify):
    source = (support.EXAMPLES / "native" / "meshlets.wgsl").read_text(encoding="utf-8")
    program = tint_py.load(source, dialect="wgpu")
    assert program.warnings == []
    quads = np.zeros(4, program.reflect().structs["Quad"].dtype())
    quads["center"] = [(-0.5, -0.5), (3, 0), (0.5, 0.5), (0.5, -0.5)]
    quads["radius"], quads["hidden_half"] = 0.375, [0, 0, 1, 2]
    quads["color"] = np.random.default_rng(0).random((4, 4))
    triangles = []
    for center, radius, hidden, color in quads:
        corners = [
            (*center + np.array([2 * x - 1, 2 * y - 1]) * radius, 0.5 + 0.5 * y)
            for y in (0, 1)
            for x in (0, 1)
        ]
        halves = {1: (corners[:3], color), 2: (corners[1:], color[[2, 1, 0, 3]])}
        triangles += [half for number, half in halves.items() if number != hidden]
    picture = draw(
        program.wgsl(minify=True).text if minify else source,
        groups=[[scene.Buffer(quads)]],
        entry_points={"task": "choose", "mesh": "build", "fragment": "shade"},
    )
    np.testing.assert_allclose(picture, through_vertices(draw, triangles), atol=1e-5)
