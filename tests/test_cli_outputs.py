"""What the command writes, and what it refuses to write over."""

import json
import os
from pathlib import Path

import pytest
from command_line import call, save, snapshot

import tint_py
from tint_py.api import loading

SHADER = """
struct Params { scale: f32 }
override gain = 1.0;
@group(0) @binding(0) var<uniform> params: Params;
@fragment fn main() -> @location(0) f32 { return params.scale * gain; }
@fragment fn other() {}
"""
PROGRAM = tint_py.load(SHADER, filename="a.wgsl")


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    save({"a.wgsl": SHADER, "lib.wgsl": "const ONE = 1;", "limits.json": "{}"})


@pytest.mark.parametrize(
    ("flags", "expected"),
    [
        ("-f wgsl", PROGRAM.wgsl().text),
        ("--minify", PROGRAM.wgsl(minify=True).text),
        ("-f wgsl -ep other", PROGRAM.wgsl(entry_point="other").text),
        ("-f wgsl --overrides gain=2", PROGRAM.wgsl(overrides={"gain": 2}).text),
        ("-f ts", PROGRAM.typescript()),
        ("-f ts --minify -ep main", PROGRAM.typescript(minify=True, entry_point="main")),
        ("-f c-structs", PROGRAM.reflect().c_structs("a")),
        ("-f c-structs --symbol sky", PROGRAM.reflect().c_structs("sky")),
        ("-f c --symbol sky", PROGRAM.compile().c_header("sky")),
        ("--workarounds arm,amd", PROGRAM.compile(workarounds=["arm", "amd"]).spvasm),
    ],
    ids=lambda value: value[:30],
)
def test_formats_give_what_python_gives(flags, expected):
    assert call(f"a.wgsl {flags}") == (expected.encode(), "")


def test_the_web_formats_have_suffixes():
    call("a.wgsl -o b.wgsl")
    call("a.wgsl -o b.ts")
    call("a.wgsl -f wgsl --out-dir out")
    assert Path("b.wgsl").read_text() == Path("out/a.wgsl").read_text() == PROGRAM.wgsl().text
    assert Path("b.ts").read_text(encoding="utf-8") == PROGRAM.typescript()


@pytest.mark.parametrize("output", ["a.wgsl", "a.ts"])
def test_a_source_map_finds_its_files_from_where_it_lies(output):
    save({"#1 lib.wgsl": "const TWO = 2;", "dist/keep": ""})
    call(f"a.wgsl --include '#1 lib.wgsl' --minify -o dist/{output} --source-map dist/a.map")
    written = json.loads(Path("dist/a.map").read_text())
    program = tint_py.load(SHADER, includes={"lib": "const TWO = 2;"})
    assert written["mappings"] == program.wgsl(minify=True).source_map["mappings"]
    assert written["sources"] == ["../%231 lib.wgsl", "../a.wgsl"]
    assert written.get("file") == ("a.wgsl" if output == "a.wgsl" else None)


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("a.wgsl --minify -o a.spv", "--minify needs --format wgsl or ts"),
        ("a.wgsl -f json --source-map m", "--source-map needs"),
        ("a.wgsl -f ts --symbol s", "--symbol needs --format c or c-structs"),
        (". -f wgsl --out-dir out --source-map m", "one input"),
        ("a.wgsl --workarounds nvidia", "qualcomm, arm, amd, intel, samsung, imagination or all"),
    ],
)
def test_flags_that_do_not_fit(line, complaint):
    assert complaint in call(line, 2).stderr


@pytest.mark.parametrize(
    ("flags", "remark"),
    [
        ("-o a.hpp", "--format"),
        ("-o a", "--format"),
        ("-o a.spv --remap-bindings 7:7=2:0", "@group(7) @binding(7)"),
        ("-f none --remap-bindings 0:0=1:1,7:7=2:0", "@group(7) @binding(7)"),
        ("-f wgsl --remap-bindings 0:0=1:1", "changes only SPIR-V"),
        ("-o a.ts --flip-y", "changes only SPIR-V"),
    ],
)
def test_a_likely_slip_gets_a_note_that_is_no_warning(flags, remark):
    (line,) = call(f"a.wgsl -Werror {flags}").stderr.splitlines()
    assert ": note: " in line and remark in line
    assert call(f"a.wgsl -w {flags}").stderr == ""


