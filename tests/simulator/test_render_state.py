"""A draw's state, against results worked out by hand. Others compare it with a device."""

import re

import numpy as np
import pytest
from command_line import call, save, snapshot
from PIL import Image

import tint_py

pytestmark = pytest.mark.filterwarnings("error")

SOURCE = """
struct Out { @builtin(position) at: vec4f, @location(0) @interpolate(flat) color: vec4f }
@vertex fn v(@location(0) at: vec4f, @location(1) color: vec4f) -> Out { return Out(at, color); }
@fragment fn f(in: Out) -> @location(0) vec4f { return in.color; }"""
PROGRAM = tint_py.load(SOURCE)
RED, HALF_GREEN = (1, 0, 0, 1), (0, 1, 0, 0.5)


def layers(*pairs, size=(2, 2), **state):
    """A triangle over the whole frame for each depth and colour."""
    at = [[x, y, z] for z, _ in pairs for x, y in ((-1, -1), (3, -1), (-1, 3))]
    color = np.repeat([color for _, color in pairs], 3, 0)
    return PROGRAM.draw(size=size, vertices={"at": at, "color": color}, **state)


def in_pixels(points, size=(6, 4), **state):
    at = np.array(points) / size * [2, -2] + [-1, 1]
    color = np.arange(1, len(at) + 1)[:, None].repeat(4, 1)
    frame = PROGRAM.draw(size=size, vertices={"at": at, "color": color}, **state)
    return ["".join(f"{n:.0f}" for n in row).replace("0", ".") for row in frame.color[..., 0]]


@pytest.mark.parametrize("size", [(1, 1), (150, 150)])
def test_blending_keeps_the_order_of_primitives(size):
    colors = np.random.default_rng(0).random((40, 4))
    expected = np.array([0.5, 0.5, 0.5, 0])
    for *color, alpha in colors:
        expected = np.array([*color, 1]) * alpha + expected * (1 - alpha)
        expected = np.rint(expected * 65535) / 65535
    state = {"blend": "alpha", "clear": (0.5, 0.5, 0.5, 0), "format": "rgba16unorm"}
    frame = layers(*[(0, color) for color in colors], size=size, **state)
    assert np.abs(frame.color - expected).max() < 1e-4


@pytest.mark.parametrize(
    ("compare", "written", "unwritten"),
    [
        ("less", 2, 3),
        ("less-equal", 3, 3),
        ("greater", 4, 5),
        ("greater-equal", 5, 5),
        ("equal", 1, 1),
        ("not-equal", 4, 5),
        ("always", 5, 5),
        ("never", 0, 0),
    ],
)
def test_each_comparison(compare, written, unwritten):
    pairs = [(z, [n + 1] * 4) for n, z in enumerate([0.5, 0.25, 0.25, 0.75, 0.75])]
    replace = {"color": {}, "alpha": {}}  # Blending takes the path that goes in turns.
    for blend in (None, replace):
        state = {"depth": compare, "depth_clear": 0.5, "blend": blend}
        assert (layers(*pairs, **state).color == written).all()
        frame = layers(*pairs, **state, depth_write=False)
        assert (frame.color == unwritten).all() and (frame.depth == 0.5).all()


def test_strips_lines_and_points():
    corners = [(0, 0), (0, 4), (2, 0), (2, 4), (4, 0), (4, 4), (6, 0), (6, 4)]
    strip = {"topology": "triangle-strip", "cull": "back"}
    assert in_pixels(corners, **strip) == ["113355", "123456", "123456", "224466"]
    for dtype in (np.uint16, np.uint32):
        indices = np.array([0, 1, 2, -1, -1, 4, 5, 6, 7, -1, 3]).astype(dtype)
        assert in_pixels(corners, indices=indices, **strip)[1] == "1...56"
    path = [(0, 0.5), (4, 0.5), (4.5, 1), (4.5, 3), (1, 1)]
    assert in_pixels(path, topology="line-list") == ["1111..", "....3.", "....3.", "......"]
    assert in_pixels(path, topology="line-strip", count=2)[0] == "1111.."
    points = [(0.5, 0.5), (5.9, 3.1), (6.2, 1.5)]
    assert in_pixels(points, topology="point-list") == ["1.....", "......", "......", ".....2"]


def test_depth_is_held_to_the_viewport():
    program = tint_py.load("""@fragment fn f(@location(0) uv: vec2f) -> @builtin(frag_depth) f32 {
        return uv.x; }""")
    frame = program.draw(size=(4, 1), viewport=(0, 0, 4, 1, 0.25, 0.75), depth="always")
    assert frame.depth.tolist() == [[0.25, 0.375, 0.625, 0.75]]
    assert not layers((2, RED), depth="always").color.any()
    frame = layers((2, RED), depth="always", depth_clear=0, unclipped_depth=True)
    assert (frame.color == RED).all() and (frame.depth == 1).all()


