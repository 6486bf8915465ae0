"""The simulator's frames, against those of wgpu on lavapipe."""

import runpy

import numpy as np
import pytest
import render_wgpu
from support import EXAMPLES

import tint_py

pytestmark = pytest.mark.filterwarnings("error::tint_py.RunWarning")


@pytest.fixture(autouse=True)
def lavapipe():
    render_wgpu.open_device()


def assert_agree(source, bindings=None, tolerance=2 / 255, **keywords):
    """In at least 99.5% of pixels, for every channel of every target, and for the depth."""
    program = tint_py.load(source)
    ours, theirs = (program.draw(bindings, **keywords, device=each) for each in (None, "auto"))
    assert ours.colors.keys() == theirs.colors.keys()
    is_close = True if ours.depth is None else np.abs(ours.depth - theirs.depth) <= 1e-3
    for at, color in ours.colors.items():
        assert color.std() > 0
        is_close &= np.abs(color.astype("f8") - theirs.colors[at]).max(-1) <= tolerance
    assert is_close.mean() >= 0.995


def test_a_lit_mesh():
    scene = runpy.run_path(str(EXAMPLES / "draw_torus.py"))["scene"]((640, 360))
    assert_agree(EXAMPLES / "lit_mesh.wgsl", tolerance=3 / 255, **scene)


def test_the_sky():
    assert_agree(EXAMPLES / "sky.wgsl", {"time": 1.5}, size=(321, 181))


def test_the_mandelbrot_set():
    source = (EXAMPLES / "mandelbrot.wgsl").read_text(encoding="utf-8")
    source += """@fragment fn paint(@location(0) uv: vec2f) -> @location(0) vec4f {
        return vec4(shade(view.centre + (uv - 0.5) * view.span), 1);
    }"""
    view = {"centre": [-0.6, 0], "size": [128, 128], "span": 3}
    assert_agree(source, {"view": view}, size=(256, 256))
    pixels = np.zeros((2, 128 * 128), "u4")
    for array, device in zip(pixels, (None, "auto"), strict=True):
        tint_py.load(source).run(
            {"view": view, "pixels": array}, workgroups=(16, 16), device=device
        )
    ours, theirs = pixels.view("u1").reshape(2, -1, 4).astype(int)
    assert (np.abs(ours - theirs).max(-1) <= 2).mean() >= 0.995


TRIANGLES = """
struct Varyings {
    @builtin(position) position: vec4f,
    @location(0) color: vec3f,
    @location(1) @interpolate(flat) first: u32,
}
struct Targets { @location(0) color: vec4f, @location(1) more: vec4f, @location(3) ids: vec2u }
@vertex fn v(@location(0) position: vec4f, @location(1) color: vec3f, @location(2) shift: vec4f,
             @builtin(vertex_index) i: u32, @builtin(instance_index) instance: u32) -> Varyings {
    return Varyings(position + vec4(shift.xyz, 0), color, i + 1000 * instance);
}
@fragment fn f(in: Varyings, @builtin(front_facing) front: bool) -> Targets {
    if fract(in.position.x / 16) < 0.1 && in.first % 2 == 0 { discard; }
    let more = vec4(in.position.z, in.position.w / 8, in.position.y, f32(front));
    return Targets(vec4(in.color, 1), more, vec2(in.first, 7));
}"""


def random_triangles(seed, count=30):
    """Under a perspective camera. Many corners are nearer than its near plane, or behind it."""
    random = np.random.default_rng(seed)
    x, y, distance = random.uniform([-3, -3, -2], [3, 3, 9], (count * 3, 3)).T
    position = np.stack([x, y, (distance - 0.5) * 8 / 7.5, distance], -1)
    return {"position": position, "color": random.random((count * 3, 3))}, random


@pytest.mark.parametrize("seed", range(12))
def test_random_triangles_that_cross_the_near_plane(seed):
    vertices, random = random_triangles(seed)
    assert_agree(
        TRIANGLES,
        size=(161, 120),
        vertices=vertices | {2: random.uniform(-1, 1, (2, 1, 2))},
        indices=random.permutation(90) if seed % 2 else None,
        instances=2,
        cull=[None, "back", "front"][seed % 3],
        depth=seed % 4 < 2,
    )


def test_linear_interpolation_clip_distances_and_depth_from_the_shader():
    source = """enable clip_distances;
        struct Out { @builtin(position) at: vec4f, @location(0) @interpolate(linear) color: vec3f,
            @builtin(clip_distances) planes: array<f32, 2> }
        struct Fragment { @location(0) color: vec4f, @builtin(frag_depth) depth: f32 }
        @vertex fn v(@location(0) position: vec4f, @location(1) color: vec3f) -> Out {
            let at = vec4(position.xy, 1, abs(position.w) + 3);
            return Out(at, color, array(color.r - 0.2, position.x + 1));
        }
        @fragment fn f(@location(0) @interpolate(linear) color: vec3f) -> Fragment {
            return Fragment(vec4(color, 1), color.g * 1.5 - 0.2);
        }"""
    assert_agree(source, size=(200, 200), vertices=random_triangles(0)[0], depth=True)


