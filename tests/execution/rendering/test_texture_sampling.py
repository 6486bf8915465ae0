"""Each sampling built-in on each texture type, compared by pixel with wgpu.

A draw makes up to eight calls, one for each target. As the comparison insists that no two targets
are alike, each argument that sets two calls apart is shown to matter.
"""

import re

import numpy as np
import pytest
from render_checks import assert_same, compare, run
from render_scene import COVER, SIDE, Draw, Sampler, blank, noise
from render_text import is_opengl

import tint_py

SIZES = {
    "1d": (16, 1, 1),
    "2d": (32, 16, 1),
    "2d_array": (32, 16, 3),
    "3d": (32, 16, 8),
    "cube": (16, 16, 6),
    "cube_array": (16, 16, 18),
}
# The coordinates leave the texture, and shrink it unevenly, so that several levels are used.
ARGUMENTS = """
    let uv = in.uv * (in.uv.yx + 0.3) * 1.7 - 0.23;
    let uvw = vec3(uv, 0.6 * in.uv.x - 0.4 * in.uv.y);
    let layer = i32(in.position.x + in.position.y) % 5 - 1; // Both ends are out of range.
    let level = in.uv.x * 5 - 1;
    let depth = 0.2 + 0.6 * in.uv.y;
"""
COORDS = {"1d": "uv.x", "2d": "uv", "3d": "uvw", "cube": "uvw"}
OFFSETS = {"2d": ["", ", vec2(-8, 7)"], "3d": ["", ", vec3(3, -8, 7)"]}


def image_for(shape, format="rgba8unorm", **options):
    levels = 1 if shape == "1d" else 4
    return noise(format, SIZES[shape], shape.replace("_", "-"), levels, **options)


def call_sites(shape, layer="layer"):
    """The coordinates with the layer, and each way for a call to end."""
    dimension = shape.removesuffix("_array")
    at = COORDS[dimension] + (f", {layer}" if shape.endswith("_array") else "")
    return at, OFFSETS.get(dimension, [""])


def draw_calls(type, image, sampler, calls, declarations=""):
    members = "".join(f"@location({i}) result{i}: vec4f," for i in range(len(calls)))
    sampler_type = "sampler_comparison" if sampler.compares else "sampler"
    source = f"""{COVER} {declarations}
        @group(0) @binding(0) var t: {type};
        @group(0) @binding(1) var s: {sampler_type};
        struct Results {{ {members} }}
        @fragment fn fragment_main(in: Cover) -> Results {{
            {ARGUMENTS}
            return Results({", ".join(f"vec4f({call})" for call in calls)});
        }}"""
    return Draw(source, groups=[[image, sampler]], targets=[blank() for _ in calls])


@pytest.mark.parametrize("shape", SIZES)
def test_sampling(device, shape):
    at, endings = call_sites(shape)
    forms = [f"textureSample(t, s, {at}"]
    if shape != "1d":
        coords = at.partition(",")[0]
        forms += [
            f"textureSampleLevel(t, s, {at}, level",
            f"textureSampleBias(t, s, {at}, level - 1",
            f"textureSampleGrad(t, s, {at}, {coords} * 0.2, vec{len(coords)}(0.1) * in.uv.x",
        ]
    calls = [f"{form}{ending})" for form in forms for ending in endings]
    compare(device, draw_calls(f"texture_{shape}<f32>", image_for(shape), Sampler(), calls))


def test_sampling_a_level_in_one_dimension(device):
    calls = ["textureSampleLevel(t, s, uv.x, level)"]
    draw = draw_calls("texture_1d<f32>", image_for("1d"), Sampler(), calls)
    compare(device, draw)


FACED = ["2d", "2d_array", "cube", "cube_array"]


