"""Probes, a trace's loads and branches, and reads of what nothing wrote."""

import re

import numpy as np
import pytest
from command_line import call, save
from PIL import Image
from simulated import findings, kernel, run
from support import EXAMPLES

import tint_py
from tint_py.simulator.watching import probes

SCAN = EXAMPLES / "prefix_sum.wgsl"
PAINT = """struct Out { @builtin(position) at: vec4f, @location(0) @interpolate(flat) id: u32 }
@vertex fn v(@location(0) position: vec3f, @builtin(vertex_index) i: u32) -> Out {
    return Out(vec4(position, 1), i / 3);
}
@fragment fn f(in: Out) -> @location(0) vec4f {
    let id = in.id;
    if in.at.x > 1 { let right = in.at.xy; }
    return vec4(1);
}"""


def scan(**keywords):
    return tint_py.load(SCAN).run({"values": np.ones(512, "u4")}, workgroups=2, **keywords)


def test_a_name_has_a_row_each_time_that_it_is_set():
    found = scan(probe=["before", "prefix_sum.wgsl:23", 19, "main:lane"]).probes

    def of_five(key):
        return found[key]["value"][found[key]["invocation"][:, 0] == 256 + 5].tolist()

    assert of_five("before") == [0, 1, 0, 2, 0, 2, 0, 0, 0, 0, 0]
    assert of_five("prefix_sum.wgsl:23") == [2, 4, 6, 6, 6, 6, 6, 6]
    assert of_five(19) == [True] * 3 + [False] * 5
    assert found["main:lane"]["value"].tolist() == list(range(256)) * 2


def test_values_of_any_type():
    declarations = """struct Pair { a: vec2f, b: bool }
        fn double(p: ptr<function, Pair>) -> u32 { p.a *= 2; return 5; }"""
    body = "var pair = Pair(vec2(f32(i), 1), true); pair.b = false;\n_ = double(&pair);\n"
    source = kernel(body + "if i > 9 { let never = mat2x3f(); }", 2, declarations)
    found = run(source, np.zeros(1, "u4"), probe=["pair", "6", "never"]).probes
    assert found["pair"]["value"]["a"][3:].tolist() == [[1, 1], [1, 1], [2, 2]]
    assert found["pair"]["value"]["b"][3:].tolist() == [True, False, False]
    assert found["6"]["value"].tolist() == [5, 5]
    assert found["never"]["value"].shape == (0, 2, 3)


BUFFERS = """struct P { pos: vec2f, vel: vec2f }
struct S { total: u32, mean: f32, idle: u32, hits: atomic<u32>, p: P }
@group(0) @binding(0) var<storage, read_write> s: S;
@group(0) @binding(1) var<storage, read_write> ps: array<P>;
@group(0) @binding(2) var<storage, read_write> v: array<vec2f>;
@group(0) @binding(3) var image: texture_storage_2d<r32uint, write>;
var<workgroup> n: atomic<u32>;
var<workgroup> tile: array<P, 2>;
@compute @workgroup_size(2) fn main(@builtin(local_invocation_index) i: u32) {
    v[i][i] = 7 + f32(i);
    if i == 1 { return; }
    s.total = 3; s.mean = 1.5; s.p.vel.y = 9; _ = atomicMax(&s.hits, 4);
    ps[0].pos = vec2f(1, 2); ps[0].vel = vec2f(3, 4); ps[1] = P(vec2(5, 6), vec2(7, 8));
    v[0].x = 1; v[0].y = 2; atomicAdd(&n, 6);
    tile = array<P, 2>(); tile[0].pos.x = 1;
    textureStore(image, vec2(0), vec4(5));
    { let twice = 1; } { let twice = 1.0; }
}"""


def probed_buffers(probe):
    bindings = {name: bytearray(32) for name in ("s", "ps", "v")}
    return tint_py.load(BUFFERS).run(bindings | {"image": np.zeros((1, 1), "u4")}, probe=probe)


def test_a_member_of_shared_memory_is_what_is_stored_in_it():
    expected = {
        "s.total": [3],
        "main:s.mean": [1.5],
        "s.p.vel.y": [9],
        "s.hits": [4],
        "ps.pos": [[1, 2], [5, 6]],
        "ps.vel.x": [3, 7],
        "v.x": [7, 1],
        "v.g": [2, 8],
        "n": [6],
        "image.r": [5],
    }
    found = probed_buffers(list(expected)).probes
    assert {key: rows["value"].tolist() for key, rows in found.items()} == expected