def test_pixels_on_edges():
    """Corners at the centres of pixels put many on edges, where the top-left rule decides."""
    random = np.random.default_rng(0)
    position = (random.integers(0, 20, (300, 2)) + 0.5) / 10 - 1
    position[1::3] = position[::3] + random.integers(-3, 4, (100, 2)) / 10
    position[2::3] = position[::3] + random.integers(-3, 4, (100, 2)) / 10
    vertices = {"position": position, "color": position, "shift": position * 0}
    ours, theirs = (
        tint_py.load(TRIANGLES).draw(size=(20, 20), vertices=vertices, device=device).colors[3]
        for device in (None, "auto")
    )
    np.testing.assert_array_equal(ours, theirs)


def fragment(declarations, expression):
    return f"""{declarations}
        @fragment fn main(@location(0) uv: vec2f) -> @location(0) vec4f {{
            let p = (uv - 0.4) / (1.1 - uv.y) * vec2(1.3, 0.9);
            let turn = uv * vec2(6.3, 3.1);
            let d = vec3(cos(turn.x) * sin(turn.y), cos(turn.y), sin(turn.x) * sin(turn.y));
            let layer = i32(uv.x * 4) - 1;
            return vec4f({expression});
        }}"""


@pytest.mark.parametrize("suffix", ["", "Fine", "Coarse"])
def test_derivatives(suffix):
    """Lavapipe's are all fine, so the coarse ones are given a value for which the two agree."""
    value = "uv.x * uv.x + sin(uv.y * 9)" if suffix == "Coarse" else "sin(9 * uv.x * uv.y)"
    calls = ", ".join(f"{name}{suffix}({value})" for name in ("dpdx", "dpdy", "fwidth"))
    assert_agree(fragment("", calls + ", dpdx(1.0)"), size=(31, 17), tolerance=1e-4)


def levels(shape, channels=(4,), shrinks=2):
    random, result = np.random.default_rng(0), []
    for level in range(shape[-1].bit_length()):
        size = shape[:-shrinks] + tuple(max(side >> level, 1) for side in shape[-shrinks:])
        result.append(random.random(size + channels, "f4"))
    return result


@pytest.mark.parametrize(
    ("type", "image", "call"),
    [
        ("1d<f32>", levels((16,), shrinks=1)[0], "textureSample(t, s, p.x)"),
        ("2d<f32>", levels((16, 32)), "textureSample(t, s, p)"),
        ("2d<f32>", levels((16, 32), (3,)), "textureSampleBias(t, s, p, 1.5, vec2(1, -2))"),
        ("2d<f32>", levels((32, 32), ()), "textureSampleGrad(t, s, p, uv.xx / 9, uv / 7)"),
        ("2d_array<f32>", levels((2, 32, 32)), "textureSample(t, s, p, layer)"),
        ("3d<f32>", levels((8, 16, 16), shrinks=3), "textureSample(t, s, vec3(p, uv.x))"),
        ("cube<f32>", levels((6, 2, 2))[0], "textureSample(t, s, d)"),
        ("cube<f32>", levels((6, 8, 8)), "textureSampleLevel(t, s, d, uv.x * 4)"),
        ("cube<f32>", levels((6, 4, 4))[0], "textureGather(1, t, s, d)"),
        ("cube_array<f32>", levels((12, 4, 4))[0], "textureSample(t, s, d, layer)"),
        ("depth_2d", levels((16, 16), ()), "textureSampleCompare(t, s, p, 0.5)"),
        ("depth_2d_array", levels((2, 8, 8), ())[0], "textureSampleCompare(t, s, p, layer, uv.x)"),
        ("depth_cube", levels((6, 4, 4), ())[0], "textureSampleCompareLevel(t, s, d, 0.5)"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_sampling(type, image, call):
    """A device's level of detail is approximate, and these levels have nothing in common."""
    compares = "Compare" in call
    sampler = {"filter": "linear", "address_mode": "repeat"} | (
        {"compare": "less"} if compares else {}
    )
    declarations = f"""@group(0) @binding(0) var t: texture_{type};
        @group(0) @binding(1) var s: sampler{"_comparison" * compares};"""
    tolerance = 0.05 if isinstance(image, list) else 0.01
    assert_agree(fragment(declarations, call), {"t": image, "s": sampler}, tolerance, size=(96, 64))


def test_the_level_of_a_cube_map():
    image = [np.full((6, 256 >> n, 256 >> n), n, "f4") for n in range(9)]
    declarations = """@group(0) @binding(0) var t: texture_cube<f32>;
        @group(0) @binding(1) var s: sampler;"""
    bindings = {"t": image, "s": {"filter": "linear"}}
    assert_agree(fragment(declarations, "textureSample(t, s, d)"), bindings, 0.25, size=(192, 96))
