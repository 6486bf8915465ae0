"""`Program.draw` and `--draw`. execution/test_simulated_frames.py compares with a device."""

import os
import pty
import re
import subprocess
import sys

import numpy as np
import pytest
from command_line import call, save, snapshot
from PIL import Image
from support import EXAMPLES

import tint_py

pytestmark = pytest.mark.filterwarnings("error", "ignore::tint_py.RunWarning")

FLAT = """struct Out { @builtin(position) at: vec4f, @location(0) @interpolate(flat) id: u32 }
@vertex fn v(@location(0) position: vec4f, @builtin(vertex_index) i: u32) -> Out {
    return Out(position, i / 3);
}
@fragment fn f(in: Out) -> @location(0) vec4f {
    let shade = f32(in.id + 1);
    if in.id == 3 { discard; }
    return vec4(shade);
}"""
PICTURE = """@group(0) @binding(0) var t: texture_2d<f32>; @group(0) @binding(1) var s: sampler;
@fragment fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
    return textureSample(t, s, uv);
}"""


def layers(*depths):
    return {"position": [[x, y, z] for z in depths for x, y in ((-1, -1), (3, -1), (-1, 3))]}


def fragment(body, declarations="", inputs="@builtin(position) at: vec4f"):
    return tint_py.load(f"""{declarations} @fragment fn main({inputs}) -> @location(0) vec4f {{
        {body} }}""")


def test_a_fragment_shader_alone_fills_the_frame():
    inputs = "@location(3) other: vec3f, @location(1) uv: vec2f, @builtin(position) at: vec4f"
    frame = fragment("return vec4(uv + other.xy, at.xy);", inputs=inputs).draw(size=(5, 3))
    y, x = np.indices((3, 5)) + 0.5
    np.testing.assert_allclose(frame.color, np.stack([x / 5, y / 3, x, y], -1), 1e-6)
    assert (frame.color.dtype, list(frame.colors), frame.depth) == (np.float32, [0], None)


@pytest.mark.parametrize("seed", range(6))
def test_triangles_that_share_an_edge_cover_each_pixel_once(seed):
    """A jittered grid. In some, corners are at the centres of pixels, or behind the eye."""
    random = np.random.default_rng(seed)
    steps = np.indices((13, 13)).reshape(2, -1).T
    if seed % 2:
        xy = (steps * 6 + random.integers(-1, 2, steps.shape) + 0.5) / 32 - 1.1875 + 0.0625
        position = np.column_stack([xy, xy[:, 0] * 0 + 0.5, xy[:, 0] * 0 + 1])
    else:
        x, y = ((steps + random.uniform(-0.2, 0.2, steps.shape) - 6) * 2).T
        position = np.column_stack([x, y, x * 0 + 0.1, 2 + 0.5 * y + 0.1 * x])
    first = np.flatnonzero((steps < 12).all(1))[:, None]
    program = tint_py.load("""
        @group(0) @binding(0) var<storage, read_write> counts: array<array<atomic<u32>, 64>, 64>;
        @vertex fn v(@location(0) at: vec4f) -> @builtin(position) vec4f { return at; }
        @fragment fn f(@builtin(position) at: vec4f) {
            atomicAdd(&counts[u32(at.y)][u32(at.x)], 1);
        }""")
    counts, indices = np.zeros((64, 64), "u4"), (first + [0, 1, 13, 1, 14, 13]).reshape(-1, 3)
    program.draw({"counts": counts}, size=(64, 64), vertices={0: position}, indices=indices)
    assert (counts == 1).all()


def test_order_and_depth():
    program, vertices = tint_py.load(FLAT), layers(0.5, 0.25, 0.25, 0.1, 0.75, 1.5)
    assert (program.draw(size=(3, 3), vertices=vertices).color == 5).all()
    frame = program.draw(size=(3, 3), vertices=vertices, depth=True)
    assert (frame.color == 2).all() and (frame.depth == 0.25).all()
    assert (program.draw(size=(3, 3), vertices=vertices, count=3).color == 1).all()
    assert not program.draw(size=(3, 3), vertices=vertices, cull="front").color.any()
    assert not program.draw(size=(3, 3), vertices=vertices, instances=0).color.any()
    assert not program.draw(size=(3, 3), vertices=layers(np.nan, np.inf)).color.any()


