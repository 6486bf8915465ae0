"""The inputs and outputs of entry points, compared with wgpu or worked out with NumPy."""

import re

import numpy as np
import pytest
import support
from render_checks import assert_same, compare, picture, read_samples, run
from render_scene import COVER, SIDE, Buffer, Dispatch, Draw, blank
from render_text import is_opengl

import tint_py

# A lopsided triangle in strong perspective, so that each way to interpolate gives other values.
CORNERS = """
    const corners = array(
        vec4(-0.9, -0.8, 0.1, 1.0), vec4(0.9, -0.3, 0.5, 1.0) * 4, vec4(-0.2, 0.9, 0.9, 1.0) * 2,
    );
    const colors = array(vec4(1, 0, 0.25, 1), vec4(0, 1, 0.5, 1), vec4(0.5, 0.25, 1, 1));
"""
TRIANGLE = f"""{CORNERS}
    @vertex fn vertex_main(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f {{
        return corners[i];
    }}
"""
Y, X = np.mgrid[:SIDE, :SIDE]


def colored_triangle(interpolation=""):
    return f"""{CORNERS}
        struct Vertex {{
            @location(2) {interpolation} color: vec4f,
            @builtin(position) @invariant position: vec4f,
        }}
        @vertex fn vertex_main(@builtin(vertex_index) i: u32) -> Vertex {{
            return Vertex(colors[i], corners[i]);
        }}
        @fragment fn fragment_main(in: Vertex) -> @location(0) vec4f {{ return in.color; }}"""


def samples(device, source, check=compare):
    """Draw with four samples a pixel. The result is indexed by sample, y, x and channel."""
    target = blank("rgba16float", samples=4)
    copy, output = read_samples(target)
    # ES gets linear values by way of w, which may move a half float's last bit.
    keywords = {"tolerance": 1e-3} if check is compare and is_opengl(device) else {}
    return check(device, Draw(source, targets=[target]), copy, **keywords)[output]


OFF_CENTRE = pytest.mark.not_for("glsl", reason="Mesa 22 differs away from the centre")
EITHER = pytest.mark.not_for("glsl", reason="OpenGL takes the last vertex")


@pytest.mark.parametrize(
    "types", [["linear"], pytest.param(["perspective", "linear"], marks=OFF_CENTRE)]
)
def test_interpolation_types_and_samplings(device, types):
    modes = [
        f"{type}, {sampling}" for type in types for sampling in ("center", "centroid", "sample")
    ]
    results = [
        samples(device, colored_triangle(f"@interpolate({mode})")) for mode in [*modes, "flat"]
    ]
    assert len({result.tobytes() for result in results}) == len(results)


@pytest.mark.parametrize(
    "interpolation",
    [
        "",
        "@interpolate(linear)",
        "@interpolate(flat, first)",
        pytest.param("@interpolate(flat, either)", marks=EITHER),
    ],
)
def test_interpolation_with_one_sample(device, interpolation):
    picture(device, Draw(colored_triangle(interpolation)))


@pytest.mark.parametrize(
    "options", [{"flip_y": True}, {"spirv_version": "1.4"}, {"rename_all": True}], ids=str
)
def test_options_keep_the_picture(device, options):
    picture(device, Draw(colored_triangle()), **options)


def test_attributes_varyings_and_targets_of_each_type(device):
    source = """
        struct Attributes { @location(2) count: u32, @location(0) position: vec2f }
        struct Varyings {
            @location(5) @interpolate(flat) count: u32,
            @builtin(position) position: vec4f,
            @location(1) @interpolate(flat) signed: vec3i,
            @location(0) weight: f32,
        }
        // Interpolation means nothing on a vertex input or a fragment output.
        @vertex fn vertex_main(
            in: Attributes, @location(1) @interpolate(flat) signed: vec3i,
        ) -> Varyings {
            return Varyings(in.count, vec4(in.position, 0, 1), signed, in.position.x);
        }
        struct Targets {
            @location(2) weight: f32,
            @location(0) @interpolate(flat) signed: vec4i,
            @location(1) count: vec2u,
        }
        @fragment fn fragment_main(
            @location(0) weight: f32,
            @location(5) @interpolate(flat) count: u32,
            @location(1) @interpolate(flat) signed: vec3i,
        ) -> Targets {
            return Targets(weight, vec4(signed, -1), vec2(count, ~count));
        }"""
    attributes = [
        np.array([[-1, -1], [1, -0.5], [0, 1]], np.float32),
        np.array([[-7, 8, -(2**31)], [0, 0, 0], [1, 1, 1]], np.int32),
        np.array([[2**32 - 2], [5], [6]], np.uint32),
    ]
    targets = [blank("rgba32sint"), blank("rg32uint"), blank("r32float")]
    pixels = picture(device, Draw(source, attributes=attributes, targets=targets))
    assert pixels[8, 8].tolist() == [-7, 8, -(2**31), -1]


