"""WESL projects, from the command and in batches."""

import json
import re
import shlex
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest
from command_line import call, save, snapshot
from support import ROOT

import tint_py

MAIN = """\
import package::util::twice;
import noise::value::hash;
@fragment fn main() -> @location(0) f32 {
    @if(FOG) return twice(constants::DENSITY);
    @else return twice(hash());
}
"""
FILES = {
    "app/passes/main.wesl": MAIN,
    "app/util.wesl": "fn twice(x: f32) -> f32 { return 2 * x; }",
    "app/plain.wgsl": "@fragment fn plain() {}",
    "my libs/noise/value.wgsl": "fn hash() -> f32 { return 0.25; }",
}
PROJECT = "--root app --package 'noise=my libs/noise'"
KEYWORDS = {"root": "app", "packages": {"noise": "my libs/noise"}}
LINE = f"app/passes/main.wesl {PROJECT}"


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    save(FILES)


def load(**keywords):
    return tint_py.load(Path("app/passes/main.wesl"), **KEYWORDS, **keywords)


@pytest.mark.parametrize(
    ("flags", "features", "constants"),
    [
        ("", {}, {}),
        ("-D FOG=false -D DENSITY=2", {}, {}),
        ("-D FOG -D DENSITY=0.5", {"FOG": True}, {"DENSITY": 0.5}),
        ("-DFOG=true -DDENSITY=-3", {"FOG": True}, {"DENSITY": -3}),
        ("-D FOG -D DENSITY=0x1f", {"FOG": True}, {"DENSITY": 31}),
        ("-D FOG -D DENSITY=010", {"FOG": True}, {"DENSITY": 10}),
        ("-D FOG -D DENSITY=1e3", {"FOG": True}, {"DENSITY": 1000.0}),
        ("-D FOG -D DENSITY=1 --define DENSITY=0x1p2", {"FOG": True}, {"DENSITY": 4.0}),
        ("-D FOG -D FOG=false", {}, {}),
    ],
)
def test_flags_give_what_keywords_give(flags, features, constants):
    program = load(features=features, constants=constants)
    assert call(f"{LINE} {flags} -f spirv") == (program.compile().spirv, "")
    assert call(f"{LINE} {flags} -f wgsl").stdout.decode() == program.wgsl().text


def test_a_manifest_needs_no_flag_and_is_a_dependency():
    dependency = 'noise = { path = "my libs/noise" }'
    save({"wesl.toml": f'edition = "2026_pre"\nroot = "app"\n[dependencies]\n{dependency}'})
    call("app/passes/main.wesl -o main.spv --depfile main.d")
    assert Path("main.spv").read_bytes() == load().compile().spirv
    target, *read = shlex.split(Path("main.d").read_text())
    assert (target, set(read)) == ("main.spv:", {*FILES, "wesl.toml"} - {"app/plain.wgsl"})


def test_the_input_format_outranks_the_suffix():
    save({"a.wgsl": "import package::app::util::twice;", "b.wesl": "import package::a::b;"})
    assert "WESL" in call("a.wgsl", 1).stderr
    call("a.wgsl --input-format wesl")
    call("a.wgsl -D ANY")
    call("b.wesl")
    call("b.wesl --input-format wgsl", 1)


def test_standard_input():
    def run(*words):
        command = [sys.executable, "-m", "tint_py", *words]
        return subprocess.run(command, input=MAIN.encode(), capture_output=True)

    assert run("-", "-f", "spirv", *shlex.split(PROJECT)).stdout == load().compile().spirv
    editor = run("--parse-only", "--input-format", "wesl", "--diagnostics-format", "json")
    assert "cannot find the module" in json.loads(editor.stderr)[0]["message"]


def test_every_output_shows_the_files_that_were_written():
    assert b'OpString "app/util.wesl"' in call(f"{LINE} -g").stdout
    assert b"app/util.wesl" in call(f"{LINE} -f ast").stdout
    call(f"{LINE} -o app/out.wgsl --source-map app/out.map")
    sources = json.loads(Path("app/out.map").read_text())["sources"]
    assert set(sources) == {"passes/main.wesl", "util.wesl", "../my libs/noise/value.wgsl"}


