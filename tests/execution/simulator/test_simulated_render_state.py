"""Seeded random combinations of a pipeline's state, against wgpu's frames on lavapipe."""

import re
import runpy

import numpy as np
import pytest
import render_wgpu
import support

import tint_py
from tint_py.simulator.drawing.attachments import COLOR_FORMATS

pytestmark = pytest.mark.filterwarnings("error")

SEEDS = range(support.random_programs(16))
SIZE = 97, 70
COMPARISONS = "less less-equal greater greater-equal not-equal always equal never".split()
OPERATIONS = """keep zero replace invert increment-clamp decrement-clamp increment-wrap
    decrement-wrap""".split()
FACTORS = ["zero", "one", "src-alpha-saturated"] + [
    prefix + factor
    for factor in "src src-alpha dst dst-alpha constant".split()
    for prefix in ("", "one-minus-")
]
SECOND_FACTORS = "src1 one-minus-src1 src1-alpha one-minus-src1-alpha".split()
FORMATS = """rgba8unorm rgba8unorm-srgb bgra8unorm bgra8unorm-srgb rgba16float rgba32float rg8unorm
    r16float rgba16unorm""".split()


@pytest.fixture(autouse=True)
def lavapipe():
    render_wgpu.open_device()


def shader(sampling="center", has_second=False, extra=""):
    """`extra` names a built-in output."""
    members = "@location(0) color: vec4f"
    results = "vec4(in.color.rgb * select(0.8, 1.0, front) + 0.1 * in.first, in.color.a)"
    if has_second:
        members = """@location(0) @blend_src(0) color: vec4f,
            @location(0) @blend_src(1) second: vec4f"""
        results += ", in.color.abrg"
    if extra == "frag_depth":
        members, results = members + ", @builtin(frag_depth) z: f32", results + ", in.color.g"
    if extra == "sample_mask":
        members += ", @builtin(sample_mask) mask: u32"
        results += ", u32(in.first * 64) + u32(in.at.x)"
    return f"""{"enable dual_source_blending;" * has_second}
        struct Varyings {{
            @builtin(position) @invariant at: vec4f,
            @location(0) @interpolate(perspective, {sampling}) color: vec4f,
            @location(1) @interpolate(flat) first: f32,
        }}
        struct Out {{ {members} }}
        @vertex fn v(@location(0) at: vec4f, @location(1) color: vec4f) -> Varyings {{
            return Varyings(at, color, color.b);
        }}
        @fragment fn f(in: Varyings, @builtin(front_facing) front: bool) -> Out {{
            if u32(in.at.y) % 9 == 0 && in.first < 0.3 {{ discard; }}
            return Out({results});
        }}"""


def vertices(random, count, are_clipped):
    """Some are outside the viewport, and some before the near plane or beyond the far one."""
    position = random.uniform([-1.2, -1.2, -0.1, 1], [1.2, 1.2, 1.1, 1], (count, 4))
    position = position if are_clipped else position.clip([-1, -1, 0, 1], 1)
    color = random.uniform(0, 1, (count, 4))
    return {"at": position * random.uniform(0.5, 2, (count, 1)), "color": color}