@pytest.mark.parametrize(
    ("probe", "message"),
    [
        ("ps.x", "has a 'P', with no member 'x'"),
        ("s.idle", "nothing that this run reaches sets 's.idle'"),
        ("s", "give a member, such as 's.total', or a line"),
        ("main:s", "give a member, such as 'main:s.total', or a line"),
        ("tile.pos", "has a whole 'array<P, 2>' at <source>:15"),
        ("twice", ":17: give a line"),
    ],
)
def test_a_bad_probe_of_shared_memory(probe, message):
    with pytest.raises(ValueError, match=re.escape(message)):
        probed_buffers(probe)


def test_a_line_with_an_atomic():
    body = "atomicAdd(&n, 7);\ndata[i] = atomicAdd(&n, 1) + 1;"
    source = kernel(body, 1, "var<workgroup> n: atomic<u32>;")
    found = run(source, np.zeros(1, "u4"), probe=[4, 5]).probes
    assert [rows["value"].tolist() for rows in found.values()] == [[7], [8]]


def test_a_kernel_that_is_run_again_is_probed_once():
    source = kernel("let total = subgroupAdd(1u); _ = &data;", 8, "enable subgroups;")
    assert (
        run(source, np.zeros(8, "u4"), probe="total").probes["total"]["value"].tolist() == [8] * 8
    )


def test_a_run_that_starts_over_forgets_its_first_try():
    source = """@group(0) @binding(0) var<storage, read_write> turn: atomic<u32>;
        @compute @workgroup_size(1) fn main(@builtin(workgroup_id) id: vec3u) {
            let mine = id.x;
            while atomicLoad(&turn) != mine {}
            atomicStore(&turn, mine + 1);
        }"""
    keywords = {"workgroups": 3, "probe": "mine", "profile": True}
    result = tint_py.load(source).run({"turn": np.zeros(1, "u4")}, **keywords)
    assert result.probes["mine"]["value"].tolist() == [0, 1, 2]
    assert result.profile.lines[3].count == 3


def test_a_failed_run_keeps_its_probes():
    with pytest.raises(tint_py.RunError) as failure:
        run(kernel("data[i] = 1;"), np.zeros(2, "u4"), probe="i", profile=True)
    assert len(failure.value.probes["i"]) == 8 and failure.value.profile.lines[4].count == 8


@pytest.mark.parametrize(
    ("keywords", "message"),
    [
        ({"probe": "totl"}, "did you mean 'total'?"),
        ({"probe": "x"}, "is a 'f32' at <source>:1, a 'u32' at <source>:4: give FUNCTION:NAME"),
        ({"probe": "id.w"}, "with no member 'w'"),
        ({"probe": 2}, "has a value on line 2"),
        ({"probe": "other.wgsl:4"}, "reaches no file 'other.wgsl'"),
        ({"probe": "g:x"}, "reaches no function 'g'"),
        ({"probe": [1.5]}, "takes names and lines"),
        ({"trace_only": "f"}, "needs trace"),
        ({"find": ["race"]}, "find takes 'unwritten'"),
    ],
)
def test_a_bad_wish_changes_nothing(keywords, message):
    source, data = (
        kernel("let x = i; let total = f(1); data[i] = 1;", 8, "fn f(x: f32) -> f32 { return x; }"),
        np.zeros(8, "u4"),
    )
    with pytest.raises((ValueError, TypeError), match=re.escape(message)):
        run(source, data, **keywords)
    assert not data.any()


def test_probes_have_a_limit(monkeypatch):
    monkeypatch.setattr(probes, "MOST_PROBED_BYTES", 1 << 14)
    with pytest.warns(tint_py.RunWarning, match="stops after 1,022 rows"):
        assert len(scan(probe="before").probes["before"]) == 1022
    with pytest.raises(ValueError, match="too little for a 'u32' in each of 99 by 99 pixels"):
        tint_py.load(PAINT).draw(size=(99, 99), vertices={0: np.zeros((3, 3))}, probe="id")


