"""The examples do what they say, and other tools accept their modules."""

import re
import struct
import subprocess
import sys
import zlib

import numpy as np
import pytest
import render_wgpu
import support
from render_checks import assert_same, compare, run
from render_scene import COVER, Buffer, Dispatch, Draw, Sampler, blank, noise

import tint_py

SHADERS = sorted(path.name for path in support.EXAMPLES.glob("*.wgsl"))


def example(name):
    return (support.EXAMPLES / name).read_text(encoding="utf-8")


def uniform(layout, *values):
    return Buffer(np.frombuffer(struct.pack("<" + layout, *values), np.uint8), is_uniform=True)


@pytest.mark.parametrize("name", SHADERS)
def test_survives_spirv_opt(name):
    spirv = tint_py.compile(example(name)).spirv
    support.assert_valid(spirv)
    arguments = ["-O", "--target-env=vulkan1.1", "-", "-o", "-"]
    support.assert_valid(support.run_tool("spirv-opt", *arguments, input=spirv))


@pytest.mark.parametrize(
    "language", ["--vulkan-semantics", "--msl", "--hlsl --shader-model 62 --hlsl-enable-compat"]
)
@pytest.mark.parametrize("name", SHADERS)
def test_translates_with_spirv_cross(name, language):
    module = tint_py.compile(example(name))
    entry_points = re.findall(r'OpEntryPoint \w+ %\w+ "(\w+)"', module.spvasm)
    assert entry_points
    for entry in entry_points:
        arguments = ["-", "--entry", entry, *language.split()]
        assert b"main" in support.run_tool("spirv-cross", *arguments, input=module.spirv)


@pytest.mark.parametrize("name", SHADERS)
def test_loads_in_wgpu_with_no_native_feature(name):
    render_wgpu.open_plain_device().create_shader_module(code=tint_py.compile(example(name)).spirv)


def test_the_readme_shaders_load_in_wgpu():
    sources = re.findall("```wgsl\n(.*?)```", (support.ROOT / "README.md").read_text("utf-8"), re.S)
    assert sources
    for source in sources:
        render_wgpu.open_plain_device().create_shader_module(code=tint_py.compile(source).spirv)


def test_wgpu_draws_a_module_the_right_way_up(device):
    source = COVER + "@fragment fn fragment_main(in: Cover) -> @location(0) vec2f { return in.uv; }"
    target = blank("rg32float")
    expected = compare(device, Draw(source, targets=[target]))[target]
    from_spirv = Draw(tint_py.compile(source).spirv, targets=[target])
    assert_same(render_wgpu.run([from_spirv])[target], expected)


def test_particles(device):
    random = np.random.default_rng(0)
    particles = Buffer(random.uniform(0, 2, (100, 8)).astype(np.float32))
    particles.data[:, 5] -= 30 * (particles.data[:, 0] > 1.5)  # These hit the floor.
    births = Buffer(np.zeros(1, np.uint32))
    settings = [0, -9.8, 0, 0.125, 0, 1, 0, 1.5, 0.1, 0.5, 2]
    simulation = uniform("10fI4x8f32x", *settings, 3, 3, 3, 4, -1, 2, 0, -2)
    groups = [[simulation, particles, births]]
    results = compare(
        device, Dispatch(example("particles.wgsl"), groups=groups, workgroups=(2, 1, 1))
    )
    assert results[births] == (particles.data[:, 3] + 0.125 > 1.5).sum()
    assert results[particles][:, 1].min() == 0