def test_a_trace_tells_what_became_of_each_fragment():
    vertices = layers(0.5, 0.25, 0.75, 0.1)
    trace = tint_py.load(FLAT).draw(size=(4, 4), vertices=vertices, depth=True, trace=(2, 1)).trace
    assert [(step.kind, step.name) for step in trace if step.kind in ("won", "lost")] == [
        ("lost", "to a later one, at depth"),
        ("won", "the pixel, at depth"),
        ("lost", "the depth test, at depth"),
        ("lost", "by discard"),
    ]
    assert str(trace).splitlines()[1:5] == [
        "   5  fragment of triangle 0",
        "   5  input at                       (2.5, 1.5, 0.5, 1.0)",
        "   5  input id                       0",
        "   6  let shade                      1.0",
    ]


def test_findings_name_the_pixel_or_the_vertex():
    program = fragment("let x = sqrt(6 - at.x - at.y * 0.01);\nreturn vec4(x * 2);")
    (warning,) = program.draw(size=(8, 1)).warnings
    assert (warning.code, warning.line, warning.message[-15:]) == ("nan", 2, "in pixel (6, 0)")
    source = FLAT.replace("i / 3", "array(1u, 2u)[i]")
    with pytest.raises(
        tint_py.RunError, match=r"index 2 is out of bounds .* in vertex 2 of instance 0"
    ):
        tint_py.load(source).draw(size=(2, 2), vertices=layers(0), instances=2)


def test_helper_invocations_leave_no_mark():
    """The frame is 3 wide, so its quads have helpers at x = 3."""
    declarations = "@group(0) @binding(0) var<storage, read_write> seen: array<f32, 3>;"
    body = """let x = u32(at.x); if x == 0 { discard; }
        seen[x] = dpdx(at.x * at.x); return vec4(sqrt(3 - at.x));"""
    seen = np.zeros(3, "f4")
    assert fragment(body, declarations).draw({"seen": seen}, size=(3, 1)).warnings == []
    assert seen.tolist() == [0, 2, 6]
    with pytest.raises(tint_py.RunError, match=r"race on 'seen\[1\]': pixel \(1, 0\)"):
        fragment(body, declarations).draw({"seen": seen}, size=(3, 2))


def test_coarse_and_fine_derivatives():
    body = (
        "let v = at.x * at.y; return vec4(dpdxFine(v), dpdxCoarse(v), dpdyFine(v), dpdyCoarse(v));"
    )
    assert fragment(body).draw(size=(2, 2)).color[1, 1].tolist() == [1.5, 0.5, 1.5, 0.5]


def test_a_loop_may_end_by_discard():
    program = fragment("loop { discard; if at.x < 0 { break; } } return vec4(1);")
    assert not program.draw(size=(4, 4), max_work=0.1).color.any()


def test_a_call_has_derivatives_of_zero():
    program = tint_py.load(
        PICTURE + "fn f(x: f32) -> f32 { if x > 1 { discard; } return dpdx(x); }"
    )
    with pytest.warns(tint_py.RunWarning, match="'dpdx' takes derivatives, which are zero"):
        assert program.call("f", [1, 2, 3]).tolist() == [0, 0, 0]
    bindings = {"t": [np.arange(4.0).reshape(2, 2), np.zeros((1, 1))], "s": {}}
    with pytest.warns(tint_py.RunWarning, match="'textureSample' takes derivatives"):
        texels = program.call("main", [[0, 0], [1, 0], [1, 1]], bindings=bindings)
    assert texels[:, 0].tolist() == [0, 1, 3]