def test_no_note_where_there_is_no_slip():
    assert call("a.wgsl -f c -o a.hpp").stderr == call("a.wgsl -o /dev/null").stderr == ""
    assert call("a.wgsl -ep other --remap-bindings 0:0=1:1").stderr == ""
    assert "note" not in call(". -f none --remap-bindings 0:0=1:1").stderr


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("-o a.wgsl", "overwrite an input"),
        ("-o ./sub/../a.wgsl", "overwrite an input"),
        ("-o symbolic.spv", "overwrite an input"),
        ("-o hard.spv", "overwrite an input"),
        ("--include lib.wgsl -o lib.wgsl", "overwrite an input"),
        ("-f json --check-limits limits.json -o limits.json", "overwrite an input"),
        ("-o old.wgsl --source-map a.wgsl", "overwrite an input"),
        ("-o old.wgsl --depfile a.wgsl", "overwrite an input"),
        ("-f wgsl --out-dir .", "overwrite an input"),
        ("-f json --check-limits sub/a.json --out-dir sub", "overwrite an input"),
        ("-o old.wgsl --source-map old.wgsl", "two outputs"),
        ("-o old.wgsl --depfile absent/a.d", "No such file"),
        ("-o old.wgsl --source-map sub", "directory"),
        ("-o nodir/", "directory"),
        ("-o nodir/.", "directory"),
        ("-o a.spv --depfile nodir/", "directory"),
        ("--out-dir old.wgsl", "cannot write it"),
    ],
)
def test_a_refused_output_changes_no_file(flags, cause):
    save({"old.wgsl": "earlier", "sub/a.json": "{}"})
    os.symlink("a.wgsl", "symbolic.spv")
    os.link("a.wgsl", "hard.spv")
    before = snapshot()
    assert cause in call(f"a.wgsl {flags}", 1).stderr
    assert snapshot() == before


@pytest.mark.parametrize(
    "text",
    [
        "[" * 100_000,
        '{"maxBindGroups": ' + "[" * 500 + "]" * 500 + "}",
        '{"maxBindGroups": ' + "9" * 5000 + "}",
        '{"maxBindGroups": NaN}',
        '{"maxBindGroups": "8"}',
        "[]",
        "",
    ],
    ids=lambda text: text[:22],
)
def test_a_bad_limits_file_takes_one_short_line(text):
    save({"limits.json": text})
    (line,) = call("a.wgsl --check-limits limits.json", 1).stderr.splitlines()
    assert line.startswith("limits.json: error: ") and len(line) < 120


def test_a_depfile_names_every_file_that_was_read():
    save({"my #1 $lib.wgsl": "const ONE = 1;"})
    call("a.wgsl --include 'my #1 $lib.wgsl' --check-limits limits.json -o 'a b.spv' --depfile a.d")
    (rule,) = Path("a.d").read_text().splitlines()
    assert rule == r"a\ b.spv: a.wgsl my\ \#1\ $$lib.wgsl limits.json"


def test_a_batch_has_a_rule_for_each_output():
    call(". -f spirv --out-dir out --depfile all.d")
    rules = Path("all.d").read_text().splitlines()
    assert rules == ["out/a.spv: ./a.wgsl", "out/lib.spv: ./lib.wgsl"]


def test_a_file_is_loaded_once(monkeypatch):
    loads, checked = [], loading.checked
    monkeypatch.setattr(loading, "checked", lambda *given: loads.append(given) or checked(*given))
    call(
        "a.wgsl -f json --dump-ir --dump-inspector-bindings --check-limits --remap-bindings 7:7=1:1"
    )
    assert len(loads) == 1