@pytest.mark.parametrize("as_f16", [False, True])
def test_f16_travels_between_stages(device, as_f16):
    source = """
        enable f16;
        struct Vertex {
            @builtin(position) position: vec4f,
            @location(0) color: vec3h,
            @location(1) @interpolate(flat) alpha: f16,
        }
        @vertex fn vertex_main(@location(0) corner: vec2h, @location(1) alpha: f16) -> Vertex {
            return Vertex(vec4(vec2f(corner), 0, 1), vec3(corner, 0.5), alpha);
        }
        @fragment fn fragment_main(in: Vertex) -> @location(0) vec4h {
            return vec4(in.color, in.alpha);
        }"""
    module = tint_py.compile(source, use_storage_input_output_16=as_f16)
    assert ("StorageInputOutput16" in module.capabilities) == as_f16
    if as_f16:  # Lavapipe lacks the feature.
        support.assert_valid(module.spirv)
        assert "OpTypePointer Input %v2half" in module.spvasm
        assert "OpTypePointer Output %v4half" in module.spvasm
    else:
        corners = np.array([[-1, -1], [3, -1], [-1, 3]], np.float32)
        draw = Draw(source, attributes=[corners, np.full((3, 1), 0.75, np.float32)])
        expected = np.broadcast_arrays((X + 0.5) / 8 - 1, 1 - (Y + 0.5) / 8, 0.5, 0.75)
        assert_same(run(device, draw)[draw.targets[0]][0], np.stack(expected, -1))


POSITION = """
    @fragment fn fragment_main(@builtin(position) position: vec4f) -> @location(0) vec4f {
        return position;
    }"""


def test_position(device):
    pixels = picture(device, Draw(TRIANGLE + POSITION))
    assert pixels[9, 6, :2].tolist() == [6.5, 9.5]


@pytest.mark.parametrize(
    "input", ["@builtin(sample_index) i: u32", "@location(2) @interpolate(linear, sample) c: vec4f"]
)
def test_position_is_the_centre_for_each_sample(device, input):
    vertex = colored_triangle("@interpolate(linear, sample)").partition("@fragment")[0]
    # Magnified, so that a half-float target shows a fraction of a pixel.
    fragment = POSITION.replace("return position", "return fract(position * vec4(1, 1, 8, 8))")
    once = samples(device, vertex + fragment, run)
    each = samples(device, vertex + fragment.replace("vec4f)", f"vec4f, {input})", 1), run)
    assert once[..., 2:].std() > 0.1
    assert_same(each, once, 2e-3)


def test_vertex_index_instance_index_and_point_size(device):
    source = """
        struct Point {
            @builtin(position) position: vec4f,
            @location(0) @interpolate(flat) indices: vec2u,
        }
        @vertex fn vertex_main(
            @builtin(instance_index) instance: u32, @builtin(vertex_index) vertex: u32,
        ) -> Point {
            let at = (vec2f(vec2(vertex, instance)) * 2 + 0.5) / 8 - 1;
            return Point(vec4(at.x, -at.y, 0, 1), vec2(vertex, instance));
        }
        @fragment fn fragment_main(in: Point) -> @location(0) vec2u { return in.indices; }"""
    draw = Draw(
        source,
        targets=[blank("rg32uint")],
        topology="point-list",
        vertices=range(2, 7),
        instances=range(3, 6),
    )
    expected = np.zeros((SIDE, SIDE, 2))
    for vertex in draw.vertices:
        for instance in draw.instances:
            expected[2 * instance, 2 * vertex] = vertex, instance
    assert_same(picture(device, draw), expected)


def test_point_size_is_written():
    # Lavapipe would default to 1.
    text = tint_py.compile(TRIANGLE).spvasm
    assert "OpDecorate %vertex_point_size BuiltIn PointSize" in text
    assert "OpStore %vertex_point_size %float_1\n" in text


def test_only_the_output_position_is_invariant():
    text = tint_py.compile(colored_triangle()).spvasm
    (invariant,) = re.findall(r"OpDecorate (%\w+) Invariant", text)
    assert f"OpDecorate {invariant} BuiltIn Position" in text