def test_a_fragment_gives_a_picture_and_a_vertex_rows(tmp_path):
    position = [[x, y, z] for z in (0.5, 0.25, 0.75) for x, y in ((-1, -1), (3, -1), (-1, 3))]
    scene = {"size": (4, 1), "vertices": {0: position}, "depth": True, "scissor": (0, 0, 3, 1)}
    names = ["id", "right", "in", "in.at.x", "i"]
    frame = tint_py.load(PAINT).draw(**scene, probe=names, trace=(1, 0))
    assert frame.probes["id"].tolist() == [[1, 1, 1, None]]
    assert frame.probes["right"][0, :, 0].tolist() == [None, 1.5, 2.5, None]
    assert frame.probes["in"]["at"][0, :, 2].tolist() == [0.25, 0.25, 0.25, None]
    assert frame.probes["in.at.x"].tolist() == [[0.5, 1.5, 2.5, None]]
    assert frame.probes["i"]["invocation"].tolist() == [[n, 0] for n in range(9)]
    frame.save(tmp_path / "a.png", probe="right")
    pixels = np.array(Image.open(tmp_path / "a.png")).tolist()
    assert pixels == [[[0, 0, 0, 0], [128, 0, 0, 255], [255, 0, 0, 255], [0, 0, 0, 0]]]
    with pytest.raises(ValueError, match="no picture"):
        frame.save(tmp_path / "a.png", probe="i")


def test_the_command(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    paint = "@fragment fn f(@location(0) uv: vec2f) { let x = uv.x * 8; let both = uv; }"
    save({"k.wgsl": kernel("let twice = i * 2;", 2), "f.wgsl": paint})
    printed = call("k.wgsl --run 1 --probe twice").stdout.decode()
    assert printed.splitlines() == ["invocation  twice", "(0, 0, 0)   0", "(1, 0, 0)   2"]
    assert "and 144 more rows" in call("k.wgsl --run 200 --probe 4").stdout.decode()
    call("k.wgsl --run 1 --probe twice -o out.npz")
    with np.load("out.npz") as saved:
        assert saved["probe.twice"]["value"].tolist() == [0, 2]
    assert "2.0 6.0" in call("f.wgsl --draw 2x1 --probe x").stdout.decode()
    call("f.wgsl --draw 2x1 --probe x -o x.png")
    assert np.array(Image.open("x.png"))[0, :, 0].tolist() == [0, 255]
    call("f.wgsl --draw 2x1 --probe x --probe both -o x.png", status=1)


def test_a_trace_has_loads_and_conditions_and_may_be_narrowed():
    def steps(**keywords):
        return [(s.line, s.kind, s.name, s.value) for s in scan(trace=1, **keywords).trace]

    assert steps(trace_only="19-20")[:4] == [
        (19, "if", "lane >= step", True),
        (20, "load", "sums[0]", 1),
        (20, "store", "before", 1),
        (19, "if", "lane >= step", False),
    ]
    assert steps(trace_only=[12, range(25, 26)]) == [
        (12, "let", "has_value", True),
        (25, "if", "has_value", True),
    ]
    assert steps(trace_only="main") == steps()
    source = kernel(
        "data[i] = f(i);", 8, "fn f(n: u32) -> u32 { switch n { default { return 3; } } }"
    )
    trace = run(source, np.zeros(8, "u4"), trace=2, trace_only="f").trace
    assert [(s.kind, s.name, s.value) for s in trace] == [("switch", "n", 2), ("return", "f", 3)]


@pytest.mark.parametrize(
    ("body", "element"),
    [
        ("if i < 7 { tile[i].x = 1; } workgroupBarrier(); data[i] = tile[7 - i].x;", "tile[7].x"),
        ("tile[i].x = 1; let v = tile[i]; data[i] = v.y;", "tile[0]"),
        ("tile[i].x += 1; data[i] = tile[i].x;", "tile[0].x"),
        ("atomicAdd(&count, 1);", "count"),
        ("if id.x < 8 { tile[local].x = 1; } data[i] = tile[local].x;", "tile[0].x"),
        ("tile[local].x = 1; let v = tile[local]; data[i] = v.x;", None),
        (
            "if local < 4 { tile[local].x = 1; } data[i] = select(0, tile[local].x, local < 4);",
            None,
        ),
        (
            "if local == 0 { atomicStore(&count, 0); } workgroupBarrier(); atomicAdd(&count, 1);",
            None,
        ),
    ],
)
def test_a_read_of_what_nothing_wrote(body, element):
    declarations = "var<workgroup> tile: array<vec2u, 8>; var<workgroup> count: atomic<u32>;"
    source, bindings = kernel(body, 8, declarations), {"data": np.zeros(16, "u4")}
    groups = 2 if "local" in body else 1
    assert findings(source, bindings, workgroups=groups) == []
    found = findings(source, bindings, workgroups=groups, find=["unwritten"])
    expected = [("unwritten", f"nothing has written '{element}'")] * bool(element)
    assert [(each.code, each.message.split(", in ")[0]) for each in found] == expected
