"""The command's MSL, HLSL and GLSL."""

import json
from pathlib import Path

import pytest
from command_line import call, save, snapshot

import tint_py

KERNEL = """@group(0) @binding(1) var<storage, read_write> data: array<f32>;
    @compute @workgroup_size(1) fn main() { data[0] = 1; }"""
STAGES = """@vertex fn v() -> @builtin(position) vec4f { return vec4f(); }
    @fragment fn f(@builtin(sample_index) i: u32) {}"""
SUFFIXES = {"msl": "metal", "hlsl": "hlsl", "glsl": "glsl"}
each_language = pytest.mark.parametrize(("language", "suffix"), SUFFIXES.items())


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    save({"a.wgsl": KERNEL, "b.wgsl": STAGES})


def written(folder="out"):
    return sorted(path.name for path in Path(folder).iterdir())


@each_language
def test_the_suffix_or_the_format_chooses_the_language(language, suffix):
    expected = getattr(tint_py.load(KERNEL), language)(slots={(0, 1): 4}).text
    call(f"a.wgsl -o a.{suffix} --slots 0:1=4")
    assert Path(f"a.{suffix}").read_text() == expected
    assert call(f"a.wgsl --format {language} --slots 0:1=4").stdout.decode() == expected


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--glsl-desktop", "#version 460\n"),
        ("--glsl-version 320es", "#version 320 es\n"),
        ("--format msl --msl-version 3.0", "for MSL 3.0"),
        ("--format hlsl --hlsl-shader-model 6.4", "for shader model 6.4"),
    ],
)
def test_versions(flags, words):
    assert words in call(f"a.wgsl {flags}").stdout.decode()


@each_language
def test_a_folder_gets_a_file_for_each_entry_point(language, suffix):
    assert "'v' or 'f'" in call(f"b.wgsl --format {language}", status=1).stderr
    call(f"a.wgsl b.wgsl --format {language} --out-dir out")
    assert written() == [f"a.{suffix}", f"b.f.{suffix}", f"b.v.{suffix}"]


def test_the_stages_in_a_folder_have_one_version():
    call("b.wgsl --format glsl --out-dir out")
    assert [Path("out", name).read_text()[:15] for name in written()] == ["#version 320 es"] * 2


def test_a_refused_stage_leaves_every_file_as_it_was():
    call("b.wgsl --glsl-desktop --out-dir out")
    before = snapshot()
    assert "b.wgsl:2:" in call("b.wgsl --glsl-version 300es --out-dir out", status=1).stderr
    assert snapshot() == before


def test_each_variant_has_its_files():
    save(
        {
            "c.wesl": "@if(A) const k = 1.0; @else const k = 2.0;"
            + STAGES.replace("vec4f()", "vec4(k)")
        }
    )
    call("c.wesl --format hlsl --each A --out-dir out")
    assert len(written()) == 4
    assert len({Path("out", name).read_text() for name in written()}) == 3


def test_a_depfile_names_every_output():
    save(
        {
            "c.wesl": "import package::d::k; const j = k;" + STAGES.replace("vec4f()", "vec4(j)"),
            "d.wesl": "const k = 1.0;",
        }
    )
    call("c.wesl --format msl --out-dir out --depfile c.d")
    assert Path("c.d").read_text() == "".join(f"out/c.{e}.metal: c.wesl d.wesl\n" for e in "vf")


def test_json_has_what_a_host_needs_on_request():
    assert "targets" not in json.loads(call("a.wgsl --format json").stdout)
    targets = json.loads(call("a.wgsl --format json --targets msl,glsl").stdout)["targets"]
    program = tint_py.load(KERNEL)
    assert targets == {
        "msl": {"main": program.msl().to_dict()},
        "glsl": {"main": program.glsl().to_dict()},
    }


@pytest.mark.parametrize(
    "flags",
    [
        "--format msl --glsl-desktop",
        "--glsl-version 200",
        "--format msl --slots 0:1",
        "--format json --targets wgsl",
    ],
)
def test_flags_that_do_not_fit_are_refused(flags):
    call(f"a.wgsl {flags}", status=2)