@pytest.mark.parametrize("flip_y", [False, True])
def test_front_facing_and_primitive_index(device, flip_y):
    source = """
        enable primitive_index;
        @vertex fn vertex_main(@location(0) corner: vec2f) -> @builtin(position) vec4f {
            return vec4(corner, 0, 1);
        }
        @fragment fn fragment_main(
            @builtin(front_facing) front: bool, @builtin(primitive_index) index: u32,
        ) -> @location(0) vec2u {
            return vec2(u32(front), index);
        }"""
    anticlockwise, clockwise = [[-1, -1], [0, -1], [-1, 1]], [[1, 1], [1, -1], [0, 1]]
    corners = np.array(anticlockwise + clockwise, np.float32)
    draw = Draw(source, targets=[blank("rg32uint")], attributes=[corners], vertices=range(6))
    pixels = picture(device, draw, flip_y=flip_y)
    assert (pixels[14, 1].tolist(), pixels[1, 14].tolist()) == ([1, 0], [0, 1])


@pytest.mark.parametrize("count", [1, 3, 8])
def test_clip_distances(device, count):
    source = f"""
        enable clip_distances;
        struct Vertex {{
            @builtin(clip_distances) distances: array<f32, {count}>,
            @builtin(position) position: vec4f,
        }}
        @vertex fn vertex_main(@builtin(vertex_index) index: u32) -> Vertex {{
            var out: Vertex;
            out.position = vec4(vec2f(vec2(index & 1, index >> 1)) * 4 - 1, 0, 1);
            for (var i = 0; i < {count}; i++) {{
                let angle = radians(45) * f32(i);
                out.distances[i] = 0.75 - dot(out.position.xy, vec2(cos(angle), sin(angle)));
            }}
            return out;
        }}
        @fragment fn fragment_main() -> @location(0) vec4f {{ return vec4(1); }}"""
    x, y = (X + 0.5) / 8 - 1, 1 - (Y + 0.5) / 8
    angles = np.radians(45) * np.arange(count)
    inside = np.all([x * np.cos(angle) + y * np.sin(angle) < 0.75 for angle in angles], axis=0)
    assert_same(picture(device, Draw(source))[..., 0], inside)


def test_sample_index(device):
    source = f"""{COVER}
        @fragment fn fragment_main(@builtin(sample_index) index: u32) -> @location(0) vec4f {{
            return vec4(f32(index));
        }}"""
    assert samples(device, source)[:, 3, 5, 0].tolist() == [0, 1, 2, 3]


def test_sample_mask_input(device):
    source = f"""{TRIANGLE}
        @fragment fn fragment_main(@builtin(sample_mask) mask: u32) -> @location(0) vec4f {{
            return vec4(f32(mask));
        }}"""
    masks = samples(device, source)[..., 0]
    covered = sum((masks[sample] > 0) << sample for sample in range(4))
    assert_same(masks.max(axis=0), covered)
    assert len(np.unique(covered)) > 4


def test_sample_mask_output(device):
    source = f"""{COVER}
        struct Fragment {{ @builtin(sample_mask) mask: u32, @location(0) color: vec4f }}
        @fragment fn fragment_main(in: Cover, @builtin(sample_mask) mask: u32) -> Fragment {{
            return Fragment(mask & u32(in.position.x), vec4(1));
        }}"""
    assert_same(samples(device, source)[..., 0], [X >> sample & 1 for sample in range(4)])


def crossing_triangles(mode, depth):
    """The second instance is a mirror image that cuts through the first."""
    return f"""{CORNERS}
        struct Vertex {{ @builtin(position) position: vec4f, @location(0) color: vec4f }}
        @vertex fn vertex_main(
            @builtin(vertex_index) i: u32, @builtin(instance_index) instance: u32,
        ) -> Vertex {{
            return Vertex(corners[i] * vec4(1 - 2 * f32(instance), 1, 1, 1), colors[instance]);
        }}
        struct Fragment {{ @location(0) color: vec4f, @builtin(frag_depth{mode}) depth: f32 }}
        @fragment fn fragment_main(in: Vertex) -> Fragment {{
            let z = in.position.z;
            return Fragment(in.color, {depth});
        }}"""