@pytest.mark.parametrize(
    ("keywords", "message"),
    [
        ({"size": (8193, 1)}, "from 1 to 8,192 pixels a side"),
        ({"size": 4}, "two numbers"),
        ({"instances": 10**9}, "at most 67,108,864 vertices"),
        ({"count": 6}, "only 3 vertices"),
        ({"indices": [0, 1, 3]}, "an index 3, but the vertex inputs have 3 rows"),
        ({"indices": [0, 1, -1]}, "no 'u32'"),
        ({"vertices": {}}, "'position' is missing"),
        ({"vertices": {"place": []}}, "no vertex input 'place'"),
        ({"vertices": {0: np.zeros((3, 5))}}, "needs the shape (vertices, 4)"),
        ({"cull": "cw"}, "'front' or 'back'"),
        ({"trace": (4, 0)}, "outside the frame"),
        ({"fragment": "v"}, "'v' is a vertex shader, not a fragment shader"),
    ],
)
def test_a_bad_draw(keywords, message):
    with pytest.raises((ValueError, tint_py.CompileError), match=re.escape(message)):
        tint_py.load(FLAT).draw(**{"size": (4, 4), "vertices": layers(0)} | keywords)


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (
            FLAT.replace("f(in: Out)", "f(in: Out, @location(1) x: f32)"),
            "takes a perspective 'f32'",
        ),
        ("fn f() {}", "no vertex or fragment entry point"),
    ],
)
def test_what_is_not_drawn_is_refused_by_name(source, message):
    with pytest.raises(tint_py.CompileError, match=message):
        tint_py.load(source).draw(size=(4, 4))


def test_progress_rises_to_its_end():
    seen = []
    fragment("return at;").draw(size=(512, 512), progress=lambda *pair: seen.append(pair))
    assert len(seen) > 4 and seen == sorted(seen) and seen[-1] == (100, 100)


@pytest.fixture
def picture(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    texels = np.random.default_rng(0).integers(256, size=(3, 5, 4), dtype="u1")
    Image.fromarray(texels).save("in.png")
    save({"p.wgsl": PICTURE, "flat.wgsl": FLAT})
    return texels


def test_pictures_in_and_out(picture, tmp_path):
    frame = tint_py.load(PICTURE).draw({"t": tmp_path / "in.png", "s": {}}, size=(5, 3))
    frame.save("out.png")
    frame.save("out.jpg")
    np.testing.assert_array_equal(Image.open("out.png"), picture)
    assert frame._repr_png_() == (tmp_path / "out.png").read_bytes()
    Image.fromarray(picture[..., :3]).quantize(15).save("palette.png")
    frame = tint_py.load(PICTURE).draw({"t": "palette.png", "s": {}}, size=(5, 3))
    np.testing.assert_allclose(frame.color[..., :3] * 255, picture[..., :3], atol=1e-3)


def test_the_command(picture):
    call("p.wgsl --draw 5x3 --bind t=in.png --bind s={} -o out.png")
    np.testing.assert_array_equal(Image.open("out.png"), picture)
    np.save("corners.npy", layers(0.5)["position"])
    line = "flat.wgsl --draw 4x2 --vertices 0=corners.npy --indices [0,1,2] --depth --cull back"
    printed = call(f"{line} --trace 1,1").stdout.decode()
    assert "won the pixel" in printed and "frame.color0: float32 (2, 4, 4)" in printed
    call(f"{line} -o out.npz")
    with np.load("out.npz") as saved:
        assert saved.files == ["frame.color0", "frame.depth"]


@pytest.mark.parametrize(
    ("flags", "status", "message"),
    [
        ("--draw 5x3 --bind t=p.wgsl -o out.png", 1, "cannot read the picture 'p.wgsl'"),
        ("--draw 5x3 --bind t=in.png -o out.spv", 1, "not the suffix of a picture format"),
        ("--draw 5x3 --bind t=in.png -o in.png", 1, "would overwrite an input"),
        ("--draw 99999x3 --bind t=in.png", 1, "pixels a side"),
        ("--draw 5x3 --bind t=in.png --ignore nans", 1, "no finding 'nans'"),
        ("--draw 5", 2, "expected WIDTHxHEIGHT"),
        ("--run 1 --depth", 2, "--depth needs --draw"),
    ],
)
def test_a_bad_command_changes_no_file(picture, flags, status, message):
    before = snapshot()
    assert message in call(f"p.wgsl --bind s={{}} {flags}", status=status).stderr
    assert snapshot() == before


def test_the_example():
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider"]
    assert "1 passed" in subprocess.check_output([*command, EXAMPLES / "test_sky.py"], text=True)


def test_progress_on_a_terminal():
    ours, theirs = pty.openpty()
    words = [EXAMPLES / "sky.wgsl", "--draw", "64x36", "--bind", "time=0"]
    environment = os.environ | {"TERM": "xterm"}
    subprocess.run(
        [sys.executable, "-m", "tint_py", *words], stderr=theirs, env=environment, check=True
    )
    assert b"Drawing" in os.read(ours, 1 << 16)
    os.close(ours)
    os.close(theirs)