def test_depth_bias_is_in_steps_of_the_format():
    assert (layers((0.5, RED), depth=True, depth_bias=4).depth == 0.5 + 4 * 2**-24).all()
    frame = layers((0, RED), depth=True, depth_bias={"depth_bias": 3}, depth_format="depth16unorm")
    assert (frame.depth == np.float32(3 / 65535)).all()


def test_formats_round(tmp_path):
    frame = layers((0, (0.5, 2, np.float32(0.001), 0.25)), format="bgra8unorm-srgb")
    assert frame.stored()[0, 0].tolist() == [3, 255, 188, 64]
    np.testing.assert_allclose(frame.color[0, 0], [0.5029, 1, 0.00091, 64 / 255], 1e-3)
    frame.save(tmp_path / "a.png")
    assert Image.open(tmp_path / "a.png").getpixel((0, 0)) == (188, 255, 3, 64)
    assert layers((0, HALF_GREEN), format="r8unorm", clear=RED).color[0, 0].tolist() == [0, 0, 0, 1]


def test_halves_are_rounded_as_numpy_rounds_them():
    random = np.random.default_rng(0)
    values = random.normal(size=(64, 64, 4)) * 2.0 ** random.integers(-30, 20, (64, 64, 4))
    values[0, :2] = [65504, 65519.9, 65520, 1 + 2**-11], [1 + 3 * 2**-11, 2**-25, 3e38, -3e38]
    program = tint_py.load("""@group(0) @binding(0) var t: texture_2d<f32>;
        @fragment fn f(@builtin(position) at: vec4f) -> @location(0) vec4f {
            return textureLoad(t, vec2u(at.xy), 0); }""")
    values = values.astype("f4")
    frame = program.draw({"t": values}, size=(64, 64), format="rgba16float")
    with np.errstate(over="ignore"):
        np.testing.assert_array_equal(frame.color, values.astype("f2"))


def test_each_target_has_its_own_state():
    program = tint_py.load("""struct Out { @location(0) a: vec4f, @location(2) b: vec2u }
        @fragment fn f() -> Out { return Out(vec4(0.25), vec2(7, 300)); }""")
    state = {"blend": {0: "additive"}, "write_mask": ["GREEN|ALPHA", None, "g"]}
    frame = program.draw(size=(1, 1), clear=(1, 1, 1, 1), format={2: "rg8uint"}, **state)
    assert frame.colors[0].tolist() == [[[1, 1.25, 1, 1.25]]]
    assert frame.colors[2].tolist() == [[[1, 255, 0, 1]]]
    with pytest.raises(ValueError, match="'vec2<u32>' at location 2 cannot be blended"):
        program.draw(size=(1, 1), blend="alpha")


def test_onto_goes_on_from_a_copy():
    first = layers((0.5, RED), depth=True, format="rgba8unorm", samples=4)
    second = layers((0.75, RED), (0.25, HALF_GREEN), onto=first, depth=True, blend="alpha")
    assert second.stored()[0, 0].tolist() == [128, 128, 0, 255] and second.samples == 4
    assert (first.color == RED).all() and (first.depth == 0.5).all()
    third = layers((0.5, HALF_GREEN), onto=second, depth=True, clear=(0, 0, 1, 1))
    assert (third.color == (0, 0, 1, 1)).all() and (third.depth == 0.25).all()
    for keywords in ({"size": (3, 3)}, {"samples": 1}, {"format": "rgba16float"}):
        with pytest.raises(ValueError, match="but the frame to draw onto has"):
            layers((0, RED), onto=first, **keywords)


def test_a_frame_binds_as_its_colour_or_its_depth():
    program = tint_py.load("""@group(0) @binding(0) var t: texture_2d<f32>;
        @group(0) @binding(1) var d: texture_depth_2d;
        @fragment fn f() -> @location(0) vec4f {
            return textureLoad(t, vec2(0), 0) * textureLoad(d, vec2(0), 0); }""")
    frame = layers((0.25, RED), depth=True)
    assert (program.draw({"t": frame, "d": frame}, onto=frame).color == (0.25, 0, 0, 0.25)).all()
    with pytest.raises(ValueError, match="the frame has no depth"):
        program.draw({"t": frame, "d": layers((0, RED))}, size=(1, 1))


def test_a_trace_shows_each_test_and_each_blend():
    stencil = {"compare": "greater", "pass_op": "increment-clamp", "depth_fail_op": "invert"}
    state = {"depth": True, "blend": "alpha", "stencil": stencil, "stencil_reference": 3}
    pairs = (0.5, RED), (0.25, HALF_GREEN), (0.75, RED), (0, RED)
    frame = layers(*pairs, **state, trace=(1, 0))
    assert (frame.color == layers(*pairs, **state).color).all()
    steps = [step for step in frame.trace if step.kind not in ("input", "return")]
    assert [(s.kind, s.name, np.asarray(s.value).tolist()) for s in steps[6:]] == [
        ("fragment", "of triangle 1", None),
        ("test", "stencil: 3 greater 1", True),
        ("test", "depth: 0.25 less 0.5", True),
        ("stencil", "increment-clamp", 2),
        ("blend", "target 0: (0.0, 1.0, 0.0, 0.5) onto (1.0, 0.0, 0.0, 1.0)", [0.5, 0.5, 0, 1]),
        ("won", "the pixel, at depth", 0.25),
        ("fragment", "of triangle 2", None),
        ("test", "stencil: 3 greater 2", True),
        ("test", "depth: 0.75 less 0.25", False),
        ("stencil", "invert", 253),
        ("lost", "the depth test, at depth", 0.75),
        ("fragment", "of triangle 3", None),
        ("test", "stencil: 3 greater 253", False),
        ("lost", "the stencil test, at depth", 0),
    ]