@pytest.mark.parametrize("shape", FACED)
@pytest.mark.parametrize(
    ("scalar", "format"), [("f32", "rgba8unorm"), ("i32", "rgba8sint"), ("u32", "rgba8uint")]
)
def test_gather(device, shape, scalar, format):
    at, endings = call_sites(shape, "u32(layer + 1)")
    calls = [
        f"textureGather({component}, t, s, {at}{endings[index % len(endings)]})"
        for index, component in enumerate(["0", "1u", "2i", "3"])
    ]
    type, image = f"texture_{shape}<{scalar}>", image_for(shape, format)
    compare(device, draw_calls(type, image, Sampler("nearest"), calls))


@pytest.mark.parametrize("shape", FACED)
def test_sampling_depth(device, shape):
    at, endings = call_sites(shape)
    forms = [
        f"textureSample(t, s, {at}",
        f"textureSampleLevel(t, s, {at}, i32(level)",
        f"textureSampleLevel(t, s, {at}, 2u",
        f"textureGather(t, s, {at}",
    ]
    calls = [f"{form}{ending})" for form in forms for ending in endings]
    image = image_for(shape, "depth16unorm")
    compare(device, draw_calls(f"texture_depth_{shape}", image, Sampler("nearest"), calls))


@pytest.mark.parametrize("shape", FACED)
def test_comparison(device, shape):
    at, endings = call_sites(shape)
    names = ["textureSampleCompare", "textureSampleCompareLevel", "textureGatherCompare"]
    calls = [f"{name}(t, s, {at}, depth{ending})" for name in names for ending in endings]
    image = image_for(shape, "depth16unorm")
    if shape == "2d_array" and is_opengl(device):
        # This one takes gradients, from which Mesa finds a level for each pixel, not for each quad.
        calls[1] = calls[1].replace("uv", "in.uv * 1.7")
    compare(device, draw_calls(f"texture_depth_{shape}", image, Sampler(compares=True), calls))


def test_an_array_of_cubes_is_compared_at_level_0_alone(device):
    at, _ = call_sites("cube_array")
    calls = [f"textureSampleCompareLevel(t, s, {at}, depth)"]
    image = image_for("cube_array", "depth16unorm")
    compare(device, draw_calls("texture_depth_cube_array", image, Sampler(compares=True), calls))


def test_constant_arguments(device):
    calls = [
        "textureSample(t, s, uv, 1)",
        "textureSample(t, s, uv, -1, vec2(0, 0))",
        "textureSample(t, s, uv, 4000000000u)",
        "textureSampleLevel(t, s, uv, 1, 0)",
        "textureSampleLevel(t, s, uv, 1u, 1.5)",
        "textureSampleLevel(t, s, vec2(0.3, 0.6), layer, level)",
        "textureSampleBias(t, s, uv, 1, -0.5)",
        "textureSampleGrad(t, s, uv, 2, vec2(), vec2(0.2))",
    ]
    draw = draw_calls("texture_2d_array<f32>", image_for("2d_array"), Sampler(), calls)
    compare(device, draw, for_wgpu={"4000000000u": "2"})


@pytest.mark.parametrize("shape", ["2d_array", "cube_array"])
def test_vast_layers_are_clamped(device, shape):
    layers = {
        "0xFFFFFFFF - u32(level + 1)": "2",
        "0x7FFFFFFF - i32(level + 1)": "2",
        "0x20000000 + layer": "2",
        "-0x20000000 + layer": "0",
    }
    coords = COORDS[shape.removesuffix("_array")]
    calls = [f"textureSample(t, s, {coords} + {i / 8}, {layer})" for i, layer in enumerate(layers)]
    draw = draw_calls(f"texture_{shape}<f32>", image_for(shape), Sampler(), calls)
    compare(device, draw, for_wgpu={f", {vast})": f", {end})" for vast, end in layers.items()})


def test_bias_is_clamped(device):
    # A pixel covers 2^-15 texels in the first call and 2^17 in the second.
    calls = [
        "textureSampleBias(t, s, in.uv / 65536, 20 + level)",
        "textureSampleBias(t, s, in.uv * 65536 + uv.x, -20 - level)",
    ]
    draw = draw_calls("texture_2d<f32>", image_for("2d", "rgba32float"), Sampler(), calls)
    compare(device, draw, for_wgpu={"-20 - level": "-16", "20 + level": "15.99"})


