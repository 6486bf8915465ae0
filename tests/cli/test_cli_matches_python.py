"""Each flag and format of the command does what its keyword or method does in Python."""

import json
from pathlib import Path

import pytest
from command_line import call, save
from support import tool

import tint_py
from tint_py.core.options import SWITCHES

SHADER = """
enable f16;
const LIMIT = 4;
struct Params { count: u32 }
@id(7) override gain = 1.0;
@group(0) @binding(0) var<storage, read_write> values: array<f32>;
@group(0) @binding(1) var<uniform> params: Params;
var<workgroup> total: f32;
var<immediate> offset: f32;

@compute @workgroup_size(8) fn sum() {
    while values[params.count] < 9 { values[params.count] += gain + total; }
}
@vertex fn place(@location(0) x: f16) -> @builtin(position) vec4f {
    return vec4(f32(x) + offset);
}
"""


LIBRARY = "@fragment fn shade() {}"


WARNS = "@fragment fn main() { return; let a = 1; }"


BAD = "const a = nope;"


CHANGES = {
    **{"--" + switch.replace("_", "-"): {switch: True} for switch in SWITCHES},
    "-g": {"debug_info": True},
    "--flip-y true --rename-all=false": {"flip_y": True},
    "--entry-point sum": {"entry_point": "sum"},
    "-ep place": {"entry_point": "place"},
    "--overrides gain=2": {"overrides": {"gain": 2}},
    "--overrides 7=0x1p2": {"overrides": {7: 4}},
    "--spirv-version 1.4": {"spirv_version": "1.4"},
    "--remap-bindings 0:0=1:2,0:1=3:4": {"remap_bindings": {(0, 0): (1, 2), (0, 1): (3, 4)}},
    "--include library.wgsl": {"includes": {"library.wgsl": LIBRARY}},
}


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    save({"a.wgsl": SHADER, "library.wgsl": LIBRARY, "warns.wgsl": WARNS, "bad.wgsl": BAD})


def compiled(**keywords):
    return tint_py.compile(SHADER, filename="a.wgsl", **keywords)


@pytest.mark.parametrize("flags", CHANGES)
def test_flags_and_keywords_that_change_the_module(flags):
    expected = compiled(**CHANGES[flags]).spirv
    assert expected != compiled().spirv
    assert call(f"a.wgsl -f spirv {flags}").stdout == expected
    dumped = tint_py.dump(SHADER, "ir", filename="a.wgsl", **CHANGES[flags])
    assert call(f"a.wgsl -f ir {flags}").stdout.decode() == dumped


@pytest.mark.parametrize("flags", ["--parser tatsu", "--parser generated", "--input-format wgsl"])
def test_flags_that_leave_the_module_alone(flags):
    assert call(f"a.wgsl -f spirv {flags}").stdout == compiled().spirv


def test_formats():
    module = compiled()
    texts = {
        ("spvasm", ".spvasm"): module.spvasm,
        ("c", ".h"): module.c_header(name="a_spv"),
        ("json", ".json"): tint_py.reflect(SHADER).to_json(),
        ("ir", ".ir"): tint_py.dump(SHADER, "ir"),
        ("ast", ".ast"): tint_py.dump(SHADER, "ast", filename="a.wgsl"),
    }
    outputs = {("spirv", ".spv"): module.spirv, **{k: text.encode() for k, text in texts.items()}}
    for (format, suffix), expected in outputs.items():
        assert call(f"a.wgsl --format {format}").stdout == expected
        call(f"a.wgsl -o short{suffix}")
        call(f"a.wgsl --output-name long{suffix}")
        call(f"a.wgsl -f {format} --out-dir out -j 1")
        for stem in ("short", "long", "out/a"):
            assert Path(stem + suffix).read_bytes() == expected
    assert call("a.wgsl").stdout.decode() == module.spvasm
    assert call("a.wgsl --format none") == (b"", "")
    assert "uint32_t shader_spv[]" in module.c_header()
    assert ("Float16" in module.capabilities, module.extensions, module.warnings) == (True, [], [])


def test_checks_and_reports():
    tool("spirv-val")
    save({"limits.json": '{"maxComputeWorkgroupSizeX": 4}'})
    assert call("a.wgsl -f none --validate --check-limits") == (b"", "")
    assert "maxComputeWorkgroupSizeX" in call("a.wgsl --check-limits limits.json", 1).stderr
    assert call("a.wgsl -f none --dump-ir").stdout.decode() == tint_py.dump(SHADER, "passes")
    assert b"params" in call("a.wgsl -f none --dump-inspector-bindings").stdout
    assert call(". -f none --jobs 2 -w", 1).stderr.endswith("4 files: 3 ok, 1 failed, 0 warnings\n")
    assert call("--version").stdout.startswith(f"tint-py {tint_py.__version__} (".encode())
    assert b"--overrides" in call("--help").stdout == call("-h").stdout


def test_diagnostic_flags():
    assert "error:" in call("warns.wgsl -Werror", 1).stderr
    assert call("warns.wgsl -w").stderr == ""
    assert "warning:" in call("warns.wgsl --diagnostics-format text").stderr
    (found,) = json.loads(call("warns.wgsl --diagnostics-format json").stderr)
    assert {"severity", "message", "file", "range", "notes"} <= set(found)
    for value in ("", "always", "true", "never", "false", "auto"):
        is_colored = "\x1b[" in call(f"--color {value} warns.wgsl").stderr
        assert is_colored == (value in ("", "always", "true"))