def test_samples():
    frame = layers((0, RED), samples=4, sample_mask=0b0101, depth=True, trace=(0, 0))
    assert frame.color_samples[0][:, 0, 0, 0].tolist() == [1, 0, 1, 0]
    assert (frame.color == (0.5, 0, 0, 0.5)).all()
    tests = [step.name for step in frame.trace if step.kind == "test"]
    assert tests == ["depth of sample 0: 0.0 less 1.0", "depth of sample 2: 0.0 less 1.0"]
    for sixteenths in range(17):
        frame = layers((0, (1, 0, 0, sixteenths / 16)), samples=4, alpha_to_coverage=True)
        assert frame.color[..., 0].mean() == sixteenths / 16


@pytest.mark.parametrize(
    ("state", "message"),
    [
        ({"topology": "triangle-fan"}, "topology must be 'triangle-list', "),
        ({"format": "rgba8unrom"}, "did you mean 'rgba8unorm'?"),
        ({"format": "r32uint"}, "cannot fill a target of 'r32uint'"),
        ({"format": {1: "r8unorm"}}, "location 1, which has no output"),
        ({"blend": "over"}, "blend must be 'alpha', 'premultiplied' or 'additive'"),
        ({"blend": {"color": {"srcFactor": "one"}}}, "has no setting 'srcFactor'"),
        ({"blend": {"color": {"operation": "min"}}}, "needs a src_factor and a dst_factor of"),
        ({"blend": {"color": {"src_factor": "src1"}}}, "needs an output with '@blend_src(1)'"),
        ({"blend": True}, "blend must be a dict"),
        ({"write_mask": 16}, "write_mask must be from 0 to 15"),
        ({"clear": (0, 0, 0)}, "clear must be 4 finite numbers"),
        ({"depth": "lesser"}, "depth must be 'never', "),
        ({"depth_bias": 1}, "need depth"),
        ({"depth": True, "depth_bias": 1, "topology": "line-list"}, "only for triangles"),
        ({"depth_clear": 2}, "from 0 to 1"),
        ({"stencil": {"stencil_front": {"pass_op": "add"}}}, "pass_op must be 'keep', "),
        ({"samples": 2}, "samples must be 1 or 4"),
        ({"samples": 4, "size": (8192, 8192)}, "at most 16,777,216 pixels"),
        ({"alpha_to_coverage": True}, "needs samples=4"),
        ({"viewport": (0, 0, -1, 1)}, "viewport must have sides from 0"),
        ({"viewport": (0, 0, 1, np.nan)}, "4 or 6 finite numbers"),
        ({"scissor": (1, 1, 2, 1)}, "within the frame"),
        ({"onto": np.zeros((2, 2, 4))}, "onto must be a frame"),
        ({"size": None}, "needs size"),
    ],
)
def test_bad_state(state, message):
    with pytest.raises((ValueError, TypeError), match=re.escape(message)):
        layers((0, RED), **state)


def test_the_command_goes_on_from_a_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    save({"a.wgsl": "@fragment fn f() -> @location(0) vec4f { return vec4(0, 1, 0, 0.5); }"})
    state = """--blend alpha --depth less-equal --stencil '{"pass_op": "increment-wrap"}'"""
    start = "--clear 1,0,0,1 --samples 4 --color-format rgba8unorm --scissor 0,0,1,1"
    call(f"a.wgsl --draw 2x1 {state} {start} -o first.npz")
    call(f"a.wgsl --draw 2x1 {state} --onto first.npz -o second.npz")
    with np.load("second.npz") as saved:
        assert (saved["frame.color0"] * 255).tolist() == [[[64, 192, 0, 255], [128, 128, 0, 255]]]
        assert saved["frame.stencil"].tolist() == [[2, 1]]
    np.savez("other.npz", **{"frame.color0": np.zeros(3)})
    before = snapshot()
    for flags, message in [
        ("--onto first.npz -o first.npz", "would overwrite an input"),
        ("--onto other.npz", "is not as a draw saves it"),
        ("--onto a.wgsl", "not the .npz of a frame"),
        ("--blend over -o first.npz", "blend must be"),
    ]:
        assert message in call(f"a.wgsl --draw 2x1 {flags}", status=1).stderr
    assert snapshot() == before