@pytest.mark.parametrize("type", ["texture_2d<f32>", "texture_external"])
def test_sampling_clamped_to_the_edge(device, type):
    image = noise("rgba32float", (8, 4, 1), levels=1 if type == "texture_external" else 2)
    calls = ["textureSampleBaseClampToEdge(t, s, in.uv * 3 - 1)"]
    draw = draw_calls(type, image, Sampler(), calls)
    pixels = compare(device, draw, for_wgpu={type: "texture_2d<f32>"})[draw.targets[0]][0]
    corners = np.ix_([0, -1], [0, -1])
    assert_same(pixels[corners], image.levels[0][0][corners])


def test_loading_an_external_texture(device):
    image = noise("rgba32float", (SIDE, SIDE // 2, 1))
    calls = [
        "textureLoad(t, vec2i(in.position.xy))",
        "vec4(textureDimensions(t), 0, 0)",
    ]
    draw = draw_calls("texture_external", image, Sampler(), calls)
    texels, size = (run(device, draw)[target][0] for target in draw.targets)
    assert_same(texels, image.levels[0][0, np.minimum(np.arange(SIDE), SIDE // 2 - 1)])
    assert size[0, 0].tolist() == [SIDE, SIDE // 2, 0, 0]


def test_textures_and_samplers_as_parameters(device):
    declarations = """
        @group(0) @binding(2) var other: texture_2d<f32>;
        @group(0) @binding(3) var nearest: sampler;
        fn inner(uv: vec2f, how: sampler, what: texture_2d<f32>) -> vec4f {
            return textureSample(what, how, uv) + textureLoad(what, textureDimensions(what) / 2, 0);
        }
        fn outer(a: texture_2d<f32>, b: texture_2d<f32>, how: sampler, uv: vec2f) -> vec4f {
            return inner(uv, how, a) - 0.5 * inner(uv, s, b);
        }"""
    calls = [
        f"outer({textures}, {sampler}, uv)"
        for textures in ("t, other", "other, t", "t, t")
        for sampler in ("s", "nearest")
    ]
    draw = draw_calls("texture_2d<f32>", image_for("2d"), Sampler(), calls, declarations)
    draw.groups[0] += [noise("rgba8unorm", (8, 8, 1), seed=1), Sampler("nearest")]
    compare(device, draw)


def test_sampling_in_a_vertex_shader(device):
    source = """
        @group(0) @binding(0) var t: texture_2d<f32>;
        @group(0) @binding(1) var s: sampler;
        struct Vertex { @builtin(position) position: vec4f, @location(0) color: vec4f }
        @vertex fn vertex_main(@builtin(vertex_index) index: u32) -> Vertex {
            let uv = vec2f(vec2(index & 1, index >> 1));
            return Vertex(vec4(uv * 4 - 1, 0, 1), textureSampleLevel(t, s, uv * 0.7, 1));
        }
        @fragment fn fragment_main(in: Vertex) -> @location(0) vec4f { return in.color; }"""
    compare(device, Draw(source, groups=[[image_for("2d"), Sampler()]]))


def test_sampling_queries_no_sizes():
    calls = ["textureSampleLevel(t, s, uv, layer, level)", "textureGather(0, t, s, uv, layer)"]
    draw = draw_calls("texture_2d_array<f32>", None, Sampler(), calls)
    assert "ImageQuery" not in tint_py.compile(draw.source).capabilities
    assert "SClamp" not in tint_py.compile(draw.source, disable_robustness=True).spvasm


def test_gradients_keep_their_order():
    # Only anisotropic filtering could tell them apart.
    calls = ["textureSampleGrad(t, s, uv, vec2(1), vec2(2))"]
    text = tint_py.compile(draw_calls("texture_2d<f32>", None, Sampler(), calls).source).spvasm
    ddx, ddy = re.search(r" Grad (%\w+) (%\w+)", text).groups()
    assert f"{ddx} = OpConstantComposite %v2float %float_1 %float_1" in text
    assert f"{ddy} = OpConstantComposite %v2float %float_2 %float_2" in text
