"""Binding arrays, with an index that differs within a subgroup, and texture atomics."""

import numpy as np
import pytest
import render_scene as scene

import tint_py

PICKS = [2, 0, 1, 1, 0, 2, 3, 2**32 - 1]  # The last two are out of bounds.
CLAMPED = [min(pick, 2) for pick in PICKS]


@pytest.fixture
def vulkan(device):
    import render_vulkan

    with device.scope():
        yield render_vulkan


def run(device, declarations, body, *resources, picks=PICKS, dialect="wgpu"):
    """Each invocation has its pick in `i`, and gives a u32. Bindings start at 1."""
    source = f"""
        @group(0) @binding(0) var<storage, read_write> io: array<u32>;
        {declarations}
        fn work(i: u32) -> u32 {{ {body} }}
        @compute @workgroup_size(8) fn main(@builtin(local_invocation_index) lane: u32) {{
            io[lane] = work(io[lane]);
        }}"""
    io = device.buffer(np.uint32(picks))
    device.dispatch(tint_py.compile(source, dialect=dialect).spirv, [io, *resources])
    return io.read().tolist()


def image(device, vulkan, format, texels, **options):
    dtype, _ = scene.texel_layout(format)
    level = np.array(texels, dtype).reshape(1, 1, -1, 1)
    return vulkan.Image(device, scene.Image(format, [level], **options), is_attachment=False)


@pytest.mark.parametrize("dialect", ["wgpu", "dawn"])
def test_textures_through_calls(device, vulkan, dialect):
    declarations = """
        @group(0) @binding(1) var textures: binding_array<texture_2d<u32>, 3>;
        fn last(t: texture_2d<u32>) -> u32 { return textureLoad(t, vec2(9, 0), 0).x; }
        fn pick(all: binding_array<texture_2d<u32>, 3>, i: u32) -> u32 { return last(all[i]); }"""
    textures = [image(device, vulkan, "r32uint", [0] * n + [10 + n]) for n in range(3)]
    actual = run(device, declarations, "return pick(textures, i);", textures, dialect=dialect)
    assert actual == [10 + n for n in CLAMPED]


def test_samplers_and_unsized_arrays(device, vulkan):
    declarations = """
        @group(0) @binding(1) var textures: binding_array<texture_2d<f32>>;
        @group(0) @binding(2) var samplers: binding_array<sampler>;"""
    body = """let s = samplers[i % 2];
        return u32(textureSampleLevel(textures[i / 2], s, vec2(0.375), 0).x);"""
    textures = [image(device, vulkan, "r32float", [n, n + 8]) for n in (10, 20)]
    samplers = [vulkan.Sampler(device, scene.Sampler(kind)) for kind in ("nearest", "linear")]
    actual = run(device, declarations, body, textures, samplers, picks=[3, 0, 2, 1] * 2)
    assert actual == [22, 10, 20, 12] * 2


def test_storage_textures(device, vulkan):
    declarations = (
        "@group(0) @binding(1) var t: binding_array<texture_storage_2d<r32uint, atomic>, 3>;"
    )
    body = "textureAtomicAdd(t[i], vec2(0), 1u); return textureLoad(t[i], vec2(1, 0)).x;"
    textures = [image(device, vulkan, "r32uint", [0, 10 + n], is_storage=True) for n in range(3)]
    assert run(device, declarations, body, textures) == [10 + n for n in CLAMPED]
    assert [texture.read(np.uint32)[0] for texture in textures] == [2, 2, 4]


def test_storage_buffers(device, vulkan):
    declarations = """
        struct Bin { visits: atomic<u32>, items: array<u32> }
        @group(0) @binding(1) var<storage, read_write> bins: binding_array<Bin, 3>;
        fn last(items: ptr<storage, array<u32>, read_write>) -> u32 { return items[99]; }"""
    body = (
        "atomicAdd(&bins[i].visits, 1); return last(&bins[i].items) + arrayLength(&bins[i].items);"
    )
    bins = [device.buffer(np.uint32([0, 0, 100 * n])) for n in range(3)]
    assert run(device, declarations, body, bins) == [100 * n + 2 for n in CLAMPED]
    assert [bin.read()[0] for bin in bins] == [2, 2, 4]
    # Lavapipe gives a whole subgroup its first invocation's length, so here they all pick one.
    bins = [device.buffer(np.uint32([0] * (n + 1) + [100 * n])) for n in range(3)]
    for n in range(3):
        assert run(device, declarations, body, bins, picks=[n] * 8) == [101 * n + 1] * 8


@pytest.mark.parametrize(
    ("member", "value"),
    [("vec4u", "x.y"), ("array<u32, 4>", "x[1]"), ("mat2x3f", "x[0].y")],
    ids=["plain", "declared as words", "declared as columns"],
)
def test_uniform_buffers(device, vulkan, member, value):
    from vulkan_device import UNIFORM

    declarations = (
        f"struct U {{ x: {member} }} @group(0) @binding(1) var<uniform> u: binding_array<U, 3>;"
    )
    dtype = np.float32 if "mat" in member else np.uint32
    uniforms = [device.buffer(np.arange(8, dtype=dtype) + 10 * n, UNIFORM) for n in range(3)]
    actual = run(device, declarations, f"let whole = u[i]; return u32(whole.{value});", uniforms)
    assert actual == [10 * n + 1 for n in CLAMPED]


@pytest.mark.parametrize(
    ("format", "scalar"), [("r32uint", "u32"), ("r32sint", "i32"), ("r64uint", "u64")]
)
def test_texture_atomics(device, vulkan, format, scalar):
    device.need("VK_EXT_shader_image_atomic_int64")
    dtype = np.dtype(f"{scalar[0]}{int(scalar[1:]) // 8}")
    values = (np.int64([3, 5, 6, 9, 12, 17, 33, -2]) << (dtype.itemsize * 8 - 8)).astype(dtype)
    operations = {"Min": np.minimum, "Max": np.maximum}
    if dtype.itemsize == 4:
        operations |= {
            "Add": np.add,
            "And": np.bitwise_and,
            "Or": np.bitwise_or,
            "Xor": np.bitwise_xor,
        }
    declarations = f"""
        @group(0) @binding(1) var t: texture_storage_2d_array<{format}, atomic>;
        @group(0) @binding(2) var<storage> values: array<{scalar}>;"""
    body = "".join(
        f"textureAtomic{name}(t, vec2({x}, 0), 0, values[i]);" for x, name in enumerate(operations)
    )
    body += (
        "textureAtomicMin(t, vec2(1, 1), 0, 0); textureAtomicMin(t, vec2(1, 0), 1, 0); return 0;"
    )
    start = np.full(len(operations), values[4])
    level = scene.Image(format, [start.reshape(1, 1, -1, 1)], "2d-array", is_storage=True)
    texture = vulkan.Image(device, level, is_attachment=False)
    run(device, declarations, body, texture, device.buffer(values), picks=range(8))
    expected = [f.reduce(values, initial=values[4], dtype=dtype) for f in operations.values()]
    assert texture.read(dtype).tolist() == expected