@pytest.mark.parametrize(
    ("mode", "depth", "execution_modes"),
    [
        ("", "1 - z", ["Replacing"]),
        (", less", "z * z", ["Replacing", "Less"]),
        (", greater", "sqrt(z)", ["Replacing", "Greater"]),
    ],
)
def test_frag_depth(device, mode, depth, execution_modes):
    source = crossing_triangles(mode, depth)
    draw = Draw(source, depth=blank("depth32float"), instances=range(2))
    compare(device, draw, for_wgpu={f"frag_depth{mode}": "frag_depth"})
    text = tint_py.compile(source).spvasm
    assert re.findall(r"OpExecutionMode %\w+ Depth(\w+)", text) == execution_modes


def test_frag_depth_is_clamped(device):
    source = f"""{COVER}
        @fragment fn fragment_main(in: Cover) -> @builtin(frag_depth) f32 {{
            return in.uv.x * 2 - 0.5;
        }}"""
    draw = Draw(source, targets=[], depth=blank("depth32float"))
    depths = compare(device, draw)[draw.depth][0, ..., 0]
    assert_same(depths, np.clip((X + 0.5) / 8 - 0.5, 0, 1))
    # Vulkan leaves a depth beyond 0 and 1 undefined, though lavapipe clamps it.
    text = tint_py.compile(source).spvasm
    assert re.search(r"(%\d+) = .* NClamp %\d+ %float_0 %float_1\s+OpStore %\w+ \1\n", text)


def test_multisampled_depth(device):
    depth = blank("depth32float", samples=4)
    draw = Draw(TRIANGLE + "@fragment fn fragment_main() {}", targets=[], depth=depth)
    copy, output = read_samples(depth)
    assert len(np.unique(compare(device, draw, copy)[output][:, 9, 6, 0])) == 4


def test_dual_source_blending(device):
    source = f"""
        enable dual_source_blending;
        {COVER}
        struct Sources {{
            @location(0) @blend_src(1) factor: vec4f,
            @location(0) @blend_src(0) color: vec4f,
        }}
        @fragment fn fragment_main(in: Cover) -> Sources {{
            return Sources(vec4(0.5, 0.75, 0, 0), vec4(in.uv, 0.75, 1));
        }}"""
    draw = Draw(source, targets=[blank("rgba16float")], blends_second_source=True)
    assert picture(device, draw)[0, 0].tolist() == [1 / 64, 1 / 128, 0.75, 1]


def test_subgroup_values_in_a_fragment_shader(device):
    source = f"""
        enable subgroups;
        {COVER}
        @fragment fn fragment_main(
            @builtin(subgroup_size) size: u32, @builtin(subgroup_invocation_id) lane: u32,
        ) -> @location(0) vec4u {{
            return vec4(size, lane, quadSwapX(lane), quadSwapY(lane));
        }}"""
    draw = Draw(source, targets=[blank("rgba32uint")])
    size, lane, across, down = np.moveaxis(run(device, draw)[draw.targets[0]][0], -1, 0)
    assert np.unique(lane).tolist() == list(range(size.max()))
    assert_same(across, lane[Y, X ^ 1])
    assert_same(down, lane[Y ^ 1, X])


def test_compute_inputs(device):
    source = """
        @group(0) @binding(0) var<storage, read_write> out: array<array<vec4u, 4>>;
        struct Ids {
            @builtin(local_invocation_id) local: vec3u,
            @builtin(workgroup_index) group_index: u32,
            @builtin(num_workgroups) groups: vec3u,
        }
        @compute @workgroup_size(2, 3, 4) fn main(
            ids: Ids,
            @builtin(global_invocation_index) index: u32,
            @builtin(global_invocation_id) global: vec3u,
            @builtin(local_invocation_index) local_index: u32,
            @builtin(workgroup_id) group: vec3u,
        ) {
            out[index] = array(
                vec4(global, index), vec4(ids.local, local_index),
                vec4(group, ids.group_index), vec4(ids.groups, 0),
            );
        }"""
    size, groups = np.array([2, 3, 4]), np.array([3, 4, 2])

    def with_index(id, extent):
        return [*id, np.ravel_multi_index(id, extent, order="F")]

    ids = [np.array(id[::-1]) for id in np.ndindex(*(size * groups)[::-1])]
    expected = [
        [
            with_index(id, size * groups),
            with_index(id % size, size),
            with_index(id // size, groups),
            [*groups, 0],
        ]
        for id in ids
    ]
    out = Buffer(np.zeros((len(ids), 4, 4), np.uint32))
    step = Dispatch(source, groups=[[out]], workgroups=groups.tolist())
    assert_same(run(device, step)[out], expected)
