"""The simulator's textures, against lavapipe's."""

import re
from types import SimpleNamespace

import numpy as np
import pytest
from render_scene import PACKED_FORMATS, blank, noise
from simulated import findings

import tint_py
from tint_py.core.typesystem.texel_formats import FORMATS, TEXEL_FORMATS

pytestmark = pytest.mark.filterwarnings("error", "ignore::tint_py.RunWarning")

SIZES = {"1d": (8, 1, 1), "2d": (8, 4, 1), "2d_array": (8, 4, 3), "3d": (16, 8, 4)}
ADDRESS_MODES = {
    "clamp-to-edge": "clamp-to-edge",
    "repeat": "repeat",
    "mirror-repeat": "mirrored-repeat",
}
COUNT = 256


def as_array(image, level=0):
    texels = image.levels[level].copy()
    return texels[{"1d": (0, 0), "2d": 0}.get(image.view, ())]


def vulkan_sampler(device, settings):
    from render_vulkan import constant

    def address_mode(axis):
        mode = settings.get(f"address_mode_{axis}", settings.get("address_mode", "clamp-to-edge"))
        return constant("SAMPLER_ADDRESS_MODE", ADDRESS_MODES[mode])

    def filter(key):
        return settings.get(f"{key}_filter", settings.get("filter", "nearest"))

    handle = device.create(
        "Sampler",
        magFilter=constant("FILTER", filter("mag")),
        minFilter=constant("FILTER", filter("min")),
        mipmapMode=constant("SAMPLER_MIPMAP_MODE", filter("mipmap")),
        compareEnable="compare" in settings,
        compareOp=constant("COMPARE_OP", settings.get("compare", "never")),
        minLod=settings.get("lod_min_clamp", 0),
        maxLod=settings.get("lod_max_clamp", 32),
        **{f"addressMode{axis.upper()}": address_mode(axis) for axis in "uvw"},
    )
    import vulkan as vk

    descriptor = {"pImageInfo": [vk.VkDescriptorImageInfo(sampler=handle)]}
    kind = vk.VK_DESCRIPTOR_TYPE_SAMPLER
    return SimpleNamespace(descriptor_type=kind, descriptor=lambda: descriptor)


def compare(device, type, image, statements, sampler=None):
    """Run on both, and give the findings. `r` has four random numbers from 0 to 1."""
    from render_vulkan import Image

    sampler = sampler or {}
    body = "".join(f"results[i][{n}] = vec4f({value});" for n, value in enumerate(statements))
    source = f"""
        @group(0) @binding(0) var t: {type};
        @group(0) @binding(1) var s: sampler{"_comparison" * ("compare" in sampler)};
        @group(0) @binding(2) var<storage> random: array<vec4f>;
        @group(0) @binding(3) var<storage, read_write> results: array<array<vec4f, 8>>;
        @compute @workgroup_size(1) fn main(@builtin(workgroup_index) i: u32) {{
            let r = random[i];
            let p = r.xyz * 4 - 1.5;
            let layer = i32(i % 5) - 1;
            {body}
        }}"""
    random = np.random.default_rng(1).random((COUNT, 4), np.float32)
    results = np.zeros((COUNT, 8, 4), np.float32)
    with device.scope():
        buffers = [device.buffer(random), device.buffer(results)]
        resources = [Image(device, image, False), vulkan_sampler(device, sampler), *buffers]
        device.dispatch(tint_py.compile(source).spirv, resources, (COUNT, 1, 1))
        expected = buffers[1].read(np.float32).reshape(results.shape)
    levels = [as_array(image, level) for level in range(len(image.levels))]
    texture = levels if len(levels) > 1 else levels[0]
    bindings = {"t": texture, "s": sampler, "random": random, "results": results}
    found = findings(source, bindings, workgroups=COUNT)
    assert len(np.unique(expected)) > 2
    np.testing.assert_allclose(results, expected, rtol=1e-6, atol=1e-5)
    return found


def image_for(shape, format="rgba32float", **options):
    return noise(format, SIZES[shape], shape.replace("_", "-"), **options)


def position(shape):
    return {"1d": "p.x", "2d": "p.xy", "2d_array": "p.xy, layer", "3d": "p"}[shape]