def random_pass(random, samples, topologies):
    def pick(choices):
        return choices[random.integers(len(choices))]

    def sometimes(chance, **keywords):
        return keywords if random.random() < chance else {}

    def component():
        operation = pick(["add", "add", "add", "subtract", "reverse-subtract", "min", "max"])
        factors = FACTORS + SECOND_FACTORS * 2 * has_second
        src, dst = ["one"] * 2 if operation[0] == "m" else [pick(factors), pick(factors)]
        return {"operation": operation, "src_factor": src, "dst_factor": dst}

    def face():
        operations = {key: pick(OPERATIONS) for key in ("fail_op", "depth_fail_op", "pass_op")}
        return {"compare": pick(COMPARISONS[:7] + ["always"] * 3), **operations}

    has_second, topology = random.random() < 0.2, pick(topologies)
    sampling = pick(["center", "center", "centroid", "sample"])
    count = {"point-list": 900, "triangle-list": 24}.get(topology, 12)
    indices = random.permutation(count).astype(pick(["u2", "u4"]))
    if topology.endswith("strip"):
        indices[random.integers(count)] = np.iinfo(indices.dtype).max
    blend = {"color": component(), "alpha": component()}
    blend = blend if has_second else pick([blend, blend, "alpha", "premultiplied", "additive"])
    masks = {key: pick([0xFF, 0xFF, 0x3]) for key in ("stencil_read_mask", "stencil_write_mask")}
    x, y = random.integers(0, 30, 2)
    state = {
        # A device cuts a clipped triangle into several, and each has centroids of its own.
        "vertices": vertices(random, count, are_clipped=sampling != "centroid"),
        "topology": topology,
        "front_face": pick(["ccw", "cw"]),
        "cull": pick([None, None, "front", "back"]),
        **sometimes(0.5, indices=indices),
        **sometimes(0.7 + has_second, blend=blend, blend_constant=random.random(4)),
        **sometimes(0.25, write_mask=random.integers(1, 16)),
        **sometimes(0.3, viewport=(x - 10, y - 10, 80, 60, *np.sort(random.random(2)))),
        **sometimes(0.3, scissor=(y, x, 61, 37)),
        **sometimes(0.6, depth=pick(COMPARISONS), depth_write=random.random() < 0.7),
        **sometimes(
            0.4,
            stencil={"stencil_front": face(), "stencil_back": face(), **masks},
            stencil_reference=random.integers(4),
        ),
        **sometimes(0.3 * (samples > 1), sample_mask=random.integers(1, 16)),
    }
    if "depth" in state and topology.startswith("triangle"):
        bias = {"depth_bias": pick([0, 200, -200]), "depth_bias_slope_scale": pick([0, 2, -1])}
        state |= sometimes(0.5, depth_bias=bias | {"depth_bias_clamp": pick([0, 0.01, -0.01])})
    extra = pick(["", "", "", "sample_mask", "frag_depth" * ("depth" in state)])
    if extra == "frag_depth" and "viewport" in state:  # wgpu fails to hold it to the viewport's.
        state["viewport"] = state["viewport"][:4]
    return shader(sampling, has_second, extra), state


def random_passes(seed, topologies):
    random = np.random.default_rng(seed)
    samples, format = int(random.choice([1, 4])), str(random.choice(FORMATS))
    passes = [random_pass(random, samples, topologies) for _ in range(random.integers(1, 3))]
    for source, state in passes:
        # Where each sample is shaded, lavapipe makes any alpha cover them all.
        if samples > 1 and "gba" in format and not re.search(r"sample_mask|sample\)", source):
            state["alpha_to_coverage"] = random.random() < 0.3
    has_stencil = any("stencil" in state for _, state in passes)
    depth_formats = ["depth32float", "depth24plus"] + ["depth16unorm"] * (not has_stencil)
    passes[0][1].update(
        size=SIZE,
        samples=samples,
        format=format,
        clear=random.random(4),
        depth_clear=random.uniform(0.3, 0.8),
        depth_format=str(random.choice(depth_formats)),
        stencil_clear=random.integers(4),
    )
    return passes


def drawn(passes, device):
    frame = None
    for source, state in passes:
        frame = tint_py.load(source).draw(**state, onto=frame, device=device)
    return frame


def agreement(passes):
    """The share of pixels whose colour is within 3/255, and whose depth and stencil agree."""
    ours, theirs = drawn(passes, None), drawn(passes, "auto")
    scale = np.maximum(np.abs(theirs.color), 1)  # Blending can make a float grow.
    is_close = (np.abs(ours.color - theirs.color) <= 3.001 / 255 * scale).all(-1)
    if ours.depth is not None:
        is_close &= np.abs(ours.depth - theirs.depth) <= 1e-3
    if ours.stencil is not None:
        is_close &= ours.stencil == theirs.stencil
    return is_close.mean()