@pytest.mark.parametrize(
    ("flags", "status", "complaint"),
    [
        ("-D 'N=1;const M=2'", 2, "must be such as '4u'"),
        ("-D N=", 2, "must be such as '4u'"),
        ("-D N=inf", 2, "not a number that WGSL can hold"),
        ("-D N=" + "9" * 5000, 2, "not a number that WGSL can hold"),
        ("-D my-flag", 2, "not an identifier"),
        ("-D =1", 2, "not an identifier"),
        ("--package noise", 2, "NAME=DIR"),
        ("--package my-lib=app", 2, "not an identifier"),
        ("-if wgsl", 2, "either --input-format wgsl or --root"),
        ("--package noise=absent", 1, "absent: error: there is no such folder"),
        ("--root app/util.wesl", 1, "no such folder"),
    ],
    ids=lambda value: str(value)[:22],
)
def test_bad_flags(flags, status, complaint):
    assert complaint in call(f"{LINE} {flags}", status).stderr


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_batch_links_each_file(jobs):
    save({f"app/passes/{index}.wesl": MAIN for index in range(8)})
    call(f"app {PROJECT} -D FOG -D DENSITY=3 -f spirv --out-dir out --depfile all.d -j {jobs}")
    defined = {"features": {"FOG": True}, "constants": {"DENSITY": 3}}
    expected = load(**defined).compile().spirv
    assert {path.read_bytes() for path in Path("out/passes").iterdir()} == {expected}
    assert "out/passes/7.spv: app/passes/7.wesl app/util.wesl\n" in Path("all.d").read_text()
    results = tint_py.batch(
        partial(tint_py.compile, **KEYWORDS), "app/passes", jobs=jobs, **defined
    )
    assert [module.spirv for module in results.values()] == [expected] * 9
    reflections = tint_py.batch(partial(tint_py.reflect, **KEYWORDS), "app", jobs=jobs)
    assert len(reflections) == 11
    assert reflections["app/passes/0.wesl"].to_json() == load().reflect().to_json()


def test_a_fault_in_a_shared_module_is_shown_once():
    save({"app/passes/other.wesl": MAIN, "app/util.wesl": "fn twice(x: f32) -> f32 { y; }"})
    shown = call(f"app {PROJECT} -f none", 1).stderr
    assert shown.count("app/util.wesl:1:") == 1 and "1 ok, 3 failed" in shown


@pytest.mark.parametrize(
    "flags",
    [
        "-o 'my libs/noise/value.wgsl'",
        "-f spirv -o app/util.wesl",
        "-o a.wgsl --source-map app/util.wesl",
        "-o a.spv --depfile app/util.wesl",
    ],
)
def test_an_imported_file_is_never_overwritten(flags):
    before = snapshot()
    assert "overwrite an input" in call(f"{LINE} {flags}", 1).stderr
    assert snapshot() == before


@pytest.mark.parametrize("ending", ["", "const wrong = nope;"])
def test_nor_is_one_that_a_later_shader_of_the_batch_imports(ending):
    save({"src/value.wesl": "const A = 1;", "src/z.wesl": f"const B = noise::value::C; {ending}"})
    save({"noise/value.wgsl": "// Generated by tint-py.\nconst C = 1;"})
    shown = call("src --package noise=noise -f wgsl --out-dir noise", 1).stderr
    assert "noise/value.wgsl: error: the output would overwrite an input" in shown
    assert Path("noise/value.wgsl").read_text().endswith("const C = 1;")


def test_the_outputs_of_an_earlier_run_stop_a_batch_before_it_writes():
    line = f"app {PROJECT} -f wgsl --out-dir app/out"
    call(line)
    before = snapshot()
    assert "--exclude" in call(line, 1).stderr
    assert snapshot() == before
    call(line + " --exclude out")


def test_line_directives():
    save({"a.wgsl": '#line 40 "lib.wgsl"\n@fragment fn main() { var a = ONE; }'})
    assert call("a.wgsl", 1).stderr.startswith("a.wgsl:1:1: error")
    assert call("a.wgsl --line-directives", 1).stderr.startswith("lib.wgsl:40:31: error")


def test_the_pre_commit_hook():
    hook = (ROOT / ".pre-commit-hooks.yaml").read_text()
    entry, files = (re.search(rf"{key}: (.*)", hook)[1] for key in ("entry", "files"))
    names = [name for name in [*FILES, "wesl.toml"] if re.search(files, name)]
    assert names == list(FILES)
    line = f"{entry.removeprefix('tint-py')} {shlex.join(names)}"
    assert "4 ok" in call(f"{line} {PROJECT}").stderr
    assert "3 ok, 1 failed" in call(line, 1).stderr
