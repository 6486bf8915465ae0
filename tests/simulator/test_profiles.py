"""A profile's counts, against those worked out by hand."""

import runpy

import numpy as np
import pytest
from command_line import call, save
from simulated import kernel, run
from support import EXAMPLES

import tint_py

TRANSPOSE = runpy.run_path(str(EXAMPLES / "profile_transpose.py"))
ELEMENTS = TRANSPOSE["SIDE"] ** 2
SUBGROUPS = ELEMENTS // 32  # That is, how often a subgroup makes each access.


def test_a_naive_transpose():
    """A subgroup reads 32 neighbours, and writes to 32 rows."""
    lines = TRANSPOSE["profile_of"]("naive").lines
    assert lines[7] == (ELEMENTS, 1, 4 * ELEMENTS, SUBGROUPS, 0)
    assert lines[8] == (ELEMENTS, 1, 4 * ELEMENTS, 32 * SUBGROUPS, 0)
    assert lines[6].count == ELEMENTS // 4 * 5  # The loop's test, in each invocation.


@pytest.mark.parametrize(("form", "conflicts"), [("tiled", 31), ("padded", 0)])
def test_a_tiled_transpose(form, conflicts):
    """A column of 32 words lies in one bank, unless a row has 33."""
    lines = TRANSPOSE["profile_of"](form).lines
    assert lines[8] == (ELEMENTS, 1, 4 * ELEMENTS, SUBGROUPS, 0)
    assert lines[12] == (ELEMENTS, 1, 4 * ELEMENTS, SUBGROUPS, conflicts * SUBGROUPS)


@pytest.mark.parametrize(
    ("test", "sum", "subgroups", "conflicts"),
    [
        # 128, 64, ... 1 lanes add. Here they are spread over all 8 subgroups while they can be.
        ("local % (2 * s) == 0", "t[local] += t[local + s]", 8 * 5 + 4 + 2 + 1, 0),
        # Side by side, at strides of 2 to 256 words: 4 subgroups take 2 turns, 2 take 4, and then
        # one takes 8, 8, 8, 4, 2 and 1. That is for each of three accesses.
        ("local * 2 * s < 256", "t[local * 2 * s] += t[local * 2 * s + s]", 12, 3 * 35),
        ("local < 128 / s", "t[local] += t[local + 128 / s]", 12, 0),
    ],
)
def test_a_reduction(test, sum, subgroups, conflicts):
    body = f"""t[local] = data[i];
        for (var s = 1u; s < 256; s *= 2) {{ workgroupBarrier(); if {test} {{
            {sum};
        }} }}
        if local == 0 {{
            data[i] = t[0];
        }}"""
    data = np.ones(768, "u4")
    source = kernel(body, 256, "var<workgroup> t: array<u32, 256>;")
    lines = run(source, data, workgroups=3, profile=True).profile.lines
    assert data[::256].tolist() == [256] * 3
    assert lines[4] == (768, 1, 4 * 768, 768 // 32, 0)
    assert lines[6] == (3 * 255, 255 / (32 * subgroups), 0, 0, 3 * conflicts)
    assert lines[9] == (3, 1 / 32, 12, 3, 0)


def test_a_matrix_product():
    """A subgroup is two rows of 16. It reads two words of `a`, and one row's half line of `b`."""
    source = """@group(0) @binding(0) var<storage> a: array<array<f32, 64>, 64>;
        @group(0) @binding(1) var<storage> b: array<array<f32, 64>, 64>;
        @group(0) @binding(2) var<storage, read_write> c: array<array<f32, 64>, 64>;
        @compute @workgroup_size(16, 16) fn main(@builtin(global_invocation_id) id: vec3u) {
            var sum = 0.0;
            for (var k = 0; k < 64; k++) {
                sum += a[id.y][k] * b[k][id.x];
            }
            c[id.y][id.x] = sum;
        }"""
    arrays = {name: np.ones((64, 64), "f4") for name in "abc"}
    profile = tint_py.load(source).run(arrays, workgroups=(4, 4), profile=True).profile
    assert profile.lines[7] == (64**3, 1, 8 * 64**3, 3 * 64**3 // 32, 0)
    assert profile.lines[9] == (64**2, 1, 4 * 64**2, 2 * 64**2 // 32, 0)
    assert profile.total.bytes == 8 * 64**3 + 4 * 64**2


def test_wide_accesses_broadcasts_and_other_subgroup_sizes():
    declarations = "var<workgroup> t: array<vec4u, 128>;"
    source = kernel(
        "t[i] = vec4(data[i + 1]);\nlet a = t[2 * i];\nlet b = t[0].x;", 64, declarations
    )
    keywords = {"profile": True, "checks": False}
    lines = run(source, np.zeros(65, "u4"), **keywords).profile.lines
    assert [lines[n][3:] for n in (4, 5, 6)] == [(4, 0), (0, 2 * 4), (0, 0)]
    assert run(source, np.zeros(65, "u4"), subgroup_size=64, **keywords).profile.lines[4][3] == 3


def test_helpers_are_idle_lanes():
    program = tint_py.load("@fragment fn f() -> @location(0) vec4f { return vec4(1); }")
    assert program.draw(size=(16, 1), profile=True).profile.lines[1][:2] == (16, 0.5)


def test_how_it_shows_itself(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    source = kernel("if i < 2 {\n\tdata[i] = 1; // <b>[red]\x1b[2J\n}")
    profile = run(source, np.zeros(8, "u4"), profile=True).profile
    row = (
        "    5      2      6%      8         1                 data[i] = 1; // <b>[red]<U+001B>[2J"
    )
    assert row in str(profile).splitlines() and "not times" in str(profile)
    assert "&lt;b&gt;[red]" in profile._repr_html_()
    save({"k.wgsl": source})
    line = "k.wgsl --run 1 --bind data=zeros:8 --profile"
    assert row in call(line).stdout.decode().splitlines()
    colored = call(line + " --color always").stdout.decode()
    assert "\x1b[1;31m" in colored and "<b>[red]<U+001B>[2J" in colored
