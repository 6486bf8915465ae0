"""The command exits with 0 only if the job is done, and loses no file in doing it."""

import json
import ntpath
import os
import subprocess
import sys
from pathlib import Path

import pytest
from command_line import call, save
from support import run_c, tool

import tint_py

GOOD = "@compute @workgroup_size(1) fn m() {}"
TYPO = "const a = nope;"


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("broken", ["top/b.wesl", "elsewhere/b.wgsl"])
def test_a_folder_stands_for_all_its_shaders(broken):
    save({"top/z/a.wgsl": GOOD, "elsewhere/c.wgsl": GOOD, broken: TYPO})
    for link, target in {"linked": "../elsewhere", "circle": ".", "alias": "z"}.items():
        os.symlink(target, f"top/{link}")
    assert call("top -f none", 1).stderr.endswith("3 files: 2 ok, 1 failed, 0 warnings\n")
    assert os.path.join("top", "z", "a.wgsl") in tint_py.batch(tint_py.validate, "top")


def test_parse_only_gives_the_full_verdict():
    save({"typo.wgsl": TYPO})
    assert "unknown name" in call("typo.wgsl --parse-only", 1).stderr


@pytest.mark.parametrize("flags", ["--run 1", "--parse-only"])
def test_limits_are_checked_whatever_else_is_done(flags):
    save({"a.wgsl": "@compute @workgroup_size(512) fn m() {}"})
    assert "maxComputeWorkgroupSizeX" in call(f"a.wgsl {flags} --check-limits", 1).stderr


def test_a_limits_file_must_name_a_limit():
    save({"a.wgsl": GOOD})
    for text in ("{}", '{"maxBufferSize": 1}'):
        save({"limits.json": text})
        assert "limits.json: error" in call("a.wgsl --check-limits limits.json", 1).stderr
    save({"limits.json": '{"maxBindGroup": 1, "maxBufferSize": 1, "maxVertexAttributes": 1}'})
    shown = call("a.wgsl --check-limits limits.json").stderr
    assert shown.count("warning:") == 1 and "did you mean 'maxBindGroups'" in shown


@pytest.mark.parametrize("format", ["none", "ts", "wgsl", "json"])
def test_a_default_that_makes_no_pipeline_gets_a_warning(format):
    save({"a.wgsl": "override n = 0u; @compute @workgroup_size(n) fn m() {}"})
    assert call(f"a.wgsl -f {format}").stderr.count("warning: with these override values") == 1


@pytest.mark.parametrize("check", ["-f none", "--parse-only"])
@pytest.mark.parametrize("output", ["-o x.spv", "--out-dir out", "--source-map m"])
def test_an_output_that_would_not_be_written_is_bad_usage(check, output):
    assert "writes nothing" in call(f"a.wgsl {check} {output}", 2).stderr


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        *[(f"{f}, read_write", 1) for f in ("rg32float", "rgba8snorm", "bgra8unorm", "rg8uint")],
        ("bgra8unorm, read", 1),
        *[
            (each, 0)
            for each in ("r32float, read_write", "rgba8unorm, read_write", "rg32float, read")
        ],
    ],
)
def test_an_access_that_no_device_allows_is_reported(arguments, status):
    declaration = f"@group(0) @binding(0) var t: texture_storage_2d<{arguments}>;"
    save({"a.wgsl": declaration + "@fragment fn m() { _ = t; }"})
    assert ("no WebGPU feature" in call("a.wgsl --check-limits", status).stderr) == status


@pytest.mark.parametrize("format", ["ts", "c", "c-structs", "wgsl", "json"])
def test_a_derived_name_replaces_only_what_we_generated(format):
    save({"src/blur.wesl": GOOD})
    for _ in range(2):
        call(f"src -f {format} --out-dir out")
    (output,) = Path("out").iterdir()
    output.write_text("const mine = 1;\n")
    assert "did not write this file" in call(f"src -f {format} --out-dir out", 1).stderr
    assert output.read_text() == "const mine = 1;\n"


@pytest.mark.parametrize("format", ["c", "c-structs"])
def test_two_headers_of_one_name_are_an_error_in_c(format):
    for number, folder in enumerate("ab"):
        resource = f"@group(0) @binding({number}) var t: sampler;"
        save({f"{folder}/blur.wgsl": resource + "@fragment fn m() { _ = t; }"})
        call(f"{folder}/blur.wgsl -f {format} -o {folder}.h")

    def compiles(*headers):
        text = "".join(f'#include "{header}.h"\n' for header in headers)
        command = [tool("cc"), "-fsyntax-only", "-xc", "-"]
        return subprocess.run(command, input=text.encode(), capture_output=True).returncode == 0

    assert compiles("a", "a") and not compiles("a", "b")


@pytest.mark.parametrize("language", ["c", "c++"])
def test_a_name_that_is_also_a_macros_gives_valid_c(tmp_path, language):
    source = "struct odd_b_BINDING { odd_b_GROUP: u32 }"
    source += "@group(3) @binding(0) var<uniform> b: odd_b_BINDING;"
    main = "int main(void) { odd_b_BINDING_ s; s.odd_b_GROUP_ = odd_b_GROUP;"
    main += "return s.odd_b_GROUP_ - 3; }"
    assert run_c(tmp_path, language, tint_py.reflect(source).c_structs("odd") + main) == b""


@pytest.mark.parametrize("name", ["a;b", "a|b", "a=b"])
def test_a_path_that_make_cannot_read_is_refused(name):
    save({f"{name}.wgsl": GOOD})
    assert "cannot hold a name" in call(f"'{name}.wgsl' -o a.spv --depfile a.d", 1).stderr


def test_inputs_on_two_drives_get_a_message(monkeypatch):
    save({"a.wgsl": GOOD, "b.wgsl": GOOD})
    monkeypatch.setattr(os.path, "commonpath", lambda _: ntpath.commonpath(["C:/a", "D:/b"]))
    assert "several drives" in call("a.wgsl b.wgsl --out-dir out", 2).stderr


def test_a_flag_takes_one_dash_or_two():
    save({"a.wgsl": GOOD})
    assert call("a.wgsl --ep m -format=spirv -rename-all") == call("a.wgsl -fspirv --rename-all")


def test_an_editor_gets_the_shape_that_it_reads():
    source = "diagnostic(info, derivative_uniformity);\n"
    source += "@fragment fn m(@location(0) é: f32) { if é > 0 { _ = dpdx(é); } }"
    flags = "--parse-only --input-format wgsl --diagnostics-format json".split()
    result = subprocess.run(
        [sys.executable, "-P", "-m", "tint_py", *flags], input=source.encode(), capture_output=True
    )
    entries = json.loads(result.stderr)
    assert result.returncode == 1 and len(entries) > 1
    assert {entry["severity"] for entry in entries} == {"note"}
    start, end = entries[0]["range"].values()
    line = source.splitlines()[1].encode()
    assert line[start["column"] - 1 : end["column"] - 1] == "dpdx(é)".encode()