@pytest.mark.parametrize("shape", SIZES)
@pytest.mark.parametrize("filter", ["nearest", "linear"])
@pytest.mark.parametrize("mode", ADDRESS_MODES)
def test_sampling(device, shape, filter, mode):
    call = f"textureSampleLevel(t, s, {position(shape)}"
    calls = [f"{call}, 0)", f"{call}, r.w * 4 - 1)"]
    if shape != "1d":
        calls.append(f"{call}, 1, {'vec3(3, -8, 7)' if shape == '3d' else 'vec2(-3, 2)'})")
    if shape.startswith("2d"):
        calls += [f"textureGather({n}, t, s, {position(shape)}, vec2({n}))" for n in (0, 3)]
    if shape == "2d":
        calls.append("textureSampleBaseClampToEdge(t, s, p.xy)")
        calls.append("textureSampleGrad(t, s, p.xy, vec2(0.25, 0), vec2(0, 0.125))")
    image = image_for(shape, levels=1 if shape == "1d" else 3)
    sampler = {"filter": filter, "address_mode": mode}
    assert compare(device, f"texture_{shape}<f32>", image, calls, sampler) == []


def test_each_setting_of_a_sampler(device):
    sampler = {"mag_filter": "linear", "mipmap_filter": "linear", "lod_max_clamp": 1.5}
    sampler |= {"address_mode_u": "repeat", "address_mode_w": "mirror-repeat"}
    calls = ["textureSampleLevel(t, s, p, r.w * 4 - 1)"]
    compare(device, "texture_3d<f32>", image_for("3d", levels=3), calls, sampler)


@pytest.mark.parametrize("shape", ["2d", "2d_array"])
def test_depth(device, shape):
    names = ["textureSampleCompareLevel", "textureGatherCompare"]
    calls = [f"{name}(t, s, {position(shape)}, r.w)" for name in names]
    sampler = {"filter": "linear", "address_mode": "repeat", "compare": "less"}
    compare(device, f"texture_depth_{shape}", image_for(shape, "depth16unorm"), calls, sampler)


@pytest.mark.parametrize("shape", SIZES)
@pytest.mark.parametrize("format", ["rgba8unorm", "rg16float", "r16sint", "rgba8uint"])
def test_loads_and_queries(device, shape, format):
    coords = {"1d": "i32(p.x * 4)", "3d": "vec3i(p * 4)"}.get(shape, "vec2i(p.xy * 4)")
    padding = {"1d": "0, 0, 0", "3d": "0"}.get(shape, "0, 0")
    calls = [
        f"textureLoad(t, {coords}{', layer' * (shape == '2d_array')}, i % 4)",
        f"vec4u(textureDimensions(t, i % textureNumLevels(t)), {padding})",
        "vec4(textureNumLayers(t))" if shape == "2d_array" else "vec4(textureNumLevels(t))",
    ]
    type = f"texture_{shape}<{FORMATS[format].kind.name}>"
    image = image_for(shape, format, levels=1 if shape == "1d" else 3)
    (error,) = compare(device, type, image, calls)
    assert "out of bounds for 't'" in error.message


@pytest.mark.parametrize(
    ("shape", "format"),
    [("2d", format) for format in TEXEL_FORMATS if format not in PACKED_FORMATS]
    + [(shape, "rgba8unorm") for shape in ("1d", "2d_array", "3d")],
)
def test_stores(device, shape, format):
    from render_vulkan import Image

    at = {"1d": "id.x", "2d": "id.xy", "2d_array": "id.xy, id.z", "3d": "id"}[shape]
    scalar = FORMATS[format].kind.name
    source = f"""
        @group(0) @binding(0) var t: texture_storage_{shape}<{format}, write>;
        @group(0) @binding(1) var<storage> values: array<vec4<{scalar}>>;
        @compute @workgroup_size(1) fn main(
            @builtin(workgroup_id) id: vec3u, @builtin(workgroup_index) i: u32
        ) {{ textureStore(t, {at}, values[i]); }}"""
    numbers = np.random.default_rng(2).integers(-96, 96, (1024, 4))
    values = {"f32": np.float32(numbers / 64 + 1 / 512), "i32": np.int32(numbers)}
    values = values.get(scalar, np.uint32(abs(numbers)))
    width, height, depth = SIZES[shape]
    workgroups = (width + 1, height, depth)
    image = blank(format, SIZES[shape], view=shape.replace("_", "-"), is_storage=True)
    texels = as_array(image)
    with device.scope():
        target = Image(device, image, False)
        device.dispatch(tint_py.compile(source).spirv, [target, device.buffer(values)], workgroups)
        expected = target.read(texels.dtype).reshape(texels.shape)
    (error,) = findings(source, {"t": texels, "values": values}, workgroups=workgroups)
    assert re.match(r"texel \(?\d+.* is out of bounds", error.message)
    np.testing.assert_array_equal(texels, expected)