@pytest.mark.parametrize("seed", SEEDS)
def test_triangles_and_points(seed):
    topologies = ["triangle-list", "triangle-strip"] * 2 + ["point-list"]
    assert agreement(random_passes(seed, topologies)) >= 0.995


@pytest.mark.parametrize("seed", SEEDS[::4])
def test_lines(seed):
    """WebGPU leaves open which pixels a line covers."""
    assert agreement(random_passes(seed, ["line-list", "line-strip"])) >= 0.97


def test_passes_may_change_sides():
    """Each side goes on from the other's colours, depths and stencils, sample by sample."""
    random = np.random.default_rng(0)
    state = {"blend": "alpha", "depth": True, "stencil": {"pass_op": "increment-wrap"}}
    program, first = tint_py.load(shader()), {"size": SIZE, "samples": 4, "format": "rgba16float"}
    meshes, frames = [vertices(random, 24, True) for _ in range(2)], []
    for devices in (None, "auto"), ("auto", None):
        frame = program.draw(vertices=meshes[0], **state, **first, device=devices[0])
        frames.append(program.draw(vertices=meshes[1], **state, onto=frame, device=devices[1]))
    assert frames[0].stencil_samples.max() > 2
    assert (frames[0].stencil_samples == frames[1].stencil_samples).mean() >= 0.995
    assert (np.abs(frames[0].color - frames[1].color) <= 3 / 255).mean() >= 0.995


@pytest.mark.parametrize("format", [f for f in COLOR_FORMATS if f.startswith(("rgb", "rg1", "b"))])
def test_each_format_stores_the_same(format):
    scalar = {"uint": "u32", "sint": "i32"}.get(format[-4:], "f32")
    scale = "1.3 - 0.2" if scalar == "f32" else "3.9" if "a2" in format else "100"
    program = tint_py.load(f"""
        @fragment fn f(@location(0) uv: vec2f) -> @location(0) vec4<{scalar}> {{
            return vec4<{scalar}>(vec4(uv, uv.yx * uv.x) * {scale});
        }}""")
    ours, theirs = (program.draw(size=(31, 9), format=format, device=d) for d in (None, "auto"))
    step = 1 / 32 if "ufloat" in format else 0.009 if "8" in format else 1e-3
    np.testing.assert_allclose(ours.color, theirs.color, atol=step)
    assert (ours.color == theirs.color).mean() > 0.4 or "16" in format or "32" in format


@pytest.mark.parametrize("type", ["multisampled_2d<f32>", "depth_multisampled_2d"])
def test_a_frame_binds_with_its_samples(type):
    mesh = vertices(np.random.default_rng(0), 24, True)
    frame = tint_py.load(shader()).draw(size=SIZE, vertices=mesh, samples=4, depth=True)
    program = tint_py.load(f"""@group(0) @binding(0) var t: texture_{type};
        @fragment fn f(@builtin(position) at: vec4f) -> @location(0) vec4f {{
            return vec4f(textureLoad(t, vec2u(at.xy), textureNumSamples(t) - 2));
        }}""")
    expected = frame.depth_samples[2, ..., None] if "depth" in type else frame.color_samples[0][2]
    for device in (None, "auto"):
        assert (program.draw({"t": frame}, size=SIZE, device=device).color == expected).all()


def test_the_example():
    draw = runpy.run_path(str(support.EXAMPLES / "draw_passes.py"))["draw"]
    ours, theirs = (draw(90, device).stored().astype(int) for device in (None, "auto"))
    assert ours.std() > 20 and (np.abs(ours - theirs).max(-1) <= 3).mean() >= 0.995


def test_what_a_device_cannot_do_is_refused():
    with pytest.raises(ValueError, match="profile is for the simulator"):
        tint_py.load("@fragment fn f() {}").draw(size=(1, 1), profile=True, device="auto")
    with pytest.raises(tint_py.CompileError, match="passes over unclipped_depth"):
        program = tint_py.load("@fragment fn f() {}")
        program.draw(size=(1, 1), unclipped_depth=True, device="auto")