@pytest.mark.parametrize("overrides", [{}, {"tile": 4, "scale": -2}], ids=str)
def test_matmul(device, overrides):
    rows, inner, columns = 19, 37, 21
    random = np.random.default_rng(0)
    left, right = (random.random(shape, np.float32) for shape in [(rows, inner), (inner, columns)])
    product = Buffer(np.zeros((rows, columns), np.float32))
    groups = [[uniform("3I", rows, inner, columns), Buffer(left), Buffer(right), product]]
    tile = overrides.get("tile", 16)
    workgroups = (-(-columns // tile), -(-rows // tile), 1)
    step = Dispatch(
        example("matmul.wgsl"), groups=groups, workgroups=workgroups, overrides=overrides
    )
    assert_same(run(device, step)[product], overrides.get("scale", 1) * left @ right, 1e-4)


@pytest.mark.parametrize("vertical", [False, True])
def test_blur(device, vertical):
    size = (3, 70, 1) if vertical else (70, 3, 1)
    source, blurred = noise("rgba16float", size), blank("rgba16float", size, is_storage=True)
    step = Dispatch(
        example("blur_f16.wgsl"),
        groups=[[source, blurred]],
        workgroups=(2, 3, 1),
        overrides={"vertical": vertical},
    )

    def blur(line):
        return np.convolve(np.pad(line, 4, "edge"), np.poly([-1] * 8) / 256, "valid")

    expected = np.apply_along_axis(blur, 1 if vertical else 2, source.levels[0])
    assert_same(run(device, step)[blurred], expected, 2e-3)


def test_lit_mesh(device):
    # Seen from +z: a wall, and before it a small triangle that a slanting light throws on it.
    wall = [[-1, -1, 0], [3, -1, 0], [-1, 3, 0]]
    positions = np.array([*wall, [-0.8, -0.6, 1], [0.2, -0.6, 1], [-0.8, 0.6, 1]], np.float32)
    normals = np.tile(np.array([0, 0, 1], np.float32), (6, 1))
    view = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, -0.25, 0, 0, 0, 0.5, 1]
    light_view = [1, 0, 0, 0, 0, 1, 0, 0, 0.75, 0, -0.25, 0, 0, 0, 0.5, 1]
    light = uniform("23f4x", *light_view, -0.6, 0, 0.8, 0.1, 1, 0.9, 0.8)
    material = uniform("7f4x", 1, 1, 1, 1, 8, 0.5, 0.3)
    model = uniform("28f", *np.eye(4).flat, *np.eye(3, 4).flat)
    shadow_map = blank("depth32float", (32, 32, 1))
    shadow_source = """
        @group(0) @binding(0) var<uniform> light_view: mat4x4f;
        @vertex fn vertex_main(@location(0) at: vec3f) -> @builtin(position) vec4f {
            return light_view * vec4(at, 1);
        }
        @fragment fn fragment_main() {}"""
    shadow = Draw(
        shadow_source,
        groups=[[light]],
        targets=[],
        depth=shadow_map,
        attributes=[positions],
        vertices=range(6),
    )
    draw = Draw(
        example("lit_mesh.wgsl"),
        groups=[
            [uniform("19f4x", *view, 0, 0, 5), light, shadow_map, Sampler(compares=True)],
            [material, noise("rgba8unorm", (8, 8, 1)), Sampler()],
            [model],
        ],
        depth=blank("depth32float"),
        attributes=[positions, normals, positions[:, :2] / 2],
        vertices=range(6),
    )
    pixels = compare(device, shadow, draw)[draw.targets[0]][0]
    red = pixels[pixels[..., 3] > 0, 0]
    assert red.size < pixels[..., 0].size, "the alpha test cuts holes"
    assert (red <= 0.1).sum() > 10 and (red > 0.4).sum() > 10, "there is shadow and light"


def test_the_script_draws_what_the_shader_computes(device, tmp_path):
    width, height = 60, 44
    path = tmp_path / "mandelbrot.png"
    script = support.EXAMPLES / "draw_mandelbrot.py"
    subprocess.run([sys.executable, script, path, "--size", str(width), str(height)], check=True)

    png = path.read_bytes()
    assert png[:24] == b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + struct.pack(">2I", width, height)
    rows = np.frombuffer(zlib.decompress(png.partition(b"IDAT")[2]), np.uint8).reshape(height, -1)
    drawn = rows[:, 1:].reshape(height, width, 4)
    assert drawn[height // 2, 37].tolist() == [0, 0, 0, 255], "the origin is in the set"
    assert drawn[0, 0, :3].any(), "a corner is not"

    pixels = Buffer(np.zeros_like(drawn))
    groups = [[uniform("2f2If4x", -0.65, 0, width, height, 3.4), pixels]]
    step = Dispatch(example("mandelbrot.wgsl"), groups=groups, workgroups=(8, 6, 1))
    assert_same(drawn, compare(device, step)[pixels])
